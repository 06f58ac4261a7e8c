//! Where things go, and how large. The aside is a column after the first well, for a dialog or the
//! key hints.

mod columns;
mod rows;

use std::ops::Range;

use ratatui_core::layout::{Margin, Rect, Size};
use tetris_app::ScreenKind;
use tetris_app::Well;

use self::columns::{Choices, Columns, KEY_COLUMN};
pub(super) use self::rows::narrow_side;
use self::rows::{Rows, STANDARD_HEIGHT};
use super::dialog::Dialog;
use super::messages::Messages;
use super::square::Corner;
use crate::look::Look;

/// Every screen fits this many columns, if need be by cutting a row short.
const STANDARD_WIDTH: u16 = 80;
/// A dialog's border with a few rows in it, and a row of hints.
const LOWEST_MENU: u16 = 8;
/// A dialog's border with three rows in it.
const LOWEST_PAUSE: u16 = 5;

#[derive(Default)]
pub(super) struct Layout {
    pub(super) heading: Rect,
    pub(super) wells: Vec<WellLayout>,
    /// Where the dialog could go.
    pub(super) body: Rect,
    pub(super) dialog: Rect,
    pub(super) messages: Rect,
    /// The messages have a column to themselves.
    pub(super) lists_messages: bool,
    pub(super) shows_all_messages: bool,
}

/// One well and the columns beside it, which may have no width.
pub(super) struct WellLayout {
    /// Of a square: columns, and half-rows.
    pub(super) size: u16,
    /// Within the walls, up to the brim.
    pub(super) inside: Rect,
    pub(super) headroom: Rect,
    pub(super) left: Rect,
    pub(super) right: Rect,
    pub(super) name: Rect,
}

impl WellLayout {
    /// Of the square at `x` and `y`, counted from the bottom left.
    pub(super) fn corner(&self, x: u16, y: u16) -> Corner {
        let half_row = 2 * self.inside.bottom() - (y + 1) * self.size;
        Corner { column: self.inside.x + x * self.size, half_row }
    }

    /// How many of the screen's rows so many of the well's take, up to the brim.
    pub(super) fn screen_rows(&self, rows: u32) -> u16 {
        (rows * u32::from(self.size)).div_ceil(2).min(self.inside.height.into()) as u16
    }

    /// The well's columns that an area of the screen touches.
    pub(super) fn columns_under(&self, area: Rect) -> Range<usize> {
        let from_left = |x: u16| x.saturating_sub(self.inside.x);
        self.squares_between(from_left(area.left()), from_left(area.right()))
    }

    /// The same for its rows, counted from the floor.
    pub(super) fn rows_under(&self, area: Rect) -> Range<usize> {
        let half_rows_up = |y: u16| 2 * self.inside.bottom().saturating_sub(y);
        self.squares_between(half_rows_up(area.bottom()), half_rows_up(area.top()))
    }

    fn squares_between(&self, start: u16, end: u16) -> Range<usize> {
        (start / self.size).into()..end.div_ceil(self.size).into()
    }
}

impl Layout {
    /// Fails with the size that the view needs.
    pub(super) fn new(
        screen: Rect,
        text: &Messages,
        dialog: Option<&Dialog>,
    ) -> Result<Self, Size> {
        let wells = &text.view.wells;
        let dialog_width = dialog.map_or(0, |dialog| dialog.size().width.min(STANDARD_WIDTH));
        let mut layout = Self::default();
        if wells.is_empty() {
            if screen.width < dialog_width || screen.height < LOWEST_MENU {
                return Err(Size::new(dialog_width, LOWEST_MENU));
            }
            layout.place_menu(screen, text, dialog.map(Dialog::size).unwrap_or_default());
        } else {
            let size = rows::square_size(screen, text.look, wells)
                .map_err(|needed| Size { width: needed.width.max(dialog_width), ..needed })?;
            if screen.width < dialog_width {
                return Err(Size::new(dialog_width, screen.height));
            }
            layout.place_game(screen, size, text, dialog);
        }
        layout.shows_all_messages = text.rows(layout.messages.width) <= layout.messages.height;
        Ok(layout)
    }

