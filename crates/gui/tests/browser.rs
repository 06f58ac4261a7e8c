//! The browser build, played in real browsers.

#![cfg(target_os = "linux")]

mod support;

use macroquad::math::vec2;
use serde_json::{Value, json};
use tetris_app::{Action, Host, Input, Key, MemoryStore, Records, ScreenKind, Store};
use tetris_core::Steer;
use tetris_paint_pixels::{Device, WindowState};

use support::{CTRL, Chromium, Desktop, Firefox, Player, SETTINGS, Screen, Site, Twin};

const CTRL_TURNS: &str = "[keys]\nturn_back = [\"ctrl\"]\n";

/// A page has no flags, so a game with a known deal gets there as a saved game.
fn saved_game(more_settings: &str) -> MemoryStore {
    let mut twin = Twin::new("--mode zen --pieces IIO", &format!("{SETTINGS}{more_settings}"));
    twin.keys("Left Left Left space");
    twin.send(Input::Away);
    twin.store.clone()
}

fn computer(host: Host) -> Host {
    host.without_quit().without_files()
}

fn phone(host: Host) -> Host {
    computer(host).without_keyboard()
}

fn open(site: &Site, store: MemoryStore) -> Player<Chromium> {
    let size = WindowState::new(800, 600, 1.0);
    let mut chromium = Chromium::open(size.area().size(), "");
    chromium.load(&site.address_with(&store));
    let mut twin = Twin::on(store, "", computer);
    twin.window = size;
    Player::new(chromium, twin)
}

fn open_on_a_phone(site: &Site, store: MemoryStore) -> Player<Chromium> {
    let size = WindowState::new(360, 640, 1.0);
    let mut chromium = Chromium::open(size.area().size(), "");
    let touch = json!({ "enabled": true, "maxTouchPoints": 5 });
    chromium.call("Emulation.setTouchEmulationEnabled", touch);
    chromium.load(&site.address_with(&store));
    let mut twin = Twin::on(store, "", phone);
    twin.window = size;
    Player::new(chromium, twin)
}

fn assert_no_errors(chromium: &Chromium) {
    assert_eq!(chromium.errors, [] as [Value; 0]);
}

