//! Every lesson, played by the keys that its words ask for.

use tetris_app::{Input, Key, MemoryStore};

use crate::player::Player;

/// For each step. `^` and `z` rotate, `c` holds, `V` is a soft drop to the floor, and `L` keeps
/// Left down to the wall.
const SOLUTIONS: [(&str, &[&str]); 10] = [
    ("Moving", &["<< ", ">> "]),
    ("Rotating", &["^>> ", "^^ ", "z< "]),
    ("Hold", &["c ", "c<<<< c>>> "]),
    ("Flat stacking", &["<<< > >>> <<<  ", "<< >>>> "]),
    ("A tetris", &["^>>>> ", "c c^>>>> "]),
    ("Tucks", &[">V< ", "<V< z "]),
    ("Digging", &["^^< ", "^>> ", "^^<<< "]),
    ("T-spins", &["^V^ ", "z>Vz "]),
    ("Back-to-back", &["^>>>> ^>>>> ", "^V^ ^>>>> "]),
    ("Finesse", &["z ", "L ", "L> "]),
];

fn play_step(player: &mut Player, keys: &str) {
    for letter in keys.chars() {
        let held = match letter {
            'V' => Key::Down,
            'L' => Key::Left,
            _ => {
                player.keys(&letter.to_string());
                continue;
            }
        };
        player.send(Input::Press(held)).wait(1500);
        player.send(Input::Release(held));
    }
    player.wait(1000);
}

#[test]
fn a_newcomer_is_offered_the_first_lesson_once_and_each_leads_to_the_next() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "");
    player.sees("> Start").choose("Learn to play");
    for (name, steps) in SOLUTIONS {
        for (number, keys) in (1..).zip(steps) {
            assert_eq!(player.title(), format!("{name}, {number} of {}", steps.len()));
            play_step(&mut player, keys);
        }
        player.sees("Lesson done").key(Key::Enter);
    }
    let mut later = Player::with(&store, "");
    assert!(!later.text().contains("Learn to play"));
    assert_eq!(later.choose("Train").choose("Lessons").text().matches("done").count(), 10);
}

#[test]
fn a_miss_is_explained_and_the_position_comes_again() {
    let mut player = Player::new("");
    player.choose("Train").choose("Lessons").choose("Finesse").sees("rotate left Z");
    play_step(&mut player, ">z ");
    player.sees("Finesse, 1 of 3").sees("That missed the dim shape.");
    play_step(&mut player, "^^^ ");
    player.sees("Finesse, 1 of 3").sees("Fewer keys will do: Rotate left.");
    player.key(Key::Esc).choose("Leave").sees("> Finesse");
}

#[test]
fn a_beginner_who_tops_out_is_told_what_to_try_next() {
    let mut player = Player::new("");
    player.key(Key::Enter).top_out().sees("Next medal: Bronze, for 5000 points.");
    assert_eq!(
        player.sees("Try a lesson Flat stacking").choose("Try a lesson").title(),
        "Flat stacking, 1 of 2"
    );
}
