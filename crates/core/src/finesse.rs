//! Finesse: placing each piece with the fewest presses.

use std::collections::VecDeque;

use crate::keys::AUTO_REPEAT_GAP;
use crate::{Board, Call, Event, Falling, Game, Micros, Origin, Rules, Spin, Steer};

/// One use of a key, as finesse counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Pressed and let go.
    Tap(Steer),
    /// Left or right, held until it repeats.
    Held(Steer),
}

impl Press {
    /// What it counts for: a half turn 2, any other turn or shift 1.
    pub fn cost(self) -> u32 {
        if self == Self::Tap(Steer::HalfTurn) { 2 } else { 1 }
    }

    fn make(self, rules: &Rules, board: &Board, mut piece: Falling) -> Option<Falling> {
        let (Self::Tap(steer) | Self::Held(steer)) = self;
        if let Some(turn) = steer.turn() {
            return rules.turn(board, piece, turn).map(|(turned, _)| turned);
        }
        let dx = steer.shift()?;
        while board.fits(&piece.shifted(dx, 0)) {
            piece = piece.shifted(dx, 0);
            if self == Self::Tap(steer) {
                break;
            }
        }
        Some(piece)
    }
}

/// A piece placed with more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// What the player pressed.
    pub pressed: Vec<Press>,
    /// One shortest way.
    pub shortest: Vec<Press>,
}

/// Watches a game's calls and judges each landing.
#[derive(Clone, Debug, Default)]
pub struct Finesse {
    pressed: Vec<Press>,
    last_tap: Option<(Steer, Micros)>,
    placed: u32,
    hold_was_used: bool,
    /// The answers so far, by the squares on an open board.
    known: Vec<(Falling, Option<Vec<Press>>)>,
}

impl Finesse {
    /// The fewest presses that bring a piece over the same squares of an open board.
    pub fn shortest(rules: &Rules, target: Falling) -> Option<Vec<Press>> {
        use {Press::*, Steer::*};
        const PRESSES: [Press; 6] =
            [Held(Left), Held(Right), Tap(Left), Tap(Right), Tap(Clockwise), Tap(Anticlockwise)];
        let board = Board::new(rules);
        let footprint = |piece: Falling| {
            let mut cells = on_the_floor(piece).cells();
            cells.sort_unstable();
            cells
        };
        // Low enough that no ceiling is in the way of a turn.
        let start = rules.start_place(target.piece()).shifted(0, -4);
        let (mut seen, mut open) = (vec![start], VecDeque::from([(start, Vec::new())]));
        while let Some((piece, way)) = open.pop_front() {
            if footprint(piece) == footprint(target) {
                return Some(way);
            }
            for press in PRESSES {
                if let Some(next) =
                    press.make(rules, &board, piece).filter(|next| !seen.contains(next))
                {
                    seen.push(next);
                    open.push_back((next, [&way[..], &[press]].concat()));
                }
            }
        }
        None
    }

    /// Takes note of an event that has just been applied to `game`. Gives the fault, if the
    /// event landed a piece with one. Spins and tucks are not judged.
    pub fn watch(&mut self, event: Event, game: &Game) -> Option<Fault> {
        if let Call::Steer(steer, origin) = event.call {
            self.count(steer, origin, event.at);
        }
        let hold_is_used = !game.can_hold();
        if hold_is_used
            && !self.hold_was_used
            && matches!(event.call, Call::Steer(Steer::Hold, _))
            && game.rules().hold
        {
            self.pressed.clear();
        }
        self.hold_was_used = hold_is_used;
        if std::mem::replace(&mut self.placed, game.placed()) == game.placed() {
            return None;
        }
        let pressed = std::mem::take(&mut self.pressed);
        let landing = game.last_landing().filter(|it| !it.tucked && it.clear.spin == Spin::None)?;
        let shortest = self.look_up(game.rules(), on_the_floor(landing.piece))?;
        let cost = |way: &[Press]| way.iter().map(|press| press.cost()).sum::<u32>();
        (cost(&pressed) > cost(shortest)).then(|| Fault { pressed, shortest: shortest.to_vec() })
    }

    fn look_up(&mut self, rules: &Rules, target: Falling) -> Option<&[Press]> {
        let index =
            self.known.iter().position(|(piece, _)| *piece == target).unwrap_or_else(|| {
                self.known.push((target, Self::shortest(rules, target)));
                self.known.len() - 1
            });
        self.known[index].1.as_deref()
    }

    fn count(&mut self, steer: Steer, origin: Origin, at: Micros) {
        let is_shift = steer.shift().is_some();
        let last_tap = std::mem::replace(
            &mut self.last_tap,
            (origin == Origin::Tapped).then_some((steer, at)),
        );
        // Taps that arrive together were typed ahead; no keyboard repeats that fast.
        let repeats = |(last, then): (Steer, Micros)| {
            last == steer && (10_000..AUTO_REPEAT_GAP).contains(&at.saturating_sub(then))
        };
        let auto_repeat = origin == Origin::Tapped && last_tap.is_some_and(repeats);
        if is_shift && (origin == Origin::Repeated || auto_repeat) {
            if auto_repeat && self.pressed.ends_with(&[Press::Tap(steer); 2]) {
                // The keyboard's first repeat came late enough to look like a press.
                self.pressed.pop();
            }
            let mut presses = self.pressed.iter_mut().rev().take(8);
            if let Some(press) =
                presses.find(|it| matches!(it, Press::Tap(key) | Press::Held(key) if *key == steer))
            {
                *press = Press::Held(steer);
            }
        } else if is_shift || steer.turn().is_some() {
            self.pressed.push(Press::Tap(steer));
        }
    }
}

fn on_the_floor(piece: Falling) -> Falling {
    piece.shifted(0, -piece.bottom())
}
