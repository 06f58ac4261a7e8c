use tetris_app::{Action, Input, Key, MemoryStore, Part, Square, View};
use tetris_core::{Rules, Steer};

use crate::player::{Player, host, options, refusal};

#[test]
fn one_enter_plays_a_modern_marathon() {
    let mut player = Player::new("");
    assert_eq!(player.view().screen, tetris_app::ScreenKind::Title);
    player.key(Key::Enter);
    assert_eq!(player.view().heading, "Marathon 150, modern");
    assert_eq!(player.well().next.unwrap().pieces.len(), 5);
}

#[test]
fn any_flag_skips_the_menu() {
    for flags in [
        "--rules modern",
        "--level 1",
        "--seed 0",
        "--pieces t",
        "--mode Marathon",
        "--demo",
        "--friend",
    ] {
        assert!(Player::new(flags).view().panel.is_none(), "{flags}");
    }
}

#[test]
fn a_wrong_flag_names_the_cause_and_the_valid_values() {
    for (flags, words) in [
        ("--rules nes", "modern, textbook, bare, pocket, arcade, wide"),
        ("--mode fast", "marathon, sprint, ultra, dig, zen, versus"),
        ("--pieces TQ", "unknown piece 'Q'; the pieces are I, O, T, S, Z, J, L"),
        ("--level 0", "the levels are 1 to 30"),
        ("--level 31", "the levels are 1 to 30"),
        ("--rules classic --level 30", "the levels are 0 to 29"),
        ("--rules bare --level 1", "the bare rules have no levels"),
        ("--mode versus --rules wide", "versus is played under modern"),
        ("--mode sprint --bot 3", "--bot is for versus, not for sprint"),
        ("--demo --rules pocket", "under the modern or the classic rules"),
        ("--friend --bot 1", "cannot be used with"),
        ("--replay no-such-file", "no-such-file: "),
        ("--opponent no-such-program", "no-such-program"),
    ] {
        assert!(refusal(flags).contains(words), "{flags}: {}", refusal(flags));
    }
}

#[test]
fn each_rule_set_shows_what_it_has() {
    for rules in Rules::ALL {
        let player = Player::new(&format!("--rules {}", rules.name()));
        let (well, view) = (player.well(), player.view());
        assert_eq!(
            !player.squares(|it| matches!(it, Square::Ghost(_))).is_empty(),
            rules.has_ghost()
        );
        assert_eq!(player.squares(|it| matches!(it, Square::Falling(_))).len(), 4);
        assert_eq!(well.next.map_or(0, |next| next.slots), rules.previews());
        assert_eq!(well.hold.is_some(), *rules == Rules::MODERN);
        let turns_back = view.pad.iter().any(|it| it.action == Action::Steer(Steer::Anticlockwise));
        assert_eq!(turns_back, view.hints.iter().any(|it| it.label == "rotate left"));
        assert_eq!(turns_back, ["modern", "textbook", "wide", "classic"].contains(&rules.name()));
    }
}

#[test]
fn a_pause_hides_the_well_and_stops_the_clock() {
    let mut player = Player::new("--seed 1");
    player.keys("c ");
    let before = player.well().rows;
    player.keys("p");
    assert!(player.squares(|it| it != Square::Empty).is_empty());
    assert!(
        player.well().next.unwrap().pieces.is_empty()
            && player.well().hold.unwrap().pieces.is_empty()
    );
    player.wait(60_000);
    assert_eq!(player.key(Key::Esc).well().rows, before);
}

#[test]
fn esc_never_quits_but_quit_does() {
    let mut player = Player::new("--seed 1");
    for _ in 0..3 {
        player.key(Key::Esc);
    }
    player.choose("Main menu").key(Key::Esc).key(Key::Esc);
    assert!(!player.app.has_quit());
    assert!(player.choose("Quit").app.has_quit());
}

#[test]
fn a_browser_is_offered_no_quit_and_a_terminal_no_volume() {
    let host =
        tetris_app::Host::new(MemoryStore::default(), 1, std::time::Duration::ZERO).without_quit();
    let mut player = Player::hosted(host, &options("").unwrap());
    assert!(!player.text().contains("Quit"));
    assert!(!player.choose("Settings").text().contains("Volume"));
}

