//! A review as one fumen, with the coach's words as its comments.

use crate::base::Error;
use crate::coach::{GameReview, Turns, opening_in_words};
use crate::library::fumen::FumenWriter;
use crate::play::RecordedGame;

/// One page a piece. A fault has a second page, with the better move on the same board.
pub(super) fn annotated_fumen(game: &RecordedGame, review: &GameReview) -> Result<String, Error> {
    let mut writer = FumenWriter::new(game.plan.rules)?;
    for (turn, reviewed) in Turns::of(game)?.zip(review.pieces()) {
        let (board, place) = (turn.before.game.board(), reviewed.place);
        let opening = review.opening(turn.piece.round).filter(|_| turn.piece.number == 0);
        let opening = opening.map(|opening| format!("Opener: {}.", opening_in_words(&opening)));
        let comment = reviewed.judgement().or(opening).unwrap_or_default();
        writer.add(board, place.piece(), place.cells(), &comment);
        let better = reviewed.rating.as_ref().and_then(|rating| rating.better());
        if let Some(better) = better.filter(|_| reviewed.is_worth_a_look()) {
            writer.add(board, better.piece(), better.cells(), "This was better.");
        }
    }
    Ok(writer.finish())
}
