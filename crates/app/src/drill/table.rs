//! The drills. Each is one row of data.

use tetris_bot::{Opener, PuzzleKind};

pub(crate) struct Drill {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// For its card.
    pub(crate) picture: &'static [&'static str],
    /// At least one, the easiest first.
    pub(crate) variants: &'static [Variant],
}

/// Each has its own success rate.
pub(crate) struct Variant {
    /// As the file of success rates has it.
    pub(crate) id: &'static str,
    pub(crate) label: &'static str,
    pub(crate) source: Source,
}

/// Where a drill's exercises come from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Puzzles(PuzzleKind),
    Finesse,
    Blunders,
}

const fn perfect_clear(id: &'static str, label: &'static str, pieces: u32) -> Variant {
    Variant { id, label, source: Source::Puzzles(PuzzleKind::PerfectClear { pieces }) }
}

const fn opener(id: &'static str, label: &'static str, opener: Opener, mirrored: bool) -> Variant {
    Variant { id, label, source: Source::Puzzles(PuzzleKind::Opener { opener, mirrored }) }
}

#[rustfmt::skip]
static DRILLS: &[Drill] = &[
    Drill {
        name: "Finesse",
        description: "Place each piece with the fewest keys",
        picture: &[
            "...ZZ...",
            "....ZZ..",
            "........",
            "........",
            "++......",
            ".++.....",
        ],
        variants: &[Variant { id: "finesse", label: "", source: Source::Finesse }],
    },
    Drill {
        name: "T-spins",
        description: "Set up the slot, and rotate into it",
        picture: &[
            "...TTT..",
            "....T...",
            "........",
            "####....",
            "###+++##",
            "####+###",
        ],
        variants: &[Variant { id: "t-spin", label: "", source: Source::Puzzles(PuzzleKind::TSpin) }],
    },
    Drill {
        name: "Four-wide",
        description: "Keep a combo going",
        picture: &[
            "##.LLL##",
            "##.L..##",
            "##....##",
            "##....##",
            "##....##",
            "#####.##",
        ],
        variants: &[Variant { id: "four-wide", label: "", source: Source::Puzzles(PuzzleKind::FourWide) }],
    },
    Drill {
        name: "Openers",
        description: "Build a strong start from the first bag",
        picture: &[
            "..JJJ...",
            "....J...",
            "lll...ss",
            "loo..ss.",
            "+oo...zz",
            "+++....z",
        ],
        variants: &[
            opener("opener-perfect-clear", "Perfect-clear opener", Opener::PerfectClear, false),
            opener("opener-perfect-clear-mirrored", "Perfect-clear opener, mirrored", Opener::PerfectClear, true),
            opener("opener-tki", "TKI T-spin double", Opener::Tki, false),
            opener("opener-tki-mirrored", "TKI T-spin double, mirrored", Opener::Tki, true),
            opener("opener-dt-cannon", "DT cannon", Opener::DtCannon, false),
            opener("opener-dt-cannon-mirrored", "DT cannon, mirrored", Opener::DtCannon, true),
        ],
    },
    Drill {
        name: "Perfect clears",
        description: "Leave nothing behind",
        picture: &[
            "...SS...",
            "..SS....",
            "####....",
            "#####...",
            "######..",
            "#####...",
        ],
        variants: &[
            perfect_clear("perfect-clear-3", "3 pieces", 3),
            perfect_clear("perfect-clear-4", "4 pieces", 4),
            perfect_clear("perfect-clear-5", "5 pieces", 5),
            perfect_clear("perfect-clear-6", "6 pieces", 6),
            perfect_clear("perfect-clear-7", "7 pieces", 7),
            perfect_clear("perfect-clear-8", "8 pieces", 8),
            perfect_clear("perfect-clear-9", "9 pieces", 9),
            perfect_clear("perfect-clear-10", "10 pieces, from an empty well", 10),
        ],
    },
    Drill {
        name: "Your blunders",
        description: "From your own games, until they go right",
        picture: &[
            "........",
            "......!!",
            "ll....!!",
            "jlsszzt.",
            "jlozsst.",
            "jjootti.",
        ],
        variants: &[Variant { id: "blunders", label: "", source: Source::Blunders }],
    },
];

impl Drill {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        DRILLS.iter()
    }
}