#[test]
fn game_over_turns_the_stack_red_and_one_key_plays_again() {
    let mut player = Player::new("--rules bare --pieces IIO");
    player.keys("<<< >>>  ");
    assert_eq!((player.stat("Score"), player.callouts()), ("100".into(), vec!["Single".into()]));
    player.top_out().sees("Game over").sees("Score 100");
    assert!(player.squares(|it| matches!(it, Square::Settled(_))).is_empty());
    assert!(player.squares(|it| it == Square::Dead).len() > 20);
    player.key(Key::Enter);
    assert_eq!((player.title(), player.stat("Score")), ("".into(), "0".into()));
}

#[test]
fn a_pointer_chooses_rows_and_arrows_and_a_stale_target_does_nothing() {
    let mut player = Player::new("");
    let quit = player.row("Quit").target;
    let length = player.choose("Play").choose("Sprint").row("Length").target;
    player.wait(500);
    player.send(Input::Hover(length)).sees("> Length");
    let less = player.row("Level").arrows.unwrap()[0];
    player.send(Input::Click(less)).sees("> Level < 30 >").click("Start");
    assert_eq!(player.stat("Level"), "30");
    player.wait(1000);
    assert!(!player.send(Input::Click(quit)).app.has_quit());
}

#[test]
fn with_no_keys_a_game_wakes_once_a_second_and_a_menu_never() {
    let mut player = Player::new("");
    assert_eq!(player.wait(10_000), 0);
    assert_eq!(player.key(Key::Enter).wait(10_000), 10);
    player.keys("p").wait(1000);
    assert_eq!(player.app.next_wake(), None);
}

/// What `Panel` and `Caption` promise a shell.
pub(crate) fn assert_fits(view: &View) {
    let width = if view.wells.is_empty() { 72 } else { 30 };
    let mut height = 1;
    for part in view.panel.iter().flat_map(|panel| &panel.parts) {
        let text = part.to_string();
        height += 1 + match part {
            Part::Text(..) => text.chars().count().div_ceil(width - 4),
            _ => text
                .lines()
                .inspect(|line| assert!(line.chars().count() <= width, "{line}"))
                .count(),
        };
    }
    assert!(height <= 21, "{height} lines: {:?}", view.panel);
    for well in &view.wells {
        assert!(well.stats.len() <= 8 && well.stats.iter().all(|stat| stat.label.len() <= 7));
        assert!(well.callouts.len() <= 4 && well.callouts.iter().all(|it| it.text.len() <= 14));
    }
}

#[test]
fn random_input_never_panics_and_every_page_fits() {
    use rand::{Rng, SeedableRng};
    let mut keys = vec![Key::Left, Key::Right, Key::Up, Key::Esc, Key::Tab, Key::Super, Key::End];
    keys.extend([Key::Down, Key::Enter, Key::Char(' ')].repeat(5));
    keys.extend("zcpruhtbn".chars().map(Key::Char));
    for seed in 0..12 {
        let mut random = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: usize| random.next_u32() as usize % bound;
        let flags =
            ["", "--mode zen", "--mode dig --rules wide", "--friend --rounds 1"][seed as usize % 4];
        let mut player =
            Player::hosted(host(MemoryStore::default()).with_animation(), &options(flags).unwrap());
        for _ in 0..1500 {
            let key = keys[below(keys.len())];
            match below(40) {
                0 => _ = player.send(Input::Away),
                1 => _ = player.send(Input::Seek(below(100) as f32 / 90.0)),
                2 => _ = player.send(Input::Press(key)),
                3 => _ = player.send(Input::Tap(key)),
                4..12 => _ = player.wait(below(400) as u64),
                _ => _ = player.key(key),
            }
            assert_fits(&player.view());
        }
    }
}

#[test]
fn pieces_a_second_counts_the_time_up_to_the_last_piece() {
    let mut player = Player::expert("--pieces O");
    player.wait(1600);
    assert_eq!(player.keys(" ").stat("PPS"), "0.63");
    player.wait(2300);
    assert_eq!(player.stat("PPS"), "0.25");
}
