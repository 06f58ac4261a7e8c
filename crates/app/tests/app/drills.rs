use std::collections::{HashMap, HashSet, VecDeque};

use tetris_app::{Input, Key, MemoryStore, ScreenKind, Square, Store};
use tetris_core::{Board, Deal, Finesse, Game, Press, Rules, Setup, Spin, Steer};

use crate::coach::careless_game;
use crate::menus::assert_fits;
use crate::player::{Player, files, key_for, records};

type Cells = Vec<(usize, usize)>;

fn cells(game: &Game) -> Cells {
    let mut cells = game.lowest().unwrap().cells().map(|(x, y)| (x as usize, y as usize));
    cells.sort_by_key(|&(x, y)| (y, x));
    cells.into()
}

/// The fewest keys that bring a game's piece over some squares, ending in a spin if they can.
fn keys_to(start: &Game, target: &Cells) -> Vec<Steer> {
    use Steer::{Anticlockwise, Clockwise, Left, Right, SoftDrop};
    let (mut seen, mut open) = (HashSet::new(), VecDeque::from([(start.clone(), Vec::new())]));
    let mut best: Option<(u32, Vec<Steer>)> = None;
    while let Some((game, keys)) = open.pop_front() {
        let spin = match game.spin() {
            _ if !game.is_resting() => 0,
            Spin::None => 0,
            Spin::Mini => 1,
            Spin::Full => 2,
        };
        if cells(&game) == *target && best.as_ref().is_none_or(|(other, _)| spin > *other) {
            best = Some((spin, keys.clone()));
        }
        for steer in [Left, Right, Clockwise, Anticlockwise, SoftDrop] {
            let mut next = game.clone();
            if next.steer(steer) && seen.insert(format!("{:?}{:?}", next.falling(), next.spin())) {
                open.push_back((next, [&keys[..], &[steer]].concat()));
            }
        }
    }
    best.expect("the hint can be reached").1
}

pub(crate) trait DrillPlay {
    /// The stack and the piece that has just appeared.
    fn position(&self) -> Game;
    /// Places one piece where a hint says, going only by what is on screen.
    fn follow_the_hint(&mut self) -> &mut Self;
    fn is_trying(&self) -> bool;
    fn drop_until_judged(&mut self) -> &mut Self;
}

impl DrillPlay for Player {
    fn position(&self) -> Game {
        let falling = self.well().rows.concat().into_iter().find_map(|it| match it {
            Square::Falling(piece) => Some(piece),
            _ => None,
        });
        let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(vec![falling.unwrap()]));
        setup.board = Board::from_picture(Rules::MODERN, &self.stack()).unwrap();
        Game::new(&setup).unwrap()
    }

    fn follow_the_hint(&mut self) -> &mut Self {
        if self.keys("h").let_it_think().callouts().contains(&"Hold first".to_owned()) {
            self.keys("c").let_it_think();
        }
        let target = self.squares(|it| it == Square::Hint);
        for steer in keys_to(&self.position(), &target) {
            self.key(key_for(steer));
        }
        self.keys(" ").let_it_think()
    }

    fn is_trying(&self) -> bool {
        self.view().screen == ScreenKind::Play
    }

    fn drop_until_judged(&mut self) -> &mut Self {
        while self.is_trying() {
            self.keys(" ").let_it_think();
        }
        self
    }
}

fn drills(store: &MemoryStore) -> Player {
    let mut player = Player::with(store, "");
    player.choose("Train").choose("Drills");
    player
}

fn solves_by_hints_and_fails_on_purpose(player: &mut Player, mut each_turn: impl FnMut(&Player)) {
    assert!(player.let_it_think().is_trying());
    while player.is_trying() {
        each_turn(player);
        player.follow_the_hint();
    }
    assert_fits(&player.sees("Solved").sees("with no hint").view());
    player.key(Key::Enter).let_it_think().drop_until_judged().sees("Not this time");
    assert_fits(&player.view());
    assert_eq!(player.stat("Solved"), "0/1");
}

#[test]
fn every_perfect_clear_is_solved_by_its_hints_and_its_deal_ends_where_it_does() {
    let mut player = drills(&MemoryStore::default());
    let kinds = player.choose("Perfect clears").rows();
    assert_eq!(kinds.len(), 8 + 1);
    for (count, (kind, _)) in (3..=10).zip(kinds) {
        let mut placed = 0;
        solves_by_hints_and_fails_on_purpose(player.choose(&kind), |player| {
            let well = player.well();
            let later =
                well.stats.iter().find(|it| it.label == "Then").map_or(0, |it| it.value.len());
            let others = well.hold.unwrap().pieces.len() + well.next.unwrap().pieces.len() + later;
            assert_eq!(placed + others, count, "one more than it takes");
            assert_eq!(player.stack().is_empty(), count == 10 && placed == 0);
            placed += 1;
        });
        assert_eq!(placed, count);
        player.choose("Back");
    }
}

