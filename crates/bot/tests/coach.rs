//! What the coach says. The benchmark `coach` has the first three tests at full length.

use tetris_bot::{Aim, Engine, Grade, Reason, Search, Strength, accuracy_in_tenths};
use tetris_core::Steer::{Anticlockwise, Clockwise, HalfTurn, Hold, Left, Right, SonicDrop};
use tetris_core::{Block, Board, Deal, Game, Holes, Piece, Rules, Setup, Steer};
use tetris_testkit::bot::turns::{self, Turn};

fn game(picture: &[&str], pieces: &str) -> Game {
    let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(Piece::from_letters(pieces).unwrap()));
    setup.board = Board::from_picture(Rules::MODERN, picture).unwrap();
    Game::new(&setup).unwrap()
}

fn reason(picture: &[&str], pieces: &str, keys: &[Steer], aim: Aim) -> Option<Reason> {
    Turn::of(&game(picture, pieces), keys).rate(aim).reason()
}

#[test]
fn accuracy_rises_with_strength_until_no_harm_is_done() {
    let accuracies = Strength::ALL.map(|strength| {
        accuracy_in_tenths(&turns::rate_all(&turns::game(strength, 1, 60), Aim::Attack)).unwrap()
    });
    assert!(accuracies[..3].is_sorted_by(|weak, strong| weak < strong), "{accuracies:?}");
    assert!(accuracies[2..].iter().all(|&accuracy| accuracy > 950), "{accuracies:?}");
}

#[test]
fn nine_in_ten_planted_misdrops_are_mistakes() {
    for (aim, following) in [(Aim::Score, 0), (Aim::Sprint, 12), (Aim::Attack, 12)] {
        let caught = turns::misdrops_caught(aim, following);
        assert!(caught >= 90, "{aim:?}, {following}: {caught}");
    }
}

#[test]
fn stacking_with_no_hole_is_no_fault_whatever_the_bot_would_have_done() {
    let turns = turns::play_on(game(&[], "IOTSZJLLJZSTOI"), 60, Aim::Sprint);
    let ratings = turns::rate_all(&turns, Aim::Score);
    assert!(ratings.iter().filter(|it| it.grade() == Grade::Good).count() > 15);
    assert_eq!(turns::mistakes(&ratings), 0);
}

#[test]
fn an_overhang_is_a_fault_only_if_it_stays() {
    let roof = Turn::of(&game(&["LLLL......"], "OLZSTJI"), &[Left]);
    let tuck = Turn::of(&roof.after(), &[Right, Right, Right, SonicDrop, Left, Left]);
    assert_eq!(tuck.after().board().holes(), 0);
    let stays = roof.rate(Aim::Sprint);
    assert_eq!((stays.reason(), stays.marks()), (Some(Reason::LeavesAnOverhang), &[(4, 0)][..]));
    assert_eq!(roof.rate_before(&[tuck], Aim::Sprint).reason(), None);
}

