use tetris_app::{Input, Key, MemoryStore, ScreenKind, Square, Store};
use tetris_core::Piece;

use crate::menus::assert_fits;
use crate::player::{Player, records};

fn side_stat(player: &Player, label: &str) -> Option<String> {
    player.well().side_stats.into_iter().find(|it| it.label == label).map(|it| it.value)
}

/// Every piece is tapped to a wall, at so many frames a tap, until the game is over.
fn game_by_taps(store: &MemoryStore, frames: u64) -> Player {
    let mut player = Player::with(store, "--rules classic --level 18 --pieces OIT");
    for side in [Key::Left, Key::Right].into_iter().cycle() {
        if player.view().panel.is_some() {
            break;
        }
        for _ in 0..8 {
            player.send(Input::Press(side)).wait(17);
            player.send(Input::Release(side)).wait(frames * 50 / 3 - 17);
        }
    }
    player.wait(1600);
    player
}

#[test]
fn the_demo_plays_classic_and_its_stats_add_up() {
    let mut player = Player::new("--demo --rules classic --level 9 --seed 1");
    assert_eq!(side_stat(&player, "Pace").unwrap(), "-");
    while player.stat("Level") == "9" {
        player.wait(100);
    }
    let (score, lines): (u32, u32) =
        (player.stat("Score").parse().unwrap(), player.stat("Lines").parse().unwrap());
    assert_eq!(side_stat(&player, "Trans").unwrap(), format!("{}k", score / 1000));
    let pace: u32 = side_stat(&player, "Pace").unwrap().trim_end_matches('k').parse().unwrap();
    assert!(score > 200_000 && (700..1000).contains(&pace), "{score} {pace}");
    let pieces: u32 = player.well().piece_counts.iter().map(|(_, count)| count).sum();
    let squares = player.stack().concat().chars().filter(|&it| it != '.').count() as u32;
    assert!((4 * pieces - 10 * lines).abs_diff(squares) <= 40);
}

#[test]
fn the_charge_shows_in_play_and_not_in_a_replay() {
    let mut player = Player::new("--rules classic --level 0 --pieces O");
    player.wait(1600);
    player.send(Input::Press(Key::Left)).wait(1500);
    assert_eq!(side_stat(&player, "Charge").unwrap(), "16");
    player.send(Input::Release(Key::Left)).keys("p").choose("End game").wait(1100);
    assert_eq!(side_stat(player.choose("Watch replay"), "Charge"), None);
}

#[test]
fn the_rate_of_my_own_taps_is_offered_and_stored() {
    let mut store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Classic").choose("Your hands").sees("Taps < DAS >");
    player.sees("Reaction < 300 ms >").select("Back").sees("Play a classic game");
    drop(game_by_taps(&store, 6));

    let mut player = Player::with(&store, "");
    player.choose("Settings").choose("Gameplay").choose("Classic hands");
    player.choose("Use my own rate").sees("Taps < 10 a second >");
    assert_fits(&player.view());
    assert!(store.get("settings.toml").unwrap().unwrap().contains("\nclassic_taps = 10\n"));
    player.select("Taps").keys("<<<<<");
    assert!(store.get("settings.toml").unwrap().unwrap().contains("\nclassic_taps = \"das\"\n"));
}

#[test]
fn a_classic_game_has_a_review_with_a_graph_two_lines_and_a_retry() {
    let mut player = game_by_taps(&MemoryStore::default(), 6);
    player.choose("Review").let_it_think().sees("Your stack").key(Key::Enter);
    assert_eq!(player.squares(|it| it == Square::Mistake).len(), 4);
    let hint = player.keys("h").squares(|it| it == Square::Hint);
    player.choose("Compare the lines");
    assert_eq!(player.squares(|it| it == Square::Hint), hint);
    assert!(player.well().hold.is_none());

    player.key(Key::Esc).choose("Retry").let_it_think();
    assert_eq!(player.keys("h").let_it_think().squares(|it| it == Square::Hint), hint);
    player.send(Input::Press(Key::Down)).wait(2000);
    assert_eq!(player.let_it_think().view().screen, ScreenKind::Results);
}

#[test]
fn the_engine_is_raced_on_the_same_deal_from_any_level() {
    let mut player = Player::new("");
    player.choose("Versus").select("Game").keys(">").select("Rules").keys("<");
    player.select("Level").keys(&">".repeat(18)).choose("Bot").wait(2000);
    let wells = player.view().wells;
    assert_eq!((player.stat("Level"), &wells[0].next), ("18".into(), &wells[1].next));
    player.wait(4000);
    assert!(player.view().wells[1].rows[0].iter().any(|it| matches!(it, Square::Settled(_))));
}

#[test]
fn zen_under_classic_gives_hints() {
    let mut player = Player::new("--rules classic --mode zen --pieces I");
    assert_eq!(player.keys("h").let_it_think().squares(|it| it == Square::Hint).len(), 4);
    assert_eq!(player.squares(|it| it == Square::Falling(Piece::I)).len(), 4);
}

#[test]
fn the_results_and_progress_have_the_stats_of_classic() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--rules classic --level 19");
    player.wait(60_000);
    player
        .choose("Stats")
        .sees("Tetris rate Top burn Top drought Transition Pace")
        .sees("Pieces: ");
    assert_fits(&player.view());
    let record = records(&store).remove(0);
    assert!(
        (1..=record.pieces.into())
            .contains(&record.trends["longest_drought"].value.as_u64().unwrap())
    );

    let mut player = Player::with(&store, "");
    player.open_records().let_it_think().select("Rules").keys("<").select("Level");
    player.keys(&">".repeat(19)).sees("Tetris rate").select("Trends").keys(">>");
    assert_fits(&player.sees("Top drought").view());
}
