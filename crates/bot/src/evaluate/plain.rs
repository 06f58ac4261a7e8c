//! The same judgement for one well, square by square, to hold the vector code to.

use fearless_simd::Level;
use tetris_core::{Cell, Piece};

use super::{Stack, Stacks};
use crate::bitboard::{Bitboard, bit, height};
use crate::moves::tests::boards;
use crate::shape::WIDTH;
use crate::weights::{Reward, Term, Weights};
use crate::{Aim, Placement, moves, simd};

const COLUMNS: std::ops::Range<i32> = 0..WIDTH as i32;

fn top(well: &Bitboard, x: i32) -> i32 {
    well.0.get(x as usize).map_or(i32::MAX, |&column| height(column))
}

fn is_hole(well: &Bitboard, (x, y): Cell) -> bool {
    y < top(well, x) && !well.is_filled((x, y))
}

/// The first slot's family, and the squares of its T.
fn first_slot(well: &Bitboard) -> Option<(Term, [Cell; 4])> {
    let filled = |x, y| well.is_filled((x, y));
    for (x, side) in COLUMNS.flat_map(|x| [(x, -1), (x, 1)]) {
        let (back, near, far) = (x - side, x + side, x + 2 * side);
        if !COLUMNS.contains(&far) {
            continue;
        }
        let y = top(well, far) - 1;
        if filled(x, y) && !filled(x, y + 1) && filled(x, y + 2) && top(well, near) <= y {
            return Some((Term::Slot0, [(x, y + 1), (near, y + 1), (far, y + 1), (near, y)]));
        }
        let y = top(well, near) - 1;
        if (y - 2..=y + 1).all(|y| !filled(x, y))
            && filled(x, y + 2)
            && !filled(near, y - 1)
            && [y - 2, y, y + 1].into_iter().all(|y| filled(back, y))
            && (filled(x, y - 3) || filled(near, y - 2))
            && top(well, far) <= y + 1
        {
            return Some((Term::DeepSlot0, [(x, y), (x, y - 1), (x, y - 2), (near, y - 1)]));
        }
    }
    None
}

fn holes(well: &Bitboard, weights: &Weights) -> i32 {
    let mut score = 0;
    for y in 0..well.height() {
        let holes: Vec<i32> = COLUMNS.filter(|&x| is_hole(well, (x, y))).collect();
        let is_open = |x: i32, side: i32| top(well, x + side).max(top(well, x + 2 * side)) <= y;
        let is_sealed = holes.iter().any(|&x| !is_open(x, -1) && !is_open(x, 1));
        let highest_hole = |x| (0..well.height()).rfind(|&y| is_hole(well, (x, y)));
        let covers = |x| y < top(well, x) && highest_hole(x).is_some_and(|hole| hole < y);
        score += weights.of(Term::HoledRow) * i32::from(!holes.is_empty())
            + weights.of(Term::TwiceHoledRow) * i32::from(holes.len() > 1)
            + weights.of(Term::SealedRow) * i32::from(is_sealed)
            + weights.of(Term::CoveringRow) * i32::from(COLUMNS.into_iter().any(covers));
    }
    score
}

fn surface(well: &Bitboard, weights: &Weights) -> i32 {
    let lowest = COLUMNS.min_by_key(|&x| top(well, x)).unwrap();
    let is_full_but = |y, reach| {
        COLUMNS.into_iter().all(|x| (x - lowest).abs() <= reach || well.is_filled((x, y)))
    };
    let is_ready = |&y: &i32| is_full_but(y, 0);
    let from_the_top = (top(well, lowest)..well.height()).rev();
    let ready_rows = from_the_top.skip_while(|y| !is_ready(y)).take_while(is_ready).count().min(4);
    let mut score = weights.nth(Term::Well0, lowest.min(9 - lowest) as u32)
        + weights.of(Term::Bulk) * COLUMNS.map(|x| top(well, x)).sum::<i32>() / 10
        + weights.of(Term::ReadyRow) * ready_rows as i32;

    let others: Vec<i32> = COLUMNS.filter(|&x| x != lowest).map(|x| top(well, x)).collect();
    for [left, right] in others.array_windows() {
        if let step @ 1.. = left.abs_diff(*right) {
            score += weights.nth(Term::Step1, step.min(4) - 1);
            score += weights.of(Term::StepMore) * step.saturating_sub(4) as i32;
        }
    }
    for [left, middle, right] in [&[99][..], &others, &[99]].concat().array_windows() {
        score += weights.of(Term::Pit) * i32::from(left.min(right) - middle >= 2);
    }

    let brim = top(well, lowest - 1);
    if brim == top(well, lowest + 1) {
        let stem_clears = brim > top(well, lowest) && is_ready(&(brim - 1));
        let rows = i32::from(stem_clears) + i32::from(is_full_but(brim, 1));
        score += weights.of(Term::Notch) + weights.of(Term::NotchRow) * rows;
    }
    score
}

fn judge(mut well: Bitboard, placement: Placement, weights: &Weights) -> Stack {
    let rows = well.land(placement);
    let middle_height = (3..7).map(|x| top(&well, x)).max().unwrap();
    let mut stack = Stack { rows, height: well.height(), middle_height, ready_slots: 0, score: 0 };
    while weights.reward != Reward::Nothing
        && stack.ready_slots < 2
        && let Some((family, squares)) = first_slot(&well)
    {
        let mut used = well;
        for (x, y) in squares {
            used.0[x as usize] |= bit(y);
        }
        let rows = used.clear_rows();
        stack.score += weights.nth(family, rows);
        if rows < 2 {
            break;
        }
        (well, stack.ready_slots) = (used, stack.ready_slots + 1);
    }
    Stack { score: stack.score + holes(&well, weights) + surface(&well, weights), ..stack }
}

/// Random stacks, and two with one slot over another.
fn wells() -> impl Iterator<Item = Bitboard> {
    let pictures: [&[&str]; 2] = [
        &[
            "..##......",
            "...#......",
            "##.#######",
            "#..#######",
            "##.#######",
            "#...######",
            "##.#######",
        ],
        &["####......", "###...####", "####.#####", "###...####", "####.#####"],
    ];
    let drawn =
        pictures.map(|rows| tetris_core::Board::from_picture(crate::shape::RULES, rows).unwrap());
    boards(400).chain(drawn).map(|board| Bitboard::of(&board)).filter(|well| well.height() < 24)
}

fn stacks(level: Level, well: &Bitboard, placements: &[Placement], weights: &Weights) -> Stacks {
    let mut stacks = Stacks::default();
    stacks.judge(level, well, placements, weights, true);
    stacks
}

#[test]
fn the_vector_and_the_plain_code_judge_alike() {
    let mut by_ready_slots = [0; 3];
    for (number, well) in wells().enumerate() {
        let weights = [Aim::Attack, Aim::Attack, Aim::Attack, Aim::Dig][number % 4].weights();
        let mut placements = Vec::new();
        moves::of_new(&well, Piece::ALL[number % 7], false, &mut placements);
        let judged = simd::levels().map(|level| stacks(level, &well, &placements, &weights));
        for (index, &placement) in placements.iter().enumerate() {
            let plain = judge(well, placement, &weights);
            assert_eq!(
                judged.each_ref().map(|it| it.get(index)),
                [plain; 2],
                "{well:?} {placement:?}"
            );
            assert!(judged[0].inputs_of(index).eq(judged[1].inputs_of(index)));
            by_ready_slots[plain.ready_slots as usize] += 1;
        }
    }
    assert!(by_ready_slots.iter().all(|&count| count > 0), "{by_ready_slots:?}");
}
