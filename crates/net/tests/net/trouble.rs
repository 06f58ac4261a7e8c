//! When things go wrong.

use serde_json::json;
use tetris_core::{Exit, SeatId};
use tetris_net::{Client, Ending, Forfeit, Phase, Reason, Room, SocketCommand, SocketId, Status};
use tetris_testkit::online::{MS, SECOND, Style, joining};

use crate::raw_room::{RawRoom, hello, won_by};
use crate::world::World;

const FIRST: SeatId = SeatId::new(0);

/// Three seconds into a round.
fn under_way() -> World {
    let bots = [1, 2].map(|seed| Style::bot(seed, 30 * SECOND, (30 + seed) * SECOND));
    let mut world = World::duel(1, bots, [80 * MS; 2]);
    world.start();
    world.run_for(3 * SECOND);
    world
}

#[track_caller]
fn assert_played_out(world: &mut World) {
    assert!(matches!(world.finish().ending, Ending::Places(_)));
    assert_eq!(world.versus(1).forfeits(), []);
}

#[test]
fn two_seconds_of_silence_halt_the_round_and_twenty_more_forfeit_it() {
    let mut room = RawRoom::playing();
    room.pass(2 * SECOND - 1);
    room.play(1, "", 0);
    assert_eq!(room.last(1, "halt"), None);
    room.pass(1);
    assert_eq!(room.last(1, "halt"), Some(&json!({"seat": 0, "left": 20_000_000})));
    for _ in 0..19 {
        room.pass(SECOND);
        room.play(1, "", 0);
    }
    room.pass(SECOND - 1);
    assert_eq!(room.ending, None);
    room.pass(1);
    assert_eq!(room.ending, Some(won_by(1)));
}

#[test]
fn a_halt_stops_both_wells_and_ends_in_a_countdown_with_no_call_lost() {
    let mut world = under_way();
    world.peers[0].stalled_until = world.now + 15 * SECOND;
    world.run_for(3 * SECOND);
    assert_eq!(world.phase(0), Some(Phase::CutOff));
    assert!(matches!(world.phase(1), Some(Phase::Halted { by: FIRST, .. })));
    let times = |world: &World| [0, 1].map(|it| world.round(it).time(world.now));
    let (stopped_at, calls) = (times(&world), world.round(0).calls(FIRST).to_vec());
    assert!(calls.len() > world.round(1).calls(FIRST).len());

    world.run_until(|world| matches!(world.phase(1), Some(Phase::Countdown(_))));
    assert_eq!(times(&world), stopped_at);
    world.start();
    let [first, second] = times(&world);
    assert_eq!(first, second);
    assert_played_out(&mut world);
    assert!(world.versus(1).rounds()[0].calls[0].starts_with(&calls));
}

#[test]
fn a_reloaded_page_gets_its_seat_and_its_well_back() {
    let mut world = under_way();
    let calls = world.round(1).calls(FIRST).to_vec();
    world.reload(0, 10 * SECOND);
    assert_played_out(&mut world);
    assert!(calls.len() > 20 && world.versus(1).rounds()[0].calls[0].starts_with(&calls));
    assert_eq!(world.peers[0].player.finished[0].rounds(), world.versus(1).rounds());
}

#[test]
fn a_frozen_program_finds_its_game_at_most_two_seconds_on() {
    let mut world = under_way();
    let time = world.round(0).time(world.now);
    world.peers[0].frozen_until = world.now + 15 * SECOND;
    world.run_for(15 * SECOND + 1);
    assert!(world.round(0).time(world.now) <= time + 2 * SECOND);
    assert_played_out(&mut world);
}

#[test]
fn a_player_who_comes_back_too_late_is_told_and_keeps_what_was_played() {
    let mut world = under_way();
    world.reload(0, 40 * SECOND);
    world.run_for(42 * SECOND);
    let versus = &world.peers[0].player.finished[0];
    assert_eq!(versus.ending(), Some(&won_by(1)));
    assert_eq!(versus.forfeits(), [(FIRST, Forfeit::Away)]);
    assert_eq!(versus.rounds(), world.versus(1).rounds());
    assert!(versus.rounds()[0].calls[0].len() > 20);
}

