//! What the player means, whatever they pressed.

use tetris_core::{Cell, SeatId, Steer};

use crate::base::{Action, Control, Direction};
use crate::mode::Plan;
use crate::play::{ReplayCommand, Stroke};
use crate::view::RowId;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    Steer {
        seat: SeatId,
        steer: Steer,
        stroke: Stroke,
    },
    /// Any action but a steer.
    Act(Action),
    Menu(MenuMove),
    /// The pointer is over a row.
    Hover(RowId),
    Click(RowId),
    /// A click on one of a row's arrows.
    Step(RowId, Direction),
    /// A wheel or a finger wants one more row of a long list.
    Scroll(Direction),
    Replay(ReplayCommand),
    Edit(Edit),
    TakeOver,
    /// The stats of the game that is being watched.
    Details,
    Share,
    Help,
    /// The last hold was only the Shift of the question mark that asks for help.
    TakeBackHold,
    /// Of a fumen.
    Page(Direction),
    /// The key or button that a screen was waiting for.
    Captured(Control),
    Type(char),
    ClearField,
    /// Esc: undo the last step, which in a pause is to resume.
    Back,
    /// The system's own Back: go towards the title, whatever is open.
    Leave,
    /// The player cannot see or reach the game.
    Away,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MenuMove {
    /// Forward is down.
    Cursor(Direction),
    /// Change the selected row's value.
    Step(Direction),
    Choose,
    Delete,
}

/// In the board editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    /// Fill or empty the square under the cursor.
    Toggle,
    /// Fill the cursor's row but for its square, or empty that row.
    ToggleRow,
    Undo,
    /// A pointer has come down on a square.
    Press(Cell),
    /// It has moved on to this one.
    Drag(Cell),
}

/// How a screen wants its keys read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scheme {
    /// A key that is none of a menu's own means what it does in these players' game.
    Menu(Players),
    /// A menu in which a gamepad's Start resumes, and does not choose.
    Pause(Players),
    Game(Players),
    Replay,
    Editor,
    /// The next key is wanted for itself.
    Capture,
    /// A menu under a field, where a letter is only a letter.
    Typing,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Players {
    One,
    /// Two, on one machine.
    Friends,
}

impl Players {
    pub(crate) fn of(plan: &Plan) -> Self {
        if plan.is_between_friends() { Self::Friends } else { Self::One }
    }
}

impl Scheme {
    pub(crate) fn players(self) -> Players {
        match self {
            Self::Menu(players) | Self::Pause(players) | Self::Game(players) => players,
            Self::Replay | Self::Editor | Self::Capture | Self::Typing => Players::One,
        }
    }

    pub(crate) fn is_a_game(self) -> bool {
        matches!(self, Self::Game(_))
    }
}
