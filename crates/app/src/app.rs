//! The app: a clock, the stack of screens, and the way from an input to the one on top.

use std::task::Waker;
use std::time::Duration;

use tetris_core::Micros;

use crate::api::{FirstScreen, Host, Options, WebPage};
use crate::base::{Action, Cue, Direction, Error, Key, MILLISECOND, Music, SECOND, soonest};
use crate::controls::{Controls, Input, Intent, Players, Scheme};
use crate::mode::Source;
use crate::screens::{self, IfEmpty, OnlineAccess, Services, Stack, Transition};
use crate::settings::{Setting, Settings};
use crate::view::{PieceMove, View};

/// Waking this much later than asked means a stall or a suspend.
const STALL: Micros = SECOND;

/// Far more than any field takes.
const LONGEST_TYPED: usize = 2000;

/// The whole game but for the clock, the keyboard and the screen.
///
/// Times may come from any clock that never runs backwards; the app's own starts with the first
/// one that it is given. Dropping it saves the game in progress.
pub struct App {
    services: Services,
    controls: Controls,
    screens: Stack,
    /// The first time that it was given.
    epoch: Option<Duration>,
}

impl App {
    /// Reads the settings, and opens the menu or what the options ask for.
    pub fn new(options: &Options, host: Host) -> Result<Self, Error> {
        let mut services = Services::new(host.store, host.seed, host.calendar, host.abilities);
        let address =
            host.page.as_ref().filter(|_| host.page_has_rooms).map(|it| it.address.as_str());
        services.online = OnlineAccess::new(host.network, host.own_server, address);
        services.files = host.files;
        services.utc_offset = host.utc_offset;
        let first = match (options.first_screen("--")?, &host.page) {
            (FirstScreen::Title, Some(page)) => {
                open_page(page, &mut services).unwrap_or_else(|fault| {
                    services.notices.show_answer(fault);
                    Transition::Home
                })
            }
            (first_screen, _) => open(first_screen, &mut services)?,
        };
        let controls = Controls::new(Scheme::Menu(Players::One));
        let mut app = Self { services, controls, screens: Stack::default(), epoch: None };
        app.apply_transition(first);
        app.services.settle();
        Ok(app)
    }

    /// Lets time pass, then takes one input.
    pub fn handle(&mut self, now: Duration, input: Input) {
        self.pass_time(now);
        if input.is_a_key_press() {
            self.services.abilities.has_keyboard = true;
            self.services.only_taps = matches!(input, Input::Tap(_));
        }
        self.translate(input);
        self.services.settle();
    }

    /// Lets time pass, then takes the whole of a paste. A field takes it as typing, and a menu
    /// opens the fumen, replay or file that it holds or names. During play it does nothing.
    pub fn paste(&mut self, now: Duration, text: &str) {
        self.pass_time(now);
        let is_typing = self.screens.top().scheme() == Scheme::Typing;
        if is_typing && !self.screens.top().opens_a_paste() {
            for letter in text.chars().filter(|it| !it.is_control()).take(LONGEST_TYPED) {
                self.translate(Input::Type(letter));
            }
        } else if !text.trim().is_empty() {
            self.open(|services| screens::open_paste(text, services));
        }
        self.services.settle();
    }

    /// Lets time pass, then takes a file that was dropped or picked: a replay, exported records,
    /// or a text with a fumen. `name` is what messages call it. During play it does nothing.
    pub fn open_file(&mut self, now: Duration, name: &str, bytes: &[u8]) {
        self.pass_time(now);
        self.open(|services| screens::open_file(name, bytes, services));
        self.services.settle();
    }

    /// Lets time pass. Call it on every frame, or at [`next_wake`](Self::next_wake). If that is
    /// missed by over a second, the game pauses instead of catching up.
    pub fn advance(&mut self, now: Duration) {
        self.pass_time(now);
        if let Some(intent) = self.controls.repeat(self.services.bindings(), self.services.now) {
            self.deliver(intent);
        }
        self.screens.top_mut().work();
        self.services.settle();
    }

    /// What is on screen now.
    pub fn view(&self) -> View {
        let services = &self.services;
        let mut view = self.screens.top().view(services);
        view.screen_id = services.screen_id;
        view.is_online = services.online.is_connected();
        view.theme = services.settings().theme();
        view.palette = view.palette.in_theme(view.theme);
        if services.settings().is_on(Setting::ReducedMotion) {
            view.show_without_motion();
        }
        view.notice = match (view.notice.take(), services.notices.shown()) {
            (Some(own), Some(general)) => Some(format!("{own} {general}")),
            (own, general) => own.or(general),
        };
        if self.controls.listens_again_at(services.now).is_some() {
            view.show_as_waiting();
        }
        if !services.abilities.has_controls() {
            view.show_without_keyboard();
        }
        view
    }

