//! Every room, the clock that they share, and the queue of messages for each socket.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tetris_net::{Code, Output, Reason, Report, Room, SocketId};
use tokio::sync::{Notify, mpsc};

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

/// What a room sends to one socket: its messages, and last of all its reason for closing it.
pub(crate) type Outgoing = Result<String, Reason>;
type Outbox = mpsc::Sender<Outgoing>;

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
    pub(crate) fn join(&self, code: &Code) -> Result<(SocketId, mpsc::Receiver<Outgoing>), Reason> {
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

        // The reason always has room.
        let (outbox, inbox) = mpsc::channel(MOST_WAITING + 1);
        state.outboxes.insert(id, outbox);
        Ok((id, inbox))
    }

    pub(crate) fn lost(&self, code: &Code, id: SocketId) {
        self.in_room(code, |room, now| room.lost(now, id));
        self.state().outboxes.remove(&id);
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

    pub(crate) fn in_every_room(&self, act: impl Fn(&mut Room, u64)) {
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
            Output::Send(id, text) => match outboxes.get(&id) {
                Some(outbox) if outbox.capacity() > 1 => _ = outbox.try_send(Ok(text)),
                _ => slow_readers.push(id),
            },
            Output::Close(id, reason) => {
                _ = outboxes.remove(&id).map(|it| it.try_send(Err(reason)))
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
            let (id, inbox) = rooms.join(&code).unwrap();
            let secret = format!("{secret:032x}");
            let hello = json!({"version": 1, "name": "", "secret": secret, "first_to": 1});
            say(id, &json!({"hello": hello}).to_string());
            (id, inbox)
        };
        // So many that none of them floods.
        let mut talkers: Vec<_> = (1..16).map(join).collect();
        let (_, mut reader) = join(0);
        let mut send_a_lobby = |turn: usize| {
            say(talkers[turn % 15].0, r#"{"ready":false}"#);
            for (_, talker) in &mut talkers {
                while talker.try_recv().is_ok() {}
            }
        };
        (1..512).for_each(&mut send_a_lobby);
        assert_eq!(reader.len(), 512);
        assert!(!reader.is_closed());
        send_a_lobby(512);
        let last = std::iter::from_fn(|| reader.try_recv().ok()).last();
        assert_eq!(last, Some(Err(Reason::SlowReader)));
    }
}
