//! Sizes and colours.

use tetris_core::Rules;
use tetris_testkit::terminal::{Color, Kind, LEFT, Terminal, command, home, home_with};

use crate::GAME;
use crate::playing::top_out;

const TRUE_COLOUR: (&str, &str) = ("COLORTERM", "truecolor");

fn start(
    home: &tempfile::TempDir,
    flags: &str,
    (name, value): (&str, &str),
    size: (u16, u16),
) -> Terminal {
    let mut command = command(GAME, home.path(), flags);
    command.env(name, value);
    Terminal::game(Kind::Xterm, command, size)
}

fn colours(game: &Terminal) -> Vec<Color> {
    let (rows, columns) = game.screen().size();
    let places =
        (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
    let cells = places.filter_map(|(row, column)| game.screen().cell(row, column));
    cells.flat_map(|cell| [cell.fgcolor(), cell.bgcolor()]).collect()
}

/// The width and height of each well, in characters, read off its walls.
fn wells(game: &Terminal) -> Vec<(usize, usize)> {
    let text = game.text();
    let floor = text.lines().find(|line| line.contains('▝')).unwrap_or_default();
    let columns =
        |mark| floor.chars().enumerate().filter(move |&(_, it)| it == mark).map(|(x, _)| x);
    let height = |x| text.lines().filter(|line| line.chars().nth(x) == Some('▌')).count();
    columns('▝').zip(columns('▘')).map(|(left, right)| (right - left - 1, height(right))).collect()
}

#[test]
fn every_rule_set_fits_80_by_24() {
    for rules in Rules::ALL {
        let home = home();
        let mut game = start(&home, &format!("--rules {}", rules.name()), TRUE_COLOUR, (80, 24));
        let (width, height) = (rules.width() as usize, rules.height() as usize);
        let size = if rules.name() == "wide" { (25, 13) } else { (2 * width, height) };
        game.wait_until(|it| wells(it) == [size]);
        for word in ["Score", "Best", "Lines", "Time", "P pause"] {
            game.wait_for(word);
        }
        assert_eq!(game.text().contains("Level"), rules.has_levels());
        assert_eq!(game.text().contains("Next"), rules.previews() > 0);
    }
}

#[test]
fn versus_fits_80_by_24_with_its_results_between_the_wells() {
    let home = home();
    let mut game = start(&home, "--friend --rounds 1 --pieces O", TRUE_COLOUR, (80, 24));
    game.wait_until(|it| wells(it) == [(20, 20); 2] && it.text().matches("Next").count() == 2);
    game.press_until(" \r", |it| it.text().contains("Play again"));
    game.wait_until(|it| wells(it) == [(20, 20); 2]);
}

#[test]
fn results_stand_beside_a_red_stack() {
    let home = home();
    let mut game = start(&home, "--pieces O", TRUE_COLOUR, (80, 24));
    top_out(&mut game);
    let is_red = |colour: &Color| matches!(colour, Color::Rgb(200.., ..60, ..60));
    game.wait_until(|it| {
        colours(it).into_iter().filter(is_red).count() >= 20 * 4 && wells(it) == [(20, 20)]
    });
}

#[test]
fn the_well_grows_and_shrinks_with_the_terminal() {
    let home = home();
    let mut game = start(&home, "--mode zen", TRUE_COLOUR, (80, 24));
    for (columns, rows, well) in
        [(80, 12, (10, 10)), (120, 40, (30, 30)), (160, 50, (40, 40)), (80, 24, (20, 20))]
    {
        game.resize(columns, rows);
        game.wait_until(|it| wells(it) == [well]);
    }
}

#[test]
fn too_small_it_pauses_takes_no_keys_and_names_a_size_that_is_enough() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode zen");
    game.resize(80, 21);
    game.wait_for("Needs 40x22, has 80x21");
    game.send("\r");
    std::thread::sleep(std::time::Duration::from_millis(500));
    game.resize(39, 22);
    game.wait_for("Needs 40x22, has 39x22");
    game.resize(40, 22);
    game.wait_for("> Resume");
}

#[test]
fn without_half_blocks_wide_asks_for_a_taller_terminal() {
    let colour_blind = "theme = \"colour-blind\"";
    for (flag, variable, settings) in
        [("--ascii", TRUE_COLOUR, ""), ("", ("NO_COLOR", "1"), ""), ("", TRUE_COLOUR, colour_blind)]
    {
        let home = home_with(settings);
        let mut game = start(&home, &format!("--rules wide {flag}"), variable, (80, 24));
        game.wait_for("Needs 70x27");
        game.resize(70, 27);
        game.wait_for("Resume");
    }
}

#[test]
fn each_terminal_gets_only_the_colours_that_it_has() {
    let check = |variable, is_allowed: fn(&Color) -> bool| {
        let home = home();
        let mut game = start(&home, "--mode zen", variable, (80, 24));
        game.wait_for("Score");
        game.wait_until(|it| colours(it).iter().skip(1).step_by(2).all(is_allowed));
        assert!(
            colours(&game).iter().all(|colour| is_allowed(colour) || *colour == Color::Default)
        );
    };
    check(TRUE_COLOUR, |colour| matches!(colour, Color::Rgb(..)));
    check(("TERM", "xterm-256color"), |colour| matches!(colour, Color::Idx(16..)));
    check(("TERM", "xterm"), |colour| matches!(colour, Color::Idx(..16)));
    check(("TERM", "vt100"), |colour| *colour == Color::Default);
    check(("NO_COLOR", "1"), |colour| *colour == Color::Default);
}

#[test]
fn a_linux_console_gets_no_256_colour_codes() {
    let home = home();
    let mut game = start(&home, "--mode zen", ("TERM", "linux"), (80, 24));
    game.wait_for("Score");
    assert!(colours(&game).contains(&Color::Idx(0)));
    assert_eq!(game.count("8;5;"), 0);
}

#[test]
fn with_the_ascii_flag_or_a_locale_without_utf8_every_byte_is_ascii() {
    for (flags, variable) in [("--ascii", TRUE_COLOUR), ("", ("LANG", "C"))] {
        let home = home();
        let mut game = start(&home, &format!("--mode marathon {flags}"), variable, (120, 40));
        top_out(&mut game);
        assert!(game.output.is_ascii());
    }
}

#[test]
fn a_move_with_its_ghost_takes_at_most_160_bytes() {
    for piece in "IOTSZJL".chars() {
        let home = home();
        let mut game = start(&home, &format!("--mode zen --pieces {piece}"), TRUE_COLOUR, (80, 24));
        // The least of three, since the clock may tick during one of them.
        let bytes_for_a_move = |_| {
            let ghost = |it: &Terminal| it.text().lines().find_map(|line| line.find("[]"));
            game.wait_until(|it| ghost(it).is_some());
            let (place, written) = (ghost(&game), game.output.len());
            game.send(LEFT);
            game.wait_until(|it| ghost(it) != place);
            std::thread::sleep(std::time::Duration::from_millis(20));
            game.catch_up();
            game.output.len() - written
        };
        let least = (0..3).map(bytes_for_a_move).min().unwrap();
        assert!(least <= 160, "{piece} takes {least}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn once_its_effects_are_over_a_finished_game_never_wakes() {
    let home = home();
    let mut game = Terminal::plain(Kind::Xterm, home.path(), "--mode marathon --pieces O");
    top_out(&mut game);
    game.wait_for_floor(&["....XX...."]);
    game.wait_until(|it| {
        let before = it.wake_ups();
        std::thread::sleep(std::time::Duration::from_millis(1500));
        it.wake_ups() == before
    });
}
