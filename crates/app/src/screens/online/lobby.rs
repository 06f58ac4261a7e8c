//! A room's menu: on the way in, between matches, and once the player is out of it.

use tetris_net::{FormatKind, HostRequest, Link, Lobby, Person, Reason, Status};
use tiny_sort::stable::sort_by_key;

use super::game_menu::GameMenu;
use super::joining;
use super::players::{self, PlayersMenu};
use super::prompts::AskedFor;
use super::room::RoomScreen;
use crate::base::{Error, SECOND, words};
use crate::controls::{Intent, MenuMove};
use crate::play::OnlineRoom;
use crate::present::online::{self, RECONNECTING};
use crate::screens::details::DetailsMenu;
use crate::screens::hints;
use crate::screens::menu::{BACK, Menu};
use crate::screens::screen::{Screen, Transition};
use crate::screens::services::Services;
use crate::view::{Panel, Part, QrCode, Tone, View};

/// Two lines. Copy still gives the whole of a longer one.
const LONGEST_SHOWN_LINK: usize = 120;
/// Always so many, so that the rows below keep their places as people come and go.
const LINES_OF_PEOPLE: usize = 3;

pub(super) fn menu(services: &Services) -> Menu<RoomScreen> {
    let Some(room) = services.online.room() else { return Menu::new("Online") };
    let mut menu = match (room.closed(), room.client.lobby().zip(room.client.me())) {
        (Some(reason), _) => closed(room, reason),
        (None, Some((lobby, me))) => joined(room, lobby, me, services),
        (None, None) => {
            let mut menu = Menu::new("Connecting...");
            add_link(&mut menu, room.link());
            add_way_out(&mut menu, "Cancel");
            menu
        }
    };
    let more = [hints::escape("leave", services)].into_iter().chain(hints::help_button(services));
    menu.set_hints(hints::of_menu_with(more, services));
    menu
}

fn add_way_out(menu: &mut Menu<RoomScreen>, label: &str) {
    menu.button(label, RoomScreen::leave).with_shortcuts(BACK);
}

fn add_link(menu: &mut Menu<RoomScreen>, link: &Link) {
    menu.text(words::printable(&link.to_string(), LONGEST_SHOWN_LINK), Tone::Plain);
}

fn closed(room: &OnlineRoom, reason: Reason) -> Menu<RoomScreen> {
    let was_in = room.client.lobby().is_some();
    let mut menu = Menu::new(if was_in { "Out of the room" } else { "Could not join" });
    add_link(&mut menu, room.link());
    menu.text(online::failure(reason), Tone::Bad);
    let mine = room.current_match().filter(|it| it.me().is_some() && !it.rounds().is_empty());
    if let Some(result) = mine.and_then(online::result) {
        menu.text(format!("{result}. The match is in your records."), Tone::Plain);
    }
    match reason {
        Reason::Removed => {}
        Reason::NoSuchRoom => _ = menu.button("Make this room", RoomScreen::join_again),
        _ => _ = menu.button("Try again", RoomScreen::join_again),
    }
    add_way_out(&mut menu, "Back");
    menu
}

fn joined(room: &OnlineRoom, lobby: &Lobby, me: &Person, services: &Services) -> Menu<RoomScreen> {
    let result = room.current_match().and_then(online::result);
    let has_a_result = result.is_some();
    let mut menu = Menu::new(result.unwrap_or(format!("Room {}", room.link().code())));
    add_link(&mut menu, room.link());
    let ping = format!("Ping {}", online::round_trip(room.client.round_trip()));
    let header = vec![format!("First to {}", lobby.format.first_to), ping];
    menu.text_table(header, people(lobby, me, room.has_match_on()));

    let is_ready = me.ready;
    // Somebody who has forfeited the match that is on cannot join it again.
    if !(room.has_match_on() && me.seated) {
        menu.button(ready_label(room, lobby, me), move |_, services| {
            if let Some(room) = services.online.room_mut() {
                room.client.set_watching(false);
                room.client.set_ready(!is_ready);
            }
        })
        .main_if(!is_ready);
    }
    if room.has_match_on() {
        menu.button("Watch", RoomScreen::show_wells);
    } else if lobby.host == me.id {
        menu.button("Start now", |_, services| start_now(services));
    }
    menu.submenu("Game", GameMenu).with_value(online::format_name(&lobby.format));
    menu.submenu("Players", PlayersMenu::default()).with_value(lobby.people.len());
    if has_a_result {
        menu.button("Results", |_, services| show_results(services));
    }
    if services.abilities.has_clipboard {
        let link = room.link().to_string();
        menu.button("Copy link", |_, services| services.copy(link));
    }
    if QrCode::fits(&room.link().to_string()) {
        menu.button("QR code", |_, services| show_qr_code(services));
    }
    menu.button("Name", |_, services| joining::ask(AskedFor::Name, services)).with_value(&me.name);
    add_way_out(&mut menu, "Leave");
    let cause = room.current_match().and_then(online::cause).map(|cause| cause + " ");
    menu.text(cause.unwrap_or_default() + &advice(room, lobby, me, services), Tone::Quiet);
    menu
}

