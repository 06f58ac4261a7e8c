//! Both move generators, against one that presses keys in the real driver, frame by frame.

use std::collections::{BTreeSet, HashSet};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_core::{Board, Call, Cell, Deal, Driver, Event, Piece, Setup, Steer};

use super::RULES;
use super::hands::{Hands, frame_length};
use super::reach::each_landing;
use super::routes::Routes;
use super::shapes::Shape;
use super::thought::{DEEPEST, Task};
use crate::BotInput;

const SIDES: [Option<Steer>; 3] = [Some(Steer::Left), None, Some(Steer::Right)];
const TURNS: [Option<Steer>; 3] = [Some(Steer::Anticlockwise), None, Some(Steer::Clockwise)];

type Landings = BTreeSet<[Cell; 4]>;

/// A ragged stack with holes and overhangs, and a piece that gravity does not spare.
fn driver(seed: u64) -> Driver {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: u64| random.next_u64() % bound;
    let rows = 3 + below(15);
    let tops = [(); 10].map(|()| rows.saturating_sub(below(6)));
    let mut row = |y| tops.map(|top| if y < top && below(100) < 65 { "#" } else { "." }).concat();
    let picture: Vec<String> = (0..rows).rev().map(&mut row).collect();
    let mut setup = Setup::new(RULES, Deal::Fixed(vec![Piece::ALL[seed as usize % 7]]));
    setup.board = Board::from_picture(RULES, &picture).unwrap();
    setup.level = [18, 19, 29, 13, 19][seed as usize % 5];
    let mut driver = Driver::new(setup).unwrap();
    driver.apply(Event { at: 0, call: Call::Begin });
    driver
}

fn play_a_frame(driver: &mut Driver, keys: [Option<Steer>; 2]) {
    let now = driver.now();
    BotInput::Down(keys).apply(driver, now);
    driver.advance(now + frame_length());
}

fn landed(driver: &Driver) -> Option<[Cell; 4]> {
    let mut cells = driver.game().last_landing()?.piece.cells();
    cells.sort_unstable();
    Some(cells)
}

/// What the slow generator knows of the hands. The charge is the driver's own.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct SlowHands {
    side: Option<Steer>,
    wait: u8,
    fresh_sides: u8,
}

impl SlowHands {
    fn press(self, [side, turn]: [Option<Steer>; 2], hands: Hands, charge: u32) -> Option<Self> {
        let holds = hands.holds_the_key();
        let is_fresh = side.is_some() && (side != self.side || !holds);
        let presses = is_fresh || turn.is_some();
        let lets_go = self.side.is_some() && side != self.side;
        let is_beyond_das = (is_fresh && (lets_go || self.fresh_sides > 0))
            || (lets_go && ![0, 10, 15, 16].contains(&charge));
        if (presses && self.wait > 0) || (holds && is_beyond_das) {
            return None;
        }
        let wait = if presses { hands.gap() - 1 } else { self.wait.saturating_sub(1) };
        let fresh_sides = self.fresh_sides + u8::from(is_fresh && holds);
        Some(Self { side: side.filter(|_| holds), wait, fresh_sides })
    }
}

fn slowly(start: &Driver, hands: Hands) -> Landings {
    let mut drivers = vec![(start.clone(), SlowHands::default())];
    for side in [Steer::Left, Steer::Right].into_iter().filter(|_| hands.holds_the_key()) {
        let mut driver = start.clone();
        driver.charge(side, 0);
        drivers.push((driver, SlowHands { side: Some(side), ..SlowHands::default() }));
    }
    let mut landings = Landings::new();
    while !drivers.is_empty() {
        let mut seen = HashSet::new();
        for (driver, fingers) in std::mem::take(&mut drivers) {
            for keys in SIDES.into_iter().flat_map(|side| TURNS.map(|turn| [side, turn])) {
                let charge = driver.built_charge().unwrap();
                let Some(fingers) = fingers.press(keys, hands, charge) else { continue };
                let mut driver = driver.clone();
                play_a_frame(&mut driver, keys);
                driver.forget_calls();
                let charge = driver.built_charge().filter(|_| hands.holds_the_key());
                if let Some(cells) = landed(&driver) {
                    landings.insert(cells);
                } else if seen.insert((driver.game().falling(), fingers, charge)) {
                    drivers.push((driver, fingers));
                }
            }
        }
    }
    landings
}

fn cases() -> impl Iterator<Item = (Driver, Task)> {
    (0..84).map(|seed| {
        let taps = [Some(12), None, Some(30), Some(6), Some(20), None][seed as usize % 6];
        let driver = driver(seed);
        let task = Task::of(driver.game(), Hands::new(taps, 0), DEEPEST).unwrap();
        (driver, task)
    })
}

fn routes(task: &Task) -> Routes {
    Routes::new(&task.stack, task.piece, &task.starts(0), task.hands, task.gravity)
}

#[test]
fn the_fast_generators_find_exactly_what_pressing_keys_does() {
    for (driver, task) in cases() {
        let (shape, slow) = (Shape::of(task.piece), slowly(&driver, task.hands));
        let case = (task.piece, task.hands, task.gravity, driver.game().board().picture());
        let routed = routes(&task).arrivals.into_iter().map(|arrival| shape.cells(arrival.spot));
        assert_eq!(routed.collect::<Landings>(), slow, "{case:?}");
        if !task.hands.holds_the_key() {
            let (speed, mut found) = (task.hands.speed(driver.game().level(), 0), Vec::new());
            each_landing(&task.stack, task.piece, speed, |spot| found.push(shape.cells(spot)));
            found.sort_unstable();
            assert_eq!(found, Vec::from_iter(slow), "{case:?}");
        }
    }
}

#[test]
fn every_route_lands_the_piece_where_it_says_with_the_charge_that_it_says() {
    for (start, task) in cases() {
        let routes = routes(&task);
        for &arrival in &routes.arrivals {
            let (mut driver, route) = (start.clone(), routes.to(arrival));
            let key = |among: [Option<Steer>; 3], way: i8| among[(way + 1) as usize];
            if let Some(side) = key(SIDES, route[0].before.fingers.held) {
                driver.charge(side, 0);
            }
            for step in route {
                play_a_frame(&mut driver, [key(SIDES, step.keys.side), key(TURNS, step.keys.turn)]);
            }
            assert_eq!(landed(&driver), Some(Shape::of(task.piece).cells(arrival.spot)));
            let charge = driver.built_charge().filter(|_| task.hands.holds_the_key());
            assert_eq!(charge.unwrap_or(0), u32::from(arrival.fingers.charge));
        }
    }
}
