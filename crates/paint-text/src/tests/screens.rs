//! Every screen that seeded keys can reach, at every size and in every look.

use std::time::Duration;

use ratatui_core::layout::{Position, Size};
use tetris_app::{Input, Key, Part, ScreenKind, Square, Theme, Tone, View};

use super::fixtures::{
    DROP, PLAIN, Player, RICH, any_capabilities, painted, selected, visit_screens,
};
use crate::{Capabilities, Colour, ColourDepth, Painter};

#[track_caller]
fn assert_has_keys(screen: &str, view: &View) {
    for hint in &view.hints {
        assert!(screen.contains(&format!("{} {}", hint.keys, hint.label)), "{hint:?}\n{screen}");
    }
}

#[test]
fn every_screen_fits_80_by_22_and_80_by_12_with_its_selected_row() {
    visit_screens(|view, _| {
        let is_wide = view.wells.iter().any(|well| well.height > 20);
        for height in [22, 12] {
            let screen = painted(view, RICH, 80, height);
            let needs_half_blocks = is_wide || height == 12 && !view.wells.is_empty();
            let is_too_low =
                is_wide && height == 12 || needs_half_blocks && view.theme.marks_pieces();
            assert_eq!(screen.contains("too small"), is_too_low, "{screen}");
            if let Some(row) = selected(view).filter(|_| !is_too_low) {
                assert!(screen.contains(&format!("> {row}")), "{row}\n{screen}");
            }
        }
    });
}

#[test]
fn at_80_columns_one_player_sees_every_key() {
    visit_screens(|view, number| {
        let height = [22, 23, 24, 30, 15][number % 5];
        let screen = painted(view, RICH, 80, height);
        if view.wells.len() < 2 && view.notice.is_none() && !screen.contains("too small") {
            assert_has_keys(&screen, view);
        }
    });
}

#[test]
fn keys_that_a_match_has_no_room_for_are_on_its_pause() {
    for (flags, height) in [("--friend", 22), ("--bot 1", 22), ("--friend", 24), ("--bot 1", 12)] {
        let mut player = Player::new(flags);
        let mut painter = Painter::new(RICH, 80, height);
        let playing = player.app.view();
        painter.paint(playing.clone(), Duration::ZERO);
        let paused = player.tap_until(Key::Esc, |view| view.screen == ScreenKind::Paused);
        assert_has_keys(&painter.paint(paused, Duration::ZERO).to_string(), &playing);
    }
}

#[test]
fn a_review_shows_the_queue_and_every_key() {
    for flags in ["--mode marathon", "--friend --rounds 1"] {
        let view = Player::new(flags).review();
        let low = painted(&view, RICH, 80, 12);
        // A long sentence is wrapped.
        let lines = low.lines().filter_map(|line| line.split('│').nth(1));
        let in_the_panel = lines.map(str::trim).collect::<Vec<_>>().join(" ");
        for part in &view.panel.as_ref().unwrap().parts {
            assert!(in_the_panel.contains(&part.to_string()), "{part}\n{low}");
        }
        for height in [15, 22, 24] {
            let screen = painted(&view, RICH, 80, height);
            assert!(
                screen.contains("Next") && screen.contains(&view.panel.as_ref().unwrap().title),
                "{screen}"
            );
            assert_has_keys(&screen, &view);
        }
    }
}

#[test]
fn a_full_well_leaves_the_heading_whole() {
    for flags in ["--mode marathon --pieces O", "--mode sprint --rules arcade"] {
        let mut view = Player::new(flags).app.view();
        view.heading = "The heading here".into();
        view.wells[0].banner = None;
        for row in &mut view.wells[0].rows {
            row.fill(Square::Dead);
        }
        for height in [12, 22, 23, 24, 35, 46] {
            let screen = painted(&view, RICH, 80, height);
            assert!(screen.contains(&view.heading), "{screen}");
        }
        let squares = view.wells[0].rows.concat().len();
        assert_eq!(painted(&view, PLAIN, 80, 22).matches("XX").count(), squares);
    }
}

#[test]
fn a_heading_between_two_wells_is_whole_or_ends_with_no_comma() {
    let mut view = Player::new("--bot 1").app.view();
    for (heading, shown) in [
        ("Sprint race, wide", "Sprint race, wide"),
        ("Sprint race, classic", "Sprint race, classic"),
        ("Marathon race, modern", "Marathon race"),
    ] {
        view.heading = heading.into();
        let screen = painted(&view, RICH, 80, 24);
        assert_eq!(screen.lines().next().unwrap().trim(), shown, "{screen}");
    }
}

#[test]
fn a_sprint_that_ends_in_a_perfect_clear_has_its_results_beside_the_well() {
    let mut player = Player::new("--mode sprint --pieces O");
    player.tap_until(Key::Char('q'), |view| view.wells[0].banner.is_none());
    for column in (0..5).cycle().take(100) {
        let shifts = [[Key::Left; 4].as_slice(), &[Key::Right; 12][..2 * column]].concat();
        for key in shifts {
            player.app.handle(player.now, Input::Tap(key));
        }
        player.tap(DROP);
    }
    let view = player.app.view();
    assert_eq!(view.screen, ScreenKind::Results);
    assert!(view.wells[0].rows.concat().iter().all(|&square| square == Square::Empty));
    let screen = painted(&view, PLAIN, 80, 24);
    let row = screen.lines().find(|row| row.contains("Play again")).unwrap();
    let without_sparks = row.replace('+', " ");
    assert!(without_sparks.contains("| . . . . . . . . . .||"), "{screen}");
}

