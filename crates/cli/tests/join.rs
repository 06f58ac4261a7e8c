//! `tetris-cli join`, against servers of the test's own.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;
use tetris_testkit::{Process, Server, patiently};

const PROGRAM: &str = env!("CARGO_BIN_EXE_tetris-cli");

fn join(home: &Path, link: &str, flags: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(["join", link]).args(flags.split_whitespace()).env("TETRIS_HOME", home);
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn first_line(output: &mut impl Read) -> String {
    BufReader::new(output).lines().next().unwrap().unwrap()
}

fn complaint(child: Child) -> String {
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_wrong_link_is_one_line() {
    let home = TempDir::new().unwrap();
    let complaint = complaint(join(home.path(), "no link", ""));
    assert_eq!(
        complaint,
        "tetris-cli: That is not a link. One looks like http://HOST:PORT/#CODE.\n"
    );
}

#[test]
fn an_https_link_speaks_tls_and_a_port_that_hangs_up_is_no_server() {
    const TLS_HANDSHAKE: u8 = 22;
    for (scheme, expected) in [("http", b'G'), ("https", TLS_HANDSHAKE)] {
        let home = TempDir::new().unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let bot = join(home.path(), &format!("{scheme}://{}", listener.local_addr().unwrap()), "");
        let mut first = [0];
        listener.accept().unwrap().0.read_exact(&mut first).unwrap();
        assert_eq!(first, [expected]);
        assert!(complaint(bot).starts_with("tetris-cli: No server answers at that link."));
    }
}

#[test]
#[ignore = "plays in real time"]
fn two_bots_play_a_match_and_each_stores_it() {
    let server = Server::start(&[]);
    let home = TempDir::new().unwrap();

    let mut strong = join(home.path(), &server.link(), "--bot 5 --rounds 1");
    let joined = first_line(strong.stderr.as_mut().unwrap());
    let weak = join(home.path(), joined.strip_prefix("Joined ").unwrap(), "--bot 1");
    for (bot, outcome, place, wins) in [(strong, "won", 1, [1, 0]), (weak, "lost", 2, [0, 1])] {
        let output = bot.wait_with_output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success());
        let replay = &report["replay"];
        assert_eq!(
            report,
            json!({ "outcome": outcome, "place": place, "wins": wins, "replay": replay })
        );
        let replay = tetris_app::Replay::open(report["replay"].as_str().unwrap().as_ref()).unwrap();
        assert!(replay.warning().is_none());
    }
    let store = tetris_app::FileStore::within(home.path());
    let last = tetris_app::Records::new(store).finished().pop().unwrap();
    let totals = last.totals;
    assert_eq!((totals.games, totals.won, totals.lost), (2, 0, 0), "they are not the user's own");
}

#[test]
fn a_redirect_is_called_one() {
    let home = TempDir::new().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let bot = join(home.path(), &listener.local_addr().unwrap().to_string(), "");
    let mut stream = listener.accept().unwrap().0;
    BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
    stream.write_all(b"HTTP/1.1 301 Moved\r\nLocation: /elsewhere/\r\n\r\n").unwrap();
    assert!(complaint(bot).contains("redirects"));
}

#[test]
fn a_race_or_rules_that_do_not_exist_are_named() {
    let home = TempDir::new().unwrap();
    for flags in ["--race nonsuch", "--race sprint --rules nonsuch"] {
        assert!(complaint(join(home.path(), "127.0.0.1:1", flags)).contains("nonsuch"));
    }
}

#[test]
#[ignore = "plays in real time"]
fn three_bots_wait_for_each_other_and_race() {
    let server = Server::start(&[]);
    let home = TempDir::new().unwrap();
    let link = format!("{}#RACE", server.link());
    let bots = [5, 4, 1].map(|strength| {
        let flags = format!("--bot {strength} --players 3 --race dig --rounds 1");
        let mut bot = join(home.path(), &link, &flags);
        first_line(bot.stderr.as_mut().unwrap());
        bot
    });
    let report = |bot: Child| serde_json::from_slice(&bot.wait_with_output().unwrap().stdout);
    let mut places = bots.map(report).map(|it: Result<Value, _>| it.unwrap()["place"].as_u64());
    places[..2].sort_unstable();
    assert_eq!(places, [Some(1), Some(2), Some(3)]);
}

#[cfg(unix)]
#[test]
fn a_match_that_is_interrupted_is_stored() {
    let server = Server::start(&[]);
    let link = format!("{}#ROOM", server.link());
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let mut bots = homes.each_ref().map(|home| Process(join(home.path(), &link, "")));
    let record = |home: &TempDir| {
        tetris_app::Records::new(tetris_app::FileStore::within(home.path())).finished().pop()
    };
    patiently(|| record(&homes[0])).expect("it is stored as it goes");
    bots[0].signal("INT");
    bots[0].0.wait().unwrap();
    assert_eq!(record(&homes[0]).unwrap().outcome, "ended");
}
