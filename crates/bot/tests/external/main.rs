//! Other programs as opponents. This test runs itself to be them.

mod mock;
mod untimed;

use std::fs::{self, File};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;
use tetris_bot::{Bot, Forfeit};
use tetris_core::{Call, Deal, Driver, Event, Piece, Rules, Setup};

/// A mock, and the start of what it forfeits with.
const FORFEITS: [(&str, &str); 13] = [
    ("mute", "the bot did not introduce itself within 10 seconds"),
    ("hangs", "the bot did not suggest a move within 5 seconds"),
    ("passes", "the bot has no move"),
    ("crashes", "the bot exited with status 101"),
    ("refuses", "the bot refused to play: unsupported_rules"),
    ("babbles", "the bot sent a line that is not a valid message"),
    ("repeats", "the bot sent a message out of turn"),
    ("floods", "the bot sent a flood of lines"),
    ("rambles", "the bot sent a line of over 1 MB"),
    ("floats", "the bot suggested an illegal move: T north at 4,5, spin none"),
    ("sinks", "the bot suggested an illegal move: T north at 4,-1, spin none"),
    ("boasts", "the bot suggested an illegal move: T north at 4,0, spin full"),
    ("steals", "the bot suggested an illegal move: Z north at 4,0, spin none"),
];

macro_rules! named {
    ($($test:path),* $(,)?) => { [$(trial(stringify!($test), $test)),*] };
}

fn main() {
    if let [_, first, kind, folder] = &std::env::args().collect::<Vec<_>>()[..]
        && first == "mock"
    {
        return mock::run(kind, Path::new(folder));
    }
    let forfeits = FORFEITS.map(|(kind, message)| {
        trial(&format!("a_bot_forfeits_and_is_ended::{kind}"), move || forfeits(kind, message))
    });
    let others = named![
        a_fussy_bot_is_told_its_moves_and_started_again_after_garbage,
        a_bot_is_stopped_for_a_rest_at_any_moment_and_plays_on,
        a_bot_does_not_forfeit_for_what_gravity_does,
        the_first_legal_move_of_a_list_is_played,
        a_name_is_short_and_cannot_steer_a_terminal,
        a_bot_that_ignores_quit_is_ended_with_its_children,
        a_command_that_cannot_run_is_refused,
        untimed::the_built_in_bot_does_not_see_the_garbage_that_waits,
        untimed::the_built_in_bot_starts_afresh_for_every_move,
        untimed::the_built_in_bot_thinks_for_all_of_its_time,
        untimed::an_external_bot_starts_afresh_and_is_stopped_before_the_other_side_moves,
        untimed::an_external_bot_is_not_asked_before_its_time_is_up,
        untimed::an_external_bot_is_not_charged_for_its_start_up,
    ];
    libtest_mimic::run(&Arguments::from_args(), forfeits.into_iter().chain(others).collect())
        .exit();
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// The command that runs a mock, and the folder for its notes.
fn mock_command(kind: &str) -> (String, TempDir) {
    let (folder, program) = (TempDir::new().unwrap(), std::env::current_exe().unwrap());
    let command = format!("'{}' mock {kind} '{}'", program.display(), folder.path().display());
    (command, folder)
}

fn start(kind: &str) -> (Bot, TempDir) {
    let (command, folder) = mock_command(kind);
    (Bot::external(&command).unwrap(), folder)
}

/// With no gravity, so that it does not matter how slow the machine is.
fn driver(deal: Deal) -> Driver {
    let mut setup = Setup::new(Rules::MODERN, deal);
    setup.gravity = false;
    Driver::new(setup).unwrap()
}

/// Game time runs some twenty times as fast as real time.
fn act(bot: &mut Bot, driver: &mut Driver) -> Result<(), Forfeit> {
    sleep(Duration::from_micros(100));
    let now = bot.wake().max(driver.now());
    driver.advance(now);
    if let Some(input) = bot.act(driver, now)? {
        input.apply(driver, now);
    }
    Ok(())
}

fn play(bot: &mut Bot, driver: &mut Driver, pieces: u32) -> Result<(), Forfeit> {
    while driver.game().placed() < pieces && !driver.game().is_over() {
        act(bot, driver)?;
    }
    Ok(())
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(60), "it never came about that {what}");
        sleep(Duration::from_millis(5));
    }
}

