//! All the records, exported and imported.

use tetris_app::{FileStore, Key, MemoryStore, Options, Records, Store};

use super::{RECORDS, SPRINT, sharer};
use crate::menus::assert_fits;
use crate::player::{Player, files, host, records};
use crate::stores::Disk;
use crate::stores::games_in;

trait ImportExport {
    fn imports(&mut self, contents: &str) -> &mut Self;
    fn exports(&mut self) -> &mut Self;
}

impl ImportExport for Player {
    fn imports(&mut self, contents: &str) -> &mut Self {
        self.drops(contents).choose("Import").wait(1000);
        assert_fits(&self.view());
        self
    }

    fn exports(&mut self) -> &mut Self {
        self.choose("Progress").choose("Open and export").choose("Export records").wait(1000);
        self
    }
}

fn everything(store: &MemoryStore) -> Vec<(String, String)> {
    [files(store, "games"), files(store, "saves")].concat()
}

/// So many sprints that differ only in their ids.
fn sprints(count: usize) -> String {
    let mut game: serde_json::Value = serde_json::from_str(SPRINT).unwrap();
    let mut text = format!("{{\"format\":\"tetris-records\",\"version\":1,\"games\":{count}}}\n");
    for id in 0..count {
        game["id"] = format!("{id:016x}").into();
        text += &format!("{game}\n");
    }
    text
}

#[test]
fn the_records_of_version_1_import_whole_and_export_as_they_came() {
    let store = MemoryStore::default();
    let (mut player, saved) = sharer(&store, "");
    player.imports(RECORDS).sees("Imported 4 added, 0 already here, 0 refused.");
    let sprint = records(&store).into_iter().find(|it| it.mode == "sprint").unwrap();
    assert_eq!((sprint.time_ms, sprint.ranked, records(&store).len()), (44137, true, 3));
    player.choose("Back").sees("Continue Marathon, textbook");

    player.exports().sees("Saved /downloads/tetris-records-2027-01-15.jsonl It holds 4 games");
    assert_eq!(games_in(&saved.borrow()[0].text), games_in(RECORDS));
}

#[test]
fn nothing_is_added_until_the_player_agrees() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    assert_fits(&player.drops(RECORDS).sees("The file holds 4 games.").view());
    player.key(Key::Enter).wait(1000);
    assert_eq!(player.view().screen, tetris_app::ScreenKind::Title);
    assert_eq!(everything(&store), []);
}

#[test]
fn twice_is_the_same_as_once_and_a_game_under_another_name_is_known() {
    let mut store = MemoryStore::default();
    store.put("games/my best.json", SPRINT).unwrap();
    let mut player = Player::with(&store, "");
    player.imports(&format!("{RECORDS}{}", RECORDS.lines().last().unwrap()));
    player.sees("3 added, 2 already here, 0 refused.");
    let once = everything(&store);
    player.imports(RECORDS).sees("0 added, 4 already here, 0 refused.");
    assert_eq!(everything(&store), once);
}

#[test]
fn a_saved_game_that_has_since_been_finished_does_not_come_back() {
    let store = MemoryStore::default();
    Player::with(&store, "").imports(RECORDS).choose("Back").play_on().top_out();
    Player::with(&store, "").imports(RECORDS).sees("0 added, 4 already here");
    assert_eq!(files(&store, "saves"), []);
}

#[test]
fn a_file_in_the_way_is_not_overwritten() {
    let mut store = MemoryStore::default();
    let key = {
        Player::with(&store, "").imports(&sprints(1));
        files(&store, "games").remove(0).0
    };
    store.put(&key, "damaged").unwrap();
    Player::with(&store, "").imports(&sprints(1)).sees("1 added");
    assert_eq!(store.get(&key).unwrap().unwrap(), "damaged");
    assert_eq!(records(&store).len(), 1);
}

