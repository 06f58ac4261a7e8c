//! A game being played, alone, against bots or online: its countdown, its rounds and the pauses
//! between them.
//!
//! It is only told how much time has passed, so to pause it is to stop telling it.

mod countdowns;
mod last_move;
mod server;
mod undo;

use tetris_bot::Bot;
use tetris_core::{Driver, Fault, Handling, Micros, SeatId, Steer, Targeting};

use self::last_move::BeforeKey;
pub(crate) use self::last_move::LastMove;
pub(super) use self::server::ServerPhase;
use super::controller::Controller;
use super::countdown::Countdown;
use super::finished::FinishedGame;
use super::keys::{HeldSteer, Stroke};
use super::limits;
use super::per_seat::{ME, RIVAL};
use super::recorded::{Played, RecordedGame, RecordedRound};
use super::round::Round;
use super::scene::{Phase, Scene};
use super::stats::MatchStats;
use crate::base::{Cue, Error, SECOND, soonest, words};
use crate::mode::{Opponent, Outcome, Plan};

const BETWEEN_ROUNDS: Micros = 2 * SECOND;

/// The one owner of a game in play. Everything else only reads it.
pub(crate) struct LiveGame {
    /// Kept up to date with every change.
    recorded: RecordedGame,
    round: Round,
    /// Of the rounds before this one.
    earlier: MatchStats,
    phase: Phase,
    handling: Handling,
    /// Before each round.
    countdown: Countdown,
    /// How many times a person has done something to it.
    inputs: u64,
    /// Take a piece back after a finesse fault.
    retries_faults: bool,
    /// The fault of the piece in play, when it is being tried again.
    retried: Option<Fault>,
    /// Why the opponent's program gave up.
    forfeit: Option<String>,
    /// What the last key did, until time next passes.
    last_move: Option<LastMove>,
}

/// Differs between any two states of a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Revision {
    pub(crate) inputs: u64,
    rounds: usize,
    round_time: Micros,
}

impl LiveGame {
    /// Starts a new game, or takes up a recorded one where it stopped. It takes a controller for
    /// each seat, in order.
    pub(crate) fn new(
        recorded: RecordedGame,
        controllers: Vec<Controller>,
        handling: Handling,
    ) -> Result<Self, Error> {
        let Played { earlier, last: mut round } = recorded.play()?;
        let phase = match round.outcome() {
            Some(_) => Phase::RoundOver(0),
            // Its server says when to start.
            None if recorded.plan.opponent == Opponent::Online => Phase::Halted,
            None => Phase::Playing,
        };
        round.open(controllers, handling);
        for seat in round.seats_mut() {
            seat.highlights = Default::default();
        }
        let mut game = Self {
            recorded,
            round,
            earlier,
            phase,
            handling,
            countdown: Countdown::FULL,
            inputs: 0,
            retries_faults: false,
            retried: None,
            forfeit: None,
            last_move: None,
        };
        game.record_calls();
        if game.round.now() == 0 && game.plan().mode.counts_down {
            game.count_down();
        }
        Ok(game)
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.recorded.plan
    }

    pub(crate) fn recorded(&self) -> &RecordedGame {
        &self.recorded
    }

    pub(crate) fn revision(&self) -> Revision {
        Revision {
            inputs: self.inputs,
            rounds: self.recorded.rounds.len(),
            round_time: self.round.now(),
        }
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let is_a_program = self.plan().opponent == Opponent::Program;
        let mut bots = self.round.seats().filter_map(|seat| seat.controller.as_bot());
        Scene {
            plan: self.plan(),
            round: &self.round,
            earlier: &self.earlier,
            phase: self.phase,
            program_name: bots.next().filter(|_| is_a_program).map(Bot::name),
        }
    }

    /// How long until something changes by itself, the seconds on its clock included.
    pub(crate) fn wake_in(&self) -> Option<Micros> {
        match self.phase {
            Phase::Countdown(countdown) => Some(countdown.wake_in()),
            Phase::Playing => {
                let now = self.round.now();
                let next_second = (now / SECOND + 1) * SECOND;
                let next = soonest([self.round.next_due(), Some(next_second)])?;
                Some(next.saturating_sub(now))
            }
            Phase::RoundOver(since) => Some(BETWEEN_ROUNDS.saturating_sub(since)),
            Phase::Halted | Phase::Stopped(_) => None,
        }
    }

    /// The game as it ended, once it has.
    pub(crate) fn finished(&self) -> Option<FinishedGame> {
        self.is_over().then(|| {
            let result = self.recorded.true_result(&self.scene().stats());
            FinishedGame {
                recorded: RecordedGame { result: Some(result), ..self.recorded.clone() },
                result,
                forfeit: self.forfeit.clone(),
                round: self.round.snapshot(),
                earlier: self.earlier.clone(),
                phase: self.phase,
                program_name: self.scene().program_name.map(str::to_owned),
            }
        })
    }

    fn is_over(&self) -> bool {
        match self.phase {
            Phase::Countdown(_) | Phase::Playing | Phase::Halted => false,
            Phase::RoundOver(_) => self.recorded.outcome(&self.scene().stats()).is_some(),
            Phase::Stopped(_) => true,
        }
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.round.each_driver(|driver| driver.set_handling(handling));
    }

