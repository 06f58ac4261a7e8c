//! What moves, and what must not.

use std::sync::LazyLock;
use std::time::Duration;

use tetris_app::{Effect, EffectKind, Feat, Square, View};
use tetris_core::{Falling, Piece};
use tetris_paint_pixels::{Rect, WindowState};

use crate::camera::Camera;
use crate::catalogue::screen;
use crate::measuring::{changes, opacity, painted, top_rows};
use crate::player::{Player, SETTINGS};
use crate::windows::{describe, phones};

const FEATS: [Feat; 5] =
    [Feat::Four, Feat::Spin, Feat::LongCombo, Feat::PerfectClear, Feat::NewBest];

/// Only the app can make an effect, so tests copy this one.
static A_DROP: LazyLock<Effect> = LazyLock::new(|| screen("clear").wells[0].effects[0].clone());

pub(crate) fn effect(kind: EffectKind, milliseconds: u64) -> Effect {
    let mut effect = A_DROP.clone();
    effect.kind = kind;
    effect.age = Duration::from_millis(milliseconds);
    effect
}

pub(crate) fn landed_piece() -> Falling {
    let EffectKind::Drop(piece, _) = A_DROP.kind else { panic!("the game starts with a drop") };
    piece
}

fn every_effect(milliseconds: u64) -> Vec<Effect> {
    use EffectKind::{Clear, Drop, Incoming, LevelUp, Lock, Rise, TopOut};
    let piece = landed_piece();
    let plain =
        [Drop(piece, 9), Lock(piece), Rise(2), Clear(vec![0, 1]), LevelUp, TopOut, Incoming(4)];
    let in_play = FEATS[..4].iter().copied().map(EffectKind::Feat);
    plain.into_iter().chain(in_play).map(|kind| effect(kind, milliseconds)).collect()
}

fn with_effects(name: &str, effects: Vec<Effect>) -> View {
    let mut view = screen(name).clone();
    view.wells[0].effects = effects;
    view
}

#[test]
fn each_feat_changes_more_of_the_window_for_longer_than_the_one_before() {
    for window in [WindowState::new(1040, 720, 1.0), WindowState::new(360, 640, 1.0)] {
        let mut camera = Camera::new(5);
        let mut shoot =
            |effects| camera.shoot(&with_effects("zen", effects), window).concat().concat();
        let calm = shoot(Vec::new());
        let change = FEATS.map(|feat| {
            let mut sum = 0;
            for age in (50..3000).step_by(100) {
                let frame = shoot(vec![effect(EffectKind::Feat(feat), age)]);
                sum += frame.iter().zip(&calm).map(|(a, b)| u64::from(a.abs_diff(*b))).sum::<u64>();
            }
            sum
        });
        assert!(change.windows(2).all(|pair| pair[1] * 10 > pair[0] * 11), "{change:?}");
    }
}

#[test]
fn no_effect_or_word_lies_on_the_piece_in_play_wherever_it_is() {
    for window in phones().chain([WindowState::new(1040, 720, 1.0)]) {
        for age in [20, 150, 400, 800] {
            let mut view = with_effects("versus", every_effect(age));
            view.wells[1].effects = every_effect(age);
            view.wells[0].banner.clone_from(&screen("countdown").wells[0].banner);
            view.wells[0].callouts.clone_from(&screen("clear").wells[0].callouts);
            view.wells[0].rows.iter_mut().for_each(|row| row.fill(Square::Falling(Piece::T)));
            view.wells[1].rows.iter_mut().for_each(|row| row.fill(Square::Empty));
            let quads = painted(&view, window).quads;
            let last = &quads[quads.len() - view.wells[0].rows.concat().len()..];
            let is_a_block = |quad: &tetris_paint_pixels::Quad| {
                quad.source == last[0].source && opacity(quad) == 255
            };
            assert!(last.iter().all(is_a_block), "{}", describe("versus", window));
        }
    }
}

#[test]
fn an_attack_flies_from_one_well_to_the_meter_of_the_other() {
    for window in phones().chain([WindowState::new(1040, 720, 1.0)]) {
        let mut view = with_effects("versus", Vec::new());
        view.wells[1].effects.clear();
        for (from, to) in [(0, 1), (1, 0)] {
            let head_at = |age| {
                let sent = vec![effect(EffectKind::Incoming(4), age)];
                changes(&view, window, |view| view.wells[to].effects = sent)
                    .last()
                    .unwrap()
                    .centre()
            };
            let well = |index| top_rows(&view, window, index, usize::MAX).unwrap();
            let (sender, receiver) = (well(from), well(to));
            let cell = receiver.w / 10.0;
            let meter = Rect { x: receiver.x - cell, w: cell, ..receiver };
            let case = describe("an attack", window);
            assert!(sender.contains(head_at(0)), "{case}");
            assert!(meter.contains(head_at(449)), "{case}: {} {meter:?}", head_at(449));
        }
    }
}

#[test]
fn every_effect_shows() {
    let window = WindowState::new(1040, 720, 1.0);
    let quads = |effects| painted(&with_effects("versus", effects), window).quads;
    for effect in every_effect(80).into_iter().chain([effect(EffectKind::Feat(Feat::NewBest), 80)])
    {
        assert!(quads(vec![effect.clone()]) != quads(Vec::new()), "{effect:?}");
    }
}

#[test]
fn with_reduced_motion_neither_the_title_nor_a_clear_moves() {
    for (setting, moves) in [("", true), ("reduced_motion = true", false)] {
        let mut player = Player::new("", setting);
        let areas = |player: &Player| {
            Vec::from_iter(
                painted(&player.view(), player.window).quads.iter().map(|quad| quad.area),
            )
        };
        let first = areas(&player);
        player.window.time += Duration::from_secs(3);
        assert_eq!(areas(&player) != first, moves);

        let mut player = Player::new("--mode zen --pieces IIO", &format!("{SETTINGS}{setting}"));
        player.keys("Left Left Left space Right space Right Right Right Right space");
        assert_eq!(!player.view().wells[0].effects.is_empty(), moves);
        let first = areas(&player);
        player.wait(100);
        assert_eq!(areas(&player) != first, moves);
    }
}
