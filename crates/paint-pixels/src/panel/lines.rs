//! A panel's parts as one column of lines, each of its own height.

use std::rc::Rc;

use tetris_app::{Chart, Excerpt, Field, Part, QrCode, TableRow, Tone};

use super::metrics::Metrics;
use super::row::Row;
use super::table::{self, Columns};
use super::{chart, field, qr};
use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::scroll::{List, Selection};
use crate::window::WindowState;

enum Content<'a> {
    Text(String, Tone),
    MenuRow(Row<'a>),
    TableHeader(&'a [String], Rc<Columns>),
    TableRow(&'a TableRow, Rc<Columns>),
    Field(&'a Field),
    QrCode(&'a QrCode),
    Chart(&'a Chart),
}

struct Line<'a> {
    content: Content<'a>,
    top: f32,
    height: f32,
}

impl Line<'_> {
    /// For a line that can be chosen: whether it is.
    fn is_selected(&self) -> Option<bool> {
        match &self.content {
            Content::MenuRow(row) => Some(row.row.is_selected),
            Content::TableRow(row, _) if row.target.is_some() => Some(row.is_selected),
            _ => None,
        }
    }
}

pub(super) struct Lines<'a> {
    pub(super) height: f32,
    lines: Vec<Line<'a>>,
    excerpt: Option<Excerpt>,
    metrics: Metrics,
}

impl<'a> Lines<'a> {
    pub(super) fn new(parts: &[&'a Part], width: f32, metrics: Metrics) -> Self {
        let text_width = width - 2.0 * metrics.indent;
        let mut lines = Self { height: 0.0, lines: Vec::new(), excerpt: None, metrics };
        for (index, part) in parts.iter().enumerate() {
            match (parts[..index].last(), part) {
                (None, _) => {}
                (Some(Part::Text(..)), Part::Text(..)) => lines.skip(0.3),
                _ => lines.skip(0.6),
            }
            lines.add_part(part, parts, text_width);
        }
        lines
    }

    fn skip(&mut self, ems: f32) {
        self.height += (ems * self.metrics.em).round();
    }

    fn add(&mut self, content: Content<'a>, height: f32) {
        self.lines.push(Line { content, top: self.height, height });
        self.height += height;
    }

    fn add_part(&mut self, part: &'a Part, parts: &[&Part], width: f32) {
        let metrics = self.metrics;
        match part {
            Part::Menu(rows) => {
                for row in Row::all(rows, width + 2.0 * metrics.indent, metrics) {
                    let height = row.height;
                    self.add(Content::MenuRow(row), height);
                }
            }
            Part::Table(table) => {
                self.excerpt = self.excerpt.or(table.excerpt);
                let columns = Rc::new(Columns::new(table, parts, width, metrics));
                let plain = table::line_height(metrics);
                if !table.header.is_empty() {
                    self.add(Content::TableHeader(&table.header, Rc::clone(&columns)), plain);
                }
                for row in &table.rows {
                    let height = if row.target.is_some() { metrics.row } else { plain };
                    self.add(Content::TableRow(row, Rc::clone(&columns)), height);
                }
            }
            Part::Text(text, tone) => self.add_paragraph(text, *tone, width),
            Part::Field(field) => self.add(Content::Field(field), metrics.row),
            Part::QrCode(code) => {
                self.add(Content::QrCode(code), width.min(metrics.tallest_picture))
            }
            Part::Chart(chart) => self.add(Content::Chart(chart), chart::height(width, metrics)),
            unknown => self.add_paragraph(&unknown.to_string(), Tone::Plain, width),
        }
    }

    fn add_paragraph(&mut self, text: &str, tone: Tone, width: f32) {
        let pen = self.metrics.paragraph_pen();
        for line in pen.wrap(text, width) {
            self.add(Content::Text(line.to_owned(), tone), pen.line_height());
        }
    }

    /// The height of the rows that the view leaves out, above and below.
    pub(super) fn beyond(&self) -> [f32; 2] {
        let rows = self.excerpt.map_or([0; 2], |excerpt| excerpt.beyond);
        rows.map(|rows| rows as f32 * self.metrics.row)
    }

    /// What scrolling needs to know.
    pub(super) fn as_list(&self, visible: f32) -> List {
        let excerpt = self.excerpt.map(|excerpt| (excerpt, self.metrics.row));
        let mut list = List { height: self.height, visible, choices: 0, selected: None, excerpt };
        for line in &self.lines {
            let Some(is_selected) = line.is_selected() else { continue };
            if is_selected {
                let span = line.top..line.top + line.height;
                list.selected = Some(Selection { index: list.choices, span });
            }
            list.choices += 1;
        }
        list
    }

    /// Paints those that show in an area, when `offset` pixels are above it.
    pub(super) fn paint(&self, canvas: &mut Canvas, window: WindowState, area: Rect, offset: f32) {
        for line in &self.lines {
            let place = Rect { y: area.y + line.top - offset, h: line.height, ..area };
            if place.bottom() <= area.y || place.y >= area.bottom() {
                continue;
            }
            let earlier_hits = canvas.hits.len();
            canvas.clipped(area, |canvas| self.paint_line(canvas, window, line, place));
            // A row that is cut off is no target: what shows of it is too thin to aim at.
            let hidden = (area.y - place.y).max(place.bottom() - area.bottom());
            if hidden > self.metrics.margin {
                canvas.hits.truncate(earlier_hits);
            }
        }
    }

    fn paint_line(&self, canvas: &mut Canvas, window: WindowState, line: &Line, area: Rect) {
        match &line.content {
            Content::Text(text, tone) => {
                let area = area.inset(self.metrics.indent, 0.0);
                canvas.write(text, area, self.metrics.paragraph_pen(), canvas.colours.tone(*tone));
            }
            Content::MenuRow(row) => row.paint(canvas, window, area),
            Content::Field(field) => field::paint(canvas, field, area, self.metrics),
            Content::QrCode(code) => qr::paint(canvas, code, area),
            Content::Chart(chart) => {
                chart::paint(canvas, chart, area.inset(self.metrics.indent, 0.0), self.metrics);
            }
            Content::TableHeader(names, columns) => columns.paint_header(canvas, names, area),
            Content::TableRow(row, columns) => columns.paint_row(canvas, window, row, area),
        }
    }
}
