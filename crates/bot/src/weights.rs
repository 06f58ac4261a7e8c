//! What the bot cares about, and how much.

macro_rules! weights {
    ($($(#[$doc:meta])* $name:ident: $value:expr,)*) => {
        /// One thing that is weighed. A family such as `Clear1` to `Clear4` stays in order.
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "the later members of a family are reached by counting")]
        pub(crate) enum Term { $($(#[$doc])* $name,)* }

        #[cfg(not(target_family = "wasm"))]
        pub(crate) const NAMES: [&str; TERMS] = [$(stringify!($name),)*];
        pub(crate) const TERMS: usize = [$(Term::$name,)*].len();
        /// The output of `tetris-cli tune`.
        pub(crate) const TUNED: Weights = Weights([$($value,)*]);
    };
}

/// A row of attack is worth this. It sets the scale, so it is not tuned.
pub(crate) const ATTACK: i32 = 200;

weights! {
    Clear1: -230,
    Clear2: -350,
    Clear3: -450,
    Clear4: -450,
    Mini: -200,
    Spin1: -400,
    Spin2: -450,
    Spin3: -600,
    PerfectClear: -300,
    /// A T that lands without a spin that clears.
    WastedT: -180,
    BackToBack: 150,
    Combo: 20,
    HeldT: 60,
    HeldI: 20,
    Height: -15,
    HeightOver10: -60,
    HeightOver15: -400,
    /// The squares of the stack, holes included, in tens.
    Bulk: 0,
    /// An empty square with a filled one somewhere above it.
    Hole: -80,
    /// A hole that a piece could slide into.
    Overhang: 30,
    RowWithHole: -120,
    /// A filled square above a column's highest hole.
    Cover: -20,
    /// A filled square beside an empty one.
    RowTransition: -15,
    /// Two neighbouring columns that differ by so many rows, leaving out the lowest column.
    Step1: -5,
    Step2: -25,
    Step3: -55,
    Step4: -85,
    /// Each row past four.
    StepMore: -25,
    /// A column, other than the lowest, at least two rows below both neighbours.
    Pit: -20,
    /// A row that an I in the lowest column would clear.
    ReadyRow: 35,
    /// The lowest column's distance from the nearer wall.
    Well0: 0,
    Well1: -20,
    Well2: 30,
    Well3: 40,
    Well4: 40,
    /// A place for a T-spin that would clear so many rows.
    Slot0: 30,
    Slot1: 100,
    Slot2: 220,
    /// Likewise, for a T that is kicked in upright.
    DeepSlot0: 0,
    DeepSlot1: 30,
    DeepSlot2: 150,
    DeepSlot3: 350,
    /// Each piece that must be placed before a T comes for a slot.
    SlotWait: -15,
    /// A notch that one more piece could roof into a slot, and its rows that are otherwise full.
    Notch: 10,
    NotchRow: 20,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weights(pub(crate) [i32; TERMS]);

impl Weights {
    #[inline]
    pub(crate) fn of(&self, term: Term) -> i32 {
        self.0[term as usize]
    }

    /// The member of a family that comes `index` after its first.
    #[inline]
    pub(crate) fn nth(&self, first: Term, index: u32) -> i32 {
        self.0[first as usize + index as usize]
    }
}
