//! The wells of whichever game a page shows.

use std::time::Duration;

use crate::command::Page;
use crate::game::{Look, Mode, Plan, Playback, Round, Session, mark};
use crate::settings::Setting;
use crate::stored::Best;
use crate::{App, Caption, Square, Tone, View};

impl App {
    pub(super) fn show_game(&self, view: &mut View) {
        match (self.page(), &self.sitting, &self.trial, &self.playback) {
            (Page::Play | Page::Pause | Page::Results, Some(sitting), ..) => {
                self.show_session(view, &sitting.session, sitting.best.as_ref());
                if sitting.is_demo() {
                    // They measure a person's keys and records.
                    view.wells[0].stats.retain(|it| !["Best", "Faults", "KPP"].contains(&it.label));
                }
                let stored = &sitting.session.stored;
                view.heading = match (sitting.is_demo(), stored.practice) {
                    (true, _) => format!("Demo: {}", stored.plan.rival.name()),
                    (_, true) => format!("{} (practice)", stored.plan.name()),
                    _ => stored.plan.name(),
                };
            }
            (Page::Handling | Page::Trial, _, Some(trial), _) => {
                self.show_session(view, trial, None);
                view.heading = "Live board".to_owned();
                view.wells.iter_mut().for_each(|well| (well.stats, well.next) = (Vec::new(), None));
            }
            (Page::Replay, .., Some((playback, best))) => {
                self.show_playback(view, playback, best.as_ref())
            }
            _ => {}
        }
        self.show_advice(view);
    }

    fn look<'a>(&self, best: Option<&'a Best>) -> Look<'a> {
        let settings = &self.preferences.settings;
        Look {
            clock: 0,
            ghost: settings.is_on(Setting::Ghost),
            previews: settings.get(Setting::Previews),
            is_hidden: self.page() == Page::Pause,
            is_still: self.page() == Page::Handling,
            exact_time: self.abilities.animates,
            best,
            wins: [0; 2],
        }
    }

    fn show_session(&self, view: &mut View, session: &Session, best: Option<&Best>) {
        let look = Look { clock: session.clock(), wins: session.totals().wins, ..self.look(best) };
        show_round(view, &session.round, &look, &session.stored.plan, || session.rival_name());
        for (seat, well) in view.wells.iter_mut().enumerate().filter(|_| !look.is_hidden) {
            well.banner = session.banner(seat);
        }
        view.is_live = matches!(self.page(), Page::Play | Page::Trial) || has_effects(view);
        view.notice = session.lesson().filter(|_| self.page() == Page::Play);
    }

    fn show_playback(&self, view: &mut View, playback: &Playback, best: Option<&Best>) {
        let (plan, is_still) = (&playback.stored.plan, playback.is_paused);
        let look =
            Look { clock: playback.clock, wins: playback.wins(), is_still, ..self.look(best) };
        show_round(view, &playback.round, &look, plan, || plan.rival.name());
        if let Some((_, mistake)) = playback.mistake() {
            mark(&mut view.wells[0], mistake.place.cells(), Square::Mistake);
        }
        view.heading = format!("Replay: {}", plan.name());
        (view.timeline, view.is_live) = (Some(playback.timeline()), !playback.is_paused);
    }

    fn show_advice(&self, view: &mut View) {
        let (Some(advice), Some(round), Some(well)) =
            (&self.advice, self.shown_round(), view.wells.first_mut())
        else {
            return;
        };
        view.is_live |= advice.wait().is_some();
        let Some(placement) = advice.placement() else { return };
        mark(well, placement.cells(), Square::Hint);
        if round.game().falling().is_some_and(|falling| falling.piece() != placement.piece()) {
            well.callouts = vec![Caption {
                text: "Hold first".into(),
                tone: Tone::Good,
                age: Duration::from_secs(1),
            }];
        }
    }
}

fn show_round(
    view: &mut View,
    round: &Round,
    look: &Look,
    plan: &Plan,
    rival: impl FnOnce() -> String,
) {
    view.wells = (0..round.seats.len()).map(|seat| round.well(seat, look)).collect();
    if let (Mode::Versus, [first, second]) = (plan.mode, &mut view.wells[..]) {
        (first.name, second.name) = match plan.is_between_friends() {
            true => ("Left".into(), "Right".into()),
            false => ("You".into(), rival()),
        };
    }
}

fn has_effects(view: &View) -> bool {
    view.wells.iter().any(|well| !well.effects.is_empty())
}
