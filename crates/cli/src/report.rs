//! The object that `run` and `replay` print for a game.

use serde::Serialize;
use serde_json::value::RawValue;
use tetris_core::{Cell, Game, Piece, Spin};

#[derive(Serialize)]
pub(crate) struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<Box<RawValue>>,
    piece: Option<char>,
    cells: Option<[Cell; 4]>,
    board: Vec<String>,
    score: u64,
    lines: u32,
    level: u32,
    over: bool,
    hold: Option<char>,
    landings: Vec<Landed>,
}

#[derive(Serialize)]
struct Landed {
    rows: u32,
    spin: &'static str,
}

/// Collects a game's landings. Show it the game after every call.
#[derive(Default)]
pub(crate) struct Landings(Vec<Landed>);

impl Landings {
    pub(crate) fn watch(&mut self, game: &Game) {
        if game.placed() as usize > self.0.len()
            && let Some(landing) = game.last_landing()
        {
            let spin = spin_name(landing.clear.spin);
            self.0.push(Landed { rows: landing.clear.rows, spin });
        }
    }

    pub(crate) fn report(self, name: Option<Box<RawValue>>, game: &Game) -> Report {
        let cells = game.falling().map(|piece| {
            let mut cells = piece.cells();
            cells.sort_unstable();
            cells
        });
        Report {
            name,
            piece: game.falling().map(|piece| piece.piece().letter()),
            cells,
            board: game.board().picture(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            over: game.is_over(),
            hold: game.hold().map(Piece::letter),
            landings: self.0,
        }
    }
}

pub(crate) fn spin_name(spin: Spin) -> &'static str {
    match spin {
        Spin::None => "none",
        Spin::Mini => "mini",
        Spin::Full => "full",
    }
}
