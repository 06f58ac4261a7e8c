//! What the host gives for playing online, and the room that is open.
//!
//! The room is kept here and not in its screen, so that it goes on under any other: the help, a
//! menu or a replay.

use std::task::Waker;

use tetris_core::Micros;
use tetris_net::{HostRequest, Link, Lobby, Person, Status};

use crate::base::{Error, Network, OwnServer, soonest};
use crate::library::{RoomRequest, StoredRoom};
use crate::play::OnlineRoom;
use crate::screens::services::Services;

#[derive(Default)]
pub(crate) struct OnlineAccess {
    pub(crate) network: Option<Box<dyn Network>>,
    pub(super) own_server: Option<Box<dyn OwnServer>>,
    /// The server that gave out the page, if the game is one.
    pub(super) page_server: Option<String>,
    room: Option<StoredRoom>,
    /// The player has left it. It is kept until the server has answered.
    is_left: bool,
    /// A message wakes the shell, so nothing needs to look for one.
    is_woken: bool,
}

impl OnlineAccess {
    pub(crate) fn new(
        network: Option<Box<dyn Network>>,
        own_server: Option<Box<dyn OwnServer>>,
        page_address: Option<&str>,
    ) -> Self {
        let without_code = page_address.and_then(|address| address.split('#').next());
        let page = without_code.and_then(|address| Link::parse(address, 0).ok());
        Self {
            network,
            own_server,
            page_server: page.map(|link| link.server().to_owned()),
            ..Self::default()
        }
    }

    pub(crate) fn wake_with(&mut self, waker: Waker) {
        self.is_woken = self.network.as_mut().is_some_and(|network| network.wake_with(waker));
    }

    pub(super) fn room(&self) -> Option<&OnlineRoom> {
        self.room.as_ref().map(|stored| &stored.room)
    }

    pub(super) fn room_mut(&mut self) -> Option<&mut OnlineRoom> {
        self.room.as_mut().map(|stored| &mut stored.room)
    }

    /// Once the player has been let into a room.
    pub(super) fn lobby_and_me(&self) -> Option<(&Lobby, &Person)> {
        let client = &self.room()?.client;
        client.lobby().zip(client.me())
    }

    pub(super) fn ask_as_host(&mut self, request: HostRequest) {
        if let Some(room) = self.room_mut() {
            room.client.ask_as_host(request);
        }
    }

    /// Whether a socket is in use, or wanted.
    pub(crate) fn is_connected(&self) -> bool {
        self.room().is_some_and(|room| room.closed().is_none())
    }

    /// The link of the room that the player is in.
    pub(crate) fn link(&self) -> Option<&Link> {
        let is_in = |room: &&OnlineRoom| {
            matches!(room.client.status(), Status::Joined | Status::Reconnecting)
        };
        self.room().filter(is_in).map(OnlineRoom::link)
    }

    pub(crate) fn seat_token(&self) -> Option<String> {
        Some(format!("{} {:032x}", self.link()?, self.room.as_ref()?.secret()))
    }

    /// How long until the room wants time to pass.
    pub(crate) fn wake_in(&self, now: Micros) -> Option<Micros> {
        let stored = self.room.as_ref()?;
        soonest([stored.wake_in(now), stored.room.poll_gap().filter(|_| !self.is_woken)])
    }

    /// The program may be about to go, so nothing waits for the next batch or the next save.
    pub(super) fn release_keys(&mut self) {
        if let Some(stored) = &mut self.room {
            stored.room.release_keys();
            stored.hurry();
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some((stored, network)) = self.room.as_mut().zip(self.network.as_deref_mut()) {
            stored.room.leave(network);
            self.is_left = true;
        }
    }
}

impl Services {
    pub(super) fn open_room(&mut self, request: RoomRequest) -> Result<(), Error> {
        self.close_room();
        let (now, date) = (self.now, self.date());
        let network = self.online.network.as_deref_mut();
        let network = network.ok_or_else(|| Error::new("this frontend cannot play online"))?;
        self.online.room = Some(StoredRoom::join(request, network, &mut self.library, now, date));
        self.online.is_left = false;
        Ok(())
    }

    /// Lets the room's time pass, and stores its match.
    pub(crate) fn advance_room(&mut self) {
        // Without a room, a key need not wait for the date to be read.
        if self.online.room.is_none() {
            return;
        }
        let date = self.date();
        let OnlineAccess { room: Some(stored), network: Some(network), .. } = &mut self.online
        else {
            return;
        };
        stored.room.pass_time(self.now, &self.held_steers, network.as_mut());
        if let Some((game, _)) = stored.save(&mut self.library, self.now, date) {
            // So that Records opens on it.
            self.choice = self.choice.with_mode(game.plan.mode);
        }
        if self.online.is_left && !self.online.is_connected() {
            self.online.room = None;
        }
    }

    /// Leaves the room for good. It may wait a moment for the server's last word.
    pub(crate) fn close_room(&mut self) {
        let date = self.date();
        if let Some((stored, network)) =
            self.online.room.take().zip(self.online.network.as_deref_mut())
        {
            stored.close(network, &mut self.library, self.now, date);
        }
    }
}
