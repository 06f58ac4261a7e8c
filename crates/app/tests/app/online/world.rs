//! One room, the wires to it, and the people at their far ends, all on one made-up clock.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::ops::{Index, IndexMut};
use std::rc::Rc;
use std::sync::Arc;

use tetris_app::{Host, MemoryStore, Network, Part, SocketEvent, Store, wrap};
use tetris_net::{Admission, Output, Reason, Report, Room, SocketId};

use crate::player::{Player, host, options};

pub(super) const LINK: &str = "http://example.test:7777/#ROOM";
pub(super) const ANN: usize = 0;
pub(super) const BOB: usize = 1;
pub(super) const CAT: usize = 2;
const STEP: u64 = 10;

#[derive(Default)]
pub(super) struct Wire {
    /// Each way, in milliseconds.
    pub(super) delay: u64,
    /// Whatever is sent waits, and a new socket is refused.
    pub(super) is_cut: bool,
    /// Every address that was opened.
    pub(super) urls: Vec<String>,
    socket: Option<SocketId>,
    now: u64,
    going: VecDeque<(u64, SocketId, SocketEvent)>,
    coming: VecDeque<(u64, SocketId, SocketEvent)>,
}

/// A frontend's end of a wire.
struct Plug {
    wire: Rc<RefCell<Wire>>,
    /// No two plugs count through the same numbers.
    count: u64,
}

impl Plug {
    fn post(&mut self, event: SocketEvent) {
        let wire = &mut *self.wire.borrow_mut();
        let socket = wire.socket.expect("the app uses only a socket that it has opened");
        wire.going.push_back((wire.now + wire.delay, socket, event));
    }
}

impl Network for Plug {
    fn open(&mut self, url: &str) {
        let socket = SocketId(self.random());
        self.wire.borrow_mut().socket = Some(socket);
        self.wire.borrow_mut().urls.push(url.to_owned());
        self.post(SocketEvent::Opened);
    }

    fn send(&mut self, text: &str) {
        self.post(SocketEvent::Text(text.to_owned()));
    }

    fn close(&mut self) {
        self.post(SocketEvent::Lost);
        self.wire.borrow_mut().socket = None;
    }

    fn take_event(&mut self) -> Option<SocketEvent> {
        let wire = &mut *self.wire.borrow_mut();
        wire.coming.retain(|&(_, socket, _)| Some(socket) == wire.socket);
        let is_due = |(at, _, event): &mut (u64, SocketId, SocketEvent)| {
            *at <= wire.now && (!wire.is_cut || *event == SocketEvent::Lost)
        };
        wire.coming.pop_front_if(is_due).map(|(.., event)| event)
    }

    fn random(&mut self) -> u64 {
        self.count += 1;
        self.count
    }
}

pub(super) struct World {
    room: Room,
    /// In milliseconds.
    now: u64,
    wires: Vec<Rc<RefCell<Wire>>>,
    players: Vec<Player>,
    pub(super) stores: Vec<MemoryStore>,
    pub(super) reports: Vec<Report>,
    plugs: u64,
}

impl World {
    pub(super) fn new() -> Self {
        let room = Room::new(0, 7);
        Self {
            room,
            now: 0,
            wires: Vec::new(),
            players: Vec::new(),
            stores: Vec::new(),
            reports: Vec::new(),
            plugs: 0,
        }
    }

    /// Ann and Bob, seated.
    pub(super) fn of_two(first_to: u32) -> Self {
        let mut world = Self::new();
        world.join("Ann", first_to);
        world.join("Bob", first_to);
        world.wait(300);
        world
    }

    /// The same, in their first round.
    pub(super) fn playing(first_to: u32) -> Self {
        let mut world = Self::of_two(first_to);
        world.begin(ANN, BOB);
        world
    }

    pub(super) fn join(&mut self, name: &str, first_to: u32) {
        self.launch(name, &format!("--join {LINK} --rounds {first_to}"), |host| host);
        self.wait(300);
    }

    pub(super) fn launch(&mut self, name: &str, flags: &str, shell: impl FnOnce(Host) -> Host) {
        let mut store = MemoryStore::default();
        store.put("settings.toml", &format!("name = {name:?}\nmisdrop_guard = 0")).unwrap();
        self.stores.push(store);
        self.wires.push(Rc::default());
        let player = self.start(self.players.len(), flags, shell);
        self.players.push(player);
    }

    /// Starts somebody's program again, with no goodbye from the old one.
    pub(super) fn reload(&mut self, who: usize, shell: impl FnOnce(Host) -> Host) {
        if let Some(socket) = self.wires[who].borrow().socket {
            self.room.lost(self.now * 1000, socket);
        }
        self.wires[who] = Rc::default();
        let player = self.start(who, "", shell);
        std::mem::forget(std::mem::replace(&mut self.players[who], player));
    }

