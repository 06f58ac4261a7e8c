//! The keys that a person would press for a placement: the obvious ones, and no half turn.

use tetris_core::{Board, Game, Landing, Steer};

use crate::path::{State, after_hold, dropped, pressed, shortest};
use crate::shape::place_of;
use crate::{Placement, knows};

impl Placement {
    /// Keys that land a piece here in a game without gravity, starting with hold if need be. The
    /// last is the hard drop, and none is a half turn. `None` if the place is out of reach.
    pub fn keys(&self, game: &Game) -> Option<Vec<Steer>> {
        let (board, falling) = (game.board(), game.falling().filter(|_| knows(game.rules()))?);
        if falling.piece() == self.piece()
            && let Some(keys) = simplest_keys(board, (falling, game.spin()), *self)
        {
            return Some(keys);
        }
        let mut keys = simplest_keys(board, after_hold(game, *self)?, *self)?;
        keys.insert(0, Steer::Hold);
        Some(keys)
    }

    /// Presses those keys. `None`, with nothing pressed, if the place is out of reach.
    pub fn land(&self, game: &mut Game) -> Option<Landing> {
        for key in self.keys(game)? {
            game.steer(key);
        }
        game.last_landing().copied()
    }
}

/// Tries the cheap ways first: most places need only a drop, and few a stop halfway down.
fn simplest_keys(board: &Board, start: State, target: Placement) -> Option<Vec<Steer>> {
    use Steer::{Anticlockwise, Clockwise, Left, Right, SoftDrop, SonicDrop};
    const KEYS: [Steer; 6] = [Clockwise, Anticlockwise, Left, Right, SonicDrop, SoftDrop];
    let turns: [&[Steer]; 4] = [&[], &[Clockwise], &[Anticlockwise], &[Clockwise, Clockwise]];
    (turns.into_iter().find_map(|turns| straight_down(board, start, turns, target)))
        .or_else(|| shortest(board, start, target, false, &KEYS[..5]))
        .or_else(|| shortest(board, start, target, false, &KEYS))
}

/// These turns, shifts to the target's column, and a hard drop.
fn straight_down(
    board: &Board,
    start: State,
    turns: &[Steer],
    target: Placement,
) -> Option<Vec<Steer>> {
    let press = |state: State, key: &Steer| pressed(board, state.0, *key);
    let turned = turns.iter().try_fold(start, press)?;
    if Placement::of(turned.0).falling().orientation() != target.falling().orientation() {
        return None;
    }
    let columns = place_of(target.falling()).0 - place_of(turned.0).0;
    let shift = if columns < 0 { Steer::Left } else { Steer::Right };
    let shifts = vec![shift; columns.unsigned_abs() as usize];
    let (falling, spin) = dropped(board, shifts.iter().try_fold(turned, press)?);
    (Placement::of(falling).with_spin(spin) == target)
        .then(|| [turns, &shifts, &[Steer::HardDrop]].concat())
}
