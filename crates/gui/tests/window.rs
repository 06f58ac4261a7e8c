//! The real window, under a private X server, with real keys and clicks.

#![cfg(target_os = "linux")]

mod support;

use std::process::{Command, Stdio};
use std::{fs, io};

use tempfile::TempDir;
use tetris_app::{Action, Input, Key, ScreenKind};
use tetris_core::Steer;
use tetris_paint_pixels::{Device, Rect};

use support::{
    BARE, CLEAR_A_ROW, Desktop, Picture, Player, SETTINGS, Screen, Twin, Window, patiently,
    program, run,
};

const GAME: &str = env!("CARGO_BIN_EXE_tetris-gui");
/// No gravity, so that a test can take its time.
const ZEN: &str = "--mode zen --pieces JLT";

const LEFT: Action = Action::Steer(Steer::Left);

fn start<'a>(desktop: &'a Desktop, flags: &str) -> (Window, Player<&'a Desktop>) {
    let settings = fs::read_to_string(desktop.path("settings.toml")).unwrap();
    (desktop.play(flags), Player::new(desktop, Twin::new(flags, &settings)))
}

fn without_display(home: &TempDir) -> Command {
    let mut game = Command::new(GAME);
    game.env_remove("DISPLAY").env("TETRIS_HOME", home.path());
    game
}

fn wait_for_size(desktop: &Desktop, window: &Window, size: &str) {
    let geometry = || desktop.xdotool(&format!("getwindowgeometry {}", window.id));
    let has_size = patiently(|| geometry().ends_with(&format!(" {size}\n")).then_some(()));
    assert!(has_size.is_some(), "not {size}: {}", geometry());
}

#[test]
fn without_a_display_it_says_so_in_one_line() {
    let output = without_display(&TempDir::new().unwrap()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.starts_with("tetris-gui: cannot open a window"), "{message}");
}

#[test]
fn without_a_display_an_opponents_program_is_not_left_behind() {
    let home = TempDir::new().unwrap();
    // A duration that no other process has among its arguments.
    let seconds = format!("60.{}", std::process::id());
    let output = without_display(&home).args(["--opponent", &format!("sleep {seconds}")]).output();
    assert_eq!(output.unwrap().status.code(), Some(1));
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut commands = processes.flat_map(|it| fs::read_to_string(it.path().join("cmdline")));
    assert!(!commands.any(|command| command == format!("sleep\0{seconds}\0")));
}

#[test]
fn a_surplus_arguments_control_characters_reach_no_terminal() {
    let home = TempDir::new().unwrap();
    let output = without_display(&home).args(["--replay", "a", "b\u{9b}2J\x07"]).output().unwrap();
    assert!(String::from_utf8(output.stderr).unwrap().contains("'b?2J?'"));
}

