//! A menu as a view.

use super::{Cursor, Menu, Row, Section};
use crate::base::Direction;
use crate::screens::hints;
use crate::screens::services::Services;
use crate::view::{Aim, Excerpt, MenuRow, Panel, Part, Picture, Table, TableRow, Tone, View};

const BOTH_WAYS: [Direction; 2] = [Direction::Back, Direction::Forward];

impl<S: 'static> Menu<S> {
    /// Its panel and its key hints.
    pub(crate) fn view(mut self, cursor: Cursor, services: &Services) -> View {
        self.number_rows();
        let selected = self.selected(cursor).map(|index| &self.rows[index]);
        let help = selected.and_then(|row| row.help.clone());
        let selected = selected.map(|row| row.id);
        let has_arrows = self.rows.iter().any(|row| row.has_arrows);
        let hints = self.hints.unwrap_or_else(|| hints::of_menu(has_arrows, services));
        let steps = BOTH_WAYS.map(|direction| services.target(Aim::Scroll(direction)));
        let excerpt = self.scrolling.map(|it| Excerpt { beyond: it.beyond, steps });

        let mut parts = Vec::new();
        for (index, section) in self.sections.into_iter().enumerate() {
            let rows: Vec<_> = self.rows.extract_if(.., |row| row.section == index).collect();
            parts.push(match section {
                Section::Fixed(part) => part,
                Section::Help(text) => {
                    let (text, tone) = help.clone().unwrap_or((text, Tone::Quiet));
                    Part::Text(text, tone)
                }
                _ if rows.is_empty() => continue,
                Section::Rows => {
                    let show = |row: Row<S>| menu_row(selected == Some(row.id), row, services);
                    Part::Menu(rows.into_iter().map(show).collect())
                }
                Section::Table(header) => {
                    let show = |row: Row<S>| TableRow {
                        is_selected: selected == Some(row.id),
                        target: Some(services.target(Aim::Row(row.id))),
                        cells: row.cells,
                    };
                    let rows = rows.into_iter().map(show).collect();
                    Part::Table(Table { header, rows, excerpt })
                }
            });
        }
        View { panel: Some(Panel { title: self.title, parts }), hints, ..View::default() }
    }
}

fn menu_row<S>(is_selected: bool, row: Row<S>, services: &Services) -> MenuRow {
    let arrows = BOTH_WAYS.map(|direction| services.target(Aim::Arrow(row.id, direction)));
    MenuRow {
        is_selected,
        label: row.cells.concat(),
        description: row.description,
        picture: (!row.picture.is_empty()).then(|| Picture::of(row.picture)),
        value: row.value,
        target: services.target(Aim::Row(row.id)),
        arrows: row.has_arrows.then_some(arrows),
    }
}