#[test]
fn a_bad_game_costs_only_itself() {
    for (old, new, fault) in [
        ("65669", "95669", "its result differs from what its moves give"),
        ("\"sprint\"", "\"../../sprint\"", "unknown mode '../../sprint'"),
        ("\"id\":\"0000000000000001\"", "\"id\":\"../x\"", "its id is not 16 hex digits"),
        ("\"version\":1", "\"version\":99", "it is from a newer version of the game"),
        ("\"seed\":", "", "it is damaged"),
    ] {
        let mut lines: Vec<String> = sprints(3).lines().map(str::to_owned).collect();
        lines[2] = lines[2].replace(old, new);
        let store = MemoryStore::default();
        let mut player = Player::with(&store, "");
        player.imports(&lines.join("\n"));
        player.sees(&format!("2 added, 0 already here, 1 refused. Game 2: {fault}"));
        assert_eq!(everything(&store).len(), 2);
    }
}

#[test]
fn a_file_that_is_cut_short_gives_what_it_has_and_says_so() {
    let text = sprints(4);
    let mut player = Player::new("");
    player.imports(&text[..text.len() * 3 / 8]).sees("1 added, 0 already here, 1 refused.");
    player.sees("Game 2: it is cut short. The file is cut short: it lacks 2 games.");
}

#[test]
fn it_reads_the_same_indented_and_with_any_line_ends() {
    let indented = |line| {
        let value: serde_json::Value = serde_json::from_str(line).unwrap();
        format!("{value:#}\n\n")
    };
    let text: String = RECORDS.lines().map(indented).collect();
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}\n{text}").replace('\n', line_end);
        Player::new("").imports(&text).sees("4 added, 0 already here, 0 refused.");
    }
}

#[test]
fn a_newer_version_and_too_many_games_are_refused_at_once() {
    let newer = RECORDS.replacen("\"version\":1", "\"version\":3", 1);
    let notice = Player::new("").drops(newer).notice();
    assert_eq!(notice, "dropped: it is from a newer version of the game (format version 3)");

    let empty_games = |count| sprints(0) + &"{}\n".repeat(count);
    Player::new("").drops(empty_games(100_000)).sees("The file holds 100000 games.");
    let notice = Player::new("").drops(empty_games(100_001)).notice();
    assert_eq!(notice, "dropped: it is over the limit of 100000 games");
}

#[test]
fn one_game_cannot_come_with_endless_endings() {
    let mut text = sprints(0);
    for pause in 1..=30 {
        let mut game: serde_json::Value = serde_json::from_str(SPRINT).unwrap();
        game["rounds"][0] =
            serde_json::json!({ "time_us": 1_000_000, "moves": [format!("{pause}l")] });
        game["result"] =
            serde_json::json!({ "outcome": "ended", "score": 0, "lines": 0, "time_ms": 1000 });
        text += &format!("{game}\n");
    }
    let mut player = Player::new("");
    player.imports(&text).sees("10 added, 0 already here, 20 refused.");
    player.sees("Game 11: 10 other games have its id.");
    player.imports(&text).sees("0 added, 10 already here, 20 refused.");
}

#[test]
fn a_full_store_stops_it_and_drops_nothing() {
    let disk = Disk::default();
    Player::with(&disk, "").imports(&sprints(8));
    let before = everything(&disk.texts);
    disk.quota.set(Some(disk.bytes_of_games() + 2 * SPRINT.len() + 100));
    let mut player = Player::with(&disk, "");
    player.imports(&sprints(20)).sees("Import stopped 2 added, 8 already here, 0 refused.");
    player.sees("Left out 10 games: ").sees("Nothing of yours was dropped.");
    assert!(before.iter().all(|file| everything(&disk.texts).contains(file)));
    assert_eq!(player.app.close(), Ok(()));
}

#[test]
fn a_big_one_goes_in_slices_and_can_be_stopped_and_taken_up_again() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.drops(sprints(400)).choose("Import").sees("Importing 0% done");
    player.key(Key::Enter).sees("Importing");
    player.key(Key::Esc).wait(100);
    let added = everything(&store).len();
    assert!((1..300).contains(&added), "{added}");
    player.sees(&format!("Import stopped {added} added")).sees("Import it again");
    player.imports(&sprints(400)).sees(&format!("{} added, {added} already here", 400 - added));
}

