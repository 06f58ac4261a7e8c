//! A client that misbehaves is closed with a reason, and its room and all others go on.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tetris_testkit::Server;
use tetris_testkit::online::SECOND;
use tungstenite::Message;

use crate::support::{Connect, PROGRAM, Socket, connect, start_match};

fn reason_for(misdeed: impl Fn(&mut Socket<TcpStream>)) -> Value {
    let server = Server::start(&[]);
    let mut elsewhere = server.join("DOGS", 1);
    let mut players = [1, 2].map(|secret| server.join("CATS", secret));
    start_match(&mut players);
    let [mut culprit, mut rival] = players;
    misdeed(&mut culprit);
    let reason = culprit.reason();
    assert_eq!(rival.wait_for("quit"), json!([0, "expelled"]));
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
        socket.0.get_mut().write_all(&[0xf1, 0x80, 0, 0, 0, 0]).unwrap();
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
    let hover = json!({"calls": {"grant": 1, "seats": [[0, "", 2_000_000]]}});
    assert_eq!(reason_for(|socket| socket.say(&hover)), "skipped_fall");
}

#[test]
fn empty_fragments_without_end_are_a_flood() {
    assert_eq!(reason_for(send_empty_fragments), "flood");
}

fn send_empty_fragments(socket: &mut Socket<TcpStream>) {
    let (first, further) = ([0x01, 0x80, 0, 0, 0, 0], [0x00, 0x80, 0, 0, 0, 0]);
    _ = socket.0.get_mut().write_all(&[&first[..], &further.repeat(25_000)].concat());
}

/// The start of the answer to a request with a header of so many bytes.
fn answer_to_a_header(server: &Server, bytes: usize) -> String {
    let mut stream = connect(server.address);
    _ = write!(stream, "GET /health HTTP/1.1\r\nx: {}\r\n\r\n", "x".repeat(bytes));
    let mut start = String::new();
    _ = stream.take(12).read_to_string(&mut start);
    start
}

#[test]
fn headers_are_at_most_sixteen_kilobytes() {
    let server = Server::start(&[]);
    assert_eq!(answer_to_a_header(&server, 15_000), "HTTP/1.1 200");
    assert_ne!(answer_to_a_header(&server, 40_000), "HTTP/1.1 200");
}

/// A match of 200 KB, which everybody who comes in is sent.
fn start_a_long_match(server: &Server) -> [Socket<TcpStream>; 2] {
    let mut players = [1, 2].map(|secret| server.join("LONG", secret));
    start_match(&mut players);
    for (seat, player) in players.iter_mut().enumerate() {
        let calls = json!({"calls": {"grant": seat + 1, "seats": [[seat, "l".repeat(4000), 0]]}});
        (0..24).for_each(|_| player.say(&calls));
        player.assert_is_served();
    }
    players
}

#[test]
fn a_watcher_who_stops_reading_is_closed_and_delays_nobody() {
    let server = Server::start(&[]);
    let [mut player, _rival] = start_a_long_match(&server);
    // With the usual buffer, the system would take the whole match for it.
    let small = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    small.set_recv_buffer_size(2048).unwrap();
    small.connect(&server.address.into()).unwrap();
    let mut deaf = Socket::open(TcpStream::from(small), "LONG", None);
    deaf.hello(3);
    while player.wait_for("lobby")["people"][2]["away"] != true {}
    assert_eq!(deaf.reason(), "slow_reader");
}

/// Each is done again and again, from the same address as the honest players.
const MISDEEDS: [fn(&Server, u32); 4] = [
    |server, _| {
        let mut redialler = server.open("LONG");
        redialler.hello(3);
    },
    |server, _| _ = answer_to_a_header(server, 400_000),
    |server, _| send_empty_fragments(&mut server.open("DOGS")),
    |server, turn| {
        let mut toggler = server.open("CATS");
        toggler.hello(turn);
        for message in [r#"{"watch":false}"#, r#"{"watch":true}"#].repeat(200) {
            _ = toggler.0.send(Message::text(message));
        }
    },
];

#[cfg(target_os = "linux")]
#[test]
fn under_a_cap_of_512_megabytes_a_match_goes_on_among_rude_clients() {
    let mut capped = Command::new("sh");
    capped.args(["-c", r#"ulimit -v 500000 && exec "$0" "$@""#, PROGRAM]);
    let server = Server::start_as(&mut capped);
    let _players = start_a_long_match(&server);
    let is_over = AtomicBool::new(false);
    thread::scope(|scope| {
        for misdeed in MISDEEDS {
            let (server, is_over) = (&server, &is_over);
            scope.spawn(move || {
                thread::sleep(Duration::from_secs(1));
                for turn in (0..200).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                    misdeed(server, turn);
                    thread::sleep(Duration::from_millis(50));
                }
            });
        }
        server.play_a_match("CATS", 5 * SECOND);
        is_over.store(true, Ordering::Relaxed);
    });
    assert!(server.process.peak_memory_in_kib().unwrap() < 100_000);
}
