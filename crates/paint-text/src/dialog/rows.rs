//! A panel's parts, set in rows of text.

use qrcode::render::{Renderer, unicode::Dense1x2};
use ratatui_core::text::{Line, Span};
use tetris_app::{Chart, MenuRow, Panel, Part, Picture, QrCode, RowKind, Table, TableRow, Tone};

use super::{chart, headline, preview};
use crate::look::Look;
use crate::text;

/// In squares. With more, the largest code would not fit 22 rows.
const QR_BORDER: u32 = 2;

/// One part of a panel.
#[derive(Default)]
pub(super) struct Section<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// The first row names the columns, so it stays when the others scroll.
    pub(super) has_header: bool,
    /// The cursor can come here, so rows that are left out can be reached.
    pub(super) can_scroll: bool,
    /// Its list has more rows than it holds, above and below.
    pub(super) goes_on: [bool; 2],
    /// It is drawn over its rows, which are blank, in however many it gets.
    pub(super) chart: Option<&'a Chart>,
    /// It is shown whole, or else only its first row.
    pub(super) is_all_or_one: bool,
    /// They are drawn over its blank rows too.
    pub(super) pictures: &'a [(Picture, String)],
}

/// Words against the left edge, and words against the right.
#[derive(Default)]
pub(super) struct Row<'a> {
    pub(super) left: Line<'a>,
    /// It starts in its own column, after the left words.
    pub(super) description: Line<'a>,
    pub(super) description_column: u16,
    pub(super) right: Line<'a>,
    pub(super) is_selected: bool,
    /// Only one cell of it is, which its words show.
    pub(super) is_a_grid_line: bool,
}

impl<'a> Section<'a> {
    pub(super) fn new(part: &'a Part, look: Look, width: u16) -> Self {
        match part {
            Part::Text(words, tone) => Self::of_lines(text::wrap(words, width, look.text(*tone))),
            Part::Menu(rows) => {
                let described = rows.iter().filter(|row| !row.description.is_empty());
                let column = described.map(|row| text::width(&row.label) + 2).max().unwrap_or(0);
                let rows = rows.iter().map(|row| menu_row(row, column, look)).collect();
                Self { rows, can_scroll: true, ..Self::default() }
            }
            Part::Table(table) => Self {
                rows: table_rows(table, look),
                has_header: !table.header.is_empty(),
                can_scroll: table.rows.iter().any(|row| row.target.is_some()),
                goes_on: table.excerpt.map_or([false; 2], |it| it.beyond.map(|rows| rows > 0)),
                ..Self::default()
            },
            Part::QrCode(code) if !look.is_ascii => Self::of_lines(qr_lines(code, look)),
            Part::Chart(chart) => {
                let blank_rows = vec![Line::default(); chart::rows(width)];
                Self { chart: Some(chart), ..Self::of_lines(blank_rows) }
            }
            Part::Grid(cells) => {
                let rows = cells.chunks(Panel::GRID_COLUMNS).map(|line| grid_line(line, look));
                Self { rows: rows.collect(), can_scroll: true, ..Self::default() }
            }
            Part::Headline(name, number) => Self {
                is_all_or_one: true,
                ..Self::of_lines(headline_lines(name, number, look, width))
            },
            Part::Pictures(pictures) => {
                let blank = Line::from(
                    " ".repeat(pictures.len() * usize::from(preview::PICTURE_COLUMNS) - 1),
                );
                let blank_rows = vec![blank; usize::from(preview::PICTURE.height) + 1];
                Self { pictures, is_all_or_one: true, ..Self::of_lines(blank_rows) }
            }
            _ => Self::of_lines(text::wrap(&part.to_string(), width, look.text(Tone::Plain))),
        }
    }

    fn of_lines(lines: Vec<Line<'a>>) -> Self {
        let rows = lines.into_iter().map(|left| Row { left, ..Row::default() }).collect();
        Self { rows, ..Self::default() }
    }

    pub(super) fn selected(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.is_selected)
    }
}

impl Row<'_> {
    /// The columns that it needs. Only its description is cut short to fit `room`.
    pub(super) fn width(&self, room: u16) -> u16 {
        let description_end = self.description_column + self.description.width() as u16;
        let with_description = (description_end + self.right_width()).min(room);
        with_description.max(self.left.width() as u16 + self.right_width())
    }

    /// With a gap before it.
    pub(super) fn right_width(&self) -> u16 {
        let width = self.right.width() as u16;
        width + u16::from(width > 0)
    }
}

