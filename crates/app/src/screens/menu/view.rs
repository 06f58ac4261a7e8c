//! A menu as a view.

use super::{Content, Cursor, Menu, Row, Section};
use crate::base::{Direction, words};
use crate::screens::hints;
use crate::screens::services::Services;
use crate::view::{
    Aim, Chart, ChartMark, Excerpt, MenuRow, Panel, Part, Picture, Preview, Table, TableRow, Tone,
    View,
};

const BOTH_WAYS: [Direction; 2] = [Direction::Back, Direction::Forward];

impl<S: 'static> Menu<S> {
    /// Its panel and its key hints.
    pub(crate) fn view(self, cursor: Cursor, services: &Services) -> View {
        self.content.view(cursor, services)
    }
}

impl Content {
    fn view(mut self, cursor: Cursor, services: &Services) -> View {
        self.number_rows();
        let selected = self.selected(cursor).map(|index| &self.rows[index]);
        let help = selected.and_then(|row| row.help.clone());
        let preview = self.preview.map(|usual| selected.and_then(preview_of).unwrap_or(usual));
        let selected = selected.map(|row| row.id);
        let has_arrows = self.rows.iter().any(|row| row.has_arrows);
        let hints = self.hints.unwrap_or_else(|| hints::of_menu(has_arrows, services));
        let steps = BOTH_WAYS.map(|direction| services.target(Aim::Scroll(direction)));
        let excerpt = self.beyond.map(|beyond| Excerpt { beyond, steps });

        let mark = |row: &Row| {
            let ((label, place), target) = (row.mark?, services.target(Aim::Row(row.id)));
            Some(ChartMark { place, label, is_selected: selected == Some(row.id), target })
        };
        let marks: Vec<ChartMark> = self.rows.iter().filter_map(mark).collect();
        let as_a_menu_row = |row: Row| menu_row(selected == Some(row.id), row, services);
        let mut parts = Vec::new();
        for (index, section) in self.sections.into_iter().enumerate() {
            let rows: Vec<_> = self.rows.extract_if(.., |row| row.section == index).collect();
            parts.push(match section {
                Section::Fixed(Part::Chart(chart)) => {
                    Part::Chart(Chart { marks: marks.clone(), ..chart })
                }
                Section::Fixed(part) => part,
                Section::Help(text) => {
                    let (text, tone) = help.clone().unwrap_or((text, Tone::Quiet));
                    Part::Text(text, tone)
                }
                _ if rows.is_empty() => continue,
                Section::Rows => Part::Menu(rows.into_iter().map(as_a_menu_row).collect()),
                Section::Grid => Part::Grid(rows.into_iter().map(as_a_menu_row).collect()),
                Section::Table(header) => {
                    let show = |row: Row| TableRow {
                        is_selected: selected == Some(row.id),
                        target: Some(services.target(Aim::Row(row.id))),
                        cells: row.cells,
                    };
                    let rows = rows.into_iter().map(show).collect();
                    Part::Table(Table { header, rows, excerpt })
                }
            });
        }
        View { panel: Some(Panel { title: self.title, parts, preview }), hints, ..View::default() }
    }
}

/// `None` for a row that has no picture of its own.
fn preview_of(row: &Row) -> Option<Preview> {
    let card = (!row.picture.is_empty()).then_some((row.picture, row.description.as_str()));
    let (picture, description) = row.previewed.or(card)?;
    let value = (!row.value.is_empty()).then(|| (words::capitalised(&row.value), Tone::Good));
    Some(Preview {
        title: row.cells.concat(),
        picture: Some(Picture::of(picture)),
        description: description.to_owned(),
        notes: value.into_iter().chain(row.notes.clone()).collect(),
    })
}

fn menu_row(is_selected: bool, row: Row, services: &Services) -> MenuRow {
    let arrows = BOTH_WAYS.map(|direction| services.target(Aim::Arrow(row.id, direction)));
    MenuRow {
        is_selected,
        label: row.cells.concat(),
        kind: row.kind,
        is_in_the_preview: row.previewed.is_some() || !row.picture.is_empty(),
        description: row.description,
        picture: (!row.picture.is_empty()).then(|| Picture::of(row.picture)),
        value: row.value,
        target: services.target(Aim::Row(row.id)),
        arrows: row.has_arrows.then_some(arrows),
    }
}
