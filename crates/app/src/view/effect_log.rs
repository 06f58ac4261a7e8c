//! A well's recent effects, and the limit on how often they flash.

use std::collections::VecDeque;
use std::time::Duration;

use tetris_core::Micros;

use super::effect::{Effect, EffectKind};
use crate::base::{MILLISECOND, SECOND};

const EFFECT_LASTS: Micros = SECOND;
/// A seek in a replay runs through thousands.
const MOST_KEPT: usize = 16;

/// How long the well must have been calm. A feat or a new level is lit for longer than a row.
const CALM_BEFORE_FLASH: Micros = 400 * MILLISECOND;
const CALM_BEFORE_LONG_FLASH: Micros = 500 * MILLISECOND;
const CALM_BEFORE_SLIDE: Micros = 680 * MILLISECOND;
/// Of locks and clears together.
const MOST_FLASHES_A_SECOND: usize = 3;

/// Decides, as each effect happens, whether it may flash. Times are the game's.
#[doc(hidden)] // The painters' tests film what it lets through.
#[derive(Clone, Default)]
pub struct EffectLog {
    effects: VecDeque<(Micros, Effect)>,
    /// How many times as fast as the real clock a replay runs. 0 counts as 1.
    pub(crate) speed: u64,
    latest: LastTimes,
    /// Without the effects of the latest instant, which make one flash together.
    earlier: LastTimes,
    /// When locks and clears have flashed in the last second.
    flashes: Vec<Micros>,
}

/// When each sort of effect last happened.
#[derive(Clone, Copy, Default)]
struct LastTimes {
    attack: Option<Micros>,
    landing: Option<Micros>,
    other: Option<Micros>,
}

impl EffectLog {
    pub fn push(&mut self, kind: EffectKind, at: Micros) {
        if self.effects.back().is_none_or(|&(last, _)| last != at) {
            self.earlier = self.latest;
        }
        // An attack shows elsewhere than the rest, and a landing is too small to hold a clear back.
        let LastTimes { attack, landing, other } = self.earlier;
        let (own_sort, calm_since) = match kind {
            EffectKind::Incoming(_) => (&mut self.latest.attack, attack),
            EffectKind::Drop(..) | EffectKind::Lock(_) => {
                (&mut self.latest.landing, landing.max(other))
            }
            _ => (&mut self.latest.other, other),
        };
        *own_sort = Some(at);

        let speed = self.speed.max(1);
        let calm = calm_since.map_or(Micros::MAX, |since| at.saturating_sub(since) / speed);
        self.flashes.retain(|&flash| at <= flash + SECOND * speed);
        let may_flash = match kind {
            EffectKind::Feat(_) | EffectKind::LevelUp => calm >= CALM_BEFORE_LONG_FLASH,
            _ if calm < CALM_BEFORE_FLASH => false,
            // Locks leave the last flash of a second for a clear, which matters more.
            EffectKind::Lock(_) => self.flashes.len() < MOST_FLASHES_A_SECOND - 1,
            EffectKind::Clear(_) => self.flashes.len() < MOST_FLASHES_A_SECOND,
            _ => true,
        };
        if may_flash && matches!(kind, EffectKind::Lock(_) | EffectKind::Clear(_)) {
            self.flashes.push(at);
        }

        if self.effects.len() == MOST_KEPT {
            self.effects.pop_front();
        }
        let may_slide = calm >= CALM_BEFORE_SLIDE;
        self.effects.push_back((at, Effect { kind, age: Duration::ZERO, may_flash, may_slide }));
    }

    pub fn recent(&self, now: Micros) -> Vec<Effect> {
        let recent = self.effects.iter().filter(|(at, _)| now < at + EFFECT_LASTS);
        let with_age = |(at, effect): &(Micros, Effect)| Effect {
            age: Duration::from_micros(now.saturating_sub(*at)),
            ..effect.clone()
        };
        recent.map(with_age).collect()
    }

    pub(crate) fn clear(&mut self) {
        self.effects.clear();
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::{Piece, Rules};

    use super::*;
    use crate::view::Feat;

    /// `L` is a lock, `C` a clear, `F` a feat and `A` an attack, each at a millisecond. One that may
    /// not flash comes back in lower case.
    fn flashes(speed: u64, effects: &[(char, u64)]) -> String {
        let mut log = EffectLog { speed, ..EffectLog::default() };
        let push = |&(letter, at): &(char, u64)| {
            let kind = match letter {
                'L' => EffectKind::Lock(Rules::TEXTBOOK.start_place(Piece::O)),
                'C' => EffectKind::Clear(vec![0]),
                'F' => EffectKind::Feat(Feat::Four),
                _ => EffectKind::Incoming(1),
            };
            log.push(kind, at * MILLISECOND);
            let is_lit = log.recent(at * MILLISECOND).last().unwrap().may_flash;
            if is_lit { letter } else { letter.to_ascii_lowercase() }
        };
        effects.iter().map(push).collect()
    }

    #[test]
    fn a_flash_needs_calm_before_it_and_a_feat_needs_more() {
        assert_eq!(flashes(1, &[('C', 0), ('F', 0), ('C', 399), ('C', 799), ('F', 799)]), "CFcCf");
        assert_eq!(flashes(1, &[('C', 0), ('C', 500), ('F', 500)]), "CCF");
    }

    #[test]
    fn neither_a_lock_nor_an_attack_holds_a_clear_back() {
        assert_eq!(flashes(1, &[('L', 0), ('A', 1), ('C', 2), ('L', 3), ('A', 4)]), "LACla");
    }

    #[test]
    fn locks_and_clears_together_flash_three_times_a_second_at_most() {
        assert_eq!(flashes(1, &[('L', 0), ('C', 1), ('L', 401), ('C', 402), ('C', 1000)]), "LClCc");
        assert_eq!(flashes(1, &[('L', 0), ('C', 1), ('C', 402), ('C', 1001)]), "LCCC");
    }

    #[test]
    fn a_fast_replay_is_limited_by_the_real_clock() {
        assert_eq!(flashes(4, &[('C', 0), ('C', 1599), ('C', 3199)]), "CcC");
    }
}
