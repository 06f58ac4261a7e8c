//! The window's events, in the order in which they happened. Macroquad's `is_key_pressed` keeps
//! a set, which would lose the order of keys in a frame, and the second of two taps.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use macroquad::prelude::{Vec2, set_fullscreen, simulate_mouse_with_touch, vec2};
use paint::{Canvas, Device};
use tetris_app::Input;

use crate::keyboard::Keyboard;
use crate::pointer::{Contact, Pointer};

/// X11 and Wayland report the letter that a key types before the key, and the others after it.
const LETTER_COMES_FIRST: bool = cfg!(target_os = "linux");

#[derive(Clone, Copy)]
enum Event {
    KeyDown { code: KeyCode, mods: KeyMods, is_repeat: bool },
    KeyUp(KeyCode),
    Letter(char),
    Pointer(Contact, TouchPhase, Vec2),
    Focus(bool),
}

pub(crate) struct Events {
    subscriber: usize,
    keyboard: Keyboard,
    pub(crate) pointer: Pointer,
    pub(crate) has_focus: bool,
    is_fullscreen: bool,
}

impl Events {
    pub(crate) fn subscribe() -> Self {
        simulate_mouse_with_touch(false);
        let (subscriber, keyboard, pointer) =
            (register_input_subscriber(), Keyboard::default(), Pointer::default());
        Self { subscriber, keyboard, pointer, has_focus: true, is_fullscreen: false }
    }

    /// `canvas` is the frame that the player was looking at.
    pub(crate) fn take_inputs(&mut self, canvas: &Canvas) -> Vec<Input> {
        let (mut queue, mut inputs) = (Queue(Vec::new()), Vec::new());
        repeat_all_miniquad_input(&mut queue, self.subscriber);
        for (at, &event) in queue.0.iter().enumerate() {
            // macOS reports a loss of focus when the window is moved, and never its return.
            self.has_focus |=
                matches!(event, Event::KeyDown { .. } | Event::Pointer(_, TouchPhase::Started, _));
            match event {
                // On release, because a held key would repeat, and X11's flag for that is unsure.
                Event::KeyUp(KeyCode::F11) => {
                    self.is_fullscreen = !self.is_fullscreen;
                    set_fullscreen(self.is_fullscreen);
                }
                Event::KeyDown { code: KeyCode::F11, .. } => {}
                Event::KeyDown { code, mods, is_repeat } => {
                    let letter = match queue.0.get(if LETTER_COMES_FIRST {
                        at.wrapping_sub(1)
                    } else {
                        at + 1
                    }) {
                        Some(&Event::Letter(letter)) => Some(letter),
                        _ => None,
                    };
                    self.pointer.device = Device::Keys;
                    self.keyboard.press(code, letter, mods, is_repeat, &mut inputs);
                }
                Event::KeyUp(code) => inputs.extend(self.keyboard.release(code)),
                Event::Letter(_) => {}
                Event::Pointer(contact, phase, at) => {
                    self.pointer.handle(contact, phase, at, canvas, &mut inputs)
                }
                Event::Focus(true) => self.has_focus = true,
                Event::Focus(false) => {
                    self.has_focus = false;
                    self.keyboard.let_go(&mut inputs);
                    self.pointer.let_go(&mut inputs);
                }
            }
        }
        // X11 takes the focus and gives it straight back when it changes how the window has it.
        if matches!(
            queue.0.iter().rfind(|event| matches!(event, Event::Focus(_))),
            Some(Event::Focus(false))
        ) {
            inputs.push(Input::Away);
        }
        inputs
    }
}

struct Queue(Vec<Event>);

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        self.0.push(Event::KeyDown { code, mods, is_repeat });
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.0.push(Event::KeyUp(code));
    }

    fn char_event(&mut self, letter: char, _: KeyMods, _: bool) {
        self.0.push(Event::Letter(letter));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Event::Pointer(Contact::Mouse, TouchPhase::Moved, vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Event::Pointer(Contact::Mouse, TouchPhase::Started, vec2(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.0.push(Event::Pointer(Contact::Mouse, TouchPhase::Ended, vec2(x, y)));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.0.push(Event::Pointer(Contact::Finger(id), phase, vec2(x, y)));
    }

    fn window_minimized_event(&mut self) {
        self.0.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.0.push(Event::Focus(true));
    }
}
