//! A stored game being watched: pause, speed, steps, seeks and review.

use tetris_core::{Event, Micros};

use super::tally::{Cut, Mistake};
use super::{Round, Totals};
use crate::stored::{Stored, Track};
use crate::{Cue, Error, SECOND, Timeline, words};

/// In quarters of real time.
const SPEEDS: [(Micros, &str); 7] =
    [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8"), (64, "16")];
const NORMAL_SPEED: usize = 2;
const SKIP: Micros = 10 * SECOND;
/// How long a round stays on screen after its end.
const AFTERMATH: Micros = SECOND;

/// The controls of a replay. `true` is forwards or faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    Toggle,
    Speed(bool),
    Piece(bool),
    Skip(bool),
    Edge(bool),
    Mistake(bool),
}

/// A place in a whole game: a round, and a cut of it.
type Place = (usize, Cut);

/// One round's calls, and what one pass through them found.
struct Reel {
    events: Vec<Vec<Event>>,
    length: Micros,
    earlier: Totals,
}

pub(crate) struct Playback {
    pub(crate) stored: Stored,
    /// Set if the file's result is not the one that its moves give.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only --replay needs it"))]
    pub(crate) doubt: Option<Error>,
    reels: Vec<Reel>,
    pieces: Vec<Place>,
    mistakes: Vec<(Place, Mistake)>,
    index: usize,
    pub(crate) round: Round,
    /// The time within the round, which runs on through its aftermath.
    pub(crate) clock: Micros,
    speed: usize,
    pub(crate) is_paused: bool,
    /// The mistake on screen.
    review: Option<usize>,
}

impl Playback {
    pub(crate) fn new(stored: Stored) -> Result<Self, Error> {
        let (mut reels, mut pieces, mut mistakes) = (Vec::new(), Vec::new(), Vec::new());
        let mut earlier = Totals::default();
        stored.play(|round| {
            let (index, tally) = (reels.len(), &round.seats[0].tally);
            // No piece begins after the landing that ends a round.
            let ends_on_a_landing = round.outcome.is_some()
                && tally.starts.last().is_some_and(|start| start.calls == round.seats[0].calls());
            let starts =
                &tally.starts[..(tally.starts.len() - usize::from(ends_on_a_landing)).max(1)];
            pieces.extend(starts.iter().map(|&cut| (index, cut)));
            mistakes.extend(
                tally.mistakes.iter().map(|it| ((index, tally.starts[it.number]), it.clone())),
            );
            let events = round.seats.iter().map(|seat| seat.driver().recording().events.clone());
            reels.push(Reel { events: events.collect(), length: round.now, earlier });
            earlier = earlier.with(round);
        })?;
        let round = Round::new(&stored.plan, 0)?;
        let mut playback = Self {
            doubt: stored.doubt(earlier),
            stored,
            reels,
            pieces,
            mistakes,
            index: 0,
            round,
            clock: 0,
            speed: NORMAL_SPEED,
            is_paused: false,
            review: None,
        };
        playback.jump(playback.pieces[0]);
        Ok(playback)
    }

    fn go(&mut self, (index, cut): Place) {
        let is_behind = cut.at < self.clock || cut.calls < self.round.seats[0].calls();
        if (index != self.index || is_behind)
            && let Ok(round) = Round::new(&self.stored.plan, index)
        {
            (self.round, self.index) = (round, index);
        }
        let reel = &self.reels[index];
        self.round.replay(&reel.events, Cut { at: cut.at.min(reel.length), ..cut });
        (self.clock, self.review) = (cut.at, None);
    }

    /// Goes somewhere without the sounds of the way there.
    fn jump(&mut self, place: Place) {
        self.go(place);
        self.take_cues();
    }

    /// The place at a time on the line that runs through all the rounds.
    fn place_at(&self, mut time: Micros) -> Place {
        let mut index = 0;
        while index + 1 < self.reels.len() && time >= self.reels[index].length + AFTERMATH {
            time -= self.reels[index].length + AFTERMATH;
            index += 1;
        }
        (index, Cut { calls: usize::MAX, at: time.min(self.reels[index].length + AFTERMATH) })
    }

    fn start_of(&self, index: usize) -> Micros {
        self.reels[..index].iter().map(|reel| reel.length + AFTERMATH).sum()
    }

    fn time(&self) -> Micros {
        self.start_of(self.index) + self.clock
    }

    fn end(&self) -> Micros {
        self.start_of(self.reels.len())
    }

    pub(crate) fn pass(&mut self, time: Micros) {
        if !self.is_paused && time > 0 {
            self.go(self.place_at(self.time() + time * SPEEDS[self.speed].0 / 4));
            self.is_paused = self.time() >= self.end();
        }
    }

