//! A room, its clients and the wires between them.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tetris_core::Micros;
use tetris_net::{
    Admission, Client, HostRequest, Joining, LiveRound, Match, Output, PersonId, Phase, Report,
    Room, SocketCommand, SocketId,
};
use tetris_testkit::online::{MS, Player, SECOND, Style, joining};

use crate::ledger::Ledger;

const TICK: Micros = 100 * MS;

pub(crate) struct World {
    pub(crate) now: Micros,
    pub(crate) room: Room,
    pub(crate) peers: Vec<Peer>,
    pub(crate) reports: Vec<Report>,
    pub(crate) ledger: Option<Ledger>,
    pub(crate) random: Xoshiro256PlusPlus,
    sockets: u64,
}

pub(crate) struct Peer {
    pub(crate) player: Player,
    /// Each way.
    pub(crate) delay: Micros,
    pub(crate) jitter: Micros,
    /// Nothing arrives at either end before this.
    pub(crate) stalled_until: Micros,
    /// Nothing that it sends from now on arrives before this.
    pub(crate) uplink_stalled_until: Micros,
    /// The program does not run before this.
    pub(crate) frozen_until: Micros,
    /// Changes what it sends.
    pub(crate) tamper: fn(String) -> String,
    pub(crate) bytes_sent: usize,
    pub(crate) wakes: usize,
    socket: Option<SocketId>,
    up: VecDeque<Packet>,
    down: VecDeque<Packet>,
    wakes_at: Option<Micros>,
}

struct Packet {
    at: Micros,
    socket: SocketId,
    load: Load,
}

enum Load {
    Open,
    Text(String),
    Close,
}

impl World {
    pub(crate) fn new(seed: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let room = Room::new(0, seed);
        Self {
            now: 0,
            room,
            peers: Vec::new(),
            reports: Vec::new(),
            ledger: None,
            random,
            sockets: 0,
        }
    }

    /// Two players who want one match, each so far from the server.
    pub(crate) fn duel(first_to: u32, styles: [Style; 2], delays: [Micros; 2]) -> Self {
        let mut world = Self::new(1);
        world.add(first_to, styles[0], 1, delays[0]);
        world.add(first_to, styles[1], 1, delays[1]);
        world
    }

    /// Returns once they are in the room.
    pub(crate) fn add(&mut self, first_to: u32, style: Style, matches: usize, delay: Micros) {
        let index = self.peers.len();
        let client = Client::new(self.now, joining(&format!("P{index}"), index as u128, first_to));
        self.peers.push(Peer {
            player: Player::new(client, style, matches),
            delay,
            jitter: 0,
            stalled_until: 0,
            uplink_stalled_until: 0,
            frozen_until: 0,
            tamper: |text| text,
            bytes_sent: 0,
            wakes: 0,
            socket: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
            wakes_at: Some(self.now),
        });
        self.run_until(|world| world.client(index).lobby().is_some());
    }

    /// People with no delay, none of whom is ready.
    pub(crate) fn party(styles: impl IntoIterator<Item = Style>) -> Self {
        let mut world = Self::new(1);
        styles.into_iter().for_each(|style| world.add(1, style, 0, 0));
        world.run_for(SECOND);
        world
    }

    /// All but the watchers ask for one more match.
    pub(crate) fn get_ready(&mut self) {
        for peer in &mut self.peers {
            peer.player.matches_wanted = peer.player.finished.len() + 1;
            peer.wakes_at = Some(self.now);
        }
    }

    /// Adds a watcher with a perfect wire. The ledger learns of the match from what they are sent.
    pub(crate) fn keep_a_ledger(&mut self, style: Style) {
        self.add(1, style, 0, 0);
        let watcher = self.peers.len() - 1;
        self.client_mut(watcher).set_watching(true);
        self.ledger = self.peers[watcher].socket.map(Ledger::new);
    }

    pub(crate) fn id(&self, peer: usize) -> PersonId {
        self.client(peer).me().unwrap().id
    }

    /// Returns once the room has heard the answer.
    pub(crate) fn ask(&mut self, peer: usize, request: HostRequest) {
        self.client_mut(peer).ask_as_host(request);
        self.run_for(SECOND);
    }

    pub(crate) fn client(&self, peer: usize) -> &Client {
        &self.peers[peer].player.client
    }

    pub(crate) fn client_mut(&mut self, peer: usize) -> &mut Client {
        self.peers[peer].wakes_at = Some(self.now);
        &mut self.peers[peer].player.client
    }

    pub(crate) fn versus(&self, peer: usize) -> &Match {
        self.client(peer).current_match().unwrap()
    }

    pub(crate) fn round(&self, peer: usize) -> &LiveRound {
        self.versus(peer).round().unwrap()
    }

    pub(crate) fn phase(&self, peer: usize) -> Option<Phase> {
        Some(self.client(peer).current_match()?.round()?.phase(self.now))
    }

    /// The connection breaks, with all that is on it, and both ends are told.
    pub(crate) fn cut(&mut self, index: usize) {
        let peer = &mut self.peers[index];
        let Some(socket) = peer.socket else { return };
        for wire in [&mut peer.up, &mut peer.down] {
            wire.retain(|packet| packet.socket != socket);
            wire.push_back(Packet { at: self.now + peer.delay, socket, load: Load::Close });
        }
    }

