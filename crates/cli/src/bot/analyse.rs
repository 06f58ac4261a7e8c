//! `tetris-cli analyse`: the best few lines for a position.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use serde::{Deserialize, Serialize};
use tetris_app::FumenPage;
use tetris_bot::{Aim, Analysis, Search, Sequence};
use tetris_core::{Cell, Deal, Game, Piece, Rules, Setup};

use super::solve::{held_piece, steps};
use crate::lines;
use crate::picture::Picture;
use crate::report::spin_name;

const MOST_LINES: usize = 10;

#[derive(Args)]
pub(crate) struct Options {
    /// A fumen or its link. With none, positions are read from stdin
    fumen: Option<String>,
    /// The queue, from the piece in play, in place of the fumen's own
    #[arg(long, value_name = "LETTERS", requires = "fumen")]
    pieces: Option<String>,
    /// Which page of the fumen
    #[arg(long, value_name = "N", requires = "fumen")]
    page: Option<usize>,
    /// How many lines to give, up to 10
    #[arg(long, value_name = "N", default_value_t = 3)]
    lines: usize,
    /// What to play for
    #[arg(long, value_enum, default_value_t = AimName::Attack)]
    aim: AimName,
}

#[derive(Clone, Copy, ValueEnum)]
enum AimName {
    Attack,
    Score,
    Sprint,
    Dig,
}

#[derive(Default, Deserialize)]
#[serde(expecting = "an object with board and pieces, or with fumen")]
struct Question {
    fumen: Option<String>,
    page: Option<usize>,
    board: Option<Picture>,
    pieces: Option<String>,
    hold: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    lines: Vec<AnsweredLine>,
}

#[derive(Serialize)]
struct AnsweredLine {
    value: i32,
    attack: u32,
    steps: String,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    piece: char,
    cells: [Cell; 4],
    rows: u32,
    spin: &'static str,
}

pub(super) fn run(options: Options) -> Result<ExitCode> {
    ensure!((1..=MOST_LINES).contains(&options.lines), "--lines must be from 1 to {MOST_LINES}");
    if options.fumen.is_none() {
        return lines::answer_each(|question| answer(question, &options));
    }
    let (fumen, pieces) = (options.fumen.clone(), options.pieces.clone());
    let question = Question { fumen, pieces, page: options.page, ..Question::default() };
    lines::print(&answer(question, &options)?)?;
    Ok(ExitCode::SUCCESS)
}

/// The game, and its whole deal. What the question says outright wins over its fumen.
fn position(question: Question) -> Result<(Game, Vec<Piece>)> {
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(0));
    let mut pieces = Vec::new();
    if let Some(text) = &question.fumen {
        let page = FumenPage::read(text, question.page.unwrap_or(1))?;
        (setup.board, setup.hold, pieces) = (page.board, page.hold, page.queue);
    }
    if let Some(picture) = &question.board {
        setup.board = picture.board(Rules::MODERN)?;
    }
    if let Some(letters) = &question.pieces {
        pieces = Piece::from_letters(letters)?;
    }
    if question.hold.is_some() {
        setup.hold = held_piece(question.hold.as_deref())?;
    }
    ensure!(!pieces.is_empty(), "there is no queue: give pieces, or a fumen with a quiz comment");
    ensure!(!setup.board.has_a_full_row(), "a row of the board is full");
    setup.deal = Deal::Fixed(pieces.clone());
    Ok((Game::new(&setup)?, pieces))
}

fn answer(question: Question, options: &Options) -> Result<Answer> {
    let (game, pieces) = position(question)?;
    let aim = match options.aim {
        AimName::Attack => Aim::Attack,
        AimName::Score => Aim::Score,
        AimName::Sprint => Aim::Sprint,
        AimName::Dig => Aim::Dig,
    };
    let search = Search::without_gravity(&game).aiming(aim).dealing(&game, &pieces);
    let mut analysis = Analysis::new(search, options.lines);
    loop {
        if let Some(sequences) = analysis.think() {
            let lines = sequences.iter().map(|sequence| line(&game, sequence));
            return Ok(Answer { lines: lines.collect::<Result<_>>()? });
        }
    }
}

fn line(start: &Game, sequence: &Sequence) -> Result<AnsweredLine> {
    let (mut game, mut moves, mut attack) = (start.clone(), Vec::new(), 0);
    for placement in &sequence.placements {
        let clear = placement.land(&mut game).context("no keys lead to a placement")?.clear;
        let mut cells = placement.cells();
        cells.sort_unstable();
        attack += clear.attack();
        let (piece, spin) = (placement.piece().letter(), spin_name(clear.spin));
        moves.push(Move { piece, cells, rows: clear.rows, spin });
    }
    let steps = steps(start.clone(), &sequence.placements)?;
    Ok(AnsweredLine { value: sequence.value, attack, steps, moves })
}
