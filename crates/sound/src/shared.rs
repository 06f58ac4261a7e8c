//! A mixer that the game plays into while the system's thread takes from it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::mixer::{Mixer, RATE};

#[derive(Clone)]
pub(crate) struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(Mixer::new(RATE))))
    }

    /// The game waits for this lock, so it is never held over a call to the system.
    pub(crate) fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
