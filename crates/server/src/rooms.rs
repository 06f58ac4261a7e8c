//! Every room, the clock that they share, and the queue of messages for each socket.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tetris_net::{Code, Output, Reason, Report, Room, SocketId};
use tokio::sync::{Notify, mpsc, oneshot};

/// A socket with more messages than this waiting for it is a slow reader.
const MOST_WAITING: usize = 512;

pub(crate) struct Rooms {
    began: Instant,
    most_rooms: usize,
    state: Mutex<State>,
    room_made: Notify,
    log: mpsc::Sender<Report>,
}

#[derive(Default)]
struct State {
    rooms: HashMap<Code, Room>,
    outboxes: HashMap<SocketId, Outbox>,
    sockets_so_far: u64,
    is_stopping: bool,
}

struct Outbox {
    messages: mpsc::Sender<String>,
    reason: oneshot::Sender<Reason>,
}

/// What a room sends to one socket. Once `messages` ends, `reason` says why the room closed it.
pub(crate) struct Inbox {
    pub(crate) id: SocketId,
    pub(crate) messages: mpsc::Receiver<String>,
    pub(crate) reason: oneshot::Receiver<Reason>,
}

impl Rooms {
    pub(crate) fn new(most_rooms: usize, log: mpsc::Sender<Report>) -> Self {
        Self {
            began: Instant::now(),
            most_rooms,
            state: Mutex::default(),
            room_made: Notify::new(),
            log,
        }
    }

    /// Puts a new socket in a room, which is made if need be.
    pub(crate) fn join(&self, code: &Code) -> Result<Inbox, Reason> {
        let now = self.now();
        let mut state = self.state();
        if state.is_stopping {
            return Err(Reason::ServerStopping);
        }
        if !state.rooms.contains_key(code) && state.rooms.len() >= self.most_rooms {
            return Err(Reason::ServerFull);
        }
        state.sockets_so_far += 1;
        let id = SocketId(state.sockets_so_far);
        let new_room = || Room::new(now, getrandom::u64().expect("the system has randomness"));
        state.rooms.entry(code.clone()).or_insert_with(new_room).opened(now, id);
        self.room_made.notify_one();

        let (message_sender, messages) = mpsc::channel(MOST_WAITING);
        let (reason_sender, reason) = oneshot::channel();
        state.outboxes.insert(id, Outbox { messages: message_sender, reason: reason_sender });
        Ok(Inbox { id, messages, reason })
    }

    pub(crate) fn lost(&self, code: &Code, id: SocketId) {
        self.state().outboxes.remove(&id);
        self.in_room(code, |room, now| room.lost(now, id));
    }

    pub(crate) fn tick(&self) {
        self.in_every_room(Room::tick);
    }

    /// Tells every room that the server is going.
    pub(crate) fn stop(&self) {
        self.state().is_stopping = true;
        self.in_every_room(|room, now| room.close(now, Reason::ServerStopping));
    }

    /// Lets an empty server sleep.
    pub(crate) async fn wait_for_a_room(&self) {
        while self.state().rooms.is_empty() {
            self.room_made.notified().await;
        }
    }

    /// Acts on a room at the present time, and passes on what it sends.
    pub(crate) fn in_room(&self, code: &Code, act: impl FnOnce(&mut Room, u64)) {
        let now = self.now();
        let State { rooms, outboxes, .. } = &mut *self.state();
        let Some(room) = rooms.get_mut(code) else { return };
        act(room, now);
        deliver(room, now, outboxes, &self.log);
        if room.is_empty() {
            rooms.remove(code);
        }
    }

    fn in_every_room(&self, act: impl Fn(&mut Room, u64)) {
        let now = self.now();
        let State { rooms, outboxes, .. } = &mut *self.state();
        rooms.retain(|_, room| {
            act(room, now);
            deliver(room, now, outboxes, &self.log);
            !room.is_empty()
        });
    }

    fn now(&self) -> u64 {
        self.began.elapsed().as_micros() as u64
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // A panic in one room must not end the others.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn deliver(
    room: &mut Room,
    now: u64,
    outboxes: &mut HashMap<SocketId, Outbox>,
    log: &mpsc::Sender<Report>,
) {
    let mut slow_readers = Vec::new();
    for output in room.outputs() {
        match output {
            Output::Send(id, text) => {
                let sent = outboxes.get(&id).map(|outbox| outbox.messages.try_send(text));
                if matches!(sent, Some(Err(_))) {
                    slow_readers.push(id);
                }
            }
            Output::Close(id, reason) => {
                if let Some(outbox) = outboxes.remove(&id) {
                    _ = outbox.reason.send(reason);
                }
            }
            Output::Report(report) => _ = log.try_send(report),
            _ => {}
        }
    }
    for id in slow_readers {
        room.expel(now, id, Reason::SlowReader);
        deliver(room, now, outboxes, log);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_reader_may_be_512_messages_behind_and_no_more() {
        let (rooms, code) = (Rooms::new(1, mpsc::channel(1).0), Code::parse("CATS").unwrap());
        let say = |id, text: &str| rooms.in_room(&code, |room, now| room.received(now, id, text));
        let join = |secret: u32| {
            let inbox = rooms.join(&code).unwrap();
            let secret = format!("{secret:032x}");
            let hello = json!({"version": 1, "name": "", "secret": secret, "first_to": 1});
            say(inbox.id, &json!({"hello": hello}).to_string());
            inbox
        };
        // So many that none of them floods.
        let mut talkers: Vec<Inbox> = (1..16).map(join).collect();
        let mut reader = join(0);
        let mut send_a_lobby = |turn: usize| {
            say(talkers[turn % 15].id, r#"{"ready":false}"#);
            for talker in &mut talkers {
                while talker.messages.try_recv().is_ok() {}
            }
        };
        (1..512).for_each(&mut send_a_lobby);
        assert_eq!(reader.messages.len(), 512);
        assert!(reader.reason.try_recv().is_err());
        send_a_lobby(512);
        assert_eq!(reader.reason.try_recv(), Ok(Reason::SlowReader));
    }
}
