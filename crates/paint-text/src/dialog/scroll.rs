//! Which of a dialog's rows show, when not all fit.
//!
//! Each section scrolls by itself, so what is written over and under a long menu stays in sight.

use std::ops::Range;

use super::chart;
use super::rows::Section;

/// The selected row and one on each side.
const FEWEST_TO_SCROLL: usize = 3;

/// How many rows each section gets of `room`.
pub(super) fn share(sections: &[Section], room: usize) -> Vec<usize> {
    let mut heights: Vec<usize> = sections.iter().map(|it| it.rows.len()).collect();
    if heights.iter().sum::<usize>() > room {
        let decorations = heights.iter_mut().zip(sections).filter(|(_, it)| it.is_all_or_one);
        decorations.for_each(|(height, _)| *height = 1);
    }
    let mut shrink = |room: usize, fewest: &dyn Fn(&Section) -> usize| {
        for _ in room..heights.iter().sum() {
            let can_give = (0..sections.len()).filter(|&it| heights[it] > fewest(&sections[it]));
            let Some(tallest) = can_give.max_by_key(|&it| heights[it]) else { break };
            heights[tallest] -= 1;
        }
    };
    let header = |section: &Section| usize::from(section.has_header);
    let of_charts = |rows: usize| move |it: &Section| it.chart.map_or(usize::MAX, |_| rows);
    let gaps = sections.len().saturating_sub(1);
    // First a chart's rows, then those that scrolling brings back, then any, and last whole sections.
    shrink(room.saturating_sub(gaps), &of_charts(chart::FAIR_ROWS));
    shrink(room, &of_charts(chart::FEWEST_ROWS));
    shrink(room, &|it| if it.can_scroll { header(it) + FEWEST_TO_SCROLL } else { usize::MAX });
    shrink(room, &of_charts(1));
    shrink(room, &|it| header(it) + 1);
    shrink(room, &|it| if it.selected().is_some() { header(it) + 1 } else { 0 });
    heights
}

/// The rows that show under any header: those around the selected one, else the first.
pub(super) fn window(section: &Section, height: usize) -> Range<usize> {
    let first = usize::from(section.has_header);
    let length = height.saturating_sub(first);
    let centred = section.selected().unwrap_or(0).saturating_sub(length / 2);
    let start = centred.clamp(first, section.rows.len() - length);
    start..start + length
}
