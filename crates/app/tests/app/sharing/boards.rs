//! Fumen links, copied and pasted, and where a paste may open.

use tetris_app::{Input, Key, MemoryStore, Network, ScreenKind, SocketEvent, Tray};

use super::{BOARD, RECORDS, SPRINT, STACK, sharer};
use crate::menus::assert_fits;
use crate::player::{Player, files, host, options};

/// Nothing is ever sent, and nothing comes.
struct Unanswered;

impl Network for Unanswered {
    fn open(&mut self, _: &str) {}

    fn send(&mut self, _: &str) {}

    fn close(&mut self) {}

    fn take_event(&mut self) -> Option<SocketEvent> {
        None
    }

    fn random(&mut self) -> u64 {
        7
    }
}

fn letters(tray: Option<Tray>) -> String {
    tray.unwrap().pieces.iter().map(|it| it.piece.letter()).collect()
}

#[test]
fn a_board_copied_in_a_pause_opens_with_its_colours_hold_and_queue() {
    let (mut player, _) = sharer(&MemoryStore::default(), "--mode zen --pieces TIOSZJL");
    player.keys("c<<< >>> ^ ");
    let before = player.well();
    player.keys("p").choose("Copy board").sees("Board link https://fumen.zui.jp/?v115@");
    let link = player.app.take_copied().unwrap();
    assert!(!player.notice().contains("Copied"));
    player.app.report_copy(false);
    assert!(player.notice().starts_with("Not copied"));
    player.app.report_copy(true);
    assert_eq!(player.notice(), "Copied.");
    player.key(Key::Esc).resume();
    assert_eq!(player.well().rows, before.rows);

    let mut friend = Player::new("");
    let after = friend.pastes(&format!("Look: {link}\n")).well();
    assert_eq!(after.rows, before.rows);
    assert_eq!([letters(after.hold), letters(after.next)], ["T", "JLTIO"]);
    assert_eq!(friend.notice(), "");
}

#[test]
fn with_no_clipboard_even_the_longest_link_is_shown_whole() {
    let mut player = Player::new("--mode zen");
    player.keys("p").choose("Copy board").sees("Board link https://fumen.zui.jp/?v115@");
    assert_eq!(player.app.take_copied(), None);

    let speckled = ["ILILILIL.Z/OZOZOZO.TJ"; 9].join("/");
    let zen = include_str!("../../fixtures/v1/zen.json");
    let mut file: serde_json::Value = serde_json::from_str(zen).unwrap();
    file["board"] = speckled.into();
    let mut player = Player::new("");
    player.drops(file.to_string()).keys("s").choose("Copy board");
    assert!(player.text().len() > 450, "{}", player.text());
    assert_fits(&player.view());
}

#[test]
fn a_well_of_another_width_has_no_link() {
    let mut player = Player::new("--mode zen --rules wide");
    assert!(!player.keys("p").text().contains("Copy board"));
    let mut player = Player::new("");
    player.drops(include_str!("../../fixtures/v1/wide.json")).keys("s").sees("10 wide");
    assert_eq!(player.rows(), [("Back".to_owned(), true)]);
}

#[test]
fn a_fumen_opens_from_the_title_a_submenu_and_a_file() {
    let mut player = Player::new("");
    assert_eq!(player.pastes(BOARD).stack(), STACK);
    assert_eq!(player.view().heading, "Zen, modern (practice)");
    assert_eq!(Player::new("").choose("Settings").pastes(BOARD).stack(), STACK);
    assert_eq!(Player::new("").drops(format!("\u{feff}{BOARD}\r\n")).stack(), STACK);
}

#[test]
fn a_link_opens_with_the_frame_that_a_terminal_shows_it_in() {
    let (start, end) = BOARD.split_at(20);
    for side in ['│', '|'] {
        let selected = format!("{start}  {side}\n   {side}  {end}   {side}");
        assert_eq!(Player::new("").pastes(&selected).stack(), STACK);
    }
}

