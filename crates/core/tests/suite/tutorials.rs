//! Where the five tutorial games differ. Their points are in `scoring`, their speeds in `gravity`.

use tetris_core::{Piece, Rules, Spin, Steer};

use crate::support::*;

const TUTORIALS: [&Rules; 5] =
    [Rules::TEXTBOOK, Rules::BARE, Rules::POCKET, Rules::ARCADE, Rules::WIDE];

#[test]
fn each_has_its_own_well() {
    let wells = TUTORIALS.map(|it| (it.width(), it.height(), it.hidden_rows(), it.ceiling()));
    assert_eq!(
        wells,
        [(10, 20, 0, 20), (10, 20, 0, 20), (10, 18, 3, 18), (10, 20, 4, 20), (25, 25, 0, 20)]
    );
}

#[test]
fn three_show_the_next_piece_and_only_textbook_a_ghost() {
    assert_eq!(
        TUTORIALS.map(|rules| coming(&game(rules, "TSZ", &EMPTY))),
        ["TS", "T", "T", "TS", "TS"]
    );
    assert_eq!(TUTORIALS.map(Rules::previews), [1, 0, 0, 1, 1]);
    assert_eq!(TUTORIALS.map(Rules::has_ghost), [true, false, false, false, false]);
}

#[test]
fn the_usual_pieces_appear_centred_at_the_top_or_in_arcade_just_above_it() {
    for (piece, picture) in [
        ("I", &["...@@@@..."][..]),
        ("O", &["....@@....", "....@@...."]),
        ("T", &["....@.....", "...@@@...."]),
        ("S", &["....@@....", "...@@....."]),
        ("Z", &["...@@.....", "....@@...."]),
        ("J", &["...@......", "...@@@...."]),
        ("L", &[".....@....", "...@@@...."]),
    ] {
        for (rules, y) in [(Rules::TEXTBOOK, 18), (Rules::BARE, 18), (Rules::ARCADE, 20)] {
            let game = game(rules, piece, &EMPTY);
            assert_eq!(around(&game), picture, "{rules:?}");
            assert_eq!(row(&game), y, "{piece} in {rules:?}");
        }
    }
}

#[test]
fn wide_centres_each_box_rounding_to_the_left() {
    let corners = [Piece::I, Piece::O, Piece::T].map(|it| Rules::WIDE.start_place(it).corner());
    assert_eq!(corners, [(10, 21), (11, 23), (11, 22)]);
}

#[test]
fn pocket_has_its_own_pictures_and_start_place() {
    for (piece, y, picture) in [
        ("I", 17, &["...@@@@..."][..]),
        ("O", 17, &["...@@.....", "...@@....."]),
        ("T", 18, &["...@@@....", "....@....."]),
        ("S", 18, &["....@@....", "...@@....."]),
        ("Z", 18, &["...@@.....", "....@@...."]),
        ("J", 18, &["...@@@....", ".....@...."]),
        ("L", 18, &["...@@@....", "...@......"]),
    ] {
        let game = game(Rules::POCKET, piece, &EMPTY);
        assert_eq!(around(&game), picture);
        assert_eq!(row(&game), y, "{piece}");
    }
}

#[test]
fn all_turn_clockwise_two_turn_back_and_none_has_a_half_turn_or_hold() {
    for (steer, allowed) in [
        (Steer::Left, [true; 5]),
        (Steer::Clockwise, [true; 5]),
        (Steer::Anticlockwise, [true, false, false, false, true]),
        (Steer::HalfTurn, [false; 5]),
        (Steer::Hold, [false; 5]),
    ] {
        assert_eq!(TUTORIALS.map(|rules| rules.allows(steer)), allowed, "{steer:?}");
        let works = TUTORIALS.map(|rules| !is_refused(&game(rules, "T", &EMPTY), steer));
        assert_eq!(works, allowed, "{steer:?}");
    }
}

#[test]
fn a_textbook_turn_tries_in_place_then_one_left_then_one_right_and_nowhere_else() {
    let turned = |floor| {
        let mut game = game(Rules::TEXTBOOK, "T", &[floor]);
        play(&mut game, "fall*17 cw");
        around(&game)
    };
    assert_eq!(turned(".........."), ["....@.....", "....@@....", "....@....."]);
    assert_eq!(turned("....#....."), ["...@......", "...@@.....", "...@#....."]);
    assert_eq!(turned("...##....."), [".....@....", ".....@@...", "...##@...."]);
    assert_eq!(turned("...###...."), ["....@.....", "...@@@...."]);
}

#[test]
fn the_textbook_kick_serves_an_anticlockwise_turn_in_the_same_order() {
    let mut game = game(Rules::TEXTBOOK, "T", &["....#....."]);
    play(&mut game, "fall*17 ccw");
    assert_eq!(around(&game), ["...@......", "..@@......", "...@#....."]);
}

