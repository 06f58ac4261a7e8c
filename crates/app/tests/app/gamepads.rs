//! Gamepads: playing, menus, hints, rebinding, plugging and friends.

use tetris_app::GamepadButton::{
    self, Down, East, Left, LeftBumper, LeftStick, North, Right, Select, South, Start, Up, West,
};
use tetris_app::{GamepadState, Input, Key, MemoryStore, ScreenKind, Square, Store};

use crate::menus::assert_fits;
use crate::player::{Player, host, options};

trait GamepadPlay {
    /// These buttons of a gamepad are down, and no others.
    fn hold_on(&mut self, id: u32, buttons: &[GamepadButton]) -> &mut Self;
    fn hold(&mut self, buttons: &[GamepadButton]) -> &mut Self;
    fn push_on(&mut self, id: u32, button: GamepadButton) -> &mut Self;
    fn push(&mut self, button: GamepadButton) -> &mut Self;
    fn tilt(&mut self, x: f32, y: f32) -> &mut Self;
    /// Chooses a row with the gamepad alone.
    fn pick(&mut self, label: &str) -> &mut Self;
    fn cursor_index(&self) -> usize;
    fn hint_line(&self) -> String;
    fn falling(&self) -> Vec<(usize, usize)>;
    /// Of each well's falling piece, the leftmost.
    fn columns(&self) -> Vec<usize>;
}

impl GamepadPlay for Player {
    fn hold_on(&mut self, id: u32, buttons: &[GamepadButton]) -> &mut Self {
        let mut state = GamepadState::default();
        for &button in buttons {
            state.set(button, true);
        }
        self.send(Input::Gamepad(id, state))
    }

    fn hold(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        self.hold_on(0, buttons)
    }

    fn push_on(&mut self, id: u32, button: GamepadButton) -> &mut Self {
        self.hold_on(id, &[button]).hold_on(id, &[])
    }

    fn push(&mut self, button: GamepadButton) -> &mut Self {
        self.push_on(0, button)
    }

    fn tilt(&mut self, x: f32, y: f32) -> &mut Self {
        let mut state = GamepadState::default();
        (state.stick_x, state.stick_y) = (x, y);
        self.send(Input::Gamepad(0, state))
    }

    #[track_caller]
    fn pick(&mut self, label: &str) -> &mut Self {
        for _ in 0..=self.rows().len() {
            if self.rows().contains(&(label.to_owned(), true)) {
                return self.push(South);
            }
            self.push(Down);
        }
        panic!("no row {label} in {}", self.text());
    }

    fn cursor_index(&self) -> usize {
        self.rows().iter().position(|(_, is_selected)| *is_selected).unwrap()
    }

    fn hint_line(&self) -> String {
        let hints = self.view().hints;
        hints.iter().map(|it| format!("{} {}", it.keys, it.label)).collect::<Vec<_>>().join(", ")
    }

    fn falling(&self) -> Vec<(usize, usize)> {
        self.squares(|it| matches!(it, Square::Falling(_)))
    }

    fn columns(&self) -> Vec<usize> {
        let first = |row: &Vec<Square>| row.iter().position(|it| matches!(it, Square::Falling(_)));
        self.view().wells.iter().map(|it| it.rows.iter().filter_map(first).min().unwrap()).collect()
    }
}

fn with_settings(text: &str, flags: &str) -> Player {
    let mut store = MemoryStore::default();
    store.put("settings.toml", text).unwrap();
    Player::with(&store, flags)
}

/// A match that has started, with so many gamepads, and the columns that the pieces start in.
fn friends(gamepads: u32) -> (Player, usize) {
    let mut player = Player::new("");
    for id in 0..gamepads {
        player.push_on(id, LeftStick);
    }
    player.pick("Versus").pick("Friend").wait(3500);
    let column = player.columns()[0];
    (player, column)
}

