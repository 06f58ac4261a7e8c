use std::sync::LazyLock;

use super::measure::*;
use super::*;
use crate::mixer::KNEE;
use crate::music::PIECES;

const CALM: Song = Song { tune: 0, urgency: 0.0, volume: 1.0 };

/// Each piece at full volume, once through and a little more.
static CALM_TAKES: LazyLock<Vec<Vec<Frame>>> = LazyLock::new(|| takes(0.0));
static URGENT_TAKES: LazyLock<Vec<Vec<Frame>>> = LazyLock::new(|| takes(1.0));

fn takes(urgency: f32) -> Vec<Vec<Frame>> {
    let take = |tune: usize| {
        let mut mixer = playing(Song { tune: tune as u32, urgency, ..CALM });
        listen(&mut mixer, PIECES[tune].seconds() / (1.0 + 0.35 * urgency) + 2.0)
    };
    (0..PIECES.len()).map(take).collect()
}

#[test]
fn every_piece_lasts_a_minute_is_as_loud_as_the_others_and_never_reaches_the_limiter() {
    for (tune, piece) in PIECES.iter().enumerate() {
        let (calm, urgent) = (&CALM_TAKES[tune], &URGENT_TAKES[tune]);
        record(piece.name, calm);
        record(&format!("{} urgent", piece.name), urgent);
        let peak = peak(calm).max(peak(urgent));
        println!("{}: {:.0} s, {:.1} dB, peak {peak:.2}", piece.name, piece.seconds(), level(calm));
        assert!((60.0..90.0).contains(&piece.seconds()), "{}", piece.name);
        assert!((level(calm) - level(&CALM_TAKES[0])).abs() < 2.0, "{}", piece.name);
        assert!(peak < KNEE, "{}", piece.name);
    }
}

#[test]
fn a_piece_starts_over_with_no_click_and_no_gap() {
    const CLICK: f32 = 0.002;
    for (piece, take) in PIECES.iter().zip(&*CALM_TAKES) {
        let (first_time, second_time) = take.split_at(frames(piece.seconds()));
        let end = &first_time[first_time.len() - frames(0.01)..];
        let seam = [end, &second_time[..frames(0.01)]].concat();
        // The meter does tell a loop that is made by cutting.
        let cut = [end, &take[..frames(0.01)]].concat();
        println!("{}: {:.5}, or {:.4} if cut", piece.name, roughness(&seam), roughness(&cut));
        assert!(roughness(&seam) < CLICK && roughness(&cut) > CLICK, "{}", piece.name);
        assert!(level(end) > level(take) - 25.0, "{}", piece.name);
        assert!(likeness(&second_time[frames(0.5)..], &take[frames(0.5)..], 1.0) > 0.9);
    }
}

/// How alike two rhythms are, from -1 to 1, if the first is `pace` times as quick.
fn likeness(quick: &[Frame], slow: &[Frame], pace: f32) -> f32 {
    let swings = |sound: &[Frame], moment: f32| {
        let levels: Vec<f32> = sound.chunks_exact(frames(moment)).take(200).map(level).collect();
        levels.array_windows().map(|[one, next]| next - one).collect::<Vec<f32>>()
    };
    let (quick, slow) = (swings(quick, 0.05), swings(slow, 0.05 * pace));
    let count = quick.len().min(slow.len());
    let product =
        |one: &[f32], other: &[f32]| (0..count).map(|at| one[at] * other[at]).sum::<f32>();
    product(&quick, &slow) / (product(&quick, &quick) * product(&slow, &slow)).sqrt()
}

#[test]
fn at_its_most_urgent_a_piece_is_a_third_quicker() {
    for (urgent, calm) in URGENT_TAKES.iter().zip(&*CALM_TAKES) {
        assert!(likeness(urgent, calm, 1.35) > 0.7, "{}", likeness(urgent, calm, 1.35));
        assert!(likeness(urgent, calm, 1.0) < 0.4, "{}", likeness(urgent, calm, 1.0));
    }
}

#[test]
fn sudden_danger_takes_three_seconds_to_reach_the_tempo() {
    let mut mixer = playing(CALM);
    listen(&mut mixer, 1.0);
    mixer.set_music(Some(Song { urgency: 1.0, ..CALM }.into()));
    listen(&mut mixer, 3.0);
    // Where it is in the piece tells how quick it was: halfway between the two, on average.
    let place = frames(1.0 + 3.0 * 1.175);
    assert!(likeness(&listen(&mut mixer, 5.0), &CALM_TAKES[0][place..], 1.35) > 0.7);
}

