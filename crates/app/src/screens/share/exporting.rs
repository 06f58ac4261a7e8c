//! Exports all the records, and then says where they went.

use tetris_core::Micros;

use super::report::Report;
use super::working;
use crate::base::{Export, MILLISECOND, words};
use crate::controls::Intent;
use crate::library::bundle::Exporter;
use crate::screens::menu::PlainMenu;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Tone, View};

pub(super) struct ExportScreen {
    exporter: Exporter,
}

impl ExportScreen {
    pub(super) fn new(services: &mut Services) -> Self {
        Self { exporter: Exporter::new(&mut services.library) }
    }

    fn save(&self, export: &Export, services: &mut Services) -> Report {
        let Exporter { games: count, unreadable, .. } = self.exporter;
        if count == 0 {
            return Report::new("Nothing to export")
                .saying("No game is kept here yet.", Tone::Plain);
        }
        let mut contents = format!("It holds {}.", words::counted(count as u64, "game"));
        if unreadable > 0 {
            contents += &format!(" {unreadable} more could not be read.");
        }
        Report::of_saving(export, &contents, services)
    }
}

impl Screen for ExportScreen {
    fn view(&self, services: &Services) -> View {
        working::view("Exporting", self.exporter.percent_done(), services)
    }

    fn take(&mut self, intent: Intent, _: &mut Services) -> Transition {
        if working::is_stopped_by(intent) { Transition::Pop } else { Transition::Stay }
    }

    fn gives_way(&self) -> bool {
        false
    }

    fn pass(&mut self, _: Micros, services: &mut Services) -> Transition {
        let today = services.date();
        let report = match self.exporter.work(&mut services.library, today) {
            Ok(None) => return Transition::Stay,
            Ok(Some(export)) => self.save(&export, services),
            Err(limit) => {
                let why =
                    format!("The file cannot be made: {limit}. Copy the data folder instead.");
                Report::new("Not saved").saying(why, Tone::Bad)
            }
        };
        Transition::swap(report.into_screen())
    }

    fn wait(&self, _: &Services) -> Option<Micros> {
        Some(MILLISECOND)
    }
}
