//! The Tetris Bot Protocol's messages, one JSON object a line.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tetris_core::{Cell, Orientation, Piece, Spin};

use crate::Placement;
use crate::shape::{ROWS, SHAPES, WIDTH};

const MOST_BYTES: u64 = 1_000_000;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "an object with a type")]
pub(super) enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Letter,
    },
    Stop,
    Quit,
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Start {
    pub(super) hold: Option<Letter>,
    pub(super) queue: Vec<Letter>,
    pub(super) combo: u32,
    pub(super) back_to_back: bool,
    /// The floor's row first.
    pub(super) board: Vec<[Option<String>; WIDTH]>,
    pub(super) randomizer: Option<Randomizer>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", expecting = "an object with a type")]
pub(super) enum ToHost {
    Info {
        #[serde(default)]
        name: String,
        #[serde(skip_deserializing)]
        version: String,
        #[serde(skip_deserializing)]
        author: String,
        #[serde(skip_deserializing)]
        features: Vec<String>,
    },
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        #[serde(skip_deserializing)]
        move_info: MoveInfo,
    },
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct MoveInfo {
    pub(super) nodes: u64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Letter(#[serde(with = "PieceName")] pub(super) Piece);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

/// `x` and `y` are those of the piece's centre.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    r#type: Letter,
    #[serde(with = "OrientationName")]
    orientation: Orientation,
    x: i32,
    y: i32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Piece")]
enum PieceName {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Orientation", rename_all = "lowercase")]
enum OrientationName {
    North,
    East,
    South,
    West,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "lowercase")]
enum SpinName {
    None,
    Mini,
    Full,
}

impl Move {
    pub(super) fn of(placement: Placement) -> Self {
        let (piece, orientation) = (placement.piece(), placement.falling().orientation());
        let (x, y) = placement.cells()[centre(piece)];
        let location = Location { r#type: Letter(piece), orientation, x, y };
        Self { location, spin: placement.spin() }
    }

    /// `None` if it is not inside the well.
    pub(super) fn placement(self) -> Option<Placement> {
        let Location { r#type: Letter(piece), orientation, x, y } = self.location;
        let shape = SHAPES[piece as usize][orientation as usize];
        let (dx, dy) = shape.cells[centre(piece)];
        let inside = (dx..=dx + WIDTH as i32 - shape.size.0).contains(&x)
            && (dy..=dy + ROWS - shape.size.1).contains(&y);
        inside
            .then(|| Placement::new(piece, shape.canonical, (x - dx, y - dy)).with_spin(self.spin))
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Location { r#type: Letter(piece), orientation, x, y } = self.location;
        let rest = format!("{orientation:?} at {x},{y}, spin {:?}", self.spin);
        write!(f, "{piece} {}", rest.to_lowercase())
    }
}

/// Which of a piece's squares the protocol calls its centre. Core keeps their order as it turns.
fn centre(piece: Piece) -> usize {
    let facing_north: Cell = if piece == Piece::O { (0, 0) } else { (1, 0) };
    SHAPES[piece as usize][0].cells.iter().take_while(|&&cell| cell != facing_north).count()
}

/// Reads the next line, or gives `None` at the end of the input. A blank line is `M::default()`.
/// An error says what was wrong with the line, in words that can follow "sent".
pub(super) fn read<M: DeserializeOwned + Default>(
    input: &mut impl BufRead,
) -> Option<Result<M, String>> {
    let mut line = Vec::new();
    let bytes = input.take(MOST_BYTES + 1).read_until(b'\n', &mut line).ok()?;
    if bytes as u64 > MOST_BYTES && !line.ends_with(b"\n") {
        return Some(Err("a line of over 1 MB".into()));
    }
    if line.trim_ascii().is_empty() {
        return (bytes > 0).then(|| Ok(M::default()));
    }
    let message = serde_json::from_slice(&line);
    Some(message.map_err(|error| format!("a line that is not a valid message: {error}")))
}

pub(super) fn write(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The protocol's squares around the centre, facing north, in the order of `Piece::ALL`.
    const NORTH: [[Cell; 4]; 7] = [
        [(-1, 0), (0, 0), (1, 0), (2, 0)],
        [(0, 0), (0, 1), (1, 0), (1, 1)],
        [(-1, 0), (0, 0), (0, 1), (1, 0)],
        [(-1, 0), (0, 0), (0, 1), (1, 1)],
        [(-1, 1), (0, 0), (0, 1), (1, 0)],
        [(-1, 0), (-1, 1), (0, 0), (1, 0)],
        [(-1, 0), (0, 0), (1, 0), (1, 1)],
    ];

    fn at(piece: Piece, orientation: Orientation, x: i32, y: i32) -> Option<Placement> {
        let location = Location { r#type: Letter(piece), orientation, x, y };
        Move { location, spin: Spin::None }.placement()
    }

    #[test]
    fn every_name_of_a_place_means_the_squares_that_the_protocol_says() {
        for (piece, mut around) in Piece::ALL.into_iter().zip(NORTH) {
            for orientation in Orientation::ALL {
                let placement = at(piece, orientation, 4, 7).unwrap();
                let wanted = around.map(|(dx, dy)| (4 + dx, 7 + dy));
                assert!(wanted.iter().all(|cell| placement.cells().contains(cell)));
                assert_eq!(Move::of(placement).placement(), Some(placement));
                around = around.map(|(dx, dy)| (dy, -dx));
            }
        }
    }

    #[test]
    fn a_place_must_be_inside_the_well() {
        let is_inside = |(x, y)| at(Piece::T, Orientation::North, x, y).is_some();
        assert!([(1, 0), (8, 38)].into_iter().all(is_inside));
        assert!(
            ![(0, 0), (9, 0), (1, -1), (1, 39), (i32::MIN, i32::MAX)].into_iter().any(is_inside)
        );
    }
}
