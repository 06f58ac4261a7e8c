//! The room that the player is in: the client, its socket, and the round that is on.

use tetris_bot::Strength;
use tetris_core::{Handling, Micros, Steer, Targeting};
use tetris_net::{Client, Link, Match, Reason, SocketCommand, Status};

use super::recording;
use super::wells::{self, RoundKey};
use crate::base::{Cue, MILLISECOND, Network, SocketEvent, SocketFault, soonest};
use crate::mode::Outcome;
use crate::play::{HeldSteer, LastMove, LiveGame, ME, RecordedGame, Scene, Stroke};

/// In one pass, so that a server that floods cannot keep the keys waiting.
const MOST_EVENTS: usize = 256;
/// Between two looks at a socket that cannot wake the shell: during a match, and otherwise.
const BUSY_POLL: Micros = 10 * MILLISECOND;
const QUIET_POLL: Micros = 100 * MILLISECOND;

/// Every `now` is the app's own time.
pub(crate) struct OnlineRoom {
    link: Link,
    pub(crate) client: Client,
    /// It plays my seat in place of the keys.
    bot: Option<Strength>,
    handling: Handling,
    targeting: Targeting,
    /// The round that is on, or the last one seen.
    game: Option<LiveGame>,
    game_is_for: Option<RoundKey>,
    now: Micros,
    /// The socket had more events than one pass takes.
    is_behind: bool,
}

impl OnlineRoom {
    pub(crate) fn new(
        now: Micros,
        link: Link,
        client: Client,
        bot: Option<Strength>,
        handling: Handling,
    ) -> Self {
        let targeting = Targeting::default();
        Self {
            link,
            client,
            bot,
            handling,
            targeting,
            game: None,
            game_is_for: None,
            now,
            is_behind: false,
        }
    }

    pub(crate) fn link(&self) -> &Link {
        &self.link
    }

    /// The match that is on, or else the last one seen.
    pub(crate) fn current_match(&self) -> Option<&Match> {
        self.client.current_match()
    }

