//! The way into a game, and the reasons to come back: medals, the daily and custom games.

use std::time::Duration;

use tetris_app::{Host, Input, Key, MemoryStore, Part, Replay, RowKind, Store};

use crate::player::{FIVE_OS, Player, files, host, options, records, refusal};

const DAY: u64 = 86_400;
/// Noon on 2027-01-15, in UTC.
const NOON: u64 = 20_833 * DAY + DAY / 2;

fn launch_at(seconds: u64, store: &MemoryStore, flags: &str) -> Player {
    let host = Host::new(store.clone(), seconds, Duration::from_secs(seconds)).with_clipboard();
    Player::hosted(host, &options(flags).unwrap())
}

#[test]
fn classic_is_a_game_of_its_own_and_each_rule_set_keeps_its_level() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Classic").select("0").keys("vvv>>>").sees("> 18").key(Key::Enter);
    assert_eq!(
        (player.view().heading, player.stat("Level")),
        ("Marathon, classic".into(), "18".into())
    );

    let mut later = Player::with(&store, "");
    later.sees("Marathon, classic, level 18").choose("Play").sees("> Classic");
    later.choose("Marathon").sees("Length < 150 lines > Level < 1 >").key(Key::Esc);
    later.choose("Classic").sees("> Start level 18").click("9");
    assert_eq!(later.stat("Level"), "9");
}

#[test]
fn the_tutorial_games_are_together_and_those_without_levels_show_none() {
    let mut player = Player::new("");
    player.choose("Play").choose("Five simple games");
    let names: Vec<String> = player.rows().into_iter().map(|row| row.0).collect();
    assert_eq!(names, ["Textbook", "Bare", "Pocket", "Arcade", "Wide", "Back"]);
    assert!(!player.choose("Bare").text().contains("Level"));
    assert!(player.key(Key::Enter).well().stats.iter().all(|stat| stat.label != "Level"));
}

#[test]
fn rows_say_what_kind_they_are_and_a_click_turns_a_switch() {
    let mut player = Player::new("");
    assert_eq!(
        ["Start", "Play", "Quit"].map(|it| player.row(it).kind),
        [RowKind::Main, RowKind::Submenu, RowKind::Button]
    );
    player.choose("Settings").wait(600);
    assert_eq!(
        (player.row("Ghost").kind, player.row("Theme").kind),
        (RowKind::Switch(true), RowKind::Value)
    );
    assert_eq!(player.click("Ghost").row("Ghost").kind, RowKind::Switch(false));
}

#[test]
fn the_first_marathon_can_be_won_and_earns_a_medal_that_the_menu_then_shows() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player
        .key(Key::Enter)
        .play_to_the_end(110)
        .sees("You win")
        .sees("New best!")
        .sees("Diamond medal! You have every medal here.");
    let [record] = &records(&store)[..] else { panic!() };
    assert!((record.mode, record.outcome) == ("marathon150", "completed") && record.lines >= 150);
    let headline = Part::Headline("Score".into(), record.score.to_string());
    assert_eq!(player.view().panel.unwrap().parts[0], headline);

    let preview = player.choose("Main menu").choose("Play").view().panel.unwrap().preview.unwrap();
    let notes: Vec<String> = preview.notes.into_iter().map(|note| note.0).collect();
    assert_eq!(
        (preview.title.as_str(), &notes[0]),
        ("Marathon", &format!("Best {}", record.score))
    );
    assert_eq!(notes[1], "Diamond medal.");
}

#[test]
fn a_worse_game_earns_no_medal_and_loses_none() {
    let mut player = Player::new("");
    player.key(Key::Enter).play_to_the_end(110).sees("Diamond medal!");
    player.choose("Play again").top_out().sees("You have every medal here.");
    assert!(!player.text().contains("medal!"));
}

#[test]
fn a_game_of_no_lines_is_never_a_new_best() {
    let store = MemoryStore::default();
    assert!(!Player::with(&store, "--mode marathon").top_out().text().contains("best"));
    assert!(records(&store)[0].score > 0 && !records(&store)[0].new_best);
}

#[test]
fn a_win_against_a_bot_is_a_medal_and_leads_to_the_next_bot() {
    let mut player = Player::new("--bot 1 --rounds 1");
    player.play_to_the_end(100).sees("Bronze medal! Next medal: Silver, for beating Bot 2.");
    assert_eq!(player.choose("Take on Bot 2").view().wells[1].name, "Bot 2");
}

#[test]
fn the_daily_has_one_deal_for_everybody_on_each_utc_date() {
    let deal = |seconds| launch_at(seconds, &MemoryStore::default(), "--mode daily").well().next;
    assert_eq!(deal(NOON - DAY / 2), deal(NOON + DAY / 2 - 1));
    assert_ne!(deal(NOON), deal(NOON + DAY / 2));
    assert!(refusal("--mode daily --seed 1").contains("the same for everybody"));
}

