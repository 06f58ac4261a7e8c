//! The real program, on loopback.

mod misbehaving;
#[cfg(target_os = "linux")]
mod nginx;
mod serving;
mod support;
