use tetris_app::{Action, EffectKind, Input, Key, MemoryStore, Square, Store};
use tetris_core::{Block, Piece, Steer};

use crate::player::{Player, records};

/// A little over a frame, in milliseconds.
const FRAME: u64 = 17;

trait FramePlay {
    /// Each key is down for two frames and up for two, as on a pad.
    fn taps(&mut self, keys: &[Key]) -> &mut Self;
    fn has_a_piece(&self) -> bool;
    /// Shifts the piece, and pushes it down until it has landed.
    fn land(&mut self, shift: i32) -> &mut Self;
    fn wait_for_a_piece(&mut self) -> &mut Self;
    fn land_each(&mut self, shifts: &[i32]) -> &mut Self;
}

impl FramePlay for Player {
    fn taps(&mut self, keys: &[Key]) -> &mut Self {
        for &key in keys {
            self.send(Input::Press(key)).wait(2 * FRAME);
            self.send(Input::Release(key)).wait(2 * FRAME);
        }
        self
    }

    fn has_a_piece(&self) -> bool {
        !self.squares(|it| matches!(it, Square::Falling(_))).is_empty()
    }

    fn land(&mut self, shift: i32) -> &mut Self {
        let side = if shift < 0 { Key::Left } else { Key::Right };
        self.taps(&vec![side; shift.unsigned_abs() as usize]).send(Input::Press(Key::Down));
        while self.has_a_piece() {
            self.wait(FRAME);
        }
        self.send(Input::Release(Key::Down))
    }

    fn wait_for_a_piece(&mut self) -> &mut Self {
        while !self.has_a_piece() {
            self.wait(FRAME);
        }
        self
    }

    fn land_each(&mut self, shifts: &[i32]) -> &mut Self {
        for &shift in shifts {
            self.wait_for_a_piece().land(shift);
        }
        self
    }
}

const FIVE_OS: [i32; 5] = [-4, -2, 4, 2, 0];

#[test]
fn levels_start_from_0_to_29_and_each_has_its_own_records() {
    assert_eq!(Player::new("--rules classic").stat("Level"), "0");
    let store = MemoryStore::default();
    assert_eq!(Player::with(&store, "--rules classic --level 29").top_out().stat("Level"), "29");
    let score = Player::with(&store, "--rules classic --level 0").top_out().stat("Score");
    assert_ne!(score, "0");
    assert_eq!(Player::with(&store, "--rules classic").stat("Best"), score);
    assert_eq!(Player::with(&store, "--rules classic --level 1").stat("Best"), "0");
    assert!(records(&store).iter().all(|it| it.ranked && it.rules == "classic"));
}

#[test]
fn full_rows_vanish_from_the_centre_and_the_app_wakes_for_each_step() {
    let mut player = Player::new("--rules classic --pieces O");
    player.land_each(&FIVE_OS);
    let mut floors = vec![player.stack().pop().unwrap()];
    while !player.has_a_piece() {
        player.now = player.app.next_wake().unwrap();
        player.app.advance(player.now);
        floors.push(player.stack().pop().unwrap_or_default());
        assert!(!player.well().effects.iter().any(|it| matches!(it.kind, EffectKind::Clear(_))));
    }
    floors.dedup();
    assert_eq!(floors, ["##########", "####..####", "###....###", "##......##", "#........#", ""]);
    assert_eq!(player.stat("Lines"), "2");
}

#[test]
fn a_falling_piece_wakes_the_app_for_its_rows_and_not_for_every_frame() {
    let mut player = Player::new("--rules classic");
    // Eleven falls of 48 frames after the opening wait, and ten seconds on the clock.
    assert_eq!(player.wait(10_000), 21);
}

#[test]
fn the_share_of_fours_and_the_pieces_since_the_last_i_stand_beside_the_well() {
    let mut player = Player::new("--rules classic --pieces OOOOOOOOIIOOOOO");
    let figures = |player: &Player| (player.stat("Tetris"), player.stat("Drought"));
    assert_eq!(figures(&player), ("0%".into(), "1".into()));
    assert_eq!(player.land_each(&[-4, -4, -2, -2, 0, 0, 2, 2]).stat("Drought"), "8");
    for shift in [3, 4] {
        assert_eq!(player.wait_for_a_piece().stat("Drought"), "0");
        player.taps(&[Key::Up]).land(shift);
    }
    assert_eq!((player.stat("Tetris"), player.callouts()), ("100%".into(), vec!["Tetris".into()]));
    assert_eq!(figures(player.land_each(&FIVE_OS)), ("67%".into(), "5".into()));
}

