//! Keeps the screen's cells up to date with as little work as it can.
//!
//! Most keys only move the piece. Painting just the squares that differ is far quicker.

use std::mem;
use std::time::Duration;

use ratatui_core::layout::{Rect, Size};
use tetris_app::{KeyHint, ScreenKind, Square, View, Well};

use super::canvas::Canvas;
use super::effects::Animator;
use super::layout::{Layout, Place};
use super::look::Look;
use super::{scene, well};
use crate::abilities::Abilities;
use crate::cells::Cells;

pub struct Painter {
    abilities: Abilities,
    animator: Animator,
    cells: Cells,
    changed: Vec<Rect>,
    /// What the cells show, unless it did not fit.
    painted: Option<Painted>,
    /// The game's keys, if its screen had no room for them all. The pause shows them.
    unshown_keys: Vec<KeyHint>,
}

struct Painted {
    view: View,
    layout: Layout,
}

pub struct Frame<'a> {
    pub cells: &'a Cells,
    /// Outside these, the cells are as in the frame before.
    pub changed: &'a [Rect],
    /// If not, the cells only name the size that is needed.
    pub fits: bool,
}

impl Painter {
    pub fn new(abilities: Abilities, size: Size) -> Self {
        Self {
            abilities,
            animator: Animator::default(),
            cells: Cells::new(size),
            changed: Vec::new(),
            painted: None,
            unshown_keys: Vec::new(),
        }
    }

    pub fn resize(&mut self, size: Size) {
        self.cells = Cells::new(size);
        self.painted = None;
    }

    /// Borrows the view, so that freeing it can wait until the frame is out.
    pub fn paint(&mut self, view: &mut View, now: Duration) -> Frame<'_> {
        let has_moved = self.animator.take_motion(view, now);
        self.changed.clear();
        if has_moved || !self.paint_squares_only(view) {
            self.paint_everything(view.clone());
        }
        Frame { cells: &self.cells, changed: &self.changed, fits: self.painted.is_some() }
    }

    /// When an effect that is running needs to be painted again.
    pub fn next_frame(&self) -> Option<Duration> {
        self.animator.next_frame()
    }

    fn paint_everything(&mut self, view: View) {
        let screen = self.cells.area();
        let look = Look::new(self.abilities, view.palette);
        let mut canvas = Canvas::new(&mut self.cells, screen, look);
        let more_keys =
            if view.screen == ScreenKind::Paused { &self.unshown_keys[..] } else { &[] };
        let layout = scene::draw(&mut canvas, screen, &view, self.animator.overlays(), more_keys);
        if view.screen == ScreenKind::Play && view.notice.is_none() {
            let shows_all = layout.as_ref().is_some_and(|layout| layout.shows_all_messages);
            self.unshown_keys = if shows_all { Vec::new() } else { view.hints.clone() };
        }
        self.changed = vec![screen];
        self.painted = layout.map(|layout| Painted { view, layout });
    }

    /// Gives `false` if more than squares differ, or if something may lie over them.
    fn paint_squares_only(&mut self, view: &mut View) -> bool {
        let Some(Painted { view: old, layout }) = &mut self.painted else { return false };
        let look = Look::new(self.abilities, view.palette);
        for (number, (old, new)) in old.wells.iter_mut().zip(&view.wells).enumerate() {
            let Some(place) = layout.wells.get(number) else { break };
            let overlay = &self.animator.overlays()[number];
            if !have_one_shape(old, new) {
                return false;
            }
            for (y, (old_row, new_row)) in (0..).zip(old.rows.iter_mut().zip(&new.rows)) {
                if let Some(strip) = difference(old_row, new_row, y, place) {
                    old_row.copy_from_slice(new_row);
                    let mut canvas = Canvas::new(&mut self.cells, strip, look);
                    well::draw_inside(&mut canvas, new, overlay, place);
                    self.changed.push(strip);
                }
            }
        }
        let is_uncovered = view.panel.is_none() && view.notice.is_none();
        are_alike_but_for_squares(old, view) && (is_uncovered || self.changed.is_empty())
    }
}

/// The first well's squares are set aside meanwhile, as comparing them again costs the most.
fn are_alike_but_for_squares(one: &mut View, other: &mut View) -> bool {
    let ([first, ..], [other_first, ..]) = (&mut one.wells[..], &mut other.wells[..]) else {
        return one == other;
    };
    let rows = mem::take(&mut first.rows);
    let other_rows = mem::take(&mut other_first.rows);
    let are_alike = one == other;
    one.wells[0].rows = rows;
    other.wells[0].rows = other_rows;
    are_alike
}

fn have_one_shape(one: &Well, other: &Well) -> bool {
    one.width == other.width && one.height == other.height && one.headroom == other.headroom
}

/// The cells of row `y` from the first square that differs to the last.
fn difference(old: &[Square], new: &[Square], y: u16, place: &Place) -> Option<Rect> {
    // Most rows are empty, which is quicker to tell.
    let is_empty = |row: &[Square]| row.iter().all(|square| matches!(square, Square::Empty));
    if is_empty(old) && is_empty(new) {
        return None;
    }
    let differs = |&x: &usize| old[x] != new[x];
    let cells = |x: usize| place.corner(x as u16, y).cells(place.size);
    let first = (0..new.len()).find(differs)?;
    let last = (0..new.len()).rfind(differs)?;
    Some(cells(first).union(cells(last)))
}
