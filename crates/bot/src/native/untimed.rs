//! A bot that takes turns, for measuring it.

use std::thread::sleep;
use std::time::{Duration, Instant};

use tetris_core::{Driver, Game};

use super::ExternalBot;
use crate::shape::RULES;
use crate::{Forfeit, Placement, Strength, path};

const NODES_PER_CLOCK_CHECK: u64 = 1_000;
const POLL_GAP: Duration = Duration::from_micros(500);

/// How much an [`UntimedBot`] may think about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// So many placements judged, which makes a game repeatable. An external bot gets a
    /// millisecond for every 10,000.
    Nodes(u64),
    /// So much real time.
    Time(Duration),
}

/// Places one piece a call, at full strength and in no game time. For play against a clock, see
/// [`Bot`](crate::Bot).
pub struct UntimedBot {
    seed: u64,
    external: Option<ExternalBot>,
}

impl UntimedBot {
    /// The built-in bot. The seed decides between moves that are about as good as each other.
    pub fn new(seed: u64) -> Self {
        Self { seed, external: None }
    }

    /// Starts a program that speaks the Tetris Bot Protocol, like
    /// [`Bot::external`](crate::Bot::external).
    pub fn external(command: &str) -> Result<Self, Forfeit> {
        Ok(Self { seed: 0, external: Some(ExternalBot::start(command)?) })
    }

    /// Thinks, then presses the keys. The driver should have its gravity off. An external bot
    /// forfeits as soon as `interrupted` says so.
    pub fn play(
        &mut self,
        driver: &mut Driver,
        budget: Budget,
        interrupted: impl Fn() -> bool,
    ) -> Result<(), Forfeit> {
        let game = driver.game();
        if game.rules() != RULES || game.is_over() {
            return Err(Forfeit::new("a bot can only play a modern game that is not over"));
        }
        let target = match &mut self.external {
            Some(external) => Some(ask(external, game, budget, interrupted)?),
            None => think(game, budget, self.seed),
        };
        let keys = target.and_then(|target| path::keys(game, target, false));
        for key in keys.ok_or_else(|| Forfeit::new("the bot's move is out of reach"))? {
            driver.steer(driver.now(), key);
        }
        Ok(())
    }

    /// Lets an external bot stop thinking, at the end of a game.
    pub fn reset(&mut self) {
        if let Some(external) = &mut self.external {
            external.stop();
        }
    }
}

fn think(game: &Game, budget: Budget, seed: u64) -> Option<Placement> {
    let began = Instant::now();
    let mut search = Strength::ALL[4].skill().search(game, seed, false);
    search.think(1);
    match budget {
        Budget::Nodes(nodes) => search.think(nodes.saturating_sub(1)),
        Budget::Time(time) => {
            while began.elapsed() < time && !search.is_finished() {
                search.think(NODES_PER_CLOCK_CHECK);
            }
        }
    }
    search.best()
}

fn ask(
    external: &mut ExternalBot,
    game: &Game,
    budget: Budget,
    interrupted: impl Fn() -> bool,
) -> Result<Placement, Forfeit> {
    let time = match budget {
        Budget::Nodes(nodes) => Duration::from_micros(nodes / 10),
        Budget::Time(time) => time,
    };
    let mut began = Instant::now();
    while !interrupted() {
        if !external.is_thinking() {
            began = Instant::now();
        }
        if let Some(target) = external.poll(game, began.elapsed() >= time)? {
            return Ok(target);
        }
        sleep(POLL_GAP);
    }
    Err(Forfeit::new("the bot was interrupted"))
}
