//! Ticks at round times of a zone's clock and calendar, and how times are written.
//!
//! Steps of up to an hour are multiples of a number of seconds. Longer ones go by the calendar, so
//! that a tick stays at midnight when the clocks change, and at the first of a month of any length.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use temblor_core::View;
use temblor_widgets::phrase;

use super::numbers::{decimals, multiples, nice_step};
use super::{Interval, Tick};

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const MONTH: f64 = 30.44 * DAY;

/// Each unit, with the multiples of it that make a round step.
const STEPS: [(f64, &[f64]); 5] = [
    (1.0, &[1.0, 2.0, 5.0, 10.0, 15.0, 30.0]),
    (MINUTE, &[1.0, 2.0, 5.0, 10.0, 15.0, 30.0]),
    (HOUR, &[1.0, 2.0, 3.0, 6.0, 12.0]),
    (DAY, &[1.0, 2.0, 7.0, 14.0]),
    (MONTH, &[1.0, 2.0, 3.0, 6.0]),
];

/// Up to about `count` ticks, or `None` if the interval reaches outside the calendar.
pub(super) fn ticks(
    view: &View,
    zone: &TimeZone,
    shown: Interval,
    count: f64,
) -> Option<Vec<Tick>> {
    let step = round_step(shown.length() / count);
    let (first, last) = (civil(zone, shown.start)?.date(), civil(zone, shown.end)?.date());
    let seconds = |time: DateTime| Some(zone.to_timestamp(time).ok()?.as_second() as f64);
    let mut values: Vec<f64> = if step <= HOUR {
        let offset = f64::from(zone.to_offset(timestamp(shown.start)?).seconds());
        multiples(shown.map(|end| end + offset), step).map(|local| local - offset).collect()
    } else if step < MONTH {
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok());
        let days = days.take_while(|day| *day <= last).filter(|&day| starts_step(day, step));
        let hours = (0..24).step_by((step / HOUR) as usize);
        let times = days.flat_map(|day| hours.clone().map(move |hour| day.at(hour, 0, 0, 0)));
        times.filter_map(seconds).collect()
    } else {
        let months = |day: Date| f64::from(day.year()) * 12.0 + f64::from(day.month() - 1);
        let first_of = |month: f64| {
            Date::new(month.div_euclid(12.0) as i16, month.rem_euclid(12.0) as i8 + 1, 1).ok()
        };
        let months = multiples(Interval::new(months(first), months(last)), (step / MONTH).round());
        months.filter_map(|month| seconds(first_of(month)?.at(0, 0, 0, 0))).collect()
    };
    values.retain(|&value| shown.contains(value));
    let tick = |value: f64| {
        let time = civil(zone, value)?;
        let text = match time.month() {
            1 if step >= MONTH => year(view, time),
            _ if step >= MONTH => month(view, time),
            _ if step >= DAY || time.time() == Time::midnight() => {
                let values = [("month", &*month(view, time)), ("day", &*day(view, time))];
                view.translate(phrase::CHART_DAY, &values)
            }
            _ => clock(view, time, step),
        };
        Some(Tick { value, text })
    };
    values.into_iter().map(tick).collect()
}

/// Writes some times equally finely, for an axis of this `length`. One that is on the same day as the
/// first goes without its date.
pub(super) fn write<const N: usize>(
    view: &View,
    zone: &TimeZone,
    values: [f64; N],
    length: f64,
) -> Option<[String; N]> {
    let times: Vec<DateTime> = values.iter().map(|&it| civil(zone, it)).collect::<Option<_>>()?;
    let any = |has: fn(&DateTime) -> bool| times.iter().any(has);
    let step = if length < 10.0 * MINUTE && any(|time| time.millisecond() != 0) {
        0.001
    } else if length < 2.0 * DAY && any(|time| time.second() != 0) {
        1.0
    } else if length < 2.0 * DAY || any(|time| time.time() != Time::midnight()) {
        MINUTE
    } else {
        DAY
    };
    Some(std::array::from_fn(|index| {
        let time = times[index];
        let (year, month, day) = (year(view, time), month(view, time), day(view, time));
        let date = view
            .translate(phrase::CHART_DATE, &[("year", &year), ("month", &month), ("day", &day)]);
        let clock = clock(view, time, step);
        if step == DAY {
            date
        } else if index > 0 && time.date() == times[0].date() {
            clock
        } else {
            view.translate(phrase::CHART_DATE_TIME, &[("date", &date), ("time", &clock)])
        }
    }))
}

fn round_step(rough: f64) -> f64 {
    if rough < 1.0 {
        return nice_step(rough.max(0.001));
    }
    let mut steps = STEPS.iter().flat_map(|(unit, counts)| counts.iter().map(move |it| it * unit));
    let year = 12.0 * MONTH;
    steps.find(|step| *step >= rough).unwrap_or_else(|| nice_step((rough / year).max(1.0)) * year)
}

/// Whether a step of several days starts on this day. Weeks start on Mondays.
fn starts_step(day: Date, step: f64) -> bool {
    let since_a_monday = day.duration_since(Date::constant(2001, 1, 1)).as_hours() / 24;
    since_a_monday % (step / DAY).ceil() as i64 == 0
}

fn timestamp(seconds: f64) -> Option<Timestamp> {
    Timestamp::from_millisecond((seconds * 1000.0).round() as i64).ok()
}

fn civil(zone: &TimeZone, seconds: f64) -> Option<DateTime> {
    Some(zone.to_datetime(timestamp(seconds)?))
}

fn year(view: &View, time: DateTime) -> String {
    view.locale().format_ungrouped(time.year().into(), 0)
}

fn month(view: &View, time: DateTime) -> String {
    let names = view.translate(phrase::CHART_MONTHS, &[]);
    names.split(',').nth(time.month() as usize - 1).unwrap_or_default().trim().to_owned()
}

fn day(view: &View, time: DateTime) -> String {
    view.locale().format_ungrouped(time.day().into(), 0)
}

/// The time of day, finely enough to show a difference of `step` seconds.
fn clock(view: &View, time: DateTime, step: f64) -> String {
    // Leaving out the 1 of a hundred more gives a leading zero in the locale's own digits.
    let padded = |value: f64, decimals: u8| -> String {
        view.locale().format_ungrouped(100.0 + value, decimals).chars().skip(1).collect()
    };
    let mut fields = vec![padded(time.hour().into(), 0), padded(time.minute().into(), 0)];
    if step < MINUTE {
        let fraction = if step < 1.0 { f64::from(time.millisecond()) / 1000.0 } else { 0.0 };
        fields.push(padded(f64::from(time.second()) + fraction, decimals(step)));
    }
    fields.join(":")
}