#[test]
fn a_perfect_clear_that_can_no_longer_be_made_says_so_at_once() {
    let mut player = drills(&MemoryStore::default());
    player.choose("Perfect clears").choose("7 pieces").let_it_think();
    player.keys("^<<<<< ").let_it_think();
    if player.is_trying() {
        player.keys("^<<<<< ").let_it_think();
    }
    assert!(player.sees("cannot empty the well").well().next.unwrap().pieces.len() >= 4);
}

#[test]
fn every_opener_is_built_over_its_outline_by_its_hints() {
    let mut player = drills(&MemoryStore::default());
    let kinds = player.choose("Openers").rows();
    assert_eq!(kinds.len(), 1 + 10 + 1);
    for (kind, _) in &kinds[1..=10] {
        let mut outlined = Vec::new();
        solves_by_hints_and_fails_on_purpose(player.choose(kind), |player| {
            outlined.push(player.squares(|it| matches!(it, Square::Outline(_))).len());
        });
        assert!(outlined[0] >= 20, "{kind}: {outlined:?}");
        player.choose("Back").choose("Mirrored");
    }
}

#[test]
fn a_mess_from_a_stored_game_is_dug_out_by_its_hints() {
    let store = MemoryStore::default();
    drills(&store).choose("Dig out").let_it_think().sees("no mess to dig out of");
    crate::coach::careless_game(&store, "--seed 3");
    let mut player = drills(&store);
    player.choose("Dig out").let_it_think();
    assert!(player.view().heading.starts_with("Leave no hole: "));
    assert!(player.well().stats.iter().all(|stat| stat.label != "Then"));
    while player.is_trying() {
        player.follow_the_hint();
    }
    player.sees("Solved Clean in").choose("Next").let_it_think();
    while player.is_trying() {
        player.keys(" ").wait(200);
    }
    player.sees("Not this time");
}

#[test]
fn spins_and_combos_are_solved_by_their_hints() {
    for name in ["T-spins", "Four-wide"] {
        solves_by_hints_and_fails_on_purpose(drills(&MemoryStore::default()).choose(name), |_| ());
    }
}

/// Sends the fewest keys to the outline, and gives its squares.
fn fill_the_outline(player: &mut Player) -> Cells {
    // The ghost can hide a part of it, but not at both walls.
    let at_a_wall = |player: &mut Player, keys| {
        let squares = player.keys(keys).squares(|it| matches!(it, Square::Outline(_)));
        player.keys("r");
        squares
    };
    let mut outline = [at_a_wall(player, "<<<<<"), at_a_wall(player, ">>>>>")].concat();
    outline.sort_by_key(|&(x, y)| (y, x));
    outline.dedup();
    let mut game = player.position();
    for steer in keys_to(&game.clone(), &outline) {
        game.steer(steer);
    }
    let target = game.lowest().unwrap();
    for press in Finesse::shortest(Rules::MODERN, target).unwrap() {
        match press {
            Press::Tap(steer) => _ = player.key(key_for(steer)),
            Press::Held(steer) => {
                player.send(Input::Press(key_for(steer))).wait(600);
                player.send(Input::Release(key_for(steer)));
            }
        }
    }
    player.keys(" ");
    outline
}

#[test]
fn finesse_flows_on_shows_the_shortest_keys_and_deals_most_what_went_wrong() {
    let mut player = drills(&MemoryStore::default());
    player.choose("Finesse").let_it_think();
    let places: HashSet<Cells> = (0..10).map(|_| fill_the_outline(&mut player)).collect();
    assert!(places.len() >= 8 && player.stat("Solved") == "10/10");

    for _ in 0..5 {
        assert!(player.keys("<><><><> ").notice().contains("Shortest: "));
    }
    let missed = fill_the_outline(&mut player);
    assert_eq!((player.stat("Solved"), player.notice()), ("11/16".into(), String::new()));
    let again = (0..12).filter(|_| fill_the_outline(&mut player) == missed).count();
    assert!(again >= 5, "{again} of 12");
}

