//! What goes where, and what stays still.

use tetris_app::{Part, ScreenKind, Square, View};
use tetris_paint_pixels::{Canvas, Device, Hit, Rect, WindowState};

use crate::catalogue::{menu_rows, screen, screens};
use crate::measuring::{Painted, changes, is_within, overlaps, painted, top_rows};
use crate::player::{Player, SETTINGS};
use crate::windows::{describe, phones, windows};

#[test]
fn on_a_phone_the_players_own_well_is_large_in_versus_and_its_review() {
    for (name, sides) in [("versus", [19, 14, 22, 15]), ("versus review", [14, 14, 20, 14])] {
        for (window, least) in phones().zip(sides) {
            let side = |well| {
                let row = top_rows(screen(name), window, well, 1).unwrap();
                (row.w / 10.0 / window.density).round() as u32
            };
            let case = describe(name, window);
            assert!(side(0) >= least && side(1) >= 4, "{case}: {} and {}", side(0), side(1));
        }
    }
}

#[test]
fn the_well_of_a_best_sprint_can_be_made_out_and_covers_no_preview() {
    let view = screen("race well");
    let mut without_previews = view.clone();
    without_previews.wells[0].next.as_mut().unwrap().pieces.clear();
    for window in windows() {
        let case = describe("race well", window);
        let best = top_rows(view, window, 1, usize::MAX).unwrap();
        assert!(best.w / 10.0 / window.density >= 4.0, "{case}: {best:?}");
        let previews = changes(&without_previews, window, |edited| edited.clone_from(view));
        let is_covered = previews.iter().any(|&square| overlaps(square, best));
        assert!(!previews.is_empty() && !is_covered, "{case}");
    }
}

#[test]
fn no_callout_or_banner_covers_where_a_piece_appears() {
    let callouts = &screen("clear").wells[0].callouts;
    let banner = &screen("countdown").wells[0].banner;
    assert!(!callouts.is_empty() && banner.is_some());
    for window in windows() {
        for name in ["zen", "wide", "versus", "replay", "versus review"] {
            let view = screen(name);
            let entry = top_rows(view, window, 0, view.wells[0].headroom as usize + 3).unwrap();
            let words = changes(view, window, |view| {
                view.wells[0].callouts = vec![callouts[0].clone(); 4];
                view.wells[0].banner.clone_from(banner);
            });
            let is_covered = words.iter().any(|&area| overlaps(area, entry));
            assert!(!words.is_empty() && !is_covered, "{}", describe(name, window));
        }
    }
}

#[test]
fn the_pause_card_covers_no_figure_and_dims_none() {
    for window in windows() {
        for name in ["pause", "question", "versus pause"] {
            let view = screen(name);
            let case = describe(name, window);
            let figures = changes(view, window, |view| {
                let stats = view.wells.iter_mut().flat_map(|well| &mut well.stats);
                stats.for_each(|stat| stat.value = "WWWWWW".into());
            });
            let hits = painted(view, window).hits.into_iter();
            let rows = hits.filter(|(_, hit)| matches!(hit, Hit::Row(_))).map(|(area, _)| area);
            let rows = rows.reduce(Rect::union).unwrap();
            let is_covered = figures.iter().any(|&figure| overlaps(figure, rows));
            assert!(!figures.is_empty() && !is_covered, "{case}");
        }
    }
}

#[test]
fn the_first_keys_stand_beside_the_well_and_never_where_a_piece_appears() {
    let keys = &screen("first game").wells[0].first_keys;
    assert_eq!(keys.len(), 4);
    let mut view = screen("first game").clone();
    view.wells[0].first_keys.clear();
    for window in windows().into_iter().map(|window| WindowState { device: Device::Keys, ..window })
    {
        let has_room = window.area().size().min_element() / window.density >= 720.0;
        let clear = top_rows(&view, window, 0, if has_room { usize::MAX } else { 5 }).unwrap();
        let caps = changes(&view, window, |view| view.wells[0].first_keys.clone_from(keys));
        let is_covered = caps.iter().any(|&area| overlaps(area, clear));
        assert!(!caps.is_empty() && !is_covered, "{}", describe("first game", window));
    }
}

#[test]
fn the_losing_line_runs_along_the_bottom_of_its_row() {
    let window = WindowState::new(1040, 720, 1.0);
    let mut view = screen("wide").clone();
    let row = view.wells[0].losing_row.take().unwrap();
    let from_there_up = view.wells[0].rows.len() - row as usize;
    let lost = top_rows(&view, window, 0, from_there_up).unwrap();
    let dashes = changes(&view, window, |view| view.wells[0].losing_row = Some(row));
    let line = dashes.into_iter().reduce(Rect::union).unwrap();
    assert!((line.bottom() - lost.bottom()).abs() <= 1.0 && line.w > lost.w * 0.9, "{line:?}");
}

#[test]
fn on_a_phone_a_long_description_wraps_inside_its_row() {
    for window in phones() {
        for (name, index) in [("title", 1), ("rivals", 0), ("help", 1)] {
            let mut view = screen(name).clone();
            let parts = view.panel.iter_mut().flat_map(|panel| &mut panel.parts);
            let mut rows = parts.flat_map(|part| match part {
                Part::Menu(rows) => &mut rows[..],
                _ => &mut [],
            });
            rows.nth(index).unwrap().description = "bbbbbb ".repeat(12);
            let Painted { quads, hits } = painted(&view, window);
            let target = Hit::Row(menu_rows(&view).nth(index).unwrap().target);
            let (row, _) = hits.into_iter().find(|(_, hit)| *hit == target).unwrap();
            let is_a_letter = |area: &Rect| (9.0..16.0).contains(&(area.h / window.density));
            let letters = quads.iter().map(|quad| quad.area).filter(is_a_letter);
            let inside = letters.filter(|&letter| is_within(letter, row)).count();
            assert!(inside >= 6 * 12, "{}", describe(name, window));
        }
    }
}

