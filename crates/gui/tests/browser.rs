//! The browser build, in a real Chromium.

#![cfg(target_os = "linux")]

mod support;

use paint::Device;
use serde_json::{Value, json};
use support::{Chromium, SETTINGS, Twin, scene};
use tetris_app::{Action, Host, Input, MemoryStore, Records, Store};
use tetris_core::Steer;

/// A page has no flags, so a game with a known deal gets there as a saved game.
fn saved_game() -> MemoryStore {
    let mut twin = Twin::new("--mode zen --pieces IIO", SETTINGS);
    twin.keys("Left Left Left space");
    twin.send(Input::Away);
    twin.store.clone()
}

fn open(store: MemoryStore, width: u16, height: u16) -> (Chromium, Twin) {
    let scene = scene(width, height, 1.0);
    let mut chromium = Chromium::open(scene.size, &store);
    let mut twin = Twin::on(store, "", Host::without_quit);
    twin.scene = scene;
    twin.is_on(|| chromium.screenshot());
    (chromium, twin)
}

fn press(chromium: &mut Chromium, twin: &mut Twin, keys: &str) {
    chromium.keys(keys);
    twin.keys(keys);
    twin.is_on(|| chromium.screenshot());
}

#[test]
#[ignore = "needs Chromium, Python and the wasm32 target"]
fn keys_clear_a_row_with_sound_and_the_game_outlives_a_reload_and_a_hidden_tab() {
    let (mut chromium, mut twin) = open(saved_game(), 800, 600);
    chromium.evaluate(
        "var sounds = [], start = AudioBufferSourceNode.prototype.start;
         AudioBufferSourceNode.prototype.start = function () { sounds.push(this.buffer); start.call(this); }",
    );
    press(&mut chromium, &mut twin, "Return Return Right space Right Right Right Right");
    chromium.wait_for("audio.state === 'running'");
    press(&mut chromium, &mut twin, "space");
    assert_eq!(twin.floor(), "...::::.oo");
    chromium.wait_for("sounds.some((it) => it.duration > 0.4 && it.getChannelData(0).some((level) => level > 0.1))");

    // Too late for an autosave.
    chromium.keys("Left Left Left space");
    chromium.load();
    chromium.keys("Return Return");
    twin.keys("Left Left Left space");
    twin.is_on(|| chromium.screenshot());
    assert_eq!(twin.floor(), "iiii....oo");

    chromium.evaluate("var before = JSON.stringify(localStorage)");
    chromium.keys("space");
    let other = chromium.call("Target.createTarget", json!({ "url": "about:blank" }));
    chromium.wait_for("document.hidden && JSON.stringify(localStorage) !== before");
    chromium.call("Target.closeTarget", other);
    chromium.call("Page.bringToFront", json!({}));
    twin.keys("space");
    twin.send(Input::Away);
    twin.is_on(|| chromium.screenshot());
    assert_eq!(twin.view().panel.unwrap().title, "Paused");

    chromium.wait_for("blocking_event_loop");
    let rate = chromium.evaluate(
        "var count = 0, frame = animation, since = Date.now();
         animation = () => { count++; frame(); };
         new Promise((done) => setTimeout(() => done(count * 1000 / (Date.now() - since)), 2000))",
    );
    assert!(rate.as_f64().unwrap() <= 10.0, "{rate} frames a second while paused");

    let mut is_swallowed = |key: &str, code: &str, modifier: &str| {
        let event = json!({ "key": key, "code": code, modifier: true, "bubbles": true, "cancelable": true });
        chromium.evaluate(&format!("!canvas.dispatchEvent(new KeyboardEvent('keydown', {event}))"))
            == true
    };
    assert!(is_swallowed("ArrowDown", "ArrowDown", "none") && is_swallowed(" ", "Space", "none"));
    assert!(!is_swallowed("F5", "F5", "none") && !is_swallowed("ArrowLeft", "ArrowLeft", "altKey"));
    assert!(!is_swallowed("Tab", "Tab", "ctrlKey") && !is_swallowed("r", "KeyR", "ctrlKey"));
    assert_eq!(chromium.errors, [] as [Value; 0]);
}

#[test]
#[ignore = "needs Chromium, Python and the wasm32 target"]
fn on_a_phone_two_fingers_play_at_once_and_a_full_storage_is_reported() {
    let (mut chromium, mut twin) = open(saved_game(), 360, 640);
    chromium.call(
        "Emulation.setTouchEmulationEnabled",
        json!({ "enabled": true, "maxTouchPoints": 5 }),
    );
    for row in ["Continue", "Resume"] {
        chromium.tap(twin.click(row));
        twin.scene.device = Device::Finger;
        twin.is_on(|| chromium.screenshot());
    }
    let [right, drop] = [Steer::Right, Steer::HardDrop].map(Action::Steer);
    chromium.tap(twin.tap(right));
    chromium.tap(twin.tap(drop));

    // One finger carries the O to the wall, and stays down while another drops it: so the next
    // piece goes to the wall too.
    chromium.touch(&[twin.button(right)]);
    twin.send(Input::PadDown(right));
    twin.is_on(|| chromium.screenshot());
    assert_eq!(twin.floor(), "iiiiiiii::");
    chromium.touch(&[twin.button(right), twin.tap(drop)]);
    twin.is_on(|| chromium.screenshot());
    assert_eq!(
        twin.view().wells[0].rows[1].iter().map(|it| it.letter()).collect::<String>(),
        "......::::"
    );
    chromium.touch(&[]);
    twin.send(Input::PadUp(right));

    chromium.evaluate(
        "for (let size = 1 << 23, at = 0; size > 0; )
           try { localStorage.setItem(at++, 'x'.repeat(size)); } catch { size >>= 1; }
         var codes = [], put = Storage.prototype.setItem;
         Storage.prototype.setItem = function (...all) { try { put.apply(this, all); } catch (error) { codes.push(error.name); throw error; } }",
    );
    chromium.tap(twin.tap(drop));
    chromium.tap(twin.tap(Action::Pause));
    chromium.wait_for("codes.includes('QuotaExceededError')");
    // Notices are the only words in gold up there.
    let is_gold = |[red, green, blue]: [u8; 3]| red > 200 && green > 160 && blue < 120;
    let has_notice = |top: support::Picture| {
        (0..360 * 36).any(|at| is_gold(top.at([at % 360, at / 360].map(|it| it as f32).into())))
    };
    support::patiently(|| has_notice(chromium.screenshot()).then_some(()))
        .expect("it says that it cannot save");
    assert_eq!(chromium.errors, [] as [Value; 0]);
}

#[test]
#[ignore = "needs Chromium, Python and the wasm32 target"]
fn a_replay_ends_on_the_same_board_and_score_as_it_does_natively() {
    let fixture = include_str!("../../app/tests/fixtures/v1/sprint.json");
    let mut store = Twin::new("", SETTINGS).store.clone();
    store.put("games/sprint.json", fixture).unwrap();
    let score = Records::new(store.clone()).finished()[0].score;

    let (mut chromium, mut twin) = open(store, 800, 600);
    press(&mut chromium, &mut twin, "Down Right Down Down Down Return Down Down Down Return End");
    assert!(twin.view().timeline.is_some() && score > 0);
    assert_eq!(twin.score(), score.to_string());
    assert_eq!(chromium.errors, [] as [Value; 0]);
}
