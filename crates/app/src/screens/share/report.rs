//! Says how something went, for as long as the player wants to read it.

use crate::base::{Error, Export, words};
use crate::screens::hints;
use crate::screens::menu::{Menu, PlainMenu};
use crate::screens::services::Services;
use crate::view::Tone;

const LONGEST_PATH: usize = 400;

pub(super) struct Report {
    title: &'static str,
    paragraphs: Vec<(String, Tone)>,
}

impl Report {
    pub(super) fn new(title: &'static str) -> Self {
        Self { title, paragraphs: Vec::new() }
    }

    #[must_use]
    pub(super) fn saying(mut self, text: impl ToString, tone: Tone) -> Self {
        self.paragraphs.push((text.to_string(), tone));
        self
    }

    /// Saves a file, and says where it went or why it did not. `more` is said only of a saved one.
    pub(super) fn of_saving(export: &Export, more: &str, services: &mut Services) -> Self {
        let save = services.files.save.as_mut().expect("saving is offered only with a saver");
        match save(export) {
            Ok(place) => {
                let mut place = words::printable(&place, LONGEST_PATH);
                if !services.abilities.has_files {
                    place = format!("Look in your downloads for {place}");
                }
                Self::new("Saved").saying(place, Tone::Plain).saying(more, Tone::Quiet)
            }
            Err(error) => Self::new("Not saved").saying(Error::new(error), Tone::Bad),
        }
    }
}

impl PlainMenu for Report {
    fn menu(&self, services: &Services) -> Menu<Self> {
        let mut menu = Menu::new(self.title);
        for (text, tone) in &self.paragraphs {
            menu.text(text, *tone);
        }
        menu.back();
        menu.set_hints([hints::select(services), hints::escape("back", services)]);
        menu
    }
}
