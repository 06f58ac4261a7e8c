//! A restart throws away only a game that nobody would miss, and saves are the player's to manage.

use std::collections::HashSet;

use tetris_app::{Key, MemoryStore, ScreenKind};

use crate::player::{FIVE_OS, Player, files, records, refusal};
use crate::stores::{after_a_kill, pieces_saved};

#[test]
fn a_restart_keeps_a_game_of_twenty_pieces_and_not_one_of_nineteen() {
    for (pieces, kept) in [(19, 0), (20, 1)] {
        let store = MemoryStore::default();
        let mut player = Player::with(&store, "--pieces O");
        assert_eq!(player.spread(pieces).stat("Lines"), "0");
        assert!(player.keys("r").stack().is_empty());
        assert_eq!((records(&store).len(), pieces_saved(&store)), (kept, None));
    }
}

#[test]
fn a_restart_keeps_a_match_that_only_the_right_player_has_played() {
    let no_rows = "<<<<  >>>> ".repeat(7);
    for keys in [FIVE_OS, &no_rows] {
        let store = MemoryStore::default();
        let mut player = Player::with(&store, "--friend --pieces O");
        player.wait(1500);
        for moves in keys.split_terminator(' ') {
            player.keys(moves).key(Key::Enter).wait(150);
        }
        player.keys("p").wait(1500);
        player.choose("Restart");
        assert_eq!(records(&store).len(), 1, "{keys}");
    }
}

#[test]
fn a_restart_is_instant_in_a_race_however_long_and_in_any_game_of_a_minute() {
    for (flags, time) in
        [("--mode sprint", 70_000), ("--mode ultra", 70_000), ("--mode zen", 60_000)]
    {
        let mut player = Player::new(flags);
        player.wait(time);
        assert_eq!(player.view().screen, ScreenKind::Play, "{flags}");
        assert_eq!(player.keys("r").view().screen, ScreenKind::Play, "{flags}");
    }
}

#[test]
fn after_a_minute_of_a_long_game_restart_and_end_game_ask_once_and_it_stays_saved() {
    for flags in ["--mode marathon", "--mode zen", "--friend"] {
        for (row, question, then) in [
            ("Restart", "Restart?", ScreenKind::Play),
            ("End game", "End the game?", ScreenKind::Results),
        ] {
            let store = MemoryStore::default();
            let mut player = Player::with(&store, flags);
            player.wait(62_000);
            player.keys(" p").wait(1000);
            player.choose(row).sees(question).sees("> Cancel");
            assert!(pieces_saved(&after_a_kill(&store)).is_some(), "{flags}");
            player.key(Key::Enter).sees("Paused > Resume").choose(row).choose(row);
            assert_eq!(player.view().screen, then, "{flags}");
            assert_eq!(records(&store).len(), 1, "{flags}: {row} said that it would be recorded");
        }
    }
}

#[test]
fn the_restart_key_asks_too_and_pressing_it_again_is_no_answer() {
    let mut player = Player::new("--mode zen");
    player.keys(" ").wait(60_000);
    player.keys("rrr").sees("Restart?").key(Key::Esc).sees("Paused");
    assert!(!player.resume().stack().is_empty());
}

#[test]
fn a_save_shows_its_score_and_is_deleted_by_key_or_by_pointer_after_a_question() {
    let store = MemoryStore::default();
    let low = Player::with(&store, "--mode marathon").keys(" ").stat("Score");
    let high = Player::with(&store, "--mode zen").keys("   ").stat("Score");
    let mut player = Player::with(&store, "");
    player.open_saved_games().sees(&format!("Zen, modern {high} 0:00"));
    player.key(Key::Delete).sees(&format!("score {high}.")).key(Key::Enter);
    assert_eq!(files(&store, "saves").len(), 2);
    player.key(Key::Delete).choose("Delete").sees(&format!("> Marathon, modern {low} 0:00"));
    assert_eq!(pieces_saved(&store), Some(1));
    player.click("Delete a game").key(Key::Enter).wait(500);
    player.click("Delete").sees("No game is in progress.");
    assert!(files(&store, "saves").is_empty() && records(&store).is_empty());
}

#[test]
fn each_of_twenty_saves_can_be_reached() {
    let store = MemoryStore::default();
    for pieces in 1..=20 {
        Player::with(&store, "--pieces O").spread(pieces);
    }
    let mut stacks = HashSet::new();
    for number in 0..20 {
        let mut player = Player::with(&after_a_kill(&store), "");
        player.open_saved_games().select("Page").keys(&">".repeat(number / 9));
        player.keys(&"v".repeat(1 + number % 9)).key(Key::Enter);
        stacks.insert(player.resume().stack());
    }
    assert_eq!(stacks.len(), 20);
}

#[test]
fn a_game_in_which_no_key_was_pressed_leaves_no_save() {
    for flags in ["--mode marathon", "--mode sprint", "--mode zen", "--bot 1", "--friend"] {
        let store = MemoryStore::default();
        let mut player = Player::with(&store, flags);
        player.wait(3000);
        player.keys("p").wait(1000);
        player.resume().wait(3000);
        player.app.close().unwrap();
        assert_eq!(pieces_saved(&store), None, "{flags}");
    }
}

#[test]
fn the_continue_flag_opens_the_game_played_last_or_else_the_title() {
    let store = MemoryStore::default();
    assert_eq!(Player::with(&store, "--continue").view().screen, ScreenKind::Title);
    Player::with(&store, "--mode marathon").keys(" ");
    let stack = Player::with(&store, "--mode zen").keys("<< >> ").stack();
    assert_eq!(Player::with(&store, "--continue").sees("Paused").resume().stack(), stack);
    assert!(refusal("--continue --mode zen").contains("cannot be used with"));
}
