//! Windows and macOS: the system's default output.

use std::cell::Cell;
use std::sync::Arc;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::Shared;
use crate::voice::Frame;

/// On Windows it is lost whenever the default output changes.
pub(super) struct Stream {
    output: cpal::Stream,
    is_playing: Cell<bool>,
    shared: Arc<Shared>,
}

impl Stream {
    pub(super) fn open(shared: &Arc<Shared>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        shared.mixer().rate = config.sample_rate;

        let (for_filling, for_errors) = (Arc::clone(shared), Arc::clone(shared));
        let channels = config.channels.into();
        let fill = move |buffer: &mut [f32], _: &_| {
            let mut mixer = for_filling.mixer();
            for speakers in buffer.chunks_mut(channels) {
                spread(mixer.next().unwrap_or_default(), speakers);
            }
        };
        let on_error = move |error: cpal::Error| match error.kind() {
            // It plays on after these.
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => {}
            _ => for_errors.report_lost_stream(),
        };
        let output = device.build_output_stream(config, fill, on_error, None).ok()?;
        output.play().ok()?;
        Some(Self { output, is_playing: Cell::new(true), shared: Arc::clone(shared) })
    }

    pub(super) fn resume(&self) {
        if !self.is_playing.replace(true) && self.output.play().is_err() {
            self.shared.report_lost_stream();
        }
    }

    /// Stops the system from asking for silence a hundred times a second.
    pub(super) fn pause(&self) {
        if self.output.pause().is_ok() {
            self.is_playing.set(false);
        }
    }
}

fn spread(frame: Frame, speakers: &mut [f32]) {
    match speakers {
        [left, right, others @ ..] => {
            *left = frame.left;
            *right = frame.right;
            others.fill(0.0);
        }
        mono => mono.fill(frame.left.midpoint(frame.right)),
    }
}
