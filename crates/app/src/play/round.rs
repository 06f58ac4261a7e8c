//! One round: its seats, the loop that moves them on, and what the mode makes of each landing.

use tetris_bot::Forfeit;
use tetris_core::{
    Call, Driver, Event, Game, GarbageExchange, Handling, Holes, Micros, SeatId, Team,
};

use super::controller::Controller;
use super::limits::MOST_PIECES;
use super::per_seat::{ME, PerSeat};
use super::seat::Seat;
use super::seat_log::{Cut, garbage_rows};
use crate::base::Error;
use crate::mode::{Goal, Mode, Outcome, Plan};

pub(crate) struct Round {
    mode: &'static Mode,
    seats: PerSeat<Seat>,
    /// The round's time, which stops when it ends.
    now: Micros,
    /// For me.
    outcome: Option<Outcome>,
    winner: Option<Team>,
    referee: Referee,
    exchange: GarbageExchange,
    /// For the rows that a dig raises.
    dig_holes: Holes,
    dig_rows_raised: u32,
}

/// Who passes garbage on, and says when the round is over.
#[derive(Clone, Copy, PartialEq)]
enum Referee {
    Local,
    Server,
}

/// Something that will happen without a key. The order of the fields decides which comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due {
    at: Micros,
    cause: Cause,
    seat: SeatId,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cause {
    /// Gravity, or a key's repeat.
    Driver,
    Bot,
}

impl Round {
    /// A round in which no call has been made. The first of a game has `index` 0.
    pub(super) fn new(plan: &Plan, index: usize) -> Result<Self, Error> {
        let (teams, seed) = (plan.teams(), plan.seed_of(index));
        let driver = Driver::new(plan.setup(index)?)?;
        let seat = |(id, &team): (SeatId, &Team)| Seat::new(id, team, driver.clone());
        let mut round = Self {
            mode: plan.mode,
            seats: SeatId::first(teams.len()).zip(&teams).map(seat).collect(),
            now: 0,
            outcome: None,
            winner: None,
            referee: Referee::Local,
            exchange: GarbageExchange::new(plan.rules, seed, &teams),
            dig_holes: Holes::new(plan.rules, seed),
            dig_rows_raised: 0,
        };
        round.check_end(ME);
        Ok(round)
    }

    /// A copy to look at. Its seats lose their controllers, since a bot cannot be copied.
    pub(super) fn snapshot(&self) -> Self {
        Self {
            seats: self.seats().map(Seat::snapshot).collect(),
            exchange: self.exchange.clone(),
            dig_holes: self.dig_holes.clone(),
            ..*self
        }
    }

