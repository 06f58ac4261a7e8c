//! The real terminal game against the real page, through the real server.

#![cfg(target_os = "linux")]

mod support;

use std::net::TcpStream;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use macroquad::math::vec2;
use serde_json::json;
use support::{Chromium, Screen, cargo, patiently, program, run};
use tempfile::TempDir;
use tetris_app::{FileStore, Records, Replay};
use tetris_net::{Client, Ending, Link, Lobby, Match, Phase, Side, SocketCommand};
use tetris_testkit::Server;
use tetris_testkit::terminal::{Kind, Terminal, command};
use tungstenite::Message;

/// It makes the room, first to 2, and takes no seat.
struct Watcher {
    client: Arc<Mutex<Client>>,
    start: Instant,
}

impl Watcher {
    fn joining(link: &Link) -> Self {
        let (client, start) = (Arc::new(Mutex::new(Client::new(0, "Cat", 2, 1))), Instant::now());
        let stream = TcpStream::connect(link.server().split('/').nth(2).unwrap()).unwrap();
        let (mut socket, _) = tungstenite::client(link.socket_url(), stream).unwrap();
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(20))).unwrap();
        let shared = client.clone();
        thread::spawn(move || {
            while Arc::strong_count(&shared) > 1 {
                let message = socket.read();
                let (mut client, now) =
                    (shared.lock().unwrap(), start.elapsed().as_micros() as u64);
                if let Ok(Message::Text(text)) = message {
                    client.received(now, &text);
                }
                for order in client.take_commands(now) {
                    match order {
                        SocketCommand::Open => client.opened(now),
                        SocketCommand::Send(text) => _ = socket.send(Message::text(text)),
                        SocketCommand::Close => return,
                    }
                }
            }
        });
        let watcher = Self { client, start };
        watcher.sees_lobby(|_| true);
        watcher.client.lock().unwrap().set_queued(false);
        watcher.sees_lobby(|lobby| !lobby.people[0].queued);
        watcher
    }

    #[track_caller]
    fn sees_lobby(&self, is_so: impl Fn(&Lobby) -> bool) {
        let lobby = || self.client.lock().unwrap().lobby().cloned();
        assert!(patiently(|| lobby().filter(&is_so)).is_some(), "{:?}", lobby());
    }

    /// Does something again and again, until the match is as wanted.
    #[track_caller]
    fn until(&self, is_so: impl Fn(&Match) -> bool, mut act: impl FnMut()) -> Match {
        let versus = || self.client.lock().unwrap().current_match().cloned();
        let found = patiently(|| {
            versus().filter(&is_so).or_else(|| {
                act();
                None
            })
        });
        found.unwrap_or_else(|| panic!("{:?}", versus()))
    }

    fn is_running(&self, versus: &Match, index: usize) -> bool {
        let now = self.start.elapsed().as_micros() as u64;
        versus.round().is_some_and(|it| it.index() == index && it.phase(now) == Phase::Playing)
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_terminal_plays_a_page_while_a_third_watches_and_all_agree_on_every_round() {
    run(&mut cargo("xtask web"));
    let server = Server::start(&[]);
    let link = Link::parse(&server.link(), 7).unwrap();

    let watcher = Watcher::joining(&link);
    let home = TempDir::new().unwrap();
    let game = command(program("tetris-tui"), home.path(), &format!("--join {link}"));
    let mut terminal = Terminal::game(Kind::Xterm, game, (80, 22));
    terminal.wait_for("> Ready");
    terminal.send("\r");

    // The page comes in by Versus, Online, Join and its text box.
    let mut page = Chromium::open(vec2(360.0, 640.0), "");
    page.load(link.server());
    page.evaluate("new Promise((done) => { let n = 4; (function next() { requestFrame(); n-- ? requestAnimationFrame(next) : done() })() })");
    page.send_keys("Down Down Return Down Down Return Down Return");
    page.wait_for("document.activeElement.id === 'text'");
    page.call("Input.insertText", json!({ "text": link.code().to_string() }));
    page.send_keys("Return");
    watcher.sees_lobby(|lobby| lobby.people.len() == 3);
    watcher.until(
        |_| true,
        || {
            page.send_keys("Return");
            thread::sleep(Duration::from_secs(1));
        },
    );

    let (terminals, pages) = (Side::First, Side::Second);
    for (index, loser) in [terminals, pages, pages].into_iter().enumerate() {
        watcher.until(|versus| watcher.is_running(versus, index), || {});
        terminal.send("\x1b[Dx ");
        page.send_keys("Right Right space");
        if index == 1 {
            // By the room's own link, which must lead back to the same seat.
            page.load(&link.to_string());
        }
        let drop_a_piece = || match loser {
            Side::First => terminal.send("x "),
            Side::Second => page.send_keys("space"),
        };
        watcher.until(|versus| versus.rounds().len() > index, drop_a_piece);
    }

    let watched = watcher.until(|versus| versus.ending().is_some(), || {});
    let winners: Vec<_> = watched.rounds().iter().map(|round| round.winner.unwrap()).collect();
    assert_eq!(winners, [pages, terminals, terminals]);
    assert_eq!(watched.ending(), Some(Ending::Won(terminals)));
    terminal.wait_for("You won 2 - 1");
    let stored = patiently(|| Records::new(FileStore::within(home.path())).finished().pop());
    let terminals_file = std::fs::read_to_string(stored.unwrap().replay).unwrap();
    let key = "Object.keys(localStorage).find((key) => key.includes('games/'))";
    page.wait_for(&format!("{key} !== undefined"));
    let pages_file = page.evaluate(&format!("localStorage[{key}]")).as_str().unwrap().to_owned();

    for (side, file) in [(terminals, &terminals_file), (pages, &pages_file)] {
        let replay = Replay::read("replay", file).unwrap();
        assert!(replay.warning().is_none());
        let own = replay.recordings().iter().map(|round| &round.events);
        assert!(own.eq(watched.rounds().iter().map(|round| &round.calls[side])), "{file}");
    }
    let [left, mut right] = [terminals_file, pages_file]
        .map(|file| serde_json::from_str::<serde_json::Value>(&file).unwrap());
    for round in right["rounds"].as_array_mut().unwrap() {
        round["moves"].as_array_mut().unwrap().reverse();
    }
    assert_eq!(left["rounds"], right["rounds"]);
    assert_eq!([&left["result"]["outcome"], &right["result"]["outcome"]], ["won", "lost"]);
    assert_eq!(page.errors, [json!(null); 0]);
}
