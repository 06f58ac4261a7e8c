//! The flags that every frontend shares.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use tetris_bot::Engine;
use tetris_core::{Piece, Rules, SetupError};

use crate::base::Error;
use crate::library::fumen::OpenFumen;
use crate::mode::{MOST_WINS, Mode, Opponent, Pace, Plan, Source};
use crate::screens::StartFlags;

/// What to open. The default is the menu, and any option skips that.
///
/// Flatten it into a shell's own clap parser for the shared flags, or build it in code:
///
/// ```
/// use tetris_app::{App, Host, MemoryStore, Options};
///
/// let options = Options::default().with_mode("sprint").with_seed(7);
/// let app = App::new(&options, Host::new(MemoryStore::default(), 1, Default::default()))?;
/// assert_eq!(app.view().heading, "Sprint, modern (practice)");
/// # Ok::<(), tetris_app::Error>(())
/// ```
#[derive(clap::Args, Clone, Debug, Default, PartialEq)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// What to play for [default: marathon]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = modes())]
    pub(super) mode: Option<String>,

    /// The rule set [default: modern]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = rule_sets())]
    pub(super) rules: Option<&'static Rules>,

    /// The starting level, under rules that have levels: 1 to 30, or 0 to 29 under classic
    #[arg(long, value_name = "N")]
    level: Option<u32>,

    /// Deal from this seed; the game is practice
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,

    /// Deal these pieces over and over, such as TIOSZJL; the game is practice
    #[arg(long, value_name = "LETTERS")]
    pieces: Option<String>,

    /// Play zen on the board of a fumen string or link
    #[arg(long, value_name = "TEXT")]
    pub(super) fumen: Option<String>,

    /// Play versus the bot at this strength, from 1 to 5
    #[arg(long, value_name = "N", group = "rival", value_parser = value_parser!(u32).range(1..=5))]
    bot: Option<u32>,

    /// The bot's pieces a second, from 0.3 to 6 [default: by its strength]
    #[arg(long = "bot-pace", id = "tetris_bot_pace", value_name = "N", conflicts_with_all = ["friend", "tetris_join", "replay", "tetris_continue"])]
    bot_pace: Option<Pace>,

    /// Play versus a friend on this keyboard
    #[arg(long, group = "rival")]
    friend: bool,

    /// Play versus a program that speaks the Tetris Bot Protocol
    #[arg(long, value_name = "COMMAND", group = "rival")]
    opponent: Option<String>,

    /// Play online in the room of this link, or in a new room if it has no #CODE
    #[arg(long = "join", id = "tetris_join", value_name = "LINK", group = "rival", conflicts_with_all = ["mode", "rules", "level", "seed", "pieces", "fumen", "demo"])]
    link: Option<String>,

    /// The rounds that win a versus match [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MOST_WINS)))]
    rounds: Option<u32>,

    /// Watch the bot play alone
    #[arg(long, conflicts_with_all = ["friend", "opponent", "rounds"])]
    demo: bool,

    /// Watch a replay
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mode", "rules", "level", "seed", "pieces", "fumen", "rival", "rounds", "demo"])]
    replay: Option<PathBuf>,

    /// Open the saved game that was played last
    #[arg(long = "continue", id = "tetris_continue", conflicts_with_all = ["mode", "rules", "level", "seed", "pieces", "fumen", "rival", "rounds", "demo", "replay"])]
    continues: bool,
}

/// The screen that the options ask for.
pub(crate) enum FirstScreen {
    Title,
    LatestSave,
    Game(Box<Plan>, StartFlags),
    Room {
        link: String,
        first_to: Option<u32>,
    },
    #[cfg(not(target_arch = "wasm32"))]
    Replay(PathBuf),
}

fn modes() -> PossibleValuesParser {
    // These spell out the usual lengths.
    let aliases = ["sprint40", "dig18"].map(|name| PossibleValue::new(name).hide(true));
    PossibleValuesParser::new(Mode::all().map(|mode| PossibleValue::new(mode.name)).chain(aliases))
}

fn rule_sets() -> impl TypedValueParser<Value = &'static Rules> {
    PossibleValuesParser::new(Rules::ALL.iter().map(|rules| rules.name()))
        .try_map(|name| Rules::named(&name))
}

