//! Ways to talk to a server.

use std::io::{ErrorKind, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tetris_net::{Client, Ending, Match, Side, SocketCommand};
use tetris_testkit::online::{Player, SECOND, Style};
use tetris_testkit::{PATIENCE, Server};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message, WebSocket};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tetris-server");

pub(crate) trait Connect {
    fn get(&self, path: &str) -> String;
    fn open(&self, room: &str) -> Socket<TcpStream>;
    /// Returns once it is in the room.
    fn join(&self, room: &str, secret: u32) -> Socket<TcpStream>;
    fn play_a_match(&self, room: &str);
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

    fn play_a_match(&self, room: &str) {
        play_a_match(self.address, |stream| Socket::open(stream, room, None));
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
        self.say(json!({"hello": {"version": 1, "name": "Ann", "secret": secret, "first_to": 1}}));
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
    open: impl Fn(TcpStream) -> Socket<S> + Sync,
) {
    let [loser, winner] = thread::scope(|scope| {
        let open = &open;
        let start = |drops_at| scope.spawn(move || play(connect(address), open, drops_at));
        [0, 30 * SECOND].map(start).map(|thread| thread.join().unwrap())
    });
    assert_eq!(loser.rounds(), winner.rounds());
    assert_eq!(loser.me().map(Side::other), winner.me());
    assert_eq!([loser.ending(), winner.ending()], [winner.me().map(Ending::Won); 2]);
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
    let client = Client::new(0, "Bob", 1, u128::from(drops_at) + 1000);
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
