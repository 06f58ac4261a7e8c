//! Everybody in a room, with the evening's table. The host sets teams, handicaps and bots here.

use std::cmp::Reverse;

use tetris_net::limits::{HANDICAPS, MOST_BOTS, MOST_TEAMS};
use tetris_net::{FormatKind, HostRequest, Lobby, Person, PersonId};
use tiny_sort::stable::sort_by_key;

use crate::base::Error;
use crate::present::online::team_name;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::question::Question;
use crate::screens::screen::Transition;
use crate::screens::services::Services;
use crate::screens::steppers::Stepper;
use crate::view::Tone;

const PEOPLE_A_PAGE: usize = 8;
/// In percent.
const HANDICAP_STEP: usize = 25;

#[derive(Default)]
pub(super) struct PlayersMenu {
    /// From 0.
    page: usize,
}

struct PersonMenu(PersonId);

/// `Ann (you, host, Red, 50%)`, with only what applies.
pub(super) fn name(person: &Person, me: &Person, lobby: &Lobby) -> String {
    let handicap = format!("{}%", person.handicap);
    let notes = [
        (person.id == me.id, "you"),
        (person.id == lobby.host, "host"),
        (person.bot.is_some(), "bot"),
        (lobby.format.kind == FormatKind::Teams, team_name(person.team)),
        (person.handicap != 100, &handicap),
    ];
    let notes: Vec<&str> =
        notes.into_iter().filter(|&(applies, _)| applies).map(|it| it.1).collect();
    if notes.is_empty() {
        person.name.clone()
    } else {
        format!("{} ({})", person.name, notes.join(", "))
    }
}

pub(super) fn state(person: &Person, has_match_on: bool) -> &'static str {
    match person {
        Person { away: true, .. } => "away",
        Person { seated: true, .. } if has_match_on => "playing",
        Person { watches: true, .. } => "watching",
        Person { ready: true, .. } => "ready",
        _ => "not ready",
    }
}

impl PlainMenu for PlayersMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::<Self>::new("Players");
        let Some((lobby, me)) = services.online.lobby_and_me() else { return menu };
        let has_match_on = services.online.room().is_some_and(|room| room.has_match_on());

        if lobby.host == me.id {
            menu.button("Add a bot", |_, services| add_a_bot(services));
            Stepper::Strength.add_stored(&mut menu, services);
        }
        let watches = me.watches;
        menu.stepper("Here to", if watches { "watch" } else { "play" }, move |_, _, services| {
            if let Some(room) = services.online.room_mut() {
                room.client.set_watching(!watches);
            }
        });
        let pages = lobby.people.len().div_ceil(PEOPLE_A_PAGE);
        let page = self.page.min(pages - 1);
        if pages > 1 {
            menu.stepper("Page", format!("{} of {pages}", page + 1), move |list, direction, _| {
                list.page = direction.index_beside(page, pages);
            });
        }
        menu.back();

        let mut people: Vec<&Person> = lobby.people.iter().collect();
        sort_by_key(&mut people, |person| (Reverse((person.wins, person.knock_outs)), person.id));
        menu.table(&["Name", "", "Games", "Wins", "KOs"]);
        for person in people.into_iter().skip(page * PEOPLE_A_PAGE).take(PEOPLE_A_PAGE) {
            let mut cells = vec![name(person, me, lobby), state(person, has_match_on).to_owned()];
            cells.extend([person.matches, person.wins, person.knock_outs].map(|it| it.to_string()));
            let id = person.id;
            menu.table_button(cells, move |_, _| Transition::push_menu(PersonMenu(id)))
                .for_item(id.0.into());
        }
        menu
    }
}

fn add_a_bot(services: &mut Services) -> Result<Transition, Error> {
    let people = services.online.lobby_and_me().map_or(&[][..], |(lobby, _)| &lobby.people);
    if people.iter().filter(|person| person.bot.is_some()).count() >= MOST_BOTS {
        return Err(Error::new(format!("A room takes up to {MOST_BOTS} bots.")));
    }
    services.online.ask_as_host(HostRequest::AddBot(services.choice.bot.number()));
    Ok(Transition::Stay)
}

impl PlainMenu for PersonMenu {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let room = services.online.lobby_and_me();
        let found = room.and_then(|(lobby, me)| Some((lobby, me, lobby.person(self.0)?)));
        let Some((lobby, me, person)) = found else {
            let mut menu = Menu::new("No longer in the room");
            menu.back();
            return menu;
        };
        let Person { id, team, handicap, .. } = *person;
        let is_host = lobby.host == me.id;

        let mut menu = Menu::new(&person.name);
        let value = format!("{handicap}%");
        menu.stepper_if(is_host, "Garbage", value, move |_, direction, services| {
            let share = direction.value_beside(handicap, HANDICAPS.step_by(HANDICAP_STEP));
            services.online.ask_as_host(HostRequest::Handicap(id, share));
        });
        if lobby.format.kind == FormatKind::Teams {
            menu.stepper_if(is_host, "Team", team_name(team), move |_, direction, services| {
                let team = direction.value_beside(team, 0..MOST_TEAMS);
                services.online.ask_as_host(HostRequest::Team(id, team));
            });
        }
        if is_host && id != me.id {
            let person = person.clone();
            menu.button("Remove", move |_, services| remove(&person, services));
        }
        menu.back();
        let about = "Garbage is the share of each attack that reaches this player. The host can lower it for a beginner.";
        menu.text(about, Tone::Quiet);
        menu
    }
}

fn remove(person: &Person, services: &mut Services) -> Transition {
    let id = person.id;
    let remove_now = move |services: &mut Services| {
        services.online.ask_as_host(HostRequest::Remove(id));
        Transition::Pop
    };
    if person.bot.is_some() {
        return remove_now(services);
    }
    let consequence = format!("{} cannot come back into this room.", person.name);
    Question::new("Remove this person?", consequence, "Remove").ask(remove_now)
}
