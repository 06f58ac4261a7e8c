//! Attacks, waiting rows, and the operations that modes use: `receive`, `raise` and `wipe`.

use tetris_core::{Chain, Game, Rules, Spin};

use crate::support::*;

const FOUR_ROWS: [&str; 5] = ["#.........", "#########.", "#########.", "#########.", "#########."];

fn attack(mut chain: Chain, rows: u32, spin: Spin, perfect: bool) -> u32 {
    chain.land(rows, spin, perfect).attack()
}

#[test]
fn each_clear_sends_its_line_of_the_table_and_a_hard_one_a_row_more_back_to_back() {
    for (spin, rows, alone, back_to_back) in [
        (Spin::None, 0, 0, 0),
        (Spin::None, 1, 0, 0),
        (Spin::None, 2, 1, 1),
        (Spin::None, 3, 2, 2),
        (Spin::None, 4, 4, 5),
        (Spin::Mini, 0, 0, 0),
        (Spin::Mini, 1, 0, 1),
        (Spin::Mini, 2, 1, 2),
        (Spin::Full, 0, 0, 0),
        (Spin::Full, 1, 2, 3),
        (Spin::Full, 2, 4, 5),
        (Spin::Full, 3, 6, 7),
    ] {
        let sent = [false, true].map(|chained| attack(Chain::new(0, chained), rows, spin, false));
        assert_eq!(sent, [alone, back_to_back], "{spin:?} with {rows} rows");
    }
}

