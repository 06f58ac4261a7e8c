//! A game being played: its countdown, its rounds and the pauses between them.
//!
//! It is only told how much time has passed, so to pause it is to stop telling it.

use std::time::Duration;

use tetris_bot::Pilot;
use tetris_core::{Driver, Handling, Micros, Steer};

use super::{Mode, Outcome, Rival, Round, Totals};
use crate::stored::{Stored, Summary, Track};
use crate::{Caption, Cue, Error, SECOND, Tone, words};

const BEAT: Micros = SECOND / 2;
const COUNTDOWN: Micros = 3 * BEAT;
const BETWEEN_ROUNDS: Micros = 2 * SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// With the time left.
    Countdown(Micros),
    Playing,
    /// With the time since the round ended.
    Ended(Micros),
}

/// What a key did.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Stroke {
    Down,
    Up,
    Tap,
}

pub(crate) struct Session {
    /// The round in play is brought up to date by `snapshot`.
    pub(crate) stored: Stored,
    pub(crate) round: Round,
    earlier: Totals,
    pilot: Option<Pilot>,
    /// What the pilot called itself, once it has left.
    pilot_name: Option<String>,
    phase: Phase,
    handling: Handling,
    /// Keys held through the countdown, each with the time that was then left.
    early: Vec<(usize, Steer, Micros)>,
    is_stopped: bool,
    /// Take a piece back after a finesse fault, in zen.
    pub(crate) retries: bool,
    /// What to say about the piece that was taken back, and how many had landed before it.
    lesson: Option<(String, u32)>,
    /// Why the opponent forfeited.
    pub(crate) forfeit: Option<String>,
}

impl Session {
    /// Starts a new game, or takes up a stored one where it stopped.
    pub(crate) fn new(
        stored: Stored,
        pilot: Option<Pilot>,
        handling: Handling,
    ) -> Result<Self, Error> {
        let (earlier, mut round) = stored.play(|_| ())?;
        round.open(handling);
        let mut session = Self {
            phase: if round.outcome.is_some() { Phase::Ended(0) } else { Phase::Playing },
            stored,
            round,
            earlier,
            pilot,
            pilot_name: None,
            handling,
            early: Vec::new(),
            is_stopped: false,
            retries: false,
            lesson: None,
            forfeit: None,
        };
        session.take_cues();
        if session.round.now == 0 && session.round.mode.counts_down() {
            session.count_down();
        }
        Ok(session)
    }

    pub(crate) fn count_down(&mut self) {
        if self.phase == Phase::Playing {
            self.phase = Phase::Countdown(COUNTDOWN);
            self.sound(Cue::Countdown(3));
        }
    }

    pub(crate) fn is_counting_down(&self) -> bool {
        matches!(self.phase, Phase::Countdown(_))
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.round.each_driver(|driver| driver.set_handling(handling));
    }

    /// Lets go of every key, for a pause.
    pub(crate) fn rest(&mut self) {
        self.early.clear();
        self.round.each_driver(Driver::release_all);
        if let Some(pilot) = &mut self.pilot {
            pilot.rest();
        }
    }

    /// Ends the game where it stands.
    pub(crate) fn stop(&mut self) {
        self.is_stopped = true;
        self.end_round();
    }

    /// Ends an opponent's program, which has nothing left to do.
    pub(crate) fn pilot_leaves(&mut self) {
        self.pilot_name = self.pilot.take().map(|pilot| pilot.name().to_owned());
    }

    /// Who sits opposite.
    pub(crate) fn rival_name(&self) -> String {
        let (rival, own_name) = (self.stored.plan.rival, self.pilot.as_ref().map(Pilot::name));
        match own_name.or(self.pilot_name.as_deref()) {
            Some(name) if rival == Rival::Program => words::printable(name, 16),
            _ => rival.name(),
        }
    }

    pub(crate) fn totals(&self) -> Totals {
        self.earlier.with(&self.round)
    }

    /// The result, once the whole game is over.
    pub(crate) fn result(&self) -> Option<Summary> {
        let (totals, plan, forfeited) = (self.totals(), &self.stored.plan, self.stored.forfeited);
        let is_over = self.is_stopped || totals.outcome(plan, forfeited).is_some();
        is_over.then(|| totals.summary(plan, forfeited))
    }

    /// The round's time, running on after its end so that effects can fade.
    pub(crate) fn clock(&self) -> Micros {
        if let Phase::Ended(since) = self.phase { self.round.now + since } else { self.round.now }
    }

    pub(crate) fn pass(&mut self, time: Micros) {
        match self.phase {
            Phase::Countdown(left) => {
                let now_left = left.saturating_sub(time);
                if now_left.div_ceil(BEAT) != left.div_ceil(BEAT) {
                    self.sound(Cue::Countdown(now_left.div_ceil(BEAT) as u32));
                }
                self.phase = Phase::Countdown(now_left);
                if now_left == 0 {
                    self.phase = Phase::Playing;
                    for (seat, steer, held_for) in std::mem::take(&mut self.early) {
                        self.round.act(seat, |driver| driver.charge(steer, held_for));
                    }
                    self.play(time - left);
                }
            }
            Phase::Playing => self.play(time),
            Phase::Ended(since) => {
                self.phase = Phase::Ended(since + time);
                if since + time >= BETWEEN_ROUNDS && self.result().is_none() {
                    self.next_round();
                    self.pass((since + time - BETWEEN_ROUNDS).min(time));
                }
            }
        }
    }

