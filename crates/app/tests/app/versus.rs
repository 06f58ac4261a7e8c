use tetris_app::{EffectKind, Key, MemoryStore, Square, Store};
use tetris_core::Block;

use crate::player::{FIVE_OS, Player, files, records, refusal};

fn garbage(player: &Player, seat: usize) -> usize {
    player.view().wells[seat]
        .rows
        .iter()
        .filter(|row| row.contains(&Square::Settled(Block::Garbage)))
        .count()
}

#[test]
fn an_attack_waits_on_the_meter_and_rises_after_a_landing() {
    let mut player = Player::new("--friend --pieces O");
    player.wait(1500);
    player.keys(&FIVE_OS.replace('<', "a").replace('>', "d"));
    assert_eq!((player.view().wells[1].meter, garbage(&player, 1)), (Some(10), 0));
    player.key(Key::Enter);
    assert_eq!(
        (player.view().wells[1].meter, garbage(&player, 1), garbage(&player, 0)),
        (Some(2), 8, 0)
    );
    let effects = player.view().wells.remove(1).effects;
    let locked = effects.iter().find_map(|effect| match effect.kind {
        EffectKind::Lock(piece) => Some(piece.cells().map(|(_, y)| y)),
        _ => None,
    });
    assert_eq!(locked.unwrap().iter().min(), Some(&8), "the flash is where the piece now is");
}

#[test]
fn friends_each_steer_their_own_well_with_the_same_deal() {
    let mut player = Player::new("--friend");
    player.wait(1500);
    let wells =
        |player: &Player| player.view().wells.into_iter().map(|it| it.rows).collect::<Vec<_>>();
    assert_ne!(wells(player.keys("awr "))[0], wells(&player)[1]);
    assert_eq!(wells(player.keys("<^").key(Key::Enter))[0], wells(&player)[1]);
    assert!(!player.stack().is_empty());
}

#[test]
fn a_match_goes_to_its_number_of_wins_and_has_a_replay_of_every_round() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--bot 1 --rounds 2");
    player.top_out().sees("Bot 1 wins").sees("Rounds 0 - 2");
    let end: Vec<_> = player.view().wells.into_iter().map(|it| (it.name, it.rows)).collect();
    assert_eq!((records(&store)[0].outcome, records(&store)[0].ranked), ("lost", false));

    player.choose("Watch replay").keys("^^^^").wait(10_000);
    assert_eq!(
        player.view().wells.into_iter().map(|it| (it.name, it.rows)).collect::<Vec<_>>(),
        end
    );
    assert_eq!(player.view().wells[1].stats[0].value, "2");
    assert_eq!(player.key(Key::Home).view().wells[1].stats[0].value, "0");
}

#[test]
fn a_match_resumes_between_rounds() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "--friend");
    while first.view().wells[1].banner.as_ref().is_none_or(|it| it.text != "Winner") {
        first.keys(" ");
    }
    drop(first);
    Player::with(&store, "").play_on().top_out().sees("Right player wins").sees("0 - 2");
}

#[test]
fn a_saved_match_never_starts_a_program() {
    let mut store = MemoryStore::default();
    let mut first = Player::with(&store, "--bot 1");
    first.wait(3000);
    first.keys("<");
    drop(first);
    let (key, text) = files(&store, "saves").remove(0);
    store.put(&key, &text.replace("{\"bot\":1}", "\"program\"")).unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(player.key(Key::Enter).view().wells[1].name, "Bot 5");
    assert!(player.notice().starts_with("A stored game never starts a program"));
}

#[cfg(unix)]
#[test]
fn a_program_that_exits_forfeits_the_match_with_a_message() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--opponent false");
    for _ in 0..10_000 {
        if player.view().panel.is_none() {
            std::thread::sleep(std::time::Duration::from_millis(2));
            player.wait(10);
        }
    }
    player.sees("You win").sees("Forfeit: the bot exited with status 1");
    crate::menus::assert_fits(&player.view());
    let mut reader = tetris_app::Records::new(store);
    assert_eq!((reader.finished()[0].outcome, reader.take_faults()), ("won", Vec::new()));
}

#[test]
fn the_demo_plays_by_itself_takes_no_steers_and_stores_nothing() {
    let store = MemoryStore::default();
    let (mut left_alone, mut meddled) =
        (Player::new("--demo --bot 3 --seed 1"), Player::with(&store, "--demo --bot 3 --seed 1"));
    left_alone.wait(30_000);
    meddled.keys(&"< ".repeat(200));
    assert_eq!(meddled.well(), left_alone.well());
    assert_ne!(meddled.stat("Lines"), "0");
    meddled.keys("r");
    drop(meddled);
    assert!(files(&store, "saves").is_empty() && records(&store).is_empty());
}

#[cfg(unix)]
#[test]
fn a_restart_whose_program_has_gone_says_so_on_the_main_menu() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("cat");
    std::os::unix::fs::symlink("/bin/cat", &program).unwrap();
    let mut player = Player::new(&format!("--opponent {}", program.display()));
    std::fs::remove_file(&program).unwrap();
    assert!(
        player.keys("r").view().screen == tetris_app::ScreenKind::Title
            && player.notice().contains("cat")
    );
}

fn bots_pace_after_a_while(player: &mut Player) -> f64 {
    player.wait(31_500);
    let stats = player.view().wells.remove(1).stats;
    stats.into_iter().find(|stat| stat.label == "PPS").unwrap().value.parse().unwrap()
}

#[test]
fn the_bot_keeps_to_a_pace_that_is_set_apart_from_its_strength() {
    for (flags, pace) in [("--bot 1 --bot-pace 2.4", 2.4), ("--bot 4 --bot-pace 0,5", 0.5)] {
        let measured = bots_pace_after_a_while(&mut Player::new(&format!("{flags} --seed 1")));
        assert!((measured - pace).abs() < 0.06, "{flags}: {measured}");
    }
    for pace in ["0.2", "6.1", "fast", "NaN"] {
        assert!(refusal(&format!("--bot-pace {pace}")).contains("from 0.3 to 6.0"), "{pace}");
    }
    assert!(refusal("--bot-pace 2 --mode zen").contains("--bot-pace is for versus"));
}

#[test]
fn a_pace_from_the_menu_is_named_and_outlasts_a_save() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Versus").select("Bot pace").keys(">").sees("0.4 PPS").choose("Bot");
    player.wait(1500);
    player.keys("<");
    drop(player);

    let mut player = Player::with(&store, "--continue");
    assert_eq!(player.resume().view().wells[1].name, "Bot 2 @0.4");
    assert!((0.35..0.45).contains(&bots_pace_after_a_while(&mut player)));
}

#[test]
fn a_pace_from_the_flag_steps_to_its_neighbours_in_the_menu() {
    for (key, pace) in [("<", "2.4 PPS"), (">", "2.6 PPS")] {
        let mut player = Player::new("--bot-pace 2.5");
        player.keys("p").choose("Main menu").choose("Versus").select("Bot pace");
        player.sees("2.5 PPS").keys(key).sees(pace);
    }
}
