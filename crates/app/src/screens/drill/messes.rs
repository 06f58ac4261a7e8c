//! Finds the messes in the player's stored games, the latest game first.

use tetris_core::Game;
use tiny_sort::stable::sort_by_key;

use crate::coach::Turns;
use crate::drill::{DigOutExercise, DigOutMaker};
use crate::library::Library;

const FEWEST_HOLES: u32 = 3;
/// A taller stack leaves no room to dig.
const TALLEST: u32 = 14;
/// Of so many pieces in a row, only the worst moment counts. It is also one slice of work.
const STRETCH: usize = 30;

pub(super) struct MessSearch {
    /// The keys of all the games, and of those that it has yet to open, the latest last.
    games: Vec<String>,
    unopened: Vec<String>,
    turns: Option<Turns>,
    /// Of the latest stretch, in case the worst is too hard. The worst of them is last.
    untried: Vec<Game>,
    maker: Option<DigOutMaker>,
    ready: Option<DigOutExercise>,
    /// Since it last began with the latest game.
    has_found_one: bool,
}

impl MessSearch {
    pub(super) fn new(games: Vec<String>) -> Self {
        let unopened = games.clone();
        Self {
            games,
            unopened,
            turns: None,
            untried: Vec::new(),
            maker: None,
            ready: None,
            has_found_one: false,
        }
    }

    pub(super) fn think(&mut self) {
        if let Some(maker) = &mut self.maker {
            if let Some(answer) = maker.think() {
                self.has_found_one |= answer.is_some();
                self.maker = self.untried.pop().filter(|_| answer.is_none()).map(DigOutMaker::new);
                self.ready = answer;
            }
        } else if let Some(turns) = self.turns.as_mut().filter(|_| self.ready.is_none()) {
            let stretch: Vec<Game> = turns.take(STRETCH).map(|turn| turn.before.game).collect();
            self.turns.take_if(|_| stretch.len() < STRETCH);
            self.untried = stretch.into_iter().filter(is_a_mess).collect();
            sort_by_key(&mut self.untried, |game| game.board().holes());
            self.untried.dedup_by_key(|game| game.board().holes());
            self.maker = self.untried.pop().map(DigOutMaker::new);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        let has_more = self.turns.is_some() || !self.unopened.is_empty() || self.has_found_one;
        self.maker.is_some() || (self.ready.is_none() && has_more)
    }

    pub(super) fn has_one(&self) -> bool {
        self.ready.is_some()
    }

    /// Opens the next game. After the last it starts over, unless none had a mess.
    pub(super) fn move_on(&mut self, library: &mut Library) {
        if self.turns.is_some() || self.maker.is_some() || !self.is_busy() {
            return;
        }
        if self.unopened.is_empty() {
            (self.unopened, self.has_found_one) = (self.games.clone(), false);
        }
        let game = self.unopened.pop().and_then(|key| library.own_game(&key));
        self.turns = game.and_then(|game| Turns::of(&game).ok());
    }

    pub(super) fn deal(&mut self) -> Option<DigOutExercise> {
        self.ready.take()
    }
}

fn is_a_mess(game: &Game) -> bool {
    game.board().holes() >= FEWEST_HOLES && game.board().stack_height() <= TALLEST
}