fn is_alive(kind: &str, folder: &TempDir) -> bool {
    File::open(folder.path().join(format!("{kind}.lock"))).unwrap().try_lock().is_err()
}

fn heard(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("heard")).unwrap()
}

fn forfeits(kind: &str, message: &str) {
    let ((mut bot, folder), mut driver) = (start(kind), driver(Deal::Fixed(vec![Piece::T])));
    let forfeit = play(&mut bot, &mut driver, 1).unwrap_err();
    assert!(forfeit.to_string().starts_with(message), "{forfeit}");
    wait_until("it ended", || !is_alive(kind, &folder));
    bot.reset();
    assert_eq!(play(&mut bot, &mut driver, 1), Err(forfeit));
}

fn a_fussy_bot_is_told_its_moves_and_started_again_after_garbage() {
    let ((mut bot, folder), mut driver) = (start("fussy"), driver(Deal::Seeded(1)));
    play(&mut bot, &mut driver, 30).unwrap();
    let so_far = heard(&folder);
    assert!(so_far.starts_with("rules start suggest suggest play new_piece "), "{so_far}");
    assert_eq!([" start", " play"].map(|kind| so_far.matches(kind).count()), [1, 29]);
    assert!(driver.game().lines() >= 6);

    driver.apply(Event { at: 0, call: Call::Receive { rows: 8, hole: 3 } });
    play(&mut bot, &mut driver, 40).unwrap();
    assert!(heard(&folder).contains("suggest stop start suggest"));
}

fn a_bot_is_stopped_for_a_rest_at_any_moment_and_plays_on() {
    let ((mut bot, folder), mut driver) = (start("fussy"), driver(Deal::Seeded(1)));
    for round in 0..24 {
        play(&mut bot, &mut driver, round + 1).unwrap();
        for _ in 0..130 + round {
            act(&mut bot, &mut driver).unwrap();
        }
        if round % 2 == 0 { bot.pause() } else { bot.reset() }
    }
    play(&mut bot, &mut self::driver(Deal::Seeded(2)), 3).unwrap();
    bot.pause();
    wait_until("it was stopped", || heard(&folder).ends_with("stop "));
    assert!(!driver.game().is_over());
}

fn a_bot_does_not_forfeit_for_what_gravity_does() {
    let (mut bot, _folder) = start("fussy");
    play(&mut bot, &mut driver(Deal::Seeded(1)), 1).unwrap();
    bot.reset();
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(1));
    setup.level = 20;
    assert_eq!(play(&mut bot, &mut Driver::new(setup).unwrap(), 60), Ok(()));
}

fn the_first_legal_move_of_a_list_is_played() {
    let ((mut bot, _folder), mut driver) = (start("second"), driver(Deal::Fixed(vec![Piece::T])));
    play(&mut bot, &mut driver, 1).unwrap();
    assert_eq!(driver.game().board().picture(), ["....#.....", "...###...."]);
}

fn a_name_is_short_and_cannot_steer_a_terminal() {
    let (mut bot, _folder) = start("second");
    play(&mut bot, &mut driver(Deal::Fixed(vec![Piece::T])), 1).unwrap();
    assert_eq!(bot.name(), "[2JMock with a very");
}

fn a_bot_that_ignores_quit_is_ended_with_its_children() {
    let (bot, folder) = start("stubborn");
    wait_until("it had a child", || folder.path().join("grandchild.started").exists());
    let alive = || ["stubborn", "grandchild"].map(|kind| is_alive(kind, &folder));
    assert_eq!(alive(), [true; 2]);
    drop(bot);
    wait_until("both ended", || alive() == [false; 2]);
}

fn a_command_that_cannot_run_is_refused() {
    let refusal = |command| Bot::external(command).err().unwrap().to_string();
    assert_eq!(refusal(" "), "the bot's command is empty");
    assert_eq!(refusal("bot 'x"), "the bot's command has an unfinished quote");
    assert!(refusal("no-such-bot; echo").starts_with("cannot start 'no-such-bot;': "));
}
