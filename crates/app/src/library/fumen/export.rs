//! A game or a position as a fumen string.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};
use tetris_core::{Block, Board, Call, Cell, Driver, Game, Landing, Piece, Recording, Rules};

use super::field::{ROWS, check_width, offsets};
use crate::base::{Error, words};

/// In the order of `Piece::ALL`.
const KINDS: [PieceType; 7] = [
    PieceType::I,
    PieceType::O,
    PieceType::T,
    PieceType::S,
    PieceType::Z,
    PieceType::J,
    PieceType::L,
];

/// The editor that every fumen comes from.
const EDITOR: &str = "https://fumen.zui.jp/?";

/// The board, with the hold and the pieces in sight as a quiz. `None` if it has the wrong width.
pub(crate) fn board_link(game: &Game) -> Option<String> {
    check_width(game.rules()).ok()?;
    let current = game.falling().map(|falling| falling.piece());
    let in_sight = current.into_iter().chain(game.previews()).filter(|_| !game.is_over());
    Some(position_link(game.board(), game.hold(), &in_sight.collect::<Vec<_>>()))
}

/// The board must be as wide as fumen's. The queue starts with the piece in play.
pub(crate) fn position_link(board: &Board, hold: Option<Piece>, queue: &[Piece]) -> String {
    let page = Page { comment: quiz_of(hold, queue), ..page_of(board) };
    let mut fumen = Fumen::default();
    fumen.pages.push(page);
    format!("{EDITOR}{}", fumen.encode())
}

fn quiz_of(hold: Option<Piece>, queue: &[Piece]) -> Option<String> {
    let (current, next) = queue.split_first()?;
    let (hold, next) = (words::letters(hold.as_slice()), words::letters(next));
    Some(format!("#Q=[{hold}]({current}){next}"))
}

/// Makes a link of many pages, each a board with one piece on it.
pub(crate) struct FumenWriter {
    fumen: Fumen,
    /// A page keeps the comment of the one before, unless it has its own.
    comment: String,
}

impl FumenWriter {
    pub(crate) fn new(rules: &Rules) -> Result<Self, Error> {
        check_width(rules)?;
        Ok(Self { fumen: Fumen::default(), comment: String::new() })
    }

    pub(crate) fn add(&mut self, board: &Board, piece: Piece, cells: [Cell; 4], comment: &str) {
        let is_new = self.comment != comment;
        self.comment = comment.to_owned();
        let comment = is_new.then(|| comment.to_owned());
        self.fumen.pages.push(Page {
            piece: operation(piece, cells, 0),
            comment,
            ..page_of(board)
        });
    }

    pub(crate) fn finish(self) -> String {
        format!("{EDITOR}{}", self.fumen.encode())
    }
}

/// One page a piece: the board before it landed, and the piece where it did.
pub(crate) fn export(recordings: &[Recording]) -> Result<String, Error> {
    let mut fumen = Fumen::default();
    for recording in recordings {
        check_width(recording.setup.rules)?;
        let mut driver = Driver::new(recording.setup.clone())?;
        let mut page = page_of(driver.game().board());
        for &event in &recording.events {
            let placed = driver.game().placed();
            driver.apply(event);
            let landing = driver.game().last_landing().filter(|_| driver.game().placed() > placed);
            if let Some(landing) = landing {
                let Landing { piece: at, .. } = landing;
                let piece = operation(at.piece(), at.cells(), at.orientation() as usize);
                fumen.pages.push(Page { piece, ..page.clone() });
            }
            if landing.is_some() || matches!(event.call, Call::Raise { .. } | Call::Wipe) {
                page = page_of(driver.game().board());
            }
        }
        if fumen.pages.is_empty() {
            fumen.pages.push(page);
        }
    }
    Ok(fumen.encode())
}

fn page_of(board: &Board) -> Page {
    let colour = |x: usize, y: usize| match board.block((x as i32, y as i32)) {
        Some(Block::Piece(piece)) => KINDS[piece as usize].into(),
        Some(Block::Garbage) => CellColor::Grey,
        None => CellColor::Empty,
    };
    Page {
        field: std::array::from_fn(|y| std::array::from_fn(|x| colour(x, y))),
        ..Page::default()
    }
}

/// Fumen names a place by a rotation about one square. It is found by matching squares, since
/// not every rule set draws its pieces the usual way up. `None` above fumen's field.
fn operation(piece: Piece, cells: [Cell; 4], first_try: usize) -> Option<fumen::Piece> {
    use RotationState::{East, North, South, West};
    if cells.iter().any(|&(_, y)| y >= ROWS as i32) {
        return None;
    }
    (0..4).map(|more| (first_try + more) % 4).find_map(|quarters| {
        let offsets = offsets(piece, quarters);
        let is_pivot =
            |&(x, y): &Cell| offsets.iter().all(|(dx, dy)| cells.contains(&(x + dx, y + dy)));
        let (x, y) = cells.into_iter().find(is_pivot)?;
        let kind = KINDS[piece as usize];
        let rotation = [North, East, South, West][quarters];
        Some(fumen::Piece { kind, rotation, x: x as u32, y: y as u32 })
    })
}