#[test]
fn a_combo_adds_up_to_five_rows() {
    let mut chain = Chain::default();
    let sent = [(); 14].map(|()| chain.land(1, Spin::None, false).attack());
    assert_eq!(sent, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    assert_eq!(attack(Chain::new(4, true), 4, Spin::None, false), 4 + 1 + 2);
}

#[test]
fn a_perfect_clear_sends_ten_in_place_of_everything_else() {
    assert_eq!(attack(Chain::default(), 1, Spin::None, true), 10);
    assert_eq!(attack(Chain::new(20, true), 3, Spin::Full, true), 10);
}

#[test]
fn waiting_rows_rise_oldest_first_after_a_landing_that_clears_nothing() {
    let mut game = game(Rules::MODERN, "I", &EMPTY);
    game.receive(2, 0);
    game.receive(0, 5);
    game.receive(1, 9);
    play(&mut game, "sonic hold");
    assert_eq!((game.waiting_rows(), game.board().stack_height()), (3, 0));
    land(&mut game, "");
    assert_eq!(
        game.board().lettered_picture(),
        ["...IIII...", ".#########", ".#########", "#########."]
    );
    assert_eq!(game.waiting_rows(), 0);
}

#[test]
fn a_clear_that_sends_nothing_still_holds_the_rows_back() {
    let mut game = game(Rules::MODERN, "I", &["#.........", "###....###"]);
    game.receive(2, 0);
    land(&mut game, "");
    assert_eq!(game.board().picture(), ["#........."]);
    assert_eq!(game.waiting_rows(), 2);
}

#[test]
fn at_most_eight_rise_at_once_and_a_split_attack_keeps_its_hole() {
    let mut game = game(Rules::MODERN, "I", &EMPTY);
    game.receive(7, 0);
    game.receive(2, 3);
    land(&mut game, "");
    assert_eq!((game.board().stack_height(), game.waiting_rows()), (1 + 8, 1));
    land(&mut game, "");
    assert_eq!(game.board().picture()[8..], [".#########", "###.######", "###.######"]);
}

#[test]
fn an_attack_cancels_waiting_rows_one_for_one_and_sends_the_rest() {
    let outcomes = [0, 3, 4, 5].map(|waiting| {
        let mut game = game(Rules::MODERN, "I", &FOUR_ROWS);
        game.receive(waiting, 0);
        (land(&mut game, "cw right*4").sent, game.waiting_rows())
    });
    assert_eq!(outcomes, [(4, 0), (1, 0), (0, 0), (0, 1)]);
}

#[test]
fn the_oldest_rows_are_cancelled_first() {
    let mut game = game(Rules::MODERN, "I", &FOUR_ROWS);
    game.receive(3, 1);
    game.receive(2, 2);
    play(&mut game, "cw right*4 drop drop");
    assert_eq!(game.board().picture(), ["#..####...", "##.#######"]);
}

#[test]
fn rows_rise_before_the_next_piece_appears() {
    let after = |rows| {
        let mut game = game(Rules::MODERN, "O", &floating(15, &["....#....."]));
        game.receive(rows, 0);
        land(&mut game, "left*4");
        game.falling().map(|_| row(&game))
    };
    assert_eq!([4, 5, 6].map(after), [Some(19), Some(20), None]);
}

#[test]
fn garbage_ends_the_game_when_it_pushes_a_square_out_of_the_40_rows() {
    let after = |rows| {
        let mut game = game(Rules::MODERN, "O", &floating(38, &["#........."]));
        game.receive(rows, 0);
        land(&mut game, "");
        (game.is_over(), game.waiting_rows())
    };
    assert_eq!([2, 3, 5].map(after), [(false, 0), (true, 0), (true, 2)]);
}

#[test]
fn a_hole_past_the_wall_wraps_round_so_that_no_row_is_solid() {
    let mut game = game(Rules::MODERN, "I", &EMPTY);
    game.raise(10);
    game.receive(1, 255);
    land(&mut game, "");
    assert_eq!(game.board().picture(), ["...####...", ".#########", "#####.####"]);
}

#[test]
fn raise_pushes_a_row_in_at_once_and_the_same_piece_appears_again() {
    let mut game = game(Rules::TEXTBOOK, "TO", &["SS........"]);
    play(&mut game, "sonic right");
    game.raise(2);
    assert_eq!(game.board().lettered_picture(), ["SS........", "##.#######"]);
    assert_eq!((coming(&game), column(&game), row(&game)), ("TO".into(), 3, 18));
}

#[test]
fn raise_ends_the_game_when_a_square_leaves_the_well_or_blocks_the_piece() {
    let is_over = |height, top| {
        let mut game = game(Rules::TEXTBOOK, "T", &floating(height, &[top]));
        game.raise(0);
        assert_eq!(game.falling().is_none(), game.is_over());
        game.is_over()
    };
    assert_eq!([19, 20].map(|height| is_over(height, "#.........")), [false, true]);
    assert_eq!([17, 18].map(|height| is_over(height, "....#.....")), [false, true]);
}

#[test]
fn wipe_empties_the_well_and_keeps_the_score_and_the_piece() {
    let mut game = game(Rules::TEXTBOOK, "ITO", &["#.........", "###....###"]);
    play(&mut game, "drop fall sonic");
    game.wipe();
    assert_eq!(game.board().picture(), EMPTY);
    assert_eq!((game.score(), game.lines(), coming(&game), row(&game)), (100, 1, "TO".into(), 18));
}

#[test]
fn wipe_revives_a_game_and_loses_no_piece_however_it_ended() {
    let revived = |height, top, end: fn(&mut Game)| {
        let mut game = game(Rules::MODERN, "OITSZJL", &floating(height, &[top]));
        end(&mut game);
        assert!(game.is_over());
        game.wipe();
        assert!(!game.is_over());
        let first = coming(&game);
        land(&mut game, "");
        [first, coming(&game)]
    };
    let (from_o, from_i) = (["OITSZJ", "ITSZJL"], ["ITSZJL", "TSZJLO"]);
    assert_eq!(revived(21, "......#...", |game| play(game, "drop")), from_i, "no room");
    assert_eq!(revived(21, "......#...", |game| play(game, "hold")), from_i, "no room after hold");
    assert_eq!(revived(20, "....#.....", |game| play(game, "drop")), from_i, "landed hidden");
    assert_eq!(revived(40, "#.........", |game| game.raise(0)), from_o, "pushed out");
}
