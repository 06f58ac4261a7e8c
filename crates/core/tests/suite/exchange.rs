//! Where attacks go, and what they cancel on the way.

use tetris_core::{Call, GarbageExchange, Holes, Rules, SeatId, Team};

const SEED: u64 = 7;

fn seat(number: u8) -> SeatId {
    SeatId::new(number)
}

fn exchange(teams: &[u8]) -> GarbageExchange {
    let teams: Vec<Team> = teams.iter().map(|&team| Team::new(team)).collect();
    GarbageExchange::new(Rules::MODERN, SEED, &teams)
}

fn rows_for(exchange: &GarbageExchange, number: u8) -> Vec<u8> {
    exchange.incoming(seat(number)).attacks().map(|attack| attack.rows).collect()
}

/// The targets of so many attacks by one seat.
fn targets(exchange: &mut GarbageExchange, sender: u8, attacks: usize) -> Vec<usize> {
    (0..attacks).map(|_| exchange.send(seat(sender), 1, 0).unwrap().number()).collect()
}

#[test]
fn each_attack_takes_the_next_hole_of_the_seed_whoever_sends_it() {
    let mut exchange = exchange(&[0, 1]);
    let mut holes = Holes::new(Rules::MODERN, SEED);
    for (sender, target) in [(0, 1), (1, 0), (1, 0), (0, 1)] {
        assert_eq!(exchange.send(seat(sender), 2, 0), Some(seat(target)));
        let expected = Call::Receive { rows: 2, hole: holes.anywhere() };
        assert_eq!(exchange.receive(seat(target)), Some(expected));
    }
}

#[test]
fn crossing_attacks_cancel_from_the_oldest_and_only_the_rest_goes_on() {
    let mut exchange = exchange(&[0, 1]);
    exchange.send(seat(0), 2, 0);
    exchange.send(seat(0), 4, 0);
    assert_eq!(exchange.send(seat(1), 3, 0), None);
    assert_eq!(rows_for(&exchange, 1), [3]);
    assert_eq!(exchange.send(seat(1), 4, 0), Some(seat(0)));
    assert_eq!((rows_for(&exchange, 0), rows_for(&exchange, 1)), (vec![1], vec![]));
}

#[test]
fn a_landing_that_sends_nothing_attacks_nobody() {
    assert_eq!(exchange(&[0, 1]).send(seat(0), 0, 0), None);
}

#[test]
fn an_attack_is_overdue_only_after_its_deadline() {
    let mut exchange = exchange(&[0, 1]);
    exchange.send(seat(0), 1, 50);
    assert!(!exchange.incoming(seat(1)).is_overdue(50));
    assert!(exchange.incoming(seat(1)).is_overdue(51));
}

#[test]
fn attacks_go_round_the_rivals_and_pass_over_teammates_and_those_who_are_out() {
    let mut exchange = exchange(&[0, 1, 2, 1, 3]);
    assert_eq!(targets(&mut exchange, 1, 4), [2, 4, 0, 2]);
    exchange.knock_out(seat(4));
    assert_eq!(targets(&mut exchange, 1, 3), [0, 2, 0]);
}

#[test]
fn the_last_team_is_known_only_once_all_others_are_out() {
    let mut exchange = exchange(&[0, 1, 0, 1]);
    exchange.knock_out(seat(0));
    exchange.knock_out(seat(1));
    assert_eq!(exchange.last_team(), None);
    exchange.knock_out(seat(2));
    assert_eq!(exchange.last_team(), Some(Team::new(1)));
}