#[test]
fn only_textbook_turns_a_piece_that_stands_against_the_wall() {
    let turns = |rules, gap: &str| {
        let mut game = game(rules, "S", &EMPTY);
        play(&mut game, &format!("fall*5 cw left*20 {gap}"));
        !is_refused(&game, Steer::Clockwise)
    };
    assert_eq!(TUTORIALS.map(|rules| turns(rules, "")), [true, false, false, false, false]);
    assert_eq!(TUTORIALS.map(|rules| turns(rules, "right")), [true; 5]);
}

#[test]
fn soft_drop_lands_a_resting_piece_only_in_pocket_and_arcade() {
    let outcomes = TUTORIALS.map(|rules| {
        let mut game = game(rules, "O", &EMPTY);
        let rows = row(&game);
        play(&mut game, &format!("down*{rows}"));
        assert_eq!((row(&game), game.placed()), (0, 0), "{rules:?}");
        (game.steer(Steer::SoftDrop), game.placed())
    });
    assert_eq!(outcomes, [(false, 0), (false, 0), (true, 1), (true, 1), (false, 0)]);
}

#[test]
fn hard_drop_lands_in_all_but_textbook() {
    let placed = TUTORIALS.map(|rules| {
        let mut game = game(rules, "O", &EMPTY);
        assert!(game.steer(Steer::HardDrop));
        game.placed()
    });
    assert_eq!(placed, [0, 1, 1, 1, 1]);
}

#[test]
fn after_a_textbook_hard_drop_the_piece_can_slide_until_the_next_fall() {
    let mut game = game(Rules::TEXTBOOK, "O", &EMPTY);
    play(&mut game, "drop");
    assert!(is_refused(&game, Steer::HardDrop));
    play(&mut game, "left fall");
    assert_eq!(game.board().picture(), ["...##.....", "...##....."]);
}

#[test]
fn a_t_turned_into_a_slot_is_no_spin() {
    for rules in [Rules::TEXTBOOK, Rules::BARE, Rules::ARCADE] {
        let mut game = game(rules, "T", &["####......", "###...####", "####.#####"]);
        let clear = land(&mut game, "cw sonic cw").clear;
        assert_eq!((clear.rows, clear.spin, game.score()), (2, Spin::None, 300), "{rules:?}");
    }
}

#[test]
fn pocket_and_arcade_end_when_one_square_lands_in_a_hidden_row() {
    for rules in [Rules::POCKET, Rules::ARCADE] {
        let is_over = |height: u32| {
            let mut game = game(rules, "O", &floating(height as usize, &["#........."]));
            land(&mut game, "left*4");
            game.is_over()
        };
        assert!(!is_over(rules.height() - 2), "{rules:?}");
        assert!(is_over(rules.height() - 1), "{rules:?}");
    }
}

#[test]
fn a_pocket_landing_that_ends_the_game_joins_the_board_and_clears_nothing() {
    let landed = |height| {
        let mut game = game(Rules::POCKET, "T", &floating(height, &["#.########"]));
        land(&mut game, "left*3");
        game
    };
    let (safe, over) = (landed(17), landed(18));
    assert_eq!(safe.board().picture(), floating(17, &["###......."]));
    assert_eq!((safe.is_over(), safe.lines(), safe.score()), (false, 1, 40));
    assert_eq!(over.board().picture(), floating(19, &["###.......", "##########"]));
    assert_eq!((over.is_over(), over.lines(), over.score()), (true, 0, 0));
}

#[test]
fn an_arcade_landing_that_ends_the_game_joins_the_board_and_clears_nothing() {
    let landed = |height| {
        let mut game = game(Rules::ARCADE, "O", &floating(height, &["..########", "#........."]));
        land(&mut game, "left*4");
        game
    };
    let (safe, over) = (landed(19), landed(20));
    assert_eq!(safe.board().picture(), floating(19, &["##........", "#........."]));
    assert_eq!((safe.is_over(), safe.lines(), safe.score()), (false, 1, 100));
    assert_eq!(over.board().picture(), floating(21, &["##........", "##########", "#........."]));
    assert_eq!((over.is_over(), over.lines(), over.score()), (true, 0, 0));
}

#[test]
fn textbook_and_bare_go_on_with_a_stack_that_touches_the_top_beside_the_start_place() {
    for rules in [Rules::TEXTBOOK, Rules::BARE] {
        let mut game = game(rules, "O", &floating(18, &["#........."]));
        land(&mut game, "left*4");
        assert_eq!((game.board().stack_height(), game.is_over()), (20, false), "{rules:?}");
    }
}

#[test]
fn wide_ends_when_the_stack_is_20_tall_after_clearing() {
    let (ledge, nearly_full) = ("#........................", "..#######################");
    let landed = |height, top: &[&str]| {
        let mut game = game(Rules::WIDE, "O", &floating(height, top));
        land(&mut game, "left*11");
        (game.board().stack_height(), game.score(), game.is_over())
    };
    assert_eq!(landed(17, &[ledge]), (19, 0, false));
    assert_eq!(landed(18, &[ledge]), (20, 0, true));
    assert_eq!(landed(19, &[nearly_full, ledge]), (19, 100, false));
    assert_eq!(landed(20, &[nearly_full, ledge]), (20, 100, true));
}
