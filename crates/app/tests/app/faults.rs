use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tetris_app::{FileStore, Input, Key, MemoryStore, Records, Replay, Store};

use crate::fixtures::{GAMES, SETTINGS};
use crate::menus::assert_fits;
use crate::player::{Player, files, host, options};
use crate::stores::Disk;

#[test]
fn on_a_full_disk_the_game_plays_on_says_so_and_keeps_its_last_save() {
    let store = Disk::default();
    let mut player = Player::with(&store, "--seed 1");
    player.keys(" ").wait(1000);
    store.refuses.set(Some(""));
    player.keys(" ").wait(1000);
    assert!(player.notice().starts_with("The game cannot save: "));
    player.wait(10_000);
    assert_eq!(player.notice(), "");
    assert!(!player.top_out().sees("Not saved").text().contains("New best"));
    assert!(player.app.close().unwrap_err().to_string().starts_with("The game cannot save: "));
    assert_eq!(files(&store.texts, "saves").len(), 1);
}

#[test]
fn a_full_store_drops_no_game_to_make_room_and_says_that_it_cannot_save() {
    let store = Disk::default();
    Player::with(&store, "--mode marathon").top_out();
    Player::with(&store, "--seed 1").top_out();
    let before = files(&store.texts, "games");
    store.quota.set(Some(store.bytes_of_games()));
    let mut player = Player::with(&store, "--mode marathon");
    assert!(player.top_out().sees("Not saved").notice().starts_with("The game cannot save"));
    assert_eq!(files(&store.texts, "games"), before);
}

#[test]
fn games_go_through_real_files_and_leave_nothing_else_behind() {
    let home = tempfile::tempdir().unwrap();
    let launch =
        |flags| Player::hosted(host(FileStore::within(home.path())), &options(flags).unwrap());
    let stack = launch("--mode marathon").keys("<< >> ").stack();
    let mut player = launch("");
    assert_eq!(player.play_on().stack(), stack);
    let score = player.top_out().stat("Score");
    assert_eq!(player.key(Key::Enter).stat("Best"), score);
    player.app.close().unwrap();

    let count = |folder| fs::read_dir(home.path().join(folder)).unwrap().count();
    assert_eq!((count("games"), count("saves")), (1, 0));
    let record = Records::new(FileStore::within(home.path())).finished().remove(0);
    assert!(Replay::open(record.replay.as_ref()).unwrap().warning().is_none());
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_on_closing() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player =
        Player::hosted(host(FileStore::within(file.path())), &options("--seed 1").unwrap());
    assert_eq!(player.keys(" ").notice(), "");
    assert!(player.app.close().unwrap_err().to_string().starts_with("The game cannot save: "));
}

#[test]
fn a_strangers_replay_is_validated_and_limited() {
    let sprint = GAMES.iter().find(|game| game.name == "sprint").unwrap().text;
    let with = |field: &str, value: serde_json::Value| {
        let mut file: serde_json::Value = serde_json::from_str(sprint).unwrap();
        file[field] = value;
        file.to_string()
    };
    let round = |time: u64, moves: &str| {
        with("rounds", serde_json::json!([{ "time_us": time, "moves": [moves] }]))
    };
    for (text, cause) in [
        (with("rules", "\x1b]0;x\x07".into()), r"unknown rule set '\u{1b}]0;x\u{7}'"),
        (with("mode", "\x1b[2J".into()), r"unknown mode '\u{1b}[2J'"),
        (with("revision", 2.into()), "revision 2 of the modern rules is unknown"),
        (with("start_level", 99.into()), "there is no starting level 99"),
        (with("pieces", "".into()), "at least one piece"),
        (with("pieces", "T".repeat(10_001).into()), "the deal is over the limit of 10000"),
        (with("board", "##".into()), "board row 1 is 2 wide"),
        (with("board", "/".repeat(99_999).into()), "and the well only 40"),
        (with("rounds", serde_json::json!([])), "wrong number of rounds"),
        (
            with("rounds", serde_json::json!([{ "time_us": 0, "moves": vec![""; 9999] }])),
            "no more than 32 items",
        ),
        (round(1000, "2f"), "move 1 comes after the end"),
        (round(1000, "fw"), "move 2 belongs in zen, not in sprint"),
        (round(360_000_000_001, ""), "over the limit of 100 hours"),
        (round(0, &"l".repeat(2_000_001)), "over the limit of 2000000 moves"),
        (" ".repeat(20_000_001), "over the limit of 20 MB"),
    ] {
        let error = Replay::read("theirs.json", &text).err().unwrap().to_string();
        assert!(error.starts_with("theirs.json: ") && error.contains(cause), "{error}");
    }
    assert!(Replay::read("", &round(360_000_000_000, "l")).is_ok());
    assert!(
        Replay::read("", &format!("\u{feff}{}", sprint.replace('\n', "\r\n")))
            .unwrap()
            .warning()
            .is_none()
    );
}

