//! The move that some hands should make, for a hint or a review.

use tetris_core::{Falling, Game, Piece};

use super::fingers::Fingers;
use super::hands::{FULL_CHARGE, Hands, KEPT_CHARGE};
use super::network::Cost;
use super::routes::{Moment, Routes};
use super::shapes::{Shape, Spot};
use super::thought::{QUICK, Task, Thought};
use crate::Placement;

/// With no gravity, a piece is planned for as if it took so many frames a row.
const NO_HURRY: u32 = 48;

/// Works as the pilot does: it plans without the next piece, and then adjusts.
pub(crate) struct Advice {
    thought: Thought,
    next: Option<Piece>,
    is_adjusting: bool,
    /// A move to be judged beside the best.
    played: Option<Spot>,
}

impl Advice {
    /// For a piece that has just appeared, and was played to this place.
    pub(crate) fn after(
        game: &Game,
        played: Falling,
        hands: Hands,
        has_gravity: bool,
    ) -> Option<Self> {
        let task = task(game, hands, has_gravity)?;
        let thought = Thought::new(task, &task.starts(KEPT_CHARGE), None);
        let next = game.previews().next();
        Some(Self { thought, next, is_adjusting: false, played: Some(Spot::of(played)) })
    }

    /// For the piece in play from where it is. The hands start only once they have reacted.
    pub(crate) fn now(game: &Game, hands: Hands, has_gravity: bool) -> Option<Self> {
        let task = task(game, hands, has_gravity)?;
        let spot = Spot::of(game.falling()?);
        let fingers = Fingers { wait: hands.reaction_frames() as u8, ..Fingers::default() };
        let start = Moment { spot, fingers, falls_in: task.gravity };
        let next = game.previews().next();
        let thought = Thought::new(task, &[start], next);
        Some(Self { thought, next, is_adjusting: true, played: None })
    }

    /// Thinks for at most about a millisecond. Says whether it is done.
    pub(crate) fn think(&mut self) -> bool {
        let is_done = self.thought.think();
        if is_done && !std::mem::replace(&mut self.is_adjusting, true) {
            let (task, route) = (self.thought.task, self.thought.route());
            let reacted = route.get(task.hands.reaction_frames() as usize).or(route.last());
            let Some(step) = reacted else { return true };
            self.thought = Thought::new(task, &[step.before], self.next);
            self.played.into_iter().for_each(|spot| self.thought.judge_too(spot));
            return false;
        }
        is_done
    }

    /// The best move, and one for the next piece.
    pub(crate) fn sequence(&self) -> Vec<Placement> {
        self.thought.sequence()
    }

    /// The points that the played move is expected to lose, before the level multiplies them.
    pub(crate) fn points_lost(&self) -> u32 {
        let both = self.thought.judged().zip(self.thought.best());
        both.map_or(0, |(played, best)| ((played.cost - best.cost) * 1000.0) as u32)
    }

    pub(crate) fn tops_out(&self) -> bool {
        self.thought.judged().is_some_and(|played| played.outcome.stack.is_lost())
    }

    /// Whether the piece was on its way to a good place, and it was too late to get there when it
    /// was last moved. `way` is -1 if that was to the left, and else 1.
    pub(crate) fn did_not_arrive(&self, last_moved: Falling, way: i32) -> bool {
        const GOOD: Cost = 0.3;
        let (task, from) = (self.thought.task, Spot::of(last_moved));
        let (Some(played), Some(best)) = (self.played, self.thought.best()) else { return false };
        let shape = Shape::of(task.piece);
        let fingers = match task.hands.holds_the_key() {
            true => {
                Fingers { held: way as i8, charge: KEPT_CHARGE, wait: 0, has_pressed_a_side: true }
            }
            false => Fingers { wait: task.hands.gap() - 1, ..Fingers::default() },
        };
        let start = Moment { spot: from, fingers, falls_in: 1 };
        let routes = Routes::new(&task.stack, task.piece, &[start], task.hands, task.gravity);
        let reachable: Vec<Spot> =
            routes.arrivals.iter().map(|it| shape.first_alike(it.spot)).collect();
        let good = self.thought.candidates.iter().filter(|it| it.cost <= best.cost + GOOD);
        good.map(|candidate| shape.first_alike(candidate.outcome.spot)).any(|spot| {
            spot.facing == shape.first_alike(played).facing
                && i32::from(spot.x - played.x).signum() == way
                && !reachable.contains(&spot)
        })
    }
}

fn task(game: &Game, hands: Hands, has_gravity: bool) -> Option<Task> {
    let mut task = Task::of(game, hands, QUICK)?;
    if !has_gravity {
        task.gravity = NO_HURRY;
    }
    Some(task)
}

impl Hands {
    /// Whether they could bring a piece that has just appeared to a place, at this game's speed
    /// and with no time lost.
    pub fn can_reach(self, game: &Game, place: Falling) -> bool {
        let Some(task) = task(game, self, true) else { return false };
        let routes =
            Routes::new(&task.stack, task.piece, &task.starts(FULL_CHARGE), self, task.gravity);
        let alike = |spot: Spot| Shape::of(task.piece).first_alike(spot);
        routes.arrivals.iter().any(|arrival| alike(arrival.spot) == alike(Spot::of(place)))
    }
}
