//! Outside a game, a gamepad's buttons stand in for the keys that no setting changes.

use super::intent::Scheme;
use crate::base::GamepadButton::LeftStick;
use crate::base::GamepadButton::{
    self, Down, East, Left, LeftBumper, LeftTrigger, North, Right, RightBumper, RightStick, Select,
    South, Start, Up, West,
};
use crate::base::Key;

/// Hints name the first button for a key.
type StandIns = &'static [(GamepadButton, Key)];

const IN_MENUS: StandIns = &[
    (Up, Key::Up),
    (Down, Key::Down),
    (Left, Key::Left),
    (Right, Key::Right),
    (South, Key::Enter),
    (Start, Key::Enter),
    (East, Key::Esc),
    (West, Key::Delete),
];

const IN_REPLAYS: StandIns = &[
    (Up, Key::Up),
    (Down, Key::Down),
    (Left, Key::Left),
    (Right, Key::Right),
    (South, Key::Char(' ')),
    (Start, Key::Char(' ')),
    (East, Key::Esc),
    (West, Key::Char(',')),
    (North, Key::Char('.')),
    (LeftBumper, Key::Char('b')),
    (RightBumper, Key::Char('n')),
    (Select, Key::Char('t')),
    (LeftTrigger, Key::Char('s')),
    (RightStick, Key::Char('f')),
    (LeftStick, Key::Char('w')),
];

const IN_THE_EDITOR: StandIns = &[
    (Up, Key::Up),
    (Down, Key::Down),
    (Left, Key::Left),
    (Right, Key::Right),
    (South, Key::Char(' ')),
    (North, Key::Char('r')),
    (West, Key::Char('u')),
    (Start, Key::Enter),
    (East, Key::Esc),
];

/// Every other button can be bound.
const IN_A_CAPTURE: StandIns = &[(Start, Key::Esc)];

fn stand_ins(scheme: Scheme) -> StandIns {
    match scheme {
        Scheme::Menu(_) | Scheme::Pause(_) | Scheme::Typing => IN_MENUS,
        Scheme::Game(_) => &[],
        Scheme::Replay => IN_REPLAYS,
        Scheme::Editor => IN_THE_EDITOR,
        Scheme::Capture => IN_A_CAPTURE,
    }
}

pub(super) fn key_for(button: GamepadButton, scheme: Scheme) -> Option<Key> {
    if button == Start && matches!(scheme, Scheme::Pause(_)) {
        return None;
    }
    stand_ins(scheme).iter().find(|(known, _)| *known == button).map(|&(_, key)| key)
}

pub(crate) fn buttons_for(key: Key, scheme: Scheme) -> impl Iterator<Item = GamepadButton> {
    stand_ins(scheme).iter().filter(move |(_, known)| *known == key).map(|&(button, _)| button)
}
