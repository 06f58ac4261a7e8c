//! How terminals spell keys: xterm and its heirs, rxvt, the Linux console and the kitty protocol.

use tetris_app::Key;

use crate::event::{KeyEvent, Modifiers, Motion};

const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Right, Key::Left];
/// Its bit among the kitty protocol's modifiers.
const CAPS_LOCK: u32 = 0b100_0000;
/// What `ESC O j` to `ESC O y` type.
const KEYPAD: &[u8] = b"*+,-./0123456789";
/// The numbers before `~` of F1 to F20.
const FUNCTION_KEYS: [u32; 20] =
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];

/// ESC, `[` or `O`, numbers, and a last byte.
pub(super) struct Sequence<'a> {
    pub(super) opener: u8,
    /// Fields between semicolons, each of numbers between colons.
    pub(super) parameters: &'a [u8],
    pub(super) end: u8,
}

impl Sequence<'_> {
    pub(super) fn key(&self) -> Option<KeyEvent> {
        let first = self.number(0, 0);
        let key = match (self.opener, self.end) {
            (_, b'A'..=b'D') => ARROWS[usize::from(self.end - b'A')],
            (_, b'a'..=b'd') => ARROWS[usize::from(self.end - b'a')],
            (_, b'P'..=b'S') => Key::F(self.end - b'P' + 1),
            (_, b'H') => Key::Home,
            (_, b'F') => Key::End,
            (b'O', b'M') => Key::Enter,
            (b'O', b'j'..=b'y') => Key::Char(KEYPAD[usize::from(self.end - b'j')].into()),
            (b'[', b'Z') => Key::Tab,
            (b'[', b'u') => coded_key(first?)?,
            // xterm's modifyOtherKeys.
            (b'[', b'~') if first == Some(27) => coded_key(self.number(2, 0)?)?,
            (b'[', b'~' | b'$' | b'^' | b'@') => numbered_key(first?)?,
            _ => return None,
        };
        let motion = match self.number(1, 1) {
            Some(2) => Motion::Repeat,
            Some(3) => Motion::Release,
            _ => Motion::Press,
        };
        let us_letter = self.number(0, 2).and_then(char::from_u32);
        let shifted = self.typed(key);
        let modifiers = self.modifiers();
        Some(KeyEvent { key, motion, modifiers, us_letter, shifted, is_text: false })
    }

    /// What a key types under Shift or Caps Lock. Each undoes the other, for a letter.
    fn typed(&self, key: Key) -> Option<char> {
        let shifted = self.number(0, 1).and_then(char::from_u32);
        let has_caps_lock = self.number(1, 0).unwrap_or(1).saturating_sub(1) & CAPS_LOCK != 0;
        match (key, shifted) {
            (Key::Char(letter), None) if has_caps_lock => letter.to_uppercase().next(),
            (Key::Char(letter), Some(_)) if has_caps_lock && letter.is_alphabetic() => Some(letter),
            _ => shifted,
        }
    }

    fn modifiers(&self) -> Modifiers {
        let alone = self.number(0, 0).filter(|_| self.opener == b'O');
        let bits = self.number(1, 0).or(alone).unwrap_or(1).saturating_sub(1);
        let is_rxvt_ctrl =
            matches!((self.opener, self.end), (b'O', b'a'..=b'd') | (_, b'^' | b'@'));
        Modifiers {
            alt: bits & 0b10 != 0,
            ctrl: bits & 0b100 != 0 || is_rxvt_ctrl,
            system: bits & 0b11_1000 != 0,
        }
    }

    fn number(&self, field: usize, part: usize) -> Option<u32> {
        let field = self.parameters.split(|&byte| byte == b';').nth(field)?;
        number(field.split(|&byte| byte == b':').nth(part)?)
    }
}

pub(super) fn number(digits: &[u8]) -> Option<u32> {
    str::from_utf8(digits).ok()?.parse().ok()
}

/// A character that came by itself.
pub(super) fn character(letter: char) -> KeyEvent {
    if let Some(key) = typed_key(letter) {
        return KeyEvent { is_text: true, ..KeyEvent::press(key) };
    }
    // Ctrl clears the upper bits of a letter.
    let mut event = KeyEvent::press(Key::Char(char::from(letter as u8 | 0x60)));
    event.modifiers.ctrl = true;
    event
}

fn typed_key(letter: char) -> Option<Key> {
    match letter {
        '\r' | '\n' => Some(Key::Enter),
        '\t' => Some(Key::Tab),
        '\x08' | '\x7f' => Some(Key::Backspace),
        '\x1b' => Some(Key::Esc),
        _ if letter.is_control() => None,
        _ => Some(Key::Char(letter)),
    }
}

fn numbered_key(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::F(FUNCTION_KEYS.iter().position(|&known| known == number)? as u8 + 1),
    })
}

/// A code point. The kitty protocol takes those of Unicode's private area for its other keys.
fn coded_key(code: u32) -> Option<Key> {
    Some(match code {
        57376..=57398 => Key::F((code - 57376 + 13) as u8),
        57399..=57413 => Key::Char(b"0123456789./*-+"[(code - 57399) as usize].into()),
        57414 => Key::Enter,
        57415 => Key::Char('='),
        57416 => Key::Char(','),
        57417 => Key::Left,
        57418 => Key::Right,
        57419 => Key::Up,
        57420 => Key::Down,
        57421 => Key::PageUp,
        57422 => Key::PageDown,
        57423 => Key::Home,
        57424 => Key::End,
        57425 => Key::Insert,
        57426 => Key::Delete,
        57441 | 57447 => Key::Shift,
        57442 | 57448 => Key::Ctrl,
        57443 | 57449 => Key::Alt,
        57444 | 57450 => Key::Super,
        0xe000..=0xf8ff => return None,
        _ => typed_key(char::from_u32(code)?)?,
    })
}