#[test]
fn a_better_sequence_can_be_played_to_its_end() {
    let turn = Turn::of(&game(&["LLLLLLLLL."; 4], "OSZIJLT"), &[Right; 5]);
    let (rating, mut game) = (turn.rate(Aim::Attack), turn.before.clone());
    assert_eq!(rating.better_sequence().len(), 5);
    for placement in rating.better_sequence() {
        assert_eq!(placement.land(&mut game).unwrap().piece.piece(), placement.piece());
    }
    assert_eq!(rating.marks(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
}

#[test]
fn no_piece_is_a_mistake_on_the_way_to_a_perfect_clear() {
    let turns = turns::game(Strength::ALL[4], 2, 50);
    assert!(turns.iter().any(|turn| turn.landing.clear.perfect));
    let ratings = turns::rate_all(&turns, Aim::Attack);
    let faults = ratings.iter().enumerate().filter(|(_, it)| it.grade() >= Grade::Mistake);
    let faults: Vec<_> = faults.map(|(piece, it)| (piece, it.reason())).collect();
    assert_eq!(faults, []);
}

#[test]
fn the_better_placement_is_graded_best_when_it_is_played() {
    let turns = turns::game(Strength::ALL[0], 0, 20);
    let faulty: Vec<_> =
        turns.iter().filter_map(|turn| Some((turn, turn.rate(Aim::Attack).better()?))).collect();
    assert!(faulty.len() >= 5);
    for (turn, better) in faulty {
        let keys = better.keys(&turn.before).unwrap();
        let retry = Turn::of(&turn.before, &keys[..keys.len() - 1]);
        assert_eq!(retry.rate(Aim::Attack).grade(), Grade::Best);
    }
}

#[test]
fn a_piece_over_a_ready_well_covers_it() {
    for aim in [Aim::Attack, Aim::Sprint] {
        let reason = reason(&["LLLLLLLLL."; 4], "OSZIJLT", &[Right; 5], aim);
        assert_eq!(reason, Some(Reason::CoversTheWell));
    }
}

#[test]
fn a_single_in_the_slot_of_a_double_wastes_it() {
    let picture = ["LLLL......", "LLL...LLLL", "LLLL.LLLLL"];
    let single = [Clockwise, SonicDrop, Anticlockwise, Anticlockwise];
    assert_eq!(reason(&picture, "TOSZJLI", &single, Aim::Attack), Some(Reason::WastesTheSlot));
    assert_eq!(reason(&picture, "TOSZJLI", &[Clockwise, SonicDrop, Clockwise], Aim::Attack), None);
}

#[test]
fn an_open_garbage_hole_can_be_covered_and_a_buried_one_cannot() {
    let open = ["####.#####", "#.########", "#######.##"];
    assert_eq!(reason(&open, "OJLITSZ", &[], Aim::Dig), Some(Reason::CoversTheGarbageHole));
    let buried = ["...LLL....", "####.#####", "#.########", "#######.##"];
    assert_eq!(reason(&buried, "OJLITSZ", &[], Aim::Dig), Some(Reason::BuriesAHole));
}

#[test]
fn a_roof_for_a_t_spin_is_an_overhang_only_where_attack_does_not_count() {
    let before = game(&["LLL...LLLL", "LLLL.LLLLL", "LLLL.LLLLL"], "ITOSZJL");
    let roof = Turn::of(&before, &[Left; 3]);
    assert_ne!(roof.rate(Aim::Attack).reason(), Some(Reason::LeavesAnOverhang));
    assert_eq!(roof.rate(Aim::Sprint).reason(), Some(Reason::LeavesAnOverhang));
}

#[test]
fn a_landing_that_ends_the_game_is_a_blunder_unless_every_one_would() {
    let rating = Turn::of(&game(&["...LLLLLL."; 20], "OILJTSZ"), &[]).rate(Aim::Attack);
    assert_eq!((rating.grade(), rating.reason()), (Grade::Blunder, Some(Reason::TopsOut)));
    let doomed = Turn::of(&game(&[".LLLLLLLL."; 20], "O"), &[]);
    assert_eq!(doomed.rate(Aim::Attack).grade(), Grade::Best);
}

#[test]
fn any_keys_on_any_level_get_a_rating_that_hangs_together() {
    let keys = [Left, Right, HalfTurn, SonicDrop, Clockwise, Hold, Left, Anticlockwise, Right];
    for (level, aim) in [(1, Aim::Sprint), (1, Aim::Dig), (15, Aim::Attack)] {
        let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(level.into()));
        setup.level = level;
        let mut game = Game::new(&setup).unwrap();
        while !game.is_over() {
            let placed = game.placed() as usize;
            let pressed: Vec<_> = (0..7).map(|nth| keys[(placed + nth * placed) % 9]).collect();
            let rating = Turn::of(&game, &pressed).rate(aim);
            assert_eq!(rating.better().is_some(), rating.grade() > Grade::Best);
            assert_eq!(rating.reason().is_some(), rating.grade() > Grade::Good);
            pressed.into_iter().chain([Steer::HardDrop]).for_each(|key| _ = game.steer(key));
        }
    }
}

#[test]
fn garbage_that_rises_during_a_turn_does_not_change_its_rating() {
    let before = game(&["LL..L..LLL"], "SOTIJLZ");
    let mut raised = before.clone();
    raised.raise(0);
    let lifted = Turn { before: before.clone(), ..Turn::of(&raised, &[]) };
    assert_eq!(lifted.rate(Aim::Attack), Turn::of(&before, &[]).rate(Aim::Attack));
}

#[test]
fn other_rules_and_empty_games_are_not_rated() {
    for rules in Rules::ALL.iter().filter(|rules| !Engine::of(rules).advises()) {
        let before = Game::new(&Setup::new(rules, Deal::Seeded(0))).unwrap();
        let mut game = before.clone();
        while game.placed() == 0 {
            game.fall();
        }
        let turn = Turn { before, landing: *game.last_landing().unwrap(), keys: Vec::new() };
        assert_eq!(accuracy_in_tenths(&[turn.rate(Aim::Attack)]), Some(1_000));
    }
    assert_eq!(accuracy_in_tenths(&[]), None);
}

/// Follows hints until `is_done`. Gives the pieces placed, and the stack's heights added up.
fn follow(aim: Aim, garbage: u32, is_done: fn(&Game) -> bool) -> (u32, u32) {
    let (mut placed, mut heights) = (0, 0);
    for seed in 0..4 {
        let mut game = Game::new(&Setup::new(Rules::MODERN, Deal::Seeded(seed))).unwrap();
        let mut holes = Holes::new(Rules::MODERN, seed);
        (0..garbage).for_each(|_| game.raise(holes.elsewhere()));
        while !is_done(&game) {
            let mut search = Search::new(&game).aiming(aim);
            search.think(5_000);
            search
                .best()
                .unwrap()
                .keys(&game)
                .unwrap()
                .into_iter()
                .for_each(|it| _ = game.steer(it));
            heights += game.board().stack_height();
        }
        placed += game.placed();
    }
    (placed, heights)
}

#[test]
fn hints_for_a_marathon_score_more_a_row() {
    let points_a_row = |aim| {
        let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(1));
        setup.level_rises = false;
        let game = turns::play_on(Game::new(&setup).unwrap(), 2_000, aim).pop().unwrap().after();
        game.score() / u64::from(game.lines())
    };
    let [for_score, for_attack] = [Aim::Score, Aim::Attack].map(points_a_row);
    assert!(for_score > for_attack, "{for_score} {for_attack}");
}

#[test]
fn hints_for_a_sprint_keep_the_stack_lower() {
    let heights = |aim| follow(aim, 0, |game| game.placed() == 50).1;
    assert!(heights(Aim::Sprint) * 4 < heights(Aim::Attack) * 3);
}

#[test]
fn hints_for_a_dig_take_fewer_pieces() {
    let is_dug = |game: &Game| (0..10).all(|x| game.board().block((x, 0)) != Some(Block::Garbage));
    let pieces = |aim| follow(aim, 10, is_dug).0;
    assert!(pieces(Aim::Dig) * 3 < pieces(Aim::Attack) * 2);
}