#[test]
fn blunders_come_from_stored_games_and_come_back_until_they_go_right() {
    let store = MemoryStore::default();
    drills(&store).choose("Your blunders").let_it_think().sees("No blunder is left");
    careless_game(&store, "--seed 3");
    let mut player = drills(&store);
    player.choose("Your blunders").wait(3);
    let first = player.sees("Looking through a game").let_it_think().stack();
    player.keys(" ").let_it_think().sees("Not this time");
    drop(player);

    let mut player = drills(&store);
    assert_eq!(player.choose("Your blunders").let_it_think().stack(), first);
    let mut answers = HashMap::new();
    while player.is_trying() {
        // The answer that a hint gives counts only when the position comes round again.
        let is_known = answers.contains_key(&player.stack());
        let (holds, target) = answers.entry(player.stack()).or_insert_with(|| {
            let holds = player.keys("h").callouts().contains(&"Hold first".to_owned());
            (holds, player.squares(|it| it == Square::Hint))
        });
        player.keys(if *holds { "rc" } else { "r" });
        for steer in keys_to(&player.position(), target) {
            player.key(key_for(steer));
        }
        let verdict = player.keys(" ").let_it_think().sees("Solved").text();
        assert_eq!(verdict.contains("with no hint counts"), !is_known);
        player.choose("Next").let_it_think();
    }
    assert!((1..=7).contains(&answers.len()));
    drills(&store).choose("Your blunders").let_it_think().sees("No blunder is left");
}

#[test]
fn success_rates_are_kept_by_two_launches_at_once_and_drills_are_never_games() {
    let store = MemoryStore::default();
    let mut players = [drills(&store), drills(&store)];
    for player in &mut players {
        player.choose("Finesse").let_it_think();
    }
    fill_the_outline(&mut players[0]);
    players[1].keys("<><><><> ");
    drop(players);
    drills(&store).sees("fewest keys 50% of 2");
    assert!(records(&store).is_empty() && files(&store, "saves").is_empty());
}

#[test]
fn a_damaged_log_is_named_and_left_alone() {
    let mut store = MemoryStore::default();
    store.put("drills.json", "{\"format\":\"tetris-drills\",").unwrap();
    let mut player = drills(&store);
    assert!(player.notice().starts_with("drills.json: it is cut short"));
    player.choose("Finesse").let_it_think().keys("<><><><> ");
    assert_eq!(player.stat("Solved"), "0/1");
    assert_eq!(store.get("drills.json").unwrap().unwrap(), "{\"format\":\"tetris-drills\",");
}

#[test]
fn the_sample_of_version_1_loads() {
    let mut store = MemoryStore::default();
    store.put("drills.json", include_str!("../fixtures/v1/drills.json")).unwrap();
    let mut player = drills(&store);
    player.sees("75% of 4").choose("Perfect clears").sees("4 pieces 50% of 2");
    assert_eq!(player.notice(), "");
}

#[test]
fn a_hold_that_spoils_a_perfect_clear_is_judged_at_once() {
    let mut player = drills(&MemoryStore::default());
    player.choose("Perfect clears").choose("3 pieces");
    let mut spoilt = 0;
    for _ in 0..12 {
        if player.let_it_think().keys("c").let_it_think().is_trying() {
            assert!(player.keys("h").let_it_think().is_trying());
            player.keys("p");
        } else {
            player.sees("cannot empty the well");
            spoilt += 1;
        }
        player.choose("Next");
    }
    assert!((1..12).contains(&spoilt), "{spoilt}");
}

#[test]
fn a_drill_offers_another_try_and_no_undo() {
    let view = drills(&MemoryStore::default()).choose("T-spins").let_it_think().view();
    let labels: Vec<_> = view.hints.iter().map(|hint| hint.label).collect();
    assert!(labels.contains(&"try again") && !labels.contains(&"undo"), "{labels:?}");
}

#[test]
fn a_long_deal_is_listed_in_short_rows() {
    let mut player = drills(&MemoryStore::default());
    let stats = player.choose("Openers").choose("DT cannon").let_it_think().well().stats;
    let later = stats.iter().filter(|stat| stat.label == "Then");
    assert_eq!(later.map(|stat| stat.value.len()).collect::<Vec<_>>(), [7, 3]);
}

#[test]
fn hints_for_the_perfect_clear_opener_hang_over_no_gap_but_the_one_in_its_outline() {
    for is_mirrored in [false, true] {
        let mut player = drills(&MemoryStore::default());
        player.choose("Openers");
        if is_mirrored {
            player.choose("Mirrored");
        }
        player.choose("Perfect-clear opener").let_it_think();
        for _ in 0..4 {
            let mut gaps = 0;
            for _ in 0..7 {
                let hint = player.keys("h").let_it_think().squares(|it| it == Square::Hint);
                let solid = player.squares(|it| matches!(it, Square::Hint | Square::Settled(_)));
                assert_eq!(hint.len(), 4);
                gaps +=
                    hint.iter().filter(|&&(x, y)| y > 0 && !solid.contains(&(x, y - 1))).count();
                player.follow_the_hint();
            }
            assert_eq!(gaps, 1);
            while player.is_trying() {
                player.follow_the_hint();
            }
            player.sees("Solved").key(Key::Enter).let_it_think();
        }
    }
}
