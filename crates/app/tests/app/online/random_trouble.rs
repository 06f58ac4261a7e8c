//! Matches with kills, cuts, reloads and a dying server at random moments.

use std::collections::BTreeMap;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;
use tetris_app::{Key, MemoryStore, Replay, ScreenKind};
use tetris_core::{Call, Steer};

use super::world::{LINK, World};
use crate::player::{Player, files};

/// By the match's seed.
fn stored(store: &MemoryStore) -> BTreeMap<u64, (Value, Replay)> {
    let read = |(_, text): (String, String)| {
        let (file, replay) = (serde_json::from_str::<Value>(&text), Replay::read("game", &text));
        let (file, replay) = (file.unwrap(), replay.unwrap());
        assert_eq!(replay.warning(), None, "{text}");
        (file["seed"].as_u64().unwrap(), (file, replay))
    };
    let games: BTreeMap<_, _> = files(store, "games").into_iter().map(read).collect();
    assert_eq!(games.len(), files(store, "games").len(), "a match is stored twice");
    games
}

fn drops_stored(store: &MemoryStore) -> usize {
    let is_a_drop = |call: Call| matches!(call, Call::Steer(Steer::HardDrop, _));
    let in_a_game = |(_, replay): (Value, Replay)| {
        let events = replay.recordings().iter().flat_map(|round| &round.events);
        events.filter(|event| is_a_drop(event.call)).count()
    };
    stored(store).into_values().map(in_a_game).sum()
}

/// Drops a piece, or asks for a match. True if a piece has landed.
fn take_a_turn(player: &mut Player) -> bool {
    let view = player.view();
    if view.panel.is_some() {
        let labels = ["Ready", "Rematch", "Play next", "Try again", "Make this room"];
        if player.rows().iter().any(|(label, is_on)| *is_on && labels.contains(&label.as_str())) {
            player.key(Key::Enter);
        }
        return false;
    }
    let before = player.stacks();
    view.screen == ScreenKind::Play && player.key(Key::Char(' ')).stacks()[0] != before[0]
}

/// Gives how many matches were decided.
fn play_with_trouble(seed: u64) -> usize {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = random.random_range(2..=4);
    let mut world = World::party(size);
    (0..size).for_each(|who| world.wire(who).delay = random.random_range(0..150));
    for _ in 0..40 {
        let who = random.random_range(0..size);
        let (before, matches) = (drops_stored(&world.stores[who]), world.reports.len());
        let has_landed = take_a_turn(&mut world[who]);
        let count_banners =
            |world: &World| world[who].view().wells.iter().filter(|it| it.banner.is_some()).count();
        let banners = count_banners(&world);
        world.wait(1000);
        // A round that has ended meanwhile may have ended before that piece landed.
        if has_landed && world.reports.len() == matches && count_banners(&world) == banners {
            assert!(drops_stored(&world.stores[who]) > before, "a second's play is not stored");
        }
        make_trouble(&mut world, random.random_range(0..size), random.random_range(0..24));
        for _ in 0..random.random_range(0..12) {
            take_a_turn(&mut world[random.random_range(0..size)]);
            world.wait(random.random_range(10..200));
        }
    }
    check_for_contradictions(&world.stores)
}

fn make_trouble(world: &mut World, who: usize, kind: u32) {
    match kind {
        0 => world.restart_server(),
        1 | 2 => world.reload(who, |host| host.with_page(LINK, None)),
        3 | 4 => {
            let token = world[who].app.seat_token();
            world.reload(who, |host| host.with_page(LINK, token.as_deref()));
        }
        5 | 6 => world.wire(who).is_cut = true,
        7 => {
            world.wire(who).is_cut = true;
            world.wait(25_000);
        }
        _ => world.wire(who).is_cut = false,
    }
}

/// Each match has at most one winner, and all who know its places give the same ones.
fn check_for_contradictions(stores: &[MemoryStore]) -> usize {
    let mut matches: BTreeMap<u64, Vec<Value>> = BTreeMap::new();
    for (seed, (file, _)) in stores.iter().flat_map(stored) {
        matches.entry(seed).or_default().push(file);
    }
    let mut decided = 0;
    for files in matches.values() {
        let count =
            |outcome: &str| files.iter().filter(|it| it["result"]["outcome"] == outcome).count();
        let seats = files[0]["rounds"][0]["moves"].as_array().unwrap().len();
        assert!(count("won") <= 1 && count("lost") < seats, "{files:#?}");
        let mut places = files.iter().filter_map(places_by_name);
        if let Some(first) = places.next() {
            assert!(places.all(|other| other == first), "{files:#?}");
        }
        decided += count("won");
    }
    decided
}

fn places_by_name(file: &Value) -> Option<BTreeMap<String, Value>> {
    let (players, places) = (&file["versus"]["players"], &file["versus"]["places"]);
    let names = players.as_array()?.iter().map(|player| player["name"].to_string());
    Some(names.zip(places.as_array()?.iter().cloned()).collect())
}

#[test]
fn what_was_played_is_stored_within_a_second_and_no_two_records_contradict_each_other() {
    let decided: usize =
        (0..12).inspect(|seed| println!("seed {seed}")).map(play_with_trouble).sum();
    assert!(decided > 10, "{decided}");
}
