//! The app, played through its public face as a shell would.

mod accidents;
mod classic;
mod classic_coach;
mod coach;
mod details;
mod drills;
mod editor;
mod faults;
mod fixtures;
mod folders;
mod front_door;
mod fumen;
mod gamepads;
mod handling;
mod honesty;
mod hosts;
mod key_events;
mod lessons;
mod menus;
mod modes;
mod online;
mod progress;
mod records;
mod replays;
mod restarts;
mod resume;
mod retries;
mod settings;
mod sharing;
mod stray_input;
mod tails;
#[cfg(unix)]
mod template;
mod training;
mod truth;
mod two_launches;
mod versus;
mod welcome;

use tetris_testkit::app::{player, stores};