    /// What the last input changed, if it only shifted or turned a piece. This takes far less
    /// time than a [`view`](Self::view), so a shell may show it first and take the view after.
    pub fn piece_move(&self) -> Option<PieceMove> {
        self.screens.top().piece_move(&self.services)
    }

    /// When to call [`advance`](Self::advance) if no input comes first. Until then nothing in
    /// the view changes, except ages and an animating shell's clock.
    pub fn next_wake(&self) -> Option<Duration> {
        let now = self.services.now;
        let wait = soonest([
            self.screens.top().wake_in(&self.services),
            self.services.online.wake_in(now),
        ]);
        let screen = wait.map(|wait| now + wait.max(1).next_multiple_of(MILLISECOND));
        let controls = soonest([self.controls.listens_again_at(now), self.controls.repeats_at()]);
        let wake = soonest([screen, controls, self.services.due()])?;
        Some(self.epoch.unwrap_or_default() + Duration::from_micros(wake))
    }

    /// Whether a key does something in a game that is being played right now. While that is true
    /// of Ctrl or Alt, a shell passes every key on, and takes no shortcut of its own.
    pub fn is_game_key(&self, key: Key) -> bool {
        self.controls.is_game_key(key, self.services.bindings())
    }

    /// Whether a key has been pressed and not yet released.
    pub fn is_key_down(&self, key: Key) -> bool {
        self.controls.is_key_down(key)
    }

    /// The sounds since the last call. There are none while muted.
    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.services.take_cues()
    }

    /// How loud to play them, from 0 to 1.
    pub fn volume(&self) -> f32 {
        self.services.settings().get(Setting::Volume) as f32 / 100.0
    }

    /// The music that should be playing now. There is none in menus and pauses, or while muted.
    pub fn music(&self) -> Option<Music> {
        let volume = self.services.settings().get(Setting::MusicVolume) as f32 / 100.0;
        let music = self.screens.top().music(&self.services)?;
        (self.services.is_audible() && volume > 0.0).then_some(Music { volume, ..music })
    }

    /// What the player has asked to put on the clipboard since the last call.
    pub fn take_copied(&mut self) -> Option<String> {
        self.services.to_copy.take()
    }

    /// Tells the player whether that text reached the clipboard. A shell that cannot know, such as
    /// a terminal, does not call this.
    pub fn report_copy(&mut self, has_worked: bool) {
        self.show_notice(if has_worked { "Copied." } else { "Not copied: the system refused." });
    }

    /// Shows a line of the shell's own, for a few seconds.
    pub fn show_notice(&mut self, text: &str) {
        self.services.notices.show_answer(Error::new(text));
        self.services.settle();
    }

    /// While a room is open: a secret that takes this seat back after a reload. Keep the latest
    /// for [`Host::with_page`].
    pub fn seat_token(&self) -> Option<String> {
        self.services.online.seat_token()
    }

    /// The link of the room that the player is in, for a page to show as its address.
    pub fn room_link(&self) -> Option<String> {
        self.services.online.link().map(ToString::to_string)
    }

    /// Has each message from a room wake the shell, which then calls [`advance`](Self::advance).
    /// Without this, [`next_wake`](Self::next_wake) comes up to 100 times a second in a room.
    pub fn wake_with(&mut self, waker: Waker) {
        self.services.online.wake_with(waker);
    }

    /// Whether the player has chosen to quit.
    pub fn has_quit(&self) -> bool {
        self.screens.has_quit()
    }

    /// Saves the game in progress and waits until all is stored. It fails if anything is not:
    /// print that line once the screen is restored, and exit with a failure.
    pub fn close(mut self) -> Result<(), Error> {
        self.screens.close_all(&mut self.services);
        self.services.finish()
    }

    fn open(&mut self, open: impl FnOnce(&mut Services) -> Result<Transition, Error>) {
        let transition = self.screens.unless_busy(&mut self.services, open);
        self.apply_transition(transition);
    }

    fn pass_time(&mut self, now: Duration) {
        let since_epoch = now.saturating_sub(*self.epoch.get_or_insert(now));
        let in_milliseconds = since_epoch.as_millis() as Micros * MILLISECOND;
        let passed = in_milliseconds.saturating_sub(self.services.now);
        let has_stalled = passed > STALL
            && self.screens.top().wake_in(&self.services).is_some_and(|wait| passed > wait + STALL);
        self.services.now += passed;
        if has_stalled {
            self.controls.stalled(self.services.now);
            self.translate(Input::Away);
        }
        self.services.held_steers = self.controls.held_steers(self.services.now);
        self.services.advance_room();
        while self.screens.is_top_in_the_way(&self.services) {
            self.apply_transition(Transition::Pop);
        }
        let transition = self.screens.top_mut().pass_time(passed, &mut self.services);
        self.apply_transition(transition);
    }

    fn translate(&mut self, input: Input) {
        let intents = self.controls.translate(input, self.services.bindings(), self.services.now);
        self.services.abilities.gamepads = self.controls.gamepad_use();
        let screen_id = self.services.screen_id;
        for intent in intents {
            // Of buttons that go down together, none is meant for a screen that another opens.
            if self.services.screen_id == screen_id {
                self.deliver(intent);
                if intent == Intent::Away && self.services.screen_id != screen_id {
                    self.controls.paused_unasked(self.services.now);
                }
            }
        }
    }

    fn deliver(&mut self, intent: Intent) {
        if intent == Intent::Act(Action::Mute) && self.services.abilities.sounds {
            let toggle = |settings: &mut Settings| settings.step(Setting::Mute, Direction::Forward);
            return self.services.change_settings(toggle);
        }
        if intent == Intent::Help && self.screens.top().offers_help(&self.services) {
            // A game pauses first, so that leaving the help does not go straight back into it.
            self.deliver(Intent::Away);
            let help = self.screens.help(&self.services);
            return self.apply_transition(help);
        }
        let transition = self.screens.top_mut().handle_intent(intent, &mut self.services);
        self.apply_transition(transition);
    }

    /// Carries out a transition, and tells the controls if another screen is now on top.
    fn apply_transition(&mut self, transition: Transition) {
        if matches!(transition, Transition::Replace(_)) {
            self.controls.seat_gamepads();
            self.services.abilities.gamepads = self.controls.gamepad_use();
        }
        let Some(change) = self.screens.apply_transition(transition, &mut self.services) else {
            return;
        };
        let services = &mut self.services;
        services.screen_id += 1;
        let scheme = self.screens.top().scheme();
        let bindings = services.bindings();
        self.controls.screen_changed(services.screen_id, scheme, change, bindings, services.now);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.screens.close_all(&mut self.services);
        // Only `close` has anyone to tell.
        _ = self.services.finish();
    }
}

