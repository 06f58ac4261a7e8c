//! The ways to try a game again at once, and to race the best one.

use tetris_app::{Input, Key, MemoryStore, ScreenKind, Store};

use crate::player::{FIVE_OS, Player, records};

fn store_with(settings: &str) -> MemoryStore {
    let mut store = MemoryStore::default();
    store.put("settings.toml", settings).unwrap();
    store
}

fn queue(player: &Player) -> String {
    player.well().next.unwrap().pieces.iter().map(|it| it.piece.letter()).collect()
}

#[test]
fn the_countdown_is_as_long_as_its_setting_says() {
    for (countdown, length) in [("full", 1500), ("short", 600)] {
        let store = store_with(&format!("countdown = '{countdown}'"));
        let mut player = Player::with(&store, "--mode sprint --pieces O");
        for _ in 0..2 {
            player.wait(length - 1);
            assert_eq!(player.keys("<").column(), 4, "{countdown}");
            player.wait(1);
            assert_eq!(player.keys("<").column(), 3, "{countdown}");
            player.keys("r");
        }
    }
}

#[test]
fn with_no_countdown_the_first_key_counts_and_a_pause_still_has_one() {
    let mut player = Player::with(&store_with("countdown = 'none'"), "--mode sprint --pieces O");
    assert_eq!(player.keys("<").column(), 3);
    assert!(player.keys("r").well().banner.is_none());
    assert_eq!(player.keys("<").column(), 3);
    assert_eq!(player.keys("rpp").well().banner.unwrap().text, "3");
}

#[test]
fn a_finesse_fault_restarts_a_sprint_only_if_asked_and_shows_the_shortest_keys() {
    for (settings, mode, restarts) in [
        ("finesse_restart = true", "sprint", true),
        ("finesse_restart = true", "sprint100", true),
        ("finesse_restart = true", "ultra", false),
        ("", "sprint", false),
    ] {
        let mut player = Player::with(&store_with(settings), &format!("--mode {mode} --pieces O"));
        player.wait(1500);
        assert_eq!(player.keys(" ").stack().len(), 2);
        assert_eq!(player.keys("<<> ").stack().is_empty(), restarts, "{settings} {mode}");
        assert_eq!(player.notice().contains("Shortest: Left."), restarts, "{settings} {mode}");
        if restarts {
            player.wait(1500);
            assert_eq!(player.keys("   ").notice(), "");
        }
    }
}

#[test]
fn the_keys_that_follow_a_fault_do_not_land_in_the_next_sprint() {
    let store = store_with("finesse_restart = true\ncountdown = 'none'");
    let mut player = Player::with(&store, "--mode sprint --pieces O");
    assert!(player.keys("<<> >> ").stack().is_empty());
    player.wait(300);
    assert_eq!(player.keys(" ").stack().len(), 2);
    assert_eq!(player.keys("r ").stack().len(), 2, "a restart by hand has no countdown");
}

#[test]
fn a_fault_after_a_take_over_is_explained_too() {
    let mut player =
        Player::with(&store_with("finesse_restart = true"), "--mode sprint --pieces O");
    player.wait(1500);
    player.top_out().choose("Watch replay").keys(">>>>t").wait(1500);
    assert!(player.keys("<<> ").notice().contains("Shortest: Left."));
    player.wait(1500);
    assert_eq!(player.keys("   ").notice(), "");
}

#[test]
fn a_fault_from_before_the_setting_or_the_save_restarts_nothing() {
    let mut store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode sprint --pieces O");
    player.wait(1500);
    player.keys("<<> p").choose("Settings").choose("Gameplay").choose("Finesse restart");
    assert_eq!(player.key(Key::Esc).key(Key::Esc).resume().keys(" ").stack().len(), 4);
    drop(player);

    assert!(store.get("settings.toml").unwrap().unwrap().contains("\nfinesse_restart = true"));
    assert_eq!(Player::with(&store, "--continue").resume().keys(" ").stack().len(), 6);
}