    fn place_menu(&mut self, screen: Rect, text: &Messages, dialog: Size) {
        let height = STANDARD_HEIGHT.max(dialog.height + 2);
        let content = centred(screen, Size::new(STANDARD_WIDTH.max(dialog.width), height));
        self.messages = last_rows(content, text.rows(content.width).min(content.height / 2));
        self.body = Rect { height: content.height - self.messages.height, ..content };
        self.dialog = centred(self.body, dialog);
        // Near the top, so that the menu keeps still while what is under it changes.
        self.dialog.y = self.dialog.y.min(content.y + 2);
    }

    /// A dialog may cover a hidden well and its previews. Else it takes room from the sides.
    fn place_game(&mut self, screen: Rect, size: u16, text: &Messages, dialog: Option<&Dialog>) {
        let view = text.view;
        let choices = Choices::new(view, size, screen.width);
        let is_hidden = view.wells.iter().all(|well| well.is_hidden);
        let with_keys = choices.with_keys();
        let has_key_column = with_keys.is_some() && view.wells.len() == 1;
        let usual = with_keys.unwrap_or_else(|| choices.alone());
        let coverable = if is_hidden { usual.well + usual.sides[0].right } else { 0 };
        let too_wide = dialog.map(Dialog::size).filter(|dialog| dialog.width > coverable);
        let beside = too_wide.and_then(|dialog| choices.with_dialog(dialog.width));
        let is_dialog_beside = beside.is_some();
        let rows = Rows::new(screen, &view.wells[0], size, has_key_column);

        let columns = beside.unwrap_or(usual);
        // A lone well stays in the middle for as long as its keys fit beside it.
        let margin = screen.width - columns.width();
        let to_balance = if has_key_column && !is_dialog_beside { columns.aside } else { 0 };
        let left = screen.x + margin.min((margin + to_balance) / 2);
        let mut aside = self.place_wells(left, size, &columns, &rows);

        let span = Rect { x: left, width: columns.width(), ..rows.heading };
        aside = self.place_heading(span, aside, &rows, text);
        self.body = if is_dialog_beside { aside } else { rows.content };
        self.place_messages(aside, &rows, text, dialog, is_dialog_beside);
        match dialog {
            Some(dialog) if is_dialog_beside => self.place_dialog_in(aside, dialog.size()),
            Some(dialog) => self.place_dialog_over_well(dialog.size()),
            None => {}
        }
    }

    /// Returns the aside.
    fn place_wells(&mut self, mut x: u16, size: u16, columns: &Columns, rows: &Rows) -> Rect {
        let mut aside = Rect { width: columns.aside, ..rows.content };
        let side = |x, width| Rect { x, width, ..rows.inside.union(rows.floor) };
        for (number, sides) in columns.sides.iter().enumerate() {
            let inside = Rect { x: x + sides.left + 1, width: columns.well - 2, ..rows.inside };
            let left = side(x, sides.left);
            let right = side(inside.right() + 1, sides.right);
            let outer_side = if number == 0 { left } else { right };
            let name = if rows.floor.is_empty() {
                Rect { y: rows.over.y, height: 1, ..outer_side }
            } else {
                Rect { y: rows.floor.y, height: 1, ..inside }
            };
            let headroom = Rect { y: rows.over.y, height: rows.over.height, ..inside };
            self.wells.push(WellLayout { size, inside, headroom, left, right, name });
            x = right.right();
            if number == 0 {
                aside.x = x;
                x += columns.aside;
            }
        }
        aside
    }

    /// On a row of its own, else atop the aside, else over a well's side: never where a piece can
    /// be. Returns what is left of the aside.
    fn place_heading(&mut self, span: Rect, aside: Rect, rows: &Rows, text: &Messages) -> Rect {
        let is_one_line = text.heading(span.width.saturating_sub(2)).len() <= 1;
        if !span.is_empty() && (is_one_line || aside.is_empty()) {
            self.heading = Rect { x: span.x + 1, width: span.width - 2, ..span };
        } else if !aside.is_empty() {
            let height = (text.heading(aside.width - 1).len() as u16).min(aside.height / 3);
            self.heading = Rect { x: aside.x + 1, width: aside.width - 1, height, ..aside };
        } else if rows.over.height > 1 {
            self.heading = Rect { y: rows.over.y, height: 1, ..self.after_first_well(rows) };
            // The walls end at the brim, so a long heading between two wells can go over them.
            if self.wells.len() > 1 && text.heading(self.heading.width).len() > 1 {
                self.heading = self.heading.outer(Margin::new(1, 0));
            }
        }
        last_rows(aside, aside.bottom() - self.heading.bottom().max(aside.y))
    }

