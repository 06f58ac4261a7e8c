//! The engine and the coach for `classic`. The benchmark `classic` has the review at full length.

use tetris_bot::{Adviser, Aim, Bot, Coach, Conditions, Grade, Hands, Reason, Strength};
use tetris_core::{Board, Call, Deal, Driver, Game, Origin, Piece, Rules, Setup, Steer};
use tetris_testkit::bot::turns::{self, Turn};
use tetris_testkit::bot::{classic, games};

const TAPPING: Hands = Hands::new(Some(12), 0);

fn game(picture: &[&str], pieces: &str, level: u32) -> Game {
    let mut setup = Setup::new(Rules::CLASSIC, Deal::Fixed(Piece::from_letters(pieces).unwrap()));
    (setup.board, setup.level) = (Board::from_picture(Rules::CLASSIC, picture).unwrap(), level);
    Game::new(&setup).unwrap()
}

fn conditions(hands: Hands) -> Conditions {
    Conditions { hands, ..Aim::Score.into() }
}

/// The frames on which a side was pressed afresh.
fn fresh_presses(hands: Hands) -> (Vec<u64>, Game) {
    let (driver, _) = classic::play(Deal::Seeded(1), hands, 40);
    let is_one = |call| matches!(call, Call::Steer(Steer::Left | Steer::Right, Origin::Pressed));
    let presses = driver.recording().events.iter().filter(|event| is_one(event.call));
    (
        presses.map(|event| event.at / Rules::CLASSIC.frame().unwrap()).collect(),
        driver.game().clone(),
    )
}

#[test]
fn it_taps_no_faster_than_its_hands_and_clears_mostly_tetrises() {
    for (rate, reaction, gap) in [(12, 0, 5), (7, 0, 9), (30, 300, 2)] {
        let (frames, game) = fresh_presses(Hands::new(Some(rate), reaction));
        assert_eq!(frames.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(gap), "{rate}");
        assert!(game.score() > 130_000 && !game.is_over(), "{rate}: {}", game.score());
    }
}

#[test]
fn with_das_it_keeps_its_charge_and_seldom_presses_afresh() {
    let (frames, game) = fresh_presses(Hands::new(None, 0));
    assert!(frames.len() < game.placed() as usize / 3, "{}", frames.len());
    assert!(game.score() > 140_000 && !game.is_over(), "{}", game.score());
}

#[test]
fn it_sees_one_piece_ahead_and_that_only_after_its_reaction_time() {
    // The calls up to 18 frames after a piece appears with this one as its preview.
    let calls = |placed: usize, next: Piece, reaction: u32| {
        let pieces = Piece::from_letters("LJOTSZLJTOZ").unwrap();
        let deal = Deal::Fixed([&pieces[..=placed], &[next], &Piece::ALL].concat());
        let (driver, _) = classic::play(deal, Hands::new(Some(30), reaction), 4);
        let appeared = classic::appeared_at(&driver, placed as u32);
        let until = appeared + 18 * Rules::CLASSIC.frame().unwrap();
        let events = driver.recording().events.iter().copied();
        events.filter(|event| event.at <= until).collect::<Vec<_>>()
    };
    let differ =
        |placed, reaction| calls(placed, Piece::S, reaction) != calls(placed, Piece::O, reaction);
    assert!((3..9).any(|placed| differ(placed, 0)));
    assert!(!(3..9).any(|placed| differ(placed, 300)));
}

#[test]
fn a_hint_asks_for_no_place_that_the_hands_cannot_reach() {
    let game = game(&[".#########"; 11], "IO", 19);
    let is_a_tetris = |hands| {
        let mut adviser = Adviser::new(&game, conditions(hands));
        (0..40).for_each(|_| adviser.think());
        adviser.best().unwrap().cells().iter().all(|&(x, _)| x == 0)
    };
    let keys = [&[Steer::Clockwise][..], &[Steer::Left; 5]].concat();
    let in_the_well = Turn::of(&game, &keys).landing.piece;
    assert!(
        Hands::new(Some(30), 0).can_reach(&game, in_the_well)
            && !TAPPING.can_reach(&game, in_the_well)
    );
    assert!(is_a_tetris(Hands::new(Some(30), 0)));
    assert!(!is_a_tetris(TAPPING) && !is_a_tetris(Hands::new(Some(30), 300)));
}

#[test]
fn the_review_seldom_faults_the_engine_and_catches_misdrops() {
    let (_, played) = classic::play(Deal::Seeded(2), TAPPING, 40);
    let ratings: Vec<_> = played.iter().map(|turn| turn.rate(conditions(TAPPING))).collect();
    assert!(turns::mistakes(&ratings) <= 1);
    let misdrops =
        played.iter().zip(0..).filter_map(|(turn, seed)| turns::misdrop(&turn.before, seed));
    let ratings: Vec<_> = misdrops.take(50).map(|turn| turn.rate(conditions(TAPPING))).collect();
    assert!(turns::mistakes(&ratings) >= 45, "{}", turns::mistakes(&ratings));
}

#[test]
fn a_piece_that_was_on_its_way_too_late_is_told_from_a_wrong_choice() {
    let before = game(&["#########."; 8], "IO", 19);
    let short = Turn::of(&before, &[Steer::Clockwise, Steer::Right, Steer::Right, Steer::Right]);
    let reason = |rows_up: i32| {
        let last_moved = Some((Steer::Right, short.landing.piece.shifted(0, rows_up)));
        let mut coach =
            Coach::new(&before, &short.landing, conditions(TAPPING)).last_moved(last_moved);
        let rating = (0..40).find_map(|_| coach.think()).unwrap();
        assert!(rating.grade() >= Grade::Mistake);
        rating.reason().unwrap()
    };
    assert_eq!((reason(0), reason(7)), (Reason::DidNotArrive, Reason::MissesATetris));
}

#[test]
fn on_level_0_no_piece_crawls_and_two_bots_play_differently() {
    let boards = [1, 2].map(|seed| {
        let mut driver = Driver::new(Setup::new(Rules::CLASSIC, Deal::Seeded(3))).unwrap();
        let mut bot = Bot::new(Strength::ALL[1], seed);
        for placed in 1..=60 {
            let began = driver.now();
            games::play(&mut bot, &mut driver, placed).unwrap();
            assert!(driver.now() - began < 6_000_000, "piece {placed}");
        }
        driver.game().board().clone()
    });
    assert_ne!(boards[0], boards[1]);
}
