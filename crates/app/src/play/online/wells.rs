//! The wells of a server's round: a live game that is kept in step with the client.

use tetris_bot::{Bot, Strength};
use tetris_core::{Handling, Micros, SeatId};
use tetris_net::{Client, LiveRound, Match, Phase};

use super::recording::{self, our_out, our_places, our_seat, server_seat, server_seats};
use crate::base::{MILLISECOND, soonest};
use crate::play::live::ServerPhase;
use crate::play::{Controller, HeldSteer, LiveGame};

/// The others' wells are brought up to date no more often than this, alone and in a crowd.
const RIVAL_FRAME: Micros = 33 * MILLISECOND;
const CROWD_FRAME: Micros = 100 * MILLISECOND;

/// The wells are built again whenever this changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct RoundKey {
    seed: u64,
    index: usize,
    steering_changes: u32,
}

impl RoundKey {
    pub(super) fn of(the_match: &Match) -> Option<Self> {
        let round = the_match.round()?;
        let (index, steering_changes) = (round.index(), round.steering_changes());
        Some(Self { seed: the_match.seed(), index, steering_changes })
    }
}

/// The round of a match, unless more have joined since: the seats are then in another order.
fn round_of(the_match: &Match) -> Option<&LiveRound> {
    the_match.round().filter(|round| round.seats().count() == the_match.players().len())
}

/// Each of the server's rounds is a live game of its own, taken up after the rounds before.
/// `my_bot` plays my seat in place of the keys.
pub(super) fn build(
    the_match: &Match,
    my_bot: Option<Strength>,
    handling: Handling,
) -> Option<LiveGame> {
    let round = round_of(the_match)?;
    let length = round.steered_until();
    let recorded = recording::up_to(round, length, |seat| round.steers(seat), the_match)?;
    let controller = |seat: SeatId| {
        let strength = the_match.players()[seat.number()].bot.and_then(Strength::from_number);
        match strength.or(my_bot) {
            _ if !round.steers(seat) => Controller::Remote,
            Some(strength) => {
                let bot = Bot::new(strength, the_match.seed().wrapping_add(seat.number() as u64));
                Controller::Bot(Box::new(bot.aiming(recorded.plan.mode.aim)))
            }
            None => Controller::Keys,
        }
    };
    let controllers = server_seats(the_match).map(controller).collect();
    LiveGame::new(recorded, controllers, handling).ok()
}

/// Brings every well up to now. `passed` is the time since the last call.
pub(super) fn advance(
    game: &mut LiveGame,
    the_match: &Match,
    now: Micros,
    passed: Micros,
    held: &[HeldSteer],
) {
    let Some(round) = round_of(the_match) else { return };
    let phase = match round.phase(now) {
        Phase::Countdown(left) => ServerPhase::Countdown(left),
        Phase::Playing => ServerPhase::Playing,
        Phase::Halted { .. } | Phase::CutOff => ServerPhase::Halted,
        Phase::Over => {
            let places = the_match.rounds().last().and_then(|last| last.places.as_deref());
            ServerPhase::Over(places.map(|places| our_places(places, the_match)))
        }
    };
    game.follow_server(phase, round.time(now), passed, held);
    for seat in round.seats() {
        let ours = our_seat(seat, the_match);
        if !round.steers(seat) {
            game.apply_remote_calls(ours, round.calls(seat), round.remote_time(seat, now));
        }
        let out = round.out(seat).map(|out| our_out(out, the_match));
        let target = round.target(seat).map(|target| our_seat(target, the_match));
        game.mark_seat(ours, out, target, round.is_away(seat));
    }
}

/// Tells the client what has been played here, and takes the garbage that has come.
pub(super) fn exchange_calls_and_garbage(game: &mut LiveGame, client: &mut Client) {
    let Some(the_match) = client.current_match() else { return };
    let Some(round) = round_of(the_match) else { return };
    let steered = round.seats().filter(|&seat| round.steers(seat));
    let steered: Vec<(SeatId, SeatId)> = steered.map(|it| (it, our_seat(it, the_match))).collect();
    for (seat, ours) in steered {
        loop {
            let round = game.scene().round;
            client.record_calls(seat, round.seat(ours).events(), round.now());
            let Some(call) = client.next_garbage(seat) else { break };
            game.receive_garbage(ours, call);
        }
    }
}

/// How long until a well changes, unless a message comes first.
pub(super) fn wake_in(game: &LiveGame, the_match: &Match, now: Micros) -> Option<Micros> {
    let round = round_of(the_match)?;
    let own = match round.phase(now) {
        Phase::Countdown(left) => soonest([Some(left), game.wake_in()]),
        Phase::Playing => game.wake_in(),
        Phase::Halted { .. } | Phase::CutOff | Phase::Over => None,
    };
    let scene = game.scene();
    let remote_seats = scene.round.seats().filter(|seat| seat.controller.is_remote());
    let next_calls = remote_seats.filter_map(|ours| {
        let seat = server_seat(ours.id, the_match);
        let next = round.calls(seat).get(ours.calls())?;
        Some(next.at.saturating_sub(round.remote_time(seat, now)))
    });
    let frame = if scene.plan.has_a_crowd() { CROWD_FRAME } else { RIVAL_FRAME };
    soonest([own, next_calls.min().map(|wait| wait.max(frame))])
}
