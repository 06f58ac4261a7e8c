//! Every room, the clock that they share, and the way from each to its sockets.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tetris_net::{Admission, Code, Output, Reason, Report, Room, SocketId};
use tokio::sync::{Notify, OwnedSemaphorePermit, mpsc};

use crate::Options;
use crate::addresses::AddressLimit;
use crate::memory::{self, Pressure};
use crate::metrics::Metrics;
use crate::outbox::{self, Outbox, OutboxReceiver, Outgoing};

/// About the most that one socket's buffers hold.
const BYTES_A_SOCKET: usize = 100_000;

pub(crate) struct Rooms {
    began: Instant,
    most_rooms: usize,
    /// A room outlives its sockets by minutes, so one address could otherwise hold them all.
    makers: AddressLimit,
    state: Mutex<State>,
    room_made: Notify,
    log: mpsc::Sender<Report>,
    metrics: Arc<Metrics>,
}

#[derive(Default)]
struct State {
    /// Each with its maker's permit.
    rooms: HashMap<Code, (Room, OwnedSemaphorePermit)>,
    outboxes: HashMap<SocketId, Outbox>,
    sockets_so_far: u64,
    is_stopping: bool,
}

/// What the server carries now.
pub(crate) struct Load {
    pub(crate) rooms: usize,
    pub(crate) people: usize,
    pub(crate) matches: usize,
    pub(crate) queued_bytes: usize,
}

impl Rooms {
    pub(crate) fn new(options: &Options, log: mpsc::Sender<Report>, metrics: Arc<Metrics>) -> Self {
        Self {
            began: Instant::now(),
            most_rooms: options.max_rooms,
            makers: AddressLimit::new(options.max_per_address),
            state: Mutex::default(),
            room_made: Notify::new(),
            log,
            metrics,
        }
    }

    /// Puts a new socket in a room, which is made if need be.
    pub(crate) fn join(
        &self,
        code: &Code,
        address: IpAddr,
        admission: Admission,
    ) -> Result<(SocketId, OutboxReceiver), Reason> {
        let (now, mut state) = (self.now(), self.state());
        let admission = match memory::pressure() {
            _ if state.is_stopping => Admission::OnlyBack(Reason::ServerStopping),
            Pressure::NoNewPeople | Pressure::Full => Admission::OnlyBack(Reason::ServerFull),
            Pressure::None | Pressure::NoNewRooms => admission,
        };
        if !state.rooms.contains_key(code) {
            if let Admission::OnlyBack(reason) = admission {
                return Err(reason);
            }
            if state.rooms.len() >= self.most_rooms || memory::pressure() > Pressure::None {
                return Err(Reason::ServerFull);
            }
            let permit = self.makers.acquire(address).ok_or(Reason::TooManyConnections)?;
            let room = Room::new(now, getrandom::u64().expect("the system has randomness"));
            state.rooms.insert(code.clone(), (room, permit));
            self.room_made.notify_one();
        }
        state.sockets_so_far += 1;
        let id = SocketId(state.sockets_so_far);
        if let Some((room, _)) = state.rooms.get_mut(code) {
            room.opened(now, id, admission);
        }
        let (outbox, waiting) = outbox::new();
        state.outboxes.insert(id, outbox);
        Ok((id, waiting))
    }

    pub(crate) fn lost(&self, code: &Code, id: SocketId) {
        self.in_room(code, |room, now| room.lost(now, id));
        self.state().outboxes.remove(&id);
    }

    pub(crate) fn tick(&self) {
        self.in_every_room(Room::tick);
        if memory::pressure() == Pressure::Full {
            let size = |room: &Room| room.bytes() + room.people() * BYTES_A_SOCKET;
            let largest =
                self.state().rooms.iter().max_by_key(|(_, it)| size(&it.0)).map(|it| it.0.clone());
            largest.inspect(|code| {
                self.in_room(code, |room, now| room.close(now, Reason::ServerFull))
            });
        }
    }

    /// Takes nobody new, and gives the matches in play so long to finish.
    pub(crate) fn drain(&self, time: Duration) {
        self.state().is_stopping = true;
        self.in_every_room(|room, now| room.drain(now, now + time.as_micros() as u64));
    }

