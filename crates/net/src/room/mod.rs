//! The server's side: one room, with its sockets, its queue and its match.

mod clock;
mod members;
mod output;
mod referee;
mod room_match;
mod socket;

use std::collections::BTreeMap;

use tetris_core::Micros;

use self::members::{Member, Members, Presence};
pub use self::output::{Output, Report, SocketId};
use self::room_match::RoomMatch;
use self::socket::Socket;
use crate::limits::{GRACE, IDLE_ROOM, MOST_PEOPLE, MOST_WINS};
use crate::message::{FromClient, FromServer, Hello};
use crate::{Ending, Forfeit, Reason, Side, clean_name};

/// Keeps the seeds of one room's matches, and so of their rounds, far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

/// Exact in the numbers of any JSON reader.
const SEED_BITS: u32 = 48;

/// One room. After any call that changes it, carry out its [`outputs`](Self::outputs).
pub struct Room {
    seed: u64,
    first_to: u32,
    sockets: BTreeMap<SocketId, Socket>,
    members: Members,
    current_match: Option<RoomMatch>,
    /// Kept for those who were away when it ended.
    last_match: Option<RoomMatch>,
    idle_since: Micros,
}

impl Room {
    /// An empty room, whose deals all follow from `seed`.
    pub fn new(now: Micros, seed: u64) -> Self {
        Self {
            seed,
            first_to: 1,
            sockets: BTreeMap::new(),
            members: Members::default(),
            current_match: None,
            last_match: None,
            idle_since: now,
        }
    }

    /// Whether it has no socket and keeps nobody's place, so that it can be dropped.
    pub fn is_empty(&self) -> bool {
        self.sockets.is_empty() && self.members.list.is_empty()
    }

