//! Menus, tables and paragraphs, on a card that scrolls when they are too long.
//!
//! A card's width never depends on what it says, and its rows hang from its top. So rows stay
//! where they are while values, help lines and tables below them change.

mod chart;
mod field;
mod grid;
mod items;
mod metrics;
mod picture;
mod preview;
mod qr;
mod row;
mod table;

use tetris_app::{Chart, Panel, Part, Preview, Table};

use self::items::Items;
use self::metrics::Metrics;
use crate::canvas::Canvas;
use crate::geometry::{Rect, Vec2, vec2};
use crate::text::TextStyle;
use crate::window::{Device, WindowState};

/// The size of the type, in units.
const TYPE: f32 = 17.0;
const NOTE_TYPE: f32 = 15.0;

/// Whether there is a row to choose.
pub(crate) fn has_choices(part: &Part) -> bool {
    match part {
        Part::Menu(_) | Part::Grid(_) => true,
        Part::Table(table) => table.rows.iter().any(|row| row.target.is_some()),
        _ => false,
    }
}

/// On a card of its own, which it fills.
pub(crate) fn paint_chart(canvas: &mut Canvas, chart: &Chart, card: Rect) {
    let metrics = Metrics::new(canvas.window, TYPE);
    paint_background(canvas, card, metrics.em);
    chart::paint(canvas, chart, card.inset(1.5 * metrics.margin, 1.5 * metrics.margin), metrics);
}

/// On a card of its own, which it fills.
pub(crate) fn paint_preview(canvas: &mut Canvas, preview: &Preview, card: Rect) {
    let metrics = Metrics::new(canvas.window, TYPE);
    paint_background(canvas, card, metrics.em);
    preview::paint(
        canvas,
        preview,
        card.inset(2.0 * metrics.margin, 2.0 * metrics.margin),
        metrics,
    );
}

fn paint_background(canvas: &mut Canvas, card: Rect, em: f32) {
    canvas.glow(card.lowered(em / 2.0), em * 2.0, canvas.colours.shadow);
    canvas.card(card, em * 0.9, canvas.colours.card);
}

/// A panel, measured for a width.
pub(crate) struct Card<'a> {
    /// With nothing scrolled away.
    pub(crate) size: Vec2,
    title: &'a str,
    title_size: f32,
    body: Items<'a>,
    /// The help under a menu, which stays in sight while the rows scroll.
    footer: Items<'a>,
    metrics: Metrics,
}

impl<'a> Card<'a> {
    pub(crate) fn new(
        title: &'a str,
        parts: impl IntoIterator<Item = &'a Part>,
        window: WindowState,
        width: f32,
    ) -> Self {
        let title_ems = if window.is_low() { 1.25 } else { 1.55 };
        Self::measure(title, title_ems, &Vec::from_iter(parts), Metrics::new(window, TYPE), width)
    }

    /// In smaller type, for a few words beside the wells.
    pub(crate) fn note(panel: &'a Panel, window: WindowState, width: f32) -> Self {
        let metrics = Metrics::new(window, NOTE_TYPE);
        Self::measure(&panel.title, 1.1, &Vec::from_iter(&panel.parts), metrics, width)
    }

    fn measure(
        title: &'a str,
        title_ems: f32,
        parts: &[&'a Part],
        metrics: Metrics,
        width: f32,
    ) -> Self {
        let width = width.floor();
        let inner_width = width - 2.0 * metrics.margin;
        let (body, footer) = match parts {
            [.., Part::Menu(_) | Part::Table(Table { excerpt: Some(_), .. }), Part::Text(..)] => {
                parts.split_at(parts.len() - 1)
            }
            _ => parts.split_at(parts.len()),
        };
        let mut card = Self {
            size: vec2(width, 2.0 * metrics.margin),
            title,
            title_size: title_ems * metrics.em,
            body: Items::new(body, inner_width, metrics),
            footer: Items::new(footer, inner_width, metrics),
            metrics,
        };
        card.size.y += card.title_height() + card.body.height + card.footer_height();
        card
    }

    fn title_height(&self) -> f32 {
        if self.title.is_empty() { 0.0 } else { (self.title_size * 1.75).round() }
    }

    /// Two lines at least, so that the card seldom changes as the selection moves.
    fn footer_height(&self) -> f32 {
        if self.footer.height == 0.0 {
            return 0.0;
        }
        let two_lines = 2.0 * self.metrics.paragraph_style().line_height();
        self.footer.height.max(two_lines) + self.metrics.margin
    }

    /// Hangs from the middle of the space's top edge, and scrolls if it is taller than the space.
    pub(crate) fn paint(&self, canvas: &mut Canvas, space: Rect) {
        let around_the_body = self.size.y - self.body.height;
        let list = self.body.as_list(space.h.floor() - around_the_body);
        let offset = canvas.scroll.update(&list, canvas.window.device == Device::Keys);
        self.paint_scrolled(canvas, space, offset);
    }

    /// Only one card on a screen can scroll, so a second one is painted with an `offset` of 0.
    pub(crate) fn paint_scrolled(&self, canvas: &mut Canvas, space: Rect, offset: f32) {
        let Metrics { em, margin, .. } = self.metrics;
        let colours = canvas.colours;
        let left = (space.centre().x - self.size.x / 2.0).round();
        let height = (self.size.y - offset).min(space.h.floor());
        let card = Rect::new(left, space.y.round(), self.size.x, height);
        paint_background(canvas, card, em);

        let mut rest = card.inset(margin, margin);
        let title = rest.cut_top(self.title_height()).inset(margin, 0.0);
        let title = title.lowered(-0.15 * em);
        canvas.write(self.title, title, TextStyle::new(self.title_size), colours.text);
        let footer = rest.cut_bottom(self.footer_height()).lowered(margin / 2.0);
        self.footer.paint(canvas, footer.middle(vec2(footer.w, self.footer.height)), 0.0);
        self.body.paint(canvas, rest, offset);
        if (self.body.height > rest.h || self.body.beyond() != [0.0; 2]) && rest.h > 0.0 {
            self.show_that_it_scrolls(canvas, rest, offset);
        }
    }

    /// The items fade out towards an edge beyond which there are more, and a bar shows the place.
    fn show_that_it_scrolls(&self, canvas: &mut Canvas, body: Rect, offset: f32) {
        let Metrics { em, margin, .. } = self.metrics;
        let card = canvas.colours.card;
        if offset > 0.0 {
            canvas.gradient(Rect { h: em, ..body }, card, card.with_alpha(0.0));
        }
        if offset + body.h < self.body.height {
            let edge = Rect { y: body.bottom() - em, h: em, ..body };
            canvas.gradient(edge, card.with_alpha(0.0), card);
        }
        let [above, below] = self.body.beyond();
        let whole = above + self.body.height + below;
        let length = (body.h * body.h / whole).max(em);
        let progress = ((above + offset) / (whole - body.h)).min(1.0);
        let top = body.y + (body.h - length) * progress;
        let bar = Rect::new(body.right() + margin * 0.3, top, margin * 0.4, length);
        canvas.rounded(bar, bar.w, canvas.colours.quiet.with_alpha(0.6));
    }
}
