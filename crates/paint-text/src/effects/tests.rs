use std::collections::HashSet;
use std::time::Duration;

use ratatui_core::layout::Position;
use tetris_app::{EffectKind, Feat, Input, Key, ScreenKind, Square, View};
use tetris_core::Piece;

use super::{Animator, FRAME, Mark};
use crate::Painter;
use crate::capabilities::{Capabilities, ColourDepth};
use crate::grid::Cell;
use crate::tests::fixtures::{DROP, PLAIN, Player, RICH, any_capabilities, selected};

/// A game that has just had one of each effect, alone.
fn views() -> Vec<View> {
    let mut player = Player::new("--mode zen --pieces O");
    player.app.handle(player.now, Input::Tap(DROP));
    let dropped = player.app.view();
    let landing = dropped.wells[0].effects.clone();
    let mut kinds: Vec<_> = landing.iter().map(|effect| effect.kind.clone()).collect();
    assert!(matches!(kinds[..], [EffectKind::Drop(..), EffectKind::Lock(_)]));
    kinds.extend([EffectKind::Clear(vec![0, 2, 19]), EffectKind::TopOut, EffectKind::LevelUp]);
    kinds.extend([EffectKind::Rise(2), EffectKind::Incoming(2)]);
    kinds.extend([Feat::Four, Feat::PerfectClear, Feat::NewBest].map(EffectKind::Feat));
    let with = |kind| {
        let mut view = dropped.clone();
        let well = &mut view.wells[0];
        if kind == EffectKind::TopOut {
            well.rows[0].fill(Square::Dead);
        }
        well.meter = Some(3);
        well.effects.truncate(1);
        well.effects[0].kind = kind;
        view
    };
    kinds.into_iter().map(with).collect()
}

fn cells(painter: &mut Painter, view: &View, now: Duration) -> Vec<Cell> {
    painter.paint(view.clone(), now).rows().flatten().cloned().collect()
}

/// Each picture, for as long as the painter asks to be woken.
fn all_frames(view: &View, capabilities: Capabilities) -> Vec<Vec<Cell>> {
    let mut painter = Painter::new(capabilities, 80, 24);
    let mut view = view.clone();
    let mut frames = vec![cells(&mut painter, &view, Duration::ZERO)];
    while let Some(now) = painter.next_frame() {
        assert!(now < Duration::from_secs(3), "{:?} never ends", view.wells[0].effects);
        view.wells[0].effects[0].age = now;
        frames.push(cells(&mut painter, &view, now));
    }
    frames
}

fn still(view: &View, capabilities: Capabilities) -> Vec<Cell> {
    let mut view = view.clone();
    view.wells[0].effects.clear();
    cells(&mut Painter::new(capabilities, 80, 24), &view, Duration::ZERO)
}

#[test]
fn every_effect_shows_in_every_look_and_leaves_nothing_behind() {
    for view in views() {
        for capabilities in [0, 1, 2, 3, 4, 15].map(any_capabilities) {
            let (frames, still) = (all_frames(&view, capabilities), still(&view, capabilities));
            let what = format!("{:?} in {capabilities:?}", view.wells[0].effects);
            assert!(frames.iter().any(|frame| *frame != still), "{what}");
            assert!(frames.last() == Some(&still), "{what}");
            let is_ascii = frames.concat().iter().all(|cell| cell.symbol.is_ascii());
            assert!(is_ascii || !capabilities.is_ascii, "{what}");
        }
    }
}

#[test]
fn with_reduced_motion_no_effect_shows_or_wakes_the_game() {
    for mut view in views() {
        view.reduced_motion = true;
        assert!(all_frames(&view, RICH) == [still(&view, RICH)]);
    }
}

#[test]
fn no_effect_touches_the_piece_or_its_ghost() {
    for mut view in views() {
        for (y, row) in view.wells[0].rows.iter_mut().enumerate() {
            row.fill([Square::Falling(Piece::T), Square::Ghost(Piece::T)][y % 2]);
        }
        let still = still(&view, PLAIN);
        let inside = |at: &usize| matches!(still[*at].symbol, '[' | ']' | ':');
        let places: Vec<_> = (0..still.len()).filter(inside).collect();
        assert!(places.len() >= 440);
        for frame in all_frames(&view, PLAIN) {
            assert!(places.iter().all(|&at| frame[at] == still[at]), "{:?}", view.wells[0].effects);
        }
    }
}

