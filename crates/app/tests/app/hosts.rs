//! A screen offers only what its machine has, and two friends have keys of their own.

use tetris_app::{Input, Key, MemoryStore, MenuRow, Part, Square, Store, View, Well};

use crate::player::{Player, host, options};
use crate::stores::Disk;

/// Every view that a pointer reaches from the title in up to three clicks.
fn views_within_reach(launch: impl Fn() -> Player) -> Vec<View> {
    let mut views = Vec::new();
    let mut paths: Vec<Vec<String>> = vec![Vec::new()];
    while let Some(path) = paths.pop() {
        let mut player = launch();
        for label in &path {
            player.click(label).wait(500);
        }
        let view = player.view();
        if path.last().is_some_and(|label| label == "Help") {
            let pages = std::iter::repeat_with(|| turn_the_page(&mut player));
            views.extend(
                pages.take_while(|page| menu_rows(page)[0].value != menu_rows(&view)[0].value),
            );
        }
        if path.len() < 3 && path.last().is_none_or(|label| label != "Back") {
            let labels = buttons(&view).into_iter();
            paths.extend(labels.map(|label| [&path[..], &[label]].concat()));
        }
        views.push(view);
    }
    views
}

fn menu_rows(view: &View) -> Vec<MenuRow> {
    let parts = view.panel.iter().flat_map(|panel| &panel.parts);
    let rows = |part: &Part| if let Part::Menu(rows) = part { rows.clone() } else { Vec::new() };
    parts.flat_map(rows).collect()
}

fn buttons(view: &View) -> Vec<String> {
    menu_rows(view).into_iter().filter(|row| row.arrows.is_none()).map(|row| row.label).collect()
}

fn turn_the_page(player: &mut Player) -> View {
    let arrows = menu_rows(&player.view()).iter().find_map(|row| row.arrows);
    player.send(Input::Click(arrows.unwrap()[1])).view()
}

/// The lines of those views that have any of these words.
fn lines_with(views: &[View], words: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for view in views {
        let panel = view.panel.iter().map(ToString::to_string);
        let first_keys = view.wells.iter().flat_map(|well| &well.first_keys);
        let hints = view.hints.iter().chain(first_keys).map(|hint| hint.keys.clone());
        for text in panel.chain(hints).chain(view.notice.clone()) {
            lines.extend(text.lines().map(str::to_owned));
        }
    }
    let has_a_word =
        |line: &String| line.split(|it: char| !it.is_alphabetic()).any(|it| words.contains(&it));
    lines.retain(has_a_word);
    lines.sort();
    lines.dedup();
    lines
}

#[test]
fn without_a_keyboard_no_screen_names_a_key_or_offers_a_friend() {
    let words = ["Enter", "Esc", "Space", "keyboard", "Friend"];
    let phone = || host(MemoryStore::default()).without_keyboard();
    let views = views_within_reach(|| Player::hosted(phone(), &options("").unwrap()));
    assert_eq!(lines_with(&views, &words), [""; 0]);
    assert!(!views.iter().flat_map(buttons).any(|label| label == "Keys"));
    assert!(views.iter().flat_map(|view| &view.hints).all(|hint| hint.keys.is_empty()));
    assert!(lines_with(&views_within_reach(|| Player::new("")), &words).len() > 5);
}

#[test]
fn a_phone_starts_no_friend_match_until_a_key_shows_that_it_has_a_keyboard() {
    let store = MemoryStore::default();
    Player::with(&store, "").choose("Versus").choose("Friend");
    let mut phone = Player::hosted(host(store).without_keyboard(), &options("").unwrap());
    assert!(phone.row("Start").value.starts_with("Versus Bot"));
    assert_eq!(phone.key(Key::Down).row("Start").value, "Versus Friend");
    assert!(phone.view().hints.iter().any(|hint| hint.keys == "Enter"));
}

#[test]
fn without_files_no_screen_or_message_names_one() {
    let launch = |has_files: bool| {
        let mut store = MemoryStore::default();
        store.put("settings.toml", "ghost = 'perhaps'").unwrap();
        let host = if has_files { host(store) } else { host(store).without_files() };
        Player::hosted(host, &options("").unwrap())
    };
    let words = ["toml", "file", "folder"];
    assert_eq!(lines_with(&views_within_reach(|| launch(false)), &words), [""; 0]);
    assert!(!lines_with(&views_within_reach(|| launch(true)), &words).is_empty());
}

#[test]
fn without_files_a_failure_to_save_names_none() {
    let disk = Disk::default();
    disk.refuses.set(Some(""));
    let mut player = Player::hosted(host(disk).without_files(), &options("").unwrap());
    assert_eq!(player.keys("m").notice(), "The game cannot save: no storage space");
}

/// The leftmost column of each friend's piece.
fn columns(player: &Player) -> Vec<usize> {
    let is_falling = |it: &Square| matches!(it, Square::Falling(_));
    let leftmost = |well: Well| {
        well.rows.iter().filter_map(|row| row.iter().position(is_falling)).min().unwrap()
    };
    player.view().wells.into_iter().map(leftmost).collect()
}

#[test]
fn each_friends_keys_are_rebound_stored_and_apart_from_one_players() {
    let mut store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Settings").choose("Keys").select("Keys for").keys(">");
    player.sees("< left player >").choose("Left").keys("f").sees("Left F, A");
    player.select("Keys for").keys(">").sees("< right player >").choose("Left").keys("d");
    let text = store.get("settings.toml").unwrap().unwrap();
    assert!(text.contains("\n[left_player]") && text.contains("\n[right_player]"), "{text}");

    let mut friends = Player::with(&store, "--friend --pieces O");
    friends.wait(1500);
    assert_eq!(columns(friends.keys("f")), [3, 4]);
    assert_eq!(columns(friends.keys("dd")), [3, 2]);
    assert_eq!(Player::with(&store, "--pieces O").keys("fd").column(), 4);

    player
        .choose("Reset keys")
        .choose("Reset")
        .sees("Left Left Right Right")
        .select("Keys for")
        .keys("<");
    player.sees("Left A Right D");
}

#[test]
fn one_key_for_both_friends_is_a_fault_in_the_file() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "[left_player]\nhold = 'k'\n[right_player]\nturn = 'k'").unwrap();
    let notice = Player::with(&store, "").notice();
    assert!(notice.contains("line 4: turn has the key K, and so has"), "{notice}");
}
