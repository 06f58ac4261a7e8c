//! Names keys by what is printed on them.

use std::ops::RangeInclusive;

use macroquad::miniquad::{KeyCode, KeyMods};
use tetris_app::{Input, Key, KeyDown, KeyId};

#[derive(Clone, Copy)]
pub(crate) struct KeyPress {
    pub(crate) code: KeyCode,
    /// What the key typed, if anything.
    pub(crate) letter: Option<char>,
    pub(crate) mods: KeyMods,
    pub(crate) is_repeat: bool,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// Whether the keypad typed a digit when last pressed with no modifier. A modifier can hide that.
    has_num_lock: Option<bool>,
}

impl Keyboard {
    /// `None` for the shortcuts that belong to the window manager.
    pub(crate) fn press(
        &mut self,
        press: KeyPress,
        is_game_key: impl Fn(Key) -> bool,
    ) -> Option<KeyDown> {
        let KeyPress { code, mods, is_repeat, .. } = press;
        if mods.alt && matches!(code, KeyCode::F4 | KeyCode::Tab) {
            return None;
        }
        let name = self.keypad_name(press).or_else(|| name(press));
        let key = if asks_for_help(press, name, is_game_key) { Some(HELP) } else { name };
        let KeyMods { ctrl: with_ctrl, alt: with_alt, logo: with_super, .. } = mods;
        Some(KeyDown { id: key_id(code), key, is_repeat, with_ctrl, with_alt, with_super })
    }

    /// The other name on a key of the keypad, if Num Lock is off. No system reports the lock, but
    /// without it such a key types nothing.
    fn keypad_name(&mut self, press: KeyPress) -> Option<Key> {
        let name = match press.code {
            KeyCode::Kp4 => Key::Left,
            KeyCode::Kp6 => Key::Right,
            KeyCode::Kp8 => Key::Up,
            KeyCode::Kp2 => Key::Down,
            KeyCode::Kp7 => Key::Home,
            KeyCode::Kp1 => Key::End,
            KeyCode::Kp9 => Key::PageUp,
            KeyCode::Kp3 => Key::PageDown,
            KeyCode::Kp0 => Key::Insert,
            KeyCode::KpDecimal => Key::Delete,
            _ => return None,
        };
        let has_typed = press.letter.is_some();
        if press.mods == KeyMods::default() {
            self.has_num_lock = Some(has_typed);
        }
        if self.has_num_lock.unwrap_or(has_typed) { None } else { Some(name) }
    }
}

/// X11 gives one code, `Unknown`, to all keys that a US keyboard lacks.
pub(crate) fn key_id(code: KeyCode) -> KeyId {
    if code == KeyCode::Unknown { KeyId::Unknown } else { KeyId::Code(code as u32) }
}

/// What to send to a field.
pub(crate) fn typed(letter: char, mods: KeyMods) -> Option<Input> {
    // Ctrl with Alt is AltGr, which types another character.
    let is_shortcut = mods.logo || (mods.ctrl && !mods.alt);
    // macOS gives the arrows and the function keys private characters.
    let is_a_key_name = ('\u{e000}'..='\u{f8ff}').contains(&letter);
    (!is_shortcut && !is_a_key_name).then_some(Input::Type(letter))
}

pub(crate) fn is_paste(code: KeyCode, mods: KeyMods) -> bool {
    match code {
        KeyCode::V => mods.logo || (mods.ctrl && !mods.alt),
        KeyCode::Insert => mods.shift,
        _ => false,
    }
}

const HELP: Key = Key::Char('?');

/// Most layouts type `?` with Shift, which is also a game key. So a sign that is bound, such as `/`,
/// keeps its name during play. A letter does not: on a French keyboard, `?` has the place of M.
fn asks_for_help(press: KeyPress, name: Option<Key>, is_game_key: impl Fn(Key) -> bool) -> bool {
    let is_a_sign = |key: &Key| !matches!(key, Key::Char('a'..='z'));
    press.letter == Some('?') && !name.filter(is_a_sign).is_some_and(is_game_key)
}

// Codes follow X11's keysyms: ASCII for a key that types it, and these runs.
const FUNCTION_KEYS: RangeInclusive<u32> = KeyCode::F1 as u32..=KeyCode::F25 as u32;
const KEYPAD_SIGNS: RangeInclusive<u32> = KeyCode::KpMultiply as u32..=KeyCode::Kp9 as u32;
/// How far the code of a sign on the keypad lies above its ASCII.
const KEYPAD_OFFSET: u32 = KeyCode::Kp0 as u32 - '0' as u32;

