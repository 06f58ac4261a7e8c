//! Keeps the grid up to date with as little work as it can.

use std::time::Duration;

use ratatui_core::layout::{Rect, Size};
use tetris_app::Well;
use tetris_app::{KeyHint, PieceMove, ScreenKind, Square, View};
use tetris_core::Cell;

use crate::ansi::Encoder;
use crate::canvas::Canvas;
use crate::capabilities::Capabilities;
use crate::effects::Animator;
use crate::grid::Grid;
use crate::layout;
use crate::layout::{Layout, WellLayout};
use crate::look::Look;
use crate::{dialog, scene, well};

/// Paints one screen, view after view.
pub struct Painter {
    capabilities: Capabilities,
    animator: Animator,
    grid: Grid,
    encoder: Encoder,
    /// What has been painted since the last call of `take_ansi`.
    pub(crate) changed: Vec<Rect>,
    /// What the grid shows, unless it did not fit.
    painted: Option<(View, Layout)>,
    /// The wells of that view that are not in it, since they are small.
    small_wells: Vec<Well>,
    /// The game's keys, if its screen had no room for them all. The pause shows them.
    unshown_keys: Vec<KeyHint>,
}

impl Painter {
    /// For a screen of so many columns and rows.
    pub fn new(capabilities: Capabilities, columns: u16, rows: u16) -> Self {
        Self {
            capabilities,
            animator: Animator::default(),
            grid: Grid::new(Size::new(columns, rows)),
            encoder: Encoder::new(Size::new(columns, rows)),
            changed: Vec::new(),
            painted: None,
            small_wells: Vec::new(),
            unshown_keys: Vec::new(),
        }
    }

