//! Small pictures, and the second pane that says what the selected row stands for.

use ratatui_core::layout::{Rect, Size};
use ratatui_core::text::Line;
use tetris_app::{Picture, Preview, Square, Tone};

use crate::canvas::Canvas;
use crate::square::{self, Corner};
use crate::text;

/// The pane, with the line that parts it from the rows.
pub(super) const SIZE: Size = Size::new(44, 13);
pub(super) const PICTURE: Size = Size::new(16, 6);
/// A picture's place in a line of them.
pub(super) const PICTURE_COLUMNS: u16 = 19;

pub(super) fn draw(canvas: &mut Canvas, preview: &Preview, area: Rect) {
    let look = canvas.look;
    for y in area.y..area.bottom() {
        canvas.put(area.x, y, look.either('│', '|'), look.fg(look.wall()));
    }
    let inside = Rect { x: area.x + 2, width: area.width - 3, ..area };
    let mut words = inside;
    if let Some(picture) = &preview.picture {
        draw_picture(canvas, picture, inside);
        words.x += PICTURE.width + 2;
        words.width -= PICTURE.width + 2;
    }
    let mut lines = vec![Line::styled(&preview.title, look.bold(look.accent()))];
    lines.extend(text::wrap(&preview.description, words.width, look.text(Tone::Plain)));
    canvas.lines(words, &lines);

    let top = (PICTURE.height.max(lines.len() as u16) + 1).min(inside.height);
    let wrap = |(note, tone): &(String, Tone)| text::wrap(note, inside.width, look.text(*tone));
    let notes: Vec<Line> = preview.notes.iter().flat_map(wrap).collect();
    canvas.lines(Rect { y: inside.y + top, height: inside.height - top, ..inside }, &notes);
}

/// Side by side, each over its caption. In a low area only the captions show.
pub(super) fn draw_line(canvas: &mut Canvas, pictures: &[(Picture, String)], area: Rect) {
    let style = canvas.look.text(Tone::Plain);
    for (x, (picture, caption)) in (area.x..).step_by(PICTURE_COLUMNS.into()).zip(pictures) {
        let place = Rect { x, width: PICTURE_COLUMNS - 1, ..area }.intersection(area);
        draw_picture(canvas, picture, Rect { height: area.height - 1, ..place });
        canvas.line(place, area.bottom() - 1, &Line::styled(caption, style));
    }
}

/// In the top left corner of the area, if it fits. A wider one loses its right end.
fn draw_picture(canvas: &mut Canvas, picture: &Picture, area: Rect) {
    if area.width < PICTURE.width || area.height < PICTURE.height {
        return;
    }
    for y in 0..PICTURE.height {
        for x in 0..PICTURE.width / 2 {
            let square = picture.rows.get(usize::from(y)).and_then(|row| row.get(usize::from(x)));
            let corner =
                Corner { column: area.x + 2 * x, half_row: 2 * (area.y + PICTURE.height - 1 - y) };
            square::draw(canvas, square.copied().unwrap_or(Square::Empty), 2, corner);
        }
    }
}
