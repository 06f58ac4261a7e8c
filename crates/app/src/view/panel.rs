//! Menus, tables and paragraphs under a title.

use std::fmt;

use super::chart::Chart;
use super::field::Field;
use super::picture::Picture;
use super::qr::QrCode;
use super::target::Target;
use super::text::Tone;
use crate::base::words;

/// A title over a column of parts.
///
/// With a blank line after the title and between parts it takes at most 21 lines: 30 columns
/// wide in a view with wells, else 72. Menus and tables need no wrapping to get there.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Panel {
    /// Its name.
    pub title: String,
    /// From the top down.
    pub parts: Vec<Part>,
}

/// One part of a [`Panel`]. Its `Display` is its plain-text form, for parts that a shell does
/// not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// A paragraph.
    Text(String, Tone),
    /// Things to choose from.
    Menu(Vec<MenuRow>),
    /// Rows of cells, to be aligned in columns.
    Table(Table),
    /// A line to type on.
    Field(Field),
    /// A link to scan. It is its panel's only part.
    QrCode(QrCode),
    /// Dots and lines. A panel has at most one.
    Chart(Chart),
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MenuRow {
    /// What it does or sets.
    pub label: String,
    /// What it is, in a line; often empty. It fits between the label and the value.
    pub description: String,
    /// A shell that can draws a row that has one as a card.
    pub picture: Option<Picture>,
    /// Its current value or a detail; often empty.
    pub value: String,
    /// The keyboard is on it.
    pub is_selected: bool,
    /// What a click on it sends. For a row with arrows, that never steps the value.
    pub target: Target,
    /// Where left and right change the value: what a click on each arrow sends.
    pub arrows: Option<[Target; 2]>,
}

/// Rows of cells. The first column is words, and reads best aligned left; the others right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Table {
    /// The columns' names, or none.
    pub header: Vec<String>,
    /// From the top down.
    pub rows: Vec<TableRow>,
    /// If they are only some of a long list. The keys scroll through it by themselves.
    pub excerpt: Option<Excerpt>,
}

/// Where a [`Table`]'s rows are in their list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// How many are left out above them, and below.
    pub beyond: [usize; 2],
    /// What to click, for a wheel or a finger, to bring in one more from above, and from below.
    pub steps: [Target; 2],
}

/// One line of a [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableRow {
    /// From left to right.
    pub cells: Vec<String>,
    /// The keyboard is on it.
    pub is_selected: bool,
    /// What a click on it sends, if it can be chosen.
    pub target: Option<Target>,
}

impl Table {
    /// How wide each column must be for its widest cell, in whatever unit `measure` gives.
    pub fn widths<W: Copy + PartialOrd>(&self, measure: impl Fn(&str) -> W) -> Vec<W> {
        let mut widths: Vec<W> = self.header.iter().map(|name| measure(name)).collect();
        for row in &self.rows {
            for (column, cell) in row.cells.iter().enumerate() {
                let width = measure(cell);
                match widths.get_mut(column) {
                    Some(widest) if width > *widest => *widest = width,
                    Some(_) => {}
                    None => widths.push(width),
                }
            }
        }
        widths
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = match self {
            Self::Text(text, _) => return f.write_str(text),
            Self::Field(field) => return write!(f, "[{}_]", field.text),
            Self::QrCode(code) => return f.write_str(&code.text),
            Self::Chart(chart) => return chart.fmt(f),
            Self::Menu(rows) => menu_lines(rows),
            Self::Table(table) => table_lines(table),
        };
        let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// Its plain-text form: the title and the parts, with a blank line between them.
impl fmt::Display for Panel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        self.parts.iter().try_for_each(|part| write!(f, "\n\n{part}"))
    }
}

fn cursor(is_selected: bool) -> &'static str {
    if is_selected { "> " } else { "  " }
}

fn menu_lines(rows: &[MenuRow]) -> Vec<String> {
    let widest = |text: fn(&MenuRow) -> &str| {
        rows.iter().map(|row| words::count_characters(text(row))).max().unwrap_or(0)
    };
    let label_width = widest(|row| &row.label);
    let description_width = widest(|row| &row.description);
    let line = |row: &MenuRow| {
        let mut line = format!("{}{:label_width$}", cursor(row.is_selected), row.label);
        if !row.description.is_empty() {
            line += &format!("  {:description_width$}", row.description);
        }
        match row.arrows {
            Some(_) => format!("{line}  < {} >", row.value),
            None => format!("{line}  {}", row.value),
        }
    };
    rows.iter().map(line).collect()
}

fn table_lines(table: &Table) -> Vec<String> {
    let widths = table.widths(words::count_characters);
    let line = |cells: &[String], is_selected: bool| {
        let mut line = cursor(is_selected).to_owned();
        for (column, (cell, &width)) in cells.iter().zip(&widths).enumerate() {
            line += &match column {
                0 => format!("{cell:width$}"),
                _ => format!("  {cell:>width$}"),
            };
        }
        line
    };
    let mut lines = Vec::new();
    if !table.header.is_empty() {
        lines.push(line(&table.header, false));
    }
    lines.extend(table.rows.iter().map(|row| line(&row.cells, row.is_selected)));
    lines
}
