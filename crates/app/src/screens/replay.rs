//! A game being watched, with a tip for each piece that is worth a look.

use tetris_core::{Micros, Rules, SeatId};
use tiny_sort::stable::sort_by_key;

use super::details::DetailsMenu;
use super::hints::{self, hint};
use super::review::ReviewScreen;
use super::screen::{IntoTransition, Screen, Transition};
use super::services::Services;
use super::share::ShareMenu;
use super::start;
use crate::base::{Action, Control, Direction, Error, soonest};
use crate::coach::{Reviewed, SharedReview};
use crate::controls::{Intent, REPLAY_KEYS, ReplayKey, Scheme, buttons_for, is_taken_in_replay};
use crate::library::{Best, Category};
use crate::play::{Hint, ME, PieceNumber, Playback, RecordedGame, ReplayCommand};
use crate::present::{self, Look, tips};
use crate::view::{Aim, KeyHint, Panel, ScreenKind, Timeline, TimelineMark, View};

/// The worst are kept. More would only be one long smear.
const MOST_MARKS: usize = 200;

pub(crate) struct ReplayScreen {
    playback: Playback,
    review: SharedReview,
    /// The piece whose tip is on screen.
    tip: Option<PieceNumber>,
    best: Option<Best>,
    hint: Option<Hint>,
    /// Whose well is large among many.
    followed: SeatId,
}

impl ReplayScreen {
    pub(crate) fn new(game: RecordedGame, services: &mut Services) -> Result<Self, Error> {
        let review =
            SharedReview::new(&game, services.settings().hands(), services.abilities.threads)?;
        Self::with_review(game, review, services)
    }

    /// A stranger's game, with a warning if its moves do not give the result that it claims.
    pub(crate) fn of_file(
        name: &str,
        game: RecordedGame,
        services: &mut Services,
    ) -> Result<Self, Error> {
        let replay = Self::new(game, services)?;
        if let Some(doubt) = replay.playback.doubt() {
            services.notices.show_now(doubt.within(name));
        }
        Ok(replay)
    }

    pub(super) fn with_review(
        game: RecordedGame,
        review: SharedReview,
        services: &mut Services,
    ) -> Result<Self, Error> {
        let mut best = services.library.best(Category::of(&game.plan));
        let merit = game.result.and_then(|result| game.plan.mode.ranking.merit(result));
        // The best game is not held against itself.
        if let Some(best) = best.as_mut().filter(|best| Some(best.merit) == merit) {
            best.splits.clear();
        }
        Ok(Self {
            playback: Playback::new(game)?,
            review,
            tip: None,
            best,
            hint: None,
            followed: ME,
        })
    }

    #[must_use]
    pub(super) fn at_first_tip(mut self) -> Self {
        self.step_to_a_tip(Direction::Forward);
        self
    }

    fn is_rated(&self) -> bool {
        self.review.get().is_rated()
    }

    /// The pieces that are worth a look, as far as the review has got.
    fn tips(&self) -> Vec<PieceNumber> {
        let review = self.review.get();
        review.pieces().iter().filter(|it| it.is_worth_a_look()).map(|it| it.piece).collect()
    }

    /// It goes round at the ends.
    fn step_to_a_tip(&mut self, direction: Direction) {
        let tips = self.tips();
        let here = self.playback.piece_on_screen();
        let is_new = |piece: PieceNumber| self.tip != Some(piece);
        let next = match direction {
            Direction::Back => tips.iter().rfind(|&&it| it <= here && is_new(it)).or(tips.last()),
            Direction::Forward => {
                tips.iter().find(|&&it| it >= here && is_new(it)).or(tips.first())
            }
        };
        if let Some(&piece) = next {
            self.playback.go_to(piece);
            self.tip = Some(piece);
        }
    }

    fn timeline(&self) -> Timeline {
        let review = self.review.get();
        let mut timeline = self.playback.timeline();
        let mut marked: Vec<&Reviewed> =
            review.pieces().iter().filter(|piece| piece.is_worth_a_look()).collect();
        sort_by_key(&mut marked, |piece| piece.grade());
        let mark = |piece: &&Reviewed| TimelineMark {
            progress: self.playback.progress_of(piece.piece),
            tone: tips::tone(piece),
        };
        timeline.marks =
            marked[marked.len().saturating_sub(MOST_MARKS)..].iter().map(mark).collect();
        if !review.is_done() {
            timeline.text += &format!("  rating {}%", review.percent_done());
        }
        timeline
    }

    fn tip_panel(&self, piece: &Reviewed) -> Panel {
        let tips = self.tips();
        let number = 1 + tips.partition_point(|&other| other < piece.piece);
        let title = format!("Tip {number} of {}", tips.len());
        Panel { title, parts: tips::paragraphs(piece, &self.playback.scene()), preview: None }
    }

    fn wait_for_work(&self) -> Option<Micros> {
        let review = (!self.review.get().is_done()).then(|| self.review.wake_in());
        soonest([review, self.hint.as_ref().and_then(Hint::wake_in)])
    }

