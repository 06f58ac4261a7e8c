//! `records`, `replay`, `review` and `fumen`, on the real binary.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../app/tests/fixtures/v1/{name}.json"))
}

/// A home with fixtures copied in, each as `(folder, name)`.
fn home_with(files: &[(&str, &str)]) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    for (folder, name) in files {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        fs::copy(fixture(name), home.path().join(folder).join(name)).unwrap();
    }
    home
}

/// The exit status, stdout and stderr.
fn cli(home: &TempDir, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tetris-cli"));
    let output = command.args(arguments).env("TETRIS_HOME", home.path()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[test]
fn records_are_one_object_a_line_and_each_names_a_replay_that_gives_its_result() {
    let home = home_with(&[("games", "zen"), ("games", "sprint")]);
    let (status, out, err) = cli(&home, &["records", "--json"]);
    assert_eq!((status, out.lines().count(), &*err), (0, 2, ""));
    let zen = json!({
        "id": "89837ec39e40f2c8", "date": "2027-01-17T08:00:03.550Z", "mode": "zen", "rules": "modern",
        "start_level": 1, "outcome": "ended", "score": 765, "lines": 2, "time_ms": 3550,
        "practice": true, "ranked": false, "replay": home.path().join("games").join("zen"),
    });
    let record = object(out.lines().last().unwrap());
    for (field, value) in zen.as_object().unwrap() {
        assert_eq!(&record[field], value, "{field}");
    }
    for record in out.lines().map(object) {
        let game = object(&cli(&home, &["replay", record["replay"].as_str().unwrap()]).1);
        assert_eq!((&game["score"], &game["lines"]), (&record["score"], &record["lines"]));
    }
    assert!(cli(&home, &["records"]).1.ends_with("765      2      3.550  ended (practice)\n"));
}

#[test]
fn records_have_trends_and_totals_and_are_the_same_with_or_without_the_cache() {
    let home = home_with(&[("games", "sprint")]);
    let cold = cli(&home, &["records", "--json"]);
    let record = object(&cold.1);
    let alone =
        |value: Value| json!({ "value": value, "best": value, "last_5": null, "last_12": null });
    assert_eq!(record["trends"]["time_ms"], alone(json!(44137)));
    // 102 pieces in that time.
    assert_eq!((&record["pieces"], &record["trends"]["pps"]), (&json!(102), &alone(json!(2.31))));
    assert_eq!((&record["new_best"], &record["abandoned"]), (&json!(true), &json!(false)));
    let totals = json!({
        "games": 1, "abandoned": 0, "time_ms": 44137, "lines": 40, "pieces": 102, "won": 0, "lost": 0,
    });
    assert_eq!(record["totals"], totals);

    let folder = home.path().join("cache");
    assert!(folder.join("games.txt").is_file());
    assert_eq!(cli(&home, &["records", "--json"]), cold);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    assert_eq!(cli(&home, &["records", "--json"]), cold);
}

#[test]
fn a_bad_file_among_the_records_is_a_warning_that_names_it() {
    let home = home_with(&[("games", "dig")]);
    fs::write(home.path().join("games/photo.jpg"), [0xff, 0xd8]).unwrap();
    for _cache in ["cold", "warm"] {
        let (status, out, err) = cli(&home, &["records", "--json"]);
        assert_eq!((status, out.lines().count(), err.lines().count()), (0, 1, 1));
        assert!(err.contains("photo.jpg: "), "{err}");
    }
}

#[test]
fn saved_plays_the_game_in_progress_through() {
    let (status, out, _) = cli(&home_with(&[("saves", "saved")]), &["replay", "--saved"]);
    let game = object(&out);
    assert_eq!((status, &game["over"]), (0, &json!(false)));
    assert_eq!(game["board"], json!(["...#...##.", ".####..#..", ".##.#..#.."]));
    assert_eq!(game["landings"].as_array().unwrap().len(), 3);
}

#[test]
fn with_nothing_stored_nothing_is_made_and_saved_says_so() {
    let home = home_with(&[]);
    assert_eq!(cli(&home, &["records", "--json"]), (0, String::new(), String::new()));
    for command in ["replay", "fumen"] {
        let error = "tetris-cli: there is no game in progress\n".to_owned();
        assert_eq!(cli(&home, &[command, "--saved"]), (1, String::new(), error));
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_replay_with_a_false_result_still_plays_with_a_warning() {
    let (home, text) = (home_with(&[]), fs::read_to_string(fixture("zen")).unwrap());
    let file = home.path().join("boast.json");
    fs::write(&file, text.replace("765", "9765")).unwrap();
    let (status, out, err) = cli(&home, &["replay", file.to_str().unwrap()]);
    assert_eq!((status, &object(&out)["score"]), (0, &json!(765)));
    assert!(err.contains("boast.json: its stored result differs"), "{err}");
}

#[test]
fn fumen_prints_one_string_or_names_the_cause() {
    let home = home_with(&[]);
    let (status, out, _) = cli(&home, &["fumen", fixture("dig").to_str().unwrap()]);
    assert!(status == 0 && out.starts_with("v115@") && out.lines().count() == 1);
    let (status, _, err) = cli(&home, &["fumen", fixture("wide").to_str().unwrap()]);
    assert!(status == 1 && err.contains("10 wide"), "{err}");
}

#[test]
fn no_command_panics_when_nobody_reads_its_output_or_its_complaints() {
    let (empty, damaged) = (home_with(&[]), home_with(&[("games", "zen")]));
    fs::write(damaged.path().join("games/bad.json"), "{").unwrap();
    for (home, words, status) in [
        (&empty, "records", 0),
        (&damaged, "records", 0),
        (&damaged, "records --json", 0),
        (&damaged, "replay games/zen", 0),
        (&damaged, "fumen games/zen", 0),
        (&empty, "replay --saved", 1),
        (&empty, "bot", 0),
        (&empty, "solo --count 1 --nodes 1", 0),
        (&empty, "--help", 0),
        (&empty, "nonsense", 2),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_tetris-cli"));
        command.args(words.split(' ')).env("TETRIS_HOME", home.path()).current_dir(home);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.output().unwrap().status.code(), Some(status), "{words}");
    }
}

// Windows allows no ESC in a name.
#[cfg(unix)]
#[test]
fn no_control_character_in_a_files_name_is_printed_and_the_json_still_gives_the_path() {
    let home = home_with(&[("games", "zen")]);
    let name = "games/\x1b[2J\x7f\u{80}\u{9b}2J\u{9f}\u{a1}";
    let [good, bad, missing] = ["1", "2", "3"].map(|end| home.path().join(name.to_owned() + end));
    fs::rename(home.path().join("games/zen"), &good).unwrap();
    fs::write(&bad, "?").unwrap();
    let [good, bad, missing] = [&good, &bad, &missing].map(|path| path.to_str().unwrap());
    for arguments in [
        &["records"][..],
        &["records", "--json"],
        &["replay", bad],
        &["fumen", missing],
        &["replay", good, good],
    ] {
        let (_, out, err) = cli(&home, arguments);
        let printed = (out + &err).replace('\n', " ");
        assert!(printed.contains("games/") && !printed.contains(char::is_control), "{printed:?}");
    }
    assert_eq!(object(&cli(&home, &["records", "--json"]).1)["replay"], good);
}

#[test]
fn review_grades_each_piece_of_a_finished_or_a_saved_game_under_rules_that_it_knows() {
    let home = home_with(&[("saves", "zen")]);
    let path = |name| fixture(name).display().to_string();
    let (status, out, err) = cli(&home, &["review", &path("dig")]);
    assert_eq!((status, &*err), (0, ""));
    assert!(out.starts_with("{\"accuracy\":") && out.contains(",\"pieces\":[{\"grade\":\""));
    let review = object(&out);
    let landings = object(&cli(&home, &["replay", &path("dig")]).1)["landings"].clone();
    let pieces = review["pieces"].as_array().unwrap();
    assert_eq!(pieces.len(), landings.as_array().unwrap().len());
    assert!((1.0..100.0).contains(&review["accuracy"].as_f64().unwrap()));
    for piece in pieces {
        let is_fine = ["best", "good"].contains(&piece["grade"].as_str().unwrap());
        assert_eq!(piece["reason"].is_null(), is_fine, "{piece}");
        assert_eq!(piece["better"].is_null(), piece["grade"] == "best", "{piece}");
    }

    assert_eq!(cli(&home, &["review", "--saved"]), cli(&home, &["review", &path("zen")]));
    let (status, out, err) = cli(&home, &["review", &path("wide")]);
    assert_eq!((status, &*out), (1, ""));
    assert!(err.contains("only the modern and classic rules, not wide"), "{err}");
}
