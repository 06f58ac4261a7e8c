//! Who is in a room, who plays, and what its host can do.

use serde_json::json;
use tetris_core::SeatId;
use tetris_net::{Format, FormatKind, HostRequest, Person, Phase, Reason, SocketId, Status};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::raw_room::{RawRoom, hello, won_by};
use crate::world::World;

/// The later in the list, the longer they last.
pub(crate) fn party_of(count: u64) -> World {
    World::party((0..count).map(|index| Style::dropping_at(index * 200 * MS)))
}

fn people(world: &World, peer: usize) -> &[Person] {
    &world.client(peer).lobby().unwrap().people
}

fn seated(world: &World) -> Vec<&str> {
    people(world, 0).iter().filter(|person| person.seated).map(|person| &*person.name).collect()
}

#[test]
fn the_first_to_arrive_sets_the_rounds_and_a_match_of_two_waits_for_both() {
    let mut world = World::new(1);
    world.add(3, Style::dropping_at(0), 1, 35 * MS);
    world.add(5, Style::dropping_at(SECOND), 0, 0);
    world.run_for(100 * SECOND);
    assert!(world.client(0).current_match().is_none());
    assert_eq!(world.client(0).round_trip(), Some(70 * MS));
    world.client_mut(1).set_ready(true);
    assert_eq!(world.finish().wins, [0, 3]);
}

#[test]
fn nobody_blocks_a_room_by_doing_nothing() {
    for (size, wait) in [(3, 20 * SECOND), (5, 60 * SECOND)] {
        let mut world = party_of(size);
        (1..3).for_each(|peer| world.client_mut(peer).set_ready(true));
        world.run_for(wait - SECOND);
        assert!(world.client(0).current_match().is_none());
        assert!(world.client(0).lobby().unwrap().starts_in.is_some());
        assert_eq!(world.finish().names, ["P1", "P2"]);
    }
}

#[test]
fn of_more_than_thirty_two_the_rest_watch_and_play_next() {
    let mut world = party_of(34);
    world.get_ready();
    assert_eq!(world.finish().names.len(), 32);
    assert_eq!(world.versus(33).me(), None);
    assert_eq!(seated(&world)[..3], ["P31", "P32", "P33"]);
}

#[test]
fn the_winner_stays_and_a_new_name_keeps_its_place_in_the_queue() {
    let mut world = party_of(5);
    world.ask(0, HostRequest::Format(Format { kind: FormatKind::WinnerStays, first_to: 1 }));
    world.client_mut(2).set_watching(true);
    world.client_mut(3).set_name("New");
    world.get_ready();
    assert_eq!(world.finish().names, ["P0", "P1"]);
    assert_eq!(seated(&world), ["P1", "New"]);
    world.get_ready();
    assert_eq!(world.finish().names, ["P1", "New"]);
    assert_eq!(seated(&world), ["New", "P4"]);
}

#[test]
fn a_rematch_has_another_deal_and_the_table_adds_both_up() {
    let mut world = party_of(3);
    for _ in 0..2 {
        world.get_ready();
        world.finish();
    }
    let [first, second] = &world.peers[0].player.finished[..] else { panic!() };
    assert_ne!(first.seed(), second.seed());
    let table: Vec<_> = people(&world, 0).iter().map(|it| (it.matches, it.wins)).collect();
    assert_eq!(table, [(2, 0), (2, 0), (2, 2)]);
}

#[test]
fn somebody_who_arrives_mid_round_sees_it_at_once_and_plays_the_next() {
    let mut world = World::duel(3, [10, 20].map(|at| Style::dropping_at(at * SECOND)), [0, 0]);
    world.run_for(20 * SECOND);
    world.add(1, Style::dropping_at(0), 1, 0);
    assert_eq!((world.versus(2).me(), world.versus(2).wins(SeatId::new(1))), (None, 1));
    for (peer, seat) in SeatId::first(2).enumerate() {
        let time = world.round(peer).time(world.now);
        assert!(time > 3 * SECOND && time - world.round(2).remote_time(seat, world.now) < 600 * MS);
        assert!(world.round(2).calls(seat).len() >= 3);
    }
    world.finish();
    let seats: Vec<usize> = world.versus(2).rounds().iter().map(|it| it.calls.len()).collect();
    assert_eq!((seats, world.versus(2).me()), (vec![2, 2, 3], Some(SeatId::new(2))));
}

#[test]
fn to_leave_is_to_forfeit_at_once_and_the_role_of_host_passes_on() {
    let mut world = World::duel(1, [Style::dropping_at(60 * SECOND); 2], [0, 0]);
    world.start();
    let now = world.now;
    world.client_mut(0).leave(now);
    world.run_for(MS);
    assert_eq!(world.versus(1).ending(), Some(&won_by(1)));
    world.run_for(SECOND);
    assert_eq!(world.client(1).lobby().unwrap().host, world.id(1));
}

