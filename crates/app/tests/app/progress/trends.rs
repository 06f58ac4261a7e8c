use tetris_app::{Input, Key, MemoryStore, Store};

use super::past::{abandon_a_sprint, in_the_records, sprint, sprints};
use crate::menus::assert_fits;
use crate::player::{Player, records};

const TIMES: [u64; 14] = [90, 80, 85, 70, 75, 72, 60, 66, 63, 61, 99, 50, 55, 58];
/// Of the last 5 and 12 and the first 12, less the best and the worst of each.
const AVERAGES: &str = "Time 0:50.000 0:58.000 1:06.500 1:12.200";

#[test]
fn the_records_have_the_best_the_averages_the_five_bests_and_the_totals() {
    let mut player = in_the_records(&sprints(TIMES));
    player.sees(&format!("Trend Best Last 5 Last 12 First 12 {AVERAGES} PPS"));
    player.sees("Bests 0:50.000, 0:55.000, 0:58.000, 1:00.000, 1:01.000");
    player.sees("History 14 games, 16:24 played, 560 lines");
    assert_fits(&player.view());
    player.choose("Bests").sees("> 1. 0:50.000").sees("5. 1:01.000");
}

#[test]
fn the_records_of_very_long_games_still_fit() {
    let mut player = in_the_records(&sprints(4000..4012));
    assert_fits(&player.sees("Bests 1:06:40.000, ").view());
}

#[test]
fn the_chart_has_a_dot_a_game_and_a_line_of_bests_that_steps_at_each() {
    let chart = in_the_records(&sprints(TIMES)).chart();
    let [games, bests, average] = &chart.series[..] else { panic!("{chart:?}") };
    assert_eq!((games.points.len(), &*average.name, average.points.len()), (14, "last 5", 10));
    let mut heights: Vec<u16> = bests.points.iter().map(|&(_, height)| height).collect();
    heights.dedup();
    assert_eq!(heights, [0, 1, 3, 6, 11].map(|game| games.points[game].1));
    let labels: Vec<&str> = chart.ticks.iter().map(|(_, label)| &**label).collect();
    assert_eq!(labels, ["1:00", "1:15", "1:30"]);
}

#[test]
fn a_run_that_was_left_to_idle_does_not_flatten_the_chart() {
    let chart = in_the_records(&sprints([60, 50, 3000, 55, 52, 58])).chart();
    assert_eq!(chart.ticks.last().unwrap().1, "1:30");
}

#[test]
fn the_chart_shows_the_trend_that_the_keys_or_a_finger_are_on() {
    let mut player = in_the_records(&sprints(TIMES));
    assert_eq!(player.select("PPS").chart().title, "Pieces a second");
    assert_eq!(player.select("History").chart().title, "Time");
    let finesse = player.table().rows[2].target.unwrap();
    assert_eq!(player.send(Input::Click(finesse)).chart().title, "Finesse");
}

#[test]
fn practice_abandoned_runs_and_false_results_are_in_no_chart_or_average() {
    let mut store = sprints(TIMES);
    let chart = in_the_records(&store).chart();
    let (key, text) = sprint(20, 45);
    store.put(&key, &text.replace("\"practice\":false", "\"practice\":true")).unwrap();
    let (key, text) = sprint(21, 46);
    store.put(&key, &text.replace("65669", "1")).unwrap();
    abandon_a_sprint(&store);

    let mut player = in_the_records(&store);
    assert_eq!(player.sees(AVERAGES).sees("17 games").chart().series, chart.series);
    player.choose("History").sees("> 16 not ranked 0:46.000").sees("15 practice 0:45.000");
}

#[test]
fn another_length_or_level_has_a_past_of_its_own() {
    for (stepper, why) in
        [("Length", "No games of this kind. Try sprint, modern."), ("Level", "Try level 2.")]
    {
        let mut player = in_the_records(&sprints(TIMES));
        player.select(stepper).keys(">").sees(why).sees("Time - - - -");
        player.keys("<").sees(AVERAGES);
    }
}

#[test]
fn a_game_with_no_goal_that_is_stopped_within_a_minute_is_abandoned_unless_it_is_a_new_best() {
    let store = MemoryStore::default();
    for (pieces, seconds) in [(6, 0), (1, 0), (1, 58), (1, 60), (12, 0)] {
        let mut player = Player::with(&store, "--mode zen");
        player.spread(pieces).wait(seconds * 1000);
        player.key(Key::Esc).choose("End game");
        if player.text().contains("Cancel") {
            player.choose("End game");
        }
    }
    let abandoned: Vec<bool> = records(&store).iter().map(|it| it.abandoned).collect();
    assert_eq!(abandoned, [false, true, true, false, false]);
}

#[test]
fn versus_has_attack_a_minute_and_counts_wins_but_not_those_between_friends() {
    let mut store = MemoryStore::default();
    let lost = include_str!("../../fixtures/v1/versus.json");
    store.put("games/bot", lost).unwrap();
    let friends = lost.replace("{\"bot\":4}", "\"friend\"").replace("a5dd", "0000");
    store.put("games/friend", &friends).unwrap();
    let mut player = in_the_records(&store);
    player.keys("<<<").sees("APM 0.0").sees("Wins 0 won, 1 lost: 0%").sees("2 games");
    assert_eq!(player.chart().title, "Attack a minute");
    player.choose("Wins").sees("lost You - Bot 4 0 - 2 0.0").sees("Right won Left - Right");
}

#[test]
fn each_record_has_the_figures_as_they_stood_after_it() {
    let store = sprints(TIMES);
    abandon_a_sprint(&store);
    let records = records(&store);
    let figures = |game: usize| {
        let time = &records[game].trends["time_ms"];
        [&time.best, &time.last_5, &time.last_12].map(|it| it.as_ref()?.as_u64())
    };
    assert_eq!(figures(3), [Some(70_000), None, None]);
    assert_eq!(figures(13), [Some(50_000), Some(58_000), Some(66_500)]);
    assert_eq!(figures(14), figures(13));
    let bests: Vec<usize> = (0..15).filter(|&game| records[game].new_best).collect();
    assert_eq!(bests, [0, 1, 3, 6, 11]);
    let totals = records[14].totals;
    assert_eq!((totals.games, totals.abandoned, totals.lines), (15, 1, 560));
}
