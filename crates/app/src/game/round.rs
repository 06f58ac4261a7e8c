//! One or two seats under a mode: what follows a landing, and when it is all over.

use tetris_bot::{Forfeit, Pilot};
use tetris_core::{Block, Call, Driver, Event, Game, Handling, Holes, Micros};

use super::mode::{DIG_ROWS, DIG_ROWS_SHOWING, SPRINT_LINES, ULTRA_TIME};
use super::tally::Cut;
use super::{Mode, Outcome, Plan, Seat};
use crate::stored::{MOST_PIECES, Summary};
use crate::{Cue, Error, MILLISECOND};

pub(crate) struct Round {
    pub(crate) mode: Mode,
    pub(crate) seats: Vec<Seat>,
    /// The round's time, which stops when it ends.
    pub(crate) now: Micros,
    pub(crate) outcome: Option<Outcome>,
    holes: Holes,
    holes_drawn: u32,
}

impl Round {
    /// A round in which no call has been made.
    pub(crate) fn new(plan: &Plan, index: usize) -> Result<Self, Error> {
        let seats =
            (0..plan.seats()).map(|_| Seat::new(plan.setup(index)?)).collect::<Result<_, _>>()?;
        let holes = Holes::new(plan.rules, plan.seed_of(index));
        let mut round =
            Self { mode: plan.mode, seats, now: 0, outcome: None, holes, holes_drawn: 0 };
        round.check_end(0);
        Ok(round)
    }

    pub(crate) fn game(&self) -> &Game {
        self.seats[0].game()
    }

    /// Of all seats together.
    pub(crate) fn calls(&self) -> usize {
        self.seats.iter().map(Seat::calls).sum()
    }

    /// Of all seats together.
    pub(crate) fn pieces(&self) -> u32 {
        self.seats.iter().map(|seat| seat.game().placed()).sum()
    }

    /// Plays recorded calls, one list a seat, from where it is up to a cut of the first seat's.
    pub(crate) fn replay(&mut self, recorded: &[impl AsRef<[Event]>], to: Cut) {
        let until = to.at.min(self.time_limit());
        for (seat, events) in recorded.iter().enumerate() {
            let most = if seat == 0 { to.calls } else { usize::MAX };
            for &event in events.as_ref().iter().take(most).skip(self.seats[seat].calls()) {
                let is_over = self.outcome.is_some() && self.mode != Mode::Versus;
                if event.at > until || is_over || self.pieces() > MOST_PIECES {
                    break;
                }
                self.seats[seat].act(|driver| driver.apply(event));
                self.check_end(seat);
            }
        }
        self.reach(until);
    }

    /// Lets time pass in a live round. A pilot plays the last seat.
    pub(super) fn advance(
        &mut self,
        to: Micros,
        mut pilot: Option<&mut Pilot>,
    ) -> Result<(), Forfeit> {
        let to = to.min(self.time_limit());
        while self.outcome.is_none() {
            let deadline = self.next_deadline().filter(|&(at, _)| at <= to);
            let thought =
                pilot.as_ref().map(|pilot| pilot.wake().max(self.now)).filter(|&at| at <= to);
            match (deadline, thought.zip(pilot.as_deref_mut())) {
                (Some((at, seat)), thought)
                    if thought.as_ref().is_none_or(|(wake, _)| at <= *wake) =>
                {
                    self.now = self.now.max(at);
                    self.act(seat, |driver| _ = driver.step(at));
                }
                (_, Some((at, pilot))) => {
                    let seat = self.seats.len() - 1;
                    self.now = at;
                    if let Some(steer) = pilot.act(self.seats[seat].game(), at)? {
                        self.act(seat, |driver| driver.steer(at, steer));
                    }
                }
                _ => break,
            }
        }
        self.reach(to);
        Ok(())
    }

    /// The earliest thing that a driver will do by itself, and whose it is.
    pub(super) fn next_deadline(&self) -> Option<(Micros, usize)> {
        let deadlines = self.seats.iter().map(|seat| seat.driver().next_deadline());
        deadlines.zip(0..).filter_map(|(at, seat)| Some((at?, seat))).min()
    }

    /// Makes at most one call on a seat's driver, and then whatever the mode makes of it.
    pub(super) fn act(&mut self, seat: usize, act: impl FnOnce(&mut Driver)) {
        let landing = self.seats[seat].act(act);
        if let Some(sent @ 1..) = landing.map(|landing| landing.sent)
            && self.mode == Mode::Versus
        {
            let hole = self.next_hole();
            self.call(1 - seat, Call::Receive { rows: sent as u8, hole });
        }
        if self.mode == Mode::Zen && self.game().is_over() {
            self.call(0, Call::Wipe);
        }
        if landing.is_some() {
            self.refill();
        }
        self.check_end(seat);
    }

