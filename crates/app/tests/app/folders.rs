//! Folders and clocks as people have them.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use tetris_app::{FileStore, Host, Key, MemoryStore, Records, Store};

use crate::fixtures::GAMES;
use crate::player::{Player, files, host, options, records};
use crate::stores::pieces_saved;

const COPY_NAMES: [&str; 3] =
    [" (1).json", " (conflicted copy 2027-01-02).json", ".sync-conflict-20270102-1-ABC.json"];

fn launch(home: &Path, flags: &str) -> Player {
    Player::hosted(host(FileStore::within(home)), &options(flags).unwrap())
}

/// Lets the writing thread work until the player sees something.
#[track_caller]
fn wait_until(player: &mut Player, is_seen: impl Fn(&Player) -> bool) {
    for _ in 0..30_000 {
        if is_seen(player) {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
        player.wait(1);
    }
    panic!("it never came: {} / {}", player.text(), player.notice());
}

fn warns(player: &Player) -> bool {
    player.notice().starts_with("The game cannot save: ")
}

#[test]
fn a_sync_tools_copies_of_a_record_are_one_ranked_game() {
    let mut store = MemoryStore::default();
    Player::with(&store, "--mode marathon").top_out();
    let (before, (key, text)) = (records(&store), files(&store, "games").remove(0));
    for name in COPY_NAMES {
        store.put(&key.replace(".json", name), &text).unwrap();
    }
    store.put(&key.replace('/', "/Copy of "), &text.replace('\n', "\r\n")).unwrap();
    assert!(before[0].ranked);
    assert_eq!(records(&store), before);
}

#[test]
fn a_sync_tools_copies_of_a_save_are_one_game_that_is_ranked_and_leaves_none() {
    let mut store = MemoryStore::default();
    Player::with(&store, "--mode marathon").spread(2);
    let (key, older) = files(&store, "saves").remove(0);
    Player::with(&store, "--continue").resume().spread(2);
    for name in COPY_NAMES {
        store.put(&key.replace(".json", name), &older).unwrap();
    }
    assert_eq!(pieces_saved(&store), Some(4));
    let mut player = Player::with(&store, "");
    assert_eq!(player.open_saved_games().text().matches("Marathon").count(), 1);
    player.key(Key::Enter).resume().clear_a_line().end_game().sees("New best!");
    assert!(files(&store, "saves").is_empty());
}

#[test]
fn continue_offers_the_game_played_last_though_another_is_dated_in_the_future() {
    let store = MemoryStore::default();
    let ahead = Host::new(store.clone(), 99, Duration::from_secs(4_000_000_000));
    Player::hosted(ahead, &options("--rules wide").unwrap()).keys(" ");
    let mut early = Player::with(&store, "--rules arcade");
    early.keys(" ").wait(1000);
    Player::with(&store, "--mode zen").keys(" ");
    Player::with(&store, "").sees("Continue Zen");
    early.keys(" ").wait(1000);
    Player::with(&store, "").sees("Continue Marathon, arcade");
    assert_eq!(files(&store, "saves").len(), 3);
}

#[test]
fn a_tab_whose_clock_stood_still_while_it_slept_dates_its_games_by_the_calendar() {
    let (store, date) = (MemoryStore::default(), Rc::new(Cell::new(1_800_000_000)));
    let calendar = Rc::clone(&date);
    let host = host(store.clone()).with_calendar(move || Duration::from_secs(calendar.get()));
    let mut player = Player::hosted(host, &options("--mode zen").unwrap());
    date.set(date.get() + 3 * 86_400);
    player.keys(" ").end_game();
    assert_eq!(records(&store)[0].date, "2027-01-18T08:00:00.000Z");
}

#[test]
fn a_paused_game_is_saved_again_if_its_folder_has_been_deleted() {
    let home = tempfile::tempdir().unwrap();
    let saved = || Records::new(FileStore::within(home.path())).latest_saved().is_some();
    launch(home.path(), "--mode marathon").keys(" ");
    let player = launch(home.path(), "--continue");
    fs::remove_dir_all(home.path()).unwrap();
    assert!(!saved());
    player.app.close().unwrap();
    assert!(saved());
}

#[test]
fn results_claim_a_best_only_once_its_file_is_written() {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::write(&games, "in the way").unwrap();
    let mut player = launch(home.path(), "--mode marathon");
    wait_until(player.clear_a_line().end_game(), |it| !it.text().contains("Saving"));
    assert!(!player.sees("Not saved").text().contains("best"));
    fs::remove_file(&games).unwrap();
    wait_until(player.keys("m"), |it| it.text().contains("New best!"));
    assert_eq!(fs::read_dir(games).unwrap().count(), 1);
    player.app.close().unwrap();
}

#[test]
fn a_file_that_fails_again_after_it_was_mended_is_told_of_again() {
    let home = tempfile::tempdir().unwrap();
    let [settings, choice] = ["settings.toml", "choice.json"].map(|name| home.path().join(name));
    fs::write(&settings, "").unwrap();
    let writable = fs::metadata(&settings).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    let mut player = launch(home.path(), "");
    player.choose("Versus").select("First to");
    for _ in 0..2 {
        fs::set_permissions(&settings, read_only.clone()).unwrap();
        wait_until(player.keys("m"), warns);
        fs::set_permissions(&settings, writable.clone()).unwrap();
        // Files are written in order, so this one shows that the settings are stored.
        _ = fs::remove_file(&choice);
        wait_until(player.keys(">"), |_| choice.exists());
        player.wait(30_000);
        assert_eq!(player.notice(), "");
    }
    player.app.close().unwrap();
}

#[test]
fn a_removal_that_waited_for_room_spares_what_another_launch_has_saved_meanwhile() {
    let home = tempfile::tempdir().unwrap();
    let (games, save) = (home.path().join("games"), home.path().join("saves/1"));
    FileStore::within(home.path()).put("saves/1", "a game").unwrap();
    fs::write(&games, "in the way").unwrap();
    let mut blocked = FileStore::within(home.path());
    blocked.put("games/1", "a game, ended").unwrap();
    blocked.remove("saves/1").unwrap();
    assert!(blocked.flush().is_err());

    fs::remove_file(&games).unwrap();
    fs::write(&save, "a game, played further").unwrap();
    assert!(blocked.flush().is_ok());
    assert!(save.exists() && games.join("1").exists());
}

#[test]
fn settings_that_cannot_be_set_aside_are_not_reset() {
    let home = tempfile::tempdir().unwrap();
    let (path, latin_1) = (home.path().join("settings.toml"), b"# f\xfcr mich\ndas = 90");
    fs::write(&path, latin_1).unwrap();
    let mut player = launch(home.path(), "");
    player.choose("Settings").choose("Reset damaged settings").choose("Reset");
    assert!(player.notice().starts_with("Not reset"), "{}", player.notice());
    drop(player);
    assert_eq!(fs::read(path).unwrap(), latin_1);
}

#[test]
fn what_a_kill_left_half_written_is_cleared_up_and_nothing_else_is() {
    let home = tempfile::tempdir().unwrap();
    let leave = |name: &str| {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = File::create(path).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(60)).unwrap();
        file
    };
    let ours = [".tetris-tmpAAAAAA", "tails/.tetris-tmpAAAAAA", "saves/.tetris-tmpAAAAAA"];
    let others = ["saves/.tmpAAAAAA", "games/.DS_Store"];
    ours.iter().chain(&others).for_each(|name| _ = leave(name));
    let in_use = leave("games/.tetris-tmpBBBBBB");
    in_use.lock().unwrap();
    launch(home.path(), "--mode zen").keys(" ");
    let exists = |name: &str| home.path().join(name).exists();
    assert_eq!((ours.map(exists), others.map(exists)), ([false; 3], [true; 2]));
    assert!(exists("games/.tetris-tmpBBBBBB"));
}

