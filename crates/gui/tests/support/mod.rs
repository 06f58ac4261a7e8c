//! A window has no text to read. So a test plays the same game in a [`Twin`], asserts on its view,
//! and waits until the real screen shows the pixels that the twin paints.

#![allow(dead_code, unreachable_pub, unused_imports, reason = "each test program uses a part")]

mod chromium;
mod firefox;
mod picture;
mod player;
mod site;
mod twin;

use std::process::Command;

pub use chromium::{CTRL, Chromium};
pub use firefox::Firefox;
pub use picture::Picture;
pub use player::{Player, Screen};
pub use site::Site;
pub use tetris_testkit::{Desktop, PATIENCE, Process, Window, patiently, program, run};
pub use twin::{SETTINGS, Twin};

/// Two I pieces and an O fill the floor, and leave half of the O.
pub const BARE: &str = "--rules bare --pieces IIO";
pub const CLEAR_A_ROW: &str = "Left Left Left space Right space Right Right Right Right space";

/// The cargo that built this test, at the top of the workspace.
pub fn cargo(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments.split(' ')).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command
}
