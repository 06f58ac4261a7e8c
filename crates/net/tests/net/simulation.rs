//! Whole matches between bots, over good wires and bad.

use rand::RngExt;
use tetris_core::{Call, Driver, Event, Exit, Holes, Micros, Rules};
use tetris_net::{Ending, HostRequest, Match, PlayedRound, Reason, Status};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::ledger::{Ledger, sent_by};
use crate::world::World;

fn new_driver(versus: &Match, round: usize) -> Driver {
    Driver::new(versus.format().setup(versus.seed() + round as u64)).unwrap()
}

/// One seat of a round, played again with nothing but core.
#[derive(Default)]
pub(crate) struct Account {
    pub(crate) sent: u32,
    pub(crate) received: u32,
    topped_out_at: Option<Micros>,
}

pub(crate) fn account(versus: &Match, index: usize, seat: usize) -> Account {
    let round = &versus.rounds()[index];
    let (mut driver, mut account) = (new_driver(versus, index), Account::default());
    for &event in &round.calls[seat] {
        assert!(event.at <= round.length);
        account.sent += sent_by(&mut driver, |driver| driver.apply(event));
        if let Call::Receive { rows, .. } = event.call {
            account.received += u32::from(rows);
        }
    }
    let topped_out_at = driver.game().is_over().then(|| driver.now());
    Account { topped_out_at, ..account }
}

#[derive(Debug, Default)]
struct SimulationStats {
    rounds: u32,
    troubles: u32,
    late_players: usize,
    hosts_gone: u32,
    rows_sent: u32,
    rows_received: u32,
    rows_crossed: u32,
    /// Their target was out, or their round had ended.
    rows_too_late: u32,
}

fn random_style(world: &mut World) -> Style {
    let drops_at = world.random.random_range(14 * SECOND..23 * SECOND);
    Style::bot(world.random.random::<u32>().into(), 14 * SECOND, drops_at)
}

fn add_somebody(world: &mut World, first_to: u32, matches: usize) {
    let (style, delay) = (random_style(world), world.random.random_range(0..=400 * MS));
    world.add(first_to, style, matches, delay);
    world.peers.last_mut().unwrap().jitter = world.random.random_range(0..=100 * MS);
}

fn troubled_match(seed: u64, seats: usize, stats: &mut SimulationStats) {
    let mut world = World::new(seed);
    // A large room would need many rounds for anybody to win two.
    let first_to = world.random.random_range(1..=if seats < 9 { 2 } else { 1 });
    let bots = world.random.random_range(0..=(seats - 2).min(2));
    (bots..seats).for_each(|_| add_somebody(&mut world, first_to, 0));
    (0..bots).for_each(|_| world.ask(0, HostRequest::AddBot(3)));
    world.get_ready();
    let (style, watcher) = (random_style(&mut world), world.peers.len());
    world.keep_a_ledger(style);
    world.run_until(|world| world.phase(watcher).is_some());
    assert_eq!(world.versus(watcher).players().len(), seats);
    while world.reports.is_empty() {
        make_trouble(&mut world, watcher, stats);
        let end = world.now + world.random.random_range(0..40 * SECOND) / seats as u64;
        world.run_until(|world| world.now >= end || !world.reports.is_empty());
    }
    world.run_until(|world| world.versus(watcher).ending().is_some());
    let versus = world.versus(watcher).clone();
    check_rounds(&world.ledger.take().unwrap(), &versus, stats);
    // The last of them find their way back.
    world.run_for(40 * SECOND);
    check_agreement(&world, &versus);
    stats.late_players += versus.players().len() - seats;
}

fn make_trouble(world: &mut World, watcher: usize, stats: &mut SimulationStats) {
    let peer = world.random.random_range(0..world.peers.len());
    if peer == watcher || world.client(peer).status() != Status::Joined {
        return;
    }
    let longest = if world.random.random_ratio(1, 6) { 30 * SECOND } else { 6 * SECOND };
    let (now, length) = (world.now, world.random.random_range(0..longest));
    match world.random.random_range(0..11) {
        0 | 1 => world.cut(peer),
        2 | 3 => world.reload(peer, length),
        4 | 5 => world.peers[peer].stalled_until = now + length,
        6 | 7 => world.peers[peer].frozen_until = now + length,
        8 | 9 if world.peers.len() < 40 => add_somebody(world, 1, 1),
        _ => {
            let host = world.client(watcher).lobby().unwrap().host;
            let is_host = |&peer: &usize| world.client(peer).me().is_some_and(|me| me.id == host);
            if let Some(peer) = (0..watcher).find(is_host) {
                world.client_mut(peer).leave(now);
                stats.hosts_gone += 1;
            }
        }
    }
    stats.troubles += 1;
}

fn check_agreement(world: &World, versus: &Match) {
    assert_eq!(versus.ending(), Some(&world.reports[0].ending));
    let is_it = |other: &&Match| other.seed() == versus.seed();
    for (index, peer) in world.peers.iter().enumerate() {
        let client = &peer.player.client;
        if client.status() == Status::Closed(Reason::Left) {
            continue;
        }
        assert_eq!(client.status(), Status::Joined, "peer {index}");
        let has_played = versus.players().iter().any(|player| player.id == world.id(index));
        assert_eq!(peer.player.finished.iter().any(|it| is_it(&it)), has_played, "peer {index}");
        // A watcher who was away when it ended has nothing to show.
        for seen in peer.player.finished.iter().chain(client.current_match()).filter(is_it) {
            assert!(seen.rounds() == versus.rounds(), "peer {index} has other rounds");
            assert_eq!((seen.players(), seen.ending()), (versus.players(), versus.ending()));
        }
    }
}