#[test]
fn time_away_forfeits_a_match_and_a_count_of_blips_does_not() {
    let mut world = under_way();
    for _ in 0..8 {
        world.reload(0, 2 * SECOND);
        world.run_for(5 * SECOND);
        assert_eq!(world.phase(0), Some(Phase::Playing));
    }
    world.reload(0, 15 * SECOND);
    world.run_for(18 * SECOND);
    assert_eq!(world.phase(0), Some(Phase::Playing));
    world.reload(0, 15 * SECOND);
    assert_eq!(world.finish().ending, won_by(1));
    assert_eq!(world.versus(1).forfeits(), [(FIRST, Forfeit::Away)]);
}

#[test]
fn nobody_wins_when_both_stay_away() {
    let mut room = RawRoom::playing();
    room.pass(2 * SECOND);
    room.pass(20 * SECOND);
    assert_eq!(room.ending, Some(Ending::Unfinished));
}

#[test]
fn only_the_holder_of_a_seats_secret_takes_it_back() {
    let mut room = RawRoom::playing();
    room.open(2);
    room.say(2, hello("Ann", 99, 1));
    assert_eq!(room.last(2, "steer").unwrap()["seats"], json!([]));
    assert_eq!(room.closed(0), None);
    room.open(3);
    room.say(3, hello("Ann", 0, 1));
    assert_eq!(room.last(3, "steer").unwrap()["seats"], json!([0]));
    assert_eq!(room.closed(0), Some(Reason::Replaced));
}

fn assert_both_keep_what_was_played(world: &World, status: Status) {
    for peer in 0..2 {
        assert_eq!(world.client(peer).status(), status);
        let [versus] = &world.peers[peer].player.finished[..] else { panic!() };
        assert_eq!(versus.ending(), Some(&Ending::Unfinished));
        assert!(versus.rounds()[0].calls.iter().all(|calls| calls.len() > 20));
    }
}

#[test]
fn when_the_server_stops_both_are_told_and_keep_what_was_played() {
    let mut world = under_way();
    world.room.close(world.now, Reason::ServerStopping);
    world.run_for(SECOND);
    assert_both_keep_what_was_played(&world, Status::Closed(Reason::ServerStopping));
}

#[test]
fn when_the_server_vanishes_both_are_told_and_keep_what_was_played() {
    let mut world = under_way();
    world.peers.iter_mut().for_each(|peer| peer.stalled_until = u64::MAX);
    world.run_for(600 * SECOND);
    assert_eq!(world.client(0).status(), Status::Reconnecting);
    world.run_for(40 * SECOND);
    assert_both_keep_what_was_played(&world, Status::Closed(Reason::ServerGone));
    assert_eq!(world.client(0).next_wake(), None);
}

#[test]
fn when_the_server_has_forgotten_the_match_both_keep_it_and_meet_again() {
    let mut world = under_way();
    world.room = Room::new(world.now, 99);
    (0..2).for_each(|peer| world.cut(peer));
    world.run_for(2 * SECOND);
    assert_both_keep_what_was_played(&world, Status::Joined);
}

