//! A game's file, as JSON. Replays and saved games share it; only a replay has a result.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use tetris_core::{Call, Event, Micros, Piece, Rules, SeatId, SetupError};

use super::date::{date_text, read_date};
use super::format::{Format, short_list};
use crate::base::{Date, Error};
use crate::mode::{GameResult, Mode, Opponent, Pace, Plan};
use crate::play::{
    ME, MOST_CALLS, MOST_TIME, Moves, RIVAL, RecordedGame, RecordedRound, TakenOver, too_many_calls,
};

/// More rows than any well has. Rows past these are not even split off.
const MOST_BOARD_ROWS: usize = 64;

/// A game, and when it was last played.
#[derive(Clone)]
pub(crate) struct DatedGame {
    pub(crate) game: RecordedGame,
    pub(crate) date: Date,
}

pub(super) fn write_game(game: &RecordedGame, date: Date) -> String {
    Format::Game.write(GameFile::of(game, date))
}

/// Checks a text that may come from anyone. It does not play the moves, so the game's result is
/// still only what the file claims.
pub(crate) fn read_game(text: &str) -> Result<DatedGame, Error> {
    Format::Game.read::<GameFile>(text)?.into_game()
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameFile<'a> {
    id: String,
    date: String,
    mode: String,
    rules: String,
    revision: u32,
    start_level: u32,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pieces: Option<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    queue: String,
    /// Rows joined by `/`.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hold: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    versus: Option<Versus>,
    practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    taken_over: Option<TakenOver>,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<GameResult>,
    #[serde(deserialize_with = "short_list")]
    pub(super) rounds: Vec<RoundFile<'a>>,
}

#[derive(Serialize, Deserialize)]
struct Versus {
    opponent: OpponentFile,
    first_to: u32,
    forfeited: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot_pace_tenths: Option<u32>,
    /// Of a friend who played online.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    conceded: bool,
}

