//! The panels that stand by a well: pause, results and review.

use super::{Sheet, figures, row, text};
use crate::app::Verdict;
use crate::command::{Command, Page};
use crate::game::{Mode, Outcome, Session, pieces_a_second};
use crate::{App, MILLISECOND, MenuRow, Part, Tone, words};

impl App {
    pub(super) fn pause(&self) -> Option<Sheet> {
        let mut rows = vec![row("Resume", Command::Back), row("Restart", Command::Restart)];
        rows.extend((!self.sitting.as_ref()?.is_demo()).then(|| row("End game", Command::End)));
        rows.extend([
            row("Settings", Command::Open(Page::Settings)),
            row("Main menu", Command::Home),
        ]);
        rows.extend(self.quit_row());
        Some(("Paused".into(), vec![Part::Menu(rows)]))
    }

    pub(super) fn results(&self) -> Option<Sheet> {
        let sitting = self.sitting.as_ref()?;
        let (session, verdict) = (&sitting.session, sitting.verdict.as_ref()?);
        let mut parts = Vec::from_iter(standing(session, verdict));
        parts.push(figures(result_figures(session, verdict)));

        let mut rows =
            vec![row("Play again", Command::Restart), row("Watch replay", Command::WatchLast)];
        let mistakes = session.totals().mistakes;
        if mistakes > 0 {
            rows.push(MenuRow {
                value: mistakes.to_string(),
                ..row("Review mistakes", Command::ReviewLast)
            });
        }
        rows.push(row("Main menu", Command::Home));
        rows.extend(self.quit_row());
        parts.push(Part::Menu(rows));

        let between_friends = session.stored.plan.is_between_friends();
        let title = match verdict.result.outcome {
            Outcome::ToppedOut => "Game over",
            Outcome::Completed if session.round.mode == Mode::Ultra => "Time is up",
            Outcome::Completed => "Finished",
            Outcome::Ended => "Game ended",
            Outcome::Won if between_friends => "Left player wins",
            Outcome::Lost if between_friends => "Right player wins",
            Outcome::Won => "You win",
            Outcome::Lost => "You lose",
        };
        Some((title.into(), parts))
    }

    pub(super) fn review(&self) -> Option<Sheet> {
        let (playback, _) = self.playback.as_ref()?;
        let (number, mistake) = playback.mistake()?;
        let (piece, on_screen) = (mistake.place.piece(), playback.round.game().falling());
        let held =
            if on_screen.is_some_and(|it| it.piece() != piece) { ", after a hold" } else { "" };
        let mut parts =
            vec![text(format!("Piece {} ({piece}{held})", mistake.number + 1), Tone::Quiet)];
        if let Some(fault) = &mistake.fault {
            parts.push(text("Finesse fault", Tone::Bad));
            parts.push(text(format!("Pressed: {}", words::presses(&fault.pressed)), Tone::Plain));
            parts.push(text(format!("Shortest: {}", words::presses(&fault.shortest)), Tone::Good));
        }
        parts.extend(mistake.covered_a_hole.then(|| text("It covered a hole.", Tone::Bad)));
        Some((format!("Mistake {number} of {}", playback.mistake_count()), parts))
    }
}

/// What the game counts for.
fn standing(session: &Session, verdict: &Verdict) -> Option<Part> {
    let mode = session.round.mode;
    Some(match &session.forfeit {
        Some(why) => text(format!("Forfeit: {why}"), Tone::Bad),
        None if verdict.is_new_best => text("New best!", Tone::Good),
        None if mode == Mode::Versus => return None,
        None if session.stored.practice => text("Practice: not ranked", Tone::Quiet),
        None if verdict.result.merit(mode).is_none() => {
            text("Not completed: not ranked", Tone::Quiet)
        }
        None => return None,
    })
}

fn result_figures(
    session: &Session,
    Verdict { result, .. }: &Verdict,
) -> Vec<(&'static str, String)> {
    let (totals, time) = (session.totals(), result.time_ms * MILLISECOND);
    let (score, exact) = (("Score", result.score.to_string()), ("Time", words::exact_time(time)));
    let pace = ("Pieces a second", pieces_a_second(totals.placed, time));
    let mut figures = match session.round.mode {
        Mode::Versus => {
            return vec![
                ("Rounds", format!("{} - {}", totals.wins[0], totals.wins[1])),
                exact,
                pace,
            ];
        }
        mode if mode.is_a_race() => vec![exact, score],
        _ => vec![score, exact],
    };
    let tally = &session.round.seats[0].tally;
    figures.extend([
        ("Lines", result.lines.to_string()),
        ("Pieces", totals.placed.to_string()),
        pace,
        ("Keys a piece", words::ratio(tally.keys, totals.placed.into())),
        ("Finesse faults", tally.faults.to_string()),
    ]);
    figures
}
