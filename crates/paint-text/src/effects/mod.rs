//! What moves over a well for a moment after something has happened in it.
//!
//! An effect is a few frames, chosen by its age. Between frames nothing differs, so a key that
//! comes then is painted as quickly as any.

mod draw;
mod frames;
#[cfg(test)]
mod tests;

use std::time::Duration;

use tetris_app::{Effect, View};
use tetris_core::{Cell, Piece};

pub(super) use self::draw::{draw_marks, draw_on_walls};

const FRAME: Duration = Duration::from_millis(40);
/// In a slow replay, ages creep up on the next frame. This bounds the wake-ups.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

/// One frame of all the effects in one well.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Overlay {
    /// From the back to the front.
    marks: Vec<(Cell, Mark)>,
    band: Option<Band>,
    shake: Option<Shake>,
    /// So many rows at the top of the meter are new.
    incoming: u32,
}

/// What is done to one square. A strength is in parts of a hundred.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    /// A bar of light, whatever is under it.
    Bar { strength: u16 },
    /// A block lights up.
    Glow { strength: u16 },
    /// An empty square that a piece fell through.
    Trail { piece: Piece, strength: u16 },
    /// In an empty square, with the colour of a piece.
    Spark { piece: Piece, is_fading: bool },
    /// A block that is still grey, as the red of a top-out has yet to reach it.
    Unswept,
}

/// A stretch of light that climbs both walls.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Band {
    /// Its middle, in hundredths of the well's height.
    height: u32,
    cause: BandCause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum BandCause {
    Feat,
    LevelUp,
}

/// The wall that is knocked outwards. The squares keep still, so that nobody misdrops.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Shake {
    Left,
    Right,
}

#[derive(Default)]
pub(super) struct Animator {
    /// One for each well.
    pub(super) overlays: Vec<Overlay>,
    /// `None` unless an effect is running.
    pub(super) next_frame: Option<Duration>,
}

impl Animator {
    /// Moves a view's effects into the overlays, and gives whether those have changed. Captions
    /// lose their ages too, so that views which look the same are equal.
    pub(super) fn take_effects(&mut self, view: &mut View, now: Duration) -> bool {
        let mut has_changed = false;
        self.next_frame = None;
        self.overlays.resize_with(view.wells.len(), Overlay::default);
        for (number, well) in view.wells.iter_mut().enumerate() {
            let mut overlay = Overlay::default();
            for effect in well.effects.iter().filter(|_| !view.reduced_motion) {
                if frames::add(&mut overlay, effect, well) {
                    let due = now + time_to_next_frame(effect);
                    self.next_frame = Some(self.next_frame.map_or(due, |other| other.min(due)));
                }
            }
            if overlay != self.overlays[number] {
                self.overlays[number] = overlay;
                has_changed = true;
            }
            well.effects.clear();
            for caption in well.callouts.iter_mut().chain(&mut well.banner) {
                caption.age = Duration::ZERO;
            }
        }
        has_changed
    }
}

fn frame_of(effect: &Effect) -> u32 {
    (effect.age.as_millis() / FRAME.as_millis()) as u32
}

fn time_to_next_frame(effect: &Effect) -> Duration {
    (FRAME * (frame_of(effect) + 1) - effect.age).max(SHORTEST_WAIT)
}