    pub(crate) fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter()
    }

    /// For their highlights and controllers. Their drivers move through [`act`](Self::act).
    pub(super) fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut()
    }

    pub(crate) fn seat(&self, id: SeatId) -> &Seat {
        &self.seats[id]
    }

    pub(crate) fn me(&self) -> &Seat {
        &self.seats[ME]
    }

    pub(super) fn me_mut(&mut self) -> &mut Seat {
        &mut self.seats[ME]
    }

    /// My game.
    pub(crate) fn game(&self) -> &Game {
        self.me().game()
    }

    pub(crate) fn now(&self) -> Micros {
        self.now
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn has_won(&self, id: SeatId) -> bool {
        self.winner == Some(self.seats[id].team)
    }

    /// Of all seats together.
    pub(super) fn pieces(&self) -> u32 {
        self.seats().map(|seat| seat.game().placed()).sum()
    }

    /// The garbage rows of a dig that show, and those still to rise.
    pub(crate) fn garbage_left(&self) -> u32 {
        self.dig_rows_to_raise() + garbage_rows(self.game())
    }

    /// Plays recorded calls, from where it is up to a cut of mine.
    pub(super) fn replay(&mut self, recorded: &PerSeat<Vec<Event>>, to: Cut) {
        let until = self.within_time_limit(to.at);
        for id in self.seats.ids() {
            let most = if id == ME { to.calls } else { usize::MAX };
            let done = self.seats[id].calls();
            for &event in recorded[id].iter().take(most).skip(done) {
                // One seat is played after another, so in a match an end does not stop the rest.
                let is_over = self.outcome.is_some() && !self.mode.is_a_match();
                if event.at > until || is_over || self.pieces() > MOST_PIECES {
                    break;
                }
                self.replay_call(id, event);
            }
        }
        self.reach(until);
    }

    fn replay_call(&mut self, id: SeatId, event: Event) {
        // The recording has the hole. Drawing it again keeps the later ones right if play goes on.
        match event.call {
            Call::Receive { .. } => _ = self.exchange.count_attack(id),
            Call::Raise { .. } => _ = self.next_dig_hole(),
            _ => {}
        }
        self.seats[id].act(|driver| driver.apply(event));
        self.check_end(id);
    }

    /// Makes a round, new or played back, ready for live play. It takes a controller for each seat.
    pub(super) fn open(&mut self, controllers: Vec<Controller>, handling: Handling) {
        if controllers.iter().any(Controller::is_remote) {
            self.referee = Referee::Server;
        }
        for (seat, controller) in self.seats.iter_mut().zip(controllers) {
            seat.controller = controller;
        }
        self.raise_dig_rows();
        self.each_driver(|driver| driver.set_handling(handling));
    }

    /// For the next round.
    pub(super) fn into_controllers(self) -> Vec<Controller> {
        self.seats.0.into_iter().map(|seat| seat.controller).collect()
    }

    /// The game loop: lets time pass, and makes each call that falls due on the way, in order.
    pub(super) fn advance(&mut self, to: Micros) -> Result<(), Forfeit> {
        let to = self.within_time_limit(to);
        while self.outcome.is_none()
            && let Some(Due { at, cause, seat }) = self.first_due()
            && at <= to
        {
            self.now = self.now.max(at);
            match cause {
                Cause::Driver => self.act(seat, |driver| _ = driver.step(at)),
                Cause::Bot => {
                    if let Some(steer) = self.seats[seat].ask_bot(at)? {
                        self.act(seat, |driver| driver.steer(at, steer));
                    }
                }
            }
        }
        self.reach(to);
        Ok(())
    }

    /// When something next happens without a key.
    pub(super) fn next_due(&self) -> Option<Micros> {
        self.first_due().map(|due| due.at)
    }

    fn first_due(&self) -> Option<Due> {
        // A remote player's falls come among their calls.
        let is_run_here = |seat: &&Seat| !seat.controller.is_remote() && !seat.game().is_over();
        let dues = |seat: &Seat| {
            let due = |at: Micros, cause: Cause| Due { at, cause, seat: seat.id };
            let fall = seat.driver().next_deadline().map(|at| due(at, Cause::Driver));
            let bot = seat.controller.as_bot().map(|it| due(it.wake().max(self.now), Cause::Bot));
            [fall, bot]
        };
        self.seats().filter(is_run_here).flat_map(dues).flatten().min()
    }

    /// Makes at most one call on a seat's driver, and then whatever the mode makes of it.
    pub(super) fn act(&mut self, id: SeatId, act: impl FnOnce(&mut Driver)) {
        let landing = self.seats[id].act(act);
        if self.referee == Referee::Server {
            return;
        }
        match (self.mode.goal, landing) {
            (Goal::Outlast, Some(landing)) => self.attack(id, landing.sent),
            (Goal::Dig { .. }, Some(_)) => self.raise_dig_rows(),
            (Goal::Endless, _) if self.seats[id].game().is_over() => self.call(id, Call::Wipe),
            _ => {}
        }
        self.check_end(id);
    }

    pub(super) fn each_driver(&mut self, act: impl Fn(&mut Driver)) {
        for id in self.seats.ids() {
            self.act(id, &act);
        }
    }

    /// Takes back my calls after a cut. Only for a round with no rival and no garbage.
    pub(super) fn rewind(&mut self, cut: Cut) {
        self.me_mut().rewind(cut);
        self.now = cut.at;
    }

    /// Makes a call that is the mode's or the referee's, and not the player's.
    pub(super) fn call(&mut self, id: SeatId, call: Call) {
        let event = Event { at: self.now, call };
        self.seats[id].act(|driver| driver.apply(event));
    }

    /// With no network on the way, an attack arrives as it is sent.
    fn attack(&mut self, sender: SeatId, rows: u32) {
        if let Some(target) = self.exchange.send(sender, rows, self.now)
            && let Some(call) = self.exchange.receive(target)
        {
            self.call(target, call);
        }
    }

    fn raise_dig_rows(&mut self) {
        let Goal::Dig { showing, .. } = self.mode.goal else { return };
        while self.dig_rows_to_raise() > 0
            && garbage_rows(self.game()) < showing
            && !self.game().is_over()
        {
            let hole = self.next_dig_hole();
            self.call(ME, Call::Raise { hole });
        }
    }

    fn dig_rows_to_raise(&self) -> u32 {
        let Goal::Dig { rows, .. } = self.mode.goal else { return 0 };
        rows.saturating_sub(self.dig_rows_raised)
    }

    fn next_dig_hole(&mut self) -> u8 {
        self.dig_rows_raised += 1;
        self.dig_holes.elsewhere()
    }

    fn within_time_limit(&self, time: Micros) -> Micros {
        self.mode.goal.time_limit().map_or(time, |limit| time.min(limit))
    }

    /// Moves its clock on, and makes no call.
    pub(super) fn reach(&mut self, time: Micros) {
        if self.outcome.is_some() {
            return;
        }
        self.now = self.now.max(time);
        if self.mode.goal.time_limit().is_some_and(|limit| self.now >= limit) {
            self.outcome = Some(Outcome::Completed);
        }
    }

    /// Ends a match's round.
    pub(super) fn declare_winner(&mut self, team: Team) {
        self.winner = Some(team);
        self.outcome = Some(if team == self.me().team { Outcome::Won } else { Outcome::Lost });
    }

    /// Ends the round if a seat's last call has ended it.
    fn check_end(&mut self, id: SeatId) {
        if self.outcome.is_some() {
            return;
        }
        let game = self.seats[id].game();
        let outcome = match self.mode.goal {
            Goal::Lines(lines) if game.lines() >= lines => Outcome::Completed,
            Goal::Dig { .. } if self.garbage_left() == 0 => Outcome::Completed,
            _ if !game.is_over() => return,
            Goal::Endless => return,
            Goal::Outlast => return self.knock_out(id),
            Goal::Survive | Goal::Lines(_) | Goal::Time(_) | Goal::Dig { .. } => Outcome::ToppedOut,
        };
        self.outcome = Some(outcome);
        self.now = self.seats[id].driver().now();
    }

    fn knock_out(&mut self, id: SeatId) {
        self.exchange.knock_out(id);
        let Some(team) = self.exchange.last_team() else { return };
        self.declare_winner(team);
        // A replay finds the top-outs seat by seat, so the one found last may not be the latest.
        let losers = self.seats().filter(|seat| seat.team != team);
        self.now = losers.map(|seat| seat.driver().now()).max().unwrap_or(self.now);
    }
}
