//! What the shell and its machine can do, which decides what the screens offer.

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Abilities {
    /// It draws on a frame clock.
    pub(crate) animates: bool,
    pub(crate) shows_effects: bool,
    pub(crate) sounds: bool,
    pub(crate) plays_music: bool,
    pub(crate) quits: bool,
    /// The store is files that the player can open.
    pub(crate) has_files: bool,
    pub(crate) has_keyboard: bool,
    pub(crate) has_clipboard: bool,
    pub(crate) gamepads: GamepadUse,
    /// How many a review may start.
    pub(crate) threads: usize,
}

/// One thread for each core that this process may use. A browser has none.
pub(crate) fn available_threads() -> usize {
    std::thread::available_parallelism().map_or(0, usize::from)
}

/// The gamepads that are plugged in right now.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct GamepadUse {
    pub(crate) count: usize,
    /// The latest press was on one of them, so the screens name buttons.
    pub(crate) is_in_use: bool,
    /// Between friends, that side has a gamepad which somebody has used.
    pub(crate) plays_left: bool,
    pub(crate) plays_right: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self {
            animates: false,
            shows_effects: false,
            sounds: false,
            plays_music: false,
            quits: true,
            has_files: true,
            has_keyboard: true,
            has_clipboard: false,
            gamepads: GamepadUse::default(),
            threads: 0,
        }
    }
}

impl Abilities {
    /// Whether the player is using anything but the screen.
    pub(crate) fn has_controls(self) -> bool {
        self.has_keyboard || self.gamepads.is_in_use
    }

    /// Whether two people can play at once.
    pub(crate) fn can_seat_friends(self) -> bool {
        self.has_keyboard || self.gamepads.count >= 2
    }
}
