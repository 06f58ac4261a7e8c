//! The real window, heard through a private PulseAudio server, and the page, heard in Chromium.

#![cfg(target_os = "linux")]

mod support;

use std::fs::{self, File};
use std::io::Read;
use std::process::{Command, Stdio};
use std::thread::{self, sleep};
use std::time::Duration;

use serde_json::{Value, json};
use tetris_app::Input;
use tetris_paint_pixels::WindowState;

use support::{
    BARE, CLEAR_A_ROW, Chromium, Desktop, Player, Process, SETTINGS, Screen, Site, Twin, Window,
    patiently,
};

const NO_MUSIC: &str = "music_volume = 0\n";

fn without_music() -> String {
    format!("{SETTINGS}{NO_MUSIC}")
}

/// A PulseAudio server, and a tape of what it plays.
struct Server<'a> {
    desktop: &'a Desktop,
    _recorder: Process,
    _process: Process,
}

impl<'a> Server<'a> {
    fn start(desktop: &'a Desktop) -> Self {
        Self::with_output(desktop, "module-null-sink norewinds=1")
    }

    /// Its output takes 128 ms at a time, as a wireless one may.
    fn start_slow(desktop: &'a Desktop) -> Self {
        let pipe = desktop.path("pipe");
        let format = "format=s16le channels=1 rate=16000";
        let module = format!("module-pipe-sink file={} {format}", pipe.display());
        let server = Self::with_output(desktop, &module);
        let mut pipe = File::open(pipe).unwrap();
        thread::spawn(move || {
            while pipe.read_exact(&mut [0; 4096]).is_ok() {
                sleep(Duration::from_millis(128));
            }
        });
        server
    }

    fn with_output(desktop: &'a Desktop, module: &str) -> Self {
        let mut server =
            desktop.command("pulseaudio", "-n --exit-idle-time=-1 -L module-native-protocol-unix");
        server.args(["-L", &format!("{module} sink_name=output")]).stderr(Stdio::null());
        let process = Process::start(&mut server);
        listed(desktop, "sinks", "output").expect("the server starts");
        let mut recorder = desktop.command(
            "parec",
            "-d output.monitor --format=s16le --channels=1 --rate=8000 --latency-msec=50",
        );
        let recorder = Process::start(recorder.stdout(File::create(desktop.path("tape")).unwrap()));
        listed(desktop, "source-outputs", "parec").expect("the recorder starts");
        Self { desktop, _recorder: recorder, _process: process }
    }

    /// What the server says of the game's stream, once there is one.
    fn stream(&self) -> String {
        listed(self.desktop, "sink-inputs", "Tetris").expect("the game connects")
    }

    /// Whether there was sound, for each millisecond so far.
    fn tape(&self) -> Vec<bool> {
        let bytes = fs::read(self.desktop.path("tape")).unwrap();
        let is_loud = |&sample: &[u8; 2]| i16::from_le_bytes(sample).unsigned_abs() > 30;
        bytes.as_chunks().0.chunks_exact(8).map(|moment| moment.iter().any(is_loud)).collect()
    }

    /// The tape from before `act` until half a second of silence has followed it.
    fn hear(&self, act: impl FnOnce()) -> Vec<bool> {
        let start = self.tape().len();
        act();
        let end = self.tape().len() + 500;
        let is_over = |tape: &Vec<bool>| tape.len() > end && tape.ends_with(&[false; 500]);
        patiently(|| Some(self.tape()).filter(is_over)).expect("silence follows").split_off(start)
    }

    /// Waits for so many more milliseconds of sound, after `act`.
    fn hears(&self, wanted: usize, act: impl FnOnce()) {
        let before = milliseconds(&self.tape());
        act();
        let is_heard = || milliseconds(&self.tape()) >= before + wanted;
        patiently(|| is_heard().then_some(())).expect("it is heard");
    }
}

