//! What one press means on each kind of screen.

use tetris_core::SeatId;

use super::gamepads::Gamepads;
use super::held::Source;
use super::intent::{Edit, Intent, MenuMove, Players, Scheme};
use super::stand_ins;
use crate::base::Direction::{Back, Forward};
use crate::base::{Action, Control, GamepadButton, Key};
use crate::play::ReplayCommand::{Edge, Follow, Mistake, Piece, PlayOrPause, Skip, Speed};
use crate::play::{ME, RIVAL, Stroke};
use crate::settings::{Bindings, Keymap};

/// On any screen, unless it is bound.
pub(crate) const HELP_KEY: Key = Key::Char('?');
pub(crate) const STATS_KEY: Key = Key::Char('f');
pub(crate) const HELP_BUTTON: GamepadButton = GamepadButton::Select;

pub(crate) struct ReplayKey {
    pub(crate) keys: &'static [Key],
    pub(crate) intent: Intent,
    /// For its hint, if it has one.
    pub(crate) label: Option<&'static str>,
}

const fn hinted(keys: &'static [Key], intent: Intent, label: &'static str) -> ReplayKey {
    ReplayKey { keys, intent, label: Some(label) }
}

/// The most useful first. Hint and mute keep their bound keys.
pub(crate) const REPLAY_KEYS: &[ReplayKey] = &[
    hinted(&[Key::Char(' '), Key::Char('p')], Intent::Replay(PlayOrPause), "pause"),
    hinted(&[Key::Left], Intent::Replay(Piece(Back)), "step back"),
    hinted(&[Key::Right], Intent::Replay(Piece(Forward)), "step"),
    hinted(&[Key::Down], Intent::Replay(Speed(Back)), "slower"),
    hinted(&[Key::Up], Intent::Replay(Speed(Forward)), "faster"),
    hinted(&[Key::Char('n'), Key::Tab], Intent::Replay(Mistake(Forward)), "next tip"),
    hinted(&[Key::Char('b'), Key::Backspace], Intent::Replay(Mistake(Back)), "previous tip"),
    hinted(&[Key::Char('t'), Key::Enter], Intent::TakeOver, "take over"),
    hinted(&[Key::Esc], Intent::Back, "back"),
    hinted(&[Key::Char('s'), Key::F(2)], Intent::Share, "share"),
    hinted(&[Key::Char(','), Key::PageUp], Intent::Replay(Skip(Back)), "-10 s"),
    hinted(&[Key::Char('.'), Key::PageDown], Intent::Replay(Skip(Forward)), "+10 s"),
    hinted(&[STATS_KEY], Intent::Details, "stats"),
    hinted(&[Key::Char('w'), Key::Insert], Intent::Replay(Follow), "next well"),
    ReplayKey { keys: &[Key::Home], intent: Intent::Replay(Edge(Back)), label: None },
    ReplayKey { keys: &[Key::End], intent: Intent::Replay(Edge(Forward)), label: None },
];

/// Whose a key or a button is in a game, and what it does there.
#[derive(Clone, Copy)]
pub(super) struct GameMeaning {
    pub(super) seat: SeatId,
    pub(super) action: Action,
}

pub(super) fn in_a_game(
    source: Source,
    players: Players,
    bindings: &Bindings,
    gamepads: &Gamepads,
) -> Option<GameMeaning> {
    let binding = match (source, players) {
        (Source::Pad(action), _) => return Some(GameMeaning { seat: ME, action }),
        (Source::Gamepad(id, button), _) => {
            let action = bindings.on_a_gamepad(button)?;
            let seat = match (players, action) {
                (Players::Friends, Action::Steer(_)) => gamepads.seat_of(id)?,
                (Players::Friends, _) if !action.is_shared_by_friends() => return None,
                _ => ME,
            };
            return Some(GameMeaning { seat, action });
        }
        (Source::IgnoredKey, _) => return None,
        (Source::Key(key), Players::One) => bindings.alone(key)?,
        (Source::Key(key), Players::Friends) => bindings.between_friends(key)?,
    };
    let seat = if binding.keymap == Keymap::RightPlayer { RIVAL } else { ME };
    Some(GameMeaning { seat, action: binding.action })
}

