//! The opener book, which the coach and the drills share.

mod openers;
mod opening;
mod stage;

pub use openers::Opener;
pub use opening::Opening;
pub(crate) use stage::Stage;
