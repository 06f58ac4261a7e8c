//! How times, clears and presses are put into words.

use tetris_core::{Clear, Micros, Piece, Press, Spin};
use unicode_segmentation::UnicodeSegmentation;

use super::action::Action;
use super::time::{MILLISECOND, SECOND};

/// Enough for the longest escape.
const MOST_CODE_POINTS_A_CHARACTER: usize = 12;

/// Text from outside, with no control or invisible characters and at most `most` others.
pub(crate) fn printable(text: &str, most: usize) -> String {
    let mut shown = String::new();
    let kept = first_characters(text, most);
    for character in kept.graphemes(true) {
        if character.starts_with(['\\', '"', '\'']) && character.len() == 1 {
            shown += character;
        } else {
            shown.extend(character.escape_debug().take(MOST_CODE_POINTS_A_CHARACTER));
        }
    }
    if kept.len() < text.len() { shown + "..." } else { shown }
}

/// A letter with its accents counts as one.
pub(crate) fn first_characters(text: &str, count: usize) -> &str {
    &text[..text.grapheme_indices(true).nth(count).map_or(text.len(), |(start, _)| start)]
}

pub(crate) fn count_characters(text: &str) -> usize {
    text.graphemes(true).count()
}

/// `1:05`, or `1:01:05`.
pub(crate) fn time(time: Micros) -> String {
    let minutes = time / SECOND / 60;
    let seconds = time / SECOND % 60;
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// `1:05.250`.
pub(crate) fn exact_time(exact: Micros) -> String {
    format!("{}.{:03}", time(exact), exact % SECOND / MILLISECOND)
}

/// Microseconds as milliseconds, with only the decimals that they need.
pub(crate) fn milliseconds(time: Micros) -> String {
    let text = format!("{}.{:03}", time / MILLISECOND, time % MILLISECOND);
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// A quotient to two decimals.
pub(crate) fn ratio(count: u64, per: u64) -> String {
    let hundredths = (count * 100 + per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A quotient to one decimal.
pub(crate) fn to_a_tenth(count: u64, per: u64) -> String {
    let tenths = (count * 10 + per / 2).checked_div(per).unwrap_or(0);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// `67%`.
pub(crate) fn percentage(part: u32, whole: u32) -> String {
    let (part, whole) = (u64::from(part), u64::from(whole));
    format!("{}%", (part * 100 + whole / 2).checked_div(whole).unwrap_or(0))
}

/// Over the whole milliseconds that a result shows.
pub(crate) fn pieces_a_second(placed: u32, time: Micros) -> String {
    ratio(u64::from(placed) * 1000, time / MILLISECOND)
}

/// An age, which unlike a date needs no time zone.
pub(crate) fn ago(milliseconds: u64) -> String {
    match milliseconds / 60_000 {
        0 => "just now".to_owned(),
        minutes @ ..120 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

/// `1 game`, or `2 games`.
pub(crate) fn counted(count: u64, thing: &str) -> String {
    if count == 1 { format!("1 {thing}") } else { format!("{count} {thing}s") }
}

/// `1st`, `12th` or `23rd`.
pub(crate) fn ordinal(place: u32) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

pub(crate) fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// `TIO`.
pub(crate) fn letters(pieces: &[Piece]) -> String {
    pieces.iter().copied().map(Piece::letter).collect()
}

/// A clear's name, and where they count its bonuses, a line each.
pub(crate) fn clear(clear: &Clear, bonuses: bool) -> Vec<String> {
    let rows = ["", "single", "double", "triple", "tetris"][clear.rows.min(4) as usize];
    let mut lines = match clear.spin {
        Spin::None => vec![capitalised(rows)],
        Spin::Mini => vec!["Mini T-spin".to_owned(), capitalised(rows)],
        Spin::Full => vec![format!("T-spin {rows}").trim_end().to_owned()],
    };
    if bonuses {
        if clear.perfect {
            lines.push("Perfect clear".to_owned());
        }
        if clear.back_to_back {
            lines.push("Back-to-back".to_owned());
        }
        if clear.combo > 1 {
            lines.push(format!("Combo {}", clear.combo - 1));
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

/// `hold Left, Turn, Right`.
pub(crate) fn presses(presses: &[Press]) -> String {
    const MOST: usize = 8;
    let name = |press: &Press| match *press {
        Press::Tap(steer) => Action::Steer(steer).label().to_owned(),
        Press::Held(steer) => format!("hold {}", Action::Steer(steer).label()),
    };
    let mut names: Vec<String> = presses.iter().take(MOST).map(name).collect();
    if presses.len() > MOST {
        names.push(format!("{} more", presses.len() - MOST));
    }
    if names.is_empty() { "just drop it".to_owned() } else { names.join(", ") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_marks_become_text() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}ö\\\n", 99), r"a\u{1b}[2J\u{9b}\u{202e}ö\\n");
        assert_eq!(printable("abcd", 3), "abc...");
        assert_eq!(printable("abc", 3), "abc");
    }

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(exact_time(65_250_999), "1:05.250");
        assert_eq!(time(3_665 * SECOND), "1:01:05");
        assert_eq!([0, 100_000, 16_700].map(milliseconds), ["0", "100", "16.7"]);
        assert_eq!([ratio(2, 3), ratio(1, 0)], ["0.67", "0.00"]);
    }
}
