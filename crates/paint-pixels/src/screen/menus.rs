//! Where a menu goes. The place of its first row depends only on the window and the kind of
//! screen, or on words that cannot change while it is open.

use tetris_app::{Panel, Part, Preview, ScreenKind, View};

use crate::bars::notice::Notice;
use crate::canvas::Canvas;
use crate::game::GameLayout;
use crate::geometry::{Rect, vec2};
use crate::panel::{self, Card, has_choices};
use crate::title;
use crate::window::WindowState;

/// In units: the widths of the cards.
const PAGE: f32 = 540.0;
const TITLE_MENU: f32 = 400.0;
const BESIDE_A_LIVE_WELL: f32 = 380.0;
const BESIDE_A_GAME: f32 = 330.0;
const BESIDE_A_PREVIEW: f32 = 340.0;
const PREVIEW: f32 = 380.0;
const BESIDE_A_CHART: f32 = 440.0;
const NARROWEST_CHART: f32 = 200.0;
const WIDEST_CHART: f32 = 680.0;
const NARROWEST_PAUSE: f32 = 220.0;
/// In units: the height that a page is centred for, however long it is, in a wide window and in an
/// upright one.
const PAGE_HEIGHT: f32 = 620.0;
const UPRIGHT_PAGE_HEIGHT: f32 = 820.0;
const PREVIEW_HEIGHT: f32 = 440.0;
const CHART_HEIGHT: f32 = 520.0;
const GAP: f32 = 16.0;
/// How much shows of wells that lie behind a card.
const BEHIND_A_CARD: f32 = 0.3;

/// A card and the space that it hangs in.
struct Placed<'a> {
    card: Card<'a>,
    space: Rect,
}

/// What every arrangement starts from.
struct Menu<'a> {
    view: &'a View,
    panel: &'a Panel,
    window: WindowState,
    space: Rect,
}

pub(super) fn paint(canvas: &mut Canvas, view: &View, panel: &Panel, space: Rect) {
    let window = canvas.window;
    let both_panes = (BESIDE_A_PREVIEW + GAP + PREVIEW) * window.unit();
    let mut panel = panel.clone();
    panel.preview.take_if(|_| window.is_low() || space.w < both_panes);
    if panel.preview.is_some() {
        panel.shorten_rows();
    }
    let menu = Menu { view, panel: &panel, window, space };
    let Placed { card, space: mut card_space } = match view.screen {
        ScreenKind::Title => menu.with_logo(canvas),
        _ if let Some(preview) = &panel.preview => menu.with_preview(
            canvas,
            &panel.title,
            preview,
            centred_for(PAGE_HEIGHT * window.unit() * 0.9, space),
        ),
        _ if view.wells.is_empty() => menu.with_chart(canvas).unwrap_or_else(|| menu.page()),
        _ if view.wells.iter().all(|well| well.is_hidden) => menu.paused(canvas),
        ScreenKind::Menu => menu.with_live_well(canvas),
        _ => menu.results(canvas),
    };
    // At the bottom, where its coming and going moves no row.
    if let Some(text) = &view.notice {
        let notice = Notice::new(text, space.w, window.unit());
        let strip = Rect { y: space.bottom() - notice.height, h: notice.height, ..space };
        card_space.h = card_space.h.min(strip.y - card_space.y);
        card.paint(canvas, card_space);
        notice.paint(canvas, strip);
    } else {
        card.paint(canvas, card_space);
    }
}

/// Starts a space where something of this height would be in its middle.
fn centred_for(height: f32, mut space: Rect) -> Rect {
    space.cut_top(((space.h - height) / 2.0).max(0.0));
    space
}

impl<'a> Menu<'a> {
    fn width(&self, units: f32) -> f32 {
        (units * self.window.unit()).min(self.space.w)
    }

