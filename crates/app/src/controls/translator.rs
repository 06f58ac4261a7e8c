//! From each input to the intents that it stands for.

use tetris_core::{Micros, Steer};

use super::gamepads::Gamepads;
use super::guard::{Change, Guard, InputKind};
use super::held::{HeldKeys, Source, Steering};
use super::input::Input;
use super::intent::{Edit, Intent, Scheme};
use super::key_down::KeyDown;
use super::meaning::{self, GameMeaning};
use super::taps::TapRun;
use crate::base::{Action, GamepadButton, GamepadState, GamepadUse, Key, MILLISECOND};
use crate::play::{HeldSteer, ReplayCommand, Stroke};
use crate::settings::Bindings;
use crate::view::{Aim, Target};

/// A gamepad has no auto-repeat of its own, so a direction that it holds in a menu gets this one.
const GAMEPAD_REPEAT_DELAY: Micros = 400 * MILLISECOND;
const GAMEPAD_REPEAT_GAP: Micros = 100 * MILLISECOND;

pub(crate) struct Controls {
    /// Of the screen on top.
    scheme: Scheme,
    screen_id: u32,
    held: HeldKeys,
    taps: Option<TapRun>,
    gamepads: Gamepads,
    /// A gamepad's direction, and when it next repeats.
    repeat: Option<(Source, Micros)>,
    guard: Guard,
}

