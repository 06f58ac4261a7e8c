//! People who come into a room, come back to it, or go.

use tetris_core::Micros;

use super::members::Member;
use super::{Admission, Output, Room, SocketId};
use crate::limits::{MOST_EARLIER_SECRETS, MOST_PEOPLE};
use crate::message::{FromServer, Hello};
use crate::{Forfeit, Format, PersonId, Reason};

/// The oldest is forgotten, so that a host cannot fill the server's memory with them.
const MOST_REMOVED: usize = 256;

impl Room {
    pub(super) fn admit(
        &mut self,
        now: Micros,
        socket: SocketId,
        hello: Hello,
    ) -> Result<(), Reason> {
        check(&hello)?;
        let was_removed =
            hello.earlier.iter().chain([&hello.secret]).any(|it| self.removed.contains(it));
        // Somebody with a place of their own only shares a machine with the removed person.
        if was_removed && self.members.with_secret(&hello.secret).is_none() {
            return Err(Reason::Removed);
        }
        let id = match self.returning(now, &hello) {
            Some(id) => id,
            None => self.add_newcomer(now, socket, &hello)?,
        };
        if let Some(old) = self.members.socket_of(id) {
            self.close_socket(old, Reason::Replaced);
            self.mark_away(now, old);
            // A match must see the seat change hands, and halt until the new socket plays.
            self.update(now);
        }

        self.members.send(socket, &FromServer::Welcome(id));
        let last_match = self.members.get(id).and_then(|member| member.last_match.clone());
        if let Some(missed) = last_match.filter(|last| hello.has_seen != Some(last.seed)) {
            self.members.outputs.push(Output::CatchUp(socket, missed.messages.clone()));
        }
        if let Some(room_match) = &mut self.current_match {
            room_match.catch_up(now, socket, &mut self.members);
        }
        if let Some(member) = self.members.get_mut(id) {
            member.secret = Some(hello.secret);
            member.socket = Some(socket);
            member.heard = now;
        }
        self.members.edit(id, |person| person.away = false);
        self.mark_seats_and_host(now);
        self.members.send(socket, &self.lobby_message(now));
        self.update(now);
        if let Some(room_match) = &self.current_match {
            room_match.tell_if_it_steers_nothing(socket, &mut self.members);
        }
        Ok(())
    }

    /// An earlier launch's place is taken only if that launch has gone. One that still runs is
    /// another person at the same machine.
    fn returning(&self, now: Micros, hello: &Hello) -> Option<PersonId> {
        // In a lobby, a hidden page may be silent for a minute and still be there.
        let is_playing = |member: &Member| self.has_match_on() && member.person.seated;
        let has_gone = |it: &&Member| it.person.away || is_playing(it) && !it.is_live(now);
        let earlier = hello.earlier.iter().filter_map(|secret| self.members.with_secret(secret));
        let best = earlier.filter(has_gone).min_by_key(|member| !is_playing(member));
        self.members.with_secret(&hello.secret).or(best).map(|member| member.person.id)
    }

    fn add_newcomer(
        &mut self,
        now: Micros,
        socket: SocketId,
        hello: &Hello,
    ) -> Result<PersonId, Reason> {
        if let Some(Admission::OnlyBack(reason)) = self.sockets.get(&socket).map(|it| it.admission)
        {
            return Err(reason);
        }
        if self.members.people().next().is_none() {
            self.format = hello.format.clone().ok_or(Reason::NoSuchRoom)?;
            self.members.list.clear();
        }
        if self.members.list.len() >= MOST_PEOPLE {
            let gone = self
                .members
                .people()
                .filter(|it| !it.is_here_or_just_gone(now) && !it.person.seated);
            let id = gone.min_by_key(|member| member.heard).ok_or(Reason::RoomFull)?.person.id;
            self.members.remove(id);
        }
        Ok(self.members.add(now, &hello.name, None))
    }

    pub(super) fn mark_away(&mut self, now: Micros, socket: SocketId) {
        let Some(id) = self.members.id_on_socket(socket) else { return };
        self.members.edit(id, |person| person.away = true);
        if let Some(member) = self.members.get_mut(id) {
            member.socket = None;
            member.heard = now;
        }
    }

    /// Takes somebody's place away. They first hear what that does to a match of theirs.
    pub(super) fn remove(&mut self, now: Micros, id: PersonId, reason: Reason) {
        if let Some(room_match) = &mut self.current_match
            && let Some(seat) = room_match.seat_of(id)
        {
            let why = match reason {
                Reason::Left => Forfeit::Left,
                Reason::Idle => Forfeit::Away,
                Reason::Removed => Forfeit::Removed,
                _ => Forfeit::Expelled,
            };
            room_match.quit(now, seat, why, &mut self.members);
        }
        let Some(member) = self.members.remove(id) else { return };
        if reason == Reason::Removed {
            self.removed.splice(..0, member.secret);
            self.removed.truncate(MOST_REMOVED);
        }
        if let Some(socket) = member.socket {
            self.close_socket(socket, reason);
        }
    }
}

fn check(hello: &Hello) -> Result<(), Reason> {
    let secret = hello.secret.as_bytes();
    let is_valid = secret.len() == 32
        && secret.iter().all(u8::is_ascii_hexdigit)
        && hello.earlier.len() <= MOST_EARLIER_SECRETS
        && hello.format.as_ref().is_none_or(Format::is_valid);
    if is_valid { Ok(()) } else { Err(Reason::Nonsense) }
}
