//! The real program, on loopback.

mod misbehaving;
#[cfg(target_os = "linux")]
mod nginx;
mod pages;
mod serving;
mod support;
