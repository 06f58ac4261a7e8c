//! Messages that wait their turn on screen.

use std::collections::{HashSet, VecDeque};
use std::fmt::Display;

use tetris_core::Micros;

use super::time::SECOND;

const SHOWN_FOR: Micros = 10 * SECOND;

/// More than these are only counted, or a folder of bad files would talk for an hour.
const MOST_WAITING: usize = 3;

#[derive(Default)]
pub(crate) struct Notices {
    /// The first is on screen.
    waiting: VecDeque<String>,
    ever_queued: HashSet<String>,
    only_counted: usize,
    shown_until: Option<Micros>,
    /// What came of the last thing that the player tried.
    answer: Option<String>,
}

impl Notices {
    /// Shows a message in its turn, and once a launch however often its cause is met.
    pub(crate) fn queue_once(&mut self, message: impl Display) {
        if !self.ever_queued.insert(message.to_string()) {
            return;
        }
        if self.waiting.len() < MOST_WAITING {
            self.waiting.push_back(message.to_string());
        } else {
            self.only_counted += 1;
        }
    }

    /// Shows a message ahead of those that wait, however often it was shown before.
    pub(crate) fn show_now(&mut self, message: impl Display) {
        let message = message.to_string();
        self.waiting.retain(|waiting| *waiting != message);
        self.waiting.push_front(message);
        self.shown_until = None;
    }

    /// Shows a message now, and only until the next thing that the player tries.
    pub(crate) fn show_answer(&mut self, message: impl Display) {
        self.withdraw_answer();
        self.show_now(&message);
        self.answer = Some(message.to_string());
    }

    pub(crate) fn withdraw_answer(&mut self) {
        let Some(answer) = self.answer.take() else { return };
        if self.waiting.front() == Some(&answer) {
            self.shown_until = None;
        }
        self.waiting.retain(|waiting| *waiting != answer);
    }

    pub(crate) fn advance(&mut self, now: Micros) {
        if self.shown_until.is_some_and(|until| until <= now) {
            self.shown_until = None;
            self.waiting.pop_front();
        }
        if self.waiting.is_empty() {
            self.only_counted = 0;
        } else if self.shown_until.is_none() {
            self.shown_until = Some(now + SHOWN_FOR);
        }
    }

    /// When the message on screen gives way.
    pub(crate) fn due(&self) -> Option<Micros> {
        self.shown_until
    }

    pub(crate) fn shown(&self) -> Option<String> {
        let first = self.waiting.front()?;
        Some(match self.waiting.len() - 1 + self.only_counted {
            0 => first.clone(),
            more => format!("{first} (and {more} more)"),
        })
    }
}
