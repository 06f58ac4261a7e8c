//! The menu model: a list of rows, each of which says what it does.
//!
//! A screen builds its [`Menu`] afresh for each view and each intent. Most screens are no more
//! than that, and implement [`PlainMenu`]. The others keep a [`Cursor`] and call
//! [`Menu::view`] and [`Menu::respond`] themselves.

mod cursor;
mod plain;
mod row;
mod view;

use std::any::Any;

pub(super) use self::cursor::Cursor;
pub(super) use self::plain::PlainMenu;
use self::row::Handler;
pub(super) use self::row::{BACK, Row, RowEvent};
use super::screen::{IntoTransition, Transition};
use super::services::Services;
use crate::base::Direction;
use crate::settings::Setting;
use crate::view::{KeyHint, Part, Preview, RowKind, Table, TableRow, Tone};

/// Its rows act on a screen of type `S`. Everything is shown in the order in which it is added.
pub(crate) struct Menu<S> {
    content: Content,
    /// One for each row.
    handlers: Vec<Handler<S>>,
    /// Brings in one more row of a table that shows only some of a long list.
    scroll: Option<fn(&mut S, Direction)>,
}

/// All of a menu but what its rows do.
#[derive(Default)]
struct Content {
    title: String,
    sections: Vec<Section>,
    rows: Vec<Row>,
    hints: Option<Vec<KeyHint>>,
    /// How many rows a table leaves out above, and below.
    beyond: Option<[usize; 2]>,
    /// For while the cursor is on a row that is not a card.
    preview: Option<Preview>,
}

enum Section {
    /// With nothing to choose.
    Fixed(Part),
    /// The selected row's help, or else this text.
    Help(String),
    Rows,
    /// Short rows, side by side.
    Grid,
    /// Rows in columns, under this header.
    Table(Vec<String>),
}

