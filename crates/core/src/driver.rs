//! Turns time and keys into calls of `fall` and `steer`, and records them.

use crate::clock::AnyClock;
use crate::{
    Call, Event, Game, Handling, Micros, Origin, Recording, Setup, SetupError, Steer, Vanishing,
};

/// A [`Game`] with a clock.
///
/// A deadline fires before an input at the same instant, so any slicing of time into frames
/// gives the same game. Time never runs backwards: an earlier time counts as now.
///
/// Under rules with [frames](crate::Rules::frame), a key acts on the next frame, not at once.
///
/// ```
/// use tetris_core::{Deal, Driver, Piece, Rules, Setup, Steer};
///
/// let mut driver = Driver::new(Setup::new(Rules::MODERN, Deal::Fixed(vec![Piece::O])))?;
/// driver.press(0, Steer::Left);
/// assert_eq!(driver.next_deadline(), Some(167_000)); // held: it will repeat
/// driver.press(400_000, Steer::HardDrop);
/// assert_eq!(driver.game().board().picture(), ["##........", "##........"]);
/// # Ok::<(), tetris_core::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Driver {
    game: Game,
    recording: Recording,
    now: Micros,
    clock: AnyClock,
}

/// A point that a [`Driver`] can go back to. Its size does not grow with the game's length.
#[derive(Clone, Debug)]
pub struct Checkpoint {
    game: Game,
    clock: AnyClock,
    calls: usize,
}

impl Driver {
    /// Starts a game at time 0, with the default handling.
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        let game = Game::new(&setup)?;
        let clock = AnyClock::new(&game, setup.gravity);
        Ok(Self { game, recording: Recording { setup, events: Vec::new() }, now: 0, clock })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Every call so far. [`apply`](Self::apply) them to a new driver to get this one back,
    /// with its keys released.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Marks the calls so far, for [`rewind`](Self::rewind).
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            game: self.game.clone(),
            clock: self.clock.clone(),
            calls: self.recording.events.len(),
        }
    }

    /// Drops the calls made since a checkpoint. The driver then equals a new one with the same
    /// handling and the earlier calls applied: no key is down, and the time is the last call's.
    ///
    /// The checkpoint must be this driver's, and not one that an earlier rewind went back past.
    pub fn rewind(&mut self, checkpoint: &Checkpoint) {
        debug_assert!(checkpoint.calls <= self.recording.events.len(), "its calls are gone");
        self.recording.events.truncate(checkpoint.calls);
        self.now = self.recording.events.last().map_or(0, |event| event.at);
        self.game = checkpoint.game.clone();
        let handling = self.clock.handling();
        self.clock = checkpoint.clock.clone();
        self.set_handling(handling);
        self.release_all();
    }

    /// The game's time.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// Changes how held keys behave from now on, where the rule set leaves that to the player.
    pub fn set_handling(&mut self, handling: Handling) {
        self.clock.set_handling(handling);
    }

    /// When something next happens by itself.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.clock.next_event(&self.game, self.now).map(|event| event.at)
    }

    /// Under rules with frames: when gravity next acts, or the next piece appears.
    pub fn next_fall(&self) -> Option<Micros> {
        self.clock.next_fall(&self.game, self.now).map(|event| event.at)
    }

    /// Under rules with frames: the charge that holding left or right has built up.
    pub fn built_charge(&self) -> Option<u32> {
        self.clock.built_charge()
    }

    /// The full rows that are on their way out at a time, while the game is between pieces.
    /// Their steps are no deadlines: a frontend that shows them also wakes for `next_change`.
    pub fn vanishing(&self, at: Micros) -> Option<Vanishing> {
        self.clock.vanishing(&self.game, at.max(self.now))
    }

    /// Lets time pass.
    pub fn advance(&mut self, to: Micros) {
        while self.step(to) {}
    }

    /// Like [`advance`](Self::advance), but stops after one call, for those who must see every
    /// landing. False once `to` is reached with nothing left to do.
    pub fn step(&mut self, to: Micros) -> bool {
        let to = to.max(self.now);
        let due = self.clock.next_event(&self.game, self.now).filter(|event| event.at <= to);
        let until = due.map_or(to, |event| event.at);
        self.clock.pass(&self.game, self.now, until);
        self.now = until;
        let Some(event) = due else { return false };
        self.clock.fire(event, &self.game);
        self.apply(event);
        true
    }

    /// A key goes down. Left, right and soft drop repeat until they are released. With an
    /// [initial turn](Handling::initial_turn) or hold, those keys need their releases too.
    pub fn press(&mut self, at: Micros, steer: Steer) {
        self.advance(at);
        if let Some(steer) = self.clock.press(steer, &self.game, self.now) {
            self.make(steer, Origin::Pressed);
        }
    }

    /// A key comes up.
    pub fn release(&mut self, at: Micros, steer: Steer) {
        self.advance(at);
        self.clock.release(steer, self.now);
    }

    /// A key from a keyboard that reports no releases. Its own auto-repeat cannot carry a hard
    /// or sonic drop over to the next piece.
    pub fn tap(&mut self, at: Micros, steer: Steer) {
        self.advance(at);
        if let Some(steer) = self.clock.tap(steer, self.now) {
            self.make(steer, Origin::Tapped);
        }
    }

    /// Exactly one steer, untouched by the handling: a bot's key.
    pub fn steer(&mut self, at: Micros, steer: Steer) {
        self.advance(at);
        self.make(steer, Origin::Pressed);
    }

    /// A key that has already been down for a while, as during a countdown. It only repeats,
    /// or makes an [initial turn](Handling::initial_turn) or hold if the piece has just appeared.
    pub fn charge(&mut self, steer: Steer, held_for: Micros) {
        self.clock.charge(steer, &self.game, self.now, held_for);
    }

    /// Lets go of every key, as when the focus is lost.
    pub fn release_all(&mut self) {
        self.clock.release_all();
    }

    /// Whether a steer would be made now. There must be a piece, and a turn is left out if it
    /// would keep that in the air for ever.
    pub fn would_make(&self, steer: Steer) -> bool {
        self.game.falling().is_some() && !self.clock.forbids(steer, &self.game)
    }

    /// Empties the recording, for a caller that keeps the calls itself. No earlier checkpoint may
    /// be used afterwards.
    pub fn forget_calls(&mut self) {
        self.recording.events.clear();
    }

    fn make(&mut self, steer: Steer, origin: Origin) {
        if self.would_make(steer) {
            self.apply(Event { at: self.now, call: Call::Steer(steer, origin) });
        }
    }

    /// Makes one call and records it, without firing any deadline: to play a recording, or for
    /// a mode's `receive`, `raise` and `wipe`.
    pub fn apply(&mut self, event: Event) {
        self.now = self.now.max(event.at);
        let event = Event { at: self.now, ..event };
        self.recording.events.push(event);
        let placed = self.game.placed();
        if event.call.apply(&mut self.game) {
            self.clock.watch(event, &self.game, self.game.placed() != placed);
        }
    }
}
