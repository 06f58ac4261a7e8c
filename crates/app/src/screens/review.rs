//! A game's accuracy, and the pieces that cost most.

use tetris_core::Micros;

use super::habits::HabitsMenu;
use super::menu::{Cursor, Menu};
use super::replay::ReplayScreen;
use super::screen::{Screen, Transition};
use super::services::Services;
use super::turning_point::TurningPointMenu;
use crate::base::Error;
use crate::coach::{Reviewed, SharedReview, habits};
use crate::controls::Intent;
use crate::play::RecordedGame;
use crate::present::tips;
use crate::view::{Tone, View};

const TURNING_POINTS: usize = 5;

/// What a finished review comes to.
struct Findings {
    /// In tenths.
    accuracy: Option<u32>,
    /// The costliest first.
    turning_points: Vec<Reviewed>,
    has_faults: bool,
}

pub(super) struct ReviewScreen {
    game: RecordedGame,
    review: SharedReview,
    findings: Option<Findings>,
    cursor: Cursor,
}

/// Under rules that the bot does not know, the review is the replay with its tips.
pub(super) fn open(game: RecordedGame, services: &mut Services) -> Result<Transition, Error> {
    let review = SharedReview::new(&game)?;
    if tetris_bot::knows(game.plan.rules) {
        return Ok(Transition::push(ReviewScreen::new(game, review)));
    }
    Ok(Transition::push(ReplayScreen::with_review(game, review, services)?.at_first_tip()))
}

fn findings(review: &SharedReview) -> Option<Findings> {
    let review = review.get();
    review.is_done().then(|| Findings {
        accuracy: review.accuracy(),
        turning_points: review.turning_points(TURNING_POINTS).into_iter().cloned().collect(),
        has_faults: review.pieces().iter().any(|piece| piece.fault.is_some()),
    })
}

impl ReviewScreen {
    pub(super) fn new(game: RecordedGame, review: SharedReview) -> Self {
        Self { game, findings: findings(&review), review, cursor: Cursor::default() }
    }

    fn menu(&self) -> Menu<Self> {
        let Some(findings) = &self.findings else {
            let mut menu = Menu::new("Review");
            let percent = self.review.get().percent_done();
            menu.text(format!("Rating your moves: {percent}%"), Tone::Quiet);
            return menu;
        };
        let mut menu = Menu::<Self>::new(match findings.accuracy {
            Some(tenths) => format!("Accuracy {}.{}", tenths / 10, tenths % 10),
            None => "Review".to_owned(),
        });
        if findings.turning_points.is_empty() {
            menu.text("Nothing here cost you much.", Tone::Good);
        } else {
            menu.text("These mattered most. Choose one to try it again.", Tone::Quiet);
        }
        for piece in findings.turning_points.iter().cloned() {
            let Some((grade, reason)) =
                piece.rating.and_then(|it| Some((it.grade(), it.reason()?)))
            else {
                continue;
            };
            let row = menu.button(tips::name(piece.piece, &self.game.plan), |review, _| {
                TurningPointMenu::new(review.game.clone(), piece).map(Transition::push_menu)
            });
            row.described(reason.text()).with_value(grade.name());
        }
        menu.gap();
        if findings.has_faults {
            menu.button("Finesse habits", |screen, _| {
                let habits = habits(screen.review.get().pieces(), screen.game.plan.rules.width());
                Transition::push_menu(HabitsMenu(habits))
            });
        }
        menu.button("Watch replay", |screen, services| {
            let (game, review) = (screen.game.clone(), screen.review.clone());
            ReplayScreen::with_review(game, review, services).map(Transition::push)
        });
        menu.back();
        menu
    }
}

impl Screen for ReviewScreen {
    fn view(&self, services: &Services) -> View {
        View { is_live: self.findings.is_none(), ..self.menu().view(self.cursor, services) }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.menu().respond(&mut self.cursor, intent).run(self, services)
    }

    fn pass(&mut self, _: Micros, _: &mut Services) -> Transition {
        if self.findings.is_some() {
            return Transition::Stay;
        }
        self.findings = findings(&self.review);
        if self.findings.is_some() { Transition::Changed } else { Transition::Stay }
    }

    fn wait(&self, _: &Services) -> Option<Micros> {
        self.findings.is_none().then_some(SharedReview::BETWEEN_SLICES)
    }

    fn work(&mut self) {
        self.review.work();
    }
}