    /// The round that is on, or the last one seen.
    pub(crate) fn scene(&self) -> Option<Scene<'_>> {
        self.game.as_ref().map(LiveGame::scene)
    }

    pub(crate) fn last_move(&self) -> Option<LastMove> {
        self.game.as_ref()?.last_move()
    }

    /// Why the player is out of the room for good, if they are.
    pub(crate) fn closed(&self) -> Option<Reason> {
        match self.client.status() {
            Status::Closed(reason) => Some(reason),
            _ => None,
        }
    }

    pub(crate) fn has_match_on(&self) -> bool {
        self.current_match().is_some_and(|the_match| the_match.ending().is_none())
    }

    /// Whether I have a seat in the match that is on, or in the last one seen, and have kept it.
    pub(crate) fn is_a_player(&self) -> bool {
        let Some(the_match) = self.current_match() else { return false };
        the_match.me().is_some_and(|me| the_match.forfeits().iter().all(|&(seat, _)| seat != me))
    }

    /// Whether I am still in the round that is on.
    pub(crate) fn is_in_play(&self) -> bool {
        let is_in =
            |scene: Scene| scene.round.me().out.is_none() && scene.phase.ended_for().is_none();
        self.is_a_player() && self.scene().is_some_and(is_in)
    }

    /// Lets time pass.
    pub(crate) fn pass_time(&mut self, now: Micros, held: &[HeldSteer], network: &mut dyn Network) {
        let passed = now - std::mem::replace(&mut self.now, now);
        self.read_socket(network);
        self.build_wells_if_new();
        if let Some((game, the_match)) = self.game.as_mut().zip(self.client.current_match()) {
            wells::advance(game, the_match, now, passed, held);
            wells::exchange_calls_and_garbage(game, &mut self.client);
        }
        self.write_socket(network);
    }

    /// How long until it wants time to pass, if a message wakes it too. `None` once it is closed.
    pub(crate) fn wake_in(&self) -> Option<Micros> {
        let client = self.client.next_wake().map(|at| at.saturating_sub(self.now));
        let playing =
            self.game.as_ref().zip(self.current_match()).filter(|_| self.closed().is_none());
        let wells = playing.and_then(|(game, the_match)| wells::wake_in(game, the_match, self.now));
        soonest([client, wells, self.is_behind.then_some(0)])
    }

    /// How often to look for messages where they wake nobody.
    pub(crate) fn poll_gap(&self) -> Option<Micros> {
        let is_busy = self.has_match_on() || self.client.status() != Status::Joined;
        self.closed().is_none().then_some(if is_busy { BUSY_POLL } else { QUIET_POLL })
    }

    fn read_socket(&mut self, network: &mut dyn Network) {
        let mut events = 0;
        for event in std::iter::from_fn(|| network.take_event()).take(MOST_EVENTS) {
            events += 1;
            match event {
                SocketEvent::Opened => self.client.opened(self.now),
                SocketEvent::Text(text) => self.client.received(self.now, &text),
                SocketEvent::Lost => self.client.lost(self.now),
                // A network's sign-in page can do either, for as long as the way back is sought.
                SocketEvent::Failed(SocketFault::Certificate | SocketFault::Redirect)
                    if self.client.status() == Status::Reconnecting =>
                {
                    self.client.lost(self.now);
                }
                SocketEvent::Failed(fault) => self.client.close(self.now, reason_for(fault)),
            }
        }
        self.is_behind = events == MOST_EVENTS;
    }

    fn write_socket(&mut self, network: &mut dyn Network) {
        for command in self.client.take_commands(self.now) {
            match command {
                SocketCommand::Open => network.open(&self.link.socket_url()),
                SocketCommand::Send(text) => network.send(&text),
                SocketCommand::Close => network.close(),
            }
        }
    }

    fn build_wells_if_new(&mut self) {
        let wanted = self.current_match().and_then(RoundKey::of);
        if std::mem::replace(&mut self.game_is_for, wanted) != wanted {
            self.game =
                self.current_match().and_then(|it| wells::build(it, self.bot, self.handling));
            if self.game.as_ref().is_some_and(|game| game.plan().has_targets()) {
                self.set_targeting(self.targeting);
            }
        }
    }

    /// A key of mine. It acts at once.
    pub(crate) fn steer(&mut self, steer: Steer, stroke: Stroke) {
        if let Some(game) = &mut self.game {
            game.steer(ME, steer, stroke);
            wells::exchange_calls_and_garbage(game, &mut self.client);
        }
    }

    pub(crate) fn set_targeting(&mut self, targeting: Targeting) {
        self.targeting = targeting;
        self.client.set_targeting(targeting);
        if let Some(game) = &mut self.game {
            game.set_targeting(targeting);
        }
    }

    /// Also sends what they have done, in case the program is about to go.
    pub(crate) fn release_keys(&mut self) {
        if let Some(game) = &mut self.game {
            game.release_keys();
        }
        self.client.send_calls_at_once(self.now);
    }

    /// It forfeits a match of mine, once the server says so.
    pub(crate) fn leave(&mut self, network: &mut dyn Network) {
        self.client.leave(self.now);
        self.write_socket(network);
    }

    /// Goes without waiting for the server any longer.
    pub(crate) fn hang_up(&mut self, network: &mut dyn Network) {
        self.client.close(self.now, Reason::Left);
        self.write_socket(network);
    }

    /// Gives each match of mine when it has ended in any way, and again if the server then says how.
    pub(crate) fn take_finished(&mut self) -> Option<RecordedGame> {
        std::iter::from_fn(|| self.client.take_finished()).find_map(|it| recording::so_far(&it))
    }

    /// The last match, whether I played it or watched it.
    pub(crate) fn last_match(&self) -> Option<RecordedGame> {
        recording::so_far(self.current_match().filter(|the_match| the_match.ending().is_some())?)
    }

    /// Changes with each call of mine and each round's end, in a match of mine that is on.
    pub(crate) fn my_progress(&self) -> Option<(u64, usize, usize)> {
        let the_match = self.current_match().filter(|the_match| the_match.ending().is_none())?;
        let calls = self.scene()?.round.me().calls();
        the_match.me().map(|_| (the_match.seed(), the_match.rounds().len(), calls))
    }

    /// That match, as if it ended now with no word from the server.
    pub(crate) fn match_in_play(&self) -> Option<RecordedGame> {
        let (the_match, scene) = (self.current_match()?, self.scene()?);
        let is_live = |round: &&tetris_net::LiveRound| round.index() == the_match.rounds().len();
        let Some(round) = the_match.round().filter(is_live) else {
            return recording::so_far(the_match);
        };
        let game = recording::up_to(round, scene.round.now(), |_| true, the_match)?;
        if !round.steers(the_match.me()?) {
            // The server has put my seat out, and its well here may lack some of its calls.
            return game.with_true_result().ok();
        }
        // The live stats spare playing every well through.
        Some(RecordedGame { result: Some(scene.stats().result(Outcome::Ended)), ..game })
    }

    /// The sounds since the last call.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.game.as_mut().map(LiveGame::take_cues).unwrap_or_default()
    }
}

fn reason_for(fault: SocketFault) -> Reason {
    match fault {
        SocketFault::Certificate => Reason::BadCertificate,
        SocketFault::Redirect => Reason::Redirected,
        SocketFault::TooBig => Reason::BadServer,
    }
}
