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
        pub(crate) const TUNED: Weights = Weights::new([$($value,)*]);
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
    /// A row with a hole: an empty square that has a filled one somewhere above it.
    HoledRow: -190,
    /// A row with more than one.
    TwiceHoledRow: -90,
    /// A row with a hole that no piece could slide into.
    SealedRow: -50,
    /// A row that must go to open a column's highest hole.
    CoveringRow: -25,
    /// Two neighbouring columns that differ by so many rows, leaving out the lowest column.
    Step1: -20,
    Step2: -55,
    Step3: -100,
    Step4: -145,
    /// Each row past four.
    StepMore: -40,
    /// A column, other than the lowest, at least two rows below both neighbours.
    Pit: -20,
    /// A row that an I in the lowest column would clear.
    ReadyRow: 25,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Weights {
    pub(crate) terms: [i32; TERMS],
    /// The `Step` family worked out for every rise and, counting from the end, every fall.
    steps: [i32; 128],
}

impl Weights {
    pub(crate) const fn new(terms: [i32; TERMS]) -> Self {
        let (mut steps, mut rows) = ([0; 128], 1);
        while rows < 64 {
            steps[rows] = match rows {
                1..=4 => terms[Term::Step1 as usize + rows - 1],
                _ => steps[rows - 1] + terms[Term::StepMore as usize],
            };
            steps[128 - rows] = steps[rows];
            rows += 1;
        }
        Self { terms, steps }
    }

    #[inline]
    pub(crate) fn step(&self, rise: i32) -> i32 {
        self.steps[rise as usize % 128]
    }

    #[inline]
    pub(crate) fn of(&self, term: Term) -> i32 {
        self.terms[term as usize]
    }

    /// The member of a family that comes `index` after its first.
    #[inline]
    pub(crate) fn nth(&self, first: Term, index: u32) -> i32 {
        self.terms[first as usize + index as usize]
    }
}
