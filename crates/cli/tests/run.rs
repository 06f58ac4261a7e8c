//! `tetris-cli run`, as a script would use it.

use std::io::{BufRead, BufReader, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};

const MOST_BYTES: usize = 10_000_000;
const GOOD: &str = r#"{"rules":"bare","pieces":"O","steps":"drop"}"#;

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tetris-cli"));
    command.arg("run");
    command
}

/// The answers and the exit status.
fn run(input: impl AsRef<[u8]>) -> (Vec<Value>, i32) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let output = command().stdin(file).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let answers = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (answers.collect(), output.status.code().unwrap())
}

/// Each answer's error, or "ok".
fn errors(answers: &[Value]) -> Vec<&str> {
    answers.iter().map(|answer| answer["error"].as_str().unwrap_or("ok")).collect()
}

fn modern(steps: &str) -> String {
    json!({ "rules": "modern", "pieces": "TIO", "steps": steps }).to_string()
}

/// A good line, padded with spaces.
fn line_of(bytes: usize) -> String {
    format!("{GOOD}{}", " ".repeat(bytes - GOOD.len()))
}

#[test]
fn every_case_ends_as_other_programs_computed() {
    for (file, count) in [
        ("tutorial-games", 56),
        ("classic-games", 7),
        ("modern-games", 8),
        ("modern-kicks", 292),
        ("modern-scores", 29),
        ("modern-spins", 61),
    ] {
        let path = format!("{}/tests/run-cases/{file}.jsonl", env!("CARGO_MANIFEST_DIR"));
        let (mut input, mut outcomes) = (String::new(), Vec::new());
        for line in fs::read_to_string(path).unwrap().lines() {
            let mut case: Value = serde_json::from_str(line).unwrap();
            outcomes.push(case["expect"].take());
            input += &format!("{case}\n");
        }
        let (answers, status) = run(input);
        assert_eq!((answers.len(), outcomes.len(), status), (count, count, 0), "{file}");
        for (answer, outcome) in answers.iter().zip(&outcomes) {
            for (field, wanted) in outcome.as_object().unwrap() {
                assert_eq!(&answer[field], wanted, "{field} of {}", answer["name"]);
            }
        }
    }
}

#[test]
fn an_answer_has_every_field_and_echoes_the_name() {
    let script = json!({
        "name": "double", "rules": "modern", "pieces": "ITO",
        "board": ["JJ##......", "###...####", "####.#####"],
        "steps": "hold cw down fall sonic ccw flip drop left*2 right",
    });
    let answer = json!({
        "name": "double", "piece": "O", "cells": [[3, 19], [3, 20], [4, 19], [4, 20]],
        "board": ["####......"], "score": 1217, "lines": 2, "level": 1, "over": false,
        "hold": "I", "landings": [{ "rows": 2, "spin": "full" }],
    });
    assert_eq!(run(script.to_string()), (vec![answer], 0));
}

