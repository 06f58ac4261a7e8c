//! A room, its clients and the wires between them.

use std::collections::VecDeque;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tetris_core::Micros;
use tetris_net::{Client, LiveRound, Match, Output, Phase, Report, Room, SocketCommand, SocketId};
use tetris_testkit::online::{MS, Player, SECOND, Style};

use crate::raw_room::hello;

const TICK: Micros = 100 * MS;
const LISTENER: SocketId = SocketId(u64::MAX);

pub(crate) struct World {
    pub(crate) now: Micros,
    pub(crate) room: Room,
    pub(crate) peers: Vec<Peer>,
    pub(crate) reports: Vec<Report>,
    /// All that the listener was sent.
    pub(crate) overheard: Vec<String>,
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
            overheard: Vec::new(),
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
        let client = Client::new(self.now, &format!("P{index}"), first_to, index as u128);
        self.peers.push(Peer {
            player: Player::new(client, style, matches),
            delay,
            jitter: 0,
            stalled_until: 0,
            uplink_stalled_until: 0,
            frozen_until: 0,
            tamper: |text| text,
            bytes_sent: 0,
            socket: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
            wakes_at: Some(self.now),
        });
        self.run_until(|world| world.client(index).lobby().is_some());
    }

    /// A watcher with no wire, who misses nothing.
    pub(crate) fn add_listener(&mut self) {
        self.room.opened(self.now, LISTENER);
        self.room.received(self.now, LISTENER, &hello("Listener", u64::MAX, 1).to_string());
        self.room.received(self.now, LISTENER, r#"{"queue":false}"#);
    }

    pub(crate) fn keep_listening(&mut self) {
        self.room.received(self.now, LISTENER, r#"{"ping":0}"#);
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

    /// The page goes, and comes back after a while with nothing but its seat token.
    pub(crate) fn reload(&mut self, index: usize, after: Micros) {
        self.cut(index);
        let peer = &mut self.peers[index];
        peer.frozen_until = self.now + after;
        let seat_token = peer.player.client.seat_token();
        peer.player.client = Client::from_seat_token(peer.frozen_until, &seat_token).unwrap();
        peer.player.games = None;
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
        }
        for index in 0..self.peers.len() {
            self.serve(index);
            self.wake(index);
        }
    }

    fn serve(&mut self, index: usize) {
        let now = self.now;
        let peer = &mut self.peers[index];
        while peer.stalled_until <= now
            && let Some(Packet { socket, load, .. }) = peer.up.pop_front_if(|it| it.at <= now)
        {
            match load {
                Load::Open => {
                    self.room.opened(now, socket);
                    peer.down.push_back(Packet { at: now + peer.delay, socket, load: Load::Open });
                }
                Load::Text(text) => self.room.received(now, socket, &text),
                Load::Close => self.room.lost(now, socket),
            }
        }
        for output in self.room.outputs() {
            match output {
                Output::Send(LISTENER, text) => self.overheard.push(text),
                Output::Send(socket, text) => self.send_down(socket, Load::Text(text)),
                Output::Close(socket, reason) => {
                    self.send_down(socket, Load::Text(reason.closing_message()));
                    self.send_down(socket, Load::Close);
                }
                Output::Report(report) => self.reports.push(report),
                other => panic!("{other:?}"),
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
        for order in peer.player.wake(now) {
            if order == SocketCommand::Open {
                self.sockets += 1;
                peer.socket = Some(SocketId(self.sockets));
            }
            let socket = peer.socket.expect("only an open socket takes orders");
            let load = match order {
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
