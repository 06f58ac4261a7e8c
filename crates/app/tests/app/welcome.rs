use std::time::Duration;

use tetris_app::Host;
use tetris_app::{EffectKind, Feat, Input, Key, MemoryStore, MenuRow, Part, ScreenKind, Square};
use tetris_app::{Store, Theme};
use tetris_core::Rules;

use crate::menus::assert_fits;
use crate::player::{FIVE_OS, Player, options};

fn cards(player: &Player) -> Vec<MenuRow> {
    let Part::Menu(rows) = player.view().panel.unwrap().parts.remove(0) else { panic!() };
    rows
}

fn labels(player: &Player) -> Vec<&'static str> {
    player.well().stats.iter().map(|stat| stat.label).collect()
}

fn assert_is_a_card(row: &MenuRow) {
    let picture = &row.picture.as_ref().unwrap().rows;
    assert!(!row.description.is_empty() && picture.len() <= 8, "{row:?}");
    assert!(picture.iter().all(|line| line.len() == picture[0].len() && line.len() <= 12));
    assert!(picture.concat().iter().any(|&square| square != Square::Empty));
}

#[test]
fn every_mode_and_rule_set_is_a_card_with_a_line_and_the_players_best() {
    let store = MemoryStore::default();
    let score = Player::with(&store, "--mode ultra").top_out().stat("Score");
    let mut player = Player::with(&store, "");
    let modes = cards(player.choose("Play"));
    assert_eq!(modes.len(), 9);
    modes.iter().for_each(assert_is_a_card);
    let bests = modes.iter().filter(|card| !card.value.is_empty());
    let bests: Vec<(&str, &str)> = bests.map(|card| (&*card.label, &*card.value)).collect();
    assert_eq!(bests, [("Ultra", &*format!("best {score}"))]);
    player.choose("Ultra").sees(&format!("Best {score}."));
    assert!(!player.select("Level").keys(">").text().contains("Best"));

    let rule_sets = cards(player.key(Key::Esc).choose("Five simple games"));
    assert_eq!(rule_sets.len(), 5);
    rule_sets.iter().for_each(assert_is_a_card);
    assert_fits(&player.sees("Pocket 18 rows, and no preview").view());
    for screen in ["Versus", "Train", "Progress"] {
        cards(Player::with(&store, "").choose(screen)).iter().for_each(assert_is_a_card);
    }
}

#[test]
fn the_last_choice_is_one_enter_away_on_the_next_launch_and_records_opens_on_it() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "");
    first.choose("Play").choose("Five simple games").choose("Textbook");
    first.select("Mode").keys(">>>").select("Level").keys(">>");
    assert_eq!(first.choose("Start").view().heading, "Sprint, textbook");
    drop(first);
    // A flag is for one launch.
    drop(Player::with(&store, "--mode zen"));

    let mut second = Player::with(&store, "");
    second.sees("> Start Sprint, textbook, level 3").open_records();
    second
        .sees("Mode < sprint > Length < 40 lines > Rules < textbook > Level < 3 >")
        .key(Key::Esc)
        .key(Key::Esc);
    second.choose("Play").sees("> Five simple games").key(Key::Esc).choose("Start");
    assert_eq!(second.stat("Level"), "3");
}

#[test]
fn each_rule_set_keeps_its_own_start_level_through_versus_and_a_new_launch() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Zen").select("Level").keys(">>").key(Key::Esc);
    player.choose("Five simple games").choose("Arcade").sees("Level < 1 >").select("Level");
    player.keys(">").key(Key::Esc).key(Key::Esc).key(Key::Esc);
    player.choose("Versus").select("Bot strength").keys(">").choose("Bot");
    assert_eq!(player.view().wells[1].name, "Bot 3");
    drop(player);

    let mut player = Player::with(&store, "");
    player.sees("Start Versus Bot 3").choose("Play").choose("Zen").sees("Level < 3 >");
    player.key(Key::Esc).choose("Five simple games").choose("Arcade").choose("Start");
    assert_eq!(
        (player.view().heading, player.stat("Level")),
        ("Marathon, arcade".into(), "2".into())
    );
}

