//! A desktop's gamepads, through gilrs. It queues its events, so a slow frame loses no press.

use std::collections::HashMap;
use std::thread;
use std::time::{Duration, Instant};

use gilrs::{Axis, Button, EventType, GamepadId, Gilrs, GilrsBuilder};
use tetris_app::{GamepadButton, GamepadState, Input};

/// A gamepad's buttons reach every program, so a window without the focus ignores them. But on
/// macOS a window that has been moved cannot tell whether it has the focus.
const NEEDS_FOCUS: bool = !cfg!(target_os = "macos");
/// Gilrs waits in whole milliseconds, which is too coarse for the gap between two busy frames.
const SHORTEST_WAIT: Duration = Duration::from_millis(10);

const BUTTONS: [(Button, GamepadButton); 16] = [
    (Button::South, GamepadButton::South),
    (Button::East, GamepadButton::East),
    (Button::West, GamepadButton::West),
    (Button::North, GamepadButton::North),
    (Button::LeftTrigger, GamepadButton::LeftBumper),
    (Button::RightTrigger, GamepadButton::RightBumper),
    (Button::LeftTrigger2, GamepadButton::LeftTrigger),
    (Button::RightTrigger2, GamepadButton::RightTrigger),
    (Button::Select, GamepadButton::Select),
    (Button::Start, GamepadButton::Start),
    (Button::LeftThumb, GamepadButton::LeftStick),
    (Button::RightThumb, GamepadButton::RightStick),
    (Button::DPadUp, GamepadButton::Up),
    (Button::DPadDown, GamepadButton::Down),
    (Button::DPadLeft, GamepadButton::Left),
    (Button::DPadRight, GamepadButton::Right),
];

pub(crate) struct Gamepads {
    /// `None` where the system offers no way to them. The keyboard still plays.
    gilrs: Option<Gilrs>,
    tracker: Tracker,
}

impl Gamepads {
    pub(crate) fn open() -> Self {
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok();
        let mut tracker = Tracker::default();
        for (id, _) in gilrs.iter().flat_map(Gilrs::gamepads) {
            tracker.record(number(id), EventType::Connected);
        }
        Self { gilrs, tracker }
    }

    pub(crate) fn take_inputs(&mut self, has_focus: bool) -> Vec<Input> {
        self.tracker.set_ignoring_buttons(NEEDS_FOCUS && !has_focus);
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            self.tracker.record(number(event.id), event.event);
        }
        std::mem::take(&mut self.tracker.inputs)
    }

    /// Wakes early when a gamepad has something to report.
    pub(crate) fn sleep(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while self.tracker.inputs.is_empty() {
            let left = end.saturating_duration_since(Instant::now());
            let gilrs = self.gilrs.as_mut().filter(|_| left >= SHORTEST_WAIT);
            let Some(gilrs) = gilrs else { return thread::sleep(left) };
            match gilrs.next_event_blocking(Some(left)) {
                Some(event) => self.tracker.record(number(event.id), event.event),
                // Gilrs may return early with no event. Sleep, or this loop would spin.
                None => {
                    thread::sleep(end.saturating_duration_since(Instant::now()).min(SHORTEST_WAIT))
                }
            }
        }
    }
}

fn number(id: GamepadId) -> u32 {
    usize::from(id) as u32
}

/// Turns single events into the states that the app takes.
#[derive(Default)]
struct Tracker {
    states: HashMap<u32, GamepadState>,
    inputs: Vec<Input>,
    /// While this is set, only plugging and unplugging are reported.
    is_ignoring_buttons: bool,
}

impl Tracker {
    fn set_ignoring_buttons(&mut self, is_ignoring_buttons: bool) {
        if is_ignoring_buttons && !self.is_ignoring_buttons {
            self.inputs.retain(|input| !matches!(input, Input::Gamepad(..)));
            for (&id, state) in &mut self.states {
                *state = GamepadState::default();
                self.inputs.push(Input::Gamepad(id, *state));
            }
        }
        self.is_ignoring_buttons = is_ignoring_buttons;
    }

    fn record(&mut self, id: u32, event: EventType) {
        let before = self.states.get(&id).copied();
        let mut state = before.unwrap_or_default();
        match event {
            EventType::Disconnected => {
                self.states.remove(&id);
                return self.inputs.push(Input::GamepadUnplugged(id));
            }
            EventType::Connected => {}
            _ if self.is_ignoring_buttons => return,
            EventType::ButtonPressed(button, _) => set(&mut state, button, true),
            EventType::ButtonReleased(button, _) => set(&mut state, button, false),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => state.stick_x = value,
            EventType::AxisChanged(Axis::LeftStickY, value, _) => state.stick_y = value,
            _ => return,
        }
        if before != Some(state) {
            self.states.insert(id, state);
            self.inputs.push(Input::Gamepad(id, state));
        }
    }
}

fn set(state: &mut GamepadState, button: Button, is_down: bool) {
    if let Some(&(_, ours)) = BUTTONS.iter().find(|(theirs, _)| *theirs == button) {
        state.set(ours, is_down);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_the_focus_buttons_are_released_and_only_plugging_is_reported() {
        let code = Button::South.to_nec().unwrap();
        let mut held = GamepadState::default();
        held.set(GamepadButton::South, true);

        let mut tracker = Tracker::default();
        tracker.record(3, EventType::ButtonPressed(Button::South, code));
        assert_eq!(tracker.inputs, [Input::Gamepad(3, held)]);

        tracker.set_ignoring_buttons(true);
        tracker.record(3, EventType::ButtonPressed(Button::Start, code));
        tracker.record(3, EventType::Disconnected);
        let let_go = Input::Gamepad(3, GamepadState::default());
        assert_eq!(tracker.inputs, [let_go, Input::GamepadUnplugged(3)]);
    }
}
