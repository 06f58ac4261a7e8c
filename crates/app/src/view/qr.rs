//! A link, for a phone's camera.

use qrcode::{Color, EcLevel};

/// Two to a line of text, and with their border, so many still fit a panel.
const MOST_SQUARES: usize = 33;
/// What so many squares hold.
const MOST_BYTES: usize = 78;

/// A QR code. Paint it black on white whatever the theme, with a white border of two squares or
/// more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct QrCode {
    /// What it spells, which is also its plain-text form.
    pub text: String,
    /// From the top down, true where dark. It is square, and at most 33 a side.
    pub rows: Vec<Vec<bool>>,
}

impl QrCode {
    pub(crate) fn fits(text: &str) -> bool {
        text.len() <= MOST_BYTES
    }

    /// `None` for a text that is too long.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let code = qrcode::QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
        let side = Some(code.width()).filter(|&side| side <= MOST_SQUARES)?;
        let row = |row: &[Color]| row.iter().map(|&colour| colour == Color::Dark).collect();
        Some(Self { text: text.to_owned(), rows: code.to_colors().chunks(side).map(row).collect() })
    }
}
