//! A game from its start or its resumption to its record: saving it, finishing it, ranking it.

use tetris_bot::Pilot;
use tetris_core::Micros;

use super::App;
use crate::command::Page;
use crate::game::{Mode, Plan, Rival, Session};
use crate::settings::Setting;
use crate::stored::{Best, League, Library, Stored, Summary};
use crate::{Error, SECOND};

/// After input, so that a crash loses under two seconds of it.
const SAVE_AFTER: Micros = SECOND;
/// The results take no keys for this long, and then not until game keys have been let be.
const RESULTS_LOCK: Micros = SECOND;
const MASHING_GAP: Micros = 3 * SECOND / 10;
/// Exact in the numbers of any JSON reader.
const SEED_BITS: u32 = 48;

/// What flags asked for that no stored game remembers. A restart keeps them.
#[derive(Clone, Default)]
pub(super) struct Extras {
    pub(super) seed: Option<u64>,
    pub(super) program: Option<String>,
    pub(super) is_demo: bool,
}

pub(crate) struct Verdict {
    pub(crate) result: Summary,
    pub(crate) is_new_best: bool,
    locked_until: Micros,
}

pub(crate) struct Sitting {
    pub(crate) session: Session,
    /// The game to beat, as it was before this one.
    pub(crate) best: Option<Best>,
    pub(crate) verdict: Option<Verdict>,
    extras: Extras,
    save_key: String,
    /// The file that holds the last saved state of this game.
    old_key: Option<String>,
    saved_at: Mark,
    save_due: Option<Micros>,
}

/// Differs between any two states of a game that are worth saving.
type Mark = (usize, Micros, usize, bool);

fn mark_of(session: &Session) -> Mark {
    let Session { stored, round, .. } = session;
    (stored.rounds.len(), round.now, round.calls(), stored.practice)
}

impl Sitting {
    pub(crate) fn is_demo(&self) -> bool {
        self.extras.is_demo
    }

    /// A game key came while the results were locked.
    pub(super) fn mashed(&mut self, now: Micros) {
        if let Some(verdict) = &mut self.verdict {
            verdict.locked_until = verdict.locked_until.max(now + MASHING_GAP);
        }
    }

    pub(super) fn took_input(&mut self, now: Micros) {
        self.save_due.get_or_insert(now + SAVE_AFTER);
    }

    pub(super) fn due(&self, now: Micros) -> Option<Micros> {
        let unlock =
            self.verdict.as_ref().map(|verdict| verdict.locked_until).filter(|&at| at > now);
        unlock.into_iter().chain(self.save_due).min()
    }
}

impl App {
    /// Whether the results are still ignoring input.
    pub(crate) fn is_locked(&self) -> bool {
        let verdict = self.sitting.as_ref().and_then(|sitting| sitting.verdict.as_ref());
        verdict.is_some_and(|verdict| self.now < verdict.locked_until)
    }

    /// Begins a new game.
    pub(super) fn start(&mut self, mut plan: Plan, extras: Extras) -> Result<(), Error> {
        plan.seed = extras.seed.unwrap_or_else(|| self.draw() >> (u64::BITS - SEED_BITS));
        let stored = Stored::new(self.draw(), plan, extras.seed.is_some());
        self.sit_down(stored, extras, None)
    }

    /// Takes up a saved game, paused.
    pub(super) fn resume(&mut self, key: String) -> Result<(), Error> {
        let Some(stored) = self.library.shelf.game(&key) else {
            self.go_home();
            return Ok(());
        };
        self.sit_down(stored, Extras::default(), Some(key))?;
        self.open(Page::Pause);
        Ok(())
    }

    /// Plays on from a replay, as a game of its own.
    pub(super) fn take_over(&mut self, stored: Stored) -> Result<(), Error> {
        let id = self.draw();
        self.sit_down(Stored { id, ..stored }, Extras::default(), None)?;
        self.live_session().into_iter().for_each(Session::count_down);
        self.charge_held_keys();
        Ok(())
    }

    fn sit_down(
        &mut self,
        mut stored: Stored,
        extras: Extras,
        old_key: Option<String>,
    ) -> Result<(), Error> {
        let pilot = self.pilot_for(&mut stored.plan, &extras)?;
        let (league, settings) = (League::of(&stored.plan), &self.preferences.settings);
        let mut session = Session::new(stored, pilot, settings.handling())?;
        session.retries = settings.is_on(Setting::FinesseRetry) && !extras.is_demo;
        let practice_best =
            self.practice_bests.get(&league).filter(|_| session.stored.practice).cloned();
        let bests = self.library.best(league).into_iter().chain(practice_best);
        let best = bests.min_by_key(|best| league.rank(best.merit));
        let save_key = Library::save_key(self.date(), self.draw() as u32);

        self.put_games_away();
        self.sitting = Some(Sitting {
            saved_at: mark_of(&session),
            session,
            best,
            verdict: None,
            extras,
            save_key,
            old_key,
            save_due: None,
        });
        self.open(Page::Play);
        self.charge_held_keys();
        Ok(())
    }

