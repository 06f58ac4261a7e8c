//! The Super Rotation System, with half turns.

use tetris_core::{Cell, Falling, Orientation, Piece, Rules, Steer, Turn};

use crate::support::*;

/// A turn, the offsets of J, L, S, T and Z after 0,0, and those of I.
const TABLE: [(&str, &str, &str); 8] = [
    ("0>R", "-1,0 -1,1 0,-2 -1,-2", "-2,0 1,0 -2,-1 1,2"),
    ("R>2", "1,0 1,-1 0,2 1,2", "-1,0 2,0 -1,2 2,-1"),
    ("2>L", "1,0 1,1 0,-2 1,-2", "2,0 -1,0 2,1 -1,-2"),
    ("L>0", "-1,0 -1,-1 0,2 -1,2", "1,0 -2,0 1,-2 -2,1"),
    ("0>2", "0,1 1,1 -1,1 1,0 -1,0", "0,1"),
    ("2>0", "0,-1 -1,-1 1,-1 -1,0 1,0", "0,-1"),
    ("R>L", "1,0 1,2 1,1 0,2 0,1", "1,0"),
    ("L>R", "-1,0 -1,2 -1,1 0,2 0,1", "-1,0"),
];

/// A piece in the middle of the well.
pub(crate) fn facing(piece: Piece, orientation: Orientation) -> Falling {
    let north = Rules::MODERN.start_place(piece).shifted(0, -10);
    (0..orientation as usize).fold(north, |piece, _| piece.rotated(Turn::Clockwise))
}

/// All twelve turns of a piece. Reversing a quarter turn negates its offsets.
fn turns(piece: Piece) -> Vec<(Orientation, Turn, Vec<Cell>)> {
    let state = |name| Orientation::ALL["0R2L".find(name).unwrap()];
    let pair = |(x, y): (&str, &str)| (x.parse().unwrap(), y.parse().unwrap());
    let mut turns = Vec::new();
    for (name, usual, of_i) in TABLE {
        let (from, to) = (state(&name[..1]), state(&name[2..]));
        let listed = format!("0,0 {}", if piece == Piece::I { of_i } else { usual });
        let offsets: Vec<Cell> =
            listed.split(' ').map(|it| pair(it.split_once(',').unwrap())).collect();
        if from.turned(Turn::Half) == to {
            turns.push((from, Turn::Half, offsets));
        } else {
            turns.push((to, Turn::Anticlockwise, offsets.iter().map(|&(x, y)| (-x, -y)).collect()));
            turns.push((from, Turn::Clockwise, offsets));
        }
    }
    turns
}

#[test]
fn every_turn_lists_the_offsets_of_the_table_and_can_take_each() {
    for piece in Piece::ALL.into_iter().filter(|&piece| piece != Piece::O) {
        for (from, turn, offsets) in turns(piece) {
            assert_eq!(
                Rules::MODERN.kicks(piece, from, turn),
                offsets,
                "{piece} {from:?} {turn:?}"
            );
            for (dx, dy) in offsets {
                let start = facing(piece, from);
                let target = start.rotated(turn).shifted(dx, dy);
                let turned = Rules::MODERN.turn(&carved(&target.cells()), start, turn);
                assert_eq!(turned.map(|(place, _)| place), Some(target));
            }
        }
    }
}

#[test]
fn the_first_offset_that_fits_wins() {
    let turned = |floor| {
        let mut game = game(Rules::MODERN, "T", &[floor]);
        play(&mut game, "fall*18 cw");
        (column(&game), row(&game))
    };
    assert_eq!(["..........", "....#.....", "...##....."].map(turned), [(4, 0), (3, 0), (3, 1)]);
}

#[test]
fn an_i_kicks_two_columns_off_the_wall() {
    let mut game = game(Rules::MODERN, "I", &EMPTY);
    play(&mut game, "down*5 cw left*5 ccw");
    assert_eq!(around(&game), ["@@@@......"]);
}

#[test]
fn a_half_turn_on_the_floor_kicks_up_and_in_the_air_stays_in_its_box() {
    let mut game = game(Rules::MODERN, "L", &EMPTY);
    play(&mut game, "flip");
    assert_eq!((row(&game), around(&game)), (18, vec!["...@@@....".into(), "...@......".into()]));
    play(&mut game, "flip sonic flip");
    assert_eq!((row(&game), around(&game)), (0, vec!["...@@@....".into(), "...@......".into()]));
}

#[test]
fn a_turn_with_no_offset_that_fits_is_refused() {
    let mut game = game(Rules::MODERN, "I", &["#####.####"; 6]);
    play(&mut game, "cw sonic");
    assert!(is_refused(&game, Steer::Clockwise) && is_refused(&game, Steer::Anticlockwise));
    play(&mut game, "flip");
    assert_eq!(around(&game), ["#####@####"; 4], "a half turn kicks back into the same shaft");
}

#[test]
fn turning_an_o_succeeds_and_moves_nothing() {
    let mut game = game(Rules::MODERN, "O", &["####..####"; 2]);
    play(&mut game, "sonic");
    for steer in [Steer::Clockwise, Steer::HalfTurn, Steer::Anticlockwise] {
        assert!(game.steer(steer));
        assert_eq!(around(&game), ["####@@####"; 2]);
    }
}