impl<S: 'static> Menu<S> {
    pub(super) fn new(title: impl Into<String>) -> Self {
        let content = Content { title: title.into(), ..Content::default() };
        Self { content, handlers: Vec::new(), scroll: None }
    }

    /// A row that does something when it is chosen.
    pub(super) fn button<T: IntoTransition>(
        &mut self,
        label: impl Into<String>,
        choose: impl FnOnce(&mut S, &mut Services) -> T + 'static,
    ) -> &mut Row {
        self.row(label, row::when_chosen(choose))
    }

    pub(super) fn submenu(&mut self, label: &str, menu: impl PlainMenu) -> &mut Row {
        self.button(label, |_, _| Transition::push_menu(menu)).of_kind(RowKind::Submenu)
    }

    /// Back, in a group with the rows before it.
    pub(super) fn back(&mut self) -> &mut Row {
        self.button("Back", |_, _| Transition::Pop)
    }

    /// A value that left and right change. Enter steps it forward.
    pub(super) fn stepper(
        &mut self,
        label: impl Into<String>,
        value: impl ToString,
        step: impl FnOnce(&mut S, Direction, &mut Services) + 'static,
    ) -> &mut Row {
        self.stepper_if(true, label, value, step)
    }

    /// The same if it can be changed. If not, it only shows its value, with no arrows.
    pub(super) fn stepper_if(
        &mut self,
        can_step: bool,
        label: impl Into<String>,
        value: impl ToString,
        step: impl FnOnce(&mut S, Direction, &mut Services) + 'static,
    ) -> &mut Row {
        let handle = move |screen: &mut S, event: RowEvent, services: &mut Services| {
            if let Some(direction) = event.step().filter(|_| can_step) {
                step(screen, direction, services);
            }
        };
        self.row(label, handle).with_value(value).with_arrows(can_step)
    }

    /// A row that is on or off. Enter, a click, left and right all turn it.
    pub(super) fn switch(
        &mut self,
        label: &str,
        is_on: bool,
        turn: impl FnOnce(&mut S, Direction, &mut Services) + 'static,
    ) -> &mut Row {
        let handle = |screen: &mut S, event: RowEvent, services: &mut Services| {
            if event.chooses() || event.step().is_some() {
                turn(screen, Direction::Forward, services);
            }
        };
        let row = self.row(label, handle).of_kind(RowKind::Switch(is_on));
        row.with_value(if is_on { "on" } else { "off" })
    }

    pub(super) fn setting(&mut self, setting: Setting, services: &Services) -> &mut Row {
        let row = self.row(setting.label(), move |_, event, services| {
            if let Some(direction) = event.step_of(setting) {
                services.change_settings(|settings| settings.step(setting, direction));
            }
        });
        row.showing(setting, services.settings())
    }

    /// A row that is told of everything that happens to it.
    pub(super) fn row<T: IntoTransition>(
        &mut self,
        label: impl Into<String>,
        handle: impl FnOnce(&mut S, RowEvent, &mut Services) -> T + 'static,
    ) -> &mut Row {
        if !matches!(self.content.sections.last(), Some(Section::Rows)) {
            self.gap();
        }
        self.table_row(vec![label.into()], handle)
    }

    /// Starts another group of rows.
    pub(super) fn gap(&mut self) {
        self.content.sections.push(Section::Rows);
    }

    /// Starts a table whose rows can be chosen. It is left out if it gets none.
    pub(super) fn table(&mut self, header: &[&str]) {
        self.content
            .sections
            .push(Section::Table(header.iter().map(|&name| name.to_owned()).collect()));
    }

    /// Says that the table leaves out so many rows above and below, and how to bring one in.
    pub(super) fn scroll_with(&mut self, beyond: [usize; 2], scroll: fn(&mut S, Direction)) {
        self.content.beyond = Some(beyond);
        self.scroll = Some(scroll);
    }

    pub(super) fn table_button<T: IntoTransition>(
        &mut self,
        cells: Vec<String>,
        choose: impl FnOnce(&mut S, &mut Services) -> T + 'static,
    ) -> &mut Row {
        self.table_row(cells, row::when_chosen(choose))
    }

    pub(super) fn table_row<T: IntoTransition>(
        &mut self,
        cells: Vec<String>,
        handle: impl FnOnce(&mut S, RowEvent, &mut Services) -> T + 'static,
    ) -> &mut Row {
        let row = Row::new(cells, self.content.sections.len() - 1, handle.type_id());
        self.handlers.push(Box::new(|screen, event, services| {
            handle(screen, event, services).into_transition(services)
        }));
        self.content.rows.push_mut(row)
    }

    /// Starts a grid. Fill it with [`table_button`](Self::table_button), one cell each.
    pub(super) fn grid(&mut self) {
        self.content.sections.push(Section::Grid);
    }

    /// Gives the menu a second pane. It shows the selected card, and otherwise this.
    pub(super) fn set_preview(&mut self, preview: Preview) {
        self.content.preview = Some(preview);
    }

    pub(super) fn part(&mut self, part: Part) {
        self.content.sections.push(Section::Fixed(part));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, tone: Tone) {
        self.part(Part::Text(text.into(), tone));
    }

    /// A line that gives the selected row's help, or this text if that row has none.
    pub(super) fn help(&mut self, text: impl Into<String>) {
        self.content.sections.push(Section::Help(text.into()));
    }

    /// A table that is only there to be read.
    pub(super) fn text_table(&mut self, header: Vec<String>, rows: Vec<Vec<String>>) {
        let row = |cells: Vec<String>| TableRow { cells, is_selected: false, target: None };
        let rows = rows.into_iter().map(row).collect();
        self.part(Part::Table(Table { header, rows, excerpt: None }));
    }

    /// In place of the usual key hints: choose, select, change and back.
    pub(super) fn set_hints(&mut self, hints: impl IntoIterator<Item = KeyHint>) {
        self.content.hints = Some(hints.into_iter().collect());
    }
}
