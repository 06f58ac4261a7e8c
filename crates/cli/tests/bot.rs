//! The subcommands that run the bot.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const CLI: &str = env!("CARGO_BIN_EXE_tetris-cli");
/// The counts were computed by cobra-movegen, and confirmed by fast-reachability.
const PERFT_CASES: &str = include_str!("bot-cases/perft.jsonl");

struct Run {
    status: Option<i32>,
    answers: Vec<Value>,
    stderr: String,
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn run(arguments: &[&str], input: &[Value]) -> Run {
    let mut command = Command::new(CLI);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    for line in input {
        writeln!(child.stdin.as_ref().unwrap(), "{line}").unwrap();
    }
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code(), answers: objects(&stdout), stderr }
}

fn answer(words: &str) -> Value {
    let mut run = run(&words.split(' ').collect::<Vec<_>>(), &[]);
    assert_eq!((run.status, run.answers.len(), &*run.stderr), (Some(0), 1, ""));
    run.answers.remove(0)
}

#[test]
fn perft_agrees_with_other_generators() {
    let mut cases = objects(PERFT_CASES);
    let wanted: Vec<_> =
        cases.iter_mut().map(|it| json!({ "nodes": it["nodes"].take() })).collect();
    assert_eq!(run(&["perft"], &cases).answers, wanted);
}

#[test]
fn perft_counts_a_landing_that_ends_the_game_only_as_the_last() {
    let case = |rows, pieces| json!({ "board": vec![".#########"; rows], "pieces": pieces });
    let answers = run(&["perft"], &[case(20, "O"), case(20, "OO"), case(21, "O")]).answers;
    assert_eq!(answers, [9, 0, 0].map(|nodes| json!({ "nodes": nodes })));
}

#[test]
fn perft_names_what_is_wrong_with_a_line_and_goes_on() {
    let run = run(&["perft"], &["TTTTTTTTT", "X", "O"].map(|pieces| json!({ "pieces": pieces })));
    assert_eq!(run.answers[0]["error"], "line 1: the pieces are over the limit of 8");
    assert!(run.answers[1]["error"].as_str().unwrap().starts_with("line 2: unknown piece 'X'"));
    assert_eq!((run.status, &run.answers[2]), (Some(1), &json!({ "nodes": 9 })));
}

#[test]
fn solo_is_repeatable_on_a_budget_of_nodes() {
    let solo = |seed| answer(&format!("solo --count 200 --nodes 3000 --seed {seed}"));
    let outcome = solo(7);
    assert_eq!((&outcome["placed"], &outcome["over"]), (&json!(200), &json!(false)));
    assert!(outcome["attack"].as_u64() >= Some(130) && outcome["lines"].as_u64() >= Some(70));
    assert_eq!(outcome, solo(7));
    assert_ne!(outcome, solo(8));
}

#[test]
fn solo_moves_even_with_no_time_to_think() {
    assert_eq!(answer("solo --count 10 --think-ms 0")["placed"], 10);
}

#[test]
fn a_budget_is_in_time_or_in_nodes_but_not_both() {
    assert_eq!(run(&["solo", "--think-ms", "1", "--nodes", "1"], &[]).status, Some(2));
    assert_eq!(run(&["duel", "--nodes", "0"], &[]).status, Some(2));
    let both = ["duel", "--opponent-think-ms", "1", "--opponent-nodes", "1"];
    assert_eq!(run(&both, &[]).status, Some(2));
    assert_eq!(run(&["duel", "--opponent-think-ms", "60001"], &[]).status, Some(2));
}

#[test]
fn a_duel_with_itself_is_repeatable_and_has_winners_on_both_sides() {
    let tally = answer("duel --games 10 --nodes 100");
    let [wins, losses] = ["wins", "losses"].map(|key| tally[key].as_u64().unwrap());
    assert!(wins > 0 && losses > 0 && wins + losses == 10, "{tally}");
    assert_eq!(tally, answer("duel --games 10 --nodes 100"));
}