#[test]
fn a_menu_of_any_length_scrolls_to_its_selected_row_and_keeps_the_text_under_it() {
    let mut view = Player::new("").app.view();
    let parts = &mut view.panel.as_mut().unwrap().parts;
    parts.retain(|part| matches!(part, Part::Menu(_)));
    let Part::Menu(rows) = parts.remove(0) else { unreachable!() };
    for chosen in [0, 1, 150, 298, 299] {
        let row = |number| {
            let mut row = rows[0].clone();
            row.label = format!("Row {number}.");
            row.is_selected = number == chosen;
            row
        };
        let note = Part::Text("A note".into(), tetris_app::Tone::Quiet);
        view.panel.as_mut().unwrap().parts = vec![Part::Menu((0..300).map(row).collect()), note];
        for height in [8, 12, 22] {
            let screen = painted(&view, RICH, 80, height);
            assert!(screen.contains(&format!("> Row {chosen}.")), "{screen}");
            assert!(screen.contains("A note"), "{screen}");
            assert_eq!(screen.contains('↑'), !screen.contains("Row 0."), "{screen}");
            assert_eq!(screen.contains('↓'), !screen.contains("Row 299."), "{screen}");
        }
    }
}

#[test]
fn no_size_of_terminal_panics_and_ascii_stays_ascii() {
    visit_screens(|view, number| {
        let capabilities = any_capabilities(number);
        let mut view = view.clone();
        if number.is_multiple_of(3) {
            view.notice = Some("Cannot save /home/渡辺/zoë. ".repeat(number % 11 + 1));
        }
        let screen =
            painted(&view, capabilities, (number % 131) as u16, (number / 131 % 53) as u16);
        assert!(!capabilities.is_ascii || screen.is_ascii());
    });
}

#[test]
fn painting_only_the_squares_that_differ_gives_the_same_screen() {
    let sizes = [Size::new(80, 22), Size::new(80, 13), Size::new(110, 36), Size::new(44, 25)];
    let capabilities = [PLAIN, RICH, RICH, any_capabilities(2)];
    let mut shortcuts = 0;
    visit_screens(|view, number| {
        if view.screen != ScreenKind::Play {
            return;
        }
        // The same view but for its squares, so that the clock does not spoil the shortcut.
        let mut before = view.clone();
        before.wells[0].rows.rotate_left(number % 3);
        let chosen = number / 3 % 4;
        // A painter that had seen other views would remember their effects.
        let mut painter =
            Painter::new(capabilities[chosen], sizes[chosen].width, sizes[chosen].height);
        painter.paint(before, Duration::ZERO);
        painter.take_ansi();
        let mut afresh =
            Painter::new(capabilities[chosen], sizes[chosen].width, sizes[chosen].height);
        let whole = afresh.paint(view.clone(), Duration::ZERO);
        assert_eq!(painter.paint(view.clone(), Duration::ZERO), whole);
        shortcuts += usize::from(painter.changed != [whole.area]);
    });
    assert!(shortcuts > 50, "{shortcuts}");
}

#[test]
fn the_sizes_in_the_manual_are_the_smallest_that_give_their_squares() {
    let manual = include_str!("../../../../docs/platforms.md");
    let table = manual.lines().skip_while(|line| !line.starts_with("| 1 x")).take(4);
    let lines: Vec<_> = table.collect();
    assert_eq!(lines.len(), 4);
    for (size, line) in (1..).zip(lines) {
        let games = ["--mode zen", "--bot 1", "--rules wide"];
        for (flags, cell) in games.into_iter().zip(line.split('|').skip(2)) {
            let (width, height) = cell.trim().split_once(" x ").unwrap();
            let [width, height] = [width, height].map(|it| it.parse::<u16>().unwrap());
            let view = Player::new(flags).app.view();
            let has_that_size = |width, height| {
                let screen = painted(&view, RICH, width, height);
                let row = screen.lines().rfind(|row| row.contains('▐')).unwrap_or_default();
                let inside = row.split(['▐', '▌']).nth(1).unwrap_or_default();
                inside.chars().count() as u32 == size * view.wells[0].width
            };
            assert!(has_that_size(width, height), "{flags}: {cell}");
            assert!(!has_that_size(width - 1, height), "{flags}: {cell}");
            assert!(!has_that_size(width, height - 1), "{flags}: {cell}");
        }
    }
}

