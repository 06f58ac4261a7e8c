//! One online match, played by the bot with no screen.

use std::thread;
use std::time::{Duration, Instant};

use tetris_bot::Bot;
use tetris_core::{Handling, Micros};
use tetris_net::Status;

use super::socket::Socket;
use super::{FileStore, today};
use crate::base::{Date, Error, Network};
use crate::library::{Library, keep_match};
use crate::mode::{Opponent, Outcome};
use crate::play::{Controller, RecordedGame, Visit, read_link};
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
        let link = read_link(link, socket.random())?;
        let client = Visit::client_for(&Opponent::Bot(strength).name(), first_to, &mut socket, 0);
        let bot = Controller::bot(Bot::new(strength, socket.random()));
        let mut visit = Visit::new(link, client, bot, Handling::default());

        let played = play_one(&mut visit, &mut socket, on_joining);
        let fault = visit.closed().map(|reason| Error::new(failure(reason)));
        visit.leave(&mut socket);
        // It says nothing of how the user plays, so it stays out of their wins and averages.
        let game = RecordedGame { is_practice: true, ..played? };
        let key =
            keep_match(&mut library, &game, today().as_millis() as Date, socket.random() as u32);
        library.storage.finish()?;
        let totals = game.play()?.totals();
        let outcome = game.true_result(&totals).outcome;
        Ok(Self {
            outcome: outcome.name(),
            wins: [totals.me.wins, totals.rival.wins],
            replay: library.storage.locate(&key),
            fault: fault.filter(|_| outcome == Outcome::Ended),
        })
    }
}

fn play_one(
    visit: &mut Visit,
    socket: &mut Socket,
    on_joining: impl FnOnce(&str),
) -> Result<RecordedGame, Error> {
    let start = Instant::now();
    let mut on_joining = Some(on_joining);
    let mut was_wanted = false;
    loop {
        visit.pass(start.elapsed().as_micros() as Micros, socket);
        visit.take_cues();
        if let Some(game) = visit.take_finished() {
            return Ok(game);
        }
        if let Some(reason) = visit.closed() {
            return Err(Error::new(failure(reason)));
        }
        let is_in = visit.client().status() == Status::Joined;
        if let Some(tell) = on_joining.take_if(|_| is_in) {
            tell(&visit.link().to_string());
        }
        let me = visit.client().lobby().map(|lobby| &lobby.people[lobby.me]);
        let is_wanted =
            is_in && !visit.has_match_on() && me.is_some_and(|me| me.seated && !me.ready);
        if is_wanted && !was_wanted {
            visit.set_ready(true);
        }
        was_wanted = is_wanted;
        thread::sleep(Duration::from_micros(visit.wait().unwrap_or(0)));
    }
}
