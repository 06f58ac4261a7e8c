//! Which socket steers which seats of a round. A person steers their own, and one of them the bots.

use tetris_core::{Micros, SeatId};

use super::SocketId;
use super::members::{Member, Members};
use crate::Player;

#[derive(Default)]
pub(super) struct Steering {
    /// By seat.
    sockets: Vec<Option<SocketId>>,
    /// Each socket's latest grant. Calls that were sent under an earlier one are ignored, since
    /// its client then sends them again.
    grants: Vec<(SocketId, u32)>,
    grants_so_far: u32,
    runs_the_bots: Option<SocketId>,
}

impl Steering {
    /// Its grants differ from those of every earlier match in the room.
    pub(super) fn after(grants_so_far: u32) -> Self {
        Self { grants_so_far, ..Self::default() }
    }

    pub(super) fn grants_so_far(&self) -> u32 {
        self.grants_so_far
    }

    pub(super) fn end_round(&mut self) {
        self.sockets.clear();
        self.grants.clear();
    }

    pub(super) fn socket_of(&self, seat: SeatId) -> Option<SocketId> {
        *self.sockets.get(seat.number())?
    }

    pub(super) fn holds(&self, socket: SocketId, grant: u32) -> bool {
        self.grants.contains(&(socket, grant))
    }

    pub(super) fn seats_of(&self, socket: SocketId) -> Vec<SeatId> {
        let seats = SeatId::first(self.sockets.len());
        seats.filter(|&seat| self.socket_of(seat) == Some(socket)).collect()
    }

    /// Takes each seat's player, or `None` for one who has left. Gives a new grant for each socket
    /// whose seats have changed.
    pub(super) fn assign<'a>(
        &mut self,
        now: Micros,
        players: impl Iterator<Item = Option<&'a Player>>,
        members: &Members,
    ) -> Vec<(SocketId, u32)> {
        self.choose_who_runs_the_bots(now, members);
        let socket = |player: &Player| match player.bot {
            Some(_) => self.runs_the_bots,
            None => members.socket_of(player.id),
        };
        let wanted: Vec<Option<SocketId>> = players.map(|player| socket(player?)).collect();
        let before = std::mem::replace(&mut self.sockets, wanted);

        let mut changed = Vec::new();
        for (seat, &new) in self.sockets.iter().enumerate() {
            let old = before.get(seat).copied().flatten();
            if old != new {
                changed.extend(old.into_iter().chain(new));
            }
        }
        changed.sort_unstable();
        changed.dedup();
        self.grants.retain(|(socket, _)| !changed.contains(socket));
        changed.retain(|&socket| members.id_on_socket(socket).is_some());
        let new: Vec<_> = changed.into_iter().zip(self.grants_so_far + 1..).collect();
        self.grants_so_far += new.len() as u32;
        self.grants.extend(&new);
        new
    }

    /// They stay with one person for as long as that one is heard from.
    fn choose_who_runs_the_bots(&mut self, now: Micros, members: &Members) {
        let rank = |it: &&Member| (!it.is_live(now), it.socket != self.runs_the_bots, it.person.id);
        let connected = members.people().filter(|member| member.socket.is_some());
        self.runs_the_bots = connected.min_by_key(rank).and_then(|member| member.socket);
    }
}
