//! How the page arrives: slowly, broken, not at all, or as a new build.

#![cfg(target_os = "linux")]

mod support;

use macroquad::math::vec2;
use serde_json::json;
use support::{Chromium, Site};

const IS_PLAYING: &str = "document.getElementById('cover').hidden";

fn chromium(flags: &str) -> Chromium {
    Chromium::open(vec2(360.0, 640.0), flags)
}

fn has_only_build(build: &str) -> String {
    format!("caches.keys().then((names) => names.length === 1 && names[0].endsWith(' {build}'))")
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_page_shows_its_progress_and_plays_under_any_type() {
    let site = Site::new();
    site.hosting().program_type = Some("text/plain");
    site.hosting().is_stalled = true;
    let mut chromium = chromium("");
    chromium.visit(&site.address());
    chromium.says("Loading");
    chromium.wait_for("Math.abs(document.querySelector('progress').value - 0.5) < 0.1");
    chromium.evaluate("canvas.blur()");
    site.hosting().is_stalled = false;
    chromium.wait_for(&format!("{IS_PLAYING} && document.activeElement === canvas"));
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_page_names_a_file_that_is_missing_or_wrong() {
    let mut chromium = chromium("");
    for (name, contents, words) in [
        ("tetris.wasm", None, "tetris.wasm did not arrive (the server answered 404)"),
        ("tetris.wasm", Some("<html>"), "the server sent something else for tetris.wasm"),
        ("keys.js", Some("not JavaScript"), "The game cannot start in this browser"),
        ("gl.js", None, "gl.js did not arrive"),
        ("tetris.js", None, "tetris.js did not arrive"),
    ] {
        let site = Site::new();
        match contents {
            Some(text) => site.hosting().files.insert(name.into(), text.into()),
            None => site.hosting().files.remove(name),
        };
        chromium.visit(&site.address());
        chromium.says(words);
        chromium.says("Reload");
    }
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn a_browser_that_cannot_compile_the_program_is_told_which_can() {
    let site = Site::new();
    // No section has this number, just as an older browser knows no vector instruction.
    site.hosting().files.get_mut("tetris.wasm").unwrap()[8] = 0x7f;
    let mut chromium = chromium("");
    chromium.visit(&site.address());
    chromium.says("It needs Safari 16.4");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn without_webgl_the_page_says_so() {
    let site = Site::new();
    let mut chromium = chromium("--disable-3d-apis");
    chromium.visit(&site.address());
    chromium.says("This game needs WebGL");
}

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn once_visited_it_installs_and_plays_offline_and_only_a_whole_new_build_replaces_it() {
    let site = Site::new();
    let mut chromium = chromium("");
    chromium.load(&site.address());
    chromium.wait_for("navigator.serviceWorker.ready.then(() => true)");
    let faults = chromium.call("Page.getInstallabilityErrors", json!({}));
    assert_eq!(faults["installabilityErrors"], json!([]));

    chromium.call("Network.clearBrowserCache", json!({}));
    site.hosting().is_down = true;
    chromium.load(&format!("{}index.html?from=a-link", site.address()));
    site.hosting().is_down = false;

    // Half uploaded: the new page and worker, with a program that is not theirs.
    let old_build = chromium.evaluate("BUILD").as_str().unwrap().to_owned();
    site.replace("index.html", &old_build, "next");
    site.replace("worker.js", &old_build, "next");
    let program = site.hosting().files.insert("tetris.wasm".into(), b"other".into()).unwrap();
    chromium.wait_for(
        "navigator.serviceWorker.ready.then((it) => it.update()).then(({ installing }) =>
             new Promise((done) => installing.onstatechange = () => done(installing.state === 'redundant')))",
    );
    chromium.wait_for(&has_only_build(&old_build));
    assert_eq!(chromium.evaluate("BUILD"), old_build);

    site.hosting().files.insert("tetris.wasm".into(), program);
    chromium.call("Page.navigate", json!({ "url": site.address() }));
    chromium.wait_for(&format!("BUILD === 'next' && {IS_PLAYING}"));
    chromium.wait_for(&has_only_build("next"));

    // A player is not interrupted by the build after that.
    chromium.tap_key("ArrowDown", "ArrowDown", 0);
    site.replace("index.html", "\"next\"", "\"last\"");
    site.replace("worker.js", "\"next\"", "\"last\"");
    chromium.evaluate("keepForOffline()");
    chromium.wait_for(&has_only_build("last"));
    assert_eq!(chromium.evaluate("BUILD"), "next");
}
