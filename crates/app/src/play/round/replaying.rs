//! Playing a round's recorded calls.

use tetris_core::{Call, Event, Exit, SeatId};

use super::Round;
use crate::play::limits::MOST_PIECES;
use crate::play::per_seat::{ME, PerSeat};
use crate::play::seat_log::Cut;
use crate::play::{RecordedOut, RecordedRound, RoundPlaces};

impl Round {
    /// Plays a recorded round's `events`, from where it is up to a cut of mine.
    pub(in crate::play) fn replay(
        &mut self,
        recorded: &RecordedRound,
        events: &PerSeat<Vec<Event>>,
        to: Cut,
    ) {
        let until = self.within_deadline(to.at);
        // One seat is played after another, so the round can be judged only after the last.
        for id in self.seats.ids() {
            let most = if id == ME { to.calls } else { usize::MAX };
            let others_pieces = self.pieces() - self.seats[id].game().placed();
            for &event in events[id].iter().take(most).skip(self.seats[id].calls()) {
                let seat = &self.seats[id];
                let is_too_long = others_pieces + seat.game().placed() > MOST_PIECES;
                if event.at > until || seat.out.is_some() || is_too_long {
                    break;
                }
                self.replay_call(id, event);
            }
        }
        for &out in recorded.outs.iter().filter(|out| out.left_us.is_none_or(|at| at <= until)) {
            self.replay_out(out);
        }
        self.reach(until);
        match &recorded.places {
            RoundPlaces::FromMoves => self.judge(),
            RoundPlaces::Given(places) if to.at >= recorded.length => self.declare(places.clone()),
            RoundPlaces::Given(_) | RoundPlaces::Undecided => {}
        }
    }

    fn replay_call(&mut self, id: SeatId, event: Event) {
        // The recording has the hole. Drawing it again keeps the later ones right if play goes on.
        if let Call::Receive { .. } = event.call {
            self.exchange.count_attack(id);
        }
        self.seats[id].act(|driver| driver.apply(event));
        self.note_exit(id);
    }

    fn replay_out(&mut self, RecordedOut { seat, by, left_us }: RecordedOut) {
        let id = SeatId::new(seat);
        if let Some(at) = left_us {
            self.put_out(id, Exit::Left, at);
        }
        if let Some(out) = &mut self.seats[id].out {
            out.by = by.map(SeatId::new);
        }
    }
}
