//! A game's file, as JSON. Replays and saved games share it; only a replay has a result.

use std::borrow::Cow;
use std::time::{Duration, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use tetris_bot::Strength;
use tetris_core::{Call, Event, Micros, Piece, Rules, SetupError};

use super::moves::{Moves, too_many};
use super::{MOST_BYTES, MOST_CALLS, MOST_TIME, Stored, Summary, Track};
use crate::Error;
use crate::game::{Mode, Plan, Rival};

const FORMAT: &str = "tetris-game";
const VERSION: u64 = 1;

/// Read first and alone, since a newer version may change all the rest.
#[derive(Deserialize)]
struct Label {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct File<'a> {
    format: Cow<'a, str>,
    version: u64,
    id: String,
    date: String,
    mode: Mode,
    rules: String,
    revision: u32,
    start_level: u32,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pieces: Option<String>,
    /// Rows joined by `/`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hold: Option<char>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    versus: Option<Versus>,
    practice: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    result: Option<Summary>,
    #[serde(deserialize_with = "short_list")]
    rounds: Vec<RoundFile<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Versus {
    opponent: Opponent,
    first_to: u32,
    forfeited: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Opponent {
    Bot(u32),
    Friend,
    Program,
}

#[derive(Serialize, Deserialize)]
struct RoundFile<'a> {
    time_us: Micros,
    #[serde(deserialize_with = "short_list")]
    moves: Vec<Cow<'a, str>>,
}

/// Stops early, since millions of empty entries would take many times their file's size.
fn short_list<'de, D: serde::Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    const MOST: usize = 2 * crate::game::MOST_WINS as usize;
    struct Short<T>(Vec<T>);
    impl<'de, T: Deserialize<'de>> serde::de::Visitor<'de> for Short<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            write!(f, "a list of at most {MOST}")
        }

        fn visit_seq<A: serde::de::SeqAccess<'de>>(
            mut self,
            mut list: A,
        ) -> Result<Vec<T>, A::Error> {
            while let Some(entry) = list.next_element()? {
                self.0.push(entry);
                if self.0.len() > MOST {
                    return Err(serde::de::Error::invalid_length(self.0.len(), &self));
                }
            }
            Ok(self.0)
        }
    }
    from.deserialize_seq(Short(Vec::new()))
}

/// In UTC, as RFC 3339.
pub(crate) fn date_text(milliseconds: u64) -> String {
    // The end of the year 9999, past which it has no such form.
    let date = Duration::from_millis(milliseconds.min(253_402_300_799_999));
    humantime::format_rfc3339_millis(UNIX_EPOCH + date).to_string()
}

impl Stored {
    pub(crate) fn write(&self) -> String {
        let plan = &self.plan;
        let opponent = match plan.rival {
            Rival::Bot(strength) => Opponent::Bot(strength.number()),
            Rival::Friend => Opponent::Friend,
            Rival::Program => Opponent::Program,
        };
        let versus = Versus { opponent, first_to: plan.first_to, forfeited: self.forfeited };
        let rounds = self.rounds.iter().map(|track| RoundFile {
            time_us: track.length,
            moves: track.moves.iter().map(|moves| moves.text().into()).collect(),
        });
        let file = File {
            format: FORMAT.into(),
            version: VERSION,
            id: format!("{:016x}", self.id),
            date: date_text(self.date),
            mode: plan.mode,
            rules: plan.rules.name().to_owned(),
            revision: plan.rules.revision(),
            start_level: plan.level,
            seed: plan.seed,
            pieces: plan
                .pieces
                .as_ref()
                .map(|pieces| pieces.iter().map(|it| it.letter()).collect()),
            board: Some(plan.board.join("/")).filter(|board| !board.is_empty()),
            hold: plan.hold.map(Piece::letter),
            versus: (plan.mode == Mode::Versus).then_some(versus),
            practice: self.practice,
            result: self.result,
            rounds: rounds.collect(),
        };
        serde_json::to_string(&file).expect("plain data always has a JSON form") + "\n"
    }

