//! Where attacks go, and what they cancel on the way.

use tetris_core::{
    Call, Deal, Game, GarbageExchange, Holes, Piece, Rules, SeatId, Setup, Steer, Targeting, Team,
};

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
    (0..attacks).map(|_| exchange.send(seat(sender), 1, 0, 0).unwrap().number()).collect()
}

#[test]
fn each_attack_takes_the_next_hole_of_the_seed_whoever_sends_it() {
    let mut exchange = exchange(&[0, 1]);
    let mut holes = Holes::new(Rules::MODERN, SEED);
    for (sender, target) in [(0, 1), (1, 0), (1, 0), (0, 1)] {
        assert_eq!(exchange.send(seat(sender), 2, 0, 0), Some(seat(target)));
        let expected = Call::Receive { rows: 2, hole: holes.anywhere() };
        assert_eq!(exchange.receive(seat(target)), Some(expected));
    }
}

#[test]
fn crossing_attacks_cancel_from_the_oldest_and_only_the_rest_goes_on() {
    let mut exchange = exchange(&[0, 1]);
    exchange.send(seat(0), 2, 0, 0);
    exchange.send(seat(0), 4, 0, 0);
    assert_eq!(exchange.send(seat(1), 3, 0, 0), None);
    assert_eq!(rows_for(&exchange, 1), [3]);
    assert_eq!(exchange.send(seat(1), 4, 0, 0), Some(seat(0)));
    assert_eq!((rows_for(&exchange, 0), rows_for(&exchange, 1)), (vec![1], vec![]));
}

#[test]
fn a_landing_that_sends_nothing_attacks_nobody() {
    assert_eq!(exchange(&[0, 1]).send(seat(0), 0, 0, 0), None);
}

#[test]
fn an_attack_is_overdue_only_after_its_deadline() {
    let mut exchange = exchange(&[0, 1]);
    exchange.send(seat(0), 1, 0, 50);
    assert!(!exchange.incoming(seat(1)).is_overdue(50));
    assert!(exchange.incoming(seat(1)).is_overdue(51));
}

#[test]
fn attacks_go_to_the_least_attacked_and_pass_over_teammates_and_those_who_are_out() {
    let mut exchange = exchange(&[0, 1, 2, 1, 3]);
    let sorted = |mut targets: Vec<usize>| {
        targets.sort_unstable();
        targets
    };
    assert_eq!(sorted(targets(&mut exchange, 1, 3)), [0, 2, 4]);
    exchange.knock_out(seat(4));
    assert_eq!(sorted(targets(&mut exchange, 1, 4)), [0, 0, 2, 2]);
}

#[test]
fn an_attack_goes_to_the_target_that_was_shown_and_another_seed_shows_others() {
    let shown = |seed| {
        let exchange = GarbageExchange::new(Rules::MODERN, seed, &Team::one_each(8));
        SeatId::first(8).map(|id| exchange.target(id)).collect::<Vec<_>>()
    };
    assert_ne!(shown(1), shown(2));
    let mut exchange = GarbageExchange::new(Rules::MODERN, 1, &Team::one_each(8));
    assert_eq!(exchange.send(seat(3), 1, 0, 0), shown(1)[3]);
}

/// A game in which so many O pieces have been dropped on each other.
fn tower(pieces: usize) -> Game {
    let mut game = Game::new(&Setup::new(Rules::MODERN, Deal::Fixed(vec![Piece::O]))).unwrap();
    (0..pieces).for_each(|_| _ = game.steer(Steer::HardDrop));
    game
}

#[test]
fn a_seat_can_aim_at_its_attacker_or_at_the_highest_stack() {
    let mut exchange = exchange(&[0, 1, 2, 3, 4]);
    exchange.note_landing(seat(3), &tower(3));
    exchange.note_landing(seat(2), &tower(2));
    exchange.set_targeting(seat(0), Targeting::Highest);
    assert_eq!(targets(&mut exchange, 0, 3), [3, 3, 3]);
    while exchange.receive(seat(3)).is_some() {}
    exchange.set_targeting(seat(3), Targeting::Attackers);
    assert_eq!(targets(&mut exchange, 3, 3), [0, 0, 0]);
}

#[test]
fn with_three_or_more_attacks_grow_by_half_after_two_minutes_and_each_minute_on() {
    let rows = |seats: &[u8], seconds: u64| {
        let mut exchange = exchange(seats);
        let target = exchange.send(seat(0), 4, seconds * 1_000_000, 0).unwrap();
        rows_for(&exchange, target.number() as u8)[0]
    };
    assert_eq!([119, 120, 179, 180, 240].map(|at| rows(&[0, 1, 2], at)), [4, 6, 6, 8, 10]);
    assert_eq!(rows(&[0, 1], 600), 4);
}

#[test]
fn a_handicap_scales_what_is_aimed_at_a_seat_and_fractions_carry_over() {
    let mut exchange = exchange(&[0, 1]);
    exchange.set_handicap(seat(1), 25);
    let sent = [3, 3, 1, 1].map(|rows| exchange.send(seat(0), rows, 0, 0).is_some());
    assert_eq!((sent, rows_for(&exchange, 1)), ([false, true, false, true], vec![1, 1]));
    exchange.set_handicap(seat(0), 200);
    exchange.send(seat(1), 5, 0, 0);
    assert_eq!(rows_for(&exchange, 0), [6]);
}

#[test]
fn a_knock_out_goes_to_the_last_attacker_whose_rows_rose() {
    let mut exchange = exchange(&[0, 1, 1]);
    let mut game = tower(0);
    let mut attack = |exchange: &mut GarbageExchange, from: u8, rows: u32, lands: bool| {
        exchange.send(seat(from), rows, 0, 0);
        let Some(Call::Receive { rows, hole }) = exchange.receive(seat(0)) else { panic!() };
        game.receive(rows, hole);
        if lands {
            game.steer(Steer::HardDrop);
            exchange.note_landing(seat(0), &game);
        }
    };
    attack(&mut exchange, 1, 8, false);
    assert_eq!(exchange.clone().knock_out(seat(0)), None);
    // Only eight rows rise at a time, so the later attack still waits.
    attack(&mut exchange, 2, 1, true);
    assert_eq!(exchange.knock_out(seat(0)), Some(seat(1)));
}
