//! A game or a position as a fumen string.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};
use tetris_core::{Block, Board, Call, Cell, Driver, Falling, Game, Piece, Recording};

use super::field::{ROWS, check_width, offsets};
use crate::base::Error;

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
    let page = Page { comment: quiz_of(game), ..page_of(game.board()) };
    let mut fumen = Fumen::default();
    fumen.pages.push(page);
    Some(format!("{EDITOR}{}", fumen.encode()))
}

fn quiz_of(game: &Game) -> Option<String> {
    let current = game.falling().map(|falling| falling.piece());
    let queue: String = current.into_iter().chain(game.previews()).map(Piece::letter).collect();
    if game.is_over() || queue.is_empty() {
        return None;
    }
    let hold = String::from_iter(game.hold().map(Piece::letter));
    let (current, next) = queue.split_at(1);
    Some(format!("#Q=[{hold}]({current}){next}"))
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
                fumen.pages.push(Page { piece: operation(landing.piece), ..page.clone() });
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
fn operation(piece: Falling) -> Option<fumen::Piece> {
    use RotationState::{East, North, South, West};
    let cells = piece.cells();
    if cells.iter().any(|&(_, y)| y >= ROWS as i32) {
        return None;
    }
    (0..4).map(|more| (piece.orientation() as usize + more) % 4).find_map(|quarters| {
        let offsets = offsets(piece.piece(), quarters);
        let is_pivot =
            |&(x, y): &Cell| offsets.iter().all(|(dx, dy)| cells.contains(&(x + dx, y + dy)));
        let (x, y) = cells.into_iter().find(is_pivot)?;
        let kind = KINDS[piece.piece() as usize];
        let rotation = [North, East, South, West][quarters];
        Some(fumen::Piece { kind, rotation, x: x as u32, y: y as u32 })
    })
}
