//! The numbers that can stand beside a well. `present/stats.rs` works them out.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatKind {
    Score,
    Best,
    Lines,
    Level,
    Time,
    /// Pieces a second.
    Pace,
    Faults,
    /// Keys a piece.
    Keys,
    GarbageLeft,
    Wins,
    /// How many players are still in.
    Alive,
    /// In a race, as it stands.
    Place,
    KnockOuts,
    /// How the target is picked.
    Targeting,
    /// How much attacks have grown.
    Growth,
    /// Garbage rows.
    Sent,
    /// The share of the lines that went four at once.
    TetrisRate,
    /// Pieces since the last I.
    Drought,
    /// Rows since the last tetris.
    Burn,
}

impl StatKind {
    /// What a setting adds to a mode that lacks them.
    pub(crate) const EXPERT: [Self; 3] = [Self::Pace, Self::Faults, Self::Keys];
}
