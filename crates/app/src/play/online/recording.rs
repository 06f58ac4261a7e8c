//! A server's match as a recorded game. The seats are turned round so that mine is `ME`.

use tetris_core::{Exit, Micros, SeatId};
use tetris_net::{Ending, Forfeit, LiveRound, Match, Out, PlayedRound};

use super::format::plan_of;
use crate::mode::{Plan, PlayerPlan};
use crate::play::{
    ME, Moves, RIVAL, RecordedGame, RecordedOut, RecordedRound, RoundPlaces, SeatOut,
};

/// The server's number for one of our seats. For a watcher they are the same.
pub(super) fn server_seat(ours: SeatId, versus: &Match) -> SeatId {
    let mine = versus.me().unwrap_or_default().number();
    SeatId::new(((ours.number() + mine) % versus.players().len()) as u8)
}

pub(super) fn our_seat(servers: SeatId, versus: &Match) -> SeatId {
    let (mine, count) = (versus.me().unwrap_or_default().number(), versus.players().len());
    SeatId::new(((servers.number() + count - mine) % count) as u8)
}

/// The server's number for each of our seats, in our order.
pub(super) fn server_seats(versus: &Match) -> impl Iterator<Item = SeatId> {
    SeatId::first(versus.players().len()).map(|ours| server_seat(ours, versus))
}

pub(super) fn our_out(Out { exit, at, by }: Out, versus: &Match) -> SeatOut {
    SeatOut { exit, at, by: by.map(|by| our_seat(SeatId::new(by), versus)) }
}

/// Whoever joined the match after a round comes last in it.
pub(super) fn our_places(places: &[u32], versus: &Match) -> Vec<u32> {
    let last = versus.players().len() as u32;
    server_seats(versus).map(|seat| places.get(seat.number()).copied().unwrap_or(last)).collect()
}

/// The rounds before one, and then that one up to a time, with the calls of the seats that
/// `is_wanted`. `None` if this version cannot play it.
pub(super) fn up_to(
    round: &LiveRound,
    length: Micros,
    is_wanted: impl Fn(SeatId) -> bool,
    versus: &Match,
) -> Option<RecordedGame> {
    let moves = |seat: SeatId| {
        let calls = if is_wanted(seat) { round.calls(seat) } else { &[] };
        Moves::of(&calls[..calls.partition_point(|event| event.at <= length)])
    };
    let mut game = first_rounds(round.index(), versus)?;
    game.rounds.push(RecordedRound {
        length,
        moves: server_seats(versus).map(moves).collect(),
        outs: recorded_outs(|seat| round.out(seat), versus),
        places: RoundPlaces::Undecided,
    });
    Some(game)
}

/// The rounds that have ended, with the result as far as the server has given one. There is none
/// before the first round.
pub(super) fn so_far(versus: &Match) -> Option<RecordedGame> {
    let mut game = first_rounds(versus.rounds().len(), versus)?;
    if let Some(Ending::Places(places)) = versus.ending() {
        game.given_places = Some(our_places(places, versus));
    }
    let is_my_own_doing =
        |&(seat, why): &(SeatId, Forfeit)| our_seat(seat, versus) == ME && why != Forfeit::Removed;
    let have_i_quit = versus.forfeits().iter().any(is_my_own_doing);
    if have_i_quit && versus.players().len() > 1 {
        game.forfeited_by = Some(ME);
    } else if versus.is_forfeited() && game.given_places.is_some() {
        game.forfeited_by = Some(RIVAL);
    }
    game.rounds.first()?;
    game.with_true_result().ok()
}

fn first_rounds(count: usize, versus: &Match) -> Option<RecordedGame> {
    let player = |seat: SeatId| {
        let player = &versus.players()[seat.number()];
        PlayerPlan { name: player.name.clone(), team: player.team(), handicap: player.handicap }
    };
    let players = server_seats(versus).map(player).collect();
    let plan = Plan { seed: versus.seed(), players, ..plan_of(versus.format())? };
    let rounds = versus.rounds().iter().take(count).map(|it| recorded_round(it, versus)).collect();
    // Each seat has an id of its own, since several may keep their games in one folder.
    let id = versus.seed() ^ (versus.me().unwrap_or_default().number() as u64) << 56;
    Some(RecordedGame { rounds, ..RecordedGame::new(id, plan) })
}

fn recorded_round(round: &PlayedRound, versus: &Match) -> RecordedRound {
    let moves = |seat: SeatId| Moves::of(round.calls.get(seat.number()).map_or(&[], Vec::as_slice));
    let not_there_yet = Some(Out { exit: Exit::Left, at: 0, by: None });
    let out = |seat: SeatId| round.outs.get(seat.number()).copied().unwrap_or(not_there_yet);
    RecordedRound {
        length: round.length,
        moves: server_seats(versus).map(moves).collect(),
        outs: recorded_outs(out, versus),
        places: match &round.places {
            Some(places) => RoundPlaces::Given(our_places(places, versus)),
            None => RoundPlaces::Undecided,
        },
    }
}

fn recorded_outs(out_of: impl Fn(SeatId) -> Option<Out>, versus: &Match) -> Vec<RecordedOut> {
    let recorded = |seat| RecordedOut::of(our_seat(seat, versus), our_out(out_of(seat)?, versus));
    server_seats(versus).filter_map(recorded).collect()
}
