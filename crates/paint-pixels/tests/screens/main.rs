//! Every screen at every size, painted without a window.

mod camera;
mod fake_server;
mod catalogue;
mod measuring;
mod player;
mod windows;

mod charts;
mod colours;
mod flashes;
mod layout;
mod motion;
mod targets;
