//! Every resting place of a piece, by shifts, quarter turns and drops.

use fearless_simd::Level;
use tetris_core::{Falling, Piece, Spin};

use crate::Placement;
use crate::bitboard::Bitboard;
use crate::cell_set::{CellSet, LowSet, MOST_HEIGHT, WholeSet};
use crate::flood::{Places, Turned, from_a_place, from_above};
use crate::simd::with_simd;

/// Lists the resting places of a piece that is about to appear, each with its best spin.
pub(crate) fn of_new(
    well: &Bitboard,
    piece: Piece,
    instant_gravity: bool,
    found: &mut Vec<Placement>,
) {
    if !instant_gravity && well.height() <= MOST_HEIGHT {
        over_a_low_stack(Level::new(), well, piece, found);
    } else if let Some(falling) = well.appear(piece) {
        of_falling(well, falling, instant_gravity, found);
    }
}

/// Like [`of_new`], for a piece that is under way.
pub(crate) fn of_falling(
    well: &Bitboard,
    falling: Falling,
    instant_gravity: bool,
    found: &mut Vec<Placement>,
) {
    let filled = WholeSet::filled(well);
    let mut turned = Turned::nowhere(filled.empty());
    let places = from_a_place(falling, filled, instant_gravity, Some(&mut turned));
    list(well, falling.piece(), &places, &turned, found);
}

fn over_a_low_stack(level: Level, well: &Bitboard, piece: Piece, found: &mut Vec<Placement>) {
    with_simd!(level, simd => {
        let filled = LowSet::filled(simd, well);
        let mut turned = Turned::nowhere(filled.empty());
        let corners = match piece {
            Piece::T => with_three_corners(filled),
            _ => [filled.empty(); 4],
        };
        let may_spin = !(corners[0] | corners[1] | corners[2] | corners[3]).is_empty();
        let places = from_above(piece, filled, may_spin.then_some(&mut turned));
        for (turned, corners) in turned.by_any_kick.iter_mut().zip(corners) {
            *turned = *turned & corners;
        }
        list(well, piece, &places, &turned, found);
    });
}

/// The places where a T fits with three of its corners filled. Only those can be spins.
#[inline(always)]
fn with_three_corners<Set: CellSet>(filled: Set) -> Places<Set> {
    let free = filled.inside((1, 1), 0) - filled;
    // Each is the squares that have a free one in that direction.
    let [left, right, down, up] =
        [free.shifted((1, 0)), free.shifted((-1, 0)), free.shifted((0, 1)), free.shifted((0, -1))];
    let (left_down, left_up) = (left.shifted((0, 1)), left.shifted((0, -1)));
    let (right_down, right_up) = (right.shifted((0, 1)), right.shifted((0, -1)));
    let two_free = left_down & left_up
        | right_down & right_up
        | (left_down | left_up) & (right_down | right_up);
    let middles = free - two_free;
    // A place is counted from the bottom left of the squares, and not from the middle.
    [
        (middles & left & up & right).shifted((-1, 0)),
        (middles & up & right & down).shifted((0, -1)),
        (middles & right & down & left).shifted((-1, -1)),
        (middles & down & left & up).shifted((-1, -1)),
    ]
}

