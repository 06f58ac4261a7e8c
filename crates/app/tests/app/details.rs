//! A finished game's figures: a sprint's splits, and a match's rates.

use tetris_app::{Key, MemoryStore, Part};

use crate::player::{FIVE_OS, Player};

/// Five pieces clear two lines. Each is followed by 150 ms, and each five by `rest` more.
fn sprint(flags: &str, lines: usize, rest: impl Fn(usize) -> u64) -> Player {
    let mut player = Player::new(&format!("{flags} --pieces O --rules bare"));
    player.wait(1500);
    for pair in 0..lines / 2 {
        player.wait(rest(pair));
        player.keys(FIVE_OS);
    }
    player.wait(1000);
    player
}

#[test]
fn a_sprint_has_its_splits_with_the_pace_of_each() {
    let mut player = sprint("--mode sprint20", 20, |pair| if pair < 5 { 0 } else { 250 });
    player.choose("Stats").sees("Time Score Lines Pieces PPS KPP Faults 0:08.600");
    player.sees("Lines Split Best Gap PPS 10 0:03.600 - - 6.94 20 0:08.600 - - 5.00");
    let parts = player.view().panel.unwrap().parts;
    let Part::Chart(chart) = &parts[3] else { panic!("no chart in {}", player.text()) };
    assert_eq!(chart.ends, ["piece 7", "piece 50"]);
    let pace = &chart.series[1].points;
    assert!(pace[0].1 > pace[pace.len() - 1].1, "the run slowed down");
    player.key(Key::Esc).sees("Finished");
}

#[test]
fn a_long_sprint_has_five_splits() {
    let mut player = sprint("--mode sprint100", 100, |_| 0);
    player.choose("Stats").sees("PPS 20 0:07.350 - - 6.80 40 0:14.850").sees("100 0:37.350");
}

#[test]
fn splits_are_held_against_the_best_before_this_game() {
    let store = MemoryStore::default();
    let split = |pause: u64| {
        let mut player = Player::with(&store, "--mode sprint20");
        let text = player.play_to_the_end(pause).choose("Stats").text();
        let last = text.rsplit_once(" 20 ").unwrap().1;
        last.split(' ').take(3).map(str::to_owned).collect::<Vec<_>>()
    };
    let seconds = |time: &str| time.trim_start_matches("0:").parse::<f64>().unwrap();
    let first = split(400);
    for (pause, sign) in [(800, '+'), (150, '-')] {
        let next = split(pause);
        assert_eq!(next[1], first[0]);
        assert!(next[2].starts_with(sign));
        assert!((seconds(&next[0]) - seconds(&first[0]) - seconds(&next[2])).abs() < 1e-6);
    }
}

#[test]
fn the_best_sprint_is_not_held_against_itself() {
    let mut player = Player::new("--mode sprint20");
    player.play_to_the_end(200).choose("Watch replay").keys("f").sees(" - - ");
}

fn right_plays(player: &mut Player, keys: &str) {
    for moves in keys.split_terminator(' ') {
        player.keys(moves).key(Key::Enter).wait(150);
    }
}

fn end_after(player: &mut Player, milliseconds: u64) {
    player.wait(milliseconds);
    player.keys("p").wait(1000);
    player.choose("End game").wait(1600);
}

#[test]
fn attack_is_counted_before_it_cancels() {
    let mut player = Player::new("--friend --pieces O");
    player.wait(1500);
    right_plays(&mut player, "<<<< <<  >> ");
    player.keys("aaaa aa  dd dddd ");
    right_plays(&mut player, ">>>> ");
    assert_eq!(player.view().wells[0].meter, Some(0));

    // Each has made a perfect clear, worth 10, with 5 pieces in 5 s.
    end_after(&mut player, 3500);
    player.choose("Stats").sees("Round Time Player Sent PPS APM APP VS");
    player.sees("1 0:05 Left 10 1.00 120.0 2.00 200.0 Right 0 1.00 120.0");
}

#[test]
fn vs_counts_the_garbage_that_was_cleared() {
    let mut player = Player::new("--bot 3 --seed 1 --rounds 1");
    player.wait(1500);
    let garbage = |player: &Player| {
        let rows = player.well().rows;
        rows.iter().filter(|row| row.iter().any(|square| square.letter() == '#')).count()
    };
    let mut cleared = 0;
    for _ in 0..60 {
        let before = garbage(&player);
        player.place(0);
        cleared += before.saturating_sub(garbage(&player));
        player.wait(500);
    }
    assert!(cleared > 0);
    end_after(&mut player, 0);
    let text = player.choose("Stats").text();
    let mine = text.split_once(" You ").unwrap().1.split(' ').take(5);
    let mine: Vec<f64> = mine.map(|number| number.parse().unwrap()).collect();
    let [_, _, apm, _, vs] = mine[..] else { panic!("{text}") };
    // Over 30 s, which is 0.3 of the time of VS and half that of APM.
    assert_eq!((vs * 0.3 - apm / 2.0).round(), cleared as f64);
}

#[test]
fn a_long_match_shows_five_rounds_at_a_time_and_the_whole() {
    let mut player = Player::new("--bot 1 --rounds 6");
    for _ in 0..6 {
        player.wait(3500);
        while player.view().panel.is_none() && player.view().wells[1].banner.is_none() {
            player.keys(" ");
        }
    }
    player.wait(1100);
    player.sees("Rounds 0 - 6").choose("Stats").sees("VS 1 0:0").sees("1 to 5 of 6");
    player.keys(">").sees("VS 2 0:0").sees(" 6 0:0").sees("* Bot 1").sees("All 0:");
}

#[test]
fn a_replay_has_the_figures_that_its_results_had() {
    let mut player = Player::new("--bot 1 --rounds 1");
    let figures = player.top_out().choose("Stats").text();
    player.key(Key::Esc).choose("Watch replay").keys("f");
    assert_eq!(player.text(), figures);
}
