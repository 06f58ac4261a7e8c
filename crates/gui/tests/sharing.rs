//! Links, replays and records on their way between the real page, terminal and window.

#![cfg(target_os = "linux")]

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use tetris_app::{FileStore, Host, MemoryStore, Records, ScreenKind, Store};
use tetris_paint_pixels::WindowState;
use tetris_testkit::program;
use tetris_testkit::terminal::{Kind, Terminal, command};

use support::{Chromium, Desktop, Player, SETTINGS, Site, Twin, patiently};

const BOARD: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgH";
/// The same board, with the quiz `#Q=[](S)Z`.
const QUIZ: &str = "v115@9ghlHeglR4CeBth0R4B8AeB8Btg0zhAeRpywJeAgWt?AFLDmClcJSAVDEHBEooRBToAVBa4azBFLDmClcJSAVDEHBE?ooRBJoAVBvAAAA";
const SPRINT: &str = include_str!("../../app/tests/fixtures/v1/sprint.json");
const RECORDS: &str = include_str!("../../app/tests/fixtures/v1/records.jsonl");

/// As much of the page's host as shows.
fn computer(host: Host) -> Host {
    let host = host.without_quit().without_files().with_clipboard().with_file_picker(|| {});
    host.with_exports(|export| Ok(export.name.clone()))
}

fn phone(host: Host) -> Host {
    computer(host).without_keyboard()
}

fn settings() -> MemoryStore {
    let mut store = MemoryStore::default();
    store.put("settings.toml", SETTINGS).unwrap();
    store
}

/// The page at a query, beside a twin with the flags that mean the same.
fn open(site: &Site, query: &str, flags: &str, downloads: &Path) -> Player<Chromium> {
    let size = WindowState::new(800, 600, 1.0);
    let mut chromium = Chromium::open(size.area().size(), "");
    let behaviour = json!({ "behavior": "allow", "downloadPath": downloads });
    chromium.call("Page.setDownloadBehavior", behaviour);
    chromium.load(&site.address_with(&settings()));
    chromium.load(&format!("{}{query}", site.address()));
    let mut twin = Twin::on(settings(), flags, computer);
    twin.window = size;
    Player::new(chromium, twin)
}

fn downloaded(folder: &Path, ending: &str) -> PathBuf {
    let files = || fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_whole = |path: &PathBuf| path.metadata().is_ok_and(|it| it.len() > 0);
    patiently(|| {
        files().filter(is_whole).find(|path| path.extension().is_some_and(|it| it == ending))
    })
    .expect("it is downloaded")
}

/// As a terminal writes a file that is dropped on it.
fn dropped(path: &Path) -> String {
    format!("\x1b[200~'{}' \x1b[201~", path.display())
}

fn drop_on(player: &mut Player<Chromium>, path: &Path) {
    let data = json!({ "items": [], "files": [path], "dragOperationsMask": 1 });
    for kind in ["dragEnter", "dragOver", "drop"] {
        let event = json!({ "type": kind, "x": 100, "y": 100, "data": data });
        player.screen.call("Input.dispatchDragEvent", event);
    }
    player.twin.open_file(&fs::read_to_string(path).unwrap());
}

