//! The bot's side of the Tetris Bot Protocol.

use std::io::{self, BufReader, Read, Write};
use std::sync::mpsc::{self, TryRecvError};
use std::thread;

use tetris_core::{Chain, Piece};

use super::message::{self, Move, MoveInfo, Randomizer, Start, ToBot, ToHost};
use crate::Search;
use crate::bitboard::Bitboard;
use crate::forfeit::printable;
use crate::position::Position;
use crate::search::SearchOptions;
use crate::shape::ROWS;

const SLICE_NODES: u64 = 2_000;
/// What it thinks even when it is asked at once.
const FEWEST_NODES: u64 = 5_000;

/// Plays as a Tetris Bot Protocol bot until `quit` or the end of the input. It thinks between
/// messages, so the host sets the thinking time. A line that it cannot use is reported to
/// `report_error` and skipped.
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    mut report_error: impl FnMut(&str),
) -> io::Result<()> {
    let (sender, inbox) = mpsc::sync_channel(16);
    thread::Builder::new().spawn(move || {
        let mut input = BufReader::new(input);
        let mut lines = std::iter::from_fn(|| message::read(&mut input));
        lines.try_for_each(|line| sender.send(line))
    })?;
    let (name, version) = ("Tetris".into(), env!("CARGO_PKG_VERSION").into());
    let author = env!("CARGO_PKG_NAME").into();
    message::write(&mut output, &ToHost::Info { name, version, author, features: vec![] })?;

    let mut analysis: Option<Analysis> = None;
    loop {
        let line = match (inbox.try_recv(), &mut analysis) {
            (Ok(line), _) => line,
            (Err(TryRecvError::Empty), Some(analysis)) if !analysis.search.is_finished() => {
                analysis.search.think(SLICE_NODES);
                continue;
            }
            _ => inbox.recv().unwrap_or(Ok(ToBot::Quit)),
        };
        if matches!(line, Ok(ToBot::Quit)) {
            return Ok(());
        }
        match line.and_then(|message| Ok(answer(&mut analysis, message)?)) {
            Ok(Some(answer)) => message::write(&mut output, &answer)?,
            Ok(None) => {}
            Err(fault) => report_error(&printable(&format!("the host sent {fault}"), 200)),
        }
    }
}

/// After a `start` or `play` that makes no sense, it has no position and suggests nothing.
fn answer(analysis: &mut Option<Analysis>, message: ToBot) -> Result<Option<ToHost>, &'static str> {
    match message {
        ToBot::Rules { .. } => return Ok(Some(ToHost::Ready)),
        ToBot::Suggest => {
            let search = analysis.as_mut().map(|analysis| &mut analysis.search);
            let (best, nodes) = search.map_or((None, 0), |search| {
                search.think_towards(FEWEST_NODES, FEWEST_NODES);
                (search.best(), search.spent())
            });
            let moves = best.map(Move::of).into_iter().collect();
            return Ok(Some(ToHost::Suggestion { moves, move_info: MoveInfo { nodes } }));
        }
        ToBot::Start(start) => {
            *analysis = None;
            *analysis = Some(Analysis::start(start)?);
        }
        ToBot::Play { r#move } => {
            let Analysis { position, bag, .. } = analysis.take().ok_or("'play' before 'start'")?;
            let next = r#move.placement().and_then(|placement| position.after(placement));
            *analysis = Some(Analysis::new(next.ok_or("a move that cannot be played")?, bag));
        }
        ToBot::NewPiece { piece } => {
            let Analysis { mut position, mut bag, .. } =
                analysis.take().ok_or("'new_piece' before 'start'")?;
            position.queue.push(piece.0);
            if let Some(bag) = &mut bag {
                bag.retain(|&left| left != piece.0);
                if bag.is_empty() {
                    bag.extend(Piece::ALL);
                }
            }
            *analysis = Some(Analysis::new(position, bag));
        }
        ToBot::Stop => *analysis = None,
        ToBot::Quit | ToBot::Unknown => {}
    }
    Ok(None)
}

/// The position that the host last gave, and the search so far.
struct Analysis {
    position: Position,
    bag: Option<Vec<Piece>>,
    search: Search,
}

impl Analysis {
    fn new(position: Position, bag: Option<Vec<Piece>>) -> Self {
        let search = Search::at(&position, bag.as_deref(), SearchOptions::BEST);
        Self { search: search.strongest(), position, bag }
    }

    fn start(start: Start) -> Result<Self, &'static str> {
        if start.board.len() != ROWS as usize {
            return Err("a board that does not have 40 rows");
        }
        let position = Position {
            well: Bitboard::from_fn(ROWS, |(x, y)| start.board[y as usize][x as usize].is_some()),
            hold: start.hold.map(|letter| letter.0),
            queue: start.queue.iter().map(|letter| letter.0).collect(),
            chain: Chain::new(start.combo, start.back_to_back),
        };
        let bag = match start.randomizer {
            // A host that refills its bag only when it must draw sends an empty one.
            Some(Randomizer::SevenBag { bag_state }) if bag_state.is_empty() => {
                Some(Piece::ALL.to_vec())
            }
            Some(Randomizer::SevenBag { bag_state }) => {
                Some(bag_state.iter().map(|letter| letter.0).collect())
            }
            _ => None,
        };
        Ok(Self::new(position, bag))
    }
}
