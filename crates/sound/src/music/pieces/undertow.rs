//! A slow swing in D dorian. A riff with gaps in it, the reed's reply, a bridge that sinks by
//! steps, and the bass alone.

use crate::music::instruments::*;
use crate::music::score::{Part, Piece, Section};

pub(super) const PIECE: Piece = Piece {
    name: "Undertow",
    tempo: 106.0,
    beats_in_bar: 4.0,
    swing: 0.14,
    danger: "* * * * * * * *",
    sections: &[RIFF, REPLY, BRIDGE, BREAK],
};

const GROOVE: Part = BASS.plays("1 - . 5 7 8 . 5 | 1 - . 1 . 3 5 -");
const COMPING: Part = PIANO.plays("x - . x - - . . | . . x . . x - .");
const PULSE: Part = KICK.plays("* . . . . + . . | * . . + . . . .");
const RIDE: Part = HAT.plays(". . * + + . * +");

const RIFF: Section = Section {
    chords: "Dm7 | G7 | Dm7 | G7 | FM7 | Em7 | Dm7 | Am7",
    parts: &[
        VIBES.plays(
            ".  .  a4 c5 .  f5 -  e5 | -  d5 b4 -  -  .  .  .  |
             .  .  a4 c5 .  f5 -  g5 | -  e5 d5 -  -  .  .  .  |
             .  a5 -  g5 e5 -  c5 e5 | -  g5 -  e5 d5 -  b4 d5 |
             -  -  f5 e5 c5 -  a4 g4 | a4 -  -  -  -  .  .  .",
        ),
        COMPING,
        GROOVE,
        PULSE,
        WOODBLOCK.plays(". * . *"),
        RIDE,
    ],
};

const REPLY: Section = Section {
    chords: "Dm7 | G7 | Dm7 | G7 | FM7 | Em7 | Am7 | Dm7",
    parts: &[
        REED.plays(
            ".  .  a4 c5 .  f5 -  e5 | -  d5 b4 -  .  .  .  .  |
             .  .  a4 c5 .  f5 -  a5 | -  -  g5 -  .  .  .  .  |
             .  c6 -  a5 g5 -  e5 g5 | -  b5 -  g5 e5 -  d5 e5 |
             -  -  g5 e5 c5 -  e5 d5 | -  -  -  -  .  .  .  .",
        ),
        MUSIC_BOX.plays(
            ". | . . . . . g5 b5 a5 | . | . . . . d6 b5 . a5 | . | . | . | . . . . . a5 f5 d5",
        ),
        COMPING,
        GROOVE,
        PULSE,
        SNARE.plays(". * . * | . . * . . . * + | . * . * | . . * . . + * +"),
        RIDE,
    ],
};

const BRIDGE: Section = Section {
    chords: "BbM7 | Am7 | Gm7 | FM7 | BbM7 | Am7 | Gm7 | Asus - - A7",
    parts: &[
        FLUTE.plays(
            "a5 -  -  -  -  f5 d5 f5 | g5 -  -  e5 -  -  .  .  |
             f5 -  -  -  -  d5 bb4 d5 | e5 -  -  c5 -  -  .  .  |
             d5 -  f5 a5 -  -  c6 a5 | g5 -  -  e5 -  -  c5 e5 |
             f5 -  d5 g5 -  -  f5 d5 | e5 -  -  -  d5 - c#5 -",
        ),
        STRINGS.plays("x x"),
        PIANO.plays(". . . x - - . ."),
        BASS.plays("1 3 5 3 | 1 5 8 5"),
        KICK.plays("* . + ."),
        SNARE.plays(". + . *"),
        RIDE,
    ],
};

const BREAK: Section = Section {
    chords: "Dm7 | Dm7 | G7 | G7 | Dm7 | Dm7 | Em7 | Am7",
    parts: &[
        BASS.plays(
            "d2 -  .  a2 c3 d3 .  f3 | -  e3 d3 -  c3 a2 .  .  |
             g2 -  .  d3 f3 g3 .  e3 | -  d3 b2 -  a2 g2 .  .  |
             d2 -  .  a2 c3 d3 .  f3 | -  g3 a3 -  f3 d3 .  .  |
             e2 -  .  b2 d3 e3 .  b2 | a2 -  .  a2 g2 -  e2 -",
        ),
        PIANO.plays(
            ". | . . . . . x - - | . | . . . . . x - - | x - . . | . x . x | x - . x | x - - .",
        ),
        VIBES.plays(". | . . . a5 | . | . . . b5 | . | . . c6 a5 | b5 - g5 - | e5 - - ."),
        KICK.plays("+ . . ."),
        WOODBLOCK.plays(". * . * | . . * . . + * ."),
        HAT.plays(". + . +"),
    ],
};
