//! The settings that are typed, and not stepped through.

use strum::{EnumCount, EnumIter, IntoStaticStr};
use tetris_net::limits::LONGEST_NAME;
use tetris_net::{Link, clean_name};

use super::presets::Speeds;

/// Each is empty until it is set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TextSetting {
    Name,
    Server,
    CustomHandling,
}

impl TextSetting {
    /// As `settings.toml` has it.
    pub(super) fn name(self) -> &'static str {
        self.into()
    }

    pub(super) fn help(self) -> &'static str {
        match self {
            Self::Name => "What others see you as, online.",
            Self::Server => "Where a new room is made. It is the last that you played on.",
            Self::CustomHandling => {
                "Your own handling, which a preset replaced. Presets lists it as custom."
            }
        }
    }

    /// What it takes, in words.
    pub(super) fn expected(self) -> String {
        match self {
            Self::Name => format!("up to {LONGEST_NAME} printable characters in quotes"),
            Self::Server => "a server's link in quotes".to_owned(),
            Self::CustomHandling => {
                "DAS, ARR, soft drop and DAS cut in quotes, with commas between".to_owned()
            }
        }
    }

    /// The value that a text gives, if it gives one.
    pub(super) fn read(self, text: &str) -> Option<String> {
        match self {
            _ if text.is_empty() => Some(String::new()),
            Self::Name => Some(clean_name(text)).filter(|name| name == text),
            Self::CustomHandling => Speeds::read(text).map(|_| text.to_owned()),
            Self::Server => Some(Link::parse(text, 0).ok()?.server().to_owned()),
        }
    }
}
