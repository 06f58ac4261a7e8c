use std::fs;
use std::io::{self, ErrorKind};

use tetris_app::{FileStore, Key, MemoryStore, Records, Store};

use super::past::{in_the_records, sprint, sprints};
use crate::fixtures::GAMES;
use crate::player::{Player, files, host, options, records};
use crate::stores::Disk;

const CACHE: &str = "cache/games.txt";
/// Too many for one slice.
const MANY: u64 = 60;

fn cache_of(store: &MemoryStore) -> Option<String> {
    store.clone().get(CACHE).unwrap()
}

/// The first frame of the records.
fn at_once(store: &MemoryStore) -> String {
    Player::with(store, "").open_records().text()
}

#[test]
fn many_games_are_read_in_slices_that_take_keys_and_the_next_launch_has_them_at_once() {
    let store = sprints(50..50 + MANY);
    let mut player = Player::with(&store, "");
    player.open_records().sees("Reading your games: ").select("Level").keys("><");
    assert!(player.wait(1000) > 1);
    assert_eq!((player.sees("60 games").wait(1000), player.view().is_live), (0, false));
    assert!(at_once(&store).contains("60 games"));
    assert!(cache_of(&store).unwrap().len() < 100 * MANY as usize);
}

#[test]
fn what_was_read_before_leaving_is_not_read_again() {
    let store = sprints(50..50 + MANY);
    let launches = (1..10).find(|_| at_once(&store).contains("60 games"));
    assert!(launches > Some(1), "{launches:?}");
}

#[test]
fn the_cache_gives_what_the_files_do_and_is_not_written_again() {
    let disk = Disk::default();
    for (number, game) in GAMES.iter().enumerate() {
        disk.clone().put(&format!("games/{number}"), game.text).unwrap();
        disk.clone().put(&format!("games/{number} (copy)"), game.text).unwrap();
    }
    let cold = Records::new(disk.clone()).finished();
    assert_eq!(cache_of(&disk.texts).unwrap().lines().count(), 1 + 2 * GAMES.len());
    disk.bytes_written.set(0);
    assert_eq!((Records::new(disk.clone()).finished(), disk.bytes_written.get()), (cold, 0));
}

#[test]
fn a_cache_that_is_damaged_or_newer_is_replaced_with_no_message() {
    let mut store = sprints([50, 60, 70]);
    let (truth, whole) = (records(&store), cache_of(&store).unwrap());
    for bad in [
        whole.replacen("AA", "AB", 1),
        whole.replace("tetris-cache ", "tetris-cache 9"),
        whole[..whole.len() / 2].to_owned(),
        String::new(),
        "\u{feff}ö\n\n\t".to_owned(),
    ] {
        assert_ne!(bad, whole);
        store.put(CACHE, &bad).unwrap();
        assert_eq!(in_the_records(&store).sees("Time 0:50.000").notice(), "");
        assert_eq!((records(&store), cache_of(&store)), (truth.clone(), Some(whole.clone())));
    }
}

#[test]
fn games_that_are_deleted_replaced_or_copied_in_behind_the_cache_are_seen_as_they_are() {
    let mut store = sprints([50, 60, 70, 80, 90, 100, 110]);
    records(&store);
    store.remove(&sprint(0, 50).0).unwrap();
    store.put(&sprint(1, 60).0, "spoilt").unwrap();
    store.put(&sprint(6, 110).0, &sprint(6, 120).1).unwrap();
    store.put("games/from a friend", &sprint(7, 65).1).unwrap();
    let stale = cache_of(&store).unwrap();

    let mut player = in_the_records(&store);
    player.sees("Time 1:05.000").sees("Bests 1:05.000, 1:10.000, 1:20.000").sees("6 games, 8:45");
    store.put(CACHE, &stale).unwrap();
    let seconds: Vec<u64> = records(&store).iter().map(|it| it.time_ms / 1000).collect();
    assert_eq!(seconds, [70, 80, 90, 100, 120, 65]);
    assert_eq!(cache_of(&store).unwrap().lines().count(), 1 + 6);
}

#[test]
fn a_bad_file_and_a_false_result_are_reported_however_warm_the_cache_is() {
    let mut store = sprints([50, 60, 70]);
    records(&store);
    store.put(&sprint(0, 50).0, "{").unwrap();
    let (key, text) = sprint(1, 60);
    store.put(&key, &text.replace("65669", "65670")).unwrap();
    for _ in 0..2 {
        let mut reader = Records::new(store.clone());
        let ranked: Vec<bool> = reader.finished().iter().map(|it| it.ranked).collect();
        assert_eq!((ranked, reader.take_faults().len()), (vec![false, true], 2));
    }
}

#[test]
fn a_cache_that_cannot_be_written_raises_no_alarm_and_fails_no_exit() {
    let disk = Disk { texts: sprints([50]), ..Disk::default() };
    disk.refuses.set(Some("cache/"));
    let mut player = in_the_records(&disk);
    assert_eq!(player.sees("1 game,").notice(), "");
    player.app.close().unwrap();

    // A file in the place of its folder stops even the superuser.
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("cache"), "mine").unwrap();
    let mut player = Player::hosted(host(FileStore::within(home.path())), &options("").unwrap());
    player.choose("Start").top_out().choose("Main menu").open_records().sees("1 game,");
    player.key(Key::Esc).key(Key::Esc).choose("Start").keys(" ");
    assert_eq!(player.notice(), "");
    player.app.close().unwrap();
    assert_eq!(fs::read_to_string(home.path().join("cache")).unwrap(), "mine");
}

/// It has room for no more games while it holds a cache.
#[derive(Clone)]
struct Browser(MemoryStore);

impl Store for Browser {
    fn put(&mut self, key: &str, text: &str) -> io::Result<()> {
        if key.starts_with("games/") && cache_of(&self.0).is_some() {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        self.0.put(key, text)
    }

    fn get(&mut self, key: &str) -> io::Result<Option<String>> {
        self.0.get(key)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.0.remove(key)
    }
}

#[test]
fn a_full_browser_drops_the_cache_before_any_replay() {
    let store = sprints(50..58);
    assert!(records(&store).len() == 8 && cache_of(&store).is_some());
    let mut player = Player::with(&Browser(store.clone()), "--mode marathon");
    assert_eq!(player.clear_a_line().top_out().sees("New best!").notice(), "");
    assert_eq!((files(&store, "games").len(), cache_of(&store)), (9, None));
}
