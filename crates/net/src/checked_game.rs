//! One player's game, rebuilt from their calls. The server uses it to check that each is possible.

use tetris_core::{Call, Deal, Driver, Event, Micros, Origin, Rules, Setup, Steer};

use crate::Reason;

fn setup(seed: u64) -> Setup {
    Setup::new(Rules::MODERN, Deal::Seeded(seed))
}

#[derive(Clone, Debug)]
pub(crate) struct CheckedGame {
    /// No key is ever down on it, so its only deadline is the next fall.
    driver: Driver,
    /// Every call before this time has been made.
    until: Micros,
    /// When the piece appeared, until it falls or is steered.
    appeared_at: Option<Micros>,
}

impl CheckedGame {
    pub(crate) fn new(seed: u64) -> Self {
        let driver = Driver::new(setup(seed)).expect("an empty game at the first level is valid");
        Self { driver, until: 0, appeared_at: Some(0) }
    }

    pub(crate) fn events(&self) -> &[Event] {
        &self.driver.recording().events
    }

    pub(crate) fn until(&self) -> Micros {
        self.until
    }

    /// When it topped out, if it has.
    pub(crate) fn top_out(&self) -> Option<Micros> {
        self.driver.game().is_over().then(|| self.driver.now())
    }

    /// Makes a call, and gives the garbage rows that it sends.
    pub(crate) fn apply(&mut self, event: Event) -> u32 {
        let (placed, could_hold) = (self.driver.game().placed(), self.driver.game().can_hold());
        self.driver.apply(event);
        self.reach(event.at);
        let game = self.driver.game();
        let landing = game.last_landing().filter(|_| game.placed() > placed);
        if landing.is_some() || (could_hold && !game.can_hold()) {
            self.appeared_at = Some(event.at);
        } else if !matches!(event.call, Call::Receive { .. }) {
            self.appeared_at = None;
        }
        landing.map_or(0, |landing| landing.sent)
    }

    pub(crate) fn reach(&mut self, time: Micros) {
        self.until = self.until.max(time);
    }

    /// Whether a driver could get to this time with no further call.
    pub(crate) fn check_time(&self, time: Micros) -> Result<(), Reason> {
        if time < self.until {
            Err(Reason::FalseCall)
        } else if self.driver.next_deadline().is_some_and(|fall| fall < time) {
            Err(Reason::SkippedFall)
        } else {
            Ok(())
        }
    }

    /// Whether a driver could make this call next. It does not judge garbage.
    pub(crate) fn check(&mut self, Event { at, call }: Event) -> Result<(), Reason> {
        self.check_time(at)?;
        let fall_is_due = self.driver.next_deadline() == Some(at);
        let is_possible = match call {
            _ if self.top_out().is_some() => false,
            Call::Fall => fall_is_due,
            Call::Steer(steer, Origin::Repeated) if self.is_initial(at, steer) => true,
            Call::Steer(..) if fall_is_due => return Err(Reason::SkippedFall),
            Call::Steer(steer, _) => !self.forbids(at, steer),
            Call::Receive { .. } => true,
            _ => false,
        };
        if is_possible { Ok(()) } else { Err(Reason::FalseCall) }
    }

    /// A hold or a turn by a key that was down as the piece appeared. It comes before any fall.
    fn is_initial(&self, at: Micros, steer: Steer) -> bool {
        self.appeared_at == Some(at) && (steer == Steer::Hold || steer.turn().is_some())
    }

    /// A driver leaves out a turn that would keep a piece in the air for ever.
    fn forbids(&mut self, at: Micros, steer: Steer) -> bool {
        if steer.turn().is_none() {
            return false;
        }
        let before = self.driver.checkpoint();
        let calls = self.events().len();
        self.driver.steer(at, steer);
        let was_left_out = self.events().len() == calls;
        self.driver.rewind(&before);
        was_left_out
    }
}

#[cfg(test)]
mod tests {
    use tetris_core::Handling;

    use super::*;

    /// Where a fall is due as soon as a piece appears.
    fn at_full_gravity() -> CheckedGame {
        let mut setup = setup(1);
        setup.level = 20;
        CheckedGame { driver: Driver::new(setup).unwrap(), ..CheckedGame::new(1) }
    }

    fn judge(events: impl IntoIterator<Item = Event>) -> Result<(), Reason> {
        let mut game = at_full_gravity();
        for event in events {
            game.check(event)?;
            game.apply(event);
        }
        Ok(())
    }

    #[test]
    fn a_game_with_turn_and_hold_kept_down_is_accepted() {
        let mut handling = Handling::default();
        (handling.initial_turn, handling.initial_hold) = (true, true);
        let mut driver = at_full_gravity().driver;
        driver.set_handling(handling);
        driver.charge(Steer::Hold, 0);
        driver.charge(Steer::Clockwise, 0);
        driver.press(200_000, Steer::HardDrop);
        driver.advance(60_000_000);
        let events = &driver.recording().events;
        let calls: String = events.iter().map(|event| event.call.to_string()).collect();
        assert!(calls.contains("xHCf") && calls.contains("fHCf"), "{calls}");
        assert_eq!(judge(events.iter().copied()), Ok(()));
    }

    #[test]
    fn only_one_hold_and_then_one_turn_may_come_before_a_fall() {
        let judge = |calls: &str| {
            let read = |letter: char| Call::read(&letter.to_string()).unwrap().0;
            judge(calls.chars().map(|letter| Event { at: 0, call: read(letter) }))
        };
        for calls in ["Hf", "Cf", "HTf"] {
            assert_eq!(judge(calls), Ok(()), "{calls}");
        }
        for calls in ["c", "h", "L", "X", "CC", "CH", "fC", "HHC"] {
            assert_eq!(judge(calls), Err(Reason::SkippedFall), "{calls}");
        }
    }
}
