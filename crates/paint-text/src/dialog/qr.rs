//! A QR code, two squares to a character.

use tetris_app::QrCode;

/// In squares. With more, the largest code would not fit 22 rows.
const BORDER: usize = 2;

/// The ink is the dark squares.
pub(super) fn lines(code: &QrCode) -> Vec<String> {
    let side = code.rows.len() + 2 * BORDER;
    let is_dark = |x: usize, y: usize| {
        let square = || code.rows.get(y.checked_sub(BORDER)?)?.get(x.checked_sub(BORDER)?);
        square() == Some(&true)
    };
    let character = |x, y| match (is_dark(x, y), is_dark(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    (0..side).step_by(2).map(|y| (0..side).map(|x| character(x, y)).collect()).collect()
}
