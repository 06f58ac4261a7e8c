//! Why a bot cannot play.

/// Why a bot has lost without topping out, or never began. It displays as one plain line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Forfeit(String);

#[cfg(not(target_arch = "wasm32"))]
impl Forfeit {
    pub(crate) fn new(reason: impl AsRef<str>) -> Self {
        Self(printable(reason.as_ref(), 200))
    }
}

/// Makes another program's text safe to show: short, and with nothing that steers a terminal.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn printable(text: &str, most: usize) -> String {
    let is_shown = |&c: &char| matches!(c, '\'' | '"' | '\\') || c.escape_debug().len() == 1;
    text.chars().filter(is_shown).take(most).collect::<String>().trim().into()
}