#[test]
fn a_sprint_that_ends_in_a_perfect_clear_is_laid_out_as_results() {
    let mut player = Player::new("--mode sprint --pieces O", SETTINGS);
    player.wait(4000);
    for _ in 0..20 {
        player.keys("Left Left Left Left space Left Left space space");
        player.keys("Right Right space Right Right Right Right space");
    }
    player.wait(5000);
    let view = player.view();
    assert_eq!(view.screen, ScreenKind::Results);
    assert!(view.wells[0].rows.concat().iter().all(|&square| square == Square::Empty));

    // The card stands clear of the empty well, just where it would stand beside a stack.
    let well = top_rows(&view, player.window, 0, usize::MAX).expect("the well is not dimmed");
    let hits = painted(&view, player.window).hits;
    assert!(!hits.is_empty() && hits.iter().all(|(area, _)| !overlaps(*area, well)));
    let mut with_a_stack = view.clone();
    with_a_stack.wells[0].rows[0][0] = Square::Dead;
    assert_eq!(painted(&with_a_stack, player.window).hits, hits);
}

#[test]
fn no_row_or_arrow_moves_when_values_help_tables_or_a_notice_change() {
    const MENUS: &str = "title play tutorials custom rivals train help settings keys handling records history pause results";
    let long = "many more words ".repeat(8);
    let edit = |view: &View| {
        let mut view = view.clone();
        view.notice = Some(long.clone());
        for part in &mut view.panel.as_mut().unwrap().parts {
            match part {
                Part::Menu(rows) => rows[0].value = long[..30].to_owned(),
                Part::Table(table) if view.screen == ScreenKind::Menu => {
                    table.rows[0].cells[1] = long[..30].to_owned();
                }
                Part::Chart(chart) => chart.series.clear(),
                Part::Text(text, _) if view.screen != ScreenKind::Results => text.clone_from(&long),
                _ => {}
            }
        }
        view
    };
    for window in windows() {
        for name in MENUS.split(' ') {
            let before = painted(screen(name), window).hits;
            let after = painted(&edit(screen(name)), window).hits;
            let have_moved = after.iter().any(|(area, hit)| {
                before.iter().any(|(old_area, old_hit)| old_hit == hit && old_area != area)
            });
            assert!(!have_moved, "{}", describe(name, window));
        }
    }
}

#[test]
fn a_table_of_fewer_columns_ends_at_the_same_edge_as_one_of_more() {
    let window = WindowState::new(1040, 720, 1.0);
    let mut view = screen("rounds").clone();
    let parts = &mut view.panel.as_mut().unwrap().parts;
    let Part::Table(rounds) = parts[0].clone() else { panic!("no table") };
    let cut_to = |columns: usize| {
        let mut table = rounds.clone();
        table.header.truncate(columns);
        table.rows.iter_mut().for_each(|row| row.cells.truncate(columns));
        Part::Table(table)
    };
    *parts = vec![cut_to(2), cut_to(3)];
    let view = &view;
    let right_edge = |columns: usize| {
        let letters = changes(view, window, |view| {
            for part in &mut view.panel.as_mut().unwrap().parts {
                if let Part::Table(table) = part
                    && table.rows[0].cells.len() == columns
                {
                    table.rows[0].cells[columns - 1] = "7".to_owned();
                }
            }
        });
        letters.into_iter().reduce(Rect::union).unwrap().right()
    };
    assert_eq!(right_edge(2), right_edge(3));
}

#[test]
fn a_window_of_any_size_can_be_painted_and_resizing_never_runs_out_of_texture() {
    let screens = screens();
    let mut canvas = Canvas::default();
    for (width, height) in [(0, 0), (1, 900), (900, 1), (60, 60)] {
        for (_, view) in screens {
            for device in [Device::Mouse, Device::Finger] {
                canvas.paint(view, WindowState { device, ..WindowState::new(width, height, 1.0) });
            }
        }
    }
    let countdown = screen("countdown");
    let mut fresh_starts = 0;
    for height in (2000..4000).step_by(40) {
        canvas.paint(countdown, WindowState::new(4000, height, 1.0));
        fresh_starts += canvas
            .take_patches()
            .iter()
            .filter(|patch| patch.place.x == 0.0 && patch.place.y == 0.0)
            .count();
        assert!(
            canvas.quads().iter().all(|quad| quad.source != Rect::default()),
            "a sprite is missing at {height}"
        );
    }
    assert!(fresh_starts > 1, "the texture never filled");
}

#[test]
fn the_large_well_and_the_pause_card_are_mine_wherever_my_seat_is() {
    for window in windows() {
        let mut versus = screen("versus").clone();
        versus.me = versus.wells[1].seat;
        let [theirs, mine] = [0, 1].map(|well| top_rows(&versus, window, well, 1).unwrap());
        let usual = top_rows(screen("versus"), window, 0, 1).unwrap();
        assert!(mine.w == usual.w && mine.w >= theirs.w, "{}", describe("versus", window));
    }
    let window = WindowState::new(1920, 1080, 1.0);
    let mut paused = screen("versus pause").clone();
    paused.me = paused.wells[1].seat;
    let mine = top_rows(&paused, window, 1, usize::MAX).unwrap();
    let hits = painted(&paused, window).hits;
    let (first_row, _) = hits.iter().find(|(_, hit)| matches!(hit, Hit::Row(_))).unwrap();
    assert!(is_within(*first_row, mine), "{first_row:?} is not in {mine:?}");
}
