//! A room's pages. They are not screens of their own, since the match goes on behind each of them.

use super::{RoomScreen, lobby};
use crate::base::Action;
use crate::controls::{Intent, MenuMove};
use crate::screens::details::DetailsMenu;
use crate::screens::hints;
use crate::screens::menu::{MenuScreen, PlainMenu};
use crate::screens::online::playing;
use crate::screens::prompt::Prompt;
use crate::screens::question::{Question, Reply};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::settings::TextSetting;
use crate::view::{Panel, Part, ScreenKind, View};

pub(super) enum Page {
    Menu,
    QrCode,
    Name(Prompt),
    Rounds(Box<MenuScreen<DetailsMenu>>),
    Wells,
    Leaving(Question),
}

impl RoomScreen {
    pub(super) fn turn_to(&mut self, page: Page) -> Transition {
        self.room.release_keys();
        self.page = page;
        Transition::Changed
    }

    pub(super) fn take_on_the_page(
        &mut self,
        intent: Intent,
        services: &mut Services,
    ) -> Transition {
        match &mut self.page {
            Page::Wells if self.room.scene().is_some() => self.take_at_the_wells(intent),
            Page::Menu | Page::Wells => {
                lobby::menu(self, services).respond(&mut self.cursor, intent).run(self, services)
            }
            Page::Rounds(details) => match details.take(intent, services) {
                Transition::Pop => self.turn_to(Page::Menu),
                _ => Transition::Stay,
            },
            Page::QrCode => match intent {
                Intent::Back | Intent::Leave | Intent::Menu(MenuMove::Choose) => {
                    self.turn_to(Page::Menu)
                }
                _ => Transition::Stay,
            },
            Page::Name(prompt) => match prompt.take(intent, services) {
                Some(Reply::Yes)
                    if prompt.text() != services.settings().text(TextSetting::Name) =>
                {
                    services.change_settings(|it| it.set_text(TextSetting::Name, prompt.text()));
                    self.join_again(services)
                }
                Some(_) => self.turn_to(Page::Menu),
                None => Transition::Stay,
            },
            Page::Leaving(question) => match (question.take(intent, services), intent) {
                (Some(Reply::Yes), _) => Transition::Pop,
                (Some(Reply::No), _) | (_, Intent::Act(Action::Pause)) => self.turn_to(Page::Wells),
                (None, _) => Transition::Stay,
            },
        }
    }

    pub(super) fn show_rounds(&mut self) -> Transition {
        match self.last_match.as_ref().map(|game| DetailsMenu::new(game, &[])) {
            Some(Ok(details)) => self.turn_to(Page::Rounds(Box::new(details.into_screen()))),
            _ => Transition::Stay,
        }
    }

    pub(super) fn leave(&mut self) -> Transition {
        let would_forfeit = self.room.is_a_player() && self.room.has_match_on();
        if would_forfeit { self.ask_before_leaving() } else { Transition::Pop }
    }

    fn take_at_the_wells(&mut self, intent: Intent) -> Transition {
        match intent {
            Intent::Steer { steer, stroke, .. } => self.room.steer(steer, stroke),
            Intent::Away => self.room.release_keys(),
            Intent::Act(Action::Pause) | Intent::Back | Intent::Leave => {
                if !self.room.is_a_player() {
                    return self.turn_to(Page::Menu);
                } else if self.room.has_match_on() {
                    return self.ask_before_leaving();
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn ask_before_leaving(&mut self) -> Transition {
        let consequence = "You would lose it. It does not pause while you decide.";
        self.turn_to(Page::Leaving(Question::new("Leave the match?", consequence, "Leave")))
    }

    pub(super) fn page_view(&self, services: &Services) -> View {
        let wells =
            || Some(playing::view(&self.room, self.versus()?, &self.room.scene()?, services));
        let menu = || lobby::menu(self, services).view(self.cursor, services);
        match &self.page {
            Page::Menu => menu(),
            // Whoever arrives between two rounds has none to see yet.
            Page::Wells => wells().unwrap_or_else(menu),
            Page::Name(prompt) => prompt.view(services),
            Page::Rounds(details) => details.view(services),
            Page::QrCode => {
                let parts = self.qr_code.iter().cloned().map(Part::QrCode).collect();
                View {
                    panel: Some(Panel { title: "Scan to join".to_owned(), parts }),
                    hints: vec![hints::escape("back", services)],
                    ..View::default()
                }
            }
            Page::Leaving(question) => {
                let View { panel, hints, .. } = question.view(services);
                let behind = wells().unwrap_or_default();
                View { screen: ScreenKind::Results, panel, hints, pad: Vec::new(), ..behind }
            }
        }
    }
}
