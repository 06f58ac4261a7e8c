//! Puzzles are solved by following their hints, and failed on purpose.

use std::collections::HashSet;

use tetris_bot::{
    Opener, Opening, Placement, Puzzle, PuzzleCheck, PuzzleKind, PuzzleMaker, PuzzleStatus,
};
use tetris_core::{Clear, Game, Piece, Spin, Steer};

const SEEDS: u64 = 12;

fn opener(id: &str) -> &'static Opener {
    Opener::ALL.iter().find(|opener| opener.id == id).unwrap()
}

fn kinds() -> Vec<PuzzleKind> {
    let clears = (3..=10).map(|pieces| PuzzleKind::PerfectClear { pieces });
    let openers = Opener::ALL.iter().flat_map(both_ways);
    clears.chain(openers).chain([PuzzleKind::TSpin, PuzzleKind::FourWide]).collect()
}

fn both_ways(opener: &'static Opener) -> [PuzzleKind; 2] {
    [false, true].map(|mirrored| PuzzleKind::Opener { opener, mirrored })
}

fn puzzle(kind: PuzzleKind, seed: u64) -> Puzzle {
    let mut maker = PuzzleMaker::new(kind, seed);
    (0..1_000).find_map(|_| maker.think()).unwrap()
}

fn puzzles(kind: PuzzleKind) -> impl Iterator<Item = Puzzle> {
    (0..SEEDS).map(move |seed| puzzle(kind, seed))
}

fn start(puzzle: &Puzzle) -> Game {
    Game::new(&puzzle.setup()).unwrap()
}

fn status(puzzle: &Puzzle, game: &Game) -> PuzzleStatus {
    let mut check = PuzzleCheck::new(puzzle, game);
    std::iter::repeat_with(|| check.think()).flatten().next().unwrap()
}

fn land(game: &mut Game, placement: Placement) -> Clear {
    for key in placement.keys(game).unwrap() {
        assert!(game.steer(key));
    }
    game.last_landing().unwrap().clear
}

/// What each landing achieved.
fn follow_hints(puzzle: &Puzzle) -> Vec<Clear> {
    let (mut game, mut clears) = (start(puzzle), Vec::new());
    while let PuzzleStatus::Next(hint) = status(puzzle, &game) {
        let squares = |placement: &Placement| (placement.piece(), placement.cells());
        let outline: Vec<_> = puzzle.outline(&game).iter().map(squares).collect();
        assert!(outline.is_empty() || outline.contains(&squares(&hint)));
        clears.push(land(&mut game, hint));
    }
    assert_eq!(PuzzleCheck::new(puzzle, &game).think(), Some(PuzzleStatus::Solved), "{puzzle:?}");
    assert!(clears.len() < puzzle.pieces().len());
    clears
}

fn rows_and_spins(clears: &[Clear]) -> Vec<(u32, Spin)> {
    clears.iter().filter(|clear| clear.rows > 0).map(|clear| (clear.rows, clear.spin)).collect()
}

#[test]
fn a_perfect_clear_has_the_pieces_to_go_and_empties_the_well() {
    for pieces in 3..=10 {
        for puzzle in puzzles(PuzzleKind::PerfectClear { pieces }) {
            assert_eq!(puzzle.pieces().len() as u32, pieces + 1);
            assert_eq!(puzzle.setup().board.stack_height() == 0, pieces == 10);
            assert!(follow_hints(&puzzle).last().unwrap().perfect);
        }
    }
}

#[test]
fn the_perfect_clear_opener_empties_the_well_with_ten_pieces() {
    for puzzle in both_ways(opener("perfect-clear")).into_iter().flat_map(puzzles) {
        let clears = follow_hints(&puzzle);
        assert_eq!((clears.len(), clears[9].perfect), (10, true));
    }
}

#[test]
fn tki_spins_a_double_with_the_first_bag() {
    for puzzle in both_ways(opener("tki")).into_iter().flat_map(puzzles) {
        let clears = follow_hints(&puzzle);
        assert_eq!((clears.len(), rows_and_spins(&clears)), (7, vec![(2, Spin::Full)]));
    }
}

#[test]
fn the_dt_cannon_spins_a_double_and_then_a_triple() {
    for puzzle in both_ways(opener("dt-cannon")).into_iter().flat_map(puzzles) {
        assert_eq!(rows_and_spins(&follow_hints(&puzzle)), [(2, Spin::Full), (3, Spin::Full)]);
    }
}

