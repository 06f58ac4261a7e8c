//! `tetris-cli solve`: finds a perfect clear.

use std::cell::RefCell;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tetris_bot::{Placement, Solver};
use tetris_core::{Deal, Game, Piece, Rules, Setup};

use crate::lines;
use crate::picture::Picture;
use crate::steps::word_for;

/// Work and not time, so that every machine gives up on the same input.
const MOST_SLICES: usize = 3_000;

#[derive(Deserialize)]
#[serde(expecting = "an object with board, pieces and rows")]
struct Question {
    board: Option<Picture>,
    pieces: String,
    hold: Option<String>,
    rows: u32,
}

#[derive(Serialize)]
struct Answer {
    solvable: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<String>,
}

pub(super) fn answer_each() -> Result<ExitCode> {
    // One solver serves every line, since lines often share a board.
    let solver = RefCell::new(None);
    lines::answer_each(|question| solve(question, &mut solver.borrow_mut()))
}

fn solve(question: Question, solver: &mut Option<Solver>) -> Result<Answer> {
    let (rows, most_rows) = (question.rows, Rules::MODERN.height());
    ensure!((1..=most_rows).contains(&rows), "rows must be from 1 to {most_rows}");
    let pieces = Piece::from_letters(&question.pieces)?;
    let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(pieces.clone()));
    setup.board = question.board.unwrap_or_default().board(Rules::MODERN)?;
    setup.hold = held_piece(question.hold.as_deref())?;
    let game = Game::new(&setup)?;

    let solver = match solver {
        Some(solver) => {
            solver.restart(&game, &pieces[1..], rows);
            solver
        }
        None => solver.insert(Solver::new(&game, &pieces[1..], rows)),
    };
    let has_answered = (0..MOST_SLICES).any(|_| solver.think());
    ensure!(
        has_answered,
        "no answer within the limit of {MOST_SLICES} slices of search; try fewer rows"
    );
    let steps = solver.solution().map(|solution| steps(game, solution)).transpose()?;
    Ok(Answer { solvable: steps.is_some(), steps })
}

/// An empty text is an empty hold, as null is.
pub(super) fn held_piece(letter: Option<&str>) -> Result<Option<Piece>> {
    let Some(letter) = letter.filter(|letter| !letter.is_empty()) else { return Ok(None) };
    let pieces = Piece::from_letters(letter).context("in the hold")?;
    ensure!(pieces.len() == 1, "the hold takes one piece");
    Ok(pieces.first().copied())
}

/// Some placements as a script for `run`.
pub(super) fn steps(mut game: Game, solution: &[Placement]) -> Result<String> {
    let mut words = Vec::new();
    for placement in solution {
        for key in placement.keys(&game).context("no keys lead to a placement")? {
            game.steer(key);
            words.push(word_for(key).context("a solution has a key that no script has")?);
        }
    }
    Ok(words.join(" "))
}
