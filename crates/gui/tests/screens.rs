//! Every screen at every size, painted without a window.

mod support;

use macroquad::math::{Rect, vec2};
use paint::{Canvas, Device, Hit, Scene};
use support::{Picture, SETTINGS, Twin, scene};
use tetris_app::{Input, Part, Square, Target, Theme, View, contrast};
use tetris_core::Piece;

/// In points, with the pixels to a point.
const SIZES: [(u16, u16, f32); 7] = [
    (360, 640, 1.0),
    (390, 844, 3.0),
    (640, 360, 2.0),
    (768, 1024, 2.0),
    (1040, 720, 1.0),
    (1920, 1080, 1.0),
    (3840, 2160, 1.0),
];

fn screens() -> Vec<(&'static str, View)> {
    let mut screens = Vec::new();
    let mut twin = Twin::new("", SETTINGS);
    screens.push(("title", twin.view()));
    for (name, clicks) in [
        ("settings", "Settings"),
        ("keys", "Keys"),
        ("capture", "Hold"),
        ("handling", "cancel,Back,Handling"),
        ("trial", "Try them"),
    ] {
        clicks.split(',').for_each(|label| _ = twin.click(label));
        screens.push((name, twin.view()));
    }

    let mut twin = Twin::new("", SETTINGS);
    twin.click("Start");
    for game in 0..6 {
        twin.keys(if game > 0 { "Return" } else { "" });
        while twin.view().panel.is_none() {
            twin.keys("Left Right Right Up space Left Left Left space");
        }
        twin.wait(4000);
    }
    screens.push(("results", twin.view()));
    twin.click("Review mistakes");
    screens.push(("review", twin.view()));
    twin.keys("End");
    screens.push(("replay", twin.view()));
    twin.keys("Escape");
    twin.click("Main menu");
    twin.click("Records");
    screens.push(("records", twin.view()));

    for (name, flags) in [
        ("modern", "--demo --seed 3"),
        ("wide", "--rules wide"),
        ("zen", "--mode zen"),
        ("versus", "--bot 3"),
    ] {
        let mut twin = Twin::new(flags, SETTINGS);
        twin.wait(4000);
        twin.keys("Left Left Left space Right Right Right space c space Up space");
        twin.wait(6000);
        screens.push((name, twin.view()));
        twin.send(Input::Away);
        screens.extend((name == "zen").then(|| ("pause", twin.view())));
    }
    screens.push(("countdown", Twin::new("--mode sprint", "das = \"a fault to report\"").view()));
    screens
}

/// All that a player with only a finger must be able to press.
fn needs(view: &View) -> Vec<Hit> {
    let mut hits: Vec<_> = view.pad.iter().map(|button| Hit::Pad(button.action)).collect();
    hits.extend(view.hints.iter().filter_map(|hint| hint.target).map(Hit::Button));
    hits.extend(view.timeline.iter().map(|_| Hit::Timeline));
    for part in view.panel.iter().flat_map(|panel| &panel.parts) {
        let rows: Vec<(Option<Target>, _)> = match part {
            Part::Menu(rows) => rows.iter().map(|row| (Some(row.target), row.arrows)).collect(),
            Part::Table(table) => table.rows.iter().map(|row| (row.target, None)).collect(),
            _ => Vec::new(),
        };
        for (target, arrows) in rows {
            hits.extend(
                target
                    .map(Hit::Row)
                    .into_iter()
                    .chain(arrows.into_iter().flatten().map(Hit::Button)),
            );
        }
    }
    hits
}

#[test]
fn from_a_phone_to_4k_all_stays_in_the_window_and_a_pointer_reaches_every_button() {
    let screens = screens();
    for (width, height, density) in SIZES {
        let mut canvas = Canvas::default();
        for ((name, view), device) in
            screens.iter().flat_map(|it| [(it, Device::Mouse), (it, Device::Finger)])
        {
            let scene = Scene { device, ..scene(width, height, density) };
            let case = format!("{name} at {width} x {height} with a {device:?}");
            canvas.paint(view, &scene);
            let is_inside = |area: Rect| {
                area.point().min_element() >= 0.0
                    && (area.point() + area.size()).cmple(scene.size).all()
            };
            // Glows and the title's drifting pieces are see-through, and may run off the edge.
            for quad in canvas.quads.iter().filter(|quad| quad.tints[0].a == 1.0) {
                assert!(is_inside(quad.area), "{case}: {quad:?}");
            }
            assert!(!needs(view).is_empty(), "{case}: no way out");
            for need in needs(view) {
                let area = canvas
                    .hits
                    .iter()
                    .find(|(_, hit)| *hit == need)
                    .unwrap_or_else(|| panic!("{case}: {need:?}"))
                    .0;
                let under =
                    canvas.hit(area.point() + area.size() * vec2(0.2, 0.5)).map(|(_, hit)| hit);
                assert!(
                    is_inside(area) && under == Some(need),
                    "{case}: {need:?} is under {under:?}"
                );
                let least = if matches!(need, Hit::Pad(_)) { 40.0 } else { 12.0 };
                assert!(
                    area.size().min_element() >= least * density,
                    "{case}: {need:?} is {area:?}"
                );
            }
        }
    }
}

