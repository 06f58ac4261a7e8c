//! One player's well with all that belongs to it, fitted to a space.

use tetris_app::Well;

use super::grid::Grid;
use super::sides::{self, MAIN_STATS, STAT_STRIP, StatStyle, TRAY_STRIP};
use super::{captions, first_keys, well};
use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::{Align, TextStyle};

/// In units.
const NARROWEST_COLUMN: f32 = 66.0;
const NAME_STRIP: f32 = 18.0;

#[derive(Clone, Copy)]
pub(super) struct WellLayout {
    pub(super) size: Vec2,
    pub(super) cell: f32,
    /// The width of the column on each side of the well. Where columns would cost too much,
    /// strips above and below it take their place.
    column: Option<f32>,
    /// How many stats the columns may show.
    most_stats: usize,
    unit: f32,
}

impl WellLayout {
    pub(super) fn new(well: &Well, space: Vec2, unit: f32) -> Self {
        let columns = Self::with_columns(well, space, unit);
        let strips = Self::with_strips(well, space, unit);
        if strips.cell > columns.cell * 1.15 { strips } else { columns }
    }

    pub(super) fn with_columns(well: &Well, space: Vec2, unit: f32) -> Self {
        let narrowest = NARROWEST_COLUMN * unit;
        let squares = Grid::squares(well);
        // The columns grow with the well, to three squares each at least.
        let width = (space.x - 2.0 * narrowest).min(space.x * squares.x / (squares.x + 6.0));
        let cell = Grid::largest_cell(well, vec2(width, space.y));
        let column = ((space.x - squares.x * cell) / 2.0).min((5.6 * cell).max(narrowest));
        let size = squares * cell + vec2(2.0 * column, 0.0);
        Self { size, cell, column: Some(column), most_stats: usize::MAX, unit }
    }

    /// With no stats under the previews.
    pub(super) fn with_space_for_a_rival(well: &Well, space: Vec2, unit: f32) -> Self {
        Self { most_stats: MAIN_STATS, ..Self::with_columns(well, space, unit) }
    }

    fn with_strips(well: &Well, space: Vec2, unit: f32) -> Self {
        let stats = if well.stats.is_empty() { 0.0 } else { 2.0 * STAT_STRIP };
        let strips = vec2(12.0, TRAY_STRIP + stats + 8.0) * unit;
        let cell = Grid::largest_cell(well, space - strips);
        let size = Grid::squares(well) * cell + strips;
        Self { size, cell, column: None, most_stats: usize::MAX, unit }
    }

    /// The width at which its squares are as large, and its columns as narrow as they can be.
    pub(super) fn least_width(self, well: &Well) -> f32 {
        Grid::squares(well).x * self.cell
            + 2.0 * (3.0 * self.cell).max(NARROWEST_COLUMN * self.unit)
            + 1.0
    }

    pub(super) fn grid(self, well: &Well, area: Rect) -> Grid {
        let trays = if self.column.is_some() { 0.0 } else { TRAY_STRIP * self.unit };
        Grid::new(well, vec2(area.centre().x, area.y + trays), self.cell)
    }

    /// Returns the space that is free under the previews, if there are columns.
    pub(super) fn paint(self, canvas: &mut Canvas, well: &Well, area: Rect) -> Option<Rect> {
        let Self { cell, unit, .. } = self;
        let grid = self.grid(well, area);
        well::paint(canvas, well, grid);
        let stats = &well.stats[..well.stats.len().min(self.most_stats)];
        let gaps = self.column.map(|column| sides::columns(canvas, well, stats, grid, column));
        if gaps.is_none() {
            sides::strips(canvas, well, grid, area.y);
        }
        let beside = gaps.as_ref().map(|gaps| gaps.left).filter(|left| left.h > 40.0 * unit);
        let within = grid.below_the_entry().inset(cell, cell);
        if well.callouts.is_empty() && well.banner.is_none() {
            let roomy = beside.filter(|left| left.size().min_element() > 90.0 * unit);
            first_keys::paint(canvas, &well.first_keys, roomy.unwrap_or(within));
        }
        let space = beside.unwrap_or(within);
        captions::callouts(canvas, well, space, (cell * 0.95).max(16.0 * unit));
        gaps.map(|gaps| gaps.right)
    }
}

/// The opponent at a glance, at the bottom of an area: a name, the well and its first stat.
pub(super) fn paint_small(canvas: &mut Canvas, well: &Well, mut area: Rect) -> Grid {
    let unit = canvas.window.unit();
    let style = StatStyle { label: 10.0 * unit, value: 17.0 * unit, align: Align::Centre };
    if let Some(stat) = well.stats.first() {
        style.paint(canvas, stat, area.cut_bottom(STAT_STRIP * unit));
    }
    let cell = Grid::largest_cell(well, area.size() - vec2(0.0, NAME_STRIP * unit));
    let top = area.cut_bottom(Grid::squares(well).y * cell).y;
    let grid = Grid::new(well, vec2(area.centre().x, top), cell);
    well::paint(canvas, well, grid);
    let style = TextStyle::new(12.0 * unit).centred();
    canvas.write(&well.name, area.cut_bottom(NAME_STRIP * unit), style, canvas.colours.text);
    grid
}
