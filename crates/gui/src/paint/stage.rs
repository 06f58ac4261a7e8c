//! The wells, and the trays and figures that stand round each.

use macroquad::math::{Rect, Vec2, vec2};
use tetris_app::{Stat, Theme, Tray, View, Well};
use tetris_core::Block;

use crate::canvas::Canvas;
use crate::effects;
use crate::geometry::Cut;
use crate::style::{CARD, INK, QUIET, SPENT_BLOCK, WELL, mix};
use crate::text::Pen;
use crate::well::{self, Grid};

/// In units: the least width of a column beside a well, and the heights of a compact stage's strips.
const NARROWEST_SIDE: f32 = 72.0;
const TRAY_STRIP: f32 = 46.0;
const STAT_STRIP: f32 = 36.0;
const NAME_STRIP: f32 = 24.0;

/// The largest arrangement of the wells that fits a room.
pub(crate) struct Stage {
    pub(crate) size: Vec2,
    /// A square's side, in whole pixels.
    pub(crate) cell: f32,
    /// The width of the column on each side of a well. A compact stage has none: its trays go
    /// above the well and its figures below.
    side: Option<f32>,
    /// Between two players.
    gap: f32,
    unit: f32,
}

impl Stage {
    pub(crate) fn new(wells: &[Well], unit: f32, room: Vec2) -> Self {
        let (count, well) = (wells.len() as f32, &wells[0]);
        let squares = vec2(well.width as f32, (well.height + well.headroom) as f32 + 0.3);
        let name = if well.name.is_empty() { 0.0 } else { NAME_STRIP * unit };
        let gap = (count - 1.0) * room.x * 0.03;
        let each = vec2((room.x - gap) / count, room.y - name);
        let fit = |around: Vec2| ((each - around) / squares).min_element().floor().max(2.0);

        let cell = fit(vec2(2.0 * NARROWEST_SIDE * unit, 0.0));
        let cell = cell.min((each.x / (squares.x + 7.0)).floor().max(2.0));
        let side = ((each.x - squares.x * cell) / 2.0).min((5.6 * cell).max(NARROWEST_SIDE * unit));
        let stats = if well.stats.is_empty() { 0.0 } else { 2.0 * STAT_STRIP };
        let strips = vec2(12.0, TRAY_STRIP + stats + 8.0) * unit;
        let (cell, side, around) = if fit(strips) > cell * 1.15 {
            (fit(strips), None, strips)
        } else {
            (cell, Some(side), vec2(2.0 * side, 0.0))
        };
        Self {
            size: (squares * cell + around) * vec2(count, 1.0) + vec2(gap, name),
            cell,
            side,
            gap,
            unit,
        }
    }

    pub(crate) fn paint(&self, canvas: &mut Canvas, view: &View, room: Rect) {
        let mut rest = room.middle(self.size);
        for well in &view.wells {
            let mut area = rest.cut_left((self.size.x - self.gap) / view.wells.len() as f32);
            rest.cut_left(self.gap);
            if !well.name.is_empty() {
                let pen = Pen::new(15.0 * self.unit, INK).centred();
                canvas.write(&well.name, area.cut_bottom(NAME_STRIP * self.unit), pen);
            }
            let top = area.y + if self.side.is_some() { 0.0 } else { TRAY_STRIP * self.unit };
            let grid = Grid::new(well, vec2(area.center().x, top), self.cell);
            well::paint(canvas, view, well, grid);
            let callouts = match self.side {
                Some(_) => self.columns(canvas, view.theme, well, grid.inside, area),
                None => self.strips(canvas, view.theme, well, grid.inside, area),
            };
            effects::callouts(
                canvas,
                view,
                well,
                callouts,
                (self.cell * 0.95).max(16.0 * self.unit),
            );
        }
    }

