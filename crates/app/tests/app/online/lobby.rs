//! Into a room, and what is seen there.

use tetris_app::{GamepadButton, GamepadState, Input, Key, Part, Store};

use super::world::{ANN, BOB, CAT, LINK, World};
use crate::player::{Player, refusal};

#[test]
fn a_new_room_asks_for_a_server_once_and_gives_a_link_to_copy() {
    let mut world = World::new();
    world.launch("Ann", "", |host| host);
    world[ANN].choose("Versus").choose("Online").sees("Server none yet").choose("New room");
    world[ANN].sees("Which server?").paste("Example.test:7777").key(Key::Enter).sees("Connecting");
    world.wait(1500);
    world[ANN]
        .sees("Ann (you, host) not ready Empty seat")
        .sees("Send the link")
        .choose("Copy link");
    let link = world[ANN].app.take_copied().unwrap();
    let code = link.strip_prefix("http://example.test:7777/#").unwrap();
    assert_eq!(world.wire(ANN).urls, [format!("ws://example.test:7777/ws?room={code}")]);
    world[ANN].sees(&link).sees("Copy link");

    world.reload(ANN, |host| host);
    world[ANN].choose("Versus").choose("Online").sees("Server example.test:7777");
    world[ANN].choose("New room").sees("Connecting");
}

#[test]
fn with_no_room_open_nothing_is_asked_of_the_network_or_the_clock() {
    let mut world = World::new();
    world.launch("Ann", "", |host| host);
    world[ANN].choose("Versus").choose("Online");
    world.wait(1000);
    assert!(world.wire(ANN).urls.is_empty() && world[ANN].is_idle());

    world[ANN].choose("Join").paste("example.test").key(Key::Enter);
    world.wait(500);
    assert!(world[ANN].view().is_online && !world[ANN].is_idle());
    world[ANN].key(Key::Esc).sees("Online");
    world.wait(500);
    assert!(!world[ANN].view().is_online && world[ANN].is_idle());
}

#[test]
fn a_frontend_with_no_network_offers_no_room() {
    assert!(!Player::new("").choose("Versus").text().contains("Online"));
    assert_eq!(refusal(&format!("--join {LINK}")), "this frontend cannot play online");
    assert!(refusal(&format!("--join {LINK} --bot 2")).contains("cannot be used with"));
}

#[test]
fn the_lobby_shows_who_is_ready_the_rounds_and_the_round_trip() {
    let mut world = World::new();
    world.join("Ann", 3);
    world.join("", 1);
    world.wire(BOB).delay = 100;
    world[ANN].choose("Ready");
    world.wait(2000);
    world[ANN].sees("Ann (you, host) ready Blue Fox not ready").sees("Waiting for Blue Fox.");
    world[BOB].sees("First to 3 Ping 200 ms Ann (host) ready Blue Fox (you) not ready");
    world[ANN].choose("Not ready");
    world.wait(500);
    world[BOB].sees("Ann (host) not ready");
}

#[test]
fn a_mistyped_code_is_told_so_and_makes_no_room_until_asked() {
    let mut world = World::new();
    world.launch("Ann", "", |host| host);
    world[ANN].choose("Versus").choose("Online").choose("Join").paste(LINK).key(Key::Enter);
    world.wait(300);
    world[ANN].sees("There is no room with that code.").choose("Make this room");
    world.wait(300);
    world[ANN].sees("Room ROOM");
    assert_eq!(world[ANN].app.room_link().as_deref(), Some(LINK));
}

#[test]
fn a_link_in_a_sentence_that_is_pasted_on_the_title_joins() {
    let mut world = World::party(1);
    world.launch("Bob", "", |host| host);
    world[BOB].pastes(&format!("my room is {LINK} come in"));
    world.wait(300);
    world[BOB].sees("Bob (you) not ready");
}

#[test]
fn help_opens_in_a_room_and_gives_way_to_the_match() {
    let mut world = World::of_two(1);
    world[ANN].choose("Ready").key(Key::Char('?'));
    world.wait(30_000);
    assert!(!world[ANN].text().contains("Room ROOM"));
    world[BOB].choose("Ready");
    world.wait(500);
    assert!(world[ANN].view().panel.is_none() && world[ANN].view().wells.len() == 2);
}

#[test]
fn a_hidden_tab_stays_ready() {
    let mut world = World::of_two(1);
    world[ANN].choose("Ready").send(Input::Away);
    world.wait(5000);
    world[BOB].sees("Ann (host) ready");
}

#[test]
fn a_new_name_does_not_lose_the_rounds_of_the_last_match() {
    let mut world = World::playing(1);
    world.lose_round(BOB);
    world[BOB].choose("Name").paste("by").key(Key::Enter);
    world.wait(500);
    world[BOB].sees("Bobby (you)").choose("Results").sees("* Ann");
}

#[test]
fn the_qr_code_spells_the_link_and_a_link_too_long_for_one_still_fits() {
    let mut world = World::of_two(1);
    let panel = world[ANN].choose("QR code").view().panel.unwrap();
    let [Part::QrCode(code)] = &panel.parts[..] else { panic!("{panel}") };
    assert_eq!((code.text.as_str(), code.rows.len()), (LINK, 25));
    assert_eq!(code.rows[0][..8], [true, true, true, true, true, true, true, false]);
    world[ANN].sees(LINK).key(Key::Esc).sees("Room ROOM");

    let long = format!("--join example.test/{}#{}", "a".repeat(400), "B".repeat(32));
    world.launch("Wwwwwwwwwwwwwwww", &long, |host| host);
    world.wait(500);
    assert!(!world[CAT].sees("Wwwwwwwwwwwwwwww (you)").text().contains("QR"));
}

#[test]
fn a_name_given_in_the_room_is_seen_by_the_others_and_kept() {
    let mut world = World::of_two(1);
    world[BOB].choose("Name").send(Input::ClearField).paste("Zoë").key(Key::Enter);
    world.wait(500);
    world[ANN].sees("Ann (you, host) not ready Zoë not ready");
    let settings = world.stores[BOB].get("settings.toml").unwrap().unwrap();
    assert!(settings.contains("name = \"Zoë\""), "{settings}");
}

#[test]
fn a_page_uses_its_own_server_and_joins_the_room_in_its_address() {
    let mut world = World::new();
    world.launch("Ann", "", |host| host.with_page("https://example.test/t/?from=chat#cats", None));
    world.launch("Bob", "", |host| host.with_page("https://example.test/t/", None));
    world.launch("Cat", "", |host| host.with_page("https://example.test/t/#no", None));
    assert!(
        world[BOB].view().screen == tetris_app::ScreenKind::Title
            && world[CAT].view().screen == tetris_app::ScreenKind::Title
    );
    assert!(world[CAT].notice().contains("room code is wrong"));
    world[BOB].choose("Versus").choose("Online").choose("Join").paste("cats").key(Key::Enter);
    world.wait(500);
    for who in [ANN, BOB] {
        assert_eq!(world.wire(who).urls, ["wss://example.test/t/ws?room=CATS"]);
    }
}

#[test]
fn a_gamepad_gets_ready_and_starts_the_match() {
    let mut world = World::of_two(1);
    world[BOB].choose("Ready");
    let mut state = GamepadState::default();
    world[ANN].send(Input::Gamepad(0, state));
    state.set(GamepadButton::South, true);
    world[ANN].send(Input::Gamepad(0, state));
    world.wait(300);
    assert_eq!(world[ANN].well().banner.unwrap().text, "3");
}
