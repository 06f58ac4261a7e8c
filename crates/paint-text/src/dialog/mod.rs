//! A panel's menus, tables and text, in a box.

mod chart;
mod headline;
mod preview;
mod rows;
mod scroll;
#[cfg(test)]
mod tests;

use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::text::Line;
use tetris_app::{Panel, Part, Preview, ScreenKind, Tone, View};

use self::rows::{Row, Section};
use super::canvas::Canvas;
use super::look::Look;
use super::text;

/// The border, and room for the cursor on one side and the scroll marks on the other.
const MARGIN: u16 = 3;
/// The border and a blank row, above and below.
const FRAME_ROWS: usize = 4;
/// Paragraphs are hard to read in less.
const NARROWEST_TEXT: u16 = 30;
/// Of the rows, beside a second pane.
const BESIDE_A_PREVIEW: u16 = 28;
/// The screen's columns that both panes need.
pub(super) const BOTH_PANES: u16 = BESIDE_A_PREVIEW + 2 * MARGIN + preview::SIZE.width;
/// With more, a wider box is tried.
const MOST_ROWS: usize = 19;

pub(super) struct Dialog<'a> {
    title: &'a str,
    sections: Vec<Section<'a>>,
    preview: Option<&'a Preview>,
    /// Of the rows, within the margins.
    width: u16,
}

impl<'a> Dialog<'a> {
    /// A dialog has one of a few widths, so that it keeps still while its values change. It takes
    /// the narrow one unless the panel needs the wide one.
    pub(super) fn new(view: &'a View, look: Look, room: u16) -> Option<Self> {
        let panel = view.panel.as_ref()?;
        if panel.preview.is_some() {
            return Some(Self::with_width(panel, look, BESIDE_A_PREVIEW, BESIDE_A_PREVIEW));
        }
        let [narrow, wide] = match view.screen {
            ScreenKind::Title => [38, 72],
            _ if view.wells.is_empty() => [58, 72],
            // No wider than a well and its previews, so that it covers no stat.
            ScreenKind::Paused => [16, 25],
            _ => [16, 30],
        };
        let room = room.saturating_sub(2 * MARGIN).max(NARROWEST_TEXT);
        let has_text = panel.parts.iter().any(|it| matches!(it, Part::Text(..) | Part::Chart(_)));
        let dialog = Self::with_width(panel, look, narrow, room);
        let is_cramped = has_text && narrow < NARROWEST_TEXT;
        let needs_wide = is_cramped || dialog.width > narrow || dialog.rows() > MOST_ROWS;
        Some(if needs_wide { Self::with_width(panel, look, wide, room) } else { dialog })
    }

    fn with_width(panel: &'a Panel, look: Look, width: u16, room: u16) -> Self {
        let width = width.min(room);
        let sections = panel.parts.iter().map(|part| Section::new(part, look, width));
        let sections: Vec<_> = sections.filter(|section| !section.rows.is_empty()).collect();
        let widths = sections.iter().flat_map(|section| &section.rows).map(|row| row.width(room));
        let width = widths.fold(width.max(text::width(&panel.title)), u16::max);
        Self { title: &panel.title, sections, preview: panel.preview.as_ref(), width }
    }

    /// With a blank one between sections.
    fn rows(&self) -> usize {
        self.sections.iter().map(|it| it.rows.len() + 1).sum::<usize>().saturating_sub(1)
    }

    /// With room to spare. It can do with fewer rows.
    pub(super) fn size(&self) -> Size {
        let pane = self.preview.map_or(Size::ZERO, |_| preview::SIZE);
        let height = (self.rows().max(pane.height.into()) + FRAME_ROWS).min(i16::MAX as usize);
        Size::new(self.width + 2 * MARGIN + pane.width, height as u16)
    }

    /// With every row, and no blank one.
    pub(super) fn tight_height(&self) -> u16 {
        let tight = |section: &Section| match section.chart {
            Some(_) => chart::FEWEST_ROWS,
            None => section.rows.len(),
        };
        let rows: usize = self.sections.iter().map(tight).sum();
        (rows + 2).try_into().unwrap_or(u16::MAX)
    }

