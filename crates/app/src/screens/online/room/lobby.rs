//! A room's menu: on the way in, between matches, and once the player is out of it.

use tetris_net::{Link, Lobby, Person, Reason, Status};

use super::RoomScreen;
use super::pages::Page;
use crate::base::words;
use crate::mode::name_or_guest;
use crate::play::OnlineRoom;
use crate::present::online::{self, RECONNECTING};
use crate::screens::hints;
use crate::screens::menu::{BACK, Menu};
use crate::screens::online::wanted::Wanted;
use crate::screens::services::Services;
use crate::view::Tone;

/// Two lines. Copy still gives the whole of a longer one.
const LONGEST_SHOWN_LINK: usize = 120;

pub(super) fn menu(screen: &RoomScreen, services: &Services) -> Menu<RoomScreen> {
    let room = &screen.room;
    let mut menu = match (room.closed(), room.client().lobby()) {
        (Some(reason), _) => closed(room, reason),
        (None, Some(lobby)) => joined(screen, lobby, services),
        (None, None) => {
            let mut menu = Menu::new("Connecting...");
            add_link(&mut menu, room.link());
            add_way_out(&mut menu, "Cancel");
            menu
        }
    };
    menu.set_hints(hints::of_menu_with([hints::escape("leave", services)], services));
    menu
}

fn add_way_out(menu: &mut Menu<RoomScreen>, label: &str) {
    menu.button(label, |screen, _| screen.leave()).with_shortcuts(BACK);
}

fn add_link(menu: &mut Menu<RoomScreen>, link: &Link) {
    menu.text(words::printable(&link.to_string(), LONGEST_SHOWN_LINK), Tone::Plain);
}

fn closed(room: &OnlineRoom, reason: Reason) -> Menu<RoomScreen> {
    let client = room.client();
    let was_in = client.lobby().is_some();
    let mut menu = Menu::new(if was_in { "Out of the room" } else { "Could not join" });
    add_link(&mut menu, room.link());
    menu.text(online::failure(reason), Tone::Bad);
    let mine = client.current_match().filter(|it| it.me().is_some() && !it.rounds().is_empty());
    if let Some(result) = mine.and_then(online::result) {
        menu.text(format!("{result}. The match is in your records."), Tone::Plain);
    }
    menu.button("Try again", RoomScreen::join_again);
    add_way_out(&mut menu, "Back");
    menu
}

fn joined(screen: &RoomScreen, lobby: &Lobby, services: &Services) -> Menu<RoomScreen> {
    let room = &screen.room;
    let client = room.client();
    let result = client.current_match().and_then(online::result);
    let mut menu = Menu::new(result.unwrap_or(format!("Room {}", room.link().code())));
    add_link(&mut menu, room.link());
    let header = vec![
        format!("First to {}", lobby.first_to),
        format!("Ping {}", online::round_trip(client.round_trip())),
    ];
    menu.text_table(header, people(lobby, room.has_match_on()));

    let me = &lobby.people[lobby.me];
    let Person { seated, ready, queued, .. } = *me;
    if room.has_match_on() {
        menu.button("Watch", |screen, _| screen.turn_to(Page::Wells));
    } else {
        // With no seat it keeps its row, so that no other moves as a seat comes and goes.
        let label = if seated { ready_label(room, lobby) } else { "Ready" };
        let row = menu.button(label, move |screen, _| {
            if seated {
                screen.room.set_ready(!ready);
            }
        });
        row.with_value(if seated { "" } else { "no seat" });
    }
    if screen.last_match.is_some() {
        menu.button("Round by round", |screen, _| screen.show_rounds());
    }
    if services.abilities.has_clipboard {
        menu.button("Copy link", |screen, services| services.copy(screen.room.link().to_string()));
    }
    if screen.qr_code.is_some() {
        menu.button("QR code", |screen, _| screen.turn_to(Page::QrCode));
    }
    menu.button("Name", |screen, services| {
        screen.turn_to(Page::Name(Wanted::Name.prompt(services)))
    })
    .with_value(name_or_guest(&me.name));
    let purpose = if queued { "play" } else { "watch" };
    menu.stepper("Here to", purpose, move |screen, _, _| screen.room.set_queued(!queued));
    add_way_out(&mut menu, "Leave");
    let cause = client.current_match().and_then(online::cause).map(|cause| cause + " ");
    menu.text(cause.unwrap_or_default() + &advice(room, lobby), Tone::Quiet);
    menu
}

fn others(lobby: &Lobby) -> impl Iterator<Item = &Person> {
    let people = lobby.people.iter().enumerate();
    people.filter(|&(place, _)| place != lobby.me).map(|(_, person)| person)
}

fn ready_label(room: &OnlineRoom, lobby: &Lobby) -> &'static str {
    let last = room.client().current_match();
    let last_rival = last.and_then(|versus| Some(versus.name(versus.me()?.other())));
    if lobby.people[lobby.me].ready {
        "Not ready"
    } else if others(lobby).any(|it| it.seated && Some(it.name.as_str()) == last_rival) {
        "Rematch"
    } else {
        "Ready"
    }
}

/// Always three lines, so that the rows below keep their places as people come and go.
fn people(lobby: &Lobby, has_match_on: bool) -> Vec<Vec<String>> {
    let name = |place: usize| {
        let name = name_or_guest(&lobby.people[place].name);
        if place == lobby.me { name + " (you)" } else { name }
    };
    let places = || 0..lobby.people.len();
    let seat = |place: usize| {
        let state = match &lobby.people[place] {
            Person { away: true, .. } => "away",
            _ if has_match_on => "playing",
            Person { ready: true, .. } => "ready",
            _ => "not ready",
        };
        vec![name(place), state.to_owned()]
    };
    let mut lines: Vec<_> = places().filter(|&it| lobby.people[it].seated).map(seat).collect();
    lines.resize(2, vec!["Empty seat".to_owned(), String::new()]);

    let standing = || places().filter(|&it| !lobby.people[it].seated);
    let next = standing().find(|&it| lobby.people[it].queued).map(name);
    lines.push(vec![
        next.map_or("No queue".to_owned(), |name| format!("Next: {name}")),
        format!("{} watching", standing().count()),
    ]);
    lines
}

/// What the player is waiting for, or should do.
fn advice(room: &OnlineRoom, lobby: &Lobby) -> String {
    let me = &lobby.people[lobby.me];
    let ahead = lobby.people[..lobby.me].iter().filter(|it| it.queued && !it.seated).count();
    let advice = match others(lobby).find(|person| person.seated) {
        _ if room.client().status() != Status::Joined => RECONNECTING,
        _ if !me.queued => "You only watch, and are in no queue.",
        _ if !me.seated => {
            return format!("You are number {} in the queue. The winner stays.", ahead + 1);
        }
        None if is_private(room.link()) => {
            "This link works only on this machine. For friends, run tetris-server --lan and use its link."
        }
        None => "Send the link to a friend. It opens in any browser.",
        Some(rival) if me.ready => return format!("Waiting for {}.", name_or_guest(&rival.name)),
        Some(_) => "The match starts when both are ready.",
    };
    advice.to_owned()
}

fn is_private(link: &Link) -> bool {
    let own = ["://127.", "://localhost:", "://localhost/", "://[::1]"];
    own.iter().any(|host| link.server().contains(host))
}
