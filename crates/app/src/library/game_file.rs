//! A game's file, as JSON. Replays and saved games share it; only a replay has a result.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use tetris_core::{Event, Micros, Piece, Rules, SeatId, SetupError, Team};
use tetris_net::clean_name;

use super::date::{date_text, read_date};
use super::format::{Format, short_list};
use crate::base::{Date, Error, words};
use crate::mode::{Custom, GameResult, Mode, Opponent, Pace, Plan, PlayerPlan, Source};
use crate::play::{
    ME, MOST_CALLS, MOST_TIME, Moves, RIVAL, RecordedGame, RecordedRound, TakenOver, too_many_calls,
};
use crate::play::{RecordedOut, RoundPlaces};

/// More rows than any well has. Rows past these are not even split off.
const MOST_BOARD_ROWS: usize = 64;

/// A game, and when it was last played.
#[derive(Clone)]
pub(crate) struct DatedGame {
    pub(crate) game: RecordedGame,
    pub(crate) date: Date,
}

pub(crate) fn write_game(game: &RecordedGame, date: Date) -> String {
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
    custom: Option<Custom>,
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
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "short_list")]
    players: Vec<PlayerFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Places>,
}

type Places = ArrayVec<u32, { SeatId::MOST }>;

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    name: String,
    team: u8,
    handicap: u32,
}

impl PlayerFile {
    fn of(player: &PlayerPlan) -> Self {
        Self { name: player.name.clone(), team: player.team.number(), handicap: player.handicap }
    }

    fn plan(&self) -> PlayerPlan {
        PlayerPlan {
            name: clean_name(&self.name),
            team: Team::new(self.team),
            handicap: self.handicap,
        }
    }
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
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "short_list")]
    outs: Vec<RecordedOut>,
    /// From a server. It is empty if that never gave any.
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Places>,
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
            name: (plan.opponent == Opponent::Online).then(|| plan.rivals_in_words()),
            conceded: game.forfeited_by == Some(ME),
            players: listed_players(plan).iter().map(PlayerFile::of).collect(),
            places: game.given_places.as_ref().map(|places| places.iter().copied().collect()),
        };
        let round_file = |round: &'a RecordedRound| RoundFile {
            time_us: round.length,
            outs: round.outs.clone(),
            places: match &round.places {
                RoundPlaces::FromMoves => None,
                RoundPlaces::Given(places) => Some(places.iter().copied().collect()),
                RoundPlaces::Undecided => Some(Places::new()),
            },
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
            custom: plan.custom,
            pieces: plan.pieces.as_deref().map(words::letters),
            queue: words::letters(&plan.queue),
            board: (!plan.board.is_empty()).then(|| plan.board.join("/")),
            hold: plan.hold.map(Piece::letter),
            versus: plan.is_a_match().then_some(versus),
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
        let given_places = self.versus.as_ref().and_then(|versus| versus.places.as_ref());
        let is_practice =
            RecordedGame::new(0, plan.clone()).is_practice || self.taken_over.is_some();
        let game = RecordedGame {
            given_places: given_places.map(|places| read_places(places, &plan)).transpose()?,
            id: id.map_err(|_| Error::new("its id is not 16 hex digits"))?,
            is_practice: self.practice || is_practice,
            forfeited_by: self.versus.as_ref().and_then(Versus::forfeited_by),
            rounds: read_rounds(self.rounds, &plan)?,
            taken_over: self.taken_over,
            result: self.result,
            plan,
        };
        let date = date.ok_or_else(|| Error::new("its date is not an RFC 3339 time"))?;
        Ok(DatedGame { game, date })
    }

    fn mode_and_rules(&self) -> Result<Plan, Error> {
        let mode = Mode::named(&self.mode)?;
        if mode.source == Source::Custom {
            Rules::revised(Rules::MODERN.name(), self.revision)?;
            return self
                .custom
                .ok_or_else(|| Error::new("it lacks its custom game's values"))?
                .plan();
        }
        let rules = Rules::revised(&self.rules, self.revision)?;
        Ok(Plan { mode, rules, level: self.start_level, ..Plan::default() })
    }

    fn plan(&self) -> Result<Plan, Error> {
        let piece =
            |letter: char| Piece::from_letter(letter).ok_or(SetupError::UnknownPiece(letter));
        let rows = self.board.iter().flat_map(|board| board.split('/'));
        let mut plan = Plan {
            seed: self.seed,
            pieces: self.pieces.as_deref().map(Piece::from_letters).transpose()?,
            queue: self.queue.chars().map(piece).collect::<Result<_, _>>()?,
            board: rows.take(MOST_BOARD_ROWS).map(str::to_owned).collect(),
            hold: self.hold.map(piece).transpose()?,
            ..self.mode_and_rules()?
        };
        if plan.mode.is_versus() || self.versus.as_ref().is_some_and(|it| !it.players.is_empty()) {
            let Some(versus) = &self.versus else {
                return Err(Error::new("it is a match with no opponent"));
            };
            plan.first_to = versus.first_to;
            plan.bot_pace = versus.bot_pace_tenths.map(Pace::from_tenths).transpose()?;
            plan.players = versus.players.iter().map(PlayerFile::plan).collect();
            if let Some(name) = versus.name.as_ref().filter(|_| plan.players.is_empty()) {
                plan.players = PlayerPlan::one_each(2);
                plan.players[RIVAL.number()].name = clean_name(name);
            }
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
    for RoundFile { time_us: length, moves, outs, places } in files {
        let mut named_seats = outs.iter().flat_map(|out| out.by.into_iter().chain([out.seat]));
        if moves.len() != players || named_seats.any(|seat| usize::from(seat) >= players) {
            return Err(wrong_count());
        }
        if length > MOST_TIME {
            return Err(Error::new("it is over the limit of 100 hours"));
        }
        let read = |text: Cow<str>| Moves::read(text.into(), |event| check(event, plan, length));
        let moves = moves.into_iter().map(read).collect::<Result<_, _>>()?;
        let places = match places {
            None => RoundPlaces::FromMoves,
            Some(places) if places.is_empty() => RoundPlaces::Undecided,
            Some(places) => RoundPlaces::Given(read_places(&places, plan)?),
        };
        let round = RecordedRound { length, moves, outs, places };
        calls += round.calls();
        if calls > MOST_CALLS {
            return Err(too_many_calls());
        }
        rounds.push(round);
    }
    Ok(rounds)
}

fn read_places(places: &Places, plan: &Plan) -> Result<Vec<u32>, Error> {
    let seats = plan.players.len();
    let fit =
        places.len() == seats && places.iter().all(|place| (1..=seats as u32).contains(place));
    if fit && seats > 0 {
        Ok(places.to_vec())
    } else {
        Err(Error::new("its places do not fit its players"))
    }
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
    if !event.call.fits_the_well(plan.rules) {
        return Err("has its hole outside the well".to_owned());
    }
    Ok(())
}

/// None for an old match of two, whose `name` says all that is known.
fn listed_players(plan: &Plan) -> &[PlayerPlan] {
    let is_old = plan.opponent == Opponent::Online
        && matches!(&plan.players[..], [me, _] if me.name.is_empty());
    if is_old { &[] } else { &plan.players }
}
