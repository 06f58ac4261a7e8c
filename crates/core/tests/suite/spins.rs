//! When a T lands as a spin, and which kind.

use tetris_core::{Orientation, Piece, Rules, Spin, Turn};

use crate::kicks::facing;
use crate::support::*;

const SLOT: [&str; 3] = ["####......", "###...####", "####.#####"];

/// The spin, the rows and the points of one T.
fn outcome(stack: &[&str], keys: &str) -> (Spin, u32, u64) {
    let mut game = game(Rules::MODERN, "T", stack);
    let clear = land(&mut game, keys).clear;
    (clear.spin, clear.rows, game.score())
}

#[test]
fn three_corners_make_a_spin_and_two_do_not() {
    assert_eq!(outcome(&SLOT, "cw fall*18 cw"), (Spin::Full, 2, 1200));
    let no_roof = ["###.......", "###...####", "####.#####"];
    assert_eq!(outcome(&no_roof, "cw fall*18 cw"), (Spin::None, 2, 300));
}

#[test]
fn a_spin_scores_with_one_row_or_none() {
    let one = ["####......", "###...####", ".###.#####"];
    assert_eq!(outcome(&one, "cw fall*18 cw"), (Spin::Full, 1, 800));
    let none = ["####......", ".##...####", ".###.#####"];
    assert_eq!(outcome(&none, "cw fall*18 cw"), (Spin::Full, 0, 400));
}

#[test]
fn the_wall_and_the_floor_count_as_corners() {
    assert_eq!(outcome(&[".#########"], "left*3 fall*18 cw"), (Spin::Mini, 1, 200));
    // The turn kicks the T down and to the right, flat on the floor.
    let floor = ["...#..#...", ".........."];
    assert_eq!(outcome(&floor, "cw fall*18 ccw"), (Spin::Mini, 0, 100));
}

#[test]
fn it_is_full_when_both_corners_beside_the_point_are_filled() {
    use Spin::{Full, Mini};
    // The one open corner, clockwise from the top left.
    let corners = [(0, 2), (2, 2), (2, 0), (0, 0)];
    for (orientation, spins) in [
        (Orientation::North, [Mini, Mini, Full, Full]),
        (Orientation::East, [Full, Mini, Mini, Full]),
        (Orientation::South, [Full, Full, Mini, Mini]),
        (Orientation::West, [Mini, Full, Full, Mini]),
    ] {
        let t = facing(Piece::T, orientation);
        let (x, y) = t.corner();
        let with_open = |(dx, dy)| Spin::of(&t, false, |cell| cell != (x + dx, y + dy));
        assert_eq!(corners.map(with_open), spins, "{orientation:?}");
        assert_eq!(Spin::of(&t, false, |_| true), Full);
    }
}

#[test]
fn the_last_kick_carries_a_t_into_a_triple() {
    let stack = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    assert_eq!(outcome(&stack, "fall*16 left*2 cw"), (Spin::Full, 3, 1600));
}

#[test]
fn only_the_last_offset_of_a_quarter_turn_makes_a_mini_full() {
    for (from, turn) in [
        (Orientation::West, Turn::Clockwise),
        (Orientation::East, Turn::Anticlockwise),
        (Orientation::South, Turn::Half),
    ] {
        let start = facing(Piece::T, from);
        let spins = Rules::MODERN.kicks(Piece::T, from, turn).iter().map(|&(dx, dy)| {
            let north = start.rotated(turn).shifted(dx, dy);
            let beside_the_point = (north.corner().0, north.corner().1 + 2);
            let board = carved(&[&north.cells()[..], &[beside_the_point]].concat());
            Rules::MODERN.turn(&board, start, turn).unwrap().1
        });
        let wanted = match turn {
            Turn::Half => vec![Spin::Mini; 6],
            _ => vec![Spin::Mini, Spin::Mini, Spin::Mini, Spin::Mini, Spin::Full],
        };
        assert_eq!(spins.collect::<Vec<_>>(), wanted, "{turn:?}");
    }
}

#[test]
fn the_last_kick_still_needs_three_corners() {
    let t = facing(Piece::T, Orientation::North);
    assert_eq!(Spin::of(&t, true, |(_, y)| y == t.corner().1), Spin::None);
}

#[test]
fn a_half_turn_is_a_turn() {
    assert_eq!(outcome(&SLOT, "cw fall*18 ccw").0, Spin::Mini);
    assert_eq!(outcome(&SLOT, "cw fall*18 ccw flip"), (Spin::Full, 2, 1200));
}

#[test]
fn a_refused_steer_or_a_drop_of_no_rows_keeps_the_spin() {
    for keys in ["left", "right", "down", "sonic", "drop"] {
        assert_eq!(outcome(&SLOT, &format!("cw fall*18 cw {keys}")).0, Spin::Full, "{keys}");
    }
}

#[test]
fn a_shift_cancels_the_spin_even_if_the_piece_comes_back() {
    let slot = ["...#......", "..........", "...#.#...."];
    assert_eq!(outcome(&slot, "cw fall*18 ccw").0, Spin::Mini);
    assert_eq!(outcome(&slot, "cw fall*18 ccw right left").0, Spin::None);
}

#[test]
fn any_descent_cancels_the_spin() {
    let shaft = ["...#.#....", "..........", "...#......", "...#......"];
    for descent in ["fall", "down", "sonic", "drop"] {
        let mut game = game(Rules::MODERN, "T", &shaft);
        play(&mut game, "flip right*3 fall*17 left*3 ccw");
        assert_eq!(game.spin(), Spin::Mini);
        assert_eq!(land(&mut game, descent).clear.spin, Spin::None, "{descent}");
    }
}

#[test]
fn a_spin_does_not_pass_to_the_piece_from_hold() {
    let mut game = game(Rules::MODERN, "T", &SLOT);
    play(&mut game, "cw sonic cw");
    assert_eq!(game.spin(), Spin::Full);
    play(&mut game, "hold");
    assert_eq!(game.spin(), Spin::None);
}

#[test]
fn no_other_piece_spins() {
    for piece in Piece::ALL {
        let spin = Spin::of(&facing(piece, Orientation::South), true, |_| true);
        assert_eq!(spin != Spin::None, piece == Piece::T, "{piece}");
    }
}