#[test]
fn the_field_opens_a_paste_at_once_and_typing_on_enter() {
    let asked = || {
        let mut player = Player::new("");
        player.choose("Train").choose("Open a fumen");
        assert_fits(&player.view());
        player
    };
    let many_pages = format!("{BOARD}{}", "vhAAgH".repeat(300));
    assert!(asked().pastes(&many_pages).view().heading.ends_with("page 1 of 301"));

    let mut player = asked();
    player.key(Key::Enter).send(Input::Type('v')).key(Key::Enter).sees("[v_]");
    assert_eq!(player.notice(), "that is not a fumen: it has no 'v115@'");
    assert_eq!(player.pastes(&BOARD[1..]).key(Key::Enter).stack(), STACK);

    let mut player = asked();
    player.send(Input::Type('v')).pastes(&many_pages).key(Key::Enter);
    assert!(player.notice().starts_with("That is over 1000 characters."));
}

#[test]
fn a_wrong_paste_is_named_but_not_quoted() {
    for (text, notice) in [
        ("hunter2@example.test", "That is not a room's link, a fumen or a replay."),
        ("v115@9g", "that fumen is cut short or damaged: its first page cannot be read"),
        ("{}", "The pasted text: it is not a replay or a saved game"),
        (&"a".repeat(1_000_001), "That is over the limit of 1 MB for a paste. Open it as a file."),
        (" \n", ""),
    ] {
        let mut player = Player::new("");
        assert_eq!(player.pastes(text).view().screen, ScreenKind::Title);
        assert_eq!(player.notice(), notice);
    }
}

#[test]
fn nothing_opens_over_a_game_or_over_the_menus_on_top_of_it() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode zen --seed 1");
    let playing = player.keys(" ").view();
    assert_eq!(player.pastes(BOARD).drops(SPRINT).drops(RECORDS).view(), playing);

    player.keys("p").pastes(BOARD).drops(SPRINT);
    assert_eq!(player.view().screen, ScreenKind::Paused);
    assert_eq!(player.notice(), "To open that, go to the main menu first.");
    assert_eq!(player.choose("Settings").pastes(BOARD).drops(RECORDS).title(), "Settings");
    assert_eq!(player.key(Key::Esc).resume().well().rows, playing.wells[0].rows);
    assert_eq!(files(&store, "games"), []);
}

#[test]
fn nothing_opens_over_a_drill_or_a_room() {
    let mut player = Player::new("");
    player.choose("Train").choose("Drills").choose("Finesse").wait(1000);
    let drill = player.view();
    assert_eq!(drill.screen, ScreenKind::Play);
    assert_eq!(player.pastes(BOARD).drops(SPRINT).view(), drill);

    let host = host(MemoryStore::default()).with_network(Unanswered);
    let mut player = Player::hosted(host, &options("--join example.test").unwrap());
    player.pastes(BOARD).drops(SPRINT).sees("Connecting");
    assert_eq!(player.notice(), "To open that, go to the main menu first.");
}

#[test]
fn a_pause_gives_no_board_to_study_while_a_ranked_game_is_against_the_clock() {
    for (flags, is_offered) in [
        ("--mode sprint", false),
        ("--mode marathon", false),
        ("--mode sprint --seed 1", true),
        ("--mode zen", true),
        ("--bot 1", true),
    ] {
        let mut player = Player::new(flags);
        let text = player.keys("p").sees("Paused").text();
        assert_eq!(text.contains("Copy board"), is_offered, "{flags}");
    }
}

#[test]
fn the_board_of_a_game_that_has_topped_out_opens() {
    let (mut player, _) = sharer(&MemoryStore::default(), "--mode marathon");
    let stack = player.top_out().stack();
    let link = player.choose("Share").choose("Copy board").app.take_copied().unwrap();
    let opened = Player::new("").pastes(&link).stack();
    assert!(opened.len() >= 19 && stack.ends_with(&opened), "{opened:?}");
}
