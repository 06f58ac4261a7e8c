//! What kind of game to play.

use tetris_bot::{Engine, Strength};
use tetris_core::{Board, Deal, Game, MatchScore, Piece, Rules, SeatId, Setup, Team};
use tetris_net::limits::{HANDICAPS, MOST_WINS};

use super::custom::Custom;
use super::definition::{Mode, Source};
use super::pace::Pace;
use crate::base::Error;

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
    /// By seat. With none, there is one seat alone, or in versus one against one.
    pub(crate) players: Vec<PlayerPlan>,
    /// `None` leaves it to the bot's strength.
    pub(crate) bot_pace: Option<Pace>,
    /// What the mode, the rules and the level were made from, in a custom game.
    pub(crate) custom: Option<Custom>,
}

/// One seat of a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerPlan {
    /// Printable. Only online does a player have one.
    pub(crate) name: String,
    pub(crate) team: Team,
    /// Their share of the garbage that is aimed at them, in percent.
    pub(crate) handicap: u32,
}

impl PlayerPlan {
    /// So many, each for themselves.
    pub(crate) fn one_each(count: usize) -> Vec<Self> {
        let player = |team: Team| Self { name: String::new(), team, handicap: 100 };
        Team::one_each(count).into_iter().map(player).collect()
    }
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
            players: Vec::new(),
            bot_pace: None,
            custom: None,
        }
    }
}

impl Plan {
    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.mode.is_versus() && !Engine::of(self.rules).battles() {
            let rules = self.rules.name();
            return Err(Error::new(format!("versus is played under modern, not under {rules}")));
        }
        if !(1..=MOST_WINS).contains(&self.first_to) {
            return Err(Error::new(format!("a match is played to 1 to {MOST_WINS} wins")));
        }
        if !(1..=SeatId::MOST).contains(&self.teams().len()) {
            return Err(Error::new(format!("a round has 1 to {} seats", SeatId::MOST)));
        }
        if self.is_a_match() && !self.mode.is_versus() && !self.mode.can_be_raced() {
            return Err(Error::new(format!("{} has no end, so it cannot be raced", self.mode)));
        }
        if self.players.iter().any(|player| !HANDICAPS.contains(&player.handicap)) {
            return Err(Error::new("a handicap is from 25 to 200 percent"));
        }
        if self.pieces.as_ref().unwrap_or(&self.queue).len() > LONGEST_DEAL {
            return Err(Error::new(format!("the deal is over the limit of {LONGEST_DEAL} pieces")));
        }
        Game::new(&self.setup(0)?)?;
        Ok(())
    }

    /// The team of each seat, in the order of their ids.
    pub(crate) fn teams(&self) -> Vec<Team> {
        if self.players.is_empty() {
            return Team::one_each(if self.mode.is_versus() { 2 } else { 1 });
        }
        self.players.iter().map(|player| player.team).collect()
    }

    /// Whether it is played in rounds, for a place: a battle or a race.
    pub(crate) fn is_a_match(&self) -> bool {
        self.mode.is_versus() || !self.players.is_empty()
    }

    /// Whether it has too many wells to show side by side.
    pub(crate) fn has_a_crowd(&self) -> bool {
        self.players.len() > 2
    }

    /// Whether a player can choose whom to attack.
    pub(crate) fn has_targets(&self) -> bool {
        self.mode.is_versus() && self.has_a_crowd()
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
        let garbage = self.custom.map(|custom| custom.board(self.rules, self.seed));
        setup.board = Board::from_picture(self.rules, garbage.as_ref().unwrap_or(&self.board))?;
        setup.level = self.level;
        setup.hold = self.hold;
        setup.gravity = self.mode.has_gravity;
        setup.level_rises = self.mode.level_rises;
        Ok(setup)
    }

    pub(crate) fn most_rounds(&self) -> usize {
        if !self.players.is_empty() {
            MatchScore::MOST_ROUNDS
        } else if self.mode.is_versus() {
            2 * self.first_to as usize - 1
        } else {
            1
        }
    }

    pub(crate) fn is_between_friends(&self) -> bool {
        self.mode.is_versus() && self.opponent == Opponent::Friend
    }

    /// What to call a seat that is not the player's own.
    pub(crate) fn name_of(&self, seat: SeatId) -> String {
        let own = self.players.get(seat.number()).map_or("", |player| player.name.trim());
        match (self.opponent, self.bot_pace) {
            (Opponent::Online, _) if !own.is_empty() => own.to_owned(),
            (bot @ Opponent::Bot(_), _) if self.has_a_crowd() => {
                let letter = ('a'..='z').chain('A'..='Z').nth(seat.number().saturating_sub(1));
                format!("{}{}", bot.name(), letter.unwrap_or('?'))
            }
            (bot @ Opponent::Bot(_), Some(pace)) => format!("{} @{pace}", bot.name()),
            (opponent, _) => opponent.name(),
        }
    }

    /// `Bot 2`, `Ann`, or `7 bots`.
    pub(crate) fn rivals_in_words(&self) -> String {
        match (self.teams().len() - 1, self.opponent) {
            (0, _) => "nobody".to_owned(),
            (1, _) => self.name_of(SeatId::new(1)),
            (count, Opponent::Bot(_)) => format!("{count} bots"),
            (count, _) => format!("{count} others"),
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
        match self.custom {
            Some(custom) => format!("{mode}, {} x {}", custom.width, custom.height),
            None if self.mode.source != Source::Chosen => mode,
            None if self.mode.is_versus() => format!("{mode}, first to {}", self.first_to),
            None if self.is_a_match() => format!("{mode} race, {}", self.rules.name()),
            None => format!("{mode}, {}", self.rules.name()),
        }
    }

    /// With what tells it from others of its kind: `Sprint, modern, level 3`, or `Versus Bot 2`.
    pub(crate) fn full_name(&self) -> String {
        if self.is_a_match() {
            let race = if self.mode.is_versus() { "" } else { " race," };
            format!("{}{race} {}", self.mode.title(), self.rivals_in_words())
        } else if self.level > self.rules.first_level() {
            self.name_with_level()
        } else {
            self.name()
        }
    }

    /// With its starting level, if that can be chosen.
    pub(crate) fn name_with_level(&self) -> String {
        if self.mode.source == Source::Chosen && self.rules.has_levels() {
            format!("{}, level {}", self.name(), self.level)
        } else {
            self.name()
        }
    }
}