#[test]
fn a_window_of_any_size_can_be_painted_and_resizing_never_runs_out_of_texture() {
    let (screens, mut canvas) = (screens(), Canvas::default());
    for (width, height) in [(0, 0), (1, 900), (900, 1), (60, 60)] {
        screens.iter().for_each(|(_, view)| {
            canvas.paint(view, &Scene { device: Device::Mouse, ..scene(width, height, 1.0) })
        });
    }
    let (_, countdown) = screens.last().unwrap();
    let mut fresh_starts = 0;
    for height in (2000..4000).step_by(40) {
        canvas.paint(countdown, &scene(4000, height, 1.0));
        fresh_starts += canvas
            .take_patches()
            .iter()
            .filter(|patch| patch.place.point() == vec2(0.0, 0.0))
            .count();
        assert!(
            canvas.quads.iter().all(|quad| quad.source != Rect::default()),
            "a sprite is missing at {height}"
        );
    }
    assert!(fresh_starts > 1, "the texture never filled");
}

#[test]
fn the_ghost_has_three_to_one_contrast_for_every_piece_theme_and_state() {
    let mut twin = Twin::new("--pieces IIO", SETTINGS);
    twin.scene = scene(360, 640, 1.0);
    twin.keys("Left Left Left space Right space Right Right Right Right space");
    let mut clearing = twin.view();
    assert!(!clearing.wells[0].effects.is_empty());
    clearing.wells[0].banner = Twin::new("--mode sprint", SETTINGS).view().wells[0].banner.clone();
    assert!(clearing.wells[0].banner.is_some());
    for (theme, piece) in [Theme::Classic, Theme::ColourBlind]
        .into_iter()
        .flat_map(|theme| Piece::ALL.map(|piece| (theme, piece)))
    {
        // On the floor in the flash of a clear, on a calm grid, by a banner, and in the red of danger.
        for (row, in_danger) in [(0, false), (7, false), (13, false), (19, true)] {
            let mut view = clearing.clone();
            (view.theme, view.wells[0].in_danger) = (theme, in_danger);
            view.wells[0].rows[row][1] = Square::Ghost(piece);
            let square = twin.area_of(|view| view.wells[0].rows[row][1] = Square::Dead);
            let picture = Picture::painted(
                &view,
                &twin.scene,
                Rect { x: square.x - square.w, w: square.w * 2.0, ..square },
            );
            let line = picture.at(vec2(square.x, square.center().y));
            let (within, beside) =
                (picture.at(square.center()), picture.at(square.center() - vec2(square.w, 0.0)));
            assert!(contrast(line, within) >= 3.0, "{theme:?} {piece:?} in row {row}");
            assert!(row == 0 || contrast(line, beside) >= 3.0, "{theme:?} {piece:?} in row {row}");
        }
    }
}

#[test]
fn with_reduced_motion_neither_the_title_nor_a_clear_moves() {
    for (setting, moves) in [("", true), ("reduced_motion = true", false)] {
        let mut twin = Twin::new("", setting);
        let areas = |twin: &Twin| {
            Vec::from_iter(twin.canvas(&twin.view()).quads.iter().map(|quad| quad.area))
        };
        let first = areas(&twin);
        twin.scene.time += std::time::Duration::from_secs(3);
        assert_eq!(areas(&twin) != first, moves);

        let mut twin = Twin::new("--mode zen --pieces IIO", &format!("{SETTINGS}{setting}"));
        twin.keys("Left Left Left space Right space Right Right Right Right space");
        let first = areas(&twin);
        twin.wait(100);
        assert_eq!(areas(&twin) != first, moves);
    }
}
