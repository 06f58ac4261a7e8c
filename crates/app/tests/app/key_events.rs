//! Keys as a window system reports them: a name on the way down, and only a code on the way up.

use tetris_app::{Input, Key, KeyDown, KeyId, ScreenKind};

use crate::player::Player;

fn down(id: KeyId, key: Key) -> KeyDown {
    let key = Some(key);
    KeyDown { id, key, is_repeat: false, with_ctrl: false, with_alt: false, with_super: false }
}

fn russian(letter: char) -> KeyDown {
    down(KeyId::Unknown, Key::Char(letter))
}

fn letters_down(player: &Player, letters: &str) -> String {
    letters.chars().filter(|&letter| player.app.is_key_down(Key::Char(letter))).collect()
}

#[test]
fn a_key_steers_until_its_code_comes_up() {
    let mut player = Player::new("--mode zen --pieces O");
    let id = KeyId::Code(7);
    player.send(Input::KeyDown(down(id, Key::Left))).send(Input::KeyUp(id)).wait(1000);
    assert_eq!(player.column(), 3);
    player.send(Input::KeyDown(down(id, Key::Left))).send(Input::KeyUp(KeyId::Code(8))).wait(1000);
    assert_eq!(player.column(), 0);
}

#[test]
fn a_key_that_is_down_keeps_its_name_when_shift_changes_what_it_types() {
    let mut player = Player::new("");
    let id = KeyId::Code(47);
    player.send(Input::KeyDown(down(id, Key::Char('/'))));
    player.send(Input::KeyDown(down(id, Key::Char('?'))));
    assert_eq!((player.title(), letters_down(&player, "/?")), ("Tetris".into(), "/".into()));
    assert_eq!(letters_down(player.send(Input::KeyUp(id)), "/?"), "");
}

#[test]
fn a_shortcut_whose_modifier_was_not_seen_is_ignored_until_its_key_comes_up() {
    let plain = down(KeyId::Code(82), Key::Char('r'));
    for shortcut in [
        KeyDown { with_ctrl: true, ..plain },
        KeyDown { with_alt: true, ..plain },
        KeyDown { with_super: true, ..plain },
    ] {
        let mut player = Player::new("--mode marathon");
        player.keys(" ").send(Input::KeyDown(shortcut));
        player.send(Input::KeyDown(KeyDown { is_repeat: true, ..plain }));
        assert!(!player.stack().is_empty());
        player.send(Input::KeyUp(plain.id)).send(Input::KeyDown(plain));
        assert!(player.stack().is_empty());
    }
}

#[test]
fn of_keys_that_share_a_code_the_newest_comes_up_first() {
    let mut player = Player::new("");
    player.send(Input::KeyDown(russian('ф'))).send(Input::KeyDown(russian('ц')));
    assert_eq!(letters_down(player.send(Input::KeyUp(KeyId::Unknown)), "фц"), "ф");
    assert_eq!(letters_down(player.send(Input::KeyUp(KeyId::Unknown)), "фц"), "");
}

#[test]
fn a_repeat_corrects_a_release_that_was_guessed_wrong() {
    let mut player = Player::new("");
    player.send(Input::KeyDown(russian('ф'))).send(Input::KeyDown(russian('в')));
    player.send(Input::KeyUp(KeyId::Unknown));
    player.send(Input::KeyDown(KeyDown { is_repeat: true, ..russian('в') }));
    assert_eq!(letters_down(&player, "фв"), "в");
}

#[test]
fn releasing_the_keys_ends_a_steer_and_does_not_pause() {
    let mut player = Player::new("--mode zen --pieces O");
    player.send(Input::Press(Key::Left)).send(Input::ReleaseKeys).wait(1000);
    assert_eq!((player.column(), player.view().screen), (3, ScreenKind::Play));
}

#[test]
fn in_a_field_a_letter_is_typed_once_and_is_no_command() {
    let mut player = Player::new("");
    player.choose("Train").choose("Open a fumen");
    player.send(Input::KeyDown(down(KeyId::Code(77), Key::Char('m')))).send(Input::Type('M'));
    assert_eq!(player.view().field().unwrap().text, "M");
    player.key(Key::Esc).key(Key::Esc).choose("Settings").sees("Mute [ ] off");
}
