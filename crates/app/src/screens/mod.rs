//! One file a screen, and the parts that they share.

// What screens are made of.
mod hints;
mod menu;
mod prompt;
mod question;
mod screen;
mod services;
mod stack;

// The screens.
mod details;
mod drill;
mod drills;
mod gameplay;
mod games;
mod handling;
mod hands;
mod help;
mod keys;
mod lessons;
mod online;
mod pause;
mod play;
mod progress;
mod replay;
mod results;
mod review;
mod saves;
mod settings;
mod share;
mod study;
mod title;
mod train;
mod versus;

// What several of them do alike.
mod start;
mod steppers;

pub(crate) use online::{IfEmpty, OnlineAccess, join, rejoin};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use replay::ReplayScreen;
pub(crate) use screen::Transition;
pub(crate) use services::{Calendar, Services};
pub(crate) use share::{open_file, open_paste};
pub(crate) use stack::Stack;
pub(crate) use start::{StartFlags, continue_latest, new_game};
