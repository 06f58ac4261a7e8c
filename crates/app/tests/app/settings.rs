use tetris_app::{Input, Key, MemoryStore, Square, Store, Theme};

use crate::player::Player;

const FILE: &str = "settings.toml";

fn store_with(text: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.put(FILE, text).unwrap();
    store
}

fn file(store: &MemoryStore) -> String {
    store.clone().get(FILE).unwrap().unwrap()
}

/// Every setting as the screens show it.
fn shown(store: &MemoryStore) -> String {
    let mut player = Player::with(store, "");
    assert_eq!(player.notice(), "");
    let general = player.choose("Settings").text();
    let handling = player.choose("Handling").text();
    format!("{general} {handling} {}", player.key(Key::Esc).choose("Keys").text())
}

#[test]
fn opening_the_settings_writes_a_commented_file_that_reads_as_the_defaults() {
    let store = MemoryStore::default();
    let defaults = shown(&store);
    assert!(file(&store).contains(
        "before it repeats.\n# It takes a number of milliseconds from 0 to 1000.\ndas = 167\n"
    ));
    for line in [
        "das_cut = 0",
        "initial_turn = false",
        "initial_hold = false",
        "finesse_restart = false",
        "countdown = \"full\"",
        "race_best = \"off\"",
    ] {
        assert!(file(&store).lines().any(|it| it == line), "{line}");
    }
    assert_eq!(shown(&store), defaults);
    assert_eq!(
        shown(&store_with(
            &(file(&store)
                .replace("[keys]\n", "")
                .replace("#   left", "[keys]\nleft")
                .replace("#   ", ""))
        )),
        defaults
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = "das = 120\narr = 16.7\nghost = false\ntheme = \"colour-blind\"\n[keys]\nhold = [\"PageUp\"]\nleft = [\"Left\", \"j\"]\n";
    let wanted = shown(&store_with(clean));
    assert!(
        ["DAS < 120 ms >", "16.7 ms", "Ghost [ ] off", "Hold PageUp", "Left Left, J"]
            .iter()
            .all(|it| wanted.contains(it))
    );
    for text in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace("120", "120.0"),
        clean.replace("120", "\"120\""),
        clean.replace("120", "'120 ms'").replace("16.7", "'16,7'"),
        clean.replace("16.7", "'1f'"),
        clean.replace("das", "DAS").replace("[keys]", "[Keys]"),
        clean.replace("\"Left\"", "\"left\"").replace("\"j\"", "\"J\""),
        clean.replace("[\"PageUp\"]", "'page up'"),
        clean.replace("colour-blind", "Colorblind").replace("false", "\"off\""),
        clean.trim_end().replace(" = ", "\t=\t"),
    ] {
        assert_eq!(shown(&store_with(&text)), wanted, "{text}");
    }
}

#[test]
fn saving_keeps_comments_unknown_keys_line_ends_and_edits_made_meanwhile() {
    let text = "# mine\r\nversion = 1\r\nDAS = 100 # fast\r\ncolour = 3\r\n\r\n[keys]\r\n# thumb\r\nhold = [\"b\"] # here\r\n";
    let mut store = store_with(text);
    let mut player = Player::with(&store, "");
    assert_eq!(player.notice(), "settings.toml: line 4: unknown setting colour is ignored");
    let text = text.replace("colour = 3", "colour = 3\r\narr = 0");
    store.put(FILE, &text).unwrap();
    player.choose("Settings").choose("Handling").keys(">");
    assert_eq!(file(&store), text.replace("100", "105"));
    player.key(Key::Esc).choose("Keys").choose("Reset keys").key(Key::Enter);
    assert!(file(&store).contains("hold = "), "the cursor starts on Cancel");
    player.choose("Reset keys").choose("Reset");
    assert!(file(&store).ends_with("[keys]\r\n# thumb\r\n# here\r\n"), "{}", file(&store));
}

#[test]
fn a_wrong_file_is_named_with_line_and_cause_and_never_overwritten() {
    for (line, cause) in [
        ("das = fast", "line 2: "),
        ("das = -5", "line 2: das takes a number of milliseconds from 0 to 1000, not -5"),
        ("das_cut = 501", "line 2: das_cut takes a number of milliseconds from 0 to 500, not 501"),
        ("initial_turn = 'tap'", "line 2: initial_turn takes true or false, not 'tap'"),
        ("das = nan", "line 2: das takes a number"),
        ("previews = 2.5", "line 2: previews takes a whole number from 0 to 5, not 2.5"),
        (
            "layout = 'dvorak'",
            "line 2: layout takes \"arrows\" or \"wasd\" or \"vim\", not 'dvorak'",
        ),
        ("ARR = 5", "line 2: ARR is set twice"),
        ("version = 2", "line 2: version 2 is from a newer game"),
        ("[keys]\nleft = ['Lfet']", "line 3: left has an unknown key \"Lfet\""),
        ("[keys]\nleft = 'k'\nhold = 'K'", "line 4: hold has the key K, and so has left"),
        ("[keys]\ndas = 100", "line 3: das belongs above [keys]"),
        ("[keys]\nleft = \"\\u001b[2J\"", "line 3: left has an unknown key \"\\u{1b}[2J\""),
    ] {
        let text = format!("arr = 7\n{line}\n");
        let store = store_with(&text);
        let mut player = Player::with(&store, "");
        assert!(
            player.notice().starts_with(&format!("settings.toml: {cause}")),
            "{}",
            player.notice()
        );
        player.choose("Settings").select("Ghost").keys(">").sees("Ghost [ ] off");
        assert!(player.notice().starts_with("Not saved until this is mended: settings.toml: line"));
        assert_eq!(file(&store), text);
        assert_eq!(player.key(Key::Esc).choose("Start").view().wells.len(), 1);
    }
}

