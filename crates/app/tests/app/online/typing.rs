//! Text fields.

use tetris_app::{Input, Key, MemoryStore, Store};

use super::world::{ANN, World};
use crate::player::Player;

fn asked_for(row: &str) -> World {
    let mut world = World::new();
    world.launch("", "", |host| host);
    world[ANN].choose("Versus").choose("Online").choose(row);
    world
}

fn field(player: &Player) -> String {
    player.view().field().unwrap().text.clone()
}

#[test]
fn a_shell_that_knows_only_keys_can_type_and_no_letter_is_a_command() {
    let mut world = asked_for("Name");
    for letter in "Mm? p".chars() {
        world[ANN].send(Input::Tap(Key::Char(letter)));
    }
    world[ANN].send(Input::Press(Key::Ctrl)).key(Key::Char('v')).send(Input::Release(Key::Ctrl));
    world[ANN]
        .sees("[Mm? p_]")
        .send(Input::Press(Key::Backspace))
        .send(Input::Press(Key::Backspace));
    assert_eq!(field(&world[ANN]), "Mm?");
    world[ANN].key(Key::Enter).sees("Name Mm?");
}

#[test]
fn a_name_takes_sixteen_printable_characters_and_cancel_keeps_the_old_one() {
    let mut world = asked_for("Name");
    world[ANN].paste("a\x1b\n\u{202e}bcdefghijklmnopq");
    assert_eq!(field(&world[ANN]), "abcdefghijklmnop");
    let cancel = world[ANN].view().field().unwrap().cancel;
    world[ANN].send(Input::Click(cancel)).sees("Name none yet");
}

#[test]
fn a_wrong_link_is_explained_and_left_to_be_mended() {
    let mut world = asked_for("Join");
    for (text, words) in [
        ("", "That is not a link"),
        ("ROOM", "That is not a link"),
        ("ftp://example.test", "That is not a link"),
        ("example.test/#abc", "room code is wrong"),
    ] {
        world[ANN].send(Input::ClearField).paste(text).key(Key::Enter).sees(words);
        world.wait(10);
    }
    assert!(world.wire(ANN).urls.is_empty());
    world[ANN].paste("d").key(Key::Enter).sees("Connecting");
}

#[test]
fn pasted_text_does_nothing_outside_a_field() {
    for flags in ["", "--mode zen"] {
        let mut player = Player::new(flags);
        let before = player.view();
        assert_eq!(player.paste("p x?\r").send(Input::ClearField).view(), before);
    }
}

#[test]
fn a_wrong_name_or_server_in_the_settings_is_named_with_its_line() {
    for (line, words) in [
        ("name = \"abcdefghijklmnopq\"", "line 1: name takes up to 16 printable"),
        ("name = \"a\\u001b\"", "line 1: name takes up to 16 printable"),
        ("server = \"no such\"", "line 1: server takes a server's link"),
    ] {
        let mut store = MemoryStore::default();
        store.put("settings.toml", line).unwrap();
        let notice = Player::with(&store, "").notice();
        assert!(notice.contains(words), "{notice}");
    }
}
