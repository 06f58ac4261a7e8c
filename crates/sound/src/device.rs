//! Windows and macOS: the system's default output.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::shared::SharedMixer;
use crate::voice::Frame;

pub(crate) struct Stream {
    output: cpal::Stream,
    is_playing: Cell<bool>,
    loss: LossFlag,
}

#[derive(Clone)]
struct LossFlag {
    has_happened: Arc<AtomicBool>,
    waker: SyncSender<()>,
}

impl LossFlag {
    fn report(&self) {
        self.has_happened.store(true, Ordering::Relaxed);
        _ = self.waker.try_send(());
    }
}

impl Stream {
    /// It signals `waker` when it is lost, which on Windows is whenever the default output changes.
    pub(crate) fn open(mixer: &SharedMixer, waker: &SyncSender<()>) -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config = device.default_output_config().ok()?.config();
        mixer.lock().rate = config.sample_rate;

        let mixer = mixer.clone();
        let channels = config.channels.into();
        let fill = move |buffer: &mut [f32], _: &_| {
            let mut mixer = mixer.lock();
            for speakers in buffer.chunks_mut(channels) {
                spread(mixer.next().unwrap_or_default(), speakers);
            }
        };
        let loss = LossFlag { has_happened: Arc::default(), waker: waker.clone() };
        let on_error = {
            let loss = loss.clone();
            move |error: cpal::Error| match error.kind() {
                // It plays on after these.
                ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied | ErrorKind::Xrun => {}
                _ => loss.report(),
            }
        };
        let output = device.build_output_stream(config, fill, on_error, None).ok()?;
        output.play().ok()?;
        Some(Self { output, is_playing: Cell::new(true), loss })
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.loss.has_happened.load(Ordering::Relaxed)
    }

    pub(crate) fn wake(&self) {
        if !self.is_playing.replace(true) && self.output.play().is_err() {
            self.loss.report();
        }
    }

    /// Stops the system from asking for silence a hundred times a second.
    pub(crate) fn rest(&self) {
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
