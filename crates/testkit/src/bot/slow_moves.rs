//! Move generation the slow and obvious way, through `steer` and `fall`: the tests' oracle and
//! the benchmark's baseline.

use std::collections::{BTreeMap, HashSet};

use tetris_core::{Board, Cell, Deal, Game, Piece, Rules, Setup, Steer};

pub fn game(board: &Board, pieces: &[Piece]) -> Game {
    let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(pieces.to_vec()));
    setup.board = board.clone();
    Game::new(&setup).unwrap()
}

/// The game with its piece at rest on each set of squares that it can reach, with the best spin.
/// With `instant_gravity`, the piece is at the bottom after every key.
pub fn resting(game: &Game, instant_gravity: bool) -> BTreeMap<[Cell; 4], Game> {
    use Steer::{Anticlockwise, Clockwise, Left, Right, SoftDrop};
    let (mut open, mut seen) = (vec![game.clone()], HashSet::new());
    let mut found = BTreeMap::<_, Game>::new();
    while let Some(mut game) = open.pop() {
        if instant_gravity {
            game.steer(Steer::SonicDrop);
        }
        let Some(piece) = game.falling().filter(|&it| seen.insert((it, game.spin()))) else {
            continue;
        };
        for key in [Left, Right, SoftDrop, Clockwise, Anticlockwise] {
            let mut next = game.clone();
            if next.steer(key) {
                open.push(next);
            }
        }
        let mut cells = piece.cells();
        cells.sort_unstable();
        if game.is_resting() && found.get(&cells).is_none_or(|old| old.spin() < game.spin()) {
            found.insert(cells, game);
        }
    }
    found
}

pub fn perft(game: &Game, depth: usize) -> u64 {
    let after = |mut game: Game| {
        game.fall();
        if depth > 1 { perft(&game, depth - 1) } else { 1 }
    };
    resting(game, false).into_values().map(after).sum()
}
