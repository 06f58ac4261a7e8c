//! A room's wells, and what happens there in words.

use tetris_core::{Micros, SeatId};
use tetris_net::{Ending, Forfeit, Format, FormatKind, Match, Phase, Reason};

use super::{Look, view};
use crate::base::{MILLISECOND, SECOND, words};
use crate::play::{ME, Phase as ScenePhase, Scene, plan_of};
use crate::view::{Caption, Tone, View};

pub(crate) const RECONNECTING: &str = "The connection is lost. Trying to get it back...";

/// Why the player is not in the room.
pub(crate) fn failure(reason: Reason) -> &'static str {
    match reason {
        Reason::NoServer => {
            "No server answers at that link. Check it, and that the server is running."
        }
        Reason::ServerGone => "The connection broke, and could not be made again.",
        Reason::ServerStopping => "The server has been stopped.",
        Reason::OtherVersion => {
            "The server runs another version of the game. Whichever is older needs updating."
        }
        Reason::WrongCode => "The server does not take that room code. Check the link.",
        Reason::NoSuchRoom => "There is no room with that code. Check it, or make the room.",
        Reason::Removed => "The host has removed you from this room.",
        Reason::RoomFull => "That room is full.",
        Reason::ServerFull => "The server has no space left. Try again later.",
        Reason::TooManyConnections => "The server has too many connections from your address.",
        Reason::BadCertificate => {
            "The server's certificate is not trusted, has expired or is for another name."
        }
        Reason::Redirected => {
            "That link redirects to another address. Open it in a browser, and use the address that it shows."
        }
        Reason::BadServer => {
            "The server sent too much, or something impossible, so the game closed the connection."
        }
        Reason::Replaced => "You have joined from another window, which now has your place.",
        Reason::Idle => "Nothing happened for a long time, so the server closed the connection.",
        Reason::Left => "You have left the room.",
        Reason::SlowReader | Reason::ClockStrayed => {
            "This game could not keep up with the server, which closed the connection."
        }
        _ => "The server and this game did not understand each other.",
    }
}

/// `23 ms`.
pub(crate) fn round_trip(time: Option<Micros>) -> String {
    time.map_or("- ms".to_owned(), |time| format!("{} ms", time / MILLISECOND))
}

/// `Battle`, or `Sprint race, classic`.
pub(crate) fn format_name(format: &Format) -> String {
    match (&format.kind, plan_of(format)) {
        (FormatKind::Battle, _) => "Battle".to_owned(),
        (FormatKind::Teams, _) => "Teams".to_owned(),
        (FormatKind::WinnerStays, _) => "Winner stays".to_owned(),
        (FormatKind::Race(race), Some(plan)) => {
            format!("{} race, {}", plan.mode.title(), race.rules)
        }
        (FormatKind::Race(_), None) => "A newer version's race".to_owned(),
    }
}

pub(crate) fn team_name(team: u8) -> &'static str {
    ["Red", "Blue", "Green", "Gold"].get(usize::from(team)).unwrap_or(&"?")
}

fn name(seat: SeatId, versus: &Match) -> &str {
    if versus.me() == Some(seat) { "You" } else { &versus.players()[seat.number()].name }
}

/// `You won 2 - 1`, or `Ann won; you came 3rd of 8`, for a match that has ended.
pub(crate) fn result(versus: &Match) -> Option<String> {
    let seats = || SeatId::first(versus.players().len());
    let team = |seat: SeatId| versus.players()[seat.number()].team();
    let score = |first: SeatId| {
        let rivals = seats().filter(|&seat| team(seat) != team(first));
        let most = rivals.map(|seat| versus.wins(seat)).max().unwrap_or(0);
        format!("{} - {most}", versus.wins(first))
    };
    let own_score = score(versus.me().unwrap_or_default());
    let places = match versus.ending()? {
        Ending::Places(places) => places,
        Ending::Drawn => return Some(format!("Drawn at {own_score}")),
        Ending::Unfinished => return Some(format!("Cut short at {own_score}")),
    };
    let first = seats().find(|seat| places[seat.number()] == 1)?;
    let has_teams = versus.format().kind == FormatKind::Teams;
    let winner = if has_teams { team_name(team(first).number()) } else { name(first, versus) };
    Some(match versus.me().map(|me| places[me.number()]) {
        _ if versus.is_forfeited() => format!("{winner} won by forfeit"),
        _ if places.len() == 1 => "Finished".to_owned(),
        Some(place @ 2..) if places.len() > 2 && !has_teams => {
            format!("{winner} won; you came {} of {}", words::ordinal(place), places.len())
        }
        _ => format!("{winner} won {}", score(first)),
    })
}

/// Why a match has ended, where its rounds do not say.
pub(crate) fn cause(versus: &Match) -> Option<String> {
    if *versus.ending()? == Ending::Drawn {
        return Some("Too many rounds were tied.".to_owned());
    }
    let &(seat, why) = versus.forfeits().last().filter(|_| versus.is_forfeited())?;
    let deed = match why {
        Forfeit::Left => "left the match",
        Forfeit::Away => "did not come back in time",
        Forfeit::Removed => "had to leave the room",
        Forfeit::Expelled => "fell out with the server",
    };
    Some(format!("{} {deed}.", name(seat, versus)))
}

/// What keeps a round from running.
pub(crate) fn hold_up(versus: &Match, now: Micros) -> Option<String> {
    match versus.round()?.phase(now) {
        Phase::Halted { by, .. } if versus.me() == Some(by) => {
            Some("The server has not heard from you, and has halted the round.".to_owned())
        }
        Phase::Halted { by, left } => {
            let seconds = left.div_ceil(SECOND);
            Some(format!("Waiting for {}, who forfeits in {seconds} s.", name(by, versus)))
        }
        Phase::Over => cause(versus),
        Phase::Countdown(_) | Phase::Playing | Phase::CutOff => None,
    }
}

/// The wells of a room's round.
pub(crate) fn room_view(scene: &Scene, mut look: Look, versus: &Match) -> View {
    let is_halted = scene.phase == ScenePhase::Halted;
    look.is_still = is_halted || matches!(scene.phase, ScenePhase::Countdown(_));
    let mut view = view(scene, &look);
    for well in &mut view.wells {
        if well.seat == ME && versus.me().is_none() {
            well.name = scene.plan.name_of(ME);
        }
        if is_halted {
            well.banner = Some(Caption::still("Halted", Tone::Plain));
        }
    }
    view
}
