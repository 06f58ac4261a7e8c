//! How far a list is scrolled: the one thing that a frame takes over from the frame before.

use std::ops::Range;

use tetris_app::{Excerpt, Input};

/// A list as one frame finds it. Lengths are in pixels, from its top.
pub(crate) struct List {
    pub(crate) height: f32,
    /// How much of it shows at once.
    pub(crate) visible: f32,
    /// How many of its rows can be chosen.
    pub(crate) choices: usize,
    pub(crate) selected: Option<Selection>,
    /// If it holds only some of a longer list, and the height of one of those rows.
    pub(crate) excerpt: Option<(Excerpt, f32)>,
}

pub(crate) struct Selection {
    /// Among the rows that can be chosen.
    pub(crate) index: usize,
    pub(crate) span: Range<f32>,
}

/// The place in a panel that is too long for the window.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scroll {
    offset: f32,
    furthest: f32,
    visible: f32,
    choices: usize,
    selected: Option<usize>,
    has_been_shown: bool,
    excerpt: Option<(Excerpt, f32)>,
    /// How far it has been pulled past its end, or if negative its top, towards more rows.
    overrun: f32,
    /// Rows have been asked for since the last frame.
    is_pulled: bool,
}

impl Scroll {
    /// Towards the end, as far as there is more. False if it did not move.
    pub(crate) fn move_by(&mut self, pixels: f32) -> bool {
        let before = self.offset;
        self.offset = (before + pixels).min(self.furthest.max(before)).max(0.0);
        self.offset != before
    }

    /// The same for a wheel or a finger, which go on through a list that the view has only some of.
    pub(crate) fn pull(&mut self, pixels: f32) -> bool {
        let before = self.offset;
        let has_moved = self.move_by(pixels);
        let side = usize::from(pixels > 0.0);
        let goes_on = self.excerpt.is_some_and(|(excerpt, _)| excerpt.beyond[side] > 0);
        if goes_on {
            self.overrun += pixels - (self.offset - before);
        }
        has_moved || goes_on
    }

    /// What asks the app for the rows that have been pulled in since the last call.
    pub(crate) fn take_inputs(&mut self) -> Vec<Input> {
        let Some((excerpt, row)) = self.excerpt else { return Vec::new() };
        let side = usize::from(self.overrun > 0.0);
        let rows = ((self.overrun.abs() / row) as usize).min(excerpt.beyond[side]);
        self.overrun %= row;
        self.is_pulled |= rows > 0;
        vec![Input::Click(excerpt.steps[side]); rows]
    }

    /// The height of what shows, in pixels.
    pub(crate) fn page(&self) -> f32 {
        self.visible
    }

    /// Whether Up and Down move a selection, which the list then follows.
    pub(crate) fn has_choices(&self) -> bool {
        self.choices > 1
    }

    /// Takes in this frame's list, and returns how much of it is above the top edge. Only keys
    /// make it follow the selection: a pointer selects what it is on, which must stay under it.
    pub(crate) fn update(&mut self, list: &List, is_on_keys: bool) -> f32 {
        self.furthest = (list.height - list.visible).max(0.0);
        self.visible = list.visible;
        self.choices = list.choices;
        let place = |excerpt: Option<(Excerpt, f32)>| excerpt.map(|(it, _)| it.beyond);
        let has_turned = place(self.excerpt) != place(list.excerpt);
        self.excerpt = list.excerpt;
        match &list.selected {
            Some(selected) => {
                let has_moved =
                    !self.is_pulled && (has_turned || self.selected != Some(selected.index));
                // A new list is read from its top, unless the player comes back to a later row.
                let opens_further_down = !self.has_been_shown && selected.index > 0;
                if opens_further_down || (self.has_been_shown && has_moved && is_on_keys) {
                    self.reveal(selected);
                }
                // A list that gets shorter stays where it is, so that no row moves.
                self.offset = self.offset.min(self.furthest.max(selected.span.start));
            }
            None => self.offset = self.offset.min(self.furthest),
        }
        self.selected = list.selected.as_ref().map(|selected| selected.index);
        self.has_been_shown = true;
        self.is_pulled = false;
        self.offset.round()
    }

    /// Shows a row with half of the next, and whatever is before the first or after the last.
    fn reveal(&mut self, Selection { index, span }: &Selection) {
        if *index == 0 {
            self.offset = 0.0;
        } else if index + 1 == self.choices {
            self.offset = self.furthest;
        }
        let margin = (span.end - span.start) / 2.0;
        self.offset = self.offset.min(span.start - margin).max(span.end + margin - self.visible);
        self.offset = self.offset.clamp(0.0, self.furthest);
    }
}
