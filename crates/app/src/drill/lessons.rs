//! The lessons. Each is a row of data: a few positions, with a sentence and outlines for each.

use tetris_core::Steer::{self, Anticlockwise, Clockwise, HardDrop, Hold, Left, SoftDrop};

pub(crate) struct Lesson {
    /// As the file of success rates has it.
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// It teaches the keys, which somebody who has played a game knows already.
    pub(crate) is_about_keys: bool,
    pub(crate) steps: &'static [Step],
}

pub(crate) struct Step {
    pub(crate) text: &'static str,
    /// Those to show. Left stands for both ways to move.
    pub(crate) keys: &'static [Steer],
    /// The top row first. `#` is the stack, and a digit is where that piece goes, from 1.
    pub(super) picture: &'static [&'static str],
    pub(super) deal: &'static str,
    /// The pieces in the order of the digits, where hold makes that differ from the deal.
    pub(super) placed: Option<&'static str>,
    pub(super) needs_finesse: bool,
}

const fn step(
    text: &'static str,
    keys: &'static [Steer],
    deal: &'static str,
    picture: &'static [&'static str],
) -> Step {
    Step { text, keys, picture, deal, placed: None, needs_finesse: false }
}

impl Step {
    const fn placing(self, placed: &'static str) -> Self {
        Self { placed: Some(placed), ..self }
    }

    const fn with_finesse(self) -> Self {
        Self { needs_finesse: true, ..self }
    }
}

const MOVE: &[Steer] = &[Left, HardDrop];
const ROTATE: &[Steer] = &[Left, Clockwise, HardDrop];
const SPIN: &[Steer] = &[Left, Clockwise, Anticlockwise, SoftDrop, HardDrop];

