//! The menu model: a list of rows, each of which says what it does.
//!
//! A screen builds its [`Menu`] afresh for each view and each intent. Most screens are no more
//! than that, and implement [`PlainMenu`]. The others keep a [`Cursor`] and call
//! [`Menu::view`] and [`Menu::respond`] themselves.

mod cursor;
mod plain;
mod row;
mod view;

pub(super) use self::cursor::Cursor;
pub(super) use self::plain::PlainMenu;
pub(super) use self::row::{BACK, Row, RowEvent};
use super::screen::{IntoTransition, Transition};
use super::services::Services;
use crate::base::Direction;
use crate::settings::Setting;
use crate::view::{KeyHint, Part, Table, TableRow, Tone};

/// Its rows act on a screen of type `S`. Everything is shown in the order in which it is added.
pub(crate) struct Menu<S> {
    title: String,
    sections: Vec<Section>,
    rows: Vec<Row<S>>,
    hints: Option<Vec<KeyHint>>,
    scrolling: Option<Scrolling<S>>,
}

enum Section {
    /// With nothing to choose.
    Fixed(Part),
    /// The selected row's help, or else this text.
    Help(String),
    Rows,
    /// Rows in columns, under this header.
    Table(Vec<String>),
}

/// For a table that shows only some of a long list.
struct Scrolling<S> {
    /// How many rows are left out above, and below.
    beyond: [usize; 2],
    scroll: fn(&mut S, Direction),
}

impl<S: 'static> Menu<S> {
    pub(super) fn new(title: impl Into<String>) -> Self {
        let title = title.into();
        Self { title, sections: Vec::new(), rows: Vec::new(), hints: None, scrolling: None }
    }

    /// A row that does something when it is chosen.
    pub(super) fn button<T: IntoTransition>(
        &mut self,
        label: impl Into<String>,
        choose: impl FnOnce(&mut S, &mut Services) -> T + 'static,
    ) -> &mut Row<S> {
        self.row(label, row::when_chosen(choose))
    }

    pub(super) fn submenu(&mut self, label: &str, menu: impl PlainMenu) -> &mut Row<S> {
        self.button(label, |_, _| Transition::push_menu(menu))
    }

    /// Back, in a group with the rows before it.
    pub(super) fn back(&mut self) -> &mut Row<S> {
        self.button("Back", |_, _| Transition::Pop)
    }

    /// A value that left and right change. Enter steps it forward.
    pub(super) fn stepper(
        &mut self,
        label: impl Into<String>,
        value: impl ToString,
        step: impl FnOnce(&mut S, Direction, &mut Services) + 'static,
    ) -> &mut Row<S> {
        let handle = |screen: &mut S, event: RowEvent, services: &mut Services| {
            if let Some(direction) = event.step() {
                step(screen, direction, services);
            }
        };
        self.row(label, handle).with_value(value).with_arrows(true)
    }

    pub(super) fn setting(&mut self, setting: Setting, services: &Services) -> &mut Row<S> {
        let value = services.settings().words(setting);
        let row = self.stepper(setting.label(), value, move |_, direction, services| {
            services.change_settings(|settings| settings.step(setting, direction));
        });
        row.with_help(setting.help(), Tone::Quiet)
    }

    /// A row that is told of everything that happens to it.
    pub(super) fn row<T: IntoTransition>(
        &mut self,
        label: impl Into<String>,
        handle: impl FnOnce(&mut S, RowEvent, &mut Services) -> T + 'static,
    ) -> &mut Row<S> {
        if !matches!(self.sections.last(), Some(Section::Rows)) {
            self.gap();
        }
        self.table_row(vec![label.into()], handle)
    }

    /// Starts another group of rows.
    pub(super) fn gap(&mut self) {
        self.sections.push(Section::Rows);
    }

    /// Starts a table whose rows can be chosen. It is left out if it gets none.
    pub(super) fn table(&mut self, header: &[&str]) {
        self.sections.push(Section::Table(header.iter().map(|&name| name.to_owned()).collect()));
    }

    /// Says that the table leaves out so many rows above and below, and how to bring one in.
    pub(super) fn scroll_with(&mut self, beyond: [usize; 2], scroll: fn(&mut S, Direction)) {
        self.scrolling = Some(Scrolling { beyond, scroll });
    }

    pub(super) fn table_button<T: IntoTransition>(
        &mut self,
        cells: Vec<String>,
        choose: impl FnOnce(&mut S, &mut Services) -> T + 'static,
    ) -> &mut Row<S> {
        self.table_row(cells, row::when_chosen(choose))
    }

    pub(super) fn table_row<T: IntoTransition>(
        &mut self,
        cells: Vec<String>,
        handle: impl FnOnce(&mut S, RowEvent, &mut Services) -> T + 'static,
    ) -> &mut Row<S> {
        let row = Row::new(cells, self.sections.len() - 1, handle);
        self.rows.push_mut(row)
    }

    pub(super) fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub(super) fn part(&mut self, part: Part) {
        self.sections.push(Section::Fixed(part));
    }

    pub(super) fn text(&mut self, text: impl Into<String>, tone: Tone) {
        self.part(Part::Text(text.into(), tone));
    }

    /// A line that gives the selected row's help, or this text if that row has none.
    pub(super) fn help(&mut self, text: impl Into<String>) {
        self.sections.push(Section::Help(text.into()));
    }

    /// A table that is only there to be read.
    pub(super) fn text_table(&mut self, header: Vec<String>, rows: Vec<Vec<String>>) {
        let row = |cells: Vec<String>| TableRow { cells, is_selected: false, target: None };
        let rows = rows.into_iter().map(row).collect();
        self.part(Part::Table(Table { header, rows, excerpt: None }));
    }

    /// In place of the usual key hints: choose, select, change and back.
    pub(super) fn set_hints(&mut self, hints: impl IntoIterator<Item = KeyHint>) {
        self.hints = Some(hints.into_iter().collect());
    }
}
