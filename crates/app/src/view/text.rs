//! Stressing and wrapping text.

use crate::base::words;

/// How to stress some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// Ordinary.
    Plain,
    /// An aside.
    Quiet,
    /// An achievement.
    Good,
    /// A fault or a loss.
    Bad,
}

/// Breaks a text into lines of at most `columns` characters.
///
/// ```
/// assert_eq!(tetris_app::wrap("Clear 40 lines, fast.", 10), ["Clear 40", "lines,", "fast."]);
/// ```
pub fn wrap(text: &str, columns: usize) -> Vec<&str> {
    wrap_by(text, columns as f32, |line| words::count_characters(line) as f32)
}

/// Breaks a text into lines that `measure` at most `width`, in any unit.
///
/// A line ends at a line break, a space or a hyphen. Only a word that is too long by itself is
/// cut, and a line has at least one character however narrow the width.
pub fn wrap_by(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> Vec<&str> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut rest = paragraph.trim_end();
        loop {
            let (line, after) = rest.split_at(line_end(rest, width, &measure));
            lines.push(line.trim_end());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Where the first line of a text ends.
fn line_end(text: &str, width: f32, measure: impl Fn(&str) -> f32) -> usize {
    let mut last_gap = None;
    for (start, letter) in text.char_indices() {
        let end = start + letter.len_utf8();
        if letter == ' ' {
            last_gap = Some(end);
        } else if start > 0 && measure(&text[..end]) > width {
            return last_gap.unwrap_or(start);
        } else if letter == '-' && last_gap != Some(start) {
            last_gap = Some(end);
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_be_exactly_as_wide_as_its_room() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("one two three", 6), ["one", "two", "three"]);
    }

    #[test]
    fn a_long_word_breaks_at_a_hyphen_or_else_anywhere() {
        assert_eq!(wrap("back-to-back", 9), ["back-to-", "back"]);
        assert_eq!(wrap("ööööö", 2), ["öö", "öö", "ö"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn line_breaks_blank_lines_and_indents_are_kept() {
        assert_eq!(wrap("Menu\n\n  Start", 9), ["Menu", "", "  Start"]);
    }
}
