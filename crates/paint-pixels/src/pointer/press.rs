//! One finger or the mouse, from going down to coming up.

use std::time::Duration;

use tetris_app::{Action, Input, Target};
use tetris_core::{Cell, Steer};

use super::Contact;
use super::gesture::Gesture;
use super::velocity::VelocityTracker;
use crate::canvas::{Canvas, Hit};
use crate::geometry::{Rect, Vec2, vec2};

/// In points. A finger that strays further is swiping, not tapping.
const TAP_SLACK: f32 = 10.0;
/// A held arrow waits, and then repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(450);
const REPEAT_INTERVAL: Duration = Duration::from_millis(120);

/// What a press is doing.
enum Role {
    /// On a row, an arrow or a button, which acts if the press ends there too.
    Click(Hit),
    /// On an arrow that has begun to repeat.
    Repeat { arrow: Hit, next: Duration },
    /// Holding a steer of the pad. These act at once, as keys do.
    Steer(Steer),
    /// Dragging the timeline that has this area.
    Seek(Rect),
    /// On a well that can be edited. It remembers the square that it was on last.
    Draw { inside: Rect, cell: f32, target: Target, last: Option<Cell> },
    /// On the wells.
    Gesture(Gesture),
    /// On nothing, or swiping. A finger then drags the list.
    Scroll,
}

pub(super) struct Press {
    pub(super) contact: Contact,
    role: Role,
    screen_id: u32,
    start: Vec2,
    began: Duration,
    has_moved: bool,
    tracker: VelocityTracker,
}

impl Press {
    /// `under` is what it comes down on.
    pub(super) fn new(
        contact: Contact,
        at: Vec2,
        under: Option<(Rect, Hit)>,
        now: Duration,
        canvas: &Canvas,
    ) -> Self {
        let role = match under {
            Some((_, Hit::Pad(Action::Steer(steer)))) => Role::Steer(steer),
            Some((track, Hit::Timeline)) => Role::Seek(track),
            Some((inside, Hit::Squares { target, cell })) => {
                Role::Draw { inside, cell, target, last: None }
            }
            Some((_, Hit::Wells { .. })) if contact == Contact::Mouse => Role::Scroll,
            Some((_, Hit::Wells { cell })) => {
                Role::Gesture(Gesture::new(at, cell, canvas.window.density))
            }
            Some((_, hit)) => Role::Click(hit),
            None => Role::Scroll,
        };
        let screen_id = canvas.screen_id;
        let tracker = VelocityTracker::new(at, now);
        Self { contact, role, screen_id, start: at, began: now, has_moved: false, tracker }
    }

    /// The steer that it holds down.
    pub(super) fn steer(&self) -> Option<Steer> {
        match self.role {
            Role::Steer(steer) => Some(steer),
            _ => None,
        }
    }

    /// Where it is, while it presses something that should light up.
    pub(super) fn pressing_at(&self) -> Option<Vec2> {
        matches!(self.role, Role::Click(_) | Role::Repeat { .. }).then_some(self.tracker.last())
    }

    /// The speed at which it drags the list towards its end, if it does.
    pub(super) fn scroll_speed(&self, canvas: &Canvas) -> Option<f32> {
        self.is_scrolling(canvas).then(|| -self.tracker.velocity().y)
    }

    fn is_scrolling(&self, canvas: &Canvas) -> bool {
        matches!(self.role, Role::Scroll) && self.has_moved && self.is_on_its_screen(canvas)
    }

    /// A press does nothing on a screen that opened after it began.
    fn is_on_its_screen(&self, canvas: &Canvas) -> bool {
        self.screen_id == canvas.screen_id
    }

    fn is_on(&self, hit: Hit, canvas: &Canvas) -> bool {
        let under = canvas.hit(self.tracker.last());
        self.is_on_its_screen(canvas) && under.is_some_and(|(_, under)| under == hit)
    }

