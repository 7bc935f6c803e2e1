//! An axis: what stretch of values it shows, where its ticks are, and how it writes a value.

mod numbers;
mod scale;
mod time;

use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub(crate) use numbers::nice_step;
pub(crate) use scale::{Interval, Scale, Spacing};
use temblor_core::View;
use temblor_widgets::phrase;

use crate::data::Extent;

/// The time zone of a time axis. It is `jiff::tz::TimeZone`, so a zone from that crate fits as it is.
pub type ChartTimeZone = jiff::tz::TimeZone;

/// What the values of a [`ChartAxis`] are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChartScale {
    /// Numbers, evenly spaced.
    #[default]
    Linear,
    /// Numbers, with an equal distance for each power of ten. Zero and less have no place on it.
    Logarithmic,
    /// Seconds since the start of 1970 in UTC.
    Time,
}

/// The closure of [`ChartAxis::with_format`]. Two are equal only if one is a clone of the other.
#[derive(Clone)]
pub struct ChartFormat(Rc<dyn Fn(f64) -> String>);

/// The settings of one axis of a [`Chart`](crate::Chart).
///
/// ```
/// # use temblor::prelude::*;
/// let load = ChartAxis::linear().with_title("Load").with_unit("%").with_range(0.0..=100.0);
/// let last_minute = ChartAxis::time().with_span(60.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct ChartAxis {
    /// What its values are.
    pub scale: ChartScale,
    /// The names of the values 0, 1, 2 and so on, which it shows in place of numbers.
    pub categories: Vec<String>,
    /// What it measures.
    pub title: String,
    /// The text after each number.
    pub unit: String,
    /// Its least and greatest values. An end that is infinite follows the data.
    pub range: RangeInclusive<f64>,
    /// How much of the end of the data an x axis shows, until the user zooms or pans.
    pub span: Option<f64>,
    /// Whether its ticks, its title and its grid are left out.
    pub hidden: bool,
    /// The zone whose clock a time axis shows.
    pub time_zone: ChartTimeZone,
    /// What writes its values, in place of its own way.
    pub format: Option<ChartFormat>,
}

/// A value that is marked on an axis.
pub(crate) struct Tick {
    pub(crate) value: f64,
    pub(crate) text: String,
}

impl ChartAxis {
    /// An axis of evenly spaced numbers, which follows the data.
    pub fn linear() -> Self {
        Self {
            scale: ChartScale::Linear,
            categories: Vec::new(),
            title: String::new(),
            unit: String::new(),
            range: f64::NEG_INFINITY..=f64::INFINITY,
            span: None,
            hidden: false,
            time_zone: ChartTimeZone::UTC,
            format: None,
        }
    }

    /// An axis with an equal distance for each power of ten. A value of zero or less is a gap.
    pub fn logarithmic() -> Self {
        Self { scale: ChartScale::Logarithmic, ..Self::linear() }
    }

    /// An axis of seconds since the start of 1970, which it shows as dates and times in UTC.
    pub fn time() -> Self {
        Self { scale: ChartScale::Time, ..Self::linear() }
    }

    /// An axis that shows these names for the values 0, 1, 2 and so on.
    pub fn categories(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { categories: names.into_iter().map(Into::into).collect(), ..Self::linear() }
    }

    /// With a title that says what it measures.
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// With this text after each number, such as `"%"` or `" ms"`.
    pub fn with_unit(self, unit: impl Into<String>) -> Self {
        Self { unit: unit.into(), ..self }
    }

    /// With fixed ends. One that is infinite, as in `0.0..=f64::INFINITY`, still follows the data.
    pub fn with_range(self, range: RangeInclusive<f64>) -> Self {
        Self { range, ..self }
    }

    /// As an x axis, showing only this much of the end of the data, so that it scrolls as points arrive.
    pub fn with_span(self, span: f64) -> Self {
        Self { span: Some(span), ..self }
    }

    /// With no ticks, title or grid.
    pub fn hidden(self) -> Self {
        Self { hidden: true, ..self }
    }

    /// Showing times as the clocks of this zone do.
    pub fn with_time_zone(self, time_zone: ChartTimeZone) -> Self {
        Self { time_zone, ..self }
    }

    /// With a closure that writes its ticks, and its values in the read-out.
    pub fn with_format(self, format: impl Fn(f64) -> String + 'static) -> Self {
        Self { format: Some(ChartFormat(Rc::new(format))), ..self }
    }

    pub(crate) fn spacing(&self) -> Spacing {
        match self.scale {
            ChartScale::Logarithmic => Spacing::Logarithmic,
            _ => Spacing::Linear,
        }
    }

    /// The interval that shows `extent`, after `adjust` has had its say on the ends that are not fixed.
    pub(crate) fn fit(
        &self,
        extent: Extent,
        adjust: impl FnOnce(Interval) -> Interval,
    ) -> Interval {
        let spacing = self.spacing();
        let fixed = |&end: &f64| spacing.flatten(end).is_finite().then_some(end);
        let (start, end) = (fixed(self.range.start()), fixed(self.range.end()));
        let pin = |free: Interval| match (start, end) {
            (Some(start), Some(end)) => Interval::new(start, end),
            (Some(start), None) => Interval::new(start, free.end.max(start)),
            (None, Some(end)) => Interval::new(free.start.min(end), end),
            (None, None) => free,
        };
        let last_name = self.categories.len().checked_sub(1);
        let extent = last_name.map_or(extent, |last| extent.with(0.0).with(last as f64));
        let blank = Interval::new(spacing.restore(0.0), spacing.restore(1.0));
        let data = pin(spacing.usable(extent).unwrap_or(blank));
        self.widened(pin(adjust(self.widened(data))))
    }