#[test]
fn a_duel_with_itself_is_won_by_the_side_with_the_larger_budget() {
    assert_eq!(answer("duel --games 4 --nodes 5000 --opponent-think-ms 0")["wins"], 4);
    assert_eq!(answer("duel --games 4 --think-ms 0 --opponent-nodes 5000")["losses"], 4);
}

#[test]
fn a_duel_over_the_protocol_is_won_by_the_side_that_thinks() {
    let run =
        run(&["duel", "--games", "2", "--nodes", "1", "--opponent", &format!("'{CLI}' bot")], &[]);
    let tally = json!({ "games": 2, "wins": 0, "losses": 2, "draws": 0, "forfeits": 0 });
    assert_eq!((run.answers, &*run.stderr), (vec![tally], ""));
}

#[test]
fn an_opponent_that_is_no_bot_forfeits_every_game() {
    let run = run(&["duel", "--games", "3", "--opponent", &format!("'{CLI}' --version")], &[]);
    let tally = json!({ "games": 3, "wins": 3, "losses": 0, "draws": 0, "forfeits": 3 });
    assert_eq!(run.answers, [tally]);
    assert!(run.stderr.contains("forfeits game 1 and the rest: the bot sent a line that is not"));
}

#[test]
fn an_opponent_that_cannot_start_is_an_error() {
    let run = run(&["duel", "--opponent", "no-such-bot"], &[]);
    assert_eq!((run.status, run.answers.len()), (Some(1), 0));
    assert!(run.stderr.starts_with("tetris-cli: cannot start 'no-such-bot': "));
}

#[test]
fn tune_is_repeatable_and_moves_the_weights() {
    let tune =
        || run(&["tune", "--generations", "2", "--count", "30", "--nodes", "1"], &[]).answers;
    let generations = tune();
    assert_ne!(generations[0]["weights"], generations[1]["weights"]);
    assert_eq!(generations, tune());
}

#[test]
fn tune_saves_a_network_and_refuses_too_few_nodes_for_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("network.bin");
    let train = |nodes| {
        let flags = ["--generations", "1", "--count", "30", "--nodes", nodes, "--save"];
        run(&[&["tune"], &flags[..], &[path.to_str().unwrap()]].concat(), &[])
    };
    assert!(train("999").stderr.contains("--nodes must be at least 1000"));
    assert!(!path.exists());
    assert_eq!(train("1000").answers[0]["generation"], 1);
    let shipped = include_bytes!("../../bot/src/network.bin");
    assert_eq!(std::fs::read(&path).unwrap().len(), shipped.len());
}

/// The picture's top row comes first.
fn start(picture: &[&str], queue: &[&str]) -> Value {
    let rows = picture.iter().rev().chain(&[".........."; 40]).take(40);
    let cells = |row: &&str| row.chars().map(|it| (it == '#').then_some("G")).collect::<Vec<_>>();
    let board: Vec<_> = rows.map(cells).collect();
    json!({
        "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false,
        "board": board, "randomizer": { "type": "of the future" },
    })
}

fn a_move(piece: &str, orientation: &str, x: i32, y: i32, spin: &str) -> Value {
    json!({ "location": { "type": piece, "orientation": orientation, "x": x, "y": y }, "spin": spin })
}

#[test]
fn the_bot_follows_the_hosts_moves_and_suggests_a_spin() {
    let run = run(
        &["bot"],
        &[
            json!({ "type": "rules", "randomizer": "of the future", "more": 1 }),
            start(&["###...####", "####.#####"], &["T", "I"]),
            json!({ "type": "unheard of" }),
            json!({ "type": "play", "move": a_move("I", "south", 2, 2, "none") }),
            json!({ "type": "new_piece", "piece": "T" }),
            json!({ "type": "suggest" }),
            json!({ "type": "quit" }),
        ],
    );
    let kinds: Vec<_> = run.answers.iter().map(|answer| &answer["type"]).collect();
    assert_eq!(kinds, ["info", "ready", "suggestion"]);
    assert_eq!(run.answers[0]["features"], json!([]));
    assert_eq!(run.answers[2]["moves"], json!([a_move("T", "south", 4, 1, "full")]));
    assert_eq!((run.status, &*run.stderr), (Some(0), ""));
}