#[test]
fn help_opens_from_any_screen_pauses_a_game_and_every_topic_fits() {
    let mut player = Player::new("");
    player.keys("?").sees("Help").sees("A row with no gap goes").keys("?");
    assert_eq!(player.view().screen, ScreenKind::Title);
    player.key(Key::Enter).keys("?");
    let mut topics = Vec::new();
    while !topics.contains(&player.text()) {
        assert_fits(&player.view());
        topics.push(player.text());
        player.keys("v>");
    }
    assert_eq!(topics.len(), 14);
    player.key(Key::Esc).sees("Paused").choose("Help").sees("How to play");
}

#[test]
fn help_shows_the_players_own_keys_and_the_scoring_of_the_game_in_play() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "[keys]\nhold = 'g'").unwrap();
    Player::with(&store, "").keys("?>").sees("Hold G ").keys(">>>>>").sees("T-spin 400");
    Player::new("--rules pocket").keys("?>>>>>>").sees("40 times the level");
}

#[test]
fn help_in_a_match_between_friends_shows_the_keys_that_work_there() {
    for way_in in ["?", "p"] {
        let mut player = Player::new("--friend");
        player.keys(way_in).wait(1000);
        if way_in == "p" {
            player.choose("Help");
        }
        player
            .keys(">")
            .sees("Rotate right W | Up")
            .sees("Hard drop Space | Enter")
            .sees("Pause P, Esc");
        assert!(!player.text().contains("Restart"));
        crate::menus::assert_fits(&player.view());
    }
}

#[test]
fn help_explains_every_figure_and_every_word_that_a_clear_is_named_by() {
    let mut help = Player::new("");
    help.keys("?");
    let text: String = (0..12).map(|_| help.keys(">").text()).collect();
    let mut words = vec!["Single", "Tetris", "T-spin", "Combo", "Back-to-back", "Perfect clear"];
    for flags in ["--mode dig", "--mode sprint", "--rules classic", "--bot 1"] {
        words.extend(labels(&Player::new(flags)));
    }
    words.retain(|word| !["Score", "Time"].contains(word));
    for word in words
        .into_iter()
        .chain(["DAS", "ARR", "APM", "APP", "VS", "Lead", "Seed", "Ghost", "Finesse", "Garbage"])
    {
        assert!(text.contains(&format!(" {word} ")), "{word}");
    }
}

#[test]
fn the_very_first_game_shows_each_key_until_it_has_been_used() {
    let shown = |player: &Player| {
        let keys = player.well().first_keys.into_iter();
        keys.map(|hint| format!("{} {}", hint.keys, hint.label)).collect::<Vec<_>>()
    };
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode marathon");
    assert_eq!(shown(&player), ["Left/Right move", "Up rotate", "Space drop", "C hold"]);
    assert_eq!(shown(player.keys("> ")), ["Up rotate", "C hold"]);
    drop(player);
    let mut player = Player::with(&store, "");
    assert_eq!(shown(player.play_on().keys("c")), ["Up rotate"]);
    assert!(shown(player.top_out().key(Key::Enter)).is_empty());
    assert!(shown(&Player::new("--demo")).is_empty());
}

#[test]
fn more_stats_are_for_who_wants_them() {
    for mode in ["marathon", "ultra", "zen"] {
        let mut plain = labels(&Player::new(&format!("--mode {mode}")));
        assert_eq!(
            labels(&Player::expert(&format!("--mode {mode}")))[5..],
            ["PPS", "Faults", "KPP"]
        );
        plain.sort_unstable();
        let clock = if mode == "ultra" { "Timer" } else { "Time" };
        assert_eq!(plain, ["Best", "Level", "Lines", "Score", clock]);
    }
    let results = Player::new("--mode marathon").keys("<><> ").top_out().text();
    assert!(!["Finesse", "Keys", "mistake", "fault"].iter().any(|it| results.contains(it)));
    Player::expert("--mode marathon").keys("<><> ").top_out().choose("Stats").sees("Faults");
}

