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
fn a_player_who_stays_away_forfeits_and_records_the_loss_once_they_are_back() {
    let mut world = World::playing(1);
    let outcomes = |world: &World| [ANN, BOB].map(|who| records(&world.stores[who])[0].outcome);
    world.wire(BOB).is_cut = true;
    world.wait(25_000);
    world[ANN].sees("You won by forfeit").sees("Bob did not come back in time.");
    assert_eq!(outcomes(&world), ["won", "ended"]);
    world.wire(BOB).is_cut = false;
    world.wait(8000);
    world[BOB].sees("Ann won by forfeit");
    assert_eq!(outcomes(&world), ["won", "lost"]);
}

#[test]
fn when_the_server_dies_and_both_quit_neither_has_lost() {
    let mut world = World::playing(1);
    for who in [ANN, BOB] {
        world.wire(who).is_cut = true;
    }
    world.wait(5000);
    for who in [ANN, BOB] {
        world[who].key(Key::Esc).wait(1600);
        world[who].choose("Leave");
        assert_eq!(records(&world.stores[who])[0].outcome, "ended");
    }
}

#[test]
fn after_a_kill_the_match_is_stored_and_the_same_link_gives_the_seat_back() {
    let mut world = World::playing(1);
    world[BOB].keys("<< >> ");
    world.wait(1000);
    let stack = world[BOB].stack();
    world.reload(BOB, |host| host.with_page(LINK, None));
    assert_eq!(records(&world.stores[BOB])[0].outcome, "ended");
    world.wait(3000);
    assert_eq!((world[BOB].view().heading.as_str(), world[BOB].stack()), ("First to 1", stack));
    world.lose_round(ANN);
    let outcomes: Vec<_> = records(&world.stores[BOB]).iter().map(|it| it.outcome).collect();
    assert_eq!(outcomes, ["won"]);
}

#[test]
fn a_reload_takes_the_seat_back_with_every_call() {
    let mut world = World::playing(1);
    world[BOB].keys("<< >> ").send(Input::Away);
    world.wait(10);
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
    world[BOB].key(Key::Esc).sees("Leave the match?");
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
fn the_sixty_fifth_is_told_that_the_room_is_full() {
    let mut world = World::party(65);
    world[CAT].sees("62 more").choose("Players").sees("Page < 1 of 8 >");
    world[64].sees("That room is full.");
    world.wait(10);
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
        Removed,
        BadServer,
        BadCertificate,
        Redirected,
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
