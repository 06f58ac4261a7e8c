//! A real mouse on the window, and a finger on the page. paint-pixels tests the details.

#![cfg(target_os = "linux")]

mod support;

use std::thread::sleep;
use std::time::Duration;

use macroquad::math::vec2;
use serde_json::json;
use tetris_app::{Action, Input, ScreenKind};
use tetris_core::Steer;
use tetris_paint_pixels::{Device, WindowState};

use support::{Chromium, Desktop, Player, SETTINGS, Site, Twin};

/// No gravity, so that a test can take its time.
const ZEN: &str = "--mode zen --pieces JLT";

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn a_pad_button_comes_up_when_the_mouse_is_released_outside_the_window() {
    let desktop = Desktop::new(SETTINGS);
    let window = desktop.play(ZEN);
    let mut player = Player::new(&desktop, Twin::new(ZEN, SETTINGS));
    desktop.xdotool(&format!("windowsize --sync {} 800 600", window.id));
    player.twin.window = WindowState::new(800, 600, 1.0);
    player.twin.window.device = Device::Mouse;
    let left = Action::Steer(Steer::Left);
    desktop.point(player.twin.button(left), "");
    player.settle();

    desktop.point(player.twin.button(left), "mousedown 1");
    player.twin.hold(Input::PadDown(left), Input::PadUp(left));
    player.sees_the_same();
    desktop.point(vec2(900.0, 650.0), "mouseup 1");
    // Were the button still down, the next piece would go to the wall too.
    sleep(Duration::from_millis(500));
    player.twin.window.device = Device::Keys;
    player.send_keys("space");
    sleep(Duration::from_millis(500));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "jjj:::....");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn on_a_phone_a_tap_turns_a_drag_moves_and_turning_the_phone_pauses() {
    let mut saved = Twin::new(ZEN, SETTINGS);
    saved.keys("Left Left Left space");
    saved.send(Input::Away);
    let site = Site::new();
    let mut chromium = Chromium::open(vec2(360.0, 640.0), "");
    chromium.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    chromium.load(&site.address_with(&saved.store));
    let mut twin = Twin::on(saved.store.clone(), "", |host| {
        host.without_quit().without_files().without_keyboard()
    });
    twin.window = WindowState::new(360, 640, 1.0);
    let mut player = Player::new(chromium, twin);
    player.click("Continue");
    player.twin.window.device = Device::Finger;
    player.click("Resume");
    player.wait_for_play();

    // Both ends in one task, so that a busy machine cannot make a long press of it.
    player.screen.evaluate(
        "for (const type of ['touchstart', 'touchend']) {
             const touch = new Touch({ identifier: 0, target: canvas, clientX: 180, clientY: 250 });
             canvas.dispatchEvent(new TouchEvent(type, { changedTouches: [touch] }));
         }",
    );
    player.twin.tap(Action::Steer(Steer::Clockwise));
    player.screen.touch(&[vec2(180.0, 250.0)]);
    let moved = json!({ "type": "touchMove", "touchPoints": [{ "x": 230, "y": 252, "id": 0 }] });
    player.screen.call("Input.dispatchTouchEvent", moved);
    player.screen.touch(&[]);
    for _ in 0..2 {
        player.twin.tap(Action::Steer(Steer::Right));
    }
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "jjj...::..");

    let on_its_side =
        json!({ "width": 640, "height": 360, "deviceScaleFactor": 1, "mobile": false });
    player.screen.call("Emulation.setDeviceMetricsOverride", on_its_side);
    (player.twin.window.width, player.twin.window.height) = (640.0, 360.0);
    player.twin.send(Input::Away);
    player.sees_the_same();
    assert_eq!(player.twin.view().screen, ScreenKind::Paused);
}
