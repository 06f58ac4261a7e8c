//! A live game whose round a server referees. The server has the clock, the garbage and the result.

use tetris_core::{Call, Event, Micros, SeatId};

use super::LiveGame;
use crate::play::{Countdown, HeldSteer, Phase, SeatOut};

/// What the server says that a round is doing.
pub(crate) enum ServerPhase {
    /// Play begins, or goes on, after so long.
    Countdown(Micros),
    Playing,
    Halted,
    /// With each seat's place, unless it was cut short.
    Over(Option<Vec<u32>>),
}

impl LiveGame {
    /// Takes the place of [`pass_time`](Self::pass_time). `time` is the round's by the server's
    /// clock, and `passed` is the real time since the last call.
    pub(crate) fn follow_server(
        &mut self,
        phase: ServerPhase,
        time: Micros,
        passed: Micros,
        held: &[HeldSteer],
    ) {
        self.last_move = None;
        if self.phase.ended_for().is_some() {
            self.phase = self.phase.older_by(passed);
            return;
        }
        let ahead = time.saturating_sub(self.round.now());
        match (self.phase, &phase) {
            (Phase::Playing, _) => self.play(ahead),
            (Phase::Countdown(countdown), ServerPhase::Playing) => {
                self.show_countdown(countdown.after(countdown.left()));
                self.start_play(ahead, held);
            }
            (_, ServerPhase::Playing) => self.start_play(ahead, held),
            // A seat that has just been handed over may still have falls to make.
            _ if ahead > 0 || self.round.now() > 0 => self.play(ahead),
            _ => {}
        }
        match phase {
            ServerPhase::Playing => return,
            ServerPhase::Countdown(left) => self.show_countdown(Countdown::ending_in(left)),
            ServerPhase::Halted => self.phase = Phase::Halted,
            ServerPhase::Over(None) => self.stop(),
            ServerPhase::Over(Some(places)) => {
                self.round.declare(places);
                self.end_round(Phase::RoundOver(0));
            }
        }
        self.release_keys();
    }

    /// Takes what the server says of a seat, besides its calls.
    pub(crate) fn mark_seat(
        &mut self,
        id: SeatId,
        out: Option<SeatOut>,
        target: Option<SeatId>,
        is_away: bool,
    ) {
        let seat = self.round.seat_mut(id);
        seat.out = out.or(seat.out);
        seat.target = target;
        seat.is_away = is_away;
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

    /// Puts an attack that the server has passed on onto a seat's meter.
    pub(crate) fn receive_garbage(&mut self, seat: SeatId, call: Call) {
        self.round.call(seat, call);
    }
}