#[inline(always)]
fn list<Set: CellSet>(
    well: &Bitboard,
    piece: Piece,
    places: &Places<Set>,
    turned: &Turned<Set>,
    found: &mut Vec<Placement>,
) {
    for (facing, &places) in places.iter().enumerate() {
        let spun = places & turned.by_any_kick[facing];
        (places - spun).for_each(|place| found.push(Placement::new(piece, facing, place)));
        if spun.is_empty() {
            continue;
        }
        spun.for_each(|place| {
            let placement = Placement::new(piece, facing, place);
            let last_kick = turned.by_last_kick[facing].contains(place);
            let spin = Spin::of(&placement.falling(), last_kick, |cell| well.is_filled(cell));
            found.push(placement.with_spin(spin));
        });
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};
    use tetris_core::{Board, Cell, Game, Rules, Steer};
    use tetris_testkit::bot::slow_moves;

    use super::*;
    use crate::{path, perft};

    /// Ragged stacks and sparse ones, of every height, some with full rows.
    pub(crate) fn boards(count: u64) -> impl Iterator<Item = Board> {
        (0..count).map(|seed| {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut below = |bound: u64| random.next_u64() % bound;
            let rows = if seed % 8 == 0 { 24 + below(17) } else { below(24) };
            let (percent, ragged) = (10 + below(75), 1 + below(8));
            let tops = [(); 10].map(|()| rows.saturating_sub(below(ragged)));
            let mut row =
                |y| tops.map(|top| if y < top && below(100) < percent { "#" } else { "." });
            let picture: Vec<_> = (0..rows).rev().map(|y| row(y).concat()).collect();
            Board::from_picture(Rules::MODERN, &picture).unwrap()
        })
    }

    fn generated(board: &Board, piece: Piece, instant_gravity: bool) -> Vec<Placement> {
        let mut found = Vec::new();
        of_new(&Bitboard::of(board), piece, instant_gravity, &mut found);
        found
    }

    fn sorted<T: Ord, List: AsMut<[T]>>(mut list: List) -> List {
        list.as_mut().sort_unstable();
        list
    }

    fn assert_agrees(found: &[Placement], game: &Game, instant_gravity: bool) {
        let fast = found.iter().map(|it| (sorted(it.cells()), it.spin()));
        let plain = slow_moves::resting(game, instant_gravity)
            .into_iter()
            .map(|(cells, it)| (cells, it.spin()));
        let plain: Vec<([Cell; 4], Spin)> = plain.collect();
        let (piece, picture) = (game.falling(), game.board().picture());
        assert_eq!(
            sorted(fast.collect::<Vec<_>>()),
            plain,
            "{piece:?} {instant_gravity} {picture:#?}"
        );
    }

    #[test]
    fn the_fast_and_the_plain_generator_agree_on_places_and_spins() {
        for board in boards(600) {
            for (piece, instant_gravity) in
                Piece::ALL.into_iter().flat_map(|it| [(it, false), (it, true)])
            {
                let game = slow_moves::game(&board, &[piece]);
                assert_agrees(&generated(&board, piece, instant_gravity), &game, instant_gravity);
            }
        }
    }

    #[test]
    fn every_kind_of_vector_lists_what_plain_words_list() {
        let wells = boards(600).map(|board| Bitboard::of(&board));
        for well in wells.filter(|well| well.height() <= MOST_HEIGHT) {
            for piece in Piece::ALL {
                let mut plain = Vec::new();
                of_falling(&well, well.appear(piece).unwrap(), false, &mut plain);
                let plain = sorted(plain);
                for level in crate::simd::levels() {
                    let mut found = Vec::new();
                    over_a_low_stack(level, &well, piece, &mut found);
                    assert_eq!(sorted(found), plain, "{level:?} {piece:?} {well:?}");
                }
            }
        }
    }

    #[test]
    fn they_agree_on_a_piece_that_is_under_way() {
        for (board, piece) in boards(200).zip(Piece::ALL.into_iter().cycle()) {
            let (mut game, mut found) = (slow_moves::game(&board, &[piece]), Vec::new());
            for key in [Steer::Clockwise, Steer::SonicDrop, Steer::Left] {
                game.steer(key);
            }
            if let Some(falling) = game.falling() {
                of_falling(&Bitboard::of(&board), falling, false, &mut found);
            }
            assert_agrees(&found, &game, false);
        }
    }

    #[test]
    fn they_agree_on_perft() {
        for (index, board) in boards(147).enumerate() {
            let pieces = [Piece::ALL[index % 7], Piece::ALL[index / 7 % 7]];
            let plain = slow_moves::perft(&slow_moves::game(&board, &pieces), 2);
            assert_eq!(perft(&board, &pieces), plain, "{pieces:?} {:#?}", board.picture());
        }
    }

    #[test]
    fn every_placement_has_keys_that_land_it_with_its_spin() {
        for (index, board) in boards(280).enumerate() {
            let (piece, instant_gravity) = (Piece::ALL[index % 7], index % 3 == 0);
            for target in generated(&board, piece, instant_gravity) {
                let mut game = slow_moves::game(&board, &[piece]);
                for key in path::keys(&game, target, instant_gravity).unwrap() {
                    if instant_gravity {
                        game.steer(Steer::SonicDrop);
                    }
                    assert!(game.steer(key));
                }
                let landing = game.last_landing().unwrap();
                assert_eq!(Placement::of(landing.piece).with_spin(landing.clear.spin), target);

                let mut well = Bitboard::of(&board);
                well.land(target);
                assert!(target.locks_out() || well == Bitboard::of(game.board()));
            }
        }
    }
}