#[test]
fn a_game_that_is_over_is_an_answer_and_later_steps_change_nothing() {
    let (answers, status) = run([modern("drop*50"), modern("drop*60 hold fall")].join("\n"));
    assert_eq!((&answers[0]["over"], answers[0].get("name"), status), (&json!(true), None, 0));
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn no_clock_runs_so_moves_on_the_ground_never_land_a_piece() {
    let (answers, _) = run(modern(&format!("sonic {} drop*0", "left right ".repeat(20))));
    assert_eq!(answers[0]["landings"], json!([]));
}

#[test]
fn crlf_a_byte_order_mark_blank_lines_and_no_last_newline_make_no_difference() {
    let plain = run(format!("{GOOD}\n{GOOD}\n"));
    assert_eq!((errors(&plain.0), plain.1), (vec!["ok"; 2], 0));
    assert_eq!(run(format!("{GOOD}\r\n{GOOD}\r\n")), plain);
    assert_eq!(run(format!("\u{feff}{GOOD}\r\n{GOOD}")), plain);
    assert_eq!(run(format!("\u{feff}\n{GOOD}\n\r\n \t\n{GOOD}\n\n")), plain);
}

#[test]
fn no_input_is_no_fault() {
    assert_eq!(run(""), (vec![], 0));
}

#[test]
fn a_bad_line_is_named_by_its_number_the_others_still_run_and_the_status_is_1() {
    let (answers, status) = run(format!("{GOOD}\n\n{}\n{GOOD}\n", modern("left lef")));
    assert_eq!((errors(&answers), status), (vec!["ok", "line 3: unknown step 'lef'", "ok"], 1));
    assert_eq!(answers[1].as_object().unwrap().len(), 1);
}

#[test]
fn each_kind_of_bad_line_names_its_cause() {
    let with = |field: &str, value: Value| {
        let mut script: Value = serde_json::from_str(GOOD).unwrap();
        script[field] = value;
        script.to_string().into_bytes()
    };
    for (line, cause) in [
        (b"{\"rules\"".to_vec(), "EOF while parsing an object at column 8"),
        (b"{\"rules\":\"\xff\"}".to_vec(), "invalid unicode"),
        (b"7".to_vec(), "expected an object with rules, pieces and steps"),
        (br#"{"rules":"bare","steps":""}"#.to_vec(), "missing field `pieces`"),
        (format!("{{\"name\":{}", "[".repeat(9999)).into_bytes(), "EOF while parsing a list"),
        (with("board", json!(vec![""; 101])), "in the board, invalid length 101"),
        (with("board", json!("é".repeat(9999))), "éé\", expected an array with no more than 100"),
        (with("rules", json!("nes")), "unknown rule set 'nes'; the rule sets are modern, "),
        (with("pieces", json!("TX")), "unknown piece 'X'"),
        (with("pieces", json!("")), "at least one piece"),
        (with("board", json!(["###"])), "board row 1 is 3 wide, and the well 10"),
        (with("board", json!(["#########?"])), "board row 1 has '?'"),
        (with("board", json!(vec![".........."; 21])), "21 rows, and the well only 20"),
        (with("steps", json!(3)), "expected a string"),
        (with("steps", json!("left*")), "step 'left*' needs a whole number"),
        (with("steps", json!("left*-1")), "step 'left*-1' needs a whole number"),
        (with("steps", json!("\u{9b}2J")), r"unknown step '\u{9b}2J'"),
        (with("steps", json!("x".repeat(9999))), "unknown step 'xxx"),
    ] {
        let (answers, status) = run(line);
        let error = errors(&answers)[0];
        assert!(error.starts_with("line 1: ") && error.contains(cause), "{error}");
        assert!(error.len() < 200, "{error}");
        assert_eq!((answers.len(), status), (1, 1), "{error}");
    }
}

#[test]
fn ten_million_steps_run_and_one_more_is_refused() {
    let scripts = [
        "left*9999999 drop",
        "left*9999999 drop fall",
        "left*10000001",
        "fall left*18446744073709551615",
        "left*99999999999999999999999999",
    ];
    let (answers, status) = run(scripts.map(modern).join("\n"));
    assert_eq!((&answers[0]["board"], status), (&json!([".#........", "###......."]), 1));
    let refusals =
        [2, 3, 4, 5].map(|n| format!("line {n}: the steps are over the limit of 10 million"));
    assert_eq!(errors(&answers)[1..], refusals);
}

#[test]
fn a_line_of_10_mb_runs_and_one_byte_more_is_refused_whatever_ends_it() {
    for ending in ["\n", "\r\n"] {
        let lines = [MOST_BYTES, MOST_BYTES + 1, GOOD.len()].map(line_of);
        let (answers, status) = run(lines.join(ending));
        let wanted = vec!["ok", "line 2: the line is over the limit of 10 MB", "ok"];
        assert_eq!((errors(&answers), status), (wanted, 1), "{ending:?}");
    }
    assert_eq!([MOST_BYTES, MOST_BYTES + 1].map(|bytes| run(line_of(bytes)).1), [0, 1]);
}

#[test]
fn each_answer_comes_while_the_input_is_open_even_in_the_middle_of_an_endless_line() {
    let mut child = command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|it| sender.send(it)));
    let mut ask = |text: String| {
        stdin.write_all(text.as_bytes()).unwrap();
        answers.recv_timeout(Duration::from_secs(60)).unwrap().unwrap()
    };
    assert!(ask(format!("{GOOD}\n")).contains("landings"));
    assert!(ask("x".repeat(MOST_BYTES + 100)).contains("line 2: the line is over the limit"));
    assert!(ask("the rest of it\n{\n".into()).contains("line 3: EOF"));
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_reader_that_goes_away_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child =
        command().stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{GOOD}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn a_name_of_any_kind_is_echoed_as_its_text_on_one_line() {
    let mut child = command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let line = GOOD.replacen('{', "{\"name\":[{\"b\":1.50,\r\"a\":\"\\r\"}],", 1);
    writeln!(child.stdin.take().unwrap(), "{line}").unwrap();
    let answer = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(answer.starts_with(r#"{"name":[{"b":1.50,"a":"\r"}],"#), "{answer}");
}

// Only Linux enforces this limit.
#[cfg(target_os = "linux")]
#[test]
fn a_name_of_nearly_ten_megabytes_is_echoed_within_a_hundred_of_memory() {
    let name = format!("[{}0]", "{\"\":0},".repeat(1_400_000));
    let mut file = tempfile::tempfile().unwrap();
    writeln!(file, "{}", GOOD.replacen('{', &format!("{{\"name\":{name},"), 1)).unwrap();
    file.rewind().unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -d 100000 && exec \"$0\" run", env!("CARGO_BIN_EXE_tetris-cli")]);
    let output = limited.stdin(file).output().unwrap();
    assert!(output.status.success() && output.stdout.len() > name.len(), "{}", output.status);
}

fn classic(mut script: Value) -> Value {
    script["rules"] = json!("classic");
    script["pieces"] = json!("OT");
    run(script.to_string()).0.remove(0)
}

#[test]
fn classic_takes_a_level_and_frames_and_has_no_piece_between_two() {
    let between = classic(json!({ "level": 7, "frames": "L R*0 L D*48" }));
    assert_eq!(between["board"], json!(["...##.....", "...##....."]));
    assert_eq!([&between["piece"], &between["level"]], [&json!(null), &json!(7)]);
    assert_eq!(classic(json!({ "frames": "L*2 D*49" }))["piece"], "T");
    assert_eq!(classic(json!({ "frames": "LA*10000000" }))["over"], true);
}

#[test]
fn classic_takes_steps_too_where_drop_does_nothing_and_a_fall_brings_the_next_piece() {
    let answer = classic(json!({ "steps": "drop hold sonic fall*2" }));
    assert_eq!(
        [&answer["piece"], &answer["score"], &answer["level"]],
        [&json!("T"), &json!(18), &json!(0)]
    );
}

#[test]
fn bad_frames_and_levels_name_their_cause() {
    for (script, cause) in [
        (json!({ "frames": "LX" }), "unknown frame 'LX'"),
        (json!({ "frames": "*3" }), "unknown frame ''"),
        (json!({ "frames": "L*" }), "frame 'L*' needs a whole number after the *"),
        (json!({ "frames": "-*10000001" }), "the frames are over the limit of 10 million"),
        (json!({ "frames": "", "steps": "" }), "give steps or frames, not both"),
        (
            json!({ "frames": "", "level": 30 }),
            "there is no starting level 30; the levels are 0 to 29",
        ),
        (json!({}), "missing field `steps` or `frames`"),
    ] {
        assert_eq!(classic(script)["error"], format!("line 1: {cause}"));
    }
    let (answers, _) = run(GOOD.replace("steps", "frames"));
    assert_eq!(errors(&answers), ["line 1: the bare rules have no frames; give steps"]);
}
