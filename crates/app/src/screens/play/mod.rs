//! A game being played. This screen holds it, and hands it on when it ends.

pub(super) mod crowd;
mod labels;
mod race;
mod saving;

use tetris_core::{Fault, Micros, Rules, SeatId};

use self::labels::{Labels, game_keys};
use self::race::Race;
use self::saving::GameSaver;
use crate::base::{Action, Direction, Music, soonest, words};
use crate::controls::{Intent, Scheme};
use crate::library::{Autosave, Best, Category};
use crate::mode::StatKind;
use crate::play::{Hint, LiveGame, ME, Phase};
use crate::present::{self, Look};
use crate::screens::pause::PauseScreen;
use crate::screens::results::ResultsScreen;
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::screens::start::{self, Retry, StartFlags};
use crate::settings::Setting;
use crate::view::{PieceMove, ScreenKind, View};

/// After a restart for a finesse fault, the right keys stay on screen for so many pieces.
const PIECES_TO_READ_A_FAULT: u32 = 3;

pub(super) struct PlayScreen {
    game: LiveGame,
    flags: StartFlags,
    saver: GameSaver,
    /// The game to beat.
    best: Option<Best>,
    race: Option<Race>,
    /// Those up to here are no reason to restart.
    faults_seen: u32,
    /// Not 0 in a game that was resumed or taken over.
    placed_at_first: u32,
    /// Whose well is large, once mine is out.
    followed: SeatId,
    hint: Option<Hint>,
    labels: Labels,
    /// No game has ever been finished, so the keys are shown beside the well.
    is_first_game: bool,
    opens_paused: bool,
    was_paused: bool,
}

impl PlayScreen {
    pub(super) fn new(
        game: LiveGame,
        flags: StartFlags,
        autosave: Option<Autosave>,
        services: &mut Services,
    ) -> Self {
        let best =
            services.library.best(Category::of(game.plan())).filter(|_| !game.plan().is_a_match());
        let is_first_game = flags.demo.is_none() && !services.library.has_games();
        let stats = game.scene().stats();

        Self {
            labels: Labels::new(&game, &flags, is_first_game, services),
            game,
            flags,
            best,
            race: None,
            faults_seen: stats.of(ME).faults,
            placed_at_first: stats.of(ME).placed,
            saver: GameSaver::new(autosave),
            followed: ME,
            hint: None,
            is_first_game,
            opens_paused: false,
            was_paused: false,
        }
    }

    #[must_use]
    pub(super) fn paused(self) -> Self {
        Self { opens_paused: true, ..self }
    }

    fn is_demo(&self) -> bool {
        self.flags.demo.is_some()
    }

