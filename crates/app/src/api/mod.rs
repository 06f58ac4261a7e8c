//! What a program hands the app, and what it can read without one.

mod fumen_page;
mod host;
mod options;
mod records;
mod replay;
mod review;
mod trend;

pub use fumen_page::FumenPage;
pub use host::Host;
pub(crate) use host::WebPage;
pub(crate) use options::FirstScreen;
pub use options::Options;
pub use records::{Record, Records};
pub use replay::Replay;
pub use review::{PlacedPiece, Review, ReviewedOpener, ReviewedPiece};
pub use trend::Trend;
