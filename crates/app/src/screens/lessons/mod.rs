//! The list of lessons, and the way into one.

mod playing;

use self::playing::LessonScreen;
use super::menu::{Menu, PlainMenu};
use super::screen::Transition;
use super::services::Services;
use crate::base::Error;
use crate::drill::Lesson;
use crate::library::DrillLog;

#[rustfmt::skip]
pub(super) const PICTURE: &[&str] = &[
    "...OO...",
    "...OO...",
    "........",
    "........",
    "#++#####",
    "#++#####",
];

#[derive(Default)]
pub(super) struct LessonsMenu {
    log: DrillLog,
}

fn is_done(lesson: &Lesson, log: &DrillLog) -> bool {
    log.rate(lesson.id).solved > 0
}

pub(super) fn start(lesson: &'static Lesson, services: &mut Services) -> Result<Transition, Error> {
    LessonScreen::new(lesson, services).map(Transition::push)
}

/// The first that is not done, of those that teach more than the keys.
pub(super) fn after_a_top_out(services: &mut Services) -> Option<&'static Lesson> {
    let log = DrillLog::load(&mut services.library);
    Lesson::all().find(|lesson| !lesson.is_about_keys && !is_done(lesson, &log))
}

impl PlainMenu for LessonsMenu {
    fn menu(&self, _: &Services) -> Menu<Self> {
        let next = Lesson::all().find(|lesson| !is_done(lesson, &self.log));
        let mut menu = Menu::new("Lessons");
        for lesson in Lesson::all() {
            menu.button(lesson.name, move |_, services| start(lesson, services))
                .described(lesson.description)
                .with_value(if is_done(lesson, &self.log) { "done" } else { "" })
                .main_if(next.is_some_and(|next| next.id == lesson.id));
        }
        menu.gap();
        menu.back();
        menu
    }

    fn load(&mut self, services: &mut Services) {
        self.log = DrillLog::load(&mut services.library);
    }
}
