//! Keys as links and terminals deliver them, chords and pastes.

use std::thread::sleep;
use std::time::Duration;

use tetris_testkit::terminal::{CTRL_C, Kind, LEFT, RIGHT, Terminal, home, home_with};

const ZEN: &str = "--mode zen --pieces O";
const LEFT_TAP: &str = "\x1b[D\x1b[1;1:3D";

#[test]
fn an_arrow_that_arrives_in_two_parts_is_an_arrow() {
    let moves_left = || {
        let home = home();
        let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
        game.send("\x1b");
        sleep(Duration::from_millis(5));
        game.send("[D");
        let has_moved = |it: &Terminal| it.well().contains(&"...::.....".to_owned());
        game.wait_until(|it| has_moved(it) || it.text().contains("Resume"));
        has_moved(&game)
    };
    // A busy machine can stretch the gap until it rightly means Esc.
    assert!((0..3).any(|_| moves_left()));
}

#[test]
fn a_burst_of_any_length_is_read_to_its_end() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.send(&([LEFT, RIGHT].concat().repeat(1500) + LEFT));
    game.wait_for_floor(&["...::....."]);
    game.send(&("q".repeat(9000) + CTRL_C));
    assert_eq!(game.wait_for_exit(), 0);
}

#[test]
fn pastes_and_chords_do_nothing() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.send(" ");
    game.wait_for_floor(&["....##....", "....##...."]);
    let marked_paste = "\x1b[200~r\x1b[201~";
    for slip in [marked_paste, "cargo run\r", "\x12", "\x1br", "\x1b[114;5u", "\x1b[1;5C"] {
        game.send(slip);
        game.send(LEFT);
        game.wait_for_floor(&["...::.....", "....##....", "....##...."]);
        game.send(RIGHT);
        game.wait_for_floor(&["....::....", "....##....", "....##...."]);
        sleep(Duration::from_millis(60));
    }
}

#[test]
fn ctrl_c_quits_with_and_without_the_protocol_and_on_any_layout() {
    let [latin, russian, greek, hebrew] =
        ["\x1b[99;5u", "\x1b[1089;5u", "\x1b[968::99;5u", "\x1b[1489::99;5u"];
    for keys in [CTRL_C, latin, russian, greek, hebrew] {
        let home = home();
        let kind = if keys == CTRL_C { Kind::Xterm } else { Kind::Kitty };
        let mut game = Terminal::plain(kind, home.path(), ZEN);
        game.send(keys);
        assert_eq!(game.wait_for_exit(), 0);
    }
}

const CTRL_TURNS: &str = "[keys]\nturn_back = [\"Ctrl\"]";

#[test]
fn a_bound_ctrl_is_a_game_key_until_the_pause() {
    let home = home_with(CTRL_TURNS);
    let mut game = Terminal::plain(Kind::Kitty, home.path(), ZEN);
    let ctrl_c = "\x1b[57442;5u\x1b[99;5u\x1b[99;5:3u\x1b[57442;1:3u";
    let ctrl_z = ctrl_c.replace("99", "122");
    game.send(&[ctrl_c, &ctrl_z, LEFT_TAP].concat());
    game.wait_for_floor(&["...::....."]);
    game.send("\x1b[27u\x1b[27;1:3u");
    game.wait_for("Resume");
    game.send(ctrl_c);
    assert_eq!(game.wait_for_exit(), 0);
}

#[test]
fn where_ctrl_never_comes_alone_binding_it_takes_no_shortcut_away() {
    let home = home_with(CTRL_TURNS);
    let mut game = Terminal::plain(Kind::Xterm, home.path(), ZEN);
    game.send(CTRL_C);
    assert_eq!(game.wait_for_exit(), 0);
}

/// Shift goes down, then the key, and Shift comes up first.
fn shifted(key: char, types: char) -> String {
    let (key, types) = (u32::from(key), u32::from(types));
    format!(
        "\x1b[57441;2u\x1b[{key}:{types};2u\x1b[{key}:{types};2:2u\x1b[57441;1:3u\x1b[{key};1:3u"
    )
}

#[test]
fn a_question_mark_opens_and_closes_the_help_on_any_layout() {
    for key in ['/', 'ß', ',', '7'] {
        let home = home();
        let mut game = Terminal::plain(Kind::Kitty, home.path(), ZEN);
        game.send(&shifted(key, '?'));
        game.wait_for("Topic");
        game.press_until(&shifted(key, '?'), |it| it.text().contains("Resume"));
    }
}

#[test]
fn a_bound_slash_moves_and_lets_go_with_shift_down() {
    let home = home_with("[keys]\nleft = [\"/\"]");
    let mut game = Terminal::plain(Kind::Kitty, home.path(), ZEN);
    game.send("\x1b[47:63;2u\x1b[47:63;2:3u");
    sleep(Duration::from_millis(600));
    game.wait_for_floor(&["...::....."]);
}