    fn play(&mut self, time: Micros) {
        let (to, faults) = (self.round.now + time, self.round.seats[0].tally.faults);
        if let Err(forfeit) = self.round.advance(to, self.pilot.as_mut()) {
            self.forfeit = Some(words::printable(&forfeit.to_string(), 200));
            (self.stored.forfeited, self.is_stopped) = (true, true);
        }
        self.correct(faults);
        self.is_stopped |= self.stored.is_at_a_limit(self.earlier, &self.round);
        if self.round.outcome.is_some() || self.is_stopped {
            self.end_round();
            self.phase = Phase::Ended(to.saturating_sub(self.round.now));
        }
    }

    fn end_round(&mut self) {
        self.rest();
        self.phase = Phase::Ended(0);
        if matches!(self.round.outcome, Some(Outcome::Completed | Outcome::Won)) {
            self.sound(Cue::Win);
        }
    }

    fn next_round(&mut self) {
        self.snapshot();
        let Ok(mut round) = Round::new(&self.stored.plan, self.stored.rounds.len()) else {
            return self.stop();
        };
        round.open(self.handling);
        self.earlier = self.totals();
        self.stored.rounds.push(Track::empty(round.seats.len()));
        (self.round, self.phase) = (round, Phase::Playing);
        self.count_down();
    }

    pub(crate) fn key(&mut self, seat: usize, steer: Steer, stroke: Stroke) {
        let (now, faults) = (self.round.now, self.round.seats[0].tally.faults);
        let left = match self.phase {
            Phase::Countdown(left) => left,
            Phase::Ended(_) => COUNTDOWN,
            Phase::Playing => {
                self.round.act(seat, |driver| match stroke {
                    Stroke::Down => driver.press(now, steer),
                    Stroke::Up => driver.release(now, steer),
                    Stroke::Tap => driver.tap(now, steer),
                });
                self.correct(faults);
                return self.play(0);
            }
        };
        self.early.retain(|&(who, held, _)| (who, held) != (seat, steer));
        self.early.extend((stroke == Stroke::Down).then_some((seat, steer, left)));
    }

    /// Takes the piece back if it has just landed with a fault and the player asked for that.
    fn correct(&mut self, faults_before: u32) {
        let tally = &self.round.seats[0].tally;
        let is_new = self.retries && self.round.mode == Mode::Zen && tally.faults > faults_before;
        if let Some(fault) =
            tally.mistakes.last().filter(|_| is_new).and_then(|it| it.fault.as_ref())
        {
            let (shortest, pressed) =
                (words::presses(&fault.shortest), words::presses(&fault.pressed));
            self.undo();
            let lesson = format!("Try again. Shortest: {shortest}. You pressed: {pressed}.");
            self.lesson = Some((lesson, self.round.game().placed()));
        }
    }

    /// The shortest keys for the piece that is being tried again.
    pub(crate) fn lesson(&self) -> Option<String> {
        self.lesson
            .clone()
            .filter(|&(_, placed)| placed == self.round.game().placed())
            .map(|(text, _)| text)
    }

    /// Goes back to where the last piece that landed began.
    pub(crate) fn undo(&mut self) {
        let seat = &self.round.seats[0];
        let (&[.., cut, _], Ok(mut round)) =
            (&seat.tally.starts[..], Round::new(&self.stored.plan, 0))
        else {
            return;
        };
        round.replay(&[&seat.driver().recording().events], cut);
        round.open(self.handling);
        round.seats[0].moments = Default::default();
        (self.round, self.stored.rounds) = (round, vec![Track::empty(1)]);
        (self.stored.practice, self.lesson) = (true, None);
    }

    /// The game as it should be stored now.
    pub(crate) fn snapshot(&mut self) -> &Stored {
        self.stored.result = self.result();
        if let Some(track) = self.stored.rounds.last_mut() {
            track.catch_up(&self.round);
        }
        &self.stored
    }

    /// How long until something changes by itself.
    pub(crate) fn wait(&self) -> Option<Micros> {
        let clock = self.clock();
        let captions = self.round.seats.iter().flat_map(|seat| seat.callout_ends(self.round.mode));
        let captions = captions.filter(|&end| end > clock).map(|end| end - clock).min();
        let phase = match self.phase {
            Phase::Countdown(left) => return Some((left - 1) % BEAT + 1),
            Phase::Ended(since) => {
                self.result().is_none().then(|| BETWEEN_ROUNDS.saturating_sub(since))
            }
            Phase::Playing => {
                let deadline = self.round.next_deadline().map(|(at, _)| at);
                let next_second = (clock / SECOND + 1) * SECOND;
                let times = [deadline, self.pilot.as_ref().map(Pilot::wake), Some(next_second)];
                times.into_iter().flatten().min().map(|at| at.saturating_sub(clock))
            }
        };
        phase.into_iter().chain(captions).min()
    }

    /// The words across a seat's well.
    pub(crate) fn banner(&self, seat: usize) -> Option<Caption> {
        let (text, tone, age) = match (self.phase, self.round.outcome) {
            (Phase::Countdown(left), _) => {
                (left.div_ceil(BEAT).to_string(), Tone::Plain, (BEAT - left % BEAT) % BEAT)
            }
            (Phase::Ended(since), Some(Outcome::Won)) if seat == 0 => {
                ("Winner".into(), Tone::Good, since)
            }
            (Phase::Ended(since), Some(Outcome::Lost)) if seat == 1 => {
                ("Winner".into(), Tone::Good, since)
            }
            _ => return None,
        };
        Some(Caption { text, tone, age: Duration::from_micros(age) })
    }

    fn sound(&mut self, cue: Cue) {
        self.round.seats[0].moments.sound(cue);
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.round.take_cues(self.stored.plan.is_between_friends())
    }
}
