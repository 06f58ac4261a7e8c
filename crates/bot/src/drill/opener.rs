//! The openers, as pictures.

/// A well-known way to start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opener {
    /// The first bag, and then three pieces that empty the well.
    PerfectClear,
    /// A T-spin double with the first bag.
    Tki,
    /// A T-spin double with the second bag, and a triple with the third bag's T.
    DtCannon,
}

/// The board as it stands, top row first, with a letter for each piece to add.
pub(super) type Picture = &'static [&'static str];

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

impl Opener {
    pub(super) fn stages(self) -> &'static [Picture] {
        match self {
            Self::PerfectClear => PERFECT_CLEAR,
            Self::Tki => TKI,
            Self::DtCannon => DT_CANNON,
        }
    }

    /// The pieces that it places, with those after its last stage.
    pub(super) fn pieces(self) -> usize {
        match self {
            Self::PerfectClear => 10,
            Self::Tki => 7,
            Self::DtCannon => 15,
        }
    }
}
