//! Three, two, one.

use tetris_core::Micros;

use crate::base::{MILLISECOND, SECOND};

const BEATS: Micros = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Countdown {
    beat: Micros,
    left: Micros,
}

impl Countdown {
    /// Before a round.
    pub(crate) const FULL: Self = Self::with_beat(SECOND / 2);
    pub(crate) const SHORT: Self = Self::with_beat(200 * MILLISECOND);
    /// It still hands the keys that are down to the game.
    pub(crate) const NONE: Self = Self { beat: 1, left: 0 };
    /// After a pause.
    pub(super) const BRIEF: Self = Self::with_beat(300 * MILLISECOND);

    const fn with_beat(beat: Micros) -> Self {
        Self { beat, left: BEATS * beat }
    }

    /// One whose end a server has set.
    pub(super) fn ending_in(left: Micros) -> Self {
        Self { left, ..Self::FULL }
    }

    /// The number on screen. It is 0 once the countdown is over.
    pub(crate) fn number(self) -> u32 {
        self.left.div_ceil(self.beat) as u32
    }

    /// How long that number has been showing.
    pub(crate) fn age(self) -> Micros {
        (self.beat - self.left % self.beat) % self.beat
    }

    /// How long until the next number.
    pub(super) fn wake_in(self) -> Micros {
        self.beat - self.age()
    }

    /// From its start to its end.
    pub(super) fn length(self) -> Micros {
        BEATS * self.beat
    }

    pub(super) fn left(self) -> Micros {
        self.left
    }

    #[must_use]
    pub(super) fn restarted(self) -> Self {
        Self::with_beat(self.beat)
    }

    #[must_use]
    pub(super) fn after(self, time: Micros) -> Self {
        Self { left: self.left.saturating_sub(time), ..self }
    }
}
