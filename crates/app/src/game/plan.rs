//! What kind of game to play.

use tetris_bot::Strength;
use tetris_core::{Board, Deal, Game, Piece, Rules, Setup};

use super::Mode;
use crate::Error;
use crate::words::capitalised;

/// The most rounds that a match can be played to.
pub(crate) const MOST_WINS: u32 = 15;

const LONGEST_DEAL: usize = 10_000;

/// Everything that is settled before the first piece.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) mode: Mode,
    pub(crate) rules: &'static Rules,
    pub(crate) level: u32,
    /// For the holes in garbage, and for the deal unless `pieces` fixes it.
    pub(crate) seed: u64,
    pub(crate) pieces: Option<Vec<Piece>>,
    /// A picture, as `Board::from_picture` reads it.
    pub(crate) board: Vec<String>,
    pub(crate) hold: Option<Piece>,
    /// This and `first_to` matter only in versus; a demo's player is named here too.
    pub(crate) rival: Rival,
    pub(crate) first_to: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rival {
    Bot(Strength),
    Friend,
    /// Its command is never stored: a file must not be able to start a program.
    Program,
}

impl Rival {
    pub(crate) fn strongest() -> Self {
        Self::Bot(Strength::ALL[Strength::ALL.len() - 1])
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Bot(strength) => format!("Bot {}", strength.number()),
            Self::Friend => "Friend".to_owned(),
            Self::Program => "Program".to_owned(),
        }
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            rules: Rules::MODERN,
            level: 1,
            seed: 0,
            pieces: None,
            board: Vec::new(),
            hold: None,
            rival: Rival::Bot(Strength::ALL[1]),
            first_to: 2,
        }
    }
}

impl Plan {
    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.mode == Mode::Versus && !tetris_bot::knows(self.rules) {
            let rules = self.rules.name();
            return Err(Error::new(format_args!(
                "versus is played under modern, not under {rules}"
            )));
        }
        if !(1..=MOST_WINS).contains(&self.first_to) {
            return Err(Error::new(format_args!("a match is played to 1 to {MOST_WINS} wins")));
        }
        if self.pieces.as_ref().is_some_and(|pieces| pieces.len() > LONGEST_DEAL) {
            return Err(Error::new(format_args!(
                "the deal is over the limit of {LONGEST_DEAL} pieces"
            )));
        }
        Game::new(&self.setup(0)?)?;
        Ok(())
    }

    /// The same, less whatever its mode or rules do not let the player choose.
    pub(crate) fn playable(&self) -> Self {
        let rules = if self.mode == Mode::Versus { Rules::MODERN } else { self.rules };
        let level = if self.mode != Mode::Versus && rules.has_levels() { self.level } else { 1 };
        Self { rules, level, ..self.clone() }
    }

    pub(crate) fn seed_of(&self, round: usize) -> u64 {
        self.seed.wrapping_add(round as u64)
    }

    pub(crate) fn setup(&self, round: usize) -> Result<Setup, Error> {
        let deal = self.pieces.clone().map_or(Deal::Seeded(self.seed_of(round)), Deal::Fixed);
        let mut setup = Setup::new(self.rules, deal);
        setup.board = Board::from_picture(self.rules, &self.board)?;
        (setup.level, setup.hold, setup.gravity) = (self.level, self.hold, self.mode != Mode::Zen);
        Ok(setup)
    }

    pub(crate) fn seats(&self) -> usize {
        if self.mode == Mode::Versus { 2 } else { 1 }
    }

    pub(crate) fn is_between_friends(&self) -> bool {
        self.mode == Mode::Versus && self.rival == Rival::Friend
    }

    /// Whether the player chose the pieces or the board.
    pub(crate) fn is_arranged(&self) -> bool {
        self.pieces.is_some() || self.hold.is_some() || !self.board.is_empty()
    }

    /// `Sprint, modern`.
    pub(crate) fn name(&self) -> String {
        match self.mode {
            Mode::Versus => format!("Versus, first to {}", self.first_to),
            mode => format!("{}, {}", capitalised(mode.name()), self.rules.name()),
        }
    }
}
