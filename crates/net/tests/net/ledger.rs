//! Follows every garbage row of a battle, from the calls in the order that the server took them.

use std::collections::{BTreeMap, VecDeque};

use serde_json::Value;
use tetris_core::{Call, Driver, Event, GarbageExchange, Micros, SeatId, Team};
use tetris_net::{Format, Output, SocketId};
use tetris_testkit::online::SECOND;

/// Twenty seconds away, five to record it, and as many by which the clocks may differ.
const LONGEST_FLIGHT: Micros = 30 * SECOND;

pub(crate) struct Ledger {
    /// A socket that is sent all that the room is.
    watcher: SocketId,
    seed: u64,
    seats: usize,
    grants: BTreeMap<SocketId, u64>,
    pub(crate) rounds: Vec<RoundLedger>,
}

/// Where the rows of one round went.
pub(crate) struct RoundLedger {
    drivers: Vec<Driver>,
    /// Only to learn whom each attack is aimed at.
    exchange: GarbageExchange,
    /// By receiver, oldest first.
    flights: Vec<VecDeque<Flight>>,
    /// The server ignores their calls.
    gone: Vec<SeatId>,
    pub(crate) sent: u32,
    pub(crate) received: u32,
    pub(crate) crossed: u32,
    /// Sent when no rival was left.
    pub(crate) unaimed: u32,
}

struct Flight {
    rows: u32,
    sent_at: Micros,
}

impl Ledger {
    pub(crate) fn new(watcher: SocketId) -> Self {
        Self { watcher, seed: 0, seats: 0, grants: BTreeMap::new(), rounds: Vec::new() }
    }

    pub(crate) fn received(&mut self, socket: SocketId, text: &str) {
        let message: Value = serde_json::from_str(text).unwrap();
        let grant = message["calls"]["grant"].as_u64();
        if grant.is_some() && grant == self.grants.get(&socket).copied() {
            for seat in message["calls"]["seats"].as_array().unwrap() {
                self.rounds.last_mut().unwrap().play(seat_id(&seat[0]), seat[1].as_str().unwrap());
            }
        }
    }

    pub(crate) fn lost(&mut self, socket: SocketId) {
        self.grants.remove(&socket);
    }

    pub(crate) fn sent(&mut self, output: &Output) {
        match output {
            Output::Close(socket, _) => self.lost(*socket),
            Output::Send(socket, text) if text.starts_with(r#"{"steer""#) => {
                let message: Value = serde_json::from_str(text).unwrap();
                self.grants.insert(*socket, message["steer"]["grant"].as_u64().unwrap());
            }
            Output::Send(socket, text) if *socket == self.watcher => {
                self.follow(&serde_json::from_str(text).unwrap());
            }
            _ => {}
        }
    }

    fn follow(&mut self, message: &Value) {
        if let Some(players) = message["match"]["players"].as_array() {
            self.seed = message["match"]["seed"].as_u64().unwrap();
            self.seats = players.len();
        } else if let Some(players) = message["joined"].as_array() {
            self.seats += players.len();
        } else if message == "round" {
            self.rounds.push(RoundLedger::new(self.seed + self.rounds.len() as u64, self.seats));
        } else if message["out"][1]["exit"] == "left" {
            self.rounds.last_mut().unwrap().drop_seat(seat_id(&message["out"][0]));
        } else if message.get("round_over").is_some() {
            self.grants.clear();
        }
    }
}

fn seat_id(number: &Value) -> SeatId {
    SeatId::new(number.as_u64().unwrap() as u8)
}

impl RoundLedger {
    fn new(seed: u64, seats: usize) -> Self {
        let setup = Format::battle(1).setup(seed);
        Self {
            exchange: GarbageExchange::new(setup.rules, seed, &Team::one_each(seats)),
            drivers: vec![Driver::new(setup).unwrap(); seats],
            flights: (0..seats).map(|_| VecDeque::new()).collect(),
            gone: Vec::new(),
            sent: 0,
            received: 0,
            crossed: 0,
            unaimed: 0,
        }
    }

    pub(crate) fn calls(&self, seat: usize) -> &[Event] {
        &self.drivers[seat].recording().events
    }

    pub(crate) fn in_flight(&self) -> u32 {
        self.flights.iter().flatten().map(|flight| flight.rows).sum()
    }

    fn drop_seat(&mut self, seat: SeatId) {
        self.exchange.knock_out(seat);
        self.gone.push(seat);
    }

    fn play(&mut self, seat: SeatId, mut calls: &str) {
        if self.gone.contains(&seat) {
            return;
        }
        let mut at = 0;
        while let Some(digits) = calls.find(|letter: char| !letter.is_ascii_digit()) {
            at += calls[..digits].parse::<Micros>().unwrap_or(0);
            let (call, rest) = Call::read(&calls[digits..]).unwrap();
            self.make(seat, Event { at, call });
            calls = rest;
        }
    }

    fn make(&mut self, seat: SeatId, event: Event) {
        let flights = &mut self.flights[seat.number()];
        let oldest = flights.front();
        assert!(oldest.is_none_or(|it| event.at <= it.sent_at + LONGEST_FLIGHT), "rows are lost");
        if let Call::Receive { rows, .. } = event.call {
            assert_eq!(flights.pop_front().map(|it| it.rows), Some(rows.into()));
            assert_eq!(self.exchange.receive(seat), Some(event.call));
            self.received += u32::from(rows);
        }
        let rows = sent_by(&mut self.drivers[seat.number()], |driver| driver.apply(event));
        self.send(seat, rows, event.at);
        if self.drivers[seat.number()].game().is_over() {
            self.exchange.knock_out(seat);
        }
    }

    fn send(&mut self, seat: SeatId, mut rows: u32, sent_at: Micros) {
        self.sent += rows;
        let target = self.exchange.send(seat, rows, sent_at, Micros::MAX);
        let flights = &mut self.flights[seat.number()];
        while rows > 0
            && let Some(oldest) = flights.front_mut()
        {
            rows -= 1;
            oldest.rows -= 1;
            self.crossed += 2;
            flights.pop_front_if(|oldest| oldest.rows == 0);
        }
        match target {
            Some(target) => self.flights[target.number()].push_back(Flight { rows, sent_at }),
            None => self.unaimed += rows,
        }
    }
}

/// Makes at most one call, and gives the rows that it sends.
pub(crate) fn sent_by(driver: &mut Driver, act: impl FnOnce(&mut Driver)) -> u32 {
    let placed = driver.game().placed();
    act(driver);
    driver.game().last_landing().filter(|_| driver.game().placed() > placed).map_or(0, |it| it.sent)
}
