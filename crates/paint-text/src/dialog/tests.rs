//! The records' chart in terminals of several heights, and a history that goes on.

use std::time::Duration;

use tetris_app::{App, Host, Input, Key, MemoryStore, Options, Part, Store, View};

use crate::tests::fixtures::{PLAIN, RICH, painted, selected};

const SPRINT: &str = include_str!("../../../app/tests/fixtures/v1/sprint.json");

/// Of so many sprints, which differ only in their ids.
fn records(games: u32, rows: &[&str]) -> View {
    let mut store = MemoryStore::default();
    for game in 10..10 + games {
        let text = SPRINT.replace("61da", &format!("00{game}"));
        store.put(&format!("games/{game}"), &text).unwrap();
    }
    let mut app = App::new(&Options::default(), Host::new(store, 1, Duration::ZERO)).unwrap();
    let steps = [("Progress", Key::Enter), ("Records", Key::Enter)].into_iter();
    let steps = steps.chain([("Mode", Key::Right), ("Level", Key::Right)]);
    for (label, key) in steps.chain(rows.iter().map(|&row| (row, Key::Enter))) {
        for _ in 0..20 {
            if selected(&app.view()).as_deref() != Some(label) {
                app.handle(Duration::ZERO, Input::Tap(Key::Down));
            }
        }
        app.handle(Duration::ZERO, Input::Tap(key));
    }
    app.view()
}

#[test]
fn a_chart_gives_up_rows_before_anything_else_is_cut() {
    let view = records(20, &[]);
    for (height, plot_rows) in [(40, 13), (24, 7), (22, 7), (18, 3)] {
        let screen = painted(&view, RICH, 80, height);
        let is_plot = |row: &&str| row.matches(['│', '┤']).count() == 3;
        assert_eq!(screen.lines().filter(is_plot).count(), plot_rows, "{screen}");
        let is_braille = |letter: char| ('⠁'..='⣿').contains(&letter);
        assert_eq!(screen.matches(is_braille).count(), 66, "a level line\n{screen}");
        for words in ["Length", "─ best", "Finesse", "20 games", "0:44 ┤"] {
            assert!(screen.contains(words), "{words}\n{screen}");
        }
    }
}

#[test]
fn a_plain_terminal_draws_a_chart_in_letters() {
    let screen = painted(&records(20, &[]), PLAIN, 80, 22);
    assert!(screen.contains(". game  - best  * last 5") && screen.contains("---***"), "{screen}");
}

#[test]
fn each_of_a_few_games_shows_though_a_line_runs_through_it() {
    for games in [1, 6, 14] {
        let view = records(games, &[]);
        for (look, dot) in [(RICH, '•'), (PLAIN, 'o')] {
            let screen = painted(&view, look, 80, 22);
            let line = screen.lines().find(|line| line.contains("  0:44 ")).expect(&screen);
            assert_eq!(line.matches(dot).count(), games as usize, "{screen}");
            assert!(screen.contains(&format!("{dot} game")), "{screen}");
        }
    }
}

#[test]
fn a_history_shows_which_way_it_goes_on() {
    let mut view = records(20, &["History"]);
    let marks = |view: &View| ['↑', '↓'].map(|mark| painted(view, RICH, 80, 22).contains(mark));
    assert_eq!(marks(&view), [false, true]);
    let Part::Table(table) = &mut view.panel.as_mut().unwrap().parts[1] else { panic!() };
    table.excerpt.as_mut().unwrap().beyond = [2, 0];
    assert_eq!(marks(&view), [true, false]);
}
