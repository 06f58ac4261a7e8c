//! Pastes, drops and saved files, in the real program.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use tetris_testkit::app::stores::games_in;
use tetris_testkit::terminal::{DOWN, Kind, Terminal, home};

use crate::records;

const BOARD: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgH";
const FLOOR: [&str; 2] = ["####.#####", "####.#####"];
const SPRINT: &str = include_str!("../../../app/tests/fixtures/v1/sprint.json");
const RECORDS: &str = include_str!("../../../app/tests/fixtures/v1/records.jsonl");

fn marked(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// Goes down to a row, a key at a time, and chooses it.
fn choose(game: &mut Terminal, label: &str) {
    game.wait_for(label);
    let selected = format!("> {label}");
    while !game.text().contains(&selected) {
        let before = game.text();
        game.send(DOWN);
        game.wait_until(|it| it.text() != before);
    }
    game.send("\r");
}

#[test]
fn a_fumen_opens_from_a_paste_marked_or_not_and_its_board_is_copied() {
    for paste in [marked(&format!("{BOARD}\rnice one")), format!("{BOARD}\r")] {
        let home = home();
        let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
        game.send(&paste);
        game.wait_for_floor(&FLOOR);
        assert!(!game.text().contains("damaged"), "{}", game.text());
        game.press_until("\x1b", |it| it.text().contains("Paused"));
        choose(&mut game, "Copy board");
        game.wait_for("https://fumen.zui.jp/?v115@9ghlHeglR4");
        let start = BASE64_STANDARD.encode("https://fumen.zui.jp/?v115@9ghlHeglR");
        game.wait_until(|it| it.count(&format!("\x1b]52;c;{start}")) == 1);
    }
}

#[test]
fn a_dropped_replay_is_watched_saved_beside_an_older_file_and_found_again() {
    let home = home();
    let path = home.path().join("my best.json");
    fs::write(&path, SPRINT).unwrap();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
    game.send(&marked(&format!("'{}' ", path.display())));
    game.wait_for("Replay: Sprint");
    game.send("s");
    for _ in 0..2 {
        choose(&mut game, "Save replay");
        game.wait_for("/exports/tetris-sprint-");
        game.send("\x1b");
    }
    let exports = fs::read_dir(home.path().join("exports")).unwrap();
    assert_eq!(exports.count(), 2);
    assert_eq!(records(home.path()).finished(), []);

    let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
    for label in ["Progress", "Open and export", "Open a replay", "tetris-sprint-"] {
        choose(&mut game, label);
    }
    game.wait_for("Replay: Sprint");
}

#[test]
fn records_come_in_by_a_typed_path_and_go_out_as_they_came() {
    let home = home();
    let path = home.path().join("records");
    fs::write(&path, RECORDS).unwrap();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "");
    for label in ["Progress", "Open and export", "Import records"] {
        choose(&mut game, label);
    }
    game.wait_for("[_]");
    game.send(&marked(&format!("{}s", path.display())));
    game.wait_for("there is no such file");
    game.send(&marked(path.to_str().unwrap()));
    game.wait_for("The file holds 4 games.");
    choose(&mut game, "Import");
    game.wait_for("4 added");
    assert_eq!(records(home.path()).finished().len(), 3);

    game.send("\x1b");
    choose(&mut game, "Export records");
    game.wait_for("It holds 4 games");
    let export = fs::read_dir(home.path().join("exports")).unwrap().next().unwrap().unwrap();
    assert_eq!(games_in(&fs::read_to_string(export.path()).unwrap()), games_in(RECORDS));
}
