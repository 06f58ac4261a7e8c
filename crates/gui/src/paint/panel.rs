//! Menus, tables and paragraphs, on a card.

use macroquad::color::BLACK;
use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{MenuRow, Panel, Part, Table, Target, Tone};

use crate::canvas::{Canvas, Hit};
use crate::geometry::Cut;
use crate::icon::Icon;
use crate::screen::Scene;
use crate::sprite::Sprite;
use crate::style::{ACCENT, CARD, EDGE, INK, QUIET, WELL, ink};
use crate::text::Pen;

/// In ems: the card's margin, a row's own margin, the title, a paragraph's line, a gap.
const MARGIN: f32 = 0.7;
const INDENT: f32 = 0.7;
const TITLE: f32 = 2.9;
const LINE: f32 = 1.25;
const GAP: f32 = 0.6;

/// A panel, measured to fit a room.
pub(crate) struct Sheet<'a> {
    panel: &'a Panel,
    pub(crate) size: Vec2,
    em: f32,
    /// The height of a row that can be chosen.
    pitch: f32,
}

impl<'a> Sheet<'a> {
    /// At least `ems` wide. Where it is too tall, first the rows close up, then the type shrinks.
    pub(crate) fn new(panel: &'a Panel, ems: f32, unit: f32, room: Rect) -> Self {
        let ems = columns(panel).iter().map(|ems| ems + 1.4).sum::<f32>().max(ems);
        let (mut em, mut spacing) = ((17.0 * unit).round(), 2.5);
        loop {
            let mut sheet =
                Self { panel, size: vec2((ems * em).min(room.w), 0.0), em, pitch: em * spacing };
            let title = if panel.title.is_empty() { 0.0 } else { TITLE };
            let parts: f32 = panel.parts.iter().map(|part| sheet.height(part) + GAP * em).sum();
            sheet.size.y = parts + (title + 2.0 * MARGIN - GAP) * em;
            if sheet.size.y <= room.h || em <= 4.0 {
                return sheet;
            }
            (em, spacing) = if spacing > 1.55 { (em, spacing - 0.1) } else { (em - 1.0, spacing) };
        }
    }

    fn pen(&self, tone: Tone) -> Pen {
        Pen::new(self.em * 0.86, ink(tone))
    }

