//! The room that the player is in: the client, its socket, and the round that is on.

use tetris_bot::{Bot, Strength};
use tetris_core::{Handling, Micros, Steer};
use tetris_net::{Client, Link, Match, Phase as ClientPhase, Reason, SocketCommand, Status};

use super::recording::{self, seat_on, side_of};
use crate::base::{Cue, MILLISECOND, Network, SocketEvent, soonest};
use crate::play::live::ServerPhase;
use crate::play::{Controller, HeldSteer, LiveGame, ME, Phase, RIVAL, RecordedGame, Scene, Stroke};

/// Between two polls of the socket. Polling spares every shell a way of being woken by it.
const BUSY_GAP: Micros = 10 * MILLISECOND;
const QUIET_GAP: Micros = 100 * MILLISECOND;
/// In one poll, so that a server that floods cannot keep the keys waiting.
const MOST_EVENTS: usize = 256;

/// Every `now` is the app's own time.
pub(crate) struct OnlineRoom {
    link: Link,
    client: Client,
    /// It plays my seat in place of the keys.
    bot: Option<Strength>,
    handling: Handling,
    /// The round that is on, or the last one seen.
    game: Option<LiveGame>,
    /// The match's seed and the round's id that `game` is for.
    game_is_for: Option<(u64, u32)>,
    now: Micros,
    next_poll: Micros,
    /// Something was asked of the server, and it has said nothing since.
    awaits_answer: bool,
}

impl OnlineRoom {
    /// `first_to` counts only for the first to arrive.
    pub(crate) fn client_for(
        name: &str,
        first_to: u32,
        network: &mut dyn Network,
        now: Micros,
    ) -> Client {
        let secret = u128::from(network.random()) << 64 | u128::from(network.random());
        Client::new(now, name, first_to, secret)
    }

    pub(crate) fn new(
        link: Link,
        client: Client,
        bot: Option<Strength>,
        handling: Handling,
    ) -> Self {
        Self {
            link,
            client,
            bot,
            handling,
            game: None,
            game_is_for: None,
            now: 0,
            next_poll: 0,
            awaits_answer: false,
        }
    }

    pub(crate) fn link(&self) -> &Link {
        &self.link
    }

    pub(crate) fn client(&self) -> &Client {
        &self.client
    }

    pub(crate) fn set_ready(&mut self, is_ready: bool) {
        self.client.set_ready(is_ready);
    }

    pub(crate) fn set_queued(&mut self, is_queued: bool) {
        self.client.set_queued(is_queued);
    }

