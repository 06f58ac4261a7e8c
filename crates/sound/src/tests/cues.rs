use super::measure::{decibels, energy, peak, seconds};
use super::*;
use crate::mixer::CEILING;

#[test]
fn every_cue_has_a_sound_of_its_own_that_starts_soon_and_ends_without_a_click() {
    let mut heard = Vec::new();
    for cue in CUES {
        let sound = sound(&[cue], 1.0);
        assert!((0.1..CEILING).contains(&peak(&sound)), "{cue:?} peaks at {}", peak(&sound));
        // A combo follows its clear.
        let start = if matches!(cue, Cue::Combo(_) | Cue::PerfectClear) { 0.13 } else { 0.01 };
        assert!(peak(&sound[..frames(start)]) > 0.02, "{cue:?}");
        assert!(seconds(&sound) < 4.0, "{cue:?}");
        assert!(peak(&sound[sound.len() - 9..]) < 0.001, "{cue:?}");
        assert!(!heard.contains(&sound), "{cue:?}");
        heard.push(sound);
    }
    record("cues", &heard.join(&[Frame::default(); 9600][..]));
}

#[test]
fn a_four_a_spin_a_long_combo_a_perfect_clear_and_a_new_best_each_outdo_the_one_before() {
    // Each with the least that comes with it.
    let rewards: [&[Cue]; 6] = [
        &[Cue::Clear(3)],
        &[Cue::Clear(4)],
        &[Cue::Clear(1), Cue::Spin],
        &[Cue::Clear(1), Cue::Combo(5)],
        &[Cue::Clear(1), Cue::PerfectClear],
        &[Cue::NewBest],
    ];
    let mut before = sound(&[Cue::Clear(2)], 0.7);
    for cues in rewards {
        let sound = sound(cues, 0.7);
        let gain = decibels(energy(&sound) / energy(&before));
        println!("{cues:?}: {:.1} s, {gain:+.1} dB", seconds(&sound));
        assert!(gain > 1.0 && sound.len() > before.len(), "{cues:?}");
        before = sound;
    }
    let longest_combo = sound(&[Cue::Clear(1), Cue::Combo(u32::MAX)], 0.7);
    assert!(energy(&longest_combo) < energy(&sound(rewards[4], 0.7)));
}

#[test]
fn a_longer_combo_is_higher() {
    let waves = |count| {
        let first_note = &sound(&[Cue::Combo(count)], 1.0)[frames(0.125)..frames(0.175)];
        first_note.array_windows().filter(|[one, next]| one.left < 0.0 && next.left >= 0.0).count()
    };
    for count in 2..14 {
        assert!(waves(count + 1) > waves(count), "{count}");
    }
}

#[test]
fn half_the_volume_is_half_as_loud_and_none_is_no_sound_at_all() {
    let full = peak(&sound(&[Cue::Move], 1.0));
    assert!((peak(&sound(&[Cue::Move], 0.5)) / full - 0.5).abs() < 0.01);
    assert_eq!(sound(&[Cue::Move], 0.0), []);
}

#[test]
fn many_moves_in_one_frame_sound_as_one() {
    assert_eq!(sound(&[Cue::Move; 9], 1.0), sound(&[Cue::Move], 1.0));
}

#[test]
fn every_cue_at_once_over_the_loudest_music_does_not_clip() {
    let mut mixer = playing(Song { tune: 0, urgency: 1.0, volume: 1.0 });
    listen(&mut mixer, 1.0);
    mixer.play(&CUES, 1.0);
    let sound = listen(&mut mixer, 3.0);
    assert!((0.9..=CEILING).contains(&peak(&sound)), "{}", peak(&sound));
}

#[test]
fn a_cue_is_as_long_and_as_loud_at_any_rate() {
    let usual = sound(&[Cue::Win], 1.0);
    for rate in [16_000, 44_100, 192_000] {
        let mut mixer = Mixer::new(rate);
        mixer.play(&[Cue::Win], 1.0);
        let sound: Vec<Frame> = mixer.collect();
        let stretch = rate as f32 / RATE as f32;
        assert!((seconds(&sound) / stretch - seconds(&usual)).abs() < 0.01, "{rate}");
        assert!(decibels(energy(&sound) / stretch / energy(&usual)).abs() < 0.5, "{rate}");
    }
}
