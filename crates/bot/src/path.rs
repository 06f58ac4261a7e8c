//! The keys that take a piece to a resting place, found one place at a time by core's own rules.

use tetris_core::{Board, Falling, Game, Spin, Steer};

use crate::Placement;
use crate::shape::{ROWS, RULES, WIDTH, place_of};

/// Among paths of one length, the earlier key goes first: turn, then shift, then drop.
pub(crate) const ALL_KEYS: [Steer; 7] = [
    Steer::Clockwise,
    Steer::Anticlockwise,
    Steer::HalfTurn,
    Steer::Left,
    Steer::Right,
    Steer::SonicDrop,
    Steer::SoftDrop,
];

/// The fewest keys that land a game's piece, or by hold another, on `target`. The last is the
/// hard drop. With `instant_gravity`, the piece is at the bottom after every key.
pub(crate) fn keys(game: &Game, target: Placement, instant_gravity: bool) -> Option<Vec<Steer>> {
    let falling = game.falling()?;
    if falling.piece() == target.piece() {
        return shortest(game.board(), (falling, game.spin()), target, instant_gravity, &ALL_KEYS);
    }
    let mut keys =
        shortest(game.board(), after_hold(game, target)?, target, instant_gravity, &ALL_KEYS)?;
    keys.insert(0, Steer::Hold);
    Some(keys)
}

/// The piece that hold brings into play, if it is the target's.
pub(crate) fn after_hold(game: &Game, target: Placement) -> Option<State> {
    let other = game.hold().or(game.previews().next());
    let other = other.filter(|&other| other == target.piece() && game.can_hold())?;
    Some((RULES.appear(game.board(), other)?, Spin::None))
}

/// A piece, and the spin that it would be if it landed where it is.
pub(crate) type State = (Falling, Spin);

/// The fewest of `keys` that take a piece from `start` to `target`, and then the hard drop.
pub(crate) fn shortest(
    board: &Board,
    start: State,
    target: Placement,
    instant_gravity: bool,
    keys: &[Steer],
) -> Option<Vec<Steer>> {
    let column = place_of(target.falling()).0;
    let lands_on_target = |state: State| {
        place_of(state.0).0 == column && {
            let (falling, spin) = dropped(board, state);
            Placement::of(falling).with_spin(spin) == target
        }
    };
    let settled = |state| if instant_gravity { dropped(board, state) } else { state };
    let mut seen = [[[0_u64; WIDTH]; 4]; 3];
    let mut is_new = |&(falling, spin): &State| {
        const { assert!(ROWS <= 64) };
        let (x, y) = place_of(falling);
        let column = &mut seen[spin as usize][falling.orientation() as usize][x as usize];
        std::mem::replace(column, *column | 1 << y) >> y & 1 == 0
    };

    // Breadth first. Each entry has the key that led to it, and the entry before.
    let mut queue = vec![(settled(start), None)];
    let mut index = 0;
    while !lands_on_target(queue.get(index)?.0) {
        for &key in keys {
            let next = pressed(board, queue[index].0.0, key).map(settled).filter(&mut is_new);
            queue.extend(next.map(|state| (state, Some((key, index)))));
        }
        index += 1;
    }
    let steps = std::iter::successors(queue[index].1, |&(_, before)| queue[before].1);
    let mut keys: Vec<_> = [Steer::HardDrop].into_iter().chain(steps.map(|step| step.0)).collect();
    keys.reverse();
    Some(keys)
}

pub(crate) fn pressed(board: &Board, falling: Falling, key: Steer) -> Option<State> {
    if let Some(turn) = key.turn() {
        return RULES.turn(board, falling, turn);
    }
    let (dx, dy) = key.shift().map_or((0, -1), |dx| (dx, 0));
    let moved = Some(falling.shifted(dx, dy)).filter(|moved| board.fits(moved))?;
    Some((if key == Steer::SonicDrop { board.lowest(moved) } else { moved }, Spin::None))
}

pub(crate) fn dropped(board: &Board, state: State) -> State {
    pressed(board, state.0, Steer::SonicDrop).unwrap_or(state)
}
