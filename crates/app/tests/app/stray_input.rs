//! Input that was meant for one screen does nothing on the next.

use tetris_app::{Action, Input, Key, MemoryStore, Part, ScreenKind, Store, Target};
use tetris_core::Steer;

use crate::fixtures::GAMES;
use crate::player::{Player, files, records};

fn first_table_row(player: &Player) -> Target {
    let parts = player.view().panel.unwrap().parts;
    let target = |part: Part| if let Part::Table(it) = part { it.rows[0].target } else { None };
    parts.into_iter().find_map(target).unwrap()
}

fn is_on(player: &Player, screen: ScreenKind) -> bool {
    player.view().screen == screen
}

#[test]
fn a_double_click_on_a_saved_game_opens_it_and_no_more() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode marathon").keys("  ");
    let saved = files(&store, "saves");
    let mut player = Player::with(&store, "");
    let row = first_table_row(player.open_saved_games());
    player.send(Input::Click(row)).wait(499);
    player.click("Restart").sees("Paused");
    assert_eq!(files(&store, "saves"), saved);
    player.wait(1);
    assert!(is_on(player.click("Resume"), ScreenKind::Play));
}

#[test]
fn a_double_tap_on_settings_changes_no_setting_but_quick_taps_on_an_arrow_all_count() {
    let mut player = Player::new("");
    player.click("Settings").wait(150);
    let arrow = |player: &Player, label| Input::Click(player.row(label).arrows.unwrap()[0]);
    player.click("Mute").sees("Mute [ ] off").wait(400);
    let fewer = arrow(&player, "Previews");
    player.sees("Previews < 5 >").send(fewer).send(fewer).sees("Previews < 3 >");
}

#[test]
fn a_double_click_does_not_answer_the_question_that_it_opens() {
    let mut player = Player::new("--mode zen");
    player.keys(" ").wait(61_000);
    player.keys("p").click("End game").wait(150);
    player.click("End game").sees("End the game?");
}

#[test]
fn a_friend_who_plays_on_into_a_pause_chooses_nothing() {
    for pause in [Input::Press(Key::Char('p')), Input::Away] {
        let mut player = Player::new("--friend");
        player.wait(1500);
        let stack = player.keys(" ").stack();
        player.send(pause);
        for _ in 0..10 {
            player.key(Key::Down).wait(200);
            player.key(Key::Enter).wait(200);
        }
        player.wait(1500);
        assert_eq!(player.sees("Paused > Resume").resume().stack(), stack);
    }
}

#[test]
fn drops_that_go_on_through_a_top_out_leave_the_results_up() {
    let drop = Action::Steer(Steer::HardDrop);
    for (flags, inputs, gap) in [
        ("--mode marathon", [Input::PadDown(drop), Input::PadUp(drop)], 900),
        ("--mode marathon", [Input::Tap(Key::Char(' ')), Input::Tap(Key::Enter)], 200),
        ("--friend --rounds 1", [Input::Press(Key::Enter), Input::Release(Key::Enter)], 400),
        ("--friend --rounds 1", [Input::Tap(Key::Enter), Input::Release(Key::Enter)], 1300),
    ] {
        let store = MemoryStore::default();
        let mut player = Player::with(&store, flags);
        for _ in 0..80 {
            player.send(inputs[0]).send(inputs[1]).wait(gap);
        }
        assert!(is_on(&player, ScreenKind::Results) && records(&store).len() == 1, "{flags}");
        player.wait(1500);
        assert!(is_on(player.key(Key::Enter), ScreenKind::Play), "{flags}");
    }
}

#[test]
fn a_finger_that_goes_on_tapping_where_the_pad_was_chooses_no_row() {
    let mut player = Player::new("--mode marathon");
    while is_on(&player, ScreenKind::Play) {
        player.keys(" ");
    }
    for _ in 0..10 {
        player.click("Main menu").sees("Game over").wait(400);
    }
}

#[test]
fn a_shortcut_with_r_is_no_restart() {
    for modifier in [Key::Ctrl, Key::Alt, Key::Super] {
        let mut player = Player::new("--mode marathon");
        player.keys(" ").send(Input::Press(modifier)).keys("r").send(Input::Release(modifier));
        assert!(!player.stack().is_empty(), "{modifier}");
        assert!(player.keys("r").stack().is_empty(), "{modifier}");
    }
}

#[test]
fn a_held_enter_goes_one_screen_deep() {
    let mut player = Player::new("");
    player.select("Play");
    for _ in 0..30 {
        player.send(Input::Press(Key::Enter)).wait(33);
    }
    assert_eq!(player.title(), "Play");
}

#[test]
fn an_arrow_moves_no_row_however_often_it_is_clicked() {
    let mut store = MemoryStore::default();
    store.put("games/1", GAMES[0].text).unwrap();
    for (path, label) in [
        (&["Progress", "Records"][..], "Mode"),
        (&["Progress", "Records"], "Rules"),
        (&["Progress", "Records"], "Level"),
        (&["Play", "Sprint"], "Level"),
        (&["Versus"], "First to"),
    ] {
        let mut player = Player::with(&store, "");
        path.iter().for_each(|row| _ = player.choose(row));
        let menu_rows = |player: &Player| -> Vec<Target> {
            let parts = player.view().panel.unwrap().parts.into_iter();
            let menus = parts.map_while(|it| if let Part::Menu(it) = it { Some(it) } else { None });
            menus.flatten().map(|row| row.target).collect()
        };
        let (rows, arrow) = (menu_rows(&player), player.row(label).arrows.unwrap()[1]);
        for _ in 0..8 {
            let before = player.row(label).value;
            assert_ne!(player.send(Input::Click(arrow)).row(label).value, before);
            assert_eq!(menu_rows(&player), rows, "{label}");
        }
    }
}

#[test]
fn other_rules_in_the_records_move_no_cursor_and_change_no_choice() {
    let mut player = Player::new("");
    player.open_records().select("Rules");
    while player.row("Rules").value != "bare" {
        player.key(Key::Right);
    }
    player.key(Key::Esc).sees("> Records").key(Key::Esc).sees("> Progress");
    player.sees("Start Marathon 150, modern");
}

#[test]
fn the_titles_cursor_stays_on_its_row_when_continue_goes() {
    let store = MemoryStore::default();
    Player::with(&store, "--mode marathon").keys(" ");
    let mut player = Player::with(&store, "");
    player.open_saved_games().key(Key::Delete).choose("Delete").key(Key::Esc).key(Key::Esc);
    assert!(!player.sees("> Progress").text().contains("Continue"));
}

#[test]
fn the_shift_of_a_question_mark_holds_no_piece_and_a_shift_by_itself_does() {
    let mut player = Player::new("--mode marathon");
    let before = player.keys("<<").well();
    player.send(Input::Press(Key::Shift)).wait(120);
    player.key(Key::Char('?')).send(Input::Release(Key::Shift)).sees("Help");
    let after = player.key(Key::Esc).resume().well();
    assert_eq!((&after.rows, &after.hold, after.next), (&before.rows, &before.hold, before.next));
    assert_eq!(player.view().heading, "Marathon, modern");

    let held = player.key(Key::Shift).keys("?").key(Key::Esc).resume().well().hold;
    assert_eq!(held.unwrap().pieces.len(), 1);
}
