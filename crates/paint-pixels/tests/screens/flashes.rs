//! Nothing flashes more than three times a second. As in WCAG, a flash is a rise and a fall of a
//! tenth in relative luminance. We count them in patches of 48 points square, which is about a
//! tenth of the area that WCAG allows to flash.

use tetris_paint_pixels::{WindowState};
use tetris_app::{EffectKind, Feat, Rgb, Square, Theme, contrast};

use crate::camera::Camera;
use crate::catalogue::screen;
use crate::motion::{effect, landed_piece};

const STEP: u8 = 6;
/// In pixels of the camera.
const PATCH: usize = 8;
/// In milliseconds.
const FRAME: u64 = 25;
const FRAMES_A_SECOND: usize = 40;
/// What the app keeps.
const MOST_EFFECTS: usize = 16;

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
    let mut film = Vec::new();
    for now in (0..1750).step_by(FRAME as usize) {
        let ages = (FRAME..=now).step_by(period as usize).map(|at| now - at);
        let recent = ages.filter(|&age| age < 1000 || kinds == [EffectKind::Feat(Feat::NewBest)]);
        let all = recent.flat_map(|age| kinds.iter().map(move |kind| effect(kind.clone(), age)));
        let all = Vec::from_iter(all);
        view.wells[0].effects = all[all.len().saturating_sub(MOST_EFFECTS)..].to_vec();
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
