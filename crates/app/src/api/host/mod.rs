//! What the app needs from the program that it runs in.

mod page;

use std::io;
use std::time::Duration;

use crate::base::OwnServer;

pub(crate) use self::page::WebPage;
use crate::base::{Abilities, Export, FileAccess, Network, Store};
use crate::screens::Calendar;

/// A store, a seed and the date, and what the shell can do.
pub struct Host {
    pub(crate) store: Box<dyn Store>,
    pub(crate) seed: u64,
    pub(crate) calendar: Calendar,
    pub(crate) utc_offset: fn(Duration) -> i32,
    pub(crate) abilities: Abilities,
    pub(crate) network: Option<Box<dyn Network>>,
    pub(crate) own_server: Option<Box<dyn OwnServer>>,
    pub(crate) page: Option<WebPage>,
    pub(crate) page_has_rooms: bool,
    pub(crate) files: FileAccess,
}

impl Host {
    /// `seed` must differ between launches, and `date` is the time since 1970 at launch.
    /// Outside a browser, `Host::native` finds all three.
    pub fn new(store: impl Store + 'static, seed: u64, date: Duration) -> Self {
        Self {
            store: Box::new(store),
            seed,
            utc_offset: |_| 0,
            calendar: Box::new(move |since_launch| date + since_launch),
            abilities: Abilities::default(),
            network: None,
            own_server: None,
            page: None,
            page_has_rooms: true,
            files: FileAccess::default(),
        }
    }

    /// The shell draws on a frame clock. Clocks then show fractions of a second, and the
    /// settings offer reduced motion.
    #[must_use]
    pub fn with_animation(mut self) -> Self {
        self.abilities.animates = true;
        self.with_effects()
    }

    /// The shell shows [effects](crate::Effect), so the settings offer reduced motion.
    #[must_use]
    pub fn with_effects(mut self) -> Self {
        self.abilities.shows_effects = true;
        self
    }

    /// The shell plays [cues](crate::App::take_cues), so the settings offer volume and mute.
    #[must_use]
    pub fn with_sound(mut self) -> Self {
        self.abilities.sounds = true;
        self
    }

    /// The shell plays [music](crate::App::music) too, so the settings offer its volume.
    #[must_use]
    pub fn with_music(mut self) -> Self {
        self.abilities.plays_music = true;
        self.with_sound()
    }

    /// The menus offer playing online. `Host::native` already has a network.
    #[must_use]
    pub fn with_network(mut self, network: impl Network + 'static) -> Self {
        self.network = Some(Box::new(network));
        self
    }

    /// A review rates its pieces on so many threads, and not in slices of
    /// [`App::advance`](crate::App::advance). `Host::native` already has one for each core.
    #[must_use]
    pub fn with_threads(mut self, count: usize) -> Self {
        self.abilities.threads = count;
        self
    }

    /// The shell puts [text](crate::App::take_copied) on a clipboard, so the links of rooms
    /// and boards are copied, and not only shown.
    #[must_use]
    pub fn with_clipboard(mut self) -> Self {
        self.abilities.has_clipboard = true;
        self
    }

    /// The menus offer to save replays and records. `save` must overwrite nothing, and gives the
    /// file's path, or its name if it is a browser's download. `Host::native` already saves.
    #[must_use]
    pub fn with_exports(
        mut self,
        save: impl FnMut(&Export) -> io::Result<String> + 'static,
    ) -> Self {
        self.files.save = Some(Box::new(save));
        self
    }

    /// The menus call `pick` to have the player choose a file, which the shell then gives to
    /// [`App::open_file`](crate::App::open_file). Without it, `Host::native` asks for a path.
    #[must_use]
    pub fn with_file_picker(mut self, pick: impl FnMut() + 'static) -> Self {
        self.files.pick = Some(Box::new(pick));
        self
    }

    /// The shell is a web page. Until the settings name a server, new rooms are made on that of its
    /// address. A `#CODE` there is joined at once. Else a query with `mode`, `rules`, `seed` or `fumen` starts a game.
    /// A [seat token](crate::App::seat_token) from before a reload takes its seat back.
    #[must_use]
    pub fn with_page(mut self, address: &str, seat_token: Option<&str>) -> Self {
        self.page = Some(WebPage {
            address: address.to_owned(),
            seat_token: seat_token.map(str::to_owned),
        });
        self
    }

    /// The page came from a host of plain files, where no room can be made.
    #[must_use]
    pub fn on_a_static_host(mut self) -> Self {
        self.page_has_rooms = false;
        self
    }

    /// The shell cannot end itself, as in a browser, so no menu offers to.
    #[must_use]
    pub fn without_quit(mut self) -> Self {
        self.abilities.quits = false;
        self
    }

    /// The store is not files that the player can open, so no screen speaks of any.
    #[must_use]
    pub fn without_files(mut self) -> Self {
        self.abilities.has_files = false;
        self
    }

    /// There may be no keyboard, as on a phone. Until a key comes, nothing offers or names one.
    #[must_use]
    pub fn without_keyboard(mut self) -> Self {
        self.abilities.has_keyboard = false;
        self
    }

    /// Saved files are named by the player's clock. This gives how many seconds that was ahead of
    /// UTC, at a time since 1970.
    #[must_use]
    pub fn with_utc_offset(mut self, offset: fn(Duration) -> i32) -> Self {
        self.utc_offset = offset;
        self
    }

    /// Games are dated by this, the time since 1970. Without it they are dated by the time since
    /// the launch, which is wrong if that clock stands still while the machine sleeps.
    #[must_use]
    pub fn with_calendar(mut self, date: impl Fn() -> Duration + 'static) -> Self {
        self.calendar = Box::new(move |_| date());
        self
    }
}
