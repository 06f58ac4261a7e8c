//! Matches, limits, metrics and stopping.

use std::process::Command;

use serde_json::json;
use tetris_testkit::Server;

use crate::support::{Connect, PROGRAM, Socket, connect, get, start_match};

#[test]
fn a_match_is_played_and_logged_without_its_rooms_code() {
    let mut server = Server::start(&[]);
    server.play_a_match("CATS", 0);
    let line = server.log_line();
    assert!(line.starts_with("match: \"Bob\" ") && line.contains("won by \"Bob"), "{line}");
    assert!(!line.contains("CATS"));
}

#[test]
fn a_log_that_nobody_reads_stalls_no_room() {
    let server = Server::start(&["--max-per-address", "1000"]);
    // With the longest names, these lines are more than a pipe holds.
    for room in 0..350 {
        let mut players = [1, 2].map(|secret| {
            let (name, secret) = ("🐈".repeat(16), format!("{secret:032x}"));
            let format = json!({"kind": "battle", "first_to": 1});
            let hello = json!({"version": 2, "name": name, "secret": secret, "format": format});
            let mut socket = server.open(&format!("ROOM{room}"));
            socket.say(json!({"hello": hello}));
            socket.say(json!({"ready": true}));
            socket
        });
        players[0].wait_for("steer");
        players[0].say("\"leave\"");
        players[1].wait_for("match_over");
    }
}

#[test]
fn a_port_in_use_or_a_missing_build_is_an_error() {
    let server = Server::start(&[]);
    for (flags, words) in [
        (["--listen", &server.address.to_string()], "cannot listen on"),
        (["--web", "nowhere"], "there is no web build in nowhere"),
    ] {
        let output = Command::new(PROGRAM).args(flags).output().unwrap();
        assert!(!output.status.success());
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}

#[test]
fn a_code_is_read_in_either_case_and_a_wrong_one_is_refused() {
    let server = Server::start(&[]);
    let mut first = server.join("cats", 1);
    let _second = server.join("CATS", 2);
    while first.wait_for("lobby")["people"].as_array().unwrap().len() < 2 {}
    assert_eq!(server.open("cat").reason(), "wrong_code");
}

#[test]
fn rooms_are_limited_and_an_empty_one_makes_way() {
    let server = Server::start(&["--max-rooms", "2"]);
    let (mut first, _second) = (server.join("AAAA", 1), server.join("BBBB", 1));
    assert_eq!(server.open("CCCC").reason(), "server_full");
    server.join("BBBB", 2);
    first.say("\"leave\"");
    assert_eq!(first.reason(), "left");
    server.join("CCCC", 1);
}

#[test]
fn sockets_from_one_address_are_limited_whatever_address_they_claim() {
    let server = Server::start(&["--max-per-address", "2"]);
    let _two = [server.join("AAAA", 1), server.join("BBBB", 1)];
    let mut third = Socket::open(connect(server.address), "CCCC", Some("192.0.2.1"));
    assert_eq!(third.reason(), "too_many_connections");
}

#[test]
fn a_party_of_sixty_four_all_return_before_their_old_sockets_have_broken() {
    let server = Server::start(&[]);
    let party = || -> Vec<_> { (0..64).map(|secret| server.join("AAAA", secret)).collect() };
    let _old = party();
    let mut stranger = server.open("AAAA");
    stranger.hello(99);
    assert_eq!(stranger.reason(), "too_many_connections");
    drop(stranger);
    std::thread::sleep(std::time::Duration::from_millis(1500));
    party().iter_mut().for_each(Socket::assert_is_served);
}

#[test]
fn an_old_client_is_told_that_its_version_differs() {
    let server = Server::start(&[]);
    let mut old = server.open("AAAA");
    old.say(json!({"hello": {"version": 1, "name": "", "secret": "0".repeat(32), "first_to": 1}}));
    assert_eq!(old.reason(), "other_version");
}

#[test]
fn metrics_have_an_address_of_their_own_and_no_name_or_code() {
    let mut server = Server::start(&["--metrics", "127.0.0.1:0"]);
    let address = server.log_line().split('/').nth(2).unwrap().parse().unwrap();
    let mut players = [1, 2].map(|secret| server.join("CATS", secret));
    start_match(&mut players);
    server.open("cat").reason();
    let text = get(connect(address), "/metrics");
    for line in [
        "tetris_rooms 1",
        "tetris_players 2",
        "tetris_matches 1",
        "tetris_refusals_total{reason=\"wrong_code\"} 1",
        "tetris_queued_bytes ",
        "tetris_delay_seconds_count ",
    ] {
        assert!(text.contains(&format!("\n{line}")), "{line} is not in {text}");
    }
    assert!(!text.contains("CATS") && !text.contains("Ann"));
    assert!(server.get("/metrics").starts_with("HTTP/1.1 404"));
}

#[test]
fn behind_a_proxy_its_header_gives_the_address() {
    let server = Server::start(&["--max-per-address", "1", "--behind-proxy"]);
    let open = |address| Socket::open(connect(server.address), "AAAA", Some(address));
    let _others = ["192.0.2.1", "192.0.2.2", "2001:db8::1", "2001:db8:0:1::1"].map(|address| {
        let mut socket = open(address);
        socket.hello(address.bytes().map(u32::from).sum());
        socket.assert_is_served();
        socket
    });
    for address in ["192.0.2.1", "2001:db8::2"] {
        let mut socket = open(address);
        socket.hello(1);
        assert_eq!(socket.reason(), "too_many_connections");
    }
}

#[test]
fn connections_that_ask_for_nothing_are_limited_and_then_dropped() {
    let server = Server::start(&["--max-per-address", "1"]);
    let mut six = [(); 6].map(|()| connect(server.address));
    assert_eq!(server.get("/health"), "");
    assert!(get(&mut six[5], "/health").ends_with("ok\n"));
    std::io::copy(&mut six[0], &mut std::io::sink()).expect("the server hangs up");
}

#[cfg(unix)]
#[test]
fn on_sigterm_it_tells_its_rooms_and_ends_well() {
    let mut server = Server::start(&[]);
    let mut sockets = [server.join("AAAA", 1), server.join("BBBB", 1)];
    server.process.signal("TERM");
    for socket in &mut sockets {
        assert_eq!(socket.reason(), "server_stopping");
    }
    assert!(server.process.0.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_match_outlives_sigterm_until_the_deadline_or_a_second_signal() {
    for (seconds, signals_again) in [("1", false), ("600", true)] {
        let mut server = Server::start(&["--drain-seconds", seconds]);
        let mut players = [1, 2].map(|secret| server.join("CATS", secret));
        start_match(&mut players);
        server.process.signal("TERM");
        while players[0].wait_for("lobby")["closes_in"].is_null() {}
        assert_eq!(server.open("DOGS").reason(), "server_stopping");
        if signals_again {
            players[0].assert_is_served();
            server.process.signal("TERM");
        }
        assert_eq!(players[0].wait_for("match_over"), "unfinished");
        assert_eq!(players[0].reason(), "server_stopping");
        assert!(server.process.0.wait().unwrap().success());
    }
}
