//! The built-in bot at the keys.

use tetris_bot::{Bot, Strength};
use tetris_core::{Deal, Driver, Rules, Setup, Steer};
use tetris_testkit::bot::games::{driver, play, receive, step, versus};

fn bot(number: u32, seed: u64) -> Bot {
    Bot::new(Strength::from_number(number).unwrap(), seed)
}

#[test]
fn the_strengths_are_one_to_five() {
    assert_eq!(Strength::ALL.map(Strength::number), [1, 2, 3, 4, 5]);
    assert_eq!([0, 6].map(Strength::from_number), [None; 2]);
}

#[test]
fn a_seed_gives_the_same_game_every_time() {
    let game = |seed| {
        let mut driver = driver(1, 1);
        play(&mut bot(2, seed), &mut driver, 50).unwrap();
        driver
    };
    assert!(game(1) == game(1));
    assert!(game(1) != game(2));
}

#[test]
fn it_survives_and_attacks_on_every_level() {
    for level in [1, 10, 15, 19, 20, 30] {
        let mut driver = driver(level.into(), level);
        let sent = play(&mut bot(4, 1), &mut driver, 100).unwrap();
        assert!(!driver.game().is_over() && sent >= 40, "level {level}: {sent} rows");
    }
}

#[test]
fn it_keeps_to_its_pace() {
    let mut driver = driver(1, 1);
    play(&mut bot(3, 1), &mut driver, 50).unwrap();
    // 0.9 s a piece, but lock delay lands a tucked one sooner.
    assert!((40_000_000..45_001_000).contains(&driver.now()), "{}", driver.now());
}

#[test]
fn it_digs_out_of_garbage_that_comes_at_any_moment() {
    let (mut bot, mut driver) = (bot(4, 1), driver(1, 1));
    for round in 1..=10 {
        for _ in 0..round * 2 {
            step(&mut bot, &mut driver).unwrap();
        }
        receive(&mut driver, 4, (round * 3 % 10) as u8);
        play(&mut bot, &mut driver, round * 10).unwrap();
    }
    assert!(!driver.game().is_over());
}

#[test]
fn it_plans_again_when_its_piece_is_pushed_off_its_path() {
    let (mut bot, mut driver) = (bot(4, 1), driver(1, 1));
    for placed in 0..60 {
        for _ in 0..12 {
            step(&mut bot, &mut driver).unwrap();
        }
        driver.steer(driver.now(), Steer::SonicDrop);
        play(&mut bot, &mut driver, placed + 1).unwrap();
    }
    assert!(!driver.game().is_over() && driver.game().lines() >= 15);
}

#[test]
fn after_a_rest_it_plays_a_new_round_like_a_new_pilot() {
    let (mut used, mut rounds) = (bot(3, 1), [driver(1, 1), driver(2, 1), driver(2, 1)]);
    play(&mut used, &mut rounds[0], 10).unwrap();
    used.reset();
    assert_eq!(used.wake(), 0);
    play(&mut used, &mut rounds[1], 10).unwrap();
    play(&mut bot(3, 1), &mut rounds[2], 10).unwrap();
    assert!(rounds[1] == rounds[2]);
}

#[test]
fn pauses_change_nothing_however_often_they_come() {
    let (mut paused, mut games) = (bot(1, 1), [driver(1, 1), driver(1, 1)]);
    while games[0].game().placed() < 5 {
        step(&mut paused, &mut games[0]).unwrap();
        paused.pause();
    }
    play(&mut bot(1, 1), &mut games[1], 5).unwrap();
    assert!(games[0] == games[1]);
}

#[test]
fn it_plays_on_with_gravity_off() {
    let mut setup = Setup::new(Rules::MODERN, Deal::Seeded(1));
    (setup.gravity, setup.level) = (false, 20);
    let mut driver = Driver::new(setup).unwrap();
    play(&mut bot(3, 1), &mut driver, 30).unwrap();
    assert!(!driver.game().is_over());
}

#[test]
fn it_clears_forty_lines_under_every_other_rule_set() {
    for &rules in Rules::ALL {
        let mut driver = Driver::new(Setup::new(rules, Deal::Seeded(1))).unwrap();
        let mut bot = bot(3, 1);
        while driver.game().lines() < 40 {
            assert!(!driver.game().is_over(), "{}", rules.name());
            let now = bot.wake();
            driver.advance(now);
            if let Some(input) = bot.act(&driver, now).unwrap() {
                input.apply(&mut driver, now);
            }
        }
    }
}

#[test]
fn a_stronger_bot_wins_from_either_side() {
    assert_eq!(versus([bot(1, 1), bot(3, 2)], 1), Ok(1));
    assert_eq!(versus([bot(4, 1), bot(2, 2)], 2), Ok(0));
}
