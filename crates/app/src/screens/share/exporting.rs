//! Exports all the records, and then says where they went.

use super::job::Job;
use super::report::Report;
use crate::base::words;
use crate::library::bundle::Exporter;
use crate::screens::Services;
use crate::view::Tone;

impl Job for Exporter {
    const TITLE: &str = "Exporting";

    fn percent_done(&self) -> usize {
        Self::percent_done(self)
    }

    fn work(&mut self, services: &mut Services) -> Option<Report> {
        let today = services.local_date()(services.date());
        let export = match Self::work(self, &mut services.library, today) {
            Ok(export) => export?,
            Err(limit) => {
                let why =
                    format!("The file cannot be made: {limit}. Copy the data folder instead.");
                return Some(Report::new("Not saved").saying(why, Tone::Bad));
            }
        };
        if self.is_empty {
            return Some(
                Report::new("Nothing to export").saying("No game is kept here yet.", Tone::Plain),
            );
        }
        let mut contents = format!(
            "It holds {}, and your settings and drills.",
            words::counted(self.games as u64, "game")
        );
        if self.unreadable > 0 {
            contents += &format!(" {} more could not be read.", self.unreadable);
        }
        Some(Report::of_saving(&export, &contents, services))
    }
}
