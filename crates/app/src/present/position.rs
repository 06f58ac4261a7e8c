//! A position that stands still, outside any round.

use tetris_core::{Board, Piece, Rules, Steer};

use super::wells::{mark, miniature, paint_stack, well_of_rules};
use crate::coach::Step;
use crate::view::{Square, Tray, Well};

/// The queue shows in the previews, as far as they reach.
pub(crate) fn position_well(
    rules: &Rules,
    board: &Board,
    hold: Option<Piece>,
    queue: &[Piece],
) -> Well {
    let tray = |label: &'static str, slots: u32, pieces: &[Piece]| {
        let pieces = pieces.iter().take(slots as usize).map(|&piece| miniature(rules, piece));
        Tray { label, slots, pieces: pieces.collect(), is_spent: false }
    };
    let mut well = well_of_rules(rules);
    paint_stack(&mut well, board, false);
    well.hold = rules.allows(Steer::Hold).then(|| tray("Hold", 1, hold.as_slice()));
    well.next = Some(tray("Next", rules.previews(), queue));
    well
}

/// The piece where it lands, and what is left to play. `known` is how many pieces of the deal
/// are known, from the one that was in play.
pub(crate) fn step_well(step: &Step, known: usize) -> Well {
    let game = &step.before;
    let in_play = game.falling().map(|falling| falling.piece());
    let mut queue: Vec<Piece> = in_play.into_iter().chain(game.previews()).take(known).collect();
    let mut hold = game.hold();
    if queue.is_empty() {
        hold = None;
    } else if in_play != Some(step.piece) {
        let was_empty = hold.replace(queue[0]).is_none();
        queue.drain(..usize::from(was_empty));
    }
    let next = queue.get(1..).unwrap_or_default();
    let mut well = position_well(game.rules(), game.board(), hold, next);
    mark(&mut well, step.cells, Square::Hint);
    well
}