#[rustfmt::skip]
static LESSONS: [Lesson; 10] = [
    Lesson {
        id: "lesson-moving", name: "Moving", description: "Steer a piece, and clear a row", is_about_keys: true,
        steps: &[
            step("Move the piece over the gap, and drop it in. A full row clears.", MOVE, "O", &[
                "##11######",
                "##11######",
            ]),
            step("The ghost under the piece shows where it will land. Put it on the dim shape.", MOVE, "I", &[
                "#####1111#",
            ]),
        ],
    },
    Lesson {
        id: "lesson-rotating", name: "Rotating", description: "Make a piece fit", is_about_keys: true,
        steps: &[
            step("Rotate the piece until it matches the dim shape.", ROTATE, "J", &[
                "######11##",
                "######1###",
                "######1###",
            ]),
            step("This one takes two rotations.", ROTATE, "T", &[
                "###111####",
                "####1#####",
            ]),
            step("Rotating left once is quicker than rotating right three times.", &[Left, Anticlockwise, HardDrop], "L", &[
                "##11######",
                "###1######",
                "###1######",
            ]),
        ],
    },
    Lesson {
        id: "lesson-hold", name: "Hold", description: "Keep a piece for later", is_about_keys: true,
        steps: &[
            step("This piece does not fit. Hold puts it aside, and brings the next.", &[Hold, HardDrop], "SO", &[
                "####11####",
                "####11####",
            ]).placing("O"),
            step("Hold the S and place the O. Then hold again, to get the S back.", &[Hold, Left, HardDrop], "SOT", &[
                "11.....22.",
                "11####22##",
            ]).placing("OS"),
        ],
    },
    Lesson {
        id: "lesson-stacking", name: "Flat stacking", description: "Leave room for any piece", is_about_keys: false,
        steps: &[
            step("Keep the top flat, and never cover an empty square. Leave one column open.", MOVE, "ILOJT", &[
                "4...5.....",
                "444555233.",
                "111122233.",
            ]),
            step("S and Z need a step of one square to lie on. Always keep one.", MOVE, "SZ", &[
                "..11......",
                "#11####22.",
                "########22",
            ]),
        ],
    },
    Lesson {
        id: "lesson-tetris", name: "A tetris", description: "Four rows at once", is_about_keys: false,
        steps: &[
            step("Four rows at once are a tetris. It scores twice as much as four singles.", ROTATE, "I", &[
                "#########1",
                "#########1",
                "#########1",
                "#########1",
            ]),
            step("These rows are not ready. Hold the I until they are.", &[Hold, Left, Clockwise, HardDrop], "IOT", &[
                "####11###2",
                "####11###2",
                "#########2",
                "#########2",
            ]).placing("OI"),
        ],
    },
    Lesson {
        id: "lesson-tucks", name: "Tucks", description: "Slide under an overhang", is_about_keys: false,
        steps: &[
            step("Soft drop to the floor, and then slide the piece under the overhang.", &[Left, SoftDrop, HardDrop], "O", &[
                "#####..###",
                "####11.###",
                "####11.###",
            ]),
            step("Tuck the L to the left, and then fill the gap that it came down.", &[Left, SoftDrop, Clockwise, HardDrop], "LI", &[
                "....2.....",
                "....2.....",
                "##.12#####",
                "#1112#####",
            ]),
        ],
    },
    Lesson {
        id: "lesson-digging", name: "Digging", description: "Get through garbage", is_about_keys: false,
        steps: &[
            step("Garbage rows have one hole each. Fill the top hole first.", ROTATE, "T", &[
                "..111.....",
                "###1######",
                "#######.##",
            ]),
            step("Put nothing above the next hole. This piece keeps clear of it.", ROTATE, "I", &[
                ".......1..",
                ".......1..",
                ".......1..",
                "#######1##",
                "#.########",
            ]),
            step("Now that hole is open.", ROTATE, "T", &[
                "111....#..",
                "#1########",
            ]),
        ],
    },
    Lesson {
        id: "lesson-t-spins", name: "T-spins", description: "Rotate a T into a tight slot", is_about_keys: false,
        steps: &[
            step("Rotate right, soft drop into the slot, and rotate right again. That is a T-spin.", SPIN, "T", &[
                "####......",
                "###111####",
                "####1#####",
            ]),
            step("From this side, rotate left both times. Two rows like this outscore a tetris.", SPIN, "T", &[
                "......####",
                "####111###",
                "#####1####",
            ]),
        ],
    },
    Lesson {
        id: "lesson-back-to-back", name: "Back-to-back", description: "One big clear after another", is_about_keys: false,
        steps: &[
            step("Clear two tetrises with no small clear between. The second scores half as much again.", ROTATE, "II", &[
                "#########2",
                "#########2",
                "#########2",
                "#########2",
                "#########1",
                "#########1",
                "#########1",
                "#########1",
            ]),
            step("T-spins count too. Make the T-spin, and then the tetris.", SPIN, "TI", &[
                "####......",
                "###111####",
                "####1#####",
                "#########2",
                "#########2",
                "#########2",
                "#########2",
            ]),
        ],
    },
    Lesson {
        id: "lesson-finesse", name: "Finesse", description: "Place a piece with the fewest keys", is_about_keys: false,
        steps: &[
            step("Finesse is placing a piece with the fewest keys. This takes one, and the drop.", &[Anticlockwise, HardDrop], "L", &[
                "...11.....",
                "....1.....",
                "....1.....",
            ]).with_finesse(),
            step("Keep Left down until the piece is at the wall. That counts as one key.", MOVE, "O", &[
                "11........",
                "11........",
            ]).with_finesse(),
            step("For a place beside the wall, go to the wall, and tap back once.", MOVE, "O", &[
                ".11.......",
                ".11.......",
            ]).with_finesse(),
        ],
    },
];

impl Lesson {
    pub(crate) fn all() -> impl Iterator<Item = &'static Self> {
        LESSONS.iter()
    }

    pub(crate) fn first() -> &'static Self {
        &LESSONS[0]
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        Self::all().skip_while(|lesson| lesson.id != self.id).nth(1)
    }
}

impl Step {
    pub(crate) fn has_one_piece(&self) -> bool {
        self.deal.len() == 1
    }
}
