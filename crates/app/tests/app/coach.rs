use std::time::Duration;

use tetris_app::{FumenPage, Input, Key, MemoryStore, Part, Replay, Square, Tone};
use tetris_testkit::eventually;

use crate::drills::DrillPlay;
use crate::fixtures::GAMES;
use crate::menus::assert_fits;
use crate::player::{Player, files, host, options};

/// Twelve good pieces, seven dropped where they appear, and the results.
pub(crate) fn careless_game(store: &MemoryStore, flags: &str) -> Player {
    let mut player = Player::with(store, flags);
    player.wait(1500);
    (0..12).for_each(|_| player.place(150));
    player.keys("       p").choose("End game").wait(1100);
    player
}

fn count(player: &Player, role: Square) -> usize {
    player.squares(|it| it == role).len()
}

#[test]
fn review_shows_its_progress_then_a_graph_of_the_five_costliest_with_the_answer_hidden() {
    let store = MemoryStore::default();
    let mut player = careless_game(&store, "--seed 3");
    player.choose("Review").sees("Rating your moves: 0%").wait(8);
    assert!(player.view().is_live && !player.text().contains(" 0%"), "{}", player.text());
    player.let_it_think();
    assert_fits(&player.view());
    assert_eq!(player.app.next_wake(), None);

    let review = Replay::read("", &files(&store, "games")[0].1).unwrap().review().unwrap();
    assert_eq!(player.title(), format!("Accuracy {:.1}", review.accuracy.unwrap()));
    let rows = player.rows();
    let numbers = rows.iter().filter_map(|(label, _)| Some(label.split_once(". Piece ")?.1));
    let numbers: Vec<usize> = numbers.map(|number| number.parse().unwrap()).collect();
    assert_eq!(numbers.len(), 5);
    assert!(numbers.is_sorted() && numbers[0] > 12, "{numbers:?}");
    for (index, number) in numbers.into_iter().enumerate() {
        let piece = &review.pieces[number - 1];
        let reason = piece.reason.unwrap();
        player.sees(&format!("{}. Piece {number} {reason} {}", index + 1, piece.grade));
        let Part::Chart(chart) = &player.view().panel.unwrap().parts[0] else { panic!() };
        player.wait(600);
        player.send(Input::Click(chart.marks[index].target));
        assert_eq!(player.title(), format!("Piece {number}"));
        assert_fits(&player.sees(reason).view());
        let marks = piece.marks.iter().filter(|cell| !piece.played.cells.contains(cell));
        assert_eq!(count(&player, Square::Marked), marks.count());
        assert_eq!((count(&player, Square::Mistake), count(&player, Square::Hint)), (4, 0));
        let mut better = piece.better.unwrap().cells.map(|(x, y)| (x as usize, y as usize));
        better.sort_by_key(|&(x, y)| (y, x));
        assert_eq!(player.keys("h").squares(|it| it == Square::Hint), better);
        player.choose("Back");
    }
}

#[test]
fn the_review_screen_shows_the_same_with_threads_and_lets_the_shell_sleep_meanwhile() {
    let store = MemoryStore::default();
    let in_slices: String =
        careless_game(&store, "--seed 3").choose("Review").let_it_think().text();
    for threads in [1, 2, 5] {
        let mut player =
            Player::hosted(host(store.clone()).with_threads(threads), &options("").unwrap());
        player.choose("Train").choose("Review").sees("Rating your moves: 0%");
        assert!(player.app.next_wake().unwrap() > player.now + Duration::from_millis(5));
        eventually(|| {
            player.wait(20);
            if player.title().starts_with("Accuracy") { Ok(()) } else { Err(player.text()) }
        });
        assert_eq!(player.text(), in_slices, "on {threads} threads");
    }
}

#[test]
fn a_retry_is_graded_and_the_better_move_is_the_best() {
    let mut player = careless_game(&MemoryStore::default(), "--seed 3");
    let stack = player.choose("Review").let_it_think().key(Key::Enter).stack();
    let judgement = player.view().panel.unwrap().parts[0].to_string();
    assert_eq!(player.choose("Retry").let_it_think().stack(), stack);
    assert_eq!(count(&player, Square::Hint), 0);

    player.keys(" ").let_it_think().sees("Not this time").sees(&judgement);
    player.choose("Try again").follow_the_hint().sees("Solved Best move!");
    player.choose("Back").sees("Show the answer");
}

