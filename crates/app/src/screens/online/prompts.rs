//! The texts that online play asks for.

use tetris_net::limits::LONGEST_NAME;

use crate::screens::prompt::Prompt;
use crate::screens::services::Services;
use crate::settings::TextSetting;

const LONGEST_LINK: usize = 300;
const ABOUT_SERVERS: &str = "Type or paste the link that tetris-server printed when it started.";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AskedFor {
    Name,
    Server,
    /// For a room that is to be made at once.
    FirstServer,
    Link,
}

impl AskedFor {
    pub(super) fn prompt(self, services: &Services) -> Prompt {
        match self {
            Self::Name => {
                let prompt =
                    Prompt::new("Your name", "Done", "The others in a room see it.", LONGEST_NAME);
                prompt.with_text(services.settings().text(TextSetting::Name))
            }
            Self::Server => Prompt::new("Server", "Done", ABOUT_SERVERS, LONGEST_LINK),
            Self::FirstServer => {
                Prompt::new("Which server?", "Make a room", ABOUT_SERVERS, LONGEST_LINK)
            }
            Self::Link => {
                let help = "Type or paste the link that you were sent.";
                Prompt::new("Join a room", "Join", help, LONGEST_LINK)
            }
        }
    }
}