#[test]
fn a_pause_and_its_question_cover_no_figure() {
    for flags in ["--mode sprint", "--rules classic", "--rules wide", "--rules pocket", "--bot 1"] {
        let mut player = Player::new(flags);
        for _ in 0..60 {
            player.tap(Key::Char('q'));
        }
        let paused = player.tap_until(Key::Esc, |view| view.screen == ScreenKind::Paused);
        let mut asking = paused.clone();
        let question = Part::Text("A question of some length. ".repeat(2), Tone::Plain);
        asking.panel.as_mut().unwrap().parts.insert(0, question);
        for view in [paused, asking] {
            let mut bare = view.clone();
            bare.panel = None;
            for (width, height) in [(80, 12), (80, 15), (80, 22), (80, 24), (120, 40)] {
                let [screen, bare] = [&view, &bare].map(|it| painted(it, RICH, width, height));
                for stat in view.wells.iter().flat_map(|well| &well.stats) {
                    let count = |screen: &str| screen.matches(stat.label).count();
                    assert!(count(&screen) >= count(&bare), "{stat:?}\n{screen}");
                }
            }
        }
    }
}

#[test]
fn at_80_columns_a_description_shows_whole() {
    let mut seen = 0;
    let mut check = |view: &View| {
        let screen = painted(view, RICH, 80, 30);
        // A second pane describes only the selected row.
        let one_pane = view.panel.iter().filter(|panel| panel.preview.is_none());
        for part in one_pane.flat_map(|panel| &panel.parts) {
            let Part::Menu(rows) = part else { continue };
            for row in rows.iter().filter(|row| !row.description.is_empty()) {
                assert!(screen.contains(&row.description), "{row:?}\n{screen}");
                seen += 1;
            }
        }
    };
    visit_screens(|view, _| check(view));
    let mut player = Player::new("");
    for key in [Key::Char('?')].into_iter().chain([Key::Right; 8]) {
        player.tap(key);
        check(&player.app.view());
    }
    assert!(seen > 100, "{seen}");
}

#[test]
fn a_first_key_stands_out_beside_the_well_until_it_is_used() {
    for size in [Size::new(80, 12), Size::new(80, 22), Size::new(160, 30)] {
        let mut player = Player::new("--mode marathon");
        let stands_out = |player: &Player| {
            let mut painter = Painter::new(RICH, size.width, size.height);
            let cells = painter.paint(player.app.view(), player.now);
            let screen = cells.to_string();
            let (y, row) = (0..).zip(screen.lines()).find(|it| it.1.contains("Space")).unwrap();
            let x = row.split("Space").next().unwrap().chars().count() as u16;
            let ground = |x| cells.cell(Position::new(x, y)).style.background;
            row.contains('▌') && ground(x) != ground(0)
        };
        assert!(stands_out(&player), "{size}");
        player.tap(DROP);
        assert!(!stands_out(&player), "{size}");
    }
}

#[test]
fn wide_marks_the_height_that_loses_in_every_look() {
    let view = Player::new("--rules wide").app.view();
    let mut unmarked = view.clone();
    unmarked.wells[0].losing_row = None;
    for number in 0..8 {
        for size in [Size::new(80, 22), Size::new(80, 30)] {
            let [mut one, mut other] =
                [(); 2].map(|()| Painter::new(any_capabilities(number), size.width, size.height));
            let marked = one.paint(view.clone(), Duration::ZERO);
            let plain = other.paint(unmarked.clone(), Duration::ZERO);
            assert_eq!(marked != plain, one.fits());
        }
    }
}

#[test]
fn the_light_theme_leaves_no_cell_to_a_dark_terminal() {
    let mut view = Player::new("").app.view();
    view.palette = Theme::Light.into();
    for number in [4, 1, 2] {
        let mut painter = Painter::new(any_capabilities(number), 90, 30);
        let cells = painter.paint(view.clone(), Duration::ZERO);
        let ground = cells.cell(Position::ORIGIN).style.background;
        assert!(matches!(
            ground,
            Colour::Rgb([220..=255, 220..=255, 220..=255]) | Colour::Indexed(15 | 254..)
        ));
        for cell in cells.rows().flatten() {
            assert_ne!(cell.style.background, Colour::Default);
            assert!(cell.is_blank() || cell.style.foreground != cell.style.background);
        }
    }
}

#[test]
fn my_well_is_on_the_left_with_its_keys_wherever_the_view_has_it() {
    for flags in ["--bot 1", "--friend"] {
        let view = Player::new(flags).app.view();
        let mut swapped = view.clone();
        swapped.wells.reverse();
        assert_ne!(swapped, view);
        assert_eq!(painted(&swapped, RICH, 100, 24), painted(&view, RICH, 100, 24));
    }
}

#[test]
fn a_name_keeps_its_accents_and_wide_letters_take_two_cells() {
    let mut view = super::fixtures::Player::new("--bot 1").app.view();
    view.wells[1].name = "Rene\u{301}e 美咲".to_owned();
    let mut painter = Painter::new(Capabilities::new(ColourDepth::True), 80, 24);
    let grid = painter.paint(view, Duration::ZERO).to_string();
    let line = grid.lines().find(|line| line.contains("Rene\u{301}e 美咲")).expect(&grid);
    assert_eq!(crate::text::width(line), 80);
}
