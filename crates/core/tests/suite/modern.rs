//! How `modern` pieces appear, are held and top out.

use tetris_core::{Game, Piece, Rules, Spin, Steer};

use crate::support::*;

#[test]
fn it_has_a_tall_hidden_well_five_previews_a_ghost_and_every_steer() {
    let rules = Rules::MODERN;
    assert_eq!((rules.width(), rules.height(), rules.hidden_rows()), (10, 20, 20));
    assert_eq!(coming(&game(rules, "TIOSZJL", &EMPTY)), "TIOSZJ");
    assert!(rules.has_ghost() && STEERS.iter().all(|&(_, steer)| rules.allows(steer)));
}

#[test]
fn a_piece_appears_on_row_20_and_steps_down_once_if_that_is_free() {
    for piece in ["I", "O", "T", "S", "Z", "J", "L"] {
        let over = |height| game(Rules::MODERN, piece, &floating(height, &["....#....."]));
        assert_eq!([1, 19, 20].map(|height| row(&over(height))), [19, 19, 20], "{piece}");
        assert_eq!(column(&over(1)), if piece == "O" { 4 } else { 3 }, "{piece}");
        assert!(over(21).is_over(), "{piece}");
    }
}

#[test]
fn a_piece_that_fits_only_after_the_step_down_is_too_late() {
    assert!(game(Rules::MODERN, "O", &floating(22, &["....#....."])).is_over());
    assert!(!game(Rules::MODERN, "O", &floating(23, &["....#....."])).is_over());
}

#[test]
fn hard_drop_lands_and_soft_drop_never_does() {
    let mut game = game(Rules::MODERN, "O", &EMPTY);
    play(&mut game, "sonic");
    assert!(is_refused(&game, Steer::SoftDrop));
    assert!(game.steer(Steer::HardDrop));
    assert_eq!(game.board().picture(), ["....##....", "....##...."]);
}

#[test]
fn the_first_hold_takes_the_next_piece_and_later_ones_swap() {
    let mut game = game(Rules::MODERN, "TIOSZJL", &EMPTY);
    assert_eq!(game.hold(), None);
    assert!(game.steer(Steer::Hold));
    assert_eq!((game.hold(), coming(&game)), (Some(Piece::T), "IOSZJL".into()));
    play(&mut game, "drop hold");
    assert_eq!((game.hold(), coming(&game)), (Some(Piece::O), "TSZJLT".into()));
}

#[test]
fn hold_works_once_between_landings() {
    let mut game = game(Rules::MODERN, "TIO", &EMPTY);
    play(&mut game, "hold sonic left cw");
    assert!(!game.can_hold() && is_refused(&game, Steer::Hold));
    play(&mut game, "drop");
    assert!(game.can_hold() && !is_refused(&game, Steer::Hold));
}

#[test]
fn a_held_piece_comes_back_as_a_new_one() {
    let mut game = game(Rules::MODERN, "TO", &EMPTY);
    play(&mut game, "cw left*3 down*5 hold drop hold");
    assert_eq!(around(&game), ["....@.....", "...@@@...."]);
    assert_eq!(row(&game), 19);
}

#[test]
fn a_game_may_start_with_a_held_piece() {
    let mut setup = setup(Rules::MODERN, "TO", &EMPTY);
    setup.hold = Some(Piece::L);
    let mut game = Game::new(&setup).unwrap();
    play(&mut game, "hold");
    assert_eq!((game.hold(), coming(&game)), (Some(Piece::T), "LOTOTO".into()));
}

#[test]
fn holding_ends_the_game_when_the_other_piece_does_not_fit() {
    let is_over = |pieces| {
        let mut game = game(Rules::MODERN, pieces, &floating(21, &["......#..."]));
        play(&mut game, "hold");
        game.is_over()
    };
    assert!(!is_over("OT"));
    assert!(is_over("OI"));
}

#[test]
fn a_landing_ends_the_game_only_when_every_square_is_hidden() {
    let landed = |ledge| {
        let mut game = game(Rules::MODERN, "J", &floating(20, &[ledge]));
        let landing = land(&mut game, "left*3 flip");
        (sorted(landing.piece), game.is_over())
    };
    assert_eq!(landed("##.###...."), ([(0, 20), (1, 20), (2, 19), (2, 20)], false));
    assert_eq!(landed("######...."), ([(0, 21), (1, 21), (2, 20), (2, 21)], true));
}

#[test]
fn a_piece_that_lands_wholly_hidden_joins_the_board_but_clears_and_scores_nothing() {
    let mut game = game(Rules::MODERN, "I", &floating(21, &["###....###", "....#....."]));
    let landing = land(&mut game, "");
    assert_eq!(game.board().picture(), floating(21, &["##########", "....#....."]));
    assert_eq!((landing.clear.rows, game.lines(), game.score(), game.is_over()), (0, 0, 0, true));
}

#[test]
fn a_spin_that_lands_wholly_hidden_scores_nothing() {
    let slot = ["...#......", "..........", "...#.#...."];
    let mut game = game(Rules::MODERN, "T", &floating(22, &slot));
    play(&mut game, "cw ccw");
    assert_eq!((game.spin(), row(&game)), (Spin::Mini, 20));
    land(&mut game, "");
    assert_eq!((game.score(), game.is_over()), (0, true));
}
