//! A live game's countdowns: before a round, and after a pause.

use tetris_core::{Micros, Steer};

use super::LiveGame;
use crate::base::Cue;
use crate::play::{Countdown, HeldSteer, Phase};

impl LiveGame {
    /// With another wait before each round, the one that has just begun included.
    #[must_use]
    pub(crate) fn with_countdown(mut self, countdown: Countdown) -> Self {
        self.countdown = countdown;
        if matches!(self.phase, Phase::Countdown(_)) {
            self.take_cues();
            self.begin_countdown(countdown);
        }
        self
    }

    /// Holds the game still for a countdown.
    pub(crate) fn count_down(&mut self) {
        if self.phase == Phase::Playing {
            self.begin_countdown(self.countdown);
        }
    }

    /// Gives the player a moment to see the well again, if the piece would not wait.
    pub(crate) fn resume(&mut self) {
        let needs_a_moment =
            self.plan().mode.has_gravity && self.round.me().controller.takes_keys();
        match self.phase {
            Phase::Playing if needs_a_moment => self.begin_countdown(Countdown::BRIEF),
            Phase::Countdown(countdown) if countdown.left() == 0 => {
                self.begin_countdown(Countdown::BRIEF);
            }
            Phase::Countdown(countdown) => self.begin_countdown(countdown.restarted()),
            _ => {}
        }
    }

    fn begin_countdown(&mut self, countdown: Countdown) {
        self.phase = Phase::Countdown(countdown);
        self.sound(Cue::Countdown(countdown.number()));
    }

    /// It sounds each number once.
    pub(super) fn show_countdown(&mut self, countdown: Countdown) {
        match self.phase {
            Phase::Countdown(before) if before.number() == countdown.number() => {
                self.phase = Phase::Countdown(countdown);
            }
            _ => self.begin_countdown(countdown),
        }
    }

    pub(super) fn pass_countdown(
        &mut self,
        countdown: Countdown,
        time: Micros,
        held: &[HeldSteer],
    ) {
        self.show_countdown(countdown.after(time));
        if let Some(time_to_play) = time.checked_sub(countdown.left()) {
            self.start_play(time_to_play, held);
        }
    }

    /// Ends the wait, hands the keys that are down to the game, and plays for a time.
    pub(super) fn start_play(&mut self, time: Micros, held: &[HeldSteer]) {
        // A key charges only during the countdown, which ended `time` ago.
        let longest = match self.phase {
            Phase::Countdown(countdown) => countdown.length(),
            _ => 0,
        };
        let charge = |key: &HeldSteer| key.held_for.saturating_sub(time).min(longest);
        let takes_keys = |key: &&HeldSteer| self.round.seat(key.seat).takes_keys();
        let held: Vec<&HeldSteer> = held.iter().filter(takes_keys).collect();
        self.phase = Phase::Playing;
        let now = self.round.now();

        // A turn or a hold acts only as the piece appears, so before any fall or shift.
        for key in held.iter().filter(|it| it.steer == Steer::Hold || it.steer.turn().is_some()) {
            if self.round.seat(key.seat).driver().now() == now {
                self.round.act(key.seat, |driver| driver.charge(key.steer, charge(key)));
            }
        }
        for key in held {
            // A take-over, or the key before, can leave calls due at this instant.
            self.play(0);
            if self.phase != Phase::Playing || !self.round.seat(key.seat).takes_keys() {
                return;
            }
            self.round.act(key.seat, |driver| {
                driver.advance(now);
                driver.charge(key.steer, charge(key));
            });
            self.inputs += 1;
        }
        self.play(time);
    }
}
