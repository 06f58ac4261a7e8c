//! The web page that the game runs in, and what its address asks for.

use percent_encoding::percent_decode_str;
use tetris_core::Rules;

use crate::api::Options;
use crate::base::Error;
use crate::library::fumen;

/// What a sentence puts after a link.
const PUNCTUATION: [char; 9] = [' ', '.', ',', ';', '!', ')', '>', '"', '/'];

pub(crate) struct WebPage {
    pub(crate) address: String,
    pub(crate) seat_token: Option<String>,
}

impl WebPage {
    /// The address, if it has a room's code.
    pub(crate) fn room_link(&self) -> Option<&str> {
        let (_, code) = self.address.split_once('#')?;
        if code.contains("://") && !fumen::has_tag(code) {
            // A room on another server than the page's own.
            return Some(code);
        }
        // The link of a fumen editor may have a `#` of its own.
        (!code.is_empty() && !fumen::has_tag(code)).then_some(&self.address)
    }

    /// The options that its query gives. A parameter that is unknown or empty is ignored.
    pub(crate) fn options(&self) -> Result<Options, Error> {
        let address = self.address.trim_end_matches('#');
        let query = address.split_once('?').map_or("", |(_, query)| query);
        let mut options = Options::default();
        for parameter in query.split('&') {
            let (name, raw) = parameter.split_once('=').unwrap_or((parameter, ""));
            // Not as a form's values are read: in a fumen, `+` is a digit and no space.
            let decoded = percent_decode_str(raw).decode_utf8_lossy().to_ascii_lowercase();
            let value = decoded.trim_matches(PUNCTUATION);
            match name.trim_start_matches("amp;").to_ascii_lowercase().as_str() {
                // A fumen editor's own link has the fumen with no name before it.
                _ if fumen::has_tag(name) => options.fumen = Some(name.to_owned()),
                _ if value.is_empty() => {}
                "mode" => options.mode = Some(value.to_owned()),
                "rules" => options.rules = Some(Rules::named(&format!("{value:.40}"))?),
                "seed" => options.seed = Some(read_seed(value)?),
                "fumen" => options.fumen = Some(raw.to_owned()),
                _ => {}
            }
        }
        Ok(options)
    }
}

fn read_seed(text: &str) -> Result<u64, Error> {
    let most = u64::MAX;
    text.parse()
        .map_err(|_| Error::new(format!("the seed '{text:.40}' is not a number from 0 to {most}")))
}
