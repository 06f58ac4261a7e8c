//! People's names, counted in what a reader takes for one character.

use unicode_segmentation::UnicodeSegmentation;

use crate::limits::LONGEST_NAME;

/// A pile of accents would cover the lines around it.
const MOST_CODE_POINTS_A_CHARACTER: usize = 8;

/// The first 16 characters that can be seen, each with its accents.
pub fn clean_name(name: &str) -> String {
    let printable: String = name.chars().filter(|&letter| is_printable(letter)).collect();
    let characters = printable.trim_start_matches(JOINERS).graphemes(true).take(LONGEST_NAME);
    characters.flat_map(|character| character.chars().take(MOST_CODE_POINTS_A_CHARACTER)).collect()
}

/// They are hidden, but Persian and emoji are spelt with them.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// A fixed list, so that every build agrees whatever its Unicode tables.
fn is_printable(letter: char) -> bool {
    let is_hidden_or_reorders = matches!(
        letter,
        '\u{ad}'
            | '\u{61c}'
            | '\u{180e}'
            | '\u{200b}'
            | '\u{200e}'..='\u{200f}'
            | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{feff}'
            | '\u{fff0}'..='\u{ffff}'
            | '\u{e0000}'..
    );
    !letter.is_control() && !is_hidden_or_reorders
}
