//! Meters.

use std::f32::consts::TAU;

use super::{Frame, RATE, frames};

/// About as long as the ear adds sound up, when it listens for a short one.
const MOMENT: f32 = 0.02;

pub(super) fn decibels(power: f32) -> f32 {
    10.0 * power.log10()
}

pub(super) fn peak(sound: &[Frame]) -> f32 {
    sound.iter().fold(0.0, |peak, frame| frame.left.abs().max(frame.right.abs()).max(peak))
}

pub(super) fn energy(sound: &[Frame]) -> f32 {
    let squares = sound.iter().map(|frame| f64::from(frame.left.powi(2) + frame.right.powi(2)));
    (squares.sum::<f64>() / 2.0 / f64::from(RATE)) as f32
}

pub(super) fn seconds(sound: &[Frame]) -> f32 {
    sound.len() as f32 / RATE as f32
}

/// The mean power, in decibels from full scale.
pub(super) fn level(sound: &[Frame]) -> f32 {
    decibels(energy(sound) / seconds(sound))
}

/// The height of the worst click. Four differences leave almost nothing of a tone, and three
/// times the height of a jump.
pub(super) fn roughness(sound: &[Frame]) -> f32 {
    let mut samples: Vec<f32> =
        sound.iter().map(|frame| frame.left.midpoint(frame.right)).collect();
    for _ in 0..4 {
        samples = samples.array_windows().map(|[one, next]| next - one).collect();
    }
    samples.iter().fold(0.0, |worst, sample| (sample.abs() / 3.0).max(worst))
}

/// The middles of bands from 125 Hz to 4 kHz, in hertz.
pub(super) fn bands() -> impl Iterator<Item = f32> {
    (0..=10).map(|half_octaves| 125.0 * (half_octaves as f32 / 2.0).exp2())
}

/// The level of each moment, in decibels, within half an octave.
pub(super) fn band_levels(sound: &[Frame], hertz: f32) -> Vec<f32> {
    const DAMPING: f32 = 0.35;
    // A state-variable filter.
    let tuning = 2.0 * (TAU / 2.0 * hertz / RATE as f32).sin();
    let (mut low, mut band) = (0.0, 0.0);
    let mut levels = Vec::new();
    for moment in sound.chunks(frames(MOMENT)) {
        let mut sum = 0.0;
        for frame in moment {
            low += tuning * band;
            band += tuning * ((frame.left + frame.right) / 2.0 - low - DAMPING * band);
            sum += band * band;
        }
        levels.push(decibels(sum * DAMPING * DAMPING / frames(MOMENT) as f32));
    }
    levels
}

/// The value that this share of the values lie below.
pub(super) fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values[((values.len() - 1) as f32 * share) as usize]
}
