//! From crossterm's keys to the app's.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers, ModifierKeyCode};
use tetris_app::{Input, Key};

use crate::events::Event;

/// What is known of the terminal's key releases. Without them, every key is a tap.
#[cfg_attr(windows, allow(dead_code, reason = "Windows always reports releases"))]
pub(crate) enum Keyboard {
    Taps,
    /// The terminal speaks the protocol, but may speak only part of it. These keys are down.
    Promised(Vec<Key>),
    Releases,
}

impl Keyboard {
    pub(crate) fn translate(&mut self, event: KeyEvent, send: &mut impl FnMut(Event)) {
        if let Some(shortcut) = shortcut(event) {
            return send(shortcut);
        }
        if event.kind != KeyEventKind::Press {
            *self = Self::Releases;
        }
        let Some(key) = key(event.code) else { return };
        let mut send = |input| send(Event::Input(input));
        match self {
            Self::Taps => send(Input::Tap(key)),
            // Pressed twice and never released: no releases are coming after all.
            Self::Promised(down) if down.contains(&key) => {
                down.iter().for_each(|&key| send(Input::Release(key)));
                send(Input::Tap(key));
                *self = Self::Taps;
            }
            Self::Promised(down) => {
                down.push(key);
                send(Input::Press(key));
            }
            Self::Releases if event.is_release() => send(Input::Release(key)),
            Self::Releases => send(Input::Press(key)),
        }
    }
}

/// Ctrl+C and Ctrl+Z, which a raw terminal leaves to us, also by their Russian letters.
fn shortcut(event: KeyEvent) -> Option<Event> {
    if !event.is_press() || !event.modifiers.contains(KeyModifiers::CONTROL) {
        return None;
    }
    match event.code.as_char()?.to_lowercase().next()? {
        'c' | '\u{441}' => Some(Event::Quit),
        #[cfg(unix)]
        'z' | 'я' => Some(Event::Suspend),
        _ => None,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    use ModifierKeyCode::*;
    Some(match code {
        KeyCode::Char(letter) => Key::Char(letter),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(LeftShift | RightShift) => Key::Shift,
        KeyCode::Modifier(LeftControl | RightControl) => Key::Ctrl,
        KeyCode::Modifier(LeftAlt | RightAlt) => Key::Alt,
        KeyCode::Modifier(LeftSuper | RightSuper) => Key::Super,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};

    use super::*;

    fn left_key(mut keyboard: Keyboard, kinds: &[KeyEventKind]) -> Vec<Event> {
        let mut sent = Vec::new();
        for &kind in kinds {
            let event = KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind);
            keyboard.translate(event, &mut |event| sent.push(event));
        }
        sent
    }

    const DOWN: Event = Event::Input(Input::Press(Key::Left));
    const UP: Event = Event::Input(Input::Release(Key::Left));
    const TAP: Event = Event::Input(Input::Tap(Key::Left));

    #[test]
    fn on_windows_a_release_is_no_second_press() {
        assert_eq!(left_key(Keyboard::Releases, &[Press, Press, Release]), [DOWN, DOWN, UP]);
    }

    #[test]
    fn a_kept_promise_gives_presses_from_the_first_key() {
        let sent = left_key(Keyboard::Promised(Vec::new()), &[Press, Repeat, Release, Press]);
        assert_eq!(sent, [DOWN, DOWN, UP, DOWN]);
    }

    #[test]
    fn a_broken_promise_leaves_no_key_stuck() {
        let sent = left_key(Keyboard::Promised(Vec::new()), &[Press, Press, Press]);
        assert_eq!(sent, [DOWN, UP, TAP, TAP]);
    }

    #[test]
    fn a_release_that_nobody_promised_ends_the_taps() {
        assert_eq!(left_key(Keyboard::Taps, &[Press, Release, Press]), [TAP, UP, DOWN]);
    }

    #[test]
    fn ctrl_c_quits_on_latin_and_russian_layouts_whatever_caps_lock_says() {
        for letter in "cC\u{441}\u{421}".chars() {
            let with = |modifiers| shortcut(KeyEvent::new(KeyCode::Char(letter), modifiers));
            assert_eq!(with(KeyModifiers::CONTROL), Some(Event::Quit));
            assert_eq!(with(KeyModifiers::NONE), None);
        }
    }
}
