//! Keys with and without releases.

use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tetris_testkit::terminal::{Kind, LEFT, RIGHT, Terminal, home};

const ZEN: &str = "--mode zen --pieces O";
const LEFT_UP: &str = "\x1b[1;1:3D";
const RIGHT_UP: &str = "\x1b[1;1:3C";
/// Long enough for auto-repeat to reach a wall.
const A_WHILE: Duration = Duration::from_millis(600);

#[test]
fn a_held_key_repeats_until_its_release_even_as_the_very_first_key() {
    let home = home();
    let mut game = Terminal::plain(Kind::Kitty, home.path(), ZEN);
    game.send(LEFT);
    game.wait_for_floor(&["::........"]);
    game.send(&[LEFT_UP, RIGHT, RIGHT_UP].concat());
    sleep(A_WHILE);
    game.wait_for_floor(&[".::......."]);
}

#[test]
fn without_releases_a_key_moves_once() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.send(LEFT);
    sleep(A_WHILE);
    game.wait_for_floor(&["...::....."]);
}

#[test]
fn space_held_for_two_seconds_drops_at_most_two_pieces() {
    hold_space(Kind::Xterm, " ");
}

#[test]
fn space_held_as_presses_with_made_up_releases_drops_at_most_two_pieces() {
    hold_space(Kind::Kitty, "\x1b[32u\x1b[32;1:3u");
}

fn hold_space(kind: Kind, space: &str) {
    let dropped = || {
        let home = TempDir::new().unwrap();
        let mut game = Terminal::plain(kind, home.path(), ZEN);
        // As a keyboard repeats: once, a wait, then thirty a second.
        game.send(space);
        sleep(Duration::from_millis(500));
        for _ in 0..45 {
            game.send(space);
            sleep(Duration::from_millis(33));
        }
        game.send(&[LEFT, LEFT_UP].concat());
        game.wait_until(|it| it.well().contains(&"...::.....".to_owned()));
        game.well().iter().filter(|row| *row == "....##....").count() / 2
    };
    // A busy machine can tear a gap in the repeats, which rightly counts as a new press.
    assert!((0..3).any(|_| (1..=2).contains(&dropped())));
}

#[test]
fn a_terminal_that_never_answers_holds_up_neither_the_first_frame_nor_the_keys() {
    let time_to_first_move = || {
        let (home, start) = (home(), Instant::now());
        let mut game = Terminal::plain(Kind::Silent, home.path(), ZEN);
        game.send(LEFT);
        game.wait_for_floor(&["...::....."]);
        start.elapsed()
    };
    assert!((0..5).any(|_| time_to_first_move() < Duration::from_secs(1)));
}

#[test]
fn half_an_escape_sequence_stops_no_clock() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode marathon");
    game.send("\x1b[");
    game.wait_until(|it| it.stat("Time").is_some_and(|time| time.as_str() >= "0:02"));
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let home = home();
    let mut game = Terminal::plain(Kind::Kitty, home.path(), ZEN);
    game.send(&[RIGHT, RIGHT_UP, LEFT].concat());
    game.wait_for_floor(&["::........"]);
    game.send("\x1b[O");
    game.wait_for("Resume");
    game.send(&["\x1b[I\x1b[13u\x1b[13;1:3u", RIGHT, RIGHT_UP].concat());
    sleep(A_WHILE);
    game.wait_for_floor(&[".::......."]);
}
