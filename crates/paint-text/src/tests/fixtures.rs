//! For tests: a player who reaches screens by keys, and those screens as text.

use std::time::Duration;

use clap::Parser;
use tetris_app::{App, Host, Input, Key, MemoryStore, Options, Part, ScreenKind, View};

use crate::capabilities::{Capabilities, ColourDepth};
use crate::painter::Painter;

const DEPTHS: [ColourDepth; 4] =
    [ColourDepth::True, ColourDepth::Indexed, ColourDepth::Basic, ColourDepth::None];
pub(crate) const RICH: Capabilities = Capabilities { colours: ColourDepth::True, is_ascii: false };
pub(crate) const PLAIN: Capabilities = Capabilities { colours: ColourDepth::None, is_ascii: true };
pub(crate) const DROP: Key = Key::Char(' ');

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

/// An app that gets a key every 0.7 seconds, which no guard takes for a slip.
pub(crate) struct Player {
    pub(crate) app: App,
    pub(crate) now: Duration,
}

impl Player {
    pub(crate) fn start(flags: &str, store: &MemoryStore, seed: u64) -> Self {
        let flags = Flags::parse_from(format!("tetris-tui {flags}").split_whitespace());
        let host = Host::new(store.clone(), seed, Duration::from_secs(seed));
        Self {
            app: App::new(&flags.options, host.without_quit().with_effects()).unwrap(),
            now: Duration::ZERO,
        }
    }

    pub(crate) fn new(flags: &str) -> Self {
        Self::start(flags, &MemoryStore::default(), 1)
    }

    pub(crate) fn tap(&mut self, key: Key) {
        self.app.handle(self.now, Input::Tap(key));
        self.now += Duration::from_millis(700);
        self.app.advance(self.now);
    }

    pub(crate) fn tap_until(&mut self, key: Key, is_so: impl Fn(&View) -> bool) -> View {
        for _ in 0..200 {
            if is_so(&self.app.view()) {
                return self.app.view();
            }
            self.tap(key);
        }
        panic!("{key} never gets there from {:?}", self.app.view());
    }

    /// Tops out with a needless move for each piece, and opens the replay at a tip.
    pub(crate) fn review(mut self) -> View {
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
pub(crate) fn visit_screens(mut check: impl FnMut(&View, usize)) {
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

pub(crate) fn any_capabilities(number: usize) -> Capabilities {
    Capabilities { colours: DEPTHS[number % 4], is_ascii: number.is_multiple_of(5) }
}

pub(crate) fn painted(view: &View, capabilities: Capabilities, width: u16, height: u16) -> String {
    Painter::new(capabilities, width, height).paint(view.clone(), Duration::ZERO).to_string()
}

/// The first words of the selected row.
pub(crate) fn selected(view: &View) -> Option<String> {
    view.panel.iter().flat_map(|panel| &panel.parts).find_map(|part| match part {
        Part::Menu(rows) => Some(rows.iter().find(|row| row.is_selected)?.label.clone()),
        Part::Table(table) => Some(table.rows.iter().find(|row| row.is_selected)?.cells[0].clone()),
        _ => None,
    })
}
