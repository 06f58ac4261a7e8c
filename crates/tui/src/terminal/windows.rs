//! A Windows console, which hands over whole keys.

use std::io::{self, Write};
use std::time::Duration;

use crossterm::event::{self as console, KeyCode, KeyEventKind, KeyModifiers};
use tetris_app::Key;

use super::modes;
use crate::event::{Event, KeyEvent, Modifiers, Motion};

const FOREVER: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) struct Terminal;

impl Terminal {
    pub(crate) fn open() -> io::Result<Self> {
        // Asking is what switches escape sequences on.
        crossterm::ansi_support::supports_ansi();
        modes::reset_on_panic();
        let mut terminal = Self;
        terminal.reopen()?;
        Ok(terminal)
    }

    /// Only the console ends a wait on it, so in a room the app looks for messages by itself.
    pub(crate) fn waker(&self) -> Option<std::task::Waker> {
        None
    }

    pub(crate) fn reopen(&mut self) -> io::Result<()> {
        modes::set(&mut io::stdout())
    }

    /// Windows has no job control.
    pub(crate) fn suspend(&mut self) {}

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        io::stdout().write_all(bytes)?;
        io::stdout().flush()
    }

    /// A write to a console returns only when it is done.
    pub(crate) fn is_behind(&self) -> bool {
        false
    }

    pub(crate) fn wait(
        &mut self,
        timeout: Option<Duration>,
        events: &mut Vec<Event>,
    ) -> io::Result<()> {
        let mut timeout = timeout.unwrap_or(FOREVER);
        while console::poll(timeout)? {
            events.extend(match console::read()? {
                console::Event::Key(event) => key_event(event).map(Event::Key),
                console::Event::FocusLost => Some(Event::FocusLost),
                console::Event::Resize(..) => Some(Event::Resize),
                _ => None,
            });
            timeout = Duration::ZERO;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        modes::reset();
    }
}

fn key_event(event: console::KeyEvent) -> Option<KeyEvent> {
    let key = key(event.code)?;
    let motion = match event.kind {
        KeyEventKind::Press => Motion::Press,
        KeyEventKind::Repeat => Motion::Repeat,
        KeyEventKind::Release => Motion::Release,
    };
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    // Both together are AltGr, which only types another character.
    let modifiers = Modifiers { ctrl: ctrl && !alt, alt: alt && !ctrl, system: false };
    let is_text = ctrl == alt && matches!(key, Key::Char(_) | Key::Enter | Key::Tab);
    Some(KeyEvent { motion, modifiers, is_text, ..KeyEvent::press(key) })
}

fn key(code: KeyCode) -> Option<Key> {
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
        _ => return None,
    })
}
