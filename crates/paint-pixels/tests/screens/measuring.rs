//! Finds out where things were painted.

use std::cell::RefCell;

use tetris_app::{Square, View};
use tetris_paint_pixels::{Canvas, Hit, Quad, Rect, WindowState};

pub(crate) fn overlaps(one: Rect, other: Rect) -> bool {
    (one.size() + other.size() - one.union(other).size()).min_element() > 0.5
}

pub(crate) fn is_within(area: Rect, outer: Rect) -> bool {
    (outer.union(area).size() - outer.size()).max_element() < 0.5
}

fn tints(quad: &Quad) -> [[u8; 4]; 4] {
    quad.corners().map(|corner| corner.tint)
}

/// At the top, from 0 to 255.
pub(crate) fn opacity(quad: &Quad) -> u8 {
    tints(quad)[0][3]
}

pub(crate) struct Painted {
    pub(crate) quads: Vec<Quad>,
    pub(crate) hits: Vec<(Rect, Hit)>,
}

pub(crate) fn painted(view: &View, window: WindowState) -> Painted {
    // One canvas, because making its sprites afresh is slow.
    thread_local!(static CANVAS: RefCell<Canvas> = RefCell::default());
    CANVAS.with_borrow_mut(|canvas| {
        // Another size makes it forget its scrolling.
        canvas.paint(&View::default(), WindowState::default());
        canvas.paint(view, window);
        Painted { quads: canvas.quads().to_vec(), hits: canvas.hits().to_vec() }
    })
}

/// The solid quads that an edit to a view adds or moves.
pub(crate) fn changes(view: &View, window: WindowState, edit: impl FnOnce(&mut View)) -> Vec<Rect> {
    let before = painted(view, window).quads;
    let is_new =
        |quad: &Quad| !before.iter().any(|old| old.area == quad.area && tints(old) == tints(quad));
    let mut edited = view.clone();
    edit(&mut edited);
    let after = painted(&edited, window).quads.into_iter();
    after.filter(|quad| opacity(quad) > 178 && is_new(quad)).map(|quad| quad.area).collect()
}

/// The area of the top rows of a well, if it shows in full colour.
pub(crate) fn top_rows(
    view: &View,
    window: WindowState,
    well: usize,
    count: usize,
) -> Option<Rect> {
    let squares = changes(view, window, |view| {
        for row in view.wells[well].rows.iter_mut().rev().take(count) {
            row.fill(Square::Dead);
        }
    });
    squares.into_iter().reduce(Rect::union)
}
