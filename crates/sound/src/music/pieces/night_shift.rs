//! Driving, in E minor, on a beat of three, three and two. A verse, the same opened out, a chorus
//! in the major, and a stretch that empties and fills again.

use crate::music::instruments::*;
use crate::music::score::{Part, Piece, Section};

pub(super) const PIECE: Piece = Piece {
    name: "Night Shift",
    tempo: 124.0,
    beats_in_bar: 4.0,
    swing: 0.0,
    danger: "* + + * + + * + * + + * + + * +",
    sections: &[VERSE, SECOND_VERSE, CHORUS, BUILD],
};

const ENGINE: Part = BASS.plays("1 - 1 8 . 1 8 1");
const FLOOR: Part = KICK.plays("* + * +");
const OFFBEATS: Part = HAT.plays(". * . * . * . *");
const RIPPLE: Part = HARP.plays("1 5 8 1 5 8 10 8 1 5 8 1 5 8 12 8");
const BACKBEAT: Part = SNARE.plays(". * . * | . * . * | . * . * | . . . . * . . . . . + . * . + +");

const VERSE: Section = Section {
    chords: "Em | Em | CM7 | D | Em | Em | Am7 | Bm7",
    parts: &[
        REED.plays(
            "b4 -  -  e5 -  -  f#5 g5 | -  -  d5 -  e5 -  -  .  |
             g4 -  -  b4 -  -  d5  e5 | -  -  a4 -  -  -  .  .  |
             b4 -  -  e5 -  -  f#5 g5 | -  -  a5 -  b5 -  -  .  |
             a5 -  -  e5 -  -  g5 f#5 | -  -  d5 -  -  -  .  .",
        ),
        HARP.plays("1 5 8 1 5 8 10 8"),
        ENGINE,
        FLOOR,
        OFFBEATS,
    ],
};

const SECOND_VERSE: Section = Section {
    chords: "Em | G | CM7 | D | Am7 | Em | CM7 | Dsus D",
    parts: &[
        REED.plays(
            "b4 -  -  e5 -  -  f#5 g5 | -  -  d5 -  b4  -  d5 .  |
             g4 -  -  b4 -  -  d5  e5 | -  -  a5 -  f#5 -  .  .  |
             c5 -  -  e5 -  -  g5  a5 | -  -  b5 -  g5  -  e5 -  |
             g5 -  -  e5 -  -  b4  d5 | -  -  -  -  .   d5 e5 f#5",
        ),
        STRINGS.plays("x x"),
        RIPPLE,
        ENGINE,
        FLOOR,
        BACKBEAT,
        OFFBEATS,
    ],
};

const CHORUS: Section = Section {
    chords: "G | D | Am7 | CM7 | G | Bm7 | CM7 | Bsus B",
    parts: &[
        FLUTE.plays(
            "g5 -  -  -  d5 -  b5 a5 | -  -  -  -  f#5 -  d5 e5 |
             -  -  -  c5 -  e5 a5 g5 | -  -  -  -  .   e5 g5 a5 |
             b5 -  -  -  g5 -  d6 b5 | -  -  a5 -  f#5 -  d5 e5 |
             -  -  g5 -  b5 -  g5 -  | f#5 - -  -  d#5 -  -  .",
        ),
        PIANO.plays("x - . x - . x ."),
        STRINGS.plays("x x"),
        BASS.plays("1 8 1 8 1 8 5 8"),
        FLOOR,
        BACKBEAT,
        HAT.plays("+ . * + + . * . + . * + + . * +"),
    ],
};

const BUILD: Section = Section {
    chords: "Em | CM7 | Am7 | Bm7 | Em | CM7 | Am7 | Bsus Bm",
    parts: &[
        VIBES.plays(
            "e5 | . . g5 b4 | c5 | . . d5 f#5 |
             g5 - - e5 - - b5 - | - - g5 e5 | a5 - - e5 - - c5 - | b4 - - .",
        ),
        RIPPLE,
        STRINGS.plays("x x"),
        BASS.plays("1 | 1 | 1 | 1 | 1 - - 1 - - 1 - | 1 - - 1 - - 1 - | 1 1 1 1 | 1 1 1 1 1 1 8 5"),
        KICK.plays(". | . | . | . | + . + . | + . + . | + + + + | * * * *"),
        SNARE.plays(". | . | . | . | . | . | . + . + | + . + . + + * *"),
        HAT.plays(". + . + . + . +"),
    ],
};