pub(super) fn of_press(
    source: Source,
    stroke: Stroke,
    scheme: Scheme,
    bindings: &Bindings,
    gamepads: &Gamepads,
) -> Option<Intent> {
    if let Some(intent) = fixed(source, scheme, bindings) {
        return Some(intent);
    }
    let meaning = in_a_game(source, scheme.players(), bindings, gamepads);
    let Some(GameMeaning { seat, action }) = meaning else {
        return unless_bound(source);
    };
    match action {
        Action::Steer(steer) => scheme.is_a_game().then_some(Intent::Steer { seat, steer, stroke }),
        action => Some(Intent::Act(action)),
    }
}

fn unless_bound(source: Source) -> Option<Intent> {
    match source {
        Source::Key(HELP_KEY) | Source::Gamepad(_, HELP_BUTTON) => Some(Intent::Help),
        Source::Key(STATS_KEY) => Some(Intent::Details),
        Source::Key(Key::PageUp | Key::Char(',')) => Some(Intent::Page(Back)),
        Source::Key(Key::PageDown | Key::Char('.')) => Some(Intent::Page(Forward)),
        _ => None,
    }
}

/// What a screen itself makes of a key or a button, whatever it does in a game.
fn fixed(source: Source, scheme: Scheme, bindings: &Bindings) -> Option<Intent> {
    let control = match source {
        Source::Key(key) => Control::Key(key),
        Source::Gamepad(_, button) => Control::Button(button),
        Source::Pad(_) | Source::IgnoredKey => return None,
    };
    if scheme == Scheme::Replay && is_taken_in_replay(control, bindings) {
        return None;
    }
    match control {
        Control::Key(key) => of_fixed_key(key, scheme),
        Control::Button(button) => match stand_ins::key_for(button, scheme) {
            Some(key) => of_fixed_key(key, scheme),
            None => (scheme == Scheme::Capture).then_some(Intent::Captured(control)),
        },
    }
}

/// Whether the player has bound a key to something that works in a replay too. That wins over
/// the replay's own use of it, except for the way out.
pub(crate) fn is_taken_in_replay(control: Control, bindings: &Bindings) -> bool {
    let action = match control {
        Control::Key(Key::Esc) | Control::Button(GamepadButton::East) => None,
        Control::Key(key) => bindings.alone(key).map(|binding| binding.action),
        Control::Button(button) => bindings.on_a_gamepad(button),
    };
    matches!(action, Some(Action::Hint | Action::Mute))
}

/// The keys that no setting changes.
pub(super) fn of_fixed_key(key: Key, scheme: Scheme) -> Option<Intent> {
    match scheme {
        Scheme::Game(_) => None,
        Scheme::Menu(_) | Scheme::Pause(_) | Scheme::Typing => of_menu_key(key),
        Scheme::Replay => {
            REPLAY_KEYS.iter().find(|it| it.keys.contains(&key.latin())).map(|it| it.intent)
        }
        Scheme::Editor => of_editor_key(key),
        Scheme::Capture if key == Key::Esc => Some(Intent::Back),
        Scheme::Capture => Some(Intent::Captured(Control::Key(key))),
    }
}

fn of_editor_key(key: Key) -> Option<Intent> {
    match key.latin() {
        Key::Char(' ') => Some(Intent::Edit(Edit::Toggle)),
        Key::Char('r') => Some(Intent::Edit(Edit::ToggleRow)),
        Key::Char('u') | Key::Backspace => Some(Intent::Edit(Edit::Undo)),
        _ => of_menu_key(key),
    }
}

fn of_menu_key(key: Key) -> Option<Intent> {
    Some(Intent::Menu(match key {
        Key::Up => MenuMove::Cursor(Back),
        Key::Down => MenuMove::Cursor(Forward),
        Key::Left => MenuMove::Step(Back),
        Key::Right => MenuMove::Step(Forward),
        Key::Enter => MenuMove::Choose,
        Key::Delete | Key::Backspace => MenuMove::Delete,
        Key::Esc => return Some(Intent::Back),
        _ => return None,
    }))
}
