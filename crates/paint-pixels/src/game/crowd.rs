//! The small wells of many rivals, in a grid.

use tetris_app::{Square, Tone, Well};

use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::TextStyle;
use crate::window::WindowState;

/// In units: a name's line, and the gap between two wells.
const NAME: f32 = 13.0;
const GAP: f32 = 5.0;
/// In points. With less, a stack is only a smear.
const SMALLEST_CELL: f32 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct CrowdLayout {
    pub(super) size: Vec2,
    /// How many wells fit.
    pub(super) count: usize,
    cell: f32,
    tile: Vec2,
    columns: usize,
}

impl CrowdLayout {
    /// With the largest squares, up to `largest`, that show them all. Else as many as fit.
    pub(super) fn new(
        first: &Well,
        count: usize,
        space: Vec2,
        largest: f32,
        window: WindowState,
    ) -> Self {
        let at = |cell: f32| {
            let around = vec2(GAP, NAME + GAP) * window.unit();
            let tile = (vec2(first.width as f32, first.height as f32) * cell + around).round();
            let most = (space / tile).floor().max(Vec2::ZERO);
            let count = count.min((most.x * most.y) as usize);
            let columns =
                count.div_ceil((most.y as usize).max(1)).max(count.isqrt().min(most.x as usize));
            let rows = count.div_ceil(columns.max(1));
            Self { size: tile * vec2(columns as f32, rows as f32), count, cell, tile, columns }
        };
        let smallest = (SMALLEST_CELL * window.density).round().max(1.0);
        let cells = (smallest as u32..=largest as u32).rev().map(|cell| at(cell as f32));
        cells.into_iter().find(|layout| layout.count == count).unwrap_or(at(smallest))
    }

    pub(super) fn is_easy_to_read(self, window: WindowState) -> bool {
        self.cell >= 3.0 * SMALLEST_CELL * window.density
    }

    pub(super) fn paint<'a>(
        self,
        canvas: &mut Canvas,
        wells: impl Iterator<Item = &'a Well>,
        space: Rect,
    ) {
        let corner = space.middle(self.size).corner().round();
        for (number, well) in wells.take(self.count).enumerate() {
            let place = vec2((number % self.columns) as f32, (number / self.columns) as f32);
            paint_one(canvas, well, Rect::at(corner + place * self.tile, self.tile), self.cell);
        }
    }
}

fn paint_one(canvas: &mut Canvas, well: &Well, tile: Rect, cell: f32) {
    let (colours, unit) = (canvas.colours, canvas.window.unit());
    let size = vec2(well.width as f32, well.height as f32) * cell;
    let inside = Rect::at(vec2(tile.centre().x - size.x / 2.0, tile.y + unit).round(), size);
    let tone = well.relation.tone();
    let (wall, line) = if tone == Tone::Quiet {
        (colours.wall, 1.0)
    } else {
        (colours.tone(tone), (1.6 * unit).round())
    };
    canvas.fill(inside.inset(-line, -line), wall);
    canvas.fill(inside, colours.well);
    paint_squares(canvas, well, inside, cell);
    let meter = well.meter.unwrap_or(0).min(well.height) as f32 * cell;
    canvas.fill(
        Rect::new(inside.x - line, inside.bottom() - meter, line + (cell / 3.0).ceil(), meter),
        colours.bad,
    );

    let style = TextStyle::new((10.0 * unit).max((cell * 1.1).min(NAME * unit))).centred();
    let under = Rect { y: inside.bottom() + line, h: NAME * unit, ..tile };
    let name = format!("{}{}", well.relation.mark(), well.name);
    canvas.write(cut_to_fit(&name, style, under.w * 1.2), under, style, colours.tone(tone));
    if let Some(stat) = well.stats.first() {
        canvas.write(&stat.value, Rect { h: NAME * unit, ..inside }, style, colours.text);
    }
    if let Some(banner) = &well.banner {
        canvas.fill(inside, colours.well.with_alpha(0.6));
        let style = TextStyle::new((inside.w * 0.3).max(10.0 * unit)).centred();
        canvas.write(&banner.text, inside, style, colours.tone(banner.tone));
    }
}

/// Flat, and one quad for each run of equal squares, which keeps 31 wells cheap.
fn paint_squares(canvas: &mut Canvas, well: &Well, inside: Rect, cell: f32) {
    for (y, row) in well.rows.iter().take(well.height as usize).enumerate() {
        let mut rest = Rect { y: inside.bottom() - (y + 1) as f32 * cell, h: cell, ..inside };
        for run in row.chunk_by(|one, other| one == other) {
            let area = rest.cut_left(run.len() as f32 * cell);
            if run[0] != Square::Empty {
                canvas.fill(area, canvas.colours.square(run[0]));
            }
        }
    }
}

/// Text shrinks to its box, and a long name would shrink to nothing.
fn cut_to_fit(text: &str, style: TextStyle, width: f32) -> &str {
    let starts = text.char_indices().map(|(end, _)| &text[..end]).chain([text]);
    starts.take_while(|start| style.width(start) <= width).last().unwrap_or_default()
}
