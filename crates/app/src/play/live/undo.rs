//! Taking a live game's piece back: by an undo or after a finesse fault. Also a hold.

use tetris_core::{Call, Event, Fault, Steer};

use super::LiveGame;
use crate::play::seat_log::Cut;
use crate::play::{ME, Phase};

impl LiveGame {
    /// It has an effect only in a mode with aids.
    pub(crate) fn set_finesse_retry(&mut self, is_on: bool) {
        self.retries_faults = is_on && self.plan().mode.has_aids;
    }

    /// The fault of the piece in play, when it has been taken back to be tried again.
    pub(crate) fn retried(&self) -> Option<&Fault> {
        self.retried.as_ref()
    }

    /// Takes the piece back if it has just landed with a fault and the player asked for that.
    pub(super) fn retry_if_faulty(&mut self, placed_before: u32) {
        if self.round.game().placed() == placed_before {
            return;
        }
        self.retried = None;
        let mistake = self.round.me().log.mistakes.last();
        if let Some(mistake) = mistake.filter(|it| it.number >= placed_before as usize)
            && let Some(fault) = &mistake.fault
            && self.retries_faults
        {
            self.retried = Some(fault.clone());
            self.take_back(mistake.appeared);
        }
    }

    /// Goes back to where the last piece that landed began.
    pub(crate) fn undo(&mut self) {
        if let Some(&start) = self.round.me().log.turn_starts.last() {
            self.retried = None;
            self.take_back(start);
        }
    }

    /// Undoes my last key if that was a hold. No time is won by it: the piece falls again as far
    /// as it would have.
    pub(crate) fn take_back_hold(&mut self) {
        let me = self.round.me();
        let Some(calls) = me.events().iter().rposition(|event| event.call != Call::Fall) else {
            return;
        };
        let Event { at, call } = me.events()[calls];
        let is_this_piece = calls >= me.log.turn_start().calls;
        if self.phase == Phase::Playing
            && is_this_piece
            && matches!(call, Call::Steer(Steer::Hold, _))
        {
            self.round.me_mut().rewind(Cut { calls, at });
            if let Some(round) = self.recorded.rounds.last_mut() {
                round.moves[ME].forget_after(calls);
            }
            self.play(0);
        }
    }

    fn take_back(&mut self, cut: Cut) {
        self.round.rewind(cut);
        self.recorded.rounds[0].moves[ME].forget_after(cut.calls);
        self.record_calls();
        self.make_practice();
    }
}
