//! The best and the recent games of a mode and rule set.

use super::{Sheet, table_row, text};
use crate::command::Command;
use crate::game::Outcome;
use crate::stored::Entry;
use crate::{App, MILLISECOND, Part, Table, Tone, words};

/// In each table.
pub(crate) const MOST_RECORDS: usize = 5;

impl App {
    pub(super) fn records(&self) -> Sheet {
        let [best, recent] = &self.tables;
        let mut parts = vec![Part::Menu(self.league_knobs())];
        let places = best.iter().zip(1..).map(|(entry, place)| (format!("{place}."), entry));
        parts.extend(self.table("Best", places, 0));
        parts.extend(self.table(
            "Recent",
            recent.iter().map(|entry| (remark(entry).into(), entry)),
            best.len(),
        ));
        if recent.is_empty() {
            parts.push(text("No games yet. Each one that you finish is kept here.", Tone::Quiet));
        }
        ("Records".into(), parts)
    }

    fn table<'a>(
        &self,
        name: &str,
        entries: impl Iterator<Item = (String, &'a Entry)>,
        first: usize,
    ) -> Option<Part> {
        let row = |((label, entry), index): ((String, &Entry), usize)| {
            let (result, time) = (entry.result, entry.result.time_ms * MILLISECOND);
            let cells = [
                label,
                result.score.to_string(),
                result.lines.to_string(),
                if entry.card.league.mode.is_a_race() {
                    words::exact_time(time)
                } else {
                    words::time(time)
                },
                entry.card.league.level.to_string(),
                words::ago(self.date().saturating_sub(entry.card.date)),
            ];
            table_row(cells, Some(Command::Watch(index)))
        };
        let rows: Vec<_> = entries.zip(first..).map(row).collect();
        let header = [name, "Score", "Lines", "Time", "Level", "When"].map(str::to_owned).into();
        (!rows.is_empty()).then_some(Part::Table(Table { header, rows }))
    }
}

fn remark(entry: &Entry) -> &'static str {
    match entry.result.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        _ if entry.practice => "practice",
        _ if entry.card.merit.is_none() => "not ranked",
        Outcome::ToppedOut => "topped out",
        Outcome::Completed => "completed",
        Outcome::Ended => "ended",
    }
}
