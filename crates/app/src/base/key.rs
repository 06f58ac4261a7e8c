//! Keys, with no trace of the library that reported them.

use std::fmt;
use std::str::FromStr;

use super::error::Error;

/// A key on any keyboard. Modifiers are keys of their own, and change no other key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are on the keys")]
pub enum Key {
    /// A key that types a character of any alphabet, in either case. The space bar is `' '`.
    Char(char),
    /// A function key, from 1.
    F(u8),
    Left,
    Right,
    Up,
    Down,
    Enter,
    Esc,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    Ctrl,
    Alt,
    /// Cmd on macOS, the Windows key elsewhere. It cannot be bound: macOS drops the releases of
    /// other keys while it is down, so it lets go of them all.
    Super,
}

/// The keys that are called what their variants are.
#[rustfmt::skip]
const NAMED: [Key; 17] = [
    Key::Left, Key::Right, Key::Up, Key::Down, Key::Enter, Key::Esc, Key::Tab, Key::Backspace,
    Key::Insert, Key::Delete, Key::Home, Key::End, Key::PageUp, Key::PageDown,
    Key::Shift, Key::Ctrl, Key::Alt,
];

impl Key {
    /// The same key whatever Caps Lock and Shift say.
    pub(crate) fn caseless(self) -> Self {
        match self {
            Self::Char(letter) => Self::Char(letter.to_lowercase().next().unwrap_or(letter)),
            key => key,
        }
    }

    /// The US key in the same place as a Russian letter, so that the default keys work there too.
    pub(crate) fn latin(self) -> Self {
        const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
        const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
        let mut places = RUSSIAN.chars().zip(LATIN.chars());
        places
            .find(|&(russian, _)| self == Self::Char(russian))
            .map_or(self, |(_, us)| Self::Char(us))
    }

    /// Reads a name as people write it: `Left`, `left`, `ArrowLeft`, `page up`, `ö`, `F2`.
    fn named(name: &str) -> Option<Self> {
        let name = if name.chars().count() == 1 { name } else { name.trim() };
        if let Ok(letter) = name.parse::<char>() {
            return (!letter.is_control()).then(|| Self::Char(letter).caseless());
        }
        let name = name.to_ascii_lowercase().replace([' ', '_', '-'], "").replace("arrow", "");
        let function = || name.strip_prefix('f')?.parse().ok().filter(|n| (1..=35).contains(n));
        let by_variant = NAMED.into_iter().find(|key| key.to_string().eq_ignore_ascii_case(&name));
        match &*name {
            "space" | "spacebar" => Some(Self::Char(' ')),
            "return" => Some(Self::Enter),
            "escape" => Some(Self::Esc),
            "del" => Some(Self::Delete),
            "control" => Some(Self::Ctrl),
            _ => by_variant.or_else(|| function().map(Self::F)),
        }
    }
}

/// Reads a name as `settings.toml` does, and as `Display` writes it.
///
/// ```
/// use tetris_app::Key;
///
/// assert_eq!("ArrowLeft".parse(), Ok(Key::Left));
/// assert_eq!("Space".parse(), Ok(Key::Char(' ')));
/// ```
impl FromStr for Key {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::named(name).ok_or_else(|| Error::new(format_args!("unknown key \"{name:.20}\"")))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            // Only ASCII: the capital of ß is two letters, and would not read back.
            Self::Char(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            _ => write!(f, "{self:?}"),
        }
    }
}
