//! The seven rule sets. Once released, a change in how one plays is a new revision beside the old.

use crate::deal::{Chances, Draw};
use crate::falling::Shape;
use crate::frames::Frames;
use crate::levels::Levels;
use crate::rules::{Appears, TopOut};
use crate::score::{Bonuses, Scoring};
use crate::{Micros, Rules, kicks};

impl Rules {
    /// Today's competitive game: SRS, bags, hold, spins and lock delay.
    pub const MODERN: &'static Self = &MODERN.validated();
    /// The principal tutorial's game, with a ghost, a preview and a gentle kick.
    pub const TEXTBOOK: &'static Self = &TEXTBOOK.validated();
    /// The least that is still Tetris: one speed, one turn, no preview.
    pub const BARE: &'static Self = &BARE.validated();
    /// A short well, where each row scores by the level.
    pub const POCKET: &'static Self = &POCKET.validated();
    /// Pieces enter from above the well, and soft drop lands them.
    pub const ARCADE: &'static Self = &ARCADE.validated();
    /// A well of 25 by 25.
    pub const WIDE: &'static Self = &WIDE.validated();
    /// The 1989 console game, frame for frame.
    pub const CLASSIC: &'static Self = &CLASSIC.validated();

    /// The newest revision of every rule set, the default first.
    pub const ALL: &'static [&'static Self] = &[
        Self::MODERN,
        Self::TEXTBOOK,
        Self::BARE,
        Self::POCKET,
        Self::ARCADE,
        Self::WIDE,
        Self::CLASSIC,
    ];
}

const USUAL_SHAPES: [Shape; 7] = [
    Shape::of(&["....", "XXXX", "....", "...."]),
    Shape::of(&["XX", "XX"]),
    Shape::of(&[".X.", "XXX", "..."]),
    Shape::of(&[".XX", "XX.", "..."]),
    Shape::of(&["XX.", ".XX", "..."]),
    Shape::of(&["X..", "XXX", "..."]),
    Shape::of(&["..X", "XXX", "..."]),
];

const POCKET_SHAPES: [Shape; 7] = [
    Shape::of(&["....", "....", "....", "XXXX"]),
    Shape::of(&["XX", "XX"]),
    Shape::of(&["XXX", ".X.", "..."]),
    Shape::of(&[".XX", "XX.", "..."]),
    Shape::of(&["XX.", ".XX", "..."]),
    Shape::of(&["XXX", "..X", "..."]),
    Shape::of(&["XXX", "X..", "..."]),
];

const ROW_POINTS: [u64; 5] = [0, 100, 300, 500, 800];

const TEXTBOOK: Rules = Rules {
    name: "textbook",
    revision: 1,
    custom: None,
    width: 10,
    height: 20,
    hidden_rows: 0,
    shapes: USUAL_SHAPES,
    appears: Appears::CentredAtTheTop,
    steps_down_at_once: false,
    kicks: [kicks::GENTLE; 7],
    soft_drop_lands: false,
    instant_drops: true,
    hard_drop_lands: false,
    draw: Draw::Even,
    hold: false,
    spins: false,
    previews: 1,
    ghost: true,
    scoring: Scoring::ByClear(ROW_POINTS),
    levels: Levels::FromOne,
    delays: &[
        500_000, 450_000, 400_000, 350_000, 300_000, 250_000, 200_000, 150_000, 100_000, 50_000,
    ],
    lock_delays: &[],
    top_out: TopOut::NothingElse,
    frames: None,
};

const BARE: Rules = Rules {
    name: "bare",
    kicks: [kicks::CLOCKWISE_ONLY; 7],
    hard_drop_lands: true,
    previews: 0,
    ghost: false,
    levels: Levels::None,
    delays: &[1_000_000],
    ..TEXTBOOK
};

const ARCADE: Rules = Rules {
    name: "arcade",
    hidden_rows: 4,
    appears: Appears::CentredJustAbove,
    kicks: [kicks::CLOCKWISE_ONLY; 7],
    soft_drop_lands: true,
    hard_drop_lands: true,
    ghost: false,
    top_out: TopOut::AnySquareHidden,
    ..TEXTBOOK
};

const POCKET: Rules = Rules {
    name: "pocket",
    height: 18,
    hidden_rows: 3,
    shapes: POCKET_SHAPES,
    appears: Appears::WithCorner((3, 17)),
    previews: 0,
    scoring: Scoring::ByRowAndLevel(40),
    ..ARCADE
};

