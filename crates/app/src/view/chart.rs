//! Dots and lines over a scale.

use std::fmt;

use super::target::Target;
use super::text::Tone;

/// The size of the plain-text form, which fits beside a well.
const TEXT_COLUMNS: usize = 30;
const TEXT_ROWS: usize = 4;

/// How something went over time. It is already scaled: every place is from 0 to
/// [`SIDE`](Self::SIDE), counted from the bottom left. Give it whatever room there is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// What it measures, or why it is empty.
    pub title: String,
    /// From the back to the front. There are none in an empty chart.
    pub series: Vec<Series>,
    /// The heights to label, from the bottom up.
    pub ticks: Vec<(u16, String)>,
    /// What goes under its left end and its right.
    pub ends: [String; 2],
    /// The places that its panel's rows stand for. They go in front of every series.
    pub marks: Vec<ChartMark>,
}

/// A place on a [`Chart`] that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChartMark {
    /// Across and up.
    pub place: (u16, u16),
    /// A digit, with which its row begins too.
    pub label: char,
    /// The keyboard is on its row.
    pub is_selected: bool,
    /// What a click on it sends.
    pub target: Target,
}

/// The dots or a line of a [`Chart`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Series {
    /// For a legend. It may be empty.
    pub name: String,
    /// Its points are joined by straight lines.
    pub is_line: bool,
    /// The one to follow is `Plain`, which looks best in the accent.
    pub tone: Tone,
    /// Across and up, from left to right. There are at most 1,000.
    pub points: Vec<(u16, u16)>,
}

impl Chart {
    /// The right edge, and the top.
    pub const SIDE: u16 = 10_000;

    /// Which of so many cells a place is in, if the first is centred on 0 and the last on the edge.
    pub fn cell(place: u16, cells: usize) -> usize {
        let side = usize::from(Self::SIDE);
        (usize::from(place) * cells.saturating_sub(1) + side / 2) / side
    }

    /// The chart in cells, the top row first. Each has the foremost series that passes through it.
    pub fn grid(&self, columns: usize, rows: usize) -> Vec<Vec<Option<&Series>>> {
        let mut grid = vec![vec![None; columns]; rows];
        for series in &self.series {
            for (x, y) in series.cells(columns, rows) {
                if let Some(cell) = grid.get_mut(y).and_then(|row| row.get_mut(x)) {
                    *cell = Some(series);
                }
            }
        }
        grid.reverse();
        grid
    }

    fn text_rows(&self) -> Vec<String> {
        let width = self.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
        let columns = TEXT_COLUMNS.saturating_sub(width + 2);
        let mut lines = Vec::new();
        for (row, y) in self.grid(columns, TEXT_ROWS).iter().zip((0..TEXT_ROWS).rev()) {
            let tick = self.ticks.iter().find(|&&(height, _)| Self::cell(height, TEXT_ROWS) == y);
            let label = tick.map_or("", |(_, label)| label);
            let mut letters: Vec<char> =
                row.iter().map(|it| it.map_or(' ', Series::letter)).collect();
            for mark in self.marks.iter().filter(|it| Self::cell(it.place.1, TEXT_ROWS) == y) {
                letters[Self::cell(mark.place.0, columns)] = mark.label;
            }
            let marks = String::from_iter(letters);
            lines.push(format!("{label:>width$} |{}", marks.trim_end()));
        }
        let [left, right] = &self.ends;
        let rest = TEXT_COLUMNS.saturating_sub(left.len() + 1);
        lines.push(format!("{left} {right:>rest$}"));
        lines
    }
}

impl Series {
    /// What to draw it with in plain text.
    pub fn letter(&self) -> char {
        match (self.is_line, self.tone) {
            (false, _) => '.',
            (true, Tone::Plain) => '*',
            (true, _) => '-',
        }
    }

    /// A line has one cell a column, at its mean height there, so that it stays thin.
    fn cells(&self, columns: usize, rows: usize) -> Vec<(usize, usize)> {
        let column = |x| Chart::cell(x, columns);
        if !self.is_line {
            return self.points.iter().map(|&(x, y)| (column(x), Chart::cell(y, rows))).collect();
        }
        let mut cells = Vec::new();
        let mut before: Option<(usize, usize)> = None;
        for run in self.points.chunk_by(|one, other| column(one.0) == column(other.0)) {
            let x = column(run[0].0);
            let height = |&(_, y): &(u16, u16)| usize::from(y);
            if let Some((left, from)) = before {
                let to = height(&run[0]);
                let between = |at: usize| (from * (x - at) + to * (at - left)) / (x - left);
                cells.extend((left + 1..x).map(|at| (at, between(at))));
            }
            cells.push((x, run.iter().map(height).sum::<usize>() / run.len()));
            before = run.last().map(|point| (x, height(point)));
        }
        cells.into_iter().map(|(x, y)| (x, Chart::cell(y as u16, rows))).collect()
    }
}

/// Its plain-text form: six lines of 30 columns, or only the title of an empty one.
impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.title)?;
        if self.series.is_empty() {
            return Ok(());
        }
        self.text_rows().iter().try_for_each(|line| write!(f, "\n{line}"))
    }
}
