//! What stands beside a well.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tetris_app::{Caption, Square, Stat, Tray, Well};
use tetris_core::Block;

use super::Canvas;
use super::layout::{Place, miniature_size};
use super::look::{ACCENT, Ink, QUIET, TEXT, WELL};

impl Canvas<'_> {
    /// Hold and the figures on the left; the previews and callouts on the right.
    pub(super) fn sides(&mut self, well: &Well, place: &Place) {
        let Place { size, inside, left, right, is_roomy } = *place;
        let gap = u16::from(is_roomy);
        if self.covers(left) {
            let column = Rect { x: left.x + 1, width: left.width - 1 - gap, ..left };
            let top = well.hold.as_ref().map_or(inside.y, |hold| self.tray(hold, size, column) + 1);
            let rest = Rect { y: top, height: inside.bottom() + 1 - top, ..column };
            self.stats(&well.stats, rest, is_roomy);
        }
        if self.covers(right) {
            let column = Rect { x: right.x + gap, width: right.width - 1 - gap, ..right };
            let top = well.next.as_ref().map_or(inside.y, |next| self.tray(next, size, column) + 1);
            for (y, callout) in (top..).zip(&well.callouts).filter(|_| is_roomy) {
                self.callout(callout, column, y);
            }
        }
    }

    pub(super) fn callout(&mut self, callout: &Caption, within: Rect, y: u16) {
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
