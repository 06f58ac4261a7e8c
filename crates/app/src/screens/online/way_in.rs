//! Online: making a room, or joining one.

use tetris_net::{Code, Link};

use super::room;
use super::wanted::Wanted;
use crate::base::{Error, words};
use crate::mode::name_or_guest;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::steppers::Stepper;
use crate::settings::TextSetting;
use crate::view::Tone;

/// Of a server's address, beside its label.
const LONGEST_VALUE: usize = 40;

pub(in crate::screens) struct OnlineMenu;

/// Where a new room would be made.
fn server(services: &Services) -> Option<String> {
    let last = services.settings().text(TextSetting::Server);
    let server = services.online.server.as_deref().unwrap_or(last);
    (!server.is_empty()).then(|| server.to_owned())
}

/// A room's code alone is a room on the usual server.
fn whole_link(text: &str, services: &Services) -> String {
    let code = text.strip_prefix('#').unwrap_or(text);
    let is_a_code = Code::parse(code).is_some() && !text.eq_ignore_ascii_case("localhost");
    match server(services) {
        _ if !is_a_code => text.to_owned(),
        Some(server) => format!("{server}#{code}"),
        // Not a link, where the bare word would be looked up as a host.
        None => format!("#{code}"),
    }
}

impl PlainMenu for OnlineMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let name = name_or_guest(services.settings().text(TextSetting::Name));
        let address = server(services).unwrap_or("none yet".to_owned());
        let address = address.trim_start_matches("http://").trim_end_matches('/');
        let mut menu = Menu::new("Online");
        menu.button("New room", |_, services| match server(services) {
            Some(server) => enter_room(&server, services),
            None => Ok(ask(Wanted::FirstServer, services)),
        })
        .described("Get a link to send");
        menu.button("Join", |_, services| ask(Wanted::Link, services))
            .described("Use a link that you were sent");
        menu.gap();
        menu.button("Name", |_, services| ask(Wanted::Name, services)).with_value(name);
        menu.button("Server", |_, services| ask(Wanted::Server, services))
            .with_value(words::printable(address, LONGEST_VALUE));
        Stepper::FirstTo
            .add_to(&mut menu, services.choice, |_, it, services| services.set_choice(it));
        menu.back();
        menu.text("Two play, and others watch or wait their turn.", Tone::Quiet);
        menu
    }
}

fn ask(wanted: Wanted, services: &Services) -> Transition {
    wanted.prompt(services).ask(move |prompt, services| accept(wanted, prompt.text(), services))
}

fn enter_room(link: &str, services: &mut Services) -> Result<Transition, Error> {
    Ok(Transition::push(room::join(link, services.choice.first_to, services)?))
}

fn accept(wanted: Wanted, text: &str, services: &mut Services) -> Result<Transition, Error> {
    match wanted {
        Wanted::Name => services.change_settings(|it| it.set_text(TextSetting::Name, text)),
        Wanted::Server => services.online.server = Some(Link::parse(text, 0)?.server().into()),
        Wanted::FirstServer => return enter_room(text, services),
        Wanted::Link => return enter_room(&whole_link(text, services), services),
    }
    Ok(Transition::Pop)
}