#[test]
fn the_better_line_is_stepped_through_beside_the_played_one() {
    let mut player = careless_game(&MemoryStore::default(), "--seed 3");
    player.choose("Review").let_it_think().key(Key::Enter).keys("h");
    let hint = player.squares(|it| it == Square::Hint);
    player.choose("Compare the lines");
    assert_eq!(player.squares(|it| it == Square::Hint), hint);
    let first = player.view();
    assert_eq!(first.wells.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Better", "Played"]);
    assert_eq!(player.keys(">>>>>>").view().heading, "Better and played: piece 5 of 5");
    assert_ne!(player.view().wells[0].rows, first.wells[0].rows);
    assert_eq!(player.keys("<<<<<<").view().wells, first.wells);
    player.key(Key::Esc).sees("Retry");
}

#[test]
fn a_review_is_copied_as_a_fumen_with_a_page_for_each_piece_and_each_better_move() {
    let store = MemoryStore::default();
    drop(careless_game(&store, "--seed 3"));
    let mut player = Player::hosted(host(store.clone()).with_clipboard(), &options("").unwrap());
    player.choose("Train").choose("Review").let_it_think().choose("Copy as a fumen");
    let link = player.app.take_copied().unwrap();
    let pages = fumen::Fumen::decode(link.split_once('?').unwrap().1).unwrap().pages;

    let review = Replay::read("", &files(&store, "games")[0].1).unwrap().review().unwrap();
    let reasons: Vec<_> = review.pieces.iter().filter_map(|piece| piece.reason).collect();
    assert_eq!(pages.len(), review.pieces.len() + reasons.len());
    let comments = pages.iter().filter_map(|page| page.comment.clone());
    let faults: Vec<_> =
        comments.filter_map(|it| Some(it.split_once(": it ")?.1.to_owned())).collect();
    assert_eq!(faults, reasons.iter().map(|reason| format!("{reason}.")).collect::<Vec<_>>());
    assert!(FumenPage::read(&link, pages.len()).unwrap().board.stack_height() > 8);
}

#[test]
fn a_review_names_the_opener_and_grades_its_pieces_best() {
    let store = MemoryStore::default();
    let mut player = Player::with(&store, "--mode zen --pieces ILOSZJT");
    // The TKI's I, L, O, S and Z, and then a J elsewhere.
    player.keys(" ^<<<< >>>> ^>> ").keys(" <<<< p").choose("End game").wait(1100);
    player.choose("Review").let_it_think().sees("Opener: TKI, by the book for 5 pieces.");
    let review = Replay::read("", &files(&store, "games")[0].1).unwrap().review().unwrap();
    assert_eq!((review.openers[0].name, review.openers[0].left_at), ("TKI", None));
    assert!(review.pieces[..5].iter().all(|piece| piece.grade == "best"));
}

#[test]
fn finesse_faults_are_summed_up_by_habit() {
    let mut player = Player::new("--pieces ZO --mode zen");
    player.keys(&"<<< >>>> ".repeat(3)).keys("<<< p").choose("End game").wait(1100);
    player.choose("Review").let_it_think().choose("Finesse habits");
    player.sees("> Z to the left wall, 4 times O to the right wall, 3 times Back");
    player.sees("Shortest: hold Left.");
}

#[test]
fn a_replays_timeline_marks_the_grades_and_its_keys_go_from_one_to_the_next() {
    let store = MemoryStore::default();
    let mut player = careless_game(&store, "--seed 3");
    player.choose("Watch replay").keys("p");
    assert!(player.view().timeline.unwrap().text.contains("rating 0%"));
    let marks = player.let_it_think().view().timeline.unwrap().marks;

    let review = Replay::read("", &files(&store, "games")[0].1).unwrap().review().unwrap();
    let graded = |grade: &str| review.pieces.iter().filter(|it| it.grade == grade).count();
    let marked = |tone: Tone| marks.iter().filter(|mark| mark.tone == tone).count();
    assert_eq!(
        [Tone::Quiet, Tone::Plain, Tone::Bad].map(marked),
        ["inaccuracy", "mistake", "blunder"].map(graded)
    );
    for number in (1..=marks.len()).chain([1]) {
        player.keys("n").sees(&format!("Tip {number} of {}", marks.len()));
        let progress = player.view().timeline.unwrap().progress;
        assert!(marks.iter().any(|mark| mark.progress == progress));
        assert_eq!(count(&player, Square::Hint), 4);
        assert_fits(&player.view());
    }
    player.keys("r").sees("Accuracy");
}

#[test]
fn a_match_is_reviewed_round_by_round_and_other_rules_are_refused() {
    let fixture = |name: &str| {
        Replay::read(name, GAMES.iter().find(|game| game.name == name).unwrap().text).unwrap()
    };
    let review = fixture("versus").review().unwrap();
    assert_eq!((review.pieces[0].round, review.pieces.last().unwrap().round), (1, 2));
    assert_eq!(review, fixture("versus").review().unwrap());
    let refusal = fixture("wide").review().unwrap_err().to_string();
    assert_eq!(refusal, "the coach knows only the modern and classic rules, not wide");
}

#[test]
fn a_hint_goes_by_what_the_mode_is_for() {
    // In a sprint a flat stack is all that counts, so the two disagree sooner or later.
    let hints = |mode: &str| {
        let mut player = careless_game(&MemoryStore::default(), &format!("--seed 3 --mode {mode}"));
        player.choose("Watch replay");
        let hint = |_| player.keys(">h").let_it_think().squares(|it| it == Square::Hint);
        (0..10).map(hint).collect::<Vec<_>>()
    };
    assert_eq!(hints("ultra"), hints("marathon"));
    assert_ne!(hints("sprint"), hints("marathon"));
}

#[test]
fn a_move_that_tops_out_is_shown_where_the_piece_appears() {
    let mut player = Player::new("--pieces O");
    player.wait(1500);
    player.top_out().wait(1100);
    player.choose("Review").let_it_think().key(Key::Enter).sees("top-out");
    assert_eq!(count(&player, Square::Mistake), 4);
}
