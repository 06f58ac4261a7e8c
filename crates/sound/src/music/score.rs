//! How a piece is written down.
//!
//! A line is bars between `|`. The words of a bar share its time equally, so eight words in a bar
//! of four beats are quavers. A part with fewer bars than its section's chords starts over.
//!
//! | Word | Plays |
//! |---|---|
//! | `c4`, `f#5`, `bb4` | That note; `c4` is middle C. |
//! | `1` `3` `5` `7` `8` `10` `12` | That degree of the chord of the moment. |
//! | `x` | The whole chord. |
//! | `*`, `+` | A drum, hard or soft. |
//! | `-`, `.` | More of the last word; a rest. |
//!
//! The scores are constants, and the tests play every one, so a wrong word is a panic.

use super::instruments::Instrument;

pub(crate) struct Piece {
    #[cfg_attr(not(test), expect(dead_code, reason = "only the tests name a piece"))]
    pub(crate) name: &'static str,
    /// In beats a minute, while all is calm.
    pub(super) tempo: f32,
    pub(super) beats_in_bar: f32,
    /// How late, in beats, the second half of a beat comes.
    pub(super) swing: f32,
    /// The line for a shaker that creeps in from half urgency on.
    pub(super) danger: &'static str,
    pub(super) sections: &'static [Section],
}

pub(super) struct Section {
    /// Such as `C | Am7 | FM7 | Gsus G7`.
    pub(super) chords: &'static str,
    pub(super) parts: &'static [Part],
}

pub(super) struct Part {
    instrument: &'static Instrument,
    line: &'static str,
}

impl Instrument {
    pub(super) const fn plays(&'static self, line: &'static str) -> Part {
        Part { instrument: self, line }
    }
}

/// One note of a section. Times are in beats.
pub(super) struct Event {
    pub(super) start: f32,
    pub(super) length: f32,
    pub(super) instrument: &'static Instrument,
    /// In semitones from middle C.
    pub(super) pitch: i32,
    /// How hard it is played, up to 1.
    pub(super) force: f32,
}

impl Piece {
    pub(super) fn beats(&self, section: &Section) -> f32 {
        section.bars() as f32 * self.beats_in_bar
    }

    pub(super) fn events(&self, section: &Section, part: &Part) -> Vec<Event> {
        let chords = self.words(section.chords, section.bars());
        let mut events = Vec::new();
        for word in self.words(part.line, section.bars()) {
            let chord = chords.iter().rfind(|chord| chord.start <= word.start);
            let chord = Chord::read(chord.expect("a section opens with a chord").text);
            // Notes on the beat are played harder.
            let accent = if word.start.fract() == 0.0 { 1.0 } else { 0.85 };
            let start = self.swung(word.start);
            for pitch in pitches(word.text, &chord, part.instrument.register) {
                events.push(Event {
                    start,
                    length: self.swung(word.end) - start,
                    instrument: part.instrument,
                    pitch,
                    force: if word.text == "+" { 0.45 } else { accent },
                });
            }
        }
        events
    }

    /// So many bars of a line, with each `-` joined to the word before it.
    fn words(&self, line: &'static str, bars: usize) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        for (bar, text) in line.split('|').cycle().take(bars).enumerate() {
            let step = self.beats_in_bar / text.split_ascii_whitespace().count() as f32;
            for (index, text) in text.split_ascii_whitespace().enumerate() {
                let start = bar as f32 * self.beats_in_bar + index as f32 * step;
                match words.last_mut() {
                    Some(last) if text == "-" => last.end = start + step,
                    _ => words.push(Word { text, start, end: start + step }),
                }
            }
        }
        words.retain(|word| word.text != ".");
        words
    }

    fn swung(&self, beat: f32) -> f32 {
        let off_the_beat = 1.0 - (2.0 * beat.fract() - 1.0).abs();
        beat + self.swing * off_the_beat
    }

    /// Once through, while all is calm.
    #[cfg(test)]
    pub(crate) fn seconds(&self) -> f32 {
        self.sections.iter().map(|section| self.beats(section)).sum::<f32>() * 60.0 / self.tempo
    }
}

impl Section {
    fn bars(&self) -> usize {
        self.chords.split('|').count()
    }
}

struct Word {
    text: &'static str,
    start: f32,
    end: f32,
}

