//! Linux: the PulseAudio protocol, which PipeWire also speaks.

use std::os::unix::net::UnixStream;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::{fs, thread};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, DEFAULT_SINK, PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec,
};
use pulseaudio::{Client, ClientError, PlaybackSource, cookie_path_from_env, socket_path_from_env};
use tetris_app::Cue;

use super::synth::Synth;

const RATE: u32 = 48_000;
/// 30 ms, for the server and the device together. The default is two seconds.
const BUFFER_BYTES: u32 = RATE * 30 / 1000 * 4;

/// The synthesiser, and the stream's way to be woken if it waits for a sound.
#[derive(Clone)]
pub(crate) struct Speaker(Arc<Mutex<(Synth, Option<Waker>)>>);

impl Speaker {
    pub(crate) fn open() -> Self {
        let speaker = Self(Arc::new(Mutex::new((Synth::new(RATE), None))));
        let source = speaker.clone();
        // On a thread, so that a slow server cannot hold up the game.
        thread::spawn(|| futures_executor::block_on(source.stream()));
        speaker
    }

    pub(crate) fn play(&mut self, cue: Cue, volume: f32) {
        let (synth, waker) = &mut *self.lock();
        synth.play(cue, volume);
        waker.take().into_iter().for_each(Waker::wake);
    }

    fn lock(&self) -> MutexGuard<'_, (Synth, Option<Waker>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    async fn stream(self) -> pulseaudio::Result<()> {
        let mut props = Props::new();
        props.set(Prop::MediaName, c"Sound effects");
        let params = PlaybackStreamParams {
            props,
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: ChannelMap::mono(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let socket =
            UnixStream::connect(socket_path_from_env().ok_or(ClientError::ServerUnavailable)?)?;
        // A server knows its own user without a cookie, but wants one of the right length.
        let cookie =
            cookie_path_from_env().and_then(|path| fs::read(path).ok()).unwrap_or(vec![0; 256]);
        let client = Client::new_unix(c"Tetris", socket, Some(cookie))?;
        client.create_playback_stream(params, self).await?.play_all().await
    }
}

impl PlaybackSource for Speaker {
    /// Between sounds it sends nothing, rather than silence, so an idle game does not wake.
    fn poll_read(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut [u8],
    ) -> Poll<usize> {
        let (synth, waker) = &mut *self.lock();
        let slots = buffer.as_chunks_mut::<4>().0.iter_mut();
        let count = slots.zip(synth).map(|(slot, sample)| *slot = sample.to_le_bytes()).count();
        if count == 0 {
            *waker = Some(context.waker().clone());
            return Poll::Pending;
        }
        Poll::Ready(count * 4)
    }
}
