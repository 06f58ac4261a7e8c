//! A screen that is only a menu.

use super::{Cursor, Menu};
use crate::controls::Intent;
use crate::screens::screen::{Answer, Screen, Transition};
use crate::screens::services::Services;
use crate::view::View;

/// Open one with [`Menu::submenu`] or [`Transition::push_menu`].
pub(crate) trait PlainMenu: Sized + 'static {
    fn menu(&self, services: &Services) -> Menu<Self>;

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
        self.state.menu(services).view(self.cursor, services)
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.state.menu(services).respond(&mut self.cursor, intent).run(&mut self.state, services)
    }

    fn enter(&mut self, _: Option<Answer>, services: &mut Services) -> Transition {
        self.state.load(services);
        Transition::Stay
    }
}
