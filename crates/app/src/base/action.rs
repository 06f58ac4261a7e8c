//! What a key or a pad button can be bound to.

use tetris_core::Steer;

/// What a key does during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Steer the falling piece.
    Steer(Steer),
    /// Pause, or resume.
    Pause,
    /// Start a new game of the same kind.
    Restart,
    /// Take back the last piece, in zen.
    Undo,
    /// Show where the bot would put the piece, in zen and in a paused replay.
    Hint,
    /// Change how the target is picked, in a battle of three or more.
    Target,
    /// Turn the sound off or on.
    Mute,
}

/// Each action, its name in `settings.toml`, and its label on screen.
const NAMES: &[(Action, &str, &str)] = &[
    (Action::Steer(Steer::Left), "left", "Left"),
    (Action::Steer(Steer::Right), "right", "Right"),
    (Action::Steer(Steer::SoftDrop), "soft_drop", "Soft drop"),
    (Action::Steer(Steer::HardDrop), "hard_drop", "Hard drop"),
    (Action::Steer(Steer::Clockwise), "turn", "Rotate right"),
    (Action::Steer(Steer::Anticlockwise), "turn_back", "Rotate left"),
    (Action::Steer(Steer::HalfTurn), "half_turn", "Rotate 180"),
    (Action::Steer(Steer::Hold), "hold", "Hold"),
    (Action::Pause, "pause", "Pause"),
    (Action::Restart, "restart", "Restart"),
    (Action::Undo, "undo", "Undo"),
    (Action::Hint, "hint", "Hint"),
    (Action::Target, "target", "Target"),
    (Action::Mute, "mute", "Mute"),
];

impl Action {
    /// Every action that can be bound.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|&(action, ..)| action)
    }

    /// What `settings.toml` calls it.
    pub(crate) fn name(self) -> &'static str {
        NAMES.iter().find(|(action, ..)| *action == self).map_or("", |(_, name, _)| name)
    }

    /// What a screen calls it.
    pub(crate) fn label(self) -> &'static str {
        NAMES.iter().find(|(action, ..)| *action == self).map_or("", |(.., label)| label)
    }

    /// Whether its key works in a match between friends. Restart is too easy to hit by accident.
    pub(crate) fn is_shared_by_friends(self) -> bool {
        matches!(self, Self::Pause | Self::Mute)
    }
}