#[test]
fn a_held_direction_moves_exactly_as_a_held_key_does() {
    let (mut on_keys, mut on_pad) = (Player::new("--pieces O"), Player::new("--pieces O"));
    on_keys.send(Input::Press(Key::Left));
    on_pad.hold(&[Left]);
    for _ in 0..40 {
        assert_eq!(on_pad.column(), on_keys.column());
        on_keys.wait(10);
        on_pad.wait(10);
    }
    assert_eq!(on_pad.column(), 0);
}

#[test]
fn the_two_face_buttons_turn_as_on_a_classic_pad() {
    for (button, key) in [(East, Key::Up), (South, Key::Char('z'))] {
        let [mut on_pad, mut on_keys] = ["--rules classic --pieces T"; 2].map(Player::new);
        let flat = on_pad.falling();
        on_pad.push(button).wait(50);
        on_keys.key(key).wait(50);
        assert_eq!(on_pad.falling(), on_keys.falling());
        assert_ne!(on_pad.falling(), flat);
    }
}

#[test]
fn the_stick_has_a_dead_zone_and_a_trembling_thumb_does_not_tap() {
    let mut player = Player::new("--pieces O");
    assert_eq!(player.tilt(-0.49, 0.0).tilt(f32::NAN, 0.0).column(), 4);
    assert_eq!(player.tilt(-0.5, 0.0).column(), 3);
    assert_eq!(player.tilt(-0.35, 0.0).tilt(-0.6, 0.0).column(), 3);
    assert_eq!(player.tilt(-0.6, -0.7).tilt(-0.7, -0.6).column(), 3);
    assert_eq!(player.tilt(-0.34, 0.0).tilt(-0.6, 0.0).column(), 2);
    assert_eq!(player.tilt(1.0, 0.0).column(), 3);
}

#[test]
fn only_a_straight_up_on_the_d_pad_drops() {
    let mut player = Player::new("--pieces O");
    player.wait(500);
    player.hold(&[Left, Up]).hold(&[Up]).hold(&[]);
    player.hold(&[Right]).hold(&[Right, Up]).hold(&[]);
    player.tilt(0.0, 1.0).tilt(0.0, 0.0);
    assert!(player.stack().is_empty());
    assert_eq!(player.push(Up).stack(), ["....##....", "....##...."]);
    player.wait(500);
    assert_eq!(player.hold(&[Left, North]).stack()[0], "...##.....");
}

#[test]
fn the_button_that_starts_a_game_does_not_turn_its_piece() {
    let mut player = Player::new("--pieces T");
    let upright = player.falling();
    player.push(Start).pick("Restart");
    assert_eq!(player.view().screen, ScreenKind::Play);
    assert_eq!(player.falling(), upright);
}

#[test]
fn of_two_buttons_that_go_down_together_only_one_changes_the_screen() {
    let mut player = Player::new("--pieces T");
    player.push(Start).pick("Settings").hold(&[South, East]);
    assert_eq!(player.title(), "Handling");
}

#[test]
fn a_held_direction_repeats_in_a_menu_but_not_into_the_next_one() {
    let mut player = Player::new("");
    player.pick("Settings").hold(&[Down]).wait(399);
    assert_eq!(player.cursor_index(), 1);
    player.wait(201);
    assert_eq!(player.cursor_index(), 4);
    player.hold(&[]).wait(1000);
    assert_eq!(player.cursor_index(), 4);

    player.hold(&[Down]).hold(&[Down, East]);
    let on_the_title = player.cursor_index();
    player.wait(450);
    assert_eq!(player.cursor_index(), on_the_title);
}

#[test]
fn buttons_still_being_played_do_nothing_on_the_results() {
    let mut player = Player::new("--pieces O");
    while player.view().panel.is_none() {
        player.wait(300);
        player.push(North);
    }
    for button in [South, East].repeat(4) {
        player.push(button).wait(900);
        assert_eq!(player.view().screen, ScreenKind::Results);
    }
    player.wait(700);
    assert_ne!(player.push(South).view().screen, ScreenKind::Results);
}

