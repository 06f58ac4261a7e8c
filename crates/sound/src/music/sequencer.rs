//! Starts a piece's notes on time, in an endless loop.

use super::instruments::SHAKER;
use super::score::{Event, Part, Piece};
use crate::voice::{Note, Voices};

/// How much quicker a piece is at its most urgent.
const MOST_SPEED_UP: f32 = 0.35;
/// The share of its written length for which a note is held, so that the next is distinct.
const GATE: f32 = 0.92;

pub(super) struct Sequencer {
    piece: &'static Piece,
    section: usize,
    /// From the start of the section.
    beat: f64,
    /// The section's length.
    beats: f64,
    /// The section's notes that are still to come, the next one last.
    notes: Vec<Event>,
    /// The same for the shaker, which is heard only when the stack is high.
    danger: Vec<Event>,
}

impl Sequencer {
    pub(super) fn new(piece: &'static Piece) -> Self {
        let mut sequencer = Self {
            piece,
            section: 0,
            beat: 0.0,
            beats: 0.0,
            notes: Vec::new(),
            danger: Vec::new(),
        };
        sequencer.read_section();
        sequencer
    }

    pub(super) fn advance(&mut self, seconds: f32, urgency: f32, voices: &mut Voices) {
        let beats_a_second = self.piece.tempo / 60.0 * (1.0 + MOST_SPEED_UP * urgency);
        self.beat += f64::from(seconds * beats_a_second);
        if self.beat >= self.beats {
            self.beat -= self.beats;
            self.section = (self.section + 1) % self.piece.sections.len();
            self.read_section();
        }

        let beat = self.beat as f32;
        while let Some(event) = self.notes.pop_if(|event| event.start <= beat) {
            voices.start(note(&event, 1.0, beats_a_second));
        }
        while let Some(event) = self.danger.pop_if(|event| event.start <= beat) {
            if urgency > 0.5 {
                voices.start(note(&event, 2.0 * urgency - 1.0, beats_a_second));
            }
        }
    }

    fn read_section(&mut self) {
        let section = &self.piece.sections[self.section];
        let read = |parts: &[Part]| {
            let mut events: Vec<Event> =
                parts.iter().flat_map(|part| self.piece.events(section, part)).collect();
            tiny_sort::unstable::sort_by(&mut events, |one, other| {
                other.start.total_cmp(&one.start)
            });
            events
        };
        self.notes = read(section.parts);
        self.danger = read(&[SHAKER.plays(self.piece.danger)]);
        self.beats = self.piece.beats(section).into();
    }
}

fn note(event: &Event, level: f32, beats_a_second: f32) -> Note {
    Note {
        timbre: event.instrument.timbre,
        pitch: event.pitch as f32,
        loudness: event.instrument.loudness * event.force * level,
        pan: event.instrument.pan,
        delay: 0.0,
        length: event.length * GATE / beats_a_second,
    }
}
