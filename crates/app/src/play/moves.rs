//! A seat's calls as compact text, such as `250l167LLL80.5x`. docs/files.md gives the grammar.
//!
//! Core spells each call, so that a new one cannot be left out. This adds the times between them.

use std::fmt::Write;
use std::hash::{Hash, Hasher};

use tetris_core::{Call, Event, Micros};

use super::limits::{MOST_CALLS, MOST_TIME, too_many_calls};
use crate::base::{Error, MILLISECOND, words};

/// An undo writes again from the last mark, so it costs at most this many calls.
const CALLS_A_MARK: usize = 512;

/// Valid text, and what it takes to add to it. A long game then costs only its new calls.
#[derive(Clone, Default)]
pub(crate) struct Moves {
    text: String,
    end: Position,
    /// After every `CALLS_A_MARK` calls.
    marks: Vec<Position>,
}

/// A place between two calls of a text.
#[derive(Clone, Copy, Default)]
struct Position {
    bytes: usize,
    calls: usize,
    /// The time of the call before, and the gap before that call.
    at: Micros,
    gap: Micros,
}

impl Moves {
    pub(super) fn of(events: &[Event]) -> Self {
        let mut moves = Self::default();
        moves.catch_up(events);
        moves
    }

    /// Checks a text from a file, showing each event to `check`.
    pub(crate) fn read(
        text: String,
        check: impl Fn(Event) -> Result<(), String>,
    ) -> Result<Self, Error> {
        let mut moves = Self { text, ..Self::default() };
        while moves.end.bytes < moves.text.len() {
            let number = moves.end.calls + 1;
            if number > MOST_CALLS {
                return Err(too_many_calls());
            }
            let fault = |why: &str| Error::new(format!("move {number} {why}"));
            let (event, end) =
                read_event(&moves.text, moves.end).ok_or_else(|| fault("cannot be read"))?;
            check(event).map_err(|why| fault(&why))?;
            moves.reach(end);
        }
        Ok(moves)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn calls(&self) -> usize {
        self.end.calls
    }

    pub(super) fn events(&self) -> Vec<Event> {
        let mut events = Vec::with_capacity(self.calls());
        let mut position = Position::default();
        while let Some((event, after)) = read_event(&self.text, position) {
            events.push(event);
            position = after;
        }
        events
    }

    /// Writes down those of a seat's calls that it does not have yet.
    pub(super) fn catch_up(&mut self, events: &[Event]) {
        for event in &events[self.calls().min(events.len())..] {
            let gap = event.at - self.end.at;
            if gap != self.end.gap {
                self.write_gap(gap);
            }
            _ = write!(self.text, "{}", event.call);
            let calls = self.end.calls + 1;
            self.reach(Position { bytes: self.text.len(), calls, at: event.at, gap });
        }
    }

    /// Drops calls until at most so many are left.
    pub(super) fn forget_after(&mut self, calls: usize) {
        self.marks.truncate(calls / CALLS_A_MARK);
        self.end = self.marks.last().copied().unwrap_or_default();
        self.text.truncate(self.end.bytes);
    }

    pub(super) fn forget_after_the_last_key(&mut self) {
        let events = self.events();
        let last_key = events.iter().rposition(|event| matches!(event.call, Call::Steer(..)));
        *self = Self::of(&events[..last_key.map_or(0, |index| index + 1)]);
    }

    /// A key comes on a whole millisecond, and its frame waits for this.
    fn write_gap(&mut self, gap: Micros) {
        if gap.is_multiple_of(MILLISECOND) {
            self.text += itoa::Buffer::new().format(gap / MILLISECOND);
        } else {
            self.text += &words::milliseconds(gap);
        }
    }

    fn reach(&mut self, end: Position) {
        self.end = end;
        if end.calls.is_multiple_of(CALLS_A_MARK) {
            self.marks.push(end);
        }
    }
}

impl Hash for Moves {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

/// The event at a position, and the position after it.
fn read_event(text: &str, from: Position) -> Option<(Event, Position)> {
    let mut rest = &text[from.bytes..];
    let mut gap = from.gap;
    if rest.as_bytes().first()?.is_ascii_digit() {
        gap = take_gap(&mut rest)?;
    }
    let (call, rest) = Call::read(rest)?;
    let at = (from.at + gap).min(MOST_TIME + 1);
    let after = Position { bytes: text.len() - rest.len(), calls: from.calls + 1, at, gap };
    Some((Event { at, call }, after))
}

/// Milliseconds, with up to three decimals.
fn take_gap(text: &mut &str) -> Option<Micros> {
    let whole: Micros = take_digits(text, 9)?.parse().ok()?;
    let Some(rest) = text.strip_prefix('.') else { return Some(whole * MILLISECOND) };
    *text = rest;
    let decimals = take_digits(text, 3)?;
    let fraction = decimals.parse::<Micros>().ok()? * 10_u64.pow(3 - decimals.len() as u32);
    Some(whole * MILLISECOND + fraction)
}

/// From 1 to `most` digits.
fn take_digits<'a>(text: &mut &'a str, most: usize) -> Option<&'a str> {
    let count = text.bytes().take(most + 1).take_while(u8::is_ascii_digit).count();
    let (digits, rest) = text.split_at(count);
    *text = rest;
    (1..=most).contains(&count).then_some(digits)
}

#[cfg(test)]
mod tests {
    use tetris_core::{Origin, Steer};

    use super::*;

    #[test]
    fn every_kind_of_call_reads_back_as_it_was_written() {
        let text = "f250l167LL80.5x0'c'ag4,9;u24;0.001wrdsth";
        let events = Moves::read(text.into(), |_| Ok(())).unwrap().events();
        assert_eq!(
            events[3],
            Event { at: 584_000, call: Call::Steer(Steer::Left, Origin::Repeated) }
        );
        assert_eq!(events[7], Event { at: 664_500, call: Call::Receive { rows: 4, hole: 9 } });

        let mut moves = Moves::default();
        moves.catch_up(&events[..4]);
        moves.catch_up(&events);
        assert_eq!(moves.text(), text);
    }

    #[test]
    fn a_bad_move_is_named_by_its_number() {
        for text in ["ff5", "ffq", "ff1.2345f", "ffu256;", "ffg1;", "ff'", "ff1234567890f", "ffé"]
        {
            let error = Moves::read(text.into(), |_| Ok(())).err().unwrap();
            assert_eq!(error.to_string(), "move 3 cannot be read", "{text}");
        }
    }

    #[test]
    fn calls_taken_back_on_either_side_of_a_mark_leave_the_text_of_the_rest() {
        let whole = Moves::read("7l3rr".repeat(400), |_| Ok(())).unwrap();
        let events = whole.events();
        for kept in [0, 511, 512, 513, 1200] {
            let (mut undone, mut fresh) = (whole.clone(), Moves::default());
            undone.forget_after(kept);
            undone.catch_up(&events[..kept]);
            fresh.catch_up(&events[..kept]);
            assert_eq!(undone.text(), fresh.text());
        }
    }
}
