//! Held keys: auto-shift and soft drop.

use tetris_core::{Call, Driver, Handling, Origin, Rules, Steer};

use crate::support::*;

/// An O in column 11 of 25, so that there is room to repeat.
fn roomy() -> Driver {
    driver(Rules::WIDE, "O", &EMPTY)
}

fn modern(change: impl FnOnce(&mut Handling)) -> Driver {
    let mut driver = driver(Rules::MODERN, "O", &EMPTY);
    driver.set_handling(handling(change));
    driver
}

#[test]
fn a_held_key_shifts_at_once_again_after_167_ms_and_then_every_33() {
    let mut driver = roomy();
    driver.press(10 * MS, Steer::Left);
    let instants = [10 * MS, 177 * MS - 1, 177 * MS, 210 * MS - 1, 210 * MS, 243 * MS];
    assert_eq!(sample(&mut driver, column, instants), [10, 10, 9, 9, 8, 7]);
}

#[test]
fn a_release_stops_the_repeat_and_a_new_press_waits_again() {
    let mut driver = roomy();
    driver.press(0, Steer::Right);
    driver.release(199 * MS, Steer::Right);
    assert_eq!(sample(&mut driver, column, [SECOND]), [13]);
    driver.press(SECOND, Steer::Right);
    assert_eq!(sample(&mut driver, column, [1166 * MS, 1167 * MS]), [14, 15]);
}

#[test]
fn the_newer_direction_wins_and_the_older_resumes_without_a_new_wait() {
    let mut driver = roomy();
    driver.press(0, Steer::Left);
    driver.press(200 * MS, Steer::Right);
    assert_eq!(sample(&mut driver, column, [200 * MS, 366 * MS, 367 * MS]), [9, 9, 10]);
    driver.release(380 * MS, Steer::Right);
    assert_eq!(sample(&mut driver, column, [413 * MS - 1, 413 * MS, 446 * MS]), [10, 9, 8]);
}

#[test]
fn a_quick_tap_the_other_way_does_not_shorten_the_first_wait() {
    let mut driver = roomy();
    driver.press(0, Steer::Left);
    driver.press(10 * MS, Steer::Right);
    driver.release(20 * MS, Steer::Right);
    assert_eq!(sample(&mut driver, column, [166 * MS, 167 * MS]), [11, 10]);
}

#[test]
fn other_keys_coming_and_going_leave_the_repeat_alone() {
    let mut driver = roomy();
    driver.press(0, Steer::Right);
    driver.press(0, Steer::Left);
    driver.press(150 * MS, Steer::Clockwise);
    driver.release(160 * MS, Steer::Clockwise);
    driver.release(160 * MS, Steer::Right);
    assert_eq!(sample(&mut driver, column, [166 * MS, 167 * MS, 200 * MS]), [11, 10, 9]);
}

#[test]
fn turns_hold_and_hard_drop_never_repeat() {
    for steer in [Steer::Clockwise, Steer::HalfTurn, Steer::Hold, Steer::HardDrop] {
        let mut driver = modern(|_| {});
        driver.press(0, steer);
        driver.advance(900 * MS);
        assert_eq!(driver.recording().events.len(), 1, "{steer:?}");
    }
}

#[test]
fn keys_inside_one_instant_keep_their_order() {
    let stack = |keys: [Steer; 3]| {
        let mut driver = driver(Rules::MODERN, "TI", &EMPTY);
        keys.into_iter().for_each(|steer| driver.press(5 * MS, steer));
        driver.game().board().lettered_picture()
    };
    let (hold, turn, drop) = (Steer::Hold, Steer::Clockwise, Steer::HardDrop);
    assert_eq!(stack([hold, turn, drop]), [".....I...."; 4]);
    assert_eq!(stack([turn, hold, drop]), ["...IIII..."]);
    assert_eq!(stack([drop, hold, turn]), ["....T.....", "...TTT...."]);
}

#[test]
fn with_arr_0_the_piece_goes_to_the_wall_at_once_and_so_does_the_next() {
    let mut driver = modern(|it| (it.das, it.arr) = (100 * MS, 0));
    driver.press(0, Steer::Right);
    assert_eq!(sample(&mut driver, column, [100 * MS - 1, 100 * MS]), [5, 8]);
    driver.press(300 * MS, Steer::HardDrop);
    assert_eq!(sample(&mut driver, column, [300 * MS]), [8]);
}

#[test]
fn at_full_gravity_a_sliding_piece_drops_into_the_first_gap() {
    let mut driver = Driver::new(on_level(20, setup(Rules::MODERN, "O", &["#..#######"]))).unwrap();
    driver.set_handling(handling(|it| (it.das, it.arr) = (0, 0)));
    driver.press(0, Steer::Left);
    driver.advance(0);
    assert_eq!(around(driver.game()), [".@@.......", "#@@#######"]);
}

#[test]
fn a_blocked_key_needs_no_waking_and_moves_the_piece_the_moment_that_it_can() {
    let roof = floating(20, &["...#......"]);
    let mut driver = driver(Rules::MODERN, "O", &roof);
    driver.press(0, Steer::Left);
    assert_eq!(driver.next_deadline(), Some(SECOND));
    assert_eq!(sample(&mut driver, column, [2 * SECOND - 1, 2 * SECOND, 2033 * MS]), [4, 3, 2]);
}

