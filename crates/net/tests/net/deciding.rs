//! Who decides what.

use serde_json::{Value, json};
use tetris_core::{Piece, SeatId, Steer};
use tetris_net::{Forfeit, Phase, Reason, Status};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::raw_room::{RawRoom, won_by};
use crate::simulation::account;
use crate::world::World;

fn bots() -> [Style; 2] {
    [1, 2].map(|seed| Style::bot(seed, 40 * SECOND, 40 * SECOND))
}

#[test]
fn my_well_keeps_real_time_while_nothing_gets_through() {
    let mut world = World::duel(1, bots(), [50 * MS; 2]);
    world.start();
    let time = world.round(0).time(world.now);
    world.peers[0].stalled_until = world.now + 1_500 * MS;
    world.run_for(1_400 * MS);
    assert_eq!(world.round(0).time(world.now), time + 1_400 * MS);
    assert!(world.peers[0].player.games[0].driver.game().placed() >= 3);
}

#[test]
fn a_fall_must_come_exactly_when_it_is_due() {
    let outcome = |calls, until| RawRoom::playing().play(0, calls, until);
    assert_eq!(outcome("1000000f", SECOND), None);
    assert_eq!(outcome("999999f", SECOND), Some(Reason::FalseCall));
    assert_eq!(outcome("1000001f", 2 * SECOND), Some(Reason::SkippedFall));
    assert_eq!(outcome("", SECOND), None);
    assert_eq!(outcome("", SECOND + 1), Some(Reason::SkippedFall));
    assert_eq!(outcome("999999l", SECOND), None);
    assert_eq!(outcome("1000000l", SECOND), Some(Reason::SkippedFall));
}

#[test]
fn calls_that_no_versus_driver_makes_are_refused() {
    for calls in ["w", "u3;", "b", "11l", &"x".repeat(30)] {
        assert_eq!(RawRoom::playing().play(0, calls, 10), Some(Reason::FalseCall), "{calls}");
    }
    let mut room = RawRoom::playing();
    assert_eq!(room.play(0, "", 10), None);
    assert_eq!(room.play(0, "9l", 20), Some(Reason::FalseCall));
}

#[test]
fn a_turn_that_would_keep_a_piece_up_for_ever_is_refused() {
    let begins_with_an_i =
        |room: &RawRoom| room.driver().game().falling().unwrap().piece() == Piece::I;
    let outcome = |shifts: &str| {
        let mut room = (0..).map(RawRoom::playing_from).find(begins_with_an_i).unwrap();
        let mut game = room.driver().game().clone();
        let drops = (0..).take_while(|_| game.steer(Steer::SoftDrop)).count() - 1;
        // One row above the floor, where only a kick upwards lets it stand.
        room.play(0, &format!("{}{shifts}c", "d".repeat(drops)), 0)
    };
    let thirty = "lr".repeat(15);
    assert_eq!(outcome(&thirty[1..]), None);
    assert_eq!(outcome(&thirty), Some(Reason::FalseCall));
}

fn fate_of_a_cheat(tamper: fn(String) -> String) -> Status {
    let mut world = World::duel(1, [bots()[0], Style::dropping_at(100 * SECOND)], [20 * MS; 2]);
    world.peers[1].tamper = tamper;
    assert_eq!(world.finish().ending, won_by(0));
    assert_eq!(world.versus(0).forfeits(), [(SeatId::new(1), Forfeit::Expelled)]);
    world.client(1).status()
}

/// Puts other text in the place of a message's first garbage call.
fn replace_garbage(text: String, with: impl Fn(&str) -> String) -> String {
    let Some(end) = text.find(';') else { return text };
    let start = text[..end].rfind('g').unwrap();
    format!("{}{}{}", &text[..start], with(&text[start..=end]), &text[end + 1..])
}

#[test]
fn garbage_that_is_left_out_altered_or_made_up_is_refused() {
    let refused = Status::Closed(Reason::FalseGarbage);
    assert_eq!(fate_of_a_cheat(|text| replace_garbage(text, |_| "l".into())), refused);
    assert_eq!(fate_of_a_cheat(|text| replace_garbage(text, |_| "g0,0;".into())), refused);
    assert_eq!(fate_of_a_cheat(|text| replace_garbage(text, |it| it.replace(',', ",1"))), refused);
    assert_eq!(RawRoom::playing().play(0, "g1,1;", 0), Some(Reason::FalseGarbage));
}

#[test]
fn a_clock_may_stray_five_seconds_either_way_and_no_more() {
    let falls = "1000000f".repeat(5);
    assert_eq!(RawRoom::playing().play(0, &falls, 5 * SECOND), None);
    assert_eq!(RawRoom::playing().play(0, &falls, 5 * SECOND + 1), Some(Reason::ClockStrayed));

    let mut room = RawRoom::playing();
    for _ in 0..5 {
        room.pass(SECOND);
        assert_eq!([room.play(0, "", 0), room.play(1, "", 0)], [None; 2]);
    }
    room.pass(1);
    assert_eq!(room.play(0, "", 0), Some(Reason::ClockStrayed));
}

