//! Every cue as a few plucked notes, mostly on one pentatonic scale so that any of them can
//! sound together.

use std::f32::consts::TAU;

use tetris_app::Cue;

#[derive(Clone, Copy)]
struct Note {
    /// In semitones from middle C, at the start.
    pitch: f32,
    /// The semitones by which it slides, over its length.
    slide: f32,
    /// In seconds.
    length: f32,
    loudness: f32,
    /// How rich in overtones it starts: 0 is a pure tone.
    brightness: f32,
    /// In seconds, below 0 while it waits.
    age: f32,
    phase: f32,
}

fn note(pitch: f32, slide: f32, length: f32, loudness: f32, brightness: f32) -> Note {
    Note { pitch, slide, length, loudness, brightness, age: 0.0, phase: 0.0 }
}

/// The same note at several pitches, `gap` seconds apart.
fn run(pitches: &[f32], gap: f32, like: Note) -> Vec<Note> {
    pitches
        .iter()
        .zip(0..)
        .map(|(&pitch, at)| Note { pitch, age: -gap * at as f32, ..like })
        .collect()
}

fn notes(cue: Cue) -> Vec<Note> {
    let bell = note(0.0, 0.0, 0.45, 0.26, 1.1);
    match cue {
        Cue::Move => vec![note(14.0, -2.0, 0.035, 0.12, 0.4)],
        Cue::Turn => vec![note(16.0, 5.0, 0.06, 0.14, 0.8)],
        Cue::Hold => run(&[9.0, 4.0], 0.045, note(0.0, 0.0, 0.1, 0.17, 0.6)),
        Cue::Drop => vec![note(-8.0, -20.0, 0.16, 0.55, 1.6), note(19.0, -24.0, 0.03, 0.16, 3.0)],
        Cue::Lock => vec![note(-5.0, -9.0, 0.09, 0.3, 1.0)],
        Cue::Clear(rows @ ..=3) => run(&[7.0, 12.0, 16.0, 19.0][..=rows as usize], 0.05, bell),
        Cue::Clear(_) => {
            run(&[-12.0, 7.0, 12.0, 16.0, 19.0, 24.0, 28.0], 0.04, Note { length: 0.75, ..bell })
        }
        Cue::Spin => run(&[2.0, 9.0], 0.05, note(0.0, 14.0, 0.2, 0.2, 2.2)),
        Cue::Combo(count) => {
            let step = count.min(14) as usize;
            let pitch = 7.0 + (step / 5 * 12 + [0, 2, 5, 7, 9][step % 5]) as f32;
            vec![Note { age: -0.12, ..note(pitch, 0.0, 0.3, 0.24, 0.5) }]
        }
        Cue::LevelUp => {
            run(&[12.0, 19.0, 24.0, 26.0, 31.0], 0.09, Note { brightness: 1.8, ..bell })
        }
        Cue::Countdown(0) => run(&[12.0, 19.0], 0.0, bell),
        Cue::Countdown(_) => vec![note(7.0, 0.0, 0.18, 0.3, 0.7)],
        Cue::Win => run(&[0.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.11, Note { length: 1.0, ..bell }),
        Cue::GameOver => run(&[4.0, 0.0, -3.0, -15.0], 0.17, note(0.0, -0.6, 0.8, 0.3, 1.6)),
        _ => Vec::new(),
    }
}

/// The notes that are sounding. As an iterator it gives samples from -1 to 1, until they end.
pub(super) struct Synth {
    notes: Vec<Note>,
    /// The seconds from one sample to the next.
    step: f32,
}

impl Synth {
    /// `rate` is in samples a second.
    pub(super) fn new(rate: u32) -> Self {
        Self { notes: Vec::new(), step: 1.0 / rate as f32 }
    }

    pub(super) fn play(&mut self, cue: Cue, volume: f32) {
        self.notes.extend(
            notes(cue).into_iter().map(|note| Note { loudness: note.loudness * volume, ..note }),
        );
        // The oldest give way, also when no speaker takes the samples.
        self.notes.drain(..self.notes.len().saturating_sub(32));
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.notes.retain(|note| note.age < note.length);
        let sum = self
            .notes
            .iter_mut()
            .map(|note| note.sample(self.step))
            .reduce(|sum, sample| sum + sample)?;
        Some(sum.tanh())
    }
}

impl Note {
    fn sample(&mut self, step: f32) -> f32 {
        self.age += step;
        if self.age < 0.0 {
            return 0.0;
        }
        let done = self.age / self.length;
        let hertz = 261.63 * ((self.pitch + self.slide * done) / 12.0).exp2();
        self.phase = (self.phase + TAU * hertz * step) % TAU;
        // Two milliseconds of attack keep it from clicking.
        let envelope = (self.age / 0.002).min(1.0) * (1.0 - done).powi(3);
        (self.phase + self.brightness * envelope * (2.0 * self.phase).sin()).sin()
            * envelope
            * self.loudness
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn sound(cues: &[Cue], volume: f32) -> Vec<f32> {
        let mut synth = Synth::new(RATE);
        cues.iter().for_each(|&cue| synth.play(cue, volume));
        synth.collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_cue_has_a_sound_of_its_own_that_is_short_and_ends_without_a_click() {
        use Cue::*;
        let cues = [
            Move,
            Turn,
            Hold,
            Drop,
            Lock,
            Spin,
            Combo(2),
            LevelUp,
            Countdown(1),
            Countdown(0),
            Win,
            GameOver,
        ];
        let mut heard = Vec::new();
        for cue in cues.into_iter().chain((1..=4).map(Clear)) {
            let samples = sound(&[cue], 1.0);
            assert!((0.05..0.9).contains(&peak(&samples)), "{cue:?}");
            assert!(
                samples.len() < 2 * RATE as usize && peak(&samples[samples.len() - 9..]) < 0.001,
                "{cue:?}"
            );
            assert!(!heard.contains(&samples), "{cue:?}");
            heard.push(samples);
        }
    }

    #[test]
    fn a_longer_combo_is_higher() {
        let waves = |count| {
            sound(&[Cue::Combo(count)], 1.0)
                .windows(2)
                .filter(|at| at[0] < 0.0 && at[1] >= 0.0)
                .count()
        };
        for count in 2..14 {
            assert!(waves(count + 1) > waves(count), "{count}");
        }
    }

    #[test]
    fn half_the_volume_is_half_as_loud() {
        let full = peak(&sound(&[Cue::Move], 1.0));
        assert!((peak(&sound(&[Cue::Move], 0.5)) / full - 0.5).abs() < 0.01);
    }
}
