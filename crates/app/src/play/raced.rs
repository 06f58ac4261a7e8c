//! An earlier game, played back beside a live one to be raced.

use tetris_core::{Event, Micros};

use super::per_seat::{ME, PerSeat};
use super::recorded::RecordedGame;
use super::round::Round;
use super::scene::{Phase, Scene};
use super::seat_log::Cut;
use super::stats::MatchStats;
use crate::base::Error;
use crate::mode::Plan;

pub(crate) struct RacedGame {
    plan: Plan,
    events: PerSeat<Vec<Event>>,
    round: Round,
    /// Empty, since it has one round.
    earlier: MatchStats,
    /// The live game's time, which runs on after this one has ended.
    clock: Micros,
}

impl RacedGame {
    /// From a game of one round.
    pub(crate) fn new(game: RecordedGame) -> Result<Self, Error> {
        let round = Round::new(&game.plan, 0)?;
        let events = game.rounds[0].events();
        Ok(Self { events, plan: game.plan, round, earlier: MatchStats::default(), clock: 0 })
    }

    /// Plays on to a time.
    pub(crate) fn keep_up(&mut self, time: Micros) {
        self.clock = time;
        self.round.replay(&self.events, Cut::at(time));
        // It is seen and not heard.
        self.round.me_mut().highlights.take_cues();
    }

    /// How long until its next call.
    pub(crate) fn wait(&self) -> Option<Micros> {
        let next = self.events[ME].get(self.round.me().calls())?;
        self.round.outcome().is_none().then(|| next.at.saturating_sub(self.clock))
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let phase = match self.round.outcome() {
            Some(_) => Phase::RoundOver(self.clock - self.round.now()),
            None => Phase::Playing,
        };
        let Self { plan, round, earlier, .. } = self;
        Scene { plan, round, earlier, phase, program_name: None }
    }
}