fn name(press: KeyPress) -> Option<Key> {
    let number = press.code as u32;
    Some(match press.code {
        KeyCode::Space => Key::Char(' '),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
        KeyCode::LeftControl | KeyCode::RightControl => Key::Ctrl,
        KeyCode::LeftAlt | KeyCode::RightAlt => Key::Alt,
        KeyCode::LeftSuper | KeyCode::RightSuper => Key::Super,
        _ if FUNCTION_KEYS.contains(&number) => Key::F((number - FUNCTION_KEYS.start() + 1) as u8),
        _ if KEYPAD_SIGNS.contains(&number) => Key::Char(char::from_u32(number - KEYPAD_OFFSET)?),
        _ => Key::Char(printed_letter(press)?),
    })
}

/// What a key typed is the better guide, as on most systems a code is a place on a US keyboard.
fn printed_letter(press: KeyPress) -> Option<char> {
    let typed = typed_letter(press);
    let Some(us_letter) = char::from_u32(press.code as u32).filter(char::is_ascii) else {
        return typed;
    };
    let us_letter = us_letter.to_ascii_lowercase();
    let Some(typed) = typed else { return Some(us_letter) };

    let is_changed_by_shift = press.mods.shift && !typed.is_alphabetic();
    let is_changed_by_alt = press.mods.alt && !typed.is_ascii_alphabetic();
    // No default key is in another alphabet.
    let is_other_alphabet = us_letter.is_alphabetic() && !typed.is_ascii();
    if is_changed_by_shift || is_changed_by_alt || is_other_alphabet {
        Some(us_letter)
    } else {
        Some(typed)
    }
}

fn typed_letter(press: KeyPress) -> Option<char> {
    match press.letter? {
        // With Ctrl, Windows and macOS type a letter's control code.
        code @ '\u{1}'..='\u{1a}' if press.mods.ctrl => Some(char::from(b'a' - 1 + code as u8)),
        letter if letter.is_control() => None,
        letter => letter.to_lowercase().next(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Key::Char;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const SHIFT: KeyMods = KeyMods { shift: true, ..PLAIN };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

    fn press(code: KeyCode, letter: Option<char>, mods: KeyMods) -> KeyPress {
        KeyPress { code, letter, mods, is_repeat: false }
    }

    #[test]
    fn a_key_is_named_as_it_is_printed() {
        for (code, letter, mods, key) in [
            (KeyCode::Y, Some('z'), PLAIN, Char('z')),
            (KeyCode::Y, Some('Z'), SHIFT, Char('z')),
            (KeyCode::Y, Some('\u{1a}'), CTRL, Char('z')),
            (KeyCode::Y, Some('z'), ALT, Char('z')),
            (KeyCode::Q, Some('@'), ALT, Char('q')),
            (KeyCode::Semicolon, Some('ö'), PLAIN, Char('ö')),
            (KeyCode::Unknown, Some('Я'), SHIFT, Char('я')),
            (KeyCode::Z, Some('ζ'), PLAIN, Char('z')),
            (KeyCode::Key1, Some('!'), SHIFT, Char('1')),
            (KeyCode::Space, None, PLAIN, Char(' ')),
            (KeyCode::Kp4, Some('4'), PLAIN, Char('4')),
            (KeyCode::KpAdd, None, PLAIN, Char('+')),
            (KeyCode::F1, None, PLAIN, Key::F(1)),
            (KeyCode::F12, None, PLAIN, Key::F(12)),
            (KeyCode::Left, Some('\u{f702}'), PLAIN, Key::Left),
        ] {
            assert_eq!(name(press(code, letter, mods)), Some(key), "{code:?}");
        }
        assert_eq!(name(press(KeyCode::CapsLock, None, PLAIN)), None);
    }

    #[test]
    fn a_typed_question_mark_is_one_on_us_german_french_and_russian_keyboards() {
        for code in [KeyCode::Slash, KeyCode::Minus, KeyCode::Unknown, KeyCode::M, KeyCode::Key7] {
            let down =
                Keyboard::default().press(press(code, Some('?'), SHIFT), |key| key == Char('m'));
            assert_eq!(down.map(|down| (down.key, down.id)), Some((Some(Char('?')), key_id(code))));
        }
    }

    #[test]
    fn a_slash_that_is_bound_stays_a_slash_under_shift() {
        let shifted = press(KeyCode::Slash, Some('?'), SHIFT);
        let down = Keyboard::default().press(shifted, |key| key == Char('/'));
        assert_eq!(down.unwrap().key, Some(Char('/')));
    }

    #[test]
    fn the_keypad_follows_num_lock_whatever_modifier_is_down() {
        let mut keyboard = Keyboard::default();
        for (letter, mods, key) in [
            (None, PLAIN, Key::Left),
            (Some('4'), SHIFT, Key::Left),
            (Some('4'), PLAIN, Char('4')),
            (None, SHIFT, Char('4')),
        ] {
            let down = keyboard.press(press(KeyCode::Kp4, letter, mods), |_| false);
            assert_eq!(down.unwrap().key, Some(key));
        }
    }
}
