//! One round: its seats, and the loop that moves them on.

mod ending;
mod following;
mod replaying;

use tetris_bot::Forfeit;
use tetris_core::{
    Call, Driver, Event, Game, GarbageExchange, GoalProgress, Handling, Micros, SeatId, Targeting,
    Team,
};

use super::controller::Controller;
use super::per_seat::{ME, PerSeat};
use super::seat::Seat;
use super::seat_log::Cut;
use crate::base::Error;
use crate::mode::{Mode, Opponent, Outcome, Plan};

pub(crate) struct Round {
    mode: &'static Mode,
    /// `None` for a game alone.
    first_to: Option<u32>,
    seats: PerSeat<Seat>,
    /// The round's time, which stops when it ends.
    now: Micros,
    /// When its time is up, once that is known.
    deadline: Option<Micros>,
    /// For me.
    outcome: Option<Outcome>,
    /// By seat, once a match's round is over.
    final_places: Option<Vec<u32>>,
    referee: RefereedBy,
    exchange: GarbageExchange,
    my_targeting: Targeting,
}

/// Who passes garbage on, and says when the round is over.
#[derive(Clone, Copy, PartialEq)]
enum RefereedBy {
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
        let progress = GoalProgress::new(plan.mode.goal, plan.rules, seed);
        let seat =
            |(id, &team): (SeatId, &Team)| Seat::new(id, team, driver.clone(), progress.clone());
        let mut exchange = GarbageExchange::new(plan.rules, seed, &teams);
        for (id, player) in SeatId::first(teams.len()).zip(&plan.players) {
            exchange.set_handicap(id, player.handicap);
        }
        let mut round = Self {
            mode: plan.mode,
            first_to: plan.is_a_match().then_some(plan.first_to),
            seats: SeatId::first(teams.len()).zip(&teams).map(seat).collect(),
            now: 0,
            deadline: plan.mode.goal.time_limit(),
            outcome: None,
            final_places: None,
            referee: if plan.opponent == Opponent::Online {
                RefereedBy::Server
            } else {
                RefereedBy::Local
            },
            exchange,
            my_targeting: Targeting::default(),
        };
        round.note_exit(ME);
        round.judge_unless_refereed();
        Ok(round)
    }

    /// A copy to look at. Its seats lose their controllers, since a bot cannot be copied.
    pub(super) fn snapshot(&self) -> Self {
        Self {
            seats: self.seats().map(Seat::snapshot).collect(),
            final_places: self.final_places.clone(),
            exchange: self.exchange.clone(),
            ..*self
        }
    }

    pub(crate) fn mode(&self) -> &'static Mode {
        self.mode
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter()
    }

    /// For all but their drivers, which move through [`act`](Self::act).
    pub(super) fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.iter_mut()
    }

    pub(crate) fn seat(&self, id: SeatId) -> &Seat {
        &self.seats[id]
    }

    pub(super) fn seat_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id]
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

    /// Of all seats together.
    pub(super) fn pieces(&self) -> u32 {
        self.seats().map(|seat| seat.game().placed()).sum()
    }

    /// The size of attacks now, in percent.
    pub(crate) fn growth(&self) -> u32 {
        self.exchange.growth(self.now)
    }

    pub(crate) fn my_targeting(&self) -> Targeting {
        self.my_targeting
    }

    pub(super) fn set_my_targeting(&mut self, targeting: Targeting) {
        self.my_targeting = targeting;
        self.exchange.set_targeting(ME, targeting);
        self.show_targets();
    }

    /// Makes a round, new or played back, ready for live play. It takes a controller for each seat.
    pub(super) fn open(&mut self, controllers: Vec<Controller>, handling: Handling) {
        for (seat, controller) in self.seats.iter_mut().zip(controllers) {
            seat.controller = controller;
        }
        self.each_driver(|driver| driver.set_handling(handling));
        self.show_targets();
    }

    /// For the next round.
    pub(super) fn into_controllers(self) -> Vec<Controller> {
        self.seats.0.into_iter().map(|seat| seat.controller).collect()
    }

    /// The game loop: lets time pass, and makes each call that falls due on the way, in order.
    pub(super) fn advance(&mut self, to: Micros) -> Result<(), Forfeit> {
        while self.outcome.is_none()
            && let Some(Due { at, cause, seat }) = self.first_due()
            && at <= self.within_deadline(to)
        {
            self.now = self.now.max(at);
            match cause {
                Cause::Driver => self.act(seat, |driver| _ = driver.step(at)),
                Cause::Bot => {
                    if let Some(input) = self.seats[seat].ask_bot(at)? {
                        self.act(seat, |driver| input.apply(driver, at));
                    }
                }
            }
        }
        self.reach(to);
        self.judge_unless_refereed();
        Ok(())
    }

    /// When something next happens without a key.
    pub(super) fn next_due(&self) -> Option<Micros> {
        let deadline = self.deadline.filter(|&at| at > self.now);
        self.first_due().map(|due| due.at).into_iter().chain(deadline).min()
    }

    fn first_due(&self) -> Option<Due> {
        // A remote player's falls come among their calls.
        let is_run_here = |seat: &&Seat| !seat.controller.is_remote() && seat.out.is_none();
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
        if self.seats[id].controller.is_remote() {
            return;
        }
        while let Some(call) = self.seats[id].progress.due_call(self.seats[id].game()) {
            self.call(id, call);
        }
        if let Some(landing) = landing.filter(|_| self.exchanges_garbage()) {
            self.attack(id, landing.sent);
        }
        self.note_exit(id);
        self.judge_unless_refereed();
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
        let at = match call {
            Call::Receive { .. } => self.now,
            // At the landing that it follows, also when the round's clock is already past that.
            _ => self.seats[id].driver().now(),
        };
        self.seats[id].act(|driver| driver.apply(Event { at, call }));
    }

    fn exchanges_garbage(&self) -> bool {
        self.mode.is_versus() && self.referee == RefereedBy::Local
    }

    /// With no network on the way, an attack arrives as it is sent.
    fn attack(&mut self, sender: SeatId, rows: u32) {
        self.exchange.note_landing(sender, self.seats[sender].game());
        if let Some(target) = self.exchange.send(sender, rows, self.now, self.now)
            && let Some(call) = self.exchange.receive(target)
        {
            self.call(target, call);
        }
        self.show_targets();
    }

    fn show_targets(&mut self) {
        if self.exchanges_garbage() {
            for seat in self.seats.iter_mut() {
                seat.target = self.exchange.target(seat.id);
            }
        }
    }
}
