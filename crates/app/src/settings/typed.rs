//! Values as people type them, on screen or in the file: `83 ms`, `16,7`, `5f`, `x20`, `Yes`.

use tetris_bot::Hands;

use super::table::{DAS, FASTEST_FACTOR, INSTANT, Kind, Setting};

/// Other games give their handling in frames, at this rate.
const FRAMES_A_SECOND: f64 = 60.0;

impl Setting {
    /// What can be typed for it, in words. `None` if it is not a number.
    pub(crate) fn range(self) -> Option<String> {
        match self.kind() {
            Kind::Time { most, .. } => Some(format!("0 to {most} ms, or frames such as 5f")),
            Kind::Count { most, .. } => Some(format!("a whole number from 0 to {most}")),
            Kind::Factor => Some(format!("a whole number from 1 to {FASTEST_FACTOR}, or instant")),
            Kind::Taps => {
                let (least, most) = Hands::TAPS_A_SECOND.into_inner();
                Some(format!("a whole number from {least} to {most}, or das"))
            }
            Kind::Switch | Kind::Choice(_) => None,
        }
    }

    /// The value that a text gives, if the setting takes it.
    pub(crate) fn read(self, text: &str) -> Option<u32> {
        let text = text.trim().to_ascii_lowercase();
        match self.kind() {
            Kind::Time { most, .. } => time_within(milliseconds(&text)?, most),
            Kind::Count { most, .. } => whole_within(number(&text)?, 0, most),
            Kind::Factor if matches!(&*text, "instant" | "inf") => Some(INSTANT),
            Kind::Factor => whole_within(number(text.trim_matches('x'))?, 1, FASTEST_FACTOR),
            Kind::Taps if text == "das" => Some(DAS),
            Kind::Taps => {
                let (least, most) = Hands::TAPS_A_SECOND.into_inner();
                whole_within(number(text.trim_end_matches("hz"))?, least, most)
            }
            Kind::Switch => match &*text {
                "on" | "true" | "yes" | "1" => Some(1),
                "off" | "false" | "no" | "0" => Some(0),
                _ => None,
            },
            Kind::Choice(names) => {
                let index = names.iter().position(|name| normalized(name) == normalized(&text))?;
                Some(index as u32)
            }
        }
    }
}

/// A name with its case and separators evened out: `Soft-Drop` and `soft_drop` are the same.
pub(super) fn normalized(name: &str) -> String {
    name.to_lowercase().replace([' ', '-', '_'], "").replace("color", "colour")
}

/// In microseconds.
fn time_within(milliseconds: f64, most: u32) -> Option<u32> {
    (0.0..=most.into()).contains(&milliseconds).then(|| (milliseconds * 1000.0).round() as u32)
}

fn whole_within(number: f64, least: u32, most: u32) -> Option<u32> {
    let is_within = (least.into()..=most.into()).contains(&number);
    (is_within && number.fract() == 0.0).then_some(number as u32)
}

fn milliseconds(text: &str) -> Option<f64> {
    let amount = text.trim_end_matches(|letter: char| letter.is_ascii_alphabetic());
    let unit = &text[amount.len()..];
    let amount = number(amount)?;
    match unit {
        "" | "ms" => Some(amount),
        // To a tenth of a millisecond, which reads well.
        "f" | "frame" | "frames" => Some((amount * 10_000.0 / FRAMES_A_SECOND).round() / 10.0),
        _ => None,
    }
}

fn number(text: &str) -> Option<f64> {
    match text.trim() {
        // No range goes higher, so any other comma is a decimal one.
        "1,000" => Some(1000.0),
        text => text.replace(',', ".").parse().ok(),
    }
}
