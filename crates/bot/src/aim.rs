//! What a game is played for, and the weights that follow from it.

use crate::weights::{TERMS, TUNED, Term, Weights};

/// What the bot judges a placement by, for a hint or a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Aim {
    /// Attack and safety, as the bot itself plays.
    #[default]
    Attack,
    /// Points, for which spins and back-to-back count for more, and combos for less.
    Score,
    /// A clean, low stack, with any clear as good as another.
    Sprint,
    /// Getting through garbage in the fewest pieces.
    Dig,
}

/// Every row has its price, since a marathon has only so many, and an ultra only so much time.
const SCORE: Weights = TUNED
    .with(&[
        (Term::Clear1, -200),
        (Term::Clear2, -300),
        (Term::Clear3, -400),
        (Term::Clear4, -350),
        (Term::Mini, -200),
        (Term::Spin1, -350),
        (Term::Spin2, -200),
        (Term::Spin3, -100),
        (Term::PerfectClear, -200),
        (Term::BackToBack, 150),
        (Term::Combo, 0),
    ])
    .for_points();

/// Stacks before the last one count too, so a hole costs even if it is cleared later.
const SPRINT: Weights = only(&[
    (Term::Height, -4),
    (Term::HeightOver10, -25),
    (Term::HeightOver15, -110),
    (Term::Bulk, -5),
    (Term::HoledRow, -90),
    (Term::TwiceHoledRow, -45),
    (Term::SealedRow, -50),
    (Term::CoveringRow, -14),
    (Term::Step1, -5),
    (Term::Step2, -15),
    (Term::Step3, -33),
    (Term::Step4, -50),
    (Term::StepMore, -14),
    (Term::Pit, -14),
    (Term::Well0, 10),
])
.without_attack(60);

/// Each garbage row but the top one has a covered hole, so `HoledRow` counts what is left to dig.
const DIG: Weights = only(&[
    (Term::Height, -10),
    (Term::HeightOver15, -135),
    (Term::Bulk, -30),
    (Term::HoledRow, -130),
    (Term::TwiceHoledRow, -45),
    (Term::SealedRow, -20),
    (Term::CoveringRow, -35),
    (Term::Step1, -5),
    (Term::Step2, -15),
    (Term::Step3, -30),
    (Term::Step4, -45),
    (Term::StepMore, -15),
    (Term::Pit, -10),
])
.without_attack(15);

/// Weights that care for these terms only.
const fn only(listed: &[(Term, i32)]) -> Weights {
    Weights::new([0; TERMS]).with(listed)
}

impl Aim {
    pub(crate) fn weights(self) -> Weights {
        match self {
            Self::Attack => TUNED,
            Self::Score => SCORE,
            Self::Sprint => SPRINT,
            Self::Dig => DIG,
        }
    }

    /// Whether a T-spin or a tetris is worth more than its rows.
    pub(crate) fn values_hard_clears(self) -> bool {
        matches!(self, Self::Attack | Self::Score)
    }
}
