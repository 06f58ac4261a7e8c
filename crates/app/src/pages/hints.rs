//! The keys and the pad buttons that work on each page.

use tetris_core::{Rules, Steer};

use crate::app::REPLAY_KEYS;
use crate::command::{Command, Page};
use crate::game::Transport;
use crate::settings::FRIENDS;
use crate::{Action, App, Key, KeyHint, PadButton, Target, words};

/// After "move", the most useful first.
const STEERS: [(Steer, &str); 6] = [
    (Steer::Clockwise, "turn"),
    (Steer::HardDrop, "drop"),
    (Steer::Hold, "hold"),
    (Steer::SoftDrop, "soft drop"),
    (Steer::Anticlockwise, "turn back"),
    (Steer::HalfTurn, "half turn"),
];

fn hint(keys: impl ToString, label: &'static str, command: Option<Command>) -> KeyHint {
    KeyHint { keys: words::printable(&keys.to_string(), 24), label, target: command.map(Target) }
}

impl App {
    pub(crate) fn hints(&self) -> Vec<KeyHint> {
        let choose = || vec![hint("Up/Down", "choose", None), hint("Enter", "select", None)];
        let (change, back) =
            (|| hint("Left/Right", "change", None), || hint("Esc", "back", Some(Command::Back)));
        let restart = || self.bound(Action::Restart, "restart");
        match self.page() {
            Page::Play | Page::Trial => self.game_hints(),
            Page::Replay => self.replay_hints(),
            Page::Title => [choose(), vec![change()]].concat(),
            Page::Pause => {
                choose().into_iter().chain(self.bound(Action::Pause, "resume")).collect()
            }
            Page::Results if self.is_locked() => Vec::new(),
            Page::Results => {
                choose().into_iter().chain(restart().filter(|_| !self.is_shared())).collect()
            }
            Page::Records => vec![
                hint("Up/Down", "choose", None),
                change(),
                hint("Enter", "watch", None),
                back(),
            ],
            Page::Capture(_) => vec![hint("Esc", "cancel", Some(Command::Back))],
            Page::Saves => [choose(), vec![back()]].concat(),
            Page::Settings | Page::Handling | Page::Keys => {
                [choose(), vec![change(), back()]].concat()
            }
        }
    }

    fn first_key(&self, action: Action) -> Option<Key> {
        self.preferences.bindings.keys(action).first().copied()
    }

    fn bound(&self, action: Action, label: &'static str) -> Option<KeyHint> {
        Some(hint(self.first_key(action)?, label, None))
    }

    fn is_shared(&self) -> bool {
        self.page() != Page::Trial
            && self.sitting.as_ref().is_some_and(|it| it.session.stored.plan.is_between_friends())
    }

    /// The rules of the game that takes the player's steers, if one does.
    fn steered_rules(&self) -> Option<&'static Rules> {
        match self.page() {
            Page::Play => {
                Some(self.sitting.as_ref().filter(|it| !it.is_demo())?.session.stored.plan.rules)
            }
            Page::Trial => Some(self.trial.as_ref()?.stored.plan.rules),
            _ => None,
        }
    }

    fn game_hints(&self) -> Vec<KeyHint> {
        let pause = self.bound(Action::Pause, "pause").unwrap_or(hint("Esc", "pause", None));
        let Some(rules) = self.steered_rules() else { return vec![pause] };
        let keys = |steer: Steer| match self.is_shared() {
            true => {
                let own = FRIENDS.iter().flatten().filter(|(known, _)| *known == steer);
                Some(own.map(|(_, keys)| keys[0].to_string()).collect::<Vec<_>>().join(" | "))
            }
            false => self.first_key(Action::Steer(steer)).map(|key| key.to_string()),
        };
        let sideways = match self.is_shared() {
            true => Some("A/D | Left/Right".to_owned()),
            false => keys(Steer::Left)
                .zip(keys(Steer::Right))
                .map(|(left, right)| format!("{left}/{right}")),
        };
        let mut hints = Vec::from_iter(sideways.map(|keys| hint(keys, "move", None)));
        let steers = STEERS.into_iter().filter(|&(steer, _)| rules.allows(steer));
        hints.extend(steers.filter_map(|(steer, label)| Some(hint(keys(steer)?, label, None))));
        let mut others = vec![pause];
        if self.is_in_zen() {
            others.extend(self.bound(Action::Undo, "undo"));
            others.extend(self.bound(Action::Hint, "hint").filter(|_| tetris_bot::knows(rules)));
        }
        let place = hints.len().min(4);
        hints.splice(place..place, others);
        hints.extend(
            self.bound(Action::Restart, "restart")
                .filter(|_| self.page() == Page::Play && !self.is_shared()),
        );
        hints
    }

    fn replay_hints(&self) -> Vec<KeyHint> {
        let Some((playback, _)) = &self.playback else { return Vec::new() };
        let mut hints = Vec::new();
        for (keys, command, label) in REPLAY_KEYS {
            match command {
                _ if label.is_empty() => {}
                Command::Transport(Transport::Mistake(_)) if playback.mistake_count() == 0 => {}
                Command::Transport(Transport::Toggle) if playback.is_paused => {
                    hints.push(hint(keys[0], "play", Some(command)));
                }
                // A pointer has the timeline for these.
                Command::Transport(Transport::Skip(_)) => hints.push(hint(keys[0], label, None)),
                _ => hints.push(hint(keys[0], label, Some(command))),
            }
            if command == Command::TakeOver && tetris_bot::knows(playback.stored.plan.rules) {
                hints.extend(
                    self.first_key(Action::Hint).map(|key| hint(key, "hint", Some(Command::Hint))),
                );
            }
        }
        hints
    }

    pub(super) fn pad(&self) -> Vec<PadButton> {
        if !matches!(self.page(), Page::Play | Page::Trial) {
            return Vec::new();
        }
        let mut actions = vec![Action::Pause];
        if let Some(rules) = self.steered_rules() {
            let steers =
                [Steer::Left, Steer::Right].into_iter().chain(STEERS.map(|(steer, _)| steer));
            actions.extend(steers.filter(|&steer| rules.allows(steer)).map(Action::Steer));
            actions.extend(self.is_in_zen().then_some(Action::Undo));
            actions.extend((self.is_in_zen() && tetris_bot::knows(rules)).then_some(Action::Hint));
        }
        actions.into_iter().map(|action| PadButton { action, label: action.label() }).collect()
    }
}