    pub(super) fn draw_border(&self, canvas: &mut Canvas, area: Rect) {
        let look = canvas.look;
        let [top_left, top_right, bottom_left, bottom_right] = if look.is_rich() {
            ['╭', '╮', '╰', '╯']
        } else {
            look.either(['┌', '┐', '└', '┘'], ['+'; 4])
        };
        let across = look.either("─", "-").repeat(area.width.saturating_sub(2).into());
        let pen = look.fg(look.wall());
        canvas.fill(area, look.ground());
        for y in area.y..area.bottom() {
            canvas.put(area.x, y, look.either('│', '|'), pen);
            canvas.put(area.right() - 1, y, look.either('│', '|'), pen);
        }
        canvas.line(area, area.y, &Line::styled(format!("{top_left}{across}{top_right}"), pen));
        let bottom = Line::styled(format!("{bottom_left}{across}{bottom_right}"), pen);
        canvas.line(area, area.bottom() - 1, &bottom);
        let title = Line::styled(format!(" {} ", self.title), look.bold(look.tone(Tone::Plain)));
        canvas.line(area, area.y, &title.centered());
    }

    /// Where rows are short, blank ones go first, and then the sections scroll.
    pub(super) fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let mut inside = area.inner(Margin::new(1, 1));
        let room = usize::from(inside.height);
        let heights = scroll::share(&self.sections, room);
        let mut spare = room.saturating_sub(heights.iter().sum());
        let mut y = inside.y + u16::from(room >= self.rows() + 2);
        if let Some(preview) = self.preview {
            inside.width -= preview::SIZE.width;
            let height = (inside.bottom() - y).saturating_sub(y - inside.y);
            let pane = Rect::new(inside.right(), y, preview::SIZE.width, height);
            preview::draw(canvas, preview, pane);
        }
        for (section, height) in self.sections.iter().zip(heights) {
            draw_section(canvas, section, Rect { y, height: height as u16, ..inside });
            y += height as u16 + u16::from(spare > 0);
            spare = spare.saturating_sub(1);
        }
    }
}

fn draw_section(canvas: &mut Canvas, section: &Section, area: Rect) {
    if area.is_empty() {
        return;
    }
    if let Some(chart) = section.chart {
        return chart::draw(canvas, chart, area.inner(Margin::new(MARGIN - 1, 0)));
    }
    if !section.pictures.is_empty() {
        return preview::draw_line(
            canvas,
            section.pictures,
            area.inner(Margin::new(MARGIN - 1, 0)),
        );
    }
    let look = canvas.look;
    let header_rows = usize::from(section.has_header);
    let window = scroll::window(section, area.height.into());
    let shown = section.rows[..header_rows].iter().chain(&section.rows[window.clone()]);
    for (y, row) in (area.y..).zip(shown) {
        draw_row(canvas, row, Rect { y, height: 1, ..area });
    }

    let mut mark = |y, symbol, row: &Row| {
        let style = if row.is_selected { look.bar(look.accent()) } else { look.fg(look.accent()) };
        canvas.put(area.right() - 1, y, symbol, style);
    };
    if window.is_empty() || section.is_all_or_one {
        return;
    }
    let [goes_up, goes_down] = section.goes_on;
    if goes_up || window.start > header_rows {
        mark(area.y + header_rows as u16, look.either('↑', '^'), &section.rows[window.start]);
    }
    if goes_down || window.end < section.rows.len() {
        mark(area.bottom() - 1, look.either('↓', 'v'), &section.rows[window.end - 1]);
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, area: Rect) {
    let look = canvas.look;
    let bar = look.bar(look.accent());
    let has_a_bar = row.is_selected && !row.is_a_grid_line;
    if has_a_bar {
        let cursor = format!("{:1$}", ">", usize::from(area.width));
        canvas.line(area, area.y, &Line::styled(cursor, bar));
    }
    let within = area.inner(Margin::new(MARGIN - 1, 0));
    let x = within.x + row.description_column;
    let between = Rect { x, width: within.right().saturating_sub(x + row.right_width()), ..within };
    for (area, line) in [(within, &row.left), (between, &row.description), (within, &row.right)] {
        let style = if has_a_bar { bar } else { line.style };
        canvas.line(area, area.y, &line.clone().style(style));
    }
}
