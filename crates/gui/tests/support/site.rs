//! The browser build on a server of the test's own, whose files a test can change or withhold.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, Once};
use std::{fs, thread};

use serde_json::json;
use tetris_app::{MemoryStore, Store};

use super::{cargo, patiently, run};

/// On a busy machine a page can stand still for a second, and the game then pauses, as it should.
/// This clock leaves such gaps out.
const STEADY_CLOCK: &str = "<script>{
    let last = Date.now(), time = 0;
    performance.now = () => {
        const now = Date.now();
        time += Math.min(Math.abs(now - last), 200);
        last = now;
        return time;
    };
}</script>";

#[derive(Default)]
pub struct Hosting {
    pub files: HashMap<String, Vec<u8>>,
    /// Replaces the right type of `tetris.wasm`.
    pub program_type: Option<&'static str>,
    /// Holds back the second half of `tetris.wasm`.
    pub is_stalled: bool,
    pub is_down: bool,
}

pub struct Site {
    pub port: u16,
    hosting: Arc<Mutex<Hosting>>,
}

impl Site {
    pub fn new() -> Self {
        static BUILD: Once = Once::new();
        BUILD.call_once(|| _ = run(&mut cargo("xtask web")));

        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let site = Self { port: listener.local_addr().unwrap().port(), hosting: Arc::default() };
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/web")).unwrap()
        {
            let entry = entry.unwrap();
            let name = entry.file_name().into_string().unwrap();
            site.hosting().files.insert(name, fs::read(entry.path()).unwrap());
        }
        site.replace("index.html", "</head>", &format!("{STEADY_CLOCK}</head>"));

        let hosting = Arc::clone(&site.hosting);
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let hosting = Arc::clone(&hosting);
                thread::spawn(move || serve(&stream, &hosting));
            }
        });
        site
    }

    pub fn hosting(&self) -> MutexGuard<'_, Hosting> {
        self.hosting.lock().unwrap()
    }

    /// The game is in a folder, as on GitHub Pages.
    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/game/", self.port)
    }

    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let mut hosting = self.hosting();
        let text = str::from_utf8(&hosting.files[name]).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        let text = text.replace(old, new);
        hosting.files.insert(name.into(), text.into_bytes());
    }

    /// The address of a page that copies a store into `localStorage`, as the last release kept it, and goes on to the game.
    pub fn address_with(&self, store: &MemoryStore) -> String {
        let mut store = store.clone();
        let mut keys = ["settings.toml", "choice.json", "drills.json"].map(str::to_owned).to_vec();
        keys.retain(|key| store.get(key).unwrap().is_some());
        keys.extend(["saves", "tails", "games"].iter().flat_map(|it| store.list(it).unwrap()));
        let mut page = String::from("<meta charset=utf-8><script>");
        for key in keys {
            let text = json!(store.get(&key).unwrap().unwrap());
            page += &format!("localStorage.setItem('tetris/{key}', {text});");
        }
        page += "location.replace('.')</script>";
        self.hosting().files.insert("store.html".into(), page.into_bytes());
        format!("{}store.html", self.address())
    }
}

fn serve(mut stream: &TcpStream, hosting: &Mutex<Hosting>) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = request.first().and_then(|line| line.strip_prefix("GET /game/"));
    let name = match path.and_then(|path| path.split([' ', '?']).next()) {
        Some("") => "index.html",
        Some(name) => name,
        None => "",
    };
    let (body, content_type) = {
        let hosting = hosting.lock().unwrap();
        if hosting.is_down {
            return Ok(());
        }
        (hosting.files.get(name).cloned(), content_type(name, &hosting))
    };
    let Some(body) = body else {
        return write!(stream, "HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n");
    };
    // GitHub Pages lets a browser keep a file for ten minutes without asking.
    write!(
        stream,
        "HTTP/1.0 200 OK\r\nContent-Type: {content_type}\r\nContent-Length: {}\r\n\
         Cache-Control: max-age=600\r\n\r\n",
        body.len()
    )?;
    let (first_half, second_half) = body.split_at(body.len() / 2);
    stream.write_all(first_half)?;
    if name == "tetris.wasm" {
        patiently(|| (!hosting.lock().unwrap().is_stalled).then_some(()));
    }
    stream.write_all(second_half)
}

fn content_type(name: &str, hosting: &Hosting) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("wasm") => hosting.program_type.unwrap_or("application/wasm"),
        _ => "text/plain",
    }
}
