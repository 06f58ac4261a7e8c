//! The end of a round of several seats, its places, and the match that they add up to.

use tetris_core::Exit::{Finished, Left, ToppedOut};
use tetris_core::{Exit, MatchScore, SeatId, SeatResult, Team, WinBy};

/// Each is a seat's exit, and its lines and points. Every seat has a team of its own.
fn seats(seats: &[(Option<(Exit, u64)>, u32)]) -> Vec<SeatResult> {
    let seat = |(team, &(exit, lines)): (Team, &(_, u32))| SeatResult {
        team,
        exit,
        score: lines.into(),
        lines,
    };
    Team::one_each(seats.len()).into_iter().zip(seats).map(seat).collect()
}

fn judge(win_by: WinBy, seats: &[SeatResult]) -> (Option<u64>, Vec<u32>) {
    (win_by.end_time(seats), win_by.places(seats))
}

#[test]
fn a_battle_ends_with_the_last_top_out_but_one_and_places_go_by_time() {
    let mut battle = seats(&[(Some((ToppedOut, 5)), 0), (None, 0), (None, 0)]);
    assert_eq!(judge(WinBy::LastStanding, &battle), (None, vec![3, 1, 1]));
    battle[2].exit = Some((ToppedOut, 3));
    assert_eq!(judge(WinBy::LastStanding, &battle), (Some(5), vec![2, 1, 3]));
    battle[1].exit = Some((ToppedOut, 5));
    assert_eq!(judge(WinBy::LastStanding, &battle), (Some(5), vec![1, 1, 3]));
}

#[test]
fn a_team_is_in_while_any_of_it_is_and_shares_its_place() {
    let mut battle =
        seats(&[(Some((ToppedOut, 1)), 0), (Some((Left, 2)), 0), (None, 0), (None, 0)]);
    for (seat, team) in battle.iter_mut().zip([0, 1, 0, 1]) {
        seat.team = Team::new(team);
    }
    assert_eq!(WinBy::LastStanding.end_time(&battle), None);
    battle[3].exit = Some((ToppedOut, 9));
    assert_eq!(judge(WinBy::LastStanding, &battle), (Some(9), vec![1, 2, 1, 2]));
}

#[test]
fn once_one_finishes_a_sprint_the_rest_have_as_long_again_and_then_go_by_lines() {
    let mut race =
        seats(&[(None, 12), (Some((ToppedOut, 3)), 20), (Some((Left, 4)), 30), (None, 39)]);
    assert_eq!(WinBy::LeastTime.end_time(&race), None);
    race[3].exit = Some((Finished, 50));
    assert_eq!(judge(WinBy::LeastTime, &race), (Some(100), vec![3, 2, 4, 1]));
    race[0].exit = Some((Finished, 70));
    assert_eq!(judge(WinBy::LeastTime, &race), (Some(70), vec![2, 3, 4, 1]));
}

#[test]
fn the_last_one_in_a_marathon_plays_on_only_until_they_lead() {
    let race = |points| seats(&[(Some((ToppedOut, 7)), 100), (None, points)]);
    assert_eq!(WinBy::MostPointsUntilAhead.end_time(&race(100)), None);
    assert_eq!(judge(WinBy::MostPointsUntilAhead, &race(101)), (Some(7), vec![2, 1]));
    assert_eq!(WinBy::MostPoints.end_time(&race(101)), None);
    assert_eq!(WinBy::MostPointsUntilAhead.end_time(&seats(&[(None, 5)])), None);
}

#[test]
fn a_match_goes_to_the_first_to_enough_wins_and_the_last_round_parts_the_rest() {
    let mut score = MatchScore::new(&Team::one_each(3), 2);
    score.add_round(&[3, 1, 2]);
    assert_eq!((score.is_over(), score.places()), (false, None));
    score.add_round(&[2, 1, 3]);
    assert_eq!((score.is_over(), score.places()), (true, Some(vec![2, 1, 3])));
}

#[test]
fn whoever_quits_comes_last_whatever_they_have_won() {
    let mut score = MatchScore::new(&Team::one_each(3), 2);
    score.add_round(&[1, 2, 3]);
    score.quit(SeatId::new(0));
    assert!(!score.is_over());
    score.quit(SeatId::new(1));
    assert_eq!((score.is_forfeited(), score.places()), (true, Some(vec![2, 3, 1])));
}

#[test]
fn the_third_tie_draws_a_match_and_the_last_round_leaves_it_to_the_most_wins() {
    let mut tied = MatchScore::new(&Team::one_each(2), 1);
    for ties in 1..=3 {
        tied.add_round(&[1, 1]);
        assert_eq!((tied.is_over(), tied.places()), (ties == 3, None));
    }
    let mut long = MatchScore::new(&Team::one_each(3), 15);
    for round in 0..MatchScore::MOST_ROUNDS {
        assert!(!long.is_over());
        long.add_round(&[[1, 2, 3], [3, 1, 2], [2, 3, 1]][round % 3]);
    }
    assert_eq!(long.places(), Some(vec![2, 1, 3]));
}