    fn lines<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let width = self.size.x - 2.0 * (MARGIN + INDENT) * self.em;
        text.lines().flat_map(|line| self.pen(Tone::Plain).wrap(line, width)).collect()
    }

    fn table_pitch(&self, table: &Table) -> f32 {
        let can_be_chosen = table.rows.iter().any(|row| row.target.is_some());
        self.pitch.min(self.em * if can_be_chosen { 2.2 } else { 1.6 })
    }

    fn height(&self, part: &Part) -> f32 {
        let paragraph = |text: &str| self.lines(text).len() as f32 * LINE * self.em;
        match part {
            Part::Menu(rows) => rows.len() as f32 * self.pitch,
            Part::Table(table) => {
                (table.rows.len() + usize::from(!table.header.is_empty())) as f32
                    * self.table_pitch(table)
            }
            // An aside changes with the selected row. If its height did too, the rows would move
            // under the pointer.
            Part::Text(text, Tone::Quiet) => paragraph(text).max(2.0 * LINE * self.em),
            other => paragraph(&other.to_string()),
        }
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, scene: &Scene, room: Rect) {
        let (card, em) = (room.middle(self.size), self.em);
        canvas.glow(card.offset(vec2(0.0, em / 2.0)), em * 2.0, BLACK.with_alpha(0.5));
        canvas.card(card, em * 0.9, CARD);
        let mut rest = card.inset(MARGIN * em, MARGIN * em);
        if !self.panel.title.is_empty() {
            let area =
                rest.cut_top(TITLE * em).inset(INDENT * em, 0.0).offset(vec2(0.0, -0.1 * em));
            canvas.write(&self.panel.title, area, Pen::new(em * 1.55, INK));
        }
        for part in &self.panel.parts {
            let mut area = rest.cut_top(self.height(part));
            match part {
                Part::Menu(rows) => {
                    rows.iter().for_each(|row| {
                        self.menu_row(canvas, scene, row, area.cut_top(self.pitch))
                    });
                }
                Part::Table(table) => self.table(canvas, table, area),
                Part::Text(text, tone) => self.paragraph(canvas, text, *tone, area),
                other => self.paragraph(canvas, &other.to_string(), Tone::Plain, area),
            }
            rest.cut_top(GAP * em);
        }
    }

    fn paragraph(&self, canvas: &mut Canvas, text: &str, tone: Tone, area: Rect) {
        let lines = self.lines(text);
        let mut area =
            area.middle(vec2(area.w - 2.0 * INDENT * self.em, lines.len() as f32 * LINE * self.em));
        for line in lines {
            canvas.write(line, area.cut_top(LINE * self.em), self.pen(tone));
        }
    }

    /// Marks a row that is selected or can be clicked, and returns the room for its words.
    fn row(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        is_selected: bool,
        target: Option<Target>,
    ) -> Rect {
        if is_selected {
            canvas.rounded(area.inset(0.0, area.h * 0.04), self.em * 0.5, ACCENT);
        }
        canvas.hits.extend(target.map(|target| (area, Hit::Row(target))));
        area.inset(INDENT * self.em, 0.0)
    }

    fn menu_row(&self, canvas: &mut Canvas, scene: &Scene, row: &MenuRow, area: Rect) {
        let em = self.em;
        let mut words = self.row(canvas, area, row.is_selected, Some(row.target));
        let [strong, weak] = if row.is_selected { [WELL; 2] } else { [INK, QUIET] };
        let (label, mut value) = (Pen::new(em, strong), Pen::new(em * 0.94, weak).aligned(1.0));
        canvas.write(&row.label, words, label);
        words.cut_left(label.width(&row.label) + em / 2.0);
        if let Some([less, more]) = row.arrows {
            words.w += INDENT * em;
            words =
                words.cut_right(words.w.min((value.width(&row.value) + 4.2 * em).max(10.0 * em)));
            let arrows = [
                (words.cut_left(2.0 * em), Icon::Left, less),
                (words.cut_right(2.0 * em), Icon::Right, more),
            ];
            for (area, icon, target) in arrows {
                if scene.points_at(area) {
                    canvas.rounded(area.middle(Vec2::splat(em * 1.5)), em, weak.with_alpha(0.2));
                }
                let size = (em * 0.8).round();
                canvas.stamp(
                    Sprite::Icon { size: size as u16, icon },
                    area.center() - size / 2.0,
                    weak,
                );
                canvas.hits.push((area, Hit::Button(target)));
            }
            value = Pen::new(em * 0.94, strong).centred();
        }
        canvas.write(&row.value, words, value);
    }

    fn table(&self, canvas: &mut Canvas, table: &Table, mut area: Rect) {
        let (columns, pitch) = (columns(self.panel), self.table_pitch(table));
        let (ems, gaps) = (columns.iter().sum::<f32>(), columns.len().max(2) as f32 - 1.0);
        let width = area.w - 2.0 * INDENT * self.em;
        let size = (self.em * 0.94).min(width / (ems + gaps * 0.7)).floor();
        let cells = |canvas: &mut Canvas, cells: &[String], mut line: Rect, pens: [Pen; 2]| {
            for (at, (text, column)) in cells.iter().zip(&columns).enumerate() {
                let pen = if at == 0 { pens[0] } else { pens[1].tabular().aligned(1.0) };
                canvas.write(text, line.cut_left(column * size), pen);
                line.cut_left((width - ems * size) / gaps);
            }
        };
        if !table.header.is_empty() {
            let line = area.cut_top(pitch).inset(INDENT * self.em, 0.0);
            cells(canvas, &table.header, line, [Pen::new(size * 0.85, QUIET); 2]);
            canvas.fill(
                Rect { y: line.bottom() - self.em / 6.0, h: (self.em / 16.0).max(1.0), ..line },
                EDGE,
            );
        }
        for row in &table.rows {
            let line = self.row(canvas, area.cut_top(pitch), row.is_selected, row.target);
            let inks = if row.is_selected { [WELL; 2] } else { [QUIET, INK] };
            cells(canvas, &row.cells, line, inks.map(|ink| Pen::new(size, ink)));
        }
    }
}

/// Each column's width, in ems. A panel's tables share their columns.
fn columns(panel: &Panel) -> Vec<f32> {
    let tables = panel
        .parts
        .iter()
        .filter_map(|part| if let Part::Table(table) = part { Some(table) } else { None });
    let mut widths: Vec<f32> = Vec::new();
    for cells in
        tables.flat_map(|table| table.rows.iter().map(|row| &row.cells).chain([&table.header]))
    {
        widths.resize(widths.len().max(cells.len()), 0.0);
        for (width, text) in widths.iter_mut().zip(cells) {
            let pen = Pen::new(1.0, INK);
            *width = width.max(pen.width(text)).max(pen.tabular().width(text));
        }
    }
    widths
}
