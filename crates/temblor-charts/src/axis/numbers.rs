//! Round numbers for ticks, and how numbers are written.

use temblor_core::Locale;

use super::Interval;

/// Sums that are this close, as a share of a step, count as equal.
const SLACK: f64 = 1e-6;
const MOST_TICKS: f64 = 500.0;

/// The least of 1, 2 or 5 times a power of ten that is at least `rough`.
pub(crate) fn nice_step(rough: f64) -> f64 {
    let power = decade(rough.max(1e-300));
    let factor = [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= rough * (1.0 - SLACK));
    factor.unwrap_or(10.0) * power
}

/// The greatest power of ten that is at most `value`.
pub(super) fn decade(value: f64) -> f64 {
    10_f64.powf((value.log10() + 1e-12).floor())
}

/// The multiples of `step` in `interval`.
pub(super) fn multiples(interval: Interval, step: f64) -> impl Iterator<Item = f64> {
    let first = (interval.start / step - SLACK).ceil();
    let count = ((interval.end / step + SLACK).floor() - first + 1.0).clamp(0.0, MOST_TICKS);
    (0..count as u32).map(move |index| (first + f64::from(index)) * step)
}

/// `interval`, out to the next multiples of `step`.
pub(super) fn rounded_out(interval: Interval, step: f64) -> Interval {
    let start = (interval.start / step + SLACK).floor();
    Interval::new(start * step, (interval.end / step - SLACK).ceil() * step)
}

/// Up to about `count` ticks for a logarithmic axis. It gives `None` for an interval that is too short
/// to have several powers of ten or their doubles, where evenly spaced numbers read better.
pub(super) fn logarithmic_ticks(interval: Interval, count: f64) -> Option<Vec<f64>> {
    let powers = interval.map(f64::log10);
    if powers.length() < 1.0 - SLACK {
        return None;
    }
    let stride = (powers.length() / count).ceil();
    let factors = if count >= 3.0 * powers.length() { &[1.0, 2.0, 5.0][..] } else { &[1.0] };
    let decades = multiples(Interval { start: powers.start - 1.0, ..powers }, stride);
    let ticks = decades.flat_map(|power| factors.iter().map(move |it| it * 10_f64.powf(power)));
    let reach = Interval::new(interval.start * (1.0 - SLACK), interval.end * (1.0 + SLACK));
    Some(ticks.filter(|&tick| reach.contains(tick)).collect())
}

/// Writes a tick of an axis whose ticks are `step` apart and reach to `magnitude`.
pub(super) fn write_tick(locale: &Locale, value: f64, step: f64, magnitude: f64) -> String {
    let prefixes = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    let prefix_of = |size: f64| prefixes.into_iter().find(|it| size >= it.0 * (1.0 - SLACK));
    let is_abridged = magnitude >= 1e4 * (1.0 - SLACK)
        && prefix_of(magnitude).is_some_and(|(unit, _)| step >= (unit / 100.0).max(500.0));
    if value == 0.0 {
        locale.format_number(0.0, 0)
    } else if is_extreme(magnitude) {
        write_scientific(locale, value, step)
    } else if let Some((unit, prefix)) = prefix_of(value.abs()).filter(|_| is_abridged) {
        locale.format_number(rounded(value / unit, 2), None) + prefix
    } else {
        write_plain(locale, value, Some(decimals(step)), magnitude)
    }
}

/// Writes a value whole if it has few digits, and otherwise well enough to tell it from its neighbours
/// on an axis that shows `shown`.
pub(super) fn write_value(locale: &Locale, value: f64, shown: Interval) -> String {
    if value == 0.0 {
        return locale.format_number(0.0, 0);
    }
    let step = shown.length().min(value.abs()) / 1000.0;
    if is_extreme(value.abs()) {
        return write_scientific(locale, value, step);
    }
    let short = rounded(value, decimals(value.abs() / 1e6));
    let is_short = (short - value).abs() <= value.abs() * 1e-14;
    let value = if is_short { short } else { rounded(value, decimals(step)) };
    write_plain(locale, value, None, shown.magnitude())
}

/// Numbers have groups of digits only on an axis that reaches 10,000, since smaller ones may be years.
fn write_plain(locale: &Locale, value: f64, decimals: Option<u8>, magnitude: f64) -> String {
    match magnitude < 1e4 {
        true => locale.format_ungrouped(value, decimals),
        false => locale.format_number(value, decimals),
    }
}

fn is_extreme(magnitude: f64) -> bool {
    !(1e-5..1e15).contains(&magnitude)
}

fn write_scientific(locale: &Locale, value: f64, step: f64) -> String {
    let power = decade(value.abs().max(1e-300));
    let mantissa = locale.format_number(rounded(value / power, decimals(step / power)), None);
    format!("{mantissa}e{}", locale.format_ungrouped(power.log10().round(), 0))
}

/// How many decimal places show a difference of `step`.
pub(super) fn decimals(step: f64) -> u8 {
    (-step.log10() - SLACK).ceil().clamp(0.0, 18.0) as u8
}

fn rounded(value: f64, decimals: u8) -> f64 {
    format!("{value:.*}", usize::from(decimals)).parse().unwrap_or(value)
}