#[test]
fn only_the_host_changes_the_room_and_whom_they_remove_stays_out() {
    let mut world = party_of(3);
    world.ask(1, HostRequest::Remove(world.id(2)));
    world.ask(1, HostRequest::Handicap(world.id(1), 25));
    assert_eq!((people(&world, 1).len(), people(&world, 1)[1].handicap), (3, 100));
    world.ask(0, HostRequest::Remove(world.id(2)));
    assert_eq!(world.client(2).status(), Status::Closed(Reason::Removed));
    world.reload(2, 0);
    world.run_for(SECOND);
    assert_eq!(world.client(2).status(), Status::Closed(Reason::Removed));
}

#[test]
fn the_host_starts_without_the_unready() {
    let mut world = party_of(4);
    world.client_mut(2).set_ready(true);
    world.run_for(SECOND);
    world.ask(0, HostRequest::Start);
    assert_eq!(seated(&world), ["P0", "P2"]);
}

#[test]
fn bots_play_on_when_the_person_who_ran_them_leaves() {
    let mut world = World::party([1, 2].map(|it| Style::bot(it, 20 * SECOND, 20 * SECOND)));
    (0..9).for_each(|_| world.ask(0, HostRequest::AddBot(2)));
    assert_eq!(people(&world, 1).iter().filter(|person| person.bot == Some(2)).count(), 7);
    world.get_ready();
    world.start();
    world.run_for(3 * SECOND);
    let (now, bot) = (world.now, SeatId::new(8));
    let before = world.round(1).calls(bot).to_vec();
    world.client_mut(0).leave(now);
    world.run_for(3 * SECOND);
    assert_eq!((world.phase(1), world.round(1).steers(bot)), (Some(Phase::Playing), true));
    world.finish();
    let calls = &world.versus(1).rounds()[0].calls[8];
    assert!(!before.is_empty() && calls.starts_with(&before) && calls.len() > 2 * before.len());
}

#[test]
fn no_two_people_have_the_same_name_or_none() {
    let mut room = RawRoom::new();
    for (socket, name) in (0..).zip(["Ann", "ann", "", " "]) {
        room.open(socket);
        room.say(socket, hello(name, socket, 1));
    }
    let people = room.last(3, "lobby").unwrap()["people"].as_array().unwrap();
    let names: Vec<_> = people.iter().map(|person| person["name"].clone()).collect();
    assert_eq!(names, ["Ann", "ann (2)", "Coral Otter", "Green Panda"]);
}

#[test]
fn a_code_that_names_no_room_makes_none_unless_asked() {
    let mut room = RawRoom::new();
    let mut only_joins = hello("Ann", 0, 1);
    only_joins["hello"]["format"] = json!(null);
    room.open(0);
    assert_eq!(room.say(0, &only_joins), Some(Reason::NoSuchRoom));
    room.join(1);
    room.open(2);
    assert_eq!(room.say(2, &only_joins), None);
}

#[test]
fn a_room_lasts_while_somebody_is_in_it_and_ten_minutes_after_they_drop() {
    let mut room = RawRoom::new();
    room.join(0);
    room.say(0, json!("leave"));
    assert!(room.room.is_empty());
    room.join(1);
    room.room.lost(0, SocketId(1));
    room.pass(600 * SECOND);
    assert!(!room.room.is_empty());
    room.pass(20 * SECOND);
    assert!(room.room.is_empty());
}

#[test]
fn a_client_in_a_quiet_lobby_wakes_about_twice_a_second() {
    let mut world = party_of(2);
    world.peers[0].wakes = 0;
    world.run_for(60 * SECOND);
    assert!((60..=125).contains(&world.peers[0].wakes), "{}", world.peers[0].wakes);
}

#[test]
fn a_host_wins_nothing_by_removing_the_rival_and_ejects_nobody_else_on_that_machine() {
    let mut room = RawRoom::playing();
    let mut second_launch = hello("Cat", 2, 1);
    second_launch["hello"]["earlier"] = json!([format!("{:032x}", 1)]);
    room.open(2);
    room.say(2, &second_launch);
    room.say(0, json!({"host": {"remove": 2}}));
    assert_eq!(room.ending, Some(tetris_net::Ending::Unfinished));
    room.open(3);
    assert_eq!(room.say(3, &second_launch), None);
}

#[test]
fn the_ready_who_are_all_in_one_team_are_split_if_the_host_does_nothing() {
    let mut world = party_of(4);
    world.ask(0, HostRequest::Format(Format { kind: FormatKind::Teams, first_to: 1 }));
    [1, 3].into_iter().for_each(|peer| world.client_mut(peer).set_ready(true));
    assert_eq!(world.finish().ending, won_by(1));
}
