//! An overlay, in the colours and characters that the terminal has.

use ratatui_core::style::Style;
use tetris_app::{Square, Tone, Well};
use tetris_core::{Block, Piece};

use super::{BandCause, Mark, Overlay, Shake};
use crate::canvas::Canvas;
use crate::capabilities::ColourDepth;
use crate::layout::WellLayout;
use crate::square::{self, Corner};

/// How far a band reaches above and below its middle, in hundredths of the well's height.
const BAND_REACH: u32 = 20;
/// Without shades, a mark that is weaker than this is drawn thinly or not at all.
const STRONG: u16 = 40;

/// Only the stack and empty squares take a mark: never the piece, its ghost or a hint.
pub(crate) fn draw_marks(
    canvas: &mut Canvas,
    overlay: &Overlay,
    well: &Well,
    place: &WellLayout,
    is_wanted: impl Fn(Square) -> bool,
) {
    for &((x, y), mark) in &overlay.marks {
        let under = well.rows.get(y as usize).and_then(|row| row.get(x as usize));
        let under = match under {
            Some(Square::Empty) if y as u32 >= well.height => continue,
            Some(&under @ (Square::Empty | Square::Settled(_) | Square::Dead)) => under,
            _ => continue,
        };
        let corner = place.corner(x as u16, y as u16);
        if is_wanted(under) && canvas.clip.intersects(corner.cells(place.size)) {
            draw_mark(canvas, mark, under, place.size, corner);
        }
    }
}

fn draw_mark(canvas: &mut Canvas, mark: Mark, under: Square, size: u16, corner: Corner) {
    let look = canvas.look;
    let has_shades = look.colours >= ColourDepth::Indexed;
    let has_characters = size.is_multiple_of(2);
    let is_empty = under == Square::Empty;
    match mark {
        Mark::Bar { strength } if has_shades => {
            square::fill(canvas, look.square(under).towards(look.flash(), strength), size, corner);
        }
        Mark::Bar { strength: STRONG.. } if look.colours == ColourDepth::Basic => {
            square::fill(canvas, look.flash(), size, corner);
        }
        Mark::Bar { strength } if has_characters => {
            let symbol = if strength >= STRONG { '=' } else { '-' };
            square::cover(canvas, symbol, look.text(Tone::Plain), size, corner);
        }
        Mark::Glow { strength } if !is_empty && look.colours > ColourDepth::None => {
            let ink = look.square(under).towards(look.flash(), strength);
            square::draw_in(canvas, under, ink, size, corner);
        }
        Mark::Glow { strength: STRONG.. } if !is_empty => {
            square::cover(canvas, look.either('▒', '%'), Style::new(), size, corner);
        }
        Mark::Trail { piece, strength } if is_empty => {
            let ink = look.square(Square::Falling(piece));
            if has_shades {
                square::fill(canvas, look.well().towards(ink, strength), size, corner);
            } else if has_characters {
                square::cover(canvas, look.either('╎', '\''), look.fg(look.wall()), size, corner);
            }
        }
        Mark::Spark { piece, is_fading } if is_empty => {
            let ink = look.square(Square::Falling(piece));
            if size == 1 {
                // Any brighter, and it would pass for a block.
                return square::fill(canvas, look.well().towards(ink, 40), size, corner);
            }
            let symbol = if is_fading { '+' } else { '*' };
            let style = look.bold(ink).bg(look.colour(look.well()));
            // The one character that lies wholly within a square of any size.
            canvas.put(corner.column + (size - 1) / 2, corner.half_row.div_ceil(2), symbol, style);
        }
        Mark::Unswept if under == Square::Dead => {
            square::draw(canvas, Square::Settled(Block::Garbage), size, corner);
        }
        _ => {}
    }
}

/// Over the walls, but for the part that is the meter.
pub(crate) fn draw_on_walls(
    canvas: &mut Canvas,
    overlay: &Overlay,
    well: &Well,
    place: &WellLayout,
) {
    let look = canvas.look;
    let inside = place.inside;
    let (left, right) = (inside.x - 1, inside.right());
    let waiting = well.meter.unwrap_or(0);
    let meter = place.screen_rows(waiting);
    let old_meter = place.screen_rows(waiting.saturating_sub(overlay.incoming));
    for up in 0..inside.height {
        let y = inside.bottom() - 1 - up;
        let mut put_walls = |[on_left, on_right]: [char; 2], style| {
            if up >= meter {
                canvas.put(left, y, on_left, style);
            }
            canvas.put(right, y, on_right, style);
        };
        let height = u32::from(up) * 100 / u32::from(inside.height);
        if let Some(band) = overlay.band.filter(|it| it.height.abs_diff(height) < BAND_REACH) {
            let ink = match band.cause {
                BandCause::Feat => {
                    look.square(Square::Falling(Piece::ALL[usize::from(up) % Piece::ALL.len()]))
                }
                BandCause::LevelUp => look.level_tint(),
            };
            put_walls(look.either(['█'; 2], ['*'; 2]), look.fg(ink));
        }
        if let Some(shake) = overlay.shake {
            let walls = match shake {
                Shake::Left => look.either(['▌', '▌'], ['(', '|']),
                Shake::Right => look.either(['▐', '▐'], ['|', ')']),
            };
            put_walls(walls, look.text(Tone::Bad));
        }
        if (old_meter..meter).contains(&up) {
            canvas.put(left, y, look.either('▓', '!'), look.fg(look.flash()));
        }
    }
}
