//! A server's match as a recorded game. The seats are turned round so that mine is `ME`.

use tetris_core::{Exit, Micros, SeatId};
use tetris_net::{Ending, Forfeit, LiveRound, Match, Out, PlayedRound};

use super::format::plan_of;
use crate::mode::{Plan, PlayerPlan};
use crate::play::{
    ME, Moves, RIVAL, RecordedGame, RecordedOut, RecordedRound, RoundPlaces, SeatOut,
};

/// The server's number for one of our seats. For a watcher they are the same.
pub(super) fn server_seat(ours: SeatId, the_match: &Match) -> SeatId {
    let mine = the_match.me().unwrap_or_default().number();
    SeatId::new(((ours.number() + mine) % the_match.players().len()) as u8)
}

pub(super) fn our_seat(servers: SeatId, the_match: &Match) -> SeatId {
    let (mine, count) = (the_match.me().unwrap_or_default().number(), the_match.players().len());
    SeatId::new(((servers.number() + count - mine) % count) as u8)
}

/// The server's number for each of our seats, in our order.
pub(super) fn server_seats(the_match: &Match) -> impl Iterator<Item = SeatId> {
    SeatId::first(the_match.players().len()).map(|ours| server_seat(ours, the_match))
}

pub(super) fn our_out(Out { exit, at, by }: Out, the_match: &Match) -> SeatOut {
    SeatOut { exit, at, by: by.map(|by| our_seat(SeatId::new(by), the_match)) }
}

/// Whoever joined the match after a round comes last in it.
pub(super) fn our_places(places: &[u32], the_match: &Match) -> Vec<u32> {
    let last = the_match.players().len() as u32;
    server_seats(the_match).map(|seat| places.get(seat.number()).copied().unwrap_or(last)).collect()
}

/// The rounds before one, and then that one up to a time, with the calls of the seats that
/// `is_wanted`. `None` if this version cannot play it.
pub(super) fn up_to(
    round: &LiveRound,
    length: Micros,
    is_wanted: impl Fn(SeatId) -> bool,
    the_match: &Match,
) -> Option<RecordedGame> {
    let moves = |seat: SeatId| {
        let calls = if is_wanted(seat) { round.calls(seat) } else { &[] };
        Moves::of(&calls[..calls.partition_point(|event| event.at <= length)])
    };
    let mut game = first_rounds(round.index(), the_match)?;
    game.rounds.push(RecordedRound {
        length,
        moves: server_seats(the_match).map(moves).collect(),
        outs: recorded_outs(|seat| round.out(seat), the_match),
        places: RoundPlaces::Undecided,
    });
    Some(game)
}

/// The rounds that have ended, with the result as far as the server has given one. There is none
/// before the first round.
pub(super) fn so_far(the_match: &Match) -> Option<RecordedGame> {
    let mut game = first_rounds(the_match.rounds().len(), the_match)?;
    if let Some(Ending::Places(places)) = the_match.ending() {
        game.given_places = Some(our_places(places, the_match));
    }
    let is_my_own_doing = |&(seat, why): &(SeatId, Forfeit)| {
        our_seat(seat, the_match) == ME && why != Forfeit::Removed
    };
    let have_i_quit = the_match.forfeits().iter().any(is_my_own_doing);
    if have_i_quit && the_match.players().len() > 1 {
        game.forfeited_by = Some(ME);
    } else if the_match.is_forfeited() && game.given_places.is_some() {
        game.forfeited_by = Some(RIVAL);
    }
    game.rounds.first()?;
    game.with_true_result().ok()
}

fn first_rounds(count: usize, the_match: &Match) -> Option<RecordedGame> {
    let player = |seat: SeatId| {
        let player = &the_match.players()[seat.number()];
        PlayerPlan { name: player.name.clone(), team: player.team(), handicap: player.handicap }
    };
    let players = server_seats(the_match).map(player).collect();
    let plan = Plan { seed: the_match.seed(), players, ..plan_of(the_match.format())? };
    let rounds =
        the_match.rounds().iter().take(count).map(|it| recorded_round(it, the_match)).collect();
    // Each seat has an id of its own, since several may keep their games in one folder.
    let id = the_match.seed() ^ (the_match.me().unwrap_or_default().number() as u64) << 56;
    Some(RecordedGame { rounds, ..RecordedGame::new(id, plan) })
}

fn recorded_round(round: &PlayedRound, the_match: &Match) -> RecordedRound {
    let moves = |seat: SeatId| Moves::of(round.calls.get(seat.number()).map_or(&[], Vec::as_slice));
    let not_there_yet = Some(Out { exit: Exit::Left, at: 0, by: None });
    let out = |seat: SeatId| round.outs.get(seat.number()).copied().unwrap_or(not_there_yet);
    RecordedRound {
        length: round.length,
        moves: server_seats(the_match).map(moves).collect(),
        outs: recorded_outs(out, the_match),
        places: match &round.places {
            Some(places) => RoundPlaces::Given(our_places(places, the_match)),
            None => RoundPlaces::Undecided,
        },
    }
}

fn recorded_outs(out_of: impl Fn(SeatId) -> Option<Out>, the_match: &Match) -> Vec<RecordedOut> {
    let recorded =
        |seat| RecordedOut::of(our_seat(seat, the_match), our_out(out_of(seat)?, the_match));
    server_seats(the_match).filter_map(recorded).collect()
}