#[cfg(unix)]
#[test]
fn a_dangling_link_to_the_settings_stays_a_link() {
    let home = tempfile::tempdir().unwrap();
    let link = home.path().join("settings.toml");
    std::os::unix::fs::symlink("dotfiles/tetris.toml", &link).unwrap();
    launch(home.path(), "").keys("m");
    let text = fs::read_to_string(home.path().join("dotfiles/tetris.toml")).unwrap();
    assert!(link.is_symlink() && text.contains("\nmute = true"));
}

// Other systems refuse such a name.
#[cfg(target_os = "linux")]
#[test]
fn a_game_whose_name_is_not_utf_8_counts() {
    use std::os::unix::ffi::OsStrExt;

    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    fs::write(games.join(std::ffi::OsStr::from_bytes(b"caf\xe9")), GAMES[0].text).unwrap();
    fs::write(games.join(std::ffi::OsStr::from_bytes(b"th\xe9")), "?").unwrap();
    let mut records = Records::new(FileStore::within(home.path()));
    assert!(records.finished()[0].ranked);
    assert!(records.take_faults()[0].to_string().contains("th\u{fffd}: it is not a replay"));
}

#[test]
fn control_characters_in_a_name_are_shown_as_text() {
    let mut store = MemoryStore::default();
    store.put("saves/\x1b[2J\x7f\u{9b}", "?").unwrap();
    assert!(Player::with(&store, "").notice().starts_with(r"saves/\u{1b}[2J\u{7f}\u{9b}: "));
}

#[test]
fn a_date_with_a_time_zone_reads_as_its_instant() {
    let mut file: serde_json::Value = serde_json::from_str(GAMES[0].text).unwrap();
    file["date"] = "2027-01-01T01:00:00+02:00".into();
    let mut store = MemoryStore::default();
    store.put("games/1", &file.to_string()).unwrap();
    assert_eq!(records(&store)[0].date, "2026-12-31T23:00:00.000Z");
}
