//! Imports a file of records: it asks, works, and says what became of each game.

use super::job::{Job, JobScreen};
use super::report::Report;
use crate::base::words;
use crate::library::bundle::{ImportReport, Importer};
use crate::screens::question::Question;
use crate::screens::{Services, Transition};
use crate::view::Tone;

pub(super) fn ask_to_import(mut importer: Importer) -> Transition {
    let mut consequence = format!(
        "The file holds {}. Those that you lack join your records, and rank as your own.",
        words::counted(importer.games as u64, "game")
    );
    if !importer.belongings.is_empty() {
        consequence += " Its settings and drills are taken where you have none of your own.";
    }
    Question::new("Import records?", consequence, "Import").ask(|services| {
        let belongings = std::mem::take(&mut importer.belongings);
        for fault in belongings.add_to(&mut services.library, &mut services.preferences) {
            services.notices.queue_once(fault);
        }
        importer.begin(&mut services.library);
        Transition::swap(JobScreen(importer))
    })
}

fn report(importer: &Importer) -> Report {
    let ImportReport { added, already_here, refused, first_refusal, missing, failure } =
        &importer.report;
    let left = importer.games_left();
    let summary = format!("{added} added, {already_here} already here, {refused} refused.");
    let title = if left == 0 { "Imported" } else { "Import stopped" };
    let mut report = Report::new(title).saying(summary, Tone::Plain);
    if let Some(why) = first_refusal {
        report = report.saying(format!("{why}."), Tone::Bad);
    }
    if *missing > 0 {
        let text =
            format!("The file is cut short: it lacks {}.", words::counted(*missing as u64, "game"));
        report = report.saying(text, Tone::Bad);
    }
    match failure {
        Some(why) => {
            let text = format!(
                "Left out {}: {why}. Nothing of yours was dropped.",
                words::counted(left as u64, "game")
            );
            report.saying(text, Tone::Bad)
        }
        None if left > 0 => {
            report.saying(format!("Import it again for the other {left}."), Tone::Quiet)
        }
        None => report,
    }
}

impl Job for Importer {
    const TITLE: &str = "Importing";

    fn percent_done(&self) -> usize {
        Self::percent_done(self)
    }

    fn work(&mut self, services: &mut Services) -> Option<Report> {
        Self::work(self, &mut services.library);
        self.is_done().then(|| report(self))
    }

    /// What has been added so far still gets its report.
    fn stop(&mut self) -> Transition {
        Self::stop(self);
        Transition::Stay
    }
}
