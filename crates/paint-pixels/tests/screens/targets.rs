//! All that can be pressed is in the window, large enough and within reach.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use tetris_app::{Action, Part, View};
use tetris_paint_pixels::{Canvas, Device, Hit, Rect, WindowState};

use crate::catalogue::{phone_screens, screens};
use crate::measuring::{is_within, opacity, overlaps, painted};
use crate::windows::{describe, phones, windows};

/// All that a player with only a finger must be able to press.
fn needs(view: &View) -> Vec<Hit> {
    let mut hits: Vec<_> = view.pad.iter().map(|button| Hit::Pad(button.action)).collect();
    hits.extend(view.hints.iter().filter_map(|hint| hint.target).map(Hit::Button));
    hits.extend(view.timeline.iter().map(|_| Hit::Timeline));
    for part in view.panel.iter().flat_map(|panel| &panel.parts) {
        match part {
            Part::Menu(rows) | Part::Grid(rows) => {
                for row in rows {
                    hits.push(Hit::Row(row.target));
                    hits.extend(row.arrows.into_iter().flatten().map(Hit::Arrow));
                }
            }
            Part::Table(table) => {
                hits.extend(table.rows.iter().filter_map(|row| row.target).map(Hit::Row));
            }
            _ => {}
        }
    }
    hits
}

struct Frame {
    case: String,
    view: &'static View,
    window: WindowState,
    hits: Vec<(Rect, Hit)>,
    /// Round all that is not see-through.
    bounds: Rect,
}

/// Each screen in each window, at every step of scrolling from its top to its end.
fn every_frame() -> &'static [Frame] {
    static FRAMES: LazyLock<Vec<Frame>> = LazyLock::new(|| {
        let mut frames = Vec::new();
        let mut canvas = Canvas::default();
        let everywhere = windows().into_iter().map(|window| (window, "a desktop", screens()));
        let on_phones = phones().map(|window| (window, "a phone", phone_screens()));
        for (window, host, screens) in everywhere.chain(on_phones) {
            for (name, view) in screens {
                canvas.paint(view, window);
                canvas.scroll_by(f32::MIN);
                loop {
                    canvas.paint(view, window);
                    let solid = canvas.quads().iter().filter(|quad| opacity(quad) == 255);
                    let areas = solid.map(|quad| quad.area).filter(|area| area.h > 0.0);
                    frames.push(Frame {
                        case: describe(&format!("{name} of {host}"), window),
                        view,
                        window,
                        hits: canvas.hits().to_vec(),
                        bounds: areas.reduce(Rect::union).unwrap(),
                    });
                    if !canvas.scroll_by(33.0 * window.density) {
                        break;
                    }
                }
            }
        }
        frames
    });
    &FRAMES
}

#[test]
fn from_a_phone_to_4k_all_stays_in_the_window() {
    for Frame { case, window, hits, bounds, .. } in every_frame() {
        let window = window.area();
        assert!(is_within(*bounds, window), "{case}: {bounds:?}");
        for (area, hit) in hits {
            assert!(is_within(*area, window), "{case}: {hit:?} is at {area:?}");
        }
    }
}

#[test]
fn every_target_is_at_least_40_points_each_way() {
    for Frame { case, window, hits, .. } in every_frame() {
        for (area, hit) in hits {
            let points = area.size() / window.density;
            assert!(points.min_element() >= 40.0, "{case}: {hit:?} is {points}");
        }
    }
}

#[test]
fn no_target_lies_on_another_but_an_arrow_on_its_row() {
    for Frame { case, hits, .. } in every_frame() {
        for (index, &(front, hit)) in hits.iter().enumerate() {
            for &(back, under) in &hits[..index] {
                let is_meant = match (under, hit) {
                    (Hit::Row(_), Hit::Arrow(_)) => is_within(front, back),
                    // Two pieces in a row can both be turning points. Each has a row too.
                    (Hit::Mark(_), Hit::Mark(_)) => true,
                    _ => false,
                };
                assert!(is_meant || !overlaps(front, back), "{case}: {hit:?} on {under:?}");
            }
        }
    }
}

#[test]
fn scrolling_reaches_every_row_and_button() {
    let mut missing = BTreeMap::new();
    for Frame { case, view, hits, .. } in every_frame() {
        assert!(!needs(view).is_empty(), "{case}: no way out");
        let missing = missing.entry(case.to_owned()).or_insert_with(|| needs(view));
        missing.retain(|need| hits.iter().all(|(_, hit)| hit != need));
    }
    missing.retain(|_, needs| !needs.is_empty());
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn after_a_key_every_button_is_where_the_mouse_will_find_it() {
    let buttons = |view, window: WindowState, device| {
        let mut hits = painted(view, WindowState { device, ..window }).hits;
        hits.retain(|(_, hit)| matches!(hit, Hit::Button(_) | Hit::Timeline));
        hits
    };
    for window in windows().into_iter().filter(|window| window.device == Device::Mouse) {
        for (name, view) in screens() {
            let [by_keys, by_mouse] =
                [Device::Keys, Device::Mouse].map(|device| buttons(view, window, device));
            assert_eq!(by_keys, by_mouse, "{}", describe(name, window));
        }
    }
}

#[test]
fn pause_is_far_from_every_other_button_of_the_pad() {
    for Frame { case, window, hits, .. } in every_frame() {
        let pause = Hit::Pad(Action::Pause);
        let Some((corner, _)) = hits.iter().find(|(_, hit)| *hit == pause) else { continue };
        for (area, hit) in hits {
            let gap = (area.y - corner.bottom()) / window.density;
            let is_other_button = matches!(hit, Hit::Pad(_)) && *hit != pause;
            assert!(!is_other_button || gap >= 80.0, "{case}: {hit:?} is {gap} away");
        }
    }
}
