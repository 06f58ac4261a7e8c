//! The lines of a panel's tables. Those with as many columns share them.

use tetris_app::{Part, Table, TableRow};

use super::metrics::Metrics;
use super::row;
use crate::canvas::Canvas;
use crate::colours::Colour;
use crate::geometry::Rect;
use crate::text::{Align, TextStyle};

/// In ems.
const LEAST_GAP: f32 = 0.7;

pub(super) struct Columns {
    /// In ems.
    widths: Vec<f32>,
    /// The size of the type, which shrinks until the columns fit.
    size: f32,
    gap: f32,
    metrics: Metrics,
}

/// The height of a header, and of a row that cannot be chosen.
pub(super) fn line_height(metrics: Metrics) -> f32 {
    (metrics.em * 1.55).round()
}

fn count_columns(table: &Table) -> usize {
    table.rows.iter().map(|row| row.cells.len()).fold(table.header.len(), usize::max)
}

impl Columns {
    /// For a table that is one of `parts`.
    pub(super) fn new(table: &Table, parts: &[&Part], width: f32, metrics: Metrics) -> Self {
        let style = TextStyle::new(1.0);
        let measure = |text: &str| style.width(text).max(style.tabular().width(text));
        let mut widths = vec![0.0_f32; count_columns(table)];
        for part in parts {
            let Part::Table(other) = part else { continue };
            if count_columns(other) != widths.len() {
                continue;
            }
            for (widest, width) in widths.iter_mut().zip(other.widths(measure)) {
                *widest = widest.max(width);
            }
        }
        let ems: f32 = widths.iter().sum();
        let gaps = widths.len().max(2) as f32 - 1.0;
        let size = (metrics.em * 0.94).min(width / (ems + gaps * LEAST_GAP)).floor();
        Self { widths, size, gap: (width - ems * size) / gaps, metrics }
    }

    pub(super) fn paint_header(&self, canvas: &mut Canvas, names: &[String], area: Rect) {
        let Metrics { em, margin, .. } = self.metrics;
        let quiet = canvas.colours.quiet;
        self.paint_cells(canvas, names, area, TextStyle::new(self.size * 0.85), [quiet; 2]);
        let rule = Rect { y: area.bottom() - em / 6.0, h: (em / 16.0).max(1.0), ..area };
        canvas.fill(rule.inset(margin, 0.0), canvas.colours.lit_button);
    }

    pub(super) fn paint_row(&self, canvas: &mut Canvas, row: &TableRow, area: Rect) {
        let colours = canvas.colours;
        let mut text_colours = [colours.quiet, colours.text];
        if let Some(target) = row.target {
            row::paint_background(canvas, self.metrics, area, target, row.is_selected);
            if row.is_selected {
                text_colours = [colours.on_accent; 2];
            }
        }
        self.paint_cells(canvas, &row.cells, area, TextStyle::new(self.size), text_colours);
    }

    /// The first cell is words, and the others are stats.
    fn paint_cells(
        &self,
        canvas: &mut Canvas,
        cells: &[String],
        area: Rect,
        style: TextStyle,
        [word_colour, number_colour]: [Colour; 2],
    ) {
        let mut rest = area.inset(self.metrics.margin, 0.0);
        for (index, (text, width)) in cells.iter().zip(&self.widths).enumerate() {
            let cell = rest.cut_left(width * self.size);
            rest.cut_left(self.gap);
            if index == 0 {
                canvas.write(text, cell, style, word_colour);
            } else {
                canvas.write(text, cell, style.tabular().aligned(Align::Right), number_colour);
            }
        }
    }
}
