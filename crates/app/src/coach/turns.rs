//! My calls in a game, cut into one turn for each piece.

use std::collections::VecDeque;

use tetris_bot::{Coach, Conditions, Engine, Hands};
use tetris_core::{Call, Driver, Event, Falling, Fault, Finesse, Game, Landing, Steer};

use crate::base::Error;
use crate::play::{ME, PieceNumber, RecordedGame, Round};

/// A game as it stood when a turn began, and what it was being played for.
#[derive(Clone)]
pub(crate) struct Position {
    pub(crate) game: Game,
    conditions: Conditions,
}

impl Position {
    pub(crate) fn coach(&self, landing: &Landing) -> Coach {
        Coach::new(&self.game, landing, self.conditions)
    }

    /// Whether the player's hands could have made this landing at the game's real speed.
    pub(crate) fn is_within_reach(&self, landing: &Landing) -> bool {
        let Conditions { hands, has_gravity, .. } = self.conditions;
        let is_limited = has_gravity && Engine::of(self.game.rules()).has_hands();
        !is_limited || hands.can_reach(&self.game, landing.piece)
    }
}

pub(crate) struct Turn {
    pub(crate) piece: PieceNumber,
    pub(crate) before: Position,
    pub(crate) landing: Landing,
    pub(super) fault: Option<Fault>,
    /// The last key for left or right, and where it left the piece.
    pub(super) last_shift: Option<(Steer, Falling)>,
}

/// Plays only as far as it is asked to.
pub(crate) struct Turns {
    /// In the whole game.
    pub(super) count_of_pieces: usize,
    conditions: Conditions,
    /// Those that are left. The first is being played.
    rounds: VecDeque<RoundToPlay>,
}

struct RoundToPlay {
    index: usize,
    driver: Driver,
    finesse: Finesse,
    events: std::vec::IntoIter<Event>,
}

impl Turns {
    pub(crate) fn of(game: &RecordedGame) -> Result<Self, Error> {
        let mut recordings = Vec::new();
        let keep_mine = |round: &Round| recordings.push(round.me().driver().recording().clone());
        let count_of_pieces = game.play_and_visit(keep_mine)?.stats().of(ME).placed as usize;
        let mut rounds = VecDeque::new();
        for (index, recording) in recordings.into_iter().enumerate() {
            rounds.push_back(RoundToPlay {
                index,
                driver: Driver::new(recording.setup)?,
                finesse: Finesse::default(),
                events: recording.events.into_iter(),
            });
        }
        Ok(Self { count_of_pieces, conditions: game.plan.mode.conditions(Hands::USUAL), rounds })
    }

    #[must_use]
    pub(super) fn with_hands(self, hands: Hands) -> Self {
        Self { conditions: Conditions { hands, ..self.conditions }, ..self }
    }
}

impl Iterator for Turns {
    type Item = Turn;

    fn next(&mut self) -> Option<Turn> {
        loop {
            if let Some(turn) = self.rounds.front_mut()?.next_turn(self.conditions) {
                return Some(turn);
            }
            self.rounds.pop_front();
        }
    }
}

impl RoundToPlay {
    fn next_turn(&mut self, conditions: Conditions) -> Option<Turn> {
        let mut last_shift = None;
        let mut before = self.driver.game().clone();
        loop {
            let event = self.events.next()?;
            self.driver.apply(event);
            let game = self.driver.game();
            let fault = self.finesse.watch(event, game);
            if game.placed() > before.placed() {
                return Some(Turn {
                    piece: PieceNumber { round: self.index, number: before.placed() as usize },
                    before: Position { game: before, conditions },
                    landing: *game.last_landing()?,
                    fault,
                    last_shift,
                });
            }
            if let Call::Steer(steer, _) = event.call
                && steer.shift().is_some()
            {
                last_shift = game.falling().map(|falling| (steer, falling));
            }
            // The piece has appeared after a delay, or anew because the mode changed the board.
            if before.is_between_pieces() || matches!(event.call, Call::Raise { .. } | Call::Wipe) {
                before = game.clone();
            }
        }
    }
}
