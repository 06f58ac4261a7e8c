//! Windows and macOS: the system's default output.

use std::sync::mpsc::{self, Sender};

use tetris_app::Cue;
use tinyaudio::{OutputDevice, OutputDeviceParameters, run_output_device};

use super::synth::{RATE, Synth};

pub(crate) struct Speaker {
    cues: Sender<(Cue, f32)>,
    /// It plays until dropped.
    _device: Option<OutputDevice>,
}

impl Speaker {
    pub(crate) fn open() -> Self {
        let ((cues, waiting), mut synth) = (mpsc::channel(), Synth::default());
        let sample_rate = RATE as usize;
        let parameters = OutputDeviceParameters {
            sample_rate,
            channels_count: 2,
            channel_sample_count: sample_rate / 40,
        };
        let device = run_output_device(parameters, move |buffer| {
            waiting.try_iter().for_each(|(cue, volume)| synth.play(cue, volume));
            buffer.chunks_mut(2).for_each(|pair| pair.fill(synth.next().unwrap_or(0.0)));
        });
        Self { cues, _device: device.ok() }
    }

    pub(crate) fn play(&mut self, cue: Cue, volume: f32) {
        // Without a device nobody listens.
        _ = self.cues.send((cue, volume));
    }
}
