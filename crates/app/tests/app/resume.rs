use tetris_app::{Key, MemoryStore};

use crate::player::{Player, files, records};

#[test]
fn a_closed_game_is_offered_first_and_opens_paused_as_it_was() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "--level 3");
    first.keys("c<< ^>> v").wait(4321);
    let before = first.well();
    first.app.close().unwrap();

    let mut second = Player::with(&store, "");
    second
        .sees("Tetris > Continue Marathon, modern, level 3, 0:04")
        .key(Key::Enter)
        .sees("Paused")
        .wait(9000);
    assert_eq!(second.resume().well(), before);
    assert!(records(&store).is_empty());
}

#[test]
fn a_game_cut_anywhere_goes_on_as_the_uncut_one_does() {
    let wells = |player: &Player| {
        let wells = player.view().wells.into_iter();
        wells.map(|well| (well.rows, well.stats, well.meter)).collect::<Vec<_>>()
    };
    for flags in [
        "--seed 4 --level 12",
        "--seed 4 --mode dig",
        "--seed 4 --rules textbook",
        "--seed 4 --rules classic --level 6",
        "--seed 4 --friend",
        "--seed 4 --bot 5",
    ] {
        for cut in [1700, 2345, 4001, 7777] {
            let (store, mut uncut) = (MemoryStore::default(), Player::new(flags));
            let mut first = Player::with(&store, flags);
            for player in [&mut uncut, &mut first] {
                player.wait(1600);
                player.keys("<<< >>> a").wait(cut);
            }
            drop(first);
            let mut second = Player::with(&store, "");
            assert_eq!(wells(second.play_on()), wells(&uncut), "{flags} at {cut}");
            for _ in 0..40 {
                uncut.wait(97);
                second.wait(97);
                // A bot thinks afresh after a cut, and may then choose otherwise.
                let alike = if flags.contains("--bot") { 1 } else { wells(&uncut).len() };
                let rows = |player: &Player| {
                    let wells = player.view().wells.into_iter().take(alike);
                    wells.map(|well| well.rows).collect::<Vec<_>>()
                };
                assert_eq!(rows(&second), rows(&uncut), "{flags} at {cut}");
            }
        }
    }
}

#[test]
fn a_bot_plays_on_after_a_cut_at_any_point_of_its_move() {
    for cut in (1600..2200).step_by(67) {
        let store = MemoryStore::default();
        let mut first = Player::with(&store, "--seed 4 --bot 4");
        first.wait(cut);
        first.keys("<");
        drop(first);
        let mut second = Player::with(&store, "");
        second.play_on().wait(4000);
        let pace: f32 = second.view().wells[1].stats[2].value.parse().unwrap();
        assert!(pace > 1.2, "{pace} pieces a second after a cut at {cut}");
    }
}

#[test]
fn a_resumed_dig_deals_the_same_holes() {
    let (store, mut uncut) = (MemoryStore::default(), Player::new("--mode dig --seed 3"));
    let mut first = Player::with(&store, "--mode dig --seed 3");
    first.wait(1500);
    (0..20).for_each(|_| first.place(150));
    drop(first);
    let mut second = Player::with(&store, "");
    second.play_on();
    (0..20).for_each(|_| second.place(150));
    uncut.wait(1500);
    (0..40).for_each(|_| uncut.place(150));
    assert!(uncut.stat("Left").parse::<u32>().unwrap() < 16);
    assert_eq!(second.stack(), uncut.stack());
}

#[test]
fn input_is_saved_within_a_second_and_without_input_nothing_is() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--seed 1");
    player.wait(5000);
    assert!(files(&store, "saves").is_empty());
    player.keys("<").wait(1000);
    let saved = files(&store, "saves");
    assert_eq!(saved.len(), 1);
    player.wait(20_000);
    assert_eq!(files(&store, "saves"), saved);

    drop(player);
    let saved = files(&store, "saves");
    Player::with(&store, "").key(Key::Enter).wait(5000);
    assert_eq!(files(&store, "saves"), saved);
}

#[test]
fn each_game_keeps_its_own_save_until_it_is_finished() {
    let store = MemoryStore::default();
    Player::with(&store, "--rules bare").keys(" ");
    Player::with(&store, "--rules wide").keys(" ");
    let mut player = Player::with(&store, "");
    player.sees("Continue Marathon, wide").open_saved_games().keys("v").key(Key::Enter).resume();
    player.keys(" ").wait(2000);
    assert_eq!(files(&store, "saves").len(), 2);
    player.top_out().choose("Main menu").sees("Continue Marathon, wide");
    assert_eq!((files(&store, "saves").len(), records(&store)[0].rules), (1, "bare"));
}

#[test]
fn a_game_continued_twice_at_once_is_kept_twice_and_ranked_once() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode marathon").keys(" ");
    let mut players = [Player::with(&store, ""), Player::with(&store, "")];
    players.iter_mut().for_each(|player| _ = player.play_on());
    players[0].clear_a_line().top_out().sees("New best!");
    players[1].keys("<<< >>> ").top_out().sees("not ranked");
    assert_eq!(records(&store).iter().map(|it| it.ranked).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_copy_that_is_ended_where_it_stands_leaves_the_rank_to_the_play_that_goes_on() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "--mode marathon");
    first.clear_a_line().keys("p");
    Player::with(&store, "--continue").choose("End game").sees("New best!");
    let score = first.resume().keys("<<< >>> ").top_out().sees("New best!").stat("Score");
    let records = records(&store);
    let ranked: Vec<_> =
        records.iter().filter(|it| it.ranked).map(|it| it.score.to_string()).collect();
    assert_eq!((records.len(), ranked), (2, vec![score]));
}