#[test]
fn on_a_disk_a_game_counts_as_added_only_once_it_is_written() {
    let import = |folder: &std::path::Path| {
        let mut player = Player::hosted(host(FileStore::within(folder)), &Options::default());
        player.drops(sprints(3)).choose("Import");
        while player.title() == "Importing" {
            player.wait(1);
        }
        player.text()
    };
    let [good, bad] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    assert!(import(good.path()).starts_with("Imported 3 added"));
    assert_eq!(Records::new(FileStore::within(good.path())).finished().len(), 3);
    std::fs::write(bad.path().join("games"), "").unwrap();
    let report = import(bad.path());
    assert!(report.starts_with("Import stopped 0 added"), "{report}");
    assert!(report.contains("cannot be written"), "{report}");
}

#[test]
fn with_no_games_no_file_is_made_and_an_unreadable_game_is_counted() {
    let mut store = MemoryStore::default();
    let (mut player, saved) = sharer(&store, "");
    player.exports().sees("Nothing to export");
    assert_eq!(saved.borrow().len(), 0);

    Player::with(&store, "").imports(&sprints(2));
    store.put(&files(&store, "games")[0].0, "damaged").unwrap();
    sharer(&store, "")
        .0
        .exports()
        .sees("It holds 1 game, and your settings and drills. 1 more could not be read.");
}

#[test]
fn an_export_carries_settings_drills_and_choice_and_an_import_keeps_what_is_ones_own() {
    let mut old = MemoryStore::default();
    old.put("settings.toml", "das = 90\narr = 5\nname = \"Ann\"\n[keys]\nhold = \"b\"").unwrap();
    old.put("drills.json", include_str!("../../fixtures/v1/drills.json")).unwrap();
    old.put("choice.json", include_str!("../../fixtures/v1/choice.json")).unwrap();
    old.put("seats/secret.json", "hush").unwrap();
    let (mut player, saved) = sharer(&old, "");
    player.exports().sees("Saved");
    let export = saved.borrow()[0].text.clone();
    assert!(!export.contains("hush"));

    let mut new = MemoryStore::default();
    new.put("settings.toml", "arr = 9").unwrap();
    Player::with(&new, "").imports(&export).choose("Back").imports(&export);
    let settings = new.get("settings.toml").unwrap().unwrap();
    for line in ["das = 90", "arr = 9", "name = \"Ann\"", "hold = [\"B\"]"] {
        assert!(settings.contains(line), "{line} in {settings}");
    }
    let drills = |store| Player::with(store, "").choose("Train").choose("Drills").text();
    assert!(drills(&new).contains('%') && drills(&new) == drills(&old));
    Player::with(&new, "").sees("Ultra, classic, level 4");
}

#[test]
fn records_that_were_saved_as_utf_16_are_refused_for_that() {
    for mark in ["", "\u{feff}"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let file: Vec<u8> =
                (mark.to_owned() + RECORDS).encode_utf16().flat_map(bytes).collect();
            assert!(Player::new("").drops(file).notice().contains("save it again as UTF-8"));
        }
    }
}

#[test]
fn the_records_of_version_2_with_games_of_version_3_import_whole() {
    let mut store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.imports(include_str!("../../fixtures/v3/records.jsonl")).sees("4 added");
    let results = records(&store).into_iter().map(|it| (it.mode, it.outcome, it.score));
    assert_eq!(
        results.collect::<Vec<_>>(),
        [
            ("custom", "topped_out", 174),
            ("daily", "topped_out", 1684),
            ("versus", "lost", 1645),
            ("marathon", "topped_out", 68)
        ]
    );

    let mut player = Player::with(&store, "");
    player.sees("Start Marathon, classic, level 18").choose("Play").choose("Custom");
    player.sees("Goal < 10 lines > Width < 8 >").sees("Garbage < 2 rows >");
    assert!(store.get("drills.json").unwrap().unwrap().contains("lesson-moving"));
}