#[test]
fn printing_into_a_closed_pipe_is_no_panic() {
    let home = TempDir::new().unwrap();
    for (flags, code) in [("--help", 0), ("--nonsense", 2), ("--pieces Q", 1), ("", 1)] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let mut game = without_display(&home);
        game.args(flags.split_whitespace()).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(game.status().unwrap().code(), Some(code), "{flags}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn keys_clear_a_row_for_100_points_top_out_and_start_again() {
    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, BARE);
    player.press(CLEAR_A_ROW);
    assert_eq!(player.twin.score(), "100");

    while player.twin.view().screen == ScreenKind::Play {
        player.send_keys("space");
    }
    player.settle();
    assert!(player.twin.floor().contains('X'));
    assert_eq!(player.twin.view().screen, ScreenKind::Results);

    player.press("Return");
    assert_eq!(player.twin.score(), "0");
    assert_eq!(player.twin.floor(), "..........");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_held_key_repeats_to_the_wall_and_resumes_after_the_other_is_tapped() {
    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, ZEN);
    // The tap also ends X's own repeats, so only DAS can carry the piece on.
    desktop.xdotool("keydown Left key Right");
    player.twin.hold(Input::Press(Key::Left), Input::Release(Key::Left));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), ":::.......");

    desktop.xdotool("keyup Left");
    player.press("Right Right space");
    assert_eq!(player.twin.floor(), "..jjj.....");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn the_keypad_steers_without_num_lock() {
    // X's numbers for the keys, as xdotool would switch the lock to type a name.
    const KEYPAD_4: &str = "83";
    const NUM_LOCK: &str = "77";

    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, ZEN);
    desktop.keys(&[KEYPAD_4, KEYPAD_4, NUM_LOCK, KEYPAD_4].join(" "));
    player.twin.keys("Left Left");
    player.press("space");
    assert_eq!(player.twin.floor(), ".jjj......");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn r_with_ctrl_alt_or_super_restarts_nothing() {
    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, ZEN);
    player.press("Left Left space");
    desktop.keys("ctrl+r alt+r super+r");
    player.press("Right Right Right space");
    assert_eq!(player.twin.floor(), ".jjj..lll.");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn losing_the_focus_pauses_and_leaves_no_key_stuck() {
    let desktop = Desktop::new(SETTINGS);
    let (window, mut player) = start(&desktop, ZEN);
    desktop.xdotool("keydown Left");
    player.twin.hold(Input::Press(Key::Left), Input::Release(Key::Left));
    player.sees_the_same();
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus {root}"));
    player.twin.send(Input::Away);
    player.sees_the_same();

    // The window steps out from under the mouse, so that the release does not reach it.
    let id = &window.id;
    desktop.xdotool(&format!("windowmove {id} 1 0 keyup Left windowmove {id} 0 0"));
    desktop.xdotool(&format!("windowfocus --sync {id}"));
    player.resume();
    player.press("Right Right Right Left");
    assert_eq!(player.twin.floor(), "..:::.....");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_mouse_starts_a_game_and_pauses_it() {
    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, "");
    player.click("Start");
    let twin = &mut player.twin;
    twin.window.device = Device::Mouse;
    let pause = twin.button(Action::Pause);
    let expected = Picture::painted(&twin.view(), twin.window, twin.whole());
    let icon = Rect::new(pause.x - 8.0, pause.y - 8.0, 16.0, 16.0);
    patiently(|| (&desktop).look().agrees(&expected, icon).then_some(())).expect("the pad shows");
    player.wait_out_new_screen();
    player.screen.click(player.twin.tap(Action::Pause));
    player.sees_the_same();
    assert_eq!(player.twin.view().screen, ScreenKind::Paused);
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_mouse_plays_on_the_pad() {
    let desktop = Desktop::new(SETTINGS);
    let (_window, mut player) = start(&desktop, ZEN);
    player.twin.window.device = Device::Mouse;
    desktop.point(player.twin.button(LEFT), "");
    player.settle();
    for steer in
        [Steer::Clockwise, Steer::Clockwise, Steer::Anticlockwise, Steer::Right, Steer::HardDrop]
    {
        player.screen.click(player.twin.tap(Action::Steer(steer)));
    }
    desktop.point(player.twin.button(LEFT), "mousedown 1");
    player.twin.hold(Input::PadDown(LEFT), Input::PadUp(LEFT));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), ":::..j....");
}

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and ImageMagick"]
fn russian_german_and_french_keys_are_pressed_and_released() {
    // X's numbers for the places of Z, ; and 2 on a US keyboard.
    for (layout, place, letter) in [("ru", 52, 'я'), ("de", 47, 'ö'), ("fr", 11, 'é')] {
        let desktop = Desktop::new(&format!("{SETTINGS}[keys]\nleft = [\"{letter}\"]\n"));
        run(&mut desktop.command("setxkbmap", layout));
        let (_window, mut player) = start(&desktop, ZEN);
        desktop.keys(&format!("{place} {place}"));
        player.twin.keys(&format!("{letter} {letter}"));
        player.press("space");
        assert_eq!(player.twin.floor(), ".jjj......", "{layout}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xprop, openbox and wmctrl"]
fn the_window_has_its_own_class_grows_on_a_dense_screen_and_returns_from_full_screen() {
    let desktop = Desktop::new(SETTINGS);
    let mut set_density = desktop.command("xprop", "-root -f RESOURCE_MANAGER 8s");
    run(set_density.args(["-set", "RESOURCE_MANAGER", "Xft.dpi: 192"]));
    let window = desktop.play(ZEN);
    assert_eq!(desktop.xdotool("search --class ^tetris-gui$").trim(), window.id);
    wait_for_size(&desktop, &window, "1800x1240");

    desktop.xdotool(&format!("windowsize {} 500 400", window.id));
    wait_for_size(&desktop, &window, "500x400");
    let _manager = desktop.window_manager();
    let listed = || desktop.command("wmctrl", "-l").output().unwrap().stdout;
    let is_managed = || listed().ends_with(b"Tetris\n");
    patiently(|| is_managed().then_some(())).expect("the manager takes the window");
    for size in ["1040x720", "500x400"] {
        // The manager unmaps the window for a moment, and a key sent then is lost.
        desktop.xdotool(&format!("windowactivate --sync {} sleep 1 key F11", window.id));
        wait_for_size(&desktop, &window, size);
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, openbox, wmctrl and ImageMagick"]
fn closing_the_window_or_a_signal_saves_the_game() {
    let desktop = Desktop::new(SETTINGS);
    let (mut window, mut player) = start(&desktop, ZEN);
    for (ending, keys) in [("TERM", "Left Left Left"), ("HUP", "Right"), ("close", "Right")] {
        player.press(keys);
        // The last key comes just before the end, so no autosave can have it.
        player.send_keys("space");
        if ending == "close" {
            let _manager = desktop.window_manager();
            let close = || desktop.command("wmctrl", "-c Tetris").output().unwrap().status;
            patiently(|| close().success().then_some(())).expect("the manager finds the window");
            window.ends();
        } else {
            window.process.signal(ending);
            window.ends();
        }
        window = desktop.play("");
        player.twin = player.twin.relaunch();
        player.continue_game();
    }
    assert_eq!(player.twin.floor(), "jjj.lll...");
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn under_nohup_a_hang_up_does_not_end_the_game() {
    let desktop = Desktop::new(SETTINGS);
    let mut game = desktop.command("nohup", "");
    // Or nohup would make a file for it.
    game.stdout(Stdio::null()).arg(GAME).args(ZEN.split(' '));
    let window = desktop.open(&mut game, "Tetris");
    let mut player = Player::new(&desktop, Twin::new(ZEN, SETTINGS));
    window.process.signal("HUP");
    player.press("Left space");
    player.press("Right Right Right space");
    window.process.signal("TERM");
    window.ends();
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_game_that_cannot_be_saved_ends_in_a_failure_that_says_so() {
    let desktop = Desktop::new(SETTINGS);
    let (window, mut player) = start(&desktop, ZEN);
    // A file where the folder should be stops even root.
    _ = fs::remove_dir_all(desktop.path("saves"));
    fs::write(desktop.path("saves"), "").unwrap();
    player.send_keys("Left space");
    window.process.signal("TERM");
    let (code, message) = window.ending();
    assert_eq!(code, Some(1), "{message}");
    assert!(message.starts_with("tetris-gui: ") && message.contains("save"), "{message}");
}

#[test]
#[ignore = "needs Xvfb, xdotool, tmux and ImageMagick"]
fn a_game_left_in_the_terminal_goes_on_in_the_window() {
    const FLAGS: &str = "--mode zen --pieces IIO";

    let desktop = Desktop::new(SETTINGS);
    let tmux = |arguments: &str| {
        let mut command = desktop.command("tmux", "-f /dev/null -S");
        command.arg(desktop.path("tmux")).args(arguments.split(' '));
        command
    };
    let screen = || String::from_utf8(run(&mut tmux("capture-pane -p"))).unwrap().to_lowercase();
    let shows = |words: &str| {
        let is_shown = patiently(|| screen().contains(words).then_some(())).is_some();
        assert!(is_shown, "{}", screen());
    };
    let mut twin = Twin::new(FLAGS, SETTINGS);
    twin.keys(CLEAR_A_ROW);
    run(tmux("new-session -d -x 80 -y 24").arg(program("tetris-tui")).args(FLAGS.split(' ')));
    shows("score");
    run(&mut tmux(&format!("send-keys {CLEAR_A_ROW}")));
    shows(&twin.score());
    run(&mut tmux("send-keys C-c"));
    let has_ended = || !tmux("has-session").output().unwrap().status.success();
    patiently(|| has_ended().then_some(())).expect("it ends");

    let _window = desktop.play("");
    let mut player = Player::new(&desktop, twin.relaunch());
    player.continue_game();
    assert_eq!(player.twin.floor(), "...::::.oo");
}
