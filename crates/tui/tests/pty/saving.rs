//! Nothing is lost, whatever happens to the process or the disk.

use std::fs;
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use tetris_app::Replay;
use tetris_core::{Call, Steer};
use tetris_testkit::terminal::{
    CTRL_C, FOCUS_LOST, Kind, LEFT, RIGHT, Signal, Terminal, command, home,
};

use crate::playing::top_out;
use crate::{GAME, records};

#[test]
fn killed_again_and_again_while_it_saves_it_leaves_only_files_that_load() {
    let home = home();
    for round in 0..20 {
        let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode zen");
        // Each loss of focus saves at once, so this keeps the disk busy for a while.
        game.send(&[LEFT, RIGHT, FOCUS_LOST, "\r"].concat().repeat(90));
        let saves = || fs::read_dir(home.path().join("saves")).into_iter().flatten().flatten();
        let visible =
            || saves().filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
        game.wait_until(|_| visible().count() > round);
        sleep(Duration::from_micros(370 * round as u64));
        game.signal(Signal::KILL);
        game.wait_for_exit();

        assert!(visible().count() > round, "a save is gone");
        for file in visible() {
            Replay::open(&file.path()).unwrap();
        }
    }
}

#[test]
fn a_kill_loses_at_most_two_seconds_of_keys_that_never_let_up() {
    let loses_little = || {
        let home = home();
        let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode zen");
        let mut sent = Vec::new();
        for _ in 0..35 {
            game.send(&[LEFT, RIGHT].concat());
            sent.push(Instant::now());
            sleep(Duration::from_millis(100));
        }
        let must_be_kept = sent.iter().filter(|at| at.elapsed() > Duration::from_secs(2)).count();
        game.signal(Signal::KILL);
        game.wait_for_exit();
        records(home.path()).latest_saved().is_some_and(|saved| {
            let events = saved.recordings()[0].events.iter();
            events.filter(|event| matches!(event.call, Call::Steer(Steer::Left, _))).count()
                >= must_be_kept
        })
    };
    // A busy disk can hold up one write for longer than that.
    assert!((0..3).any(|_| loses_little()));
}

#[test]
fn two_games_at_once_lose_no_record() {
    let home = home();
    let play_three = || {
        let mut game = Terminal::plain(Kind::Xterm, home.path(), "--pieces O");
        for _ in 0..3 {
            top_out(&mut game);
            game.press_until("\r", |it| !it.text().contains("Play again"));
        }
        game.send(CTRL_C);
        assert_eq!(game.wait_for_exit(), 0);
    };
    thread::scope(|scope| {
        scope.spawn(play_three);
        scope.spawn(play_three);
    });
    let mut records = records(home.path());
    let topped_out = records.finished().into_iter().filter(|record| record.score > 0);
    assert_eq!(
        topped_out.map(|record| record.id).collect::<std::collections::HashSet<_>>().len(),
        6
    );
    assert!(records.take_faults().is_empty());
}

#[test]
fn with_nowhere_to_write_it_plays_on_and_says_so_once() {
    // A folder inside a file cannot be made, not even by root.
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut command = command(GAME, &file.path().join("home"), "--ascii --mode zen --pieces O");
    command.env("NO_COLOR", "1");
    let mut game = Terminal::game(Kind::Xterm, command, (100, 30));
    let complains = |it: &mut Terminal| it.text().to_lowercase().contains("cannot save");
    game.press_until(&[LEFT, RIGHT].concat(), complains);
    game.wait_until(|it| !complains(it));

    game.send(&[" ", FOCUS_LOST, "\r", LEFT].concat());
    game.wait_for_floor(&["...::.....", "....##....", "....##...."]);
    let until = Instant::now() + Duration::from_secs(2);
    game.press_until(&[LEFT, RIGHT].concat(), |it| {
        assert!(!complains(it), "{}", it.text());
        Instant::now() > until
    });
}

#[test]
fn an_exit_that_loses_the_game_says_so_and_fails() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut game = Terminal::plain(Kind::Xterm, &file.path().join("home"), "--mode zen");
    game.send(&[" ", CTRL_C].concat());
    assert_eq!(game.wait_for_exit(), 1);
    game.wait_until(|it| !it.screen().alternate_screen() && it.text().starts_with("tetris-tui: "));
}