#[test]
fn a_client_cannot_claim_a_result() {
    let mut room = RawRoom::playing();
    let claim = json!({"match_over": {"places": [1, 2]}});
    assert_eq!(room.say(0, claim), Some(Reason::Nonsense));
    assert_eq!(room.ending, Some(won_by(1)));
}

#[test]
fn nobody_plays_a_seat_that_is_not_theirs() {
    let mut room = RawRoom::playing();
    let grant = |room: &RawRoom, socket| room.last(socket, "steer").unwrap()["grant"].clone();
    let drop_for_first = |grant| json!({"calls": {"grant": grant, "seats": [[0, "x", 0]]}});
    room.join(2);
    room.say(2, drop_for_first(grant(&room, 0)));
    assert_eq!(room.say(1, drop_for_first(grant(&room, 1))), Some(Reason::Nonsense));
    assert_eq!(room.last(2, "calls").unwrap()["seats"][0][1].as_str().unwrap_or(""), "");
}

#[test]
fn attacks_that_cross_on_the_wire_cancel_row_for_row() {
    let twins = [0, 1].map(|later| Style::bot(5, 15 * SECOND, 20 * SECOND + later));
    let mut world = World::duel(1, twins, [100 * MS; 2]);
    world.finish();
    for seat in 0..2 {
        let account = account(world.versus(0), 0, seat);
        assert!(account.sent > 4);
        assert_eq!(account.received, 0);
    }
}

#[test]
fn the_earlier_top_out_loses_though_its_message_comes_last() {
    let styles = [Style::dropping_at(SECOND), Style::dropping_at(SECOND + 1)];
    let mut world = World::duel(1, styles, [400 * MS, 0]);
    assert_eq!(world.finish().ending, won_by(1));
}

#[test]
fn an_exact_tie_gives_nobody_the_round() {
    let mut world = World::duel(1, [Style::dropping_at(SECOND); 2], [30 * MS, 200 * MS]);
    world.run_until(|world| world.phase(0) == Some(Phase::Over));
    world.peers[1].player.style = Style::dropping_at(2 * SECOND);
    assert_eq!(world.finish().wins, [0, 1]);
    let places: Vec<_> = world.versus(0).rounds().iter().map(|it| it.places.clone()).collect();
    assert_eq!(places, [Some(vec![1, 1]), Some(vec![2, 1])]);
}

#[test]
fn the_other_well_runs_a_moment_behind_with_no_stop_and_no_jump() {
    let mut world = World::duel(1, bots(), [50 * MS; 2]);
    world.peers[1].jitter = 60 * MS;
    world.start();
    world.run_for(2 * SECOND);
    for _ in 0..500 {
        let before = world.round(0).remote_time(SeatId::new(1), world.now);
        world.run_for(16 * MS);
        let mine = world.round(0).time(world.now);
        let theirs = world.round(0).remote_time(SeatId::new(1), world.now);
        assert!((12 * MS..20 * MS).contains(&(theirs - before)), "{}", theirs - before);
        assert!((100 * MS..600 * MS).contains(&(mine - theirs)), "{}", mine - theirs);
    }
}

#[test]
fn each_player_is_handed_the_whole_match_once_with_their_own_seat() {
    let mut world = World::duel(2, [1, 2].map(|at| Style::dropping_at(at * SECOND)), [0, 0]);
    world.finish();
    for (peer, seat) in SeatId::first(2).enumerate() {
        let [versus] = &world.peers[peer].player.finished[..] else { panic!() };
        assert_eq!((versus.me(), &versus.players()[peer].name), (Some(seat), &format!("P{peer}")));
        assert_eq!((versus.rounds().len(), versus.wins(SeatId::new(1))), (2, 2));
    }
}

#[test]
fn the_messages_of_a_round_keep_their_released_form() {
    let mut room = RawRoom::playing();
    room.play(0, "5l10LLx", 20);
    room.say(0, json!("leave"));
    room.pass(SECOND);
    let last = |kind| room.last(1, kind).map_or(Value::Null, Value::clone);
    let second = json!({"id": 2, "name": "Ann (2)", "bot": null, "team": 1, "handicap": 100});
    assert_eq!((last("welcome"), &last("match")["players"][1]), (json!(2), &second));
    assert_eq!(last("steer"), json!({"grant": 2, "seats": [1]}));
    assert_eq!(last("run"), json!({"from": 0, "wait": 1_500_000}));
    assert_eq!(last("calls")["seats"][0], json!([0, "5l10LLx", 20]));
    assert_eq!(last("quit"), json!([0, "left"]));
    assert_eq!(last("out"), json!([0, {"exit": "left", "at": 20, "by": null}]));
    assert_eq!(last("round_over"), json!({"length": 20, "places": null}));
    assert_eq!(last("match_over"), json!({"places": [2, 1]}));
    let ann = json!({
        "id": 2, "name": "Ann (2)", "team": 1, "handicap": 100, "seated": true, "matches": 1,
        "wins": 1,
    });
    assert_eq!((&last("lobby")["people"], &last("lobby")["host"]), (&json!([ann]), &json!(2)));
    assert_eq!(Reason::RoomFull.closing_message(), r#"{"closed":{"reason":"room_full"}}"#);
}