/// To where a page's address leads, or back into the room that it was in.
fn open_page(page: &WebPage, services: &mut Services) -> Result<Transition, Error> {
    let link = page.room_link();
    if link.is_none() {
        let opened = page.options().and_then(|options| open(options.first_screen("")?, services));
        match opened.map_err(|fault| fault.within("This link"))? {
            Transition::Home => {}
            game => return Ok(game),
        }
    }
    if let Some(room) = page.seat_token.as_ref().and_then(|it| screens::rejoin(it, link, services))
    {
        return Ok(Transition::replace(room));
    }
    match link {
        Some(link) => screens::join(link, IfEmpty::Ask, services).map(Transition::replace),
        None => Ok(Transition::Home),
    }
}

/// The way to the first screen.
fn open(first_screen: FirstScreen, services: &mut Services) -> Result<Transition, Error> {
    match first_screen {
        FirstScreen::Title => Ok(Transition::Home),
        FirstScreen::LatestSave => screens::continue_latest(services),
        FirstScreen::Game(plan, flags) => {
            services.choice = services.choice.like(&plan);
            let plan =
                if plan.mode.source == Source::Custom { services.choice.plan() } else { *plan };
            screens::new_game(plan, flags, services)
        }
        FirstScreen::Room { link, first_to } => {
            let first_to = first_to.unwrap_or(services.choice.first_to);
            screens::join(&link, IfEmpty::Make { first_to }, services).map(Transition::replace)
        }
        #[cfg(not(target_arch = "wasm32"))]
        FirstScreen::Replay(path) => {
            let name = path.display().to_string();
            let game = crate::native::open_game(&path)?;
            let replay = screens::ReplayScreen::of_file(&name, game, services);
            replay.map(Transition::replace).map_err(|fault| fault.within(&name))
        }
    }
}
