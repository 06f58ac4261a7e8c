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
        if code != "LOBBY" {
            let (names, you) = ([LONG_NAME; 2], (code == "PLAY").then_some("first"));
            self.say(json!({ "match": { "seed": 1, "first_to": 2, "names": names, "you": you } }));
            self.say(json!({ "round": { "id": 0, "calls": ["", ""], "until": [0, 0] } }));
            self.say(json!({ "halt": { "left": [null, 20_000_000] } }));
        }
        let person = |seated| json!({ "name": LONG_NAME, "seated": seated, "queued": true, "ready": false, "away": false });
        let people = [true, true, false].map(person);
        self.say(json!({ "lobby": { "first_to": 2, "people": people, "me": 0 } }));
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
