//! Replays, saved and opened.

use std::cell::Cell;
use std::io;
use std::rc::Rc;

use tetris_app::{Input, Key, MemoryStore, Options, ScreenKind};

use super::{SPRINT, sharer};
use crate::menus::assert_fits;
use crate::player::{Player, files, host};

#[test]
fn the_results_save_the_very_file_that_the_records_hold() {
    let store = MemoryStore::default();
    let (mut player, saved) = sharer(&store, "--seed 1");
    player.top_out().wait(60_000);
    assert_fits(&player.choose("Share").view());
    player.choose("Save replay").sees("Saved /downloads/tetris-marathon-2027-01-15.json");
    assert_fits(&player.view());
    assert_eq!(saved.borrow()[0].text, files(&store, "games")[0].1);
}

#[test]
fn a_double_click_saves_once() {
    let (mut player, saved) = sharer(&MemoryStore::default(), "");
    let save = player.drops(SPRINT).keys("s").row("Save replay").target;
    player.send(Input::Click(save)).send(Input::Click(save));
    player.click("Back").sees("Saved");
    assert_eq!(saved.borrow().len(), 1);
}

#[test]
fn a_failure_to_save_is_explained() {
    let host =
        host(MemoryStore::default()).with_exports(|_| Err(io::Error::other("disk \x1b full")));
    let mut player = Player::hosted(host, &Options::default());
    player.drops(SPRINT).keys("s").choose("Save replay").sees(r"Not saved disk \u{1b} full");
}

#[test]
fn a_replay_shares_the_board_that_is_on_screen() {
    let (mut player, _) = sharer(&MemoryStore::default(), "");
    let stack = player.drops(SPRINT).keys(">>").stack();
    assert_eq!(stack, [".#........", "##.....##.", "#......##."]);
    let link = player.keys("s").choose("Copy board").app.take_copied().unwrap();
    // The npm package tetris-fumen 1.1.3 reads it as that stack, with `#Q=[T](I)JLSIL`.
    let fumen = "v115@IhAtHeBtEeRpAeAtFeRpKeAgWaAFLDmClcJSAVztSAVG88A4N88AZ/rtCpCBAA";
    assert_eq!(link, format!("https://fumen.zui.jp/?{fumen}"));
    assert_eq!(player.key(Key::Esc).key(Key::Esc).stack(), stack);
    assert_eq!(Player::new("").pastes(&link).stack(), stack);
}

#[test]
fn an_opened_replay_is_watched_and_not_kept() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    assert_eq!(player.drops(SPRINT).key(Key::End).view().heading, "Replay: Sprint, modern");
    assert_eq!(player.key(Key::Esc).view().screen, ScreenKind::Title);
    assert_eq!(player.pastes(SPRINT).view().screen, ScreenKind::Replay);
    drop(player);
    assert_eq!([files(&store, "games"), files(&store, "saves")], [[], []]);
}

#[test]
fn a_replay_opens_as_windows_saves_it() {
    let marked = format!("\u{feff}{}", SPRINT.replace(',', ",\r\n  "));
    let mut player = Player::new("");
    assert_eq!(player.drops(marked).view().screen, ScreenKind::Replay);
    assert_eq!(player.notice(), "");
}

#[test]
fn a_refusal_goes_once_something_opens() {
    let mut player = Player::new("");
    player.drops("hello").pastes("hello");
    assert_eq!(player.notice(), "That is not a room's link, a fumen or a replay.");
    assert_eq!(player.pastes(SPRINT).notice(), "");
}

#[test]
fn a_wrong_file_is_named_with_its_fault() {
    let boast = SPRINT.replace("65669", "95669");
    for (bytes, fault) in [
        (&b"\x89PNG\r\n\x1a\n"[..], "it is not a replay or a saved game"),
        (b"", "it is empty, or cannot be read"),
        (&SPRINT.as_bytes()[..500], "it is cut short"),
        (
            boast.as_bytes(),
            "its stored result differs from what its moves give, so it is not ranked",
        ),
    ] {
        assert_eq!(Player::new("").drops(bytes).notice(), format!("dropped: {fault}"));
    }
}

#[test]
fn a_shell_is_offered_only_what_it_can_do_and_a_double_click_opens_one_dialog() {
    let mut player = Player::new("");
    player.choose("Progress").choose("Open and export");
    assert_eq!(player.rows(), [("Open a fumen".to_owned(), true), ("Back".to_owned(), false)]);

    let picks = Rc::new(Cell::new(0));
    let counted = Rc::clone(&picks);
    let host =
        host(MemoryStore::default()).with_file_picker(move || counted.set(counted.get() + 1));
    let mut player = Player::hosted(host, &Options::default());
    player.choose("Progress").choose("Open and export");
    assert_fits(&player.click("Open a replay").click("Open a replay").view());
    assert_eq!(picks.get(), 1);
}
