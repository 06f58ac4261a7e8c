//! What a frame costs to build.

use std::hint::black_box;
use std::time::{Duration, Instant};

use clap::Parser;
use tetris_app::{App, EffectKind, Feat, Host, Input, Key, MemoryStore, Options, View};
use tetris_paint_pixels::{Canvas, Device, Quad, WindowState};

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

fn main() {
    println!("Building a frame: view, layout, new sprites and vertices (target: under 1 ms)");
    for (name, flags, (width, height)) in [
        ("title", "", (1040, 720)),
        ("the bot's game", "--demo --seed 1", (1040, 720)),
        ("versus in 4K", "--bot 5 --seed 1", (3840, 2160)),
    ] {
        let window = WindowState { device: Device::Mouse, ..WindowState::new(width, height, 1.0) };
        measure(name, flags, window, |_, _| {});
    }
    let phone = WindowState { device: Device::Finger, ..WindowState::new(390, 844, 3.0) };
    measure("versus on a phone", "--bot 5 --seed 1", phone, |_, _| {});
    let large = WindowState::new(3840, 2160, 1.0);
    measure("every effect in both wells in 4K", "--bot 5 --seed 1", large, celebrating());
}

fn launch(flags: &str) -> App {
    let flags = Flags::parse_from(["frames"].into_iter().chain(flags.split_whitespace()));
    let host = Host::new(MemoryStore::default(), 1, Duration::ZERO).with_animation();
    App::new(&flags.options, host).unwrap()
}

/// More than any game shows: a new best, a perfect clear of four rows, a level and an attack, all
/// at once and again every second.
fn celebrating() -> impl Fn(&mut View, u64) {
    let mut app = launch("--mode zen");
    app.handle(Duration::ZERO, Input::Tap(Key::Char(' ')));
    let model = app.view().wells[0].effects[0].clone();
    move |view, frame| {
        let kinds = [
            EffectKind::Clear(vec![0, 1, 2, 3]),
            EffectKind::Feat(Feat::PerfectClear),
            EffectKind::Feat(Feat::NewBest),
            EffectKind::LevelUp,
            EffectKind::Incoming(10),
        ];
        let effects = kinds.map(|kind| {
            let mut effect = model.clone();
            effect.kind = kind;
            effect.age = Duration::from_millis(frame * 10 % 1000);
            effect
        });
        for well in &mut view.wells {
            well.effects = effects.to_vec();
        }
    }
}

/// `edit` gets each view and its number.
fn measure(name: &str, flags: &str, window: WindowState, edit: impl Fn(&mut View, u64)) {
    let mut app = launch(flags);
    let mut canvas = Canvas::default();
    let frame = |number| {
        app.advance(Duration::from_millis(10 * number));
        let start = Instant::now();
        let mut view = app.view();
        edit(&mut view, number);
        canvas.paint(&view, window);
        let vertices = Vec::from_iter(canvas.quads().iter().map(Quad::corners));
        black_box((canvas.take_patches(), vertices));
        start.elapsed()
    };
    let mut times: Vec<Duration> = (0..2000).map(frame).collect();
    let first = times[0];
    times.sort();
    let (median, slow) = (times[1000], times[1980]);
    println!("  {name}: median {median:.0?}, 99th percentile {slow:.0?}, first {first:.0?}");
}
