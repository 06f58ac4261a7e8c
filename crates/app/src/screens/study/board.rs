//! The editor's board, with nothing over it: squares are filled by keys, a mouse or a finger.

use tetris_core::Cell;

use super::draft::{Draft, HEIGHT, WIDTH};
use crate::base::{Direction, Key};
use crate::controls::{Edit, Intent, MenuMove, Scheme};
use crate::screens::hints;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Aim, ScreenKind, Square, View};

#[derive(Default)]
pub(super) struct BoardScreen {
    cursor: Cell,
    /// Whether a drag fills or empties. Its first square decides.
    drag_fills: Option<bool>,
}

fn inside((x, y): Cell) -> Cell {
    (x.clamp(0, WIDTH as i32 - 1), y.clamp(0, HEIGHT as i32 - 1))
}

impl BoardScreen {
    fn edit(&mut self, edit: Edit, draft: &mut Draft) {
        match edit {
            Edit::Toggle => _ = self.toggle(draft),
            Edit::ToggleRow => {
                draft.begin_a_change();
                draft.toggle_row(self.cursor);
            }
            Edit::Undo => draft.undo(),
            Edit::Press(cell) => {
                self.cursor = inside(cell);
                self.drag_fills = Some(self.toggle(draft));
            }
            Edit::Drag(cell) => {
                let (Some(fills), to) = (self.drag_fills, inside(cell)) else { return };
                // A quick pointer jumps over squares.
                while self.cursor != to {
                    let (x, y) = self.cursor;
                    self.cursor = (x + (to.0 - x).signum(), y + (to.1 - y).signum());
                    draft.set(self.cursor, fills);
                }
            }
        }
    }

    /// Says whether the square is filled now.
    fn toggle(&self, draft: &mut Draft) -> bool {
        let fills = !draft.is_filled(self.cursor);
        draft.begin_a_change();
        draft.set(self.cursor, fills);
        fills
    }

    fn move_by(&mut self, dx: i32, dy: i32) {
        self.cursor = inside((self.cursor.0 + dx, self.cursor.1 + dy));
    }
}

impl Screen for BoardScreen {
    fn view(&self, services: &Services) -> View {
        let mut well = services.draft.well();
        let (x, y) = self.cursor;
        well.rows[y as usize][x as usize] = Square::Cursor(services.draft.is_filled(self.cursor));
        well.squares_target = Some(services.target(Aim::Square(self.cursor)));
        let buttons = [
            (Key::Char(' '), "square"),
            (Key::Char('r'), "row"),
            (Key::Char('u'), "undo"),
            (Key::Enter, "done"),
        ];
        let buttons =
            buttons.map(|(key, label)| hints::button(key, Scheme::Editor, label, services));
        View {
            screen: ScreenKind::Study,
            heading: "Fill or empty squares".to_owned(),
            wells: vec![well],
            hints: [hints::hint("Arrows", "move", None)].into_iter().chain(buttons).collect(),
            ..View::default()
        }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Edit(edit) => self.edit(edit, &mut services.draft),
            Intent::Menu(MenuMove::Step(Direction::Back)) => self.move_by(-1, 0),
            Intent::Menu(MenuMove::Step(Direction::Forward)) => self.move_by(1, 0),
            Intent::Menu(MenuMove::Cursor(Direction::Back)) => self.move_by(0, 1),
            Intent::Menu(MenuMove::Cursor(Direction::Forward)) => self.move_by(0, -1),
            Intent::Menu(MenuMove::Choose) | Intent::Back | Intent::Leave => {
                return Transition::Pop;
            }
            _ => {}
        }
        Transition::Stay
    }

    fn scheme(&self) -> Scheme {
        Scheme::Editor
    }
}
