//! Three players and more.

use tetris_app::{Key, Relation, Replay};

use super::world::{ANN, BOB, CAT, World};
use crate::player::{Player, files, records};

fn large_wells(player: &Player) -> Vec<String> {
    player.view().wells.into_iter().filter(|well| !well.is_small).map(|well| well.name).collect()
}

#[test]
fn a_battle_of_three_gives_places_a_table_and_a_record_to_each() {
    let mut world = World::party(3);
    world.begin_with_all();
    let wells = world[BOB].view().wells;
    assert_eq!(large_wells(&world[BOB]), ["You"]);
    assert!(matches!(wells[1].relation, Relation::Target | Relation::TargetAndAttacker));

    world.lose_round(BOB);
    assert_eq!(world[ANN].view().wells[2].banner.as_ref().unwrap().text, "3rd");
    assert_eq!(large_wells(&world[BOB]), ["Cat"]);
    assert_eq!(large_wells(world[BOB].key(Key::Right)), ["Ann"]);
    world.lose_round(ANN);
    assert_eq!(
        [ANN, BOB, CAT].map(|who| world[who].title()),
        ["Cat won; you came 2nd of 3", "Cat won; you came 3rd of 3", "You won 1 - 0"]
    );
    world[BOB].choose("Results").sees("1st Cat").sees("2nd Ann").sees("3rd You");
    world[ANN].choose("Players").sees("Cat not ready 1 1 0 Ann (you, host) not ready 1 0 0");
    world.wait(10);
    let outcomes = [ANN, BOB, CAT].map(|who| records(&world.stores[who])[0].outcome);
    assert_eq!(outcomes, ["lost", "lost", "won"]);
    for store in &world.stores {
        assert!(Replay::read("game", &files(store, "games")[0].1).unwrap().warning().is_none());
    }
}

#[test]
fn the_host_sets_teams_a_handicap_and_a_bot_for_all_to_see() {
    let mut world = World::party(2);
    world[ANN].choose("Game").key(Key::Right).key(Key::Esc).choose("Players").choose("Add a bot");
    world[ANN].choose("Bob (Blue)").key(Key::Left).key(Key::Left).key(Key::Esc).key(Key::Esc);
    world.wait(700);
    world[BOB]
        .sees("Ann (host, Red) not ready Bob (you, Blue, 50%) not ready Bot 2 (bot, Red) ready");
    world[BOB].choose("Game").key(Key::Right).sees("Only the host can change this.").key(Key::Esc);
    world.begin_with_all();
    world.wait(5000);
    let bot = |player: &Player| {
        let seat = player.view().wells.iter().position(|well| well.name == "Bot 2").unwrap();
        player.stacks().swap_remove(seat)
    };
    assert!(bot(&world[BOB]).chars().any(|square| square != '.'));
    world.lose_round(BOB);
    world[ANN].sees("Red won 1 - 0");
}

#[test]
fn a_race_can_be_in_any_mode_under_any_rules() {
    for rules in tetris_core::Rules::ALL {
        let mut world = World::party(2);
        world[ANN].choose("Game").key(Key::Right).key(Key::Right).select("Rules");
        while world[ANN].row("Rules").value != rules.name() {
            world[ANN].key(Key::Right);
        }
        world[ANN].key(Key::Esc);
        world.wait(700);
        world[BOB].sees(&format!("Sprint race, {}", rules.name()));
        world.begin_with_all();
        for _ in 0..600 {
            world[ANN].key(Key::Down).key(Key::Char(' '));
            world[BOB].key(Key::Down).key(Key::Char(' '));
            world.wait(30);
        }
        world.wait(1000);
        assert!(world[BOB].view().is_online);
        let file = &files(&world.stores[ANN], "games")[0].1;
        let replay = Replay::read("game", file).unwrap();
        assert!(replay.warning().is_none() && file.contains(r#""forfeited":false"#), "{file}");
        assert!(replay.recordings()[0].events.len() > 20, "{file}");
    }
}

#[test]
fn a_full_battle_shows_every_rival_and_stores_them_all() {
    let mut world = World::party(32);
    world.begin_with_all();
    assert_eq!(world[ANN].view().wells.len(), 32);
    for _ in 0..20 {
        for who in 1..32 {
            world[who].key(Key::Char(' '));
        }
        world.wait(20);
    }
    world.wait(4000);
    world[ANN].sees("You won 1 - 0").choose("Results").sees("1st You");
    world.wait(10);
    assert_eq!(records(&world.stores[31])[0].outcome, "lost");
}

#[test]
fn a_bot_changes_hands_while_the_round_is_halted_for_it() {
    let mut world = World::party(2);
    world[ANN].choose("Players").choose("Add a bot").choose("Here to").key(Key::Esc);
    world[BOB].choose("Ready");
    world.wait(6000);
    world.wire(ANN).is_cut = true;
    world.wait(9000);
    assert!(world[BOB].view().panel.is_none() && world.reports.is_empty());
    assert_eq!(world[BOB].notice(), "");
}
