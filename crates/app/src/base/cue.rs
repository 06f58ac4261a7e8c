//! What a shell with sound should play.

/// A moment that deserves a sound. The shell chooses the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cue {
    /// The piece moved sideways.
    Move,
    /// The piece turned.
    Turn,
    /// The piece was held.
    Hold,
    /// The piece was hard-dropped.
    Drop,
    /// The piece landed by itself.
    Lock,
    /// So many rows went, from 1 to 4.
    Clear(u32),
    /// A T landed as a spin.
    Spin,
    /// The nth clearing piece in a row, from 2.
    Combo(u32),
    /// The level went up.
    LevelUp,
    /// The countdown reached this number; 0 is the start.
    Countdown(u32),
    /// The player reached the goal, or won a round.
    Win,
    /// The player topped out.
    GameOver,
    /// A clear left the well empty.
    PerfectClear,
    /// The game that has just ended is the best of its kind.
    NewBest,
    /// Garbage rose, in versus.
    Garbage,
}

/// What music there should be now. The shell brings the music.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Music {
    /// Any number, to choose a piece by. It stays the same all through a game.
    pub tune: u32,
    /// From 0, when all is calm, to 1 when the game is about to be lost.
    pub urgency: f32,
    /// From 0 to 1.
    pub volume: f32,
}
