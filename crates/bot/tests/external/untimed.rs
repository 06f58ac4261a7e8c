//! The even terms on which bots take turns. A time is only ever held to a least value, which a busy
//! machine cannot break.

use std::cell::Cell;
use std::fs;
use std::time::{Duration, Instant};

use tetris_bot::{Budget, UntimedBot};
use tetris_core::{Call, Deal, Driver, Event, Falling, Piece};

use crate::{driver, heard, mock, mock_command, wait_until};

const NODES: Budget = Budget::Nodes(2_000);

/// Where the bot puts the next piece of a copy of the game.
fn choice(bot: &mut UntimedBot, driver: &Driver) -> Falling {
    let mut driver: Driver = driver.clone();
    bot.play(&mut driver, NODES, || false).unwrap();
    driver.game().last_landing().unwrap().piece
}

pub(crate) fn the_built_in_bot_does_not_see_the_garbage_that_waits() {
    let mut bot = UntimedBot::new(1);
    let mut in_peace: Driver = driver(Deal::Seeded(1));
    for _ in 0..40 {
        let mut attacked: Driver = in_peace.clone();
        attacked.apply(Event { at: 0, call: Call::Receive { rows: 14, hole: 3 } });
        assert_eq!(attacked.game().waiting_rows(), 14);
        assert_eq!(choice(&mut bot, &attacked), choice(&mut bot, &in_peace));
        bot.play(&mut in_peace, NODES, || false).unwrap();
    }
}

pub(crate) fn the_built_in_bot_starts_afresh_for_every_move() {
    let mut bot = UntimedBot::new(1);
    let mut driver: Driver = driver(Deal::Seeded(1));
    for _ in 0..40 {
        let of_a_new_bot: Falling = choice(&mut UntimedBot::new(1), &driver);
        bot.play(&mut driver, NODES, || false).unwrap();
        assert_eq!(driver.game().last_landing().unwrap().piece, of_a_new_bot);
    }
}

pub(crate) fn the_built_in_bot_thinks_for_all_of_its_time() {
    let time: Duration = Duration::from_millis(20);
    let mut driver: Driver = driver(Deal::Seeded(1));
    let began: Instant = Instant::now();
    UntimedBot::new(1).play(&mut driver, Budget::Time(time), || false).unwrap();
    assert!(began.elapsed() >= time);
}

pub(crate) fn an_external_bot_starts_afresh_and_is_stopped_before_the_other_side_moves() {
    let (command, folder) = mock_command("fussy");
    let mut bot = UntimedBot::external(&command).unwrap();
    let mut driver: Driver = driver(Deal::Seeded(1));
    let mut wanted: String = "rules ".to_owned();
    for turn in 0..6 {
        if turn == 3 {
            driver.apply(Event { at: 0, call: Call::Receive { rows: 4, hole: 3 } });
        }
        bot.play(&mut driver, NODES, || false).unwrap();
        // This mock has no move when it is first asked.
        wanted += "start suggest suggest stop ";
        wait_until("it was stopped", || heard(&folder).len() >= wanted.len());
        assert_eq!(heard(&folder), wanted);
    }
}

pub(crate) fn an_external_bot_is_not_asked_before_its_time_is_up() {
    let (command, folder) = mock_command("fussy");
    let mut bot = UntimedBot::external(&command).unwrap();
    let polls_since_start: Cell<u32> = Cell::new(0);
    let has_had_chances_to_ask = || {
        let notes: String = fs::read_to_string(folder.path().join("heard")).unwrap_or_default();
        if notes.contains("start") {
            polls_since_start.update(|polls| polls + 1);
        }
        polls_since_start.get() > 10
    };
    let an_hour = Budget::Time(Duration::from_secs(3_600));
    let played = bot.play(&mut driver(Deal::Seeded(1)), an_hour, has_had_chances_to_ask);
    assert_eq!(played.unwrap_err().to_string(), "the bot was interrupted");
    assert_eq!(heard(&folder), "rules start ");
}

pub(crate) fn an_external_bot_is_not_charged_for_its_start_up() {
    let time: Duration = Duration::from_millis(200);
    let (command, _folder) = mock_command("slow");
    let began: Instant = Instant::now();
    let mut bot = UntimedBot::external(&command).unwrap();
    bot.play(&mut driver(Deal::Fixed(vec![Piece::T])), Budget::Time(time), || false).unwrap();
    assert!(began.elapsed() >= mock::START_UP + time);
}