fn listed(desktop: &Desktop, what: &str, word: &str) -> Option<String> {
    patiently(|| {
        let output =
            desktop.command("pactl", "list").arg(what).env("LC_ALL", "C").output().unwrap();
        String::from_utf8(output.stdout).ok().filter(|list| list.contains(word))
    })
}

fn milliseconds(tape: &[bool]) -> usize {
    tape.iter().filter(|&&is_loud| is_loud).count()
}

/// The microseconds on the lines of a listing that start with `label`.
fn latency(listing: &str, label: &str) -> u32 {
    let values = listing.lines().filter_map(|line| line.trim().strip_prefix(label));
    values.map(|value| value.split_whitespace().next().unwrap().parse::<u32>().unwrap()).sum()
}

/// Starts a game in which nothing falls, and waits until it shows.
fn play_zen(mut desktop: &Desktop, adjust: impl FnOnce(&mut Command)) -> Window {
    let flags = "--mode zen --pieces T";
    let mut game = desktop.game(flags);
    adjust(&mut game);
    let window = desktop.open(&mut game, "Tetris");
    Twin::new(flags, SETTINGS).well_is_on(|| desktop.look());
    window
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and ImageMagick"]
fn a_clear_is_heard_through_a_short_buffer_and_is_silent_when_muted() {
    let desktop = Desktop::new(&without_music());
    let mut twin = Twin::new(BARE, &without_music());
    let server = Server::start(&desktop);
    let _window = desktop.play(BARE);
    server.stream();
    let mut listen = |keys: &str| {
        let tape = server.hear(|| {
            desktop.keys(keys);
            twin.keys(keys);
            twin.is_on(|| (&desktop).look());
        });
        (milliseconds(&tape), twin.score())
    };
    let (last_piece, _) = CLEAR_A_ROW.rsplit_once(' ').unwrap();
    listen(last_piece);
    let (heard, score) = listen("space");
    assert!(heard > 200 && score == "100", "{heard} ms is no longer than a drop's thud");

    let stream = server.stream();
    let total = latency(&stream, "Buffer Latency:") + latency(&stream, "Sink Latency:");
    assert!(total < 50_000, "{stream}");

    listen("r m");
    assert_eq!(listen(CLEAR_A_ROW), (0, "100".into()));
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and ImageMagick"]
fn every_short_sound_is_heard_on_a_slow_output() {
    let desktop = Desktop::new(&without_music());
    let server = Server::start_slow(&desktop);
    let _window = play_zen(&desktop, |_| {});
    server.stream();
    assert!(listed(&desktop, "sinks", "configured 128000 usec").is_some());
    for key in ["Left", "Right"].repeat(3) {
        server.hears(10, || desktop.keys(key));
        server.hear(|| {});
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and ImageMagick"]
fn sound_comes_when_the_server_starts_late_and_again_when_it_restarts() {
    let desktop = Desktop::new(&without_music());
    let _window = play_zen(&desktop, |_| {});
    // Nobody hears this drop, and it must not sound later.
    desktop.keys("space");
    for key in ["Left", "Right"] {
        let server = Server::start(&desktop);
        // The game tries once a second at most.
        sleep(Duration::from_secs(1));
        let tape = server.hear(|| server.hears(10, || desktop.keys(key)));
        assert!(milliseconds(&tape) < 60, "{} ms is more than a move", milliseconds(&tape));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and ImageMagick"]
fn the_server_is_found_by_any_of_its_variables_and_past_one_that_is_stale() {
    let desktop = Desktop::new(&without_music());
    let server = Server::start(&desktop);
    let (home, pulse, nowhere) = (desktop.path(""), desktop.path("pulse"), desktop.path("nowhere"));
    let list = format!("unix:{} {}/native", nowhere.display(), pulse.display());
    for variables in [
        [("PULSE_RUNTIME_PATH", pulse), ("XDG_RUNTIME_DIR", nowhere.clone())],
        [("PULSE_RUNTIME_PATH", nowhere.clone()), ("XDG_RUNTIME_DIR", home)],
        [("PULSE_SERVER", list.into()), ("XDG_RUNTIME_DIR", nowhere)],
    ] {
        println!("{variables:?}");
        let _window = play_zen(&desktop, |game| _ = game.envs(variables));
        server.stream();
        server.hears(10, || desktop.keys("Left"));
        server.hear(|| {});
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, PulseAudio and ImageMagick"]
fn music_outlives_a_restart_with_no_key_and_in_a_pause_no_thread_wakes_for_sound() {
    let desktop = Desktop::new(SETTINGS);
    let server = Server::start(&desktop);
    let window = play_zen(&desktop, |_| {});
    server.hears(1500, || {});
    drop(server);
    let server = Server::start(&desktop);
    server.hears(1500, || {});

    server.hear(|| desktop.keys("Escape"));
    let before = wakes(&window);
    sleep(Duration::from_secs(1));
    assert!(before.len() == 2 && wakes(&window) == before, "{before:?}");
    server.hears(1500, || desktop.keys("Escape"));
}

/// How often each of the threads for sound has gone to sleep.
fn wakes(window: &Window) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{}/task", window.process.0.id())).unwrap();
    let statuses = threads.map(|thread| fs::read_to_string(thread.unwrap().path().join("status")));
    let ours = statuses.flatten().filter(|status| status.starts_with("Name:\tsound"));
    ours.map(|status| status.lines().find(|line| line.starts_with("voluntary")).unwrap().into())
        .collect()
}

/// Notes what the page queues, in frames of sound.
const EAVESDROP: &str = "
    var queued = [], startSource = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (time) {
        const start = Math.round(time * 48000);
        queued.push({
            start,
            end: start + this.buffer.length,
            lead: time - audio.currentTime,
            peak: this.buffer.getChannelData(0).reduce((most, it) => Math.max(most, it)),
        });
        startSource.call(this, time);
    }";

#[test]
#[ignore = "needs Chromium and the wasm32 target"]
fn the_page_plays_music_without_a_seam_at_the_idle_rate_and_not_in_a_hidden_tab() {
    let site = Site::new();
    // Every frame is an idle one, whatever the game asks for.
    site.replace(
        "frames.js",
        "function pace(milliseconds) {",
        "function pace(_, milliseconds = 105) {",
    );
    let mut saved = Twin::new("--mode zen --pieces IIO", SETTINGS);
    saved.keys("space");
    saved.send(Input::Away);
    let mut twin = Twin::on(saved.store.clone(), "", |host| host.without_quit().without_files());
    twin.window = WindowState::new(480, 360, 1.0);
    let mut chromium = Chromium::open(twin.window.area().size(), "");
    chromium.load(&site.address_with(&saved.store));
    chromium.evaluate(EAVESDROP);
    let mut player = Player::new(chromium, twin);
    player.continue_game();
    let mut chromium = player.screen;

    // Two seconds in which each buffer starts where the last one ends, and is queued in good time.
    chromium.evaluate("queued = []");
    chromium.wait_for(
        "queued.length > 20 && queued.slice(-20).every((it, index) =>
             it.start === queued.at(index - 21).end && it.lead > 0 && it.peak > 0.005)",
    );

    chromium.evaluate("queued = []");
    chromium.send_keys("space");
    chromium.wait_for("queued.some((it) => it.peak > 0.25 && it.lead < 0.011)");

    chromium.call("Target.createTarget", json!({ "url": "about:blank" }));
    chromium.wait_for("document.hidden && audio.state === 'suspended'");
    chromium.evaluate("queued = []");
    sleep(Duration::from_millis(500));
    assert_eq!(chromium.evaluate("queued.length"), 0);
    assert_eq!(chromium.errors, [] as [Value; 0]);
}
