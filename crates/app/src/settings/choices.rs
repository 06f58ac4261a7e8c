//! The values of the settings that are a choice between names. The first of each is the default.

use strum::{VariantArray, VariantNames};

/// The wait before a round begins.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum CountdownLength {
    Full,
    Short,
    None,
}

/// How a sprint shows the player's best game beside their own.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RaceBest {
    Off,
    Line,
    Well,
}

/// The default keys of a player alone.
#[derive(Clone, Copy, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Layout {
    Arrows,
    Wasd,
    Vim,
}
