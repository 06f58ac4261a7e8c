//! Each effect, frame by frame.

use tetris_app::{Effect, EffectKind, Feat, Well};
use tetris_core::{Cell, Piece};

use super::{Band, BandCause, Mark, Overlay, Shake, frame_of};

/// Strengths, one for each frame.
const LOCK: [u16; 3] = [70, 45, 20];
const TRAIL: [u16; 4] = [36, 27, 18, 9];
const CLEAR: [u16; 6] = [100, 95, 85, 75, 65, 55];
/// Of a clear that may not flash.
const FAINT: u16 = 18;

const LONGEST_TRAIL: u32 = 12;
const SWEEP_FRAMES: u32 = 14;
const SHAKE_FRAMES: u32 = 5;
const BAND_FRAMES: u32 = 12;
const SPARK_FRAMES: u32 = 14;

/// Gives whether the effect is still running.
pub(super) fn add(overlay: &mut Overlay, effect: &Effect, well: &Well) -> bool {
    let frame = frame_of(effect);
    let of_frame = |strengths: &[u16]| strengths.get(frame as usize).copied();
    match effect.kind {
        EffectKind::Drop(piece, rows @ 1..) => {
            let Some(strength) = of_frame(&TRAIL) else { return false };
            let length = rows.min(LONGEST_TRAIL) * (4 - frame) / 4;
            trail(overlay, piece.piece(), piece.cells(), length, strength);
        }
        EffectKind::Lock(piece) if effect.may_flash => {
            let Some(strength) = of_frame(&LOCK) else { return false };
            overlay.marks.extend(piece.cells().map(|cell| (cell, Mark::Glow { strength })));
        }
        EffectKind::Clear(ref rows) => {
            let Some(strength) = of_frame(&CLEAR) else { return false };
            clear(overlay, rows, frame, well, if effect.may_flash { strength } else { FAINT });
        }
        EffectKind::TopOut if frame < SWEEP_FRAMES => sweep(overlay, frame, well),
        EffectKind::Rise(_) if frame < SHAKE_FRAMES => {
            overlay.shake = Some(if frame.is_multiple_of(2) { Shake::Left } else { Shake::Right });
        }
        EffectKind::Incoming(rows) if frame < SHAKE_FRAMES => overlay.incoming += rows,
        EffectKind::LevelUp if frame < BAND_FRAMES => band(overlay, frame, BandCause::LevelUp),
        EffectKind::Feat(feat) => return celebrate(overlay, feat, frame, well),
        _ => return false,
    }
    true
}

/// Above each of the piece's columns, and fainter further up.
fn trail(overlay: &mut Overlay, piece: Piece, cells: [Cell; 4], length: u32, strength: u16) {
    let is_top = |&(x, y): &Cell| !cells.contains(&(x, y + 1));
    for (x, y) in cells.into_iter().filter(is_top) {
        for step in 0..length as u16 {
            let strength = strength - strength * step / length as u16;
            let mark = Mark::Trail { piece, strength };
            overlay.marks.push(((x, y + 1 + i32::from(step)), mark));
        }
    }
}

/// The rows light up, and then part from the middle.
fn clear(overlay: &mut Overlay, rows: &[u32], frame: u32, well: &Well, strength: u16) {
    let last_frame = CLEAR.len() as u32 - 1;
    let half = well.width.div_ceil(2);
    let reach = half - half * frame.saturating_sub(1) / last_frame;
    let columns = (0..well.width).filter(|&x| x < reach || x >= well.width - reach);
    for x in columns {
        overlay.marks.extend(rows.iter().map(|&y| ((x as i32, y as i32), Mark::Bar { strength })));
    }
}

/// From the top down, behind a bright edge.
fn sweep(overlay: &mut Overlay, frame: u32, well: &Well) {
    let edge = (well.height + well.headroom) * (SWEEP_FRAMES - 1 - frame) / SWEEP_FRAMES;
    for x in 0..well.width as i32 {
        overlay.marks.extend((0..edge as i32).map(|y| ((x, y), Mark::Unswept)));
        overlay.marks.push(((x, edge as i32), Mark::Glow { strength: 60 }));
    }
}

fn band(overlay: &mut Overlay, frame: u32, cause: BandCause) {
    overlay.band = Some(Band { height: 10 * frame, cause });
}

/// A greater feat has more sparks, which set off over a longer time.
fn celebrate(overlay: &mut Overlay, feat: Feat, frame: u32, well: &Well) -> bool {
    let last_start = if feat == Feat::NewBest { 30 } else { 2 * feat.size() };
    if frame >= last_start + SPARK_FRAMES {
        return false;
    }
    if frame < BAND_FRAMES {
        band(overlay, frame, BandCause::Feat);
    }
    let count = 10 + 6 * feat.size();
    for spark in 0..count {
        let start = spark * last_start / count;
        let Some(age) = frame.checked_sub(start).filter(|&age| age < SPARK_FRAMES) else {
            continue;
        };
        // Odd steps scatter them, the same way in every frame.
        let x = spark * 7 % well.width;
        let peak = well.height * (95 - spark * spark * 17 % 61) / 100;
        let to_go = SPARK_FRAMES - age;
        let y = peak - peak * to_go.pow(2) / SPARK_FRAMES.pow(2);
        let piece = Piece::ALL[spark as usize % Piece::ALL.len()];
        let mark = Mark::Spark { piece, is_fading: to_go <= 4 };
        // At the back, so that they come out from behind the flash.
        overlay.marks.insert(0, ((x as i32, y as i32), mark));
    }
    true
}
