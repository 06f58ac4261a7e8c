//! A server that says its piece, which the room's code chooses, and then answers every message.

use std::collections::VecDeque;

use serde_json::{Value, json};
use tetris_app::{Network, SocketEvent};

const LONG_NAME: &str = "Wilhelmina Wolff";

#[derive(Default)]
pub(crate) struct FakeServer(VecDeque<SocketEvent>);

impl FakeServer {
    fn say(&mut self, message: Value) {
        self.0.push_back(SocketEvent::Text(message.to_string()));
    }
}

impl Network for FakeServer {
    fn open(&mut self, url: &str) {
        let code = url.rsplit('=').next().unwrap();
        if code == "GONE" {
            return self.0.push_back(SocketEvent::Lost);
        }
        self.0.push_back(SocketEvent::Opened);
        let format = json!({ "kind": "battle", "first_to": 2 });
        let seats: u32 = code.strip_prefix("CROWD").map_or(2, |count| count.parse().unwrap());
        self.say(json!({ "welcome": if code == "WATCH" { seats } else { 0 } }));
        if code != "LOBBY" {
            let player = |id| json!({ "id": id, "name": LONG_NAME, "team": id, "handicap": 100 });
            let players: Vec<Value> = (0..seats).map(player).collect();
            self.say(json!({ "match": { "seed": 1, "format": format, "players": players } }));
            self.say(json!("round"));
            self.say(json!({ "halt": { "seat": 1, "left": 20_000_000 } }));
        }
        let person =
            |id| json!({ "id": id, "name": LONG_NAME, "handicap": 100, "seated": id < seats });
        let people: Vec<Value> = (0..=seats).map(person).collect();
        self.say(json!({ "lobby": { "format": format, "host": 0, "people": people } }));
    }

    fn send(&mut self, _: &str) {
        self.say(json!({ "pong": 0 }));
    }

    fn close(&mut self) {
        self.0.clear();
    }

    fn take_event(&mut self) -> Option<SocketEvent> {
        self.0.pop_front()
    }

    fn random(&mut self) -> u64 {
        1
    }
}