#[test]
fn buttons_still_being_played_choose_nothing_in_a_pause_that_nobody_asked_for() {
    for cause in [Input::Away, Input::GamepadUnplugged(1)] {
        let mut player = Player::new("--pieces O");
        let stack = player.hold_on(1, &[]).push(North).stack();
        player.send(cause);
        for button in [Down, South].repeat(4) {
            player.push(button).wait(200);
        }
        player.wait(1500);
        assert_eq!(player.sees("Paused > Resume").resume().stack(), stack);
    }
}

#[test]
fn hints_name_buttons_while_a_gamepad_is_in_use_and_only_those_that_the_rules_have() {
    let mut player = Player::new("--rules classic --pieces T");
    assert!(player.hold(&[]).hint_line().contains("Up rotate"));
    let hints = player.push(LeftStick).hint_line();
    assert!(
        hints.starts_with("Left/Right move, B rotate, Down soft drop, A rotate left, Start pause")
    );
    assert!(!hints.contains("hold") && !hints.contains("Y drop"), "{hints}");
    assert_eq!(player.well().first_keys[1].keys, "B");
    assert!(player.key(Key::Left).hint_line().contains("Up rotate"));

    player.push(Select);
    while !player.text().contains("Your controls") {
        player.push(Right);
    }
    player.sees("Rotate right B").sees("Pause Start");
    assert!(!player.text().contains("Hold") && !player.text().contains("Hard drop"));
    assert!(player.hint_line().ends_with("B back"));
}

#[test]
fn a_button_is_rebound_on_screen_and_kept_in_the_file() {
    let mut store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.pick("Settings").pick("Keys and buttons").pick("Hold");
    assert_eq!(player.hint_line(), "Start cancel");
    player.push(Start).pick("Hold").sees("Press a button for Hold");
    player.push(East).sees("B is now Hold. Rotate right has no button left.");
    let text = store.get("settings.toml").unwrap().unwrap();
    assert!(text.contains("[gamepad]\nturn = []\nhold = [\"B\", \"LB\", \"RB\"]"), "{text}");

    let mut next_launch = Player::with(&store, "--pieces TO");
    assert_eq!(next_launch.push(East).well().hold.unwrap().pieces.len(), 1);
    player.pick("Reset buttons").pick("Reset").sees("Hold LB, RB");
}

#[test]
fn no_hint_offers_help_on_a_key_or_button_that_does_something_else() {
    for flags in ["", "--mode marathon"] {
        let mut player = with_settings("[gamepad]\nrestart = 'Select'", flags);
        // A keyboard that reports no Shift cannot hold a piece by typing it.
        assert!(player.send(Input::Tap(Key::F(9))).hint_line().contains("? help"));
        assert!(!player.push(LeftStick).hint_line().contains("help"));
        let mut player = with_settings("[keys]\nrestart = '?'", flags);
        assert!(!player.send(Input::Tap(Key::F(9))).hint_line().contains("help"));
        assert!(player.push(LeftStick).hint_line().contains("Select help"));
    }
}

#[test]
fn a_key_is_not_bound_to_a_gamepad_nor_a_button_to_the_keyboard() {
    let mut player = Player::new("");
    player.pick("Settings").pick("Keys and buttons").pick("Hold");
    player.key(Key::Char('k')).sees("Press a button").key(Key::Esc);
    player.pick("Buttons for").pick("Hold").push(West).sees("Press a key");
    player.push(East).sees("Hold C, Shift, Tab");
}

#[test]
fn the_file_takes_buttons_and_names_one_that_it_does_not_know() {
    let mut player = with_settings("[gamepad]\nleft = 'lb'\npause = []", "--pieces O");
    assert_eq!(player.notice(), "");
    assert_eq!(player.push(LeftBumper).push(Left).column(), 3);
    assert_eq!(player.push(Start).view().screen, ScreenKind::Paused);

    let notice = with_settings("[gamepad]\nleft = 'Space'", "").notice();
    assert!(notice.ends_with("line 2: left has an unknown button \"Space\""), "{notice}");
}

