//! Asks for a fumen or for a file's path.

use super::opening::{open_fumen, open_paste};
use crate::base::Error;
use crate::screens::prompt::Prompt;
use crate::screens::screen::{IntoTransition, Transition};
use crate::screens::services::Services;

/// In characters, as in the page's own text box. A paste into the empty field opens at once, and
/// so may be far longer.
const LONGEST: usize = 1000;

pub(in crate::screens) fn ask_for_a_fumen() -> Transition {
    ask("Open a fumen", "Paste a fumen link, or a string that begins with v115@.", open_fumen)
}

pub(super) fn ask_for_a_path(title: &'static str) -> Transition {
    ask(title, "Drop the file here, or type or paste its path.", open_paste)
}

fn ask(
    title: &'static str,
    help: &str,
    open: fn(&str, &mut Services) -> Result<Transition, Error>,
) -> Transition {
    Prompt::new(title, "Open", help, LONGEST).opening_pastes().ask(move |prompt, services| {
        let opened = match prompt.text() {
            "" => Ok(Transition::Stay),
            _ if prompt.is_full() => Err(Error::new(format!(
                "That is over {LONGEST} characters. Paste it into the empty field."
            ))),
            text => open(text, services),
        };
        // A fault shows as a notice, as it does for a paste.
        Ok(opened.into_transition(services))
    })
}
