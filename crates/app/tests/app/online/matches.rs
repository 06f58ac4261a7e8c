//! Playing, watching, the queue, and what is kept.

use std::time::Duration;

use tetris_app::{Cue, Input, Key, MemoryStore, Replay, Square, Store};
use tetris_core::Block;

use super::world::{ANN, BOB, CAT, LINK, World};
use crate::player::{Player, SPACE, files, key_for, records};

fn only_file(store: &MemoryStore) -> String {
    let [(_, text)] = &files(store, "games")[..] else { panic!("not one game") };
    assert!(Replay::read("game", text).unwrap().warning().is_none());
    text.clone()
}

/// From the title.
fn match_records(player: &mut Player) -> &mut Player {
    player.open_records();
    while player.row("Mode").value != "versus" {
        player.key(Key::Right);
    }
    player.choose("History")
}

#[test]
fn a_match_is_played_watched_and_kept_by_each_player_from_their_own_side() {
    let mut world = World::playing(2);
    world.join("Cat", 1);
    let names =
        |player: &Player| player.view().wells.into_iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!(
        [ANN, BOB, CAT].map(|who| names(&world[who])),
        [["You", "Bob"], ["You", "Ann"], ["Ann", "Bob"]]
    );
    for (loser, wins) in [(BOB, ["1", "0", "1"]), (ANN, ["1", "1", "1"])] {
        world.lose_round(loser);
        assert_eq!([ANN, BOB, CAT].map(|who| world[who].stat("Wins")), wins);
    }
    world.lose_round(BOB);
    assert!(world[ANN].app.take_cues().contains(&Cue::Win));
    assert_eq!(
        [ANN, BOB, CAT].map(|who| world[who].title()),
        ["You won 2 - 1", "Ann won 2 - 1", "Ann won 2 - 1"]
    );

    world[BOB].choose("Results").sees("* Ann").sees("* You").sees("All 0:");
    world[BOB].key(Key::Esc).sees("Ann won 2 - 1");

    assert!(records(&world.stores[CAT]).is_empty());
    for (who, line) in [(ANN, "won You - Bob 2 - 1"), (BOB, "lost You - Ann 1 - 2")] {
        let mut later = Player::with(&world.stores[who], "");
        match_records(&mut later).sees(line);
    }
}

#[test]
fn keys_held_through_the_countdown_hold_and_turn_each_piece_and_the_referee_agrees() {
    let mut world = World::new();
    world.launch("Ann", "", |host| host);
    let settings = "name = 'Ann'\ninitial_turn = true\ninitial_hold = true\ndas_cut = 17";
    world.stores[ANN].put("settings.toml", settings).unwrap();
    world.join("Bob", 1);
    world.reload(ANN, |host| host.with_page(LINK, None));
    world.wait(300);
    world[ANN].key(Key::Enter);
    world[BOB].key(Key::Enter);
    world.wait(500);
    assert_eq!(world[ANN].view().wells.len(), 2);
    world[ANN].send(Input::Press(Key::Up)).send(Input::Press(Key::Char('c')));
    // As a busy machine does, Ann's wakes only after the round has begun.
    world.wait(900);
    world[ANN].now += Duration::from_millis(300);
    let now = world[ANN].now;
    world[ANN].app.advance(now);
    world.wait(700);
    assert_eq!(world[ANN].well().hold.unwrap().pieces.len(), 1);
    world[ANN].key(SPACE);
    world.wait(500);
    world.lose_round(BOB);
    world[ANN].sees("You won 1 - 0");
    let file = only_file(&world.stores[ANN]);
    assert!(file.contains("\"HC") && file.contains("x0HC"), "{file}");
}

#[test]
fn the_winner_stays_and_the_next_in_the_queue_sits_down() {
    let mut world = World::party(3);
    world[ANN].choose("Game").key(Key::Right).key(Key::Right).key(Key::Right).key(Key::Esc);
    world.wait(500);
    world[CAT].sees("Game Winner stays").sees("You are number 1 in the queue");
    world[ANN].select("Ready");
    world.begin(ANN, BOB);
    world[CAT].key(Key::Esc).sees("Ann (host) playing Bob playing").choose("Watch");
    assert_eq!(world[CAT].view().wells.len(), 2);
    world.lose_round(ANN);
    world[ANN].sees("You are number 1 in the queue");
    world[BOB].sees("> Ready");
    world.begin(BOB, CAT);
    assert_eq!([ANN, CAT].map(|who| world[who].view().heading), ["Watching", "First to 1"]);
    assert!(world[CAT].stat("Ping").ends_with("0 ms"));
}

