//! The flags for a player's hands under `classic`.

use clap::{Args, value_parser};
use tetris_bot::Hands;

/// `None` holds the key.
#[derive(Clone, Copy)]
struct Taps(Option<u32>);

#[derive(Args)]
pub(crate) struct HandsFlags {
    /// Under classic: taps a second, from 6 to 30, or das to hold the key. Taps are whole frames
    /// apart, so 25 plays as 20
    #[arg(long, value_name = "N|das", value_parser = taps, allow_negative_numbers = true)]
    tap_hz: Option<Taps>,
    /// Under classic: how long it takes to see the next piece, up to 1000
    #[arg(long, value_name = "MS", allow_negative_numbers = true, value_parser = value_parser!(u32).range(0..=i64::from(*Hands::REACTION_MS.end())))]
    reaction_ms: Option<u32>,
}

fn taps(text: &str) -> Result<Taps, String> {
    if text.eq_ignore_ascii_case("das") {
        return Ok(Taps(None));
    }
    let (least, most) = Hands::TAPS_A_SECOND.into_inner();
    let rate = text.parse().ok().filter(|rate| Hands::TAPS_A_SECOND.contains(rate));
    let rate = rate.ok_or(format!("it takes a whole number from {least} to {most}, or das"))?;
    Ok(Taps(Some(rate)))
}

impl HandsFlags {
    pub(crate) fn are_given(&self) -> bool {
        self.tap_hz.is_some() || self.reaction_ms.is_some()
    }

    /// The taps a second and the reaction time, with these for what is not given.
    pub(crate) fn or(&self, taps: Option<u32>, reaction_ms: u32) -> (Option<u32>, u32) {
        (self.tap_hz.map_or(taps, |given| given.0), self.reaction_ms.unwrap_or(reaction_ms))
    }
}
