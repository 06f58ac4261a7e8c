//! A bot that takes turns, for measuring it.
//!
//! The built-in bot and an external one play on the same terms:
//!
//! - Neither sees the garbage that waits, since the protocol has no way to tell of it.
//! - Each starts afresh for every move, and thinks only in its own turn. The protocol's only pause
//!   is `stop`, which also ends the search, so a bot that kept its search would think all the time.
//! - The time runs from when a bot is given the position until it is asked for its move.

use std::thread::sleep;
use std::time::{Duration, Instant};

use tetris_core::{Driver, Game};

use super::ExternalBot;
use crate::shape::RULES;
use crate::{Forfeit, Placement, Strength, path};

const NODES_PER_CLOCK_CHECK: u64 = 1_000;
/// How often to look for a message that is due.
const POLL_GAP: Duration = Duration::from_micros(200);
/// While a bot thinks, the host wakes only this often, so that it takes no time from the bot.
const THINKING_GAP: Duration = Duration::from_millis(20);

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
        let known: Game = game.clone().without_waiting_garbage();
        let target = match &mut self.external {
            Some(external) => Some(ask(external, &known, budget, interrupted)?),
            None => think(&known, budget, self.seed),
        };
        let keys = target.and_then(|target| path::keys(game, target, false));
        for key in keys.ok_or_else(|| Forfeit::new("the bot's move is out of reach"))? {
            driver.steer(driver.now(), key);
        }
        Ok(())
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
    // `None` until it has the position, so that its start-up is not counted.
    let mut deadline: Option<Instant> = None;
    while !interrupted() {
        let is_due: bool = deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if let Some(target) = external.poll(game, is_due)? {
            external.stop();
            return Ok(target);
        }
        if deadline.is_none() && external.is_thinking() {
            deadline = Some(Instant::now() + time);
        }
        match deadline {
            Some(deadline) if !is_due => {
                sleep(deadline.saturating_duration_since(Instant::now()).min(THINKING_GAP));
            }
            _ => sleep(POLL_GAP),
        }
    }
    Err(Forfeit::new("the bot was interrupted"))
}
