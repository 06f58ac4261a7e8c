//! Typed values and presets.

use tetris_app::{GamepadButton, GamepadState, Input, Key, MemoryStore, Store, wrap};

use crate::menus::assert_fits;
use crate::player::Player;

fn opened(store: &MemoryStore) -> Player {
    let mut player = Player::with(store, "");
    player.choose("Settings").choose("Handling");
    player
}

fn type_into<'a>(player: &'a mut Player, label: &str, text: &str) -> &'a mut Player {
    player.choose(label);
    for letter in text.chars() {
        player.send(Input::Type(letter));
    }
    player.key(Key::Enter)
}

fn speeds(player: &Player) -> String {
    ["Preset", "DAS", "ARR", "Soft drop", "DAS cut"].map(|it| player.row(it).value).join(", ")
}

#[test]
fn a_number_is_taken_however_it_is_typed_and_is_stored() {
    for (label, texts, shown) in [
        ("DAS", &["83", "83 ms", " 83MS\r\n", "083.0", "83\u{a0}ms"][..], "83 ms"),
        ("DAS", &["5f", "5 F", "5 frames", "83,3"], "83.3 ms"),
        ("DAS", &["1000", "1,000", "60f"], "1000 ms"),
        ("ARR", &["16.7", "16,7", "1 frame"], "16.7 ms"),
        ("ARR", &["0", "0f", "-0"], "0 ms"),
        ("DAS cut", &[".5f"], "8.3 ms"),
        ("Soft drop", &["35", "x35", "35 X"], "x35"),
        ("Soft drop", &["instant", "Inf"], "instant"),
    ] {
        for text in texts {
            let store = MemoryStore::default();
            assert_eq!(type_into(&mut opened(&store), label, text).row(label).value, shown);
            assert_eq!(opened(&store).row(label).value, shown, "{text}");
        }
    }
}

#[test]
fn anything_else_is_refused_with_the_range_and_left_to_be_mended() {
    let mut player = opened(&MemoryStore::default());
    let before = player.text();
    for text in ["1000.1", "61f", "-1", "fast", "nan", "inf", "1e9", "83 s", "8 3", "1,2,3", "é"] {
        type_into(&mut player, "DAS", text).sees("DAS takes 0 to 1000 ms, or frames such as 5f.");
        assert_eq!(player.view().field().unwrap().text, text);
        assert_eq!(player.key(Key::Esc).text(), before);
    }
    for text in ["0", "1001", "2.5", "x"] {
        type_into(&mut player, "Soft drop", text).sees("from 1 to 1000, or instant").key(Key::Esc);
    }
    type_into(&mut player, "ARR", "501").sees("ARR takes 0 to 500 ms");
    player.key(Key::Backspace).sees("It is 33 ms now.").key(Key::Enter).sees("ARR < 50 ms >");
}

#[test]
fn a_click_opens_the_field_and_a_double_click_or_a_second_enter_changes_nothing() {
    let mut player = opened(&MemoryStore::default());
    player.choose("DAS").key(Key::Enter).sees("DAS < 167 ms >");
    player.click("ARR").click("Cancel").keys("7").wait(500);
    let done = player.view().field().unwrap().done;
    player.send(Input::Click(done)).sees("> ARR < 7 ms >").wait(500);
    player.click("IRS").sees("IRS [x] on");
    player.key(Key::Enter).sees("IRS [ ] off");
}

#[test]
fn a_gamepad_steps_a_number_as_it_cannot_type() {
    let mut player = opened(&MemoryStore::default());
    let mut state = GamepadState::default();
    state.set(GamepadButton::South, true);
    player.send(Input::Gamepad(0, state));
    assert!(!player.sees("DAS < 170 ms >").text().contains("type"));
}

#[test]
fn a_preset_sets_the_four_speeds_and_is_named_while_they_match_it() {
    let store = MemoryStore::default();
    let mut player = opened(&store);
    player.choose("IHS").select("Drop guard").keys("<");
    for wanted in [
        "brisk, 133 ms, 17 ms, x40, 0 ms",
        "fast, 117 ms, 0 ms, instant, 17 ms",
        "default, 167 ms, 33 ms, x20, 0 ms",
        "fastest, 83 ms, 0 ms, instant, 17 ms",
    ] {
        player.choose("Preset").choose(wanted.split(',').next().unwrap());
        assert_eq!([speeds(&player), speeds(&opened(&store))], [wanted; 2]);
    }
    player.sees("Drop guard < 90 ms >").sees("IHS [x] on");
    assert_eq!(player.select("ARR").keys(">").row("Preset").value, "custom");
    assert_eq!(player.keys("<").row("Preset").value, "fastest");
}

#[test]
fn own_values_outlive_a_look_at_the_presets_and_a_try_of_two() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "das = 91\narr = 2.5").unwrap();
    let mut player = opened(&store);
    let own = "custom, 91 ms, 2.5 ms, x20, 0 ms";
    player.select("Preset").keys("<>>").key(Key::Enter).key(Key::Enter);
    player.choose("Preset").keys("^^<>").key(Key::Esc);
    assert_eq!(store.get("settings.toml").unwrap().unwrap(), "das = 91\narr = 2.5");

    player.choose("Preset").choose("fast").choose("Preset").choose("brisk");
    player.app.close().unwrap();
    let mut player = opened(&store);
    player.choose("Preset").choose("custom");
    assert_eq!([speeds(&player), speeds(&opened(&store))], [own; 2]);
}

#[test]
fn it_fits_beside_the_well_with_any_note_and_keeps_its_height() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "das = 999.999\nmisdrop_guard = 999.999").unwrap();
    for (flags, only_taps) in [("", false), ("", true), ("--rules classic", false)] {
        let mut player = Player::with(&store, &format!("--seed 1 {flags}"));
        player.keys("p").choose("Settings").choose("Handling");
        let mut heights = Vec::new();
        for _ in player.rows() {
            match only_taps {
                true => player.send(Input::Tap(Key::Down)).sees("No DAS or initial moves"),
                false => player.key(Key::Down),
            };
            assert_fits(&player.view());
            heights.push(wrap(&player.view().panel.unwrap().to_string(), 30).len());
        }
        assert!(heights.iter().all(|&it| it == heights[0] && it <= 21), "{heights:?}");
        assert_fits(&player.choose("Preset").view());
        assert_fits(&player.key(Key::Esc).choose("Try them").view());
    }
}
