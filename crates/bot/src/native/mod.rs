//! What needs a clock, threads or processes, and so is missing in a browser.

mod external;
mod message;
mod process;
mod serve;
mod trainer;
mod tuner;
mod untimed;

pub(crate) use external::ExternalBot;
pub use serve::serve;
pub use trainer::Trainer;
pub use tuner::Tuner;
pub use untimed::{Budget, UntimedBot};
