//! What the tests and benchmarks of several crates share. Whatever goes wrong here panics.
//!
//! A crate's unit tests see a second copy of that crate through this one. So they can use only the
//! helpers whose signatures have none of its types.

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "bot")]
pub mod bot;
mod desktop;
#[cfg(feature = "online")]
pub mod online;
mod process;
#[cfg(unix)]
pub mod pty;
mod server;
#[cfg(all(unix, feature = "terminal"))]
pub mod terminal;
mod waiting;

pub use desktop::{Desktop, Window};
pub use process::{Process, program, run};
pub use server::Server;
pub use waiting::{PATIENCE, eventually, patiently};