    /// Reads a stranger's text. Nothing is played, so the result is still only a claim.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_BYTES {
            return Err(Error::new(format_args!(
                "it is over the limit of {} MB",
                MOST_BYTES / 1_000_000
            )));
        }
        let text = text.trim_start_matches('\u{feff}');
        check_label(text)?;
        let file: File = serde_json::from_str(text)
            .map_err(|error| Error::new(format_args!("it is damaged: {error}")))?;
        let plan = plan_of(&file)?;
        let date = humantime::parse_rfc3339_weak(&file.date)
            .ok()
            .and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        Ok(Self {
            id: u64::from_str_radix(&file.id, 16)
                .map_err(|_| Error::new("its id is not 16 hex digits"))?,
            date: date
                .ok_or_else(|| Error::new("its date is not an RFC 3339 time in UTC"))?
                .as_millis() as u64,
            practice: file.practice || plan.is_arranged(),
            forfeited: file.versus.is_some_and(|versus| versus.forfeited),
            rounds: tracks_of(file.rounds, &plan)?,
            result: file.result,
            plan,
        })
    }
}

fn check_label(text: &str) -> Result<(), Error> {
    match serde_json::from_str(text) {
        Err(error) if error.is_eof() => Err(Error::new("it is cut short")),
        Ok(Label { format: Some(format), version: Some(version) }) if format == FORMAT => {
            match version {
                VERSION => Ok(()),
                0 => Err(Error::new("there is no format version 0")),
                _ => Err(Error::new(format_args!(
                    "it is from a newer version of the game (format version {version})"
                ))),
            }
        }
        Err(error) if text.contains(FORMAT) => {
            Err(Error::new(format_args!("it is damaged: {error}")))
        }
        _ => Err(Error::new("it is not a replay or a saved game")),
    }
}

fn plan_of(file: &File) -> Result<Plan, Error> {
    let mut plan = Plan {
        mode: file.mode,
        rules: Rules::revised(&file.rules, file.revision)?,
        level: file.start_level,
        seed: file.seed,
        pieces: file.pieces.as_deref().map(Piece::from_letters).transpose()?,
        // No well has 64 rows, so the check of the board refuses a longer one as well.
        board: file
            .board
            .iter()
            .flat_map(|board| board.split('/'))
            .take(64)
            .map(str::to_owned)
            .collect(),
        hold: file
            .hold
            .map(|it| Piece::from_letter(it).ok_or(SetupError::UnknownPiece(it)))
            .transpose()?,
        ..Plan::default()
    };
    if plan.mode == Mode::Versus {
        let versus =
            file.versus.as_ref().ok_or_else(|| Error::new("it is a match with no opponent"))?;
        plan.first_to = versus.first_to;
        plan.rival = match versus.opponent {
            Opponent::Bot(number) => {
                Rival::Bot(Strength::from_number(number).ok_or_else(|| {
                    Error::new(format_args!("there is no bot of strength {number}"))
                })?)
            }
            Opponent::Friend => Rival::Friend,
            Opponent::Program => Rival::Program,
        };
    }
    plan.validate()?;
    Ok(plan)
}

fn tracks_of(rounds: Vec<RoundFile>, plan: &Plan) -> Result<Vec<Track>, Error> {
    let most = if plan.mode == Mode::Versus { 2 * plan.first_to as usize - 1 } else { 1 };
    if !(1..=most).contains(&rounds.len())
        || rounds.iter().any(|round| round.moves.len() != plan.seats())
    {
        return Err(Error::new(format_args!(
            "it has the wrong number of rounds or players for {}",
            plan.mode
        )));
    }
    let (mut tracks, mut calls) = (Vec::new(), 0);
    for RoundFile { time_us: length, moves } in rounds {
        if length > MOST_TIME {
            return Err(Error::new("it is over the limit of 100 hours"));
        }
        let read =
            |text: Cow<str>| Moves::read(text.into_owned(), |event| check(event, plan, length));
        let track = Track { length, moves: moves.into_iter().map(read).collect::<Result<_, _>>()? };
        calls += track.calls();
        if calls > MOST_CALLS {
            return Err(too_many());
        }
        tracks.push(track);
    }
    Ok(tracks)
}

fn check(event: Event, plan: &Plan, length: Micros) -> Result<(), String> {
    let (mode, hole) = match event.call {
        _ if event.at > length => return Err("comes after the end of the game".to_owned()),
        Call::Receive { hole, .. } => (Mode::Versus, hole),
        Call::Raise { hole } => (Mode::Dig, hole),
        Call::Wipe => (Mode::Zen, 0),
        _ => return Ok(()),
    };
    if mode != plan.mode {
        return Err(format!("belongs in {mode}, not in {}", plan.mode));
    }
    if u32::from(hole) < plan.rules.width() {
        Ok(())
    } else {
        Err("has its hole outside the well".to_owned())
    }
}