#[test]
fn somebody_who_only_watches_leaves_the_seats_to_a_rematch() {
    let mut world = World::of_two(1);
    world.join("Cat", 1);
    world[CAT].choose("Players").choose("Here to").key(Key::Esc);
    world.begin(ANN, BOB);
    world.lose_round(ANN);
    world[CAT].sees("You only watch.");
    world[ANN].sees("> Rematch");
    world.begin(ANN, BOB);
    world.lose_round(BOB);
    let outcomes: Vec<_> = records(&world.stores[ANN]).iter().map(|it| it.outcome).collect();
    assert_eq!(outcomes, ["lost", "won"]);
}

#[test]
fn over_a_slow_line_keys_act_at_once_garbage_arrives_and_all_see_the_same_wells() {
    let mut world = World::playing(1);
    world.join("Cat", 1);
    world.wire(ANN).delay = 200;
    let column = world[ANN].column();
    assert_eq!(world[ANN].key(Key::Left).column(), column - 1);
    world[ANN].key(Key::Right);
    while world[BOB].well().meter == Some(0) {
        for steer in world[ANN].plan() {
            world[ANN].key(key_for(steer));
        }
        world.wait(400);
    }
    world[BOB].keys(" ");
    world.wait(1000);
    assert!(!world[BOB].squares(|it| it == Square::Settled(Block::Garbage)).is_empty());
    let mut from_the_right = world[BOB].stacks();
    from_the_right.reverse();
    assert_eq!(world[ANN].stacks(), from_the_right);
    assert_eq!(world[CAT].stacks(), from_the_right);
}

#[test]
fn a_move_online_is_given_by_itself_until_time_passes() {
    let mut world = World::playing(1);
    let mut expected = world[BOB].key(Key::Left).view();
    let Player { app, now } = &mut world[BOB];
    app.handle(*now, Input::Tap(Key::Left));
    let moved = app.piece_move().unwrap();
    let well = expected.wells.iter_mut().find(|well| well.seat == moved.seat).unwrap();
    for ((x, y), role) in moved.squares() {
        well.rows[y as usize][x as usize] = role;
    }
    assert_eq!(world[BOB].view(), expected);
    world.wait(1000);
    assert_eq!(world[BOB].app.piece_move(), None);
}

#[test]
fn a_key_held_through_the_countdown_charges() {
    let mut world = World::of_two(1);
    for who in [ANN, BOB] {
        world[who].choose("Ready");
    }
    world.wait(500);
    let column = world[ANN].column();
    world[ANN].send(Input::Press(Key::Left));
    world.wait(900);
    assert_eq!(world[ANN].column(), column);
    world.wait(300);
    assert_eq!(world[ANN].column(), 0);
}

#[test]
fn losing_the_focus_lets_go_of_the_keys_and_does_not_pause() {
    let mut world = World::playing(1);
    let falling = |player: &Player| player.squares(|it| matches!(it, Square::Falling(_)))[0];
    let (x, y) = falling(world[ANN].send(Input::Press(Key::Left)).send(Input::Away));
    world.wait(3000);
    assert_eq!(falling(&world[ANN]), (x, y - 3));
    assert_eq!(world[BOB].notice(), "");
}

#[test]
fn leaving_a_match_asks_first_and_is_kept_as_a_forfeit_by_both() {
    let mut world = World::playing(2);
    world.lose_round(BOB);
    world[ANN].key(Key::Esc).sees("Leave the match?");
    world.wait(3000);
    assert!(world[ANN].key(Key::Enter).view().panel.is_none());
    assert_eq!(
        world[ANN].send(Input::Back).choose("Leave").view().screen,
        tetris_app::ScreenKind::Title
    );
    world.wait(2500);
    world[BOB].sees("You won by forfeit").sees("Ann left the match.");

    world[ANN].open_records().choose("History").sees("lost, forfeit");
    for (who, line) in
        [(ANN, "lost, forfeit You - Bob 1 - 0"), (BOB, "won, forfeit You - Ann 0 - 1")]
    {
        match_records(&mut Player::with(&world.stores[who], "")).sees(line);
    }
}

#[test]
fn the_samples_of_online_matches_load_and_one_can_be_taken_over() {
    let mut store = MemoryStore::default();
    store.put("games/1", include_str!("../../fixtures/v1/online.json")).unwrap();
    store.put("games/2", include_str!("../../fixtures/v2/conceded.json")).unwrap();
    let mut player = Player::with(&store, "");
    match_records(&mut player)
        .sees("won, forfeit You - Ann 0 - 1")
        .sees("lost, forfeit You - Bob 1 - 0");
    assert_eq!(player.notice(), "");
    assert_eq!(player.choose("1 lost, forfeit").view().wells[1].name, "Bob");
    assert_eq!(player.key(Key::Enter).view().wells[1].name, "Bot 5");
}
