//! A number in figures three rows tall.

/// Five half-rows each, the top one first.
#[rustfmt::skip]
const GLYPHS: [(char, [&str; 5]); 14] = [
    ('0', ["###", "# #", "# #", "# #", "###"]),
    ('1', [" # ", "## ", " # ", " # ", "###"]),
    ('2', ["###", "  #", "###", "#  ", "###"]),
    ('3', ["###", "  #", " ##", "  #", "###"]),
    ('4', ["# #", "# #", "###", "  #", "  #"]),
    ('5', ["###", "#  ", "###", "  #", "###"]),
    ('6', ["###", "#  ", "###", "# #", "###"]),
    ('7', ["###", "  #", "  #", "  #", "  #"]),
    ('8', ["###", "# #", "###", "# #", "###"]),
    ('9', ["###", "# #", "###", "  #", "###"]),
    (':', [" ", "#", " ", "#", " "]),
    ('.', [" ", " ", " ", " ", "#"]),
    ('-', ["  ", "  ", "##", "  ", "  "]),
    (' ', [""; 5]),
];

/// `None` if it has a character that is not a figure, or is too wide.
pub(super) fn lines(number: &str, width: u16) -> Option<[String; 3]> {
    let mut lines = [const { String::new() }; 3];
    for letter in number.chars() {
        let (_, glyph) = GLYPHS.iter().find(|(known, _)| *known == letter)?;
        for (line, halves) in lines.iter_mut().zip(glyph.chunks(2)) {
            let is_set =
                |half: usize, x: usize| halves.get(half).is_some_and(|it| &it[x..=x] == "#");
            line.extend((0..glyph[0].len()).map(|x| match (is_set(0, x), is_set(1, x)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            }));
            line.push(' ');
        }
    }
    (lines[0].chars().count() <= usize::from(width)).then_some(lines)
}
