//! The cursor, and which row an intent is for.

use super::row::{BACK, Handler, RowEvent};
use super::{Content, Menu, Section};
use crate::base::Direction;
use crate::controls::{Intent, MenuMove};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::view::{Panel, RowId};

/// The selected row. With none, or one that has gone, it is on the menu's default row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Cursor(Option<RowId>);

/// What a menu makes of an intent. It is run as a second step, since the cursor is a part of the
/// screen that it acts on.
#[must_use]
pub(crate) struct Response<S>(Handler<S>, RowEvent);

impl<S> Response<S> {
    fn only(transition: Transition) -> Self {
        Self(Box::new(|_, _, _| transition), RowEvent::Select)
    }

    pub(crate) fn run(self, screen: &mut S, services: &mut Services) -> Transition {
        let Self(handler, event) = self;
        handler(screen, event, services)
    }
}

impl<S: 'static> Menu<S> {
    pub(crate) fn respond(mut self, cursor: &mut Cursor, intent: Intent) -> Response<S> {
        self.content.number_rows();
        let rows = &self.content.rows;
        if let Some(index) = rows.iter().position(|row| row.shortcuts.contains(&intent)) {
            return Response(self.handlers.swap_remove(index), RowEvent::Enter);
        }
        if BACK.contains(&intent) {
            return Response::only(Transition::Pop);
        }
        if let (Intent::Scroll(direction), Some(bring_in)) = (intent, self.scroll) {
            let scroll = move |screen: &mut S, _, _: &mut Services| {
                bring_in(screen, direction);
                Transition::Stay
            };
            return Response(Box::new(scroll), RowEvent::Select);
        }
        let Some((index, event)) = self.content.event_for(*cursor, intent) else {
            return Response::only(Transition::Stay);
        };
        *cursor = Cursor(Some(rows[index].id));
        Response(self.handlers.swap_remove(index), event)
    }
}

impl Content {
    /// Gives each row an id of its own, where a loop has made several alike.
    pub(super) fn number_rows(&mut self) {
        let ids: Vec<RowId> = self.rows.iter().map(|row| row.id).collect();
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.id.number = ids[..index].iter().filter(|&&id| id == row.id).count();
        }
    }

    /// An index into the rows, if there are any.
    pub(super) fn selected(&self, cursor: Cursor) -> Option<usize> {
        let default = || self.rows.iter().position(|row| row.is_default);
        let first = (!self.rows.is_empty()).then_some(0);
        cursor.0.and_then(|id| self.index_of(id)).or_else(default).or(first)
    }

    fn index_of(&self, id: RowId) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id)
    }

    /// `None` unless the cursor is in a grid. Up and Down lead out of it at its edges.
    fn move_in_a_grid(&self, selected: usize, step: MenuMove) -> Option<usize> {
        let section = self.rows[selected].section;
        if !matches!(self.sections[section], Section::Grid) {
            return None;
        }
        let first = self.rows.iter().position(|row| row.section == section)?;
        let last = self.rows.iter().rposition(|row| row.section == section)?;
        let leave = |direction: Direction, edge| direction.index_beside(edge, self.rows.len());
        Some(match step {
            MenuMove::Step(way) => first + way.index_beside(selected - first, last + 1 - first),
            MenuMove::Cursor(Direction::Back) if selected < first + Panel::GRID_COLUMNS => {
                leave(Direction::Back, first)
            }
            MenuMove::Cursor(Direction::Back) => selected - Panel::GRID_COLUMNS,
            MenuMove::Cursor(Direction::Forward) if selected + Panel::GRID_COLUMNS > last => {
                leave(Direction::Forward, last)
            }
            MenuMove::Cursor(Direction::Forward) => selected + Panel::GRID_COLUMNS,
            _ => return None,
        })
    }

    fn event_for(&self, cursor: Cursor, intent: Intent) -> Option<(usize, RowEvent)> {
        let selected = self.selected(cursor)?;
        Some(match intent {
            Intent::Menu(step) if let Some(index) = self.move_in_a_grid(selected, step) => {
                (index, RowEvent::Select)
            }
            Intent::Menu(MenuMove::Cursor(direction)) => {
                (direction.index_beside(selected, self.rows.len()), RowEvent::Select)
            }
            Intent::Menu(MenuMove::Step(direction)) => (selected, RowEvent::Step(direction)),
            Intent::Menu(MenuMove::Choose) => (selected, RowEvent::Enter),
            Intent::Menu(MenuMove::Delete) => (selected, RowEvent::Delete),
            Intent::Hover(id) => (self.index_of(id)?, RowEvent::Select),
            Intent::Click(id) => (self.index_of(id)?, RowEvent::Click),
            Intent::Step(id, direction) => (self.index_of(id)?, RowEvent::Step(direction)),
            _ => return None,
        })
    }
}
