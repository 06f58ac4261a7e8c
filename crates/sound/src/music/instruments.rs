//! The instruments that the pieces are written for.

use crate::voice::Timbre;

pub(super) struct Instrument {
    pub(super) timbre: Timbre,
    pub(super) loudness: f32,
    /// From -1, left, to 1, right.
    pub(super) pan: f32,
    /// In semitones from middle C: a drum's pitch, or the bottom of the octave that chords fall in.
    pub(super) register: i32,
}

const PLUCK: Timbre = Timbre::PLUCK;
/// Its note lasts as long as it is written.
const HELD: Timbre = Timbre { ratio: 1.0, attack: 0.012, sustain: 0.6, release: 0.14, ..PLUCK };
/// Its note rings out, however short it is written.
const STRUCK: Timbre = Timbre { release: 2.0, ..PLUCK };

pub(super) const FLUTE: Instrument = Instrument {
    timbre: Timbre { brightness: 0.8, attack: 0.035, sustain: 0.75, vibrato: 0.13, ..HELD },
    loudness: 0.115,
    pan: 0.1,
    register: 7,
};

pub(super) const REED: Instrument = Instrument {
    timbre: Timbre { ratio: 2.0, brightness: 1.2, vibrato: 0.1, ..HELD },
    loudness: 0.125,
    pan: -0.1,
    register: 7,
};

pub(super) const VIBES: Instrument = Instrument {
    timbre: Timbre { ratio: 3.0, brightness: 0.6, decay: 2.2, release: 0.35, ..PLUCK },
    loudness: 0.125,
    pan: 0.15,
    register: 7,
};

pub(super) const MUSIC_BOX: Instrument = Instrument {
    timbre: Timbre { ratio: 4.0, brightness: 0.4, decay: 1.5, release: 0.7, ..PLUCK },
    loudness: 0.115,
    pan: 0.2,
    register: 12,
};

pub(super) const PIANO: Instrument = Instrument {
    timbre: Timbre { ratio: 1.0, brightness: 1.2, attack: 0.004, decay: 2.4, ..PLUCK },
    loudness: 0.042,
    pan: -0.4,
    register: -4,
};

pub(super) const HARP: Instrument = Instrument {
    timbre: Timbre { ratio: 1.0, brightness: 1.4, decay: 0.7, release: 0.25, ..PLUCK },
    loudness: 0.058,
    pan: -0.5,
    register: -10,
};

pub(super) const STRINGS: Instrument = Instrument {
    timbre: Timbre { attack: 0.35, sustain: 1.0, release: 0.5, vibrato: 0.05, ..HELD },
    loudness: 0.02,
    pan: 0.45,
    register: -5,
};

/// With enough overtones to be heard on a phone.
pub(super) const BASS: Instrument = Instrument {
    timbre: Timbre { brightness: 1.7, attack: 0.005, sustain: 0.55, release: 0.06, ..HELD },
    loudness: 0.135,
    pan: 0.0,
    register: -22,
};

pub(super) const KICK: Instrument = Instrument {
    timbre: Timbre { brightness: 0.3, decay: 0.17, slide: -34.0, ..STRUCK },
    loudness: 0.17,
    pan: 0.0,
    register: -14,
};

pub(super) const SNARE: Instrument = Instrument {
    timbre: Timbre { brightness: 0.0, noise: 1400.0, decay: 0.17, slide: -14.0, ..STRUCK },
    loudness: 0.06,
    pan: -0.1,
    register: 31,
};

pub(super) const WOODBLOCK: Instrument = Instrument {
    timbre: Timbre { ratio: 1.47, brightness: 0.7, noise: 60.0, decay: 0.06, ..STRUCK },
    loudness: 0.06,
    pan: -0.3,
    register: 19,
};

pub(super) const HAT: Instrument = Instrument {
    timbre: Timbre { brightness: 0.0, noise: 1800.0, decay: 0.07, ..STRUCK },
    loudness: 0.026,
    pan: 0.35,
    register: 60,
};

pub(super) const SHAKER: Instrument = Instrument {
    timbre: Timbre { brightness: 0.0, noise: 1500.0, attack: 0.014, decay: 0.1, ..STRUCK },
    loudness: 0.03,
    pan: -0.35,
    register: 56,
};
