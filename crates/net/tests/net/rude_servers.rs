//! A client trusts a server no more than the server trusts it.

use serde_json::{Value, json};
use tetris_net::{Client, Reason, Status};
use tetris_testkit::online::{SECOND, Style};

use crate::world::World;

/// Sends a player these in mid-round. Their match must be kept.
fn status_after(messages: impl IntoIterator<Item = Value>) -> Status {
    let mut world = World::duel(1, [Style::dropping_at(60 * SECOND); 2], [0, 0]);
    world.start();
    let now = world.now;
    let client: &mut Client = world.client_mut(0);
    messages.into_iter().for_each(|message| client.received(now, &message.to_string()));
    assert_eq!(client.take_finished().is_some(), client.status() != Status::Joined);
    client.status()
}

fn calls(seat: u32, calls: &str, until: u64) -> Value {
    json!({"calls": {"seats": [[seat, calls, until]]}})
}

const REFUSED: Status = Status::Closed(Reason::BadServer);

#[test]
fn what_is_impossible_is_refused() {
    let garbage = |hole| json!({"garbage": {"seat": 0, "after": 0, "attacks": [[1, hole]]}});
    assert_eq!(status_after([garbage(9), calls(1, "g1,9;", 0)]), Status::Joined);
    for message in [
        garbage(200),
        calls(1, "g1,200;", 0),
        calls(2, "l", 0),
        calls(1, "w", 0),
        calls(1, "", u64::MAX),
        json!({"run": {"from": u64::MAX, "wait": 0}}),
        json!({"steer": {"grant": 9, "seats": [1]}}),
        json!({"out": [1, {"exit": "left", "at": 0, "by": 7}]}),
        json!({"match_over": {"places": [1]}}),
        json!("round"),
        json!({"x": "x".repeat(200_000)}),
    ] {
        assert_eq!(status_after([message.clone()]), REFUSED, "{:.80}", message.to_string());
    }
}

#[test]
fn calls_and_messages_without_end_are_refused() {
    assert_eq!(status_after(vec![calls(1, &"l".repeat(50_000), 0); 3]), REFUSED);
    assert_eq!(status_after(vec![json!({"pong": 0}); 61_000]), REFUSED);
}
