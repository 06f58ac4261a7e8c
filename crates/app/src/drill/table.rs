//! The drills. Each is one row of data.

use tetris_bot::{Opener, PuzzleKind};

pub(crate) struct Drill {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// For its card.
    pub(crate) picture: &'static [&'static str],
    /// At least one, the easiest first.
    pub(crate) variants: fn() -> Vec<Variant>,
}

/// Each has its own success rate.
#[derive(Clone)]
pub(crate) struct Variant {
    /// As the file of success rates has it.
    pub(crate) id: String,
    pub(crate) label: String,
    pub(crate) description: &'static str,
    pub(crate) source: Source,
}

/// Where a drill's exercises come from.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Puzzles(PuzzleKind),
    Finesse,
    Blunders,
    Messes,
}

impl Variant {
    pub(crate) fn is_mirrored(&self) -> bool {
        matches!(self.source, Source::Puzzles(PuzzleKind::Opener { mirrored: true, .. }))
    }
}

fn only(id: &str, source: Source) -> Vec<Variant> {
    vec![Variant { id: id.to_owned(), label: String::new(), description: "", source }]
}

fn perfect_clears() -> Vec<Variant> {
    let variant = |pieces: u32| Variant {
        id: format!("perfect-clear-{pieces}"),
        label: format!("{pieces} pieces"),
        description: if pieces == 10 { "From an empty well" } else { "" },
        source: Source::Puzzles(PuzzleKind::PerfectClear { pieces }),
    };
    (3..=10).map(variant).collect()
}

fn openers() -> Vec<Variant> {
    let variant = |opener: &'static Opener, mirrored: bool| Variant {
        id: format!("opener-{}{}", opener.id, if mirrored { "-mirrored" } else { "" }),
        label: opener.name.to_owned(),
        description: opener.description,
        source: Source::Puzzles(PuzzleKind::Opener { opener, mirrored }),
    };
    Opener::ALL.iter().flat_map(|opener| [variant(opener, false), variant(opener, true)]).collect()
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
        variants: || only("finesse", Source::Finesse),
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
        variants: || only("t-spin", Source::Puzzles(PuzzleKind::TSpin)),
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
        variants: || only("four-wide", Source::Puzzles(PuzzleKind::FourWide)),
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
        variants: openers,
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
        variants: perfect_clears,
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
        variants: || only("blunders", Source::Blunders),
    },
    Drill {
        name: "Dig out",
        description: "Clean up the messes of your own games",
        picture: &[
            "........",
            "zz...ll.",
            ".zzs..l.",
            "j..ss.lo",
            "jjj.sioo",
            "t.ttiii.",
        ],
        variants: || only("dig-out", Source::Messes),
    },
];

impl Drill {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        DRILLS.iter()
    }
}
