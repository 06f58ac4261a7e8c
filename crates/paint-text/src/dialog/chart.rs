//! A chart, in Braille dots where the font can be counted on, and else in ASCII.

use ratatui_core::layout::Rect;
use ratatui_core::style::Style;
use ratatui_core::symbols::braille::BRAILLE;
use ratatui_core::text::{Line, Span};
use tetris_app::{Chart, Series, Tone};

use crate::canvas::Canvas;
use crate::look::Look;
use crate::text;

/// The title and the ends, with three rows between them.
pub(super) const FEWEST_ROWS: usize = 5;
/// Blank rows are given up before a chart gets lower than this.
pub(super) const FAIR_ROWS: usize = 9;
const MOST_ROWS: usize = 15;
/// Dots that have so many columns each are drawn large, and in front of the lines.
const COLUMNS_A_LARGE_DOT: usize = 5;

/// The rows that suit a width.
pub(super) fn rows(width: u16) -> usize {
    (usize::from(width) / 4).clamp(FEWEST_ROWS, MOST_ROWS)
}

pub(super) fn draw(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let look = canvas.look;
    if chart.series.is_empty() {
        let why = Line::styled(&chart.title, look.text(Tone::Quiet)).centered();
        return canvas.line(area, area.y + area.height / 2, &why);
    }
    draw_heading(canvas, chart, area);
    if usize::from(area.height) < FEWEST_ROWS {
        return;
    }
    let labels = chart.ticks.iter().map(|(_, label)| text::width(label)).max().unwrap_or(0);
    let scale = Rect { y: area.y + 1, width: labels + 2, height: area.height - 2, ..area };
    let plot = Rect { x: scale.right(), width: area.width.saturating_sub(scale.width), ..scale };
    draw_scale(canvas, chart, scale);
    if look.is_rich() {
        draw_in_braille(canvas, chart, plot);
    } else {
        draw_in_letters(canvas, chart, plot);
    }
    for series in chart.series.iter().filter(|series| has_large_dots(series, area)) {
        draw_large_dots(canvas, series, plot);
    }
    draw_marks(canvas, chart, plot);
    draw_ends(canvas, chart, Rect { x: plot.x - 1, width: plot.width + 1, ..area });
}

fn style(series: &Series, look: Look) -> Style {
    if series.tone == Tone::Plain { look.fg(look.accent()) } else { look.text(series.tone) }
}

fn has_large_dots(series: &Series, whole: Rect) -> bool {
    !series.is_line && series.points.len() * COLUMNS_A_LARGE_DOT <= whole.width.into()
}

fn large_dot(look: Look) -> char {
    look.either('•', 'o')
}

/// Which of so many characters a place is in, if each has `braille` dots that way.
fn character(place: u16, characters: u16, braille: usize, look: Look) -> u16 {
    let fineness = if look.is_rich() { braille } else { 1 };
    (Chart::cell(place, usize::from(characters) * fineness) / fineness) as u16
}

/// The title, and the legend if there is room.
fn draw_heading(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let look = canvas.look;
    canvas.line(area, area.y, &Line::styled(&chart.title, look.bold(look.tone(Tone::Plain))));
    let entry = |series: &Series| {
        let mark = match (look.is_rich(), series.is_line) {
            _ if has_large_dots(series, area) => large_dot(look),
            (true, true) => '─',
            (true, false) => '·',
            (false, _) => series.letter(),
        };
        Span::styled(format!("  {mark} {}", series.name), style(series, look))
    };
    let named = chart.series.iter().filter(|series| !series.name.is_empty());
    let legend = Line::from_iter(named.map(entry)).right_aligned();
    if legend.width() + chart.title.len() <= area.width.into() {
        canvas.line(area, area.y, &legend);
    }
}

fn draw_scale(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let look = canvas.look;
    let row_of = |height: u16| character(height, area.height, 4, look);
    let labels = Rect { width: area.width - 2, ..area };
    for (y, row) in (area.y..).zip((0..area.height).rev()) {
        let tick = chart.ticks.iter().find(|&&(height, _)| row_of(height) == row);
        if let Some((_, label)) = tick {
            canvas.line(labels, y, &Line::styled(label, look.text(Tone::Quiet)).right_aligned());
        }
        let axis = if tick.is_some() { look.either('┤', '+') } else { look.either('│', '|') };
        canvas.put(area.right() - 1, y, axis, look.fg(look.wall()));
    }
}

/// The lower axis, with a label at each end.
fn draw_ends(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let look = canvas.look;
    let y = area.bottom() - 1;
    for x in area.left()..area.right() {
        let axis = if x == area.x { look.either('└', '+') } else { look.either('─', '-') };
        canvas.put(x, y, axis, look.fg(look.wall()));
    }
    let within = Rect { x: area.x + 1, width: area.width - 1, ..area };
    let [left, right] = &chart.ends;
    let quiet = look.text(Tone::Quiet);
    if !left.is_empty() {
        canvas.line(within, y, &Line::styled(format!(" {left} "), quiet));
    }
    if !right.is_empty() {
        canvas.line(within, y, &Line::styled(format!(" {right}"), quiet).right_aligned());
    }
}

fn draw_large_dots(canvas: &mut Canvas, series: &Series, area: Rect) {
    let look = canvas.look;
    for &(across, up) in &series.points {
        let x = area.x + character(across, area.width, 2, look);
        let y = area.bottom() - 1 - character(up, area.height, 4, look);
        canvas.put(x, y, large_dot(look), style(series, look));
    }
}

/// The selected one goes last, as two may share a character.
fn draw_marks(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let look = canvas.look;
    let selected = chart.marks.iter().filter(|mark| mark.is_selected);
    for mark in chart.marks.iter().chain(selected) {
        let x = area.x + character(mark.place.0, area.width, 2, look);
        let y = area.bottom() - 1 - character(mark.place.1, area.height, 4, look);
        let style = look.bold(look.tone(Tone::Bad));
        canvas.put(x, y, mark.label, if mark.is_selected { style.reversed() } else { style });
    }
}

fn draw_in_letters(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    for (y, row) in (area.y..).zip(chart.grid(area.width.into(), area.height.into())) {
        for (x, series) in (area.x..).zip(row) {
            if let Some(series) = series {
                canvas.put(x, y, series.letter(), style(series, canvas.look));
            }
        }
    }
}

fn draw_in_braille(canvas: &mut Canvas, chart: &Chart, area: Rect) {
    let grid = chart.grid(2 * usize::from(area.width), 4 * usize::from(area.height));
    for (y, rows) in (area.y..).zip(grid.chunks(4)) {
        for (x, left) in (area.left()..area.right()).zip((0..).step_by(2)) {
            let dot = |bit: usize| Some((rows[bit / 2][left + bit % 2]?, 1 << bit));
            let dots: Vec<_> = (0..8).filter_map(dot).collect();
            if let Some((symbol, series)) = braille(&dots) {
                canvas.put(x, y, symbol, style(series, canvas.look));
            }
        }
    }
}

/// Each dot is a series and its bit. A character has one colour, so lines that cross share the
/// foremost one's, and hide any lone dots.
fn braille<'a>(dots: &[(&'a Series, usize)]) -> Option<(char, &'a Series)> {
    let rank = |series: &Series| (series.is_line, series.tone == Tone::Plain);
    let &(foremost, _) = dots.iter().max_by_key(|(series, _)| rank(series))?;
    let shown = dots.iter().filter(|(series, _)| series.is_line == foremost.is_line);
    Some((BRAILLE[shown.map(|(_, bit)| bit).sum::<usize>()], foremost))
}
