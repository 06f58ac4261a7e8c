//! The app, played as a shell would play it, on a made-up clock.

pub mod player;
mod screens;
pub mod stores;
