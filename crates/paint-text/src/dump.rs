use crate::tests::fixtures::*;
use crate::*;
use std::fmt::Write;
use std::time::Duration;
use tetris_app::*;
fn new(n: usize, w: u16, h: u16) -> Painter {
    Painter::new(any_capabilities(n), w, h)
}
fn ansi(p: &mut Painter, v: View, now: Duration) -> String {
    p.paint(v, now);
    p.take_ansi()
}
#[test]
fn dump() {
    use Key::{Char, Down, Enter, Esc, Left, Right, Up};
    let keys =
        [Left, Left, Right, Right, Up, Down, Down, Down, Enter, Enter, Esc, DROP, DROP, Char('c')];
    let sizes = [
        (80, 24),
        (80, 12),
        (120, 40),
        (44, 25),
        (81, 22),
        (160, 50),
        (60, 15),
        (30, 12),
        (50, 24),
        (100, 23),
        (20, 6),
    ];
    let mut store = MemoryStore::default();
    for game in 10..30 {
        store
            .put(
                &format!("games/{game}"),
                &include_str!("../../app/tests/fixtures/v1/sprint.json")
                    .replace("61da", &format!("00{game}")),
            )
            .unwrap();
    }
    let mut out = String::new();
    for (seed, flags) in (1_u64..).zip([
        "--friend --rounds 1",
        "--rules wide",
        "--mode dig",
        "--mode marathon",
        "",
        "",
        "",
        "",
        "",
        "",
    ]) {
        let mut player = Player::start(flags, &store, seed);
        let mut ps: Vec<_> =
            sizes.iter().enumerate().map(|(n, &(w, h))| new(n + seed as usize, w, h)).collect();
        let mut random = seed;
        for step in 0..130 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            player.app.handle(player.now, Input::Tap(keys[(random >> 33) as usize % keys.len()]));
            for dt in [90, 610] {
                let v = player.app.view();
                for (n, p) in ps.iter_mut().enumerate() {
                    writeln!(out, "{seed} {step} {n} {:?}", ansi(p, v.clone(), player.now))
                        .unwrap();
                }
                player.now += Duration::from_millis(dt);
                player.app.advance(player.now);
            }
        }
    }
    let mut views =
        vec![Player::new("--mode marathon").review(), Player::new("--friend --rounds 1").review()];
    let mut player = Player::start("", &store, 1);
    for (label, key) in [
        ("Progress", Enter),
        ("Records", Enter),
        ("Mode", Right),
        ("Level", Right),
        ("History", Enter),
    ] {
        player.tap_until(Down, |v| selected(v).as_deref() == Some(label));
        player.tap(key);
        views.push(player.app.view());
    }
    for v in views {
        for (w, h) in sizes {
            for n in 0..6 {
                writeln!(out, "{:?}", ansi(&mut new(n, w, h), v.clone(), Duration::ZERO)).unwrap();
            }
        }
    }
    std::fs::write(std::env::var("DUMP").unwrap(), out).unwrap();
}
