//! Tests of whole screens.

pub(crate) mod fixtures;
mod moves;
mod screens;