    fn card(&self, units: f32) -> Card<'a> {
        Card::new(&self.panel.title, &self.panel.parts, self.window, self.width(units))
    }

    fn wells(&self, canvas: &mut Canvas, space: Rect) {
        if let Some(layout) = GameLayout::new(self.view, self.window, space.size()) {
            layout.paint(canvas, space);
        }
    }

    fn page(&self) -> Placed<'a> {
        let card = self.card(PAGE);
        let has_rows = self.panel.parts.iter().any(has_choices);
        let usual = if self.window.is_upright() { UPRIGHT_PAGE_HEIGHT } else { PAGE_HEIGHT };
        let height = if has_rows { usual * self.window.unit() } else { card.size.y };
        Placed { card, space: centred_for(height, self.space) }
    }

    /// Two cards that hang from the top of the space.
    fn with_preview(
        &self,
        canvas: &mut Canvas,
        title: &'a str,
        preview: &Preview,
        space: Rect,
    ) -> Placed<'a> {
        let unit = self.window.unit();
        let mut card = Card::new(title, &self.panel.parts, self.window, BESIDE_A_PREVIEW * unit);
        let mut both = space.middle(vec2((BESIDE_A_PREVIEW + GAP + PREVIEW) * unit, space.h));
        let height = card.size.y.max(PREVIEW_HEIGHT * unit).min(both.h);
        card.size.y = card.size.y.max(height);
        let pane = Rect { h: height, ..both.cut_right(PREVIEW * unit) };
        panel::paint_preview(canvas, preview, pane.snapped());
        Placed { space: both.cut_left(card.size.x), card }
    }

    /// In a wide window a chart has a card of its own, which stays in sight while the rest scrolls.
    fn with_chart(&self, canvas: &mut Canvas) -> Option<Placed<'a>> {
        let Self { panel, window, space, .. } = *self;
        let (charts, others): (Vec<&Part>, Vec<&Part>) =
            panel.parts.iter().partition(|part| matches!(part, Part::Chart(_)));
        let [Part::Chart(chart)] = charts[..] else { return None };
        let (unit, gap) = (window.unit(), GAP * window.unit());
        let width = self.width(BESIDE_A_CHART).min(space.w * 0.55).floor();
        let margins = if window.is_low() { 0.0 } else { 2.0 * gap };
        let chart_width = (space.w - margins - width - gap).min(WIDEST_CHART * unit);
        if window.is_upright() || chart_width < NARROWEST_CHART * unit {
            return None;
        }
        let card = Card::new(&panel.title, others, window, width);
        let both = space.middle(vec2(width + gap + chart_width, space.h));
        let mut both = centred_for(CHART_HEIGHT * unit, both);
        let height = card.size.y.max(CHART_HEIGHT * unit * 0.9).min(both.h);
        let chart_card = Rect { h: height, ..both.cut_right(chart_width) };
        panel::paint_chart(canvas, chart, chart_card.snapped());
        Some(Placed { card, space: both.cut_left(width) })
    }

    /// The logo goes above the menu, or beside it in a low window.
    fn with_logo(&self, canvas: &mut Canvas) -> Placed<'a> {
        let Self { window, mut space, .. } = *self;
        if window.is_low() {
            title::logo(canvas, space.cut_left(space.w * 0.46));
        } else {
            let height = (window.height * 0.24).min(space.w * 0.36);
            space.cut_top(((window.height - 740.0 * window.unit()) / 2.0).max(0.0));
            title::logo(canvas, space.cut_top(height));
        }
        if let Some(preview) = &self.panel.preview {
            return self.with_preview(canvas, "", preview, space);
        }
        let width = self.width(TITLE_MENU).min(space.w);
        Placed { card: Card::new("", &self.panel.parts, window, width), space }
    }

    /// Settings with a well to try them on.
    fn with_live_well(&self, canvas: &mut Canvas) -> Placed<'a> {
        let Self { window, mut space, .. } = *self;
        let card = self.card(BESIDE_A_LIVE_WELL);
        if window.is_upright() {
            self.wells(canvas, space.cut_top(window.height * 0.3));
            space.cut_top(GAP * window.unit() / 2.0);
            return Placed { card, space };
        }
        let space = self.wells_to_the_left(canvas, card.size.x);
        Placed { card, space: centred_for(PAGE_HEIGHT * window.unit(), space) }
    }

    /// The card covers no stat: it goes inside the player's empty well, if that is large enough.
    fn paused(&self, canvas: &mut Canvas) -> Placed<'a> {
        let Self { view, panel, window, space } = *self;
        if let Some(layout) = GameLayout::new(view, window, space.size())
            && let Some(well) = layout.my_well(space)
        {
            let width = self.width(BESIDE_A_GAME).min(well.w - GAP * window.unit() / 2.0);
            let card = Card::new(&panel.title, &panel.parts, window, width);
            if width >= NARROWEST_PAUSE * window.unit() && card.size.y <= well.h {
                layout.paint(canvas, space);
                return Placed { space: centred_for(card.size.y, well), card };
            }
        }
        self.with_game(canvas, self.card(NARROWEST_PAUSE), 0.0)
    }

    fn results(&self, canvas: &mut Canvas) -> Placed<'a> {
        let card = self.card(BESIDE_A_GAME);
        if card.size.y > self.space.h
            && let Some(placed) = self.as_two_cards(canvas)
        {
            return placed;
        }
        self.with_game(canvas, card, 0.4)
    }

    /// Beside the wells if those keep a share of their size, else below them, else over them.
    fn with_game(&self, canvas: &mut Canvas, card: Card<'a>, least_share: f32) -> Placed<'a> {
        let Self { view, window, mut space, .. } = *self;
        let gap = GAP * window.unit();
        let cell = |less| {
            GameLayout::new(view, window, space.size() - less).map_or(0.0, |layout| layout.cell())
        };
        let least = cell(vec2(0.0, 0.0)) * least_share;
        let beside = cell(vec2(card.size.x + gap, 0.0));
        let above = cell(vec2(0.0, card.size.y + gap / 2.0));
        if beside >= above.max(least) {
            space = self.wells_to_the_left(canvas, card.size.x);
            Placed { space: centred_for(card.size.y, space), card }
        } else if above >= least {
            self.wells(canvas, space.cut_top(space.h - card.size.y - gap / 2.0));
            Placed { space: centred_for(card.size.y, space), card }
        } else {
            canvas.faded(BEHIND_A_CARD, |canvas| self.wells(canvas, space));
            Placed { space: centred_for(card.size.y, space), card }
        }
    }

    /// In a low window: the stats on one card and the choices on another, if the stats fit.
    fn as_two_cards(&self, canvas: &mut Canvas) -> Option<Placed<'a>> {
        let Self { panel, window, space, .. } = *self;
        let first_choice = panel.parts.iter().position(has_choices).filter(|_| window.is_low())?;
        let (stats, choices) = panel.parts.split_at(first_choice);
        let gap = GAP * window.unit();
        let width = self.width(BESIDE_A_GAME).min((space.w - gap) / 2.0);
        let stats = Card::new(&panel.title, stats, window, width);
        if stats.size.y > space.h {
            return None;
        }
        canvas.faded(BEHIND_A_CARD, |canvas| self.wells(canvas, space));
        let card = Card::new("", choices, window, width);
        let mut both = space.middle(vec2(2.0 * width + gap, space.h));
        both = centred_for(stats.size.y.max(card.size.y), both);
        stats.paint_scrolled(canvas, both.cut_left(width), 0.0);
        Some(Placed { card, space: both.cut_right(width) })
    }

    /// Paints the wells, and returns the space for a card of this width on their right.
    fn wells_to_the_left(&self, canvas: &mut Canvas, width: f32) -> Rect {
        let beside = width + GAP * self.window.unit();
        let for_wells = self.space.size() - vec2(beside, 0.0);
        let Some(layout) = GameLayout::new(self.view, self.window, for_wells) else {
            return self.space;
        };
        let mut both = self.space.middle(vec2(layout.size.x + beside, self.space.h));
        layout.paint(canvas, both.cut_left(layout.size.x));
        both.cut_right(width)
    }
}
