//! What is shown is true.

use tetris_app::{Cue, Key, MemoryStore, ScreenKind, Square, Store};

use crate::player::Player;

fn with_settings(text: &str, flags: &str) -> Player {
    let mut store = MemoryStore::default();
    store.put("settings.toml", text).unwrap();
    Player::with(&store, flags)
}

fn banners(player: &Player) -> Vec<String> {
    player.view().wells.into_iter().filter_map(|well| Some(well.banner?.text)).collect()
}

#[test]
fn after_end_game_the_pace_is_the_same_beside_the_well_and_in_the_panel() {
    let mut player = Player::expert("--mode marathon");
    player.spread(6).wait(1999);
    assert_eq!(player.end_game().stat("PPS"), "2.07");
    player.choose("Stats").sees(" 6 2.07 ");
}

#[test]
fn a_practice_game_shows_the_ranked_best_even_when_it_has_scored_more() {
    let store = MemoryStore::default();
    let best = Player::with(&store, "--mode marathon").keys(" ").end_game().stat("Score");
    let mut player = Player::with(&store, "--seed 1");
    assert_eq!(player.spread(6).stat("Best"), best);
    assert_eq!(player.end_game().stat("Best"), best);
}

#[test]
fn a_match_that_is_ended_after_one_round_has_no_winner() {
    for wait in [0, 4000] {
        let mut player = Player::new("--friend");
        while banners(&player) != ["Winner"] {
            player.keys(" ");
        }
        player.wait(wait);
        player.end_game().sees("Game ended").sees("Rounds 0 - 1");
        assert_eq!(banners(&player), [""; 0]);
        player.choose("Watch replay").key(Key::End);
        assert!(wait == 0 || banners(&player).is_empty());
    }
}

#[test]
fn either_friends_win_is_named_and_heard_and_recorded_with_the_rounds() {
    for (losers_drop, winner, rounds) in
        [(Key::Char(' '), "Right", "0 - 2"), (Key::Enter, "Left", "2 - 0")]
    {
        let mut player = Player::new("--friend");
        while player.view().screen == ScreenKind::Play {
            player.key(losers_drop).wait(150);
        }
        assert_eq!(player.app.take_cues().iter().filter(|&&cue| cue == Cue::Win).count(), 2);
        player.sees(&format!("{winner} player wins Rounds {rounds}"));
        player.wait(1600);
        player.choose("Stats").sees("Player Sent").key(Key::Esc);
        player.choose("Main menu").open_records().choose("History");
        player.sees(&format!("{winner} won Left - Right {rounds}"));
    }
}

#[test]
fn finesse_retry_after_a_hold_shows_the_piece_whose_keys_it_names() {
    let falling = |player: &Player, letter: char| {
        player.squares(|it| matches!(it, Square::Falling(piece) if piece.letter() == letter)).len()
    };
    let mut player = with_settings("finesse_retry = true", "--mode zen --pieces TO");
    assert!(player.keys("c<<<< ").notice().starts_with("Try again. Shortest: hold Left."));
    assert_eq!(falling(&player, 'O'), 4);
    assert!(player.keys("< ").notice().is_empty() && !player.stack().is_empty());
}

#[test]
fn a_notice_does_not_hide_the_keys_of_a_finesse_retry() {
    let mut player = with_settings("finesse_retry = true\ntypo = 1", "--mode zen --pieces O");
    let notice = player.keys("<<<< ").notice();
    assert!(notice.starts_with("Try again. Shortest: hold Left.") && notice.contains("typo"));
}

#[test]
fn a_hint_bound_to_t_hints_in_a_replay_and_enter_takes_over() {
    let mut player = with_settings("[keys]\nhint = ['t']", "--mode marathon");
    player.spread(3).end_game().choose("Watch replay").keys("t").wait(200);
    assert_eq!(player.view().screen, ScreenKind::Replay);
    assert_eq!(player.squares(|it| it == Square::Hint).len(), 4);
    let take_over = player.view().hints.into_iter().find(|hint| hint.label == "take over");
    assert_eq!(take_over.unwrap().keys, "Enter");
    assert_eq!(player.key(Key::Enter).view().screen, ScreenKind::Play);
}

#[test]
fn no_trail_is_frozen_through_a_countdown() {
    let mut player = Player::new("--mode marathon");
    assert!(!player.key(Key::Char(' ')).well().effects.is_empty());
    assert!(player.keys("pp").well().effects.is_empty());
    player.wait(2000);
    player.spread(3).end_game().choose("Watch replay").keys(">>t");
    assert_eq!((banners(&player), player.well().effects), (vec!["3".to_owned()], Vec::new()));
}

#[test]
fn a_bot_places_pieces_though_the_match_is_paused_again_and_again() {
    let mut player = Player::new("--bot 1");
    player.wait(1500);
    for _ in 0..10 {
        player.wait(700);
        player.keys("p").resume();
    }
    let rows = player.view().wells.remove(1).rows;
    assert!(rows.iter().flatten().filter(|it| matches!(it, Square::Settled(_))).count() >= 8);
}
