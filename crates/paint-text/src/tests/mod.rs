//! Tests of whole screens.

pub(crate) mod fixtures;
mod screens;
