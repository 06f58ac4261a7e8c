//! Every place where the piece in play can land, with the keys for each frame on the way.

use std::collections::BTreeMap;
use std::sync::Arc;

use tetris_core::Piece;

use super::fingers::{Fingers, Keys};
use super::hands::{FULL_CHARGE, Hands};
use super::shapes::{Places, Shape, Spot, shifted, turned};
use super::stack::Stack;

/// A piece and the hands, just before a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moment {
    pub(super) spot: Spot,
    pub(super) fingers: Fingers,
    /// Gravity acts on this frame from now. The next is 1.
    pub(super) falls_in: u32,
}

/// One frame of a route.
#[derive(Clone, Copy, Debug)]
pub(super) struct RouteStep {
    pub(super) before: Moment,
    pub(super) keys: Keys,
}

/// The end of a route.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) spot: Spot,
    pub(super) fingers: Fingers,
    frames: usize,
}

/// Where the piece can be, for each state of the hands.
type Reached = BTreeMap<Fingers, Places>;

/// Some places that one choice of keys leads to on a frame.
struct Move {
    from: Fingers,
    to: Fingers,
    keys: Keys,
    shift: i8,
    places: Places,
}

struct Frame {
    y: i8,
    falls_in: u32,
    /// Frames on which nothing is new share these.
    moves: Arc<Vec<Move>>,
}

pub(super) struct Routes {
    frames: Vec<Frame>,
    /// One for each resting place: the one that best keeps the charge.
    pub(super) arrivals: Vec<Arrival>,
}

impl Routes {
    /// The starts may differ in their fingers only. `gravity` is in frames a row.
    pub(super) fn new(
        stack: &Stack,
        piece: Piece,
        starts: &[Moment],
        hands: Hands,
        gravity: u32,
    ) -> Self {
        let (shape, free) = (Shape::of(piece), stack.free_rows());
        let (mut y, mut falls_in) = (starts[0].spot.y, starts[0].falls_in);
        let mut fits = shape.fitting(&free, y);
        let mut reached: Reached =
            starts.iter().map(|start| (start.fingers, start.spot.place() & fits)).collect();
        let mut routes = Self { frames: Vec::new(), arrivals: Vec::new() };
        let (mut moves, mut is_settled) = (Arc::default(), false);
        while !reached.is_empty() {
            if !is_settled {
                moves = Arc::new(moves_from(&reached, fits, hands));
                let after = reached_by(&moves);
                is_settled = after == std::mem::replace(&mut reached, after.clone());
            }
            routes.frames.push(Frame { y, falls_in, moves: Arc::clone(&moves) });
            falls_in -= 1;
            if falls_in == 0 {
                let below = shape.fitting(&free, y - 1);
                routes.add_arrivals(shape, &reached, !below, y);
                reached.values_mut().for_each(|places| *places &= below);
                reached.retain(|_, places| *places != 0);
                is_settled &= below == fits;
                (y, falls_in, fits) = (y - 1, gravity, below);
            }
        }
        routes
    }

    fn add_arrivals(&mut self, shape: &Shape, reached: &Reached, resting: Places, y: i8) {
        let rank =
            |it: Fingers| (it.charge.min(FULL_CHARGE - 1), !it.has_pressed_a_side, it.held == 0);
        for (&fingers, places) in reached {
            for spot in Spot::all(places & resting, y) {
                let arrival = Arrival { spot, fingers, frames: self.frames.len() };
                let is_alike =
                    |it: &&mut Arrival| shape.first_alike(it.spot) == shape.first_alike(spot);
                match self.arrivals.iter_mut().find(is_alike) {
                    Some(known) if rank(fingers) > rank(known.fingers) => *known = arrival,
                    Some(_) => {}
                    None => self.arrivals.push(arrival),
                }
            }
        }
    }

    /// It presses as few keys as it can, each as soon as it can.
    pub(super) fn to(&self, arrival: Arrival) -> Vec<RouteStep> {
        let (mut place, mut fingers) = (arrival.spot.place(), arrival.fingers);
        let mut steps = Vec::new();
        for frame in self.frames[..arrival.frames].iter().rev() {
            let leading =
                frame.moves.iter().filter(|it| it.to == fingers && it.places & place != 0);
            let effort = |it: &&Move| {
                (it.keys.side.abs() + it.keys.turn.abs(), it.from.held != 0, it.from.wait)
            };
            let last = leading.min_by_key(effort).expect("whatever is reached has a move to it");
            (place, fingers) = (shifted(turned(place, -last.keys.turn), -last.shift), last.from);
            let spots = Spot::all(place, frame.y);
            let before = spots.map(|spot| Moment { spot, fingers, falls_in: frame.falls_in });
            steps.extend(before.map(|before| RouteStep { before, keys: last.keys }));
        }
        steps.reverse();
        steps
    }
}

/// On each frame the piece shifts, and then turns.
fn moves_from(reached: &Reached, fits: Places, hands: Hands) -> Vec<Move> {
    let mut moves = Vec::new();
    for (&from, &places) in reached {
        for choice in from.choices(hands) {
            let keys = choice.keys;
            let shift = if choice.shifts { keys.side } else { 0 };
            let moved = shifted(places, shift) & fits;
            let refused = places & !shifted(moved, -shift);
            let ends = [(Some(choice.after), shift, moved), (choice.after_a_refusal, 0, refused)];
            for (to, shift, places) in ends {
                let places = turned(places, keys.turn) & fits;
                let to = to.filter(|_| places != 0);
                moves.extend(to.map(|to| Move { from, to, keys, shift, places }));
            }
        }
    }
    moves
}

fn reached_by(moves: &[Move]) -> Reached {
    let mut reached = Reached::new();
    for one in moves {
        *reached.entry(one.to).or_default() |= one.places;
    }
    reached
}