impl Versus {
    fn forfeited_by(&self) -> Option<SeatId> {
        match (self.forfeited, self.conceded) {
            (true, _) => Some(RIVAL),
            (false, true) => Some(ME),
            (false, false) => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OpponentFile {
    Bot(u32),
    Friend,
    Program,
}

#[derive(Serialize, Deserialize)]
pub(super) struct RoundFile<'a> {
    time_us: Micros,
    #[serde(deserialize_with = "short_list")]
    pub(super) moves: Vec<Cow<'a, str>>,
}

impl<'a> GameFile<'a> {
    pub(super) fn of(game: &'a RecordedGame, date: Date) -> Self {
        let plan = &game.plan;
        let opponent = match plan.opponent {
            Opponent::Bot(strength) => OpponentFile::Bot(strength.number()),
            Opponent::Friend | Opponent::Online => OpponentFile::Friend,
            Opponent::Program => OpponentFile::Program,
        };
        let versus = Versus {
            opponent,
            first_to: plan.first_to,
            forfeited: game.forfeited_by == Some(RIVAL),
            bot_pace_tenths: plan.bot_pace.map(Pace::tenths),
            name: (plan.opponent == Opponent::Online).then(|| plan.online_name.clone()),
            conceded: game.forfeited_by == Some(ME),
        };
        let letters = |pieces: &Vec<Piece>| pieces.iter().map(|piece| piece.letter()).collect();
        let round_file = |round: &'a RecordedRound| RoundFile {
            time_us: round.length,
            moves: round.moves.iter().map(|moves| moves.text().into()).collect(),
        };
        Self {
            id: format!("{:016x}", game.id),
            date: date_text(date),
            mode: plan.mode.name.to_owned(),
            rules: plan.rules.name().to_owned(),
            revision: plan.rules.revision(),
            start_level: plan.level,
            seed: plan.seed,
            pieces: plan.pieces.as_ref().map(letters),
            queue: letters(&plan.queue),
            board: (!plan.board.is_empty()).then(|| plan.board.join("/")),
            hold: plan.hold.map(Piece::letter),
            versus: plan.mode.is_a_match().then_some(versus),
            practice: game.is_practice,
            taken_over: game.taken_over,
            result: game.result,
            rounds: game.rounds.iter().map(round_file).collect(),
        }
    }

    pub(super) fn into_game(self) -> Result<DatedGame, Error> {
        let plan = self.plan()?;
        let id = u64::from_str_radix(&self.id, 16);
        let date = read_date(&self.date);
        let game = RecordedGame {
            id: id.map_err(|_| Error::new("its id is not 16 hex digits"))?,
            is_practice: self.practice || plan.is_arranged() || self.taken_over.is_some(),
            forfeited_by: self.versus.as_ref().and_then(Versus::forfeited_by),
            rounds: read_rounds(self.rounds, &plan)?,
            taken_over: self.taken_over,
            result: self.result,
            plan,
        };
        let date = date.ok_or_else(|| Error::new("its date is not an RFC 3339 time"))?;
        Ok(DatedGame { game, date })
    }

    fn plan(&self) -> Result<Plan, Error> {
        let piece =
            |letter: char| Piece::from_letter(letter).ok_or(SetupError::UnknownPiece(letter));
        let rows = self.board.iter().flat_map(|board| board.split('/'));
        let mut plan = Plan {
            mode: Mode::named(&self.mode)?,
            rules: Rules::revised(&self.rules, self.revision)?,
            level: self.start_level,
            seed: self.seed,
            pieces: self.pieces.as_deref().map(Piece::from_letters).transpose()?,
            queue: self.queue.chars().map(piece).collect::<Result<_, _>>()?,
            board: rows.take(MOST_BOARD_ROWS).map(str::to_owned).collect(),
            hold: self.hold.map(piece).transpose()?,
            ..Plan::default()
        };
        if plan.mode.is_a_match() {
            let Some(versus) = &self.versus else {
                return Err(Error::new("it is a match with no opponent"));
            };
            plan.first_to = versus.first_to;
            plan.bot_pace = versus.bot_pace_tenths.map(Pace::from_tenths).transpose()?;
            plan.online_name = tetris_net::clean_name(versus.name.as_deref().unwrap_or_default());
            plan.opponent = match versus.opponent {
                OpponentFile::Bot(number) => Opponent::Bot(Opponent::bot(number)?),
                OpponentFile::Friend if versus.name.is_some() => Opponent::Online,
                OpponentFile::Friend => Opponent::Friend,
                OpponentFile::Program => Opponent::Program,
            };
        }
        plan.validate()?;
        Ok(plan)
    }
}

fn read_rounds(files: Vec<RoundFile>, plan: &Plan) -> Result<Vec<RecordedRound>, Error> {
    let players = plan.teams().len();
    let wrong_count =
        || Error::new(format!("it has the wrong number of rounds or players for {}", plan.mode));
    if !(1..=plan.most_rounds()).contains(&files.len()) {
        return Err(wrong_count());
    }
    let mut rounds = Vec::new();
    let mut calls = 0;
    for RoundFile { time_us: length, moves } in files {
        if moves.len() != players {
            return Err(wrong_count());
        }
        if length > MOST_TIME {
            return Err(Error::new("it is over the limit of 100 hours"));
        }
        let read = |text: Cow<str>| Moves::read(text.into(), |event| check(event, plan, length));
        let moves = moves.into_iter().map(read).collect::<Result<_, _>>()?;
        let round = RecordedRound { length, moves };
        calls += round.calls();
        if calls > MOST_CALLS {
            return Err(too_many_calls());
        }
        rounds.push(round);
    }
    Ok(rounds)
}

/// An error is the rest of a sentence about the move.
fn check(event: Event, plan: &Plan, length: Micros) -> Result<(), String> {
    if event.at > length {
        return Err("comes after the end of the game".to_owned());
    }
    if !plan.mode.goal.can_make(event.call) {
        let home = Mode::all().find(|mode| mode.goal.can_make(event.call));
        let home = home.map_or("no mode", |mode| mode.name);
        return Err(format!("belongs in {home}, not in {}", plan.mode));
    }
    match event.call {
        Call::Receive { hole, .. } | Call::Raise { hole }
            if u32::from(hole) >= plan.rules.width() =>
        {
            Err("has its hole outside the well".to_owned())
        }
        _ => Ok(()),
    }
}
