//! A browser: each sound is made once, and handed whole to Web Audio.

use std::collections::HashMap;

use tetris_app::Cue;

use super::synth::Synth;

const RATE: u32 = 48_000;

/// The samples of each cue heard so far, at full volume.
pub(crate) struct Speaker(HashMap<Cue, Vec<f32>>);

impl Speaker {
    pub(crate) fn open() -> Self {
        Self(HashMap::new())
    }

    pub(crate) fn play(&mut self, cue: Cue, volume: f32) {
        let samples = self.0.entry(cue).or_insert_with(|| {
            let mut synth = Synth::new(RATE);
            synth.play(cue, 1.0);
            synth.collect()
        });
        crate::platform::play_samples(samples, RATE, volume);
    }
}
