//! A well: its squares, its walls and what is written across it.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tetris_app::{Caption, Square, Tone, Well};

use super::Canvas;
use super::layout::Place;
use super::look::{ACCENT, BAD, DEAD, Ink, TEXT, WALL, WELL};

impl Canvas<'_> {
    /// Within the walls, and over the brim.
    pub(super) fn squares(&mut self, well: &Well, place: &Place) {
        let Place { size, inside, .. } = *place;
        let draw = |canvas: &mut Self, rows: &[Vec<Square>], empty: bool| {
            for (y, row) in (0..).zip(rows) {
                for (x, &square) in
                    (0..).zip(row).filter(|(_, it)| (**it == Square::Empty) == empty)
                {
                    let (left, top) = place.corner(x, y);
                    canvas.square(square, size, left, top);
                }
            }
        };
        self.fill(inside, WELL);
        draw(self, &well.rows[..well.height as usize], true);
        // With no room beside the well, callouts go inside it, behind the pieces.
        if !place.is_roomy || place.right.width == 0 {
            for (y, callout) in (inside.y + 2..).zip(&well.callouts) {
                self.callout(callout, inside, y);
            }
        }
        draw(self, &well.rows, false);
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
            let (ascii, style) = if x < played { ('=', look.pen(ACCENT)) } else { ('-', wall) };
            self.put(inside.x + x, inside.bottom(), look.either('▀', ascii), style);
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
}
