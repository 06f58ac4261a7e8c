//! Someone at the keyboard, with a clock of their own.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use clap::Parser;
use tetris_app::{
    App, Error, Host, Input, Key, MemoryStore, MenuRow, Options, Part, Record, Records, Square,
    Store, View, Well,
};
use tetris_bot::{Bot, BotInput, Strength};
use tetris_core::{Board, Deal, Driver, Piece, Rules, Setup, Steer};

pub const SPACE: Key = Key::Char(' ');

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    options: Options,
}

pub fn options(flags: &str) -> Result<Options, clap::Error> {
    Flags::try_parse_from(["tetris"].into_iter().chain(flags.split_whitespace()))
        .map(|it| it.options)
}

/// A thread's launches are a day apart and seeded in turn, so that each test repeats exactly.
pub fn host(store: impl Store + 'static) -> Host {
    thread_local!(static LAUNCHES: AtomicU64 = const { AtomicU64::new(0) });
    let launch = LAUNCHES.with(|count| count.fetch_add(1, Ordering::Relaxed));
    Host::new(store, launch, Duration::from_secs(1_800_000_000 + launch * 86_400)).with_sound()
}

pub fn refusal(flags: &str) -> String {
    match options(flags) {
        Ok(options) => App::new(&options, host(MemoryStore::default()))
            .err()
            .as_ref()
            .map(Error::to_string)
            .unwrap(),
        Err(error) => error.to_string(),
    }
}

pub fn records(store: &MemoryStore) -> Vec<Record> {
    Records::new(store.clone()).finished()
}

pub fn files(store: &MemoryStore, folder: &str) -> Vec<(String, String)> {
    let mut store = store.clone();
    let keys = store.list(folder).unwrap();
    keys.into_iter().map(|key| (key.clone(), store.get(&key).unwrap().unwrap())).collect()
}

pub struct Player {
    pub app: App,
    pub now: Duration,
}

impl Player {
    pub fn new(flags: &str) -> Self {
        Self::with(&MemoryStore::default(), flags)
    }

    pub fn with(store: &(impl Store + Clone + 'static), flags: &str) -> Self {
        Self::hosted(host(store.clone()), &options(flags).unwrap())
    }

    /// With every figure beside the well.
    pub fn expert(flags: &str) -> Self {
        let mut store = MemoryStore::default();
        store.put("settings.toml", "expert_figures = true").unwrap();
        Self::with(&store, flags)
    }

    pub fn hosted(host: Host, options: &Options) -> Self {
        let mut player =
            Self { app: App::new(options, host).unwrap(), now: Duration::from_secs(77) };
        player.app.advance(player.now);
        player
    }

    /// Sleeps as a terminal does, waking only when asked to. Gives the number of wake-ups.
    pub fn wait(&mut self, milliseconds: u64) -> u32 {
        let (end, mut wakes) = (self.now + Duration::from_millis(milliseconds), 0);
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake <= end) {
            assert!(wake > self.now, "the app asks to be woken in the past");
            self.now = wake;
            self.app.advance(wake);
            wakes += 1;
        }
        self.now = end;
        self.app.advance(end);
        wakes
    }

