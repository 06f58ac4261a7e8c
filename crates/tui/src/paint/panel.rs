//! Menus, tables and text, on a card.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::symbols::border;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};
use tetris_app::{MenuRow, Panel, Part, Table};
use textwrap::core::display_width;

use super::Canvas;
use super::look::{ACCENT, GROUND, Ink, Look, QUIET, TEXT, WALL};

/// The border, and room for the cursor on one side and its balance on the other.
const MARGIN: u16 = 3;
const MOST_ROWS: usize = 19;

const ASCII_BORDER: border::Set = border::Set {
    top_left: "+",
    top_right: "+",
    bottom_left: "+",
    bottom_right: "+",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// A panel, set in rows.
pub(super) struct Card {
    rows: Vec<Row>,
    width: u16,
}

/// Words against the left edge, and words against the right.
struct Row {
    left: (String, Ink),
    right: (String, Ink),
    is_selected: bool,
}

impl Card {
    /// A card has one of a few widths, so that it keeps still while its values change.
    pub(super) fn new(panel: &Panel, look: Look, widths: &[u16]) -> Self {
        let has_text = panel.parts.iter().any(|part| matches!(part, Part::Text(..)));
        let mut card = Self { rows: Vec::new(), width: 0 };
        for &width in widths.iter().filter(|&&width| width >= 30 || !has_text) {
            let parts = panel.parts.iter().map(|part| rows(part, look, width.into()));
            let rows: Vec<_> = parts
                .flat_map(|rows| std::iter::once(Row::text("", TEXT)).chain(rows))
                .skip(1)
                .collect();
            let widest =
                rows.iter().map(Row::width).fold(display_width(&panel.title), usize::max) as u16;
            card = Self { rows, width: width.max(widest) };
            if widest <= width && card.rows.len() <= MOST_ROWS {
                break;
            }
        }
        card
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.width + 2 * MARGIN, self.rows.len() as u16 + 4)
    }
}

impl Row {
    fn text(text: &str, ink: Ink) -> Self {
        Self { left: (text.to_owned(), ink), right: (String::new(), ink), is_selected: false }
    }

    fn width(&self) -> usize {
        let right = display_width(&self.right.0);
        display_width(&self.left.0) + if right > 0 { right + 1 } else { 0 }
    }
}

fn rows(part: &Part, look: Look, width: usize) -> Vec<Row> {
    let wrapped = |text: &str, ink| {
        textwrap::wrap(text, width).iter().map(|line| Row::text(line, ink)).collect()
    };
    match part {
        Part::Text(text, tone) => wrapped(text, Ink::of_tone(*tone)),
        Part::Menu(rows) => rows.iter().map(|row| menu_row(row, look)).collect(),
        Part::Table(table) => table_rows(table),
        _ => wrapped(&part.to_string(), TEXT),
    }
}

fn menu_row(row: &MenuRow, look: Look) -> Row {
    let [less, more] = if look.is_rich() { ['‹', '›'] } else { ['<', '>'] };
    let value = if row.arrows.is_some() {
        format!("{less} {} {more}", row.value)
    } else {
        row.value.clone()
    };
    Row { left: (row.label.clone(), TEXT), right: (value, QUIET), is_selected: row.is_selected }
}

fn table_rows(table: &Table) -> Vec<Row> {
    let header = Some((&table.header, QUIET, false)).filter(|_| !table.header.is_empty());
    let lines =
        header.into_iter().chain(table.rows.iter().map(|row| (&row.cells, TEXT, row.is_selected)));
    let width = |column| {
        lines
            .clone()
            .filter_map(|(cells, ..)| cells.get(column))
            .map(|cell: &String| display_width(cell))
            .max()
    };
    let row = |(cells, ink, is_selected): (&Vec<String>, Ink, bool)| {
        let figures = (1..).map_while(|column| {
            Some(format!("{:>1$}", cells.get(column).map_or("", String::as_str), width(column)?))
        });
        // With no header, the first column names the figures.
        let left = (
            cells.first().cloned().unwrap_or_default(),
            if header.is_some() { ink } else { QUIET },
        );
        Row { left, right: (figures.collect::<Vec<_>>().join("  "), ink), is_selected }
    };
    lines.clone().map(row).collect()
}

impl Canvas<'_> {
    /// With no title, it has no border either.
    pub(super) fn card(&mut self, card: &Card, title: Option<&str>, area: Rect) {
        let look = self.look;
        if let Some(title) = title {
            self.fill(area, GROUND);
            let border = if look.is_rich() {
                border::ROUNDED
            } else {
                look.either(border::PLAIN, ASCII_BORDER)
            };
            let title = Line::from(Span::styled(format!(" {title} "), look.bold(TEXT))).centered();
            Block::bordered()
                .border_set(border)
                .border_style(look.pen(WALL))
                .title(title)
                .render(area, self.buffer);
        }
        let words = area.inner(Margin::new(MARGIN, 2));
        for (y, row) in (words.y..).zip(&card.rows) {
            let style = |ink| if row.is_selected { look.bar(ACCENT) } else { look.pen(ink) };
            if row.is_selected {
                let bar = format!("{:1$}", ">", usize::from(area.width - 2));
                self.line(area.inner(Margin::new(1, 0)), y, Line::styled(bar, style(ACCENT)));
            }
            self.line(words, y, Line::styled(&row.left.0, style(row.left.1)));
            self.line(words, y, Line::styled(&row.right.0, style(row.right.1)).right_aligned());
        }
    }
}
