//! Typing and pasting in a field.

use tetris_testkit::terminal::{DOWN, Kind, Terminal, home};

fn asked_for_a_name(kind: Kind, home: &std::path::Path) -> Terminal {
    let mut game = Terminal::plain(kind, home, "");
    let releases = if kind == Kind::Kitty { ["\x1b[1;1:3B", "\x1b[13;1:3u"] } else { ["", ""] };
    let (down, enter) = (format!("{DOWN}{}", releases[0]), format!("\r{}", releases[1]));
    for row in ["> Versus", "> Online", "> Name"] {
        game.press_until(&down, |it| it.text().contains(row));
        game.press_until(&enter, |it| !it.text().contains(row));
    }
    game.wait_for("[_]");
    game
}

#[test]
fn a_field_takes_typing_and_pastes_marked_or_not_but_no_pasted_enter() {
    let home = home();
    let mut game = asked_for_a_name(Kind::Xterm, home.path());
    for (bytes, text) in
        [("M", "[M_]"), ("\x1b[200~ary\r\x03\x1b[201~", "[Mary_]"), (" Jones\r", "[Mary Jones_]")]
    {
        game.send(bytes);
        game.wait_for(text);
    }
}

#[test]
fn under_the_kitty_protocol_shift_types_capitals_and_signs() {
    let home = home();
    let mut game = asked_for_a_name(Kind::Kitty, home.path());
    game.send("\x1b[97:65;2u\x1b[97:65;2:3u\x1b[51:35;2u\x1b[51;1:3u\x1b[98u\x1b[98;1:2u");
    game.wait_for("[A#bb_]");
}
