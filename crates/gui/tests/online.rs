//! The real programs against each other, through the real server.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use macroquad::math::vec2;
use serde_json::json;
use tempfile::TempDir;
use tetris_app::{FileStore, Records, Replay};
use tetris_core::SeatId;
use tetris_net::{Client, Ending, Link, Lobby, Match, Phase, SocketCommand};
use tetris_testkit::Server;
use tetris_testkit::online::joining;
use tetris_testkit::terminal::{DOWN, Kind, Terminal, command};
use tungstenite::Message;

use support::{Chromium, Desktop, Process, SETTINGS, Screen, cargo, patiently, program, run};

/// It makes the room, and takes no seat.
struct Watcher {
    client: Arc<Mutex<Client>>,
    start: Instant,
}

impl Watcher {
    fn joining(link: &Link, first_to: u32) -> Self {
        let (client, start) =
            (Arc::new(Mutex::new(Client::new(0, joining("Cat", 1, first_to)))), Instant::now());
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
        watcher.client.lock().unwrap().set_watching(true);
        watcher.sees_lobby(|lobby| lobby.people.iter().any(|person| person.watches));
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

/// The tests take turns, since each builds the files that the others serve.
fn build_page() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    run(&mut cargo("xtask web"));
    turn
}

/// The one match in a folder, once it is decided.
fn file_in(home: &Path) -> String {
    let decided = || Records::new(FileStore::within(home)).finished().pop();
    let record = patiently(|| decided().filter(|record| record.outcome != "ended"));
    fs::read_to_string(record.unwrap().replay).unwrap()
}

fn file_of(page: &mut Chromium) -> String {
    let file = "[...texts].find(([key]) => key.startsWith('games/'))?.[1]";
    page.wait_for(&format!("/\"(won|lost)\"/.test({file})"));
    page.evaluate(file).as_str().unwrap().to_owned()
}

/// A file has a seat's calls and its outcome as the server has them.
fn assert_is_kept(watched: &Match, seat: usize, file: &str) {
    let replay = Replay::read("replay", file).unwrap();
    assert!(replay.warning().is_none());
    let own = replay.recordings().iter().map(|round| &round.events);
    assert!(own.eq(watched.rounds().iter().map(|round| &round.calls[seat])), "{file}");
    let Some(Ending::Places(places)) = watched.ending() else { panic!("{:?}", watched.ending()) };
    let outcome = if places[seat] == 1 { "won" } else { "lost" };
    let file: serde_json::Value = serde_json::from_str(file).unwrap();
    assert_eq!(file["result"]["outcome"], outcome);
}

/// Presses Enter until somebody is ready. A new screen ignores it at first.
fn get_ready(watcher: &Watcher, person: usize, mut press_enter: impl FnMut()) {
    let is_ready = |lobby: &Lobby| lobby.people.get(person).is_some_and(|person| person.ready);
    watcher.sees_lobby(|lobby| lobby.people.len() > person);
    let has_taken = || {
        let client = watcher.client.lock().unwrap();
        client.current_match().is_some() || client.lobby().is_some_and(is_ready)
    };
    let taken = patiently(|| {
        press_enter();
        (0..40)
            .any(|_| {
                thread::sleep(Duration::from_millis(50));
                has_taken()
            })
            .then_some(())
    });
    assert!(taken.is_some());
}

fn start_bot(link: &Link, home: &Path, flags: &str) -> Process {
    let mut bot = Command::new(program("tetris-cli"));
    bot.args(["join", &link.to_string()]).args(flags.split_whitespace());
    Process::start(bot.env("TETRIS_HOME", home).stdout(Stdio::null()).stderr(Stdio::null()))
}

#[test]
#[ignore = "needs Chromium and Xvfb"]
fn a_terminal_a_window_a_page_and_a_bot_play_one_battle_to_its_end() {
    let _turn = build_page();
    let server = Server::start(&[]);
    let link = Link::parse(&server.link(), 7).unwrap();
    let watcher = Watcher::joining(&link, 1);
    let homes = [(); 2].map(|()| TempDir::new().unwrap());

    let game = command(program("tetris-tui"), homes[0].path(), &format!("--join {link}"));
    let mut terminal = Terminal::game(Kind::Xterm, game, (80, 24));
    terminal.wait_for("> Ready");
    let desktop = Desktop::new(SETTINGS);
    let _window = desktop.play(&format!("--join {link}"));
    watcher.sees_lobby(|lobby| lobby.people.len() == 3);
    let mut page = Chromium::open(vec2(360.0, 640.0), "");
    page.load(&link.to_string());
    watcher.sees_lobby(|lobby| lobby.people.len() == 4);
    let mut bot = start_bot(&link, homes[1].path(), "--bot 3 --players 4");
    watcher.sees_lobby(|lobby| lobby.people.len() == 5);
    get_ready(&watcher, 1, || terminal.send("\r"));
    get_ready(&watcher, 2, || desktop.keys("Return"));
    get_ready(&watcher, 3, || page.send_keys("Return"));

    watcher.until(|versus| watcher.is_running(versus, 0), || {});
    let is_out = |versus: &Match, seat| versus.round().unwrap().out(SeatId::new(seat)).is_some();
    watcher.until(|versus| is_out(versus, 0), || terminal.send("x "));
    watcher.until(|versus| is_out(versus, 1), || desktop.keys("space"));
    watcher.until(|versus| is_out(versus, 2), || page.send_keys("space"));
    let watched = watcher.until(|versus| versus.ending().is_some(), || {});
    assert_eq!(watched.ending(), Some(&Ending::Places(vec![4, 3, 2, 1])));
    terminal.wait_for("you came 4th of 4");
    assert!(bot.0.wait().unwrap().success());
    assert_is_kept(&watched, 0, &file_in(homes[0].path()));
    assert_is_kept(&watched, 1, &file_in(&desktop.path("")));
    assert_is_kept(&watched, 2, &file_of(&mut page));
    assert_is_kept(&watched, 3, &file_in(homes[1].path()));
    assert_eq!(page.errors, [json!(null); 0]);
}

/// The page comes from the link's own server, and loses to a bot.
fn a_page_plays_at(link: &Link) {
    let (watcher, home) = (Watcher::joining(link, 1), TempDir::new().unwrap());
    let people = watcher.client.lock().unwrap().lobby().unwrap().people.len();
    let mut page = Chromium::open(vec2(360.0, 640.0), "");
    page.load(&link.to_string());
    get_ready(&watcher, people, || page.send_keys("Return"));
    let _bot = start_bot(link, home.path(), "");
    let watched = watcher.until(|versus| versus.ending().is_some(), || page.send_keys("space"));
    assert_is_kept(&watched, 0, &file_of(&mut page));
    assert_eq!(page.evaluate("location.href"), link.to_string());
}

#[test]
#[ignore = "needs Chromium"]
fn the_one_command_hosts_a_page() {
    let _turn = build_page();
    let mut host = cargo("xtask host --listen 127.0.0.1:0");
    let mut host = Process::start(host.stdout(Stdio::piped()));
    let output = BufReader::new(host.0.stdout.as_mut().unwrap());
    a_page_plays_at(&Link::parse(&output.lines().next().unwrap().unwrap(), 7).unwrap());
}

#[test]
#[ignore = "needs Chromium"]
fn a_server_with_the_page_inside_hosts_it_alone_in_an_empty_folder() {
    let _turn = build_page();
    let (folder, build) = (TempDir::new().unwrap(), "build --locked --package server");
    let site = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/web");
    run(cargo(build).env("TETRIS_WEB_BUILD", site));
    let alone = folder.path().join("tetris-server");
    fs::copy(program("tetris-server"), &alone).unwrap();
    // The other tests expect one without a page.
    run(&mut cargo(build));
    let server = Server::start_as(Command::new(alone).current_dir(&folder));
    a_page_plays_at(&Link::parse(&server.link(), 7).unwrap());
}

#[test]
#[ignore = "needs Chromium"]
fn the_games_own_menu_hosts_a_page_on_a_free_port_until_the_game_is_killed() {
    let _turn = build_page();
    // Taken by this test, unless something else has it already.
    let _usual_port = TcpListener::bind("127.0.0.1:7777");
    let home = TempDir::new().unwrap();
    let game = command(program("tetris-tui"), home.path(), "");
    let mut terminal = Terminal::game(Kind::Xterm, game, (80, 24));
    for row in ["> Versus", "> Online", "> Host on this network"] {
        terminal.press_until(DOWN, |it| it.text().contains(row));
        terminal.press_until("\r", |it| !it.text().contains(row));
    }
    terminal.wait_for("http://");
    let shown = Link::find(&terminal.text()).unwrap();
    let port = shown.server().rsplit(':').next().unwrap().trim_end_matches('/').to_owned();
    assert_ne!(port, "7777");
    a_page_plays_at(&Link::parse(&format!("127.0.0.1:{port}"), 7).unwrap());

    terminal.signal(tetris_testkit::terminal::Signal::KILL);
    assert!(patiently(|| TcpStream::connect(format!("127.0.0.1:{port}")).err()).is_some());
}

#[test]
#[ignore = "needs Chromium"]
fn a_terminal_plays_a_page_while_a_third_watches_and_all_agree_on_every_round() {
    let _turn = build_page();
    let server = Server::start(&[]);
    let link = Link::parse(&server.link(), 7).unwrap();

    let watcher = Watcher::joining(&link, 2);
    let home = TempDir::new().unwrap();
    let game = command(program("tetris-tui"), home.path(), &format!("--join {link}"));
    let mut terminal = Terminal::game(Kind::Xterm, game, (80, 22));
    terminal.wait_for("> Ready");
    terminal.send("\r");

    // The page comes in by Versus, Online, Join and its text box.
    let mut page = Chromium::open(vec2(360.0, 640.0), "");
    page.load(link.server());
    page.evaluate("new Promise((done) => { let n = 4; (function next() { requestFrame(); n-- ? requestAnimationFrame(next) : done() })() })");
    page.send_keys("Down Down Down Return Down Down Return Down Return");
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

    let (terminals, pages) = (0, 1);
    for (index, loser) in [terminals, pages, pages].into_iter().enumerate() {
        watcher.until(|versus| watcher.is_running(versus, index), || {});
        terminal.send("\x1b[Dx ");
        page.send_keys("Right Right space");
        if index == 1 {
            // The address is the room's link by now, and must lead back to the same seat.
            page.evaluate("window.isOldPage = true");
            page.call("Page.reload", json!({}));
            page.wait_for("!window.isOldPage && document.getElementById('cover')?.hidden");
        }
        let drop_a_piece = || match loser {
            0 => terminal.send("x "),
            _ => page.send_keys("space"),
        };
        watcher.until(|versus| versus.rounds().len() > index, drop_a_piece);
    }

    let watched = watcher.until(|versus| versus.ending().is_some(), || {});
    let winner = |places: &Vec<u32>| places.iter().position(|&place| place == 1);
    let winners = watched.rounds().iter().filter_map(|round| winner(round.places.as_ref()?));
    assert_eq!(winners.collect::<Vec<_>>(), [pages, terminals, terminals]);
    assert_eq!(watched.ending(), Some(&Ending::Places(vec![1, 2])));
    terminal.wait_for("You won 2 - 1");
    let (terminals_file, pages_file) = (file_in(home.path()), file_of(&mut page));
    assert_is_kept(&watched, terminals, &terminals_file);
    assert_is_kept(&watched, pages, &pages_file);
    assert_eq!(page.errors, [json!(null); 0]);
}
