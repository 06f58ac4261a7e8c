//! `tetris-cli records`, `replay`, `review` and `fumen`: the games that the other frontends keep.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use tetris_app::{Error, FileStore, Record, Records, Replay};
use tetris_bot::Hands;
use tetris_core::Driver;

use crate::hands::HandsFlags;
use crate::lines::print;
use crate::report::Landings;
use crate::stderr;

#[derive(clap::Args)]
#[group(required = true, multiple = false)]
pub(crate) struct Source {
    /// A replay or a saved game
    file: Option<PathBuf>,
    /// The game in progress that was played last
    #[arg(long)]
    saved: bool,
}

impl Source {
    fn open(&self) -> Result<Replay> {
        let replay = match &self.file {
            Some(file) => Replay::open(file)?,
            None => read(Records::latest_saved)?.context("there is no game in progress")?,
        };
        if let Some(fault) = replay.warning() {
            warn(fault);
        }
        Ok(replay)
    }
}

fn warn(fault: &Error) {
    stderr::complain(format_args!("warning: {fault}"));
}

/// Reads the user's games. A bad file among them is only a warning.
fn read<T>(read: impl FnOnce(&mut Records) -> T) -> Result<T> {
    let mut records = Records::new(FileStore::of_user()?);
    let found = read(&mut records);
    records.take_faults().iter().for_each(warn);
    Ok(found)
}

pub(crate) fn records(json: bool) -> Result<ExitCode> {
    let records = read(Records::finished)?;
    if json {
        records.iter().try_for_each(print)?;
    } else if records.is_empty() {
        stderr::say("No game has been finished yet.");
    } else {
        let mut out = io::stdout().lock();
        writeln!(
            out,
            "Date (UTC)        Mode      Rules     Level      Score  Lines    Seconds  Outcome"
        )?;
        records.iter().try_for_each(|record| writeln!(out, "{}", table_row(record)))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn table_row(record: &Record) -> String {
    let Record { mode, rules, start_level, score, lines, time_ms, outcome, .. } = record;
    let (date, seconds) =
        (record.date.replace('T', " "), format!("{}.{:03}", time_ms / 1000, time_ms % 1000));
    let practice = if record.practice { " (practice)" } else { "" };
    format!(
        "{date:.16}  {mode:9} {rules:9} {start_level:5} {score:10} {lines:6} {seconds:>10}  {outcome}{practice}"
    )
}

pub(crate) fn replay(source: &Source) -> Result<ExitCode> {
    let replay = source.open()?;
    let recording = replay.recordings().last().context("the game has no rounds")?;
    let (mut driver, mut landings) = (Driver::new(recording.setup.clone())?, Landings::default());
    for &event in &recording.events {
        driver.apply(event);
        landings.watch(driver.game());
    }
    print(&landings.report(None, driver.game()))?;
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn review(source: &Source, hands: &HandsFlags) -> Result<ExitCode> {
    let (taps, reaction_ms) = hands.or(None, Hands::USUAL.reaction_ms());
    print(&source.open()?.review_for_hands(taps, reaction_ms)?)?;
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn fumen(source: &Source) -> Result<ExitCode> {
    writeln!(io::stdout(), "{}", source.open()?.fumen()?)?;
    Ok(ExitCode::SUCCESS)
}
