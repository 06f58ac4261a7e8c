//! The window's events, in the order in which they happened. Macroquad's `is_key_pressed` keeps
//! a set, which would lose the order of keys in a frame, and the second of two taps.

use std::time::Duration;

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::window::clipboard_get;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::{is_mouse_button_down, simulate_mouse_with_touch};
use tetris_app::{App, Input};
use tetris_paint_pixels::{Canvas, Contact, Device, Phase, Pointer};

use crate::keyboard::{self, KeyPress, Keyboard};
use crate::window::FullScreen;

/// X11 and Wayland report the letter that a key types before the key, and the others after it.
const LETTER_COMES_FIRST: bool = cfg!(target_os = "linux");

/// Points for each unit that the wheel reports. X11 counts notches, Windows 120ths of one, and
/// the others points.
const WHEEL_POINTS: f32 = if cfg!(target_os = "linux") {
    60.0
} else if cfg!(windows) {
    0.5
} else {
    1.0
};

#[derive(Clone, Copy)]
enum Event {
    KeyDown { code: KeyCode, mods: KeyMods, is_repeat: bool },
    KeyUp(KeyCode),
    Letter(char, KeyMods),
    Pointer(Contact, Phase, [f32; 2]),
    Wheel(f32),
    Focus(bool),
}

pub(crate) struct Events {
    subscriber: usize,
    keyboard: Keyboard,
    pub(crate) pointer: Pointer,
    pub(crate) has_focus: bool,
    /// A game is running, where the keys of a paste are only keys.
    pub(crate) is_playing: bool,
    wants_a_paste: bool,
    full_screen: FullScreen,
}

impl Events {
    pub(crate) fn subscribe() -> Self {
        simulate_mouse_with_touch(false);
        Self {
            subscriber: register_input_subscriber(),
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            has_focus: true,
            is_playing: false,
            wants_a_paste: false,
            full_screen: FullScreen::default(),
        }
    }

    /// The clipboard's text, if the last inputs asked for it.
    pub(crate) fn take_paste(&mut self) -> Option<String> {
        std::mem::take(&mut self.wants_a_paste).then(clipboard_get)?
    }

    /// `canvas` is the frame that the player was looking at.
    pub(crate) fn take_inputs(
        &mut self,
        now: Duration,
        canvas: &mut Canvas,
        app: &App,
    ) -> Vec<Input> {
        let mut inputs = Vec::new();
        let mut queue = Queue(Vec::new());
        repeat_all_miniquad_input(&mut queue, self.subscriber);
        for (index, &event) in queue.0.iter().enumerate() {
            // macOS reports a loss of focus when the window is moved, and never its return.
            self.has_focus |=
                matches!(event, Event::KeyDown { .. } | Event::Pointer(_, Phase::Started, _));
            match event {
                // On release, because a held key would repeat, and X11's flag for that is unsure.
                Event::KeyUp(KeyCode::F11) => self.full_screen.toggle(),
                Event::KeyDown { code: KeyCode::F11, .. } => {}
                Event::KeyDown { code, mods, is_repeat: false }
                    if !self.is_playing && keyboard::is_paste(code, mods) =>
                {
                    self.wants_a_paste = true;
                }
                Event::KeyDown { code, mods, is_repeat } => {
                    let press = KeyPress { code, letter: queue.letter_of(index), mods, is_repeat };
                    self.pointer.set_device(Device::Keys);
                    inputs.extend(
                        self.keyboard.press(press, |key| app.is_game_key(key)).map(Input::KeyDown),
                    );
                }
                Event::KeyUp(code) => inputs.push(Input::KeyUp(keyboard::key_id(code))),
                Event::Letter(letter, mods) => {
                    inputs.extend(canvas.text_box().and(keyboard::typed(letter, mods)));
                }
                Event::Pointer(contact, phase, at) => {
                    self.pointer.handle(contact, phase, at, now, canvas, &mut inputs)
                }
                Event::Wheel(amount) => {
                    _ = canvas.scroll_by(-amount * WHEEL_POINTS * canvas.window().density)
                }
                Event::Focus(true) => self.has_focus = true,
                Event::Focus(false) => {
                    self.has_focus = false;
                    inputs.push(Input::ReleaseKeys);
                    self.pointer.release_all(canvas, &mut inputs);
                }
            }
        }
        // A release outside the window is no event, but macroquad notes that the mouse has left.
        if !is_mouse_button_down(MouseButton::Left) {
            self.pointer.cancel(Contact::Mouse, canvas, &mut inputs);
        }
        self.pointer.advance(now, canvas, &mut inputs);
        if queue.ends_without_focus() {
            inputs.push(Input::Away);
        }
        inputs
    }
}

/// One frame's events.
struct Queue(Vec<Event>);

impl Queue {
    /// What the key press at this index typed, if anything.
    fn letter_of(&self, index: usize) -> Option<char> {
        let neighbour = if LETTER_COMES_FIRST { index.checked_sub(1)? } else { index + 1 };
        match self.0.get(neighbour)? {
            Event::Letter(letter, _) => Some(*letter),
            _ => None,
        }
    }

    /// Only the last change counts, because X11 can take the focus and give it straight back.
    fn ends_without_focus(&self) -> bool {
        let last_change = self.0.iter().rfind(|event| matches!(event, Event::Focus(_)));
        matches!(last_change, Some(Event::Focus(false)))
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        self.0.push(Event::KeyDown { code, mods, is_repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.0.push(Event::KeyUp(code));
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _: bool) {
        self.0.push(Event::Letter(letter, mods));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Event::Pointer(Contact::Mouse, Phase::Moved, [x, y]));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Event::Pointer(Contact::Mouse, Phase::Started, [x, y]));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Event::Pointer(Contact::Mouse, Phase::Ended, [x, y]));
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, amount: f32) {
        self.0.push(Event::Wheel(amount));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Started,
            TouchPhase::Moved => Phase::Moved,
            TouchPhase::Ended => Phase::Ended,
            TouchPhase::Cancelled => Phase::Cancelled,
        };
        self.0.push(Event::Pointer(Contact::Finger(id), phase, [x, y]));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0.push(Event::Focus(true));
    }
}
