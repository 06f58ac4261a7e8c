//! What the search chooses.

use tetris_bot::{Placement, Search};
use tetris_core::{Board, Cell, Deal, Game, Piece, Rules, Setup, Spin, Steer};

fn game(picture: &[&str], pieces: &str) -> Game {
    let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(Piece::from_letters(pieces).unwrap()));
    setup.board = Board::from_picture(Rules::MODERN, picture).unwrap();
    Game::new(&setup).unwrap()
}

fn best(game: &Game, nodes: u64) -> Option<Placement> {
    let mut search = Search::new(game);
    search.think(nodes);
    search.best()
}

fn cells(placement: Placement) -> [Cell; 4] {
    let mut cells = placement.cells();
    cells.sort_unstable();
    cells
}

#[test]
fn the_answer_is_the_same_however_the_nodes_are_sliced() {
    for seed in 0..10 {
        let game = Game::new(&Setup::new(Rules::MODERN, Deal::Seeded(seed))).unwrap();
        for slice in [1, 7, 500] {
            let mut search = Search::new(&game);
            (0..7_000 / slice).for_each(|_| search.think(slice));
            assert_eq!(search.best(), best(&game, 7_000));
        }
    }
}

#[test]
fn there_is_no_move_before_any_thought_and_one_after_a_single_node() {
    assert_eq!(best(&game(&[], "T"), 0), None);
    assert_eq!(best(&game(&[], "T"), 1).unwrap().piece(), Piece::T);
}

#[test]
fn it_declines_every_rule_set_but_modern() {
    for &rules in Rules::ALL {
        let game = Game::new(&Setup::new(rules, Deal::Seeded(1))).unwrap();
        assert_eq!(best(&game, 100).is_some(), rules == Rules::MODERN);
    }
}

#[test]
fn a_game_that_is_over_has_no_move() {
    assert_eq!(best(&game(&["#########."; 22], "O"), 100), None);
}

#[test]
fn a_lost_game_still_has_a_move() {
    assert!(best(&game(&[".########."; 20], "O"), 1_000).is_some());
}

#[test]
fn an_endless_budget_ends() {
    let mut search = Search::new(&game(&[".########."; 16], "O"));
    search.think(u64::MAX);
    search.think(u64::MAX);
    assert!(search.best().is_some());
}

#[test]
fn it_holds_for_a_perfect_clear_unless_hold_is_used() {
    let mut game = game(&["######...."], "SIZZZZZ");
    assert_eq!(cells(best(&game, 1).unwrap()), [(6, 0), (7, 0), (8, 0), (9, 0)]);

    game = self::game(&["######...."], "ISZZZZZ");
    game.steer(Steer::Hold);
    assert_eq!(best(&game, 1_000).unwrap().piece(), Piece::S);
}

#[test]
fn it_kicks_a_t_in_for_a_triple() {
    let picture = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    let best = best(&game(&picture, "TOSZJLI"), 1).unwrap();
    assert_eq!((cells(best), best.spin()), ([(1, 0), (1, 1), (1, 2), (2, 1)], Spin::Full));
}

#[test]
fn it_does_not_see_past_the_previews() {
    let [one, other] = ["TSZJLOIIII", "TSZJLOSZSZ"].map(|pieces| best(&game(&[], pieces), 20_000));
    assert_eq!(one, other);
}

#[test]
fn it_clears_a_row_rather_than_let_deadly_garbage_rise() {
    let mut picture = vec!["########.."];
    picture.extend(["####.#####", "#####.####"].repeat(6));
    let mut game = game(&picture, "JJJJJJ");
    game.receive(8, 0);
    let cells = cells(best(&game, 1).unwrap());
    assert!(cells.contains(&(8, 12)) && cells.contains(&(9, 12)), "{cells:?}");
}

#[test]
fn from_level_15_it_names_no_place_behind_a_wall_unless_there_is_no_gravity() {
    let mut picture = vec![".#........"; 4];
    picture.extend([".#########"; 4]);
    let goes_behind = |level, search: fn(&Game) -> Search| {
        let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(vec![Piece::I]));
        setup.board = Board::from_picture(Rules::MODERN, &picture).unwrap();
        setup.level = level;
        let mut search = search(&Game::new(&setup).unwrap());
        search.think(1);
        cells(search.best().unwrap())[0] == (0, 0)
    };
    assert_eq!([14, 15, 20].map(|level| goes_behind(level, Search::new)), [true, false, false]);
    assert!(goes_behind(20, Search::without_gravity));
}
