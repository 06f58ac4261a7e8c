//! Pages, matches, limits and stopping.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tetris_testkit::Server;

use crate::support::{Connect, PROGRAM, Socket, connect, get};

fn write_build(folder: &Path) {
    fs::create_dir(folder).unwrap();
    for name in ["index.html", "tetris.wasm", "worker.js", "manifest.json"] {
        fs::write(folder.join(name), format!("this is {name}")).unwrap();
    }
}

#[test]
fn a_match_is_played_and_logged_without_its_rooms_code() {
    let mut server = Server::start(&[]);
    server.play_a_match("CATS");
    let line = server.log_line();
    assert!(line.starts_with("match: \"Bob\" ") && line.ends_with("won by \"Bob\""), "{line}");
    assert!(!line.contains("CATS"));
}

#[test]
fn a_log_that_nobody_reads_stalls_no_room() {
    let server = Server::start(&["--max-per-address", "1000"]);
    // With the longest names, these lines are more than a pipe holds.
    for room in 0..350 {
        let mut players = [1, 2].map(|secret| {
            let (name, secret) = ("🐈".repeat(16), format!("{secret:032x}"));
            let hello = json!({"version": 1, "name": name, "secret": secret, "first_to": 1});
            let mut socket = server.open(&format!("ROOM{room}"));
            socket.say(json!({"hello": hello}));
            socket.say(json!({"ready": true}));
            socket
        });
        players[0].wait_for("round");
        players[0].say("\"leave\"");
        players[1].wait_for("match_over");
    }
}

#[test]
fn a_web_build_is_served_with_its_types_and_nothing_beside_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let web = folder.path().join("web");
    write_build(&web);
    fs::write(folder.path().join("private"), "").unwrap();
    let server = Server::start(&["--web", web.to_str().unwrap()]);
    for (path, kind) in [
        ("/", "text/html"),
        ("/tetris.wasm?build=1", "application/wasm"),
        ("/worker.js", "text/javascript"),
        ("/manifest.json", "application/json"),
    ] {
        let answer = server.get(path);
        assert!(answer.contains(&format!("content-type: {kind}")), "{answer}");
        assert!(answer.contains("cache-control: no-cache") && answer.contains("this is"));
    }
    for path in ["/../private", "/%2e%2e/private", "/missing"] {
        assert!(server.get(path).starts_with("HTTP/1.1 404"));
    }
    assert!(server.get("/health").ends_with("\r\n\r\nok\n"));
}

#[test]
fn a_build_beside_the_program_is_found_and_without_one_a_page_says_how_to_join() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    fs::hard_link(PROGRAM, &program).unwrap();
    let front_page = || Server::start_as(&mut Command::new(&program)).get("/");
    let page = front_page();
    assert!(page.contains("--join") && page.contains("cargo xtask web"));
    write_build(&folder.path().join("web"));
    assert!(front_page().ends_with("this is index.html"));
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
    assert_eq!(first.wait_for("lobby")["people"].as_array().unwrap().len(), 2);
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
fn a_dropped_socket_counts_while_its_place_is_kept() {
    let server = Server::start(&["--max-per-address", "2"]);
    let mut stayer = server.join("AAAA", 1);
    drop(server.join("AAAA", 2));
    while stayer.wait_for("lobby")["people"][1]["away"] != true {}
    assert_eq!(server.open("BBBB").reason(), "too_many_connections");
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
    assert_eq!(open("192.0.2.1").reason(), "too_many_connections");
    assert_eq!(open("2001:db8::2").reason(), "too_many_connections");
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