    /// The player has had help, so the game will not be ranked.
    pub(crate) fn make_practice(&mut self) {
        self.recorded.is_practice = true;
        self.inputs += 1;
    }

    /// How my target is picked, in this round and the next.
    pub(crate) fn set_targeting(&mut self, targeting: Targeting) {
        self.round.set_my_targeting(targeting);
    }

    /// A person's key.
    pub(crate) fn steer(&mut self, seat: SeatId, steer: Steer, stroke: Stroke) {
        self.last_move = None;
        if self.phase != Phase::Playing || !self.round.seat(seat).takes_keys() {
            return;
        }
        let now = self.round.now();
        let placed = self.round.game().placed();
        let before = BeforeKey::of(self.round.seat(seat));
        self.round.act(seat, |driver| stroke.apply(steer, driver, now));
        // A release ends a run of repeats, which is worth saving too.
        let ends_a_run = stroke == Stroke::Up && self.inputs > 0;
        if matches!(stroke, Stroke::Down | Stroke::Tap) || ends_a_run {
            self.inputs += 1;
        }
        self.retry_if_faulty(placed);
        self.play(0);
        self.last_move = before.move_in(self.round.seat(seat));
    }

    /// What the last key did, if it only moved a piece and no time has passed since.
    pub(crate) fn last_move(&self) -> Option<LastMove> {
        self.last_move
    }

    /// Lets time pass. `held` is the keys that are down, for a countdown that ends on the way.
    pub(crate) fn pass_time(&mut self, time: Micros, held: &[HeldSteer]) {
        self.last_move = None;
        match self.phase {
            Phase::Countdown(countdown) => self.pass_countdown(countdown, time, held),
            Phase::Playing => self.play(time),
            Phase::RoundOver(since) if since + time >= BETWEEN_ROUNDS && !self.is_over() => {
                self.next_round();
                self.pass_time((since + time - BETWEEN_ROUNDS).min(time), held);
            }
            _ => self.phase = self.phase.older_by(time),
        }
    }

    fn play(&mut self, time: Micros) {
        let to = self.round.now() + time;
        let placed = self.round.game().placed();
        if let Err(forfeit) = self.round.advance(to) {
            self.forfeit = Some(words::printable(&forfeit.to_string(), 200));
            self.recorded.forfeited_by = Some(RIVAL);
        }
        self.retry_if_faulty(placed);
        if self.plan().opponent == Opponent::Online {
            // The server keeps the record, and says when the round ends.
            return;
        }
        self.record_calls();
        let pieces = self.earlier.pieces() + self.round.pieces();
        let is_too_long = limits::is_near(self.recorded.calls(), pieces, self.round.now());
        if self.forfeit.is_some() || is_too_long {
            self.stop();
        } else if self.round.outcome().is_some() {
            self.end_round(Phase::RoundOver(to.saturating_sub(self.round.now())));
        }
    }

    pub(crate) fn release_keys(&mut self) {
        self.round.each_driver(Driver::release_all);
    }

    /// Lets go of every key, and stops the bots' thinking, until time passes again.
    pub(crate) fn pause(&mut self) {
        self.release_keys();
        for seat in self.round.seats_mut() {
            if let Some(bot) = seat.controller.as_bot_mut() {
                bot.pause();
            }
            seat.highlights.drop_effects();
        }
    }

    /// Ends the game where it stands.
    pub(crate) fn stop(&mut self) {
        self.end_round(Phase::Stopped(0));
    }

    fn end_round(&mut self, phase: Phase) {
        self.phase = phase;
        self.release_keys();
        for bot in self.round.seats_mut().filter_map(|seat| seat.controller.as_bot_mut()) {
            bot.reset();
        }
        // Between friends, and for a watcher, any winner is worth a cheer.
        let is_neutral = self.plan().is_between_friends() || self.round.me().controller.is_remote();
        let is_a_win = match self.round.outcome() {
            Some(Outcome::Completed | Outcome::Won) => true,
            Some(Outcome::Lost) => is_neutral,
            _ => false,
        };
        if is_a_win && matches!(phase, Phase::RoundOver(_)) {
            self.sound(Cue::Win);
        }
    }

    fn next_round(&mut self) {
        let Ok(next) = Round::new(self.plan(), self.recorded.rounds.len()) else {
            return self.stop();
        };
        self.earlier = self.earlier.with(&self.round);
        let last = std::mem::replace(&mut self.round, next);
        self.round.set_my_targeting(last.my_targeting());
        self.round.open(last.into_controllers(), self.handling);
        self.recorded.rounds.push(RecordedRound::empty(self.plan()));
        self.phase = Phase::Playing;
        self.count_down();
    }

    fn record_calls(&mut self) {
        if let Some(recorded) = self.recorded.rounds.last_mut() {
            recorded.catch_up(&self.round);
        }
    }

    fn sound(&mut self, cue: Cue) {
        self.round.me_mut().highlights.sound(cue);
    }

    /// The sounds since the last call: mine, and those of a friend at the same keyboard.
    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        let mut heard = Vec::new();
        for seat in self.round.seats_mut() {
            let cues = seat.highlights.take_cues();
            if seat.id == ME || seat.controller.takes_keys() {
                heard.extend(cues);
            }
        }
        heard
    }
}

#[cfg(test)]
mod tests;
