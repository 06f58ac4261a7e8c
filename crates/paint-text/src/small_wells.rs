//! The small wells of many rivals, in a grid to the right of the player's own.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::symbols::braille::BRAILLE;
use ratatui_core::text::Line;
use tetris_app::{Square, Tone, Well};

use crate::canvas::Canvas;
use crate::look::Look;
use crate::square::{self, Corner};

/// How a small well's squares become characters.
#[derive(Clone, Copy, PartialEq)]
enum Scale {
    /// One across and two down, in colour.
    HalfBlocks,
    /// One across and two down, as punctuation.
    Letters,
    /// Two across and four down.
    Braille,
}

impl Scale {
    /// Of a well with its wall, and its name under it.
    fn tile(self, well: &Well) -> Size {
        let (across, down) = if self == Self::Braille { (2, 4) } else { (1, 2) };
        Size::new((well.width as u16).div_ceil(across) + 1, (well.height as u16).div_ceil(down) + 1)
    }
}

pub(super) struct SmallWells<'a> {
    /// Those that fit.
    wells: &'a [Well],
    scale: Scale,
    rows: u16,
    pub(super) size: Size,
}

impl<'a> SmallWells<'a> {
    /// The larger scale, unless only the smaller shows them all.
    pub(super) fn new(wells: &'a [Well], room: Size, look: Look) -> Self {
        let larger = if look.has_half_blocks() { Scale::HalfBlocks } else { Scale::Letters };
        let usual = Self::at_scale(wells, room, larger);
        if usual.wells.len() < wells.len() && look.is_rich() {
            Self::at_scale(wells, room, Scale::Braille)
        } else {
            usual
        }
    }

    fn at_scale(wells: &'a [Well], room: Size, scale: Scale) -> Self {
        let tile = wells.first().map_or(Size::new(1, 1), |well| scale.tile(well));
        let (most_columns, most_rows) = (room.width / tile.width, room.height / tile.height);
        let count = usize::from(most_columns * most_rows).min(wells.len());
        let columns = (count as u16).div_ceil(most_rows.max(1));
        let rows = (count as u16).div_ceil(columns.max(1));
        Self {
            wells: &wells[..count],
            scale,
            rows,
            size: Size::new(columns * tile.width, rows * tile.height),
        }
    }

    /// Column by column, so that the first are nearest to the player's own well.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        for (number, well) in (0..).zip(self.wells) {
            let tile = self.scale.tile(well);
            let (x, y) = (
                area.x + number / self.rows * tile.width,
                area.y + number % self.rows * tile.height,
            );
            draw_one(canvas, well, self.scale, Rect::new(x, y, tile.width, tile.height));
        }
    }
}

fn draw_one(canvas: &mut Canvas, well: &Well, scale: Scale, tile: Rect) {
    let look = canvas.look;
    let inside = Rect { x: tile.x + 1, width: tile.width - 1, height: tile.height - 1, ..tile };
    let tone = well.relation.tone();
    let meter = well.meter.unwrap_or(0) * u32::from(inside.height);
    let meter = meter.div_ceil(well.height).min(inside.height.into()) as u16;
    for y in inside.y..inside.bottom() {
        if y + meter >= inside.bottom() {
            canvas.put(tile.x, y, look.either('▐', '#'), look.text(Tone::Bad));
        } else {
            let ink = if tone == Tone::Quiet { look.wall() } else { look.tone(tone) };
            canvas.put(tile.x, y, look.either('│', '|'), look.fg(ink));
        }
    }
    canvas.fill(inside, look.well());
    match scale {
        Scale::HalfBlocks => draw_half_blocks(canvas, well, inside),
        Scale::Letters => draw_letters(canvas, well, inside),
        Scale::Braille => draw_braille(canvas, well, inside),
    }
    let name = format!("{}{}", well.relation.mark(), shortened(&well.name, inside.width, well));
    let under = if name.len() > inside.width.into() && tone != Tone::Quiet { tile } else { inside };
    canvas.line(under, inside.bottom(), &Line::styled(name, look.text(tone)));
    if let Some(stat) = well.stats.first() {
        canvas.line(
            inside,
            inside.y,
            &Line::styled(&stat.value, look.text(Tone::Plain)).centered(),
        );
    }
    if let Some(banner) = &well.banner {
        let line = Line::styled(&banner.text, look.bar(look.tone(banner.tone))).centered();
        canvas.line(inside, inside.y + inside.height / 2, &line);
    }
}

/// Without its spaces if it is too long, since `Bot 2a` and `Bot 2b` differ only at the end.
fn shortened(name: &str, room: u16, well: &Well) -> String {
    let room = usize::from(room).saturating_sub(well.relation.mark().len().saturating_sub(1));
    if name.chars().count() > room { name.replace(' ', "") } else { name.to_owned() }
}

/// The solid square at a column and so many rows under the top of an area of so many.
fn solid(well: &Well, x: u16, down: u16, rows: u16) -> Option<Square> {
    let row = well.rows.get(usize::from(rows - 1 - down))?;
    row.get(usize::from(x)).copied().filter(|&square| square != Square::Empty)
}

fn draw_half_blocks(canvas: &mut Canvas, well: &Well, inside: Rect) {
    for down in 0..2 * inside.height {
        for x in 0..inside.width {
            if let Some(square) = solid(well, x, down, 2 * inside.height) {
                square::draw(
                    canvas,
                    square,
                    1,
                    Corner { column: inside.x + x, half_row: 2 * inside.y + down },
                );
            }
        }
    }
}

fn draw_letters(canvas: &mut Canvas, well: &Well, inside: Rect) {
    for at in inside.positions() {
        let half = |down: u16| {
            solid(well, at.x - inside.x, 2 * (at.y - inside.y) + down, 2 * inside.height)
        };
        let (symbol, square) = match (half(0), half(1)) {
            (Some(square), Some(_)) => ('#', square),
            (Some(square), None) => ('"', square),
            (None, Some(square)) => ('o', square),
            (None, None) => continue,
        };
        canvas.put(at.x, at.y, symbol, canvas.look.fg(canvas.look.square(square)));
    }
}

/// A character has one colour, which is that of its topmost square.
fn draw_braille(canvas: &mut Canvas, well: &Well, inside: Rect) {
    for at in inside.positions() {
        let (left, top) = (2 * (at.x - inside.x), 4 * (at.y - inside.y));
        let dots = [0, 1, 2, 3, 4, 5, 6, 7]
            .map(|bit| solid(well, left + bit % 2, top + bit / 2, 4 * inside.height));
        let pattern: usize = (0..8).filter(|&bit| dots[bit].is_some()).map(|bit| 1 << bit).sum();
        if let Some(&square) = dots.iter().flatten().next() {
            canvas.put(at.x, at.y, BRAILLE[pattern], canvas.look.fg(canvas.look.square(square)));
        }
    }
}