    /// What to do, in order.
    pub fn outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.members.outputs)
    }

    /// A socket has opened.
    pub fn opened(&mut self, now: Micros, socket: SocketId) {
        self.sockets.insert(socket, Socket::new(now));
    }

    /// A text message has come.
    pub fn received(&mut self, now: Micros, socket: SocketId, text: &str) {
        let Some(limits) = self.sockets.get_mut(&socket) else { return };
        let message = limits.hear(now).and_then(|()| FromClient::decode(text));
        // If the server was frozen, its game clock must halt before anybody's is checked against it.
        self.update(now);
        if let Err(reason) = message.and_then(|message| self.handle(now, socket, message)) {
            self.expel(now, socket, reason);
        }
        self.update(now);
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
        if let Some(place) = self.members.place_on(socket) {
            let member = self.members.edit(place);
            member.presence = Presence::AwaySince(now);
            member.is_ready = false;
        }
        self.update(now);
    }

    /// Closes a socket, and takes its owner's place away.
    pub fn expel(&mut self, now: Micros, socket: SocketId, reason: Reason) {
        if let Some(place) = self.members.place_on(socket) {
            if let Some(versus) = &mut self.current_match
                && let Some(by) = versus.side_of(&self.members.list[place].hello.secret)
            {
                let why = if reason == Reason::Left { Forfeit::Left } else { Forfeit::Expelled };
                versus.end(Ending::Forfeited { by, why }, &mut self.members);
            }
            self.members.remove(place);
        }
        self.close_socket(socket, reason);
        self.update(now);
    }

    /// Ends the match with no winner, and closes every socket.
    pub fn close(&mut self, now: Micros, reason: Reason) {
        if let Some(versus) = &mut self.current_match {
            versus.end(Ending::Unfinished, &mut self.members);
        }
        self.members.list.clear();
        while let Some(&socket) = self.sockets.keys().next() {
            self.close_socket(socket, reason);
        }
        self.update(now);
    }

    /// Lets time pass. Its timers are as exact as this is frequent: ten times a second will do.
    pub fn tick(&mut self, now: Micros) {
        while let Some((&socket, _)) = self.sockets.iter().find(|(_, socket)| socket.is_idle(now)) {
            self.expel(now, socket, Reason::Idle);
        }
        while let Some(place) = self.members.list.iter().position(|it| self.has_gone(now, it)) {
            self.members.remove(place);
        }
        if self.current_match.is_none() && now >= self.idle_since + IDLE_ROOM {
            self.close(now, Reason::Idle);
        }
        self.update(now);
    }

    /// A player's time is the match's to keep.
    fn has_gone(&self, now: Micros, member: &Member) -> bool {
        let is_playing = self.current_match.is_some() && member.is_seated;
        !is_playing && matches!(member.presence, Presence::AwaySince(since) if now >= since + GRACE)
    }

    fn close_socket(&mut self, socket: SocketId, reason: Reason) {
        if self.sockets.remove(&socket).is_some() {
            self.members.outputs.push(Output::Close(socket, reason));
        }
    }

    fn handle(&mut self, now: Micros, socket: SocketId, message: FromClient) -> Result<(), Reason> {
        let Some(place) = self.members.place_on(socket) else {
            let FromClient::Hello(hello) = message else { return Err(Reason::Nonsense) };
            return self.admit(now, socket, hello);
        };
        let member = &self.members.list[place];
        match message {
            FromClient::Hello(_) => return Err(Reason::Nonsense),
            FromClient::Leave => return Err(Reason::Left),
            FromClient::Ping(sent) => self.members.send(socket, &FromServer::Pong(sent)),
            FromClient::Ready(is_ready) if self.current_match.is_none() => {
                self.members.edit(place).is_ready = is_ready;
            }
            FromClient::Queue(is_queued) if is_queued != member.is_queued => {
                self.members.edit(place).is_queued = is_queued;
                self.members.send_to_the_back(place);
            }
            FromClient::Ready(_) | FromClient::Queue(_) => {}
            FromClient::Calls { round, calls, until } => {
                if let Some(versus) = self.current_match.as_mut().filter(|it| it.is_playing(round))
                {
                    let side = versus.side_of(&member.hello.secret).ok_or(Reason::Nonsense)?;
                    versus.play(now, side, calls, until, &mut self.members)?;
                }
            }
        }
        Ok(())
    }

    fn admit(&mut self, now: Micros, socket: SocketId, hello: Hello) -> Result<(), Reason> {
        check(&hello)?;
        let Hello { secret, following, .. } = hello.clone();
        if let Some(old) = self.members.socket_of(&secret) {
            self.close_socket(old, Reason::Replaced);
            self.lost(now, old);
        }
        if self.members.list.is_empty() {
            self.first_to = hello.first_to;
        }
        match self.members.place_of(&secret) {
            Some(place) => self.members.edit(place).presence = Presence::On(socket),
            None if self.members.list.len() == MOST_PEOPLE => return Err(Reason::RoomFull),
            None => self.members.add(Member::new(hello, socket)),
        }
        let missed = self.last_match.iter().filter(|last| following == Some(last.seed()));
        for versus in missed.chain(&self.current_match) {
            versus.send_so_far(now, socket, &secret, &mut self.members);
        }
        Ok(())
    }

    /// After any change: moves the match on, starts the next if two are ready, and sends the lobby.
    fn update(&mut self, now: Micros) {
        if let Some(versus) = &mut self.current_match {
            versus.tick(now, &mut self.members);
            if let Some(report) = versus.report() {
                self.end_match(now, report);
            }
        }
        if self.current_match.is_none() {
            self.members.seat();
            if let Some(players) = self.members.take_ready_pair() {
                self.begin_match(now, players);
            }
        }
        self.members.send_lobby_if_changed(self.first_to);
    }

    fn begin_match(&mut self, now: Micros, players: [Hello; 2]) {
        self.seed = self.seed.wrapping_add(SEED_STEP);
        let first_round_id = self.last_match.as_ref().map_or(0, RoomMatch::next_round_id);
        let seed = self.seed >> (u64::BITS - SEED_BITS);
        let mut versus = RoomMatch::new(seed, self.first_to, players, first_round_id);
        for place in 0..self.members.list.len() {
            let member = &self.members.list[place];
            if let Some(socket) = member.socket() {
                let secret = member.hello.secret.clone();
                versus.send_so_far(now, socket, &secret, &mut self.members);
            }
        }
        versus.tick(now, &mut self.members);
        self.current_match = Some(versus);
    }

    fn end_match(&mut self, now: Micros, report: Report) {
        self.last_match = self.current_match.take();
        for side in Side::BOTH.into_iter().filter(|&side| report.ending.winner() != Some(side)) {
            let secret = self.last_match.as_ref().map(|versus| versus.secret(side));
            if let Some(place) = secret.and_then(|secret| self.members.place_of(secret)) {
                self.members.send_to_the_back(place);
            }
        }
        self.idle_since = now;
        self.members.outputs.push(Output::Report(report));
    }
}

fn check(hello: &Hello) -> Result<(), Reason> {
    let secret = hello.secret.as_bytes();
    let is_secret = secret.len() == 32 && secret.iter().all(u8::is_ascii_hexdigit);
    if !is_secret || !(1..=MOST_WINS).contains(&hello.first_to) {
        Err(Reason::Nonsense)
    } else if clean_name(&hello.name) != hello.name {
        Err(Reason::BadName)
    } else {
        Ok(())
    }
}
