//! The screens, and what choosing something on one does.

use crate::Action;
use crate::game::Transport;
use crate::settings::Setting;

/// A screen. The app keeps a stack of them, and only the top one runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Title,
    Saves,
    Records,
    Settings,
    Handling,
    /// The live board of the handling screen has the keys.
    Trial,
    Keys,
    /// The next key pressed is bound to this.
    Capture(Action),
    Play,
    Pause,
    Results,
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Open(Page),
    Back,
    Home,
    Quit,
    Start,
    Demo,
    /// By its place among the saved games.
    Continue(usize),
    Restart,
    End,
    /// By its place among the records on screen.
    Watch(usize),
    WatchLast,
    ReviewLast,
    Transport(Transport),
    TakeOver,
    Hint,
    /// One step up, or with false down.
    Turn(Knob, bool),
    ResetKeys,
}

/// A value that a menu row changes with left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Knob {
    Mode,
    Rules,
    Level,
    Rival,
    FirstTo,
    Setting(Setting),
}
