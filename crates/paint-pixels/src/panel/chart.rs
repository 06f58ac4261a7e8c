//! A chart: its title and legend, a scale with a grid, and its dots and lines.

use tetris_app::{Chart, ChartMark, Tone};

use super::metrics::Metrics;
use crate::canvas::{Canvas, Hit};
use crate::colours::{Colour, solid};
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::{Align, TextStyle};

/// In ems.
const HEADING: f32 = 1.7;
const ENDS: f32 = 1.3;
const SMALL_TYPE: f32 = 0.74;
const LINE: f32 = 0.135;
/// In ems: a dot among few, and among hundreds.
const DOTS: [f32; 2] = [0.48, 0.29];
/// In ems.
const MARK: f32 = 1.15;
const FEW_DOTS: usize = 60;
/// The strength of the light under a line, at the line.
const GLOW: f32 = 0.16;

/// As one of a card's items. It does not depend on what the chart shows.
pub(super) fn height(width: f32, metrics: Metrics) -> f32 {
    (width * 0.72).min(metrics.tallest_picture * 0.55).round()
}

pub(super) fn paint(canvas: &mut Canvas, chart: &Chart, mut area: Rect, metrics: Metrics) {
    let (em, colours) = (metrics.em, canvas.colours);
    if chart.series.is_empty() {
        canvas.outline(area, canvas.corner_radius(em * 0.5), 1.0, colours.button);
        let style = metrics.paragraph_style().centred();
        let words = area.inset(em, 0.0);
        return canvas.write_lines(&style.wrap(&chart.title, words.w), words, style, colours.quiet);
    }
    let style = TextStyle::new(SMALL_TYPE * em);
    paint_heading(canvas, chart, area.cut_top(HEADING * em), em);
    let labels = chart.ticks.iter().map(|(_, label)| style.tabular().width(label));
    let labels = area.cut_left(labels.fold(0.0, f32::max) + em / 2.0);
    let ends = area.cut_bottom(ENDS * em);
    canvas.write(&chart.ends[0], ends, style, colours.quiet);
    canvas.write(&chart.ends[1], ends, style.aligned(Align::Right), colours.quiet);

    let plot = area.inset(DOTS[0] * em / 2.0, DOTS[0] * em);
    let hairline = (em / 20.0).round().max(1.0);
    for (height, label) in &chart.ticks {
        let y = place(plot, (0, *height)).y;
        canvas.fill(Rect { y: y.round(), h: hairline, ..area }, colours.text.with_alpha(0.1));
        let beside = Rect::new(labels.x, y - em / 2.0, labels.w - em / 2.0, em);
        canvas.write(label, beside, style.tabular().aligned(Align::Right), colours.quiet);
    }
    for series in &chart.series {
        let points: Vec<Vec2> = series.points.iter().map(|&point| place(plot, point)).collect();
        let colour = solid(canvas.colours.palette.series(series));
        if !series.is_line {
            paint_dots(canvas, &points, em, colour);
            continue;
        }
        if series.tone == Tone::Plain {
            paint_glow(canvas, &points, area.bottom(), colour);
        }
        paint_line(canvas, &points, LINE * em, colour);
    }
    let selected = chart.marks.iter().filter(|mark| mark.is_selected);
    for mark in chart.marks.iter().filter(|mark| !mark.is_selected).chain(selected) {
        paint_mark(canvas, mark, place(plot, mark.place), em);
    }
}

fn paint_mark(canvas: &mut Canvas, mark: &ChartMark, centre: Vec2, em: f32) {
    let colours = canvas.colours;
    let around = |side: f32| Rect::at(centre - side / 2.0, Vec2::splat(side));
    canvas.disc(centre, MARK * em, if mark.is_selected { colours.text } else { colours.bad });
    let style = TextStyle::new(SMALL_TYPE * em).centred();
    canvas.write(&mark.label.to_string(), around(MARK * em), style, colours.well);
    canvas.hits.push((around(canvas.window.target(40.0)), Hit::Mark(mark.target)));
}

fn place(plot: Rect, (x, y): (u16, u16)) -> Vec2 {
    let share = vec2(x.into(), y.into()) / f32::from(Chart::SIDE);
    vec2(plot.x + share.x * plot.w, plot.bottom() - share.y * plot.h)
}

/// The title, and from the right as much of the legend as fits.
fn paint_heading(canvas: &mut Canvas, chart: &Chart, mut area: Rect, em: f32) {
    let style = TextStyle::new(em * 0.94);
    let title = area.cut_left(style.width(&chart.title).min(area.w));
    canvas.write(&chart.title, title, style, canvas.colours.text);
    let style = TextStyle::new(SMALL_TYPE * em);
    for series in chart.series.iter().rev().filter(|series| !series.name.is_empty()) {
        if area.w < style.width(&series.name) + 1.8 * em {
            return;
        }
        let name = area.cut_right(style.width(&series.name));
        canvas.write(&series.name, name, style, canvas.colours.quiet_on_card);
        let colour = solid(canvas.colours.palette.series(series));
        if series.is_line {
            canvas.fill(area.cut_right(1.4 * em).middle(vec2(0.7, LINE) * em), colour);
        } else {
            canvas.disc(area.cut_right(em).centre(), DOTS[1] * em, colour);
        }
        area.cut_right(0.4 * em);
    }
}

/// The latest is the one to look for, so it stands out.
fn paint_dots(canvas: &mut Canvas, points: &[Vec2], em: f32, colour: Colour) {
    let Some((&latest, earlier)) = points.split_last() else { return };
    let size = DOTS[usize::from(points.len() > FEW_DOTS)] * em;
    for &point in earlier {
        canvas.disc(point, size, colour.with_alpha(0.7));
    }
    canvas.disc(latest, DOTS[0] * em, canvas.colours.text);
}

/// A quad cannot slant, so a slope is discs that overlap.
fn paint_line(canvas: &mut Canvas, points: &[Vec2], width: f32, colour: Colour) {
    for pair in points.windows(2) {
        let (from, to) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        if from.x == to.x || from.y == to.y {
            let thickness = width.round();
            let (corner, size) =
                (from.round() - thickness / 2.0, to.round() - from.round() + thickness);
            canvas.fill(Rect::at(corner, size), colour);
            continue;
        }
        let discs = (pair[0].distance(pair[1]) / (0.4 * width)).ceil().max(1.0);
        for step in 0..=discs as u32 {
            canvas.disc(pair[0].lerp(pair[1], step as f32 / discs), width, colour);
        }
    }
}

/// In strips, which fade from the line down to the floor.
fn paint_glow(canvas: &mut Canvas, points: &[Vec2], floor: f32, colour: Colour) {
    let top = points.iter().map(|point| point.y).fold(floor, f32::min);
    for pair in points.windows(2) {
        let (left, right) = (pair[0].x.round(), pair[1].x.round());
        for x in (left as i32..right as i32).step_by(2).map(|x| x as f32) {
            let y = pair[0].lerp(pair[1], (x - left) / (right - left)).y;
            let strip = Rect::new(x, y, (right - x).min(2.0), floor - y);
            let strength = GLOW * (floor - y) / (floor - top);
            canvas.gradient(strip, colour.with_alpha(strength), colour.with_alpha(0.0));
        }
    }
}
