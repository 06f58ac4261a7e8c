//! Who steers a seat.

use tetris_bot::Bot;

pub(crate) enum Controller {
    /// A person here, whose keys come through `LiveGame::steer`.
    Keys,
    /// Our bot, or another program. The round asks it for its moves.
    Bot(Box<Bot>),
    /// A player on another machine, whose calls come through `LiveGame::apply_remote_calls`.
    Remote,
}

impl Controller {
    pub(super) fn takes_keys(&self) -> bool {
        matches!(self, Self::Keys)
    }

    pub(super) fn is_remote(&self) -> bool {
        matches!(self, Self::Remote)
    }

    pub(super) fn as_bot(&self) -> Option<&Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }

    pub(super) fn as_bot_mut(&mut self) -> Option<&mut Bot> {
        if let Self::Bot(bot) = self { Some(bot) } else { None }
    }
}
