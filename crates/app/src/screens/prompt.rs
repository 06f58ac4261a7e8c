//! A line to type on, over a row that takes it and one that cancels.

use std::fmt::Display;

use tetris_net::clean_name;

use super::hints;
use super::menu::{BACK, Cursor, Menu};
use super::question::Reply;
use super::screen::{Answer, Screen, Transition};
use super::services::Services;
use crate::base::{Error, Key, words};
use crate::controls::{Intent, MenuMove, Scheme};
use crate::view::{Aim, Field, Part, Tone, View};

/// A screen can show one in place of its own menu, or [`ask`](Self::ask) it on another.
pub(super) struct Prompt {
    title: &'static str,
    /// The label of the row that takes the text.
    done: &'static str,
    help: String,
    /// In characters.
    longest: usize,
    text: String,
    /// Why the text was not taken. It goes with the next change.
    fault: Option<String>,
    /// The last letter did not fit, so an accent that follows it has no place either.
    has_overflowed: bool,
    opens_pastes: bool,
    cursor: Cursor,
}

impl Prompt {
    /// It starts empty, so that a paste is the whole of it.
    pub(super) fn new(
        title: &'static str,
        done: &'static str,
        help: impl Into<String>,
        longest: usize,
    ) -> Self {
        let help = help.into();
        Self {
            title,
            done,
            help,
            longest,
            text: String::new(),
            fault: None,
            has_overflowed: false,
            opens_pastes: false,
            cursor: Cursor::default(),
        }
    }

    #[must_use]
    pub(super) fn with_text(self, text: &str) -> Self {
        Self { text: text.to_owned(), ..self }
    }

    /// A paste into the empty field, or a dropped file, then opens at once.
    #[must_use]
    pub(super) fn opening_pastes(self) -> Self {
        Self { opens_pastes: true, ..self }
    }

    /// Opens it as a screen. An error from `accept` is shown under the field.
    pub(super) fn ask(
        self,
        accept: impl Fn(&Self, &mut Services) -> Result<Transition, Error> + 'static,
    ) -> Transition {
        Transition::push(PromptScreen { prompt: self, accept, is_answered: false })
    }

    /// Without the spaces around it.
    pub(super) fn text(&self) -> &str {
        self.text.trim()
    }

    pub(super) fn is_full(&self) -> bool {
        words::count_characters(&self.text) >= self.longest
    }

    pub(super) fn refuse(&mut self, fault: impl Display) {
        self.fault = Some(fault.to_string());
    }

    fn menu(&self, services: &Services) -> Menu<Option<Reply>> {
        let mut menu = Menu::new(self.title);
        let [done, cancel] = [Key::Enter, Key::Esc].map(|key| services.target(Aim::Key(key)));
        menu.part(Part::Field(Field { text: self.text.clone(), done, cancel }));
        menu.button(self.done, |reply, _| *reply = Some(Reply::Yes)).main_if(true);
        menu.button("Cancel", |reply, _| *reply = Some(Reply::No)).with_shortcuts(BACK);
        match &self.fault {
            Some(fault) => menu.text(fault, Tone::Bad),
            None => menu.text(&self.help, Tone::Quiet),
        }
        let erase = hints::of_menu_key(Key::Backspace, "erase", services);
        menu.set_hints([hints::select(services), erase, hints::escape("cancel", services)]);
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
        match intent {
            Intent::Menu(MenuMove::Delete) => {
                let count = words::count_characters(&self.text).saturating_sub(1);
                self.text.truncate(words::first_characters(&self.text, count).len());
            }
            Intent::Type(letter) => {
                // After a letter, so that an accent or a joiner counts as what it is there.
                let longer = self.text.clone() + &clean_name(&format!("a{letter}"))[1..];
                if self.has_overflowed || words::count_characters(&longer) > self.longest {
                    self.has_overflowed = true;
                    self.refuse(format!("It is full: it takes {} characters.", self.longest));
                    return None;
                }
                self.text = longer;
            }
            Intent::ClearField => self.text.clear(),
            _ => {
                let mut reply = None;
                self.menu(services).respond(&mut self.cursor, intent).run(&mut reply, services);
                return reply;
            }
        }
        // A pointer that rests on Cancel must not turn the next Enter into that.
        self.cursor = Cursor::default();
        self.fault = None;
        self.has_overflowed = false;
        None
    }
}

struct PromptScreen<F> {
    prompt: Prompt,
    accept: F,
    is_answered: bool,
}

impl<F: Fn(&Prompt, &mut Services) -> Result<Transition, Error>> Screen for PromptScreen<F> {
    fn view(&self, services: &Services) -> View {
        self.prompt.view(services)
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        match self.prompt.handle_intent(intent, services) {
            Some(Reply::Yes) => (self.accept)(&self.prompt, services).unwrap_or_else(|fault| {
                self.prompt.refuse(fault);
                Transition::Stay
            }),
            Some(Reply::No) => Transition::Pop,
            None => Transition::Stay,
        }
    }

    fn scheme(&self) -> Scheme {
        Scheme::Typing
    }

    fn gives_way(&self) -> bool {
        self.prompt.opens_pastes
    }

    fn opens_a_paste(&self) -> bool {
        self.prompt.opens_pastes && self.prompt.text().is_empty()
    }

    fn offers_help(&self, _: &Services) -> bool {
        false
    }

    fn cover(&mut self, _: &mut Services) {
        self.is_answered = true;
    }

    /// The way back from what it has opened does not lead through the prompt again.
    fn enter(&mut self, _: Option<Answer>, _: &mut Services) -> Transition {
        if self.is_answered { Transition::Pop } else { Transition::Stay }
    }
}
