//! Nothing flashes more than three times a second. As in WCAG, a flash is a rise and a fall of a
//! tenth in relative luminance. We count them in patches of 48 points square, which is about a
//! tenth of the area that WCAG allows to flash.

use std::time::Duration;

use tetris_app::{Effect, EffectKind, EffectLog, Feat, Rgb, Square, Theme, contrast};
use tetris_paint_pixels::WindowState;

use crate::camera::Camera;
use crate::catalogue::{SPRINT, screen};
use crate::motion::{effect, landed_piece};
use crate::player::{Player, SETTINGS};

const STEP: u8 = 6;
/// In pixels of the camera.
const PATCH: usize = 8;
/// In milliseconds.
const FRAME: u64 = 25;
const FRAMES_A_SECOND: usize = 40;

fn patches(picture: &[Vec<Rgb>]) -> Vec<f32> {
    let luminance = |&pixel: &Rgb| contrast(pixel, [0; 3]) * 0.05 - 0.05;
    let mut patches = Vec::new();
    for rows in picture.chunks_exact(PATCH) {
        for left in (0..=rows[0].len() - PATCH).step_by(PATCH) {
            let pixels = rows.iter().flat_map(|row| &row[left..left + PATCH]);
            patches.push(pixels.map(luminance).sum::<f32>() / (PATCH * PATCH) as f32);
        }
    }
    patches
}

/// Rises and falls, in turn.
fn swings(luminances: impl Iterator<Item = f32>) -> u32 {
    let (mut lowest, mut highest) = (f32::MAX, f32::MIN);
    let mut was_a_rise = None;
    let mut swings = 0;
    for now in luminances {
        (lowest, highest) = (lowest.min(now), highest.max(now));
        let rose = now - lowest >= 0.1 && was_a_rise != Some(true);
        let fell = highest - now >= 0.1 && was_a_rise != Some(false);
        if rose || fell {
            swings += 1;
            was_a_rise = Some(rose);
            (lowest, highest) = (now, now);
        }
    }
    swings
}

/// The most swings of any patch in any second, when these happen every so many milliseconds.
fn most_swings(theme: Theme, kinds: &[EffectKind], period: u64) -> u32 {
    let mut view = screen("versus").clone();
    view.palette = theme.into();
    if kinds.contains(&EffectKind::Feat(Feat::PerfectClear)) {
        view.wells[0].rows.iter_mut().for_each(|row| row.fill(Square::Empty));
    }
    let mut camera = Camera::new(STEP);
    let mut log = EffectLog::default();
    let mut film = Vec::new();
    for now in (0..1750).step_by(FRAME as usize) {
        if now >= FRAME && (now - FRAME).is_multiple_of(period) {
            kinds.iter().for_each(|kind| log.push(kind.clone(), now * 1000));
        }
        view.wells[0].effects = log.recent(now * 1000);
        // A new best stays in a view for longer than the others.
        if kinds == [EffectKind::Feat(Feat::NewBest)] && now >= FRAME {
            view.wells[0].effects = vec![effect(kinds[0].clone(), now - FRAME)];
        }
        film.push(patches(&camera.shoot(&view, WindowState::new(720, 480, 1.0))));
    }
    let worst = |second: &[Vec<f32>]| {
        (0..second[0].len()).map(|patch| swings(second.iter().map(|frame| frame[patch]))).max()
    };
    film.windows(FRAMES_A_SECOND).filter_map(worst).max().unwrap()
}

#[test]
fn however_fast_the_clears_come_nothing_flashes_more_than_three_times_a_second() {
    use EffectKind::{Clear, Drop, Incoming, LevelUp, Lock};
    let piece = landed_piece();
    let four = || Clear(vec![0, 1, 2, 3]);
    let runs = [
        vec![Drop(piece, 18), Lock(piece), Incoming(4)],
        vec![Drop(piece, 18), four(), EffectKind::Feat(Feat::LongCombo)],
        vec![four(), EffectKind::Feat(Feat::PerfectClear), LevelUp],
    ];
    let mut faults = Vec::new();
    for theme in [Theme::Classic, Theme::Light] {
        for (run, kinds) in runs.iter().enumerate() {
            for period in [100, 275, 425, 525, 700] {
                let swings = most_swings(theme, kinds, period);
                if swings > 6 {
                    faults.push(format!("{theme:?}, run {run}, every {period} ms: {swings}"));
                }
            }
        }
        assert!(most_swings(theme, &[EffectKind::Feat(Feat::NewBest)], 9000) <= 6, "{theme:?}");
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_clear_by_itself_flashes_once() {
    assert_eq!(most_swings(Theme::Classic, &[EffectKind::Clear(vec![12])], 9000), 2);
}

#[test]
fn a_replay_flashes_three_times_a_second_at_most_at_every_speed() {
    for presses in 0..5 {
        let mut player = Player::new("", SETTINGS);
        player.open_file(SPRINT);
        player.wait(600);
        player.keys(&"Up ".repeat(presses));
        let speed = 1 << presses;
        let timeline = player.view().timeline.unwrap().text;
        assert!(timeline.split(' ').any(|word| word == format!("x{speed}")), "{timeline}");

        let mut flashes = Vec::new();
        for now in (0..40_000 / speed).step_by(10) {
            player.wait(10);
            let is_new_flash = |effect: &Effect| {
                let is_a_landing =
                    matches!(effect.kind, EffectKind::Lock(_) | EffectKind::Clear(_));
                is_a_landing && effect.may_flash && effect.age < Duration::from_millis(10 * speed)
            };
            if player.view().wells[0].effects.iter().any(is_new_flash) {
                flashes.push(now);
            }
        }
        assert!(presses > 0 || flashes.len() > 4, "{flashes:?}");
        assert!(flashes.windows(4).all(|it| it[3] - it[0] >= 1000), "x{speed}: {flashes:?}");
    }
}
