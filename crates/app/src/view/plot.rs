//! Makes a chart of numbers: chooses the scale and its labels, and thins out long series.

use super::chart::{Chart, Series};
use super::text::Tone;
use crate::base::{MILLISECOND, words};

/// Of one series. More would only cover each other.
const MOST_VALUES: usize = 400;
/// Between a scale's labels.
const MOST_STEPS: u64 = 5;
/// The steps of a scale of time, in seconds, where they are not those of any number.
const CLOCK_STEPS: [u64; 8] = [15, 30, 60, 120, 300, 600, 1800, 3600];

/// What a chart's numbers count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Whole,
    Milliseconds,
    Thousandths,
    /// Thousandths of one in a hundred.
    Percent,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    Dots,
    Line,
    /// Level until the next value.
    Steps,
}

/// Values at even distances, from the chart's left edge to its right.
pub(crate) struct Plot {
    pub(crate) name: String,
    pub(crate) shape: Shape,
    pub(crate) tone: Tone,
    /// `None` leaves a place out.
    pub(crate) values: Vec<Option<u64>>,
}

/// The values at the bottom of a chart and at its top.
#[derive(Clone, Copy)]
struct Scale {
    low: u64,
    high: u64,
}

impl Chart {
    pub(crate) fn empty(why: impl Into<String>) -> Self {
        let (series, ticks, marks) = (Vec::new(), Vec::new(), Vec::new());
        Self { title: why.into(), series, ticks, ends: Default::default(), marks }
    }

    /// Where the foremost series is at one of its `count` values.
    pub(crate) fn place_of(&self, index: usize, count: usize) -> (u16, u16) {
        let side = usize::from(Self::SIDE);
        let x = (index * side).checked_div(count.saturating_sub(1)).unwrap_or(side / 2) as u16;
        let points = self.series.last().into_iter().flat_map(|series| &series.points);
        (x, points.min_by_key(|point| point.0.abs_diff(x)).map_or(0, |point| point.1))
    }

    /// The title, and the two ends together, must fit 30 columns.
    pub(crate) fn of(title: &str, unit: Unit, ends: [String; 2], plots: &[Plot]) -> Self {
        let values = || plots.iter().flat_map(|plot| plot.values.iter().flatten().copied());
        let Some((least, most)) = values().min().zip(values().max()) else {
            return Self::empty(title);
        };
        let scale = Scale::around(least, most, unit);
        let series = plots.iter().map(|plot| plot.series(scale));
        Self {
            title: title.to_owned(),
            series: series.filter(|series| !series.points.is_empty()).collect(),
            ticks: scale.ticks(unit),
            ends,
            marks: Vec::new(),
        }
    }
}

impl Plot {
    fn series(&self, scale: Scale) -> Series {
        let last = self.values.len().saturating_sub(1);
        let side = usize::from(Chart::SIDE);
        let mut points: Vec<(u16, u16)> = Vec::new();
        // Counted from the end, so that the latest is always among them.
        let stride = self.values.len().div_ceil(MOST_VALUES).max(1);
        for (index, value) in self.values.iter().enumerate().skip(last % stride).step_by(stride) {
            let Some(value) = *value else { continue };
            let x = (index as u64 * side as u64).checked_div(last as u64);
            let (x, y) = (x.map_or(Chart::SIDE / 2, |x| x as u16), scale.height(value));
            if let (Shape::Steps, Some(&(_, before))) = (self.shape, points.last()) {
                if before == y && index < last {
                    continue;
                }
                points.push((x, before));
            }
            points.push((x, y));
        }
        let is_line = self.shape != Shape::Dots;
        Series { name: self.name.clone(), is_line, tone: self.tone, points }
    }
}

impl Scale {
    /// With a margin, and wide enough for two labels.
    fn around(least: u64, most: u64, unit: Unit) -> Self {
        let margin = match most - least {
            spread if spread < 2 * unit.finest_step() => (most / 20).max(unit.finest_step()),
            spread => spread / 25,
        };
        let ceiling = if unit == Unit::Percent { most.max(100_000) } else { u64::MAX };
        Self { low: least.saturating_sub(margin), high: most.saturating_add(margin).min(ceiling) }
    }