    fn look(&self, services: &Services) -> Look<'_> {
        let mut look = Look::new(&self.game.scene(), services.settings(), services.abilities);
        look.is_live = true;
        look.best = self.best.as_ref();
        look.follow(self.followed, &self.game.scene());
        if self.is_demo() {
            // These measure a person's keys and records.
            look.stats
                .retain(|it| !matches!(it, StatKind::Best | StatKind::Faults | StatKind::Keys));
        }
        look
    }

    /// The countdown after a pause would otherwise be free time to think in.
    fn is_hidden(&self) -> bool {
        let is_counting = matches!(self.game.scene().phase, Phase::Countdown(_));
        is_counting && self.was_paused && self.game.recorded().must_hide_when_still()
    }

    /// A view with only the wells.
    fn wells(&self, is_hidden: bool, services: &Services) -> View {
        let mut look = self.look(services);
        look.is_hidden = is_hidden;
        let mut view = present::view(&self.game.scene(), &look);
        if let Some(race) = &self.race {
            race.show(&mut view, &self.game, look);
        }
        view
    }

    fn labels(&self, services: &Services) -> Labels {
        if self.labels.is_up_to_date(&self.game, services) {
            return self.labels.clone();
        }
        Labels::new(&self.game, &self.flags, self.is_first_game, services)
    }

    /// The game on the page that it leaves is kept as a restart would keep it.
    fn turn_the_page(&mut self, direction: Direction, services: &mut Services) -> Transition {
        let fumen = self.flags.fumen.as_ref().filter(|fumen| fumen.place().is_some());
        let Some(Ok(opened)) = fumen.map(|fumen| fumen.turn(direction)) else {
            return Transition::Stay;
        };
        // A long game is left saved, since nobody has been asked whether to end it.
        if !self.saver.asks_before_ending(&self.game) {
            self.saver.give_up(&mut self.game, services);
        }
        let fumen = Some(opened.fumen);
        let flags = StartFlags {
            fumen,
            remark: opened.remark,
            retry: Retry::NewPieces,
            ..self.flags.clone()
        };
        start::again(opened.plan, flags, services)
    }

    /// The shortest keys for a piece that is being tried again.
    fn lesson(&self) -> Option<String> {
        let placed = self.game.scene().stats_of(ME).placed;
        let has_just_begun = placed < self.placed_at_first + PIECES_TO_READ_A_FAULT;
        let fault = self.game.retried().or(self.flags.fault.as_ref().filter(|_| has_just_begun))?;
        let shortest = words::presses(&fault.shortest);
        let pressed = words::presses(&fault.pressed);
        Some(format!("Try again. Shortest: {shortest}. You pressed: {pressed}."))
    }

    /// The finesse fault that has just been made, if the player wants to restart on one.
    fn fault_to_restart_on(&mut self, services: &Services) -> Option<Fault> {
        let scene = self.game.scene();
        let log = &scene.round.me().log;
        let seen = std::mem::replace(&mut self.faults_seen, log.stats.faults);
        let is_wanted = services.settings().is_on(Setting::FinesseRestart)
            && scene.plan.mode.is_a_sprint()
            && !scene.plan.is_a_match()
            && !self.is_demo();
        if !is_wanted || log.stats.faults <= seen {
            return None;
        }
        log.mistakes.iter().rev().find_map(|mistake| mistake.fault.clone())
    }

    fn pause(&self, services: &Services) -> PauseScreen {
        let mut backdrop =
            View { heading: self.labels(services).heading, ..self.wells(true, services) };
        backdrop.wells.iter_mut().for_each(|well| well.banner = None);
        let mut pause = PauseScreen::new(backdrop, &self.game);
        pause.can_end_the_game = !self.is_demo();
        pause.asks_first = self.saver.asks_before_ending(&self.game);
        pause
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Pause => return Transition::push(self.pause(services).breaking_in()),
            Action::Restart if self.saver.asks_before_ending(&self.game) => {
                return Transition::push(self.pause(services).asking(Answer::Restart));
            }
            Action::Restart => return self.restart(None, services),
            Action::Target => {
                self.game.set_targeting(crowd::next_targeting(self.game.scene().round))
            }
            Action::Undo if game_keys(&self.game, &self.flags).has_aids => {
                self.hint = None;
                self.game.undo();
            }
            Action::Hint if game_keys(&self.game, &self.flags).has_aids => {
                match Hint::new(self.game.scene().round, services.settings().hands()) {
                    Ok(hint) => {
                        self.hint = Some(hint);
                        self.game.make_practice();
                    }
                    Err(why) => services.notices.show_now(why),
                }
            }
            _ => {}
        }
        self.follow_the_game(services)
    }

    /// What is due after any change to the game.
    fn follow_the_game(&mut self, services: &mut Services) -> Transition {
        services.play(self.game.take_cues());
        if !self.labels.is_up_to_date(&self.game, services) {
            self.labels = self.labels(services);
        }
        self.hint.take_if(|hint| !hint.is_for(self.game.scene().round.game()));
        if let Some(race) = &mut self.race {
            race.keep_up(&self.game);
        }
        let Some(finished) = self.game.finished() else {
            if let Some(fault) = self.fault_to_restart_on(services) {
                return self.restart(Some(fault), services);
            }
            self.saver.watch(&self.game, services);
            return Transition::Stay;
        };
        if self.is_demo() {
            return self.play_again(None, services);
        }
        let stored = self.saver.record(&finished, services);
        Transition::replace(ResultsScreen::new(finished, stored, self.flags.clone()))
    }

    fn restart(&mut self, fault: Option<Fault>, services: &mut Services) -> Transition {
        self.saver.give_up(&mut self.game, services);
        self.play_again(fault, services)
    }

    fn play_again(&self, fault: Option<Fault>, services: &mut Services) -> Transition {
        start::again(self.game.plan().clone(), StartFlags { fault, ..self.flags.clone() }, services)
    }
}

