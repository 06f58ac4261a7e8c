//! Every screen that seeded keys can reach, at every size and in every look.

use std::time::Duration;

use clap::Parser;
use ratatui::buffer::Buffer;
use tetris_app::{App, Host, Input, Key, MemoryStore, Part};

use super::look::Depth;
use super::*;
use crate::Flags;

const DEPTHS: [Depth; 4] = [Depth::True, Depth::Indexed, Depth::Sixteen, Depth::NoColour];

/// Shows `check` each view with the one before it, and a number to choose by.
fn wander(mut check: impl FnMut(&View, &View, usize)) {
    use Key::{Char, Down, Enter, Esc, Left, Right, Up};
    let keys = [
        Left,
        Left,
        Right,
        Right,
        Up,
        Down,
        Down,
        Down,
        Enter,
        Esc,
        Char(' '),
        Char(' '),
        Char('c'),
    ];
    let starts = [
        "",
        "",
        "",
        "--friend --rounds 1",
        "--rules wide",
        "--rules pocket",
        "--mode dig",
        "--mode zen",
    ];
    let store = MemoryStore::default();
    for (seed, flags) in (1_u64..).zip(starts) {
        let flags = Flags::parse_from(format!("tetris-tui {flags}").split_whitespace());
        let host = Host::new(store.clone(), seed, Duration::from_secs(seed));
        let mut app = App::new(&flags.options, host.without_quit()).unwrap();
        let (mut old, mut random) = (still(app.view()), seed);
        for step in 0..120 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            app.handle(
                Duration::from_millis(300) * step,
                Input::Tap(keys[(random >> 33) as usize % keys.len()]),
            );
            let new = still(app.view());
            check(&old, &new, (random >> 40) as usize);
            old = new;
        }
    }
}

fn look(view: &View, number: usize) -> Look {
    Look { depth: DEPTHS[number % 4], is_ascii: number.is_multiple_of(5), theme: view.theme }
}

fn painted(screen: Rect, part: Rect, look: Look, view: &View) -> (Buffer, bool) {
    let mut buffer = Buffer::empty(part);
    let fits = frame(&mut buffer, screen, look, view);
    (buffer, fits)
}

#[test]
fn every_screen_fits_80_by_24_with_its_whole_menu() {
    let screen = Rect::new(0, 0, 80, 24);
    wander(|_, view, _| {
        let (buffer, fits) = painted(screen, screen, look(view, 4), view);
        let is_too_tall =
            view.theme.marks_pieces() && view.wells.iter().any(|well| well.height > 20);
        assert_eq!(fits, !is_too_tall, "{view:?}");
        let text: String = buffer.content.iter().map(Cell::symbol).collect();
        for part in view.panel.iter().filter(|_| fits).flat_map(|panel| &panel.parts) {
            let Part::Menu(rows) = part else { continue };
            assert!(
                rows.iter().all(|row| text.contains(&row.label) && text.contains(&row.value)),
                "{buffer:?}"
            );
        }
    });
}

#[test]
fn no_size_of_terminal_panics_and_ascii_stays_ascii() {
    wander(|_, view, number| {
        let screen = Rect::new(0, 0, (number % 131) as u16, (number / 131 % 53) as u16);
        let look = look(view, number);
        let (buffer, _) = painted(screen, screen, look, view);
        assert!(!look.is_ascii || buffer.content.iter().all(|cell| cell.symbol().is_ascii()));
    });
}

#[test]
fn painting_only_the_damage_gives_the_same_screen() {
    let mut shortcuts = 0;
    wander(|old, new, number| {
        let (width, height) = [(80, 24), (44, 25), (110, 36), (90, 48)][number / 20 % 4];
        let (screen, look) = (Rect::new(0, 0, width, height), look(new, number));
        let part = damage(screen, look, old.clone(), new);
        if part != screen {
            shortcuts += 1;
            let (mut patched, patch) =
                (painted(screen, screen, look, old).0, painted(screen, part, look, new).0);
            part.positions().for_each(|place| patched[place] = patch[place].clone());
            assert_eq!(patched, painted(screen, screen, look, new).0);
        }
    });
    assert!(shortcuts > 50, "{shortcuts}");
}