    /// `interval`, made longer if it is too short to have a scale.
    pub(crate) fn widened(&self, interval: Interval) -> Interval {
        let Interval { start, end } = interval;
        if interval.length() > (interval.magnitude() * scale::RESOLUTION).max(1e-290) {
            return interval;
        }
        match self.scale {
            ChartScale::Logarithmic => Interval::new(start / 2.0, end.max(1e-290) * 2.0),
            _ if interval.magnitude() < 1e-280 => Interval::new(0.0, 1.0),
            ChartScale::Time if start.abs() < 1e12 => Interval::new(start - 30.0, end + 30.0),
            _ => Interval::new(start - start.abs() / 10.0, end + end.abs() / 10.0),
        }
    }

    /// The shortest stretch, flattened, that a zoom near `shown` may reach.
    pub(crate) fn finest(&self, shown: Interval) -> f64 {
        let size = if self.spacing() == Spacing::Linear { shown.magnitude() } else { 1e3 };
        4.0 * size * scale::RESOLUTION
    }

    /// `interval` out to its next ticks, and the number of steps from end to end, for about `count`.
    pub(crate) fn rounded_out(&self, interval: Interval, count: f64) -> (Interval, f64) {
        let powers = interval.map(f64::log10);
        match self.scale {
            ChartScale::Logarithmic if powers.length() >= 0.7 => {
                (numbers::rounded_out(powers, 1.0).map(|power| 10_f64.powf(power)), count)
            }
            ChartScale::Linear => {
                let step = nice_step(interval.length() / count);
                let rounded = numbers::rounded_out(interval, step);
                (rounded, rounded.length() / step)
            }
            _ => (self.spacing().padded(interval, 0.05), count),
        }
    }

    /// The ticks of `shown`, with at most about `count` steps between them.
    pub(crate) fn ticks(&self, view: &View, shown: Interval, count: f64) -> Vec<Tick> {
        let mut ticks = match self.scale {
            ChartScale::Time => time::ticks(view, &self.time_zone, shown, count),
            ChartScale::Logarithmic => numbers::logarithmic_ticks(shown, count).map(|values| {
                values.into_iter().map(|it| self.tick(view, it, numbers::decade(it), it)).collect()
            }),
            ChartScale::Linear => self.named_ticks(shown, count),
        }
        .unwrap_or_else(|| {
            let step = nice_step(shown.length() / count);
            let values = numbers::multiples(shown, step);
            values.map(|value| self.tick(view, value, step, shown.magnitude())).collect()
        });
        if let Some(ChartFormat(format)) = &self.format {
            ticks.iter_mut().for_each(|tick| tick.text = format(tick.value));
        }
        ticks
    }

    /// Writes a value for the read-out, while the axis shows `shown`.
    pub(crate) fn write(&self, view: &View, value: f64, shown: Interval) -> String {
        let [text] = self.write_all(view, [value], shown);
        text
    }

    /// Writes a stretch for the read-out, while the axis shows `shown`.
    pub(crate) fn write_range(&self, view: &View, range: Interval, shown: Interval) -> String {
        let [from, to] = self.write_all(view, [range.start, range.end], shown);
        view.translate(phrase::CHART_RANGE, &[("from", &from), ("to", &to)])
    }

    fn write_all<const N: usize>(
        &self,
        view: &View,
        values: [f64; N],
        shown: Interval,
    ) -> [String; N] {
        if let Some(ChartFormat(format)) = &self.format {
            return values.map(&**format);
        }
        let times = (self.scale == ChartScale::Time)
            .then(|| time::write(view, &self.time_zone, values, shown.length()));
        times.flatten().unwrap_or_else(|| {
            // The ends of a stretch of bars lie half way between two names, and go by the inner one.
            let middle = values.iter().sum::<f64>() / N as f64;
            values.map(|value| match self.name_of(value + (middle - value).clamp(-0.01, 0.01)) {
                Some(name) => name.to_owned(),
                None => numbers::write_value(view.locale(), value, shown) + &self.unit,
            })
        })
    }

    fn name_of(&self, value: f64) -> Option<&str> {
        self.categories.get(value.round() as usize).filter(|_| value > -0.5).map(String::as_str)
    }

    fn named_ticks(&self, shown: Interval, count: f64) -> Option<Vec<Tick>> {
        let tick = |value| Some(Tick { value, text: self.name_of(value)?.to_owned() });
        let step = (shown.length() / count).ceil();
        (!self.categories.is_empty())
            .then(|| numbers::multiples(shown, step).filter_map(tick).collect())
    }

    fn tick(&self, view: &View, value: f64, step: f64, magnitude: f64) -> Tick {
        Tick {
            value,
            text: numbers::write_tick(view.locale(), value, step, magnitude) + &self.unit,
        }
    }
}

impl Default for ChartAxis {
    fn default() -> Self {
        Self::linear()
    }
}

impl PartialEq for ChartFormat {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for ChartFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("ChartFormat")
    }
}
