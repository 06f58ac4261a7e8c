use tetris_app::{Cue, Key, MemoryStore, Square};
use tetris_core::Block;

use crate::player::{FIVE_OS, Player, records};

#[test]
fn timed_modes_count_down_and_the_others_start_at_once() {
    for (mode, waits) in
        [("marathon", false), ("zen", false), ("sprint", true), ("ultra", true), ("dig", true)]
    {
        let mut player = Player::new(&format!("--mode {mode} --pieces O"));
        assert_eq!(player.well().banner.is_some(), waits, "{mode}");
        assert_eq!(player.keys("<").column(), if waits { 4 } else { 3 }, "{mode}");
    }
}

#[test]
fn a_sprint_ends_on_its_fortieth_line_timed_to_the_millisecond() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode sprint --pieces O --rules bare");
    player.wait(1507);
    player.keys(&FIVE_OS.repeat(19));
    assert_eq!(player.stat("Lines"), "38/40");
    player.keys(FIVE_OS).sees("Finished").sees("Time 0:14.857");
    let record = &records(&store)[0];
    assert_eq!((record.outcome, record.time_ms, record.lines), ("completed", 99 * 150 + 7, 40));
}

#[test]
fn an_ultra_ends_at_two_minutes_exactly() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode ultra --pieces I");
    player.wait(1500 + 119_999);
    assert_eq!((player.title(), player.stat("Timer")), ("".into(), "0:01".into()));
    player.wait(1);
    player.sees("Time is up");
    assert_eq!(records(&store)[0].time_ms, 120_000);
}

fn garbage_holes(player: &Player) -> Vec<usize> {
    let garbage = Square::Settled(Block::Garbage);
    let rows = player.well().rows.into_iter().filter(|row| row.contains(&garbage));
    rows.map(|row| row.iter().position(|&it| it != garbage).unwrap()).collect()
}

#[test]
fn dig_shows_nine_rows_until_all_eighteen_are_dealt_and_ends_on_the_last() {
    let mut player = Player::new("--mode dig --seed 3");
    player.wait(1500);
    assert_eq!(player.stat("Left"), "18");
    while player.view().panel.is_none() {
        let (holes, left) = (garbage_holes(&player), player.stat("Left").parse::<usize>().unwrap());
        assert_eq!(holes.len(), left.min(9));
        assert!(left < 18 || holes.windows(2).all(|pair| pair[0] != pair[1]));
        player.place(150);
    }
    assert_eq!(player.sees("Finished").stat("Left"), "0");
}

#[test]
fn every_mode_plays_to_its_results_under_every_rule_set() {
    for rules in tetris_core::Rules::ALL {
        for mode in ["marathon", "sprint", "ultra", "dig"] {
            let store = MemoryStore::default();
            Player::with(&store, &format!("--mode {mode} --rules {}", rules.name()))
                .top_out()
                .sees("Game over");
            assert_eq!(records(&store)[0].ranked, ["marathon", "ultra"].contains(&mode));
        }
    }
}

#[test]
fn zen_has_no_gravity_and_a_top_out_empties_the_well() {
    let mut player = Player::new("--mode zen --pieces O");
    let before = player.well().rows;
    player.wait(60_000);
    assert_eq!(player.well().rows, before);
    assert_eq!(player.keys(&" ".repeat(10)).stack().len(), 20);
    assert!(player.keys(" ").stack().is_empty() && player.view().panel.is_none());
    assert_eq!(player.keys("u").stack().len(), 20);
}

#[test]
fn in_zen_a_textbook_piece_still_lands() {
    let mut player = Player::new("--mode zen --rules textbook --pieces O");
    player.keys(" ").wait(500);
    assert_eq!(player.stack().len(), 2);
}

#[test]
fn undo_takes_back_piece_after_piece_in_zen_only() {
    let mut player = Player::new("--mode zen --pieces TIO");
    let start = player.well().rows;
    let after_one = player.keys("<< ").well().rows;
    assert_eq!(player.keys("c>> <").key(Key::Backspace).well().rows, after_one);
    assert_eq!(player.keys("uuu").well().rows, start);
    assert_eq!(player.stat("Score"), "0");
    assert_eq!(Player::new("--pieces O").keys(" u").stack().len(), 2);
}

#[test]
fn a_clear_is_named_and_heard_as_it_happens() {
    let mut player = Player::new("--pieces O");
    player.keys(FIVE_OS);
    assert_eq!(player.callouts(), ["Double", "Perfect clear"]);
    assert!(player.app.take_cues().ends_with(&[Cue::Drop, Cue::Clear(2), Cue::PerfectClear]));
    player.wait(2000);
    assert!(player.callouts().is_empty());
    assert!(player.keys("m").keys(FIVE_OS).app.take_cues().is_empty());
}

#[test]
fn each_length_of_sprint_ends_on_its_last_line_and_is_ranked_on_its_own() {
    let store = MemoryStore::default();
    for (mode, lines) in
        [("sprint", 40), ("sprint20", 20), ("sprint100", 100), ("sprint1000", 1000)]
    {
        let mut player = Player::with(&store, &format!("--mode {mode} --pieces O --rules bare"));
        player.wait(1500);
        player.keys(&FIVE_OS.repeat(lines / 2 - 1));
        assert_eq!(player.stat("Lines"), format!("{}/{lines}", lines - 2));
        player.keys(FIVE_OS).sees("Finished");
        assert_eq!(records(&store).last().unwrap().mode, mode);
    }

    Player::with(&store, "--mode sprint20").play_to_the_end(100).sees("New best!");
    assert_eq!(Player::with(&store, "--mode sprint").stat("Best"), "-");
    assert_ne!(Player::with(&store, "--mode sprint20").stat("Best"), "-");
}

#[test]
fn each_length_of_dig_has_its_rows_and_the_usual_lengths_have_two_names() {
    for (mode, heading, rows) in [
        ("dig10", "Dig 10, modern", "10"),
        ("dig18", "Dig, modern", "18"),
        ("DIG100", "Dig 100, modern", "100"),
    ] {
        let player = Player::new(&format!("--mode {mode}"));
        assert_eq!((player.view().heading, player.stat("Left")), (heading.into(), rows.into()));
    }
    assert_eq!(Player::new("--mode sprint40").view().heading, "Sprint, modern");
    Player::new("--mode dig10 --seed 3").play_to_the_end(150).sees("Finished");
}

#[test]
fn the_length_of_each_kind_is_chosen_in_the_menu_and_remembered() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.choose("Play").choose("Sprint").select("Length").keys(">").key(Key::Esc);
    player.sees("Clear 100 lines").choose("Dig").select("Length").keys("<");
    assert_eq!(player.choose("Start").stat("Left"), "10");

    let mut player = Player::with(&store, "");
    player.sees("Start Dig 10, modern").choose("Play").sees("> Dig");
    assert_eq!(player.choose("Sprint").choose("Start").stat("Lines"), "0/100");
}

#[test]
fn a_long_race_stays_on_its_first_level() {
    for (mode, level) in [("sprint20", "2"), ("sprint100", "1"), ("sprint1000", "1")] {
        let mut player = Player::new(&format!("--mode {mode} --pieces O"));
        player.wait(1500);
        assert_eq!(player.keys(&FIVE_OS.repeat(5)).stat("Level"), level, "{mode}");
    }
}
