//! The clock on which everything happens on a frame: first what the keys do, then gravity.
//!
//! Frames on which nothing happens are no deadlines. They are played when time passes.

use std::collections::VecDeque;

use super::interface::Clock;
use super::pad::Pad;
use super::repeat::Repeat;
use crate::frames::{Frame, Frames};
use crate::{Call, Event, Game, Micros, Rules, Steer, Vanishing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Framed {
    rules: &'static Rules,
    frames: &'static Frames,
    gravity: bool,
    stage: Stage,
    pad: Pad,
    repeat: Repeat,
    /// What the latest frame's keys have yet to do.
    pending: VecDeque<Call>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// The first piece waits.
    Opening,
    /// The piece appeared, or last stepped down, on this frame.
    Falling(Frame),
    /// A piece landed on this frame, and the next is yet to appear.
    Between(Frame),
}

impl Framed {
    pub(super) fn new(rules: &'static Rules, frames: &'static Frames, gravity: bool) -> Self {
        Self {
            rules,
            frames,
            gravity,
            stage: Stage::Opening,
            pad: Pad::default(),
            repeat: Repeat::default(),
            pending: VecDeque::new(),
        }
    }

    /// Plays the keys of one frame. False if that changed nothing, and so no later frame will.
    fn play_frame(&mut self, game: &Game) -> bool {
        let (pad, repeat) = (self.pad.clone(), self.repeat);
        let keys = self.pad.read();
        let is_fresh_down = keys.iter().any(|key| key.steer == Steer::SoftDrop && key.is_fresh());
        if self.stage == Stage::Opening && is_fresh_down && game.falling().is_some() {
            self.pending.push_back(Call::Begin);
        }
        self.pending.extend(self.repeat.play(&keys, game, self.frames).into_iter().flatten());
        self.pad != pad || self.repeat != repeat
    }

    /// Plays the coming frames on a copy, to see what the keys will do if none changes.
    fn next_by_keys(&self, game: &Game, now: Micros) -> Option<Event> {
        let (mut ahead, mut at) = (self.clone(), now);
        while ahead.pending.is_empty() {
            at = (self.frames.at(at) + 1).checked_mul(self.frames.length)?;
            if !ahead.play_frame(game) {
                break;
            }
        }
        Some(Event { at, call: *ahead.pending.front()? })
    }
}

impl Clock for Framed {
    fn next_event(&self, game: &Game, now: Micros) -> Option<Event> {
        if game.is_over() {
            return None;
        }
        let events = [self.next_by_keys(game, now), self.next_fall(game, now)];
        events.into_iter().flatten().min_by_key(|event| event.at)
    }

    fn next_fall(&self, game: &Game, now: Micros) -> Option<Event> {
        let frame = match self.stage {
            Stage::Between(landed) => self.frames.entry(game.last_landing()?, landed),
            _ if !self.gravity => return None,
            Stage::Opening => self.frames.opening_wait + 1,
            Stage::Falling(since) => since + game.delay() / self.frames.length,
        };
        let earliest = now.div_ceil(self.frames.length);
        Some(Event { at: self.frames.time_of(frame.max(earliest)), call: Call::Fall })
    }

    fn built_charge(&self) -> Option<u32> {
        Some(self.repeat.charge as u32)
    }

    fn pass(&mut self, game: &Game, from: Micros, to: Micros) {
        for _ in self.frames.at(from)..self.frames.at(to) {
            if !self.play_frame(game) {
                break;
            }
        }
    }

    fn fire(&mut self, _event: Event, _game: &Game) {
        self.pending.pop_front();
    }

    fn watch(&mut self, event: Event, game: &Game, landed: bool) {
        let frame = self.frames.at(event.at);
        if game.falling().is_none() {
            self.pending.clear();
        }
        self.stage = match (self.stage, event.call) {
            _ if landed => Stage::Between(frame),
            (stage, _) if game.falling().is_none() => stage,
            (Stage::Opening, Call::Begin) => Stage::Falling(0),
            (Stage::Opening, Call::Raise { .. } | Call::Wipe) => Stage::Opening,
            (_, Call::Fall | Call::Steer(Steer::SoftDrop, _) | Call::Raise { .. } | Call::Wipe) => {
                Stage::Falling(frame)
            }
            (stage, _) => stage,
        };
    }

    fn press(&mut self, steer: Steer, _game: &Game, _now: Micros) -> Option<Steer> {
        self.pad.press(steer);
        None
    }

    fn tap(&mut self, steer: Steer, _now: Micros) -> Option<Steer> {
        // A key that does nothing must not keep others waiting.
        if self.rules.allows(steer) {
            self.pad.tap(steer);
        }
        None
    }

    /// As between pieces, the key has built up no charge.
    fn charge(&mut self, steer: Steer, _game: &Game, _now: Micros, _held_for: Micros) {
        self.pad.hold(steer);
    }

    fn release(&mut self, steer: Steer, _now: Micros) {
        self.pad.release(steer);
    }

    fn release_all(&mut self) {
        *self = Self { stage: self.stage, ..Self::new(self.rules, self.frames, self.gravity) };
    }

    fn vanishing(&self, game: &Game, now: Micros) -> Option<Vanishing> {
        let Stage::Between(landed) = self.stage else { return None };
        let (board, landing) = (game.uncleared()?, game.last_landing()?);
        let (frames, frame) = (self.frames, self.frames.at(now));
        let steps = frames.vanishing(landing, landed).filter(|&step| step <= frame).count();
        let next_step = frames.vanishing(landing, landed).nth(steps);
        let next_change = frames.time_of(next_step.unwrap_or(frames.entry(landing, landed)));
        let columns_gone = board.width() * steps as u32 / frames.vanishing_steps as u32;
        Some(Vanishing::new(board.clone(), landing.cleared_rows, columns_gone, next_change))
    }
}
