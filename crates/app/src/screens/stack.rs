//! The open screens, and carrying out their transitions.

use super::help::HelpScreen;
use super::menu::PlainMenu;
use super::screen::{IntoTransition, Screen, Transition};
use super::services::Services;
use super::title::TitleMenu;
use crate::base::Error;
use crate::controls::Change;

/// It has a screen on top from its first transition until it is closed.
#[derive(Default)]
pub(crate) struct Stack {
    screens: Vec<Box<dyn Screen>>,
    has_quit: bool,
}

impl Stack {
    pub(crate) fn top(&self) -> &dyn Screen {
        self.screens.last().expect("a screen is open").as_ref()
    }

    pub(crate) fn top_mut(&mut self) -> &mut dyn Screen {
        self.screens.last_mut().expect("a screen is open").as_mut()
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether the top screen is in the way of one under it.
    pub(crate) fn is_top_in_the_way(&self, services: &Services) -> bool {
        self.screens.iter().rev().skip(1).any(|screen| screen.must_be_on_top(services))
    }

    /// Nothing opens over a game, a drill or a room, or over the menus that lie on top of one.
    pub(crate) fn unless_busy(
        &self,
        services: &mut Services,
        open: impl FnOnce(&mut Services) -> Result<Transition, Error>,
    ) -> Transition {
        if self.screens.iter().all(|screen| screen.gives_way()) {
            return open(services).into_transition(services);
        }
        if !self.top().scheme().is_a_game() {
            services.notices.show_answer("To open that, go to the main menu first.");
        }
        Transition::Stay
    }

    /// The way to the help, for the game that is open or else for the chosen rules.
    pub(crate) fn help(&self, services: &Services) -> Transition {
        let rules = self.screens.iter().rev().find_map(|screen| screen.rules());
        let rules = rules.unwrap_or(services.choice.plan().rules);
        Transition::push(HelpScreen::new(rules, self.top().scheme().players()))
    }

    /// Carries out a transition, and any that it leads to. Says how the screen changed, if it did.
    pub(crate) fn apply_transition(
        &mut self,
        first: Transition,
        services: &mut Services,
    ) -> Option<Change> {
        let mut transition = first;
        let mut change = None;
        loop {
            let mut answer = None;
            let mut is_sudden = false;
            match transition {
                Transition::Stay => return change,
                Transition::Changed => return change.or(Some(Change::Asked)),
                Transition::Interrupted => return Some(Change::Sudden),
                Transition::Quit => {
                    self.has_quit = true;
                    return change;
                }
                Transition::Push(screen) => {
                    self.top_mut().cover(services);
                    is_sudden = screen.is_sudden();
                    self.screens.push(screen);
                }
                Transition::Replace(screen) => {
                    self.close_all(services);
                    is_sudden = screen.is_sudden();
                    self.screens.push(screen);
                }
                Transition::Swap(screen) => {
                    self.close_top(services);
                    self.screens.push(screen);
                }
                Transition::Pop => self.close_top(services),
                Transition::Answer(given) => {
                    self.close_top(services);
                    answer = Some(given);
                }
                Transition::Home => self.close_all(services),
            }
            if self.screens.is_empty() {
                self.screens.push(Box::new(TitleMenu::default().into_screen()));
            }
            change = Some(if is_sudden { Change::Sudden } else { Change::Asked });
            transition = self.top_mut().enter(answer, services);
        }
    }

    pub(crate) fn close_all(&mut self, services: &mut Services) {
        while !self.screens.is_empty() {
            self.close_top(services);
        }
    }

    fn close_top(&mut self, services: &mut Services) {
        if let Some(mut screen) = self.screens.pop() {
            screen.close(services);
        }
    }
}