    /// The round that is on, or the last one seen.
    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        self.game.as_ref().map(LiveGame::scene)
    }

    /// Why the player is out of the room for good, if they are.
    pub(crate) fn closed(&self) -> Option<Reason> {
        match self.client.status() {
            Status::Closed(reason) => Some(reason),
            _ => None,
        }
    }

    pub(crate) fn has_match_on(&self) -> bool {
        self.client.current_match().is_some_and(|versus| versus.ending().is_none())
    }

    /// Whether I have a seat in the match that is on, or in the last one seen.
    pub(crate) fn is_a_player(&self) -> bool {
        self.client.current_match().and_then(Match::me).is_some()
    }

    /// Whether it wants to be woken as often as a game does.
    pub(crate) fn is_busy(&self) -> bool {
        self.closed().is_none() && (self.has_match_on() || self.awaits_answer)
    }

    /// Lets time pass. It touches the socket only when that is due, so a key seldom waits for it.
    pub(crate) fn pass(&mut self, now: Micros, held: &[HeldSteer], network: &mut dyn Network) {
        let passed = now - std::mem::replace(&mut self.now, now);
        let is_due = self.socket_due().is_some_and(|due| due <= now);
        if is_due {
            self.read_socket(network);
        }
        self.start_new_round(network);
        self.follow_round(passed, held);
        self.sync_with_client();
        if is_due {
            self.write_socket(network);
            self.next_poll = now + if self.is_busy() { BUSY_GAP } else { QUIET_GAP };
        }
    }

    /// How long until it wants time to pass. `None` once it is closed.
    pub(crate) fn wait(&self) -> Option<Micros> {
        let socket = self.socket_due().map(|due| due.saturating_sub(self.now));
        let running = self.game.as_ref().filter(|game| game.scene().phase == Phase::Playing);
        soonest([socket, running.and_then(LiveGame::wait)])
    }

    fn socket_due(&self) -> Option<Micros> {
        soonest([self.client.next_wake(), self.closed().is_none().then_some(self.next_poll)])
    }

    fn read_socket(&mut self, network: &mut dyn Network) {
        for event in std::iter::from_fn(|| network.take_event()).take(MOST_EVENTS) {
            self.awaits_answer = false;
            match event {
                SocketEvent::Opened => self.client.opened(self.now),
                SocketEvent::Text(text) => self.client.received(self.now, &text),
                SocketEvent::Lost => self.client.lost(self.now),
            }
        }
    }

    fn write_socket(&mut self, network: &mut dyn Network) {
        for command in self.client.take_commands(self.now) {
            self.awaits_answer = command != SocketCommand::Close;
            match command {
                SocketCommand::Open => network.open(&self.link.socket_url()),
                SocketCommand::Send(text) => network.send(&text),
                SocketCommand::Close => network.close(),
            }
        }
    }

    /// Each of the server's rounds is a live game of its own, taken up after the rounds before.
    fn start_new_round(&mut self, network: &mut dyn Network) {
        let Some(versus) = self.client.current_match() else { return };
        let wanted = versus.round().map(|round| (versus.seed(), round.id()));
        if std::mem::replace(&mut self.game_is_for, wanted) == wanted {
            return;
        }
        let mine = match self.bot {
            _ if versus.me().is_none() => Controller::Remote,
            Some(strength) => Controller::Bot(Box::new(Bot::new(strength, network.random()))),
            None => Controller::Keys,
        };
        let recorded = versus.round().map(|round| recording::up_to_round(round.index(), versus));
        let controllers = vec![mine, Controller::Remote];
        self.game = recorded.and_then(|it| LiveGame::new(it, controllers, self.handling).ok());
    }

    /// Brings every well up to now.
    fn follow_round(&mut self, passed: Micros, held: &[HeldSteer]) {
        let (Some(game), Some(versus)) = (&mut self.game, self.client.current_match()) else {
            return;
        };
        let Some(round) = versus.round() else { return };
        let phase = match round.phase(self.now) {
            ClientPhase::Countdown(left) => ServerPhase::Countdown(left),
            ClientPhase::Playing => ServerPhase::Playing,
            ClientPhase::Halted { .. } | ClientPhase::CutOff => ServerPhase::Halted,
            ClientPhase::Over(winner) => ServerPhase::Over(winner.map(|it| seat_on(it, versus))),
        };
        if let Some(side) = versus.me() {
            game.restore_my_calls(round.calls(side));
        }
        game.follow_server(phase, round.time(side_of(ME, versus), self.now), passed, held);
        for seat in [ME, RIVAL] {
            let side = side_of(seat, versus);
            if versus.me() != Some(side) {
                game.apply_remote_calls(seat, round.calls(side), round.time(side, self.now));
            }
        }
    }

    /// Tells the client what I have played, and takes the garbage that has come for me.
    fn sync_with_client(&mut self) {
        let (Some(game), Some((_, round_id))) = (&mut self.game, self.game_is_for) else { return };
        loop {
            let round = game.scene().round;
            self.client.played(round_id, round.me().events(), round.now());
            let Some(call) = self.client.garbage() else { return };
            game.receive_garbage(call);
        }
    }

    /// A key of mine. It acts at once.
    pub(crate) fn steer(&mut self, steer: Steer, stroke: Stroke) {
        if let Some(game) = &mut self.game {
            game.steer(ME, steer, stroke);
        }
        self.sync_with_client();
    }

    pub(crate) fn release_keys(&mut self) {
        if let Some(game) = &mut self.game {
            game.release_keys();
        }
    }

    /// It forfeits a match of mine.
    pub(crate) fn leave(&mut self, network: &mut dyn Network) {
        self.client.leave(self.now);
        self.write_socket(network);
    }

    /// Gives each match of mine once, when it has ended in any way.
    pub(crate) fn take_finished(&mut self) -> Option<RecordedGame> {
        let has_walked_out = self.closed() == Some(Reason::Left);
        let mut ended = std::iter::from_fn(|| self.client.take_finished());
        ended.find_map(|versus| recording::finished(&versus, has_walked_out))
    }

    /// The sounds since the last call.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.game.as_mut().map(LiveGame::take_cues).unwrap_or_default()
    }
}
