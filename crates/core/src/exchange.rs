//! The exchange of garbage between the wells of one round.

use std::collections::VecDeque;

use crate::{Call, Holes, Micros, Rules, SeatId, Team};

/// Garbage that has left its sender, and is not yet on its target's meter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// How many rows.
    pub rows: u8,
    /// The column of their hole.
    pub hole: u8,
    /// The target's game time by which it must be received.
    pub deadline: Micros,
}

/// The attacks on their way to one seat, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Incoming(VecDeque<Attack>);

impl Incoming {
    /// Oldest first.
    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.0.iter()
    }

    /// The call that puts the oldest on the meter.
    pub fn next_call(&self) -> Option<Call> {
        self.0.front().map(|&Attack { rows, hole, .. }| Call::Receive { rows, hole })
    }

    /// Gives [`next_call`](Self::next_call), and forgets that attack.
    pub fn receive(&mut self) -> Option<Call> {
        let call = self.next_call();
        self.0.pop_front();
        call
    }

    /// Whether the oldest should have been received before this game time.
    pub fn is_overdue(&self, time: Micros) -> bool {
        self.0.front().is_some_and(|attack| time > attack.deadline)
    }

    /// Cancels rows one for one against an attack that goes the other way. Gives what is left of it.
    pub fn cancel(&mut self, mut rows: u8) -> u8 {
        while rows > 0
            && let Some(oldest) = self.0.front_mut()
        {
            let cancelled = rows.min(oldest.rows);
            rows -= cancelled;
            oldest.rows -= cancelled;
            if oldest.rows == 0 {
                self.0.pop_front();
            }
        }
        rows
    }
}

impl FromIterator<Attack> for Incoming {
    fn from_iter<I: IntoIterator<Item = Attack>>(attacks: I) -> Self {
        Self(attacks.into_iter().collect())
    }
}

/// Decides where each attack goes, where its hole is, and what it cancels on the way.
///
/// On one machine an attack is received as soon as it is sent. Over a network that takes a while,
/// so two attacks can cross, and then they cancel:
///
/// ```
/// use tetris_core::{Call, GarbageExchange, Rules, SeatId, Team};
///
/// let (left, right) = (SeatId::new(0), SeatId::new(1));
/// let mut exchange = GarbageExchange::new(Rules::MODERN, 7, &Team::one_each(2));
/// assert_eq!(exchange.send(left, 4, 0), Some(right));
/// assert_eq!(exchange.send(right, 1, 0), None); // spent on one of those four rows
/// assert!(matches!(exchange.receive(right), Some(Call::Receive { rows: 3, .. })));
/// assert_eq!(exchange.receive(left), None);
/// ```
#[derive(Clone, Debug)]
pub struct GarbageExchange {
    holes: Holes,
    /// In the order of their ids.
    seats: Vec<SeatState>,
}

#[derive(Clone, Debug)]
struct SeatState {
    id: SeatId,
    team: Team,
    is_out: bool,
    times_attacked: u32,
    incoming: Incoming,
}

impl GarbageExchange {
    /// For a round with a seat for each of `teams`. The holes follow from `seed`.
    pub fn new(rules: &Rules, seed: u64, teams: &[Team]) -> Self {
        let seat = |(id, &team): (SeatId, &Team)| SeatState {
            id,
            team,
            is_out: false,
            times_attacked: 0,
            incoming: Incoming::default(),
        };
        let seats = SeatId::first(teams.len()).zip(teams).map(seat).collect();
        Self { holes: Holes::new(rules, seed), seats }
    }

    /// Takes the rows that a landing [`sent`](crate::Landing::sent). They first cancel what is on
    /// its way to the sender. If any are left, it gives the seat that they set out for.
    pub fn send(&mut self, sender: SeatId, rows: u32, deadline: Micros) -> Option<SeatId> {
        let rows = u8::try_from(rows).unwrap_or(u8::MAX);
        let rows = self.seats[sender.number()].incoming.cancel(rows);
        let target = self.target_of(sender).filter(|_| rows > 0)?;
        let hole = self.count_attack(target);
        self.seats[target.number()].incoming.0.push_back(Attack { rows, hole, deadline });
        Some(target)
    }

    /// The rival who has been attacked least. Of equals, the first after the sender.
    fn target_of(&self, sender: SeatId) -> Option<SeatId> {
        let team = self.seats[sender.number()].team;
        let (before, after) = self.seats.split_at(sender.number());
        let rivals = after.iter().chain(before).filter(|seat| seat.team != team && !seat.is_out);
        rivals.min_by_key(|seat| seat.times_attacked).map(|seat| seat.id)
    }

    /// Counts an attack on a seat, and draws its hole. Call it for each attack in a recording
    /// that is played back, so that the round goes on as it would have.
    pub fn count_attack(&mut self, target: SeatId) -> u8 {
        self.seats[target.number()].times_attacked += 1;
        self.holes.anywhere()
    }

    /// What is on its way to a seat.
    pub fn incoming(&self, seat: SeatId) -> &Incoming {
        &self.seats[seat.number()].incoming
    }

    /// The call that puts a seat's oldest incoming attack on its meter. The caller makes it.
    pub fn receive(&mut self, seat: SeatId) -> Option<Call> {
        self.seats[seat.number()].incoming.receive()
    }

    /// A seat has topped out, and is nobody's target any more.
    pub fn knock_out(&mut self, seat: SeatId) {
        self.seats[seat.number()].is_out = true;
    }

    /// The only team with a seat still in play, if there is only one.
    pub fn last_team(&self) -> Option<Team> {
        let mut teams = self.seats.iter().filter(|seat| !seat.is_out).map(|seat| seat.team);
        let first = teams.next()?;
        teams.all(|team| team == first).then_some(first)
    }
}