    pub(crate) fn seek(&mut self, progress: f32) {
        let time = f64::from(progress.clamp(0.0, 1.0)) * self.end() as f64;
        self.jump(self.place_at(time as Micros));
    }

    pub(crate) fn control(&mut self, transport: Transport) {
        match transport {
            Transport::Toggle => {
                if self.time() >= self.end() {
                    self.jump(self.pieces[0]);
                }
                (self.is_paused, self.review) = (!self.is_paused, None);
            }
            Transport::Speed(true) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Transport::Speed(false) => self.speed = self.speed.saturating_sub(1),
            Transport::Skip(true) => self.jump(self.place_at(self.time() + SKIP)),
            Transport::Skip(false) => self.jump(self.place_at(self.time().saturating_sub(SKIP))),
            Transport::Edge(true) => self.jump(self.place_at(self.end())),
            Transport::Edge(false) => self.jump(self.pieces[0]),
            Transport::Piece(forwards) => {
                let edge = if forwards { self.place_at(self.end()) } else { self.pieces[0] };
                let next = self.neighbour(self.pieces.iter().copied(), forwards, false);
                self.jump(next.map_or(edge, |index| self.pieces[index]));
                self.is_paused = true;
            }
            Transport::Mistake(forwards) => {
                let places = || self.mistakes.iter().map(|&(place, _)| place);
                let next = self.neighbour(places(), forwards, self.review.is_none());
                let round_the_end =
                    if forwards { 0 } else { self.mistakes.len().saturating_sub(1) };
                let next = next.unwrap_or(round_the_end);
                if let Some(place) = places().nth(next) {
                    self.jump(place);
                    (self.is_paused, self.review) = (true, Some(next));
                }
            }
        }
    }

    /// Which of some places, in order, is the nearest ahead or behind.
    fn neighbour(
        &self,
        places: impl Iterator<Item = Place>,
        forwards: bool,
        or_here: bool,
    ) -> Option<usize> {
        let here = (self.index, self.round.seats[0].calls());
        let mut places = places.map(|(index, cut)| (index, cut.calls));
        if forwards {
            places.position(|place| place > here || or_here && place == here)
        } else {
            places
                .take_while(|&place| place < here || or_here && place == here)
                .count()
                .checked_sub(1)
        }
    }

    pub(crate) fn mistake_count(&self) -> usize {
        self.mistakes.len()
    }

    /// The mistake on screen and its number, from 1.
    pub(crate) fn mistake(&self) -> Option<(usize, &Mistake)> {
        self.review.map(|index| (index + 1, &self.mistakes[index].1))
    }

    /// The game up to where the piece on screen began, as practice.
    pub(crate) fn take_over(&mut self) -> Stored {
        let start = self.neighbour(self.pieces.iter().copied(), false, true).unwrap_or(0);
        self.jump(self.pieces[start]);
        let mut track = Track::empty(self.round.seats.len());
        track.catch_up(&self.round);
        let rounds = [&self.stored.rounds[..self.index], &[track]].concat();
        Stored { rounds, practice: true, forfeited: false, result: None, ..self.stored.clone() }
    }

    pub(crate) fn wins(&self) -> [u32; 2] {
        self.reels[self.index].earlier.with(&self.round).wins
    }

    /// How long, in real time, until something changes.
    pub(crate) fn wait(&self) -> Option<Micros> {
        let reel = Some(&self.reels[self.index]).filter(|_| !self.is_paused)?;
        let seats = || self.round.seats.iter().zip(&reel.events);
        let calls = seats().filter_map(|(seat, events)| Some(events.get(seat.calls())?.at));
        let captions = seats().flat_map(|(seat, _)| seat.callout_ends(self.round.mode));
        let others = [(self.clock / SECOND + 1) * SECOND, reel.length + AFTERMATH];
        let next = calls.chain(captions.filter(|&end| end > self.clock)).chain(others).min()?;
        Some((next.saturating_sub(self.clock) * 4).div_ceil(SPEEDS[self.speed].0).max(1))
    }

    pub(crate) fn timeline(&self) -> Timeline {
        let length = self.end() - AFTERMATH;
        let (time, speed) = (words::time(self.time().min(length)), SPEEDS[self.speed].1);
        let state = if self.is_paused { "  paused" } else { "" };
        let text = format!("{time} / {}  x{speed}{state}", words::time(length));
        Timeline { progress: (self.time() as f64 / self.end() as f64) as f32, text }
    }

    pub(crate) fn take_cues(&mut self) -> Vec<Cue> {
        self.round.take_cues(false)
    }
}
