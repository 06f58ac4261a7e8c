//! One costly piece on its board, to retry before the answer is shown.

use crate::base::{Action, Error};
use crate::coach::Reviewed;
use crate::controls::Intent;
use crate::drill::RetryExercise;
use crate::play::{ME, Playback, RecordedGame};
use crate::present::{self, Look, tips};
use crate::screens::drill::DrillScreen;
use crate::screens::hints;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::study::{self, LinesScreen, SteppedLine};
use crate::view::{ScreenKind, Tone, View};

pub(super) struct TurningPointMenu {
    piece: Reviewed,
    /// Stopped where the piece's turn began.
    playback: Playback,
    shows_the_answer: bool,
}

impl TurningPointMenu {
    pub(super) fn new(game: RecordedGame, piece: Reviewed) -> Result<Self, Error> {
        let mut playback = Playback::new(game)?;
        playback.go_to(piece.piece);
        Ok(Self { piece, playback, shows_the_answer: false })
    }

    fn comparison(&self) -> LinesScreen {
        let mut played = SteppedLine::new("Played", &self.piece.played, usize::MAX);
        if let Some(first) = played.wells.first_mut() {
            tips::show_the_move_played(first, &self.piece);
        }
        LinesScreen::side_by_side(
            SteppedLine::new("Better", &self.piece.better(), usize::MAX),
            played,
        )
    }
}

impl PlainMenu for TurningPointMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu =
            Menu::<Self>::new(tips::name(self.piece.piece, &self.playback.recorded().plan));
        if let Some(judgement) = self.piece.judgement() {
            menu.text(judgement, Tone::Plain);
        }
        menu.button("Retry", |screen, _| match RetryExercise::of(&screen.piece) {
            Some(exercise) => Transition::push(DrillScreen::retrying(exercise)),
            None => Transition::Stay,
        })
        .with_shortcuts(&[Intent::Act(Action::Restart)]);
        let answer = if self.shows_the_answer { "Hide the answer" } else { "Show the answer" };
        menu.button(answer, |screen, _| screen.shows_the_answer = !screen.shows_the_answer)
            .with_shortcuts(&[Intent::Act(Action::Hint)]);
        menu.button("Compare the lines", |screen, _| Transition::push(screen.comparison()));
        menu.button("Open in the editor", |screen, services| {
            study::edit(screen.playback.scene().round.game(), services)
        });
        menu.back();
        let answer = hints::of_action(Action::Hint, "answer", services);
        menu.set_hints(hints::of_menu_with(answer, services));
        menu
    }

    fn backdrop(&self, services: &Services) -> View {
        let scene = self.playback.scene();
        let mut look = Look::new(&scene, services.settings(), services.abilities);
        look.stats.clear();
        look.is_still = true;
        let mut well = present::well(&scene, ME, &look);
        tips::show_the_move_played(&mut well, &self.piece);
        if self.shows_the_answer {
            tips::show_the_better_move(&mut well, &self.piece, &scene);
        }
        View {
            screen: ScreenKind::Results,
            heading: format!("Review: {}", scene.plan.name()),
            wells: vec![well],
            palette: present::palette(&scene),
            ..View::default()
        }
    }
}
