//! Teams, handicaps, targets and races.

use tetris_core::{Exit, Goal, Rules, SeatId, Targeting, WinBy};
use tetris_net::{Ending, Format, FormatKind, HostRequest, Race};
use tetris_testkit::online::{SECOND, Style};

use crate::rooms::party_of;
use crate::simulation::account;
use crate::world::World;

/// Plays well for half a minute.
fn attacker() -> Style {
    Style::bot(1, 30 * SECOND, 40 * SECOND)
}

fn idler(seconds: u64) -> Style {
    Style::dropping_at(seconds * SECOND)
}

fn race(rules: &Rules, goal: Goal, win_by: WinBy) -> HostRequest {
    let (mode, level) = ("any".to_owned(), *rules.start_levels().start());
    let race =
        Race { mode, rules: rules.name().to_owned(), level, level_rises: false, goal, win_by };
    HostRequest::Format(Format { kind: FormatKind::Race(race), first_to: 1 })
}

fn play(world: &mut World) -> Ending {
    world.get_ready();
    world.finish().ending
}

#[test]
fn places_go_by_the_time_of_the_top_out() {
    assert_eq!(play(&mut party_of(4)), Ending::Places(vec![4, 3, 2, 1]));
}

#[test]
fn a_team_wins_together_and_never_attacks_its_own() {
    let mut world = World::party([attacker(), idler(31), idler(20), idler(32)]);
    world.ask(0, HostRequest::Format(Format { kind: FormatKind::Teams, first_to: 1 }));
    assert_eq!(play(&mut world), Ending::Places(vec![1, 2, 1, 2]));
    let received = [0, 1, 2, 3].map(|seat| account(world.versus(0), 0, seat).received);
    assert!(received[1] > 0 && received[3] > 0 && received[2] == 0, "{received:?}");
}

#[test]
fn a_handicap_scales_what_arrives_and_the_knock_out_goes_to_the_attacker() {
    for percent in [25, 200] {
        let mut world = World::party([attacker(), idler(29)]);
        world.ask(0, HostRequest::Handicap(world.id(1), percent));
        play(&mut world);
        let [first, second] = [0, 1].map(|seat| account(world.versus(0), 0, seat));
        assert!(first.sent >= 8);
        assert_eq!(second.received, first.sent * percent / 100);
        assert_eq!(world.versus(1).rounds()[0].outs[1].unwrap().by, Some(0));
        assert_eq!(world.client(1).lobby().unwrap().people[0].knock_outs, 1);
    }
}

#[test]
fn everybody_sees_the_target_that_a_player_asks_for() {
    let blind = Style { is_blind: true, ..idler(0) };
    let mut world = World::party([idler(60), idler(60), idler(60), blind]);
    world.get_ready();
    world.start();
    (0..3).for_each(|peer| world.client_mut(peer).set_targeting(Targeting::Highest));
    world.run_for(3 * SECOND);
    let targets: Vec<_> = SeatId::first(3).map(|seat| world.round(3).target(seat)).collect();
    assert_eq!(targets, [Some(SeatId::new(3)); 3]);
}

#[test]
fn once_one_finishes_a_sprint_or_a_dig_the_rest_have_as_long_again() {
    for goal in [Goal::Lines(10), Goal::Dig { rows: 6, showing: 4 }] {
        let mut world = World::party([idler(900), Style::bot(1, 900 * SECOND, 900 * SECOND)]);
        world.ask(0, race(Rules::MODERN, goal, WinBy::LeastTime));
        assert_eq!(play(&mut world), Ending::Places(vec![2, 1]));
        let round = &world.versus(0).rounds()[0];
        let finish = round.outs[1].filter(|out| out.exit == Exit::Finished).unwrap();
        assert_eq!((round.outs[0], round.length), (None, 2 * finish.at));
        assert_eq!(account(world.versus(0), 0, 0).received, 0);
    }
}

#[test]
fn an_ultra_ends_at_its_time_and_goes_by_points() {
    let mut world = World::party([idler(60), attacker(), idler(9)]);
    world.ask(0, race(Rules::MODERN, Goal::Time(10 * SECOND), WinBy::MostPoints));
    assert_eq!(play(&mut world), Ending::Places(vec![3, 1, 2]));
    assert_eq!(world.versus(0).rounds()[0].length, 10 * SECOND);
}

#[test]
fn a_marathon_is_raced_under_every_rule_set_and_its_leader_need_not_play_on() {
    for rules in Rules::ALL {
        let mut world = World::party([idler(0), Style::bot(1, 900 * SECOND, 900 * SECOND)]);
        world.ask(0, race(rules, Goal::Survive, WinBy::MostPointsUntilAhead));
        assert_eq!(play(&mut world), Ending::Places(vec![2, 1]), "{}", rules.name());
        assert!(world.versus(0).forfeits().is_empty());
        assert_eq!(world.versus(0).rounds()[0].outs[1], None, "{}", rules.name());
    }
}

#[test]
fn one_person_can_race_alone() {
    let mut world = World::party([attacker()]);
    world.ask(0, race(Rules::MODERN, Goal::Lines(4), WinBy::LeastTime));
    assert_eq!(play(&mut world), Ending::Places(vec![1]));
}
