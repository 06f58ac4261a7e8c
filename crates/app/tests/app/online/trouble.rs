//! Halts, reloads, and every way to be out of a room.

use std::collections::HashSet;

use tetris_app::{GamepadButton, GamepadState, Input, Key};
use tetris_net::Reason;

use super::world::{ANN, BOB, CAT, LINK, World};
use crate::player::{Player, records};

#[test]
fn a_silent_player_halts_the_round_which_goes_on_when_they_are_back() {
    let mut world = World::playing(1);
    world.wire(BOB).is_cut = true;
    world[BOB].keys(" ");
    world.wait(3500);
    assert_eq!(world[ANN].notice(), "Waiting for Bob, who forfeits in 19 s.");
    assert!(world[BOB].notice().starts_with("The connection is lost"));
    assert_eq!(world[ANN].well().banner.unwrap().text, "Halted");
    let before = world[ANN].well().rows;
    assert_eq!(world[ANN].keys("< ").well().rows, before);

    world.wire(BOB).is_cut = false;
    world.wait(6000);
    assert_eq!([world[ANN].notice(), world[BOB].notice()], ["", ""]);
    assert!(!world[BOB].stack().is_empty());
    assert_eq!(world[ANN].stacks()[1], world[BOB].stacks()[0]);
    world.lose_round(ANN);
    world[BOB].sees("You won 1 - 0");
}

#[test]
fn a_player_who_stays_away_forfeits_and_keeps_what_was_played() {
    let mut world = World::playing(1);
    world.wire(BOB).is_cut = true;
    world.wait(26_000);
    world[ANN].sees("You won by forfeit").sees("Bob did not come back in time.");
    world[BOB]
        .sees("The connection broke")
        .sees("Cut short at 0 - 0. The match is in your records.");
    assert_eq!([ANN, BOB].map(|who| records(&world.stores[who])[0].outcome), ["won", "ended"]);
    assert!(world[BOB].is_idle());
}

#[test]
fn a_reload_takes_the_seat_back_with_every_call() {
    let mut world = World::playing(1);
    world[BOB].keys("<< >> ");
    let (stack, seat_token) = (world[BOB].stack(), world[BOB].app.seat_token().unwrap());
    world.reload(BOB, |host| host.with_page("http://example.test:7777/", Some(&seat_token)));
    world.wait(5000);
    assert_eq!(world[BOB].stack(), stack);
    world.lose_round(BOB);
    world[ANN].sees("You won 1 - 0");
    assert_eq!(records(&world.stores[BOB])[0].outcome, "lost");
}

#[test]
fn leaving_asks_first_after_a_reload_between_rounds() {
    let mut world = World::playing(2);
    while world[ANN].stat("Wins") == "0" {
        world[BOB].key(Key::Char(' '));
        world.wait(150);
    }
    let seat_token = world[BOB].app.seat_token().unwrap();
    world.reload(BOB, |host| host.with_page("http://example.test:7777/", Some(&seat_token)));
    world.wait(600);
    world[BOB].click("Leave").sees("Leave the match?");
}

#[test]
fn a_seat_token_for_one_room_does_not_keep_a_page_from_another() {
    let mut world = World::of_two(1);
    let seat_token = world[BOB].app.seat_token().unwrap();
    world.reload(BOB, |host| host.with_page("http://example.test:7777/#ELSE", Some(&seat_token)));
    assert_eq!(world.wire(BOB).urls, ["ws://example.test:7777/ws?room=ELSE"]);
}

#[test]
fn with_no_server_the_player_is_told_and_can_try_again() {
    let mut world = World::new();
    world.launch("Ann", &format!("--join {LINK}"), |host| host);
    world.wire(ANN).is_cut = true;
    world.wait(300);
    world[ANN].sees("Could not join").sees("No server answers at that link.");
    world.wire(ANN).is_cut = false;
    world[ANN].choose("Try again");
    world.wait(300);
    world[ANN].sees("Room ROOM");
}

#[test]
fn a_player_who_is_shut_out_in_full_flow_gets_to_read_why() {
    let mut world = World::playing(1);
    world.close_room(Reason::ServerStopping);
    let turn = |player: &mut Player| {
        let mut state = GamepadState::default();
        player.send(Input::Gamepad(0, state));
        state.set(GamepadButton::South, true);
        player.send(Input::Gamepad(0, state)).text()
    };
    for _ in 0..10 {
        world.wait(200);
        assert!(turn(&mut world[ANN]).starts_with("Out of the room"));
    }
    world.wait(1600);
    assert!(turn(&mut world[ANN]).starts_with("Connecting"));
}

#[test]
fn the_seventeenth_is_told_that_the_room_is_full() {
    let mut world = World::new();
    for _ in 0..17 {
        world.join("Wwwwwwwwwwwwwwww", 1);
    }
    world[CAT].sees("14 watching");
    world[16].sees("That room is full.");
}

#[test]
fn each_way_of_being_shut_out_has_a_sentence_of_its_own_and_the_match_is_kept() {
    use Reason::*;
    let mut screens = HashSet::new();
    for reason in [
        ServerStopping,
        OtherVersion,
        WrongCode,
        RoomFull,
        ServerFull,
        TooManyConnections,
        Replaced,
        Idle,
        ClockStrayed,
        Nonsense,
    ] {
        let mut world = World::playing(1);
        world.close_room(reason);
        world.wait(100);
        assert!(screens.insert(world[ANN].sees("Out of the room").text()), "{reason:?}");
        assert_eq!(records(&world.stores[ANN])[0].outcome, "ended");
    }
}
