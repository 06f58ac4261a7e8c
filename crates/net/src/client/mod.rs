//! A player's or a watcher's side of the protocol.

mod connection;
mod my_calls;
mod receiving;
mod remote_calls;
mod round;
mod seat_token;
mod versus;

use std::collections::VecDeque;

use tetris_core::{Call, Event, Micros};

use self::connection::Connection;
pub use self::connection::{SocketCommand, Status};
use self::my_calls::MyCalls;
use self::round::State;
pub use self::round::{LiveRound, Phase};
use self::seat_token::{Playing, SeatToken};
pub use self::versus::{Match, PlayedRound};
use crate::limits::{MOST_WINS, VERSION};
use crate::message::{FromClient, Hello, encode};
use crate::{Lobby, Reason, clean_name};

/// One person's connection to one room.
///
/// Its owner holds the socket and the games. On each wake it passes on what the socket did, brings
/// the wells up to date from [`LiveRound`], says what it [`played`](Self::played), and carries out
/// the [commands](Self::take_commands).
pub struct Client {
    hello: Hello,
    connection: Connection,
    lobby: Option<Lobby>,
    round_trip: Option<Micros>,
    versus: Option<Match>,
    /// The server has spoken of that match on this socket.
    is_following: bool,
    /// From a seat token, until the server has answered.
    was_playing: Option<Playing>,
    finished: VecDeque<Match>,
}

impl Client {
    /// Sets out for a room. `first_to` counts only if it is the first there. `secret` must come
    /// from the system's randomness.
    pub fn new(now: Micros, name: &str, first_to: u32, secret: u128) -> Self {
        let hello = Hello {
            version: VERSION,
            name: clean_name(name),
            secret: format!("{secret:032x}"),
            first_to: first_to.clamp(1, MOST_WINS),
            following: None,
        };
        Self::start(now, SeatToken { hello, playing: None })
    }

    /// Takes the place of the client that gave a [seat token](Self::seat_token), as after a page reload.
    pub fn from_seat_token(now: Micros, seat_token: &str) -> Option<Self> {
        let mut seat_token: SeatToken = serde_json::from_str(seat_token).ok()?;
        seat_token.hello.version = VERSION;
        Some(Self::start(now, seat_token))
    }

    fn start(now: Micros, SeatToken { hello, playing }: SeatToken) -> Self {
        let status = if playing.is_some() { Status::Reconnecting } else { Status::Connecting };
        Self {
            hello,
            connection: Connection::new(now, status),
            lobby: None,
            round_trip: None,
            versus: None,
            is_following: false,
            was_playing: playing,
            finished: VecDeque::new(),
        }
    }

    /// The seat's secret and my latest calls, as a short text. Keep it from everybody else.
    pub fn seat_token(&self) -> String {
        let playing = self.was_playing.clone().or_else(|| Playing::of(self.versus.as_ref()?));
        encode(&SeatToken { hello: self.hello.clone(), playing })
    }

    /// How it stands with the server.
    pub fn status(&self) -> Status {
        self.connection.status()
    }

    /// Who is in the room, as last heard.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// To the server and back, measured once a second.
    pub fn round_trip(&self) -> Option<Micros> {
        self.round_trip
    }

    /// The match that is on, or else the last one seen.
    pub fn current_match(&self) -> Option<&Match> {
        self.versus.as_ref()
    }

    /// Gives each match that I played, once, when it has ended in any way.
    pub fn take_finished(&mut self) -> Option<Match> {
        self.finished.pop_front()
    }

    /// The socket has opened.
    pub fn opened(&mut self, now: Micros) {
        let unfinished = self.versus.as_ref().filter(|versus| versus.ending().is_none());
        let from_token = self.was_playing.as_ref().map(|playing| playing.seed);
        let following = unfinished.map(Match::seed).or(from_token);
        self.connection.opened(now, &Hello { following, ..self.hello.clone() });
    }

    /// A text message has come.
    pub fn received(&mut self, now: Micros, text: &str) {
        if self.mine().is_some() {
            // After a freeze, what has piled up is too old to play by.
            self.notice_silence(now);
        }
        if !self.connection.is_open() {
            return;
        }
        self.connection.note_heard(now);
        let message = serde_json::from_str(text).map_err(|_| match self.status() {
            Status::Connecting => Reason::NoServer,
            _ => Reason::Nonsense,
        });
        if let Err(reason) = message.and_then(|message| self.handle(now, message)) {
            self.close(now, reason);
        }
    }

    /// The socket has closed, or could not be opened.
    pub fn lost(&mut self, now: Micros) {
        self.connection.lose(now);
        self.is_following = false;
        self.set_state(now, State::CutOff);
        if let Status::Closed(_) = self.status() {
            self.end_unjudged(now);
        }
    }

    /// Asks for a match or a rematch, or takes that back. It counts only from a seat.
    pub fn set_ready(&mut self, is_ready: bool) {
        self.connection.send(&FromClient::Ready(is_ready));
    }

    /// Joins the back of the queue, or leaves it to only watch. Everybody starts in it.
    pub fn set_queued(&mut self, is_queued: bool) {
        self.connection.send(&FromClient::Queue(is_queued));
    }

    /// Leaves the room, which forfeits a match of mine. There are still commands to carry out.
    pub fn leave(&mut self, now: Micros) {
        if let Some(mine) = self.round_mut().and_then(LiveRound::mine_mut) {
            mine.send_at_once();
        }
        self.send_calls(now);
        self.connection.send(&FromClient::Leave);
        self.close(now, Reason::Left);
    }

    /// Tells of my game in the round with this [`id`](LiveRound::id): its whole recording, and the
    /// game time that its driver has been advanced to.
    pub fn played(&mut self, round: u32, events: &[Event], until: Micros) {
        let round = self.round_mut().filter(|live| live.id() == round);
        if let Some(mine) = round.and_then(LiveRound::mine_mut) {
            mine.catch_up(0, events, until);
        }
    }

    /// Garbage that has arrived, less what my attacks cancelled on its way. Ask straight after
    /// [`played`](Self::played), apply it at the game's time, and say `played` again.
    pub fn garbage(&self) -> Option<Call> {
        self.mine()?.garbage()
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
        let next_batch = self.mine().and_then(|mine| mine.next_batch);
        [next_batch, self.connection.next_tick(), self.dead_at()].into_iter().flatten().min()
    }

    fn send_calls(&mut self, now: Micros) {
        while let Some(batch) = self.round_mut().and_then(|round| round.batch(now)) {
            self.connection.send(&batch);
        }
    }

    fn mine(&self) -> Option<&MyCalls> {
        self.versus.as_ref()?.round()?.mine()
    }

    fn dead_at(&self) -> Option<Micros> {
        self.connection.dead_at(self.mine().is_some())
    }

    fn notice_silence(&mut self, now: Micros) {
        if self.dead_at().is_some_and(|at| now >= at) {
            self.lost(now);
        }
    }

    fn close(&mut self, now: Micros, reason: Reason) {
        self.connection.close(reason);
        self.end_unjudged(now);
    }
}