    /// Makes a round, new or played back, ready for live play.
    pub(super) fn open(&mut self, handling: Handling) {
        self.refill();
        self.each_driver(|driver| driver.set_handling(handling));
    }

    pub(super) fn each_driver(&mut self, act: impl Fn(&mut Driver)) {
        (0..self.seats.len()).for_each(|seat| self.act(seat, &act));
    }

    /// The first seat's cues, or with `both` everyone's.
    pub(super) fn take_cues(&mut self, both: bool) -> Vec<Cue> {
        let cues: Vec<_> = self.seats.iter_mut().map(|seat| seat.moments.take_cues()).collect();
        cues.into_iter().take(if both { 2 } else { 1 }).flatten().collect()
    }

    fn call(&mut self, seat: usize, call: Call) {
        let event = Event { at: self.now, call };
        self.seats[seat].act(|driver| driver.apply(event));
    }

    fn refill(&mut self) {
        while self.mode == Mode::Dig
            && self.seats[0].tally.raised < DIG_ROWS
            && garbage_rows(self.game()) < DIG_ROWS_SHOWING
            && !self.game().is_over()
        {
            let hole = self.next_hole();
            self.call(0, Call::Raise { hole });
        }
    }

    /// A played-back round has used holes without drawing them, so this first catches up.
    fn next_hole(&mut self) -> u8 {
        let used: u32 = self.seats.iter().map(|seat| seat.tally.raised + seat.tally.received).sum();
        let draw = if self.mode == Mode::Dig { Holes::elsewhere } else { Holes::anywhere };
        for _ in self.holes_drawn..used {
            draw(&mut self.holes);
        }
        self.holes_drawn = used + 1;
        draw(&mut self.holes)
    }

    /// In dig, the rows that show and those still to come.
    pub(super) fn garbage_left(&self) -> u32 {
        DIG_ROWS.saturating_sub(self.seats[0].tally.raised) + garbage_rows(self.game())
    }

    pub(super) fn time_limit(&self) -> Micros {
        if self.mode == Mode::Ultra { ULTRA_TIME } else { Micros::MAX }
    }

    fn reach(&mut self, time: Micros) {
        if self.outcome.is_none() {
            self.now = self.now.max(time);
            self.outcome = (self.now >= self.time_limit()).then_some(Outcome::Completed);
        }
    }

    fn check_end(&mut self, seat: usize) {
        let game = self.seats[seat].game();
        let outcome = match self.mode {
            _ if self.outcome.is_some() => return,
            Mode::Sprint if game.lines() >= SPRINT_LINES => Outcome::Completed,
            Mode::Dig if self.garbage_left() == 0 => Outcome::Completed,
            _ if !game.is_over() => return,
            Mode::Zen => return,
            Mode::Versus if seat == 0 => Outcome::Lost,
            Mode::Versus => Outcome::Won,
            _ => Outcome::ToppedOut,
        };
        (self.outcome, self.now) = (Some(outcome), self.seats[seat].driver().now());
    }
}

/// Garbage lies at the bottom, and a row of it has only one hole.
fn garbage_rows(game: &Game) -> u32 {
    let is_garbage = |y: &i32| (0..2).any(|x| game.board().block((x, *y)) == Some(Block::Garbage));
    (0..).take_while(is_garbage).count() as u32
}

/// The first player's rounds, added up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Totals {
    pub(crate) wins: [u32; 2],
    pub(crate) placed: u32,
    /// The opponent's too.
    pub(crate) all_pieces: u32,
    pub(crate) mistakes: usize,
    score: u64,
    lines: u32,
    time: Micros,
    last: Option<Outcome>,
}

impl Totals {
    #[must_use]
    pub(crate) fn with(mut self, round: &Round) -> Self {
        self.wins[0] += u32::from(round.outcome == Some(Outcome::Won));
        self.wins[1] += u32::from(round.outcome == Some(Outcome::Lost));
        self.score = self.score.saturating_add(round.game().score());
        self.placed += round.game().placed();
        self.all_pieces += round.pieces();
        self.mistakes += round.seats[0].tally.mistakes.len();
        self.lines += round.game().lines();
        self.time += round.now;
        self.last = round.outcome;
        self
    }

    /// How the whole game came out, unless there is more to play.
    pub(crate) fn outcome(&self, plan: &Plan, forfeited: bool) -> Option<Outcome> {
        match plan.mode {
            Mode::Versus if forfeited => Some(Outcome::Won),
            Mode::Versus => self.last.filter(|_| self.wins.contains(&plan.first_to)),
            _ => self.last,
        }
    }

    pub(crate) fn summary(&self, plan: &Plan, forfeited: bool) -> Summary {
        let outcome = self.outcome(plan, forfeited).unwrap_or(Outcome::Ended);
        Summary { outcome, score: self.score, lines: self.lines, time_ms: self.time / MILLISECOND }
    }
}