#[test]
fn at_the_default_volumes_every_cue_stands_out_from_every_piece() {
    // The takes are at twice the default volume. The music is below this 95% of the time.
    let loud = |take, hertz| quantile(band_levels(take, hertz), 0.95) - decibels(4.0);
    let loudest =
        |hertz| URGENT_TAKES.iter().map(|take| loud(take, hertz)).fold(f32::MIN, f32::max);
    let music: Vec<f32> = bands().map(loudest).collect();
    let mut masked = Vec::new();
    for cue in CUES {
        let sound = sound(&[cue], 0.7);
        let margins = bands().zip(&music);
        let margins =
            margins.map(|(hertz, music)| quantile(band_levels(&sound, hertz), 1.0) - music);
        let margin = margins.fold(f32::MIN, f32::max);
        println!("{cue:?}: {margin:+.1} dB");
        if margin < 6.0 {
            masked.push(cue);
        }
    }
    assert_eq!(masked, []);
}

#[test]
fn a_cue_is_added_to_the_music_within_two_milliseconds() {
    let mut mixer = playing(CALM);
    let start = listen(&mut mixer, 1.0001).len();
    mixer.play(&[Cue::Move], 1.0);
    let mixed = listen(&mut mixer, 0.1);
    let first_change =
        mixed.iter().zip(&CALM_TAKES[0][start..]).position(|(with, without)| with != without);
    assert!(first_change.unwrap() < frames(0.002));
}

/// The most that the volume changes in a millisecond, given the same music at full volume.
fn steepest_fade(sound: &[Frame], full: &[Frame]) -> f32 {
    let moments = sound.chunks_exact(frames(0.001)).zip(full.chunks(frames(0.001)));
    let volumes: Vec<f32> = moments.map(|(sound, full)| peak(sound) / peak(full)).collect();
    volumes.array_windows().map(|[one, next]| (next - one).abs()).fold(0.0, f32::max)
}

#[test]
fn music_fades_to_nothing_at_a_pause_and_goes_on_where_it_stopped() {
    let mut mixer = playing(CALM);
    let mut heard = listen(&mut mixer, 2.0);
    mixer.set_music(None);
    let fade = listen(&mut mixer, 5.0);
    assert!(seconds(&fade) < 0.3 && mixer.is_silent() && mixer.next().is_none());
    assert!(peak(&fade[fade.len() - 9..]) < 0.001);
    mixer.set_music(Some(CALM.into()));
    heard.extend(fade);
    heard.extend(listen(&mut mixer, 2.0));

    let unbroken = &CALM_TAKES[0][..heard.len()];
    assert!(steepest_fade(&heard[frames(1.0)..], &unbroken[frames(1.0)..]) < 0.01);
    assert!(heard[frames(3.0)..] == unbroken[frames(3.0)..]);
}

#[test]
fn the_volume_glides_and_at_none_the_mixer_is_silent() {
    let mut mixer = playing(CALM);
    let mut heard = listen(&mut mixer, 1.0);
    mixer.set_music(Some(Song { volume: 0.25, ..CALM }.into()));
    heard.extend(listen(&mut mixer, 1.0));
    let full = &CALM_TAKES[0][..heard.len()];
    assert!(steepest_fade(&heard[frames(0.5)..], &full[frames(0.5)..]) < 0.01);
    assert!((peak(&heard[frames(1.5)..]) / peak(&full[frames(1.5)..]) - 0.25).abs() < 0.001);

    mixer.set_music(Some(Song { volume: 0.0, ..CALM }.into()));
    assert!(seconds(&listen(&mut mixer, 5.0)) < 0.1);
}

#[test]
fn another_tune_starts_from_its_beginning_once_the_last_has_faded() {
    // The largest number, and one that comes round to the same piece.
    for tune in [u32::MAX, PIECES.len() as u32] {
        let mut mixer = playing(CALM);
        listen(&mut mixer, 2.0);
        mixer.set_music(Some(Song { tune, ..CALM }.into()));
        let heard = listen(&mut mixer, 1.0);
        let opening = &CALM_TAKES[tune as usize % PIECES.len()][..frames(0.5)];
        let start = heard.windows(opening.len()).position(|part| part == opening).unwrap();
        assert!(start > frames(0.2) && peak(&heard[start - 9..start]) < 0.001);
    }
}
