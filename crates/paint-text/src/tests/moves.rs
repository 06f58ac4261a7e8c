//! A move that is painted by itself, held to the view that follows it.

use std::time::Duration;

use tetris_app::{Input, Key};

use super::fixtures::{DROP, PLAIN, Player, RICH};
use crate::{Capabilities, Painter};

/// A player, and a screen that shows all that they have done.
struct Watched {
    player: Player,
    painter: Painter,
}

impl Watched {
    fn new(flags: &str, capabilities: Capabilities, columns: u16, rows: u16) -> Self {
        let painter = Painter::new(capabilities, columns, rows);
        let mut watched = Self { player: Player::new(flags), painter };
        for _ in 0..6 {
            watched.player.tap(Key::Char('q'));
        }
        watched.paint_view();
        watched
    }

    fn paint_view(&mut self) -> String {
        self.painter.paint(self.player.app.view(), self.player.now);
        self.painter.take_ansi()
    }

    /// Gives the text of the move, if the key made one.
    fn tap(&mut self, key: Key) -> Option<String> {
        self.player.app.handle(self.player.now, Input::Tap(key));
        self.painter.paint_move(&self.player.app.piece_move()?);
        Some(self.painter.take_ansi())
    }

    fn wait(&mut self, milliseconds: u64) {
        self.player.now += Duration::from_millis(milliseconds);
        self.player.app.advance(self.player.now);
    }
}

/// Plays seeded keys, and gives how many of them were painted as moves.
fn count_whole_moves(watched: &mut Watched) -> usize {
    use Key::{Char, Down, Left, Right, Up};
    let keys = [Left, Left, Left, Right, Right, Right, Up, Char('z'), Char('a'), Char('d')];
    let others = [Down, DROP, Char('c'), Char('h')];
    let keys = [&keys[..], &others].concat();
    let mut random = 1_u64;
    let mut moves = 0;
    for _ in 0..150 {
        random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let key = keys[(random >> 33) as usize % keys.len()];
        let quick = watched.tap(key).unwrap_or_default();
        let rest = watched.paint_view();
        if !quick.is_empty() {
            assert_eq!(rest, "", "{key} in {:?}", watched.player.app.view());
            moves += 1;
        }
        watched.wait(70);
        watched.paint_view();
    }
    moves
}

#[test]
fn a_move_that_is_painted_by_itself_leaves_nothing_for_the_view() {
    let games = ["--mode zen", "--mode sprint", "--mode dig", "--rules wide", "--friend"];
    let screens = [(RICH, 80, 24), (PLAIN, 110, 36), (RICH, 80, 18), (RICH, 110, 36)];
    for flags in games {
        for (capabilities, columns, rows) in screens {
            let moves = count_whole_moves(&mut Watched::new(flags, capabilities, columns, rows));
            assert!(moves > 15, "{moves} in {flags} at {columns} x {rows}");
        }
    }
}

#[test]
fn a_game_that_shows_its_charge_has_no_move_by_itself() {
    assert_eq!(count_whole_moves(&mut Watched::new("--rules classic", RICH, 80, 24)), 0);
}

#[test]
fn a_move_is_forgotten_as_time_passes() {
    let mut watched = Watched::new("--mode zen", RICH, 80, 24);
    assert_eq!(watched.tap(Key::Left), None, "its hint goes");
    assert!(watched.tap(Key::Left).is_some());
    watched.wait(1);
    assert_eq!(watched.player.app.piece_move(), None);
}

#[test]
fn a_move_from_where_the_piece_is_not_shown_waits_for_the_view() {
    let mut watched = Watched::new("--mode zen", RICH, 80, 24);
    watched.tap(Key::Left);
    assert_eq!(watched.tap(Key::Left).unwrap(), "");
    watched.paint_view();
    assert_ne!(watched.tap(Key::Left).unwrap(), "");
}
