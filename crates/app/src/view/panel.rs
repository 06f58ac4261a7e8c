//! Menus, tables and paragraphs under a title.

use std::fmt;

use super::chart::Chart;
use super::field::Field;
use super::menu_row::{MenuRow, Preview, RowKind};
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
    /// For a second pane. The parts say all that is needed without it.
    pub preview: Option<Preview>,
}

impl Panel {
    /// How many cells of a [`Part::Grid`] stand side by side.
    pub const GRID_COLUMNS: usize = 5;

    /// For a shell that shows the preview: takes from the rows what the preview now says.
    pub fn shorten_rows(&mut self) {
        for part in &mut self.parts {
            let Part::Menu(rows) = part else { continue };
            for row in rows.iter_mut().filter(|row| row.is_in_the_preview) {
                row.description.clear();
                row.value.clear();
                row.picture = None;
            }
        }
    }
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
    /// Buttons with a short label each, in lines of [`Panel::GRID_COLUMNS`].
    Grid(Vec<MenuRow>),
    /// The one number that matters: its name, and then itself.
    Headline(String, String),
    /// Up to three, side by side, each over a caption of a few words.
    Pictures(Vec<(Picture, String)>),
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
            Self::Headline(name, number) => return write!(f, "{name} {number}"),
            Self::Pictures(pictures) => picture_lines(pictures),
            Self::Grid(cells) => cells.chunks(Panel::GRID_COLUMNS).map(grid_line).collect(),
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
        match (row.kind, row.arrows) {
            (RowKind::Switch(is_on), _) => {
                format!("{line}  [{}] {}", if is_on { 'x' } else { ' ' }, row.value)
            }
            (_, Some(_)) => format!("{line}  < {} >", row.value),
            (_, None) => format!("{line}  {}", row.value),
        }
    };
    rows.iter().map(line).collect()
}

fn grid_line(cells: &[MenuRow]) -> String {
    cells.iter().map(|cell| format!("{}{:3}", cursor(cell.is_selected), cell.label)).collect()
}

fn picture_lines(pictures: &[(Picture, String)]) -> Vec<String> {
    let height = pictures.iter().map(|(picture, _)| picture.rows.len()).max().unwrap_or(0);
    let mut lines = vec![String::new(); height + 1];
    for (picture, caption) in pictures {
        for (y, line) in lines[..height].iter_mut().rev().enumerate() {
            let squares = picture.rows.get(y).into_iter().flatten();
            *line += &format!("{:20}", squares.map(|square| square.letter()).collect::<String>());
        }
        lines[height] += &format!("{caption:20}");
    }
    lines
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
