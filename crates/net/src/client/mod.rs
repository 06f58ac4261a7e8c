//! A player's or a watcher's side of the protocol.

mod client_match;
mod connection;
mod receiving;
mod remote_calls;
mod round;
mod steered_calls;

use std::collections::VecDeque;

use tetris_core::{Call, Event, Micros, SeatId, Targeting};

pub use self::client_match::{Match, PlayedRound};
use self::connection::Connection;
pub use self::connection::{SocketCommand, Status};
pub use self::round::{LiveRound, Phase};
use crate::limits::{MOST_EARLIER_SECRETS, VERSION};
use crate::message::{FromClient, Hello};
use crate::{Format, HostRequest, Lobby, Person, PersonId, RateLimit, Reason, clean_name};

/// An honest server sends about twenty messages a second, and a long match's history at once.
const MESSAGES_A_SECOND: u64 = 500;
const MESSAGES_AT_ONCE: u64 = 60_000;

/// Who sets out for a room.
#[derive(Clone, Debug)]
pub struct Joining {
    /// With none, the room gives a friendly one.
    pub name: String,
    /// It must come from the system's randomness, unless it is this same seat's from before.
    pub secret: u128,
    /// The secrets of earlier launches in this room, the latest first.
    pub earlier: Vec<u128>,
    /// What the room is made with if nobody is in it. With `None` it is not made.
    pub format: Option<Format>,
    /// It was in the room a moment ago, so it keeps trying if the server does not answer.
    pub is_returning: bool,
}

/// One person's connection to one room.
///
/// Its owner holds the socket and the games. On each wake it passes on what the socket did, brings
/// the wells up to date from [`LiveRound`], hands its own calls to
/// [`record_calls`](Self::record_calls), and carries out
/// the [commands](Self::take_commands).
pub struct Client {
    hello: Hello,
    connection: Connection,
    messages: RateLimit,
    me: PersonId,
    lobby: Option<Lobby>,
    /// When that came.
    lobby_at: Micros,
    round_trip: Option<Micros>,
    current_match: Option<Match>,
    /// From a socket's welcome to its first lobby, the server tells matches from their start.
    is_catching_up: bool,
    /// The match that the server is telling from its start. `current_match` stays until this is whole.
    arriving: Option<Match>,
    finished: VecDeque<Match>,
}

impl Client {
    /// Sets out for a room.
    pub fn new(now: Micros, joining: Joining) -> Self {
        let in_hex = |secret: &u128| format!("{secret:032x}");
        let hello = Hello {
            version: VERSION,
            name: clean_name(&joining.name),
            secret: in_hex(&joining.secret),
            earlier: joining.earlier.iter().take(MOST_EARLIER_SECRETS).map(in_hex).collect(),
            format: joining.format,
            has_seen: None,
        };
        let status = if joining.is_returning { Status::Reconnecting } else { Status::Connecting };
        Self {
            hello,
            connection: Connection::new(now, status),
            messages: RateLimit::new(MESSAGES_A_SECOND, MESSAGES_AT_ONCE),
            me: PersonId::default(),
            lobby: None,
            lobby_at: now,
            round_trip: None,
            current_match: None,
            is_catching_up: true,
            arriving: None,
            finished: VecDeque::new(),
        }
    }

    /// How it stands with the server.
    pub fn status(&self) -> Status {
        self.connection.status()
    }

    /// Who is in the room, as last heard.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// When the lobby came. Its times count from then.
    pub fn lobby_at(&self) -> Micros {
        self.lobby_at
    }

    /// This person, as the lobby has them.
    pub fn me(&self) -> Option<&Person> {
        self.lobby()?.person(self.me)
    }

    /// To the server and back, measured once a second.
    pub fn round_trip(&self) -> Option<Micros> {
        self.round_trip
    }

    /// The match that is on, or else the last one seen.
    pub fn current_match(&self) -> Option<&Match> {
        self.current_match.as_ref()
    }

    /// Gives each match that I played when it has ended in any way. One that ended with no word
    /// from the server may come again, with the server's word.
    pub fn take_finished(&mut self) -> Option<Match> {
        self.finished.pop_front()
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: Micros) {
        self.is_catching_up = true;
        self.arriving = None;
        self.connection.opened(now, &FromClient::Hello(self.hello.clone()));
    }

    /// A text message has come.
    pub fn received(&mut self, now: Micros, text: &str) {
        if self.is_playing() {
            // After a freeze, what has piled up is too old to play by.
            self.notice_silence(now);
        }
        if self.connection.is_open() {
            self.connection.note_heard(now);
            if let Err(reason) = self.read(now, text) {
                self.close(now, reason);
            }
        }
    }

