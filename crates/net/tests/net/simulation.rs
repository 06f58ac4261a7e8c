//! Whole matches between bots, over good wires and bad.

use rand::RngExt;
use tetris_core::{Call, Deal, Driver, Event, Holes, Micros, Rules, Setup};
use tetris_net::{Ending, Forfeit, Match, PlayedRound, Side, Status};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::ledger::{Ledger, sent_by};
use crate::world::World;

fn new_driver(versus: &Match, round: usize) -> Driver {
    let seed = versus.seed().wrapping_add(round as u64);
    Driver::new(Setup::new(Rules::MODERN, Deal::Seeded(seed))).unwrap()
}

/// One side of a round, played again with nothing but core.
#[derive(Default)]
pub(crate) struct Account {
    pub(crate) sent: u32,
    pub(crate) received: u32,
    topped_out: bool,
}

pub(crate) fn account(versus: &Match, index: usize, side: Side) -> Account {
    let round = &versus.rounds()[index];
    let (mut driver, mut account) = (new_driver(versus, index), Account::default());
    for &event in &round.calls[side] {
        assert!(event.at <= round.length);
        account.sent += sent_by(&mut driver, |driver| driver.apply(event));
        if let Call::Receive { rows, .. } = event.call {
            account.received += u32::from(rows);
        }
    }
    Account { topped_out: driver.game().is_over(), ..account }
}

#[derive(Debug, Default)]
struct SimulationStats {
    matches: u32,
    forfeits: u32,
    rounds: u32,
    cuts: u32,
    rows_sent: u32,
    rows_received: u32,
    rows_crossed: u32,
    /// When their round ended.
    rows_in_flight: u32,
}

fn troubled_match(seed: u64, tally: &mut SimulationStats) {
    let mut world = World::new(seed);
    let first_to = world.random.random_range(1..=2);
    for matches in [1, 1, 0] {
        let drops_at = world.random.random_range(22 * SECOND..23 * SECOND);
        let style = Style::bot(world.random.random(), 15 * SECOND, drops_at);
        let delay = world.random.random_range(0..=400 * MS);
        world.add(first_to, style, matches, delay);
        world.peers.last_mut().unwrap().jitter = world.random.random_range(0..=100 * MS);
    }
    world.add_listener();
    while world.reports.is_empty() {
        world.keep_listening();
        let calm = world.random.random_range(8 * SECOND..20 * SECOND);
        world.run_for(calm);
        let peer = world.random.random_range(0..3);
        let length = world.random.random_range(0..6 * SECOND);
        match world.random.random_range(0..4) {
            _ if !world.reports.is_empty() => break,
            0 => world.cut(peer),
            1 => world.reload(peer, length),
            2 => world.peers[peer].stalled_until = world.now + length,
            _ => world.peers[peer].frozen_until = world.now + length,
        }
        tally.cuts += 1;
    }
    world.run_for(15 * SECOND);
    check(&world, tally);
}

fn check(world: &World, tally: &mut SimulationStats) {
    let [report] = &world.reports[..] else { panic!("{:?}", world.reports) };
    let versus = world.versus(0);
    for peer in 0..3 {
        assert_eq!(world.client(peer).status(), Status::Joined);
        assert_eq!(world.peers[peer].player.finished.len(), usize::from(peer < 2));
    }
    // A watcher who was reloading when it ended has nothing to show.
    for seen in (0..3).filter_map(|peer| world.client(peer).current_match()) {
        assert_eq!(seen.rounds(), versus.rounds());
        assert_eq!(seen.ending(), Some(report.ending));
        assert_eq!(Side::BOTH.map(|side| seen.wins(side)), report.wins);
    }
    match report.ending {
        Ending::Won(_) => {}
        Ending::Forfeited { why: Forfeit::Halts, .. } => tally.forfeits += 1,
        ending => panic!("{ending:?}"),
    }
    tally.matches += 1;
    let ledgers = Ledger::of_match(&world.overheard);
    assert_eq!(ledgers.len(), versus.rounds().len());
    for (index, (round, ledger)) in versus.rounds().iter().zip(&ledgers).enumerate() {
        for side in Side::BOTH {
            let in_time = ledger.calls(side).partition_point(|event| event.at <= round.length);
            assert_eq!(round.calls[side], ledger.calls(side)[..in_time]);
            assert_eq!(account(versus, index, side).topped_out, round.winner == Some(side.other()));
        }
        tally.rounds += 1;
        tally.rows_sent += ledger.sent;
        tally.rows_received += ledger.received;
        tally.rows_crossed += ledger.crossed;
        tally.rows_in_flight += ledger.in_flight();
    }
}

fn simulate(matches: u64) {
    let mut tally = SimulationStats::default();
    for seed in 0..matches {
        println!("seed {seed}");
        troubled_match(seed, &mut tally);
    }
    println!("{tally:?}");
    assert!(tally.rows_crossed > 0 && tally.rows_received > 0);
    assert_eq!(tally.rows_sent, tally.rows_received + tally.rows_crossed + tally.rows_in_flight);
}

#[test]
fn with_delay_jitter_and_cuts_everybody_agrees_and_every_row_is_accounted_for() {
    simulate(25);
}

#[test]
#[ignore = "takes a minute"]
fn so_it_is_in_a_thousand_matches() {
    simulate(1000);
}

/// Plays only the keys of a round, with every attack arriving in the instant that it is made.
fn on_one_machine(versus: &Match, index: usize, round: &PlayedRound) -> [Vec<Event>; 2] {
    let mut drivers = Side::BOTH.map(|_| new_driver(versus, index));
    let mut holes = Holes::new(Rules::MODERN, versus.seed().wrapping_add(index as u64));
    let is_key = |event: &&Event| matches!(event.call, Call::Steer(..));
    let mut keys = Side::BOTH.map(|side| round.calls[side].iter().filter(is_key).peekable());
    while drivers.iter().all(|driver| !driver.game().is_over()) {
        let next = Side::BOTH.map(|side| {
            let key = keys[side].peek().map_or(Micros::MAX, |key| key.at);
            drivers[side].next_deadline().unwrap().min(key)
        });
        let side = if next[0] <= next[1] { Side::First } else { Side::Second };
        let at = next[side];
        let rows = sent_by(&mut drivers[side], |driver| {
            if !driver.step(at)
                && let Some(&Event { call: Call::Steer(steer, _), .. }) = keys[side].next()
            {
                driver.steer(at, steer);
            }
        });
        if rows > 0 {
            let call = Call::Receive { rows: rows as u8, hole: holes.anywhere() };
            drivers[side.other()].apply(Event { at, call });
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
            rows += account(versus, index, Side::First).received;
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
    assert!((400..900).contains(&(world.peers[0].bytes_sent / 10)));
}
