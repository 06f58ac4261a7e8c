//! The game's cues and music, synthesised.
//!
//! A frontend opens a [`Speaker`] and gives it the app once a frame:
//!
//! ```no_run
//! use tetris_app::{App, Host, Options};
//!
//! let host = Host::native()?.with_sound().with_music();
//! let mut app = App::new(&Options::default(), host)?;
//! let mut speaker = tetris_sound::Speaker::open();
//! // In each frame, after `App::advance`:
//! speaker.update(&mut app);
//! # Ok::<(), tetris_app::Error>(())
//! ```
//!
//! One that has its own audio output, or writes a file, takes the samples from a [`Mixer`].

mod cues;
mod mixer;
mod music;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "page.rs")]
mod speaker;
mod voice;

pub use mixer::Mixer;
pub use speaker::Speaker;
pub use voice::Frame;

#[cfg(test)]
mod tests;
