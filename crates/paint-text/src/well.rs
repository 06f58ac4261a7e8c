//! A well: its squares, its walls and what is written across it.

use ratatui_core::layout::Rect;
use ratatui_core::text::Line;
use tetris_app::{Caption, Square, Timeline, Tone, Well};

use super::canvas::Canvas;
use super::effects::{self, Overlay};
use super::layout::WellLayout;
use super::{pictures, sides, square, text};

/// All that is within the walls and over the brim. Nothing else is drawn there, so any part of it
/// can be painted again by itself.
pub(super) fn draw_inside(canvas: &mut Canvas, well: &Well, overlay: &Overlay, place: &WellLayout) {
    let look = canvas.look;
    canvas.fill(place.headroom, look.ground());
    canvas.fill(place.inside, look.well());
    draw_squares(canvas, &well.rows[..well.height as usize], place, |it| it == Square::Empty);
    if let Some(row) = well.losing_row {
        draw_dashes(canvas, row as u16, Tone::Bad, well, place);
    }
    if let Some(rows) = well.race_line {
        draw_race_line(canvas, rows.min(well.height - 1) as u16, well, place);
    }
    effects::draw_marks(canvas, overlay, well, place, |it| it == Square::Empty);
    // With no room beside the well, callouts go inside it, behind the pieces.
    if !well.callouts.is_empty() && sides::callout_area(well, place).is_none() {
        let area = Rect { y: place.inside.y + 2, height: place.inside.height - 2, ..place.inside };
        sides::draw_callouts(canvas, &well.callouts, area);
    }
    draw_squares(canvas, &well.rows, place, |it| it != Square::Empty);
    effects::draw_marks(canvas, overlay, well, place, |it| it != Square::Empty);
    if let Some(banner) = &well.banner {
        draw_banner(canvas, banner, place);
        draw_squares(canvas, &well.rows, place, |it| matches!(it, Square::Falling(_)));
    }
}

/// With an arrow in each wall, since the stack often covers the line itself.
fn draw_race_line(canvas: &mut Canvas, row: u16, well: &Well, place: &WellLayout) {
    let look = canvas.look;
    draw_dashes(canvas, row, Tone::Good, well, place);
    let y = place.corner(0, row).half_row / 2;
    let style = look.fg(look.tone(Tone::Good));
    canvas.put(place.inside.x - 1, y, '>', style);
    canvas.put(place.inside.right(), y, '<', style);
}

/// A line along a row, behind the pieces.
fn draw_dashes(canvas: &mut Canvas, row: u16, tone: Tone, well: &Well, place: &WellLayout) {
    let look = canvas.look;
    let ink = look.tone(tone);
    for x in 0..well.width as u16 {
        let corner = place.corner(x, row);
        if place.size.is_multiple_of(2) {
            square::cover(canvas, '-', look.fg(ink), place.size, corner);
        } else if look.is_rich() {
            square::fill(canvas, look.well().towards(ink, 30), place.size, corner);
        } else if x.is_multiple_of(2) {
            square::fill(canvas, look.wall(), place.size, corner);
        }
    }
}

fn draw_squares(
    canvas: &mut Canvas,
    rows: &[Vec<Square>],
    place: &WellLayout,
    is_wanted: impl Fn(Square) -> bool,
) {
    let columns = place.columns_under(canvas.clip);
    let heights = place.rows_under(canvas.clip);
    for (y, row) in rows.iter().enumerate().take(heights.end).skip(heights.start) {
        for (x, &square) in row.iter().enumerate().take(columns.end).skip(columns.start) {
            if is_wanted(square) {
                square::draw(canvas, square, place.size, place.corner(x as u16, y as u16));
            }
        }
    }
}

fn draw_banner(canvas: &mut Canvas, banner: &Caption, place: &WellLayout) {
    let look = canvas.look;
    let inside = place.inside;
    let top = inside.y + inside.height / 4;
    if let Some(digit) = banner.count.and_then(pictures::digit) {
        return pictures::draw_digit(canvas, digit, place.size.min(2), Rect { y: top, ..inside });
    }
    let ink = if banner.tone == Tone::Plain { look.accent() } else { look.tone(banner.tone) };
    let lines = text::centred(text::wrap(&banner.text, inside.width, look.bar(ink)));
    canvas.fill(Rect { y: top, height: lines.len() as u16 + 2, ..inside }, ink);
    canvas.lines(Rect { y: top + 1, ..inside }, &lines);
}

/// The left wall is also the garbage meter. The floor is also a replay's progress bar, where only
/// mistakes and blunders are marked, for lack of room.
pub(super) fn draw_walls(
    canvas: &mut Canvas,
    well: &Well,
    place: &WellLayout,
    timeline: Option<&Timeline>,
) {
    let look = canvas.look;
    let inside = place.inside;
    let calm = look.wall().towards(look.level_tint(), 35);
    let wall = look.fg(if well.in_danger { look.square(Square::Dead) } else { calm });
    let meter = place.screen_rows(well.meter.unwrap_or(0));
    for y in inside.y..inside.bottom() {
        canvas.put(inside.x - 1, y, look.either('▐', '|'), wall);
        canvas.put(inside.right(), y, look.either('▌', '|'), wall);
        if y + meter >= inside.bottom() {
            canvas.put(inside.x - 1, y, look.either('█', '#'), look.text(Tone::Bad));
        }
    }

    // With no row to spare, the floor is off the screen, and the screen's edge stands for it.
    let floor = inside.bottom();
    let progress = timeline.map_or(0.0, |timeline| timeline.progress);
    let played = (progress * f32::from(inside.width)).round() as u16;
    for x in 0..inside.width {
        if x < played {
            canvas.put(inside.x + x, floor, look.either('▀', '='), look.fg(look.accent()));
        } else {
            canvas.put(inside.x + x, floor, look.either('▀', '-'), wall);
        }
    }
    for mark in timeline.iter().flat_map(|timeline| &timeline.marks) {
        let x = ((mark.progress * f32::from(inside.width)) as u16).min(inside.width - 1);
        let symbol = match mark.tone {
            Tone::Bad => '!',
            Tone::Plain => '?',
            _ => continue,
        };
        canvas.put(inside.x + x, floor, symbol, look.bold(look.tone(mark.tone)));
    }
    if look.is_rich() || look.is_ascii {
        canvas.put(inside.x - 1, floor, look.either('▝', '+'), wall);
        canvas.put(inside.right(), floor, look.either('▘', '+'), wall);
    }
    if !well.name.is_empty() {
        let name = Line::styled(format!(" {} ", well.name), look.bold(look.tone(Tone::Plain)));
        canvas.lines(place.name, &[name.centered()]);
    }
}
