//! The sets of keys, and the default keys of each.

use tetris_core::Steer;

use super::choices::Layout;
use crate::base::Key::{
    self, Backspace, Char, Delete, Down, End, Enter, Esc, F, Left, PageDown, Right, Shift, Tab, Up,
};
use crate::base::{Action, Control, GamepadButton};

/// One player's set of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Keymap {
    Solo,
    /// Of two friends on one keyboard.
    LeftPlayer,
    RightPlayer,
    /// The buttons of every gamepad, alone or between friends.
    Gamepad,
}

/// Hints name the first key of each list. Each has one that is no letter, since some keyboards
/// have none that we know.
fn solo_keys(action: Action, layout: Layout) -> &'static [Key] {
    match (action, layout) {
        (Action::Steer(Steer::Left), Layout::Arrows) => &[Left],
        (Action::Steer(Steer::Left), Layout::Wasd) => &[Char('a'), Left],
        (Action::Steer(Steer::Left), Layout::Vim) => &[Char('h'), Left],
        (Action::Steer(Steer::Right), Layout::Arrows) => &[Right],
        (Action::Steer(Steer::Right), Layout::Wasd) => &[Char('d'), Right],
        (Action::Steer(Steer::Right), Layout::Vim) => &[Char('l'), Right],
        (Action::Steer(Steer::SoftDrop), Layout::Arrows) => &[Down],
        (Action::Steer(Steer::SoftDrop), Layout::Wasd) => &[Char('s'), Down],
        (Action::Steer(Steer::SoftDrop), Layout::Vim) => &[Char('j'), Down],
        (Action::Steer(Steer::HardDrop), _) => &[Char(' ')],
        (Action::Steer(Steer::Clockwise), Layout::Arrows) => &[Up, Char('x')],
        (Action::Steer(Steer::Clockwise), Layout::Wasd) => &[Char('w'), Up],
        (Action::Steer(Steer::Clockwise), Layout::Vim) => &[Char('k'), Up],
        (Action::Steer(Steer::Anticlockwise), Layout::Wasd) => &[Char('q'), Char('1')],
        (Action::Steer(Steer::Anticlockwise), _) => &[Char('z'), Char('1')],
        (Action::Steer(Steer::HalfTurn), Layout::Wasd) => &[Char('e'), Char('2')],
        (Action::Steer(Steer::HalfTurn), _) => &[Char('a'), Char('2')],
        (Action::Steer(Steer::Hold), _) => &[Char('c'), Shift, Tab],
        (Action::Steer(_), _) => &[],
        (Action::Pause, _) => &[Char('p'), Esc],
        (Action::Restart, _) => &[Char('r'), F(2)],
        (Action::Undo, _) => &[Char('u'), Backspace],
        (Action::Hint, Layout::Vim) => &[Char('i'), F(1)],
        (Action::Hint, _) => &[Char('h'), F(1)],
        (Action::Target, _) => &[Char('t'), Char('3')],
        (Action::Mute, _) => &[Char('m'), F(4)],
    }
}

/// The left player's keys, around `wasd`, and the right player's, around the arrows.
fn friends_keys(steer: Steer) -> (&'static [Key], &'static [Key]) {
    match steer {
        Steer::Left => (&[Char('a')], &[Left]),
        Steer::Right => (&[Char('d')], &[Right]),
        Steer::SoftDrop => (&[Char('s')], &[Down]),
        Steer::HardDrop => (&[Char(' ')], &[Enter]),
        Steer::Clockwise => (&[Char('w')], &[Up]),
        Steer::Anticlockwise => (&[Char('q')], &[Char('.'), Char(';'), Delete]),
        Steer::HalfTurn => (&[Char('e')], &[Char(','), End]),
        Steer::Hold => (&[Char('c'), Tab], &[Char('/'), Char('-'), Char('!'), PageDown]),
        _ => (&[], &[]),
    }
}

/// B and A turn as the two buttons of a 1989 pad do. Restart has none: it is in the pause.
fn gamepad_buttons(action: Action) -> &'static [GamepadButton] {
    match action {
        Action::Steer(Steer::Left) => &[GamepadButton::Left],
        Action::Steer(Steer::Right) => &[GamepadButton::Right],
        Action::Steer(Steer::SoftDrop) => &[GamepadButton::Down],
        Action::Steer(Steer::HardDrop) => &[GamepadButton::North, GamepadButton::Up],
        Action::Steer(Steer::Clockwise) => &[GamepadButton::East],
        Action::Steer(Steer::Anticlockwise) => &[GamepadButton::South],
        Action::Steer(Steer::HalfTurn) => &[GamepadButton::West],
        Action::Steer(Steer::Hold) => &[GamepadButton::LeftBumper, GamepadButton::RightBumper],
        Action::Pause => &[GamepadButton::Start],
        Action::Undo => &[GamepadButton::LeftTrigger],
        Action::Hint => &[GamepadButton::RightTrigger],
        Action::Target => &[GamepadButton::RightStick],
        _ => &[],
    }
}

impl Keymap {
    pub(crate) const ALL: [Self; 4] =
        [Self::Solo, Self::LeftPlayer, Self::RightPlayer, Self::Gamepad];

    /// Its table in `settings.toml`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Solo => "keys",
            Self::LeftPlayer => "left_player",
            Self::RightPlayer => "right_player",
            Self::Gamepad => "gamepad",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Solo => "one player",
            Self::LeftPlayer => "left player",
            Self::RightPlayer => "right player",
            Self::Gamepad => "gamepad",
        }
    }

    /// What a sentence calls one of its controls.
    pub(crate) fn noun(self) -> &'static str {
        if self == Self::Gamepad { "button" } else { "key" }
    }

    pub(crate) fn can_have(self, control: Control) -> bool {
        (self == Self::Gamepad) == matches!(control, Control::Button(_))
    }

    fn is_a_friends(self) -> bool {
        matches!(self, Self::LeftPlayer | Self::RightPlayer)
    }

    /// What it has keys for. Friends only steer: they share the keys for pause and mute.
    pub(crate) fn actions(self) -> impl Iterator<Item = Action> {
        Action::all()
            .filter(move |action| !self.is_a_friends() || matches!(action, Action::Steer(_)))
    }

    /// Whether the two are in use together, so that a key can be in only one of them.
    pub(super) fn shares_keys_with(self, other: Self) -> bool {
        self == other || (self.is_a_friends() && other.is_a_friends())
    }

    pub(super) fn usual_keys(self, action: Action, layout: Layout) -> Vec<Control> {
        let keys = match (self, action) {
            (Self::Solo, _) => solo_keys(action, layout),
            (Self::LeftPlayer, Action::Steer(steer)) => friends_keys(steer).0,
            (Self::RightPlayer, Action::Steer(steer)) => friends_keys(steer).1,
            (Self::LeftPlayer | Self::RightPlayer, _) => &[],
            (Self::Gamepad, _) => {
                return gamepad_buttons(action).iter().copied().map(Control::Button).collect();
            }
        };
        keys.iter().copied().map(Control::Key).collect()
    }
}
