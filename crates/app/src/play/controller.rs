//! Who steers a seat.

use tetris_bot::{Bot, Forfeit};
use tetris_core::{Game, Micros, Steer};

pub(crate) enum Controller {
    /// A person, whose keys come through `LiveGame::steer`.
    Keys,
    /// Our bot, or another program.
    Bot(Box<Bot>),
}

impl Controller {
    pub(crate) fn bot(pilot: Bot) -> Self {
        Self::Bot(Box::new(pilot))
    }

    pub(super) fn takes_keys(&self) -> bool {
        matches!(self, Self::Keys)
    }

    /// What it calls itself, if anything.
    pub(super) fn name(&self) -> Option<&str> {
        match self {
            Self::Keys => None,
            Self::Bot(pilot) => Some(pilot.name()),
        }
    }

    /// The round's time at which it next wants [`act`](Self::act).
    pub(super) fn wake(&self) -> Option<Micros> {
        match self {
            Self::Keys => None,
            Self::Bot(pilot) => Some(pilot.wake()),
        }
    }

    /// Thinks for a moment, or gives a steer.
    pub(super) fn act(&mut self, game: &Game, now: Micros) -> Result<Option<Steer>, Forfeit> {
        match self {
            Self::Keys => Ok(None),
            Self::Bot(pilot) => pilot.act(game, now),
        }
    }

    /// The round stands still, and will go on.
    pub(super) fn pause(&mut self) {
        if let Self::Bot(pilot) = self {
            pilot.pause();
        }
    }

    /// The round is over.
    pub(super) fn rest(&mut self) {
        if let Self::Bot(pilot) = self {
            pilot.reset();
        }
    }
}
