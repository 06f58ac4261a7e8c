//! The example, played in a pseudo-terminal.
#![cfg(unix)]

use tetris_testkit::program;
use tetris_testkit::terminal::{CTRL_C, Kind, LEFT, Terminal, command, home};

#[test]
fn the_example_has_the_look_of_the_terminal_game_and_saves_what_it_plays() {
    let home = home();
    let start = |flags: &str| {
        let mut example = command(program("examples/terminal"), home.path(), flags);
        example.env("NO_COLOR", "1").env("LC_ALL", "C");
        Terminal::run(Kind::Xterm, example, (80, 24))
    };
    let mut game = start("--mode zen --pieces O");
    game.wait_for("Next");
    game.send(&(LEFT.repeat(4) + " "));
    game.wait_for_floor(&["##..::....", "##..::...."]);
    game.send(CTRL_C);
    assert_eq!(game.wait_for_exit(), 0);
    assert!(!game.is_raw());

    start("").wait_for("Continue");
}
