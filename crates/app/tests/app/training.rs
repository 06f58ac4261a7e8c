use tetris_app::{Input, Key, MemoryStore, Square, Store, Tone};

use crate::player::{Player, records};

#[test]
fn a_game_is_taken_over_from_its_replay_and_the_ranks_do_not_change() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode sprint");
    player.wait(1500);
    player.keys("<><> ");
    assert_eq!((player.stat("Faults"), player.stat("KPP")), ("1".into(), "5.00".into()));
    player.play_to_the_end(400).sees("New best!");
    let ranked = || records(&store).into_iter().filter(|it| it.ranked).collect::<Vec<_>>();
    let before = ranked();

    player.choose("Watch replay").keys("t");
    assert!(player.stack().is_empty() && player.view().heading.ends_with("(practice)"));
    player.play_to_the_end(110).sees("Finished").sees("Practice: not ranked");
    assert_eq!((ranked(), records(&store).len()), (before, 2));
}

#[test]
fn holding_to_the_wall_is_no_fault_and_tapping_there_is() {
    let mut player = Player::expert("--pieces O");
    player.send(Input::Press(Key::Left)).wait(400);
    assert_eq!(player.send(Input::Release(Key::Left)).keys(" ").stat("Faults"), "0");
    assert_eq!(player.keys(">>>> ").stat("Faults"), "1");
}

#[test]
fn with_no_coach_review_goes_from_fault_to_hole_and_round_again() {
    let mut player = Player::new("--pieces O --rules bare");
    player.keys(" > <> p").choose("End game").wait(1000);
    player.choose("Review").sees("Tip 1 of 2 Piece 2 (O) It covered a hole.");
    player.keys("n").sees("Tip 2 of 2 Piece 3 (O) It covered a hole. Fewer keys would do.");
    player.keys("n").sees("Tip 1 of 2").keys("b").sees("Tip 2 of 2").keys("b").sees("Tip 1 of 2");
    assert!(player.keys(">").view().panel.is_none());
}

#[test]
fn every_ten_lines_a_sprint_is_held_against_the_best() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode sprint").play_to_the_end(400);
    for (pause, start, tone) in [(110, "10: -", Tone::Good), (950, "10: +", Tone::Plain)] {
        let mut player = Player::with(&store, "--mode sprint");
        player.wait(1500);
        while player.stat("Lines").len() < "10/40".len() {
            assert!(!player.callouts().iter().any(|it| it.contains(':')));
            player.place(pause);
        }
        let split = player.well().callouts.remove(0);
        assert!(split.text.starts_with(start) && split.tone == tone, "{split:?}");
    }
}

#[test]
fn finesse_retry_takes_the_piece_back_and_shows_the_shortest_keys() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "finesse_retry = true").unwrap();
    let mut player = Player::with(&store, "--mode zen --pieces O");
    assert!(player.keys("<<<< ").stack().is_empty());
    assert_eq!(
        player.notice(),
        "Try again. Shortest: hold Left. You pressed: Left, Left, Left, Left."
    );
    assert_eq!((player.keys("< ").stack().len(), player.notice()), (2, String::new()));
    assert_eq!(Player::with(&store, "--pieces O").keys("<<<< ").stack().len(), 2);
}

#[test]
fn a_hint_shows_in_zen_and_in_a_replay_but_not_in_a_marathon() {
    let hinted = |player: &mut Player| {
        player.keys("h").wait(200);
        player.squares(|it| it == Square::Hint).len()
    };
    let mut zen = Player::new("--mode zen --seed 1");
    assert_eq!(hinted(&mut zen), 4);
    assert!(zen.keys(" ").squares(|it| it == Square::Hint).is_empty());

    let mut marathon = Player::new("--seed 1");
    assert_eq!(hinted(&mut marathon), 0);
    assert_eq!(hinted(marathon.top_out().choose("Watch replay")), 4);
    assert!(marathon.view().timeline.unwrap().text.ends_with("paused"));

    let mut wide = Player::new("--mode zen --rules wide");
    assert_eq!(
        (hinted(&mut wide), &*wide.notice()),
        (0, "The bot gives hints under the modern and classic rules only.")
    );
}

#[test]
fn review_says_when_the_piece_on_screen_was_swapped_for_another() {
    let mut player = Player::new("--pieces TS");
    player.keys("c<> p").choose("End game").wait(1000);
    player.choose("Watch replay").wait(500);
    player.keys("n").sees("Piece 1 (S, after a hold)");
}
