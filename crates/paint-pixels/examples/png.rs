//! Saves one frame as a PNG, with no window. This shows the bot's game after half a minute:
//!
//! `cargo run -p tetris-paint-pixels --example png -- frame.png --seconds 30 --demo`

use std::error::Error;
use std::fs::File;
use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use tetris_app::{App, Host, MemoryStore, Options};
use tetris_paint_pixels::{Canvas, SoftwareRenderer, WindowState};

const WIDTH: u16 = 1040;
const HEIGHT: u16 = 720;

/// Saves one frame of Tetris as a PNG.
#[derive(Parser)]
struct Flags {
    /// Where to save it
    picture: PathBuf,
    /// How long the game runs first
    #[arg(long, default_value_t = 0)]
    seconds: u32,
    #[command(flatten)]
    options: Options,
}

fn main() -> Result<(), Box<dyn Error>> {
    let flags: Flags = tetris_app::parse_flags();
    let host = Host::new(MemoryStore::default(), 1, Duration::ZERO).with_animation();
    let mut app = App::new(&flags.options, host)?;
    for frame in 0..=u64::from(flags.seconds) * 100 {
        app.advance(Duration::from_millis(10 * frame));
    }

    let window = WindowState::new(WIDTH, HEIGHT, 1.0);
    let mut canvas = Canvas::default();
    canvas.paint(&app.view(), window);
    let rows = SoftwareRenderer::default().render(&mut canvas, window.area(), 1);

    let mut encoder = png::Encoder::new(File::create(flags.picture)?, WIDTH.into(), HEIGHT.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rows.concat().as_flattened())?;
    Ok(writer.finish()?)
}
