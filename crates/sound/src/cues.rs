//! Every cue as a few notes, mostly on the pentatonic scale of C, so that any of them can sound
//! together and over the music. Pitches are in semitones from middle C.

use tetris_app::Cue;

use crate::voice::{Note, Timbre};

/// A combo gains a flourish from this count on.
const LONG_COMBO: u32 = 5;

pub(crate) fn notes(cue: Cue) -> Vec<Note> {
    let bell = pluck(0.45, 0.26, 1.1);
    match cue {
        Cue::Move => vec![pluck(0.035, 0.14, 0.4).at(14.0).sliding(-2.0), tick(40.0)],
        Cue::Turn => vec![pluck(0.06, 0.16, 0.8).at(16.0).sliding(5.0), tick(43.0)],
        Cue::Hold => run(&[21.0, 16.0], 0.045, pluck(0.1, 0.19, 1.2)),
        Cue::Drop => vec![
            pluck(0.16, 0.55, 1.6).at(-8.0).sliding(-20.0),
            pluck(0.03, 0.16, 3.0).at(19.0).sliding(-24.0),
        ],
        Cue::Lock => vec![pluck(0.09, 0.3, 1.0).at(-5.0).sliding(-9.0), tick(33.0)],
        Cue::Clear(rows @ ..=3) => run(&[7.0, 12.0, 16.0, 19.0][..=rows as usize], 0.05, bell),
        Cue::Clear(_) => {
            run(&[-12.0, 7.0, 12.0, 16.0, 19.0, 24.0, 28.0], 0.04, pluck(0.75, 0.2, 1.1))
        }
        Cue::Spin => spin(),
        Cue::Combo(count) => combo(count),
        Cue::LevelUp => run(&[12.0, 19.0, 24.0, 26.0, 31.0], 0.09, pluck(0.45, 0.26, 1.8)),
        Cue::Countdown(0) => run(&[12.0, 19.0], 0.0, bell),
        Cue::Countdown(_) => vec![pluck(0.18, 0.3, 0.7).at(7.0)],
        Cue::Win => run(&[0.0, 7.0, 12.0, 16.0, 19.0, 24.0], 0.11, pluck(1.0, 0.26, 1.1)),
        Cue::GameOver => run(&[4.0, 0.0, -3.0, -15.0], 0.17, pluck(0.8, 0.3, 1.6).sliding(-0.6)),
        Cue::PerfectClear => perfect_clear(),
        Cue::NewBest => new_best(),
        Cue::Garbage => garbage(),
        _ => Vec::new(),
    }
}

/// Two swoops up to a ringing chord.
fn spin() -> Vec<Note> {
    let swoops = run(&[2.0, 9.0], 0.05, pluck(0.2, 0.2, 2.2).sliding(14.0));
    let chord = run(&[-12.0, 4.0, 14.0, 21.0, 26.0], 0.03, pluck(1.1, 0.21, 1.5).after(0.12));
    [swoops, chord].concat()
}

/// One note, a step higher each time. A long combo runs up to it again, over a bass.
fn combo(count: u32) -> Vec<Note> {
    let scale = |step: u32| (7 + step / 5 * 12 + [0, 2, 5, 7, 9][step as usize % 5]) as f32;
    let top = count.min(14);
    let mut notes = vec![pluck(0.3, 0.24, 0.5).at(scale(top)).after(0.12)];
    if count >= LONG_COMBO {
        let ring = 1.3 + 0.03 * (top - LONG_COMBO) as f32;
        let pitches: Vec<f32> = (top - 4..=top).map(scale).collect();
        notes.extend(run(&pitches, 0.06, pluck(ring, 0.18, 0.7).after(0.2)));
        notes.extend(run(&[-12.0, -5.0], 0.12, pluck(ring, 0.22, 1.2).after(0.2)));
    }
    notes
}

/// A sweep up three octaves, over a chord that swells.
fn perfect_clear() -> Vec<Note> {
    let pitches = [7.0, 12.0, 14.0, 16.0, 19.0, 24.0, 26.0, 28.0, 31.0, 36.0];
    let sweep = run(&pitches, 0.065, pluck(1.3, 0.15, 0.9).after(0.1));
    let chord = run(&[-12.0, -5.0, 4.0, 9.0], 0.0, horn(1.6, 0.165).after(0.3));
    [sweep, chord, vec![cymbal(1.6).after(0.3)]].concat()
}

/// A fanfare of three chords, and bells.
fn new_best() -> Vec<Note> {
    [
        run(&[-7.0, 5.0, 9.0, 12.0], 0.0, horn(0.2, 0.2)),
        run(&[-5.0, 7.0, 14.0, 19.0], 0.0, horn(0.2, 0.2).after(0.3)),
        run(&[-12.0, -5.0, 4.0, 12.0, 19.0, 26.0], 0.0, horn(1.8, 0.2).after(0.75)),
        run(&[24.0, 28.0, 31.0, 36.0, 31.0, 33.0, 36.0], 0.13, pluck(1.2, 0.13, 0.8).after(0.9)),
        vec![cymbal(2.2).after(0.75)],
    ]
    .concat()
}

/// A scrape, and a growl that rises as the rows do.
fn garbage() -> Vec<Note> {
    let mut scrape = pluck(0.22, 0.2, 0.0).at(22.0).sliding(9.0);
    scrape.timbre.noise = 500.0;
    vec![pluck(0.3, 0.42, 3.2).at(-23.0).sliding(7.0), scrape]
}

fn pluck(length: f32, loudness: f32, brightness: f32) -> Note {
    let timbre = Timbre { decay: length, brightness, ..Timbre::PLUCK };
    Note { timbre, pitch: 0.0, loudness, pan: 0.0, delay: 0.0, length }
}

/// High above the melodies, so that the faintest cues are heard through them.
fn tick(pitch: f32) -> Note {
    pluck(0.035, 0.11, 0.0).at(pitch)
}

fn horn(length: f32, loudness: f32) -> Note {
    let timbre = Timbre {
        ratio: 1.0,
        brightness: 2.2,
        attack: 0.03,
        decay: 0.8,
        sustain: 0.65,
        release: 0.6 * length,
        vibrato: 0.06,
        ..Timbre::PLUCK
    };
    Note { timbre, ..pluck(length, loudness, 0.0) }
}

fn cymbal(length: f32) -> Note {
    let mut note = pluck(length, 0.05, 0.0).at(57.0);
    note.timbre.noise = 2500.0;
    note
}

/// The same note at several pitches, `gap` seconds apart, to left and right in turn.
fn run(pitches: &[f32], gap: f32, like: Note) -> Vec<Note> {
    let mut notes = Vec::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        let pan = [0.0, -0.25, 0.25][index % 3];
        notes.push(Note { pitch, pan, ..like }.after(gap * index as f32));
    }
    notes
}

impl Note {
    fn at(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    fn after(self, seconds: f32) -> Self {
        Self { delay: self.delay + seconds, ..self }
    }

    fn sliding(self, slide: f32) -> Self {
        Self { timbre: Timbre { slide, ..self.timbre }, ..self }
    }
}
