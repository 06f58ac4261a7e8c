//! Follows every garbage row, from the calls in the order that the server passed them on.

use std::collections::VecDeque;

use serde_json::Value;
use tetris_core::{Call, Deal, Driver, Event, Micros, Rules, Setup};
use tetris_net::Side;
use tetris_testkit::online::SECOND;

/// Five seconds to record it, and as many by which the clocks may differ.
const LONGEST_FLIGHT: Micros = 10 * SECOND;

/// Where the rows of one round went.
pub(crate) struct Ledger {
    drivers: [Driver; 2],
    /// By receiver, oldest first.
    flights: [VecDeque<Flight>; 2],
    pub(crate) sent: u32,
    pub(crate) received: u32,
    pub(crate) crossed: u32,
}

struct Flight {
    rows: u32,
    sent_at: Micros,
}

impl Ledger {
    /// One for each round that was not tied, from all that a watcher was sent of a match.
    pub(crate) fn of_match(messages: &[String]) -> Vec<Self> {
        let (mut seed, mut ledgers) = (0, Vec::<Self>::new());
        for text in messages {
            let message: Value = serde_json::from_str(text).unwrap();
            let (kind, body) = message.as_object().unwrap().iter().next().unwrap();
            match kind.as_str() {
                "match" => seed = body["seed"].as_u64().unwrap(),
                "round" => ledgers.push(Self::new(seed + ledgers.len() as u64)),
                "round_over" if body["winner"].is_null() => _ = ledgers.pop(),
                "calls" => {
                    let side = serde_json::from_value(body["side"].clone()).unwrap();
                    ledgers.last_mut().unwrap().play(side, body["calls"].as_str().unwrap());
                }
                _ => {}
            }
        }
        ledgers
    }

    fn new(seed: u64) -> Self {
        let setup = || Setup::new(Rules::MODERN, Deal::Seeded(seed));
        let drivers = Side::BOTH.map(|_| Driver::new(setup()).unwrap());
        Self { drivers, flights: Default::default(), sent: 0, received: 0, crossed: 0 }
    }

    pub(crate) fn calls(&self, side: Side) -> &[Event] {
        &self.drivers[side].recording().events
    }

    pub(crate) fn in_flight(&self) -> u32 {
        self.flights.iter().flatten().map(|flight| flight.rows).sum()
    }

    fn play(&mut self, side: Side, mut calls: &str) {
        let mut at = 0;
        while let Some(digits) = calls.find(|letter: char| !letter.is_ascii_digit()) {
            at += calls[..digits].parse::<Micros>().unwrap_or(0);
            let (call, rest) = Call::read(&calls[digits..]).unwrap();
            self.make(side, Event { at, call });
            calls = rest;
        }
    }

    fn make(&mut self, side: Side, event: Event) {
        let oldest = self.flights[side].front();
        assert!(oldest.is_none_or(|it| event.at <= it.sent_at + LONGEST_FLIGHT), "rows are lost");
        if let Call::Receive { rows, .. } = event.call {
            assert_eq!(self.flights[side].pop_front().map(|it| it.rows), Some(rows.into()));
            self.received += u32::from(rows);
        }
        let mut rows = sent_by(&mut self.drivers[side], |driver| driver.apply(event));
        self.sent += rows;
        while rows > 0
            && let Some(oldest) = self.flights[side].front_mut()
        {
            rows -= 1;
            oldest.rows -= 1;
            self.crossed += 2;
            self.flights[side].pop_front_if(|oldest| oldest.rows == 0);
        }
        if rows > 0 {
            self.flights[side.other()].push_back(Flight { rows, sent_at: event.at });
        }
    }
}

/// Makes at most one call, and gives the rows that it sends.
pub(crate) fn sent_by(driver: &mut Driver, act: impl FnOnce(&mut Driver)) -> u32 {
    let placed = driver.game().placed();
    act(driver);
    driver.game().last_landing().filter(|_| driver.game().placed() > placed).map_or(0, |it| it.sent)
}