fn mutate(text: &str, random: &mut Xoshiro256PlusPlus) -> String {
    const SCRAPS: [&str; 14] = [
        "9",
        "99999999999999999999",
        "4294967295",
        "-1",
        "0",
        "\"",
        "[",
        "x",
        "h",
        "w",
        "g255,9;",
        "u3;",
        "\x1b",
        "é",
    ];
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..=below(3) {
        // Half of the changes go to the first fields, which the moves would otherwise drown.
        let reach = if below(2) == 0 { bytes.len().min(400) } else { bytes.len() };
        let start = below(reach);
        let end = (start + below(4)).min(bytes.len());
        bytes.splice(start..end, SCRAPS[below(SCRAPS.len())].bytes().take(below(3) * 20));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn mutated_games_are_refused_or_played_without_a_panic() {
    let (mut random, mut opened) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for game in GAMES.iter().cycle().take(1500) {
        let (text, mut store) = (mutate(game.text, &mut random), MemoryStore::default());
        let mut read = None;
        let peak =
            allocation_counter::measure(|| read = Some(Replay::read("file", &text))).bytes_max;
        assert!(peak < 1 << 20, "{peak} bytes at once for {text}");
        match read.unwrap() {
            Ok(replay) => _ = replay.fumen(),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error}");
                continue;
            }
        }
        opened += 1;
        store.put("saves/1", &text).unwrap();
        let mut player = Player::with(&store, "");
        player.key(Key::Enter).key(Key::Enter).wait(1500);
        player.keys(" u");
        if player.view().panel.is_none() {
            player.keys("p").choose("End game");
        }
        player.wait(1500);
        player.choose("Watch replay").send(Input::Seek(0.6)).keys("n><t ");
        assert_fits(&player.view());
    }
    assert!((100..1400).contains(&opened), "{opened} opened: the mutations miss one side");
}

#[test]
fn mutated_settings_start_the_game_and_a_change_keeps_them_readable_or_untouched() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..400 {
        let (text, mut store) = (mutate(SETTINGS, &mut random), MemoryStore::default());
        store.put("settings.toml", &text).unwrap();
        let mut player = Player::with(&store, "");
        assert!(!player.notice().contains(char::is_control));
        let shown = player.choose("Settings").select("Ghost").keys(">").text();
        if player.notice().starts_with("Not saved") {
            assert_eq!(store.get("settings.toml").unwrap().unwrap(), text);
        } else {
            assert_eq!(Player::with(&store, "").choose("Settings").select("Ghost").text(), shown);
        }
    }
}

#[test]
fn what_could_not_be_written_is_written_once_the_disk_is_mended() {
    let home = tempfile::tempdir().unwrap();
    let (games, store) = (home.path().join("games"), || FileStore::within(home.path()));
    fs::write(&games, "in the way").unwrap();
    let mut blocked = store();
    blocked.put("saves/old", "a game").unwrap();
    blocked.put("games/new", "the game, finished").unwrap();
    blocked.remove("saves/old").unwrap();
    assert!(blocked.flush().is_err() && home.path().join("saves/old").exists());

    blocked.put("saves/next", "another game").unwrap();
    fs::remove_file(&games).unwrap();
    assert!(blocked.flush().is_ok());
    assert_eq!(store().get("games/new").unwrap().unwrap(), "the game, finished");
    assert_eq!(store().list("saves").unwrap(), ["saves/next"]);
}

#[test]
fn a_game_of_over_a_hundred_thousand_pieces_is_refused() {
    let zen = |pieces: usize| {
        let mut file: serde_json::Value =
            serde_json::from_str(GAMES.iter().find(|it| it.name == "zen").unwrap().text).unwrap();
        file["rounds"] = serde_json::json!([{ "time_us": 0, "moves": ["xw".repeat(pieces)] }]);
        Replay::read("long", &file.to_string()).err().map(|error| error.to_string())
    };
    assert_eq!(
        (zen(100_000), zen(100_001)),
        (None, Some("long: it is over the limit of 100000 pieces".into()))
    );
}

#[test]
fn a_folder_of_bad_files_neither_talks_for_long_nor_buries_a_failure_to_save() {
    let mut store = Disk::default();
    store.refuses.set(Some(""));
    (0..300).for_each(|name| store.texts.put(&format!("games/{name}"), "?").unwrap());
    let mut player = Player::with(&store, "--mode zen");
    assert!(player.notice().ends_with("(and 299 more)"));
    assert!(player.keys(" p").notice().starts_with("The game cannot save"));
    player.wait(40_000);
    assert_eq!(player.notice(), "");
}

#[test]
fn a_damaged_choice_is_named_and_the_next_choice_replaces_it() {
    let mut store = MemoryStore::default();
    store.put("choice.json", "{").unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(player.sees("Start Marathon 150, modern").notice(), "choice.json: it is cut short");
    player.choose("Play").choose("Zen").choose("Start");
    assert_eq!(Player::with(&store, "").sees("Start Zen, modern").notice(), "");
}