#[test]
fn each_way_of_not_getting_in_has_its_own_reason() {
    let status_after = |act: fn(&mut Client)| {
        let mut client = Client::new(0, joining("Ann", 1, 1));
        assert_eq!(client.take_commands(0), [SocketCommand::Open]);
        act(&mut client);
        client.status()
    };
    let no_server = Status::Closed(Reason::NoServer);
    assert_eq!(status_after(|client| client.lost(1)), no_server);
    assert_eq!(status_after(|client| _ = client.take_commands(8 * SECOND - 1)), Status::Connecting);
    assert_eq!(status_after(|client| _ = client.take_commands(8 * SECOND)), no_server);

    for (text, reason) in [
        ("<html>", Reason::NoServer),
        (r#"{"closed":{"reason":"room_full"}}"#, Reason::RoomFull),
        (r#"{"closed":{"reason":"other_version"}}"#, Reason::OtherVersion),
        (r#"{"closed":{"reason":"not_invented_yet"}}"#, Reason::Unknown),
    ] {
        let mut client = Client::new(0, joining("Ann", 1, 1));
        client.take_commands(0);
        client.opened(1);
        client.received(2, text);
        assert_eq!(client.status(), Status::Closed(reason));
    }
}

#[test]
fn another_version_is_known_by_its_number_alone() {
    let mut room = RawRoom::new();
    room.open(0);
    assert_eq!(room.say(0, r#"{"hello":{"name":7,"version":1}}"#), Some(Reason::OtherVersion));
}

#[test]
fn among_three_the_clock_goes_on_and_whoever_stays_away_is_out_after_twenty_seconds() {
    let mut world = World::party([1, 2, 3].map(|it| Style::bot(it, 60 * SECOND, 60 * SECOND)));
    world.get_ready();
    world.start();
    let calls = |world: &World| world.round(1).calls(FIRST).len();
    world.peers[0].stalled_until = world.now + 6 * SECOND;
    world.run_for(5 * SECOND);
    assert_eq!([0, 1].map(|peer| world.phase(peer)), [Some(Phase::Playing); 2]);
    assert!(world.round(1).is_away(FIRST) && calls(&world) == 0);
    world.run_for(4 * SECOND);
    assert!(!world.round(1).is_away(FIRST) && calls(&world) > 60);

    world.reload(0, 60 * SECOND);
    world.run_for(19 * SECOND);
    assert_eq!(world.round(1).out(FIRST), None);
    world.run_for(2 * SECOND);
    assert_eq!(world.round(1).out(FIRST).map(|out| out.exit), Some(Exit::Left));
}

#[test]
fn a_player_who_drops_out_of_every_countdown_soon_forfeits() {
    let mut room = RawRoom::playing();
    for socket in 2..28 {
        assert_eq!(room.ending, None);
        room.open(socket);
        room.say(socket, hello("Ann", 0, 1));
        room.play(socket, "", 0);
        room.room.lost(room.now, SocketId(socket));
        room.pass(SECOND);
        room.play(1, "", 0);
    }
    assert_eq!(room.ending, Some(won_by(1)));
}

#[test]
fn a_server_that_was_frozen_does_not_blame_the_first_player_it_hears() {
    let mut room = RawRoom::playing();
    // No tick comes before the calls that were waiting.
    room.now += 8 * SECOND;
    assert_eq!(room.play(0, "", 125 * MS), None);
    assert_eq!(room.play(1, "", 125 * MS), None);
    assert_eq!(room.last(0, "run"), Some(&json!({"from": 125_000, "wait": 1_500_000})));
}

#[test]
fn what_piles_up_behind_a_stalled_uplink_is_no_flood() {
    for seconds in [8, 21] {
        let mut world = under_way();
        world.peers[0].uplink_stalled_until = world.now + seconds * SECOND;
        assert_played_out(&mut world);
    }
}

#[test]
fn a_player_who_leaves_sends_their_last_calls_first() {
    let mut world = under_way();
    let count = |world: &World| world.round(0).calls(FIRST).len();
    for _ in 0..2 {
        let before = count(&world);
        world.run_until(|world| count(world) > before);
    }
    let now = world.now;
    world.client_mut(0).leave(now);
    assert_eq!(world.finish().ending, won_by(1));
    let kept = |peer: usize| &world.peers[peer].player.finished[0].rounds()[0].calls[0];
    assert_eq!(kept(0), kept(1));
}

#[test]
fn a_new_launch_takes_the_seat_of_one_that_has_gone_but_not_of_one_that_runs() {
    let mut room = RawRoom::playing();
    let launch = |room: &mut RawRoom, socket| {
        let mut hello = hello("Ann", socket, 1);
        hello["hello"]["earlier"] = json!([format!("{:032x}", 0)]);
        room.open(socket);
        room.say(socket, hello);
        room.last(socket, "steer").unwrap()["seats"] == json!([0])
    };
    assert!(!launch(&mut room, 2));
    room.room.lost(room.now, SocketId(0));
    assert!(launch(&mut room, 3));
}

#[test]
fn a_draining_room_finishes_its_match_says_why_and_starts_no_other() {
    let mut world = under_way();
    world.peers.iter_mut().for_each(|peer| peer.player.matches_wanted = 2);
    world.room.drain(world.now, world.now + 600 * SECOND);
    world.run_for(SECOND);
    assert!(world.client(0).lobby().unwrap().closes_in.is_some());
    assert_played_out(&mut world);
    assert_eq!(world.client(0).status(), Status::Closed(Reason::ServerStopping));
}
