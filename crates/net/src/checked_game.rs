//! One player's game, rebuilt from their calls. The server uses it to check that each is possible.

use tetris_core::{Call, Driver, Event, Exit, Game, GoalProgress, Micros, Origin, Steer};

use crate::{Format, Reason};

#[derive(Clone, Debug)]
pub(crate) struct CheckedGame {
    /// No key is ever down on it, so its only deadline is the next fall. It keeps no calls.
    driver: Driver,
    progress: GoalProgress,
    time_limit: Micros,
    calls: usize,
    /// Every call before this time has been made.
    until: Micros,
    /// When the piece appeared, until it falls or is steered.
    appeared_at: Option<Micros>,
}

impl CheckedGame {
    pub(crate) fn new(format: &Format, seed: u64) -> Self {
        let setup = format.setup(seed);
        Self {
            progress: GoalProgress::new(format.goal(), setup.rules, seed),
            driver: Driver::new(setup).expect("the format was checked when it arrived"),
            time_limit: format.goal().time_limit().unwrap_or(Micros::MAX),
            calls: 0,
            until: 0,
            appeared_at: Some(0),
        }
    }

    pub(crate) fn game(&self) -> &Game {
        self.driver.game()
    }

    pub(crate) fn calls(&self) -> usize {
        self.calls
    }

    pub(crate) fn until(&self) -> Micros {
        self.until
    }

    pub(crate) fn lines_done(&self) -> u32 {
        self.progress.lines_done(self.game())
    }

    pub(crate) fn is_at_its_time_limit(&self) -> bool {
        self.until >= self.time_limit
    }

    /// How and when it ended, if it has.
    pub(crate) fn exit(&self) -> Option<(Exit, Micros)> {
        match self.progress.exit(self.game()) {
            Some(exit) => Some((exit, self.driver.now())),
            None => (self.until > self.time_limit).then_some((Exit::Finished, self.time_limit)),
        }
    }

    /// Makes a call. If it lands a piece, this gives the garbage rows that it sends.
    pub(crate) fn apply(&mut self, event: Event) -> Option<u32> {
        let (placed, could_hold) = (self.game().placed(), self.game().can_hold());
        self.driver.apply(event);
        self.driver.forget_calls();
        self.progress.watch(event.call);
        self.calls += 1;
        self.reach(event.at);

        let game = self.driver.game();
        let landing = game.last_landing().filter(|_| game.placed() > placed);
        match event.call {
            _ if landing.is_some() || (could_hold && !game.can_hold()) => {
                self.appeared_at = Some(event.at);
            }
            Call::Raise { .. } => self.appeared_at = Some(event.at),
            Call::Receive { .. } => {}
            _ => self.appeared_at = None,
        }
        landing.map(|landing| landing.sent)
    }

    pub(crate) fn reach(&mut self, time: Micros) {
        self.until = self.until.max(time);
    }

    /// Whether a driver could get to this time with no further call.
    pub(crate) fn check_time(&self, time: Micros) -> Result<(), Reason> {
        let is_skipped = |fall: Micros| fall < time.min(self.time_limit);
        if time < self.until {
            Err(Reason::FalseCall)
        } else if self.exit().is_none() && self.driver.next_deadline().is_some_and(is_skipped) {
            Err(Reason::SkippedFall)
        } else {
            Ok(())
        }
    }

    /// Whether a driver could make this call next. It does not judge garbage.
    pub(crate) fn check(&self, Event { at, call }: Event) -> Result<(), Reason> {
        self.check_time(at)?;
        let fall_is_due = self.driver.next_deadline() == Some(at);
        // On a frame, the keys act before gravity does.
        let has_frames = self.game().rules().frame().is_some();
        let is_possible = match (call, self.progress.due_call(self.game())) {
            _ if self.exit().is_some() || at > self.time_limit => false,
            (_, Some(due)) => call == due,
            (Call::Fall, _) => fall_is_due,
            (Call::Steer(steer, Origin::Repeated), _) if self.is_initial(at, steer) => true,
            (Call::Steer(..), _) if fall_is_due && !has_frames => return Err(Reason::SkippedFall),
            (Call::Steer(steer, _), _) => self.driver.would_make(steer),
            (Call::Begin, _) => has_frames,
            (Call::Receive { .. }, _) => true,
            _ => false,
        };
        if is_possible { Ok(()) } else { Err(Reason::FalseCall) }
    }

    /// A hold or a turn by a key that was down as the piece appeared. It comes before any fall.
    fn is_initial(&self, at: Micros, steer: Steer) -> bool {
        self.appeared_at == Some(at) && (steer == Steer::Hold || steer.turn().is_some())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};
    use tetris_core::{Goal, Handling, Rules, WinBy};

    use super::*;
    use crate::{FormatKind, Race};

    const STEERS: [Steer; 8] = [
        Steer::Left,
        Steer::Right,
        Steer::SoftDrop,
        Steer::HardDrop,
        Steer::Clockwise,
        Steer::Anticlockwise,
        Steer::HalfTurn,
        Steer::Hold,
    ];

    #[test]
    fn whatever_keys_and_handling_make_under_any_rules_is_possible() {
        let mut calls = 0;
        for seed in 0..700 {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
            let rules = Rules::ALL[seed as usize % Rules::ALL.len()];
            let race = Race {
                mode: "marathon".to_owned(),
                rules: rules.name().to_owned(),
                level: random.random_range(rules.start_levels()),
                level_rises: true,
                goal: Goal::Survive,
                win_by: WinBy::MostPoints,
            };
            let format = Format { kind: FormatKind::Race(race), first_to: 1 };
            let mut driver = Driver::new(format.setup(seed)).unwrap();
            let mut handling = Handling::default();
            handling.arr = random.random_range(0..2) * 33_000;
            handling.soft_drop = random.random::<bool>().then_some(20);
            handling.initial_turn = random.random();
            handling.initial_hold = random.random();
            driver.set_handling(handling);
            let mut checked = CheckedGame::new(&format, seed);
            for _ in 0..300 {
                let at = driver.now() + random.random_range(0..20) * 10_000;
                let steer = STEERS[random.random_range(0..STEERS.len())];
                match random.random_range(0..4) {
                    0 => driver.press(at, steer),
                    1 => driver.tap(at, steer),
                    _ => driver.release(at, steer),
                }
                driver.advance(at);
                for &event in &driver.recording().events[checked.calls()..] {
                    assert_eq!(checked.check(event), Ok(()), "seed {seed}, {event:?}");
                    checked.apply(event);
                }
                assert_eq!(checked.check_time(at), Ok(()), "seed {seed}");
                checked.reach(at);
            }
            calls += checked.calls();
        }
        assert!(calls > 50_000, "{calls}");
    }
}