    fn height(self, value: u64) -> u16 {
        let share = (value - self.low) as f64 / (self.high - self.low) as f64;
        (share * f64::from(Chart::SIDE)).round() as u16
    }

    fn ticks(self, unit: Unit) -> Vec<(u16, String)> {
        let step = unit.step_for((self.high - self.low).div_ceil(MOST_STEPS));
        let values = (self.low.div_ceil(step)..=self.high / step).map(|count| count * step);
        values.map(|value| (self.height(value), unit.label(value, step))).collect()
    }
}

impl Unit {
    fn finest_step(self) -> u64 {
        match self {
            Self::Whole => 1,
            Self::Thousandths => 10,
            Self::Milliseconds | Self::Percent => 1000,
        }
    }

    /// The least round number that is at least so much.
    fn step_for(self, least: u64) -> u64 {
        let least = least.max(self.finest_step());
        if self == Self::Milliseconds && least > 10_000 {
            let mut steps = CLOCK_STEPS.into_iter().map(|seconds| seconds * 1000);
            return steps.find(|&step| step >= least).unwrap_or(least.next_multiple_of(3_600_000));
        }
        let power = 10_u64.pow(least.ilog10());
        let mut steps = [1, 2, 5].into_iter().map(|digit| digit * power);
        steps.find(|&step| step >= least).unwrap_or(10 * power)
    }

    /// With only the digits that a step changes.
    fn label(self, value: u64, step: u64) -> String {
        match self {
            Self::Whole if step >= 1000 && value > 0 => format!("{}k", value / 1000),
            Self::Whole => value.to_string(),
            Self::Milliseconds => words::time(value.saturating_mul(MILLISECOND)),
            Self::Thousandths if step >= 1000 => (value / 1000).to_string(),
            Self::Thousandths if step >= 100 => format!("{}.{}", value / 1000, value % 1000 / 100),
            Self::Thousandths => words::ratio(value, 1000),
            Self::Percent => format!("{}%", value / 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chart(unit: Unit, shape: Shape, values: impl IntoIterator<Item = u64>) -> Chart {
        let values = values.into_iter().map(Some).collect();
        let plot = Plot { name: String::new(), shape, tone: Tone::Plain, values };
        Chart::of("Title", unit, ["then", "now"].map(str::to_owned), &[plot])
    }

    fn labels(unit: Unit, values: [u64; 2]) -> String {
        let ticks = chart(unit, Shape::Dots, values).ticks.into_iter();
        ticks.map(|(_, label)| label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_scale_is_labelled_in_round_numbers_of_its_unit() {
        assert_eq!(labels(Unit::Milliseconds, [41_000, 98_000]), "0:45 1:00 1:15 1:30");
        assert_eq!(labels(Unit::Whole, [300, 14_200]), "0 5k 10k");
        assert_eq!(labels(Unit::Thousandths, [1210, 1950]), "1.2 1.4 1.6 1.8");
        assert_eq!(labels(Unit::Percent, [100_000, 100_000]), "95% 96% 97% 98% 99% 100%");
        assert_eq!(labels(Unit::Whole, [0, 0]), "0 1");
    }

    #[test]
    fn a_line_reads_as_plain_text() {
        let lines = [
            "Title",
            "30 |                      ****",
            "20 |             *********",
            "10 |     ********",
            " 0 |*****",
            "then                       now",
        ];
        assert_eq!(chart(Unit::Whole, Shape::Line, [0, 31]).to_string(), lines.join("\n"));
    }

    #[test]
    fn steps_stay_level_until_the_value_changes() {
        let points = &chart(Unit::Whole, Shape::Steps, [0, 0, 10, 10, 10]).series[0].points;
        assert_eq!(points[..4], [(0, 0), (5000, 0), (5000, 10_000), (10_000, 10_000)]);
    }

    #[test]
    fn a_long_series_is_thinned_out_and_keeps_its_latest_value() {
        let points = &chart(Unit::Whole, Shape::Dots, 0..=12_500).series[0].points;
        assert_eq!((points.len(), points.last()), (391, Some(&(10_000, 9615))));
    }
}