fn pitches(word: &str, chord: &Chord, register: i32) -> Vec<i32> {
    // Keeping to one octave makes each chord move to the next by small steps.
    let in_register = |pitch: i32| register + (pitch - register).rem_euclid(12);
    let root = in_register(chord.root);
    match word {
        "*" | "+" => vec![register],
        "x" => {
            let mut tones = vec![0, chord.third, 7, chord.seventh % 12];
            tiny_sort::unstable::sort(&mut tones);
            tones.dedup();
            // Of four notes the root is left to the bass, or it would rub against the seventh.
            tones[tones.len() - 3..].iter().map(|tone| in_register(root + tone)).collect()
        }
        "1" => vec![root],
        "3" => vec![root + chord.third],
        "5" => vec![root + 7],
        "7" => vec![root + chord.seventh],
        "8" => vec![root + 12],
        "10" => vec![root + 12 + chord.third],
        "12" => vec![root + 19],
        _ => {
            let (pitch, octave) = read_letter(word);
            let octave: i32 = octave.parse().unwrap_or_else(|_| panic!("{word} has no octave"));
            vec![pitch + 12 * (octave - 4)]
        }
    }
}

/// In semitones: the root from C, and the others from the root.
struct Chord {
    root: i32,
    third: i32,
    /// The octave, in a chord that has none.
    seventh: i32,
}

impl Chord {
    fn read(word: &str) -> Self {
        let (root, kind) = read_letter(word);
        let (third, seventh) = match kind {
            "" => (4, 12),
            "m" => (3, 12),
            "sus" => (5, 12),
            "7" => (4, 10),
            "m7" => (3, 10),
            "M7" => (4, 11),
            _ => panic!("{word} is no chord"),
        };
        Self { root, third, seventh }
    }
}

/// The semitones from C of a letter with its sharp or flat, and the rest of the word.
fn read_letter(word: &str) -> (i32, &str) {
    let (letter, rest) = word.split_at(1);
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase());
    let natural = natural.unwrap_or_else(|| panic!("{word} is no note")) as i32;
    match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    }
}

#[cfg(test)]
mod tests {
    use super::super::PIECES;
    use super::super::instruments::{BASS, FLUTE, PIANO};
    use super::*;

    /// Each note as `start+length:pitch`.
    fn read(chords: &'static str, part: Part, swing: f32) -> String {
        let piece =
            Piece { name: "", tempo: 60.0, beats_in_bar: 4.0, swing, danger: "", sections: &[] };
        let events = piece.events(&Section { chords, parts: &[] }, &part);
        let spell = |event: &Event| format!("{}+{}:{}", event.start, event.length, event.pitch);
        events.iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn words_share_their_bar_and_a_note_can_be_held_into_the_next() {
        assert_eq!(
            read("C | C", FLUTE.plays("c4 . f#5 bb3 | - b4"), 0.0),
            "0+1:0 2+1:18 3+3:-2 6+2:11"
        );
    }

    #[test]
    fn a_short_part_starts_over_and_follows_the_chords() {
        assert_eq!(read("Am | F G", BASS.plays("1 3"), 0.0), "0+2:-15 2+2:-12 4+2:-19 6+2:-13");
        assert_eq!(read("C | Dm7", PIANO.plays("x"), 0.0), "0+4:0 0+4:4 0+4:7 4+4:5 4+4:-3 4+4:0");
    }

    #[test]
    fn swing_delays_only_the_second_half_of_a_beat() {
        let part = FLUTE.plays("c4 c4 c4 - . . . .");
        assert_eq!(read("C", part, 0.125), "0+0.625:0 0.625+0.375:0 1+1:0");
    }

    #[test]
    fn no_bar_has_a_word_too_many_or_too_few_and_no_part_is_cut_short() {
        for piece in &PIECES {
            for section in piece.sections {
                for part in section.parts {
                    assert_eq!(section.bars() % part.line.split('|').count(), 0, "{}", part.line);
                    for bar in part.line.split('|') {
                        let words = bar.split_whitespace().count() as f32;
                        let in_a_beat = words / piece.beats_in_bar;
                        assert!(words == 1.0 || [0.5, 1.0, 2.0, 4.0].contains(&in_a_beat), "{bar}");
                    }
                }
            }
        }
    }

    #[test]
    fn no_long_note_lies_a_semitone_above_a_note_of_its_chord() {
        let mut clashes = Vec::new();
        for piece in &PIECES {
            for section in piece.sections {
                let chords = piece.words(section.chords, section.bars());
                let pitched = section.parts.iter().filter(|part| !part.line.contains(['*', '+']));
                let notes = pitched.flat_map(|part| piece.events(section, part));
                for note in notes.filter(|note| note.length > 1.0) {
                    // A note just before the bar belongs to the chord that follows.
                    let word = chords.iter().rfind(|chord| chord.start <= note.start + 0.5);
                    let chord = Chord::read(word.unwrap().text);
                    let above_root = (note.pitch - chord.root).rem_euclid(12);
                    if [1, chord.third + 1, 8].contains(&above_root) {
                        clashes.push(format!("beat {} of {}", note.start, section.chords));
                    }
                }
            }
        }
        assert!(clashes.is_empty(), "{clashes:#?}");
    }
}
