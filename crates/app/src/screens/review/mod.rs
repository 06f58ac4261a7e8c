//! A graph of a game, with the pieces that did most harm on it.

mod annotation;
mod habits;
mod turning_point;

use tetris_bot::{Rating, Reason};
use tetris_core::Micros;
use tiny_sort::stable::sort_by_key;

use self::annotation::annotated_fumen;
use self::habits::HabitsMenu;
use self::turning_point::TurningPointMenu;
use crate::base::{Error, words};
use crate::coach::{Reviewed, SharedReview, habits, opening_in_words};
use crate::controls::Intent;
use crate::play::RecordedGame;
use crate::present::tips;
use crate::screens::menu::{Cursor, Menu};
use crate::screens::replay::ReplayScreen;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::screens::share;
use crate::view::{Chart, Part, Plot, Shape, Tone, Unit, View};

const TURNING_POINTS: usize = 5;

/// What a finished review comes to.
struct Findings {
    /// In tenths.
    accuracy: Option<u32>,
    chart: Chart,
    /// In the order of play, each with its place on the chart.
    turning_points: Vec<(Reviewed, (u16, u16))>,
    /// Of the first round that had one.
    opener: Option<String>,
    has_faults: bool,
}

pub(super) struct ReviewScreen {
    game: RecordedGame,
    review: SharedReview,
    findings: Option<Findings>,
    cursor: Cursor,
}

/// Where no piece is rated, the review is the replay with its tips.
pub(super) fn open(game: RecordedGame, services: &mut Services) -> Result<Transition, Error> {
    let review = SharedReview::new(&game, services.settings().hands(), services.abilities.threads)?;
    if review.get().is_rated() {
        return Ok(Transition::push(ReviewScreen::new(game, review)));
    }
    Ok(Transition::push(ReplayScreen::with_review(game, review, services)?.at_first_tip()))
}

fn findings(review: &SharedReview) -> Option<Findings> {
    let review = review.get();
    if !review.is_done() {
        return None;
    }
    let pieces = review.pieces();
    let chart = chart(pieces);
    let mut turning_points = review.turning_points(TURNING_POINTS);
    sort_by_key(&mut turning_points, |point| point.piece);
    let placed = |point: &Reviewed| {
        let index = pieces.partition_point(|piece| piece.piece < point.piece);
        (point.clone(), chart.place_of(index, pieces.len()))
    };
    Some(Findings {
        accuracy: review.accuracy(),
        turning_points: turning_points.into_iter().map(placed).collect(),
        chart,
        opener: review.openings().first().map(|(_, opening)| opening_in_words(opening)),
        has_faults: pieces.iter().any(|piece| piece.fault.is_some()),
    })
}

fn chart(pieces: &[Reviewed]) -> Chart {
    let plot = |name: &str, tone: Tone, value: fn(&Reviewed) -> u32| Plot {
        name: name.to_owned(),
        shape: Shape::Line,
        tone,
        values: pieces.iter().map(|piece| Some(value(piece).into())).collect(),
    };
    let plots = [
        plot("holes", Tone::Quiet, |piece| piece.holes),
        plot("height", Tone::Plain, |piece| piece.height),
    ];
    let ends = ["piece 1".to_owned(), pieces.len().to_string()];
    Chart::of("Your stack", Unit::Whole, ends, &plots)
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
            Some(tenths) => format!("Accuracy {}", words::to_a_tenth(tenths.into(), 10)),
            None => "Review".to_owned(),
        });
        menu.part(Part::Chart(findings.chart.clone()));
        match &findings.opener {
            Some(opener) => menu.text(format!("Opener: {opener}."), Tone::Good),
            None if findings.turning_points.is_empty() => {
                menu.text("No piece did you any harm.", Tone::Good);
            }
            None => {}
        }
        let cost = |piece: &Reviewed| piece.rating.as_ref().map(Rating::cost);
        let most = findings.turning_points.iter().map(|(piece, _)| cost(piece)).max();
        for (label, (piece, place)) in ('1'..).zip(findings.turning_points.clone()) {
            let Some(rating) = piece.rating.clone() else { continue };
            let is_the_worst = Some(cost(&piece)) == most;
            let name = format!("{label}. {}", tips::name(piece.piece, &self.game.plan));
            menu.button(name, |review, _| {
                TurningPointMenu::new(review.game.clone(), piece).map(Transition::push_menu)
            })
            .described(rating.reason().map_or("", Reason::text))
            .with_value(rating.grade().name())
            .marked(label, place)
            .default_if(is_the_worst);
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
        menu.button("Copy as a fumen", |screen, services| {
            let link = annotated_fumen(&screen.game, &screen.review.get())?;
            Ok(share::show_review_link(link, services))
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

    fn pass_time(&mut self, _: Micros, _: &mut Services) -> Transition {
        if self.findings.is_some() {
            return Transition::Stay;
        }
        self.findings = findings(&self.review);
        if self.findings.is_some() { Transition::Changed } else { Transition::Stay }
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        self.findings.is_none().then(|| self.review.wake_in())
    }

    fn work(&mut self) {
        self.review.work();
    }
}
