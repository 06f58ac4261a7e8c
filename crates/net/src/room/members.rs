//! The people in a room, in the order of the queue, and the messages on their way to them.

use std::sync::Arc;

use tetris_core::Micros;

use super::history::PastMatch;
use super::names::free_name;
use super::{Output, SocketId};
use crate::limits::{GRACE, SILENCE};
use crate::message::{FromServer, encode};
use crate::{Person, PersonId};

pub(super) struct Member {
    pub(super) person: Person,
    /// A bot has none.
    pub(super) secret: Option<String>,
    pub(super) socket: Option<SocketId>,
    /// When they last spoke, or lost their socket.
    pub(super) heard: Micros,
    /// For when they come back without having heard how it ended.
    pub(super) last_match: Option<Arc<PastMatch>>,
}

impl Member {
    pub(super) fn is_a_bot(&self) -> bool {
        self.person.bot.is_some()
    }

    /// Here, or gone so briefly that the others should wait.
    pub(super) fn is_here_or_just_gone(&self, now: Micros) -> bool {
        !self.person.away || now < self.heard + GRACE
    }

    /// Their program is running, and its messages get through.
    pub(super) fn is_live(&self, now: Micros) -> bool {
        self.socket.is_some() && now < self.heard + SILENCE
    }
}

#[derive(Default)]
pub(super) struct Members {
    pub(super) list: Vec<Member>,
    pub(super) outputs: Vec<Output>,
    /// Somebody has come, gone or changed since the last lobby was sent.
    pub(super) has_changed: bool,
    so_far: u32,
    /// Differs between rooms, so that their friendly names do.
    pub(super) first_name: usize,
}

impl Members {
    pub(super) fn get(&self, id: PersonId) -> Option<&Member> {
        self.list.iter().find(|member| member.person.id == id)
    }

    /// For a change that the others need not see.
    pub(super) fn get_mut(&mut self, id: PersonId) -> Option<&mut Member> {
        self.list.iter_mut().find(|member| member.person.id == id)
    }

    pub(super) fn edit(&mut self, id: PersonId, edit: impl FnOnce(&mut Person)) {
        if let Some(member) = self.get_mut(id) {
            edit(&mut member.person);
            self.has_changed = true;
        }
    }

    pub(super) fn id_on_socket(&self, socket: SocketId) -> Option<PersonId> {
        self.list.iter().find(|it| it.socket == Some(socket)).map(|member| member.person.id)
    }

    pub(super) fn with_secret(&self, secret: &str) -> Option<&Member> {
        self.list.iter().find(|member| member.secret.as_deref() == Some(secret))
    }

    pub(super) fn socket_of(&self, id: PersonId) -> Option<SocketId> {
        self.get(id)?.socket
    }

    /// All but the bots.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.list.iter().filter(|member| !member.is_a_bot())
    }

    /// Whoever came first of those who are about. A host who was away gets the role back.
    pub(super) fn host(&self, now: Micros) -> Option<PersonId> {
        let host = self
            .people()
            .min_by_key(|member| (!member.is_here_or_just_gone(now), member.person.id));
        host.map(|member| member.person.id)
    }

    /// They go to the back of the queue, and into the smaller of the first two teams.
    pub(super) fn add(&mut self, now: Micros, name: &str, bot: Option<u32>) -> PersonId {
        self.so_far += 1;
        let id = PersonId(self.so_far);
        let size = |team: u8| self.list.iter().filter(|it| it.person.team == team).count();
        let team = u8::from(size(1) < size(0));
        let person =
            Person { id, bot, team, handicap: 100, ready: bot.is_some(), ..Person::default() };
        self.list.push(Member { person, secret: None, socket: None, heard: now, last_match: None });
        self.rename(id, name);
        id
    }

    pub(super) fn rename(&mut self, id: PersonId, wanted: &str) {
        let others = self.list.iter().filter(|member| member.person.id != id);
        let taken: Vec<&str> = others.map(|member| member.person.name.as_str()).collect();
        let name = free_name(wanted, self.first_name + id.0 as usize, &taken);
        self.edit(id, |person| person.name = name);
    }

    pub(super) fn remove(&mut self, id: PersonId) -> Option<Member> {
        self.has_changed = true;
        let place = self.list.iter().position(|member| member.person.id == id)?;
        Some(self.list.remove(place))
    }

    pub(super) fn send_to_the_back(&mut self, id: PersonId) {
        let member = self.remove(id);
        self.list.extend(member);
    }

    pub(super) fn send(&mut self, socket: SocketId, message: &FromServer) {
        self.outputs.push(Output::Send(socket, encode(message).into()));
    }

    /// Gives the text that was sent.
    pub(super) fn broadcast(&mut self, message: &FromServer) -> Arc<str> {
        let text: Arc<str> = encode(message).into();
        let sockets = self.list.iter().filter_map(|member| member.socket);
        self.outputs.extend(sockets.map(|socket| Output::Send(socket, Arc::clone(&text))));
        text
    }
}
