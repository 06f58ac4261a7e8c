//! `tetris-cli duel`: two bots take turns at versus, a piece each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use serde::Serialize;
use tetris_bot::{Budget, Forfeit, UntimedBot};
use tetris_core::{Event, GarbageExchange, Rules, SeatId, Team};

use super::progress::Progress;
use super::{Thinking, milliseconds, new_game, nodes, signals};
use crate::stderr;

/// A game is drawn when both have placed this many pieces.
const MOST_PIECES: u32 = 2_000;

#[derive(Args)]
pub(crate) struct Options {
    /// Play this many games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(..=1_000_000))]
    games: u32,
    #[command(flatten)]
    thinking: Thinking,
    /// A program that speaks the Tetris Bot Protocol, with its arguments [default: this bot]
    #[arg(long, value_name = "COMMAND")]
    opponent: Option<String>,
    /// Give the opponent this many milliseconds a move [default: the same as our bot]
    #[arg(long, value_name = "MS", value_parser = milliseconds())]
    opponent_think_ms: Option<u64>,
    /// Give the opponent this many placements a move instead, or a program 1 ms for every 10,000
    #[arg(long, value_name = "N", conflicts_with = "opponent_think_ms", value_parser = nodes())]
    opponent_nodes: Option<u64>,
    /// The seed of the first game; each later game takes the next
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
}

impl Options {
    /// Ours first.
    fn budgets(&self) -> [Budget; 2] {
        let ours: Budget = self.thinking.budget();
        let theirs: Budget = match (self.opponent_nodes, self.opponent_think_ms) {
            (Some(nodes), _) => Budget::Nodes(nodes),
            (None, Some(think_ms)) => Budget::Time(Duration::from_millis(think_ms)),
            (None, None) => ours,
        };
        [ours, theirs]
    }
}

/// As our bot sees it. The opponent's forfeits are among the wins.
#[derive(Default, Serialize)]
pub(super) struct DuelStats {
    games: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    forfeits: u32,
}

enum Ending {
    Won,
    Lost,
    Drawn,
    Forfeited(Forfeit),
}

struct Duel<'a> {
    options: &'a Options,
    /// Ours first.
    players: [UntimedBot; 2],
    opponent_has_moved: bool,
    stats: DuelStats,
    progress: Progress,
    interrupted: Arc<AtomicBool>,
}

pub(super) fn play(options: &Options) -> Result<DuelStats> {
    let interrupted = Arc::default();
    let opponent = || match &options.opponent {
        Some(command) => UntimedBot::external(command),
        None => Ok(UntimedBot::new(!options.seed)),
    };
    if options.opponent.is_some() {
        signals::catch(&interrupted)?;
    }
    let mut duel = Duel {
        options,
        players: [UntimedBot::new(options.seed), opponent()?],
        opponent_has_moved: false,
        stats: DuelStats::default(),
        progress: Progress::new(),
        interrupted,
    };
    while duel.stats.games < options.games {
        let ending = duel.play_game()?;
        duel.stats.games += 1;
        match ending {
            Ending::Won => duel.stats.wins += 1,
            Ending::Lost => duel.stats.losses += 1,
            Ending::Drawn => duel.stats.draws += 1,
            Ending::Forfeited(forfeit) => {
                duel.note_forfeit(&forfeit);
                if duel.stats.games < options.games {
                    (duel.players[1], duel.opponent_has_moved) = (opponent()?, false);
                }
            }
        }
    }
    Ok(duel.stats)
}

impl Duel<'_> {
    fn play_game(&mut self) -> Result<Ending> {
        let DuelStats { games: played, wins, losses, .. } = self.stats;
        let (seed, games) = (self.options.seed.wrapping_add(played.into()), self.options.games);
        let mut drivers = [new_game(seed)?, new_game(seed)?];
        let mut exchange = GarbageExchange::new(Rules::MODERN, seed, &Team::one_each(2));
        let interrupted = || self.interrupted.load(Ordering::Relaxed);
        for turn in 0..2 * MOST_PIECES {
            let (side, number, pieces) = (((played + turn) % 2) as usize, played + 1, turn / 2);
            self.progress.show(format_args!(
                "game {number} of {games}, piece {pieces}: {wins} won, {losses} lost"
            ));
            let budget = self.options.budgets()[side];
            let moved = self.players[side].play(&mut drivers[side], budget, interrupted);
            ensure!(!interrupted(), "interrupted");
            match moved {
                Err(forfeit) if side == 1 => return Ok(Ending::Forfeited(forfeit)),
                moved => moved?,
            }
            self.opponent_has_moved |= side == 1;

            let game = drivers[side].game();
            if game.is_over() {
                return Ok(if side == 1 { Ending::Won } else { Ending::Lost });
            }
            let sent = game.last_landing().map_or(0, |landing| landing.sent);
            if let Some(target) = exchange.send(SeatId::new(side as u8), sent, 0, 0)
                && let Some(call) = exchange.receive(target)
            {
                drivers[target.number()].apply(Event { at: 0, call });
            }
        }
        Ok(Ending::Drawn)
    }

    /// A bot that cannot make even one move is not worth starting again.
    fn note_forfeit(&mut self, forfeit: &Forfeit) {
        let (game, stats) = (self.stats.games, &mut self.stats);
        let later = if self.opponent_has_moved { 0 } else { self.options.games - game };
        let and_later = if later > 0 { " and the rest" } else { "" };
        self.progress.clear();
        stderr::complain(format_args!("the opponent forfeits game {game}{and_later}: {forfeit}"));
        stats.games += later;
        stats.wins += 1 + later;
        stats.forfeits += 1 + later;
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        options: Options,
    }

    fn budgets(flags: &str) -> [Budget; 2] {
        Flags::parse_from(format!("duel {flags}").split(' ')).options.budgets()
    }

    #[test]
    fn the_opponent_has_our_budget_unless_it_is_given_its_own() {
        let time = |milliseconds: u64| Budget::Time(Duration::from_millis(milliseconds));
        assert_eq!(budgets("--think-ms 7"), [time(7), time(7)]);
        assert_eq!(budgets("--nodes 7"), [Budget::Nodes(7), Budget::Nodes(7)]);
        assert_eq!(budgets("--opponent-think-ms 70"), [time(100), time(70)]);
        assert_eq!(budgets("--nodes 7 --opponent-think-ms 70"), [Budget::Nodes(7), time(70)]);
        assert_eq!(budgets("--think-ms 7 --opponent-nodes 70"), [time(7), Budget::Nodes(70)]);
    }
}