impl Controls {
    pub(crate) fn new(scheme: Scheme) -> Self {
        Self {
            scheme,
            screen_id: 0,
            held: HeldKeys::default(),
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
        if input.is_a_key_press() || matches!(input, Input::PadDown(_) | Input::Click(_)) {
            self.gamepads.put_down();
        }
        let is_typing = self.scheme == Scheme::Typing;
        let intent = match input {
            // macOS sends no release while Cmd is down, so Cmd lets go of every key.
            Input::Press(Key::Super) => {
                let releases = self.held.release(|_| true);
                self.held.add(Source::Key(Key::Super), now);
                return releases;
            }
            // If another key's release does come, Cmd's own must have been lost.
            Input::Release(_) | Input::KeyUp(_) if self.held.is_down(Source::Key(Key::Super)) => {
                return self.held.release_keys();
            }
            Input::Release(Key::Super) | Input::ReleaseKeys => return self.held.release_keys(),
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
            Input::Release(key) => return self.release(Source::Key(key.caseless())),
            Input::KeyDown(event) => return self.key_down(event, bindings, now),
            Input::KeyUp(id) => self.held.release_id(id),
            Input::PadDown(action) => self.press(Source::Pad(action), bindings, now),
            Input::PadUp(action) => return self.release(Source::Pad(action)),
            Input::Gamepad(id, state) => return self.follow_gamepad(id, state, bindings, now),
            Input::GamepadUnplugged(id) => return self.unplug(id),
            Input::Hover(target) => match self.aim_of(target) {
                Some(Aim::Row(row) | Aim::Arrow(row, _)) => Some(Intent::Hover(row)),
                _ => None,
            },
            Input::Click(target) => self.click(target, now),
            Input::Drag(target) => match self.aim_of(target) {
                Some(Aim::Square(cell)) => Some(Intent::Edit(Edit::Drag(cell))),
                _ => None,
            },
            Input::Seek(progress) => {
                let is_meant = self.guard.admits(InputKind::Pointer, now);
                is_meant.then_some(Intent::Replay(ReplayCommand::Seek(progress)))
            }
            Input::Back => Some(Intent::Leave),
            Input::Away => {
                self.held = HeldKeys::default();
                Some(Intent::Away)
            }
        };
        if intent == Some(Intent::Help) && self.held.has_shift_just_held() {
            return vec![Intent::TakeBackHold, Intent::Help];
        }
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
        for source in self.held.leave_screen() {
            self.hold_without_acting(source, bindings);
        }
    }

    /// The keys that are down and steer in the game on screen, the oldest first.
    pub(crate) fn held_steers(&self, now: Micros) -> Vec<HeldSteer> {
        self.held.steers(now)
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

    pub(crate) fn is_key_down(&self, key: Key) -> bool {
        self.held.is_down(Source::Key(key.caseless()))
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
        self.repeat.filter(|&(source, _)| self.held.is_down(source)).map(|(_, due)| due)
    }

    /// That repeat, if it is due.
    pub(crate) fn repeat(&mut self, bindings: &Bindings, now: Micros) -> Option<Intent> {
        self.repeats_at().filter(|&due| due <= now)?;
        let (source, _) = self.repeat?;
        self.repeat = Some((source, now + GAMEPAD_REPEAT_GAP));
        self.press(source, bindings, now)
    }

    /// Treats it as the press of a named key, and notes which id will release that key.
    fn key_down(&mut self, event: KeyDown, bindings: &Bindings, now: Micros) -> Vec<Intent> {
        match self.held.repeated_by(event) {
            Some(Source::Key(Key::Super) | Source::IgnoredKey) => return Vec::new(),
            Some(source) => return Vec::from_iter(self.press(source, bindings, now)),
            None => {}
        }
        let mut intents = Vec::new();
        if event.is_repeat {
            // This key is still down, so the last release with its id was another key's.
            intents.extend(self.held.release_id(event.id));
        }
        let key = event.key.filter(|key| match key {
            Key::Ctrl | Key::Alt | Key::Super | Key::Shift => true,
            // A field gets its letters from `Input::Type`.
            Key::Char(_) if self.scheme == Scheme::Typing => false,
            _ => !self.held.lacks_a_modifier_of(event),
        });
        if let Some(key) = key {
            intents.extend(self.translate(Input::Press(key), bindings, now));
        }
        match key.and_then(|key| self.held.get(Source::Key(key.caseless()))) {
            Some(held) => held.id = held.id.or(Some(event.id)),
            None => self.held.add(Source::IgnoredKey, now).id = Some(event.id),
        }
        intents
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
                self.repeat = Some((source, now + GAMEPAD_REPEAT_DELAY));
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
        let mut intents =
            self.held.release(|held| matches!(held.source, Source::Gamepad(of, _) if of == id));
        intents.push(Intent::Away);
        intents
    }

    fn press(&mut self, source: Source, bindings: &Bindings, now: Micros) -> Option<Intent> {
        if self.is_part_of_a_shortcut(source, bindings) {
            return None;
        }
        if let Some(held) = self.held.get(source) {
            let erases = self.scheme == Scheme::Typing && source == Source::Key(Key::Backspace);
            let repeats = erases || (!self.scheme.is_a_game() && repeats(source));
            let repeats = repeats && held.is_from_this_screen;
            let is_meant = repeats && self.admits(source, bindings, now);
            return is_meant.then(|| self.intent_of(source, Stroke::Down, bindings))?;
        }
        let is_meant = self.admits(source, bindings, now);
        self.held.add(source, now).is_from_this_screen = is_meant;
        if is_meant {
            self.intent_of(source, Stroke::Down, bindings)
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
        let intent = self.intent_of(Source::Key(key), Stroke::Tap, bindings)?;
        // A steer that is held into a game is meant for it, and core guards the drops.
        (!is_left_over || matches!(intent, Intent::Steer { .. })).then_some(intent)
    }

    /// A key that was not pressed for this game makes no move, but may charge in its countdown.
    fn hold_without_acting(&mut self, source: Source, bindings: &Bindings) {
        self.intent_of(source, Stroke::Down, bindings);
    }

    /// What a press means on this screen. If it steers, its release will end that steer.
    fn intent_of(&mut self, source: Source, stroke: Stroke, bindings: &Bindings) -> Option<Intent> {
        let intent = meaning::of_press(source, stroke, self.scheme, bindings, &self.gamepads)?;
        if let Intent::Steer { seat, steer, .. } = intent
            && let Some(held) = self.held.get(source)
        {
            held.steering = Some(Steering { seat, steer });
        }
        Some(intent)
    }

    fn release(&mut self, source: Source) -> Vec<Intent> {
        self.held.release(|held| held.source == source)
    }

    /// Cmd with any key, or Ctrl or Alt with a letter, is the system's. A modifier that is bound
    /// is a plain key, but only during play.
    fn is_part_of_a_shortcut(&self, source: Source, bindings: &Bindings) -> bool {
        let Source::Key(key) = source else { return false };
        let is_down = |key: Key| self.held.is_down(Source::Key(key));
        let modifies = |modifier: Key| is_down(modifier) && !self.is_game_key(modifier, bindings);
        let is_a_letter = matches!(key, Key::Char(letter) if letter != ' ');
        is_down(Key::Super) || (is_a_letter && (modifies(Key::Ctrl) || modifies(Key::Alt)))
    }

    fn click(&mut self, target: Target, now: Micros) -> Option<Intent> {
        if !self.guard.admits(InputKind::Pointer, now) {
            return None;
        }
        match self.aim_of(target)? {
            Aim::Square(cell) => Some(Intent::Edit(Edit::Press(cell))),
            Aim::Row(row) => Some(Intent::Click(row)),
            Aim::Arrow(row, direction) => Some(Intent::Step(row, direction)),
            Aim::Scroll(direction) => Some(Intent::Scroll(direction)),
            Aim::Key(meaning::HELP_KEY) => Some(Intent::Help),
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
        Source::Pad(_) | Source::IgnoredKey => false,
    }
}
