//! Every screen at every size, painted without a window.

mod camera;
mod catalogue;
mod fake_server;
mod measuring;
mod player;
mod windows;

mod charts;
mod colours;
mod example;
mod flashes;
mod layout;
mod motion;
mod targets;