    /// Starts again with a blank screen. Also call it when another program has written there.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        let unshown_keys = std::mem::take(&mut self.unshown_keys);
        *self = Self { unshown_keys, ..Self::new(self.capabilities, columns, rows) };
    }

    /// Paints a view. `now` is the time that the app was last given.
    pub fn paint(&mut self, mut view: View, now: Duration) -> &Grid {
        // The layout gives the most room to the first well, so the player's own goes first.
        view.wells.sort_by_key(|well| well.seat != view.me);
        if let Some(panel) = &mut view.panel {
            panel.preview.take_if(|_| self.grid.area.width < dialog::BOTH_PANES);
            if panel.preview.is_some() {
                panel.shorten_rows();
            }
        }
        let small_wells = self.take_small_wells(&mut view);
        let have_others_moved = small_wells != self.small_wells;
        self.small_wells = small_wells;
        let has_more_moved = self.animator.take_effects(&mut view, now) || have_others_moved;
        // Painting everything also keeps `changed` short for a frontend that takes no ANSI text.
        if has_more_moved || !self.changed.is_empty() || !self.paint_squares_only(&view) {
            self.paint_everything(view);
        }
        &self.grid
    }

    /// Paints an [`App::piece_move`](tetris_app::App::piece_move) onto the last view, far more
    /// quickly than the next view could be made and painted. Paint that view afterwards all the
    /// same: this does nothing unless the last one shows the piece where it was, and uncovered.
    pub fn paint_move(&mut self, moved: &PieceMove) {
        let Some((view, layout)) = &mut self.painted else { return };
        let Some(number) = view.wells.iter().position(|it| it.seat == moved.seat) else { return };
        let Some(place) = layout.wells.get(number) else { return };
        let well = &mut view.wells[number];
        let falling = Square::Falling(moved.piece);
        let is_there = |&cell: &Cell| square_at(well, cell).is_none_or(|it| *it == falling);
        if view.panel.is_some() || view.notice.is_some() || !moved.from.iter().all(is_there) {
            return;
        }
        let look = Look::new(self.capabilities, view.palette);
        for ((x, y), role) in moved.squares() {
            if let Some(square) = square_at(well, (x, y)).filter(|square| **square != role) {
                *square = role;
                let area = place.corner(x as u16, y as u16).cells(place.size);
                let mut canvas = Canvas::new(&mut self.grid, area, look);
                well::draw_inside(&mut canvas, well, &self.animator.overlays[number], place);
                self.changed.push(area);
            }
        }
        // In reading order, the cursor has the least way to go.
        self.changed.sort_unstable_by_key(|area| (area.y, area.x));
    }

    /// The text that brings a terminal in raw mode up to date: what has changed since the last
    /// call, in ANSI escape sequences. The first call clears the screen.
    pub fn take_ansi(&mut self) -> String {
        let text = self.encoder.encode(&self.grid, &self.changed);
        self.changed.clear();
        text
    }

    /// Whether the last view could be shown. If not, the grid names the size that it needs: send
    /// the app [`Input::Away`](tetris_app::Input::Away), and no keys.
    pub fn fits(&self) -> bool {
        self.painted.is_some()
    }

    /// When to paint again for an effect that is running. The app does not wake for those.
    pub fn next_frame(&self) -> Option<Duration> {
        self.animator.next_frame
    }

    /// A match online does not wait for a larger screen. There the rival's well becomes small,
    /// and if that is not enough, the player's own loses its sides.
    fn take_small_wells(&self, view: &mut View) -> Vec<Well> {
        let look = Look::new(self.capabilities, view.palette);
        let fit =
            |wells: &[Well]| wells.is_empty() || layout::wells_fit(self.grid.area, look, wells);
        let large = view.wells.iter().take_while(|well| !well.is_small).count();
        let large = if view.is_online && !fit(&view.wells[..large]) { 1 } else { large };
        let small = view.wells.split_off(large);
        if view.is_online && !fit(&view.wells) {
            for well in &mut view.wells {
                (well.hold, well.next) = (None, None);
                well.stats.clear();
            }
        }
        small
    }

    fn paint_everything(&mut self, view: View) {
        let screen = self.grid.area;
        let look = Look::new(self.capabilities, view.palette);
        let mut canvas = Canvas::new(&mut self.grid, screen, look);
        let more_keys =
            if view.screen == ScreenKind::Paused { &self.unshown_keys[..] } else { &[] };
        let layout =
            scene::draw(&mut canvas, &view, &self.small_wells, &self.animator.overlays, more_keys);
        if view.screen == ScreenKind::Play && view.notice.is_none() {
            let shows_all = layout.as_ref().is_some_and(|layout| layout.shows_all_messages);
            self.unshown_keys = if shows_all { Vec::new() } else { view.hints.clone() };
        }
        self.changed.clear();
        self.changed.push(screen);
        self.painted = layout.map(|layout| (view, layout));
    }

    /// Most keys only move the piece, and painting just the squares that differ is far quicker.
    /// Gives `false` if more than squares differ, or if something may lie over them.
    fn paint_squares_only(&mut self, view: &View) -> bool {
        let Some((old_view, layout)) = &mut self.painted else { return false };
        let look = Look::new(self.capabilities, view.palette);
        for (number, (old, new)) in old_view.wells.iter_mut().zip(&view.wells).enumerate() {
            let Some(place) = layout.wells.get(number) else { break };
            if (old.width, old.height, old.headroom) != (new.width, new.height, new.headroom) {
                return false;
            }
            for (y, (old_row, new_row)) in (0..).zip(old.rows.iter_mut().zip(&new.rows)) {
                if let Some(strip) = difference(old_row, new_row, y, place) {
                    old_row.copy_from_slice(new_row);
                    let mut canvas = Canvas::new(&mut self.grid, strip, look);
                    well::draw_inside(&mut canvas, new, &self.animator.overlays[number], place);
                    self.changed.push(strip);
                }
            }
        }
        let is_uncovered = view.panel.is_none() && view.notice.is_none();
        old_view == view && (is_uncovered || self.changed.is_empty())
    }
}

fn square_at(well: &mut Well, (x, y): Cell) -> Option<&mut Square> {
    well.rows.get_mut(y as usize)?.get_mut(x as usize)
}

/// The cells of row `y` from the first square that differs to the last.
fn difference(old: &[Square], new: &[Square], y: u16, place: &WellLayout) -> Option<Rect> {
    let differs = |&x: &usize| old[x] != new[x];
    let cells = |x: usize| place.corner(x as u16, y).cells(place.size);
    let first = (0..new.len()).find(differs)?;
    let last = (0..new.len()).rfind(differs)?;
    Some(cells(first).union(cells(last)))
}
