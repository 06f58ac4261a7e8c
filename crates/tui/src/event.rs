//! What a terminal reports, on any platform.

use tetris_app::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows has no signals, and is asked nothing"))]
pub(crate) enum Event {
    Key(KeyEvent),
    /// A character of a paste, which is never a key.
    Pasted(char),
    /// A terminal that marks pastes says where each begins and ends.
    PasteBegins,
    PasteEnds,
    FocusLost,
    /// The terminal says that it will report key releases.
    ReleasesPromised,
    /// The terminal has answered a roll call, so it has read all that was written before it.
    Answered,
    /// A room has a message.
    Woken,
    Resize,
    Suspend,
    Continue,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct KeyEvent {
    pub(crate) key: Key,
    pub(crate) motion: Motion,
    pub(crate) modifiers: Modifiers,
    /// What a US keyboard has in the key's place, if the terminal says.
    pub(crate) us_letter: Option<char>,
    /// What it types with the Shift or the Caps Lock that is on, if the terminal says.
    pub(crate) shifted: Option<char>,
    /// It came as a bare character, as pasted text would.
    pub(crate) is_text: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Motion {
    Press,
    Repeat,
    Release,
}

/// Those that make a chord of a key. Shift does not.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Modifiers {
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
    /// Cmd, the Windows key and their like.
    pub(crate) system: bool,
}

impl Event {
    /// The same, if it came in a paste. Only text does.
    pub(crate) fn as_pasted(self) -> Option<Self> {
        let letter = match self {
            Self::Key(KeyEvent { key, is_text: true, modifiers, .. })
                if modifiers == Modifiers::default() =>
            {
                match key {
                    Key::Char(letter) => letter,
                    Key::Enter => '\n',
                    Key::Tab => '\t',
                    _ => return None,
                }
            }
            Self::PasteBegins => return Some(self),
            _ => return None,
        };
        Some(Self::Pasted(letter))
    }
}

impl KeyEvent {
    /// What it would type in a field.
    pub(crate) fn letter(self) -> Option<char> {
        let Key::Char(letter) = self.key else { return None };
        (self.motion != Motion::Release).then(|| self.shifted.unwrap_or(letter))
    }

    pub(crate) fn press(key: Key) -> Self {
        let modifiers = Modifiers::default();
        Self {
            key,
            motion: Motion::Press,
            modifiers,
            us_letter: None,
            shifted: None,
            is_text: false,
        }
    }
}