    pub(super) fn move_to(
        &mut self,
        at: Vec2,
        now: Duration,
        canvas: &mut Canvas,
        inputs: &mut Vec<Input>,
    ) {
        let before = self.tracker.last();
        self.tracker.add(at, now);
        let is_finger = self.contact != Contact::Mouse;
        self.has_moved |= is_finger && at.distance(self.start) > TAP_SLACK * canvas.window.density;
        let is_on_its_screen = self.is_on_its_screen(canvas);
        match &mut self.role {
            Role::Steer(steer) => match slide(*steer, self.contact, canvas.hit(at)) {
                Some(next) => *steer = next,
                None => self.role = Role::Scroll,
            },
            _ if !is_on_its_screen => {}
            Role::Click(_) if self.has_moved => self.role = Role::Scroll,
            Role::Seek(track) => {
                inputs.push(Input::Seek(((at.x - track.x) / track.w).clamp(0.0, 1.0)));
            }
            Role::Draw { inside, cell, target, last } => {
                let from_the_corner = vec2(at.x - inside.x, inside.bottom() - at.y) / *cell;
                let square = (from_the_corner.x as i32, from_the_corner.y as i32);
                match last.replace(square) {
                    None => inputs.push(Input::Click(target.at(square))),
                    Some(before) if before != square => inputs.push(Input::Drag(target.at(square))),
                    Some(_) => {}
                }
            }
            Role::Gesture(gesture) if self.has_moved => {
                for steer in gesture.drag(&self.tracker, now) {
                    tap_steer(steer, canvas, inputs);
                }
            }
            _ => {}
        }
        if self.is_scrolling(canvas) {
            canvas.scroll.pull(before.y - at.y);
        }
    }

    /// Repeats a held arrow when that is due.
    pub(super) fn repeat_arrow(&mut self, now: Duration, canvas: &Canvas, inputs: &mut Vec<Input>) {
        let (arrow, due) = match self.role {
            Role::Click(hit) => (hit, self.began + REPEAT_DELAY),
            Role::Repeat { arrow, next } => (arrow, next),
            _ => return,
        };
        if let Hit::Arrow(target) = arrow
            && now >= due
            && self.is_on(arrow, canvas)
        {
            inputs.push(Input::Click(target));
            self.role = Role::Repeat { arrow, next: now + REPEAT_INTERVAL };
        }
    }

    pub(super) fn release(self, now: Duration, canvas: &Canvas, inputs: &mut Vec<Input>) {
        match &self.role {
            Role::Click(hit) if self.is_on(*hit, canvas) => match *hit {
                Hit::Row(target) | Hit::Arrow(target) | Hit::Button(target) | Hit::Mark(target) => {
                    inputs.push(Input::Click(target));
                }
                Hit::Pad(action) => inputs.extend([Input::PadDown(action), Input::PadUp(action)]),
                Hit::Timeline | Hit::Squares { .. } | Hit::Wells { .. } => {}
            },
            Role::Gesture(gesture) if self.is_on_its_screen(canvas) => {
                let steer = if self.has_moved {
                    gesture.flick(&self.tracker)
                } else {
                    Gesture::tap(now.saturating_sub(self.began))
                };
                if let Some(steer) = steer {
                    tap_steer(steer, canvas, inputs);
                }
            }
            _ => {}
        }
    }
}

/// What is held after a move. A thumb rocks between left and right, and keeps its button wherever
/// else it goes. A mouse lets go as it leaves, since its release may never be reported.
fn slide(held: Steer, contact: Contact, under: Option<(Rect, Hit)>) -> Option<Steer> {
    let is_sideways = |steer| matches!(steer, Steer::Left | Steer::Right);
    match under {
        Some((_, Hit::Pad(Action::Steer(steer))))
            if steer == held || (is_sideways(held) && is_sideways(steer)) =>
        {
            Some(steer)
        }
        _ if contact == Contact::Mouse => None,
        _ => Some(held),
    }
}

/// A gesture does only what the pad offers, and leaves alone what another finger holds.
fn tap_steer(steer: Steer, canvas: &Canvas, inputs: &mut Vec<Input>) {
    let action = Action::Steer(steer);
    let is_offered = canvas.hits.iter().any(|&(_, hit)| hit == Hit::Pad(action));
    if is_offered && !canvas.held.contains(&action) {
        inputs.extend([Input::PadDown(action), Input::PadUp(action)]);
    }
}
