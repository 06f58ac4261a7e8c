//! The plain-text example, as a real process in a terminal.

use std::fs;

use tetris_testkit::program;
use tetris_testkit::terminal::{CTRL_C, DOWN, Kind, Terminal, UP, command};

#[track_caller]
fn press(terminal: &mut Terminal, keys: &str, until: &str) {
    terminal.send(keys);
    terminal.wait_for(until);
}

#[test]
fn the_template_plays_a_game_watches_its_replay_and_changes_a_setting() {
    let home = tempfile::tempdir().unwrap();
    let game = command(program("examples/plain"), home.path(), "--rules bare --pieces IIO");
    let mut terminal = Terminal::run(Kind::Silent, game, (80, 30));
    terminal.wait_for("Score  0");
    press(&mut terminal, "\x1b[D\x1b[D\x1b[D \x1b[C\x1b[C\x1b[C x ", "Score  100");
    press(&mut terminal, &"x ".repeat(40), "> Play again");

    press(&mut terminal, &format!("{DOWN}{DOWN}\r"), "Replay: Marathon, bare");
    press(&mut terminal, ",\x1b[D\x1b[C\x1b[C\x1b[C", "|....oo....|");
    press(&mut terminal, "\x1b", "Game over");

    press(&mut terminal, &format!("{UP}{UP}{UP}{UP}\r"), "> Start");
    press(&mut terminal, &format!("{UP}{UP}{UP}\r{DOWN}{DOWN}{DOWN}\r"), "> Ghost       [ ] off");
    terminal.send(CTRL_C);
    assert_eq!(terminal.wait_for_exit(), 0);
    assert!(
        fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("ghost = false")
    );
}

#[test]
fn the_template_is_at_most_100_lines() {
    assert!(include_str!("../../examples/plain.rs").lines().count() <= 100);
}
