//! What a client makes of each message from the server. It trusts none of them.

use tetris_core::Micros;

use super::{Client, Match, Status};
use crate::limits::{MOST_BYTES_FROM_A_SERVER, MOST_PEOPLE, MOST_TEAMS};
use crate::message::FromServer;
use crate::{Ending, Lobby, Reason, clean_name};

/// A match counts as so many messages, since each may become a file.
const MESSAGES_A_MATCH: u64 = 1_000;

impl Client {
    pub(super) fn read(&mut self, now: Micros, text: &str) -> Result<(), Reason> {
        if text.len() > MOST_BYTES_FROM_A_SERVER {
            return Err(Reason::BadServer);
        }
        let message = serde_json::from_str(text).map_err(|_| match self.status() {
            Status::Connecting => Reason::NoServer,
            _ => Reason::BadServer,
        })?;
        let is_a_match = matches!(message, FromServer::Match { .. });
        if !self.messages.allows(now, if is_a_match { MESSAGES_A_MATCH } else { 1 }) {
            return Err(Reason::BadServer);
        }
        if let Some(round) = self.round_mut().filter(|round| round.next_batch().is_some()) {
            round.note_heard(now);
        }
        self.handle(now, message)
    }

    fn handle(&mut self, now: Micros, message: FromServer) -> Result<(), Reason> {
        match message {
            FromServer::Closed { reason } => return Err(reason),
            FromServer::Welcome(me) => self.me = me,
            FromServer::Lobby(lobby) => self.set_lobby(now, lobby)?,
            FromServer::Pong(sent) => self.round_trip = Some(now.saturating_sub(sent)),
            FromServer::Match { seed, format, players } => {
                self.adopt_arriving(now);
                self.arriving = Match::new(seed, format, players, self.me).map(Some)?;
                if !self.is_catching_up {
                    self.adopt_arriving(now);
                }
            }
            of_a_match if self.is_catching_up => {
                self.arriving.as_mut().ok_or(Reason::BadServer)?.handle(now, of_a_match)?;
            }
            of_a_match => {
                self.current_match.as_mut().ok_or(Reason::BadServer)?.handle(now, of_a_match)?;
                self.note_if_judged();
            }
        }
        Ok(())
    }

    /// The first lobby on a socket comes after all that there is to catch up with.
    fn set_lobby(&mut self, now: Micros, mut lobby: Lobby) -> Result<(), Reason> {
        if lobby.person(self.me).is_none()
            || lobby.people.len() > MOST_PEOPLE
            || lobby.people.iter().any(|person| person.team >= MOST_TEAMS)
            || !lobby.format.is_valid()
        {
            return Err(Reason::BadServer);
        }
        for person in &mut lobby.people {
            person.name = clean_name(&person.name);
        }
        if std::mem::take(&mut self.is_catching_up) {
            if self.arriving.is_none() {
                self.end_unjudged(now);
            }
            self.adopt_arriving(now);
        }
        // If the server is started again, the room comes back as it was.
        self.hello.format = Some(lobby.format.clone());
        self.lobby = Some(lobby);
        self.lobby_at = now;
        self.connection.joined();
        Ok(())
    }

    /// Puts the match that has been told in the place of the one that was known.
    fn adopt_arriving(&mut self, now: Micros) {
        let Some(mut arrived) = self.arriving.take() else { return };
        let same = self.current_match.take_if(|known| known.seed() == arrived.seed());
        arrived.go_on_from(same);
        self.end_unjudged(now);
        self.current_match = Some(arrived);
        self.note_if_judged();
    }

    fn note_if_judged(&mut self) {
        let judged =
            self.current_match.as_ref().filter(|it| it.ending().is_some() && it.me().is_some());
        if let Some(mine) = judged {
            self.hello.has_seen = Some(mine.seed());
            self.finished.push_back(mine.clone());
        }
    }

    /// Ends a match of which the server will say no more.
    pub(super) fn end_unjudged(&mut self, now: Micros) {
        self.current_match.take_if(|it| it.ending().is_none() && it.me().is_none());
        if let Some(mine) = self.current_match.as_mut().filter(|it| it.ending().is_none()) {
            mine.end(now, Ending::Unfinished);
            self.finished.push_back(mine.clone());
        }
    }
}
