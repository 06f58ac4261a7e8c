use tetris_app::{Key, MemoryStore, Records, Store};

use crate::player::{FIVE_OS, Player, files, records};

#[test]
fn a_finished_game_is_kept_and_a_new_best_is_announced() {
    let store = MemoryStore::default();
    let mut first = Player::with(&store, "--mode marathon");
    let low = first.clear_a_line().end_game().sees("New best!").stat("Score");
    let mut second = Player::with(&store, "--mode marathon");
    assert_eq!(second.stat("Best"), low);
    let high = second.clear_a_line().top_out().sees("New best!").stat("Score");
    let mut third = Player::with(&store, "--mode marathon");
    assert!(!third.keys(" p").choose("End game").text().contains("New best!"));
    assert_eq!(third.stat("Best"), high);

    let outcomes: Vec<_> = records(&store).into_iter().map(|it| (it.outcome, it.ranked)).collect();
    assert_eq!(outcomes, [("ended", true), ("topped_out", true), ("ended", true)]);
    let mut player = Player::with(&store, "");
    player
        .open_records()
        .choose("Bests")
        .sees(&format!("When > 1. {high} {}", second.stat("Lines")))
        .sees("2 days ago");
}

#[test]
fn only_like_is_ranked_with_like() {
    let store = MemoryStore::default();
    Player::with(&store, "--level 2").top_out();
    for flags in ["--level 1", "--level 3", "--level 2 --mode ultra", "--level 2 --rules arcade"] {
        assert_eq!(Player::with(&store, flags).stat("Best"), "0", "{flags}");
    }
    assert_ne!(Player::with(&store, "--level 2").stat("Best"), "0");
}

#[test]
fn a_chosen_seed_or_deal_an_undo_or_a_hint_makes_practice() {
    for (flags, keys) in
        [("--seed 1", " "), ("--pieces T", " "), ("--mode zen", "  u"), ("--mode zen", "h ")]
    {
        let store = MemoryStore::default();
        Player::with(&store, flags)
            .keys(keys)
            .keys("p")
            .choose("End game")
            .sees("Practice: not ranked");
        assert!(records(&store)[0].practice && !records(&store)[0].ranked, "{flags} {keys}");
    }
    let store = MemoryStore::default();
    Player::with(&store, "--mode zen").keys("u p").choose("End game");
    assert!(records(&store)[0].ranked);
}

#[test]
fn a_restart_records_a_game_that_cleared_a_row_and_drops_one_that_did_not() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--pieces O");
    player.keys(" ").wait(2000);
    player.keys("r");
    assert!(records(&store).is_empty() && files(&store, "saves").is_empty());
    assert!(player.keys(FIVE_OS).keys("r").stack().is_empty());
    assert_eq!((records(&store)[0].outcome, records(&store)[0].lines), ("ended", 2));
}

#[test]
fn a_record_opens_its_replay() {
    let store = MemoryStore::default();
    let stack = Player::with(&store, "--mode marathon").top_out().stack();
    let mut player = Player::with(&store, "");
    assert_eq!(player.open_records().choose("Bests").choose("1.").key(Key::End).stack(), stack);
    player.key(Key::Esc).sees("> 1.");
}

#[test]
fn a_result_that_the_moves_do_not_give_is_not_ranked_whatever_the_file_is_called() {
    let mut store = MemoryStore::default();
    let score = Player::with(&store, "--mode marathon").top_out().stat("Score");
    let (key, text) = files(&store, "games").remove(0);
    let forged = text.replace(&format!("\"score\":{score}"), "\"score\":999999");
    store.remove(&key).unwrap();
    for key in
        [key.clone(), key.replace(&format!("-{score}-"), "-999999-"), "games/mine.json".into()]
    {
        store.put(&key, &forged).unwrap();
        let player = Player::with(&store, "--mode marathon");
        assert_eq!(player.stat("Best"), "0");
        assert!(
            player.notice().starts_with(&format!("{key}: its stored result differs")),
            "{}",
            player.notice()
        );
        assert_eq!(
            (records(&store)[0].score.to_string(), records(&store)[0].ranked),
            (score.clone(), false)
        );
        store.remove(&key).unwrap();
    }
}

#[test]
fn a_renamed_record_still_counts() {
    let mut store = MemoryStore::default();
    let score = Player::with(&store, "--mode marathon").top_out().stat("Score");
    let (key, text) = files(&store, "games").remove(0);
    store.remove(&key).unwrap();
    store.put("games/my best.json", &text).unwrap();
    assert_eq!(Player::with(&store, "--mode marathon").stat("Best"), score);
}

#[test]
fn a_bad_file_is_named_left_alone_and_hides_no_other() {
    let mut store = MemoryStore::default();
    Player::with(&store, "--mode marathon").top_out();
    let (_, text) = files(&store, "games").remove(0);
    let bad = [
        ("cut", text[..text.len() / 2].to_owned(), "it is cut short"),
        ("foreign", "Dear diary".to_owned(), "it is not a replay or a saved game"),
        ("newer", text.replace("\"version\":", "\"version\":9"), "it is from a newer version"),
    ];
    for folder in ["games", "saves"] {
        bad.iter()
            .for_each(|(name, text, _)| store.put(&format!("{folder}/{name}"), text).unwrap());
    }
    let before = (files(&store, "games"), files(&store, "saves"));

    let mut reader = Records::new(store.clone());
    assert_eq!(reader.finished().len(), 1);
    let faults = reader.take_faults();
    assert_eq!(faults.len(), bad.len());
    for ((name, _, cause), fault) in bad.iter().zip(faults) {
        assert!(fault.to_string().starts_with(&format!("games/{name}: {cause}")), "{fault}");
    }
    let mut player = Player::with(&store, "");
    assert!(player.notice().starts_with("saves/newer: "));
    assert!(player.open_records().sees("1 game,").notice().ends_with("(and 5 more)"));
    drop(player);
    assert_eq!((files(&store, "games"), files(&store, "saves")), before);
}

#[test]
fn a_damaged_copy_of_a_record_does_not_unrank_it() {
    let mut store = MemoryStore::default();
    Player::with(&store, "--mode marathon").top_out();
    let (key, text) = files(&store, "games").remove(0);
    store.put(&key.replace(".json", " (1).json"), &text[..99]).unwrap();
    assert!(records(&store)[0].ranked);
}

#[test]
fn a_new_best_is_announced_even_when_a_restart_ends_the_game() {
    let mut player = Player::new("--mode marathon");
    while player.stat("Lines") == "0" {
        player.place(150);
    }
    let score = player.stat("Score");
    assert_eq!(player.keys("r").notice(), format!("New best! That game scored {score}."));
}
