//! What a room makes of each message from a client.

use tetris_core::Micros;

use super::{Room, SocketId};
use crate::limits::{HANDICAPS, MOST_BOTS, MOST_PEOPLE, MOST_TEAMS};
use crate::message::{FromClient, FromServer};
use crate::{HostRequest, PersonId, Reason};

impl Room {
    pub(super) fn handle(
        &mut self,
        now: Micros,
        socket: SocketId,
        message: FromClient,
    ) -> Result<(), Reason> {
        let Some(id) = self.members.id_on_socket(socket) else {
            let FromClient::Hello(hello) = message else { return Err(Reason::Nonsense) };
            return self.admit(now, socket, hello);
        };
        if let Some(member) = self.members.get_mut(id) {
            member.heard = now;
        }
        let seat = self.current_match.as_ref().and_then(|room_match| room_match.seat_of(id));
        match message {
            FromClient::Hello(_) => return Err(Reason::Nonsense),
            FromClient::Leave => return Err(Reason::Left),
            FromClient::Ping(sent) => self.members.send(socket, &FromServer::Pong(sent)),
            FromClient::Name(name) => self.members.rename(id, &name),
            FromClient::Ready(is_ready) => {
                self.members.edit(id, |person| person.ready = is_ready && seat.is_none());
            }
            FromClient::Watch(watches) => self.set_watching(id, watches),
            FromClient::Targeting(targeting) => {
                if let Some((room_match, seat)) = self.current_match.as_mut().zip(seat) {
                    room_match.set_targeting(seat, targeting);
                }
            }
            FromClient::Host(request) if id == self.host => {
                self.handle_host_request(now, id, request)?
            }
            // The role may have passed on while the request was on its way.
            FromClient::Host(_) => self.members.has_changed = true,
            FromClient::Calls { grant, seats } => {
                if let Some(room_match) = &mut self.current_match {
                    room_match.receive_calls(now, socket, grant, seats, &mut self.members)?;
                }
            }
        }
        Ok(())
    }

    fn set_watching(&mut self, id: PersonId, watches: bool) {
        if self.members.get(id).is_some_and(|member| member.person.watches != watches) {
            self.members.edit(id, |person| {
                person.watches = watches;
                person.ready = false;
            });
            self.members.send_to_the_back(id);
        }
    }

    fn handle_host_request(
        &mut self,
        now: Micros,
        host: PersonId,
        request: HostRequest,
    ) -> Result<(), Reason> {
        match request {
            HostRequest::Format(format) if format.is_valid() => {
                self.format = format;
                self.members.has_changed = true;
            }
            HostRequest::AddBot(strength @ 1..=5) => {
                let bots = self.members.list.len() - self.members.people().count();
                if bots < MOST_BOTS && self.members.list.len() < MOST_PEOPLE {
                    self.members.add(now, &format!("Bot {strength}"), Some(strength));
                }
            }
            HostRequest::Remove(id) if id != host => self.remove(now, id, Reason::Removed),
            HostRequest::Team(id, team @ ..MOST_TEAMS) => {
                self.members.edit(id, |person| person.team = team);
            }
            HostRequest::Handicap(id, percent) if HANDICAPS.contains(&percent) => {
                self.members.edit(id, |person| person.handicap = percent);
            }
            HostRequest::Start if self.has_match_on() => {}
            HostRequest::Start => {
                self.members.edit(host, |person| person.ready = !person.watches);
                self.start_match(now);
            }
            _ => return Err(Reason::Nonsense),
        }
        Ok(())
    }
}
