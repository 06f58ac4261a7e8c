//! The browser build on a local server, in a headless Chromium that is driven through pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::sync::Once;

use base64::prelude::{BASE64_STANDARD, Engine};
use macroquad::math::Vec2;
use serde_json::{Value, json};
use tempfile::TempDir;
use tetris_app::{MemoryStore, Store};

use super::{Picture, Process, cargo, patiently, run};

const FLAGS: &str = "--headless --remote-debugging-pipe --no-first-run --disable-quic --disable-sync \
    --disable-background-networking --disable-component-update --disable-dev-shm-usage \
    --use-angle=swiftshader --enable-unsafe-swiftshader --mute-audio";

/// On a busy machine a page can stand still for a second, and the game then pauses, as it should.
/// This clock leaves such gaps out.
const CLOCK: &str = "{
    let last = Date.now(), time = 0;
    performance.now = () => time += Math.min(Math.abs(last - (last = Date.now())), 200);
}";

pub struct Chromium {
    browser: Process,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    address: String,
    /// Exceptions that the page threw, and errors that it logged.
    pub errors: Vec<Value>,
    _server: Process,
    _profile: TempDir,
}

impl Chromium {
    /// Opens the game on a screen of this size, with a copy of a store in the browser's.
    pub fn open(size: Vec2, store: &MemoryStore) -> Self {
        static BUILD: Once = Once::new();
        BUILD.call_once(|| _ = run(&mut cargo("xtask web")));
        let mut server = Command::new("python3");
        server.args("-u -m http.server 0 --bind 127.0.0.1 --directory".split(' '));
        server.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/web"));
        let mut server = Process::start(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let greeting =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let address = greeting.split(['(', ')']).nth(1).unwrap().to_owned();

        // It reads commands on descriptor 3 and answers on 4. It refuses to sandbox root.
        let root = "$([ $(id -u) = 0 ] && echo --no-sandbox)";
        let script = format!(
            "exec chromium {FLAGS} {root} --user-data-dir=\"$HOME\" 3<&0 4>&1 >/dev/null 2>&1"
        );
        let (mut browser, profile) = (Command::new("sh"), TempDir::new().unwrap());
        browser.args(["-c", &script]).env("HOME", profile.path());
        let mut browser = Process::start(browser.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let replies = BufReader::new(browser.0.stdout.take().unwrap());
        let mut chromium = Self {
            browser,
            replies,
            session: None,
            address,
            errors: Vec::new(),
            _server: server,
            _profile: profile,
        };

        let tab = chromium.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attached = chromium
            .call("Target.attachToTarget", json!({ "targetId": tab["targetId"], "flatten": true }));
        chromium.session = Some(attached["sessionId"].clone());
        chromium.call("Runtime.enable", json!({}));
        let screen = json!({ "width": size.x as u32, "height": size.y as u32, "deviceScaleFactor": 1, "mobile": false });
        chromium.call("Emulation.setDeviceMetricsOverride", screen);

        chromium.call("Page.enable", json!({}));
        chromium.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": CLOCK }));

        chromium.visit("LICENSE.txt", "location.pathname.endsWith('.txt')");
        let mut store = store.clone();
        for key in [
            store.list("saves").unwrap(),
            store.list("games").unwrap(),
            vec!["settings.toml".into()],
        ]
        .concat()
        {
            let text = json!(store.get(&key).unwrap().unwrap());
            chromium.evaluate(&format!("localStorage.setItem('tetris/{key}', {text})"));
        }
        chromium.load();
        chromium
    }

    /// Leaves the page, if it is open, and opens it afresh.
    pub fn load(&mut self) {
        self.visit("", "typeof timer === 'number'");
    }

    fn visit(&mut self, file: &str, is_ready: &str) {
        self.call("Page.navigate", json!({ "url": format!("{}{file}", self.address) }));
        self.wait_for(is_ready);
    }

    pub fn wait_for(&mut self, condition: &str) {
        let met = patiently(|| (self.evaluate(condition) == true).then_some(()));
        assert!(met.is_some(), "never true: {condition}; {:?}", self.errors);
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut request = json!({ "id": 1, "method": method, "params": params });
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        write!(self.browser.0.stdin.as_mut().unwrap(), "{request}\0").expect("Chromium runs");
        for message in (&mut self.replies).split(0) {
            let mut message: Value = serde_json::from_slice(&message.unwrap()).unwrap();
            if message["id"] == 1 {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            if message["method"] == "Runtime.exceptionThrown"
                || message["params"]["type"] == "error"
            {
                self.errors.push(message);
            }
        }
        panic!("Chromium ended, or is not installed");
    }

    pub fn evaluate(&mut self, script: &str) -> Value {
        let params = json!({ "expression": script, "returnByValue": true, "awaitPromise": true });
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    /// Taps keys, by xdotool's names.
    pub fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let (code, key) = match name {
                "Left" | "Right" | "Up" | "Down" => {
                    (format!("Arrow{name}"), format!("Arrow{name}"))
                }
                "space" => ("Space".into(), " ".into()),
                "Return" => ("Enter".into(), "Enter".into()),
                _ => (name.into(), name.into()),
            };
            for kind in ["keyDown", "keyUp"] {
                self.call(
                    "Input.dispatchKeyEvent",
                    json!({ "type": kind, "code": code, "key": key }),
                );
            }
        }
    }

    /// Puts down these fingers, of which some may be down already.
    pub fn touch(&mut self, fingers: &[Vec2]) {
        let points =
            fingers.iter().zip(0..).map(|(at, id)| json!({ "x": at.x, "y": at.y, "id": id }));
        let kind = if fingers.is_empty() { "touchEnd" } else { "touchStart" };
        self.call(
            "Input.dispatchTouchEvent",
            json!({ "type": kind, "touchPoints": Vec::from_iter(points) }),
        );
    }

    pub fn tap(&mut self, at: Vec2) {
        self.touch(&[at]);
        self.touch(&[]);
    }

    pub fn screenshot(&mut self) -> Picture {
        let reply = self.call("Page.captureScreenshot", json!({ "optimizeForSpeed": true }));
        Picture::from_png(&BASE64_STANDARD.decode(reply["data"].as_str().unwrap()).unwrap())
    }
}
