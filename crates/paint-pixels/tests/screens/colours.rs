//! What must be seen stands out, in every theme.

use tetris_app::{Square, Theme, Tone, View, contrast};
use tetris_core::Piece;
use tetris_paint_pixels::{Hit, WindowState};

use crate::camera::Camera;
use crate::catalogue::screen;
use crate::measuring::{changes, painted};
use crate::player::{Player, SETTINGS};

const THEMES: [Theme; 4] = [Theme::Classic, Theme::ColourBlind, Theme::Light, Theme::Retro];

#[test]
fn each_level_has_another_backdrop_on_which_quiet_words_can_be_read() {
    let mut camera = Camera::new(4);
    for theme in ["classic", "light", "retro"] {
        let mut before = Vec::new();
        for level in 1..=11 {
            let player = Player::new(&format!("--level {level}"), &format!("theme = \"{theme}\""));
            let view = player.view();
            let picture = camera.shoot(&view, player.window);
            // Above the heading, where the lights are strongest.
            let top = picture[0].clone();
            for &ground in &top {
                let ratio = contrast(ground, view.palette.tone(Tone::Quiet));
                assert!(ratio >= 4.4, "{theme}, level {level}: {ratio}");
            }
            assert_ne!(top, before, "{theme}, level {level}");
            before = top;
        }
    }
}

#[test]
fn quiet_words_can_be_read_on_a_panel_in_every_theme() {
    let window = WindowState::new(1040, 720, 1.0);
    let mut camera = Camera::new(1);
    for theme in THEMES {
        let mut view = screen("settings").clone();
        view.palette = theme.into();
        let (row, _) =
            *painted(&view, window).hits.iter().rfind(|it| matches!(it.1, Hit::Row(_))).unwrap();
        let panel = camera.shoot(&view, window)[row.centre().y as usize][row.centre().x as usize];
        let ratio = contrast(panel, view.palette.tone(Tone::Quiet));
        assert!(ratio >= 4.5, "{theme:?}: {ratio}");
    }
}

#[test]
fn a_canvas_that_has_shown_other_levels_and_themes_paints_classic_pieces_as_a_new_one_does() {
    let mut used = Camera::new(4);
    for (level, theme) in [(0, "classic"), (1, "classic"), (1, "retro"), (1, "light")] {
        let flags = format!("--rules classic --level {level} --pieces JL");
        let player = Player::new(&flags, &format!("theme = \"{theme}\""));
        let [old, new] =
            [&mut used, &mut Camera::new(4)].map(|it| it.shoot(&player.view(), player.window));
        assert!(old == new, "{theme}, level {level}");
    }
}

#[test]
fn the_ghost_has_three_to_one_contrast_for_every_piece_theme_and_state() {
    let mut player = Player::new("--pieces IIO", SETTINGS);
    player.window = WindowState::new(360, 640, 1.0);
    player.keys("Left Left Left space Right space Right Right Right Right space");
    let mut clearing = player.view();
    assert!(!clearing.wells[0].effects.is_empty());
    clearing.wells[0].banner =
        Player::new("--mode sprint", SETTINGS).view().wells[0].banner.clone();
    assert!(clearing.wells[0].banner.is_some());
    let mut camera = Camera::new(1);
    for (theme, piece) in
        THEMES.into_iter().flat_map(|theme| Piece::ALL.map(|piece| (theme, piece)))
    {
        // On the floor in the flash of a clear, on a calm grid, by a banner, and in the red of danger.
        for (row, in_danger) in [(0, false), (7, false), (13, false), (19, true)] {
            let mut view = clearing.clone();
            view.palette = theme.into();
            view.wells[0].in_danger = in_danger;
            view.wells[0].rows[row][1] = Square::Ghost(piece);
            let as_a_piece = |view: &mut View| view.wells[0].rows[row][1] = Square::Falling(piece);
            let square = *changes(&view, player.window, as_a_piece).last().unwrap();
            let picture = camera.shoot(&view, player.window);
            let at = |x: f32| picture[square.centre().y as usize][x as usize];
            let line = at(square.x);
            let within = at(square.centre().x);
            let beside = at(square.centre().x - square.w);
            assert!(contrast(line, within) >= 3.0, "{theme:?} {piece:?} in row {row}");
            assert!(row == 0 || contrast(line, beside) >= 3.0, "{theme:?} {piece:?} in row {row}");
        }
    }
}
