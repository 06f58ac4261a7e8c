//! The browser build, played with a gamepad that the test fakes.

#![cfg(target_os = "linux")]

mod support;

use serde_json::Value;
use tetris_app::GamepadButton::{self, Down, Left, North, Right, South, Start};
use tetris_app::{GamepadState, Input, ScreenKind};
use tetris_paint_pixels::WindowState;

use support::{Chromium, Player, SETTINGS, Site, Twin};

/// `tap` holds a button for far less than an idle frame. Timers run in order, so however busy
/// the machine is, one that polls often enough sees it.
const FAKE: &str = "
    var pad = {
        index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    var pads = [pad, null];
    navigator.getGamepads = () => pads;
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: pad }));

    var moment = () => new Promise((done) => setTimeout(done, 25));
    async function tap(index) {
        pad.buttons[index].pressed = true;
        await moment();
        pad.buttons[index].pressed = false;
        await moment();
    }
    async function flick(x, y) {
        pad.axes = [x, y, 0, 0];
        await moment();
        pad.axes = [0, 0, 0, 0];
        await moment();
    }";

/// In the web's standard layout.
fn index_of(button: GamepadButton) -> u8 {
    match button {
        South => 0,
        North => 3,
        Start => 9,
        Down => 13,
        Left => 14,
        Right => 15,
        _ => panic!("no test needs {button}"),
    }
}

fn tap_in_the_twin(twin: &mut Twin, button: GamepadButton) {
    let mut state = GamepadState::default();
    state.set(button, true);
    twin.send(Input::Gamepad(0, state));
    twin.send(Input::Gamepad(0, GamepadState::default()));
    twin.wait(50);
}

fn tap(player: &mut Player<Chromium>, buttons: &[GamepadButton]) {
    for &button in buttons {
        player.screen.evaluate(&format!("tap({})", index_of(button)));
        tap_in_the_twin(&mut player.twin, button);
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_gamepad_starts_a_game_clears_a_row_and_pauses_and_so_does_unplugging_it() {
    // A page has no flags, so a game with a known deal gets there as a saved game.
    let mut saved = Twin::new("--mode zen --pieces IIO", SETTINGS);
    saved.keys("Left Left Left space");
    saved.send(Input::Away);

    let (site, size) = (Site::new(), WindowState::new(800, 600, 1.0));
    let mut chromium = Chromium::open(size.area().size(), "");
    chromium.load(&site.address_with(&saved.store));
    let mut twin = Twin::on(saved.store.clone(), "", |host| host.without_quit().without_files());
    twin.window = size;
    let mut player = Player::new(chromium, twin);
    player.screen.evaluate(FAKE);

    assert_eq!(player.twin.selected_words()[0], "Continue");
    tap(&mut player, &[South]);
    player.settle();
    tap(&mut player, &[South]);
    player.wait_for_play();
    tap(&mut player, &[Right, North, Right, Right, Right, Right, Left]);
    player.screen.evaluate("flick(1, 0)");
    tap_in_the_twin(&mut player.twin, Right);
    tap(&mut player, &[North]);
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "...::::.oo");

    tap(&mut player, &[Start]);
    assert_eq!(player.twin.view().screen, ScreenKind::Paused);
    player.settle();
    player.screen.evaluate("flick(0, 1)");
    tap_in_the_twin(&mut player.twin, Down);
    player.sees_the_same();

    tap(&mut player, &[Start]);
    player.wait_for_play();
    player.screen.evaluate("pads = [null, null]");
    player.twin.send(Input::GamepadUnplugged(0));
    assert_eq!(player.twin.view().screen, ScreenKind::Paused);
    player.sees_the_same();
    assert_eq!(player.screen.errors, [] as [Value; 0]);
}
