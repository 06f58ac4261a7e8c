//! Who plays the next match, and when it starts.

use tetris_core::{Micros, SeatId, Team};

use super::members::{Member, Members};
use crate::limits::{WAIT_FOR_A_FEW, WAIT_FOR_MANY};
use crate::{Format, FormatKind, PersonId};

/// Those who want to play and are about, in the order of the queue.
fn wanting(now: Micros, members: &Members) -> impl Iterator<Item = &Member> {
    members
        .list
        .iter()
        .filter(move |member| !member.person.watches && member.is_here_or_just_gone(now))
}

fn is_ready(member: &&Member) -> bool {
    member.person.ready && !member.person.away
}

pub(super) fn most_seats(format: &Format) -> usize {
    if format.kind == FormatKind::WinnerStays { 2 } else { SeatId::MOST }
}

/// Those whom the next match waits for.
pub(super) fn seated(now: Micros, members: &Members, format: &Format) -> Vec<PersonId> {
    wanting(now, members).take(most_seats(format)).map(|member| member.person.id).collect()
}

/// Those who are ready, the first in the queue first.
pub(super) fn ready(now: Micros, members: &Members) -> impl Iterator<Item = PersonId> {
    wanting(now, members).filter(is_ready).map(|member| member.person.id)
}

/// Who would play if the match started now. `None` if they would not make one.
pub(super) fn players(now: Micros, members: &Members, format: &Format) -> Option<Vec<PersonId>> {
    let players: Vec<PersonId> = ready(now, members).take(most_seats(format)).collect();
    let least = if format.race().is_some() { 1 } else { 2 };
    (players.len() >= least).then_some(players)
}

/// Whether they are to play in teams, and are all in the same one.
pub(super) fn lack_a_rival_team(players: &[PersonId], members: &Members, format: &Format) -> bool {
    let teams =
        players.iter().filter_map(|&id| members.get(id)).map(|it| Team::new(it.person.team));
    format.kind == FormatKind::Teams && Team::distinct(teams).len() < 2
}

/// How long those who are ready wait for the others. `None` if they cannot start by themselves.
pub(super) fn wait(now: Micros, members: &Members, format: &Format) -> Option<Micros> {
    let players = players(now, members, format)?;
    let people = || wanting(now, members).filter(|member| !member.is_a_bot());
    let ready_people = people().filter(is_ready).count();
    if ready_people == 0 {
        // Bots are always ready, and would play for ever.
        None
    } else if players == seated(now, members, format)
        && !lack_a_rival_team(&players, members, format)
    {
        Some(0)
    } else if players.len() < 2 {
        None
    } else if 2 * ready_people > people().count() || format.kind == FormatKind::WinnerStays {
        Some(WAIT_FOR_A_FEW)
    } else {
        Some(WAIT_FOR_MANY)
    }
}
