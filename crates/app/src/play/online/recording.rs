//! A server's match as a recorded game, with my side in the seat `ME`.

use tetris_core::SeatId;
use tetris_net::{Ending, Match, PlayedRound, Side};

use crate::mode::{Mode, Opponent, Plan};
use crate::play::{ME, Moves, RIVAL, RecordedGame, RecordedRound};

/// For a watcher, `ME` is whoever has had a seat for longer.
pub(crate) fn side_of(seat: SeatId, versus: &Match) -> Side {
    let mine = versus.me().unwrap_or(Side::First);
    if seat == ME { mine } else { mine.other() }
}

pub(super) fn seat_on(side: Side, versus: &Match) -> SeatId {
    if side == side_of(ME, versus) { ME } else { RIVAL }
}

/// The rounds before the one with this index, and then that one with no call made.
pub(super) fn up_to_round(index: usize, versus: &Match) -> RecordedGame {
    let mut game = first_rounds(index, versus);
    game.rounds.push(RecordedRound::empty(&game.plan));
    game
}

/// With its result. There is none of a match that ended before its first round.
pub(super) fn finished(versus: &Match, has_walked_out: bool) -> Option<RecordedGame> {
    let mut game = first_rounds(versus.rounds().len(), versus);
    if game.rounds.is_empty() {
        return None;
    }
    game.forfeited_by = match versus.ending()? {
        Ending::Forfeited { by, .. } => Some(seat_on(by, versus)),
        Ending::Unfinished if has_walked_out => Some(ME),
        _ => None,
    };
    game.result = Some(game.true_result(&game.play().ok()?.stats()));
    Some(game)
}

fn first_rounds(count: usize, versus: &Match) -> RecordedGame {
    let plan = Plan {
        mode: Mode::versus(),
        seed: versus.seed(),
        opponent: Opponent::Online,
        online_name: versus.name(side_of(RIVAL, versus)).to_owned(),
        first_to: versus.first_to(),
        ..Plan::default()
    };
    let recorded = |round: &PlayedRound| {
        let moves = |seat: SeatId| Moves::of(&round.calls[side_of(seat, versus)]);
        RecordedRound { length: round.length, moves: [ME, RIVAL].into_iter().map(moves).collect() }
    };
    let rounds = versus.rounds().iter().take(count).map(recorded).collect();
    // Each side has an id of its own, since both may keep their games in one folder.
    let id = match side_of(ME, versus) {
        Side::First => versus.seed(),
        Side::Second => !versus.seed(),
    };
    RecordedGame { rounds, ..RecordedGame::new(id, plan) }
}