#[test]
fn only_the_first_daily_is_ranked_and_a_missed_day_ends_the_streak() {
    let store = MemoryStore::default();
    for (day, streak) in [(0, "1 day"), (1, "2 days"), (1, "2 days"), (2, "3 days"), (4, "1 day")] {
        let mut player = launch_at(
            NOON + day * DAY + records(&store).len() as u64 * 600,
            &store,
            "--mode daily",
        );
        player.top_out().choose("Copy result");
        let first = records(&store).into_iter().rfind(|record| !record.practice).unwrap();
        let result = format!(
            "Tetris daily 2027-01-{}: {} points, 0 lines. Streak: {streak}.",
            15 + day,
            first.score
        );
        assert_eq!(player.app.take_copied(), Some(result));
    }
    let practice: Vec<bool> = records(&store).iter().map(|record| record.practice).collect();
    assert_eq!(practice, [false, false, true, false, false]);
    launch_at(NOON + 5 * DAY, &store, "").choose("Play").choose("Daily").sees("Streak: 1 day.");
    launch_at(NOON + 6 * DAY, &store, "").choose("Play").choose("Daily").sees("Streak: 0 days.");
}

#[test]
fn a_custom_game_is_saved_continued_and_replayed_but_not_ranked() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Custom").select("Width").keys("<<<<").select("Height").keys("<<");
    player.select("Gravity").keys("<").select("Previews").keys("<<<").choose("Hold");
    player.select("Garbage").keys(">>>").choose("Start").wait(5000);
    let well = player.well();
    assert_eq!((well.width, well.height, well.next.unwrap().slots, well.hold), (6, 18, 2, None));
    assert_eq!(
        player.stack().iter().map(|row| row.matches('#').count()).collect::<Vec<_>>(),
        [5; 3]
    );
    let stack = player.keys("< ").stack();
    drop(player);

    let mut later = Player::with(&store, "");
    assert_eq!(later.sees("Custom, 6 x 18").play_on().stack(), stack);
    later.top_out().choose("Watch replay");
    let [record] = &records(&store)[..] else { panic!() };
    assert_eq!((record.mode, record.rules, record.ranked), ("custom", "custom", false));
    assert!(Replay::read("game", &files(&store, "games")[0].1).unwrap().warning().is_none());
    assert_eq!(Player::with(&store, "--mode custom").well().width, 6);
}

#[test]
fn every_value_of_a_custom_game_can_be_played() {
    let store = MemoryStore::default();
    for turn in 0..21 {
        let mut player = Player::with(&store, "");
        player.choose("Play").choose("Custom");
        (0..9).for_each(|_| _ = player.keys("v>"));
        player.choose("Start").wait(1600);
        player.top_out().choose("Watch replay").key(Key::End);
        assert_eq!((records(&store).len(), player.notice()), (turn + 1, String::new()));
    }
}

#[test]
fn a_custom_value_out_of_range_is_refused_in_a_file() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode custom").top_out();
    let text = files(&store, "games")[0].1.replace(r#""width":10"#, r#""width":300"#);
    assert!(Replay::read("game", &text).err().unwrap().to_string().contains("out of range"));
}

#[test]
fn restart_after_same_pieces_deals_them_again_until_new_ones_are_asked_for() {
    let mut player = Player::new("--mode marathon");
    let deal = player.well().next;
    player.top_out().choose("Same pieces").top_out().keys("r");
    assert_eq!(player.well().next, deal);
    assert_ne!(player.top_out().choose("New pieces").well().next, deal);
}

#[test]
fn continue_names_the_opponent_and_the_history_its_level() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--bot 4");
    player.wait(2000);
    player.keys(" p").choose("Main menu").sees("Continue Versus Bot 4, 0:00");
    let mut player = Player::with(&store, "--mode ultra --level 3");
    player.top_out().choose("Main menu").open_records().choose("History");
    assert_eq!(player.title(), "History: Ultra, modern, level 3");
}

#[test]
fn a_saved_file_is_named_by_the_players_clock() {
    let host = Host::new(MemoryStore::default(), 1, Duration::from_secs(NOON));
    let host = host.with_utc_offset(|_| 13 * 3600).with_exports(|export| Ok(export.name.clone()));
    let mut player = Player::hosted(host, &options("--pieces O").unwrap());
    player.keys(FIVE_OS).end_game().choose("Share").choose("Save replay").sees("2027-01-16.json");
}

#[test]
fn help_has_pictures_and_is_a_button_for_a_finger() {
    let host = host(MemoryStore::default()).without_keyboard();
    let mut player = Player::hosted(host, &options("").unwrap());
    let help = player.view().hints.into_iter().find(|hint| hint.label == "help").unwrap();
    player.send(Input::Click(help.target.unwrap())).keys(">");
    for topic in ["Hold", "T-spins", "Back-to-back", "Garbage"] {
        let parts = player.keys(">").sees(topic).view().panel.unwrap().parts;
        assert!(
            parts
                .iter()
                .any(|part| matches!(part, Part::Pictures(pictures) if pictures.len() == 3))
        );
    }
}

#[test]
fn a_choice_of_the_last_release_keeps_its_level_and_its_endless_marathon() {
    let mut store = MemoryStore::default();
    store.put("choice.json", include_str!("../fixtures/v1/choice.json")).unwrap();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Marathon").sees("Length < endless > Level < 1 >").key(Key::Esc);
    player.choose("Classic").sees("Start level 4");
}
