//! The screen of a room: coming in, following what happens there, and keeping its matches.

mod lobby;
mod pages;

use tetris_core::Micros;
use tetris_net::{Client, Link, Match, Status};

use self::pages::Page;
use crate::base::{Error, Music, SECOND};
use crate::controls::{Intent, Players, Scheme};
use crate::library::keep_match;
use crate::play::{OnlineRoom, RecordedGame};
use crate::present;
use crate::screens::menu::Cursor;
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::settings::TextSetting;
use crate::view::{QrCode, View};

/// How long the wells stay once the match is over.
const LAST_LOOK: Micros = 2 * SECOND;

/// Each change of this takes the player to the page for it.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Connecting,
    Waiting,
    /// With its seed.
    Match(u64),
    Closed,
}

pub(crate) struct RoomScreen {
    room: OnlineRoom,
    /// What a room is asked for, if nobody is in it.
    first_to: u32,
    stage: Stage,
    page: Page,
    qr_code: Option<QrCode>,
    /// The last that I played here.
    last_match: Option<RecordedGame>,
    cursor: Cursor,
}

pub(crate) fn join(
    link: &str,
    first_to: u32,
    services: &mut Services,
) -> Result<RoomScreen, Error> {
    let name = services.settings().text(TextSetting::Name).to_owned();
    let Some(network) = services.online.network.as_deref_mut() else {
        return Err(Error::new("this frontend cannot play online"));
    };
    let link = Link::parse(link, network.random())?;
    let client = OnlineRoom::client_for(&name, first_to, network, services.now);
    Ok(RoomScreen::new(link, client, first_to, services))
}

/// Takes a seat back with a [seat token](Screen::seat_token), unless another room is wanted.
pub(crate) fn rejoin(
    seat_token: &str,
    wanted: Option<&str>,
    services: &Services,
) -> Option<RoomScreen> {
    let (link, seat_token) = seat_token.split_once(' ')?;
    let link = Link::parse(link, 0).ok().filter(|_| services.online.network.is_some())?;
    let client = Client::from_seat_token(services.now, seat_token)?;
    let is_wanted = wanted.is_none_or(|wanted| Link::parse(wanted, 0).as_ref() == Ok(&link));
    is_wanted.then(|| RoomScreen::new(link, client, services.choice.first_to, services))
}

impl RoomScreen {
    fn new(link: Link, client: Client, first_to: u32, services: &Services) -> Self {
        Self {
            qr_code: QrCode::of(&link.to_string()),
            room: OnlineRoom::new(link, client, None, services.settings().handling()),
            first_to,
            stage: Stage::Connecting,
            page: Page::Menu,
            last_match: None,
            cursor: Cursor::default(),
        }
    }

    fn versus(&self) -> Option<&Match> {
        self.room.client().current_match()
    }

    /// How much longer the wells of a match that has ended are shown.
    fn last_look_left(&self) -> Option<Micros> {
        let since_the_end = self.room.scene()?.phase.ended_for()?;
        LAST_LOOK.checked_sub(since_the_end).filter(|&left| left > 0)
    }

    fn stage_now(&self) -> Stage {
        let is_fading = matches!(self.stage, Stage::Match(_)) && self.last_look_left().is_some();
        match self.versus() {
            _ if self.room.closed().is_some() => Stage::Closed,
            _ if self.room.client().lobby().is_none() => Stage::Connecting,
            Some(versus) if self.room.has_match_on() || is_fading => Stage::Match(versus.seed()),
            _ => Stage::Waiting,
        }
    }

    fn follow_the_stage(&mut self, services: &mut Services) -> Transition {
        let stage = self.stage_now();
        let before = std::mem::replace(&mut self.stage, stage);
        if stage == before {
            return Transition::Stay;
        }
        if before == Stage::Connecting && self.room.client().status() == Status::Joined {
            let server = self.room.link().server();
            if services.settings().text(TextSetting::Server) != server {
                services.change_settings(|it| it.set_text(TextSetting::Server, server));
            }
        }
        self.cursor = Cursor::default();
        match (stage, &self.page) {
            (Stage::Match(_), _) if self.room.is_a_player() => self.turn_to(Page::Wells),
            // Other people's matches do not break into typing.
            (Stage::Match(_) | Stage::Waiting, Page::Name(_)) => Transition::Stay,
            (Stage::Match(_), _) => self.turn_to(Page::Wells),
            (Stage::Closed, Page::Wells | Page::Leaving(_)) if self.room.is_a_player() => {
                self.turn_to(Page::Menu);
                Transition::Interrupted
            }
            _ => self.turn_to(Page::Menu),
        }
    }

    fn keep_matches(&mut self, services: &mut Services) {
        while let Some(game) = self.room.take_finished() {
            let (date, nonce) = (services.date(), services.random() as u32);
            keep_match(&mut services.library, &game, date, nonce);
            // So that Records opens on it.
            services.choice = services.choice.with_mode(game.plan.mode);
            self.last_match = Some(game);
        }
    }

    /// Leaves, and comes in as a newcomer. That is also the only way to another name.
    fn join_again(&mut self, services: &mut Services) -> Transition {
        let first_to = self.room.client().lobby().map_or(self.first_to, |lobby| lobby.first_to);
        self.close(services);
        if let Ok(screen) = join(&self.room.link().to_string(), first_to, services) {
            *self = Self { last_match: self.last_match.take(), ..screen };
        }
        Transition::Changed
    }
}

impl Screen for RoomScreen {
    fn view(&self, services: &Services) -> View {
        let mut view = self.page_view(services);
        view.is_online = self.room.closed().is_none();
        view.is_live |= self.room.is_busy();
        view
    }

    fn take(&mut self, intent: Intent, services: &mut Services) -> Transition {
        self.take_on_the_page(intent, services)
    }

    fn scheme(&self) -> Scheme {
        match self.page {
            Page::Wells if self.room.is_a_player() => Scheme::Game(Players::One),
            Page::Leaving(_) => Scheme::Pause(Players::One),
            Page::Name(_) => Scheme::Typing,
            _ => Scheme::Menu(Players::One),
        }
    }

    /// Only the screen on top is given time, and the server would not wait.
    fn offers_help(&self) -> bool {
        self.stage == Stage::Closed
    }

    fn gives_way(&self) -> bool {
        false
    }

    fn close(&mut self, services: &mut Services) {
        if let Some(network) = services.online.network.as_deref_mut() {
            self.room.leave(network);
        }
        self.keep_matches(services);
    }

    fn pass(&mut self, _: Micros, services: &mut Services) -> Transition {
        if let Some(network) = services.online.network.as_deref_mut() {
            self.room.pass(services.now, &services.held_steers, network);
        }
        let cues = self.room.take_cues();
        if matches!(self.page, Page::Wells | Page::Leaving(_)) {
            services.play(cues);
        }
        self.keep_matches(services);
        self.follow_the_stage(services)
    }

    fn wait(&self, _: &Services) -> Option<Micros> {
        self.room.wait()
    }

    fn music(&self) -> Option<Music> {
        let scene = self.room.scene().filter(|_| matches!(self.page, Page::Wells))?;
        let urgency = present::urgency(scene.round.game());
        Some(Music { tune: scene.plan.seed as u32, urgency, volume: 1.0 })
    }

    fn seat_token(&self) -> Option<String> {
        let room = &self.room;
        room.closed().is_none().then(|| format!("{} {}", room.link(), room.client().seat_token()))
    }
}
