//! Calls as text, such as `250000l167000LLL`: each after the microseconds since the one before.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tetris_core::{Call, Event, Micros};

/// A run of one player's calls. The first is timed from the start of the round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Calls(pub(crate) Vec<Event>);

impl Calls {
    fn read(mut text: &str) -> Option<Self> {
        let mut events = Vec::new();
        let mut at: Micros = 0;
        while !text.is_empty() {
            let (gap, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            if !gap.is_empty() {
                // 32 bits hold more than any round, and keep every sum of times from overflowing.
                at = at.checked_add(gap.parse::<u32>().ok()?.into())?;
            }
            let (call, rest) = Call::read(rest)?;
            events.push(Event { at, call });
            text = rest;
        }
        Some(Self(events))
    }
}

impl fmt::Display for Calls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut before = 0;
        for event in &self.0 {
            if event.at > before {
                write!(f, "{}", event.at - before)?;
            }
            write!(f, "{}", event.call)?;
            before = event.at;
        }
        Ok(())
    }
}

impl Serialize for Calls {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Calls {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::read(&String::deserialize(from)?).ok_or_else(|| D::Error::custom("unreadable calls"))
    }
}
