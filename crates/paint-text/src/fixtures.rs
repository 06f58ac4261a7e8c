//! For tests: a player who reaches screens by keys, and those screens as text.

use std::time::Duration;

use clap::Parser;
use ratatui_core::layout::{Rect, Size};
use tetris_app::{App, Host, Input, Key, MemoryStore, Options, Part, ScreenKind, View};

use super::painter::Painter;
use crate::abilities::{Abilities, Colours};
use crate::cells::Cells;

const DEPTHS: [Colours; 4] = [Colours::True, Colours::Indexed, Colours::Sixteen, Colours::None];
pub(super) const RICH: Abilities = Abilities { colours: Colours::True, is_ascii: false };
pub(super) const PLAIN: Abilities = Abilities { colours: Colours::None, is_ascii: true };
pub(super) const DROP: Key = Key::Char(' ');

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

/// An app that gets a key every 0.7 seconds, which no guard takes for a slip.
pub(super) struct Player {
    pub(super) app: App,
    pub(super) now: Duration,
}

impl Player {
    pub(super) fn start(flags: &str, store: &MemoryStore, seed: u64) -> Self {
        let flags = Flags::parse_from(format!("tetris-tui {flags}").split_whitespace());
        let host = Host::new(store.clone(), seed, Duration::from_secs(seed));
        Self {
            app: App::new(&flags.options, host.without_quit().with_effects()).unwrap(),
            now: Duration::ZERO,
        }
    }

    pub(super) fn new(flags: &str) -> Self {
        Self::start(flags, &MemoryStore::default(), 1)
    }

    pub(super) fn tap(&mut self, key: Key) {
        self.app.handle(self.now, Input::Tap(key));
        self.now += Duration::from_millis(700);
        self.app.advance(self.now);
    }

    pub(super) fn tap_until(&mut self, key: Key, is_so: impl Fn(&View) -> bool) -> View {
        for _ in 0..200 {
            if is_so(&self.app.view()) {
                return self.app.view();
            }
            self.tap(key);
        }
        panic!("{key} never gets there from {:?}", self.app.view());
    }

    /// Tops out with a needless move for each piece, and opens the replay at a tip.
    pub(super) fn review(mut self) -> View {
        while self.app.view().screen != ScreenKind::Results {
            for key in [Key::Left, Key::Right, DROP] {
                self.tap(key);
            }
        }
        self.tap_until(Key::Down, |view| selected(view).is_some_and(|it| it.contains("replay")));
        self.tap_until(Key::Enter, |view| view.screen == ScreenKind::Replay);
        self.tap_until(Key::Char('n'), |view| view.panel.is_some())
    }
}

/// Shows `check` each view, and a number to choose by.
pub(super) fn wander(mut check: impl FnMut(&View, usize)) {
    use Key::{Char, Down, Enter, Esc, Left, Right, Up};
    let keys = [Left, Left, Right, Right, Up, Down, Down, Down, Enter, Esc, DROP, DROP, Char('c')];
    let games =
        ["--friend --rounds 1", "--rules wide", "--rules pocket", "--mode dig", "--mode zen"];
    let store = MemoryStore::default();
    for (seed, flags) in (1_u64..).zip(games.into_iter().chain([""; 3])) {
        let mut player = Player::start(flags, &store, seed);
        let mut random = seed;
        for _ in 0..120 {
            random = random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            player.tap(keys[(random >> 33) as usize % keys.len()]);
            check(&player.app.view(), (random >> 40) as usize);
        }
    }
}

pub(super) fn any_abilities(number: usize) -> Abilities {
    Abilities { colours: DEPTHS[number % 4], is_ascii: number.is_multiple_of(5) }
}

pub(super) fn text_of(cells: &Cells) -> String {
    let text = |row: Rect| row.positions().map(|place| cells[place].symbol).collect::<String>();
    cells.area().rows().map(|row| text(row) + "\n").collect()
}

pub(super) fn painted(view: &View, abilities: Abilities, width: u16, height: u16) -> String {
    text_of(
        Painter::new(abilities, Size::new(width, height))
            .paint(&mut view.clone(), Duration::ZERO)
            .cells,
    )
}

/// The first words of the selected row.
pub(super) fn selected(view: &View) -> Option<String> {
    view.panel.iter().flat_map(|panel| &panel.parts).find_map(|part| match part {
        Part::Menu(rows) => Some(rows.iter().find(|row| row.is_selected)?.label.clone()),
        Part::Table(table) => Some(table.rows.iter().find(|row| row.is_selected)?.cells[0].clone()),
        _ => None,
    })
}
