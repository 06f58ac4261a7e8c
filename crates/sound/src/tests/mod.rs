//! What comes out of the mixer, measured. `--nocapture` prints the figures.

mod cues;
mod measure;
mod music;

use tetris_app::{Cue, Music};

use super::mixer::{Mixer, RATE};
use super::voice::Frame;

const CUES: [Cue; 20] = [
    Cue::Move,
    Cue::Turn,
    Cue::Hold,
    Cue::Drop,
    Cue::Lock,
    Cue::Clear(1),
    Cue::Clear(2),
    Cue::Clear(3),
    Cue::Clear(4),
    Cue::Spin,
    Cue::Combo(2),
    Cue::Combo(8),
    Cue::LevelUp,
    Cue::Countdown(1),
    Cue::Countdown(0),
    Cue::Win,
    Cue::GameOver,
    Cue::PerfectClear,
    Cue::NewBest,
    Cue::Garbage,
];

/// The fields of [`Music`], which another crate cannot write as a literal.
#[derive(Clone, Copy)]
struct Song {
    tune: u32,
    urgency: f32,
    volume: f32,
}

impl From<Song> for Music {
    fn from(song: Song) -> Self {
        let mut music = Self::default();
        (music.tune, music.urgency, music.volume) = (song.tune, song.urgency, song.volume);
        music
    }
}

fn frames(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

fn sound(cues: &[Cue], volume: f32) -> Vec<Frame> {
    let mut mixer = Mixer::new(RATE);
    mixer.play(cues, volume);
    mixer.collect()
}

fn playing(song: Song) -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.set_music(Some(song.into()));
    mixer
}

fn listen(mixer: &mut Mixer, seconds: f32) -> Vec<Frame> {
    mixer.take(frames(seconds)).collect()
}

/// Writes the frames, as raw floats, into the folder that `TETRIS_RECORDINGS` names, if any.
fn record(name: &str, frames: &[Frame]) {
    if let Some(folder) = std::env::var_os("TETRIS_RECORDINGS") {
        let samples = frames.iter().flat_map(|frame| [frame.left, frame.right]);
        let bytes: Vec<u8> = samples.flat_map(f32::to_le_bytes).collect();
        let file = name.to_lowercase().replace(' ', "-") + ".f32";
        std::fs::write(std::path::Path::new(&folder).join(file), bytes).unwrap();
    }
}
