//! Every way out restores the terminal and keeps the game.

use std::path::Path;
use std::time::Duration;

use tetris_testkit::eventually;
use tetris_testkit::terminal::{CTRL_C, Kind, Signal, Terminal, command, home};

use crate::{GAME, records};

const ZEN: &str = "--mode zen --pieces O";
const ONE_PIECE: [&str; 3] = ["....::....", "....##....", "....##...."];

fn drop_a_piece(game: &mut Terminal) {
    game.wait_for("Score");
    assert!(game.is_raw() && game.screen().alternate_screen() && game.screen().hide_cursor());
    game.send(" ");
    game.wait_for_floor(&ONE_PIECE);
}

#[track_caller]
fn wait_until_restored(game: &mut Terminal) {
    game.wait_until(|it| {
        !it.screen().alternate_screen() && !it.screen().hide_cursor() && !it.is_raw()
    });
    assert_eq!(game.count("\x1b[>15u"), game.count("\x1b[<1u"), "key flags pushed and popped");
    assert_eq!(game.count("\x1b[?1004h"), game.count("\x1b[?1004l"), "focus reports on and off");
    assert_eq!(game.count("\x1b[?2004h"), game.count("\x1b[?2004l"), "paste marks on and off");
}

#[track_caller]
fn assert_continues(home: &Path) {
    let mut game = Terminal::plain(Kind::Xterm, home, "");
    game.wait_for("> Continue");
    game.send("\r");
    game.wait_for("> Resume");
    game.send("\r");
    game.wait_for_floor(&ONE_PIECE);
}

/// A shell with job control runs the script, in which `$GAME` is the game.
fn shell(home: &Path, script: &str) -> Terminal {
    shell_in(Kind::Xterm, home, script)
}

fn shell_in(kind: Kind, home: &Path, script: &str) -> Terminal {
    let mut shell = command("/bin/sh", home, "-m -c");
    shell.arg(script.replace("$GAME", &format!("\"$0\" --ascii {ZEN}")));
    shell.arg(GAME);
    shell.env("NO_COLOR", "1");
    Terminal::game(kind, shell, (80, 24))
}

#[test]
fn ctrl_c_restores_and_saves() {
    let home = home();
    let mut game = shell(home.path(), "$GAME; echo status $?; read line");
    drop_a_piece(&mut game);
    game.send(CTRL_C);
    game.wait_for("status 0");
    wait_until_restored(&mut game);
    assert_continues(home.path());
}

#[test]
fn signals_restore_and_save() {
    for signal in [Signal::TERM, Signal::HUP, Signal::INT, Signal::QUIT] {
        let home = home();
        let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
        drop_a_piece(&mut game);
        game.signal(signal);
        assert_eq!(game.wait_for_exit(), 0);
        wait_until_restored(&mut game);
        assert_continues(home.path());
    }
}

#[test]
fn a_closed_terminal_ends_the_process_and_saves() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    drop_a_piece(&mut game);
    game.close();
    game.wait_for_exit();
    assert_continues(home.path());
}

#[test]
fn a_closed_terminal_ends_the_process_even_if_no_signal_says_so() {
    let home = home();
    // The shell leads the session, so the hang-up goes to it alone.
    let mut game = shell(home.path(), "trap '' HUP; $GAME; exit");
    drop_a_piece(&mut game);
    game.close();
    game.wait_for_exit();
    assert_continues(home.path());
}

#[test]
fn ctrl_z_restores_and_fg_comes_back_paused() {
    let home = home();
    let mut game = shell(home.path(), "$GAME; echo stopped; read line; fg");
    drop_a_piece(&mut game);
    game.send("\x1a");
    game.wait_for("stopped");
    wait_until_restored(&mut game);
    game.send("\n");
    game.wait_for("> Resume");
    game.send("\r");
    game.wait_for_floor(&ONE_PIECE);
    assert!(game.is_raw() && game.screen().alternate_screen());
}

#[test]
fn ctrl_z_only_pauses_where_no_shell_could_wake_the_game() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    drop_a_piece(&mut game);
    game.send("\x1a");
    game.wait_for("> Resume");
    game.send("\r");
    game.wait_for_floor(&ONE_PIECE);
}

#[test]
fn a_terminal_that_reads_nothing_stops_neither_saving_nor_sigterm() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.stop_reading();
    game.send(" ");
    eventually(|| records(home.path()).latest_saved().ok_or("nothing is saved".to_owned()));
    game.signal(Signal::TERM);
    assert_eq!(game.wait_for_exit(), 0);
    assert_continues(home.path());
}

#[test]
fn a_terminal_that_reads_again_finds_the_game_paused() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.stop_reading();
    game.send(" ");
    std::thread::sleep(Duration::from_secs(3));
    game.read_again();
    game.wait_for("> Resume");
}

#[test]
fn releases_that_are_still_on_a_slow_link_do_not_reach_the_shell() {
    let home = home();
    let mut game = shell_in(Kind::Kitty, home.path(), "$GAME; echo prompt; read a; echo got:$a.");
    game.in_flight = "\x1b[99;5:3u\x1b[57442;1:3u".into();
    game.send("\x1b[99;5u");
    std::thread::sleep(Duration::from_millis(150));
    game.wait_for("prompt");
    assert_eq!(game.in_flight, "", "the game did not wait for the link");
    game.send("ls\n");
    game.wait_for("got:ls.");
}

#[test]
#[cfg(target_os = "linux")]
fn signals_that_were_ignored_stay_ignored() {
    let home = home();
    let mut game = shell(home.path(), "trap '' HUP INT; exec $GAME");
    game.signal(Signal::HUP);
    game.signal(Signal::INT);
    drop_a_piece(&mut game);
    assert!(game.is_running());
    game.signal(Signal::TERM);
    assert_eq!(game.wait_for_exit(), 0);
}

#[test]
fn a_surplus_arguments_control_characters_reach_no_terminal() {
    let mut game = std::process::Command::new(GAME);
    let output = game.args(["--replay", "a", "b\u{9b}2J\x07"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("'b?2J?'"));
}
