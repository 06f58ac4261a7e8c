//! Two launches or tabs never destroy each other's work.

use tetris_app::{Key, MemoryStore, Store};

use crate::player::{Player, files, records};
use crate::stores::pieces_saved;

/// One launch has placed some pieces and saved them, and another has opened that save.
fn both_in_one_game(store: &MemoryStore, pieces: usize) -> (Player, Player) {
    let mut first = Player::with(store, "--mode marathon");
    first.spread(pieces).wait(1000);
    (first, Player::with(store, "--continue"))
}

#[test]
fn a_key_in_a_stale_copy_leaves_the_real_game_saved() {
    let store = MemoryStore::default();
    let (mut first, mut second) = both_in_one_game(&store, 3);
    let stack = first.spread(9).stack();
    first.app.close().unwrap();
    second.resume().keys("c");
    second.app.close().unwrap();
    let mut third = Player::with(&store, "");
    assert_eq!(third.open_saved_games().keys("v").key(Key::Enter).resume().stack(), stack);
}

#[test]
fn a_stale_copy_that_is_restarted_or_only_looked_at_leaves_just_the_real_game() {
    for row in ["Restart", "Main menu"] {
        let store = MemoryStore::default();
        let (mut first, mut second) = both_in_one_game(&store, 3);
        first.spread(9);
        first.app.close().unwrap();
        second.choose(row);
        second.app.close().unwrap();
        assert_eq!((pieces_saved(&store), files(&store, "saves").len()), (Some(12), 1), "{row}");
    }
}

#[test]
fn a_paused_game_is_saved_again_if_another_launch_has_restarted_it() {
    let store = MemoryStore::default();
    let (mut first, _) = both_in_one_game(&store, 3);
    first.keys("p");
    Player::with(&store, "--continue").choose("Restart");
    assert_eq!(pieces_saved(&store), None);
    first.app.close().unwrap();
    assert_eq!(pieces_saved(&store), Some(3));
}

#[test]
fn a_paused_game_that_another_launch_has_finished_does_not_come_back() {
    let store = MemoryStore::default();
    let (mut first, _) = both_in_one_game(&store, 3);
    first.keys("p");
    Player::with(&store, "--continue").resume().top_out();
    first.app.close().unwrap();
    assert_eq!((files(&store, "saves").len(), records(&store).len()), (0, 1));
}

#[test]
fn ending_a_stale_copy_says_why_it_has_no_rank_and_leaves_that_to_the_real_game() {
    let store = MemoryStore::default();
    let (mut first, mut second) = both_in_one_game(&store, 3);
    first.spread(3).wait(1000);
    second.choose("End game").sees("Played further elsewhere: not ranked");
    first.clear_a_line().end_game().sees("New best!");
    assert_eq!(records(&store).iter().filter(|it| it.ranked).count(), 1);
    assert_eq!(Player::with(&store, "--mode marathon").stat("Best"), first.stat("Score"));
}

#[test]
fn a_stale_continue_opens_the_game_where_it_now_is_at_the_first_press() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode marathon").spread(3);
    let mut waiting = Player::with(&store, "");
    let stack = Player::with(&store, "--continue").resume().spread(3).stack();
    assert_eq!(waiting.key(Key::Enter).sees("Paused").resume().stack(), stack);
}

#[test]
fn a_stale_continue_says_so_if_the_game_has_been_finished() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode marathon").spread(3);
    let mut waiting = Player::with(&store, "");
    Player::with(&store, "--continue").choose("End game");
    let notice = waiting.key(Key::Enter).notice();
    assert_eq!(notice, "That game has been finished or deleted elsewhere.");
    assert!(!waiting.text().contains("Continue"));
}

#[test]
fn deleting_a_save_that_has_been_played_on_keeps_it_and_says_so() {
    for is_its_own_sitting in [true, false] {
        let store = MemoryStore::default();
        let (mut first, mut second) = both_in_one_game(&store, 3);
        let mut tidy = Player::with(&store, "");
        tidy.open_saved_games().key(Key::Delete);
        let playing = if is_its_own_sitting { &mut first } else { second.resume() };
        playing.spread(3).wait(1000);
        let notice = tidy.choose("Delete").notice();
        assert_eq!(notice, "That game has been played on elsewhere, so it is kept.");
        assert_eq!(pieces_saved(&store), Some(6));
    }
}

#[test]
fn muting_two_launches_leaves_both_muted_and_keeps_the_others_change() {
    let mut store = MemoryStore::default();
    let mut players = [Player::with(&store, ""), Player::with(&store, "")];
    players[0].keys("m").choose("Settings").select("Ghost").keys(">");
    players[1].keys("m");
    let text = store.get("settings.toml").unwrap().unwrap();
    assert!(text.contains("\nmute = true") && text.contains("\nghost = false"), "{text}");
    players[0].sees("Mute [x] on");
    players[1].choose("Settings").sees("Mute [x] on");
}

#[test]
fn a_copy_that_is_only_watched_takes_no_rank_from_the_launch_that_plays() {
    for leaves_by in ["Main menu", "End game"] {
        let store = MemoryStore::default();
        let (mut first, mut second) = both_in_one_game(&store, 3);
        second.resume().wait(15_000);
        second.keys("p").choose(leaves_by).wait(1600);
        let score = first.keys(" ").end_game().stat("Score");
        let ranked: Vec<_> = records(&store).into_iter().filter(|it| it.ranked).collect();
        assert_eq!(Vec::from_iter(ranked.iter().map(|it| it.score.to_string())), [score]);
    }
}

#[test]
fn each_launch_stores_only_the_choices_that_it_changed() {
    let store = MemoryStore::default();
    let (mut first, mut second) = (Player::with(&store, ""), Player::with(&store, ""));
    first.choose("Versus").select("Bot strength").keys(">>");
    second.choose("Versus").select("First to").keys(">");
    Player::with(&store, "").choose("Versus").sees("Bot strength < 4 >").sees("First to < 3 >");
}
