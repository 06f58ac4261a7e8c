//! Which part of the screen a new view can have changed.
//!
//! Most keys only move the piece. Painting and diffing only around it is far quicker.

use std::time::Duration;

use ratatui::layout::{Rect, Size};
use tetris_app::View;

use super::Look;
use super::layout::Layout;

/// Drops the ages and effects, which no terminal shows, so that views that look alike are equal.
pub(crate) fn still(mut view: View) -> View {
    for well in &mut view.wells {
        well.effects.clear();
        well.callouts.iter_mut().chain(&mut well.banner).for_each(|it| it.age = Duration::ZERO);
    }
    view
}

/// A box around the squares that differ, if nothing else does; otherwise the whole screen.
pub(crate) fn damage(screen: Rect, look: Look, mut old: View, new: &View) -> Rect {
    let (Ok(layout), None) = (Layout::new(screen, look, new, Size::ZERO), &new.panel) else {
        return screen;
    };
    let mut damage = None::<Rect>;
    for ((old, new), place) in old.wells.iter_mut().zip(&new.wells).zip(&layout.wells) {
        for (y, (old, new)) in (0..).zip(old.rows.iter_mut().zip(&new.rows)) {
            for (x, (old, &new)) in (0..).zip(old.iter_mut().zip(new)) {
                if std::mem::replace(old, new) != new {
                    let (left, top) = place.corner(x, y);
                    let square = Rect::new(left, top / 2, place.size, place.size.div_ceil(2));
                    damage = Some(damage.map_or(square, |others| others.union(square)));
                }
            }
        }
    }
    if old == *new { damage.unwrap_or(Rect::ZERO) } else { screen }
}
