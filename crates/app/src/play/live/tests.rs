//! Rounds of many seats, through the loop that plays a game alone.

use tetris_bot::{Bot, Strength};
use tetris_core::{Call, Handling, Team};

use super::LiveGame;
use crate::base::SECOND;
use crate::mode::{Mode, Outcome, Plan, PlayerPlan};
use crate::play::{Controller, FinishedGame, ME, RecordedGame, Seat};

/// One round between bots that start on a high stack, so that it is soon over.
fn bots_play(teams: Vec<Team>) -> FinishedGame {
    let bot =
        |number| Controller::Bot(Box::new(Bot::new(Strength::ALL[1 + number % 2], number as u64)));
    let controllers = (0..teams.len()).map(bot).collect();
    let board = vec!["#########.".to_owned(); 12];
    let player = |team| PlayerPlan { name: String::new(), team, handicap: 100 };
    let players = teams.into_iter().map(player).collect();
    let plan =
        Plan { mode: Mode::versus(), first_to: 1, seed: 5, board, players, ..Plan::default() };
    plan.validate().unwrap();
    let mut game =
        LiveGame::new(RecordedGame::new(0, plan), controllers, Handling::default()).unwrap();
    for _ in 0..3600 {
        game.pass_time(SECOND, &[]);
        if let Some(finished) = game.finished() {
            return finished;
        }
    }
    panic!("the round did not end in an hour");
}

fn rows_received(seat: &Seat) -> u32 {
    let rows = |call| match call {
        Call::Receive { rows, .. } => u32::from(rows),
        _ => 0,
    };
    seat.events().iter().map(|event| rows(event.call)).sum()
}

#[test]
fn five_bots_play_until_one_is_left_and_the_recording_gives_the_same_round() {
    let game = bots_play(Team::one_each(5));
    let round = game.scene().round;
    let alive: Vec<&Seat> = round.seats().filter(|seat| !seat.game().is_over()).collect();
    assert_eq!((round.seats().count(), alive.len()), (5, 1));
    assert!(round.seats().all(|seat| round.has_won(seat.id) == (seat.id == alive[0].id)));
    assert_eq!(game.result.outcome == Outcome::Won, alive[0].id == ME);

    assert!(round.seats().all(|seat| rows_received(seat) > 0));
    let sent: u32 = round.seats().map(|seat| seat.log.stats.sent).sum();
    let received: u32 = round.seats().map(rows_received).sum();
    assert!(received == sent || received > sent && round.growth() > 100);
    assert!(round.seats().any(|seat| round.knock_outs(seat.id) > 0));

    let replayed = game.recorded.play().unwrap().last;
    assert_eq!((replayed.now(), replayed.outcome()), (round.now(), round.outcome()));
    assert!(round.seats().all(|seat| seat.out == replayed.seat(seat.id).out));
    assert_eq!(replayed.places(), round.places());
    assert!(round.seats().all(|seat| seat.game() == replayed.seat(seat.id).game()));
}

#[test]
fn a_team_wins_together_once_the_other_is_out() {
    let game = bots_play([0, 1, 0, 1].map(Team::new).into());
    let round = game.scene().round;
    let (winners, losers): (Vec<&Seat>, Vec<&Seat>) =
        round.seats().partition(|seat| round.has_won(seat.id));
    assert_eq!((winners.len(), winners[0].team), (2, winners[1].team));
    assert!(losers.iter().all(|seat| seat.game().is_over()));
}

#[test]
fn a_round_has_at_most_thirty_two_seats() {
    let plan = |seats| Plan {
        mode: Mode::versus(),
        players: PlayerPlan::one_each(seats),
        ..Plan::default()
    };
    assert!(plan(32).validate().is_ok());
    assert!(plan(33).validate().is_err());
}
