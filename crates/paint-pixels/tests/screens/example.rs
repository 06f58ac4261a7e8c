//! The example that saves a PNG, as a real process with no display.

use std::fs::File;
use std::process::Command;

use tetris_app::{Palette, Rgb};
use tetris_core::{Block, Piece};
use tetris_testkit::{program, run};

#[test]
fn the_example_saves_a_frame_with_the_piece_that_was_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("frame.png");
    let mut example = Command::new(program("examples/png"));
    example.arg(&path).args(["--mode", "zen", "--pieces", "S"]);
    run(example.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"));

    let mut reader = png::Decoder::new(File::open(path).unwrap()).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!((frame.width, frame.height), (1040, 720));

    let pixels_of = |piece| {
        let colour = Palette::default().block(Block::Piece(piece));
        let is_near = |pixel: &&Rgb| pixel.iter().zip(colour).all(|(a, b)| a.abs_diff(b) < 16);
        bytes.as_chunks().0.iter().filter(is_near).count()
    };
    // The faces of four squares of 28 pixels, and of the previews.
    assert!(pixels_of(Piece::S) > 4 * 20 * 20, "{}", pixels_of(Piece::S));
    assert_eq!(pixels_of(Piece::Z), 0);
}