    fn pilot_for(&mut self, plan: &mut Plan, extras: &Extras) -> Result<Option<Pilot>, Error> {
        if plan.mode != Mode::Versus && !extras.is_demo {
            return Ok(None);
        }
        match (plan.rival, &extras.program) {
            (Rival::Friend, _) => Ok(None),
            (Rival::Bot(strength), _) => Ok(Some(Pilot::new(strength, plan.seed))),
            #[cfg(not(target_arch = "wasm32"))]
            (Rival::Program, Some(command)) => {
                Pilot::external(command).map(Some).map_err(Error::new)
            }
            (Rival::Program, _) => {
                plan.rival = Rival::strongest();
                let message = format!(
                    "A stored game never starts a program, so {} plays on for it.",
                    plan.rival.name()
                );
                self.notices.answer(Error::new(message));
                self.pilot_for(plan, extras)
            }
        }
    }

    /// Another game like this one. One that has cleared a row is recorded as ended.
    pub(super) fn restart(&mut self) -> Result<(), Error> {
        let Some(sitting) = &mut self.sitting else { return Ok(()) };
        let (plan, extras) = (sitting.session.stored.plan.clone(), sitting.extras.clone());
        if sitting.verdict.is_none() {
            sitting.session.stop();
            match sitting.session.result() {
                Some(result) if result.lines > 0 && !extras.is_demo => self.finish(result),
                _ => self.forget_save(),
            }
            if let Some(Sitting {
                verdict: Some(Verdict { is_new_best: true, .. }),
                best: Some(best),
                ..
            }) = &self.sitting
            {
                self.notices.answer(Error::new(format_args!(
                    "New best! That game scored {}.",
                    best.words(plan.mode)
                )));
            }
        }
        self.sitting = None;
        self.start(plan, extras).inspect_err(|_| self.go_home())
    }

    /// Collects the sounds of the game on screen, and notices its end.
    pub(super) fn follow_the_game(&mut self) {
        let cues = match (self.page(), &mut self.playback) {
            (Page::Replay, Some((playback, _))) => playback.take_cues(),
            _ => self.live_session().map(Session::take_cues).unwrap_or_default(),
        };
        if self.abilities.sounds && !self.preferences.settings.is_on(Setting::Mute) {
            self.cues.extend(cues);
        }
        let Some(result) = self.live_session().and_then(|session| session.result()) else { return };
        match self.page() {
            Page::Trial => self.start_trial(),
            Page::Play if self.sitting.as_ref().is_some_and(Sitting::is_demo) => _ = self.restart(),
            Page::Play => {
                self.finish(result);
                self.replace(Page::Results);
            }
            _ => {}
        }
    }

    pub(super) fn start_trial(&mut self) {
        let plan = Plan { seed: self.draw(), ..Plan::default() };
        self.trial =
            Session::new(Stored::new(0, plan, true), None, self.preferences.settings.handling())
                .ok();
    }

    fn finish(&mut self, result: Summary) {
        let (date, nonce) = (self.date(), self.draw() as u32);
        let Some(sitting) = &mut self.sitting else { return };
        let session = &mut sitting.session;
        session.pilot_leaves();
        session.stored.date = date;
        session.stored.practice |=
            sitting.old_key.is_some() && self.library.has_finished(session.stored.id);
        let (league, practice) = (League::of(&session.stored.plan), session.stored.practice);

        // Another launch may have set a new best since this game began.
        let to_beat = if practice { sitting.best.clone() } else { self.library.best(league) };
        let beats = |merit: &u64| {
            to_beat
                .as_ref()
                .map_or(*merit > 0, |best| league.rank(*merit) < league.rank(best.merit))
        };
        let new_best = result.merit(league.mode).filter(beats);
        if let Some(merit) = new_best {
            let splits = session.round.seats[0].tally.splits.clone();
            if practice {
                self.practice_bests.insert(league, Best { merit, splits });
            }
            // The last split is still on screen, against the old best's.
            sitting.best =
                Some(Best { merit, splits: to_beat.map(|old| old.splits).unwrap_or_default() });
        }
        let is_new_best = new_best.is_some() && !practice;
        sitting.verdict =
            Some(Verdict { result, is_new_best, locked_until: self.now + RESULTS_LOCK });
        if self.library.keep(session.snapshot(), nonce) {
            self.forget_save();
        }
        self.expect_write();
    }

    fn forget_save(&mut self) {
        if let Some(key) = self.sitting.as_mut().and_then(|sitting| sitting.old_key.take()) {
            self.library.shelf.remove(&key);
        }
    }

    pub(super) fn save_when_due(&mut self) {
        if self
            .sitting
            .as_ref()
            .and_then(|sitting| sitting.save_due)
            .is_some_and(|due| due <= self.now)
        {
            self.save_now();
        }
    }

    /// Saves the game in progress, if it has changed.
    pub(super) fn save_now(&mut self) {
        let date = self.date();
        let Some(sitting) = &mut self.sitting else { return };
        let (had_input, mark) = (sitting.save_due.take().is_some(), mark_of(&sitting.session));
        if sitting.verdict.is_some() || sitting.is_demo() || mark == sitting.saved_at && !had_input
        {
            return;
        }
        sitting.session.stored.date = date;
        if self.library.write(&sitting.save_key, &sitting.session.snapshot().write()) {
            sitting.saved_at = mark;
            let old_key = sitting.old_key.replace(sitting.save_key.clone());
            if let Some(key) = old_key.filter(|key| *key != sitting.save_key) {
                self.library.shelf.remove(&key);
            }
        }
        self.expect_write();
    }
}