    fn start(&mut self, who: usize, flags: &str, shell: impl FnOnce(Host) -> Host) -> Player {
        self.plugs += 1;
        self.wire(who).now = self.now;
        let plug = Plug { wire: self.wires[who].clone(), count: self.plugs << 32 };
        let host = host(self.stores[who].clone()).with_network(plug).with_clipboard();
        Player::hosted(shell(host), &options(flags).unwrap())
    }

    pub(super) fn wire(&self, who: usize) -> RefMut<'_, Wire> {
        self.wires[who].borrow_mut()
    }

    pub(super) fn close_room(&mut self, reason: Reason) {
        self.room.close(self.now * 1000, reason);
    }

    /// The server is killed, and started again with no memory of the room.
    pub(super) fn restart_server(&mut self) {
        self.room = Room::new(self.now * 1000, self.now << 32);
        for wire in &self.wires {
            let wire = &mut *wire.borrow_mut();
            wire.going.clear();
            wire.coming =
                wire.socket.map(|it| (self.now, it, SocketEvent::Lost)).into_iter().collect();
        }
    }

    pub(super) fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(STEP) {
            self.now += STEP;
            self.serve();
            for player in &mut self.players {
                player.wait(STEP);
            }
        }
        self.players.iter().for_each(assert_fits);
    }

    fn serve(&mut self) {
        let (now, micros) = (self.now, self.now * 1000);
        for wire in &self.wires {
            let wire = &mut *wire.borrow_mut();
            wire.now = now;
            if wire.is_cut {
                let opening = wire.going.iter().position(|it| it.2 == SocketEvent::Opened);
                let refused = opening.and_then(|place| wire.going.remove(place));
                wire.coming.extend(refused.map(|(_, socket, _)| (now, socket, SocketEvent::Lost)));
                continue;
            }
            while let Some((_, socket, event)) = wire.going.pop_front_if(|(at, ..)| *at <= now) {
                match event {
                    SocketEvent::Opened => {
                        self.room.opened(micros, socket, Admission::Anybody);
                        wire.coming.push_back((now + wire.delay, socket, event));
                    }
                    SocketEvent::Text(text) => self.room.received(micros, socket, &text),
                    _ => self.room.lost(micros, socket),
                }
            }
        }
        self.room.tick(micros);
        for output in self.room.outputs() {
            let (socket, texts) = match output {
                Output::Send(socket, text) => (socket, vec![text]),
                Output::CatchUp(socket, texts) => (socket, texts),
                Output::Close(socket, reason) => (socket, vec![reason.closing_message().into()]),
                Output::Report(report) => {
                    self.reports.push(report);
                    continue;
                }
            };
            let mut wires = self.wires.iter().map(|wire| wire.borrow_mut());
            if let Some(mut wire) = wires.find(|it| it.socket == Some(socket)) {
                let at = now + wire.delay;
                let event = |text: Arc<str>| (at, socket, SocketEvent::Text(text.to_string()));
                wire.coming.extend(texts.into_iter().map(event));
            }
        }
    }

    /// So many people, of whom the first is the host.
    pub(super) fn party(size: usize) -> Self {
        let mut world = Self::new();
        let names = ["Ann", "Bob", "Cat"].into_iter().chain(std::iter::repeat("Wwwwwwwwwwwwwwww"));
        names.take(size).for_each(|name| world.join(name, 1));
        world.wait(400);
        world
    }

    pub(super) fn begin_with_all(&mut self) {
        self.players.iter_mut().for_each(|player| _ = player.choose("Ready"));
        self.wait(2100);
    }

    /// Both choose the first row, and the countdown passes.
    pub(super) fn begin(&mut self, one: usize, other: usize) {
        for who in [one, other] {
            self[who].key(tetris_app::Key::Enter);
        }
        self.wait(2100);
    }

    /// Drops pieces until the round is lost, and waits for whatever comes next to be under way.
    pub(super) fn lose_round(&mut self, who: usize) {
        for _ in 0..20 {
            self[who].key(crate::player::SPACE);
            self.wait(20);
        }
        self.wait(4200);
    }
}

/// Whatever anybody is shown, at any moment that a test stops at, has its documented size.
fn assert_fits(player: &Player) {
    let view = player.view();
    let Some(panel) = &view.panel else { return };
    let columns = if view.wells.is_empty() { 72 } else { 30 };
    let text = panel.to_string();
    assert!(wrap(&text, columns).len() <= 21, "too tall:\n{text}");
    for part in panel.parts.iter().filter(|it| matches!(it, Part::Menu(_) | Part::Table(_))) {
        let is_narrow = |line: &str| line.chars().count() <= columns;
        assert!(part.to_string().lines().all(is_narrow), "too wide:\n{text}");
    }
}

impl Index<usize> for World {
    type Output = Player;

    fn index(&self, who: usize) -> &Player {
        &self.players[who]
    }
}

impl IndexMut<usize> for World {
    fn index_mut(&mut self, who: usize) -> &mut Player {
        &mut self.players[who]
    }
}
