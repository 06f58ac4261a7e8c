//! Keeps the screen to three flashes a second, by the real clock, however fast a replay runs.

use std::time::Duration;

use tetris_app::{Effect, EffectKind, View};

const MOST_A_SECOND: usize = 3;
const SECOND: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct FlashLimit {
    /// When each of the last second began.
    recent: Vec<Duration>,
    /// For each well. Only its last landing can flash.
    landings: Vec<Option<Landing>>,
}

struct Landing {
    effect: Effect,
    may_flash: bool,
}

impl FlashLimit {
    /// Decides on each landing when it is first seen.
    pub(super) fn watch(&mut self, view: &View, now: Duration) {
        self.landings.resize_with(view.wells.len(), || None);
        for (well, known) in view.wells.iter().zip(&mut self.landings) {
            let Some(effect) = well.effects.iter().rfind(|effect| is_a_landing(effect)) else {
                *known = None;
                continue;
            };
            match known {
                Some(known)
                    if known.effect.kind == effect.kind && known.effect.age <= effect.age =>
                {
                    known.effect.age = effect.age;
                }
                _ => {
                    self.recent.retain(|&began| now <= began + SECOND);
                    // Locks leave one flash for a clear, which matters more.
                    let kept = usize::from(matches!(effect.kind, EffectKind::Lock(_)));
                    let may_flash = self.recent.len() + kept < MOST_A_SECOND;
                    if may_flash {
                        self.recent.push(now);
                    }
                    *known = Some(Landing { effect: effect.clone(), may_flash });
                }
            }
        }
    }

    pub(super) fn allows(&self, well: usize, effect: &Effect) -> bool {
        self.landings[well].as_ref().is_some_and(|it| it.may_flash && it.effect == *effect)
    }
}

fn is_a_landing(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Lock(_) | EffectKind::Clear(_))
}
