//! The seven pieces.

use std::fmt;

use crate::SetupError;

/// A tetromino, named after the letter it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the letters say it all")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// Every piece, in the order of `piece as usize`.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// The piece that a letter names, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }

    /// Reads one or more letters, such as `"TIOSZJL"`.
    pub fn from_letters(letters: &str) -> Result<Vec<Self>, SetupError> {
        if letters.is_empty() {
            return Err(SetupError::NoPieces);
        }
        letters.chars().map(|c| Self::from_letter(c).ok_or(SetupError::UnknownPiece(c))).collect()
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
