//! From each input to the intents that it stands for.

use tetris_core::{Micros, Steer};

use super::gamepads::Gamepads;
use super::guard::{Change, Guard, InputKind};
use super::held::{Held, Repeat, Source, Steering, TapRun};
use super::input::Input;
use super::intent::{Intent, Scheme};
use super::meaning::{self, GameMeaning};
use crate::base::{Action, GamepadButton, GamepadState, GamepadUse, Key};
use crate::play::{HeldSteer, ReplayCommand, Stroke};
use crate::settings::Bindings;
use crate::view::{Aim, Target};

pub(crate) struct Controls {
    /// Of the screen on top.
    scheme: Scheme,
    screen_id: u32,
    /// The oldest first.
    held: Vec<Held>,
    taps: Option<TapRun>,
    gamepads: Gamepads,
    repeat: Option<Repeat>,
    guard: Guard,
}

impl Controls {
    pub(crate) fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            screen_id: 0,
            held: Vec::new(),
            taps: None,
            gamepads: Gamepads::default(),
            repeat: None,
            guard: Guard::default(),
        }
    }

    pub(crate) fn translate(
        &mut self,
        input: Input,
        bindings: &Bindings,
        now: Micros,
    ) -> Vec<Intent> {
        if matches!(input, Input::Press(_) | Input::Tap(_) | Input::PadDown(_) | Input::Click(_)) {
            self.gamepads.put_down();
        }
        let is_typing = self.scheme == Scheme::Typing;
        let intent = match input {
            // macOS sends no release while Cmd is down, so Cmd lets go of every key.
            Input::Press(Key::Super) => return self.hold_only_super(),
            Input::Release(Key::Super) => return self.release_all(),
            Input::Tap(Key::Super) => None,
            Input::Press(key @ Key::Char(letter)) | Input::Tap(key @ Key::Char(letter))
                if is_typing =>
            {
                let is_shortcut = self.is_part_of_a_shortcut(Source::Key(key), bindings);
                (!is_shortcut).then_some(Intent::Type(letter))
            }
            Input::Type(letter) => is_typing.then_some(Intent::Type(letter)),
            Input::ClearField => is_typing.then_some(Intent::ClearField),
            Input::Press(key) => self.press(Source::Key(key.caseless()), bindings, now),
            Input::Tap(key) => self.tap(key.caseless(), bindings, now),
            Input::Release(key) => {
                // So if a release does come, Cmd's own must have been lost.
                self.release(Source::Key(Key::Super));
                self.release(Source::Key(key.caseless()))
            }
            Input::PadDown(action) => self.press(Source::Pad(action), bindings, now),
            Input::PadUp(action) => self.release(Source::Pad(action)),
            Input::Gamepad(id, state) => return self.follow_gamepad(id, state, bindings, now),
            Input::GamepadUnplugged(id) => return self.unplug(id),
            Input::Hover(target) => match self.aim_of(target) {
                Some(Aim::Row(row) | Aim::Arrow(row, _)) => Some(Intent::Hover(row)),
                _ => None,
            },
            Input::Click(target) => self.click(target, now),
            Input::Seek(progress) => {
                let is_meant = self.guard.admits(InputKind::Pointer, now);
                is_meant.then_some(Intent::Replay(ReplayCommand::Seek(progress)))
            }
            Input::Back => Some(Intent::Leave),
            Input::Away => {
                self.held.clear();
                Some(Intent::Away)
            }
        };
        intent.into_iter().collect()
    }

    /// Another screen is on top.
    pub(crate) fn screen_changed(
        &mut self,
        screen_id: u32,
        scheme: Scheme,
        change: Change,
        bindings: &Bindings,
        now: Micros,
    ) {
        self.screen_id = screen_id;
        self.scheme = scheme;
        self.repeat = None;
        self.guard.screen_changed(change, now);
        if let Some(taps) = &mut self.taps {
            taps.is_from_another_screen = true;
        }
        for index in 0..self.held.len() {
            self.held[index].is_from_this_screen = false;
            self.held[index].steering = None;
            self.hold_without_acting(self.held[index].source, bindings);
        }
    }

    /// The keys that are down and steer in the game on screen, the oldest first.
    pub(crate) fn held_steers(&self, now: Micros) -> Vec<HeldSteer> {
        let steer_of = |held: &Held| {
            let Steering { seat, steer } = held.steering?;
            Some(HeldSteer { seat, steer, held_for: now - held.pressed_at })
        };
        self.held.iter().filter_map(steer_of).collect()
    }

    /// The app was not woken in time, and input has piled up.
    pub(crate) fn stalled(&mut self, now: Micros) {
        self.guard.stalled(now);
    }

    /// A game has paused by itself. A gamepad plays on, with buttons that would work the menu.
    pub(crate) fn paused_unasked(&mut self, now: Micros) {
        if self.gamepad_use().is_in_use {
            self.guard.screen_changed(Change::Sudden, now);
        }
    }

    /// When input is taken again, while a screen that came suddenly is still ignoring it.
    pub(crate) fn listens_again_at(&self, now: Micros) -> Option<Micros> {
        self.guard.lifts_at(now)
    }

    pub(crate) fn is_game_key(&self, key: Key, bindings: &Bindings) -> bool {
        self.scheme.is_a_game() && self.in_a_game(Source::Key(key.caseless()), bindings).is_some()
    }

    pub(crate) fn gamepad_use(&self) -> GamepadUse {
        self.gamepads.usage()
    }

    /// For a new game. During one, no gamepad changes sides.
    pub(crate) fn seat_gamepads(&mut self) {
        self.gamepads.seat_afresh();
    }

    /// When a direction that a gamepad holds in a menu next repeats.
    pub(crate) fn repeats_at(&self) -> Option<Micros> {
        let is_held = |repeat: &Repeat| self.held.iter().any(|held| held.source == repeat.source);
        self.repeat.filter(is_held).map(|repeat| repeat.due)
    }

    /// That repeat, if it is due.
    pub(crate) fn repeat(&mut self, bindings: &Bindings, now: Micros) -> Option<Intent> {
        self.repeats_at().filter(|&due| due <= now)?;
        let repeat = self.repeat?;
        self.repeat = Some(repeat.next(now));
        self.press(repeat.source, bindings, now)
    }

    fn follow_gamepad(
        &mut self,
        id: u32,
        state: GamepadState,
        bindings: &Bindings,
        now: Micros,
    ) -> Vec<Intent> {
        let changes = self.gamepads.update(id, state);
        let mut intents = Vec::new();
        for button in changes.released {
            intents.extend(self.release(Source::Gamepad(id, button)));
        }
        for button in changes.pressed {
            let drops = self.scheme.is_a_game()
                && bindings.on_a_gamepad(button) == Some(Action::Steer(Steer::HardDrop));
            if drops && self.gamepads.may_be_a_slip(id, button) {
                continue;
            }
            let source = Source::Gamepad(id, button);
            let intent = self.press(source, bindings, now);
            if intent.is_some() && repeats(source) && !self.scheme.is_a_game() {
                self.repeat = Some(Repeat::first(source, now));
            }
            intents.extend(intent);
        }
        intents
    }

    fn unplug(&mut self, id: u32) -> Vec<Intent> {
        if !self.gamepads.is_plugged_in(id) {
            return Vec::new();
        }
        self.gamepads.unplug(id);
        let sources = GamepadButton::all().map(|button| Source::Gamepad(id, button));
        let mut intents: Vec<Intent> = sources.filter_map(|source| self.release(source)).collect();
        intents.push(Intent::Away);
        intents
    }

    fn press(&mut self, source: Source, bindings: &Bindings, now: Micros) -> Option<Intent> {
        if self.is_part_of_a_shortcut(source, bindings) {
            return None;
        }
        if let Some(held) = self.held.iter().find(|held| held.source == source) {
            let erases = self.scheme == Scheme::Typing && source == Source::Key(Key::Backspace);
            let repeats = erases || (!self.scheme.is_a_game() && repeats(source));
            let repeats = repeats && held.is_from_this_screen;
            let is_meant = repeats && self.admits(source, bindings, now);
            return is_meant.then(|| self.strike(source, Stroke::Down, bindings))?;
        }
        let is_meant = self.admits(source, bindings, now);
        let is_from_this_screen = is_meant;
        self.held.push(Held { source, pressed_at: now, steering: None, is_from_this_screen });
        if is_meant {
            self.strike(source, Stroke::Down, bindings)
        } else {
            self.hold_without_acting(source, bindings);
            None
        }
    }

    fn tap(&mut self, key: Key, bindings: &Bindings, now: Micros) -> Option<Intent> {
        let taps = TapRun::after(self.taps.take(), key, now);
        let is_left_over = self.taps.insert(taps).is_from_another_screen;
        if !self.admits(Source::Key(key), bindings, now) {
            return None;
        }
        let intent = self.strike(Source::Key(key), Stroke::Tap, bindings)?;
        // A steer that is held into a game is meant for it, and core guards the drops.
        (!is_left_over || matches!(intent, Intent::Steer { .. })).then_some(intent)
    }

    /// A key that was not pressed for this game makes no move, but may charge in its countdown.
    fn hold_without_acting(&mut self, source: Source, bindings: &Bindings) {
        self.strike(source, Stroke::Down, bindings);
    }

    fn strike(&mut self, source: Source, stroke: Stroke, bindings: &Bindings) -> Option<Intent> {
        let intent = meaning::of_press(source, stroke, self.scheme, bindings, &self.gamepads)?;
        if let Intent::Steer { seat, steer, .. } = intent
            && let Some(held) = self.held.iter_mut().find(|held| held.source == source)
        {
            held.steering = Some(Steering { seat, steer });
        }
        Some(intent)
    }

    fn release(&mut self, source: Source) -> Option<Intent> {
        let index = self.held.iter().position(|held| held.source == source)?;
        let steering = self.held.remove(index).steering?;
        // Of two keys for one steer, the last to come up releases it.
        let is_last = self.held.iter().all(|held| held.steering != Some(steering));
        let Steering { seat, steer } = steering;
        is_last.then_some(Intent::Steer { seat, steer, stroke: Stroke::Up })
    }

    fn release_all(&mut self) -> Vec<Intent> {
        let sources: Vec<Source> = self.held.iter().map(|held| held.source).collect();
        sources.into_iter().rev().filter_map(|source| self.release(source)).collect()
    }

    fn hold_only_super(&mut self) -> Vec<Intent> {
        let releases = self.release_all();
        let source = Source::Key(Key::Super);
        self.held.push(Held { source, pressed_at: 0, steering: None, is_from_this_screen: true });
        releases
    }

    /// Cmd with any key, or Ctrl or Alt with a letter, is the system's. A modifier that is bound
    /// is a plain key, but only during play.
    fn is_part_of_a_shortcut(&self, source: Source, bindings: &Bindings) -> bool {
        let Source::Key(key) = source else { return false };
        let is_down = |key: Key| self.held.iter().any(|held| held.source == Source::Key(key));
        let modifies = |modifier: Key| is_down(modifier) && !self.is_game_key(modifier, bindings);
        let is_a_letter = matches!(key, Key::Char(letter) if letter != ' ');
        is_down(Key::Super) || (is_a_letter && (modifies(Key::Ctrl) || modifies(Key::Alt)))
    }

    fn click(&mut self, target: Target, now: Micros) -> Option<Intent> {
        if !self.guard.admits(InputKind::Pointer, now) {
            return None;
        }
        match self.aim_of(target)? {
            Aim::Row(row) => Some(Intent::Click(row)),
            Aim::Arrow(row, direction) => Some(Intent::Step(row, direction)),
            Aim::Key(key) => meaning::of_fixed_key(key, self.scheme),
            Aim::Action(action) => Some(Intent::Act(action)),
        }
    }

    /// A target from an older screen aims at nothing.
    fn aim_of(&self, target: Target) -> Option<Aim> {
        (target.screen_id == self.screen_id).then_some(target.aim)
    }

    fn admits(&mut self, source: Source, bindings: &Bindings, now: Micros) -> bool {
        let action = self.in_a_game(source, bindings).map(|meaning| meaning.action);
        let kind = match (source, action) {
            (Source::Pad(_), _) => InputKind::Pointer,
            (
                Source::Key(Key::Enter)
                | Source::Gamepad(_, GamepadButton::South | GamepadButton::East),
                Some(Action::Steer(_)),
            ) => InputKind::SteerThatChooses,
            (_, Some(Action::Steer(_))) => InputKind::Steer,
            _ => InputKind::OtherKey,
        };
        self.guard.admits(kind, now)
    }

    fn in_a_game(&self, source: Source, bindings: &Bindings) -> Option<GameMeaning> {
        meaning::in_a_game(source, self.scheme.players(), bindings, &self.gamepads)
    }
}

/// Whether a menu or a replay acts on a key's auto-repeat.
fn repeats(source: Source) -> bool {
    use Key::{Down, Left, PageDown, PageUp, Right, Up};
    match source {
        Source::Key(key) => matches!(key, Left | Right | Up | Down | PageUp | PageDown),
        Source::Gamepad(_, button) => button.is_a_direction(),
        Source::Pad(_) => false,
    }
}
