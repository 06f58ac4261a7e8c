//! A room that tests send JSON to directly, which also pins the released form of each message.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Value, json};
use tetris_core::{Deal, Driver, Micros, Rules, Setup};
use tetris_net::{Admission, Ending, Output, Reason, Room, SocketId};
use tetris_testkit::online::MS;

pub(crate) const COUNTDOWN: Micros = 1_500 * MS;

pub(crate) struct RawRoom {
    pub(crate) now: Micros,
    pub(crate) room: Room,
    heard: BTreeMap<u64, Vec<Value>>,
    closed: BTreeMap<u64, Reason>,
    pub(crate) ending: Option<Ending>,
}

pub(crate) fn hello(name: &str, secret: u64, first_to: u32) -> Value {
    let secret = format!("{secret:032x}");
    let format = json!({"kind": "battle", "first_to": first_to});
    json!({"hello": {"version": 2, "name": name, "secret": secret, "format": format}})
}

impl RawRoom {
    pub(crate) fn new() -> Self {
        let room = Room::new(0, 7);
        Self { now: 0, room, heard: BTreeMap::new(), closed: BTreeMap::new(), ending: None }
    }

    /// Sockets 0 and 1, at the instant when their first round's clock starts.
    pub(crate) fn playing() -> Self {
        Self::playing_from(7)
    }

    pub(crate) fn playing_from(room_seed: u64) -> Self {
        let mut room = Self { room: Room::new(0, room_seed), ..Self::new() };
        for socket in 0..2 {
            room.join(socket);
        }
        for socket in 0..2 {
            room.say(socket, json!({"ready": true}));
        }
        room.pass(COUNTDOWN);
        for socket in 0..2 {
            room.play(socket, "", 0);
        }
        room
    }

    /// A game as the first round starts it.
    pub(crate) fn driver(&self) -> Driver {
        let seed = self.last(0, "match").unwrap()["seed"].as_u64().unwrap();
        Driver::new(Setup::new(Rules::MODERN, Deal::Seeded(seed))).unwrap()
    }

    /// Sends those of a recording's calls that fall in a stretch of time.
    pub(crate) fn play_part(
        &mut self,
        socket: u64,
        game: &Driver,
        times: Range<Micros>,
    ) -> Option<Reason> {
        let (mut calls, mut before) = (String::new(), 0);
        for event in game.recording().events.iter().filter(|event| times.contains(&event.at)) {
            calls += &format!("{}{}", event.at - before, event.call);
            before = event.at;
        }
        self.play(socket, &calls, times.end)
    }

    pub(crate) fn open(&mut self, socket: u64) {
        self.room.opened(self.now, SocketId(socket), Admission::Anybody);
    }

    pub(crate) fn join(&mut self, socket: u64) -> Option<Reason> {
        self.open(socket);
        self.say(socket, hello("Ann", socket, 1))
    }

    /// Gives the reason, if the socket is closed afterwards.
    pub(crate) fn say(&mut self, socket: u64, message: impl ToString) -> Option<Reason> {
        self.room.received(self.now, SocketId(socket), &message.to_string());
        self.collect();
        self.closed(socket)
    }

    pub(crate) fn play(&mut self, socket: u64, calls: &str, until: Micros) -> Option<Reason> {
        let steer = self.last(socket, "steer").unwrap();
        let seats = json!([[steer["seats"][0], calls, until]]);
        self.say(socket, json!({"calls": {"grant": steer["grant"], "seats": seats}}))
    }

    pub(crate) fn pass(&mut self, time: Micros) {
        self.now += time;
        self.room.tick(self.now);
        self.collect();
    }

    pub(crate) fn closed(&self, socket: u64) -> Option<Reason> {
        self.closed.get(&socket).copied()
    }

    /// The body of the latest message of a kind.
    pub(crate) fn last(&self, socket: u64, kind: &str) -> Option<&Value> {
        self.heard.get(&socket)?.iter().rev().find_map(|message| message.get(kind))
    }

    pub(crate) fn count(&self, socket: u64, kind: &str) -> usize {
        self.heard[&socket].iter().filter(|message| message.get(kind).is_some()).count()
    }

    fn hear(&mut self, SocketId(socket): SocketId, text: &str) {
        self.heard.entry(socket).or_default().push(serde_json::from_str(text).unwrap());
    }

    fn collect(&mut self) {
        for output in self.room.outputs() {
            match output {
                Output::Send(socket, text) => self.hear(socket, &text),
                Output::CatchUp(socket, texts) => texts.iter().for_each(|it| self.hear(socket, it)),
                Output::Close(SocketId(socket), reason) => _ = self.closed.insert(socket, reason),
                Output::Report(report) => self.ending = Some(report.ending),
            }
        }
    }
}

/// The ending of a match of two.
pub(crate) fn won_by(seat: usize) -> Ending {
    Ending::Places(if seat == 0 { vec![1, 2] } else { vec![2, 1] })
}
