//! What a program hands the app, and what it can read without one.

mod host;
mod options;
mod records;
mod replay;
mod review;
mod trend;

pub use host::Host;
pub(crate) use host::WebPage;
pub(crate) use options::FirstScreen;
pub use options::Options;
pub use records::{Record, Records};
pub use replay::Replay;
pub use review::{PlacedPiece, Review, ReviewedPiece};
pub use trend::Trend;
