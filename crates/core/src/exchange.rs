//! The exchange of garbage between the wells of one round.

use std::collections::VecDeque;

use crate::random::Random;
use crate::{Attack, Call, Game, Holes, Incoming, Micros, Rules, SeatId, Team};

const MINUTE: Micros = 60_000_000;
/// A row, after the growth and the handicap have each taken their hundredths of it.
const WHOLE_ROW: u32 = 100 * 100;

/// How a seat picks the rival that it attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Targeting {
    /// One of those who have been attacked least.
    #[default]
    Even,
    /// Whoever attacked this seat last.
    Attackers,
    /// Whoever has the highest stack.
    Highest,
}

/// Decides where each attack goes, how large it is, where its hole is, and what it cancels.
///
/// On one machine an attack is received as soon as it is sent. Over a network that takes a while,
/// so two attacks can cross, and then they cancel:
///
/// ```
/// use tetris_core::{Call, GarbageExchange, Rules, SeatId, Team};
///
/// let (left, right) = (SeatId::new(0), SeatId::new(1));
/// let mut exchange = GarbageExchange::new(Rules::MODERN, 7, &Team::one_each(2));
/// assert_eq!(exchange.send(left, 4, 0, 0), Some(right));
/// assert_eq!(exchange.send(right, 1, 0, 0), None); // spent on one of those four rows
/// assert!(matches!(exchange.receive(right), Some(Call::Receive { rows: 3, .. })));
/// assert_eq!(exchange.receive(left), None);
/// ```
#[derive(Clone, Debug)]
pub struct GarbageExchange {
    holes: Holes,
    /// For the targets.
    random: Random,
    /// In the order of their ids.
    seats: Vec<SeatState>,
}

#[derive(Clone, Debug)]
struct SeatState {
    id: SeatId,
    team: Team,
    is_out: bool,
    targeting: Targeting,
    /// Its target, unless its way of targeting gives a better one.
    drawn_target: Option<SeatId>,
    stack_height: u32,
    times_attacked: u32,
    last_attacker: Option<SeatId>,
    /// In percent.
    handicap: u32,
    /// What earlier attacks on it left over of a row.
    fraction: u32,
    incoming: Incoming,
    /// The sender of each row on its meter, oldest first.
    waiting_from: VecDeque<SeatId>,
    /// The sender of the last row that rose.
    raised_by: Option<SeatId>,
}

impl GarbageExchange {
    /// For a round with a seat for each of `teams`. The holes and the targets follow from `seed`.
    pub fn new(rules: &Rules, seed: u64, teams: &[Team]) -> Self {
        let seat = |(id, &team): (SeatId, &Team)| SeatState {
            id,
            team,
            is_out: false,
            targeting: Targeting::Even,
            drawn_target: None,
            stack_height: 0,
            times_attacked: 0,
            last_attacker: None,
            handicap: 100,
            fraction: 0,
            incoming: Incoming::default(),
            waiting_from: VecDeque::new(),
            raised_by: None,
        };
        let seats = SeatId::first(teams.len()).zip(teams).map(seat).collect();
        let random = Random::new(seed.rotate_left(32));
        let mut exchange = Self { holes: Holes::new(rules, seed), random, seats };
        SeatId::first(teams.len()).for_each(|id| exchange.draw_target(id));
        exchange
    }

    /// A seat gets so many percent of the garbage that is aimed at it.
    pub fn set_handicap(&mut self, seat: SeatId, percent: u32) {
        self.seats[seat.number()].handicap = percent;
    }

    /// Changes how a seat picks its target.
    pub fn set_targeting(&mut self, seat: SeatId, targeting: Targeting) {
        self.seats[seat.number()].targeting = targeting;
    }

    /// The size of attacks at a game time, in percent. With three seats or more it is 150 from two
    /// minutes on, and 50 more after each further minute, so that every round ends.
    pub fn growth(&self, at: Micros) -> u32 {
        let steps = (at / MINUTE).saturating_sub(1).min(100) as u32;
        if self.seats.len() < 3 { 100 } else { 100 + 50 * steps }
    }

    /// The rival that a seat's next attack goes to.
    pub fn target(&self, seat: SeatId) -> Option<SeatId> {
        let own = Some(&self.seats[seat.number()]).filter(|own| !own.is_out)?;
        let wanted = match own.targeting {
            Targeting::Even => None,
            Targeting::Attackers => self.rivals(seat).find(|it| Some(it.id) == own.last_attacker),
            Targeting::Highest => self
                .rivals(seat)
                .max_by_key(|it| (it.stack_height, Some(it.id) == own.drawn_target)),
        };
        wanted.map(|rival| rival.id).or(own.drawn_target)
    }

