//! Turns for the coach to rate: a bot's own, and deliberately bad ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_bot::{Aim, Bot, Coach, Conditions, Grade, Rating, Search, Strength};
use tetris_core::{Game, Holes, Landing, Rules, Steer};

use super::games;

pub struct Turn {
    pub before: Game,
    pub landing: Landing,
    /// Empty if they are not known.
    pub keys: Vec<Steer>,
}

impl Turn {
    /// These keys, and then a hard drop.
    pub fn of(before: &Game, keys: &[Steer]) -> Self {
        let mut game = before.clone();
        let keys = [keys, &[Steer::HardDrop]].concat();
        press_and_land(&mut game, &keys);
        Self { before: before.clone(), landing: *game.last_landing().unwrap(), keys }
    }

    /// With nothing known of what came next.
    pub fn rate(&self, conditions: impl Into<Conditions>) -> Rating {
        self.rate_before(&[], conditions)
    }

    pub fn rate_before(&self, following: &[Self], conditions: impl Into<Conditions>) -> Rating {
        let following = following.iter().map(|turn| (&turn.before, &turn.landing));
        let mut coach = Coach::new(&self.before, &self.landing, conditions).followed_by(following);
        (0..40).find_map(|_| coach.think()).expect("a rating within 40 slices")
    }

    /// The game once it has landed.
    pub fn after(&self) -> Game {
        let mut game = self.before.clone();
        press_and_land(&mut game, &self.keys);
        game
    }
}

/// Under rules with no hard drop, the piece falls.
fn press_and_land(game: &mut Game, keys: &[Steer]) {
    let placed = game.placed();
    keys.iter().for_each(|&key| _ = game.steer(key));
    while game.placed() == placed && !game.is_over() {
        game.fall();
    }
}

/// So many pieces, as a quick search would place them.
pub fn play_on(mut game: Game, pieces: usize, aim: Aim) -> Vec<Turn> {
    let turn = |_| {
        let mut search = Search::new(&game).aiming(aim);
        search.think(1_000);
        let keys = search.best()?.keys(&game)?;
        let turn = Turn::of(&game, &keys[..keys.len() - 1]);
        game = turn.after();
        Some(turn)
    };
    (0..pieces).map_while(turn).collect()
}

/// A game of up to so many pieces. On an odd seed, three rows are sent to it every 15 pieces.
pub fn game(strength: Strength, seed: u64, pieces: u32) -> Vec<Turn> {
    let (mut bot, mut driver) = (Bot::new(strength, seed), games::driver(seed, 1));
    let (mut turns, mut holes) = (Vec::new(), Holes::new(Rules::MODERN, seed));
    for placed in 1..=pieces {
        if seed % 2 == 1 && placed % 15 == 0 {
            games::receive(&mut driver, 3, holes.anywhere());
        }
        let before = driver.game().clone();
        games::play(&mut bot, &mut driver, placed).unwrap();
        turns.push(Turn {
            before,
            landing: *driver.game().last_landing().unwrap(),
            keys: Vec::new(),
        });
        if driver.game().is_over() {
            break;
        }
    }
    turns
}

/// A drop, drawn from those that clear nothing and cover two squares or more.
pub fn misdrop(before: &Game, seed: u64) -> Option<Turn> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..100).find_map(|_| {
        let mut below = |bound: u64| (random.next_u64() % bound) as usize;
        let turns = vec![Steer::Clockwise; below(4)];
        let keys = [turns, vec![Steer::Left; 5], vec![Steer::Right; below(10)]].concat();
        let turn = Turn::of(before, &keys);
        let is_bad = turn.after().board().holes() >= before.board().holes() + 2;
        (is_bad && turn.landing.clear.rows == 0).then_some(turn)
    })
}

/// How many of 100 misdrops on boards with no hole are a mistake or a blunder, when so many good
/// pieces follow each.
pub fn misdrops_caught(aim: Aim, following: usize) -> usize {
    let games = (0..).flat_map(|seed| play_on(games::driver(seed, 1).game().clone(), 60, aim));
    let clean = games.step_by(3).filter(|turn| turn.before.board().holes() == 0);
    let misdrops = clean.zip(0..).filter_map(|(turn, seed)| misdrop(&turn.before, seed));
    let rate = |turn: Turn| turn.rate_before(&play_on(turn.after(), following, aim), aim);
    mistakes(&misdrops.take(100).map(rate).collect::<Vec<_>>())
}

/// The turns of one game, each in the light of those after it.
pub fn rate_all(turns: &[Turn], aim: Aim) -> Vec<Rating> {
    (0..turns.len()).map(|index| turns[index].rate_before(&turns[index + 1..], aim)).collect()
}

/// How many are mistakes or blunders.
pub fn mistakes(ratings: &[Rating]) -> usize {
    ratings.iter().filter(|rating| rating.grade() >= Grade::Mistake).count()
}