/// Each does what its flag does. [`App::new`](crate::App::new) refuses a wrong value.
impl Options {
    /// The saved game that was played last, paused, or the menu if there is none.
    pub fn continuing() -> Self {
        Self { continues: true, ..Self::default() }
    }

    /// A mode by name, such as `sprint`.
    #[must_use]
    pub fn with_mode(self, name: &str) -> Self {
        Self { mode: Some(name.to_owned()), ..self }
    }

    /// A seed to deal from.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// `dashes` is what a message puts before the name of an option: `--`, or nothing in a link.
    pub(crate) fn first_screen(&self, dashes: &str) -> Result<FirstScreen, Error> {
        if *self == Self::default() {
            return Ok(FirstScreen::Title);
        }
        if self.continues {
            return Ok(FirstScreen::LatestSave);
        }
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = &self.replay {
            return Ok(FirstScreen::Replay(path.clone()));
        }
        if let Some(link) = &self.link {
            return Ok(FirstScreen::Room { link: link.clone(), first_to: self.rounds });
        }
        let bot = self.bot.map(Opponent::bot).transpose()?;
        let mut plan = self.plan(self.mode(dashes)?)?;
        plan.opponent = match bot {
            Some(strength) => Opponent::Bot(strength),
            None if self.friend => Opponent::Friend,
            None if self.opponent.is_some() => Opponent::Program,
            None => plan.opponent,
        };
        let mut flags = StartFlags {
            seed: self.seed,
            program: self.opponent.clone(),
            demo: self.demo.then(|| bot.unwrap_or(Opponent::STRONGEST)),
            ..StartFlags::default()
        };
        if let Some(text) = &self.fumen {
            let opened = OpenFumen::open(text, plan)?;
            plan = opened.plan;
            flags.fumen = Some(opened.fumen);
            flags.remark = opened.remark;
        }
        Ok(FirstScreen::Game(Box::new(plan), flags))
    }

    fn plan(&self, mode: &'static Mode) -> Result<Plan, Error> {
        let is_arranged = self.rules.is_some() || self.level.is_some() || self.pieces.is_some();
        match mode.source {
            Source::Daily if is_arranged || self.seed.is_some() || self.demo => {
                return Err(Error::new(
                    "the daily game is the same for everybody, so it takes no other option",
                ));
            }
            Source::Custom if is_arranged || self.demo => {
                return Err(Error::new("the custom game is set up in its menu, under Play"));
            }
            _ => {}
        }
        let mut plan = Plan { mode, ..Plan::default() };
        plan.rules = self.rules.unwrap_or(plan.rules);
        if self.level.is_some() && !plan.rules.has_levels() {
            return Err(SetupError::NoLevels(plan.rules.name()).into());
        }
        plan.level = self.level.unwrap_or(*plan.rules.start_levels().start());
        plan.first_to = self.rounds.unwrap_or(plan.first_to);
        if self.bot_pace.is_some() && Engine::of(plan.rules).has_hands() {
            return Err(Error::new(
                "under classic the level sets the bot's pace, so --bot-pace cannot",
            ));
        }
        plan.bot_pace = self.bot_pace;
        if let Some(letters) = &self.pieces {
            plan.pieces = Some(Piece::from_letters(letters)?);
        }
        if self.demo && (plan.mode.is_versus() || !Engine::of(plan.rules).advises()) {
            return Err(Error::new("--demo plays alone, under the modern or the classic rules"));
        }
        plan.validate()?;
        Ok(plan)
    }

    /// The mode that `--mode` names or other flags imply.
    fn mode(&self, dashes: &str) -> Result<&'static Mode, Error> {
        let mut chosen = self.mode.as_deref().map(Mode::named).transpose()?;
        for (is_given, flag, name) in [
            (self.fumen.is_some(), "fumen", "zen"),
            (self.bot.is_some() && !self.demo, "bot", "versus"),
            (self.bot_pace.is_some() && !self.demo, "bot-pace", "versus"),
            (self.friend, "friend", "versus"),
            (self.opponent.is_some(), "opponent", "versus"),
            (self.rounds.is_some(), "rounds", "versus"),
        ] {
            let implied = Mode::named(name)?;
            match chosen {
                _ if !is_given => {}
                Some(other) if other != implied => {
                    return Err(Error::new(format!(
                        "{dashes}{flag} is for {implied}, not for {other}"
                    )));
                }
                _ => chosen = Some(implied),
            }
        }
        Ok(chosen.unwrap_or_default())
    }
}