/// Whether the page keeps a key from the browser. `modifier` is `ctrlKey` or the like.
fn takes_key(chromium: &mut Chromium, code: &str, key: &str, modifier: &str) -> bool {
    let event =
        json!({ "code": code, "key": key, modifier: true, "bubbles": true, "cancelable": true });
    let script = format!(
        "var isTaken = !canvas.dispatchEvent(new KeyboardEvent('keydown', {event}));
         canvas.dispatchEvent(new KeyboardEvent('keyup', {event}));
         isTaken"
    );
    chromium.evaluate(&script) == true
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn keys_clear_a_row_with_sound_and_the_game_outlives_a_reload_and_a_hidden_tab() {
    let site = Site::new();
    let mut player = open(&site, saved_game(""));
    player.screen.evaluate(
        "var sounds = [], startSound = AudioBufferSourceNode.prototype.start;
         AudioBufferSourceNode.prototype.start = function (...all) {
             sounds.push(this.buffer);
             startSound.apply(this, all);
         }",
    );
    player.continue_game();
    player.press("Right space Right Right Right Right");
    player.screen.wait_for("audio.state === 'running'");
    player.press("space");
    assert_eq!(player.twin.floor(), "...::::.oo");
    player
        .screen
        .wait_for("sounds.some((it) => it.getChannelData(0).some((level) => level > 0.3))");

    // Too late for an autosave.
    player.send_keys("Left Left Left space");
    player.screen.load(&site.address());
    player.twin = player.twin.relaunch();
    player.continue_game();
    assert_eq!(player.twin.floor(), "iiii....oo");

    // As after a long sleep, the calendar has moved on and the page's own clock has not.
    player.screen.evaluate(
        "var realNow = Date.now, slept = Date.UTC(2100, 5) - Date.now();
         Date.now = () => realNow() + slept;",
    );
    player.send_keys("space");
    let other = player.screen.call("Target.createTarget", json!({ "url": "about:blank" }));
    player.screen.wait_for(
        "document.hidden && unwritten.size === 0 && [...texts].join().includes('2100-06')",
    );
    player.screen.call("Target.closeTarget", other);
    player.screen.call("Page.bringToFront", json!({}));
    player.twin.send(Input::Away);
    player.sees_the_same();
    assert_eq!(player.twin.view().screen, ScreenKind::Paused);

    player.screen.wait_for("blocking_event_loop");
    let rate = player.screen.evaluate(
        "var count = 0, frame = animation, since = Date.now();
         animation = () => { count++; frame(); };
         new Promise((done) => setTimeout(() => done(count * 1000 / (Date.now() - since)), 2000))",
    );
    assert!(rate.as_f64().unwrap() <= 10.0, "{rate} frames a second while paused");
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_bound_ctrl_is_the_games_during_play_and_shortcuts_are_otherwise_the_browsers() {
    let site = Site::new();
    let mut player = open(&site, saved_game(CTRL_TURNS));
    assert!(!takes_key(&mut player.screen, "KeyS", "s", "ctrlKey"));
    player.continue_game();
    assert!(takes_key(&mut player.screen, "KeyS", "s", "ctrlKey"));
    assert!(takes_key(&mut player.screen, "Slash", "/", "none"));
    assert!(!takes_key(&mut player.screen, "F5", "F5", "none"));
    assert!(!takes_key(&mut player.screen, "ArrowLeft", "ArrowLeft", "altKey"));
    assert!(!takes_key(&mut player.screen, "KeyR", "r", "metaKey"));

    // Ctrl stands the I up, and is still down when C swaps it for the O.
    player.screen.key_event("keyDown", "ControlLeft", "Control", CTRL);
    player.twin.send(Input::Press(Key::Ctrl));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "iiii:.....");
    player.screen.tap_key("KeyC", "c", CTRL);
    player.twin.keys("c");
    player.screen.key_event("keyUp", "ControlLeft", "Control", 0);
    player.twin.send(Input::Release(Key::Ctrl));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "iiii::....");

    // Without Num Lock the keypad's 6 is an arrow, and with it a digit.
    player.screen.tap_key("Numpad6", "6", 0);
    player.screen.tap_key("Numpad6", "ArrowRight", 0);
    player.twin.keys("Right");
    player.press("space");
    assert!(player.twin.floor().starts_with("iiii.oo"));

    player.press("p");
    assert!(!takes_key(&mut player.screen, "KeyR", "r", "ctrlKey"));
    assert!(!takes_key(&mut player.screen, "Tab", "Tab", "ctrlKey"));
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn back_pauses_then_goes_to_the_title_and_only_then_leaves_the_site() {
    let site = Site::new();
    let mut player = open(&site, saved_game(""));
    // A menu that is left by its own way leaves nothing in the history.
    player.choose("Settings");
    player.screen.wait_for("history.state !== null");
    player.settle();
    player.press("Escape");
    player.screen.wait_for("history.state === null");

    player.continue_game();
    for screen in [ScreenKind::Paused, ScreenKind::Title] {
        player.screen.wait_for("history.state !== null");
        player.screen.evaluate("history.back()");
        player.twin.send(Input::Back);
        player.sees_the_same();
        assert_eq!(player.twin.view().screen, screen);
    }
    player.screen.evaluate("setTimeout(() => history.back(), 100)");
    player.screen.wait_for("location.href === 'about:blank'");
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn lost_graphics_stop_and_save_the_game_and_it_comes_back_paused() {
    let site = Site::new();
    let mut player = open(&site, saved_game(""));
    player.continue_game();
    player.send_keys("Right space");
    player.screen.evaluate("var loss = gl.getExtension('WEBGL_lose_context'); loss.loseContext()");
    player.screen.says("Your game is paused and saved.");
    // Nothing reaches a game that cannot be seen.
    player.screen.send_keys("p space r");
    player.screen.click(vec2(400.0, 20.0));

    player.screen.evaluate("loss.restoreContext()");
    player.screen.wait_for("!window.loss && document.getElementById('cover').hidden");
    player.twin.send(Input::Away);
    player.resume();
    assert_eq!(player.twin.floor(), "iiiiiiii..");
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn on_a_phone_two_fingers_play_at_once_and_a_full_storage_is_reported() {
    let site = Site::new();
    let mut player = open_on_a_phone(&site, saved_game(""));
    player.click("Continue");
    player.twin.window.device = Device::Finger;
    player.click("Resume");
    player.wait_for_play();
    let right = Action::Steer(Steer::Right);
    let drop = Action::Steer(Steer::HardDrop);
    player.screen.click(player.twin.tap(right));
    player.screen.click(player.twin.tap(drop));

    // One finger carries the O to the wall, and stays down while another drops it: so the next
    // piece goes to the wall too.
    player.screen.touch(&[player.twin.button(right)]);
    player.twin.send(Input::PadDown(right));
    player.sees_the_same();
    assert_eq!(player.twin.floor(), "iiiiiiii::");
    player.screen.touch(&[player.twin.button(right), player.twin.tap(drop)]);
    player.sees_the_same();
    assert_eq!(player.twin.row(1), "......::::");
    player.screen.touch(&[]);
    player.twin.send(Input::PadUp(right));

    player.screen.evaluate(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
    );
    player.twin.fill_store();
    player.screen.click(player.twin.tap(drop));
    player.screen.click(player.twin.tap(Action::Pause));
    player.twin.wait(500);
    player.twin.notice_is_on(|| player.screen.look());
    assert!(player.twin.view().notice.unwrap().contains("storage is full"));

    player.screen.evaluate("gl.getExtension('WEBGL_lose_context').loseContext()");
    player.screen.says("Your game could not be saved.");
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_replay_ends_on_the_same_board_and_score_as_it_does_natively() {
    let fixture = include_str!("../../app/tests/fixtures/v1/sprint.json");
    let mut store = Twin::new("", SETTINGS).store.clone();
    store.put("games/sprint.json", fixture).unwrap();
    let score = Records::new(store.clone()).finished()[0].score;

    let mut player = open(&Site::new(), store);
    player.watch_sprint();
    player.press("End");
    assert!(player.twin.view().timeline.is_some() && score > 0);
    assert_eq!(player.twin.score(), score.to_string());
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_store_of_the_last_release_moves_out_of_local_storage_whole() {
    let released = [
        ("settings.toml", include_str!("../../app/tests/fixtures/v1/settings.toml")),
        ("choice.json", include_str!("../../app/tests/fixtures/v1/choice.json")),
        ("drills.json", include_str!("../../app/tests/fixtures/v1/drills.json")),
        ("games/sprint.json", include_str!("../../app/tests/fixtures/v1/sprint.json")),
        ("saves/1.json", include_str!("../../app/tests/fixtures/v1/tail-base.json")),
        ("tails/1.json", include_str!("../../app/tests/fixtures/v1/tail.json")),
    ];
    let mut store = MemoryStore::default();
    released.iter().for_each(|(key, text)| store.put(key, text).unwrap());
    let site = Site::new();
    let mut player = open(&site, store);
    player.screen.wait_for("localStorage.length === 0");
    player.screen.load(&site.address());
    for (key, text) in released {
        assert_eq!(player.screen.evaluate(&format!("texts.get('{key}')")), text);
    }
    player.sees_the_same();
    assert_no_errors(&player.screen);
}

/// It prints how long the page takes to start, which docs/performance.md quotes.
#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn twenty_thousand_sprints_are_all_kept() {
    let site = Site::new();
    let mut page = open(&site, saved_game("")).screen;
    let sprint = json!(include_str!("../../app/tests/fixtures/v1/sprint.json"));
    for first in (0..20_000).step_by(1000) {
        page.evaluate(&format!(
            "for (let number = {first}; number < {first} + 1000; number++) {{
                const id = number.toString(16).padStart(16, '0');
                const key = `games/${{1.8e12 + number}}-sprint-modern-1-2-44137-${{id}}-00000000.json`;
                pageCalls.putText(key, {sprint}.replace(/(?<=\"id\":\")\\w+/, id));
            }}"
        ));
        page.wait_for("unwritten.size === 0");
    }
    let started = std::time::Instant::now();
    page.load(&site.address());
    println!("With 20,000 sprints, the page starts in {:?}.", started.elapsed());
    let games = "[...texts].filter(([key, text]) => text.includes(key.split('-')[6])).length";
    assert_eq!(page.evaluate(games), 20_000);
    assert_no_errors(&page);
}

#[test]
#[ignore = "needs Firefox, Xvfb, xdotool, openbox, ImageMagick and the wasm32 target"]
fn in_firefox_real_keys_clear_a_row_go_back_and_reload_offline() {
    let site = Site::new();
    let store = saved_game(CTRL_TURNS);
    let desktop = Desktop::new(SETTINGS);
    let _firefox = Firefox::open(&desktop, &site, &site.address_with(&store));
    let mut player = Player::new(&desktop, Twin::on(store, "", computer));
    player.continue_game();

    // Were they Firefox's, these would open Quick Find and a dialog, which would take the keys.
    desktop.keys("slash ctrl+s ctrl+s");
    player.twin.keys("Ctrl Ctrl");
    desktop.keys("KP_Right");
    player.twin.keys("Right");
    player.press("space Right Right Right Right space");
    assert_eq!(player.twin.floor(), "...::::.oo");

    for screen in [ScreenKind::Paused, ScreenKind::Title] {
        desktop.keys("alt+Left");
        player.twin.send(Input::Back);
        player.settle();
        assert_eq!(player.twin.view().screen, screen);
    }

    // Only a reload leads from this menu to the title.
    player.choose("Settings");
    player.sees_the_same();
    site.hosting().is_down = true;
    desktop.keys("F5");
    player.twin = player.twin.relaunch();
    player.continue_game();
    assert_eq!(player.twin.floor(), "...::::.oo");
}
