//! A large game is saved by what it has gained.

use tetris_app::{Key, MemoryStore, Store};

use crate::player::{Player, files, records};
use crate::stores::{Disk, after_a_kill, large_save, pieces_saved};

/// Three pieces are in its file, and three more in its tail.
fn with_a_tail() -> (Disk, Player) {
    let mut disk = Disk::default();
    disk.put("saves/1.json", &large_save()).unwrap();
    let mut player = Player::with(&disk, "--continue");
    player.resume().spread(3).wait(1000);
    player.spread(3).wait(1000);
    assert_eq!(counts(&disk.texts), [1, 1]);
    (disk, player)
}

/// Of saves and of tails.
fn counts(store: &MemoryStore) -> [usize; 2] {
    ["saves", "tails"].map(|folder| files(store, folder).len())
}

#[track_caller]
fn assert_survives_a_kill(player: &Player, store: &MemoryStore) {
    let mut next = Player::with(&after_a_kill(store), "--continue");
    assert_eq!(next.notice(), "");
    assert_eq!(next.resume().well().rows, player.well().rows);
}

#[test]
fn a_kill_a_second_after_any_move_or_undo_loses_nothing() {
    let (disk, mut player) = with_a_tail();
    for keys in ["<< ", "u", "uuuuu", "> ", "c^", "uu", "h>>>> "] {
        player.keys(keys).wait(1000);
        assert_survives_a_kill(&player, &disk.texts);
    }
    assert_eq!(counts(&disk.texts), [1, 1]);
}

#[test]
fn a_tail_that_outgrows_its_limit_goes_into_the_file_and_little_is_written_meanwhile() {
    let (disk, mut player) = with_a_tail();
    let first_file = files(&disk.texts, "saves");
    let mut seconds = 0;
    disk.bytes_written.set(0);
    while files(&disk.texts, "saves") == first_file {
        player.keys(&"<>".repeat(100)).wait(1000);
        seconds += 1;
    }
    assert!(disk.bytes_written.get() / seconds < 10_000, "{:?}", disk.bytes_written);
    assert_eq!(counts(&disk.texts), [1, 0]);
    assert_survives_a_kill(&player, &disk.texts);
}

#[test]
fn an_exit_leaves_one_whole_file_and_a_tail_that_a_kill_left_beside_it_is_ignored() {
    let (mut disk, mut player) = with_a_tail();
    let (key, tail) = files(&disk.texts, "tails").remove(0);
    player.keys(" p");
    player.app.close().unwrap();
    assert_eq!(counts(&disk.texts), [1, 0]);
    disk.put(&key, &tail).unwrap();
    assert_eq!(pieces_saved(&disk.texts), Some(7));
}

#[test]
fn a_second_launch_takes_up_the_tail_and_the_first_keeps_what_it_plays_afterwards() {
    let (disk, mut first) = with_a_tail();
    let mut second = Player::with(&disk, "--continue");
    assert_eq!(second.resume().stack(), first.stack());
    for _ in 0..2 {
        second.keys("<< ").wait(1000);
        assert_survives_a_kill(&second, &disk.texts);
        first.keys(">> ").wait(1000);
        assert_survives_a_kill(&first, &disk.texts);
    }
    drop((first, second));
    assert_eq!(counts(&disk.texts), [2, 0]);
}

#[test]
fn a_stale_copy_does_not_remove_a_file_whose_tail_has_grown() {
    let (disk, mut first) = with_a_tail();
    let mut second = Player::with(&disk, "--continue");
    first.spread(3).wait(1000);
    second.choose("End game").choose("End game");
    assert_eq!(pieces_saved(&disk.texts), Some(9));
}

#[test]
fn finishing_or_deleting_a_game_takes_its_tail_too() {
    let (disk, mut player) = with_a_tail();
    let killed = after_a_kill(&disk.texts);
    player.keys("p").choose("End game").choose("End game");
    assert_eq!((counts(&disk.texts), records(&disk.texts).len()), ([0, 0], 1));
    Player::with(&killed, "").open_saved_games().key(Key::Delete).choose("Delete");
    assert_eq!(counts(&killed), [0, 0]);
}

#[test]
fn a_damaged_tail_is_named_and_the_game_goes_on_from_its_file() {
    let mut store = {
        let (disk, _player) = with_a_tail();
        after_a_kill(&disk.texts)
    };
    let (key, tail) = files(&store, "tails").remove(0);
    store.put(&key, &tail[..99]).unwrap();
    assert_eq!(Player::with(&store, "").notice(), format!("{key}: it is cut short"));
    assert_eq!(pieces_saved(&store), Some(3));
}

#[test]
fn a_tail_that_is_refused_is_told_of_and_the_exit_saves_the_game_whole() {
    let (disk, mut player) = with_a_tail();
    disk.refuses.set(Some("tails/"));
    player.spread(3).wait(1000);
    assert!(player.notice().starts_with("The game cannot save"));
    player.app.close().unwrap();
    assert_eq!(pieces_saved(&disk.texts), Some(9));
}

#[test]
fn a_tail_or_a_choice_that_is_damaged_or_newer_is_set_aside_and_not_overwritten() {
    let damage: [fn(&str) -> String; 2] = [
        |text| text[..text.len() / 2].to_owned(),
        |text| text.replacen("\"version\":", "\"version\":9", 1),
    ];
    for damage in damage {
        let mut store = after_a_kill(&with_a_tail().0.texts);
        let (key, tail) = files(&store, "tails").remove(0);
        let (tail, choice) = (damage(&tail), damage(include_str!("../fixtures/v1/choice.json")));
        let (_, save) = files(&store, "saves").remove(0);
        store.put(&key, &tail).unwrap();
        store.put("choice.json", &choice).unwrap();

        Player::with(&store, "").play_on().spread(2).keys("p").choose("Main menu").choose("Start");
        let kept: Vec<String> = files(&store, "set-aside").into_iter().map(|it| it.1).collect();
        assert!([tail, save, choice].iter().all(|text| kept.contains(text)), "{}", kept.len());
    }
}
