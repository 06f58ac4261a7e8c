//! A room together with what is stored of it: the seat's secret, and each match as it goes.

use std::time::Duration;

use tetris_bot::Strength;
use tetris_core::{Handling, Micros};
use tetris_net::{Client, Format, Joining, Link, Reason};

use super::file_name::{FOLDER, FileName};
use super::game_file::{read_game, write_game};
use super::{Library, seats};
use crate::base::{Date, MILLISECOND, Network, SECOND, soonest};
use crate::mode::Outcome;
use crate::play::{OnlineRoom, RecordedGame};

/// A match is written whole, so a long one with many wells is written less often.
const SAVE_GAP: Micros = 500 * MILLISECOND;
const MOST_BYTES_A_SECOND: u64 = 400_000;
/// As the program ends: how long it waits for each of the server's last messages, and for how many.
const LAST_WAIT: Duration = Duration::from_millis(500);
const LAST_WAITS: usize = 8;

/// Who goes into which room.
pub(crate) struct RoomRequest {
    pub(crate) link: Link,
    pub(crate) name: String,
    /// What the room is made with if nobody is in it. With `None` it is not made.
    pub(crate) format: Option<Format>,
    /// The secret of this very seat, from before a reload.
    pub(crate) secret: Option<u128>,
    /// It plays the seat in place of the keys.
    pub(crate) bot: Option<Strength>,
    pub(crate) handling: Handling,
}

pub(crate) struct StoredRoom {
    pub(crate) room: OnlineRoom,
    secret: u128,
    /// `None` once the secret is of no more use.
    seat_key: Option<String>,
    /// A bot's matches say nothing of how the user plays, so they stay out of wins and averages.
    is_practice: bool,
    /// The last match that was written: its id, its key and its text.
    written: Option<(u64, String, String)>,
    saved_progress: Option<(u64, usize, usize)>,
    may_save_at: Micros,
}

impl StoredRoom {
    pub(crate) fn join(
        request: RoomRequest,
        network: &mut dyn Network,
        library: &mut Library,
        now: Micros,
        date: Date,
    ) -> Self {
        let RoomRequest { link, name, format, secret, bot, handling } = request;
        let is_returning = secret.is_some();
        let secret = secret
            .unwrap_or_else(|| u128::from(network.random()) << 64 | u128::from(network.random()));
        let (seat_key, earlier) = seats::add(library, &link, secret, bot.is_some(), date);
        let client = Client::new(now, Joining { name, secret, earlier, format, is_returning });
        Self {
            room: OnlineRoom::new(now, link, client, bot, handling),
            secret,
            seat_key: Some(seat_key),
            is_practice: bot.is_some(),
            written: None,
            saved_progress: None,
            may_save_at: now,
        }
    }

    pub(crate) fn secret(&self) -> u128 {
        self.secret
    }

    /// Stores whatever is due. Gives a match that has just ended, and its key.
    pub(crate) fn save(
        &mut self,
        library: &mut Library,
        now: Micros,
        date: Date,
    ) -> Option<(RecordedGame, String)> {
        let mut finished = None;
        while let Some(game) = self.room.take_finished() {
            let key = self.write(game.clone(), library, now, date);
            finished = Some((game, key));
        }
        if self.save_due().is_some_and(|due| due <= now) {
            self.saved_progress = self.room.my_progress();
            if let Some(game) = self.room.match_in_play() {
                self.write(game, library, now, date);
            }
        }
        if let Some(key) = self.seat_key.take_if(|_| has_no_place(&self.room)) {
            library.storage.remove(&key);
        }
        finished
    }

    /// Makes the next [`save`](Self::save) wait for nothing, as when the program may be about to go.
    pub(crate) fn hurry(&mut self) {
        self.may_save_at = 0;
    }

    fn save_due(&self) -> Option<Micros> {
        let progress = self.room.my_progress();
        (progress.is_some() && progress != self.saved_progress).then_some(self.may_save_at)
    }

    /// How long until it wants time to pass, if a message wakes it too.
    pub(crate) fn wake_in(&self, now: Micros) -> Option<Micros> {
        soonest([self.room.wake_in(), self.save_due().map(|due| due.saturating_sub(now))])
    }

    /// Leaves, and stores the match with whatever the server answers in the next moment.
    pub(crate) fn close(
        mut self,
        network: &mut dyn Network,
        library: &mut Library,
        now: Micros,
        date: Date,
    ) {
        self.room.leave(network);
        for _ in 0..LAST_WAITS {
            if self.room.closed().is_none() && network.wait(LAST_WAIT) {
                self.room.pass_time(now, &[], network);
            } else {
                break;
            }
        }
        self.room.hang_up(network);
        self.save(library, now, date);
    }

    /// A match keeps one file, whichever launch writes it. Gives its key.
    fn write(
        &mut self,
        mut game: RecordedGame,
        library: &mut Library,
        now: Micros,
        date: Date,
    ) -> String {
        game.is_practice |= self.is_practice;
        let own = self.written.take().filter(|(id, ..)| *id == game.id);
        let (key, own_text) =
            own.map_or_else(|| (key_for(&game, library, date), String::new()), |it| (it.1, it.2));
        let text = write_game(&game, FileName::from_key(&key).map_or(date, |name| name.date));

        let others_text = library.storage.get(&key).ok().flatten().filter(|it| *it != own_text);
        let is_known_better =
            others_text.and_then(|it| read_game(&it).ok()).is_some_and(|it| is_decided(&it.game));
        if is_decided(&game) || !is_known_better {
            library.storage.write(&key, &text);
            library.index.forget(&key);
        }
        self.may_save_at = now + SAVE_GAP.max(text.len() as u64 * SECOND / MOST_BYTES_A_SECOND);
        self.written = Some((game.id, key.clone(), text));
        key
    }
}

/// Whether the player has left, or the server has refused them. One whom the host has removed is
/// known by the secret.
fn has_no_place(room: &OnlineRoom) -> bool {
    let was_in = room.client.lobby().is_some();
    match room.closed() {
        // The server may have given the seat to this secret before the socket broke.
        None | Some(Reason::NoServer) => false,
        Some(Reason::Left) => {
            was_in && room.current_match().is_none_or(|it| it.me().is_none() || it.is_judged())
        }
        Some(_) => !was_in,
    }
}

fn is_decided(game: &RecordedGame) -> bool {
    game.result.is_some_and(|result| result.outcome != Outcome::Ended)
}

/// That of an earlier launch's file of the match, or else a new one.
fn key_for(game: &RecordedGame, library: &mut Library, date: Date) -> String {
    let is_it = |key: &String| FileName::from_key(key).is_some_and(|name| name.id == game.id);
    let earlier = library.storage.list(FOLDER).into_iter().find(is_it);
    earlier.unwrap_or_else(|| FileName::of(game, date).key(0))
}
