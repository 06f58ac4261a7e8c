//! Whole games, by real keys.

use std::process::Command;

use tetris_testkit::terminal::{CTRL_C, DOWN, Kind, LEFT, RIGHT, Terminal, home};

use crate::{GAME, records};

/// Drops pieces until the results show.
pub(crate) fn top_out(game: &mut Terminal) {
    game.press_until(" ", |it| it.text().contains("Play again"));
}

#[test]
fn a_row_scores_100_a_top_out_turns_red_and_one_key_plays_again() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "--rules bare --pieces IIO");
    game.send(&format!("{} ", LEFT.repeat(3)));
    game.wait_for_floor(&["####......"]);
    game.send(RIGHT);
    game.press_until(" ", |it| it.well().last().is_some_and(|row| row == "########.."));
    game.send(&RIGHT.repeat(4));
    game.press_until(" ", |it| it.stat("Score").as_deref() == Some("100"));
    game.wait_for_floor(&["........##"]);

    top_out(&mut game);
    game.wait_until(|it| it.well().concat().contains('X') && !it.well().concat().contains('#'));
    game.press_until("\r", |it| !it.text().contains("Play again"));
    game.wait_for_stat("Score", "0");
    game.wait_for_floor(&[".........."]);
}

#[test]
fn one_enter_plays_from_the_menu_and_the_best_score_outlives_the_game_and_the_process() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
    game.send("\r");
    game.wait_for_stat("Best", "0");
    top_out(&mut game);
    let score = game.stat("Score").unwrap();
    assert_ne!(score, "0");
    game.press_until("\r", |it| !it.text().contains("Play again"));
    game.wait_for_stat("Score", "0");
    game.wait_for_stat("Best", &score);
    game.send(CTRL_C);
    assert_eq!(game.wait_for_exit(), 0);

    assert_eq!(records(home.path()).finished()[0].score.to_string(), score);
    Terminal::plain(Kind::Xterm, home.path(), "--mode marathon150").wait_for_stat("Best", &score);
}

#[test]
fn a_pause_hides_the_well_and_esc_never_quits() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode zen --pieces O");
    game.send(" ");
    game.wait_for_floor(&["....##....", "....##...."]);
    for _ in 0..2 {
        game.send("\x1b");
        game.wait_until(|it| it.text().contains("Resume") && !it.text().contains("[]"));
        game.send("\x1b");
        game.wait_for_floor(&["....##....", "....##...."]);
    }
}

#[test]
fn the_menu_can_quit() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
    game.press_until(DOWN, |it| it.text().contains("> Quit"));
    game.send("\r");
    assert_eq!(game.wait_for_exit(), 0);
}

#[test]
fn no_terminal_gives_one_plain_line() {
    let home = home();
    let output = Command::new(GAME).env("TETRIS_HOME", home.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stdout, b"");
    assert_eq!(output.stderr, b"tetris-tui: standard input and output must be a terminal\n");
}

#[test]
fn an_unknown_value_lists_the_valid_ones() {
    let output = Command::new(GAME).args(["--rules", "nes"]).output().unwrap();
    assert!(!output.status.success());
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        tetris_core::Rules::ALL.iter().all(|rules| complaint.contains(rules.name())),
        "{complaint}"
    );
}
