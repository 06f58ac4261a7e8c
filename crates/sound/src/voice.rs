//! The synthesiser. Every note, of a cue or of the music, is a sine wave whose phase a second
//! one modulates (FM synthesis).

use std::f32::consts::TAU;

/// One sample for each speaker, from -1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Frame {
    pub left: f32,
    pub right: f32,
}

/// Sound is made this many frames at a time. Pitch and tempo only change between blocks.
pub(crate) const BLOCK: usize = 64;
pub(crate) type Block = [Frame; BLOCK];

const MIDDLE_C_HERTZ: f32 = 261.63;
/// A phase is a `u32`, so that it wraps by itself. This is one whole turn of it.
const TURN: f32 = 4_294_967_296.0;

/// What a note sounds like. Times are in seconds.
#[derive(Clone, Copy)]
pub(crate) struct Timbre {
    /// The second wave's frequency over the first's: 1 is reedy, 2 is hollow, more is glassy.
    pub(crate) ratio: f32,
    /// How rich in overtones it is at its loudest: 0 is a pure tone.
    pub(crate) brightness: f32,
    /// The width, in hertz, of the band of noise that the pitch is smeared into.
    pub(crate) noise: f32,
    pub(crate) attack: f32,
    /// The time to fall to `sustain`.
    pub(crate) decay: f32,
    /// The share of its loudness that a held note keeps.
    pub(crate) sustain: f32,
    /// The time to die away once let go.
    pub(crate) release: f32,
    /// The semitones by which it slides during the decay.
    pub(crate) slide: f32,
    /// The semitones by which a long note wavers.
    pub(crate) vibrato: f32,
}

impl Timbre {
    /// Two milliseconds of attack keep it from clicking.
    pub(crate) const PLUCK: Self = Self {
        ratio: 2.0,
        brightness: 1.0,
        noise: 0.0,
        attack: 0.002,
        decay: 0.5,
        sustain: 0.0,
        release: 0.08,
        slide: 0.0,
        vibrato: 0.0,
    };
}

#[derive(Clone, Copy)]
pub(crate) struct Note {
    pub(crate) timbre: Timbre,
    /// In semitones from middle C.
    pub(crate) pitch: f32,
    pub(crate) loudness: f32,
    /// From -1, left, to 1, right.
    pub(crate) pan: f32,
    /// The seconds until it starts.
    pub(crate) delay: f32,
    /// The seconds for which it is held.
    pub(crate) length: f32,
}

impl Note {
    fn envelope(&self, age: f32) -> f32 {
        let Timbre { attack, decay, sustain, release, .. } = self.timbre;
        let risen = (age / attack).min(1.0);
        let undecayed = (1.0 - age / decay).max(0.0).powi(3);
        let unreleased = (1.0 - (age - self.length) / release).clamp(0.0, 1.0).powi(2);
        risen * (sustain + (1.0 - sustain) * undecayed) * unreleased
    }

    fn hertz(&self, age: f32) -> f32 {
        let Timbre { decay, slide, vibrato, .. } = self.timbre;
        let slid = slide * (age / decay).min(1.0);
        // The vibrato sets in over the first half second.
        let waver = vibrato * (age * 2.0).min(1.0) * (age * 5.2 * TAU).sin();
        MIDDLE_C_HERTZ * ((self.pitch + slid + waver) / 12.0).exp2()
    }
}

/// The notes that are sounding, or about to.
#[derive(Default)]
pub(crate) struct Voices {
    sounding: Vec<Voice>,
    started: u32,
}

impl Voices {
    const MOST: usize = 96;

    pub(crate) fn start(&mut self, note: Note) {
        // Without a limit, notes would pile up while no speaker takes the sound.
        if self.sounding.len() == Self::MOST {
            self.sounding.remove(0);
        }
        self.started = self.started.wrapping_add(1);
        self.sounding.push(Voice {
            note,
            age: -note.delay,
            envelope: 0.0,
            phase: 0,
            bend_phase: 0,
            random: self.started,
        });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.sounding.is_empty()
    }

    /// `rate` is in frames a second.
    pub(crate) fn add_to(&mut self, block: &mut Block, rate: f32) {
        for voice in &mut self.sounding {
            voice.add_to(block, rate);
        }
        self.sounding.retain(|voice| voice.age <= 0.0 || voice.envelope > 0.0);
    }
}

struct Voice {
    note: Note,
    /// In seconds, below 0 while it waits.
    age: f32,
    /// As the last block left it.
    envelope: f32,
    phase: u32,
    bend_phase: u32,
    random: u32,
}

impl Voice {
    fn add_to(&mut self, block: &mut Block, rate: f32) {
        self.age += BLOCK as f32 / rate;
        if self.age <= 0.0 {
            return;
        }
        let Note { timbre, loudness, pan, .. } = self.note;
        let turns = self.note.hertz(self.age) / rate;
        let step = (turns * TURN) as u32;
        let bend_step = ((turns * timbre.ratio).fract() * TURN) as u32;
        // A phase that wanders by this much a frame gives a band of the width asked for.
        let wander = (3.0 * timbre.noise / (TAU * rate)).sqrt();
        let wander = (wander * 131_072.0) as i32;
        // In 65,536ths of a turn, which leaves room for a bend of several turns.
        let depth = timbre.brightness / TAU * 65_536.0;
        let left = loudness * (1.0 - pan).min(1.0);
        let right = loudness * (1.0 + pan).min(1.0);

        let target = self.note.envelope(self.age);
        let slope = (target - self.envelope) / BLOCK as f32;
        for frame in block {
            self.envelope += slope;
            self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let jitter = (self.random as i32 >> 16).wrapping_mul(wander);
            self.phase = self.phase.wrapping_add(step).wrapping_add_signed(jitter);
            self.bend_phase = self.bend_phase.wrapping_add(bend_step);
            let bend = (sine(self.bend_phase) * depth * self.envelope) as i32;
            let sample = sine(self.phase.wrapping_add_signed(bend << 16)) * self.envelope;
            frame.left += sample * left;
            frame.right += sample * right;
        }
        self.envelope = target;
    }
}

/// A polynomial, because `f32::sin` would be most of the cost of the music in a browser.
#[inline(always)]
fn sine(phase: u32) -> f32 {
    let x = phase as i32 as f32 * (2.0 / TURN);
    let square = x * x;
    x * (1.0 - square) * (3.141_52 + square * (-2.024_77 + square * (0.517_49 - square * 0.063_69)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_sine_is_within_a_ten_thousandth_of_the_real_one() {
        for phase in (0..=u32::MAX).step_by(1 << 20) {
            assert!((sine(phase) - (phase as f32 / TURN * TAU).sin()).abs() < 1e-4, "{phase}");
        }
    }
}
