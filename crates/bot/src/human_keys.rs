//! The keys that a person would press for a placement: the obvious ones, and no half turn.

use tetris_core::{Board, Falling, Game, Landing, Steer, Turn};

use crate::Placement;
use crate::path::{State, after_hold, dropped, pressed, shortest};
use crate::shape::{RULES, place_of};

impl Placement {
    /// Keys that land a piece here in a game without gravity, starting with hold if need be. The
    /// last is the hard drop, and none is a half turn. `None` if the place is out of reach.
    pub fn keys(&self, game: &Game) -> Option<Vec<Steer>> {
        let (board, falling) = (game.board(), game.falling().filter(|_| game.rules() == RULES)?);
        if falling.piece() == self.piece()
            && let Some(keys) = simplest_keys(board, (falling, game.spin()), *self)
        {
            return Some(keys);
        }
        let mut keys = simplest_keys(board, after_hold(game, *self)?, *self)?;
        keys.insert(0, Steer::Hold);
        Some(keys)
    }

    /// Lands a piece here, by those keys where the rule set has them, and lets the next one
    /// appear. `None`, with nothing changed, if the place is out of reach.
    pub fn land(&self, game: &mut Game) -> Option<Landing> {
        if game.rules() == RULES {
            self.keys(game)?.into_iter().for_each(|key| _ = game.steer(key));
        } else {
            game.put(self.in_the_shape_of(game.falling()?)?).then(|| game.fall())?;
        }
        if game.is_between_pieces() {
            game.fall();
        }
        game.last_landing().copied()
    }

    /// Another rule set's piece, turned and moved onto these squares.
    fn in_the_shape_of(&self, falling: Falling) -> Option<Falling> {
        let turned = std::iter::successors(Some(falling), |it| Some(it.rotated(Turn::Clockwise)));
        let (x, y) = place_of(self.falling());
        let mut moved = turned.take(4).map(|it| it.shifted(x - place_of(it).0, y - place_of(it).1));
        moved.find(|it| it.cells().iter().all(|cell| self.cells().contains(cell)))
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
