//! Windows and macOS: the system's default output.

use std::sync::mpsc::{self, Receiver, Sender};

use cpal::Stream;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use tetris_app::Cue;

use super::synth::Synth;

pub(crate) struct Speaker {
    cues: Sender<(Cue, f32)>,
    /// It plays until dropped.
    _stream: Option<Stream>,
}

impl Speaker {
    pub(crate) fn open() -> Self {
        let (cues, waiting) = mpsc::channel();
        Self { cues, _stream: stream(waiting) }
    }

    pub(crate) fn play(&mut self, cue: Cue, volume: f32) {
        // Without a device nobody listens.
        _ = self.cues.send((cue, volume));
    }
}

fn stream(waiting: Receiver<(Cue, f32)>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (mut synth, channels) = (Synth::new(config.sample_rate), config.channels.into());
    let fill = move |buffer: &mut [f32], _: &_| {
        waiting.try_iter().for_each(|(cue, volume)| synth.play(cue, volume));
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(synth.next().unwrap_or(0.0)));
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    Some(stream)
}
