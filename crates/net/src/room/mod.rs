//! The server's side: one room, with its sockets, its people and its match.

mod absence;
mod arrivals;
mod clock;
mod history;
mod lineup;
mod matches;
mod members;
mod names;
mod output;
mod referee;
mod requests;
mod room_match;
mod socket;
mod steering;

use std::collections::BTreeMap;

use tetris_core::Micros;

use self::members::Members;
pub use self::output::{Output, Report, SocketId};
use self::room_match::RoomMatch;
pub use self::socket::Admission;
use self::socket::Socket;
use crate::limits::{IDLE_ROOM, MILLISECOND, PLACE_IS_KEPT};
use crate::message::{FromClient, FromServer};
use crate::{Ending, Format, Lobby, PersonId, Reason};

/// However fast somebody changes things, the others hear of it no more often than this.
const LOBBY_GAP: Micros = 300 * MILLISECOND;

/// One room. After any call that changes it, carry out its [`outputs`](Self::outputs).
pub struct Room {
    seed: u64,
    format: Format,
    sockets: BTreeMap<SocketId, Socket>,
    members: Members,
    /// The secrets of those whom the host has removed.
    removed: Vec<String>,
    current_match: Option<RoomMatch>,
    grants_so_far: u32,
    /// When the ready start without the others.
    starts_at: Option<Micros>,
    /// Set once the server is stopping.
    closes_at: Option<Micros>,
    idle_since: Micros,
    /// As the last lobby had it.
    host: PersonId,
    next_lobby_at: Micros,
}

impl Room {
    /// An empty room, whose deals all follow from `seed`.
    pub fn new(now: Micros, seed: u64) -> Self {
        let mut members = Members::default();
        members.first_name = usize::from(seed as u8);
        Self {
            seed,
            format: Format::battle(1),
            sockets: BTreeMap::new(),
            members,
            removed: Vec::new(),
            current_match: None,
            grants_so_far: 0,
            starts_at: None,
            closes_at: None,
            idle_since: now,
            host: PersonId::default(),
            next_lobby_at: now,
        }
    }

