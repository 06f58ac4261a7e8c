//! Keys for a player, as a function of the game and its time alone.

use tetris_bot::{Bot, BotInput, Search, Strength};
use tetris_core::{Driver, Game, Micros, Steer};

pub const MS: Micros = 1_000;
pub const SECOND: Micros = 1_000_000;
/// The bot's clock runs so many times too fast, which gives three pieces a second.
const SPEED_UP: Micros = 3;
const HASTY_NODES: u64 = 100;

/// The bot plays until `rests_at`. From `drops_at`, every piece is dropped where it appears.
#[derive(Clone, Copy)]
pub struct Style {
    pub seed: u64,
    pub starts_at: Micros,
    pub rests_at: Micros,
    pub drops_at: Micros,
    /// Instead of all that: two pieces a second, spread over the well with no thought.
    pub is_blind: bool,
    /// Or three pieces a second, each with all its keys at once and so little thought that
    /// thousands can play on one core.
    pub is_hasty: bool,
}

impl Style {
    /// Loses about a second after this time.
    pub fn dropping_at(drops_at: Micros) -> Self {
        Self {
            seed: 0,
            starts_at: drops_at,
            rests_at: 0,
            drops_at,
            is_blind: false,
            is_hasty: false,
        }
    }

    pub fn bot(seed: u64, rests_at: Micros, drops_at: Micros) -> Self {
        Self { seed, starts_at: seed % 1000, rests_at, drops_at, is_blind: false, is_hasty: false }
    }
}

pub(super) struct KeyScript {
    style: Style,
    bot: Bot,
    pressed: usize,
    /// What is left of a hasty player's keys for this piece, the next last.
    planned: Vec<Steer>,
    pub(super) wake: Micros,
}

impl KeyScript {
    pub(super) fn new(style: Style) -> Self {
        let bot = Bot::new(Strength::ALL[2], style.seed);
        Self { style, bot, pressed: 0, planned: Vec::new(), wake: style.starts_at }
    }

    pub(super) fn act(&mut self, driver: &Driver, now: Micros) -> Option<BotInput> {
        if self.style.is_blind {
            self.wake = now + 100 * MS;
            Some(BotInput::Steer(self.blind_key()))
        } else if self.style.is_hasty {
            self.hasty_key(driver.game(), now).map(BotInput::Steer)
        } else if now >= self.style.drops_at {
            self.wake = now + 100 * MS;
            Some(BotInput::Steer(Steer::HardDrop))
        } else if now >= self.style.rests_at {
            self.wake = self.style.drops_at;
            None
        } else {
            // Frames cannot be hurried.
            let speed_up = if driver.game().rules().frame().is_some() { 1 } else { SPEED_UP };
            let key = self.bot.act(driver, now * speed_up).unwrap();
            self.wake = self.bot.wake().div_ceil(speed_up);
            key
        }
    }

    fn hasty_key(&mut self, game: &Game, now: Micros) -> Option<Steer> {
        if self.planned.is_empty() {
            let mut search = Search::new(game);
            search.think(HASTY_NODES);
            let keys = search.best().and_then(|best| best.keys(game));
            self.planned = keys.unwrap_or(vec![Steer::HardDrop]);
            self.planned.reverse();
        }
        self.wake = if self.planned.len() > 1 { now } else { now + SECOND / 3 };
        self.planned.pop()
    }

    fn blind_key(&mut self) -> Steer {
        use Steer::{Anticlockwise, Clockwise, HardDrop, Left, Right};
        const PIECES: [[Steer; 5]; 3] = [
            [Left, Left, Left, Left, HardDrop],
            [Right, Right, Right, Right, HardDrop],
            [Clockwise, Anticlockwise, Left, Right, HardDrop],
        ];
        self.pressed += 1;
        PIECES.as_flattened()[(self.pressed - 1) % 15]
    }
}
