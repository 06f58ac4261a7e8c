//! What the app needs from the program that it runs in.

use std::time::Duration;

use crate::Store;

/// A store, a seed and the date, and what the shell can do.
pub struct Host {
    pub(crate) store: Box<dyn Store>,
    pub(crate) seed: u64,
    pub(crate) date: Duration,
    pub(crate) abilities: Abilities,
}

#[derive(Clone, Copy)]
pub(crate) struct Abilities {
    pub(crate) animates: bool,
    pub(crate) sounds: bool,
    pub(crate) quits: bool,
}

impl Host {
    /// `seed` must differ between launches, and `date` is the time since 1970 at launch.
    /// Outside a browser, `Host::native` finds all three.
    pub fn new(store: impl Store + 'static, seed: u64, date: Duration) -> Self {
        let abilities = Abilities { animates: false, sounds: false, quits: true };
        Self { store: Box::new(store), seed, date, abilities }
    }

    /// The shell draws on a frame clock. Clocks then show fractions of a second, and the
    /// settings offer reduced motion.
    #[must_use]
    pub fn with_animation(mut self) -> Self {
        self.abilities.animates = true;
        self
    }

    /// The shell plays [cues](crate::App::take_cues), so the settings offer volume and mute.
    #[must_use]
    pub fn with_sound(mut self) -> Self {
        self.abilities.sounds = true;
        self
    }

    /// The shell cannot end itself, as in a browser, so no menu offers to.
    #[must_use]
    pub fn without_quit(mut self) -> Self {
        self.abilities.quits = false;
        self
    }
}