    /// Whether it has no socket and keeps nobody's place, so that it can be dropped.
    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty() && self.members.people().next().is_none()
    }

    /// How many people are connected.
    pub fn people(&self) -> usize {
        self.members.list.iter().filter(|member| member.socket.is_some()).count()
    }

    /// Whether a match is in play.
    pub fn has_match_on(&self) -> bool {
        self.current_match.is_some()
    }

    /// About how much memory its matches take.
    pub fn bytes(&self) -> usize {
        let mut past: Vec<_> = self.members.list.iter().flat_map(|it| &it.last_match).collect();
        past.sort_unstable_by_key(|past| past.seed);
        past.dedup_by_key(|past| past.seed);
        let past: usize = past.iter().flat_map(|past| &past.messages).map(|text| text.len()).sum();
        past + self.current_match.as_ref().map_or(0, RoomMatch::bytes)
    }

    /// What to do, in order.
    pub fn outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.members.outputs)
    }

    /// A socket has opened.
    pub fn opened(&mut self, now: Micros, socket: SocketId, admission: Admission) {
        self.sockets.insert(socket, Socket::new(now, admission));
    }

    /// A text message has come.
    pub fn received(&mut self, now: Micros, socket: SocketId, text: &str) {
        let Some(limits) = self.sockets.get_mut(&socket) else { return };
        let message = limits.hear(now).and_then(|()| FromClient::decode(text));
        // These are nearly all of the messages, and they change nothing in the lobby.
        let is_routine = matches!(message, Ok(FromClient::Calls { .. } | FromClient::Ping(_)));
        match message.and_then(|message| self.handle(now, socket, message)) {
            Err(reason) => self.expel(now, socket, reason),
            Ok(()) if is_routine => self.finish_match_if_over(now),
            Ok(()) => self.update(now),
        }
    }

    /// A WebSocket ping or pong has come. It counts towards the limit on messages.
    pub fn received_control(&mut self, now: Micros, socket: SocketId) {
        if let Some(Err(reason)) = self.sockets.get_mut(&socket).map(|it| it.count_message(now)) {
            self.expel(now, socket, reason);
        }
    }

    /// A socket has closed or broken. Its owner's place is kept for a while.
    pub fn lost(&mut self, now: Micros, socket: SocketId) {
        self.sockets.remove(&socket);
        self.mark_away(now, socket);
        self.update(now);
    }

    /// Closes a socket. Unless it was merely silent or slow, its owner loses their place.
    pub fn expel(&mut self, now: Micros, socket: SocketId, reason: Reason) {
        match self.members.id_on_socket(socket) {
            Some(_) if matches!(reason, Reason::Idle | Reason::SlowReader) => {
                self.mark_away(now, socket);
            }
            Some(id) => self.remove(now, id, reason),
            None => {}
        }
        self.close_socket(socket, reason);
        self.update(now);
    }

    /// Starts no further match. It closes when the one in play ends, or at the deadline.
    pub fn drain(&mut self, now: Micros, deadline: Micros) {
        self.closes_at = Some(deadline);
        self.members.has_changed = true;
        self.tick(now);
    }

    /// Ends the match with no winner, and closes every socket.
    pub fn close(&mut self, now: Micros, reason: Reason) {
        if let Some(room_match) = &mut self.current_match {
            room_match.end(now, Ending::Unfinished, &mut self.members);
        }
        self.finish_match_if_over(now);
        self.members.list.clear();
        while let Some(&socket) = self.sockets.keys().next() {
            self.close_socket(socket, reason);
        }
    }

    /// Lets time pass. Its timers are as exact as this is frequent: ten times a second will do.
    pub fn tick(&mut self, now: Micros) {
        while let Some((&socket, _)) = self.sockets.iter().find(|(_, socket)| socket.is_idle(now)) {
            self.expel(now, socket, Reason::Idle);
        }
        let gone =
            self.members.people().find(|it| it.person.away && now >= it.heard + PLACE_IS_KEPT);
        if let Some(id) = gone.map(|member| member.person.id) {
            self.remove(now, id, Reason::Idle);
        }
        self.update(now);
        if self.closes_at.is_some_and(|at| now >= at || !self.has_match_on()) {
            self.close(now, Reason::ServerStopping);
        } else if !self.has_match_on() && now >= self.idle_since + IDLE_ROOM {
            self.close(now, Reason::Idle);
        }
    }

    fn close_socket(&mut self, socket: SocketId, reason: Reason) {
        if self.sockets.remove(&socket).is_some() {
            self.members.outputs.push(Output::Close(socket, reason));
        }
    }

    /// After any change: moves the match on, starts the next if it is due, and sends the lobby.
    fn update(&mut self, now: Micros) {
        if self.current_match.is_none() {
            self.start_match_if_due(now);
        }
        if let Some(room_match) = &mut self.current_match {
            room_match.update(now, &mut self.members);
        }
        self.finish_match_if_over(now);
        self.mark_seats_and_host(now);
        if self.members.has_changed && now >= self.next_lobby_at {
            self.members.has_changed = false;
            self.next_lobby_at = now + LOBBY_GAP;
            self.members.broadcast(&self.lobby_message(now));
        }
    }

    fn mark_seats_and_host(&mut self, now: Micros) {
        let seated = match &self.current_match {
            Some(room_match) => room_match.players.iter().map(|player| player.id).collect(),
            None => lineup::seated(now, &self.members, &self.format),
        };
        for member in &mut self.members.list {
            let is_seated = seated.contains(&member.person.id);
            self.members.has_changed |= member.person.seated != is_seated;
            member.person.seated = is_seated;
        }
        let host = self.members.host(now).unwrap_or_default();
        self.members.has_changed |= self.host != host;
        self.host = host;
    }

    fn lobby_message(&self, now: Micros) -> FromServer {
        FromServer::Lobby(Lobby {
            format: self.format.clone(),
            host: self.host,
            people: self.members.list.iter().map(|member| member.person.clone()).collect(),
            starts_in: self.starts_at.map(|at| at.saturating_sub(now)),
            closes_in: self.closes_at.map(|at| at.saturating_sub(now)),
        })
    }
}