#[test]
fn each_level_has_its_colours_unless_the_theme_is_for_colour_blind_eyes() {
    let colours = |settings: &str, flags: &str| {
        let mut store = MemoryStore::default();
        store.put("settings.toml", settings).unwrap();
        let palette = Player::with(&store, flags).view().palette;
        Piece::ALL.map(|piece| palette.block(Block::Piece(piece)))
    };
    let on_level = |level: u32| colours("", &format!("--rules classic --level {level}"));
    assert!((0..10).all(|level| (0..level).all(|lower| on_level(lower) != on_level(level))));
    assert_eq!(on_level(13), on_level(3));
    assert_eq!(colours("", "--level 2"), colours("", "--level 1"));
    let blind = "theme = 'colour-blind'";
    assert_eq!(colours(blind, "--rules classic --level 3"), colours(blind, "--level 1"));
}

#[test]
fn nothing_offers_a_key_that_the_rules_lack() {
    let mut player = Player::new("--rules classic --mode zen");
    let view = player.view();
    let hints = view.hints.iter().chain(&view.wells[0].first_keys);
    let lacking = ["drop", "hold", "rotate 180"];
    assert!(hints.clone().any(|it| it.label == "rotate left"));
    assert!(!hints.clone().any(|it| lacking.contains(&it.label)));
    let lacking = [Steer::HardDrop, Steer::Hold, Steer::HalfTurn].map(Action::Steer);
    assert!(!view.pad.iter().any(|it| lacking.contains(&it.action)));
    let keys = player.keys("?>").sees("Rotate left").text();
    assert!(!["Hard drop", "Hold", "Rotate 180"].iter().any(|it| keys.contains(it)), "{keys}");
}

#[test]
fn key_repeat_is_the_rules_own_and_the_handling_screen_says_so() {
    let mut store = MemoryStore::default();
    store.put("settings.toml", "das = 0\narr = 0").unwrap();
    let mut player = Player::with(&store, "--rules classic --pieces O");
    // One shift on the first frame, and the second 16 frames later, at 283 ms.
    player.send(Input::Press(Key::Left)).wait(282);
    assert_eq!(player.column(), 3);
    player.wait(1);
    assert_eq!(player.column(), 2);
    player.keys("p").choose("Settings").choose("Handling").sees("have their own key repeat");
    assert!(!Player::new("").choose("Settings").choose("Handling").text().contains("their own"));
}

#[test]
fn a_game_cut_between_pieces_or_while_rows_vanish_goes_on_as_the_uncut_one_does() {
    const FLAGS: &str = "--rules classic --pieces OOOOOTL --level 5";
    for cut in (0..700).step_by(61) {
        let (store, mut uncut) = (MemoryStore::default(), Player::new(FLAGS));
        let mut first = Player::with(&store, FLAGS);
        uncut.land_each(&FIVE_OS).wait(cut);
        first.land_each(&FIVE_OS).wait(cut);
        drop(first);
        let mut second = Player::with(&store, "");
        second.play_on();
        for _ in 0..60 {
            assert_eq!(second.well().rows, uncut.well().rows, "cut at {cut}");
            second.wait(23);
            uncut.wait(23);
        }
    }
}

#[test]
fn a_replay_shows_what_was_played_and_steps_to_where_each_piece_appeared() {
    let mut player = Player::new("--rules classic --pieces O");
    let start = player.now;
    player.land_each(&FIVE_OS).wait(330);
    let (half_gone, at) = (player.well().rows, player.now - start);
    assert!(player.stack()[0].starts_with('#') && player.stack()[0].contains('.'));
    player.land_each(&[0]).top_out().choose("Watch replay").wait(at.as_millis() as u64);
    assert_eq!(player.well().rows, half_gone);

    player.key(Key::Home);
    for height in [2, 2, 2, 2, 0, 2] {
        assert_eq!((player.keys(">").stack().len(), player.has_a_piece()), (height, true));
    }
    player.keys("t").wait(1500);
    assert_eq!(player.land(-4).stack(), ["##..##...."; 2]);
}

#[test]
fn in_zen_an_undo_between_pieces_brings_the_piece_back_and_a_top_out_empties_the_well() {
    let mut player = Player::new("--rules classic --mode zen --pieces O");
    player.land_each(&[-4, 4]).keys("u");
    assert_eq!((player.stack(), player.has_a_piece()), (vec!["##........".into(); 2], true));
    assert_eq!(player.land_each(&[0; 10]).stack().len(), 20);
    assert!(player.wait_for_a_piece().stack().is_empty());
}

#[test]
fn dig_refills_between_pieces_and_a_top_out_is_shown_when_the_next_piece_finds_no_room() {
    let mut player = Player::new("--rules classic --mode dig --seed 1 --pieces I");
    player.wait(1500);
    let top_garbage = player.stack().remove(0);
    let hole = top_garbage.find('.').unwrap() as i32;
    player.taps(&[Key::Up]).land(hole - 5).wait_for_a_piece();
    assert_eq!(player.stat("Left"), "17");
    let garbage = player.squares(|it| it == Square::Settled(Block::Garbage));
    assert_eq!(garbage.len(), 9 * 9);

    while player.view().panel.is_none() {
        player.send(Input::Tap(Key::Down)).wait(FRAME);
    }
    assert!(player.well().effects.iter().any(|it| it.kind == EffectKind::TopOut));
}
