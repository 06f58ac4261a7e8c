//! A name for everybody, and no two alike.

use unicode_segmentation::UnicodeSegmentation;

use crate::clean_name;
use crate::limits::LONGEST_NAME;

const COLOURS: [&str; 8] = ["Amber", "Blue", "Coral", "Green", "Indigo", "Red", "Silver", "Violet"];
const ANIMALS: [&str; 9] =
    ["Fox", "Otter", "Panda", "Owl", "Tiger", "Koala", "Heron", "Lynx", "Badger"];

/// The wanted name, with a number if it is taken. With none wanted, `number` picks a friendly one.
pub(super) fn free_name(wanted: &str, number: usize, taken: &[&str]) -> String {
    let name = match clean_name(wanted).trim() {
        "" => format!("{} {}", COLOURS[number % COLOURS.len()], ANIMALS[number % ANIMALS.len()]),
        name => name.to_owned(),
    };
    let numbered = |number: usize| {
        let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
        name.graphemes(true).take(LONGEST_NAME - suffix.len()).collect::<String>() + &suffix
    };
    let is_free =
        |name: &String| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase());
    (1..).map(numbered).find(is_free).unwrap_or_default()
}
