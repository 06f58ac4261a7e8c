//! The chart, and a history that is longer than the view.

use std::time::Duration;

use tetris_app::{Chart, Input, Part, View};
use tetris_paint_pixels::{Canvas, Pointer, WindowState};

use crate::catalogue::screen;
use crate::measuring::{changes, overlaps, painted};
use crate::windows::{describe, windows};

fn parts(view: &mut View) -> impl Iterator<Item = &mut Part> {
    view.panel.iter_mut().flat_map(|panel| &mut panel.parts)
}

#[test]
fn a_chart_is_in_sight_covers_no_row_and_has_its_top_right_up_and_to_the_right() {
    for window in windows() {
        let view = screen("records");
        let dot_at = |place: u16| {
            let dot = changes(view, window, |view| {
                for part in parts(view) {
                    let Part::Chart(chart) = part else { continue };
                    chart.series[0].points.push((place, place));
                }
            });
            dot[0]
        };
        let (low, high) = (dot_at(0), dot_at(Chart::SIDE));
        let size = (high.corner() - low.corner()) / window.density;
        let case = describe("records", window);
        assert!(size.x > 150.0 && size.y < -100.0, "{case}: {size}");
        let hits = painted(view, window).hits;
        assert!(hits.iter().all(|&(row, _)| !overlaps(row, low.union(high))), "{case}");
    }
}

#[test]
fn a_pull_past_the_end_of_an_excerpt_asks_for_as_many_rows_as_there_are() {
    let mut view = screen("history").clone();
    let excerpt = parts(&mut view).find_map(|part| match part {
        Part::Table(table) => table.excerpt.as_mut(),
        _ => None,
    });
    let excerpt = excerpt.unwrap();
    excerpt.beyond = [1, 5];
    let [up, down] = excerpt.steps.map(Input::Click);
    let mut canvas = Canvas::default();
    canvas.paint(&view, WindowState::new(1040, 720, 1.0));
    // A row is 41 pixels high.
    for (pixels, inputs) in
        [(30.0, vec![]), (60.0, vec![down; 2]), (9000.0, vec![down; 5]), (-9000.0, vec![up])]
    {
        assert!(canvas.scroll_by(pixels));
        let mut sent = Vec::new();
        Pointer::default().advance(Duration::ZERO, &mut canvas, &mut sent);
        assert_eq!(sent, inputs);
    }
}
