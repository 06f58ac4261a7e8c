//! Names keys by what is printed on them, and gives each release the name of its press.

use macroquad::miniquad::{KeyCode, KeyMods};
use tetris_app::{Input, Key};

/// The keys that are down, oldest first.
#[derive(Default)]
pub(crate) struct Keyboard(Vec<(KeyCode, Option<Key>)>);

impl Keyboard {
    /// `letter` is what the key typed, if anything.
    pub(crate) fn press(
        &mut self,
        code: KeyCode,
        letter: Option<char>,
        mods: KeyMods,
        is_repeat: bool,
        inputs: &mut Vec<Input>,
    ) {
        if mods.alt && matches!(code, KeyCode::F4 | KeyCode::Tab) {
            return;
        }
        let key = name(code, letter, mods);
        let is_known = code != KeyCode::Unknown;
        let same = self.0.iter().find(|&&(held, name)| held == code && (is_known || name == key));
        if let Some(&(_, first_name)) = same {
            return inputs.extend(first_name.map(Input::Press));
        }
        if is_repeat {
            // This key is still down, so `release` guessed wrong: it was the other that came up.
            inputs.extend(self.release(code));
        }
        self.0.push((code, key));
        inputs.extend(key.map(Input::Press));
    }

    /// No release comes for a key that is down when the focus goes.
    pub(crate) fn let_go(&mut self, inputs: &mut Vec<Input>) {
        inputs.extend(self.0.drain(..).filter_map(|(_, key)| key.map(Input::Release)));
    }

    /// X11 gives one code, `Unknown`, to all keys that a US keyboard lacks, and no letter with a
    /// release. Of several such keys, the newest is the likeliest to be a tap.
    pub(crate) fn release(&mut self, code: KeyCode) -> Option<Input> {
        let at = self.0.iter().rposition(|&(held, _)| held == code)?;
        self.0.remove(at).1.map(Input::Release)
    }
}

fn name(code: KeyCode, letter: Option<char>, mods: KeyMods) -> Option<Key> {
    // Codes follow X11's keysyms: ASCII for what types it, and runs for F1 up and the keypad.
    let number = code as u32;
    let typed = letter
        .filter(|letter| !letter.is_control())
        .and_then(|letter| letter.to_lowercase().next());
    Some(match code {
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
        _ if (0xffbe..=0xffd6).contains(&number) => Key::F((number - 0xffbd) as u8),
        _ if (0xffaa..=0xffb9).contains(&number) => Key::Char(char::from_u32(number - 0xff80)?),
        _ if number < 0x80 => {
            let us = char::from_u32(number)?.to_ascii_lowercase();
            // The letter is better, as codes are places on a US keyboard on most systems; but not
            // if a modifier changed it, nor from another alphabet, in which no default key is.
            let is_plain = |letter: &char| !mods.alt && (letter.is_alphabetic() || !mods.shift);
            Key::Char(
                typed
                    .filter(is_plain)
                    .filter(|letter| letter.is_ascii() || !us.is_alphabetic())
                    .unwrap_or(us),
            )
        }
        _ => Key::Char(typed?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use Input::{Press, Release};
    use Key::Char;

    fn press(keyboard: &mut Keyboard, code: KeyCode, letter: char, is_repeat: bool) -> Vec<Input> {
        let mut inputs = Vec::new();
        keyboard.press(code, Some(letter), KeyMods::default(), is_repeat, &mut inputs);
        inputs
    }

    #[test]
    fn a_key_is_named_as_it_is_printed() {
        let (plain, shift) = (KeyMods::default(), KeyMods { shift: true, ..KeyMods::default() });
        for (code, letter, mods, key) in [
            (KeyCode::Y, Some('z'), plain, Char('z')),
            (KeyCode::Y, Some('Z'), shift, Char('z')),
            (KeyCode::Semicolon, Some('ö'), plain, Char('ö')),
            (KeyCode::Unknown, Some('Я'), shift, Char('я')),
            (KeyCode::Z, Some('ζ'), plain, Char('z')),
            (KeyCode::Key1, Some('!'), shift, Char('1')),
            (KeyCode::C, Some('\u{3}'), plain, Char('c')),
            (KeyCode::Space, None, plain, Char(' ')),
            (KeyCode::Kp4, None, plain, Char('4')),
            (KeyCode::KpAdd, None, plain, Char('+')),
            (KeyCode::F1, None, plain, Key::F(1)),
            (KeyCode::F12, None, plain, Key::F(12)),
            (KeyCode::Left, Some('\u{f702}'), plain, Key::Left),
        ] {
            assert_eq!(name(code, letter, mods), Some(key), "{code:?}");
        }
        assert_eq!(name(KeyCode::CapsLock, None, plain), None);
    }

    #[test]
    fn a_russian_key_stays_down_while_another_is_tapped() {
        let mut keyboard = Keyboard::default();
        assert_eq!(press(&mut keyboard, KeyCode::Unknown, 'ф', false), [Press(Char('ф'))]);
        assert_eq!(press(&mut keyboard, KeyCode::Unknown, 'ф', true), [Press(Char('ф'))]);
        assert_eq!(press(&mut keyboard, KeyCode::Unknown, 'ц', false), [Press(Char('ц'))]);
        let releases = [(); 3].map(|()| keyboard.release(KeyCode::Unknown));
        assert_eq!(releases, [Some(Release(Char('ц'))), Some(Release(Char('ф'))), None]);
    }

    #[test]
    fn a_repeat_mends_a_release_that_was_guessed_wrong() {
        let mut keyboard = Keyboard::default();
        press(&mut keyboard, KeyCode::Unknown, 'ф', false);
        press(&mut keyboard, KeyCode::Unknown, 'в', false);
        keyboard.release(KeyCode::Unknown);
        assert_eq!(
            press(&mut keyboard, KeyCode::Unknown, 'в', true),
            [Release(Char('ф')), Press(Char('в'))]
        );
    }
}