    /// The socket has closed, or could not be opened.
    pub fn lost(&mut self, now: Micros) {
        self.connection.lose(now);
        if let Some(round) = self.round_mut() {
            round.cut_off(now);
        }
        if let Status::Closed(_) = self.status() {
            self.end_unjudged(now);
        }
    }

    /// Gives up for good, for a reason that the socket has found.
    pub fn close(&mut self, now: Micros, reason: Reason) {
        self.connection.close(reason);
        self.end_unjudged(now);
    }

    /// Asks for the next match, or for the next round of one that is on. Or takes that back.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.ask(&FromClient::Ready(is_ready), self.me, |me| me.ready = is_ready);
    }

    /// Only watches, or joins the back of the queue. Everybody starts in the queue.
    pub fn set_watching(&mut self, watches: bool) {
        self.ask(&FromClient::Watch(watches), self.me, |me| me.watches = watches);
    }

    /// It costs no place in the queue.
    pub fn set_name(&mut self, name: &str) {
        self.hello.name = clean_name(name);
        self.connection.send(&FromClient::Name(self.hello.name.clone()));
    }

    /// For the rest of the match.
    pub fn set_targeting(&mut self, targeting: Targeting) {
        self.connection.send(&FromClient::Targeting(targeting));
    }

    /// The server ignores it unless this person is the host.
    pub fn ask_as_host(&mut self, request: HostRequest) {
        let message = FromClient::Host(request.clone());
        match (request, &mut self.lobby) {
            (HostRequest::Team(id, team), _) => self.ask(&message, id, |it| it.team = team),
            (HostRequest::Handicap(id, share), _) => {
                self.ask(&message, id, |it| it.handicap = share)
            }
            (HostRequest::Format(format), Some(lobby)) => {
                lobby.format = format;
                self.connection.send(&message);
            }
            _ => self.connection.send(&message),
        }
    }

    /// Shows the change at once, so that a second press builds on it.
    fn ask(&mut self, message: &FromClient, id: PersonId, change: impl FnOnce(&mut Person)) {
        self.connection.send(message);
        if let Some(person) = self.lobby.as_mut().and_then(|lobby| lobby.person_mut(id)) {
            change(person);
        }
    }

    /// Leaves the room, which forfeits a match of mine. It is closed once the server has answered.
    pub fn leave(&mut self, now: Micros) {
        self.send_calls_at_once(now);
        self.connection.leave(now);
        if let Status::Closed(_) = self.status() {
            self.end_unjudged(now);
        }
    }

    /// Does not wait for the next batch, as when the program may be about to go.
    pub fn send_calls_at_once(&mut self, now: Micros) {
        if let Some(round) = self.round_mut() {
            round.send_at_once();
        }
        self.send_calls(now);
    }

    /// Tells of the game of a seat that this client [steers](LiveRound::steers): its whole
    /// recording, and the game time that its driver has been advanced to.
    pub fn record_calls(&mut self, seat: SeatId, events: &[Event], until: Micros) {
        if let Some(round) = self.round_mut() {
            round.record_calls(seat, events, until);
        }
    }

    /// Garbage that has arrived for such a seat, less what its attacks cancelled on the way. Ask
    /// straight after [`record_calls`](Self::record_calls), apply it at the game's time, and record again.
    pub fn next_garbage(&self, seat: SeatId) -> Option<Call> {
        self.round()?.next_garbage(seat)
    }

    /// Lets time pass, and gives what to do with the socket, in order.
    pub fn take_commands(&mut self, now: Micros) -> Vec<SocketCommand> {
        self.notice_silence(now);
        self.send_calls(now);
        self.connection.tick(now);
        std::mem::take(&mut self.connection.commands)
    }

    /// When it next has commands, which may be in the past. `None` once it is closed and done.
    pub fn next_wake(&self) -> Option<Micros> {
        let next_batch = self.round().and_then(LiveRound::next_batch);
        [next_batch, self.connection.next_tick(), self.dead_at()].into_iter().flatten().min()
    }

    fn send_calls(&mut self, now: Micros) {
        while let Some(batch) = self.round_mut().and_then(|round| round.take_batch(now)) {
            self.connection.send(&batch);
        }
    }

    fn round(&self) -> Option<&LiveRound> {
        self.current_match.as_ref()?.round()
    }

    fn round_mut(&mut self) -> Option<&mut LiveRound> {
        self.current_match.as_mut()?.round.as_mut()
    }

    fn is_playing(&self) -> bool {
        self.round().is_some_and(|round| round.next_batch().is_some())
    }

    fn dead_at(&self) -> Option<Micros> {
        self.connection.dead_at(self.is_playing())
    }

    fn notice_silence(&mut self, now: Micros) {
        if self.dead_at().is_some_and(|at| now >= at) {
            self.lost(now);
        }
    }
}
