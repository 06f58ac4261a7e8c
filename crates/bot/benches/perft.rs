//! How fast moves are generated, beside the plain search through `steer` and `fall`.

use std::hint::black_box;
use std::time::Instant;

use tetris_core::{Board, Piece, Rules};
use tetris_testkit::bot::slow_moves;

const RUNS: usize = 15;

/// Nodes a second in the best of several runs, which leaves out what else the machine was doing.
fn rate(name: &str, nodes: u64, run: impl Fn() -> u64) -> f64 {
    let time = |_| {
        let began = Instant::now();
        assert_eq!(run(), nodes);
        began.elapsed().as_secs_f64()
    };
    let rate = nodes as f64 / (0..RUNS).map(time).fold(f64::MAX, f64::min);
    println!("perft, {name}: {:.3} million nodes a second", rate / 1e6);
    rate
}

fn main() {
    let (empty, pieces) = (Board::new(Rules::MODERN), Piece::from_letters("IOLJSZ").unwrap());
    let fast = |depth: usize| tetris_bot::perft(black_box(&empty), &pieces[..depth]);
    rate("IOLJSZ", 67_002_200, || fast(6));
    let fast = rate("IOL", 5_266, || fast(3));
    let plain =
        rate("IOL, plain", 5_266, || slow_moves::perft(&slow_moves::game(&empty, &pieces), 3));
    println!("perft, IOL: {:.0} times the plain search", fast / plain);
}
