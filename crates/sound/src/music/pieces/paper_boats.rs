//! A waltz in F major. A music box asks and answers, a flute wanders through the minor and back,
//! and the two end together before the harp turns the page.

use crate::music::instruments::*;
use crate::music::score::{Part, Piece, Section};

pub(super) const PIECE: Piece = Piece {
    name: "Paper Boats",
    tempo: 126.0,
    beats_in_bar: 3.0,
    swing: 0.0,
    danger: "* + * + * + * + * + * +",
    sections: &[QUESTION, ANSWER, WANDERING, HOMEWARD, DUET, TURN],
};

const STEP: Part = BASS.plays("1 - . | 1 - 5");
const SWAY: Part = PIANO.plays(". . x . x . | . . x - - .");
const FLOW: Part = HARP.plays("1 5 8 10 8 5");
const PULSE: Part = KICK.plays("+ . .");
const BRUSH: Part = HAT.plays(". . * . + . | . . * + * .");

const ANSWER_CHORDS: &str = "F | Am7 | BbM7 | D7 | Gm7 | Bbm | Csus - C | F";
const ANSWER_TUNE: &str = "a5 -  -  c5 g5 f5  | e5  -  -  -  c5 -  |
                           f5 -  -  a4 d5 f5  | a5  -  -  -  f#5 - |
                           bb5 - -  d5 a5 g5  | f5  -  -  -  db5 - |
                           c5 -  g5 -  e5 -   | f5  -  -  -  .  .";

const QUESTION: Section = Section {
    chords: "F | Am7 | BbM7 | F | Gm7 | Dm7 | G7 | C",
    parts: &[
        MUSIC_BOX.plays(
            "a5 -  -  c5 g5 f5 | e5 -  -  -  c5 -  |
             f5 -  -  a4 e5 d5 | c5 -  -  -  a4 -  |
             bb4 - d5 f5 a5 g5 | f5 -  -  e5 d5 -  |
             b4 -  d5 -  a5 -  | g5 -  -  -  .  .",
        ),
        SWAY,
        STEP,
        BRUSH,
    ],
};

const ANSWER: Section = Section {
    chords: ANSWER_CHORDS,
    parts: &[MUSIC_BOX.plays(ANSWER_TUNE), STRINGS.plays("x - x"), SWAY, STEP, PULSE, BRUSH],
};

const WANDERING: Section = Section {
    chords: "Dm | Am | BbM7 | F | Gm7 | Dm | Gm7 | A",
    parts: &[
        FLUTE.plays(
            "d5  -  a5 | -  g5 e5 | f5 -  d5 | c5  -  .  |
             bb4 -  f5 | -  e5 d5 | g5 f5 d5 | e5  -  .",
        ),
        FLOW,
        BASS.plays("1"),
        PULSE,
        WOODBLOCK.plays(". . + | . + +"),
    ],
};

const HOMEWARD: Section = Section {
    chords: "BbM7 | C | Am7 | Dm7 | Gm7 | Am7 | BbM7 | Csus - C7",
    parts: &[
        FLUTE.plays(
            "d5  -  a5 | -  g5 e5 | e5 -  c6 | -  a5 f5 |
             bb5 -  d5 | e5 -  a5 | f5 d5 a5 | g5 -  .",
        ),
        FLOW,
        STRINGS.plays("x - x"),
        STEP,
        KICK.plays("* . . | + . ."),
        SNARE.plays(". | . . + | . | . . . + + ."),
        BRUSH,
    ],
};

const DUET: Section = Section {
    chords: ANSWER_CHORDS,
    parts: &[
        MUSIC_BOX.plays(ANSWER_TUNE),
        FLUTE.plays(
            "f4 - a4 | g4 - a4 | d4 - f4 | f#4 a4 c5 | bb4 - - | bb4 - f4 | g4 - bb4 | a4 - .",
        ),
        SWAY,
        STEP,
        KICK.plays("* . . | + . ."),
        SNARE.plays(". + +"),
        BRUSH,
    ],
};

const TURN: Section = Section {
    chords: "BbM7 | Am7 | Gm7 | Csus - C",
    parts: &[FLOW, STRINGS.plays("x - x"), BASS.plays("1"), HAT.plays(". + .")],
};
