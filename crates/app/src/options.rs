//! The flags that every frontend shares.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use tetris_bot::Strength;
use tetris_core::{Piece, Rules, SetupError};

use crate::game::{MOST_WINS, Mode, Plan, Rival};
use crate::{Error, fumen};

/// The shared flags. Flatten them into a shell's own clap parser. Any of them skips the menu.
#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// What to play for [default: marathon]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    mode: Option<Mode>,

    /// The rule set [default: modern]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = rule_sets())]
    rules: Option<&'static Rules>,

    /// The starting level, under rules that have levels
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(Rules::HIGHEST_START)))]
    level: Option<u32>,

    /// Deal from this seed; the game is practice
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,

    /// Deal these pieces over and over, such as TIOSZJL; the game is practice
    #[arg(long, value_name = "LETTERS")]
    pieces: Option<String>,

    /// Play zen on the board of a fumen string or link
    #[arg(long, value_name = "TEXT")]
    fumen: Option<String>,

    /// Play versus the bot at this strength, from 1 to 5
    #[arg(long, value_name = "N", group = "rival", value_parser = value_parser!(u32).range(1..=5))]
    bot: Option<u32>,

    /// Play versus a friend on this keyboard
    #[arg(long, group = "rival")]
    friend: bool,

    /// Play versus a program that speaks the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND", group = "rival")]
    pub(crate) opponent: Option<String>,

    /// The rounds that win a versus match [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_WINS)))]
    rounds: Option<u32>,

    /// Watch the bot play alone
    #[arg(long, conflicts_with_all = ["friend", "opponent", "rounds"])]
    pub(crate) demo: bool,

    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "rules", "level", "seed", "pieces", "fumen", "rival", "rounds", "demo"])]
    pub(crate) replay: Option<PathBuf>,
}

fn rule_sets() -> impl TypedValueParser<Value = &'static Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()))
        .try_map(|name| Rules::named(&name))
}

impl Options {
    /// The game that the flags ask for.
    pub(crate) fn plan(&self) -> Result<Plan, Error> {
        let mut plan = Plan { mode: self.mode()?, ..Plan::default() };
        plan.rules = self.rules.unwrap_or(plan.rules);
        if self.level.is_some() && !plan.rules.has_levels() {
            return Err(SetupError::NoLevels(plan.rules.name()).into());
        }
        plan.level = self.level.unwrap_or(plan.level);
        plan.first_to = self.rounds.unwrap_or(plan.first_to);
        plan.rival = match self.bot.and_then(Strength::from_number) {
            Some(strength) => Rival::Bot(strength),
            None if self.friend => Rival::Friend,
            None if self.opponent.is_some() => Rival::Program,
            None if self.demo => Rival::strongest(),
            None => plan.rival,
        };
        if let Some(text) = &self.fumen {
            fumen::import(text, &mut plan)?;
        }
        if let Some(letters) = &self.pieces {
            plan.pieces = Some(Piece::from_letters(letters)?);
        }
        if self.demo && (plan.mode == Mode::Versus || !tetris_bot::knows(plan.rules)) {
            return Err(Error::new("--demo plays alone, under the modern rules"));
        }
        plan.validate()?;
        Ok(plan)
    }

    /// The mode that `--mode` names or other flags imply.
    fn mode(&self) -> Result<Mode, Error> {
        let implied = [
            (self.fumen.is_some(), "--fumen", Mode::Zen),
            (self.bot.is_some() && !self.demo, "--bot", Mode::Versus),
            (self.friend, "--friend", Mode::Versus),
            (self.opponent.is_some(), "--opponent", Mode::Versus),
            (self.rounds.is_some(), "--rounds", Mode::Versus),
        ];
        let mut chosen = self.mode;
        for (_, flag, mode) in implied.into_iter().filter(|&(is_given, ..)| is_given) {
            let other = *chosen.get_or_insert(mode);
            if other != mode {
                return Err(Error::new(format_args!("{flag} is for {mode}, not for {other}")));
            }
        }
        Ok(chosen.unwrap_or_default())
    }
}
