//! Finesse faults, summed up by where the piece went.

use std::cmp::Reverse;

use tetris_core::{Falling, Orientation, Piece, Press};
use tiny_sort::stable::sort_by_key;

use super::review::Reviewed;

/// One place that keeps taking more keys than it needs.
pub(crate) struct Habit {
    /// `Z to the left wall`.
    pub(crate) name: String,
    pub(crate) times: usize,
    pub(crate) shortest: Vec<Press>,
}

/// The commonest first. `width` is the well's.
pub(crate) fn habits(pieces: &[Reviewed], width: u32) -> Vec<Habit> {
    let mut habits: Vec<Habit> = Vec::new();
    for piece in pieces {
        let Some(fault) = &piece.fault else { continue };
        let name = name(piece.place, width);
        match habits.iter_mut().find(|habit| habit.name == name) {
            Some(habit) => habit.times += 1,
            None => habits.push(Habit { name, times: 1, shortest: fault.shortest.clone() }),
        }
    }
    sort_by_key(&mut habits, |habit| Reverse(habit.times));
    habits
}

/// Two places have the same name only if they cover the same squares of an empty well.
fn name(place: Falling, width: u32) -> String {
    let piece = place.piece();
    let shape = match (piece, place.orientation()) {
        (Piece::O, _) | (_, Orientation::North) => piece.to_string(),
        (Piece::I | Piece::S | Piece::Z, Orientation::South) => piece.to_string(),
        (Piece::I | Piece::S | Piece::Z, _) => format!("Upright {piece}"),
        (_, Orientation::East) => format!("{piece} rotated right"),
        (_, Orientation::South) => format!("Upside-down {piece}"),
        (_, Orientation::West) => format!("{piece} rotated left"),
    };
    let columns = place.cells().map(|(x, _)| x);
    let left = columns.into_iter().min().unwrap_or(0);
    if left == 0 {
        format!("{shape} to the left wall")
    } else if columns.contains(&(width as i32 - 1)) {
        format!("{shape} to the right wall")
    } else {
        format!("{shape} to column {}", left + 1)
    }
}
