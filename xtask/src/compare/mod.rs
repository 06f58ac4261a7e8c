//! Today's programs beside those of an earlier commit, measured from outside, as a Markdown table.

mod attack;
mod builds;
mod cold_build;
mod keys;
mod perft;
mod review;
mod search;
mod solo;
mod table;
mod timing;

use anyhow::Result;
use clap::{ValueEnum, value_parser};

use self::builds::Builds;
use self::table::Row;

/// The release that the table's targets are set against.
const RELEASE: &str = "6036c32";

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Options {
    /// Measure only these rows of the comparison [default: every benchmark, then the whole table]
    #[arg(value_name = "ROWS")]
    works: Vec<Work>,
    /// The commit to compare with
    #[arg(long, value_name = "COMMIT", default_value = RELEASE)]
    against: String,
    /// Take the best of this many runs, except for attack and keys [default: as suits each row]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100))]
    runs: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Work {
    /// Every row, and no other benchmark
    Table,
    /// Move generation on one thread
    Perft,
    /// Positions searched a second
    Search,
    /// Attack a piece, which takes four minutes
    Attack,
    /// A review on two cores against one
    Review,
    /// Key to output in the terminal, against vitetris
    Keys,
    /// A cold `cargo build -p tui`, which takes some minutes
    Build,
}

impl Options {
    pub(crate) fn names_rows(&self) -> bool {
        !self.works.is_empty()
    }

    fn wants(&self, work: Work) -> bool {
        !self.names_rows() || self.works.contains(&Work::Table) || self.works.contains(&work)
    }
}

pub(crate) fn run(options: &Options) -> Result<()> {
    let builds: Builds = Builds::against(&options.against)?;
    let mut rows: Vec<Row> = Vec::new();
    let outcome: Result<()> = measure(options, &builds, &mut rows);
    // Even after a failure, since the rows before it took minutes.
    if !rows.is_empty() {
        print!("\n{}", table::markdown(builds.earlier_name(), &rows));
    }
    outcome
}

fn measure(options: &Options, builds: &Builds, rows: &mut Vec<Row>) -> Result<()> {
    let runs = |usual: u32| options.runs.unwrap_or(usual);
    if options.wants(Work::Perft) {
        rows.extend(perft::measure(builds, runs(9))?);
    }
    if options.wants(Work::Search) {
        rows.extend(search::measure(builds, runs(5))?);
    }
    if options.wants(Work::Attack) {
        rows.extend(attack::measure(builds)?);
    }
    if options.wants(Work::Review) {
        rows.extend(review::measure(builds, runs(5))?);
    }
    if options.wants(Work::Keys) {
        rows.extend(keys::measure(builds)?);
    }
    if options.wants(Work::Build) {
        rows.extend(cold_build::measure(builds, runs(2))?);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        options: Options,
    }

    #[test]
    fn naming_rows_leaves_out_the_others() {
        let wanted = |line: &str| {
            let options: Options = Flags::parse_from(line.split(' ')).options;
            [Work::Perft, Work::Search, Work::Build].map(|work| options.wants(work))
        };
        assert_eq!(wanted("bench"), [true; 3]);
        assert_eq!(wanted("bench table"), [true; 3]);
        assert_eq!(wanted("bench build perft"), [true, false, true]);
    }
}