    /// Hold and the main figures on the left, previews and the rest on the right. Returns the
    /// room left for callouts.
    fn columns(
        &self,
        canvas: &mut Canvas,
        theme: Theme,
        well: &Well,
        inside: Rect,
        area: Rect,
    ) -> Rect {
        let side = inside.x - area.x;
        let gap = side * 0.11 + if well.meter.is_some() { self.cell * 0.25 } else { 0.0 };
        let width = side * 0.95 - gap;
        let mut left = Rect { x: inside.x - gap - width, w: width, ..inside };
        let mut right = Rect { x: inside.right() + gap, w: width, ..inside };
        let label = (self.cell * 0.42).max(10.0 * self.unit);
        let slot = (width * 0.56).min(inside.h / 9.4);
        for (tray, column) in [(&well.hold, &mut left), (&well.next, &mut right)] {
            let Some(tray) = tray else { continue };
            let mut card = column.cut_top(label * 2.6 + slot * tray.slots as f32);
            canvas.card(card, width * 0.08, mix(WELL, CARD, 0.35));
            canvas.write(
                tray.label,
                card.cut_top(label * 2.4),
                Pen::new(label, QUIET).capitals().centred(),
            );
            pieces(canvas, theme, tray, card.cut_top(slot), vec2(0.0, slot));
        }
        // Half on each side, as far as they fit. The first is the largest.
        let height = (right.h / 4.2).clamp(label * 3.6, label * 4.4);
        let fitting = |column: Rect| (column.h / height - 0.1) as usize;
        let on_right = well.stats.len().saturating_sub(4).min(fitting(right));
        let (main, others) = well.stats.split_at((well.stats.len() - on_right).min(fitting(left)));
        for (at, stat) in main.iter().enumerate().rev() {
            let (rows, stress) = if at == 0 { (1.25, 2.8) } else { (1.0, 1.75) };
            figure(canvas, stat, left.cut_bottom(height * rows), label, stress, 1.0);
        }
        for stat in others.iter().take(on_right).rev() {
            figure(canvas, stat, right.cut_bottom(height), label, 1.75, 0.0);
        }
        left.inset(0.0, gap)
    }

    fn strips(
        &self,
        canvas: &mut Canvas,
        theme: Theme,
        well: &Well,
        inside: Rect,
        area: Rect,
    ) -> Rect {
        let (label, slot) = (9.5 * self.unit, (inside.w / 4.2).min(56.0 * self.unit));
        let mut top = Rect { y: area.y, h: TRAY_STRIP * self.unit, ..inside };
        let hold = top.cut_left(slot);
        let shown =
            well.next.as_ref().map_or(0.0, |next| (next.slots as f32).min((top.w / slot).floor()));
        for (tray, mut strip) in [(&well.hold, hold), (&well.next, top.cut_right(slot * shown))] {
            let Some(mut tray) = tray.clone() else { continue };
            tray.pieces.truncate((strip.w / slot).round() as usize);
            strip.w = slot;
            canvas.write(
                tray.label,
                strip.cut_top(label * 1.6),
                Pen::new(label, QUIET).capitals().centred(),
            );
            pieces(canvas, theme, &tray, strip, vec2(slot, 0.0));
        }
        let mut below = Rect { y: inside.bottom() + 8.0 * self.unit, ..inside };
        let across = ((inside.w / (54.0 * self.unit)) as usize).clamp(1, well.stats.len().max(1));
        for stats in well.stats.chunks(across).take(2) {
            let mut row = below.cut_top(STAT_STRIP * self.unit);
            for stat in stats {
                figure(canvas, stat, row.cut_left(inside.w / across as f32), label, 1.5, 0.5);
            }
        }
        Rect { h: inside.h / 2.0, ..inside }.inset(self.cell, self.cell)
    }
}

fn pieces(canvas: &mut Canvas, theme: Theme, tray: &Tray, first: Rect, step: Vec2) {
    let cell = (first.w / 5.2).min(first.h / 2.5).floor().max(2.0);
    for (at, miniature) in tray.pieces.iter().enumerate() {
        let cells = miniature.cells.map(|(x, y)| vec2(x as f32, y as f32));
        let extent = cells.into_iter().fold(Vec2::ZERO, Vec2::max) + 1.0;
        let area = first.offset(step * at as f32).middle(extent * cell).snapped();
        let block = Block::Piece(miniature.piece);
        let colour = if tray.is_spent { SPENT_BLOCK } else { theme.block(block) };
        for place in cells {
            let corner = area.point() + vec2(place.x, extent.y - 1.0 - place.y) * cell;
            canvas.block(corner, cell, colour, well::mark(theme, block), 1.0);
        }
    }
}

/// A small label over a value `stress` times as large.
fn figure(canvas: &mut Canvas, stat: &Stat, mut area: Rect, label: f32, stress: f32, align: f32) {
    let size = (label * stress).min(area.h * 0.52);
    canvas.write(
        &stat.value,
        area.cut_bottom(size * 1.1),
        Pen::new(size, INK).tabular().aligned(align),
    );
    canvas.write(
        stat.label,
        area.cut_bottom(label * 1.4),
        Pen::new(label, QUIET).capitals().aligned(align),
    );
}
