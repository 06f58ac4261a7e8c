//! What kind of game to play.

use tetris_bot::Strength;
use tetris_core::{Board, Deal, Game, Piece, Rules, SeatId, Setup, Team};

use super::pace::Pace;
use super::table::Mode;
use crate::base::Error;

/// The most rounds that a match can be played to.
pub(crate) const MOST_WINS: u32 = 15;

const LONGEST_DEAL: usize = 10_000;

/// Everything that is settled before the first piece.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(crate) mode: &'static Mode,
    pub(crate) rules: &'static Rules,
    pub(crate) level: u32,
    /// For the holes in garbage, and for the deal unless `pieces` fixes it.
    pub(crate) seed: u64,
    pub(crate) pieces: Option<Vec<Piece>>,
    /// Dealt once, before the pieces of the seed.
    pub(crate) queue: Vec<Piece>,
    /// A picture, as `Board::from_picture` reads it.
    pub(crate) board: Vec<String>,
    pub(crate) hold: Option<Piece>,
    /// This and `first_to` matter only in a match.
    pub(crate) opponent: Opponent,
    pub(crate) first_to: u32,
    /// The team of each seat. `None` is one seat alone, or in a match one against one.
    pub(crate) teams: Option<Vec<Team>>,
    /// `None` leaves it to the bot's strength.
    pub(crate) bot_pace: Option<Pace>,
    /// What an online opponent is called: printable, and perhaps empty.
    pub(crate) online_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opponent {
    Bot(Strength),
    Friend,
    /// Its command is never stored: a file must not be able to start a program.
    Program,
    /// Somebody on another machine.
    Online,
}

impl Opponent {
    pub(super) const USUAL_STRENGTH: Strength = Strength::ALL[1];
    pub(crate) const STRONGEST: Strength = Strength::ALL[Strength::ALL.len() - 1];

    pub(crate) fn bot(number: u32) -> Result<Strength, Error> {
        Strength::from_number(number)
            .ok_or_else(|| Error::new(format!("there is no bot of strength {number}")))
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Bot(strength) => format!("Bot {}", strength.number()),
            Self::Friend => "Friend".to_owned(),
            Self::Program => "Program".to_owned(),
            Self::Online => "Guest".to_owned(),
        }
    }
}

/// What to call somebody online, who may have given no name.
pub(crate) fn name_or_guest(name: &str) -> String {
    match name.trim() {
        "" => Opponent::Online.name(),
        name => name.to_owned(),
    }
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            mode: Mode::usual(),
            rules: Rules::MODERN,
            level: 1,
            seed: 0,
            pieces: None,
            queue: Vec::new(),
            board: Vec::new(),
            hold: None,
            opponent: Opponent::Bot(Opponent::USUAL_STRENGTH),
            first_to: 2,
            teams: None,
            bot_pace: None,
            online_name: String::new(),
        }
    }
}

impl Plan {
    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.mode.is_a_match() && !tetris_bot::knows(self.rules) {
            let rules = self.rules.name();
            return Err(Error::new(format!("versus is played under modern, not under {rules}")));
        }
        if !(1..=MOST_WINS).contains(&self.first_to) {
            return Err(Error::new(format!("a match is played to 1 to {MOST_WINS} wins")));
        }
        if !(1..=SeatId::MOST).contains(&self.teams().len()) {
            return Err(Error::new(format!("a round has 1 to {} seats", SeatId::MOST)));
        }
        if self.pieces.as_ref().unwrap_or(&self.queue).len() > LONGEST_DEAL {
            return Err(Error::new(format!("the deal is over the limit of {LONGEST_DEAL} pieces")));
        }
        Game::new(&self.setup(0)?)?;
        Ok(())
    }

    /// The team of each seat, in the order of their ids.
    pub(crate) fn teams(&self) -> Vec<Team> {
        let usual_seats = if self.mode.is_a_match() { 2 } else { 1 };
        self.teams.clone().unwrap_or_else(|| Team::one_each(usual_seats))
    }

    pub(crate) fn seed_of(&self, round: usize) -> u64 {
        self.seed.wrapping_add(round as u64)
    }

    pub(crate) fn setup(&self, round: usize) -> Result<Setup, Error> {
        let deal = match &self.pieces {
            Some(pieces) => Deal::Fixed(pieces.clone()),
            None if self.queue.is_empty() => Deal::Seeded(self.seed_of(round)),
            None => Deal::FixedThenSeeded(self.queue.clone(), self.seed_of(round)),
        };
        let mut setup = Setup::new(self.rules, deal);
        setup.board = Board::from_picture(self.rules, &self.board)?;
        setup.level = self.level;
        setup.hold = self.hold;
        setup.gravity = self.mode.has_gravity;
        setup.level_rises = self.mode.level_rises;
        Ok(setup)
    }

    pub(crate) fn most_rounds(&self) -> usize {
        if self.mode.is_a_match() { 2 * self.first_to as usize - 1 } else { 1 }
    }

    pub(crate) fn is_between_friends(&self) -> bool {
        self.mode.is_a_match() && self.opponent == Opponent::Friend
    }

    pub(crate) fn rival_name(&self) -> String {
        match (self.opponent, self.bot_pace) {
            (Opponent::Online, _) => name_or_guest(&self.online_name),
            (bot @ Opponent::Bot(_), Some(pace)) => format!("{} @{pace}", bot.name()),
            (opponent, _) => opponent.name(),
        }
    }

    /// Whether the player chose the pieces or the board.
    pub(crate) fn is_arranged(&self) -> bool {
        let has_a_chosen_deal = self.pieces.is_some() || !self.queue.is_empty();
        has_a_chosen_deal || self.hold.is_some() || !self.board.is_empty()
    }

    /// `Sprint, modern`.
    pub(crate) fn name(&self) -> String {
        let mode = self.mode.title();
        if self.mode.is_a_match() {
            format!("{mode}, first to {}", self.first_to)
        } else {
            format!("{mode}, {}", self.rules.name())
        }
    }
}
