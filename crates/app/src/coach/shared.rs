//! A review that two screens can both show, and both work on.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use tetris_bot::Hands;
use tetris_core::Micros;

use super::review::GameReview;
use crate::base::{Error, MILLISECOND};
use crate::play::RecordedGame;

/// Each takes about a millisecond. A window has one go a frame, and no piece is being steered.
const SLICES_AT_A_GO: usize = 8;

/// A terminal draws each time that it wakes, which takes a core from the threads.
const BETWEEN_LOOKS_AT_THREADS: Micros = 15 * MILLISECOND;

#[derive(Clone)]
pub(crate) struct SharedReview(Rc<RefCell<GameReview>>);

impl SharedReview {
    pub(crate) fn new(game: &RecordedGame, hands: Hands, threads: usize) -> Result<Self, Error> {
        Ok(Self(Rc::new(RefCell::new(GameReview::new(game, hands, threads)?))))
    }

    pub(crate) fn get(&self) -> Ref<'_, GameReview> {
        self.0.borrow()
    }

    /// How long a screen that waits for it should sleep.
    pub(crate) fn wake_in(&self) -> Micros {
        let review: Ref<'_, GameReview> = self.get();
        if review.has_threads() && !review.is_done() {
            BETWEEN_LOOKS_AT_THREADS
        } else {
            MILLISECOND
        }
    }

    pub(crate) fn work(&self) {
        let mut review = self.0.borrow_mut();
        for _ in 0..SLICES_AT_A_GO {
            review.think();
        }
    }
}
