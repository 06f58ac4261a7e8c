//! Plays a game with the keys that a person has, one frame at a time.
//!
//! A plan made between two pieces does not know the next one. The keys follow it for the hands'
//! reaction time, and then a second plan that does know.

use std::collections::VecDeque;

use tetris_core::{Driver, Micros, Steer};

use super::fingers::{Fingers, Keys};
use super::hands::{Hands, frame_length};
use super::routes::{Moment, RouteStep};
use super::shapes::Spot;
use super::thought::{Task, Thought};
use crate::BotInput;
use crate::search::mix;
use crate::strength::Skill;

/// From one slice of thought to the next, so that a whole thought fits between two frames.
const SLICE_GAP: Micros = 700;
/// With gravity slower than so many frames a row, it pushes a piece down while no other key is due.
const QUICK_GRAVITY: u32 = 3;

pub(crate) struct Pilot {
    hands: Hands,
    skill: &'static Skill,
    seed: u64,
    /// The rest is about the piece that comes after so many.
    placed: Option<u32>,
    thought: Option<Thought>,
    /// The frames to come.
    route: VecDeque<RouteStep>,
    /// The frames since the piece appeared.
    frames: u32,
    has_seen_the_next: bool,
    is_pushing: bool,
}

impl Pilot {
    pub(crate) fn new(hands: Hands, skill: &'static Skill, seed: u64) -> Self {
        Self {
            hands,
            skill,
            seed,
            placed: None,
            thought: None,
            route: VecDeque::new(),
            frames: 0,
            has_seen_the_next: false,
            is_pushing: false,
        }
    }

    #[must_use]
    pub(crate) fn with_hands(&self, hands: Hands) -> Self {
        Self::new(hands, self.skill, self.seed)
    }

    /// Forgets its plan, as when somebody else has let go of the keys.
    pub(crate) fn reset(&mut self) {
        *self = self.with_hands(self.hands);
    }

    /// Thinks for a slice, or gives the keys for the next frame. Also says when to call again.
    pub(crate) fn act(&mut self, driver: &Driver, now: Micros) -> (Option<BotInput>, Micros) {
        let next_frame = (now / frame_length() + 1) * frame_length();
        if self.thought.is_none() {
            self.begin_a_thought(driver, now);
        }
        if let Some(thought) = &mut self.thought {
            let is_hurried = now + SLICE_GAP >= next_frame;
            if !thought.think() && !is_hurried {
                return (None, now + SLICE_GAP);
            }
            self.route = thought.route().into();
            self.thought = None;
            // For the keys, or for the second plan if there is no time to wait for it.
            return (None, now + 1);
        }
        (Some(self.keys(driver)), next_frame + 1)
    }

    fn begin_a_thought(&mut self, driver: &Driver, now: Micros) {
        let game = driver.game();
        let Some(mut task) = Task::of(game, self.hands, self.skill.widths) else { return };
        (task.error, task.seed) = (self.skill.error, mix(self.seed, game.placed().into()));
        let charge = driver.built_charge().unwrap_or(0) as u8;
        let is_new = self.placed != Some(game.placed());
        if is_new {
            *self = Self { placed: Some(game.placed()), ..self.with_hands(self.hands) };
        }
        let Some(falling) = game.falling() else {
            let plans_ahead = self.hands.holds_the_key() || self.hands.reaction_frames() > 0;
            if is_new && plans_ahead {
                self.thought = Some(Thought::new(task, &task.starts(charge), None));
            }
            return;
        };
        let spot = Spot::of(falling);
        let expected = self.route.front().map(|step| step.before);
        let is_on_course = self.is_pushing || expected.is_some_and(|moment| moment.spot == spot);
        let sees_the_next = self.frames >= self.hands.reaction_frames();
        if is_on_course && sees_the_next == self.has_seen_the_next {
            return;
        }
        let fall = driver.next_fall().map(|at| at / frame_length() - now / frame_length());
        let falls_in = fall.map_or(task.gravity, |frames| frames.max(1) as u32);
        let fingers = expected.map_or(Fingers::default(), |moment| moment.fingers);
        let charge = if self.hands.holds_the_key() { charge } else { 0 };
        let start = Moment { spot, fingers: Fingers { charge, ..fingers }, falls_in };
        self.has_seen_the_next = sees_the_next;
        let next = game.previews().next().filter(|_| sees_the_next);
        self.thought = Some(Thought::new(task, &[start], next));
    }

    fn keys(&mut self, driver: &Driver) -> BotInput {
        let either = |way: i8, left: Steer, right: Steer| match way {
            ..0 => Some(left),
            0 => None,
            1.. => Some(right),
        };
        let game = driver.game();
        let Some(falling) = game.falling() else {
            let held = self.route.front().map_or(0, |step| step.before.fingers.held);
            return BotInput::Down([either(held, Steer::Left, Steer::Right), None]);
        };
        self.frames += 1;
        let next_key = self.route.iter().find(|step| step.keys != Keys::default());
        let has_rows_to_spare =
            next_key.is_none_or(|step| step.before.spot.y + 1 < Spot::of(falling).y);
        let is_slow = game.delay() > Micros::from(QUICK_GRAVITY) * frame_length();
        if has_rows_to_spare && self.has_seen_the_next && is_slow {
            self.is_pushing = true;
            return BotInput::Down([Some(Steer::SoftDrop), None]);
        }
        if std::mem::take(&mut self.is_pushing) {
            // The push has spoilt the route's timing, so the tuck is planned again from here.
            self.route.clear();
        }
        let keys = self.route.pop_front().map(|step| step.keys).unwrap_or_default();
        let turn = either(keys.turn, Steer::Anticlockwise, Steer::Clockwise);
        BotInput::Down([either(keys.side, Steer::Left, Steer::Right), turn])
    }
}
