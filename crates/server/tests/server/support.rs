//! Ways to talk to a server.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tetris_net::{Client, Ending, Match, SocketCommand};
use tetris_testkit::online::{Player, SECOND, Style, joining};
use tetris_testkit::{PATIENCE, Server};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message, WebSocket};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tetris-server");

pub(crate) trait Connect {
    fn get(&self, path: &str) -> String;
    fn open(&self, room: &str) -> Socket<TcpStream>;
    /// Returns once it is in the room.
    fn join(&self, room: &str, secret: u32) -> Socket<TcpStream>;
    /// The loser gives up at a game time.
    fn play_a_match(&self, room: &str, loses_at: u64);
}

impl Connect for Server {
    fn get(&self, path: &str) -> String {
        get(connect(self.address), path)
    }

    fn open(&self, room: &str) -> Socket<TcpStream> {
        Socket::open(connect(self.address), room, None)
    }

    fn join(&self, room: &str, secret: u32) -> Socket<TcpStream> {
        let mut socket = self.open(room);
        socket.hello(secret);
        socket.wait_for("lobby");
        socket
    }

    fn play_a_match(&self, room: &str, loses_at: u64) {
        play_a_match(self.address, loses_at, |stream| Socket::open(stream, room, None));
    }
}

pub(crate) fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The whole answer, with its head. It is empty if the server hangs up.
pub(crate) fn get(mut stream: impl Read + Write, path: &str) -> String {
    let request = format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    _ = stream.write_all(request.as_bytes());
    let mut answer = Vec::new();
    _ = stream.read_to_end(&mut answer);
    String::from_utf8(answer).unwrap()
}

pub(crate) struct Socket<S>(pub(crate) WebSocket<S>);

impl<S: Read + Write> Socket<S> {
    pub(crate) fn open(stream: S, room: &str, real_ip: Option<&str>) -> Self {
        let mut request = format!("ws://localhost/ws?room={room}").into_client_request().unwrap();
        if let Some(address) = real_ip {
            request.headers_mut().insert("x-real-ip", address.parse().unwrap());
        }
        Self(tungstenite::client(request, stream).unwrap_or_else(|error| panic!("{error}")).0)
    }

    pub(crate) fn say(&mut self, message: impl ToString) {
        _ = self.0.send(Message::text(message.to_string()));
    }

    pub(crate) fn hello(&mut self, secret: u32) {
        let secret = format!("{secret:032x}");
        self.say(json!({"hello": {"version": 2, "name": "Ann", "secret": secret, "format": {"kind": "battle", "first_to": 1}}}));
    }

    /// The body of the next message of a kind.
    pub(crate) fn wait_for(&mut self, kind: &str) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if let Some(body) = message.get(kind) {
                return body.clone();
            }
            assert!(message.get("closed").is_none(), "{message}");
        }
    }

    pub(crate) fn reason(&mut self) -> Value {
        self.wait_for("closed")["reason"].clone()
    }

    pub(crate) fn assert_is_served(&mut self) {
        self.say(json!({"ping": 7}));
        assert_eq!(self.wait_for("pong"), 7);
    }
}

/// Two real clients play one round, and agree that the one who dropped first lost it.
pub(crate) fn play_a_match<S: Read + Write>(
    address: SocketAddr,
    loses_at: u64,
    open: impl Fn(TcpStream) -> Socket<S> + Sync,
) {
    let [loser, winner] = thread::scope(|scope| {
        let open = &open;
        let start = |drops_at| scope.spawn(move || play(connect(address), open, drops_at));
        [loses_at, loses_at + 30 * SECOND].map(start).map(|thread| thread.join().unwrap())
    });
    assert_eq!(loser.rounds(), winner.rounds());
    assert!(winner.forfeits().is_empty());
    let Some(Ending::Places(places)) = winner.ending() else { panic!("{:?}", winner.ending()) };
    assert_eq!([&loser, &winner].map(|it| places[it.me().unwrap().number()]), [2, 1]);
}

fn play<S: Read + Write>(
    stream: TcpStream,
    open: impl Fn(TcpStream) -> Socket<S>,
    drops_at: u64,
) -> Match {
    let handle = stream.try_clone().unwrap();
    let mut socket = open(stream);
    handle.set_read_timeout(Some(Duration::from_millis(10))).unwrap();
    let began = Instant::now();
    let now = || began.elapsed().as_micros() as u64;
    let client = Client::new(0, joining("Bob", u128::from(drops_at) + 1000, 1));
    let mut player = Player::new(client, Style::dropping_at(drops_at), 1);
    assert_eq!(player.wake(0), [SocketCommand::Open]);
    player.client.opened(0);
    while player.finished.is_empty() {
        assert!(began.elapsed() < PATIENCE);
        match socket.0.read() {
            Ok(message) => player.client.received(now(), message.to_text().unwrap()),
            Err(Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {}
            Err(error) => panic!("{error}"),
        }
        for order in player.wake(now()) {
            let SocketCommand::Send(text) = order else { panic!("{:?}", player.client.status()) };
            socket.say(text);
        }
    }
    player.finished.remove(0)
}

/// Two who have just joined are in a match, whose clock has not started.
pub(crate) fn start_match<S: Read + Write>(players: &mut [Socket<S>; 2]) {
    players.iter_mut().for_each(|player| player.say(json!({"ready": true})));
    players.iter_mut().for_each(|player| _ = player.wait_for("steer"));
}