#[test]
fn the_right_values_of_a_wrong_file_still_count() {
    let store = store_with("das = -5\npreviews = 2\nghost = false\ntheme = 'colour-blind'");
    let player = Player::with(&store, "--seed 1");
    assert_eq!((player.well().next.unwrap().slots, player.view().theme), (2, Theme::ColourBlind));
    assert!(player.squares(|it| matches!(it, Square::Ghost(_))).is_empty());
}

#[test]
fn the_live_board_and_a_paused_game_take_new_handling_at_once() {
    let mut player = Player::new("--pieces O");
    player
        .keys("p")
        .choose("Settings")
        .choose("Handling")
        .select("ARR")
        .keys(&"<".repeat(40))
        .choose("Try them");
    player.send(Input::Press(Key::Left)).wait(167);
    assert_eq!(player.column(), 0);
    player.send(Input::Release(Key::Left)).key(Key::Esc).key(Key::Esc).key(Key::Esc).resume();
    player.send(Input::Press(Key::Right)).wait(167);
    assert_eq!(player.column(), 8);
}

#[test]
fn the_handling_page_says_why_a_terminal_without_releases_has_no_das() {
    let mut player = Player::new("");
    assert!(!player.choose("Settings").choose("Handling").text().contains("No DAS"));
    player.send(Input::Tap(Key::Down)).sees("does not report key releases");
}

#[test]
fn keys_are_rebound_by_pressing_them_and_a_conflict_is_named() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Settings").choose("Keys").choose("Left").sees("Press a key for Left");
    player
        .keys("Ö")
        .sees("Left ö, Left")
        .choose("Left")
        .keys("x")
        .sees("X was Rotate right; it is now Left.");
    player.choose("Left").keys("<").sees("Left is no longer Left.").choose("Right").keys("ф");
    player
        .choose("Hard drop")
        .key(Key::Esc)
        .choose("Hold")
        .keys(" ")
        .sees("Hard drop has no key left.");

    let mut again = Player::with(&store, "--pieces O");
    assert_eq!((again.keys("öx<").column(), again.keys("Ф").column()), (2, 3));
    assert_eq!(again.notice(), "");
}

#[test]
fn the_wasd_and_vim_layouts_move_and_turn() {
    for (layout, left, right) in [("wasd", "aaqs ", "dwd "), ("vim", "hhzj ", "lkl ")] {
        let mut player = Player::with(&store_with(&format!("layout = '{layout}'")), "--pieces I");
        assert_eq!(player.keys(left).keys(right).stack(), ["..#....#.."; 4]);
    }
}

#[test]
fn a_file_mended_while_the_game_runs_keeps_its_keys_when_another_is_bound() {
    let mut store = store_with("das =\n[keys]\nhold = 'g'\n");
    let mut player = Player::with(&store, "");
    player.choose("Settings").choose("Keys").choose("Right").keys("k");
    store.put(FILE, "das = 90\n[keys]\nhold = 'g'\n").unwrap();
    player.choose("Left").keys("y").sees("Left Y, Left Right K, Right").sees("Hold G");
    assert!(
        ["DAS < 90 ms >", "Left Y, Left Right K, Right", "Hold G"]
            .iter()
            .all(|it| shown(&store).contains(it))
    );
}

#[test]
fn whatever_character_is_bound_reads_back() {
    for letter in ['\u{a0}', '\u{202f}', '"', '\\', 'ß', 'İ', '#', '-', '_'] {
        let store = MemoryStore::default();
        Player::with(&store, "")
            .choose("Settings")
            .choose("Keys")
            .choose("Left")
            .key(Key::Char(letter));
        let mut player = Player::with(&store, "--pieces O");
        assert_eq!((player.key(Key::Char(letter)).column(), player.notice()), (3, String::new()));
    }
}

#[test]
fn a_conflict_with_the_layout_is_named() {
    let player = Player::with(&store_with("[keys]\nhold = 'Space'"), "");
    assert_eq!(player.notice(), "settings.toml: hard_drop has no key left, since hold has Space");
    let mut player = Player::with(&store_with("[keys]\nhold = 'd'"), "");
    player.choose("Settings").choose("Keys").keys(">").sees("D stays Hold, not Right.");
}