    fn rivals(&self, seat: SeatId) -> impl Iterator<Item = &SeatState> {
        let team = self.seats[seat.number()].team;
        self.seats.iter().filter(move |other| other.team != team && !other.is_out)
    }

    fn draw_target(&mut self, seat: SeatId) {
        let least = self.rivals(seat).map(|rival| rival.times_attacked).min();
        let least_attacked = self.rivals(seat).filter(|it| Some(it.times_attacked) == least);
        let choices: Vec<SeatId> = least_attacked.map(|rival| rival.id).collect();
        let choice = self.random.below(choices.len() as u32) as usize;
        self.seats[seat.number()].drawn_target = choices.get(choice).copied();
    }

    /// Takes note of a seat's game just after a landing: its height, and whose rows rose.
    pub fn note_landing(&mut self, seat: SeatId, game: &Game) {
        let seat = &mut self.seats[seat.number()];
        seat.stack_height = game.board().stack_height();
        let gone = seat.waiting_from.len().saturating_sub(game.waiting_rows() as usize);
        let last_gone = seat.waiting_from.drain(..gone).next_back();
        // After a clear, the rows that went from the meter were cancelled.
        if game.last_landing().is_some_and(|landing| landing.clear.rows == 0) {
            seat.raised_by = last_gone.or(seat.raised_by);
        }
    }

    /// Takes the rows that a landing [`sent`](crate::Landing::sent) at a game time. They first
    /// cancel what is on its way to the sender. If any are left, it gives the seat that they set
    /// out for, which must receive them by `deadline`.
    pub fn send(
        &mut self,
        sender: SeatId,
        rows: u32,
        at: Micros,
        deadline: Micros,
    ) -> Option<SeatId> {
        let rows = u8::try_from(rows).unwrap_or(u8::MAX);
        let rows = self.seats[sender.number()].incoming.cancel(rows);
        let target = self.target(sender).filter(|_| rows > 0)?;
        let growth = self.growth(at);
        let victim = &mut self.seats[target.number()];
        victim.last_attacker = Some(sender);
        victim.fraction += u32::from(rows) * growth * victim.handicap;
        let rows = u8::try_from(victim.fraction / WHOLE_ROW).unwrap_or(u8::MAX);
        victim.fraction %= WHOLE_ROW;
        if rows > 0 {
            let hole = self.count_attack(target);
            let attack = Attack { from: sender, rows, hole, deadline };
            self.seats[target.number()].incoming.push(attack);
        }
        self.draw_target(sender);
        (rows > 0).then_some(target)
    }

    /// Counts an attack on a seat, and draws its hole. Call it for each attack in a recording
    /// that is played back, so that the round goes on with the holes that it would have had.
    pub fn count_attack(&mut self, target: SeatId) -> u8 {
        self.seats[target.number()].times_attacked += 1;
        self.holes.anywhere()
    }

    /// What is on its way to a seat.
    pub fn incoming(&self, seat: SeatId) -> &Incoming {
        &self.seats[seat.number()].incoming
    }

    /// Lets all that is on its way to a seat wait until a later deadline.
    pub fn postpone(&mut self, seat: SeatId, deadline: Micros) {
        self.seats[seat.number()].incoming.postpone(deadline);
    }

    /// The call that puts a seat's oldest incoming attack on its meter. The caller makes it.
    pub fn receive(&mut self, seat: SeatId) -> Option<Call> {
        let seat = &mut self.seats[seat.number()];
        let Attack { from, rows, .. } = *seat.incoming.attacks().next()?;
        seat.waiting_from.extend(std::iter::repeat_n(from, rows.into()));
        seat.incoming.receive()
    }

    /// A seat is out, and nobody's target any more. Gives the last attacker whose rows rose there.
    pub fn knock_out(&mut self, seat: SeatId) -> Option<SeatId> {
        self.seats[seat.number()].is_out = true;
        for other in SeatId::first(self.seats.len()) {
            if self.seats[other.number()].drawn_target == Some(seat) {
                self.draw_target(other);
            }
        }
        self.seats[seat.number()].raised_by
    }
}