#[test]
fn the_bot_reports_what_it_cannot_use_and_carries_on() {
    let suggest = || json!({ "type": "suggest" });
    let play = json!({ "type": "play", "move": a_move("Z", "north", 4, 0, "none") });
    let input = [json!(7), start(&[], &["O"]), play, suggest(), start(&[], &[]), suggest()];
    let run = run(&["bot"], &[&input[..], &[start(&[], &["O"]), suggest()]].concat());
    let moves = run.answers[1..].iter().map(|answer| answer["moves"].as_array().unwrap().len());
    assert_eq!(moves.collect::<Vec<_>>(), [0, 0, 1]);
    assert_eq!((run.status, run.stderr.lines().count()), (Some(0), 2));
    assert!(run.stderr.contains("the host sent a move that cannot be played"));
}

#[test]
fn the_bot_suggests_a_move_with_an_empty_bag_and_with_a_queue_of_any_length() {
    for length in [1, 2, 6, 13, 14, 30] {
        let mut position = start(&[], &vec!["T"; length]);
        position["randomizer"] = json!({ "type": "seven_bag", "bag_state": [] });
        let run = run(&["bot"], &[position, json!({ "type": "suggest" })]);
        assert_eq!(run.answers[1]["moves"][0]["location"]["type"], "T", "{length}");
        assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_up_ends_a_duel_unless_it_was_ignored_from_the_start() {
    // The opponent sends the signal to the duel that started it, and then forfeits.
    let duel = |option: &str| {
        let mut command = Command::new("env");
        command.args([option, CLI, "duel", "--games", "1", "--nodes", "1"]);
        let output = command.args(["--opponent", "sh -c 'kill -HUP $PPID'"]).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert_eq!(duel("--default-signal=HUP"), "tetris-cli: interrupted\n");
    assert!(duel("--ignore-signal=HUP").contains("the opponent forfeits game 1"));
}

#[test]
fn solo_plays_classic_and_saves_a_replay_that_gives_the_same_score() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| {
        let mut cli = std::process::Command::new(env!("CARGO_BIN_EXE_tetris-cli"));
        cli.args(words.split(' ')).current_dir(&folder).output().unwrap()
    };
    let json =
        |words: &str| serde_json::from_slice::<serde_json::Value>(&run(words).stdout).unwrap();
    let solo = json("solo --rules classic --level 18 --lines 12 --tap-hz das --save game.json");
    assert!(solo["score"].as_u64().unwrap() > 30_000 && solo["over"] == false, "{solo}");
    assert!(run("replay game.json").stderr.is_empty());
    let replay = json("replay game.json");
    assert_eq!((&replay["score"], &replay["lines"]), (&solo["score"], &solo["lines"]));
    assert!(json("review game.json --reaction-ms 0")["accuracy"].as_f64().unwrap() > 95.0);

    for (flags, cause) in [
        ("--rules classic --tap-hz 31", "from 6 to 30, or das"),
        ("--rules classic --tap-hz -1", "from 6 to 30, or das"),
        ("--rules classic --reaction-ms 1001", "0..=1000"),
        ("--rules classic --level 30", "the levels are 0 to 29"),
        ("--rules classic --count 1 --save no/folder", "cannot write no/folder"),
        ("--tap-hz 12", "need --rules classic"),
        ("--rules wide", "modern or classic, not wide"),
    ] {
        let refusal = run(&format!("solo {flags}"));
        assert!(!refusal.status.success());
        assert!(String::from_utf8_lossy(&refusal.stderr).contains(cause), "{flags}");
    }
}
