//! `tetris-cli solve`.

use std::io::{Seek, Write};
use std::process::Command;

use serde_json::{Value, json};

/// The exit status, and the answers.
fn ask(command: &str, questions: &[Value]) -> (Option<i32>, Vec<Value>) {
    let mut input = tempfile::tempfile().unwrap();
    let text: String = questions.iter().map(|question| format!("{question}\n")).collect();
    input.write_all(text.as_bytes()).unwrap();
    input.rewind().unwrap();
    let mut cli = Command::new(env!("CARGO_BIN_EXE_tetris-cli"));
    let output = cli.arg(command).stdin(input).output().unwrap();
    let answers = String::from_utf8(output.stdout).unwrap();
    (output.status.code(), answers.lines().map(|it| serde_json::from_str(it).unwrap()).collect())
}

/// Every order of so many different pieces.
fn orders(length: usize) -> Vec<String> {
    let longer = |order: &String| {
        let unused = "IOTSZJL".chars().filter(|&letter| !order.contains(letter));
        unused.map(|letter| format!("{order}{letter}")).collect::<Vec<_>>()
    };
    (0..length).fold(vec![String::new()], |orders, _| orders.iter().flat_map(longer).collect())
}

/// How many orders can be solved. `run` must play each solution to an empty well.
fn solvable(board: [&str; 4], first: &str, length: usize) -> usize {
    let question =
        |order| json!({ "board": board, "pieces": format!("{first}{order}"), "rows": 4 });
    let questions: Vec<_> = orders(length).iter().map(question).collect();
    let (status, answers) = ask("solve", &questions);
    assert_eq!((status, answers.len()), (Some(0), questions.len()));

    let solved = questions.iter().zip(&answers).filter(|(_, answer)| answer["solvable"] == true);
    let script = |(question, answer): (&Value, &Value)| {
        let (pieces, steps) = (&question["pieces"], &answer["steps"]);
        json!({ "rules": "modern", "board": board, "pieces": pieces, "steps": steps })
    };
    let (_, games) = ask("run", &solved.map(script).collect::<Vec<_>>());
    for game in &games {
        assert_eq!((&game["board"], &game["lines"]), (&json!([]), &json!(4)));
    }
    games.len()
}

#[test]
fn the_published_counts_come_out() {
    assert_eq!(solvable(["#####.....", "######....", "#######...", "######...."], "I", 4), 711);
    assert_eq!(solvable(["#####....#", "######...#", "#######..#", "######...#"], "", 4), 514);
    assert_eq!(solvable(["######...."; 4], "T", 4), 744);
    assert_eq!(solvable(["####......"; 4], "", 7), 5_040);
}

#[test]
fn an_answer_has_steps_only_when_there_is_a_solution() {
    let question = |pieces| json!({ "board": ["###....###"], "pieces": pieces, "rows": 1 });
    let (_, answers) = ask("solve", &["OI", "OOI"].map(question));
    let wanted = [json!({ "solvable": true, "steps": "hold drop" }), json!({ "solvable": false })];
    assert_eq!(answers, wanted);
}

#[test]
fn a_bad_line_is_named_and_the_others_still_run() {
    let question = |(pieces, rows)| json!({ "pieces": pieces, "rows": rows });
    let questions = [("O", 0), ("O", 21), ("X", 2), ("OOOOO", 2)].map(question);
    let (status, answers) = ask("solve", &questions);
    assert_eq!(answers[0]["error"], "line 1: rows must be from 1 to 20");
    assert_eq!(answers[1]["error"], "line 2: rows must be from 1 to 20");
    assert!(answers[2]["error"].as_str().unwrap().starts_with("line 3: unknown piece 'X'"));
    assert_eq!((status, &answers[3]["solvable"]), (Some(1), &json!(true)));
}

#[test]
fn a_search_past_the_limit_is_given_up_and_the_next_line_still_runs() {
    let endless = json!({ "pieces": "SZO".repeat(7), "rows": 8 });
    let (status, answers) = ask("solve", &[endless, json!({ "pieces": "OOOOO", "rows": 2 })]);
    assert!(answers[0]["error"].as_str().unwrap().contains("limit of 3000 slices"));
    assert_eq!((status, &answers[1]["solvable"]), (Some(1), &json!(true)));
}

#[test]
fn the_held_piece_counts() {
    let question = |hold| json!({"board": ["###....###"], "pieces": "O", "hold": hold, "rows": 1});
    let (_, answers) = ask("solve", &[json!("I"), json!(null), json!("IT")].map(question));
    assert_eq!(answers[0], json!({"solvable": true, "steps": "hold drop"}));
    assert_eq!(answers[1], json!({"solvable": false}));
    assert_eq!(answers[2], json!({"error": "line 3: the hold takes one piece"}));
}

#[test]
fn analyse_gives_different_lines_the_best_first_and_run_can_play_them() {
    let board = ["####......", "###...####", "####.#####"];
    let (status, answers) = ask("analyse", &[json!({"board": board, "pieces": "TOIJ"})]);
    let lines = answers[0]["lines"].as_array().unwrap();
    assert_eq!((status, lines.len()), (Some(0), 3));
    assert!(lines.is_sorted_by_key(|line| -line["value"].as_i64().unwrap()));
    assert_ne!(lines[0]["moves"][0], lines[1]["moves"][0]);
    assert_eq!(lines[0]["attack"], 4);

    let steps = &lines[0]["steps"];
    let script = json!({"rules": "modern", "board": board, "pieces": "TOIJ", "steps": steps});
    let played = ask("run", &[script]).1.remove(0);
    let spins = |moves: &Value| -> Vec<Value> {
        moves.as_array().unwrap().iter().map(|it| it["spin"].clone()).collect()
    };
    assert_eq!(spins(&played["landings"]), spins(&lines[0]["moves"]));
}

#[test]
fn analyse_plays_the_last_piece_too_and_refuses_a_full_row() {
    let two_os = json!({"board": ["######....", "######...."], "pieces": "OO"});
    let (_, answers) = ask("analyse", &[two_os, json!({"board": ["##########"], "pieces": "O"})]);
    assert_eq!(answers[0]["lines"][0]["attack"], 10);
    assert_eq!(answers[1]["error"], "line 2: a row of the board is full");
}

#[test]
fn analyse_reads_a_fumen_and_says_what_it_lacks() {
    let fumen = "v115@bhC8DeC8JeAgH";
    let with_a_queue = json!({"fumen": fumen, "pieces": "IO"});
    let questions = [with_a_queue, json!({"fumen": fumen}), json!({"fumen": fumen, "page": 2})];
    let (status, answers) = ask("analyse", &questions);
    assert_eq!((status, &answers[0]["lines"][0]["attack"]), (Some(1), &json!(10)));
    assert!(answers[1]["error"].as_str().unwrap().contains("there is no queue"));
    assert!(answers[2]["error"].as_str().unwrap().contains("that fumen has 1 page"));
}
