//! What has just happened in a well: effects to see, a clear to name and cues to hear.

use tetris_core::{Call, Clear, Event, Falling, Game, Landing, Micros, Rules, Spin, Steer};

use crate::base::Cue;
use crate::view::{EffectKind, EffectLog, Feat};

/// Of cues. A seek runs through thousands, and nobody collects those.
const MOST_KEPT: usize = 16;
/// Clearing pieces in a row.
const LONG_COMBO: u32 = 5;

/// What a game looked like just before a call.
pub(super) struct Before {
    falling: Option<Falling>,
    level: u32,
    can_hold: bool,
    is_over: bool,
    waiting_rows: u32,
}

impl Before {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            falling: game.falling(),
            level: game.level(),
            can_hold: game.can_hold(),
            is_over: game.is_over(),
            waiting_rows: game.waiting_rows(),
        }
    }
}

/// Something, and when it happened.
#[derive(Clone, Copy)]
pub(crate) struct Timed<T> {
    pub(crate) what: T,
    pub(crate) at: Micros,
}

#[derive(Clone, Default)]
pub(crate) struct Highlights {
    pub(crate) effects: EffectLog,
    cues: Vec<Cue>,
    last_clear: Option<Timed<Clear>>,
}

impl Highlights {
    pub(super) fn watch(
        &mut self,
        event: Event,
        before: &Before,
        game: &Game,
        landing: Option<&Landing>,
    ) {
        let moved = landing.is_none() && game.falling() != before.falling;
        let risen = match landing {
            Some(landing) if landing.clear.rows == 0 => {
                before.waiting_rows.saturating_sub(game.waiting_rows())
            }
            _ => 0,
        };
        // An effect is about the well as it is now, and garbage has lifted the piece.
        let lifted = |piece: Falling| piece.shifted(0, risen as i32);
        match event.call {
            Call::Steer(Steer::HardDrop, _) if moved || landing.is_some() => {
                let end = landing.map(|landing| landing.piece).or(game.falling());
                if let (Some(start), Some(end)) = (before.falling, end) {
                    let rows = start.corner().1.abs_diff(end.corner().1);
                    self.effects.push(EffectKind::Drop(lifted(end), rows), event.at);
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
            self.land(landing, lifted(landing.piece), game.rules(), event.at);
        }
        if risen > 0 {
            self.effects.push(EffectKind::Rise(risen), event.at);
            self.sound(Cue::Garbage);
        }
        if let Call::Receive { rows, .. } = event.call {
            self.effects.push(EffectKind::Incoming(rows.into()), event.at);
        }
        if game.level() > before.level {
            self.effects.push(EffectKind::LevelUp, event.at);
            self.sound(Cue::LevelUp);
        }
        if game.is_over() && !before.is_over {
            self.effects.push(EffectKind::TopOut, event.at);
            self.sound(Cue::GameOver);
        }
    }

    fn land(&mut self, landing: &Landing, place: Falling, rules: &Rules, at: Micros) {
        let clear = landing.clear;
        let has_bonuses = rules.has_bonuses();
        // Rules with frames take the rows away step by step, in the well itself.
        if clear.rows == 0 || rules.frame().is_some() {
            self.effects.push(EffectKind::Lock(place), at);
        } else {
            let rows = (0..u64::BITS).filter(|y| landing.cleared_rows >> y & 1 == 1);
            self.effects.push(EffectKind::Clear(rows.collect()), at);
        }
        if clear.rows > 0 {
            self.sound(Cue::Clear(clear.rows.min(4)));
        }
        if clear.spin != Spin::None {
            self.sound(Cue::Spin);
        }
        if clear.combo > 1 && has_bonuses {
            self.sound(Cue::Combo(clear.combo));
        }
        if clear.perfect {
            self.sound(Cue::PerfectClear);
        }
        if let Some(feat) = feat_of(&clear, has_bonuses) {
            self.effects.push(EffectKind::Feat(feat), at);
        }
        if clear.rows > 0 || clear.spin != Spin::None {
            self.last_clear = Some(Timed { what: clear, at });
        }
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

    /// For when time stands still, and an effect would hang half done.
    pub(super) fn drop_effects(&mut self) {
        self.effects.clear();
    }

    /// The last landing that had a name.
    pub(crate) fn last_clear(&self) -> Option<Timed<Clear>> {
        self.last_clear
    }
}

/// The greatest thing about a clear, if anything is.
fn feat_of(clear: &Clear, has_bonuses: bool) -> Option<Feat> {
    if clear.perfect {
        Some(Feat::PerfectClear)
    } else if has_bonuses && clear.combo >= LONG_COMBO {
        Some(Feat::LongCombo)
    } else if clear.rows > 0 && clear.spin != Spin::None {
        Some(Feat::Spin)
    } else {
        (clear.rows >= 4).then_some(Feat::Four)
    }
}
