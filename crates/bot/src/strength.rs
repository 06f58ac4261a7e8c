//! How well and how fast the bot plays.

use tetris_core::{Game, Micros};

use crate::Hands;
use crate::classic::{DEEPEST, QUICK};
use crate::search::{Search, SearchOptions, mix};

/// One of five strengths, from 1, which a beginner beats, to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

pub(crate) struct Skill {
    /// The budget for a move.
    pub(crate) nodes: u64,
    /// The time from one hard drop to the next, unless gravity is quicker.
    pub(crate) pace: Micros,
    /// How far it misjudges a move. A row of attack is worth 200, and a point under `classic` 1.
    pub(crate) error: u32,
    /// The network helps it to judge.
    has_network: bool,
    /// Under `classic`: its hands, and how many moves it looks into at each depth.
    pub(crate) hands: Hands,
    pub(crate) widths: &'static [usize],
}

impl Skill {
    /// A search for the falling piece, which misjudges moves as the seed decides.
    pub(crate) fn search(&self, game: &Game, seed: u64, instant_gravity: bool) -> Search {
        let seed = mix(seed, game.placed().into());
        let options =
            SearchOptions { instant_gravity, error: self.error, seed, ..SearchOptions::BEST };
        let search = Search::with_options(game, options);
        if self.has_network { search.strongest() } else { search }
    }
}

const SKILLS: [Skill; 5] = [
    Skill {
        nodes: 1,
        pace: 2_200_000,
        error: 600,
        has_network: false,
        hands: Hands::new(None, 1000),
        widths: &[1],
    },
    Skill {
        nodes: 100,
        pace: 1_400_000,
        error: 300,
        has_network: false,
        hands: Hands::new(None, 500),
        widths: &[2],
    },
    Skill {
        nodes: 1_000,
        pace: 900_000,
        error: 150,
        has_network: false,
        hands: Hands::new(Some(10), 300),
        widths: &[5],
    },
    Skill {
        nodes: 20_000,
        pace: 550_000,
        error: 40,
        has_network: false,
        hands: Hands::new(Some(12), 200),
        widths: QUICK,
    },
    // Just enough error for two bots on one deal not to mirror each other.
    Skill {
        nodes: 180_000,
        pace: 300_000,
        error: 10,
        has_network: true,
        hands: Hands::new(Some(20), 0),
        widths: DEEPEST,
    },
];

impl Strength {
    /// All five, weakest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The strength with this number, from 1 to 5.
    pub fn from_number(number: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|strength| strength.number() == number)
    }

    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    pub(crate) fn skill(self) -> &'static Skill {
        &SKILLS[usize::from(self.0 - 1)]
    }
}
