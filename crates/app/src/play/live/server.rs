//! A live game whose round a server referees. The server has the clock, the garbage and the result.

use tetris_core::{Call, Event, Micros, SeatId};

use super::LiveGame;
use crate::play::{Countdown, HeldSteer, ME, Phase};

/// What the server says that a round is doing.
#[derive(Clone, Copy)]
pub(crate) enum ServerPhase {
    /// Play begins, or goes on, after so long.
    Countdown(Micros),
    Playing,
    Halted,
    /// With the winner, unless it was tied or cut short.
    Over(Option<SeatId>),
}

impl LiveGame {
    /// Takes the place of [`pass`](Self::pass). `time` is the round's by the server's clock, and
    /// `passed` is the real time since the last call.
    pub(crate) fn follow_server(
        &mut self,
        phase: ServerPhase,
        time: Micros,
        passed: Micros,
        held: &[HeldSteer],
    ) {
        if self.phase.ended_for().is_some() {
            self.phase = self.phase.older_by(passed);
            return;
        }
        let ahead = time.saturating_sub(self.round.now());
        match (self.phase, phase) {
            (Phase::Playing, _) => self.play(ahead),
            (Phase::Countdown(countdown), ServerPhase::Playing) => {
                self.show_countdown(countdown.after(countdown.left()));
                self.start_play(ahead, held);
            }
            (_, ServerPhase::Playing) => self.start_play(ahead, held),
            _ => self.round.reach(time),
        }
        match phase {
            ServerPhase::Playing => return,
            ServerPhase::Countdown(left) => self.show_countdown(Countdown::ending_in(left)),
            ServerPhase::Halted => self.phase = Phase::Halted,
            ServerPhase::Over(None) => self.stop(),
            ServerPhase::Over(Some(winner)) => {
                self.round.declare_winner(self.round.seat(winner).team);
                self.end_round(Phase::RoundOver(0));
            }
        }
        self.release_keys();
    }

    /// Makes those of my calls that it lacks: they were made before a reload.
    pub(crate) fn restore_my_calls(&mut self, calls: &[Event]) {
        for &event in calls.iter().skip(self.round.me().calls()) {
            self.round.act(ME, |driver| driver.apply(event));
        }
    }

    /// Makes those of a remote player's calls that it lacks, up to a time of theirs.
    pub(crate) fn apply_remote_calls(&mut self, id: SeatId, calls: &[Event], their_time: Micros) {
        let clock = self.scene().clock();
        let new_calls = calls.iter().skip(self.round.seat(id).calls());
        for event in new_calls.take_while(|event| event.at <= their_time) {
            // They come a moment late. At their own times, their effects would be half over.
            let at = clock.saturating_sub(their_time - event.at);
            self.round.act(id, |driver| driver.apply(Event { at, ..*event }));
        }
    }

    /// Puts an attack that the server has passed on onto my meter.
    pub(crate) fn receive_garbage(&mut self, call: Call) {
        self.round.call(ME, call);
    }
}
