//! The ways in which a placement can leave a player worse off.

/// What a placement did that the better one does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    TopsOut,
    StacksTooHigh,
    LetsGarbageIn,
    CoversTheGarbageHole,
    CoversTheWell,
    LeavesAHole,
    LeavesAnOverhang,
    BuriesAHole,
    NeedsAnI,
    WastesTheSlot,
    MissesAPerfectClear,
    BreaksBackToBack,
    MissesATetris,
    BurnsRows,
    MissesABurn,
    RoughensTheStack,
    /// The choice was right, but the keys came too late or too slowly.
    DidNotArrive,
}

impl Reason {
    /// A few words in lower case, whose subject is the placement.
    pub const fn text(self) -> &'static str {
        match self {
            Self::TopsOut => "leads to a top-out",
            Self::StacksTooHigh => "stacks too high",
            Self::LetsGarbageIn => "lets the garbage in",
            Self::CoversTheGarbageHole => "covers the garbage hole",
            Self::CoversTheWell => "covers the well",
            Self::LeavesAHole => "leaves a hole",
            Self::LeavesAnOverhang => "leaves an overhang",
            Self::BuriesAHole => "buries the garbage hole",
            Self::NeedsAnI => "leaves a gap for an I only",
            Self::WastesTheSlot => "wastes the T-slot",
            Self::MissesAPerfectClear => "misses a perfect clear",
            Self::BreaksBackToBack => "breaks back-to-back",
            Self::MissesATetris => "misses a tetris",
            Self::BurnsRows => "burns with no need",
            Self::MissesABurn => "misses a safe burn",
            Self::RoughensTheStack => "leaves a worse surface",
            Self::DidNotArrive => "did not get there in time",
        }
    }
}