#[test]
fn the_other_openers_spin_as_they_are_known_to() {
    for (id, rows) in [
        ("albatross", &[2][..]),
        ("pelican", &[2]),
        ("hachispin", &[1, 3]),
        ("stickspin", &[1]),
        ("mko", &[]),
        ("bt-cannon", &[]),
        ("gamushiro", &[]),
    ] {
        let spins: Vec<_> = rows.iter().map(|&rows| (rows, Spin::Full)).collect();
        for kind in both_ways(opener(id)) {
            assert_eq!(rows_and_spins(&follow_hints(&puzzle(kind, 1))), spins, "{id}");
        }
    }
}

#[test]
fn every_opener_is_named_and_so_is_the_piece_that_leaves_it() {
    for kind in Opener::ALL.iter().flat_map(both_ways) {
        let PuzzleKind::Opener { opener, mirrored } = kind else { unreachable!() };
        let puzzle = puzzle(kind, 2);
        let (mut game, mut turns) = (start(&puzzle), Vec::new());
        while let PuzzleStatus::Next(hint) = status(&puzzle, &game) {
            turns.push((game.clone(), hint.land(&mut game).unwrap()));
        }
        let named = |turns: &[_]| Opening::of(turns.iter().map(|(game, landing)| (game, landing)));
        let pieces = if opener.id == "perfect-clear" { 7 } else { turns.len() };
        let whole = Opening { opener, is_mirrored: mirrored, pieces, was_left: false };
        assert_eq!(named(&turns), Some(whole));
        assert_eq!(named(&turns[..4]), None);

        turns[5].1.piece = turns[5].1.piece.shifted(0, 8);
        let left = named(&turns).unwrap();
        // One variation of the TKI has only five pieces.
        assert_eq!(left, Opening { pieces: 5, was_left: left.was_left, ..whole });
        assert!(left.was_left || opener.id == "tki");
    }
}

#[test]
fn an_opener_is_dealt_in_bags_and_its_mirror_image_changes_sides() {
    for opener in Opener::ALL {
        let [plain, mirrored] = both_ways(opener).map(|kind| {
            let puzzle = puzzle(kind, 0);
            for bag in puzzle.pieces().chunks(7) {
                assert_eq!(bag.iter().collect::<HashSet<_>>().len(), bag.len());
            }
            let outline = puzzle.outline(&start(&puzzle));
            outline.iter().flat_map(Placement::cells).collect::<HashSet<_>>()
        });
        assert!(plain.len() >= 24 && plain != mirrored);
        assert_eq!(mirrored, plain.into_iter().map(|(x, y)| (9 - x, y)).collect());
    }
}

#[test]
fn a_t_spin_needs_building_and_clears_its_rows() {
    for puzzle in puzzles(PuzzleKind::TSpin) {
        let clears = follow_hints(&puzzle);
        let last = clears.last().unwrap();
        assert!(clears.len() > 1 && last.spin == Spin::Full);
        assert!(last.rows >= puzzle.spin_rows().unwrap().max(2));
        assert_eq!(puzzle.pieces().iter().filter(|&&piece| piece == Piece::T).count(), 1);
    }
}

#[test]
fn t_spins_are_mostly_doubles_and_sometimes_triples() {
    let puzzles = (0..40).map(|seed| puzzle(PuzzleKind::TSpin, seed));
    let triples: Vec<_> = puzzles.filter(|puzzle| puzzle.spin_rows() == Some(3)).collect();
    assert!((5..20).contains(&triples.len()), "{}", triples.len());
    for puzzle in triples {
        assert_eq!(rows_and_spins(&follow_hints(&puzzle)), [(3, Spin::Full)]);
    }
}

#[test]
fn a_four_wide_is_a_combo_of_ten() {
    for puzzle in puzzles(PuzzleKind::FourWide) {
        assert_eq!(follow_hints(&puzzle).last().unwrap().combo, 10);
    }
}

#[test]
fn dropping_every_piece_where_it_appears_fails_before_the_deal_ends() {
    for puzzle in kinds().into_iter().map(|kind| puzzle(kind, 1)) {
        let mut game = start(&puzzle);
        while let PuzzleStatus::Next(_) = status(&puzzle, &game) {
            game.steer(Steer::HardDrop);
        }
        assert_eq!(status(&puzzle, &game), PuzzleStatus::Failed);
        assert!((game.placed() as usize) < puzzle.pieces().len());
    }
}

#[test]
fn a_seed_gives_one_puzzle_and_other_seeds_give_others() {
    for kind in kinds() {
        assert_eq!(puzzle(kind, 3), puzzle(kind, 3));
        assert_ne!(puzzle(kind, 3), puzzle(kind, 4));
    }
}
