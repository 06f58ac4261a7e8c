//! A desktop: a thread keeps a stream to the speaker open, so that no fault of the system's can
//! hold up the game.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use tetris_app::{App, Music};

use crate::shared::SharedMixer;
use crate::stream::Stream;

/// The least time between two tries to open a stream.
const RETRY: Duration = Duration::from_secs(1);
/// How long a stream runs on after the last sound was asked for. It is longer than any cue.
const LINGER: Duration = Duration::from_secs(10);

/// The system's speakers. Where there are none, it is silent.
pub struct Speaker {
    mixer: SharedMixer,
    music: Option<Music>,
    /// Wakes the thread. The channel holds one signal, which is as good as many.
    waker: SyncSender<()>,
}

impl Speaker {
    /// Returns at once: a thread connects, and connects again if the output is lost.
    pub fn open() -> Self {
        let (waker, signals) = mpsc::sync_channel(1);
        let speaker = Self { mixer: SharedMixer::new(), music: None, waker: waker.clone() };
        let mixer = speaker.mixer.clone();
        let thread = thread::Builder::new().name("sound".into());
        _ = thread.spawn(move || keep_playing(&mixer, &waker, &signals));
        speaker
    }

    /// Plays the app's new cues and follows its music. Call it once a frame.
    pub fn update(&mut self, app: &mut App) {
        let (cues, music) = (app.take_cues(), app.music());
        if cues.is_empty() && music == self.music {
            return;
        }
        self.music = music;
        let mut mixer = self.mixer.lock();
        mixer.play(&cues, app.volume());
        mixer.set_music(music);
        _ = self.waker.try_send(());
    }
}

/// The thread's loop. It wakes for new sound and for a lost stream, and opens another stream only
/// while there is something to play.
fn keep_playing(mixer: &SharedMixer, waker: &SyncSender<()>, signals: &Receiver<()>) {
    let mut stream = Stream::open(mixer, waker);
    let mut last_try = Instant::now();
    let mut timeout = LINGER;
    loop {
        let was_woken = signals.recv_timeout(timeout) != Err(RecvTimeoutError::Timeout);
        stream.take_if(|stream| stream.is_lost());
        let is_silent = mixer.lock().is_silent();
        if stream.is_none() && !is_silent && last_try.elapsed() >= RETRY {
            stream = Stream::open(mixer, waker);
            last_try = Instant::now();
        }
        timeout = match &stream {
            Some(stream) if !is_silent => {
                stream.wake();
                LINGER
            }
            Some(_) if was_woken => LINGER,
            Some(stream) => {
                stream.rest();
                Duration::MAX
            }
            None => {
                let mut mixer = mixer.lock();
                mixer.discard_cues();
                if mixer.is_silent() { Duration::MAX } else { RETRY }
            }
        };
    }
}