    /// The page goes, and comes back after a while with nothing but its secret.
    pub(crate) fn reload(&mut self, index: usize, after: Micros) {
        self.cut(index);
        let peer = &mut self.peers[index];
        peer.frozen_until = self.now + after;
        let joining = Joining { is_returning: true, ..joining("", index as u128, 1) };
        peer.player.restart(Client::new(peer.frozen_until, joining));
        peer.socket = None;
        peer.wakes_at = Some(self.now);
    }

    pub(crate) fn run_for(&mut self, time: Micros) {
        let end = self.now + time;
        while self.now < end {
            self.step(end);
        }
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let end = self.now + 1200 * SECOND;
        while !is_done(self) {
            assert!(self.now < end, "it never happened");
            self.step(end);
        }
    }

    pub(crate) fn start(&mut self) {
        self.run_until(|world| (0..2).all(|peer| world.phase(peer) == Some(Phase::Playing)));
    }

    /// Until the next match has ended, and the news has got round.
    pub(crate) fn finish(&mut self) -> Report {
        let before = self.reports.len();
        self.run_until(|world| world.reports.len() > before);
        self.run_for(SECOND);
        self.reports[before].clone()
    }

    fn step(&mut self, end: Micros) {
        let tick = (self.now / TICK + 1) * TICK;
        let next = self.peers.iter().filter_map(Peer::next).fold(tick.min(end), Micros::min);
        self.now = self.now.max(next);
        if self.now == tick {
            self.room.tick(self.now);
            self.deliver();
        }
        for index in 0..self.peers.len() {
            self.serve(index);
            self.wake(index);
        }
    }

    fn serve(&mut self, index: usize) {
        let now = self.now;
        while self.peers[index].stalled_until <= now
            && let Some(packet) = self.peers[index].up.pop_front_if(|it| it.at <= now)
        {
            let Packet { socket, load, .. } = packet;
            match load {
                Load::Open => {
                    self.room.opened(now, socket, Admission::Anybody);
                    self.send_down(socket, Load::Open);
                }
                Load::Text(text) => {
                    self.ledger.iter_mut().for_each(|ledger| ledger.received(socket, &text));
                    self.room.received(now, socket, &text);
                }
                Load::Close => {
                    self.ledger.iter_mut().for_each(|ledger| ledger.lost(socket));
                    self.room.lost(now, socket);
                }
            }
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        for output in self.room.outputs() {
            self.ledger.iter_mut().for_each(|ledger| ledger.sent(&output));
            match output {
                Output::Send(socket, text) => self.send_down(socket, Load::Text(text.to_string())),
                Output::CatchUp(socket, texts) => {
                    texts.iter().for_each(|it| self.send_down(socket, Load::Text(it.to_string())));
                }
                Output::Close(socket, reason) => {
                    self.send_down(socket, Load::Text(reason.closing_message()));
                    self.send_down(socket, Load::Close);
                }
                Output::Report(report) => self.reports.push(report),
            }
        }
    }

    fn send_down(&mut self, socket: SocketId, load: Load) {
        if let Some(peer) = self.peers.iter_mut().find(|peer| peer.socket == Some(socket)) {
            let at = self.now + peer.delay + self.random.random_range(0..=peer.jitter);
            peer.down.push_back(Packet { at, socket, load });
        }
    }

    fn wake(&mut self, index: usize) {
        let now = self.now;
        let peer = &mut self.peers[index];
        if peer.next_at_home().is_none_or(|at| at > now) {
            return;
        }
        while peer.stalled_until <= now
            && let Some(Packet { socket, load, .. }) = peer.down.pop_front_if(|it| it.at <= now)
        {
            match load {
                _ if peer.socket != Some(socket) => {}
                Load::Open => peer.player.client.opened(now),
                Load::Text(text) => peer.player.client.received(now, &text),
                Load::Close => peer.player.client.lost(now),
            }
        }
        peer.wakes += 1;
        for command in peer.player.wake(now) {
            if command == SocketCommand::Open {
                self.sockets += 1;
                peer.socket = Some(SocketId(self.sockets));
            }
            let socket = peer.socket.expect("only an open socket takes commands");
            let load = match command {
                SocketCommand::Open => Load::Open,
                SocketCommand::Send(text) => {
                    peer.bytes_sent += text.len();
                    Load::Text((peer.tamper)(text))
                }
                SocketCommand::Close => {
                    peer.socket = None;
                    Load::Close
                }
            };
            let at = now + peer.delay + self.random.random_range(0..=peer.jitter);
            peer.up.push_back(Packet { at: at.max(peer.uplink_stalled_until), socket, load });
        }
        peer.wakes_at = peer.player.next_wake(now);
        assert!(peer.wakes_at.is_none_or(|at| at > now), "it would spin");
    }
}

impl Peer {
    fn arrival(&self, wire: &VecDeque<Packet>) -> Option<Micros> {
        wire.front().map(|packet| packet.at.max(self.stalled_until))
    }

    fn next_at_home(&self) -> Option<Micros> {
        let next = self.arrival(&self.down).into_iter().chain(self.wakes_at).min()?;
        Some(next.max(self.frozen_until))
    }

    fn next(&self) -> Option<Micros> {
        self.arrival(&self.up).into_iter().chain(self.next_at_home()).min()
    }
}