#[test]
fn a_restart_after_a_take_over_goes_back_to_that_position() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--pieces O");
    player.keys(FIVE_OS).top_out().choose("Watch replay").keys(">>>>>>>t").wait(1500);
    let position = player.stack();
    assert_eq!((position.len(), player.stat("Lines")), (4, "2".into()));

    for _ in 0..2 {
        assert_ne!(player.keys("<< ").stack(), position);
        player.keys("r").wait(1500);
        assert_eq!(player.stack(), position);
    }
    player.keys("r").wait(1500);
    assert_eq!(records(&store).len(), 3, "the game, and the two tries with a piece of their own");
    assert_eq!(player.top_out().choose("Play again").stack(), position);
    assert!(records(&store)[1].practice);
}

#[test]
fn the_results_show_the_seed_and_deal_the_same_pieces_again_as_practice() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode marathon");
    let pieces = queue(&player);
    let text = player.top_out().choose("Stats").text();
    player.key(Key::Esc);
    let seed = text.split_once("Seed ").unwrap().1.split('.').next().unwrap();
    assert_eq!(queue(&Player::new(&format!("--seed {seed}"))), pieces);

    assert_eq!(queue(player.choose("Same pieces")), pieces);
    assert_eq!(queue(player.keys(" r")), pieces);
    assert_eq!(queue(player.top_out().keys("r")), pieces);
    assert_ne!(queue(player.top_out().choose("New pieces")), pieces);
    player.top_out();
    let ranked: Vec<bool> = records(&store).iter().map(|record| record.ranked).collect();
    assert_eq!(ranked, [true, false, false, true]);
}

/// The best game has a piece every half second, the first at once.
fn racing(form: &str) -> (Player, Vec<Vec<String>>) {
    let store = store_with(&format!("race_best = '{form}'"));
    let mut player = Player::with(&store, "--mode sprint20");
    assert_eq!((player.view().wells.len(), player.well().race_line), (1, None));
    player.wait(1500);
    let mut stacks = Vec::new();
    while player.view().panel.is_none() {
        player.place(500);
        stacks.push(player.stack());
    }
    player.wait(1000);
    player.choose("Play again").wait(1500);
    (player, stacks)
}

#[test]
fn a_line_rises_with_the_pieces_of_the_best_sprint() {
    let (mut player, _) = racing("line");
    player.wait(4499);
    assert_eq!((player.stat("Lead"), player.well().race_line), ("-9".into(), Some(3)));
    player.wait(1);
    assert_eq!((player.stat("Lead"), player.well().race_line), ("-10".into(), Some(4)));
    for _ in 0..11 {
        player.place(110);
    }
    assert_eq!(player.stat("Lead"), "-1");
    assert_eq!((player.view().wells.len(), player.well().stats.len()), (1, 8));
    assert_eq!(player.keys("p").well().race_line, None);
}

#[test]
fn a_second_well_plays_the_best_sprint_and_stands_still_in_a_pause() {
    let (mut player, stacks) = racing("well");
    let best = |player: &Player| player.view().wells.remove(1);
    let height = |player: &Player| {
        let is_stack = |square: &tetris_app::Square| square.letter().is_ascii_lowercase();
        best(player).rows.iter().filter(|row| row.iter().any(is_stack)).count()
    };
    player.wait(3250);
    assert_eq!((best(&player).name, height(&player)), ("Best".into(), stacks[6].len()));
    let before = best(&player).rows;

    player.send(Input::Away).wait(10_000);
    assert!(best(&player).is_hidden);
    assert_eq!(best(player.resume()).rows, before);
    player.wait(60_000);
    assert_eq!(player.view().screen, ScreenKind::Play);
    assert!(
        best(&player).stats[0].value.ends_with("/20") && best(&player).stats[0].value.len() == 5
    );
}
