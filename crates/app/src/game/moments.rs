//! What has just happened in a game: effects to see, names to read and cues to hear.

use std::collections::VecDeque;
use std::time::Duration;

use tetris_core::{Call, Clear, Event, Game, Landing, Micros, Spin, Steer};

use super::seat::Before;
use crate::{Cue, Effect, EffectKind, SECOND};

const EFFECT_LASTS: Micros = SECOND;
/// Of effects and of cues. A seek runs through thousands, and nobody collects those.
const MOST_KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct Moments {
    effects: VecDeque<(EffectKind, Micros)>,
    cues: Vec<Cue>,
    /// The last landing that had a name.
    pub(super) clear: Option<(Clear, Micros)>,
}

impl Moments {
    pub(super) fn watch(
        &mut self,
        event: Event,
        before: &Before,
        game: &Game,
        landing: Option<&Landing>,
    ) {
        let moved = landing.is_none() && game.falling() != before.falling;
        match event.call {
            Call::Steer(Steer::HardDrop, _) if moved || landing.is_some() => {
                let end = landing.map(|landing| landing.piece).or(game.falling());
                if let Some((start, end)) = before.falling.zip(end) {
                    self.show(
                        EffectKind::Drop(end, start.corner().1.abs_diff(end.corner().1)),
                        event.at,
                    );
                }
                self.sound(Cue::Drop);
            }
            Call::Steer(Steer::Hold, _) if before.can_hold => self.sound(Cue::Hold),
            Call::Steer(steer, _) if moved && steer.shift().is_some() => self.sound(Cue::Move),
            Call::Steer(steer, _) if moved && steer.turn().is_some() => self.sound(Cue::Turn),
            _ if landing.is_some() => self.sound(Cue::Lock),
            _ => {}
        }
        if let Some(landing) = landing {
            self.land(landing, game.rules().has_bonuses(), event.at);
        }
        if game.level() > before.level {
            self.show(EffectKind::LevelUp, event.at);
            self.sound(Cue::LevelUp);
        }
        if game.is_over() && before.falling.is_some() {
            self.show(EffectKind::TopOut, event.at);
            self.sound(Cue::GameOver);
        }
    }

    fn land(&mut self, landing: &Landing, has_bonuses: bool, at: Micros) {
        let clear = landing.clear;
        if clear.rows == 0 {
            self.show(EffectKind::Lock(landing.piece), at);
        } else {
            let rows = (0..u64::BITS).filter(|y| landing.cleared_rows >> y & 1 == 1);
            self.show(EffectKind::Clear(rows.collect()), at);
            self.sound(Cue::Clear(clear.rows.min(4)));
        }
        if clear.spin != Spin::None {
            self.sound(Cue::Spin);
        }
        if clear.combo > 1 && has_bonuses {
            self.sound(Cue::Combo(clear.combo));
        }
        if clear.rows > 0 || clear.spin != Spin::None {
            self.clear = Some((clear, at));
        }
    }

    fn show(&mut self, kind: EffectKind, at: Micros) {
        if self.effects.len() == MOST_KEPT {
            self.effects.pop_front();
        }
        self.effects.push_back((kind, at));
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        // An instant repeat to the wall is one sound, not nine.
        if self.cues.len() < MOST_KEPT && self.cues.last() != Some(&cue) {
            self.cues.push(cue);
        }
    }

    pub(super) fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub(super) fn effects(&self, now: Micros) -> Vec<Effect> {
        let recent = self.effects.iter().filter(|(_, at)| now < at + EFFECT_LASTS);
        let age = |at: Micros| Duration::from_micros(now.saturating_sub(at));
        recent.map(|(kind, at)| Effect { kind: kind.clone(), age: age(*at) }).collect()
    }
}
