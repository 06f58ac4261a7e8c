//! A well and what stands around it.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tetris_app::{Caption, Square, Stat, Tone, Tray, Well};
use tetris_core::Block;

use super::Canvas;
use super::layout::{Place, miniature_size};
use super::look::{ACCENT, BAD, DEAD, Ink, QUIET, TEXT, WALL, WELL};

impl Canvas<'_> {
    /// Within the walls, and over the brim.
    pub(super) fn squares(&mut self, well: &Well, place: &Place) {
        let Place { size, inside, .. } = *place;
        let squares = (0..)
            .zip(&well.rows)
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, &square)| (x, y, square)));
        let draw = |canvas: &mut Self, (x, y, square): (u16, u16, Square)| {
            canvas.square(square, size, inside.x + x * size, 2 * inside.bottom() - (y + 1) * size);
        };
        self.fill(inside, WELL);
        for empty in squares
            .clone()
            .filter(|&(_, y, square)| square == Square::Empty && u32::from(y) < well.height)
        {
            draw(self, empty);
        }
        // With no room beside the well, callouts go inside it, behind the pieces.
        if !place.is_roomy || place.right.width == 0 {
            for (y, callout) in (inside.y + 2..).zip(&well.callouts) {
                self.callout(callout, inside, y);
            }
        }
        for filled in squares.filter(|&(.., square)| square != Square::Empty) {
            draw(self, filled);
        }
        if let Some(banner) = &well.banner {
            self.banner(banner, inside);
        }
    }

    fn banner(&mut self, banner: &Caption, inside: Rect) {
        let band = Rect { y: inside.y + inside.height / 4, height: 3, ..inside };
        if !self.large_digit(&banner.text, band) {
            let ink = if banner.tone == Tone::Plain { ACCENT } else { Ink::of_tone(banner.tone) };
            self.fill(band, ink);
            self.line(band, band.y + 1, Line::styled(&banner.text, self.look.bar(ink)).centered());
        }
    }

    /// The left wall is also the garbage meter, and the floor a replay's progress bar.
    pub(super) fn walls(&mut self, well: &Well, place: &Place, progress: f32) {
        let (look, inside) = (self.look, place.inside);
        let wall = look.pen(if well.in_danger { DEAD } else { WALL });
        let meter = (well.meter.unwrap_or(0).min(well.height) as u16 * place.size).div_ceil(2);
        for y in inside.y..inside.bottom() {
            self.put(inside.x - 1, y, look.either('▐', '|'), wall);
            self.put(inside.right(), y, look.either('▌', '|'), wall);
            if y + meter >= inside.bottom() {
                self.put(inside.x - 1, y, look.either('█', '#'), look.pen(BAD));
            }
        }
        let played = (progress * f32::from(inside.width)).round() as u16;
        for x in 0..inside.width {
            let style = if x < played { look.pen(ACCENT) } else { wall };
            self.put(
                inside.x + x,
                inside.bottom(),
                look.either('▀', if x < played { '=' } else { '-' }),
                style,
            );
        }
        if look.is_rich() || look.is_ascii {
            self.put(inside.x - 1, inside.bottom(), look.either('▝', '+'), wall);
            self.put(inside.right(), inside.bottom(), look.either('▘', '+'), wall);
        }
        if !well.name.is_empty() {
            let name = Line::styled(format!(" {} ", well.name), look.bold(TEXT));
            self.line(inside, inside.bottom(), name.centered());
        }
    }

    /// Hold and the figures on the left; the previews and callouts on the right.
    pub(super) fn sides(&mut self, well: &Well, place: &Place) {
        let Place { size, inside, left, right, is_roomy } = *place;
        let gap = u16::from(is_roomy);
        if left.width > 0 {
            let column = Rect { x: left.x + 1, width: left.width - 1 - gap, ..left };
            let top = well.hold.as_ref().map_or(inside.y, |hold| self.tray(hold, size, column) + 1);
            self.stats(
                &well.stats,
                Rect { y: top, height: inside.bottom() + 1 - top, ..column },
                is_roomy,
            );
        }
        if right.width > 0 {
            let column = Rect { x: right.x + gap, width: right.width - 1 - gap, ..right };
            let top = well.next.as_ref().map_or(inside.y, |next| self.tray(next, size, column) + 1);
            for (y, callout) in (top..).zip(&well.callouts).filter(|_| is_roomy) {
                self.callout(callout, column, y);
            }
        }
    }

    fn callout(&mut self, callout: &Caption, within: Rect, y: u16) {
        let style = self.look.bold(Ink::of_tone(callout.tone));
        self.line(within, y, Line::styled(&callout.text, style).centered());
    }

    /// A figure goes beside its label, or in a narrow column under it.
    fn stats(&mut self, stats: &[Stat], column: Rect, is_roomy: bool) {
        let under = u16::from(!is_roomy);
        let spaced = u16::from(stats.len() as u16 * (2 + under) <= column.height + 1);
        let rows = (column.y..column.bottom() - under).step_by(usize::from(1 + under + spaced));
        for (number, (y, stat)) in rows.zip(stats).enumerate() {
            let label = Line::styled(stat.label, self.look.pen(QUIET));
            self.line(column, y, if under > 0 { label.right_aligned() } else { label });
            let style = self.look.bold(if number == 0 { ACCENT } else { TEXT });
            // A long figure may reach one column further left.
            let wider = Rect { x: column.x - 1, width: column.width + 1, ..column };
            self.line(wider, y + under, Line::styled(&stat.value, style).right_aligned());
        }
    }

    /// Fills the top of a column, and returns the row under it.
    fn tray(&mut self, tray: &Tray, size: u16, column: Rect) -> u16 {
        let size = miniature_size(size);
        let (margin, slot) = (2, 2 * size + 2);
        let card = Rect { height: (tray.slots as u16 * slot + margin).div_ceil(2), ..column };
        self.line(card, card.y - 1, Line::styled(tray.label, self.look.pen(QUIET)).centered());
        self.fill(card, WELL);
        for (top, miniature) in (2 * card.y + margin..).step_by(slot.into()).zip(&tray.pieces) {
            let cells = miniature.cells.map(|(x, y)| (x as u16, y as u16));
            let width = cells.iter().map(|&(x, _)| x + 1).max().unwrap_or(0);
            let left = card.x + (card.width - width * size) / 2;
            let square = if tray.is_spent {
                Square::Settled(Block::Garbage)
            } else {
                Square::Falling(miniature.piece)
            };
            for (x, y) in cells {
                self.square(square, size, left + x * size, top + (1 - y) * size);
            }
        }
        card.bottom()
    }
}