fn assert_no_errors(chromium: &Chromium) {
    assert_eq!(chromium.errors, [] as [Value; 0]);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_replay_saved_in_the_page_is_watched_in_the_terminal_and_the_records_follow() {
    let (site, downloads, home) = (Site::new(), TempDir::new().unwrap(), TempDir::new().unwrap());
    let query = "?utm_source=chat&mode=zen&seed=7";
    let mut player = open(&site, query, "--mode zen --seed 7", downloads.path());
    player.wait_for_play();
    player.press("Left Left Left space Right Right Right space space");
    let score = player.twin.score();
    player.send_keys("Escape");
    player.choose("End game");
    player.wait_out_new_screen();
    player.choose("Share");
    player.choose("Save replay");
    let replay = downloaded(downloads.path(), "json");

    let game = command(program("tetris-tui"), home.path(), "");
    let mut terminal = Terminal::game(Kind::Xterm, game, (80, 22));
    terminal.wait_for("Progress");
    terminal.send(&dropped(&replay));
    terminal.wait_for("Replay: Zen");
    terminal.send("\x1b[F");
    terminal.wait_for(&format!(" {score} "));
    assert_eq!(Records::new(FileStore::within(home.path())).finished(), []);

    for label in ["Back", "Back", "Main menu", "Progress", "Open and export", "Export records"] {
        player.choose(label);
    }
    terminal.send(&dropped(&downloaded(downloads.path(), "jsonl")));
    terminal.wait_for("The file holds 1 game.");
    terminal.send("\x1b[B\r");
    terminal.wait_for("1 added");
    let record = Records::new(FileStore::within(home.path())).finished().remove(0);
    assert_eq!(record.score.to_string(), score);
    assert_eq!(fs::read(record.replay).unwrap(), fs::read(replay).unwrap());
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_game_from_a_link_outlives_a_drop_and_a_reload() {
    let (site, folder) = (Site::new(), TempDir::new().unwrap());
    let path = folder.path().join("sprint.json");
    fs::write(&path, SPRINT).unwrap();
    let mut player = open(
        &site,
        &format!("?seed=7&fumen={QUIZ}"),
        &format!("--seed 7 --fumen {QUIZ}"),
        folder.path(),
    );
    player.wait_for_play();
    player.press("Right Right Right space");
    drop_on(&mut player, &path);
    player.press("Left Left Left space");

    player.screen.evaluate("window.isOldPage = true");
    player.screen.call("Page.reload", json!({}));
    player.screen.wait_for("!window.isOldPage && document.getElementById('cover')?.hidden");
    let mut player = Player::new(player.screen, player.twin.relaunch());
    drop_on(&mut player, &path);
    player.wait_out_new_screen();
    player.press("End");
    assert_eq!(player.twin.view().screen, ScreenKind::Replay);
    player.press("Escape");
    player.continue_game();
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_phone_picks_a_file_of_records_and_pastes_a_fumen() {
    let (site, folder) = (Site::new(), TempDir::new().unwrap());
    let path = folder.path().join("records.jsonl");
    fs::write(&path, RECORDS).unwrap();
    let size = WindowState::new(360, 640, 1.0);
    let mut chromium = Chromium::open(size.area().size(), "");
    chromium.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    chromium.call("Page.setInterceptFileChooserDialog", json!({ "enabled": true }));
    chromium.load(&site.address_with(&settings()));
    chromium.evaluate(
        "filePicker.onclick = () => { window.mayPick = navigator.userActivation.isActive }",
    );
    let mut twin = Twin::on(settings(), "", phone);
    twin.window = size;
    let mut player = Player::new(chromium, twin);

    for label in ["Progress", "Open and export", "Import records"] {
        player.click(label);
    }
    player.screen.wait_for("window.mayPick");
    let picker = player.screen.call("Runtime.evaluate", json!({ "expression": "filePicker" }));
    let files = json!({ "objectId": picker["result"]["objectId"], "files": [path] });
    player.screen.call("DOM.setFileInputFiles", files);
    player.twin.open_file(RECORDS);
    player.click("Import");
    let count = "[...texts.keys()].filter((key) => /games|saves/.test(key)).length";
    player.screen.wait_for(&format!("{count} === 4"));

    player.click("Back");
    player.click("Open a fumen");
    player.screen.wait_for("document.activeElement.id === 'text'");
    player.screen.evaluate(&format!(
        "const clipboardData = new DataTransfer();
         clipboardData.setData('text', '{QUIZ}');
         textBox.dispatchEvent(new ClipboardEvent('paste', {{ clipboardData, bubbles: true }}))"
    ));
    player.screen.wait_for("isInGame && textBox.hidden");
    assert_no_errors(&player.screen);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_pastes_the_board_that_it_has_copied() {
    let desktop = Desktop::new(SETTINGS);
    let flags = format!("--fumen {BOARD} --pieces IO");
    let _window = desktop.play(&flags);
    let twin = Twin::on(settings(), &flags, Host::with_clipboard);
    let mut player = Player::new(&desktop, twin);
    player.wait_for_play();
    player.press("space Escape");
    for label in ["Copy board", "Back", "Main menu"] {
        player.choose(label);
    }
    player.settle();
    desktop.keys("ctrl+v");
    let link = player.twin.take_copied().unwrap();
    player.twin.paste(&link);
    player.wait_for_play();
    assert_eq!(player.twin.row(3), "ll.iiii...");
}
