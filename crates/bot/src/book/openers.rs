//! The openers, as pictures.

/// A well-known way to start a game. Its mirror image counts as the same opener.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Opener {
    /// In lower case, with hyphens. It is stored, so it never changes.
    pub id: &'static str,
    pub name: &'static str,
    /// What the book has of it, in a few words.
    pub description: &'static str,
    pub(crate) stages: &'static [Picture],
    /// Other first bags that go by its name.
    pub(super) variations: &'static [Picture],
    /// Three more pieces then empty the well, in a way that depends on the deal.
    pub(crate) ends_in_a_perfect_clear: bool,
}

/// The board as it stands, top row first, with a letter for each piece to add.
pub(crate) type Picture = &'static [&'static str];

const fn opener(
    id: &'static str,
    name: &'static str,
    description: &'static str,
    stages: &'static [Picture],
) -> Opener {
    Opener { id, name, description, stages, variations: &[], ends_in_a_perfect_clear: false }
}

impl Opener {
    /// The easiest first.
    pub const ALL: &[Self] = &[
        Self {
            variations: OTHER_PERFECT_CLEARS,
            ends_in_a_perfect_clear: true,
            ..opener("perfect-clear", "Perfect-clear opener", "Ten pieces", PERFECT_CLEAR)
        },
        Self { variations: OTHER_TKIS, ..opener("tki", "TKI", "A T-spin double", TKI) },
        Self {
            variations: OTHER_DT_CANNONS,
            ..opener("dt-cannon", "DT cannon", "A double, a triple", DT_CANNON)
        },
        opener("albatross", "Albatross", "A T-spin double", ALBATROSS),
        opener("pelican", "Pelican", "A T-spin double", PELICAN),
        opener("hachispin", "Hachispin", "A single, a triple", HACHISPIN),
        Self {
            variations: OTHER_STICKSPINS,
            ..opener("stickspin", "Stickspin", "A T-spin single", STICKSPIN)
        },
        Self { variations: OTHER_MKOS, ..opener("mko", "MKO", "The first bag", MKO) },
        opener("bt-cannon", "BT cannon", "The first bag", BT_CANNON),
        opener("gamushiro", "Gamushiro", "The first bag", GAMUSHIRO),
    ];
}

#[rustfmt::skip]
const PERFECT_CLEAR: &[Picture] = &[
    &["LLLI....SS",
      "LOOI...SST",
      "JOOI..ZZTT",
      "JJJI...ZZT"],
];

#[rustfmt::skip]
const TKI: &[Picture] = &[
    &["...JJJ....",
      "L..ZZJS...",
      "L...ZZSSOO",
      "LL.IIIISOO"],

    &["...###....",
      "#..####...",
      "#TTT######",
      "##T#######"],
];

#[rustfmt::skip]
const DT_CANNON: &[Picture] = &[
    &["....T.....",
      "...TTTI...",
      "....SSI.ZJ",
      "OO.SSLIZZJ",
      "OO.LLLIZJJ"],

    &["..LLS....I",
      "...LSSOO.I",
      "JJ.L#SOOZI",
      "J..####ZZI",
      "J...###Z##",
      "##.#######",
      "##.#######"],

    &["..###....#",
      "...#####.#",
      "##.#######",
      "#..#######",
      "#TTT######",
      "##T#######",
      "##.#######"],

    &["..###....#",
      "...#####.#",
      "##T#######",
      "#TT#######",
      "##T#######"],
];

#[rustfmt::skip]
const ALBATROSS: &[Picture] = &[
    &["...ZZ....I",
      "S...ZZJJJI",
      "SS.OOLLLJI",
      ".S.OOL...I"],

    &["...##....#",
      "#TTT######",
      "##T#######",
      ".#.###...#"],
];

#[rustfmt::skip]
const PELICAN: &[Picture] = &[
    &[".....LL..I",
      "SZZ...LOOI",
      "SSZZ.JLOOI",
      ".S...JJJ.I"],

    &[".....##..#",
      "###TTT####",
      "####T#####",
      ".#...###.#"],
];

#[rustfmt::skip]
const HACHISPIN: &[Picture] = &[
    &["......Z...",
      "I....ZZ...",
      "I.JJJZ....",
      "ILLLJOO.SS",
      "IL...OOSS."],

    &["......#...",
      "#....##...",
      "#.####TTT.",
      "#######T##",
      "##...####."],

    &["JJ.....I..",
      "J....SSIOO",
      "J.ZZSS#IOO",
      "#..ZZ##ILL",
      "#.#######L",
      "##...####L"],

    &["##.....#..",
      "#....#####",
      "#T########",
      "#TT#######",
      "#T########",
      "##...#####"],
];

#[rustfmt::skip]
const STICKSPIN: &[Picture] = &[
    &["........S.",
      "I.......SS",
      "IJJ......S",
      "IJLLLZZ.OO",
      "IJL...ZZOO"],

    &["........#.",
      "#.......##",
      "###...TTT#",
      "#######T##",
      "###...####"],
];

#[rustfmt::skip]
const MKO: &[Picture] = &[
    &["S.....Z..I",
      "SS...ZZ..I",
      "JS...ZLOOI",
      "JJJ.LLLOOI"],
];

#[rustfmt::skip]
const BT_CANNON: &[Picture] = &[
    &["LLL..S....",
      "LT...SS.OO",
      "TTT.ZZSJOO",
      "IIII.ZZJJJ"],
];

#[rustfmt::skip]
const GAMUSHIRO: &[Picture] = &[
    &["S......I..",
      "SS....TI..",
      "JS.ZZTTIOO",
      "JJJ.ZZTIOO"],
];

#[rustfmt::skip]
const OTHER_PERFECT_CLEARS: &[Picture] = &[
    &["LLL.....SS",
      "LOO....SST",
      "JOO...ZZTT",
      "JJJ....ZZT"],

    &["ILLL....SS",
      "ILOO...SST",
      "IJOO..ZZTT",
      "IJJJ...ZZT"],

    &["IJJJ....SS",
      "IOOJ...SST",
      "IOOL..ZZTT",
      "ILLL...ZZT"],
];

#[rustfmt::skip]
const OTHER_TKIS: &[Picture] = &[
    &[".......J..",
      "L..ZZ.SJJJ",
      "L...ZZSSOO",
      "LL.IIIISOO"],

    &["L..ZZ.S...",
      "L...ZZSSOO",
      "LL.IIIISOO"],
];

#[rustfmt::skip]
const OTHER_DT_CANNONS: &[Picture] = &[
    &["......I...",
      "....SSIZZ.",
      "OO.SSLIJZZ",
      "OO.LLLIJJJ"],

    &["......I...",
      "....ZJILS.",
      "OO.ZZJILSS",
      "OO.ZJJILLS"],
];

#[rustfmt::skip]
const OTHER_STICKSPINS: &[Picture] = &[
    &["........S.",
      "I.......SS",
      "ILJ......S",
      "ILJJJZZ.OO",
      "ILL...ZZOO"],
];

#[rustfmt::skip]
const OTHER_MKOS: &[Picture] = &[
    &["S.....ZI..",
      "SS...ZZI..",
      "JS...ZLIOO",
      "JJJ.LLLIOO"],
];
