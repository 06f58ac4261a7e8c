//! Who came where, in a race or in a battle of three or more.

use tetris_core::{Exit, SeatId};
use tiny_sort::stable::sort_by_key;

use super::rates::RATES;
use super::{NAME_WIDTH, TextTable};
use crate::base::words;
use crate::mode::Plan;
use crate::play::{ME, MatchStats, RecordedGame, Round};
use crate::present::captions::name_in;

/// A match's seats, the best first.
pub(crate) struct Places {
    rows: Vec<PlacedSeat>,
    /// What the match was played for.
    measure: &'static str,
}

struct PlacedSeat {
    seat: SeatId,
    place: u32,
    value: String,
}

impl Places {
    /// Whether a match is told by its places, and not as one side against the other.
    pub(crate) fn suit(plan: &Plan) -> bool {
        plan.has_a_crowd() || plan.is_a_match() && !plan.mode.is_versus()
    }

    /// Those of the last round stand in for a match that was not decided.
    pub(crate) fn of(game: &RecordedGame, last: &Round, stats: &MatchStats) -> Self {
        let mode = game.plan.mode;
        let places = game.places(stats).unwrap_or_else(|| last.places());
        let value = |id: SeatId| {
            let seat = last.seat(id);
            match seat.out {
                _ if mode.is_versus() => stats.of(id).knock_outs.to_string(),
                _ if !mode.is_timed() => seat.game().score().to_string(),
                Some(out) if out.exit == Exit::Finished => words::exact_time(out.at),
                _ => words::counted(seat.progress.lines_done(seat.game()).into(), "line"),
            }
        };
        let row = |(seat, place): (SeatId, u32)| PlacedSeat { seat, place, value: value(seat) };
        let mut rows: Vec<PlacedSeat> = SeatId::first(places.len()).zip(places).map(row).collect();
        sort_by_key(&mut rows, |row| row.place);
        let measure = match (mode.is_versus(), mode.is_timed()) {
            (true, _) => "KOs",
            (false, true) => "Time",
            (false, false) => "Score",
        };
        Self { rows, measure }
    }

    pub(crate) fn count(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn mine(&self) -> u32 {
        self.rows.iter().find(|row| row.seat == ME).map_or(1, |row| row.place)
    }

    /// The first few, and mine in place of the last of them if it is not among them.
    pub(crate) fn short_table(&self, plan: &Plan, most: usize) -> TextTable {
        let mine = self.rows.iter().skip(most).find(|row| row.seat == ME);
        let first = self.rows.iter().take(most - usize::from(mine.is_some()));
        let cells = |row: &PlacedSeat| vec![row.label(&name_in(plan, row.seat)), row.value.clone()];
        let header = vec!["Place".to_owned(), self.measure.to_owned()];
        TextTable { header, rows: first.chain(mine).map(cells).collect() }
    }

    /// So many from the one numbered `first`, from 0, with their rates.
    pub(crate) fn full_table(
        &self,
        plan: &Plan,
        stats: &MatchStats,
        first: usize,
        count: usize,
        my_name: &str,
    ) -> TextTable {
        let rates = || RATES.iter().filter(|rate| plan.mode.is_versus() || rate.suits_a_race);
        let names =
            ["Place", self.measure, "Wins"].into_iter().chain(rates().map(|rate| rate.name));
        let cells = |row: &PlacedSeat| {
            let name = if row.seat == ME { my_name.to_owned() } else { name_in(plan, row.seat) };
            let own = [row.label(&name), row.value.clone(), stats.of(row.seat).wins.to_string()];
            own.into_iter().chain(rates().map(|rate| (rate.of)(stats, row.seat))).collect()
        };
        let rows = self.rows.iter().skip(first).take(count).map(cells).collect();
        TextTable { header: names.map(str::to_owned).collect(), rows }
    }
}

impl PlacedSeat {
    fn label(&self, name: &str) -> String {
        format!("{} {}", words::ordinal(self.place), words::first_characters(name, NAME_WIDTH + 2))
    }
}
