//! A game as a shell sees it: wells, stats and captions.

mod captions;
mod crowd;
pub(crate) mod online;
pub(crate) mod past_games;
mod position;
pub(crate) mod results;
mod stats;
pub(crate) mod tips;
pub(crate) mod trends;
mod wells;

pub(crate) use position::{position_well, step_well};
pub(crate) use wells::{
    Look, MOST_STATS, outline, palette, piece_move, show_hint, show_move, urgency, view, wait, well,
};
