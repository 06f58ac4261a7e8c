//! What has just happened in a well, for shells that animate.

use std::time::Duration;

use tetris_core::Falling;

/// Something that a shell may animate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What happened.
    pub kind: EffectKind,
    /// How long ago.
    pub age: Duration,
    /// It may light up. Where this is false, show it dimly or not at all: nothing then flashes more
    /// than three times in a second of real time, however fast the game or its replay runs.
    pub may_flash: bool,
    /// The stack may be seen to move to its new place. Moving through a lit row is another flash.
    pub may_slide: bool,
}

/// What an [`Effect`] is about. The well already shows the state after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EffectKind {
    /// A piece was hard-dropped to here, from so many rows higher.
    Drop(Falling, u32),
    /// A piece landed here without clearing.
    Lock(Falling),
    /// These rows went, counted as they stood before.
    Clear(Vec<u32>),
    /// The level went up.
    LevelUp,
    /// The player topped out.
    TopOut,
    /// The other well has sent so many rows of garbage, which now wait on this one's meter.
    Incoming(u32),
    /// So many rows of garbage rose.
    Rise(u32),
    /// Something to celebrate.
    Feat(Feat),
}

/// Something to celebrate. Each should feel bigger than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feat {
    /// Four rows at once.
    Four,
    /// A spin that cleared a row.
    Spin,
    /// The fifth clear in a row, or a later one.
    LongCombo,
    /// A clear that left the well empty.
    PerfectClear,
    /// The best game of its kind. Unlike other effects, it stays in the view for three seconds.
    NewBest,
}

impl Feat {
    /// How big it should feel, from 1 to 5. This also serves for one that a shell does not know.
    pub fn size(self) -> u32 {
        match self {
            Self::Four => 1,
            Self::Spin => 2,
            Self::LongCombo => 3,
            Self::PerfectClear => 4,
            Self::NewBest => 5,
        }
    }
}