fn check_rounds(ledger: &Ledger, versus: &Match, stats: &mut SimulationStats) {
    let ledgers = &ledger.rounds;
    assert_eq!(ledgers.len(), versus.rounds().len());
    for (index, (round, ledger)) in versus.rounds().iter().zip(ledgers).enumerate() {
        let mut lasted = Vec::new();
        for (seat, calls) in round.calls.iter().enumerate() {
            let in_time = ledger.calls(seat).partition_point(|event| event.at <= round.length);
            assert!(*calls == ledger.calls(seat)[..in_time], "seat {seat} has other calls");
            let topped_out = round.outs[seat].filter(|out| out.exit == Exit::ToppedOut);
            assert_eq!(account(versus, index, seat).topped_out_at, topped_out.map(|out| out.at));
            lasted.push(round.outs[seat].map_or(Micros::MAX, |out| out.at));
        }
        match &round.places {
            Some(places) => check_places(places, &lasted),
            None => assert!(versus.is_forfeited() || versus.ending() == Some(&Ending::Unfinished)),
        }
        stats.rounds += 1;
        stats.rows_sent += ledger.sent;
        stats.rows_received += ledger.received;
        stats.rows_crossed += ledger.crossed;
        stats.rows_too_late += ledger.in_flight() + ledger.unaimed;
    }
}

fn check_places(places: &[u32], lasted: &[Micros]) {
    for (&place, own) in places.iter().zip(lasted) {
        assert_eq!(place as usize, 1 + lasted.iter().filter(|&other| other > own).count());
    }
}

fn simulate(sizes: impl IntoIterator<Item = usize>) {
    let mut stats = SimulationStats::default();
    for (seed, seats) in (0..).zip(sizes) {
        println!("seed {seed}, {seats} seats");
        troubled_match(seed, seats, &mut stats);
    }
    println!("{stats:?}");
    assert!(stats.rows_crossed > 0 && stats.rows_received > 0);
    assert!(stats.hosts_gone > 0 && stats.late_players > 0);
    assert_eq!(stats.rows_sent, stats.rows_received + stats.rows_crossed + stats.rows_too_late);
}

#[test]
fn with_lag_drops_and_comings_and_goings_all_agree_and_every_row_is_accounted_for() {
    simulate([2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 6, 8, 16, 32]);
}

#[test]
#[ignore = "takes a minute"]
fn so_it_is_in_many_rooms_of_every_size() {
    simulate((2..=32).chain((2..8).cycle().take(150)));
}

/// Plays only the keys of a round, with every attack arriving in the instant that it is made.
fn on_one_machine(versus: &Match, index: usize, round: &PlayedRound) -> [Vec<Event>; 2] {
    let mut drivers = [0, 1].map(|_| new_driver(versus, index));
    let mut holes = Holes::new(Rules::MODERN, versus.seed().wrapping_add(index as u64));
    let is_key = |event: &&Event| matches!(event.call, Call::Steer(..));
    let mut keys = [0, 1].map(|seat| round.calls[seat].iter().filter(is_key).peekable());
    while drivers.iter().all(|driver| !driver.game().is_over()) {
        let next = [0, 1].map(|seat| {
            let key = keys[seat].peek().map_or(Micros::MAX, |key| key.at);
            drivers[seat].next_deadline().unwrap().min(key)
        });
        let seat = if next[0] <= next[1] { 0 } else { 1 };
        let at = next[seat];
        let rows = sent_by(&mut drivers[seat], |driver| {
            if !driver.step(at)
                && let Some(&Event { call: Call::Steer(steer, _), .. }) = keys[seat].next()
            {
                driver.steer(at, steer);
            }
        });
        if rows > 0 {
            let call = Call::Receive { rows: rows as u8, hole: holes.anywhere() };
            drivers[1 - seat].apply(Event { at, call });
        }
    }
    drivers.map(|driver| driver.recording().events.clone())
}

#[test]
fn with_no_delay_a_match_equals_the_same_keys_played_on_one_machine() {
    let mut rows = 0;
    for seed in 0..5 {
        let mut world = World::new(seed);
        world.add(2, Style::bot(seed + 100, 30 * SECOND, 30 * SECOND), 1, 0);
        world.add(2, Style::bot(seed + 777, 31 * SECOND, 31 * SECOND), 1, 0);
        world.finish();
        let versus = world.versus(0);
        for (index, round) in versus.rounds().iter().enumerate() {
            assert_eq!(round.calls, on_one_machine(versus, index, round));
            rows += account(versus, index, 0).received;
        }
    }
    assert!(rows > 50, "{rows}");
}

#[test]
fn a_player_sends_under_a_kilobyte_a_second_at_three_pieces_a_second() {
    let bots = [1, 2].map(|seed| Style::bot(seed, 60 * SECOND, 60 * SECOND));
    let mut world = World::duel(1, bots, [50 * MS; 2]);
    world.start();
    world.peers[0].bytes_sent = 0;
    world.run_for(10 * SECOND);
    // Leaves room for the six bytes of each WebSocket frame.
    assert!((400..950).contains(&(world.peers[0].bytes_sent / 10)));
}
