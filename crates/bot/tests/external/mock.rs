//! Bots that are fussy or misbehave. Each runs as a program of its own, in a folder for its notes.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio, exit};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

/// How long the mock called `slow` takes to start.
pub(crate) const START_UP: Duration = Duration::from_millis(300);

pub(crate) fn run(kind: &str, folder: &Path) {
    // Held for as long as it lives.
    let alive = File::create(folder.join(format!("{kind}.lock"))).unwrap();
    alive.lock().unwrap();
    File::create(folder.join(format!("{kind}.started"))).unwrap();
    match kind {
        "fussy" => return fussy(folder),
        "slow" => thread::sleep(START_UP),
        "grandchild" | "mute" => hang(),
        "stubborn" => {
            let mut command = Command::new(std::env::current_exe().unwrap());
            command.args(["mock", "grandchild"]).arg(folder).stdin(Stdio::null());
            thread::spawn(move || command.status());
        }
        _ => {}
    }
    println!(
        "{}",
        json!({ "type": "info", "name": "\u{1b}[2J\u{202e}Mock with a very long name" })
    );
    let mut piece = Value::Null;
    for line in io::stdin().lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        match (message["type"].as_str().unwrap(), kind) {
            ("rules", "refuses") => println!(r#"{{"type":"error","reason":"unsupported_rules"}}"#),
            ("rules", _) => println!(r#"{{"type":"ready"}}"#),
            ("start", _) => piece = message["queue"][0].clone(),
            ("suggest", _) => suggest(kind, &piece),
            _ => {}
        }
    }
    hang();
}

fn suggest(kind: &str, piece: &Value) {
    let at = |piece: &Value, y: i32, spin: &str| json!({ "location": { "type": piece, "orientation": "north", "x": 4, "y": y }, "spin": spin });
    let moves = match kind {
        "crashes" => exit(101),
        "hangs" | "stubborn" => return,
        "babbles" => return println!("\u{1b}[2Jhello"),
        "repeats" => return println!(r#"{{"type":"ready"}}"#),
        "floods" => loop {
            println!(r#"{{"type":"chatter"}}"#);
        },
        "rambles" => loop {
            print!("{:1000}", "");
        },
        "passes" => json!([]),
        "floats" => json!([at(piece, 5, "none")]),
        "sinks" => json!([at(piece, -1, "none")]),
        "boasts" => json!([at(piece, 0, "full")]),
        "steals" => json!([at(&json!("Z"), 0, "none")]),
        "slow" => json!([at(piece, 0, "none")]),
        "second" => json!([at(piece, 5, "none"), at(piece, 0, "none")]),
        _ => panic!("no mock is called {kind}"),
    };
    println!("{}", json!({ "type": "suggestion", "moves": moves, "move_info": { "nps": 0.5 } }));
}

fn hang() -> ! {
    loop {
        thread::park();
    }
}

/// Our own bot behind the habits of Cold Clear 2: it crashes on anything irregular, and has no
/// move straight after `start`. It notes the type of every message that it gets.
fn fussy(folder: &Path) {
    let (input, mut bot) = io::pipe().unwrap();
    let mut notes = File::create(folder.join("heard")).unwrap();
    thread::spawn(move || tetris_bot::serve(input, io::stdout(), |_| exit(101)));
    let (mut is_thinking, mut is_fresh, mut known) = (false, false, 0);
    for line in io::stdin().lines().map(Result::unwrap) {
        let message: Value = serde_json::from_str(&line).unwrap();
        let kind = message["type"].as_str().unwrap();
        write!(notes, "{kind} ").unwrap();
        match kind {
            "rules" => assert_eq!(message["randomizer"], "seven_bag"),
            "start" => {
                check_start(&message);
                assert!(!is_thinking);
                (is_thinking, is_fresh, known) = (true, true, 0);
            }
            "suggest" if std::mem::take(&mut is_fresh) => {
                println!(r#"{{"type":"suggestion","moves":[]}}"#);
                continue;
            }
            "suggest" => assert!(is_thinking && known >= 0),
            "play" => known -= 1,
            "new_piece" => known += 1,
            "stop" => assert!(std::mem::take(&mut is_thinking)),
            _ => return assert_eq!(kind, "quit"),
        }
        writeln!(bot, "{line}").unwrap();
    }
    exit(101);
}

fn check_start(start: &Value) {
    let rows = start["board"].as_array().unwrap();
    assert_eq!(rows.len(), 40);
    for row in rows.iter().map(|row| row.as_array().unwrap()) {
        assert_eq!(row.len(), 10);
        assert!(row.iter().all(|cell| cell.is_null() || cell.as_str().unwrap().len() == 1));
    }
    assert!(start["combo"].is_u64() && start["back_to_back"].is_boolean());
    assert!(start.get("hold").is_some());
    assert_eq!(start["queue"].as_array().unwrap().len(), 6);
    assert_eq!(start["randomizer"]["type"], "seven_bag");
    assert!(!start["randomizer"]["bag_state"].as_array().unwrap().is_empty());
}
