//! Opens what is pasted, dropped or picked. Its contents say what it is, whatever it is called.

use tetris_net::Link;

use super::importing::ask_to_import;
use crate::base::Error;
use crate::library::bundle::{self, Importer};
use crate::library::fumen::{self, OpenFumen};
use crate::library::{Format, read_game};
use crate::mode::{Mode, Plan};
use crate::screens::replay::ReplayScreen;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::start::{self, StartFlags};
use crate::screens::{IfEmpty, join};

const LONGEST_PASTE: usize = 1_000_000;

/// A room's link, a fumen, a file's path, or a file's contents.
pub(crate) fn open_paste(text: &str, services: &mut Services) -> Result<Transition, Error> {
    if text.len() > LONGEST_PASTE {
        return Err(Error::new("That is over the limit of 1 MB for a paste. Open it as a file."));
    }
    let text = trimmed(text);
    if text.is_empty() {
        return Ok(Transition::Stay);
    }
    if text.starts_with('{') {
        return open_text("The pasted text", text, services);
    }
    if let Some(link) = Link::find(text).filter(|_| !fumen::has_tag(text)) {
        return join(&link.to_string(), IfEmpty::Ask, services).map(Transition::push);
    }
    match services.files.disk.as_ref().and_then(|disk| disk.read(text)) {
        Some(Ok(file)) => open_file(&file.name, &file.bytes, services),
        _ if fumen::has_tag(text) => open_fumen(text, services),
        Some(Err(fault)) => Err(fault),
        // It is not quoted, since a clipboard may hold anything.
        None => Err(Error::new("That is not a room's link, a fumen or a replay.")),
    }
}

/// A replay, a saved game, exported records, or a text with a fumen in it.
pub(crate) fn open_file(
    name: &str,
    bytes: &[u8],
    services: &mut Services,
) -> Result<Transition, Error> {
    bundle::check_size(bytes.len()).map_err(|fault| fault.within(name))?;
    // Damage further on costs only the games that it touches.
    if bytes.iter().take(4).any(|&byte| byte == 0 || byte == 0xff) {
        let fault = "it is not UTF-8 text. If an editor saved it as UTF-16, save it again as UTF-8";
        return Err(Error::new(fault).within(name));
    }
    open_text(name, trimmed(&String::from_utf8_lossy(bytes)), services)
}

fn open_text(name: &str, text: &str, services: &mut Services) -> Result<Transition, Error> {
    let opened = if text.is_empty() {
        Err(Error::new("it is empty, or cannot be read"))
    } else if matches!(Format::of(text), Ok(Some(Format::Records))) {
        Importer::new(text.to_owned()).map(ask_to_import)
    } else if !text.starts_with('{') && fumen::has_tag(text) {
        open_fumen(text, services)
    } else {
        let replay =
            read_game(text).and_then(|file| ReplayScreen::of_file(name, file.game, services));
        replay.map(Transition::push)
    };
    opened.map_err(|fault| fault.within(name))
}

/// Zen, on its board.
pub(super) fn open_fumen(text: &str, services: &mut Services) -> Result<Transition, Error> {
    let opened = OpenFumen::open(text, Plan { mode: Mode::named("zen")?, ..Plan::default() })?;
    let flags =
        StartFlags { fumen: Some(opened.fumen), remark: opened.remark, ..StartFlags::default() };
    start::new_game(opened.plan, flags, services)
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
}