    pub fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(self.now, input);
        self
    }

    /// A press and its release, in no time.
    pub fn key(&mut self, key: Key) -> &mut Self {
        self.send(Input::Press(key)).send(Input::Release(key))
    }

    /// `<`, `>`, `^` and `v` are the arrows. A space drops, and is followed by a breath.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for letter in keys.chars() {
            self.key(match letter {
                '<' => Key::Left,
                '>' => Key::Right,
                '^' => Key::Up,
                'v' => Key::Down,
                letter => Key::Char(letter),
            });
            if letter == ' ' {
                self.wait(150);
            }
        }
        self
    }

    /// The first cell of each row that can be chosen, and whether the keyboard is on it.
    pub fn rows(&self) -> Vec<(String, bool)> {
        let rows = |part: Part| match part {
            Part::Menu(rows) | Part::Grid(rows) => {
                rows.into_iter().map(|row| (row.label, row.is_selected)).collect()
            }
            Part::Table(table) => {
                let rows = table.rows.into_iter().filter(|row| row.target.is_some());
                rows.map(|row| (row.cells[0].clone(), row.is_selected)).collect()
            }
            _ => Vec::new(),
        };
        self.view().panel.into_iter().flat_map(|panel| panel.parts).flat_map(rows).collect()
    }

    #[track_caller]
    pub fn row(&self, label: &str) -> MenuRow {
        let parts = self.view().panel.into_iter().flat_map(|panel| panel.parts);
        let mut rows = parts.flat_map(|it| {
            if let Part::Menu(rows) | Part::Grid(rows) = it { rows } else { Vec::new() }
        });
        rows.find(|row| row.label == label)
            .unwrap_or_else(|| panic!("no {label} in {}", self.text()))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.send(Input::Click(self.row(label).target))
    }

    pub fn select(&mut self, label: &str) -> &mut Self {
        for _ in 0..=self.rows().len() {
            if self.rows().contains(&(label.to_owned(), true)) {
                return self;
            }
            self.key(Key::Down);
        }
        panic!("no row {label} in\n{}", self.text());
    }

    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.select(label).key(Key::Enter)
    }

    /// From the title.
    pub fn open_records(&mut self) -> &mut Self {
        self.choose("Progress").choose("Records")
    }

    /// From the title.
    pub fn open_saved_games(&mut self) -> &mut Self {
        self.choose("Progress").choose("Saved games")
    }

    /// Leaves a pause, and waits for any countdown.
    pub fn resume(&mut self) -> &mut Self {
        self.choose("Resume");
        let is_counting = |well: Well| well.banner.is_some_and(|it| it.text.len() == 1);
        while is_counting(self.well()) {
            self.wait(100);
        }
        self
    }

    /// From the title, into the game that it offers to continue.
    pub fn play_on(&mut self) -> &mut Self {
        self.choose("Continue").resume()
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn title(&self) -> String {
        self.view().panel.map(|panel| panel.title).unwrap_or_default()
    }

    /// The panel, with runs of white space made single.
    pub fn text(&self) -> String {
        let parts = self
            .view()
            .panel
            .into_iter()
            .flat_map(|panel| panel.parts)
            .map(|part| format!(" {part}"));
        (self.title() + &parts.collect::<String>()).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no {words:?} in {:?}", self.text());
        self
    }

    pub fn notice(&self) -> String {
        self.view().notice.unwrap_or_default()
    }

    pub fn well(&self) -> Well {
        self.view().wells.swap_remove(0)
    }

    pub fn stat(&self, label: &str) -> String {
        self.well().stats.into_iter().find(|stat| stat.label == label).unwrap().value
    }

    pub fn callouts(&self) -> Vec<String> {
        self.well().callouts.into_iter().map(|caption| caption.text).collect()
    }

    /// The squares of the first well that have a role, from the floor and the left.
    pub fn squares(&self, has_role: impl Fn(Square) -> bool) -> Vec<(usize, usize)> {
        let rows = self.well().rows;
        let all = (0..rows.len()).flat_map(|y| (0..rows[y].len()).map(move |x| (x, y)));
        all.filter(|&(x, y)| has_role(rows[y][x])).collect()
    }

    /// The falling piece's leftmost column.
    pub fn column(&self) -> usize {
        self.squares(|it| matches!(it, Square::Falling(_))).into_iter().min().unwrap().0
    }

    /// The settled squares, top row first.
    pub fn stack(&self) -> Vec<String> {
        let letter =
            |it: &Square| if matches!(it, Square::Settled(_) | Square::Dead) { '#' } else { '.' };
        let rows = self
            .well()
            .rows
            .into_iter()
            .rev()
            .map(|row| row.iter().map(letter).collect::<String>());
        rows.skip_while(|row| !row.contains('#')).collect()
    }

    /// Drops pieces where they appear until the game ends, and waits for the results.
    pub fn top_out(&mut self) -> &mut Self {
        for _ in 0..400 {
            if self.view().panel.is_some() {
                self.wait(1600);
                return self;
            }
            if self.view().hints.iter().any(|hint| hint.label == "drop") {
                self.keys(" ");
            } else {
                self.send(Input::Press(Key::Down)).wait(400);
                self.send(Input::Release(Key::Down)).wait(20);
            }
        }
        panic!("the game would not end");
    }

    /// The steers that the bot would make for the modern piece on screen, which must be new.
    pub fn plan(&self) -> Vec<Steer> {
        let well = self.well();
        let falling = well.rows.iter().flatten().find_map(|it| match it {
            Square::Falling(piece) => Some(*piece),
            _ => None,
        });
        let next = well.next.unwrap().pieces.into_iter().map(|it| it.piece);
        let pieces: Vec<Piece> = falling.into_iter().chain(next).collect();
        let mut setup = Setup::new(Rules::MODERN, Deal::Fixed(pieces));
        setup.board = Board::from_picture(Rules::MODERN, &self.stack()).unwrap();
        (setup.hold, setup.gravity) = (well.hold.unwrap().pieces.first().map(|it| it.piece), false);
        let (mut driver, mut bot) = (Driver::new(setup).unwrap(), Bot::new(Strength::ALL[3], 0));
        let mut steers = Vec::new();
        while driver.game().placed() == 0 && !driver.game().is_over() {
            let now = bot.wake();
            if let Some(BotInput::Steer(steer)) = bot.act(&driver, now).unwrap() {
                let height =
                    |driver: &Driver| driver.game().falling().map_or(0, |it| it.corner().1);
                let before = height(&driver);
                driver.steer(now, steer);
                match steer {
                    Steer::SonicDrop => {
                        steers.extend((height(&driver)..before).map(|_| Steer::SoftDrop))
                    }
                    steer => steers.push(steer),
                }
            }
        }
        steers
    }

    /// Places one piece as the bot would, with the default keys, then waits.
    pub fn place(&mut self, pause: u64) {
        for steer in self.plan() {
            self.key(key_for(steer));
        }
        self.wait(pause);
    }

    /// Only a game with a line can be a best.
    pub fn clear_a_line(&mut self) -> &mut Self {
        while self.stat("Lines") == "0" {
            self.place(150);
        }
        self
    }

    /// Plays well until the game ends, and waits for the results.
    pub fn play_to_the_end(&mut self, pause: u64) -> &mut Self {
        self.wait(1500);
        for _ in 0..2000 {
            if self.view().panel.is_some() {
                self.wait(1600);
                return self;
            }
            self.place(pause);
        }
        panic!("the game would not end");
    }
}

pub fn key_for(steer: Steer) -> Key {
    match steer {
        Steer::Left => Key::Left,
        Steer::Right => Key::Right,
        Steer::SoftDrop => Key::Down,
        Steer::Clockwise => Key::Up,
        Steer::Anticlockwise => Key::Char('z'),
        Steer::HalfTurn => Key::Char('a'),
        Steer::Hold => Key::Char('c'),
        _ => SPACE,
    }
}

/// With `--pieces O`, these keys clear two rows and leave the well empty.
pub const FIVE_OS: &str = "<<<< <<  >> >>>> ";
