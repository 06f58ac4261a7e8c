//! A room's wells, and what happens there in words.

use tetris_core::Micros;
use tetris_net::{Ending, Forfeit, Match, Phase, Reason, Side};

use super::wells::{Look, view};
use crate::base::{MILLISECOND, SECOND};
use crate::mode::name_or_guest;
use crate::play::{ME, Phase as ScenePhase, Scene, side_of};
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
        Reason::RoomFull => "That room is full.",
        Reason::ServerFull => "The server has no space for another room. Try again later.",
        Reason::TooManyConnections => "The server has too many connections from your address.",
        Reason::Replaced => "You have joined from another tab, which now has your place.",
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

fn name(side: Side, versus: &Match) -> String {
    if versus.me() == Some(side) { "You".to_owned() } else { name_or_guest(versus.name(side)) }
}

/// `You won 2 - 1`, for a match that has ended.
pub(crate) fn result(versus: &Match) -> Option<String> {
    let score = |first: Side| format!("{} - {}", versus.wins(first), versus.wins(first.other()));
    let from_the_left = score(side_of(ME, versus));
    Some(match versus.ending()? {
        Ending::Won(side) => format!("{} won {}", name(side, versus), score(side)),
        Ending::Forfeited { by, .. } => format!("{} won by forfeit", name(by.other(), versus)),
        Ending::Drawn => format!("Drawn at {from_the_left}"),
        _ => format!("Cut short at {from_the_left}"),
    })
}

/// Why a match has ended, where its rounds do not say.
pub(crate) fn cause(versus: &Match) -> Option<String> {
    let (by, why) = match versus.ending()? {
        Ending::Forfeited { by, why } => (by, why),
        Ending::Drawn => return Some("Too many rounds were tied.".to_owned()),
        _ => return None,
    };
    let deed = match why {
        Forfeit::Left => "left the match",
        Forfeit::Away => "did not come back in time",
        Forfeit::Halts => "halted the match too often",
        _ => "fell out with the server",
    };
    Some(format!("{} {deed}.", name(by, versus)))
}

/// What keeps a round from running.
pub(crate) fn hold_up(versus: &Match, now: Micros) -> Option<String> {
    match versus.round()?.phase(now) {
        Phase::Halted { by, .. } if versus.me() == Some(by) => {
            Some("The server has not heard from you, and has halted the round.".to_owned())
        }
        Phase::Halted { by, left } => Some(format!(
            "Waiting for {}, who forfeits in {} s.",
            name(by, versus),
            left.div_ceil(SECOND)
        )),
        Phase::CutOff => Some(RECONNECTING.to_owned()),
        Phase::Over(_) if versus.ending().is_some() => cause(versus),
        Phase::Over(None) => Some("A tie, so the round is played again.".to_owned()),
        _ => None,
    }
}

/// The wells of a room's round.
pub(crate) fn room_view(scene: &Scene, mut look: Look, versus: &Match) -> View {
    let is_halted = scene.phase == ScenePhase::Halted;
    look.is_still = is_halted || matches!(scene.phase, ScenePhase::Countdown(_));
    let mut view = view(scene, &look);
    for well in &mut view.wells {
        well.name = name(side_of(well.seat, versus), versus);
        if is_halted {
            well.banner = Some(Caption::still("Halted", Tone::Plain));
        }
    }
    view
}
