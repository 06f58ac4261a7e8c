//! Dates as RFC 3339 text.

use jiff::Timestamp;
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;

use crate::base::Date;

/// In UTC, to the millisecond.
pub(crate) fn date_text(date: Date) -> String {
    format!("{:.3}", timestamp(date))
}

/// `2026-12-25`, in UTC.
pub(super) fn day_text(date: Date) -> String {
    Offset::UTC.to_datetime(timestamp(date)).date().to_string()
}

/// `20261225`, in UTC.
pub(super) fn day_number(date: Date) -> u64 {
    let day = Offset::UTC.to_datetime(timestamp(date)).date();
    day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64
}

fn timestamp(date: Date) -> Timestamp {
    Timestamp::from_millisecond(date.try_into().unwrap_or(i64::MAX)).unwrap_or(Timestamp::MAX)
}

/// A date with no offset is in UTC.
pub(super) fn read_date(text: &str) -> Option<Date> {
    let pieces = Pieces::parse(text).ok()?;
    let offset = pieces.to_numeric_offset().unwrap_or(Offset::UTC);
    let instant = offset.to_timestamp(pieces.date().to_datetime(pieces.time()?)).ok()?;
    instant.as_millisecond().try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_instant_reads_the_same_in_any_zone() {
        for text in [
            "2026-12-25T08:00:01.250Z",
            "2026-12-25T08:00:01.250+00:00",
            "2026-12-25T13:30:01.250+05:30",
            "2026-12-24T23:00:01.250-09:00",
            "2026-12-24T23:00:01.250-0900",
            "2026-12-25 08:00:01.250",
        ] {
            assert_eq!(read_date(text).map(date_text).unwrap(), "2026-12-25T08:00:01.250Z");
        }
        assert_eq!(read_date("2026-12-25T08:00:01+26:00"), None);
    }
}
