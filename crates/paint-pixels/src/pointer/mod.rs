//! The mouse and fingers, each of which can hold a button of its own.

mod gesture;
mod press;
mod scrolling;
mod velocity;

use std::time::Duration;

use tetris_app::{Action, Input, KeyDown};

use self::press::Press;
use self::scrolling::Momentum;
use crate::canvas::{Canvas, Hit};
use crate::geometry::Vec2;
use crate::window::Device;

/// In pixels. A mouse that is knocked this far during play by keys does not bring up the pad.
const NUDGE: f32 = 24.0;

/// The mouse, or one finger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// The mouse, with its left button.
    Mouse,
    /// A finger, with any number that tells it from the others.
    Finger(u64),
}

/// What a [`Contact`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It went down.
    Started,
    /// It moved, down or not.
    Moved,
    /// It came up.
    Ended,
    /// The system took it away, so it clicks nothing.
    Cancelled,
}

/// Turns the mouse and fingers into clicks, presses of the pad, gestures and scrolling.
///
/// Its methods take the canvas that the player is looking at, and add to a frame's `inputs`.
#[derive(Default)]
pub struct Pointer {
    device: Device,
    mouse: Option<Vec2>,
    presses: Vec<Press>,
    momentum: Option<Momentum>,
    was_upright: Option<bool>,
}

impl Pointer {
    /// What the player used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// Tells it of a device that it cannot see: call it with `Keys` when one is pressed.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    /// Whether it needs quick frames even if no event comes.
    pub fn is_busy(&self) -> bool {
        !self.presses.is_empty() || self.momentum.is_some()
    }

    /// Takes one event, at a place in pixels.
    pub fn handle(
        &mut self,
        contact: Contact,
        phase: Phase,
        at: [f32; 2],
        now: Duration,
        canvas: &mut Canvas,
        inputs: &mut Vec<Input>,
    ) {
        let at = Vec2::from(at);
        if contact == Contact::Mouse {
            let is_nudge = self.mouse.is_some_and(|last| last.distance(at) < NUDGE);
            if is_nudge && phase == Phase::Moved && self.device != Device::Mouse {
                return;
            }
            self.mouse = Some(at);
        }
        self.device = if contact == Contact::Mouse { Device::Mouse } else { Device::Finger };
        match (phase, self.take_press(contact)) {
            (Phase::Started, _) => {
                // A touch on a rolling list only stops it.
                let under = if self.momentum.take().is_some() { None } else { canvas.hit(at) };
                // A button whose release was lost comes up first, so that it can go down again.
                self.report_held(canvas, inputs);
                let mut press = Press::new(contact, at, under, now, canvas);
                press.move_to(at, now, canvas, inputs);
                self.presses.push(press);
            }
            (Phase::Moved, Some(mut press)) => {
                press.move_to(at, now, canvas, inputs);
                self.presses.push(press);
            }
            (Phase::Moved, None) if contact == Contact::Mouse => hover(at, canvas, inputs),
            (Phase::Ended, Some(mut press)) => {
                press.move_to(at, now, canvas, inputs);
                self.momentum =
                    press.scroll_speed(canvas).map(|speed| Momentum::new(speed, now, canvas));
                press.release(now, canvas, inputs);
            }
            _ => {}
        }
        self.report_held(canvas, inputs);
    }

    /// Call it once a frame, after the events. It scrolls for the keys among `inputs`.
    pub fn advance(&mut self, now: Duration, canvas: &mut Canvas, inputs: &mut Vec<Input>) {
        for input in inputs.iter() {
            if let Input::Press(key) | Input::KeyDown(KeyDown { key: Some(key), .. }) = input {
                scrolling::by_key(*key, canvas);
            }
        }
        self.momentum.take_if(|momentum| !momentum.roll(now, canvas));
        inputs.extend(canvas.scroll.take_inputs());
        for press in &mut self.presses {
            press.repeat_arrow(now, canvas, inputs);
        }
        // When a phone is turned, every button moves from under the fingers.
        let upright = (canvas.window.width > 0.0).then(|| canvas.window.is_upright());
        let was_upright = std::mem::replace(&mut self.was_upright, upright);
        if was_upright.is_some_and(|was| Some(was) != upright) && self.device == Device::Finger {
            self.release_all(canvas, inputs);
            inputs.push(Input::Away);
        }
        canvas.pointer = match self.device {
            Device::Keys => None,
            Device::Mouse => self.mouse,
            Device::Finger => self.presses.iter().find_map(Press::pressing_at),
        };
    }

    /// Ends a press, if there is one, without a click.
    pub fn cancel(&mut self, contact: Contact, canvas: &mut Canvas, inputs: &mut Vec<Input>) {
        self.take_press(contact);
        self.report_held(canvas, inputs);
    }

    /// Ends every press without a click.
    pub fn release_all(&mut self, canvas: &mut Canvas, inputs: &mut Vec<Input>) {
        self.presses.clear();
        self.report_held(canvas, inputs);
    }

    fn take_press(&mut self, contact: Contact) -> Option<Press> {
        let index = self.presses.iter().position(|press| press.contact == contact)?;
        Some(self.presses.remove(index))
    }

    /// Tells the app which steers have come up or gone down. Of two fingers on one button, the
    /// last to lift releases it.
    fn report_held(&self, canvas: &mut Canvas, inputs: &mut Vec<Input>) {
        let down: Vec<_> =
            self.presses.iter().filter_map(Press::steer).map(Action::Steer).collect();
        inputs
            .extend(canvas.held.extract_if(.., |action| !down.contains(action)).map(Input::PadUp));
        for action in down {
            if !canvas.held.contains(&action) {
                canvas.held.push(action);
                inputs.push(Input::PadDown(action));
            }
        }
    }
}

/// Selects the row under the mouse, even where an arrow lies on it.
fn hover(at: Vec2, canvas: &Canvas, inputs: &mut Vec<Input>) {
    for &(area, hit) in &canvas.hits {
        if let Hit::Row(target) | Hit::Mark(target) = hit
            && area.contains(at)
        {
            inputs.push(Input::Hover(target));
        }
    }
}

#[cfg(test)]
mod tests;
