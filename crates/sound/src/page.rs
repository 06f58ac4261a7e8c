//! A browser: each frame makes a little sound ahead of time, and gui's `web/sound.js` queues it.
//!
//! An audio worklet would need HTTPS, which a game served on a home network lacks. What is queued
//! cannot be changed, so the cues of each frame get a mixer of their own, and start at once.

use tetris_app::App;

use crate::mixer::{Mixer, RATE};
use crate::voice::Frame;

/// The seconds of sound that a frame leaves queued, at least: more than two idle frames.
const LEAST_LEAD: f64 = 0.24;
/// Quick frames build the queue up to this, a slice at a time.
const MOST_LEAD: f64 = 0.3;
const SLICE: f64 = 0.04;

#[expect(unsafe_code, reason = "it calls the browser")]
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// In seconds, or below 0 while the page may make no sound.
    safe fn tetris_sound_clock() -> f64;
    /// Plays the frames at `time`, or at once if that is past, and returns when they will end.
    /// It only reads them, and keeps no hold on them.
    safe fn tetris_queue_sound(frames: *const Frame, count: usize, time: f64) -> f64;
}

/// The page's speakers.
pub struct Speaker {
    music: Track,
    cues: Vec<Track>,
}

impl Speaker {
    pub fn open() -> Self {
        Self { music: Track::new(), cues: Vec::new() }
    }

    /// Plays the app's new cues and follows its music. Call it once a frame.
    pub fn update(&mut self, app: &mut App) {
        let cues = app.take_cues();
        if !cues.is_empty() {
            let mut track = Track::new();
            track.mixer.play(&cues, app.volume());
            self.cues.push(track);
        }
        self.music.mixer.set_music(app.music());
        let now = tetris_sound_clock();
        for track in self.cues.iter_mut().chain([&mut self.music]) {
            track.top_up(now);
        }
        self.cues.retain(|track| !track.mixer.is_silent());
    }
}

struct Track {
    mixer: Mixer,
    /// When what is queued ends, by the sound's clock.
    end: f64,
}

impl Track {
    fn new() -> Self {
        Self { mixer: Mixer::new(RATE), end: 0.0 }
    }

    fn top_up(&mut self, now: f64) {
        if now < 0.0 {
            self.mixer.discard_cues();
            self.end = 0.0;
            return;
        }
        let lead = (self.end - now).max(0.0);
        if lead < MOST_LEAD && !self.mixer.is_silent() {
            let count = (LEAST_LEAD - lead).max(SLICE) * f64::from(self.mixer.rate);
            let frames: Vec<Frame> = self.mixer.by_ref().take(count as usize).collect();
            self.end = tetris_queue_sound(frames.as_ptr(), frames.len(), self.end);
        }
    }
}
