//! The screen of an import or an export while it goes on. Its one row stops it.

use tetris_core::Micros;

use super::report::Report;
use crate::base::MILLISECOND;
use crate::controls::Intent;
use crate::screens::menu::{BACK, Cursor, Menu, PlainMenu};
use crate::screens::screen::{Screen, Transition};
use crate::screens::{Services, hints};
use crate::view::{Tone, View};

pub(super) trait Job {
    const TITLE: &str;

    fn percent_done(&self) -> usize;

    /// One slice. The last one says how it went.
    fn work(&mut self, services: &mut Services) -> Option<Report>;

    /// Where to go when the player stops it.
    fn stop(&mut self) -> Transition {
        Transition::Pop
    }
}

pub(super) struct JobScreen<J>(pub(super) J);

impl<J: Job> Screen for JobScreen<J> {
    fn view(&self, services: &Services) -> View {
        let mut menu = Menu::<()>::new(J::TITLE);
        menu.text(format!("{}% done", self.0.percent_done()), Tone::Plain);
        menu.button("Stop", |_, _| ());
        menu.set_hints([hints::escape("stop", services)]);
        View { is_live: true, ..menu.view(Cursor::default(), services) }
    }

    /// Enter does not stop it: that may only be the second of two that were meant to start it.
    fn handle_intent(&mut self, intent: Intent, _: &mut Services) -> Transition {
        let stops = matches!(intent, Intent::Click(_)) || BACK.contains(&intent);
        if stops { self.0.stop() } else { Transition::Stay }
    }

    fn gives_way(&self) -> bool {
        false
    }

    fn pass_time(&mut self, _: Micros, services: &mut Services) -> Transition {
        self.0.work(services).map_or(Transition::Stay, |it| Transition::swap(it.into_screen()))
    }

    fn wake_in(&self, _: &Services) -> Option<Micros> {
        Some(MILLISECOND)
    }
}
