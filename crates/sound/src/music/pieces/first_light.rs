//! Easy-going, in C major. A tune that dips before it climbs, its answer, a broad chorus and a lull.

use crate::music::instruments::*;
use crate::music::score::{Part, Piece, Section};

pub(super) const PIECE: Piece = Piece {
    name: "First Light",
    tempo: 112.0,
    beats_in_bar: 4.0,
    swing: 0.0,
    danger: "* + * + * + * + * + * + * + * +",
    sections: &[TUNE, ANSWER, CHORUS, LULL],
};

const BASS_LINE: Part = BASS.plays("1 - - 1 . . 5 - | 1 - - 1 . 5 8 5");
const COMPING: Part = PIANO.plays("x - - x - - . . | . x - . x - - .");
const PULSE: Part = KICK.plays("* . . + . . * . | * . . + . . . .");

const TUNE: Section = Section {
    chords: "C | Em7 | FM7 | G | Am7 | Em7 | Dm7 | Gsus G",
    parts: &[
        VIBES.plays(
            "e5 -  -  g4 .  d5 e5 g5 | -  -  d5 -  b4 -  .  .  |
             c5 -  -  f4 .  a4 c5 e5 | -  -  d5 -  -  -  .  .  |
             e5 -  -  a4 .  d5 e5 a5 | -  -  g5 -  e5 -  d5 e5 |
             f5 -  -  e5 -  c5 a4 c5 | d5 -  -  -  -  -  .  .",
        ),
        COMPING,
        BASS_LINE,
        PULSE,
        WOODBLOCK.plays(". + . *"),
        HAT.plays(". + . + . + . *"),
    ],
};

const ANSWER: Section = Section {
    chords: "C | Em7 | FM7 | G | Am7 | FM7 | Dm7 G | C",
    parts: &[
        VIBES.plays(
            "e5 -  -  g4 .  d5 e5 g5 | -  -  d5 -  b4 -  .  g4 |
             c5 -  -  f4 .  a4 c5 e5 | -  -  d5 -  g5 -  .  .  |
             e5 -  -  a4 .  e5 a5 b5 | c6 -  -  a5 -  -  g5 e5 |
             f5 -  a4 c5 b4 -  d5 -  | c5 -  -  -  -  -  .  .",
        ),
        STRINGS.plays("x x"),
        HARP.plays("1 5 8 5 10 5 8 5"),
        BASS_LINE,
        PULSE,
        SNARE.plays(". * . * | . * . * | . * . * | . . * . . + * +"),
        HAT.plays("+ * + * + * + *"),
    ],
};

const CHORUS: Section = Section {
    chords: "FM7 | G | Em7 | Am7 | Dm7 | Em7 | Bb | Gsus - - G",
    parts: &[
        FLUTE.plays(
            "a5 -  -  -  .  e5 g5 a5 | b5 -  -  g5 -  -  d5  -  |
             g5 -  -  -  .  d5 e5 g5 | a5 -  -  e5 -  -  c5  -  |
             f5 -  -  -  .  c5 e5 f5 | g5 -  -  e5 -  -  b4  -  |
             d5 -  -  f5 -  -  bb5 - | a5 -  g5 -  -  -  .   .",
        ),
        PIANO.plays("x - - x - - x -"),
        HARP.plays(". 8 10 12 . 10 8 5"),
        BASS.plays("1 - . 1 8 - 5 1"),
        KICK.plays("* . . + * . . ."),
        SNARE.plays(". * . * | . * . * | . * . * | . . * . . + * *"),
        HAT.plays("* + * + * + * +"),
    ],
};

const LULL: Section = Section {
    chords: "Am7 | FM7 | C | G | Am7 | FM7 | Dm7 | Gsus G",
    parts: &[
        MUSIC_BOX.plays(
            ".  e5 c5 g5 | -  -  a5 -  | .  g5 e5 c5 | d5 -  -  .  |
             .  e5 c5 g5 | -  -  c6 a5 | -  f5 e5 d5 | -  -  .  .",
        ),
        STRINGS.plays("x x"),
        HARP.plays("1 5 8 10 - 8 5 ."),
        BASS.plays("1 | 1 | 1 | 1 | 1 | 1 | 1 - - 1 . . 5 - | 1 - - 1 . 5 8 5"),
        HAT.plays(". + . +"),
        KICK.plays(". | . | . | . | + . . . | + . . . | * . + . | * . * +"),
    ],
};
