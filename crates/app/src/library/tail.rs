//! What a long game has gained since it was last saved whole.
//!
//! A store can only replace a text whole, so saving ten hours of play each second would write
//! gigabytes. A tail is the game's file with each player's moves cut down to the new ones.

use std::borrow::Cow;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use tetris_core::SeatId;

use super::date::date_text;
use super::format::{Format, short_list};
use super::game_file::{DatedGame, GameFile};
use crate::base::{Date, Error};
use crate::play::RecordedGame;

#[derive(Serialize, Deserialize)]
struct TailFile<Game> {
    /// With `base_moves`, it identifies the save that this tail follows.
    base_date: String,
    base_moves: usize,
    /// For each string of moves in `game`, how many of the base's characters come before it.
    #[serde(deserialize_with = "short_list")]
    kept: Vec<ArrayVec<usize, { SeatId::MOST }>>,
    game: Game,
}

pub(super) fn write_tail(base: &DatedGame, game: &RecordedGame, date: Date) -> String {
    let mut file = GameFile::of(game, date);
    let mut kept = vec![ArrayVec::new(); file.rounds.len()];
    for (round, round_file) in file.rounds.iter_mut().enumerate() {
        for (player, moves) in round_file.moves.iter_mut().enumerate() {
            let shared = shared_start(moves_of(base, round, player), moves);
            kept[round].push(shared);
            *moves = Cow::Owned(moves[shared..].to_owned());
        }
    }
    // The format has always had at least two numbers for a round.
    kept.iter_mut().filter(|counts| counts.len() == 1).for_each(|counts| counts.push(0));
    Format::Tail.write(TailFile {
        base_date: date_text(base.date),
        base_moves: base.game.calls(),
        kept,
        game: Format::Game.with_header(file),
    })
}

/// The game at the end of a tail. `None` if a later whole save has made the tail out of date.
pub(super) fn read_tail(base: &DatedGame, text: &str) -> Result<Option<DatedGame>, Error> {
    let TailFile { base_date, base_moves, kept, mut game } =
        Format::Tail.read::<TailFile<GameFile>>(text)?;
    if base_date != date_text(base.date) || base_moves != base.game.calls() {
        return Ok(None);
    }
    for (round, round_file) in game.rounds.iter_mut().enumerate() {
        for (player, moves) in round_file.moves.iter_mut().enumerate() {
            let shared = kept.get(round).and_then(|counts| counts.get(player));
            let start = shared.and_then(|&shared| moves_of(base, round, player).get(..shared));
            let start = start.ok_or_else(|| Error::new("it does not fit its saved game"))?;
            moves.to_mut().insert_str(0, start);
        }
    }
    game.into_game().map(Some)
}

/// Empty for a round that the base does not have.
fn moves_of(base: &DatedGame, round: usize, player: usize) -> &str {
    let moves = base.game.rounds.get(round).and_then(|round| round.moves.iter().nth(player));
    moves.map_or("", |moves| moves.text())
}

/// How many characters two texts of moves begin with alike. It is all of `old`, but for an undo.
fn shared_start(old: &str, new: &str) -> usize {
    if new.starts_with(old) {
        return old.len();
    }
    old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count()
}