#[test]
fn a_key_charged_before_the_start_repeats_when_the_rest_of_its_wait_is_over() {
    let columns = |held_for| {
        let mut driver = roomy();
        driver.charge(Steer::Left, held_for);
        sample(&mut driver, column, [0, 33 * MS, 67 * MS - 1, 67 * MS])
    };
    assert_eq!(columns(100 * MS), [11, 11, 11, 10]);
    assert_eq!(columns(SECOND), [10, 9, 8, 8]);
}

#[test]
fn a_tap_or_a_bots_steer_never_repeats() {
    let mut driver = roomy();
    driver.tap(0, Steer::Left);
    driver.steer(0, Steer::Left);
    assert_eq!(sample(&mut driver, column, [SECOND]), [9]);
}

#[test]
fn releasing_everything_leaves_no_key_stuck_and_keeps_the_handling() {
    let mut driver = modern(|it| it.das = 50 * MS);
    driver.press(0, Steer::Left);
    driver.press(0, Steer::SoftDrop);
    driver.release_all();
    assert_eq!(driver.next_deadline(), Some(SECOND));
    driver.press(0, Steer::Right);
    assert_eq!(driver.next_deadline(), Some(50 * MS));
}

#[test]
fn soft_drop_is_20_times_gravity_but_at_least_20_rows_a_second() {
    let interval = |rules, factor| {
        let mut driver = driver(rules, "O", &EMPTY);
        driver.set_handling(handling(|it| it.soft_drop = factor));
        let top = row(driver.game());
        driver.press(0, Steer::SoftDrop);
        let interval = driver.next_deadline().unwrap();
        let rows = sample(&mut driver, row, [0, 3 * interval - 1, 3 * interval]);
        assert_eq!(rows, [top - 1, top - 3, top - 4]);
        interval
    };
    assert_eq!(interval(Rules::TEXTBOOK, Handling::default().soft_drop), 25 * MS);
    let factors = [0, 19, 20, 40, u32::MAX].map(Some);
    assert_eq!(
        factors.map(|it| interval(Rules::MODERN, it)),
        [50 * MS, 50 * MS, 50 * MS, 25 * MS, MS]
    );
}

#[test]
fn soft_drop_stops_on_release_and_not_before() {
    let mut driver = modern(|_| {});
    driver.press(0, Steer::SoftDrop);
    driver.press(10 * MS, Steer::Left);
    driver.release(20 * MS, Steer::Left);
    driver.release(120 * MS, Steer::SoftDrop);
    assert_eq!(sample(&mut driver, row, [1100 * MS - 1, 1100 * MS]), [16, 15]);
}

#[test]
fn soft_drop_and_a_shift_repeat_side_by_side() {
    let mut driver = modern(|_| {});
    driver.press(0, Steer::Left);
    driver.press(0, Steer::SoftDrop);
    driver.advance(200 * MS);
    assert_eq!((column(driver.game()), row(driver.game())), (1, 14));
}

#[test]
fn a_held_soft_drop_waits_out_the_lock_delay_and_goes_on_with_the_next_piece() {
    let mut driver = modern(|_| {});
    driver.press(0, Steer::SoftDrop);
    driver.advance(900 * MS);
    assert_eq!((row(driver.game()), driver.next_deadline()), (0, Some(1400 * MS)));
    assert_eq!(sample(&mut driver, row, [1400 * MS, 1450 * MS]), [18, 17]);
}

#[test]
fn a_held_soft_drop_lands_the_piece_in_arcade_unless_it_is_instant() {
    let lands_at = |soft_drop, at| {
        let mut driver = driver(Rules::ARCADE, "O", &EMPTY);
        driver.set_handling(handling(|it| it.soft_drop = soft_drop));
        driver.press(0, Steer::SoftDrop);
        assert_lands_at(&mut driver, at);
    };
    lands_at(Some(20), 20 * 25 * MS);
    lands_at(None, 500 * MS);
}

#[test]
fn instant_soft_drop_keeps_the_piece_on_the_ground_even_with_arr_0() {
    let mut driver = driver(Rules::MODERN, "O", &["#..#######"]);
    driver.set_handling(handling(|it| (it.arr, it.soft_drop) = (0, None)));
    driver.press(0, Steer::SoftDrop);
    assert_eq!(row(driver.game()), 1);
    driver.press(0, Steer::Left);
    driver.advance(167 * MS);
    assert_eq!(around(driver.game()), [".@@.......", "#@@#######"]);
}

#[test]
fn the_recording_tells_presses_from_repeats_and_taps_and_keeps_refused_ones() {
    let mut driver = driver(Rules::BARE, "O", &EMPTY);
    driver.press(0, Steer::Left);
    driver.tap(170 * MS, Steer::Hold);
    let calls: Vec<_> = driver.recording().events.iter().map(|it| (it.at, it.call)).collect();
    let wanted = [
        (0, Call::Steer(Steer::Left, Origin::Pressed)),
        (167 * MS, Call::Steer(Steer::Left, Origin::Repeated)),
        (170 * MS, Call::Steer(Steer::Hold, Origin::Tapped)),
    ];
    assert_eq!(calls, wanted);
}
