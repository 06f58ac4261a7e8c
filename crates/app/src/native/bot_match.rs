//! One online match, played by the bot with no screen.

use std::thread;
use std::time::{Duration, Instant};

use tetris_core::{Handling, Micros};
use tetris_net::{Link, Status};

use super::socket::Socket;
use super::{FileStore, today};
use crate::base::{Date, Error, Network};
use crate::library::{Library, keep_match};
use crate::mode::{Opponent, Outcome};
use crate::play::{ME, OnlineRoom, RIVAL, RecordedGame};
use crate::present::online::failure;

/// A match that the bot has played online. docs/online.md describes the fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of `tetris-cli join`")]
pub struct BotMatch {
    pub outcome: &'static str,
    pub wins: [u32; 2],
    pub replay: String,
    /// Why the bot was out of the room before the match was over.
    pub fault: Option<Error>,
}

impl BotMatch {
    /// Joins a room, waits for a seat and a rival, plays one match, and stores it among the
    /// user's games. `on_joining` is given the room's whole link.
    pub fn play(
        link: &str,
        strength: u32,
        first_to: u32,
        on_joining: impl FnOnce(&str),
    ) -> Result<Self, Error> {
        let mut library = Library::new(Box::new(FileStore::of_user()?));
        let mut socket = Socket::default();
        let strength = Opponent::bot(strength)?;
        let link = Link::parse(link, socket.random())?;
        let client =
            OnlineRoom::client_for(&Opponent::Bot(strength).name(), first_to, &mut socket, 0);
        let mut room = OnlineRoom::new(link, client, Some(strength), Handling::default());

        let played = play_one(&mut room, &mut socket, on_joining);
        let fault = room.closed().map(|reason| Error::new(failure(reason)));
        room.leave(&mut socket);
        // It says nothing of how the user plays, so it stays out of their wins and averages.
        let game = RecordedGame { is_practice: true, ..played? };
        let key =
            keep_match(&mut library, &game, today().as_millis() as Date, socket.random() as u32);
        library.storage.finish()?;
        let stats = game.play()?.stats();
        let outcome = game.true_result(&stats).outcome;
        Ok(Self {
            outcome: outcome.name(),
            wins: [stats.of(ME).wins, stats.of(RIVAL).wins],
            replay: library.storage.locate(&key),
            fault: fault.filter(|_| outcome == Outcome::Ended),
        })
    }
}

fn play_one(
    room: &mut OnlineRoom,
    socket: &mut Socket,
    on_joining: impl FnOnce(&str),
) -> Result<RecordedGame, Error> {
    let start = Instant::now();
    let mut on_joining = Some(on_joining);
    let mut was_wanted = false;
    loop {
        room.pass(start.elapsed().as_micros() as Micros, &[], socket);
        room.take_cues();
        if let Some(game) = room.take_finished() {
            return Ok(game);
        }
        if let Some(reason) = room.closed() {
            return Err(Error::new(failure(reason)));
        }
        let is_in = room.client().status() == Status::Joined;
        if let Some(tell) = on_joining.take_if(|_| is_in) {
            tell(&room.link().to_string());
        }
        let me = room.client().lobby().map(|lobby| &lobby.people[lobby.me]);
        let is_wanted =
            is_in && !room.has_match_on() && me.is_some_and(|me| me.seated && !me.ready);
        if is_wanted && !was_wanted {
            room.set_ready(true);
        }
        was_wanted = is_wanted;
        thread::sleep(Duration::from_micros(room.wait().unwrap_or(0)));
    }
}