impl Screen for PlayScreen {
    fn view(&self, services: &Services) -> View {
        let labels = self.labels(services);
        let mut view = View {
            screen: ScreenKind::Play,
            heading: labels.heading,
            hints: labels.hints,
            pad: labels.pad,
            notice: self.lesson(),
            is_live: true,
            ..self.wells(self.is_hidden(), services)
        };
        crowd::show_how_to_follow(&mut view, &self.game.scene(), "pause", services);
        if let Some(well) = view.my_well_mut() {
            well.first_keys = labels.first_keys;
            if let Some(hint) = &self.hint {
                present::show_hint(well, hint, self.game.scene().round.game());
            }
        }
        view
    }

    fn piece_move(&self, services: &Services) -> Option<PieceMove> {
        // The piece may uncover a hint's squares.
        let moved = self.game.last_move().filter(|_| self.hint.is_none())?;
        Some(present::piece_move(&self.game.scene(), moved, services.settings()))
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.followed = crowd::followed_after(intent, self.followed, self.game.scene().round);
        match intent {
            Intent::Steer { seat, steer, stroke } => {
                self.game.steer(seat, steer, stroke);
                self.follow_the_game(services)
            }
            Intent::TakeBackHold => {
                self.game.take_back_hold();
                self.follow_the_game(services)
            }
            Intent::Act(action) => self.act(action, services),
            Intent::Page(direction) => self.turn_the_page(direction, services),
            Intent::Away | Intent::Leave => self.act(Action::Pause, services),
            _ => Transition::Stay,
        }
    }

    fn scheme(&self) -> Scheme {
        Scheme::Game(game_keys(&self.game, &self.flags).players)
    }

    fn rules(&self) -> Option<&'static Rules> {
        Some(self.game.plan().rules)
    }

    fn enter(&mut self, answer: Option<Answer>, services: &mut Services) -> Transition {
        self.race = if self.is_demo() { None } else { Race::new(&self.game, services) };
        if std::mem::take(&mut self.opens_paused) {
            return Transition::push(self.pause(services));
        }
        let settings = services.settings();
        self.game.set_handling(settings.handling());
        self.game.set_finesse_retry(settings.is_on(Setting::FinesseRetry) && !self.is_demo());
        match answer {
            Some(Answer::Restart) => return self.restart(None, services),
            Some(Answer::EndGame) => self.game.stop(),
            None if self.was_paused => self.game.resume(),
            None => {}
        }
        self.follow_the_game(services)
    }

    fn cover(&mut self, services: &mut Services) {
        self.game.pause();
        self.was_paused = true;
        self.hint = None;
        self.saver.save(&self.game, services);
    }

    fn close(&mut self, services: &mut Services) {
        self.saver.close(&self.game, services);
    }

    fn pass_time(&mut self, time: Micros, services: &mut Services) -> Transition {
        self.game.pass_time(time, &services.held_steers);
        self.follow_the_game(services)
    }

    fn wake_in(&self, services: &Services) -> Option<Micros> {
        let is_running = self.game.scene().phase == Phase::Playing;
        soonest([
            self.game.wake_in(),
            self.race.as_ref().filter(|_| is_running).and_then(Race::wake_in),
            present::wait(&self.game.scene()),
            self.hint.as_ref().and_then(Hint::wake_in),
            self.saver.due().map(|due| due.saturating_sub(services.now)),
        ])
    }

    fn work(&mut self) {
        if let Some(hint) = &mut self.hint {
            hint.think();
        }
    }

    fn music(&self, _: &Services) -> Option<Music> {
        let urgency = present::urgency(self.game.scene().round.game());
        Some(Music { tune: self.game.recorded().id as u32, urgency, volume: 1.0 })
    }
}
