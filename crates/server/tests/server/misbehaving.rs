//! A client that misbehaves is closed with a reason, and its room and all others go on.

use std::net::TcpStream;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tetris_testkit::{PATIENCE, Server};
use tungstenite::Message;

use crate::support::{Connect, Socket};

/// Sockets 1 and 2 of a room, at the start of their match.
fn start_match(server: &Server, room: &str) -> [Socket<TcpStream>; 2] {
    let mut players = [1, 2].map(|secret| server.join(room, secret));
    players.iter_mut().for_each(|player| player.say(json!({"ready": true})));
    players.iter_mut().for_each(|player| _ = player.wait_for("round"));
    players
}

fn reason_for(misdeed: impl Fn(&mut Socket<TcpStream>)) -> Value {
    let server = Server::start(&[]);
    let mut elsewhere = server.join("DOGS", 1);
    let [mut culprit, mut rival] = start_match(&server, "CATS");
    misdeed(&mut culprit);
    let reason = culprit.reason();
    let ending = json!({"forfeited": {"by": "first", "why": "expelled"}});
    assert_eq!(rival.wait_for("match_over")["ending"], ending);
    rival.assert_is_served();
    elsewhere.assert_is_served();
    reason
}

#[test]
fn nonsense_is_closed() {
    assert_eq!(reason_for(|socket| socket.say("{]")), "nonsense");
    assert_eq!(reason_for(|socket| socket.say("[".repeat(4000))), "nonsense");
    assert_eq!(reason_for(|socket| socket.0.send(Message::binary(vec![1])).unwrap()), "nonsense");
    let broken_frame = |socket: &mut Socket<TcpStream>| {
        std::io::Write::write_all(socket.0.get_mut(), &[0xf1, 0x80, 0, 0, 0, 0]).unwrap();
    };
    assert_eq!(reason_for(broken_frame), "nonsense");
}

#[test]
fn a_message_that_is_too_big_is_closed() {
    let padded = |length| format!("{:length$}", r#"{"ping":1}"#);
    let reason = reason_for(|socket| {
        socket.say(padded(4096));
        socket.wait_for("pong");
        socket.say(padded(4097));
    });
    assert_eq!(reason, "too_big");
}

#[test]
fn a_flood_of_messages_or_of_pings_is_closed() {
    assert_eq!(reason_for(|socket| (0..500).for_each(|_| socket.say(r#"{"ping":1}"#))), "flood");
    let ping = || Message::Ping(Default::default());
    assert_eq!(reason_for(|socket| (0..500).for_each(|_| _ = socket.0.send(ping()))), "flood");
}

#[test]
fn a_false_result_or_false_calls_are_closed() {
    let claim = json!({"match_over": {"ending": {"won": "first"}}});
    assert_eq!(reason_for(|socket| socket.say(&claim)), "nonsense");
    let hover = json!({"calls": {"round": 0, "calls": "", "until": 2_000_000}});
    assert_eq!(reason_for(|socket| socket.say(&hover)), "skipped_fall");
}

#[test]
fn a_client_that_stops_reading_is_closed_and_delays_nobody() {
    let server = Server::start(&[]);
    let mut talker = server.join("CATS", 1);
    let mut deaf = server.join("CATS", 2);
    let mut crowd: Vec<_> = (3..=16).map(|secret| server.join("CATS", secret)).collect();
    let people =
        |socket: &mut Socket<_>| socket.wait_for("lobby")["people"].as_array().unwrap().len();
    while people(&mut talker) < 16 {}
    let began = Instant::now();
    // Each of these sends everybody a lobby of a kilobyte.
    talker.say(json!({"ready": false}));
    while people(&mut talker) == 16 {
        assert!(began.elapsed() < PATIENCE);
        crowd.iter_mut().for_each(|socket| _ = people(socket));
        thread::sleep(Duration::from_millis(25));
        talker.say(json!({"ready": false}));
    }
    assert_eq!(deaf.reason(), "slow_reader");
    crowd.iter_mut().for_each(Socket::assert_is_served);
}