#[test]
fn unplugging_pauses_and_lets_go() {
    let mut player = Player::new("--pieces O");
    player.send(Input::GamepadUnplugged(7));
    assert_eq!(player.hold(&[Left]).column(), 3);
    player.send(Input::GamepadUnplugged(0));
    assert_eq!(player.view().screen, ScreenKind::Paused);
    assert!(player.hint_line().contains("P resume"));
    player.resume().wait(600);
    assert_eq!(player.column(), 3);
    assert_eq!(player.push_on(1, Right).column(), 4);
}

#[test]
fn two_gamepads_play_a_side_each_and_a_third_plays_neither() {
    let (mut player, start) = friends(3);
    player.push_on(0, Left).push_on(1, Right).push_on(2, Right);
    assert_eq!(player.columns(), [start - 1, start + 1]);
    assert!(player.hint_line().starts_with("Left/Right move, B rotate"));
}

#[test]
fn one_gamepad_plays_beside_the_keyboard_and_keeps_its_side_when_another_comes() {
    let (mut player, start) = friends(1);
    player.key(Key::Char('a')).push(Right);
    assert_eq!(player.columns(), [start - 1, start + 1]);
    assert!(player.hint_line().contains("W | B rotate"));
    player.push_on(1, Left).push(Right);
    assert_eq!(player.columns(), [start - 2, start + 2]);
}

#[test]
fn a_gamepad_keeps_its_side_when_the_other_is_unplugged() {
    let (mut player, start) = friends(2);
    player.send(Input::GamepadUnplugged(1)).wait(1100);
    player.resume().push(Left).push_on(5, Right);
    assert_eq!(player.columns(), [start - 1, start + 1]);
}

#[test]
fn with_no_keyboard_a_gamepad_brings_hints_and_two_bring_the_friend_match() {
    let host = host(MemoryStore::default()).without_keyboard();
    let mut player = Player::hosted(host, &options("").unwrap());
    player.pick("Versus");
    assert!(player.hint_line().contains("A select") && !player.text().contains("Friend"));
    player.hold_on(1, &[]).sees("Friend");
}

#[test]
fn a_gamepad_works_a_replay() {
    let mut player = Player::new("--pieces O");
    player.top_out().pick("Watch replay");
    assert_eq!(player.view().screen, ScreenKind::Replay);
    assert!(!player.push(South).let_it_think().view().is_live);
    let hints = player.hint_line();
    assert!(hints.starts_with("A play, Left step back"), "{hints}");
    let ending = "Select take over, RT hint, B back, LT share, X -10 s, Y +10 s, R3 stats";
    assert!(hints.ends_with(ending), "{hints}");
    player.push(GamepadButton::RightStick).sees("Stats").push(East);
    assert_eq!(player.push(North).view().timeline.unwrap().progress, 1.0);
    assert_eq!(player.push(West).view().timeline.unwrap().progress, 0.0);
    assert_eq!(player.push(East).view().screen, ScreenKind::Results);
}

#[test]
fn start_begins_a_game_pauses_it_and_resumes_it_from_any_row() {
    let mut player = Player::new("");
    assert_eq!(player.push(LeftStick).hint_line(), "Up/Down choose, A select, Select help");
    assert_eq!(player.push(Start).view().screen, ScreenKind::Play);
    player.push(North).push(Start).push(Down);
    assert_eq!(player.hint_line(), "Up/Down choose, A select, Start resume");
    player.push(Start).wait(3500);
    assert!(!player.stack().is_empty());
}

#[test]
fn under_random_buttons_every_panel_fits_and_no_hint_names_a_key() {
    use rand::{Rng, SeedableRng};
    let buttons =
        [Up, Down, Down, Down, Left, Right, South, South, East, West, North, Start, Select];
    for seed in 0..6 {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut player = Player::new(["", "--mode zen", "--rules classic"][seed as usize % 3]);
        for _ in 0..800 {
            player.push(buttons[random.next_u32() as usize % buttons.len()]).wait(150);
            let view = player.view();
            assert_fits(&view);
            let is_a_key = |keys: &str| ["Enter", "Esc", "Delete", "?", "P", "R"].contains(&keys);
            assert!(!view.hints.iter().any(|hint| is_a_key(&hint.keys)), "{:?}", view.hints);
        }
    }
}