    /// The columns from the first well to the second, or to the screen's edge.
    fn after_first_well(&self, rows: &Rows) -> Rect {
        let x = self.wells[0].right.x;
        let end = self.wells.get(1).map_or(rows.content.right(), |second| second.left.right());
        Rect { x, width: end - x, ..rows.inside }
    }

    /// In the footer if they fit, else in the aside, else wherever they hide nothing.
    fn place_messages(
        &mut self,
        aside: Rect,
        rows: &Rows,
        text: &Messages,
        dialog: Option<&Dialog>,
        is_dialog_beside: bool,
    ) {
        let view = text.view;
        let across = text.rows(rows.content.width);
        let is_covered = dialog.is_some() && !is_dialog_beside;
        let has_first_keys = view.notice.is_none() && !text.first_keys().is_empty();
        let lists_first_keys = has_first_keys && aside.width >= KEY_COLUMN;
        if !lists_first_keys
            && across <= rows.footer.height.min(if aside.is_empty() { 2 } else { 1 })
        {
            self.messages = last_rows(rows.footer, across);
        } else if is_dialog_beside && view.notice.is_none() {
            let wanted = text.rows(aside.width - 2);
            // A pause is the one place for the keys of a match, and its menu can scroll.
            let is_paused = view.screen == ScreenKind::Paused;
            let kept =
                if is_paused { LOWEST_PAUSE } else { dialog.map_or(0, Dialog::tight_height) };
            let room = aside.height.saturating_sub(kept).max(2);
            self.messages = last_rows(aside.inner(Margin::new(1, 0)), wanted.min(room));
        } else if !is_dialog_beside && aside.width >= KEY_COLUMN && self.list_in(aside, rows, text)
        {
            return;
        } else if view.notice.is_some() || is_covered {
            self.messages = last_rows(rows.content, across.min(rows.content.height / 2));
        } else if !rows.footer.is_empty() {
            self.messages = rows.footer;
        } else if self.wells.len() > 1 && self.wells[0].size == 2 {
            // Under the previews and the stats.
            self.messages = last_rows(self.after_first_well(rows), 4);
        }
        if self.messages.intersects(self.body) {
            self.body.height = self.messages.y - self.body.y;
        }
    }

    /// Gives `false` for a notice that would not fit whole.
    fn list_in(&mut self, aside: Rect, rows: &Rows, text: &Messages) -> bool {
        let column = Rect { x: aside.x + 1, width: aside.width - 1, ..aside };
        let wanted = text.rows(column.width);
        // Level with the brim, or a row under the heading, if there is room.
        let top = rows.inside.y.max(column.y + 1);
        let height = (column.bottom() - top).max(wanted).min(column.height);
        self.lists_messages = wanted <= height || text.view.notice.is_none();
        self.messages = last_rows(column, height);
        self.lists_messages
    }

    /// Centred in the whole aside, so that it keeps still when key hints appear under it.
    fn place_dialog_in(&mut self, aside: Rect, size: Size) {
        self.dialog = centred(self.body, size);
        self.dialog.y = centred(aside, size).y.min(self.body.bottom() - self.dialog.height);
    }

    /// Over the first well, and never over the stats on its left.
    fn place_dialog_over_well(&mut self, size: Size) {
        self.dialog = centred(self.body, size);
        let inside = self.wells[0].inside;
        let middle = inside.x + inside.width / 2;
        let x = middle.saturating_sub(self.dialog.width / 2).max(inside.x - 1);
        self.dialog.x = x.min(self.body.right() - self.dialog.width);
    }
}

/// Whether a screen can show these wells side by side.
pub(super) fn wells_fit(screen: Rect, look: Look, wells: &[Well]) -> bool {
    rows::square_size(screen, look, wells).is_ok()
}

/// The columns that they need to be as large as this screen can show them.
pub(super) fn full_size_width(screen: Rect, look: Look, wells: &[Well]) -> u16 {
    let size = rows::square_size(screen, look, wells);
    size.map_or(screen.width, |size| rows::needs(wells, size).width)
}

pub(super) fn centred(area: Rect, size: Size) -> Rect {
    let width = size.width.min(area.width);
    let height = size.height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

fn last_rows(area: Rect, height: u16) -> Rect {
    Rect { y: area.bottom() - height, height, ..area }
}
