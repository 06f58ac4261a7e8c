//! A desktop: a thread keeps a stream to the speaker open, so that no fault of the system's can
//! hold up the game.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "device.rs")]
mod stream;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tetris_app::{App, Music};

use self::stream::Stream;
use crate::mixer::{Mixer, RATE};

/// The least time between two tries to open a stream.
const RETRY: Duration = Duration::from_secs(1);
/// How long a stream runs on after the last sound was asked for. It is longer than any cue.
const LINGER: Duration = Duration::from_secs(10);

/// The system's speakers. Where there are none, it is silent.
pub struct Speaker {
    shared: Arc<Shared>,
    music: Option<Music>,
}

/// What the game, the thread and the stream all use.
struct Shared {
    mixer: Mutex<Mixer>,
    is_stream_lost: AtomicBool,
    /// Wakes the thread. The channel holds one signal, which is as good as many.
    waker: SyncSender<()>,
}

impl Speaker {
    /// Returns at once: a thread connects, and connects again if the output is lost.
    pub fn open() -> Self {
        let (waker, signals) = mpsc::sync_channel(1);
        let mixer = Mutex::new(Mixer::new(RATE));
        let shared = Arc::new(Shared { mixer, is_stream_lost: AtomicBool::new(false), waker });
        let speaker = Self { shared: Arc::clone(&shared), music: None };
        _ = thread::Builder::new()
            .name("sound".into())
            .spawn(move || keep_playing(&shared, &signals));
        speaker
    }

    /// Plays the app's new cues and follows its music. Call it once a frame.
    pub fn update(&mut self, app: &mut App) {
        let (cues, music) = (app.take_cues(), app.music());
        if cues.is_empty() && music == self.music {
            return;
        }
        self.music = music;
        let mut mixer = self.shared.mixer();
        mixer.play(&cues, app.volume());
        mixer.set_music(music);
        _ = self.shared.waker.try_send(());
    }
}

impl Shared {
    /// The game waits for this lock, so it is never held over a call to the system.
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report_lost_stream(&self) {
        self.is_stream_lost.store(true, Ordering::Relaxed);
        _ = self.waker.try_send(());
    }
}

/// The thread's loop. It wakes for new sound and for a lost stream, and opens another stream only
/// while there is something to play.
fn keep_playing(shared: &Arc<Shared>, signals: &Receiver<()>) {
    let mut stream = Stream::open(shared);
    let mut last_try = Instant::now();
    let mut timeout = LINGER;
    loop {
        let was_woken = signals.recv_timeout(timeout).is_ok();
        if shared.is_stream_lost.swap(false, Ordering::Relaxed) {
            stream = None;
        }
        let is_silent = shared.mixer().is_silent();
        if stream.is_none() && !is_silent && last_try.elapsed() >= RETRY {
            stream = Stream::open(shared);
            last_try = Instant::now();
        }
        timeout = match &stream {
            Some(stream) if !is_silent => {
                stream.resume();
                LINGER
            }
            Some(_) if was_woken => LINGER,
            Some(stream) => {
                stream.pause();
                Duration::MAX
            }
            None => {
                let mut mixer = shared.mixer();
                mixer.discard_cues();
                if mixer.is_silent() { Duration::MAX } else { RETRY }
            }
        };
    }
}
