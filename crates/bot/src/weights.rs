//! What the bot cares about, and how much.

use tetris_core::{Clear, Piece, Spin};

use crate::shape::RULES;

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:expr,)*) => {
        /// One thing that is weighed. A family such as `Clear1` to `Clear4` stays in order.
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "the later members of a family are reached by counting")]
        pub(crate) enum Term { $($(#[$doc])* $name,)* }

        #[cfg(not(target_family = "wasm"))]
        pub(crate) const NAMES: [&str; TERMS] = [$(stringify!($name),)*];
        pub(crate) const TERMS: usize = [$(Term::$name,)*].len();
        /// The output of `tetris-cli tune`. The network corrects these, so a change needs a new one.
        pub(crate) const TUNED: Weights = Weights::new([$($value,)*]);
    };
}

/// A row of attack is worth this. It sets the scale, so it is not tuned.
pub(crate) const ATTACK: i32 = 200;

weights! {
    Clear1: -143,
    Clear2: -304,
    Clear3: -499,
    Clear4: -640,
    Mini: -275,
    Spin1: -217,
    Spin2: -299,
    Spin3: -151,
    PerfectClear: -362,
    /// A T that lands without a spin that clears.
    WastedT: 1,
    BackToBack: 126,
    Combo: 67,
    HeldT: 74,
    HeldI: 11,
    Height: 3,
    HeightOver10: -71,
    HeightOver15: -271,
    /// The squares of the stack, holes included, in tens.
    Bulk: 8,
    /// A row with a hole: an empty square that has a filled one somewhere above it.
    HoledRow: -92,
    /// A row with more than one.
    TwiceHoledRow: -152,
    /// A row with a hole that no piece could slide into.
    SealedRow: -72,
    /// A row that must go to open a column's highest hole.
    CoveringRow: -18,
    /// Two neighbouring columns that differ by so many rows, leaving out the lowest column.
    Step1: -21,
    Step2: -44,
    Step3: -106,
    Step4: -168,
    /// Each row past four.
    StepMore: -41,
    /// A column, other than the lowest, at least two rows below both neighbours.
    Pit: -16,
    /// A row that an I in the lowest column would clear.
    ReadyRow: 8,
    /// The lowest column's distance from the nearer wall.
    Well0: -32,
    Well1: -9,
    Well2: 41,
    Well3: 50,
    Well4: 36,
    /// A place for a T-spin that would clear so many rows.
    Slot0: 48,
    Slot1: 227,
    Slot2: 411,
    /// Likewise, for a T that is kicked in upright.
    DeepSlot0: -1,
    DeepSlot1: 51,
    DeepSlot2: 326,
    DeepSlot3: 207,
    /// Each piece that must be placed before a T comes for a slot.
    SlotWait: -26,
    /// A notch that one more piece could roof into a slot, and its rows that are otherwise full.
    Notch: 27,
    NotchRow: 105,
}

/// What a clear earns, besides the weight of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    Attack,
    Points,
    /// One row is as good as another, so a T-slot is only an overhang.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(crate) terms: [i32; TERMS],
    pub(crate) reward: Reward,
    /// How much, in percent, each stack on the way counts beside the last.
    pub(crate) earlier_stacks_percent: i32,
}

impl Weights {
    pub(crate) const fn new(terms: [i32; TERMS]) -> Self {
        Self { terms, reward: Reward::Attack, earlier_stacks_percent: 0 }
    }

    pub(crate) const fn without_attack(self, earlier_stacks_percent: i32) -> Self {
        Self { reward: Reward::Nothing, earlier_stacks_percent, ..self }
    }

    /// The same, but for these terms.
    pub(crate) const fn with(self, changed: &[(Term, i32)]) -> Self {
        let (mut terms, mut index) = (self.terms, 0);
        while index < changed.len() {
            terms[changed[index].0 as usize] = changed[index].1;
            index += 1;
        }
        Self { terms, ..self }
    }

    pub(crate) const fn for_points(self) -> Self {
        Self { reward: Reward::Points, ..self }
    }

    #[inline]
    pub(crate) fn landing(&self, piece: Piece, clear: &Clear) -> i32 {
        let is_wasted = piece == Piece::T && (clear.rows == 0 || clear.spin == Spin::None);
        let waste = i32::from(is_wasted) * self.of(Term::WastedT);
        let kind = match clear.spin {
            _ if clear.rows == 0 => return waste,
            _ if clear.perfect => self.of(Term::PerfectClear),
            Spin::None => self.nth(Term::Clear1, clear.rows.min(4) - 1),
            Spin::Mini => self.of(Term::Mini),
            Spin::Full => self.nth(Term::Spin1, clear.rows.min(3) - 1),
        };
        let reward = match self.reward {
            Reward::Attack => ATTACK * clear.attack() as i32,
            Reward::Points => RULES.points(clear, 1, 0) as i32 / 2,
            Reward::Nothing => 0,
        };
        waste + kind + reward
    }

    /// For a stack of this height, with any garbage that will lift it.
    #[inline]
    pub(crate) fn height(&self, height: i32) -> i32 {
        self.of(Term::Height) * height
            + self.of(Term::HeightOver10) * (height - 10).max(0)
            + self.of(Term::HeightOver15) * (height - 15).max(0)
    }

    #[inline]
    pub(crate) fn of(&self, term: Term) -> i32 {
        self.terms[term as usize]
    }

    /// So many members of a family, from its first.
    #[inline]
    pub(crate) fn family(&self, first: Term, members: usize) -> &[i32] {
        &self.terms[first as usize..][..members]
    }

    /// The member of a family that comes `index` after its first.
    #[inline]
    pub(crate) fn nth(&self, first: Term, index: u32) -> i32 {
        self.terms[first as usize + index as usize]
    }
}
