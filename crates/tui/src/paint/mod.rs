//! From a view to characters.

mod canvas;
mod damage;
mod layout;
mod look;
mod messages;
mod panel;
mod pictures;
mod sides;
mod square;
#[cfg(test)]
mod tests;
mod well;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Color;
use ratatui::text::Line;
use tetris_app::View;

use self::canvas::Canvas;
pub(crate) use self::damage::{damage, still};
use self::layout::Layout;
pub(crate) use self::look::Look;
use self::look::{GROUND, QUIET, TEXT};
use self::panel::Card;

/// Paints as much of the screen as the buffer covers. If the view does not fit, it names the size
/// needed and gives `false`.
pub(crate) fn frame(buffer: &mut Buffer, area: Rect, look: Look, view: &View) -> bool {
    let mut canvas = Canvas { buffer, look };
    canvas.fill(area, GROUND);
    let widths: &[u16] = match view.wells[..] {
        [] if view.is_title => &[38, 72],
        [] => &[54, 72],
        _ => &[16, 30],
    };
    let card =
        view.panel.as_ref().map(|panel| (Card::new(panel, look, widths), panel.title.as_str()));
    let card_size = card.as_ref().map_or(Size::ZERO, |(card, _)| card.size());
    let layout = match Layout::new(area, look, view, card_size) {
        Ok(layout) => layout,
        Err(needed) => {
            canvas.too_small(area, needed);
            return false;
        }
    };

    let stage = layout.stage.inner(Margin::new(1, 0));
    canvas.line(stage, stage.y, Line::styled(&view.heading, look.pen(QUIET)));
    if let Some(timeline) = &view.timeline {
        canvas.line(stage, stage.y, Line::styled(&timeline.text, look.pen(TEXT)).right_aligned());
    }
    for (well, place) in view.wells.iter().zip(&layout.wells) {
        canvas.walls(well, place, view.timeline.as_ref().map_or(0.0, |timeline| timeline.progress));
        canvas.sides(well, place);
        canvas.squares(well, place);
    }
    if let Some((card, title)) = &card {
        let body = Rect { height: stage.height - 1, ..stage };
        match view.is_title.then(|| canvas.title(body, card_size)).flatten() {
            Some(under_the_logo) => canvas.card(card, None, under_the_logo),
            None => canvas.card(card, Some(title), layout.panel),
        }
    }
    match &view.notice {
        Some(notice) => canvas.notice(stage, notice),
        None => canvas.hints(&layout.hint_rows(area, view), &view.hints),
    }
    true
}

/// A key that sorts cells of the same colours together.
pub(crate) fn colour_order(cell: &Cell) -> [[u8; 3]; 2] {
    [cell.fg, cell.bg].map(|colour| match colour {
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Indexed(index) => [index; 3],
        _ => [0; 3],
    })
}
