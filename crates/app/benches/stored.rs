//! The size of a replay, the time of a seek, the cost of a very long game, start-up and the records
//! with many stored games, and start-up with a huge settings file.

use std::path::Path;
use std::time::{Duration, Instant};

use tetris_app::{FileStore, Input, Key, MemoryStore, Records, Store};
use tetris_core::Steer;
use tetris_testkit::app::player::{Player, files, host, key_for, options};
use tetris_testkit::app::stores::{Disk, pieces_saved};

fn main() {
    for (who, beat) in [("a fast", 25), ("a slow", 120)] {
        let (bytes, time) = sprint(beat);
        println!("replay of {who} sprint ({time}): {bytes} bytes (target: under 10000)");
    }
    seek();
    ten_hours();
    start_up();
    unknown_settings();
}

/// Places a piece as a person does: each key at an uneven time, and held where it repeats.
fn place_by_hand(player: &mut Player, beat: u64) {
    let mut steers = player.plan();
    if steers.ends_with(&[Steer::HardDrop]) && !steers.contains(&Steer::SoftDrop) {
        steers.splice(steers.len() - 1..steers.len() - 1, [Steer::SoftDrop; 12]);
    }
    for run in steers.chunk_by(|one, other| one == other) {
        let (key, count) = (key_for(run[0]), run.len() as u64);
        let held = match run[0] {
            Steer::SoftDrop if count > 1 => Some(50 * count),
            Steer::Left | Steer::Right if count > 2 => Some(167 + 33 * (count - 2)),
            _ => None,
        };
        for _ in 0..if held.is_some() { 1 } else { count } {
            player.wait(beat + player.now.as_millis() as u64 * 7919 % beat);
            player.send(Input::Press(key)).wait(held.unwrap_or(0));
            player.send(Input::Release(key));
        }
    }
}

fn sprint(beat: u64) -> (usize, String) {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode sprint --seed 1");
    player.wait(1500);
    while player.view().panel.is_none() {
        place_by_hand(&mut player, beat);
    }
    (files(&store, "games")[0].1.len(), player.sees("Finished").stat("Time"))
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Three pieces a second, each brought down row by row, as at the highest gravity.
fn seek() {
    let mut player = Player::new("--mode zen --seed 1");
    for _ in 0..3 * 3600 {
        let steers = player.plan();
        for &steer in &steers[..steers.len() - 1] {
            player.key(key_for(steer));
        }
        player.keys("vvvvvvvvvvvvvvvv ").wait(184);
    }
    let length = player.keys("p").choose("End game").choose("End game").stat("Time");
    player.wait(1000);
    let open = time(|| _ = player.choose("Watch replay"));
    let seeks = (0..=100)
        .rev()
        .map(|percent| time(|| _ = player.send(Input::Seek(percent as f32 / 100.0)).view()));
    let slowest = seeks.max().unwrap_or_default();
    println!(
        "game of {length}: slowest of 101 seeks {slowest:.1?} (target: under 100 ms); opening it {open:.1?}"
    );
}

/// A piece each half second, with a dozen keys at uneven times. It is not played well: zen
/// empties the well when it is full.
fn play_zen(player: &mut Player, seconds: usize) {
    for keys in ["^<<<<vvvvvv", "z>>>>vvvvvv", "^z<<>>vvvvv"].iter().cycle().take(2 * seconds) {
        let start = player.now;
        for key in keys.split_inclusive(|_| true) {
            let gap = 15 + player.now.as_millis() as u64 * 7919 % 29;
            player.keys(key).wait(gap);
        }
        player.key(Key::Char(' '));
        player.wait(500 - (player.now - start).as_millis() as u64);
    }
}

fn ten_hours() {
    const HOUR: usize = 3600;
    let disk = Disk::default();
    let mut player = Player::with(&disk, "--mode zen --seed 1");
    play_zen(&mut player, 9 * HOUR);
    let in_nine_hours = disk.bytes_written.take();
    play_zen(&mut player, HOUR);
    let in_the_last = disk.bytes_written.get();
    let (length, size) = (player.stat("Time"), files(&disk.texts, "saves")[0].1.len());
    println!(
        "zen game of {length}, {size} bytes: autosave wrote {} bytes a second, and {} in the last hour (target: under 50000)",
        (in_nine_hours + in_the_last) / (10 * HOUR),
        in_the_last / HOUR
    );

    let saved = || pieces_saved(&disk.texts).expect("a save");
    let at_once = saved();
    player.wait(5000);
    let placed = saved();
    let lost = placed - at_once;
    println!("a kill loses {lost} of its {placed} pieces, at two a second (target: at most 2 s)");

    let (mut undos, mut saves) = (Vec::new(), Vec::new());
    for _ in 0..1000 {
        undos.push(time(|| _ = player.keys("u").view()));
        saves.push(time(|| _ = player.wait(1000)));
    }
    assert!(saved() < placed - 900, "the undos were not made or not saved");
    println!("1000 undos: {} (target: under 5 ms)", spread(undos));
    println!("the save after each: {}", spread(saves));
}

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    format!("median {:.1?}, 99th percentile {:.1?}, slowest {:.1?}", at(50), at(99), at(100))
}