const WIDE: Rules = Rules {
    name: "wide",
    width: 25,
    height: 25,
    kicks: [kicks::BOTH_WAYS; 7],
    previews: 1,
    delays: &[500_000],
    top_out: TopOut::StackReaches(20),
    ..BARE
};

const MODERN: Rules = Rules {
    name: "modern",
    revision: 1,
    custom: None,
    width: 10,
    height: 20,
    hidden_rows: 20,
    shapes: USUAL_SHAPES,
    appears: Appears::CentredJustAbove,
    steps_down_at_once: true,
    kicks: kicks::SRS,
    soft_drop_lands: false,
    instant_drops: true,
    hard_drop_lands: true,
    draw: Draw::Bags,
    hold: true,
    spins: true,
    previews: 5,
    ghost: true,
    scoring: Scoring::WithBonuses(Bonuses {
        plain: ROW_POINTS,
        mini: [100, 200, 400],
        full: [400, 800, 1200, 1600],
        perfect: [0, 800, 1200, 1800, 2000],
        perfect_four_back_to_back: 3200,
        combo: 50,
        soft_drop: 1,
        hard_drop: 2,
    }),
    levels: Levels::FromOne,
    delays: &MODERN_DELAYS,
    lock_delays: &MODERN_LOCK_DELAYS,
    top_out: TopOut::EverySquareHidden,
    frames: None,
};

/// (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds, and no time at all from level 20.
const MODERN_DELAYS: [Micros; 20] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824, 0,
];

const MODERN_LOCK_DELAYS: [Micros; 30] = [
    500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000,
    500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 500_000, 450_000,
    400_000, 350_000, 300_000, 250_000, 200_000, 195_000, 184_000, 167_000, 151_000, 150_000,
];

const CLASSIC: Rules = Rules {
    name: "classic",
    revision: 1,
    custom: None,
    width: 10,
    height: 20,
    hidden_rows: 2,
    shapes: CLASSIC_SHAPES,
    appears: Appears::RightOfCentre(18),
    steps_down_at_once: false,
    kicks: [kicks::BOTH_WAYS; 7],
    soft_drop_lands: true,
    instant_drops: false,
    hard_drop_lands: false,
    draw: Draw::Weighted(&CLASSIC_CHANCES),
    hold: false,
    spins: false,
    previews: 1,
    ghost: false,
    scoring: Scoring::ByClearAndNewLevel([0, 40, 100, 300, 1200]),
    levels: Levels::FromZero,
    delays: &in_classic_frames([
        48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2,
        2, 1,
    ]),
    lock_delays: &[],
    top_out: TopOut::NothingElse,
    frames: Some(&CLASSIC_FRAMES),
};

const CLASSIC_SHAPES: [Shape; 7] = [
    Shape::with_two_states(&["....", "....", "XXXX", "...."]),
    Shape::of(&["XX", "XX"]),
    Shape::of(&["...", "XXX", ".X."]),
    Shape::with_two_states(&["...", ".XX", "XX."]),
    Shape::with_two_states(&["...", "XX.", ".XX"]),
    Shape::of(&["...", "XXX", "..X"]),
    Shape::of(&["...", "XXX", "X.."]),
];

/// In 64ths.
#[rustfmt::skip]
const CLASSIC_CHANCES: Chances = [
    // I   O   T   S   Z   J   L
    [  2, 10, 10, 12, 10, 10, 10], // after I
    [ 10,  4, 10, 10, 10, 10, 10], // after O
    [ 10, 10,  2, 10, 12, 10, 10], // after T
    [ 10, 10, 10,  4, 10, 10, 10], // after S
    [ 10, 10, 10, 10,  2, 12, 10], // after Z
    [ 10, 10, 12, 10, 10,  2, 10], // after J
    [ 10, 10, 12, 10, 10, 10,  2], // after L
];

const CLASSIC_FRAMES: Frames = Frames {
    length: 16_639,
    full_charge: 16,
    charge_after_a_repeat: 10,
    push_gap: 2,
    opening_wait: 96,
    entry_delays: &[10, 10, 12, 12, 12, 12, 14, 14, 14, 14, 16, 16, 16, 16, 18],
    vanishing_steps: 5,
    vanishing_gap: 4,
    after_vanishing: 5,
};

const fn in_classic_frames<const N: usize>(mut counts: [u64; N]) -> [Micros; N] {
    let mut index = 0;
    while index < N {
        counts[index] *= CLASSIC_FRAMES.length;
        index += 1;
    }
    counts
}
