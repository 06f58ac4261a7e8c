//! One online match, played by the bot with no screen.

use std::time::{Duration, Instant};

use tetris_core::{Handling, Micros, Rules};
use tetris_net::{Format, FormatKind, Link, Match, Person, Status};

use super::socket::Socket;
use super::{FileStore, today};
use crate::base::{Date, Error, Network};
use crate::library::{Library, RoomRequest, StoredRoom};
use crate::mode::{Mode, Opponent, Outcome};
use crate::play::{ME, OnlineRoom, RecordedGame, race_of};
use crate::present::online::failure;

/// A script should not wait for a lost server as long as a person's game does.
const PATIENCE: Micros = 30 * crate::base::SECOND;

/// What the bot sets out to play. docs/scripting.md describes the fields.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they are the flags of `tetris-cli join`")]
pub struct BotRequest {
    pub link: String,
    pub strength: u32,
    pub first_to: u32,
    pub players: usize,
    pub race: Option<String>,
    pub rules: Option<String>,
}

/// A match that the bot has played online. docs/scripting.md describes the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli join`")]
pub struct BotMatch {
    pub outcome: &'static str,
    pub place: Option<u32>,
    pub wins: [u32; 2],
    pub replay: String,
    /// Why the bot was out of the room before the match was over.
    pub fault: Option<Error>,
}

impl BotRequest {
    fn format(&self) -> Result<Format, Error> {
        let rules = self.rules.as_deref().map_or(Ok(Rules::MODERN), Rules::named)?;
        let kind = match self.race.as_deref().map(Mode::named).transpose()? {
            None if rules == Rules::MODERN => FormatKind::Battle,
            None => return Err(Error::new("a battle is played under modern; add --race MODE")),
            Some(mode) if mode.can_be_raced() => FormatKind::Race(race_of(mode, rules, 0)),
            Some(mode) => return Err(Error::new(format!("{mode} cannot be raced"))),
        };
        Ok(Format { kind, first_to: self.first_to })
    }
}

impl BotMatch {
    /// Joins a room, waits for a seat and its rivals, plays one match, and stores it among the
    /// user's games as it goes. `on_joining` is given the room's whole link.
    pub fn play(request: &BotRequest, on_joining: impl FnOnce(&str)) -> Result<Self, Error> {
        let mut socket = Socket::default();
        let strength = Opponent::bot(request.strength)?;
        let room_request = RoomRequest {
            link: Link::parse(&request.link, socket.random())?,
            name: Opponent::Bot(strength).name(),
            format: Some(request.format()?),
            secret: None,
            bot: Some(strength),
            handling: Handling::default(),
        };
        let mut library = Library::new(Box::new(FileStore::of_user()?));
        let stored = StoredRoom::join(room_request, &mut socket, &mut library, 0, date());
        let mut player = BotPlayer { stored, socket, library, start: Instant::now() };

        let played = player.play_one(request.players, on_joining);
        let fault = player.stored.room.closed().map(|reason| Error::new(failure(reason)));
        let now = player.now();
        let BotPlayer { stored, mut socket, mut library, .. } = player;
        stored.close(&mut socket, &mut library, now, date());
        library.storage.finish()?;

        let (game, key) = played?;
        let stats = game.play()?.stats();
        let outcome = game.true_result(&stats).outcome;
        let last = (outcome == Outcome::Lost).then_some(game.plan.players.len() as u32);
        Ok(Self {
            outcome: outcome.name(),
            place: game.places(&stats).map(|places| places[ME.number()]).or(last),
            wins: [stats.of(ME).wins, stats.rivals_wins(&game.plan)],
            replay: library.storage.locate(&key),
            fault: fault.filter(|_| outcome == Outcome::Ended),
        })
    }
}

fn date() -> Date {
    today().as_millis() as Date
}

struct BotPlayer {
    stored: StoredRoom,
    socket: Socket,
    library: Library,
    start: Instant,
}

impl BotPlayer {
    fn now(&self) -> Micros {
        self.start.elapsed().as_micros() as Micros
    }

    /// Gives the match and its key.
    fn play_one(
        &mut self,
        players: usize,
        on_joining: impl FnOnce(&str),
    ) -> Result<(RecordedGame, String), Error> {
        let mut on_joining = Some(on_joining);
        // The room may first tell how the match of an earlier launch ended.
        let mut has_played = false;
        let mut last_joined = 0;
        loop {
            let now = self.now();
            self.stored.room.pass_time(now, &[], &mut self.socket);
            let room = &mut self.stored.room;
            room.take_cues();
            if room.client.status() == Status::Joined {
                last_joined = now;
                on_joining.take().into_iter().for_each(|tell| tell(&room.link().to_string()));
                get_ready_for(players, room);
            } else if now > last_joined + PATIENCE {
                room.client.close(now, tetris_net::Reason::ServerGone);
            }
            let finished = self.stored.save(&mut self.library, now, date());
            if let Some(finished) = finished.filter(|_| has_played) {
                return Ok(finished);
            }
            let room = &self.stored.room;
            has_played |= room.has_match_on() && room.current_match().and_then(Match::me).is_some();
            if let Some(reason) = room.closed() {
                return Err(Error::new(failure(reason)));
            }
            self.socket.wait(Duration::from_micros(self.stored.wake_in(now).unwrap_or(0)));
        }
    }
}

/// Says that it is ready while so many who play are in the room, and no match is on.
fn get_ready_for(players: usize, room: &mut OnlineRoom) {
    let Some((lobby, me)) = room.client.lobby().zip(room.client.me()) else { return };
    let plays = |person: &&Person| !person.watches && !person.away;
    let is_wanted = lobby.people.iter().filter(plays).count() >= players && !room.has_match_on();
    if is_wanted != me.ready {
        room.client.set_ready(is_wanted);
    }
}
