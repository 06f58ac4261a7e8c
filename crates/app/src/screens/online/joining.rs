//! Online: making a room, or joining one.

use tetris_net::{Code, Format, Link};

use super::prompts::AskedFor;
use super::room::RoomScreen;
use crate::base::{Error, words};
use crate::library::RoomRequest;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::steppers::Stepper;
use crate::settings::TextSetting;
use crate::view::Tone;

/// Of a server's address, beside its label.
const LONGEST_VALUE: usize = 40;

pub(in crate::screens) struct OnlineMenu;

/// What to do if nobody is in the room.
#[derive(Clone, Copy)]
pub(crate) enum IfEmpty {
    /// Make it, as a battle to so many wins.
    Make { first_to: u32 },
    /// Its code may have been mistyped, so say so and ask. A link with no code is made anyway.
    Ask,
}

pub(crate) fn join(
    text: &str,
    if_empty: IfEmpty,
    services: &mut Services,
) -> Result<RoomScreen, Error> {
    let random = services.online.network.as_mut().map_or(0, |network| network.random());
    let link = Link::parse(text, random)?;
    let is_new = Link::parse(text, !random) != Ok(link.clone());
    let first_to = match if_empty {
        IfEmpty::Make { first_to } => Some(first_to),
        IfEmpty::Ask => is_new.then_some(services.choice.first_to),
    };
    enter(link, first_to.map(Format::battle), None, services)
}

/// Takes a seat back with a seat token, unless another room is wanted.
pub(crate) fn rejoin(
    seat_token: &str,
    wanted: Option<&str>,
    services: &mut Services,
) -> Option<RoomScreen> {
    let (link, secret) = seat_token.split_once(' ')?;
    let (link, secret) = (Link::parse(link, 0).ok()?, u128::from_str_radix(secret, 16).ok()?);
    if wanted.is_some_and(|wanted| Link::parse(wanted, 0).as_ref() != Ok(&link)) {
        return None;
    }
    enter(link, Some(Format::battle(services.choice.first_to)), Some(secret), services).ok()
}

pub(super) fn enter(
    link: Link,
    format: Option<Format>,
    secret: Option<u128>,
    services: &mut Services,
) -> Result<RoomScreen, Error> {
    let settings = services.settings();
    let (name, handling) = (settings.text(TextSetting::Name).to_owned(), settings.handling());
    services.open_room(RoomRequest { link, name, format, secret, bot: None, handling })?;
    Ok(RoomScreen::default())
}

/// Where a new room would be made.
fn server(services: &Services) -> Option<String> {
    let last = Some(services.settings().text(TextSetting::Server)).filter(|it| !it.is_empty());
    last.or(services.online.page_server.as_deref()).map(str::to_owned)
}

/// A room's code alone is a room on the usual server.
fn whole_link(text: &str, services: &Services) -> String {
    let code = text.strip_prefix('#').unwrap_or(text);
    let is_a_code = Code::parse(code).is_some() && !text.eq_ignore_ascii_case("localhost");
    server(services).filter(|_| is_a_code).map_or(text.to_owned(), |it| format!("{it}#{code}"))
}

impl PlainMenu for OnlineMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let name = Some(services.settings().text(TextSetting::Name)).filter(|it| !it.is_empty());
        let address = server(services).unwrap_or("none yet".to_owned());
        let address = address.trim_start_matches("http://").trim_end_matches('/');

        let mut menu = Menu::new("Online");
        menu.button("New room", |_, services| match server(services) {
            Some(server) => enter_room(&server, services),
            None => Ok(ask(AskedFor::FirstServer, services)),
        })
        .main_if(true)
        .described("Get a link to send");
        menu.button("Join", |_, services| ask(AskedFor::Link, services))
            .described("Use a link that you were sent");
        if services.online.own_server.is_some() {
            menu.button("Host on this network", |_, services| host(services))
                .described("For friends on your Wi-Fi");
        }
        menu.gap();
        menu.button("Name", |_, services| ask(AskedFor::Name, services))
            .with_value(name.unwrap_or("none yet"));
        menu.button("Server", |_, services| ask(AskedFor::Server, services))
            .with_value(words::printable(address, LONGEST_VALUE));
        Stepper::FirstTo.add_stored(&mut menu, services);
        menu.back();
        menu.text("Up to 32 play at once, in a battle, in teams or in a race.", Tone::Quiet);
        menu
    }
}

fn host(services: &mut Services) -> Result<Transition, Error> {
    let Some(own_server) = &mut services.online.own_server else { return Ok(Transition::Stay) };
    let server = own_server.start()?;
    Ok(Transition::push(join(&server, IfEmpty::Ask, services)?.on_own_server()))
}

pub(super) fn ask(wanted: AskedFor, services: &Services) -> Transition {
    wanted.prompt(services).ask(move |prompt, services| accept(wanted, prompt.text(), services))
}

fn enter_room(link: &str, services: &mut Services) -> Result<Transition, Error> {
    join(link, IfEmpty::Ask, services).map(Transition::push)
}

fn accept(wanted: AskedFor, text: &str, services: &mut Services) -> Result<Transition, Error> {
    match wanted {
        AskedFor::Name => {
            services.change_settings(|it| it.set_text(TextSetting::Name, text));
            if let Some(room) = services.online.room_mut() {
                room.client.set_name(text);
            }
        }
        AskedFor::Server => {
            let link = Link::parse(text, 0)?;
            services.change_settings(|it| it.set_text(TextSetting::Server, link.server()));
        }
        AskedFor::FirstServer => return enter_room(text, services),
        AskedFor::Link => return enter_room(&whole_link(text, services), services),
    }
    Ok(Transition::Pop)
}