fn menu_row(row: &MenuRow, description_column: u16, look: Look) -> Row<'_> {
    let value = &row.value;
    let value = match (row.kind, row.arrows) {
        (_, Some(_)) if look.is_rich() => format!("‹ {value} ›"),
        (_, Some(_)) => format!("< {value} >"),
        (RowKind::Switch(true), _) => format!("{value} [x]"),
        (RowKind::Switch(false), _) => format!("{value} [ ]"),
        (RowKind::Submenu, _) => {
            format!("{value} {}", look.either('…', '>')).trim_start().to_owned()
        }
        (RowKind::Main, _) => format!("{value} {}", look.either("►", ">>")).trim_start().to_owned(),
        _ => value.clone(),
    };
    // What does something is bold, and a value is brighter than a mere detail.
    let (label_style, value_style) = match row.kind {
        RowKind::Main => (look.bold(look.accent()), look.fg(look.accent())),
        RowKind::Button | RowKind::Submenu => {
            (look.bold(look.tone(Tone::Plain)), look.text(Tone::Quiet))
        }
        RowKind::Switch(true) => (look.text(Tone::Plain), look.text(Tone::Good)),
        _ if row.arrows.is_some() => (look.text(Tone::Plain), look.text(Tone::Plain)),
        _ => (look.text(Tone::Plain), look.text(Tone::Quiet)),
    };
    Row {
        left: Line::styled(&row.label, label_style),
        description: Line::styled(&row.description, look.text(Tone::Quiet)),
        description_column: if row.description.is_empty() { 0 } else { description_column },
        right: Line::styled(value, value_style).right_aligned(),
        is_selected: row.is_selected,
        is_a_grid_line: false,
    }
}

fn grid_line(cells: &[MenuRow], look: Look) -> Row<'static> {
    let span = |cell: &MenuRow| match cell.is_selected {
        true => Span::styled(format!(">{:>3} ", cell.label), look.bar(look.accent())),
        false => Span::styled(format!(" {:>3} ", cell.label), look.bold(look.tone(Tone::Plain))),
    };
    let is_selected = cells.iter().any(|cell| cell.is_selected);
    Row {
        left: cells.iter().map(span).collect(),
        is_selected,
        is_a_grid_line: true,
        ..Row::default()
    }
}

fn headline_lines(name: &str, number: &str, look: Look, width: u16) -> Vec<Line<'static>> {
    let strong = look.bold(look.tone(Tone::Plain));
    let Some(large) = headline::lines(number, width).filter(|_| !look.is_ascii) else {
        return vec![Line::styled(format!("{name} {number}"), strong)];
    };
    // The plain number comes first, so that it can be copied, and stays when rows are short.
    let plain = Line::styled(format!("{name} {number}"), look.text(Tone::Quiet));
    [plain].into_iter().chain(large.map(|line| Line::styled(line, strong))).collect()
}

fn table_rows<'a>(table: &'a Table, look: Look) -> Vec<Row<'a>> {
    let widths = table.widths(text::width);
    let row = |cells: &'a [String], first_tone, tone| Row {
        left: Line::styled(cells.first().map_or("", String::as_str), look.text(first_tone)),
        right: Line::styled(aligned_numbers(cells, &widths), look.text(tone)).right_aligned(),
        ..Row::default()
    };
    let mut rows = Vec::new();
    if !table.header.is_empty() {
        rows.push(row(&table.header, Tone::Quiet, Tone::Quiet));
    }
    // With no header, the first column names the stats.
    let first_tone = if table.header.is_empty() { Tone::Quiet } else { Tone::Plain };
    for TableRow { cells, is_selected, .. } in &table.rows {
        rows.push(Row { is_selected: *is_selected, ..row(cells, first_tone, Tone::Plain) });
    }
    rows
}

/// All cells but the first, each against the right of its column.
fn aligned_numbers(cells: &[String], widths: &[u16]) -> String {
    let padded = |(column, width): (usize, &u16)| {
        let cell = cells.get(column).map_or("", String::as_str);
        " ".repeat((width - text::width(cell)).into()) + cell
    };
    widths.iter().enumerate().skip(1).map(padded).collect::<Vec<_>>().join("  ")
}

/// Two squares to a character, black on white in any theme.
fn qr_lines(code: &QrCode, look: Look) -> Vec<Line<'static>> {
    let colour = |&is_dark: &bool| if is_dark { qrcode::Color::Dark } else { qrcode::Color::Light };
    let squares: Vec<_> = code.rows.iter().flatten().map(colour).collect();
    let text = Renderer::<Dense1x2>::new(&squares, code.rows.len(), QR_BORDER).build();
    let line = |line: &str| Line::styled(line.to_owned(), look.black_on_white()).centered();
    text.lines().map(line).collect()
}
