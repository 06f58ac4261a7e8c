//! Real key releases, from the kitty terminal on a display of its own.

use std::process::{Command, Stdio};

use tetris_core::{Call, Origin, Steer};
use tetris_testkit::terminal::home;
use tetris_testkit::{Desktop, Process, eventually};

use crate::{GAME, records};

#[test]
#[ignore = "needs Xvfb, kitty and xdotool"]
fn in_kitty_a_held_key_repeats_until_its_release_and_a_greek_ctrl_c_quits() {
    let desktop = Desktop::with_size("", 1280, 1024);
    let home = home();
    let on_display = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env_remove("WAYLAND_DISPLAY");
        command.env("DISPLAY", &desktop.display).env("TETRIS_HOME", home.path());
        command.env("KITTY_CACHE_DIRECTORY", home.path());
        command
    };
    let xdotool = |arguments: &str| {
        eventually(|| match on_display("xdotool", arguments).output().expect("xdotool") {
            output if output.status.success() => Ok(()),
            output => Err(format!("xdotool {arguments}: {output:?}")),
        });
    };
    let mut kitty = on_display(
        "kitty",
        "--config NONE -o remember_window_size=no -o initial_window_height=30c",
    );
    let kitty = kitty.arg(GAME).args(["--mode", "zen", "--pieces", "O"]).stderr(Stdio::null());
    let mut kitty = Process::start(kitty);
    xdotool("search --onlyvisible --class kitty windowfocus --sync");

    // The game saves soon after each key, and the save tells what it made of them.
    let steers = || -> Vec<(Steer, Origin)> {
        let saved = records(home.path()).latest_saved();
        let events = saved.iter().flat_map(|saved| &saved.recordings()[0].events);
        events
            .filter_map(|event| {
                if let Call::Steer(steer, origin) = event.call {
                    Some((steer, origin))
                } else {
                    None
                }
            })
            .collect()
    };
    let wait_for = |wanted: (Steer, Origin), times: usize| {
        eventually(|| match steers() {
            steers if steers.iter().filter(|&&steer| steer == wanted).count() >= times => Ok(()),
            steers => Err(format!("{steers:?}")),
        });
    };
    eventually(|| {
        // Enter resumes, in case the window began without the focus.
        xdotool("key Return Up sleep 0.2");
        steers().first().map(drop).ok_or("no key has arrived".to_owned())
    });

    xdotool("keydown Left");
    wait_for((Steer::Left, Origin::Repeated), 3);
    xdotool("keyup Left key Right sleep 0.5 key space");
    wait_for((Steer::HardDrop, Origin::Pressed), 1);
    let after_right: Vec<_> =
        steers().into_iter().skip_while(|&(steer, _)| steer != Steer::Right).collect();
    assert!(after_right.iter().all(|&(steer, _)| steer != Steer::Left), "{after_right:?}");

    let layout = on_display("setxkbmap", "gr").status().expect("setxkbmap");
    assert!(layout.success());
    eventually(|| {
        // By their codes: Ctrl, and the key that is C on a US keyboard.
        xdotool("keydown 37 key 54 keyup 37 sleep 0.3");
        kitty.0.try_wait().unwrap().ok_or("Ctrl+C does not quit on a Greek layout".to_owned())
    });
}
