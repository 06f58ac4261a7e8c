//! The game never claims what it did not keep.

use tetris_app::{Cue, Key, MemoryStore, Store};

use crate::menus::assert_fits;
use crate::player::{Player, files, host, options, records};
use crate::stores::{Disk, pieces_saved};

fn warns(player: &Player) -> bool {
    player.notice().starts_with("The game cannot save: ")
}

#[test]
fn after_one_failure_each_later_one_is_told_on_the_results_and_on_exit() {
    let disk = Disk::default();
    disk.refuses.set(Some(""));
    let mut player = Player::with(&disk, "--mode marathon");
    assert!(warns(player.keys("m")));
    player.keys("m");
    for _ in 0..2 {
        player.wait(30_000);
        assert!(warns(player.top_out().sees("Not saved: this game is lost if you quit now.")));
        assert!(!player.text().contains("best") && !player.app.take_cues().contains(&Cue::NewBest));
        player.key(Key::Enter);
    }
    assert!(player.app.close().is_err());
}

#[test]
fn the_results_have_room_for_the_warning() {
    for flags in ["--mode marathon", "--bot 1 --rounds 1"] {
        let disk = Disk::default();
        disk.refuses.set(Some(""));
        assert_fits(&Player::with(&disk, flags).top_out().sees("Not saved").sees("Quit").view());
    }
}

#[test]
fn an_exit_that_drops_any_one_file_fails_and_names_it() {
    for start in ["settings.toml", "choice.json", "saves/", "games/"] {
        let disk = Disk::default();
        disk.refuses.set(Some(start));
        let mut player = Player::with(&disk, "");
        player.keys("m").choose("Play").choose("Zen").choose("Start").keys(" ").end_game();
        player.key(Key::Enter).keys(" ");
        let error = player.app.close().unwrap_err().to_string();
        assert!(error.starts_with(&format!("The game cannot save: {start}")), "{error}");
    }
}

#[test]
fn a_restart_announces_no_best_that_was_not_stored() {
    let disk = Disk::default();
    disk.refuses.set(Some("games/"));
    let mut player = Player::with(&disk, "--mode zen");
    player.spread(21).wait(1000);
    assert!(warns(player.keys("r")));
    player.wait(10_000);
    assert_eq!((player.notice(), pieces_saved(&disk.texts)), (String::new(), Some(21)));
}

#[test]
fn a_game_that_was_refused_is_stored_once_there_is_room_and_its_save_then_goes() {
    let disk = Disk::default();
    disk.refuses.set(Some("games/"));
    let mut player = Player::with(&disk, "--mode marathon");
    player.top_out().sees("Not saved");
    disk.refuses.set(None);
    player.key(Key::Enter).top_out();
    player.app.close().unwrap();
    assert_eq!((records(&disk.texts).len(), files(&disk.texts, "saves").len()), (2, 0));
}

#[test]
fn damaged_settings_in_a_browser_can_be_reset_and_are_set_aside() {
    let (mut store, damaged) = (MemoryStore::default(), "previews = 2\nghost = 'perhaps'");
    store.put("settings.toml", damaged).unwrap();
    let launch = |store: &MemoryStore| {
        Player::hosted(host(store.clone()).without_files(), &options("").unwrap())
    };
    let mut player = launch(&store);
    assert!(player.notice().starts_with("Settings: line 2: "), "{}", player.notice());
    player.choose("Settings").choose("Reset damaged settings").choose("Reset");
    assert!(!player.select("Ghost").keys(">").text().contains("Reset"));
    player.app.close().unwrap();
    assert_eq!(store.get("settings.damaged.toml").unwrap().unwrap(), damaged);
    let mut player = launch(&store);
    assert_eq!(player.choose("Settings").sees("Ghost [ ] off Previews < 2 >").notice(), "");
}

#[test]
fn an_exit_that_drops_a_change_to_damaged_settings_fails() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "ghost = ").unwrap();
    Player::with(&store, "").app.close().unwrap();
    let mut player = Player::with(&store, "");
    player.keys("m");
    assert!(player.app.close().unwrap_err().to_string().starts_with("Not saved until"));
}

#[test]
fn the_countdown_after_a_pause_shows_a_practice_board_but_no_ranked_one() {
    for (flags, is_hidden) in [("--mode sprint", true), ("--mode sprint --seed 1", false)] {
        let mut player = Player::new(flags);
        assert!(!player.well().is_hidden && player.well().banner.is_some());
        player.wait(1500);
        let stack = player.keys(" ").stack();
        let well = player.keys("p").choose("Resume").well();
        assert!(well.banner.is_some() && well.is_hidden == is_hidden);
        assert_eq!(well.next.unwrap().pieces.is_empty(), is_hidden);
        player.wait(900);
        assert_eq!(player.stack(), stack);
    }
}

#[test]
fn only_what_is_played_after_a_take_over_is_added_to_the_totals() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.drops(include_str!("../fixtures/v1/sprint.json")).keys("...t").wait(1500);
    player.spread(2).end_game();
    let record = records(&store).remove(0);
    assert!(record.lines > 20 && record.time_ms > 29_000, "{record:?}");
    assert_eq!(record.totals.pieces, 2);
    assert!(record.totals.lines <= 2 && record.totals.time_ms < 1000, "{record:?}");
}

#[test]
fn a_sprint_or_a_dig_that_tops_out_is_in_the_history_and_not_abandoned() {
    for mode in ["sprint", "dig"] {
        let store = MemoryStore::default();
        let mut player = Player::with(&store, &format!("--mode {mode}"));
        player.top_out().choose("Main menu").open_records().choose("History").sees("1 topped out");
        assert!(!records(&store)[0].abandoned);
    }
}
