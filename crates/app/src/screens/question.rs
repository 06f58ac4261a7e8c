//! Asks before something that cannot be undone. The cursor starts on the harmless answer.

use super::hints;
use super::menu::{BACK, Cursor, Menu};
use super::screen::{Screen, Transition};
use super::services::Services;
use crate::controls::Intent;
use crate::view::{Tone, View};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reply {
    No,
    Yes,
}

/// A screen can show one in place of its own menu, or [`ask`](Self::ask) it on another.
pub(super) struct Question {
    title: &'static str,
    /// What would happen.
    consequence: String,
    yes: &'static str,
    cursor: Cursor,
}

impl Question {
    pub(super) fn new(
        title: &'static str,
        consequence: impl Into<String>,
        yes: &'static str,
    ) -> Self {
        Self { title, consequence: consequence.into(), yes, cursor: Cursor::default() }
    }

    /// Opens it as a screen. Cancel closes that screen, and `on_yes` says where to go from it.
    pub(super) fn ask(
        self,
        on_yes: impl FnOnce(&mut Services) -> Transition + 'static,
    ) -> Transition {
        Transition::push(QuestionScreen { question: self, on_yes: Some(on_yes) })
    }

    fn menu(&self, services: &Services) -> Menu<Option<Reply>> {
        let mut menu = Menu::new(self.title);
        menu.text(&self.consequence, Tone::Plain);
        menu.button("Cancel", |reply, _| *reply = Some(Reply::No)).with_shortcuts(BACK);
        menu.button(self.yes, |reply, _| *reply = Some(Reply::Yes));
        menu.set_hints(hints::of_menu_with([hints::escape("cancel", services)], services));
        menu
    }

    pub(super) fn view(&self, services: &Services) -> View {
        self.menu(services).view(self.cursor, services)
    }

    pub(super) fn handle_intent(
        &mut self,
        intent: Intent,
        services: &mut Services,
    ) -> Option<Reply> {
        let mut reply = None;
        self.menu(services).respond(&mut self.cursor, intent).run(&mut reply, services);
        reply
    }
}

struct QuestionScreen<F> {
    question: Question,
    on_yes: Option<F>,
}

impl<F: FnOnce(&mut Services) -> Transition> Screen for QuestionScreen<F> {
    fn view(&self, services: &Services) -> View {
        self.question.view(services)
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        let Some(reply) = self.question.handle_intent(intent, services) else {
            return Transition::Stay;
        };
        match self.on_yes.take() {
            Some(on_yes) if reply == Reply::Yes => on_yes(services),
            _ => Transition::Pop,
        }
    }
}
