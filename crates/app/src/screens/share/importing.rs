//! Imports a file of records: it asks, works, and says what became of each game.

use tetris_core::Micros;

use super::report::Report;
use super::working;
use crate::base::{MILLISECOND, words};
use crate::controls::Intent;
use crate::library::bundle::{ImportReport, Importer};
use crate::screens::menu::PlainMenu;
use crate::screens::question::Question;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

struct ImportScreen {
    importer: Importer,
}

pub(super) fn ask_to_import(mut importer: Importer) -> Transition {
    let consequence = format!(
        "The file holds {}. Those that you lack join your records, and rank as your own.",
        words::counted(importer.games as u64, "game")
    );
    Question::new("Import records?", consequence, "Import").ask(|services| {
        importer.begin(&mut services.library);
        Transition::swap(ImportScreen { importer })
    })
}

impl ImportScreen {
    fn report(&self) -> Report {
        let ImportReport { added, already_here, refused, first_refusal, missing, failure, is_full } =
            &self.importer.report;
        let left = self.importer.games_left();
        let summary = format!("{added} added, {already_here} already here, {refused} refused.");
        let title = if left == 0 { "Imported" } else { "Import stopped" };
        let mut report = Report::new(title).saying(summary, Tone::Plain);
        if let Some(why) = first_refusal {
            report = report.saying(format!("{why}."), Tone::Bad);
        }
        if *missing > 0 {
            let text = format!(
                "The file is cut short: it lacks {}.",
                words::counted(*missing as u64, "game")
            );
            report = report.saying(text, Tone::Bad);
        }
        match failure {
            Some(why) => {
                let mut text = format!(
                    "Left out {}: {why}. Nothing of yours was dropped.",
                    words::counted(left as u64, "game")
                );
                if *is_full {
                    text += " New games will take the room of the oldest replays.";
                }
                report.saying(text, Tone::Bad)
            }
            None if left > 0 => {
                report.saying(format!("Import it again for the other {left}."), Tone::Quiet)
            }
            None => report,
        }
    }
}

impl Screen for ImportScreen {
    fn view(&self, services: &Services) -> View {
        working::view("Importing", self.importer.percent_done(), services)
    }

    fn take(&mut self, intent: Intent, _: &mut Services) -> Transition {
        if working::is_stopped_by(intent) {
            self.importer.stop();
        }
        Transition::Stay
    }

    fn gives_way(&self) -> bool {
        false
    }

    fn pass(&mut self, _: Micros, services: &mut Services) -> Transition {
        self.importer.work(&mut services.library);
        if !self.importer.is_done() {
            return Transition::Stay;
        }
        Transition::swap(self.report().into_screen())
    }

    fn wait(&self, _: &Services) -> Option<Micros> {
        Some(MILLISECOND)
    }
}