    /// Tells every room that the server is going.
    pub(crate) fn stop(&self) {
        self.state().is_stopping = true;
        self.in_every_room(|room, now| room.close(now, Reason::ServerStopping));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.state().rooms.is_empty()
    }

    pub(crate) fn load(&self) -> Load {
        let state = self.state();
        let rooms = || state.rooms.values().map(|(room, _)| room);
        Load {
            rooms: rooms().count(),
            people: rooms().map(Room::people).sum(),
            matches: rooms().filter(|room| room.has_match_on()).count(),
            queued_bytes: state.outboxes.values().map(Outbox::bytes).sum(),
        }
    }

    /// Lets an empty server sleep.
    pub(crate) async fn wait_for_a_room(&self) {
        while self.is_empty() {
            self.room_made.notified().await;
        }
    }

    /// Acts on a room at the present time, and passes on what it sends.
    pub(crate) fn in_room(&self, code: &Code, act: impl FnOnce(&mut Room, u64)) {
        let now = self.now();
        let State { rooms, outboxes, .. } = &mut *self.state();
        let Some((room, _)) = rooms.get_mut(code) else { return };
        act(room, now);
        self.deliver(room, now, outboxes);
        if room.is_empty() {
            rooms.remove(code);
        }
    }

    fn in_every_room(&self, act: impl Fn(&mut Room, u64)) {
        let now = self.now();
        let State { rooms, outboxes, .. } = &mut *self.state();
        rooms.retain(|_, (room, _)| {
            act(room, now);
            self.deliver(room, now, outboxes);
            !room.is_empty()
        });
    }

    fn deliver(&self, room: &mut Room, now: u64, outboxes: &mut HashMap<SocketId, Outbox>) {
        let mut slow_readers = Vec::new();
        for output in room.outputs() {
            let (id, outgoing) = match output {
                Output::Send(id, text) => (id, Outgoing::Message(text)),
                Output::CatchUp(id, texts) => (id, Outgoing::CatchUp(texts)),
                Output::Close(id, reason) => {
                    outboxes.remove(&id).inspect(|outbox| outbox.put(Outgoing::Close(reason)));
                    continue;
                }
                Output::Report(report) => {
                    self.metrics.matches_played.inc();
                    _ = self.log.try_send(report);
                    continue;
                }
            };
            let Some(outbox) = outboxes.get(&id) else { continue };
            outbox.put(outgoing);
            if outbox.is_full() {
                slow_readers.push(id);
            }
        }
        for id in slow_readers {
            room.expel(now, id, Reason::SlowReader);
            self.deliver(room, now, outboxes);
        }
    }

    fn now(&self) -> u64 {
        self.began.elapsed().as_micros() as u64
    }

    fn state(&self) -> MutexGuard<'_, State> {
        // A panic in one room must not end the others.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_socket_for_which_a_quarter_of_a_megabyte_waits_is_closed_as_slow() {
        let options = Options::parse_from(["tetris-server"]);
        let rooms = Rooms::new(&options, mpsc::channel(1).0, Arc::new(Metrics::new()));
        let code = Code::parse("CATS").unwrap();
        let (id, mut waiting) =
            rooms.join(&code, [127, 0, 0, 1].into(), Admission::Anybody).unwrap();
        let format = r#"{"kind":"battle","first_to":1}"#;
        let hello = format!(
            r#"{{"hello":{{"version":2,"name":"","secret":"{:032}","format":{format}}}}}"#,
            0
        );
        rooms.in_room(&code, |room, now| room.received(now, id, &hello));
        // One a second, on the room's clock.
        for second in 1..5_000 {
            rooms.in_room(&code, |room, _| room.received(second * 1_000_000, id, r#"{"ping":1}"#));
        }
        let mut bytes = 0;
        let reason = loop {
            match waiting.take().await.unwrap().0 {
                Outgoing::Message(text) => bytes += text.len() + 64,
                Outgoing::CatchUp(_) => {}
                Outgoing::Close(reason) => break reason,
            }
        };
        assert_eq!(reason, Reason::SlowReader);
        assert!((256_000..257_000).contains(&bytes), "{bytes}");
    }
}
