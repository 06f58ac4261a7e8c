//! Samples of every released format. They must load for good: add new ones, and change none.

use tetris_app::{Key, MemoryStore, Replay, Store};

use crate::player::{Player, records};

pub(crate) struct Game {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
}

macro_rules! games {
    ($($name:literal),*) => {
        &[$(Game { name: $name, text: include_str!(concat!("../fixtures/v1/", $name, ".json")) }),*]
    };
}

pub(crate) const GAMES: &[Game] =
    games!["sprint", "dig", "zen", "versus", "pocket", "wide", "classic", "saved"];
pub(crate) const SETTINGS: &str = include_str!("../fixtures/v1/settings.toml");

#[test]
fn every_replay_of_version_1_gives_its_stored_result() {
    let mut store = MemoryStore::default();
    for game in GAMES.iter().filter(|game| game.name != "saved") {
        assert!(Replay::read(game.name, game.text).unwrap().warning().is_none(), "{}", game.name);
        store.put(&format!("games/{}", game.name), game.text).unwrap();
    }
    let results: Vec<_> =
        records(&store).into_iter().map(|it| (it.mode, it.outcome, it.score, it.time_ms)).collect();
    assert_eq!(
        results,
        [
            ("sprint", "completed", 65669, 44137),
            ("marathon", "topped_out", 1117, 14925),
            ("dig", "completed", 28198, 21060),
            ("zen", "ended", 765, 3550),
            ("versus", "lost", 230, 25400),
            ("marathon", "topped_out", 0, 2100),
            ("ultra", "topped_out", 0, 1650)
        ]
    );
}

#[test]
fn a_saved_game_of_version_1_continues() {
    let mut store = MemoryStore::default();
    store.put("saves/1800000000000-00000000.json", GAMES.last().unwrap().text).unwrap();
    let mut player = Player::with(&store, "");
    player.sees("Continue Marathon, textbook").play_on();
    assert_eq!(player.stack(), ["...#...##.", ".####..#..", ".##.#..#.."]);
}

#[test]
fn the_settings_of_version_1_load_whole() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", SETTINGS).unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(player.notice(), "");
    assert!(player.view().reduced_motion);
    player.choose("Settings").sees("Ghost [ ] off Previews < 3 >").sees("Theme < colour-blind >");
    player.choose("Gameplay").sees("Finesse retry [x] on").key(Key::Esc);
    player.sees("Volume < 40 > Mute [x] on").choose("Handling");
    player.sees("DAS < 120 ms > ARR < 16.7 ms > Soft drop < instant > Drop guard < 50 ms >");
    player.key(Key::Esc).choose("Keys").sees("Layout < vim > Left H, Left").sees("Hold ö, PageUp");
}

#[test]
fn a_tail_of_version_1_undoes_two_pieces_of_its_save_and_adds_two() {
    let mut store = MemoryStore::default();
    store.put("saves/1.json", include_str!("../fixtures/v1/tail-base.json")).unwrap();
    store.put("tails/1.json", include_str!("../fixtures/v1/tail.json")).unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(
        player.play_on().stack(),
        ["...#......", "...#......", "...#.#....", "##.#####..", "##.###...."]
    );
    assert_eq!(player.view().heading, "Zen, modern (practice)");
}

#[test]
fn the_choice_of_version_1_sets_the_menus() {
    let mut store = MemoryStore::default();
    store.put("choice.json", include_str!("../fixtures/v1/choice.json")).unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(player.sees("Start Ultra, classic, level 4").notice(), "");
    player
        .choose("Versus")
        .sees("> Bot")
        .sees("Bot strength < 4 > Bot pace < by strength > First to < 3 >");
}

/// The first stays on its level. The second has a bot's pace, and initial turns and holds.
#[test]
fn a_long_sprint_and_a_paced_match_of_version_1_give_their_stored_results() {
    let mut store = MemoryStore::default();
    let paced = include_str!("../fixtures/v1/paced.json");
    store.put("games/long", include_str!("../fixtures/v1/sprint100.json")).unwrap();
    store.put("games/paced", paced).unwrap();
    let results: Vec<_> =
        records(&store).into_iter().map(|it| (it.mode, it.ranked, it.score, it.time_ms)).collect();
    assert_eq!(results, [("sprint100", true, 70886, 78300), ("versus", false, 128, 2550)]);

    let mut player = Player::new("");
    player.app.open_file(player.now, "paced", paced.as_bytes());
    assert_eq!([player.view().wells.remove(1).name, player.notice()], ["Bot 4 @2.4", ""]);
}

#[test]
fn the_lengths_the_pace_and_the_retries_of_version_1_set_the_menus() {
    let mut store = MemoryStore::default();
    store.put("choice.json", include_str!("../fixtures/v1/choice-lengths.json")).unwrap();
    store.put("settings.toml", include_str!("../fixtures/v1/settings-retries.toml")).unwrap();
    let mut player = Player::with(&store, "");
    assert_eq!(player.sees("Start Dig 10, modern").notice(), "");
    player.choose("Play").choose("Sprint").sees("Length < 100 lines >").key(Key::Esc).key(Key::Esc);
    player.choose("Versus").sees("Bot pace < 1.0 PPS >").key(Key::Esc);
    player.choose("Settings").choose("Gameplay");
    player.sees("< short >").sees("< line >").sees("Finesse restart [x] on").key(Key::Esc);
    player.choose("Handling").sees("DAS cut < 17 ms > IRS [x] on IHS [x] on");
}
