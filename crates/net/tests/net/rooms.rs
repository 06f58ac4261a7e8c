//! Seats, the queue and watchers.

use serde_json::json;
use tetris_net::{Ending, Forfeit, Side, SocketId};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::raw_room::RawRoom;
use crate::world::World;

fn seated(world: &World) -> Vec<&str> {
    let people = world.client(0).lobby().unwrap().people.iter();
    people.filter(|person| person.seated).map(|person| &*person.name).collect()
}

#[test]
fn the_first_to_arrive_sets_the_rounds_and_a_match_waits_for_both() {
    let mut world = World::new(1);
    world.add(3, Style::dropping_at(0), 1, 35 * MS);
    world.add(5, Style::dropping_at(SECOND), 0, 0);
    world.run_for(10 * SECOND);
    assert!(world.client(0).current_match().is_none());
    assert_eq!(world.client(0).round_trip(), Some(70 * MS));
    world.client_mut(1).set_ready(true);
    assert_eq!(world.finish().wins, [0, 3]);
}

#[test]
fn the_winner_stays_and_the_next_in_the_queue_sits_down() {
    let mut world = World::new(1);
    for (drops_at, matches) in [(0, 0), (1, 2), (2, 0), (3, 1)] {
        world.add(1, Style::dropping_at(drops_at * SECOND), matches, 0);
    }
    world.client_mut(2).set_queued(false);
    world.client_mut(0).set_ready(true);
    assert_eq!(world.finish().names, ["P0", "P1"]);
    assert_eq!(seated(&world), ["P1", "P3"]);
    assert_eq!(world.finish().names, ["P1", "P3"]);
    assert_eq!(seated(&world), ["P3", "P0"]);
}

#[test]
fn a_rematch_has_another_deal() {
    let mut world = World::new(1);
    world.add(1, Style::dropping_at(0), 2, 0);
    world.add(1, Style::dropping_at(SECOND), 2, 0);
    world.finish();
    world.finish();
    let [first, second] = &world.peers[0].player.finished[..] else { panic!() };
    assert_ne!(first.seed(), second.seed());
}

#[test]
fn somebody_who_arrives_mid_round_sees_it_at_once_with_the_score() {
    let mut world = World::duel(2, [10, 20].map(|at| Style::dropping_at(at * SECOND)), [0, 0]);
    world.run_for(20 * SECOND);
    world.add(1, Style::dropping_at(0), 0, 0);
    assert_eq!((world.versus(2).me(), world.versus(2).wins(Side::Second)), (None, 1));
    for (peer, side) in Side::BOTH.into_iter().enumerate() {
        let time = |peer| world.round(peer).time(side, world.now);
        assert!(time(peer) > 3 * SECOND && time(peer) - time(2) < 400 * MS);
        assert!(world.round(2).calls(side).len() >= 3);
    }
}

#[test]
fn to_leave_is_to_forfeit_at_once() {
    let mut world = World::duel(1, [Style::dropping_at(60 * SECOND); 2], [0, 0]);
    world.start();
    let now = world.now;
    world.client_mut(1).leave(now);
    world.run_for(MS);
    let ending = Ending::Forfeited { by: Side::Second, why: Forfeit::Left };
    assert_eq!(world.versus(0).ending(), Some(ending));
    assert_eq!(seated(&world), ["P0"]);
}

#[test]
fn a_room_lasts_while_somebody_is_in_it_or_may_come_back() {
    let mut room = RawRoom::new();
    room.join(0);
    room.say(0, json!("leave"));
    assert!(room.room.is_empty());
    room.join(1);
    room.room.lost(0, SocketId(1));
    room.pass(20 * SECOND - 1);
    assert!(!room.room.is_empty());
    room.pass(1);
    assert!(room.room.is_empty());
}
