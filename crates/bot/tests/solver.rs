//! The perfect-clear solver, beside one that tries everything through `steer` and `fall`.

use std::collections::HashSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_bot::{Placement, Solver};
use tetris_core::{Board, Deal, Game, Piece, Rules, Setup, Steer, Turn};
use tetris_testkit::bot::slow_moves;

const RANDOM_BOARDS: u64 = 300;

fn game(picture: &[impl AsRef<str>], pieces: &[Piece]) -> Game {
    slow_moves::game(&Board::from_picture(Rules::MODERN, picture).unwrap(), pieces)
}

fn letters(letters: &str) -> Vec<Piece> {
    Piece::from_letters(letters).unwrap()
}

fn finish(solver: &mut Solver) -> Option<Vec<Placement>> {
    while !solver.think() {}
    solver.solution().map(<[_]>::to_vec)
}

fn solve(game: &Game, queue: &[Piece], rows: u32) -> Option<Vec<Placement>> {
    finish(&mut Solver::new(game, queue, rows))
}

fn assert_clears(mut game: Game, solution: &[Placement], rows: u32) {
    for placement in solution {
        for key in placement.keys(&game).unwrap() {
            assert!(key != Steer::HalfTurn && game.steer(key));
        }
    }
    assert_eq!((game.lines(), game.board().stack_height()), (rows, 0));
}

/// `dealt` is the length of the deal. A piece from past its end may only be swapped for the held.
fn plainly_solvable(game: &Game, dealt: u32, rows: u32, seen: &mut HashSet<String>) -> bool {
    if game.lines() == rows {
        return true;
    }
    if !seen.insert(format!("{:?}", (game.board().picture(), game.hold(), game.can_hold()))) {
        return false;
    }
    let mut swapped = game.clone();
    swapped.steer(Steer::Hold);
    let is_dealt = |game: &Game| game.placed() + u32::from(game.hold().is_some()) < dealt;
    let may_swap = if game.hold().is_some() { game.placed() < dealt } else { is_dealt(&swapped) };
    let choices = [is_dealt(game).then_some(game), may_swap.then_some(&swapped)];
    let resting = choices.into_iter().flatten().flat_map(|game| slow_moves::resting(game, false));
    let low =
        |cells: &[(i32, i32); 4]| cells.iter().all(|&(_, y)| y < (rows - game.lines()) as i32);
    resting.filter(|(cells, _)| low(cells)).any(|(_, mut next)| {
        next.fall();
        plainly_solvable(&next, dealt, rows, seen)
    })
}

/// Full rows with up to four pieces cut out, and a deal that has those pieces, or nearly.
fn random_question(seed: u64) -> (Vec<String>, Vec<Piece>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let (rows, left) = (1 + below(8), below(7));
    let (mut squares, mut pieces) = (vec![['#'; 10]; rows], Vec::new());
    for _ in 0..60 {
        let start = Rules::MODERN.start_place(Piece::ALL[below(7)]);
        let turned = (0..below(4)).fold(start, |piece, _| piece.rotated(Turn::Clockwise));
        let ((x, y), to) = (turned.cells()[0], (left + below(4), below(rows.min(5))));
        let cells = turned.cells().map(|cell| {
            let (right, down) = (cell.0 - x, y - cell.1);
            (to.0.wrapping_add_signed(right as isize), to.1.wrapping_add_signed(down as isize))
        });
        let is_solid = |&(x, y): &(usize, usize)| x < 10 && y < rows && squares[y][x] == '#';
        let is_open = |&(x, y): &(usize, usize)| y == 0 || squares[y - 1][x] == '.';
        if pieces.len() < 4 && cells.iter().all(is_solid) && cells.iter().any(is_open) {
            cells.into_iter().for_each(|(x, y)| squares[y][x] = '.');
            pieces.insert(below(pieces.len() + 1), start.piece());
        }
    }
    if pieces.is_empty() || below(2) == 0 {
        pieces.insert(below(pieces.len() + 1), Piece::ALL[below(7)]);
    }
    (squares.into_iter().map(String::from_iter).collect(), pieces)
}

#[test]
fn it_agrees_with_the_plain_solver_on_random_boards() {
    let (mut solver, mut solvable) = (Solver::new(&game(&["#........."], &[Piece::I]), &[], 1), 0);
    for seed in 0..RANDOM_BOARDS {
        let (picture, pieces) = random_question(seed);
        let (mut game, rows) = (game(&picture, &pieces), picture.len() as u32);
        let mut queue = &pieces[1..];
        if seed % 5 == 0 && pieces.len() > 1 {
            game.steer(Steer::Hold);
            queue = &queue[1..];
        }
        solver.restart(&game, queue, rows);
        let solution = finish(&mut solver);
        let wanted = plainly_solvable(&game, pieces.len() as u32, rows, &mut HashSet::new());
        assert_eq!(solution.is_some(), wanted, "{seed} {pieces:?} {picture:#?}");
        assert_eq!(solution, solve(&game, queue, rows), "a restart changes no answer");
        if let Some(solution) = solution {
            assert_clears(game, &solution, rows);
            solvable += 1;
        }
    }
    assert!((RANDOM_BOARDS / 5..RANDOM_BOARDS * 4 / 5).contains(&solvable), "{solvable}");
}

#[test]
fn it_clears_an_empty_well_in_two_four_six_and_eight_rows() {
    let pieces = letters("IOJLOTSZIJLTOSZILJTOS");
    for rows in [2, 4, 6, 8] {
        let game = slow_moves::game(&Board::new(Rules::MODERN), &pieces);
        assert_clears(game.clone(), &solve(&game, &pieces[1..], rows).unwrap(), rows);
    }
}

#[test]
fn it_fills_a_well_of_twenty_rows_and_no_more() {
    let pieces = letters("IIIIII");
    let tall = game(&["#########."; 20], &pieces);
    assert_clears(tall.clone(), &solve(&tall, &pieces[1..], 20).unwrap(), 20);
    for rows in [0, 16, 24, u32::MAX] {
        assert_eq!(solve(&tall, &pieces[1..], rows), None);
    }
}

#[test]
fn a_hold_that_is_used_cannot_be_taken_back() {
    let mut game = game(&["######...."], &letters("IO"));
    assert!(solve(&game, &[Piece::O], 1).is_some());
    game.steer(Steer::Hold);
    assert_eq!(solve(&game, &[], 1), None);
}

#[test]
fn a_piece_that_is_stuck_can_start_again_by_holding_its_like() {
    let picture = ["#..####..#", "#..####..#"];
    let mut stuck = game(&picture, &letters("OO"));
    for key in [Steer::Left, Steer::Left, Steer::Left, Steer::SonicDrop] {
        stuck.steer(key);
    }
    let solution = solve(&game(&picture, &letters("OO")), &[Piece::O], 2).unwrap();
    let right = solution.iter().find(|placement| placement.cells().contains(&(8, 0))).unwrap();
    assert_eq!(right.keys(&stuck).unwrap()[0], Steer::Hold);
}

#[test]
fn other_rules_have_no_solution() {
    let game = Game::new(&Setup::new(Rules::TEXTBOOK, Deal::Fixed(vec![Piece::O]))).unwrap();
    assert_eq!(solve(&game, &[Piece::O; 4], 2), None);
}