#[test]
fn results_lead_with_the_place_and_the_gap_to_the_best() {
    let store = MemoryStore::default();
    // Each row of soft drop is a point, so a first line that scores about 1000 can be
    // made up to any score from 1004 to 1009.
    let first_line = |store: &MemoryStore, seed: u64| {
        let host = Host::new(store.clone(), seed, Duration::from_secs(seed * 86_400));
        let mut player = Player::hosted(host, &options("--mode zen").unwrap());
        let score: usize = player.clear_a_line().stat("Score").parse().unwrap();
        (player, score)
    };
    let is_near =
        |&seed: &u64| (1000..=1004).contains(&first_line(&MemoryStore::default(), seed).1);
    let mut seeds = (1..500).filter(is_near);
    let mut results = |points: usize| {
        let (mut player, score) = first_line(&store, seeds.next().unwrap());
        player.keys(&"v".repeat(1000 + points - score)).end_game().text()
    };
    for (points, start) in [
        (5, " New best!"),
        (9, " New best! 4 points better."),
        (8, " 2nd place! 1 point from your best."),
        (9, " 2nd place! Level with your best."),
        (6, " 4th place! 3 points from your best."),
        (4, " 5 points from your best."),
    ] {
        let text = results(points);
        assert!(text.starts_with(&format!("Game ended Score 100{points}{start}")), "{text}");
    }
}

#[test]
fn results_count_fours_spins_and_the_longest_combo_only_when_there_were_any() {
    let plain = Player::new("--pieces O").top_out().choose("Stats").text();
    assert!(!["tetris", "spin", "combo"].iter().any(|it| plain.contains(it)));

    let mut player = Player::expert("--pieces OOOOOOOOII");
    player.keys(&"<<<< <<  >> ".repeat(2)).keys("^>>> ^>>>> ");
    assert!(player.well().effects.iter().any(|it| it.kind == EffectKind::Feat(Feat::PerfectClear)));
    player.keys(&"<<<< <<  >> ".repeat(2)).keys("p").choose("End game").wait(1600);
    player.choose("Stats").sees("1 tetris");
    assert_fits(&player.view());

    let mut player = Player::new("--pieces O");
    player.keys(&"<<<< <<  >> ".repeat(3)).keys(&">>>> ".repeat(3));
    player.keys("p").choose("End game").wait(1600);
    player.choose("Stats").sees("A combo of 2");
}

#[test]
fn resuming_counts_down_with_the_well_in_sight_wherever_there_is_gravity() {
    let mut player = Player::new("--pieces O --level 15");
    let before = player.keys(" ").well().rows;
    player.keys("pp<").wait(899);
    assert_eq!((player.well().rows, player.well().banner.unwrap().text), (before, "1".into()));
    player.wait(1);
    assert_eq!((player.well().banner, player.keys("<").column()), (None, 3));
    assert_eq!(Player::new("--mode zen --pieces O").keys("pp<").column(), 3);
}

#[test]
fn a_direction_held_through_the_countdown_charges_from_its_end_and_no_sooner() {
    let mut player = Player::new("--pieces O");
    player.wait(700);
    player.keys("p").send(Input::Press(Key::Left)).keys("p").wait(899);
    assert_eq!(player.column(), 4);
    player.wait(2);
    assert_eq!(player.column(), 3);
    player.wait(100);
    assert_eq!(player.column(), 0);
}

#[test]
fn only_wide_marks_the_row_that_loses() {
    for rules in Rules::ALL {
        let row = Player::new(&format!("--rules {}", rules.name())).well().losing_row;
        assert_eq!(row, (*rules == Rules::WIDE).then_some(19));
    }
    let mut player = Player::new("--rules wide --pieces O");
    assert!(player.keys(&" ".repeat(9)).view().panel.is_none());
    assert_eq!(player.keys(" ").sees("Game over").stack().len(), 20);
}

#[test]
fn the_tints_follow_the_level_into_the_pause_and_there_are_four_themes() {
    let mut player = Player::new("--pieces O");
    let first = player.view().palette.level_tints();
    let second = player.keys(&FIVE_OS.repeat(5)).view().palette.level_tints();
    assert_ne!(second, first);
    assert_eq!(player.keys("p").view().palette.level_tints(), second);
    player.choose("Settings").select("Theme");
    let themes = [(); 4].map(|()| player.keys(">").view().theme);
    assert_eq!(themes, [Theme::ColourBlind, Theme::Light, Theme::Retro, Theme::Classic]);
}
