//! A panel's parts, set in rows of text.

use tetris_app::{Chart, MenuRow, Part, Table, Tone};

use super::{chart, qr};
use crate::look::Look;
use crate::text;

/// One part of a panel.
pub(super) struct Section<'a> {
    pub(super) rows: Vec<Row>,
    /// The first row names the columns, so it stays when the others scroll.
    pub(super) has_header: bool,
    /// The cursor can come here, so rows that are left out can be reached.
    pub(super) can_scroll: bool,
    /// Its list has more rows than it holds, above and below.
    pub(super) goes_on: [bool; 2],
    /// It is drawn over its rows, which are blank, in however many it gets.
    pub(super) chart: Option<&'a Chart>,
}

/// Words against the left edge, and words against the right.
pub(super) struct Row {
    pub(super) left: Words,
    /// Quiet words, set in a column after the left ones.
    pub(super) description: String,
    pub(super) description_column: u16,
    pub(super) right: Words,
    pub(super) is_selected: bool,
    /// A line of a QR code, which is black on white in any theme.
    pub(super) is_for_a_camera: bool,
}

pub(super) struct Words {
    pub(super) text: String,
    pub(super) tone: Tone,
}

impl<'a> Section<'a> {
    pub(super) fn new(part: &'a Part, look: Look, width: u16) -> Self {
        match part {
            Part::Text(words, tone) => Self::paragraph(words, *tone, width),
            Part::Menu(rows) => {
                let described = rows.iter().filter(|row| !row.description.is_empty());
                let column = described.map(|row| text::width(&row.label) + 2).max().unwrap_or(0);
                let rows = rows.iter().map(|row| menu_row(row, column, look)).collect();
                Self { can_scroll: true, ..Self::fixed(rows) }
            }
            Part::Table(table) => Self {
                rows: table_rows(table),
                has_header: !table.header.is_empty(),
                can_scroll: table.rows.iter().any(|row| row.target.is_some()),
                goes_on: table.excerpt.map_or([false; 2], |it| it.beyond.map(|rows| rows > 0)),
                chart: None,
            },
            Part::QrCode(code) if !look.is_ascii => {
                let plain = |text| Words { text, tone: Tone::Plain };
                let row = |line| Row {
                    is_for_a_camera: true,
                    ..Row::new(plain(line), plain(String::new()))
                };
                Self::fixed(qr::lines(code).into_iter().map(row).collect())
            }
            Part::Chart(chart) => {
                let blank_rows = "\n".repeat(chart::rows(width));
                Self { chart: Some(chart), ..Self::paragraph(&blank_rows, Tone::Plain, width) }
            }
            _ => Self::paragraph(&part.to_string(), Tone::Plain, width),
        }
    }

    fn paragraph(words: &str, tone: Tone, width: u16) -> Self {
        let row = |line: &str| {
            Row::new(Words { text: line.to_owned(), tone }, Words { text: String::new(), tone })
        };
        Self::fixed(text::wrap(words, width).into_iter().map(row).collect())
    }

    fn fixed(rows: Vec<Row>) -> Self {
        Self { rows, has_header: false, can_scroll: false, goes_on: [false; 2], chart: None }
    }

    pub(super) fn selected(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.is_selected)
    }
}

impl Row {
    fn new(left: Words, right: Words) -> Self {
        Self {
            left,
            description: String::new(),
            description_column: 0,
            right,
            is_selected: false,
            is_for_a_camera: false,
        }
    }

    pub(super) fn width(&self) -> u16 {
        self.bare_width().max(self.full_width())
    }

    /// Without the description.
    pub(super) fn bare_width(&self) -> u16 {
        text::width(&self.left.text) + self.right_width()
    }

    fn full_width(&self) -> u16 {
        self.description_column + text::width(&self.description) + self.right_width()
    }

    /// With a gap before it.
    pub(super) fn right_width(&self) -> u16 {
        u16::from(!self.right.text.is_empty()) + text::width(&self.right.text)
    }
}

fn menu_row(row: &MenuRow, description_column: u16, look: Look) -> Row {
    let value = match row.arrows {
        Some(_) if look.is_rich() => format!("‹ {} ›", row.value),
        Some(_) => format!("< {} >", row.value),
        None => row.value.clone(),
    };
    Row {
        left: Words { text: row.label.clone(), tone: Tone::Plain },
        description: row.description.clone(),
        description_column: if row.description.is_empty() { 0 } else { description_column },
        right: Words { text: value, tone: Tone::Quiet },
        is_selected: row.is_selected,
        is_for_a_camera: false,
    }
}

fn table_rows(table: &Table) -> Vec<Row> {
    let widths = table.widths(text::width);
    let first =
        |cells: &[String], tone| Words { text: cells.first().cloned().unwrap_or_default(), tone };
    let others = |cells: &[String], tone| Words { text: aligned_figures(cells, &widths), tone };
    let mut rows = Vec::new();
    if !table.header.is_empty() {
        let left = first(&table.header, Tone::Quiet);
        rows.push(Row::new(left, others(&table.header, Tone::Quiet)));
    }
    // With no header, the first column names the figures.
    let first_tone = if table.header.is_empty() { Tone::Quiet } else { Tone::Plain };
    rows.extend(table.rows.iter().map(|row| Row {
        is_selected: row.is_selected,
        ..Row::new(first(&row.cells, first_tone), others(&row.cells, Tone::Plain))
    }));
    rows
}

/// All cells but the first, each against the right of its column.
fn aligned_figures(cells: &[String], widths: &[u16]) -> String {
    let padded = |(column, width): (usize, &u16)| {
        let cell = cells.get(column).map_or("", String::as_str);
        " ".repeat((width - text::width(cell)).into()) + cell
    };
    widths.iter().enumerate().skip(1).map(padded).collect::<Vec<_>>().join("  ")
}