fn ready_label(room: &OnlineRoom, lobby: &Lobby, me: &Person) -> &'static str {
    let seated: Vec<_> = lobby.people.iter().filter(|it| it.seated).map(|it| it.id).collect();
    let last_players = room.current_match().map_or(&[][..], |the_match| the_match.players());
    let are_the_same =
        last_players.len() == seated.len() && last_players.iter().all(|it| seated.contains(&it.id));
    match (me.ready, room.has_match_on()) {
        (true, _) => "Not ready",
        (false, true) => "Play next",
        (false, false) if are_the_same && me.seated => "Rematch",
        (false, false) => "Ready",
    }
}

fn start_now(services: &mut Services) -> Result<Transition, Error> {
    let Some(room) = services.online.room_mut() else { return Ok(Transition::Stay) };
    let is_alone = room.client.lobby().is_some_and(|lobby| {
        let is_a_rival = |person: &Person| person.ready && !person.away && person.id != lobby.host;
        lobby.format.race().is_none() && !lobby.people.iter().any(is_a_rival)
    });
    if is_alone {
        return Err(Error::new("Nobody else is ready. Players has a row that adds a bot."));
    }
    room.client.ask_as_host(HostRequest::Start);
    Ok(Transition::Stay)
}

fn show_results(services: &Services) -> Result<Transition, Error> {
    let room = services.online.room();
    let Some(game) = room.and_then(OnlineRoom::last_match) else { return Ok(Transition::Stay) };
    let has_played = room.and_then(|room| room.current_match()?.me()).is_some();
    Ok(Transition::push_menu(DetailsMenu::of_a_room(game, has_played)?))
}

/// Those with a seat first. Players has them all.
fn people(lobby: &Lobby, me: &Person, has_match_on: bool) -> Vec<Vec<String>> {
    let mut people: Vec<&Person> = lobby.people.iter().collect();
    sort_by_key(&mut people, |person| !person.seated);
    let shown = if people.len() > LINES_OF_PEOPLE { LINES_OF_PEOPLE - 1 } else { people.len() };
    let (first, rest) = people.split_at(shown);
    let line = |it: &&Person| {
        vec![players::name(it, me, lobby), players::state(it, has_match_on).to_owned()]
    };
    let mut lines: Vec<Vec<String>> = first.iter().map(line).collect();
    if !rest.is_empty() {
        let ready = rest.iter().filter(|person| person.ready).count();
        lines.push(vec![format!("{} more", rest.len()), format!("{ready} ready")]);
    }
    lines.resize(LINES_OF_PEOPLE, vec!["Empty seat".to_owned(), String::new()]);
    lines
}

/// What the player is waiting for, or should do.
fn advice(room: &OnlineRoom, lobby: &Lobby, me: &Person, services: &Services) -> String {
    let rivals = || lobby.people.iter().filter(|person| person.seated && person.id != me.id);
    let awaited: Vec<&Person> = rivals().filter(|person| !person.ready || person.away).collect();
    let is_one_team =
        lobby.format.kind == FormatKind::Teams && rivals().all(|it| it.team == me.team);
    let advice = match (lobby.starts_in, &awaited[..]) {
        _ if room.client.status() != Status::Joined => RECONNECTING,
        _ if lobby.closes_in.is_some() => "The server is stopping, and starts no new match.",
        (Some(wait), _) => {
            let seconds =
                (room.client.lobby_at() + wait).saturating_sub(services.now).div_ceil(SECOND);
            return format!("Those who are ready start in {seconds} s.");
        }
        _ if me.watches => "You only watch.",
        _ if room.has_match_on() && me.seated => "You can play again after this match.",
        _ if room.has_match_on() && me.ready => "You play as soon as there is a seat.",
        _ if room.has_match_on() => "Choose Play next to take a seat when this round ends.",
        _ if !me.seated => {
            let waiting = lobby.people.iter().filter(|person| !person.seated && !person.watches);
            let ahead = waiting.take_while(|person| person.id != me.id).count();
            return format!("You are number {} in the queue.", ahead + 1);
        }
        _ if rivals().next().is_none() && room.link().is_local() => {
            "This link works only on this machine. For friends, choose Host on this network."
        }
        _ if rivals().next().is_none() => "Send the link to a friend. It opens in any browser.",
        _ if is_one_team => "All are in one team. The host can change that under Players.",
        (_, [only]) if me.ready => return format!("Waiting for {}.", only.name),
        _ => "The match starts when all are ready.",
    };
    advice.to_owned()
}

pub(super) fn show_qr_code(services: &Services) -> Transition {
    let code = services.online.room().and_then(|room| QrCode::of(&room.link().to_string()));
    code.map_or(Transition::Changed, |code| Transition::push(QrCodeScreen(code)))
}

struct QrCodeScreen(QrCode);

impl Screen for QrCodeScreen {
    fn view(&self, services: &Services) -> View {
        let title = words::printable(&self.0.text, 66);
        let panel = Some(Panel { title, parts: vec![Part::QrCode(self.0.clone())], preview: None });
        View { panel, hints: vec![hints::escape("room", services)], ..View::default() }
    }

    fn handle_intent(&mut self, intent: Intent, _: &mut Services) -> Transition {
        let closes = BACK.contains(&intent) || intent == Intent::Menu(MenuMove::Choose);
        if closes { Transition::Pop } else { Transition::Stay }
    }
}
