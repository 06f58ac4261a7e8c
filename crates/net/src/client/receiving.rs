//! What a client makes of each message from the server.

use tetris_core::Micros;

use super::Client;
use super::round::{LiveRound, State};
use super::versus::Match;
use crate::limits::{MOST_PEOPLE, MOST_WINS};
use crate::message::{AttackMessage, FromServer, RoundSoFar};
use crate::{Lobby, Reason, Side, clean_name};

impl Client {
    pub(super) fn handle(&mut self, now: Micros, message: FromServer) -> Result<(), Reason> {
        if let Some(round) = self.round_mut() {
            round.heard = now;
        }
        match message {
            FromServer::Closed { reason } => return Err(reason),
            FromServer::Lobby(lobby) => self.set_lobby(now, lobby)?,
            FromServer::Pong(sent) => self.round_trip = Some(now.saturating_sub(sent)),
            FromServer::Match { seed, first_to, names, you } => {
                if !(1..=MOST_WINS).contains(&first_to) {
                    return Err(Reason::Nonsense);
                }
                self.follow(now, Match::new(seed, first_to, &names, you));
            }
            FromServer::Round(so_far) => self.catch_up(now, &so_far),
            FromServer::RoundOver(over) => {
                if let Some(versus) = self.unfinished_match() {
                    versus.end_round(now, over);
                }
            }
            FromServer::MatchOver { ending, unfinished } => {
                if let Some(versus) = self.unfinished_match() {
                    versus.end(now, ending, unfinished);
                    self.queue_finished_match();
                }
            }
            FromServer::Run { from, wait } => {
                self.set_state(now, State::Running { from, starts: now.saturating_add(wait) });
            }
            FromServer::Halt { left } => {
                let silent = Side::BOTH.into_iter().filter_map(|side| Some((side, left[side]?)));
                let (by, left) = silent.min_by_key(|&(_, left)| left).ok_or(Reason::Nonsense)?;
                self.set_state(now, State::Halted { by, ends: now.saturating_add(left) });
            }
            FromServer::Calls { side, calls, until } => {
                if let Some(round) = self.round_mut() {
                    round.add(now, side, &calls.0, until);
                }
            }
            FromServer::Garbage { after, attacks } => {
                if let Some(mine) = self.round_mut().and_then(LiveRound::mine_mut) {
                    mine.set_incoming(after, attacks.iter().map(AttackMessage::attack).collect());
                }
            }
        }
        Ok(())
    }

    /// The first lobby on a socket comes after all that there is to catch up with.
    fn set_lobby(&mut self, now: Micros, mut lobby: Lobby) -> Result<(), Reason> {
        if lobby.me >= lobby.people.len() || lobby.people.len() > MOST_PEOPLE {
            return Err(Reason::Nonsense);
        }
        for person in &mut lobby.people {
            person.name = clean_name(&person.name);
        }
        self.lobby = Some(lobby);
        if !self.is_following {
            self.end_unjudged(now);
        }
        self.was_playing = None;
        self.connection.joined();
        Ok(())
    }

    fn follow(&mut self, now: Micros, versus: Match) {
        self.is_following = true;
        if self.versus.as_ref().is_none_or(|known| known.seed() != versus.seed()) {
            self.end_unjudged(now);
            self.versus = Some(versus);
        }
    }

    fn catch_up(&mut self, now: Micros, so_far: &RoundSoFar) {
        let was_playing = self.was_playing.take();
        let Some(versus) = self.unfinished_match() else { return };
        let latest = was_playing.filter(|playing| playing.seed == versus.seed());
        let round = versus.catch_up(now, so_far);
        if let Some(latest) =
            latest.and_then(|it| it.latest).filter(|latest| latest.round == so_far.id)
        {
            round.restore(latest.first, &latest.calls.0, latest.until);
        }
    }

    fn unfinished_match(&mut self) -> Option<&mut Match> {
        self.versus.as_mut().filter(|versus| versus.ending().is_none())
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut LiveRound> {
        self.versus.as_mut()?.round.as_mut()
    }

    pub(super) fn set_state(&mut self, now: Micros, state: State) {
        if let Some(round) = self.round_mut() {
            round.set_state(now, state);
        }
    }

    /// Ends a match of which the server will say no more.
    pub(super) fn end_unjudged(&mut self, now: Micros) {
        if let Some(versus) = self.unfinished_match() {
            versus.end_unjudged(now);
            self.queue_finished_match();
        }
    }

    fn queue_finished_match(&mut self) {
        self.finished.extend(self.versus.clone().filter(|versus| versus.me().is_some()));
    }
}
