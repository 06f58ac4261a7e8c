//! A game in an 80 x 24 pty, and the times of its answers to keys.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use tetris_testkit::pty::{Chunk, Kind, Pty};

const PRESSES: usize = 200;
/// This much silence ends one frame's output.
const FRAME_GAP: Duration = Duration::from_millis(4);

/// A key's bytes. The release is sent only under the kitty keyboard protocol.
#[derive(Clone, Copy)]
pub(super) struct Key {
    press: &'static str,
    release: &'static str,
}

pub(super) const ENTER: Key = Key { press: "\r", release: "\x1b[13;1:3u" };
pub(super) const PAUSE: Key = Key { press: "p", release: "\x1b[112;1:3u" };
const LEFT: Key = Key { press: "\x1b[D", release: "\x1b[1;1:3D" };
const DOWN: Key = Key { press: "\x1b[B", release: "\x1b[1;1:3B" };
const RIGHT: Key = Key { press: "\x1b[C", release: "\x1b[1;1:3C" };

/// The frame that answers a key.
pub(crate) struct Answer {
    pub(crate) milliseconds: f64,
    pub(super) bytes: usize,
}

pub(crate) struct Game {
    pub(super) name: &'static str,
    pub(super) pty: Pty,
    kind: Kind,
    answers: Vec<Answer>,
    _home: TempDir,
}

impl Game {
    pub(crate) fn start(name: &'static str, path: &Path, flags: &str, kind: Kind) -> Result<Self> {
        let home = TempDir::new()?;
        let mut command = Command::new(path);
        command.args(flags.split_whitespace()).env("HOME", home.path());
        command.envs([("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")]);
        let pty = Pty::start(&command, (80, 24));
        Ok(Self { name, pty, kind, answers: Vec::new(), _home: home })
    }

    /// Waits for output and answers the questions in it.
    fn read(&self, timeout: Duration) -> Result<Option<Chunk>> {
        let chunk = self.pty.read(timeout).context("the game ended before the run did")?;
        let Some(chunk) = chunk else { return Ok(None) };
        for end in 1..=chunk.bytes.len() {
            if let Some(answer) = self.kind.answer_to(&chunk.bytes[..end]) {
                self.pty.send(answer)?;
            }
        }
        Ok(Some(chunk))
    }

    /// Discards output for a while.
    pub(crate) fn drain(&self, time: Duration) -> Result<()> {
        let end = Instant::now() + time;
        while self.read(end.saturating_duration_since(Instant::now()))?.is_some() {}
        Ok(())
    }

    /// Presses a key. Gives `None` if the game does not answer.
    pub(super) fn tap(&self, key: Key) -> Result<Option<Answer>> {
        let sent = Instant::now();
        self.pty.send(key.press)?;
        let mut answer = self.read(Duration::from_millis(250))?.map(|first| Answer {
            milliseconds: (first.arrival - sent).as_secs_f64() * 1000.0,
            bytes: first.bytes.len(),
        });
        while let Some(answer) = &mut answer
            && let Some(more) = self.read(FRAME_GAP)?
        {
            answer.bytes += more.bytes.len();
        }
        if self.kind == Kind::Kitty {
            self.pty.send(key.release)?;
        }
        Ok(answer)
    }

    pub(super) fn wake_ups(&self) -> Result<u64> {
        self.pty.process.wake_ups().context("cannot count the game's wake-ups")
    }

    /// A percentile of some measure of its answers.
    pub(crate) fn percentile(&self, percent: usize, measure: fn(&Answer) -> f64) -> f64 {
        let mut values: Vec<f64> = self.answers.iter().map(measure).collect();
        values.sort_by(f64::total_cmp);
        values[(values.len() * percent).div_ceil(100) - 1]
    }
}

/// Presses Left and Right in each game in turn, and keeps the answers. A `bystander` only has its
/// output read.
pub(crate) fn time_keys(games: &mut [Game], bystander: Option<&Game>) -> Result<()> {
    time(games, bystander, &[LEFT, RIGHT], PRESSES)
}

/// Likewise for Down, in place of the answers so far. More presses would top a game out.
pub(crate) fn time_soft_drops(games: &mut [Game]) -> Result<()> {
    games.iter_mut().for_each(|game| game.answers.clear());
    time(games, None, &[DOWN], 60)
}

fn time(games: &mut [Game], bystander: Option<&Game>, keys: &[Key], presses: usize) -> Result<()> {
    for press in 0..presses {
        if let Some(game) = bystander {
            game.drain(Duration::ZERO)?;
        }
        for game in &mut *games {
            // Uneven gaps, which no frame clock can fall in step with.
            game.drain(Duration::from_millis(60 + press as u64 * 37 % 80))?;
            game.answers.extend(game.tap(keys[press % keys.len()])?);
        }
    }
    for Game { name, answers, .. } in games {
        let answered = answers.len();
        ensure!(answered > presses * 9 / 10, "{name} answered {answered} of {presses} keys");
    }
    Ok(())
}
