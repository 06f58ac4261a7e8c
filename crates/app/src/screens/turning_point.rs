//! One costly piece on its board, to retry before the answer is shown.

use super::drill::DrillScreen;
use super::hints;
use super::menu::{Cursor, Menu, Response, Row};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::base::{Action, Error};
use crate::coach::Reviewed;
use crate::controls::Intent;
use crate::drill::RetryExercise;
use crate::play::{ME, Playback, RecordedGame};
use crate::present::{self, Look, tips};
use crate::view::{ScreenKind, Tone, View};

#[derive(Clone, Copy, PartialEq, Hash)]
enum Item {
    Retry,
    Answer,
    Back,
}

pub(super) struct TurningPointScreen {
    piece: Reviewed,
    /// Stopped where the piece's turn began.
    playback: Playback,
    shows_the_answer: bool,
    cursor: Cursor<Item>,
}

impl TurningPointScreen {
    pub(super) fn new(game: RecordedGame, piece: Reviewed) -> Result<Self, Error> {
        let mut playback = Playback::new(game)?;
        playback.go_to(piece.piece);
        Ok(Self { piece, playback, shows_the_answer: false, cursor: Cursor::default() })
    }

    fn menu(&self) -> Menu<Item> {
        let mut menu = Menu::new(tips::name(self.piece.piece, &self.playback.recorded().plan));
        if let Some(judgement) = self.piece.judgement() {
            menu.add_text(judgement, Tone::Plain);
        }
        let answer = if self.shows_the_answer { "Hide the answer" } else { "Show the answer" };
        menu.add_rows(vec![
            Row::button(Item::Retry, "Retry"),
            Row::button(Item::Answer, answer),
            Row::button(Item::Back, "Back"),
        ]);
        menu
    }
}

impl Screen for TurningPointScreen {
    fn view(&self, services: &Services) -> View {
        let scene = self.playback.scene();
        let mut look = Look::new(&scene, services.settings(), services.abilities);
        look.figures.clear();
        look.is_still = true;
        let mut well = present::well(&scene, ME, &look);
        tips::show_the_move_played(&mut well, &self.piece);
        if self.shows_the_answer {
            tips::show_the_better_move(&mut well, &self.piece, &scene);
        }
        let mut hints = vec![hints::choose(), hints::select(services)];
        hints.extend(hints::of_action(Action::Hint, "answer", services));
        View {
            screen: ScreenKind::Results,
            heading: format!("Review: {}", scene.plan.name()),
            wells: vec![well],
            panel: Some(self.menu().panel(&self.cursor, services)),
            hints,
            palette: present::palette(&scene),
            ..View::default()
        }
    }

    fn take(&mut self, intent: Intent, _: &mut Services) -> Transition {
        let response = match intent {
            Intent::Act(Action::Hint) => Response::Chosen(Item::Answer),
            Intent::Act(Action::Restart) => Response::Chosen(Item::Retry),
            _ => self.menu().respond(&mut self.cursor, intent),
        };
        match response {
            Response::Chosen(Item::Retry) => match RetryExercise::of(&self.piece) {
                Some(exercise) => Transition::push(DrillScreen::retrying(exercise)),
                None => Transition::Stay,
            },
            Response::Chosen(Item::Answer) => {
                self.shows_the_answer = !self.shows_the_answer;
                Transition::Stay
            }
            Response::Chosen(Item::Back) | Response::Back => Transition::Pop,
            _ => Transition::Stay,
        }
    }
}