#[test]
fn a_move_between_two_frames_paints_only_its_own_squares() {
    for mut view in views() {
        let mut painter = Painter::new(RICH, 80, 24);
        painter.paint(view.clone(), Duration::ZERO);
        painter.take_ansi();
        view.wells[0].effects[0].age = FRAME / 2;
        view.wells[0].rows[2].rotate_left(1);
        let mut afresh = Painter::new(RICH, 80, 24);
        assert_eq!(painter.paint(view.clone(), FRAME / 2), afresh.paint(view, FRAME / 2));
        assert_eq!(painter.changed.iter().map(|area| area.area()).sum::<u32>(), 6);
    }
}

#[test]
fn ten_landings_a_second_flash_three_times_at_most_and_a_clear_is_among_them() {
    let mut player = Player::new("--mode zen --pieces O");
    let mut animator = Animator::default();
    let mut flashes = Vec::new();
    let mut clears_flashed = 0;
    for column in (0..5).cycle().take(50) {
        let keys = [[Key::Left; 4].as_slice(), &[Key::Right; 8][..2 * column], &[DROP]].concat();
        for key in keys {
            player.app.handle(player.now, Input::Press(key));
            player.app.handle(player.now, Input::Release(key));
        }
        animator.take_effects(&mut player.app.view(), player.now);
        let marks = &animator.overlays[0].marks;
        let has = |wanted| marks.iter().any(|&(_, mark)| mark == wanted);
        clears_flashed += usize::from(has(Mark::Bar { strength: 100 }));
        if has(Mark::Bar { strength: 100 }) || has(Mark::Glow { strength: 70 }) {
            flashes.push(player.now);
        }
        player.now += Duration::from_millis(100);
    }
    assert!(flashes.len() >= 10 && clears_flashed >= 4, "{flashes:?} {clears_flashed}");
    assert!(flashes.windows(4).all(|it| it[3] - it[0] > Duration::from_secs(1)), "{flashes:?}");
}

#[test]
fn a_top_out_sweeps_down_the_stack_with_no_help_from_the_apps_wake_ups() {
    let mut player = Player::new("--mode marathon --pieces O");
    let mut painter = Painter::new(PLAIN, 80, 24);
    while player.app.view().screen != ScreenKind::Results {
        player.now += Duration::from_millis(700);
        player.app.handle(player.now, Input::Tap(DROP));
    }
    let mut dead = Vec::new();
    for _ in 0..60 {
        player.app.advance(player.now);
        let screen = painter.paint(player.app.view(), player.now).to_string();
        dead.push(screen.matches("XX").count());
        player.now = painter.next_frame().unwrap_or(player.now);
    }
    assert!(dead.is_sorted() && dead.iter().collect::<HashSet<_>>().len() > 5, "{dead:?}");
    assert_eq!(painter.next_frame(), None);
}

#[test]
fn no_effect_hangs_in_a_pause_or_in_a_replay_that_has_stopped() {
    let is_moving = |player: &Player| {
        let mut animator = Animator::default();
        animator.take_effects(&mut player.app.view(), player.now);
        animator.next_frame.is_some()
    };
    let mut player = Player::new("--mode marathon --pieces O");
    player.app.handle(player.now, Input::Tap(DROP));
    assert!(is_moving(&player));
    player.app.handle(player.now, Input::Away);
    assert!(!is_moving(&player));

    player.tap_until(Key::Esc, |view| view.screen == ScreenKind::Play);
    player.tap_until(DROP, |view| view.screen == ScreenKind::Results);
    player.tap_until(Key::Down, |view| selected(view).is_some_and(|it| it.contains("replay")));
    player.tap(Key::Enter);
    for key in [Key::Right, Key::Right, Key::End] {
        player.tap(key);
        assert_eq!(player.app.view().screen, ScreenKind::Replay);
        assert!(!is_moving(&player), "{key}");
    }
}

#[test]
fn a_flash_is_dark_in_the_light_theme() {
    let mut view = views().swap_remove(2);
    view.palette = tetris_app::Theme::Light.into();
    let capabilities = Capabilities { colours: ColourDepth::Basic, is_ascii: false };
    let mut painter = Painter::new(capabilities, 80, 24);
    let cells = painter.paint(view, Duration::ZERO);
    let floor = cells.to_string().lines().position(|row| row.contains('▀')).unwrap() as u16;
    let ground = |y| cells.cell(Position::new(32, y)).style.background;
    assert_ne!(ground(floor - 1), ground(floor - 2));
}
