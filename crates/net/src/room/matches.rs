//! Starting a room's matches, and what each leaves behind: the table and the queue.

use std::sync::Arc;

use tetris_core::Micros;

use super::room_match::RoomMatch;
use super::{Output, Room, lineup};
use crate::Ending;
use crate::limits::SEED_BITS;

/// Keeps the seeds of one room's matches, and so of their rounds, far apart.
const SEED_STEP: u64 = 0x9e37_79b9_7f4a_7c15;

impl Room {
    pub(super) fn start_match_if_due(&mut self, now: Micros) {
        let wait = lineup::wait(now, &self.members, &self.format);
        let due = wait.map(|wait| self.starts_at.unwrap_or(Micros::MAX).min(now + wait));
        self.members.has_changed |= self.starts_at != due;
        self.starts_at = due;
        if due.is_some_and(|due| now >= due) {
            self.start_match(now);
        }
    }

    /// With those who are ready, if they are enough.
    pub(super) fn start_match(&mut self, now: Micros) {
        let players = lineup::players(now, &self.members, &self.format);
        let Some(players) = players.filter(|_| self.closes_at.is_none()) else { return };
        for id in lineup::seated(now, &self.members, &self.format) {
            if !players.contains(&id) {
                self.members.send_to_the_back(id);
            }
        }
        if lineup::lack_a_rival_team(&players, &self.members, &self.format) {
            // Otherwise a host who does nothing would block the room.
            for (&id, team) in players.iter().zip([0, 1].into_iter().cycle()) {
                self.members.edit(id, |person| person.team = team);
            }
        }
        self.starts_at = None;
        self.seed = self.seed.wrapping_add(SEED_STEP);
        let (seed, format) = (self.seed >> (u64::BITS - SEED_BITS), self.format.clone());
        let room_match =
            RoomMatch::new(seed, format, &players, self.grants_so_far, &mut self.members);
        self.current_match = Some(room_match);
    }

    pub(super) fn finish_match_if_over(&mut self, now: Micros) {
        let Some(report) = self.current_match.as_ref().and_then(RoomMatch::report) else { return };
        let Some(room_match) = self.current_match.take() else { return };
        let past = Arc::new(room_match.as_past());
        let has_a_queue = room_match.players.len() == lineup::most_seats(&room_match.format);
        for (seat, player) in room_match.players.iter().enumerate() {
            let has_won = matches!(&report.ending, Ending::Places(places) if places[seat] == 1);
            self.members.edit(player.id, |person| {
                person.matches += 1;
                person.wins += u32::from(has_won);
            });
            if let Some(member) = self.members.get_mut(player.id).filter(|it| !it.is_a_bot()) {
                member.last_match = Some(Arc::clone(&past));
            }
            if has_a_queue && !has_won {
                self.members.send_to_the_back(player.id);
            }
        }
        self.grants_so_far = room_match.grants_so_far();
        self.idle_since = now;
        self.members.outputs.push(Output::Report(report));
    }
}
