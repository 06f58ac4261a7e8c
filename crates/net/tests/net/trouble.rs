//! When things go wrong.

use serde_json::json;
use tetris_net::{
    Client, Ending, Forfeit, Phase, Reason, Room, Side, SocketCommand, SocketId, Status,
};
use tetris_testkit::online::{MS, SECOND, Style};

use crate::raw_room::{RawRoom, hello};
use crate::world::World;

/// Three seconds into a round.
fn under_way() -> World {
    let bots = [1, 2].map(|seed| Style::bot(seed, 30 * SECOND, (30 + seed) * SECOND));
    let mut world = World::duel(1, bots, [80 * MS; 2]);
    world.start();
    world.run_for(3 * SECOND);
    world
}

#[test]
fn two_seconds_of_silence_halt_the_round_and_twenty_more_forfeit_it() {
    let mut room = RawRoom::playing();
    room.pass(2 * SECOND - 1);
    room.play(1, "", 0);
    assert_eq!(room.last(1, "halt"), None);
    room.pass(1);
    assert_eq!(room.last(1, "halt"), Some(&json!({"left": [20_000_000, null]})));
    for _ in 0..19 {
        room.pass(SECOND);
        room.play(1, "", 0);
    }
    room.pass(SECOND - 1);
    assert_eq!(room.ending, None);
    room.pass(1);
    assert_eq!(room.ending, Some(Ending::Forfeited { by: Side::First, why: Forfeit::Away }));
}

#[test]
fn a_halt_stops_both_wells_and_ends_in_a_countdown_with_no_call_lost() {
    let mut world = under_way();
    world.peers[0].stalled_until = world.now + 15 * SECOND;
    world.run_for(3 * SECOND);
    assert_eq!(world.phase(0), Some(Phase::CutOff));
    assert!(matches!(world.phase(1), Some(Phase::Halted { by: Side::First, .. })));
    let times = |world: &World| [0, 1].map(|it| world.round(it).time(Side::BOTH[it], world.now));
    let (stopped_at, calls) = (times(&world), world.round(0).calls(Side::First).to_vec());
    assert!(calls.len() > world.round(1).calls(Side::First).len());

    world.run_until(|world| matches!(world.phase(1), Some(Phase::Countdown(_))));
    assert_eq!(times(&world), stopped_at);
    world.start();
    let [first, second] = times(&world);
    assert_eq!(first, second);
    assert!(matches!(world.finish().ending, Ending::Won(_)));
    assert!(world.versus(1).rounds()[0].calls[Side::First].starts_with(&calls));
}

#[test]
fn a_reloaded_page_gets_back_even_the_calls_that_it_never_sent() {
    let mut world = under_way();
    world.peers[0].stalled_until = world.now + 1_500 * MS;
    world.run_for(SECOND);
    let calls = world.round(0).calls(Side::First).to_vec();
    assert!(calls.len() > world.round(1).calls(Side::First).len());
    world.reload(0, 10 * SECOND);
    assert!(matches!(world.finish().ending, Ending::Won(_)));
    assert!(world.versus(1).rounds()[0].calls[Side::First].starts_with(&calls));
    assert_eq!(world.peers[0].player.finished[0].rounds(), world.versus(1).rounds());
}

#[test]
fn a_frozen_program_finds_its_game_at_most_two_seconds_on() {
    let mut world = under_way();
    let time = world.round(0).time(Side::First, world.now);
    world.peers[0].frozen_until = world.now + 15 * SECOND;
    world.run_for(15 * SECOND + 1);
    assert!(world.round(0).time(Side::First, world.now) <= time + 2 * SECOND);
    assert!(matches!(world.finish().ending, Ending::Won(_)));
}

#[test]
fn a_player_who_comes_back_too_late_is_told_and_keeps_what_was_played() {
    let mut world = under_way();
    world.reload(0, 40 * SECOND);
    world.run_for(42 * SECOND);
    let versus = &world.peers[0].player.finished[0];
    assert_eq!(versus.ending(), Some(Ending::Forfeited { by: Side::First, why: Forfeit::Away }));
    assert_eq!(versus.rounds(), world.versus(1).rounds());
    assert_eq!(versus.rounds()[0].winner, None);
}

#[test]
fn the_fourth_halt_of_a_match_forfeits_it() {
    let mut world = under_way();
    for _ in 0..3 {
        world.cut(1);
        world.run_for(4 * SECOND);
        assert_eq!(world.phase(1), Some(Phase::Playing));
    }
    world.cut(1);
    assert_eq!(world.finish().ending, Ending::Forfeited { by: Side::Second, why: Forfeit::Halts });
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
    assert_eq!(room.last(2, "match").unwrap()["you"], json!(null));
    assert_eq!(room.closed(0), None);
    room.open(3);
    room.say(3, hello("Ann", 0, 1));
    assert_eq!(room.last(3, "match").unwrap()["you"], "first");
    assert_eq!(room.closed(0), Some(Reason::Replaced));
}

fn assert_both_keep_what_was_played(world: &World, status: Status) {
    for peer in 0..2 {
        assert_eq!(world.client(peer).status(), status);
        let [versus] = &world.peers[peer].player.finished[..] else { panic!() };
        assert_eq!(versus.ending(), Some(Ending::Unfinished));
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
    world.run_for(21 * SECOND);
    assert_eq!(world.client(0).status(), Status::Reconnecting);
    world.run_for(7 * SECOND);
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
        let mut client = Client::new(0, "Ann", 1, 1);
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
        (r#"{"lobby":{"first_to":1,"people":[],"me":0}}"#, Reason::Nonsense),
    ] {
        let mut client = Client::new(0, "Ann", 1, 1);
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
    assert_eq!(room.say(0, r#"{"hello":{"name":7,"version":2}}"#), Some(Reason::OtherVersion));
}

#[test]
fn one_outage_is_one_halt_though_old_calls_arrive_before_the_socket_closes() {
    let mut world = under_way();
    for _ in 0..3 {
        world.peers[1].stalled_until = world.now + 3 * SECOND;
        world.run_for(7 * SECOND);
        assert_eq!(world.phase(1), Some(Phase::Playing));
    }
    world.peers[1].stalled_until = world.now + 3 * SECOND;
    assert_eq!(world.finish().ending, Ending::Forfeited { by: Side::Second, why: Forfeit::Halts });
}

#[test]
fn a_player_who_drops_out_of_every_countdown_still_has_only_twenty_seconds() {
    let mut room = RawRoom::playing();
    for socket in 2..22 {
        assert_eq!(room.ending, None);
        room.open(socket);
        room.say(socket, hello("Ann", 0, 1));
        room.play(socket, "", 0);
        room.room.lost(room.now, SocketId(socket));
        room.pass(SECOND);
        room.play(1, "", 0);
    }
    assert_eq!(room.ending, Some(Ending::Forfeited { by: Side::First, why: Forfeit::Away }));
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
        assert!(matches!(world.finish().ending, Ending::Won(_)), "{seconds} s");
    }
}

#[test]
fn a_player_who_leaves_sends_their_last_calls_first() {
    let mut world = under_way();
    let count = |world: &World| world.round(0).calls(Side::First).len();
    for _ in 0..2 {
        let before = count(&world);
        world.run_until(|world| count(world) > before);
    }
    let now = world.now;
    world.client_mut(0).leave(now);
    assert_eq!(world.finish().ending, Ending::Forfeited { by: Side::First, why: Forfeit::Left });
    let kept = |peer: usize| &world.peers[peer].player.finished[0].rounds()[0].calls[Side::First];
    assert_eq!(kept(0), kept(1));
}
