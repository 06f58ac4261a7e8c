//! With no delay, the network changes nothing.

use serde_json::Value;
use tetris_app::{Key, MemoryStore, Square, Store};
use tetris_core::{Block, Steer};

use super::world::{ANN, BOB, World};
use crate::player::{Player, SPACE, files, key_for};

/// In milliseconds. Time enough for garbage to arrive before the next landing.
const TURN: u64 = 200;

/// One player's keys, and both wells a moment later, each as its owner sees it.
struct Turn {
    who: usize,
    steers: Vec<Steer>,
    wells: [Well; 2],
}

#[derive(Debug, PartialEq)]
struct Well {
    rows: Vec<Vec<Square>>,
    meter: Option<u32>,
}

fn well(player: &Player, seat: usize) -> Well {
    let well = player.view().wells.swap_remove(seat);
    Well { rows: well.rows, meter: well.meter }
}

fn friends_key(who: usize, steer: Steer) -> Key {
    let keys = match steer {
        Steer::Left => [Key::Char('a'), Key::Left],
        Steer::Right => [Key::Char('d'), Key::Right],
        Steer::SoftDrop => [Key::Char('s'), Key::Down],
        Steer::Clockwise => [Key::Char('w'), Key::Up],
        Steer::Anticlockwise => [Key::Char('q'), Key::Char('.')],
        Steer::HalfTurn => [Key::Char('e'), Key::Char(',')],
        Steer::Hold => [Key::Char('c'), Key::Char('/')],
        _ => [SPACE, Key::Enter],
    };
    keys[who]
}

fn is_counting_down(player: &Player) -> bool {
    player.well().banner.is_some_and(|banner| banner.text.len() == 1)
}

fn has_garbage(well: &Well) -> bool {
    well.rows.iter().flatten().any(|&square| square == Square::Settled(Block::Garbage))
}

fn only_game(store: &MemoryStore) -> Value {
    let [(_, text)] = &files(store, "games")[..] else { panic!("not one game") };
    serde_json::from_str(text).unwrap()
}

/// Each in turn attacks until the other has taken garbage. Then Bob drops his pieces where they appear.
fn play_online(world: &mut World) -> Vec<Turn> {
    for who in [ANN, BOB] {
        world[who].choose("Ready");
    }
    world.wait(100);
    while is_counting_down(&world[ANN]) {
        world.wait(10);
    }
    let (mut turns, mut was_hit) = (Vec::new(), [false; 2]);
    for _ in 0..400 {
        let (who, steers) = match [ANN, BOB].into_iter().find(|&who| !was_hit[who]) {
            Some(victim) => {
                let attacker = if victim == ANN { BOB } else { ANN };
                let who = if world[victim].well().meter == Some(0) { attacker } else { victim };
                (who, world[who].plan())
            }
            None => (BOB, vec![Steer::HardDrop]),
        };
        for &steer in &steers {
            world[who].key(key_for(steer));
        }
        world.wait(TURN);
        let wells = [ANN, BOB].map(|who| well(&world[who], 0));
        was_hit = [ANN, BOB].map(|who| was_hit[who] || has_garbage(&wells[who]));
        turns.push(Turn { who, steers, wells });
        if !world.reports.is_empty() {
            assert_eq!(was_hit, [true; 2]);
            return turns;
        }
    }
    panic!("the match would not end");
}

#[test]
fn with_no_delay_a_match_equals_the_same_keys_played_on_one_machine() {
    let mut world = World::of_two(1);
    let turns = play_online(&mut world);
    let online = only_game(&world.stores[ANN]);

    let mut store = MemoryStore::default();
    store.put("settings.toml", "misdrop_guard = 0").unwrap();
    let flags = format!("--friend --rounds 1 --seed {}", online["seed"]);
    let mut friends = Player::with(&store, &flags);
    while is_counting_down(&friends) {
        friends.wait(10);
    }
    for (number, turn) in turns.iter().enumerate() {
        for &steer in &turn.steers {
            friends.key(friends_key(turn.who, steer));
        }
        friends.wait(TURN);
        assert_eq!([ANN, BOB].map(|seat| well(&friends, seat)), turn.wells, "turn {number}");
    }

    world.wait(4000);
    friends.wait(4000);
    world[ANN].sees("You won 1 - 0");
    friends.sees("Left player wins");
    // The score, the lines and the time.
    assert_eq!(only_game(&store)["result"], online["result"]);
}
