//! The menu over a paused game. The game stays with the screen below, and stays saved.

use tetris_core::Rules;

use super::help::HelpScreen;
use super::menu::{Cursor, Menu};
use super::question::{Question, Reply};
use super::screen::{Answer, Screen, Transition};
use super::services::Services;
use super::settings::SettingsMenu;
use super::{hints, share};
use crate::base::Action;
use crate::controls::{Intent, Players, Scheme};
use crate::library::fumen;
use crate::play::LiveGame;
use crate::view::{ScreenKind, View};

pub(super) struct PauseScreen {
    /// The game's heading and its hidden wells.
    backdrop: View,
    rules: &'static Rules,
    players: Players,
    /// `None` if no fumen can hold the board, or it is not to be studied.
    board_link: Option<String>,
    pub(super) can_end_the_game: bool,
    /// Before a restart or an end.
    pub(super) asks_first: bool,
    is_sudden: bool,
    cursor: Cursor,
    asking: Option<(Answer, Question)>,
}

impl PauseScreen {
    pub(super) fn new(backdrop: View, game: &LiveGame) -> Self {
        let plan = game.plan();
        Self {
            backdrop,
            rules: plan.rules,
            players: Players::of(plan),
            board_link: board_link(game),
            can_end_the_game: true,
            asks_first: false,
            is_sudden: false,
            cursor: Cursor::default(),
            asking: None,
        }
    }

    /// It stops a running game, which one of two friends will not have expected.
    #[must_use]
    pub(super) fn breaking_in(self) -> Self {
        Self { is_sudden: self.players == Players::Friends, ..self }
    }

    /// It opens on the question whether to do this.
    #[must_use]
    pub(super) fn asking(self, answer: Answer) -> Self {
        Self { asking: Some((answer, question(answer))), ..self }
    }

    fn menu(&self, services: &Services) -> Menu<Self> {
        let (rules, players) = (self.rules, self.players);
        let mut menu = Menu::<Self>::new("Paused");
        menu.button("Resume", |_, _| Transition::Pop)
            .main_if(true)
            .with_shortcuts(&[Intent::Act(Action::Pause)]);
        menu.button("Restart", |pause, _| pause.decide(Answer::Restart))
            .with_shortcuts(&[Intent::Act(Action::Restart)]);
        if self.can_end_the_game {
            menu.button("End game", |pause, _| pause.decide(Answer::EndGame));
        }
        menu.submenu("Settings", SettingsMenu { rules });
        menu.button("Help", move |_, _| Transition::push(HelpScreen::new(rules, players)));
        if let Some(link) = self.board_link.clone() {
            menu.button("Copy board", move |_, services| share::show_board_link(&link, services));
        }
        menu.button("Main menu", |_, _| Transition::Home).with_shortcuts(&[Intent::Leave]);
        if services.abilities.quits {
            menu.button("Quit", |_, _| Transition::Quit);
        }
        let resume = hints::of_action(Action::Pause, "resume", services);
        menu.set_hints(hints::of_menu_with(resume, services));
        menu
    }

    fn decide(&mut self, answer: Answer) -> Transition {
        if !self.asks_first {
            return Transition::Answer(answer);
        }
        self.asking = Some((answer, question(answer)));
        Transition::Changed
    }
}

/// A pause hides the wells so that nobody ranks by thinking with the clock stopped. A link would
/// show them again.
fn board_link(game: &LiveGame) -> Option<String> {
    if game.recorded().must_hide_when_still() {
        return None;
    }
    fumen::board_link(game.scene().round.game())
}

fn question(answer: Answer) -> Question {
    const CONSEQUENCE: &str = "This game goes into the records, and cannot be continued.";
    match answer {
        Answer::Restart => Question::new("Restart?", CONSEQUENCE, "Restart"),
        Answer::EndGame => Question::new("End the game?", CONSEQUENCE, "End game"),
    }
}

impl Screen for PauseScreen {
    fn view(&self, services: &Services) -> View {
        let View { panel, hints, .. } = match &self.asking {
            Some((_, question)) => question.view(services),
            None => self.menu(services).view(self.cursor, services),
        };
        View { screen: ScreenKind::Paused, panel, hints, ..self.backdrop.clone() }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let Some((answer, question)) = &mut self.asking else {
            return self.menu(services).respond(&mut self.cursor, intent).run(self, services);
        };
        match question.handle_intent(intent, services) {
            Some(Reply::Yes) => Transition::Answer(*answer),
            Some(Reply::No) => {
                self.asking = None;
                self.cursor = Cursor::default();
                Transition::Changed
            }
            None => Transition::Stay,
        }
    }

    fn scheme(&self) -> Scheme {
        Scheme::Pause(self.players)
    }

    fn is_sudden(&self) -> bool {
        self.is_sudden
    }
}
