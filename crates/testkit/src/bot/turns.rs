//! Turns for the coach to rate: a bot's own, and deliberately bad ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_bot::{Aim, Bot, Coach, Grade, Rating, Strength};
use tetris_core::{Board, Game, Holes, Landing, Rules, Steer};

use super::games;

pub struct Turn {
    pub before: Game,
    pub landing: Landing,
}

impl Turn {
    /// These keys, and then a hard drop.
    pub fn of(before: &Game, keys: &[Steer]) -> Self {
        let mut game = before.clone();
        for &key in keys.iter().chain(&[Steer::HardDrop]) {
            game.steer(key);
        }
        Self { before: before.clone(), landing: *game.last_landing().unwrap() }
    }

    pub fn rate(&self, aim: Aim) -> Rating {
        let mut coach = Coach::new(&self.before, &self.landing, aim);
        (0..20).find_map(|_| coach.think()).expect("a rating within 20 slices")
    }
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
        turns.push(Turn { before, landing: *driver.game().last_landing().unwrap() });
        if driver.game().is_over() {
            break;
        }
    }
    turns
}

/// A drop, drawn from those that clear nothing and shut in at least one more empty square.
pub fn bad_drop(before: &Game, seed: u64) -> Option<Turn> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    (0..100).find_map(|_| {
        let mut below = |bound: u64| (random.next_u64() % bound) as usize;
        let turns = vec![Steer::Clockwise; below(4)];
        let keys = [turns, vec![Steer::Left; 5], vec![Steer::Right; below(10)]].concat();
        let turn = Turn::of(before, &keys);
        let own = turn.landing.piece.cells();
        let is_bad = shut_in(before.board(), &own) > shut_in(before.board(), &[]);
        (is_bad && turn.landing.clear.rows == 0).then_some(turn)
    })
}

/// The empty squares with no way to the top, once some more are filled.
fn shut_in(board: &Board, more: &[(i32, i32)]) -> usize {
    const TOP: i32 = 30;
    let is_free = |cell: (i32, i32)| cell.1 <= TOP && board.is_free(cell) && !more.contains(&cell);
    let mut open = vec![(0, TOP)];
    let mut index = 0;
    while let Some(&(x, y)) = open.get(index) {
        for next in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            if is_free(next) && !open.contains(&next) {
                open.push(next);
            }
        }
        index += 1;
    }
    let all = (0..10).flat_map(|x| (0..=TOP).map(move |y| (x, y)));
    all.filter(|&cell| is_free(cell)).count() - open.len()
}

pub fn rate_all(turns: &[Turn], aim: Aim) -> Vec<Rating> {
    turns.iter().map(|turn| turn.rate(aim)).collect()
}

/// How many are mistakes or blunders.
pub fn mistakes(ratings: &[Rating]) -> usize {
    ratings.iter().filter(|rating| rating.grade() >= Grade::Mistake).count()
}
