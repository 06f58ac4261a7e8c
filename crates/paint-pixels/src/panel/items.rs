//! A panel's parts as one column of items, each of its own height.

use std::rc::Rc;

use tetris_app::{Chart, Excerpt, Field, MenuRow, Panel, Part, Picture, QrCode, TableRow, Tone};

use super::metrics::Metrics;
use super::row::RowLayout;
use super::table::{self, Columns};
use super::{chart, field, grid, picture, qr};
use crate::canvas::Canvas;
use crate::geometry::Rect;
use crate::scroll::{List, Selection};
use crate::text::TextStyle;

enum Content<'a> {
    Text(String, Tone),
    MenuRow(RowLayout<'a>),
    TableHeader(&'a [String], Rc<Columns>),
    TableRow(&'a TableRow, Rc<Columns>),
    Field(&'a Field),
    QrCode(&'a QrCode),
    Chart(&'a Chart),
    GridLine(&'a [MenuRow]),
    Headline(&'a str, &'a str),
    Pictures(&'a [(Picture, String)]),
}

struct Item<'a> {
    content: Content<'a>,
    top: f32,
    height: f32,
}

impl Item<'_> {
    /// For one that can be chosen: whether it is.
    fn is_selected(&self) -> Option<bool> {
        match &self.content {
            Content::MenuRow(row) => Some(row.row.is_selected),
            Content::GridLine(cells) => Some(cells.iter().any(|cell| cell.is_selected)),
            Content::TableRow(row, _) if row.target.is_some() => Some(row.is_selected),
            _ => None,
        }
    }
}

pub(super) struct Items<'a> {
    pub(super) height: f32,
    items: Vec<Item<'a>>,
    excerpt: Option<Excerpt>,
    metrics: Metrics,
}

impl<'a> Items<'a> {
    pub(super) fn new(parts: &[&'a Part], width: f32, metrics: Metrics) -> Self {
        let text_width = width - 2.0 * metrics.margin;
        let mut items = Self { height: 0.0, items: Vec::new(), excerpt: None, metrics };
        for (index, part) in parts.iter().enumerate() {
            match (parts[..index].last(), part) {
                (None, _) => {}
                (Some(Part::Text(..)), Part::Text(..)) => items.skip(0.3),
                _ => items.skip(0.6),
            }
            items.add_part(part, parts, text_width);
        }
        items
    }

    fn skip(&mut self, ems: f32) {
        self.height += (ems * self.metrics.em).round();
    }

    fn add(&mut self, content: Content<'a>, height: f32) {
        self.items.push(Item { content, top: self.height, height });
        self.height += height;
    }

    fn add_part(&mut self, part: &'a Part, parts: &[&Part], width: f32) {
        let metrics = self.metrics;
        match part {
            Part::Menu(rows) => {
                for row in RowLayout::all(rows, width + 2.0 * metrics.margin, metrics) {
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
            Part::Grid(cells) => {
                for line in cells.chunks(Panel::GRID_COLUMNS) {
                    self.add(Content::GridLine(line), metrics.row);
                }
            }
            Part::Headline(name, number) => {
                self.add(Content::Headline(name, number), (4.0 * metrics.em).round());
            }
            Part::Pictures(pictures) => {
                self.add(Content::Pictures(pictures), picture::line_height(width, metrics));
            }
            unknown => self.add_paragraph(&unknown.to_string(), Tone::Plain, width),
        }
    }

    fn add_paragraph(&mut self, text: &str, tone: Tone, width: f32) {
        let style = self.metrics.paragraph_style();
        for words in style.wrap(text, width) {
            self.add(Content::Text(words.to_owned(), tone), style.line_height());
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
        for item in &self.items {
            let Some(is_selected) = item.is_selected() else { continue };
            if is_selected {
                let span = item.top..item.top + item.height;
                list.selected = Some(Selection { index: list.choices, span });
            }
            list.choices += 1;
        }
        list
    }

    /// Paints those that show in an area, when `offset` pixels are above it.
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Rect, offset: f32) {
        for item in &self.items {
            let place = Rect { y: area.y + item.top - offset, h: item.height, ..area };
            if place.bottom() <= area.y || place.y >= area.bottom() {
                continue;
            }
            let earlier_hits = canvas.hits.len();
            canvas.clipped(area, |canvas| self.paint_item(canvas, item, place));
            // A row that is cut off is no target: what shows of it is too thin to aim at.
            let hidden = (area.y - place.y).max(place.bottom() - area.bottom());
            if hidden > self.metrics.margin {
                canvas.hits.truncate(earlier_hits);
            }
        }
    }

    fn paint_item(&self, canvas: &mut Canvas, item: &Item, area: Rect) {
        match &item.content {
            Content::Text(text, tone) => {
                let area = area.inset(self.metrics.margin, 0.0);
                canvas.write(
                    text,
                    area,
                    self.metrics.paragraph_style(),
                    canvas.colours.tone(*tone),
                );
            }
            Content::MenuRow(row) => row.paint(canvas, area),
            Content::Field(field) => field::paint(canvas, field, area, self.metrics),
            Content::QrCode(code) => qr::paint(canvas, code, area),
            Content::Chart(chart) => {
                chart::paint(canvas, chart, area.inset(self.metrics.margin, 0.0), self.metrics);
            }
            Content::GridLine(cells) => grid::paint(canvas, cells, area, self.metrics),
            Content::Headline(name, number) => {
                let Metrics { em, margin, .. } = self.metrics;
                let mut area = area.inset(margin, 0.0);
                let style = TextStyle::new(0.7 * em).capitals();
                canvas.write(name, area.cut_top(em), style, canvas.colours.quiet_on_card);
                canvas.write(number, area, TextStyle::new(3.0 * em), canvas.colours.text);
            }
            Content::Pictures(pictures) => {
                picture::paint_line(canvas, pictures, area, self.metrics)
            }
            Content::TableHeader(names, columns) => columns.paint_header(canvas, names, area),
            Content::TableRow(row, columns) => columns.paint_row(canvas, row, area),
        }
    }
}
