//! The modes. Each is one row of data: no code branches on a mode's name.

use tetris_bot::Aim;
use tetris_core::Goal;

use super::definition::{Mode, Source};
use super::ranking::Ranking;
use super::stat_kind::StatKind::{
    Best, Faults, GarbageLeft, Keys, Level, Lines, Pace, Score, Sent, Time, Wins,
};
use crate::base::SECOND;

/// What a mode has unless its row says otherwise.
const PLAIN: Mode = Mode {
    name: "",
    kind: "",
    description: "",
    picture: &[],
    goal: Goal::Survive,
    source: Source::Chosen,
    aim: Aim::Score,
    ranking: Ranking::MostPoints,
    has_gravity: true,
    level_rises: true,
    counts_down: false,
    has_aids: false,
    is_long: false,
    stats: &[],
};

#[rustfmt::skip]
const MARATHON: Mode = Mode {
    name: "marathon",
    kind: "marathon",
    description: "Last as long as you can",
    picture: &[
        "...TTT..",
        "....T...",
        "j.......",
        "jjjs..oo",
        "llzss.oo",
        "lzzis.ii",
    ],
    goal: Goal::Survive,
    is_long: true,
    stats: &[Score, Best, Lines, Level, Time],
    ..PLAIN
};

#[rustfmt::skip]
const SPRINT: Mode = Mode {
    name: "sprint",
    kind: "sprint",
    description: "Clear 40 lines, fast",
    picture: &[
        ".......I",
        ".......I",
        "oojjjll:",
        "oozzjsl:",
        "tttzzss:",
        "ltiiiis:",
    ],
    goal: Goal::Lines(40),
    aim: Aim::Sprint,
    ranking: Ranking::LeastTime,
    counts_down: true,
    stats: &[Time, Lines, Best, Score, Level, Pace, Faults, Keys],
    ..PLAIN
};

#[rustfmt::skip]
const ULTRA: Mode = Mode {
    name: "ultra",
    kind: "ultra",
    description: "Score all you can in 2 minutes",
    picture: &[
        "..TTT...",
        "...T....",
        "ll....oo",
        "jl...zoo",
        "jll.zzss",
        "jjj.zssi",
    ],
    goal: Goal::Time(120 * SECOND),
    counts_down: true,
    stats: &[Score, Time, Best, Lines, Level],
    ..PLAIN
};

#[rustfmt::skip]
const DIG: Mode = Mode {
    name: "dig",
    kind: "dig",
    description: "Dig through 18 rows of garbage",
    picture: &[
        "..LL....",
        "...L....",
        "...L....",
        "###.####",
        "######.#",
        "#.######",
    ],
    goal: Goal::Dig { rows: 18, showing: 9 },
    aim: Aim::Dig,
    ranking: Ranking::LeastTime,
    counts_down: true,
    stats: &[Time, GarbageLeft, Best, Score, Lines, Level, Pace, Faults],
    ..PLAIN
};

#[rustfmt::skip]
const ZEN: Mode = Mode {
    name: "zen",
    kind: "zen",
    description: "No gravity, with undo and hints",
    picture: &[
        "...SS...",
        "..SS....",
        "........",
        "....??..",
        "oo.??..l",
        "oojjjlll",
    ],
    goal: Goal::Endless,
    has_gravity: false,
    has_aids: true,
    is_long: true,
    stats: &[Score, Best, Lines, Level, Time],
    ..PLAIN
};

#[rustfmt::skip]
const VERSUS: Mode = Mode {
    name: "versus",
    aim: Aim::Attack,
    kind: "versus",
    description: "Bury your opponent in garbage",
    picture: &[
        "...I..z.",
        "...I.zz.",
        "...I.zoo",
        "jj.I.#.#",
        "jtt:.##.",
        "oot:..##",
    ],
    goal: Goal::Outlast,
    ranking: Ranking::Unranked,
    counts_down: true,
    is_long: true,
    stats: &[Wins, Sent, Pace, Time],
    ..PLAIN
};

#[rustfmt::skip]
const DAILY: Mode = Mode {
    name: "daily",
    kind: "daily",
    description: "2 minutes, same pieces for all",
    picture: &[
        "...OO...",
        ".L.OO.L.",
        "........",
        "iiii....",
        "ssjjjzz.",
        "tsstj.zz",
    ],
    source: Source::Daily,
    ..ULTRA
};

#[rustfmt::skip]
const CUSTOM: Mode = Mode {
    name: "custom",
    kind: "custom",
    description: "Your own size, speed and goal",
    picture: &[
        "#..TTT.#",
        "#...T..#",
        "#......#",
        "#oo...l#",
        "#oo.lll#",
        "########",
    ],
    source: Source::Custom,
    ranking: Ranking::Unranked,
    counts_down: true,
    is_long: true,
    ..PLAIN
};

/// In the order of the menus. The first is the default.
pub(super) static KINDS: [Mode; KIND_COUNT] =
    [MARATHON, SPRINT, ULTRA, DIG, ZEN, VERSUS, DAILY, CUSTOM];
pub(super) const KIND_COUNT: usize = 8;

/// Each is a mode of its own, and so is ranked on its own.
pub(super) static OTHER_LENGTHS: [Mode; 6] = [
    Mode {
        name: "marathon150",
        description: "Clear 150 lines as it speeds up",
        goal: Goal::Lines(150),
        ..MARATHON
    },
    Mode { name: "sprint20", description: "Clear 20 lines, fast", goal: Goal::Lines(20), ..SPRINT },
    Mode {
        name: "sprint100",
        description: "Clear 100 lines, fast",
        goal: Goal::Lines(100),
        level_rises: false,
        ..SPRINT
    },
    Mode {
        name: "sprint1000",
        description: "Clear 1,000 lines, fast",
        goal: Goal::Lines(1000),
        level_rises: false,
        is_long: true,
        ..SPRINT
    },
    Mode {
        name: "dig10",
        description: "Dig through 10 rows of garbage",
        goal: Goal::Dig { rows: 10, showing: 9 },
        ..DIG
    },
    Mode {
        name: "dig100",
        description: "Dig through 100 garbage rows",
        goal: Goal::Dig { rows: 100, showing: 9 },
        level_rises: false,
        is_long: true,
        ..DIG
    },
];

/// A drill brings its own start and goal. It is never stored, so no flag or file names this.
pub(crate) static DRILL: Mode =
    Mode { name: "drill", kind: "drill", ranking: Ranking::Unranked, has_gravity: false, ..PLAIN };
