//! A seat's calls as compact text, such as `250l167LLL80.5x`. docs/files.md gives the grammar.

use std::fmt::Write;

use tetris_core::{Call, Event, Micros, Origin, Steer};

use super::{MOST_CALLS, MOST_TIME};
use crate::{Error, MILLISECOND, words};

const LETTERS: [(Steer, u8); 9] = [
    (Steer::Left, b'l'),
    (Steer::Right, b'r'),
    (Steer::SoftDrop, b'd'),
    (Steer::SonicDrop, b's'),
    (Steer::HardDrop, b'x'),
    (Steer::Clockwise, b'c'),
    (Steer::Anticlockwise, b'a'),
    (Steer::HalfTurn, b't'),
    (Steer::Hold, b'h'),
];

/// Valid text, and what it takes to add to it. Saving a long game then costs only its new calls.
#[derive(Clone, Default)]
pub(super) struct Moves {
    text: String,
    len: usize,
    at: Micros,
    gap: Micros,
}

impl Moves {
    /// Checks a text from a file, showing each event to `check`.
    pub(super) fn read(
        text: String,
        check: impl Fn(Event) -> Result<(), String>,
    ) -> Result<Self, Error> {
        let (mut reader, mut len) = (Reader::new(&text), 0);
        while !reader.rest.is_empty() {
            len += 1;
            if len > MOST_CALLS {
                return Err(too_many());
            }
            let checked =
                reader.event().ok_or_else(|| "cannot be read".to_owned()).and_then(&check);
            checked.map_err(|fault| Error::new(format_args!("move {len} {fault}")))?;
        }
        let Reader { at, gap, .. } = reader;
        Ok(Self { text, len, at, gap })
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn events(&self) -> Vec<Event> {
        let (mut reader, mut events) = (Reader::new(&self.text), Vec::with_capacity(self.len));
        events.extend(std::iter::from_fn(|| reader.event()));
        events
    }

    pub(super) fn catch_up(&mut self, events: &[Event]) {
        for event in events.iter().skip(self.len) {
            let gap = event.at - self.at;
            if gap != self.gap {
                self.text += &words::milliseconds(gap);
            }
            (self.len, self.at, self.gap) = (self.len + 1, event.at, gap);
            self.push(event.call);
        }
    }

    fn push(&mut self, call: Call) {
        let letter = |steer: Steer| {
            LETTERS.iter().find(|it| it.0 == steer).map_or('?', |it| char::from(it.1))
        };
        _ = match call {
            Call::Fall => write!(self.text, "f"),
            Call::Steer(steer, Origin::Repeated) => {
                write!(self.text, "{}", letter(steer).to_ascii_uppercase())
            }
            Call::Steer(steer, Origin::Tapped) => write!(self.text, "'{}", letter(steer)),
            Call::Steer(steer, _) => write!(self.text, "{}", letter(steer)),
            Call::Receive { rows, hole } => write!(self.text, "g{rows},{hole};"),
            Call::Raise { hole } => write!(self.text, "u{hole};"),
            Call::Wipe => write!(self.text, "w"),
            _ => unreachable!("the app makes no call that it cannot write"),
        };
    }
}

pub(super) fn too_many() -> Error {
    Error::new(format_args!("it is over the limit of {MOST_CALLS} moves"))
}

struct Reader<'a> {
    rest: &'a [u8],
    at: Micros,
    gap: Micros,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self { rest: text.as_bytes(), at: 0, gap: 0 }
    }

    fn event(&mut self) -> Option<Event> {
        if self.rest.first()?.is_ascii_digit() {
            self.gap = self.digits(9)?.0 * MILLISECOND;
            if self.take(b'.').is_some() {
                let (fraction, digits) = self.digits(3)?;
                self.gap += fraction * 10_u64.pow(3 - digits);
            }
        }
        self.at = (self.at + self.gap).min(MOST_TIME + 1);
        let steer = |letter: u8| LETTERS.iter().find(|it| it.1 == letter).map(|it| it.0);
        let call = match *self.rest.split_off_first()? {
            b'f' => Call::Fall,
            b'w' => Call::Wipe,
            b'u' => Call::Raise { hole: self.argument(b';')? },
            b'g' => Call::Receive { rows: self.argument(b',')?, hole: self.argument(b';')? },
            b'\'' => Call::Steer(steer(*self.rest.split_off_first()?)?, Origin::Tapped),
            letter @ b'A'..=b'Z' => {
                Call::Steer(steer(letter.to_ascii_lowercase())?, Origin::Repeated)
            }
            letter => Call::Steer(steer(letter)?, Origin::Pressed),
        };
        Some(Event { at: self.at, call })
    }

    /// A number of 1 to `most` digits, and how many it had.
    fn digits(&mut self, most: usize) -> Option<(u64, u32)> {
        let count = self.rest.iter().take(most + 1).take_while(|it| it.is_ascii_digit()).count();
        let digits = self.rest.split_off(..count).filter(|_| (1..=most).contains(&count))?;
        Some((
            digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0')),
            count as u32,
        ))
    }

    fn argument(&mut self, end: u8) -> Option<u8> {
        let (number, _) = self.digits(3)?;
        self.take(end)?;
        number.try_into().ok()
    }

    fn take(&mut self, byte: u8) -> Option<()> {
        self.rest = self.rest.strip_prefix(&[byte])?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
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
}