fn unknown_settings() {
    let text: String = (0..59_000).map(|number| format!("key_{number:05} = 1\n")).collect();
    let mut store = MemoryStore::default();
    store.put("settings.toml", &text).expect("room");
    let start = time(|| assert!(Player::with(&store, "").notice().contains("unknown setting")));
    println!("start-up with {} bytes of unknown settings: {start:.1?}", text.len());
}

fn start_up() {
    let (memory, home) = (MemoryStore::default(), tempfile::tempdir().expect("a temporary folder"));
    Player::with(&memory, "--mode sprint").play_to_the_end(300);
    let (key, text) = files(&memory, "games").remove(0);
    let id = key.split('-').nth(6).expect("a record's name has its id");
    std::fs::create_dir(home.path().join("games")).expect("a folder for games");
    for copy in 0..10_000 {
        let other = format!("{copy:016x}");
        std::fs::write(home.path().join(key.replace(id, &other)), text.replace(id, &other))
            .expect("room for a game");
    }
    assert_eq!(FileStore::within(home.path()).list("games").expect("a list").len(), 10_000);

    let launch = |flags: &str| {
        Player::hosted(host(FileStore::within(home.path())), &options(flags).expect("flags"))
    };
    let to_menu = time(|| _ = launch("").view());
    let to_game = time(|| assert_ne!(launch("--mode sprint").stat("Best"), "-"));
    let to_play = time(|| _ = launch("").choose("Play").sees("Sprint"));
    println!(
        "start-up with 10000 games: menu {to_menu:.1?}, game {to_game:.1?}, Play {to_play:.1?} (target: under 100 ms)"
    );
    // The records show the mode that was started last.
    launch("").choose("Play").choose("Sprint").choose("Start");
    progress(home.path());
}

/// Of a home with 10,000 sprints, and no cache yet.
fn progress(home: &Path) {
    let launch = || Player::hosted(host(FileStore::within(home)), &options("").expect("no flags"));
    let read_to_the_end = |player: &mut Player| {
        let mut slices = Vec::new();
        while player.view().is_live {
            slices.push(time(|| _ = player.wait(1)));
        }
        format!("{:.1?} in slices: {}", slices.iter().sum::<Duration>(), spread(slices))
    };
    let mut player = launch();
    let to_first_frame = time(|| _ = player.open_records().sees("Reading your games"));
    println!("records with no cache: {to_first_frame:.1?}, then {}", read_to_the_end(&mut player));
    drop(player);

    let start = Instant::now();
    let mut player = launch();
    player.open_records().sees("10000 games");
    println!("records with a cache: {:.1?} (target: under 100 ms)", start.elapsed());
    println!("comparing the files with it: {}", read_to_the_end(&mut player));
    player.choose("History");
    let pages = (0..1000).map(|_| time(|| _ = player.key(Key::PageDown).view()));
    println!("a page of the history: {}", spread(pages.collect()));

    let list = || assert_eq!(Records::new(FileStore::within(home)).finished().len(), 10_000);
    let warm = time(list);
    let cache = home.join("cache/games.txt");
    let size = std::fs::metadata(&cache).expect("a cache").len();
    std::fs::remove_file(cache).expect("a cache that can be deleted");
    println!(
        "all 10000 records: {warm:.1?} (target: under 1 s); with no cache {:.1?}; the cache is {size} bytes",
        time(list)
    );
}
