//! What a review says of one piece.

use tetris_bot::Grade;

use super::wells::{mark, show_move};
use crate::base::words;
use crate::coach::Reviewed;
use crate::mode::Plan;
use crate::play::{PieceNumber, Scene};
use crate::view::{Part, Square, Tone, Well};

/// `Piece 12`, or in a match `Round 2, piece 12`.
pub(crate) fn name(piece: PieceNumber, plan: &Plan) -> String {
    let number = piece.number + 1;
    if plan.is_a_match() {
        format!("Round {}, piece {number}", piece.round + 1)
    } else {
        format!("Piece {number}")
    }
}

/// For its mark on the timeline.
pub(crate) fn tone(piece: &Reviewed) -> Tone {
    match piece.grade() {
        Some(Grade::Blunder) => Tone::Bad,
        Some(Grade::Mistake) => Tone::Plain,
        _ => Tone::Quiet,
    }
}

/// The scene is at the start of the piece's turn.
pub(crate) fn paragraphs(piece: &Reviewed, scene: &Scene) -> Vec<Part> {
    let kind = piece.place.piece();
    let is_another = scene.round.game().falling().is_some_and(|falling| falling.piece() != kind);
    let held = if is_another { ", after a hold" } else { "" };
    let which = format!("Piece {} ({kind}{held})", piece.piece.number + 1);
    let mut parts = vec![Part::Text(which, Tone::Quiet)];
    if let Some(judgement) = piece.judgement() {
        parts.push(Part::Text(judgement, Tone::Plain));
    } else if piece.covered_a_hole {
        parts.push(Part::Text("It covered a hole.".to_owned(), Tone::Plain));
    }
    // A rated game has its faults summed up by habit.
    if let Some(fault) = piece.fault.as_ref().filter(|_| piece.rating.is_none()) {
        parts.extend([
            Part::Text("Fewer keys would do.".to_owned(), Tone::Plain),
            Part::Text(format!("Pressed: {}", words::presses(&fault.pressed)), Tone::Plain),
            Part::Text(format!("Shortest: {}", words::presses(&fault.shortest)), Tone::Good),
        ]);
    }
    parts
}

/// In place of the ghost and the last clear's name, which would be taken for part of it.
pub(crate) fn show_the_move_played(well: &mut Well, piece: &Reviewed) {
    for square in well.rows.iter_mut().flatten() {
        if let Square::Ghost(_) | Square::Hint = square {
            *square = Square::Empty;
        }
    }
    well.callouts.clear();
    // Over the piece in play too: a move that tops out lands where that appears.
    for (x, y) in piece.place.cells() {
        let square = well.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize));
        if let Some(square @ Square::Falling(_)) = square {
            *square = Square::Empty;
        }
    }
    show_the_reason(well, piece);
    mark(well, piece.place.cells(), Square::Mistake);
}

/// Marks the squares that were covered, or the slot that was lost.
fn show_the_reason(well: &mut Well, piece: &Reviewed) {
    let marks = piece.rating.iter().flat_map(|rating| rating.marks());
    mark(well, marks.copied().filter(|cell| !piece.place.cells().contains(cell)), Square::Marked);
}

pub(crate) fn show_the_better_move(well: &mut Well, piece: &Reviewed, scene: &Scene) {
    if let Some(better) = piece.rating.as_ref().and_then(|rating| rating.better()) {
        show_move(well, better.piece(), better.cells(), scene.round.game());
    }
}
