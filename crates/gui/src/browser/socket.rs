//! The browser's WebSocket. The other half is `web/online.js`.

use tetris_app::SocketFault;
use tetris_app::{Network, SocketEvent};

use super::page::{call, run};

pub(super) struct Socket;

impl Network for Socket {
    fn open(&mut self, url: &str) {
        run("openSocket", [url]);
    }

    fn send(&mut self, text: &str) {
        run("sendText", [text]);
    }

    fn close(&mut self) {
        run("closeSocket", ());
    }

    fn take_event(&mut self) -> Option<SocketEvent> {
        let (kind, text) = call::<Option<(String, String)>>("takeSocketEvent", ())?;
        Some(match kind.as_str() {
            "open" => SocketEvent::Opened,
            "message" => SocketEvent::Text(text),
            "too much" => SocketEvent::Failed(SocketFault::TooBig),
            _ => SocketEvent::Lost,
        })
    }

    fn random(&mut self) -> u64 {
        super::random()
    }
}
