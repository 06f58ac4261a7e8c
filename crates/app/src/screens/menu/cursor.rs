//! The cursor, and which row an intent is for.

use super::Menu;
use super::row::{BACK, Handler, RowEvent};
use crate::controls::{Intent, MenuMove};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::view::RowId;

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
        self.number_rows();
        if let Some(index) = self.rows.iter().position(|row| row.shortcuts.contains(&intent)) {
            return Response(self.rows.swap_remove(index).handler, RowEvent::Enter);
        }
        if BACK.contains(&intent) {
            return Response::only(Transition::Pop);
        }
        if let (Intent::Scroll(direction), Some(scrolling)) = (intent, self.scrolling.take()) {
            let scroll = move |screen: &mut S, _, _: &mut Services| {
                (scrolling.scroll)(screen, direction);
                Transition::Stay
            };
            return Response(Box::new(scroll), RowEvent::Select);
        }
        let Some((index, event)) = self.event_for(*cursor, intent) else {
            return Response::only(Transition::Stay);
        };
        let row = self.rows.swap_remove(index);
        *cursor = Cursor(Some(row.id));
        Response(row.handler, event)
    }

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

    fn event_for(&self, cursor: Cursor, intent: Intent) -> Option<(usize, RowEvent)> {
        let selected = self.selected(cursor)?;
        Some(match intent {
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
