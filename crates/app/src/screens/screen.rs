//! What a screen is.

use tetris_core::{Micros, Rules};

use super::menu::PlainMenu;
use super::services::Services;
use crate::base::{Error, Music};
use crate::controls::{Intent, Players, Scheme};
use crate::view::{PieceMove, View};

/// A screen owns its state. Only the one on top is shown, and given intents and time.
pub(crate) trait Screen {
    fn view(&self, services: &Services) -> View;

    /// All that the last intent changed in its view, if that was only the place of a piece.
    fn piece_move(&self, _services: &Services) -> Option<PieceMove> {
        None
    }

    fn handle_intent(&mut self, intent: Intent, services: &mut Services) -> Transition;

    fn scheme(&self) -> Scheme {
        Scheme::Menu(Players::One)
    }

    /// Whether it opens while someone is still playing, whose keys it must not act on.
    fn is_sudden(&self) -> bool {
        false
    }

    /// The rules of the game that it holds, for the help.
    fn rules(&self) -> Option<&'static Rules> {
        None
    }

    /// Whether the help key opens the help over it.
    fn offers_help(&self, _services: &Services) -> bool {
        true
    }

    /// Whether something pasted or dropped may open over it, or close it. By default only a menu
    /// that holds no game allows that.
    fn gives_way(&self) -> bool {
        self.rules().is_none() && matches!(self.scheme(), Scheme::Menu(_))
    }

    /// Whether a paste is opened at once, though it has a field to take it.
    fn opens_a_paste(&self) -> bool {
        false
    }

    /// It has come on top: new, or again, perhaps with an answer from the screen that has gone.
    fn enter(&mut self, _answer: Option<Answer>, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// Another screen is about to go on top of it.
    fn cover(&mut self, _services: &mut Services) {}

    /// It is about to go for good, perhaps with the whole app.
    fn close(&mut self, _services: &mut Services) {}

    fn pass_time(&mut self, _time: Micros, _services: &mut Services) -> Transition {
        Transition::Stay
    }

    /// How long until it wants time to pass, or another slice of work.
    fn wake_in(&self, _services: &Services) -> Option<Micros> {
        None
    }

    /// One short slice of a long job. It is never called between a key and its answer.
    fn work(&mut self) {}

    /// The music that suits it, at full volume.
    fn music(&self, _services: &Services) -> Option<Music> {
        None
    }

    /// Whether the screens above it must close, as when a match of its own begins.
    fn must_be_on_top(&self, _services: &Services) -> bool {
        false
    }
}

pub(crate) enum Transition {
    Stay,
    /// Stay, but as something else, for which input from before is not meant.
    Changed,
    /// The same, but it breaks into play, whose keys it must not act on.
    Interrupted,
    Push(Box<dyn Screen>),
    /// Back to the screen below, or to the title if there is none.
    Pop,
    /// Close this screen, and open another in its place.
    Swap(Box<dyn Screen>),
    /// Pop, and tell the screen below.
    Answer(Answer),
    /// Close every screen, and open this one.
    Replace(Box<dyn Screen>),
    /// Close every screen, and open the title.
    Home,
    Quit,
}

/// What the player has decided in a pause.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Restart,
    EndGame,
}

impl Transition {
    pub(crate) fn push(screen: impl Screen + 'static) -> Self {
        Self::Push(Box::new(screen))
    }

    pub(super) fn push_menu(menu: impl PlainMenu) -> Self {
        Self::push(menu.into_screen())
    }

    pub(super) fn swap(screen: impl Screen + 'static) -> Self {
        Self::Swap(Box::new(screen))
    }

    pub(crate) fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }
}

/// What a menu's row may answer with.
pub(crate) trait IntoTransition: 'static {
    fn into_transition(self, services: &mut Services) -> Transition;
}

impl IntoTransition for Transition {
    fn into_transition(self, _: &mut Services) -> Transition {
        self
    }
}

impl IntoTransition for () {
    fn into_transition(self, _: &mut Services) -> Transition {
        Transition::Stay
    }
}

/// An error is shown, and the screen stays.
impl IntoTransition for Result<Transition, Error> {
    fn into_transition(self, services: &mut Services) -> Transition {
        services.notices.withdraw_answer();
        self.unwrap_or_else(|error| {
            services.notices.show_answer(error);
            Transition::Stay
        })
    }
}
