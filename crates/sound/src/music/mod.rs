//! The music: a few pieces, and a player that fades between them.

mod echo;
mod instruments;
mod pieces;
mod score;
mod sequencer;

use echo::Echo;
pub(super) use pieces::PIECES;
use sequencer::Sequencer;
use tetris_app::Music;

use crate::voice::{BLOCK, Block, Frame, Voices};

/// The seconds that the volume takes from nothing to full, or back.
const FADE: f32 = 0.25;
/// The seconds that the tempo takes from calm to its most urgent, or back.
const TEMPO_CHANGE: f32 = 3.0;

#[derive(Default)]
pub(super) struct Player {
    wanted: Option<Music>,
    /// Kept during a silence, so that the tune goes on where it stopped.
    playback: Option<Playback>,
    volume: f32,
}

struct Playback {
    tune: u32,
    urgency: f32,
    sequencer: Sequencer,
    voices: Voices,
    echo: Echo,
}

impl Player {
    pub(super) fn set_music(&mut self, music: Option<Music>) {
        self.wanted = music.filter(|music| music.volume > 0.0);
    }

    pub(super) fn skip_fade(&mut self) {
        self.volume = 0.0;
    }

    pub(super) fn is_silent(&self) -> bool {
        self.wanted.is_none() && self.volume == 0.0
    }

    pub(super) fn next_block(&mut self, rate: f32) -> Block {
        let mut block = [Frame::default(); BLOCK];
        if self.is_silent() {
            return block;
        }
        // Another tune waits until this one has faded out.
        if let Some(music) = self.wanted
            && self.volume == 0.0
            && self.playback.as_ref().is_none_or(|old| old.tune != music.tune)
        {
            self.playback = Some(Playback::new(music));
        }
        let Some(playback) = &mut self.playback else { return block };

        let seconds = BLOCK as f32 / rate;
        let mut wanted_volume = 0.0;
        if let Some(music) = self.wanted.filter(|music| music.tune == playback.tune) {
            wanted_volume = music.volume;
            playback.urgency = approach(playback.urgency, music.urgency, seconds / TEMPO_CHANGE);
        }
        playback.sequencer.advance(seconds, playback.urgency, &mut playback.voices);
        playback.voices.add_to(&mut block, rate);
        playback.echo.add_to(&mut block, rate);

        let target = approach(self.volume, wanted_volume, seconds / FADE);
        let slope = (target - self.volume) / BLOCK as f32;
        for frame in &mut block {
            self.volume += slope;
            frame.left *= self.volume;
            frame.right *= self.volume;
        }
        self.volume = target;
        block
    }
}

impl Playback {
    fn new(music: Music) -> Self {
        Self {
            tune: music.tune,
            urgency: music.urgency,
            sequencer: Sequencer::new(&PIECES[music.tune as usize % PIECES.len()]),
            voices: Voices::default(),
            echo: Echo::default(),
        }
    }
}

fn approach(from: f32, to: f32, most: f32) -> f32 {
    to.max(from - most).min(from + most)
}
