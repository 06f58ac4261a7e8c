//! Both sides of each limit.

use std::ops::Range;

use serde_json::json;
use tetris_bot::{Bot, Strength};
use tetris_core::{Driver, Micros};
use tetris_net::{Ending, Phase, Reason};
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
fn a_socket_sends_three_hundred_messages_at_once_and_then_fifty_a_second() {
    let mut room = RawRoom::new();
    room.join(0);
    for most in [300, 50, 50] {
        room.pass(SECOND);
        assert!((0..most).all(|_| room.say(0, json!({"ping": 1})).is_none()));
    }
    assert_eq!(room.say(0, json!({"ping": 1})), Some(Reason::Flood));
}

#[test]
fn however_fast_somebody_changes_things_the_others_hear_a_few_lobbies_a_second() {
    let mut room = RawRoom::new();
    room.join(0);
    room.join(1);
    for step in 0..400 {
        room.pass(SECOND / 40);
        assert_eq!(room.say(1, json!({"watch": step % 2 == 0})), None);
    }
    assert!((30..40).contains(&room.count(0, "lobby")), "{}", room.count(0, "lobby"));
}

#[test]
fn a_room_holds_sixty_four_and_a_full_one_still_lets_them_back_in() {
    let mut room = RawRoom::new();
    assert!((0..64).all(|socket| room.join(socket).is_none()));
    assert_eq!(room.join(64), Some(Reason::RoomFull));
    room.open(65);
    assert_eq!(room.say(65, hello("Ann", 3, 1)), None);
}

#[test]
fn a_name_is_at_most_sixteen_printable_characters_with_their_accents() {
    let accents = "e\u{301}".repeat(16);
    for (typed, shown) in [
        ("<b>\"Zoë\"</b>", "<b>\"Zoë\"</b>"),
        (&format!("{accents}x"), &accents),
        ("\x1b[2J", "[2J"),
        ("a\nb\u{9b}", "ab"),
        ("\u{202e}nnA", "nnA"),
    ] {
        let mut room = RawRoom::new();
        room.open(0);
        room.say(0, hello(typed, 0, 1));
        assert_eq!(room.last(0, "lobby").unwrap()["people"][0]["name"], shown);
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
        let garbage = room.last(1, "garbage").filter(|it| it["attacks"] != json!([]));
        attacked_at = attacked_at.or(garbage.map(|_| time));
    }
    assert_eq!(room.play_part(1, &victim, time..time + 1), Some(Reason::FalseGarbage));
}

#[test]
fn the_third_tie_draws_the_match() {
    let mut world = World::duel(1, [Style::dropping_at(0); 2], [0, 0]);
    assert_eq!(world.finish().ending, Ending::Drawn);
    assert_eq!((world.versus(0).rounds().len(), world.phase(0)), (3, Some(Phase::Over)));
}

/// The bot's keys at about a piece in four seconds, which keeps the level low.
fn slow_bot(mut driver: Driver, length: Micros) -> Driver {
    let mut pilot = Bot::new(Strength::ALL[2], 1);
    while driver.now() < length {
        driver.advance(pilot.wake() * 4);
        if let Some(tetris_bot::BotInput::Steer(key)) = pilot.act(&driver, pilot.wake()).unwrap() {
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
    assert_eq!((&over["places"], &over["length"]), (&json!([1, 1]), &json!(900 * SECOND)));
}

#[test]
fn a_watcher_who_keeps_redialling_sends_the_players_nothing() {
    let mut room = RawRoom::playing();
    room.pass(SECOND);
    let before = room.count(0, "calls");
    for socket in 2..200 {
        room.open(socket);
        room.say(socket, hello("Cat", 2, 1));
    }
    assert_eq!(room.count(0, "calls"), before);
}
