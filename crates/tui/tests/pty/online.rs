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

#[test]
fn under_the_kitty_protocol_caps_lock_types_capitals_and_shift_undoes_it() {
    let home = home();
    let mut game = asked_for_a_name(Kind::Kitty, home.path());
    game.send("\x1b[97;65u\x1b[97;65:3u\x1b[98:66;66u\x1b[98:66;66:3u\x1b[51;65u\x1b[51:35;66u");
    game.wait_for("[Ab3#_]");
}

#[test]
fn a_name_is_counted_shown_and_erased_by_whole_characters_and_says_when_it_is_full() {
    let home = home();
    let mut game = asked_for_a_name(Kind::Xterm, home.path());
    game.send(&format!("\x1b[200~{}\x1b[201~", "e\u{301}".repeat(17)));
    game.wait_for(&format!("[{}_]", "e".repeat(16)));
    game.wait_for("It is full");
    game.send("\x7f");
    game.wait_for(&format!("[{}_]", "e".repeat(15)));
    game.send("\r");
    let name = "e\u{301}".repeat(15);
    game.wait_until(|_| {
        std::fs::read_to_string(home.path().join("settings.toml")).unwrap().contains(&name)
    });
}