    fn hints(&self, services: &Services) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        for replay_key in REPLAY_KEYS {
            hints.extend(self.key_hint(replay_key, services));
            if replay_key.intent == Intent::TakeOver && self.is_rated() {
                for (action, label) in [(Action::Hint, "hint"), (Action::Restart, "review")] {
                    let target = Some(services.target(Aim::Action(action)));
                    let hint = hints::of_action(action, label, services);
                    hints.extend(hint.map(|hint| KeyHint { target, ..hint }));
                }
            }
        }
        hints
    }

    fn key_hint(&self, replay_key: &ReplayKey, services: &Services) -> Option<KeyHint> {
        let mut label = replay_key.label?;
        let mut target = Some(services.target(Aim::Key(replay_key.keys[0])));
        match replay_key.intent {
            Intent::Replay(ReplayCommand::Mistake(_))
                if !self.is_rated() && self.tips().is_empty() =>
            {
                return None;
            }
            Intent::Replay(ReplayCommand::Follow)
                if !self.playback.recorded().plan.has_a_crowd() =>
            {
                return None;
            }
            Intent::Replay(ReplayCommand::PlayOrPause) if self.playback.is_paused() => {
                label = "play"
            }
            // A pointer has the timeline for these.
            Intent::Replay(ReplayCommand::Skip(_)) => target = None,
            _ => {}
        }
        let keys = replay_key.keys.iter().copied();
        let controls: Vec<Control> = if services.abilities.gamepads.is_in_use {
            keys.flat_map(|key| buttons_for(key, Scheme::Replay)).map(Control::Button).collect()
        } else {
            keys.map(Control::Key).collect()
        };
        if controls.is_empty() {
            return None;
        }
        let control = controls.iter().find(|&&it| !is_taken_in_replay(it, services.bindings()));
        Some(hint(control.map(ToString::to_string).unwrap_or_default(), label, target))
    }
}

impl Screen for ReplayScreen {
    fn view(&self, services: &Services) -> View {
        let scene = self.playback.scene();
        let mut look = Look::new(&scene, services.settings(), services.abilities);
        look.best = self.best.as_ref();
        look.followed = self.followed;
        look.is_still = self.playback.is_paused();
        let mut view = present::view(&scene, &look);
        let review = self.review.get();
        let tip = self.tip.and_then(|piece| review.piece(piece));
        if let Some(well) = view.my_well_mut().filter(|well| well.seat == ME) {
            if let Some(piece) = tip {
                tips::show_the_move_played(well, piece);
            }
            match (&self.hint, tip) {
                (Some(hint), _) => present::show_hint(well, hint, scene.round.game()),
                (None, Some(piece)) => tips::show_the_better_move(well, piece, &scene),
                (None, None) => {}
            }
        }
        let is_thinking = self.wait_for_work().is_some();
        View {
            screen: ScreenKind::Replay,
            heading: format!("Replay: {}", scene.plan.name()),
            panel: tip.map(|piece| self.tip_panel(piece)),
            timeline: Some(self.timeline()),
            hints: self.hints(services),
            is_live: !self.playback.is_paused() || is_thinking,
            ..view
        }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match intent {
            Intent::Replay(ReplayCommand::Follow)
                if self.playback.recorded().plan.has_a_crowd() =>
            {
                let seats = self.playback.scene().round.seats().map(|seat| seat.id);
                self.followed = Direction::Forward.value_beside(self.followed, seats);
                self.tip = None;
            }
            Intent::Replay(ReplayCommand::Mistake(direction)) => {
                self.followed = ME;
                self.hint = None;
                self.step_to_a_tip(direction);
            }
            Intent::Act(Action::Restart) if self.is_rated() => {
                self.playback.pause();
                let game = self.playback.recorded().clone();
                return Transition::push(ReviewScreen::new(game, self.review.clone()));
            }
            Intent::Replay(command) => {
                self.hint = None;
                self.tip.take_if(|_| !matches!(command, ReplayCommand::Speed(_)));
                self.playback.run(command);
            }
            Intent::Act(Action::Hint) => {
                match Hint::new(self.playback.scene().round, services.settings().hands()) {
                    Ok(hint) => {
                        self.hint = Some(hint);
                        self.playback.pause();
                    }
                    Err(why) => services.notices.show_now(why),
                }
            }
            Intent::TakeOver => {
                let game = self.playback.take_over(services.random());
                return start::take_over(game, services).into_transition(services);
            }
            Intent::Details => {
                self.playback.pause();
                let splits = self.best.as_ref().map(|best| best.splits.as_slice());
                let details =
                    DetailsMenu::new(self.playback.recorded(), splits.unwrap_or_default());
                return details.map(Transition::push_menu).into_transition(services);
            }
            Intent::Share => {
                self.playback.pause();

                let game = self.playback.recorded().clone();
                return Transition::push_menu(ShareMenu::new(
                    game,
                    self.playback.scene().round.game(),
                ));
            }
            Intent::Away => self.playback.pause(),
            Intent::Back | Intent::Leave => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn scheme(&self) -> Scheme {
        Scheme::Replay
    }

    fn rules(&self) -> Option<&'static Rules> {
        Some(self.playback.scene().plan.rules)
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        self.playback.pass_time(time);
        services.play(self.playback.take_cues());
        Transition::Stay
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        let caption = present::wait(&self.playback.scene());
        let in_game_time = soonest([Some(self.playback.wake_in()), caption])?;
        soonest([self.playback.real_time(in_game_time), self.wait_for_work()])
    }

    fn work(&mut self) {
        match self.hint.as_mut().filter(|hint| hint.wake_in().is_some()) {
            Some(hint) => hint.think(),
            None => self.review.work(),
        }
    }
}
