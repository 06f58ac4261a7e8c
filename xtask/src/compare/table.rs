//! The comparison as Markdown.

use super::builds::Pair;

pub(super) struct Row {
    pub(super) work: String,
    pub(super) figures: Pair<f64>,
    pub(super) decimals: usize,
    /// What must be reached, and what is aimed at. Both are empty for a row that only explains.
    pub(super) targets: [&'static str; 2],
}

/// The ratio is always today's figure over the earlier one, whether more or less is better.
pub(super) fn markdown(earlier_name: &str, rows: &[Row]) -> String {
    let mut text: String =
        format!("| Work | {earlier_name} | Today | Ratio | Must reach | Aim |\n");
    text += "|---|---|---|---|---|---|\n";
    for Row { work, figures: [earlier, today], decimals, targets: [least, aim] } in rows {
        let ratio: f64 = today / earlier;
        let figures: String = format!("{earlier:.decimals$} | {today:.decimals$} | {ratio:.2}");
        text += &format!("| {work} | {figures} | {least} | {aim} |\n");
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_has_both_figures_and_todays_over_the_earlier() {
        let work: String = "Seconds".to_owned();
        let row = Row { work, figures: [8.0, 5.96], decimals: 1, targets: ["Ratio 1", "0.7"] };
        let text: String = markdown("abc1234", &[row]);
        let wanted: [&str; 3] = [
            "| Work | abc1234 | Today | Ratio | Must reach | Aim |",
            "|---|---|---|---|---|---|",
            "| Seconds | 8.0 | 6.0 | 0.74 | Ratio 1 | 0.7 |",
        ];
        assert_eq!(text.lines().collect::<Vec<&str>>(), wanted);
    }
}
