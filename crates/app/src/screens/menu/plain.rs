//! A screen that is only a menu.

use super::{BACK, Cursor, Menu};
use crate::controls::Intent;
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::view::View;

/// Open one with [`Menu::submenu`] or [`Transition::push_menu`].
pub(crate) trait PlainMenu: Sized + 'static {
    /// Whether Esc closes it.
    const CLOSES: bool = true;

    fn menu(&self, services: &Services) -> Menu<Self>;

    /// What is on screen besides its panel and its hints.
    fn backdrop(&self, _services: &Services) -> View {
        View::default()
    }

    /// Reads what it shows from the library, each time that it comes on top.
    fn load(&mut self, _services: &mut Services) {}

    fn into_screen(self) -> MenuScreen<Self> {
        MenuScreen { state: self, cursor: Cursor::default() }
    }
}

pub(crate) struct MenuScreen<M> {
    state: M,
    cursor: Cursor,
}

impl<M: PlainMenu> Screen for MenuScreen<M> {
    fn view(&self, services: &Services) -> View {
        let View { panel, hints, .. } = self.state.menu(services).view(self.cursor, services);
        View { panel, hints, ..self.state.backdrop(services) }
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition {
        if !M::CLOSES && BACK.contains(&intent) {
            return Transition::Stay;
        }
        self.state.menu(services).respond(&mut self.cursor, intent).run(&mut self.state, services)
    }

    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        self.state.load(services);
        Transition::Stay
    }
}
