//! Both sides of each limit.

use std::ops::Range;

use serde_json::json;
use tetris_bot::{Bot, Strength};
use tetris_core::{Driver, Micros};
use tetris_net::{Ending, Phase, Reason, clean_name};
use tetris_testkit::online::{SECOND, Style};

use crate::raw_room::{RawRoom, hello};
use crate::world::World;

fn answer_to(first_message: impl ToString) -> Option<Reason> {
    let mut room = RawRoom::new();
    room.open(0);
    room.say(0, first_message)
}

#[test]
fn a_message_is_at_most_4096_bytes() {
    let padded = |length| format!("{:length$}", hello("Ann", 0, 1).to_string());
    assert_eq!(answer_to(padded(4096)), None);
    assert_eq!(answer_to(padded(4097)), Some(Reason::TooBig));
}

#[test]
fn a_socket_sends_at_most_sixty_messages_a_second() {
    let mut room = RawRoom::new();
    room.join(0);
    for _ in 0..2 {
        room.pass(SECOND);
        assert!((0..60).all(|_| room.say(0, json!({"ping": 1})).is_none()));
    }
    room.pass(SECOND - 1);
    assert_eq!(room.say(0, json!({"ping": 1})), Some(Reason::Flood));
}

#[test]
fn a_silence_allows_ten_more_messages_for_each_of_its_first_25_seconds() {
    for (seconds, most) in [(2, 80), (25, 310), (80, 310)] {
        let mut room = RawRoom::new();
        room.join(0);
        room.pass(seconds * SECOND);
        assert!((0..most).all(|_| room.say(0, json!({"ping": 1})).is_none()));
        assert_eq!(room.say(0, json!({"ping": 1})), Some(Reason::Flood));
    }
}

#[test]
fn a_room_holds_sixteen_and_a_full_one_still_lets_them_back_in() {
    let mut room = RawRoom::new();
    assert!((0..16).all(|socket| room.join(socket).is_none()));
    assert_eq!(room.join(16), Some(Reason::RoomFull));
    room.open(17);
    assert_eq!(room.say(17, hello("Ann", 3, 1)), None);
}

#[test]
fn a_name_is_at_most_sixteen_printable_characters() {
    for name in ["", "<b>\"Zoë\"</b>", &"é".repeat(16)] {
        assert_eq!(answer_to(hello(name, 0, 1)), None);
    }
    for name in ["\x1b[2J", "a\nb", "\u{9b}", "\u{202e}nnA", &"a".repeat(17)] {
        assert_eq!(answer_to(hello(name, 0, 1)), Some(Reason::BadName));
        assert_eq!(answer_to(hello(&clean_name(name), 0, 1)), None);
    }
}

#[test]
fn a_match_is_to_between_one_and_fifteen_wins() {
    let answers = [0, 1, 15, 16].map(|first_to| answer_to(hello("Ann", 0, first_to)));
    assert_eq!(answers, [Some(Reason::Nonsense), None, None, Some(Reason::Nonsense)]);
}

#[test]
fn the_first_message_and_no_other_is_a_hello() {
    assert_eq!(answer_to(json!({"ready": true})), Some(Reason::Nonsense));
    let short_secret = hello("Ann", 0, 1).to_string().replacen("00", "0", 1);
    assert_eq!(answer_to(short_secret), Some(Reason::Nonsense));
    assert_eq!(RawRoom::playing().say(0, hello("Ann", 0, 1)), Some(Reason::Nonsense));
}

#[test]
fn a_socket_has_ten_seconds_for_its_hello_and_then_ninety_for_each_message() {
    let mut room = RawRoom::new();
    room.open(0);
    room.join(1);
    for (socket, wait) in [(0, 10 * SECOND), (1, 80 * SECOND)] {
        room.pass(wait - 1);
        assert_eq!(room.closed(socket), None);
        room.pass(1);
        assert_eq!(room.closed(socket), Some(Reason::Idle));
    }
}

#[test]
fn a_room_that_plays_nothing_for_an_hour_is_closed() {
    let mut room = RawRoom::new();
    room.join(0);
    for _ in 0..60 {
        room.pass(60 * SECOND - 1);
        assert_eq!(room.say(0, json!({"ping": 1})), None);
        room.pass(1);
    }
    assert_eq!(room.closed(0), Some(Reason::Idle));
}

#[test]
fn a_player_makes_at_most_a_hundred_thousand_calls_in_a_round() {
    let mut room = RawRoom::playing();
    assert!((0..25).all(|_| room.play(0, &"l".repeat(4000), 0).is_none()));
    assert_eq!(room.play(0, "l", 0), Some(Reason::Flood));
}

#[test]
fn garbage_is_recorded_within_five_seconds() {
    let mut room = RawRoom::playing();
    let attacker = slow_bot(room.driver(), 200 * SECOND);
    let mut victim = room.driver();
    victim.advance(200 * SECOND);
    let (mut time, mut attacked_at) = (0, None);
    while attacked_at.is_none_or(|at| time < at + 5 * SECOND) {
        room.pass(SECOND);
        assert_eq!(room.play_part(0, &attacker, time..time + SECOND), None);
        assert_eq!(room.play_part(1, &victim, time..time + SECOND), None);
        time += SECOND;
        attacked_at = attacked_at.or(room.last(1, "garbage").map(|_| time));
    }
    assert_eq!(room.play_part(1, &victim, time..time + 1), Some(Reason::FalseGarbage));
}

#[test]
fn the_third_tie_draws_the_match() {
    let mut world = World::duel(1, [Style::dropping_at(0); 2], [0, 0]);
    assert_eq!(world.finish().ending, Ending::Drawn);
    assert_eq!((world.round(0).id(), world.phase(0)), (2, Some(Phase::Over(None))));
    assert!(world.versus(0).rounds().is_empty());
}

/// The bot's keys at about a piece in four seconds, which keeps the level low.
fn slow_bot(mut driver: Driver, length: Micros) -> Driver {
    let mut pilot = Bot::new(Strength::ALL[2], 1);
    while driver.now() < length {
        driver.advance(pilot.wake() * 4);
        if let Some(key) = pilot.act(driver.game(), pilot.wake()).unwrap() {
            driver.steer(driver.now(), key);
        }
    }
    driver
}

#[test]
fn a_round_of_over_fifteen_minutes_is_a_tie() {
    let mut room = RawRoom::playing();
    let game = slow_bot(room.driver(), 902 * SECOND);
    let both_play = |room: &mut RawRoom, times: Range<Micros>| {
        assert_eq!([0, 1].map(|socket| room.play_part(socket, &game, times.clone())), [None; 2]);
    };
    for second in 0..900 {
        room.pass(SECOND);
        both_play(&mut room, second * SECOND..(second + 1) * SECOND);
    }
    assert_eq!(room.last(0, "round_over"), None);
    both_play(&mut room, 900 * SECOND..900 * SECOND + 1);
    let over = room.last(0, "round_over").unwrap();
    assert_eq!((&over["winner"], &over["length"]), (&json!(null), &json!(900 * SECOND)));
}
