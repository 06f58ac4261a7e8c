//! From a view to the screen's cells.

mod abilities;
mod canvas;
mod cells;
mod dialog;
mod effects;
mod encoder;
#[cfg(test)]
mod fixtures;
mod layout;
mod look;
mod messages;
mod painter;
mod pictures;
mod scene;
mod sides;
mod sixteen;
mod square;
#[cfg(test)]
mod tests;
mod text;
mod well;

pub use self::abilities::{Abilities, Colours};
pub use self::cells::Cells;
pub use self::encoder::Encoder;
pub use self::painter::{Frame, Painter};
