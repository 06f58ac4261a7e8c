use tetris_app::{FumenPage, Input, Key, MemoryStore, ScreenKind, Square};
use tetris_core::Piece;

use crate::menus::assert_fits;
use crate::player::{Player, host, options};

fn editor() -> Player {
    let host = host(MemoryStore::default()).with_clipboard();
    let mut player = Player::hosted(host, &options("").unwrap());
    player.choose("Train").choose("Editor");
    player
}

fn set_the_queue(player: &mut Player, letters: &str) {
    player.choose("Queue").send(Input::ClearField);
    letters.chars().for_each(|letter| _ = player.send(Input::Type(letter)));
    player.key(Key::Enter);
}

/// Two rows that an O in the corner would clear.
fn with_a_gap_for_an_o() -> Player {
    let mut player = editor();
    player.choose("Edit the board").keys("r> <^r> ").key(Key::Enter);
    assert_eq!(player.stack(), ["..########"; 2]);
    player
}

#[test]
fn keys_fill_squares_and_rows_and_undo_them() {
    let mut player = editor();
    assert_fits(&player.view());
    player.choose("Edit the board").keys("<< >>r^ ");
    assert_eq!(player.squares(|it| it == Square::Cursor(true)), [(2, 1)]);
    assert_eq!(player.key(Key::Esc).stack(), ["..#.......", "##.#######"]);
    assert!(player.choose("Empty the board").stack().is_empty());
    assert_eq!(player.choose("Edit the board").keys("uuu").key(Key::Esc).stack(), ["#........."]);
    player.choose("Back").choose("Editor");
    assert_eq!(player.stack(), ["#........."]);
}

#[test]
fn a_drag_fills_or_empties_as_its_first_square_does_and_skips_none() {
    let mut player = editor();
    player.choose("Edit the board").wait(600);
    let target = player.well().squares_target.unwrap();
    player.send(Input::Click(target.at((1, 0)))).send(Input::Drag(target.at((99, -5))));
    player.send(Input::Click(target.at((4, 0)))).send(Input::Drag(target.at((5, 0))));
    assert_eq!(player.key(Key::Enter).stack(), [".###..####"]);
}

#[test]
fn a_full_row_is_refused() {
    let mut player = editor();
    player.choose("Edit the board").keys("r ").key(Key::Enter);
    for row in ["Play from here", "Best lines", "Perfect clear"] {
        assert!(player.choose(row).notice().contains("A row is full"), "{row}");
    }
}

#[test]
fn the_queue_is_typed_in_any_case_and_a_wrong_letter_is_named() {
    let mut player = editor();
    set_the_queue(&mut player, "t, x");
    player.sees("unknown piece 'X'").key(Key::Esc);
    set_the_queue(&mut player, "t, o i");
    player.sees("Queue TOI");
    set_the_queue(&mut player, "");
    assert!(player.choose("Best lines").notice().contains("queue is empty"));
}

#[test]
fn a_position_is_played_and_copied_with_its_queue_and_hold() {
    let mut player = with_a_gap_for_an_o();
    set_the_queue(&mut player, "OT");
    player.select("Hold").keys(">").choose("Copy the link");
    let page = FumenPage::read(&player.app.take_copied().unwrap(), 1).unwrap();
    assert_eq!(page.board.picture(), ["..########"; 2]);
    assert_eq!((page.hold, page.queue), (Some(Piece::I), vec![Piece::O, Piece::T]));

    player.choose("Back").choose("Play from here").wait(1600);
    assert_eq!(player.view().screen, ScreenKind::Play);
    assert!(player.keys("<<<< ").stack().is_empty());
}

#[test]
fn a_perfect_clear_is_found_with_the_hold_or_said_to_be_impossible() {
    let mut player = with_a_gap_for_an_o();
    set_the_queue(&mut player, "T");
    assert!(player.choose("Perfect clear").let_it_think().notice().contains("no perfect clear"));
    player.select("Hold").keys(">>").choose("Perfect clear").let_it_think();
    assert_eq!(player.view().heading, "Perfect clear: piece 1 of 1");
    assert_eq!(player.squares(|it| it == Square::Hint), [(0, 0), (1, 0), (0, 1), (1, 1)]);
}

#[test]
fn the_best_lines_each_begin_differently_and_use_no_piece_beyond_the_queue() {
    let mut player = with_a_gap_for_an_o();
    set_the_queue(&mut player, "OTL");
    player.choose("Best lines").let_it_think();
    assert_eq!(player.view().heading, "Line 1 of 3: piece 1 of 3");
    assert_eq!(player.well().next.unwrap().pieces.len(), 2);
    let mut firsts = Vec::new();
    for _ in 0..3 {
        let first = player.squares(|it| it == Square::Hint);
        assert!(!firsts.contains(&first));
        firsts.push(first);
        player.key(Key::Down);
    }
    assert_eq!(firsts[0], [(0, 0), (1, 0), (0, 1), (1, 1)]);
    player.key(Key::Esc).sees("Editor");
}
