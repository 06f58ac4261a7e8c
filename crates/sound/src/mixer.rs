//! Cues and music, added up. Every system's speaker takes its sound from here.

use tetris_app::{Cue, Music};

use crate::cues;
use crate::music::Player;
use crate::voice::{BLOCK, Block, Frame, Note, Voices};

/// Frames a second, wherever the system lets us choose.
pub(crate) const RATE: u32 = 48_000;
/// Sound passes unchanged up to this level. The page's `sound.js` has the same two figures.
pub(crate) const KNEE: f32 = 0.7;
/// However much is played at once, it stays below this.
pub(crate) const CEILING: f32 = 0.98;

/// Makes the samples. As an iterator it gives frames until all is silent, and again once there is
/// more to play.
///
/// ```
/// let mut mixer = tetris_sound::Mixer::new(44_100);
/// mixer.play(&[tetris_app::Cue::Drop], 1.0);
/// let frames: Vec<_> = mixer.collect();
/// assert!(frames.iter().any(|frame| frame.left > 0.1));
/// ```
pub struct Mixer {
    /// Frames a second.
    pub(crate) rate: u32,
    cues: Voices,
    music: Player,
    block: Block,
    /// How many frames of the block are given out already.
    taken: usize,
}

impl Mixer {
    /// A silent mixer that makes `rate` frames for each second of sound.
    pub fn new(rate: u32) -> Self {
        Self {
            rate,
            cues: Voices::default(),
            music: Player::default(),
            block: [Frame::default(); BLOCK],
            taken: BLOCK,
        }
    }

    /// Starts the cues of one frame, from `App::take_cues`, at a volume from 0 to 1.
    pub fn play(&mut self, cues: &[Cue], volume: f32) {
        if volume <= 0.0 {
            return;
        }
        // Instant auto-repeat gives many moves at once, which would add up to one loud click.
        let mut cues = cues.to_vec();
        cues.dedup();
        for note in cues.into_iter().flat_map(cues::notes) {
            self.cues.start(Note { loudness: note.loudness * volume, ..note });
        }
    }

    /// Fades to the music that `App::music` asks for, or out.
    pub fn set_music(&mut self, music: Option<Music>) {
        self.music.set_music(music);
    }

    /// For when there is no speaker: a late cue is worse than none. The music keeps its place.
    pub(crate) fn discard_cues(&mut self) {
        self.cues = Voices::default();
        self.music.skip_fade();
        self.taken = BLOCK;
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.taken == BLOCK && self.cues.is_empty() && self.music.is_silent()
    }

    fn mix_block(&mut self) {
        self.block = self.music.next_block(self.rate as f32);
        self.cues.add_to(&mut self.block, self.rate as f32);
        self.taken = 0;
    }
}

impl Iterator for Mixer {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.taken == BLOCK {
            if self.is_silent() {
                return None;
            }
            self.mix_block();
        }
        let Frame { left, right } = self.block[self.taken];
        self.taken += 1;
        Some(Frame { left: limit(left), right: limit(right) })
    }
}

/// Rounds off the peaks of a pile of cues, which would otherwise clip.
fn limit(sample: f32) -> f32 {
    let excess = sample.abs() - KNEE;
    if excess <= 0.0 {
        return sample;
    }
    let room = CEILING - KNEE;
    (KNEE + room * (excess / room).tanh()).copysign(sample)
}
