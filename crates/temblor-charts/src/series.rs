use temblor_core::ThemeColor;

use crate::ChartData;

/// How a series is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ChartKind {
    /// A line through its points, in the order of their x.
    #[default]
    Line,
    /// A line, with a tint between it and zero.
    Area,
    /// A bar that is centred on each x.
    Bars,
    /// A dot for each point.
    Scatter,
    /// Bars for how many of its y fall in each bin. Its x are not used.
    Histogram,
    /// A histogram that has been counted already. Each x is the start of a bin, and its y the count.
    Bins,
}

/// Some points with a name, and the way in which a [`Chart`](crate::Chart) draws them.
///
/// ```
/// # use temblor::prelude::*;
/// let errors = ChartSeries::bars("Errors", [3.0, 0.0, 7.0]).with_color(ColorRole::Danger);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
#[non_exhaustive]
pub struct ChartSeries {
    /// What the legend, the read-out and screen readers call it.
    pub name: String,
    /// How it is drawn.
    pub kind: ChartKind,
    /// Its points.
    pub data: ChartData,
    /// Its colour. With `None`, it has the theme's colour for its place among the series.
    pub color: Option<ThemeColor>,
    /// The width of a bin, or the room for a bar, along the x axis. With `None`, it follows the data.
    pub bin_width: Option<f64>,
    /// The greatest distance along the x axis that its line crosses from one point to the next.
    pub max_gap: Option<f64>,
    /// Whether its line is dashed.
    pub dashed: bool,
    /// Whether its line has a dot at each point, where there is room.
    pub dotted: bool,
}

impl ChartSeries {
    /// A series of any kind.
    pub fn new(kind: ChartKind, name: impl Into<String>, data: impl Into<ChartData>) -> Self {
        Self { kind, name: name.into(), data: data.into(), ..Self::default() }
    }

    /// A line.
    pub fn line(name: impl Into<String>, data: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Line, name, data)
    }

    /// A line, with a tint between it and zero.
    pub fn area(name: impl Into<String>, data: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Area, name, data)
    }

    /// A bar for each point.
    pub fn bars(name: impl Into<String>, data: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Bars, name, data)
    }

    /// A dot for each point.
    pub fn scatter(name: impl Into<String>, data: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Scatter, name, data)
    }

    /// A histogram of `samples`, which the chart counts into bins.
    pub fn histogram(name: impl Into<String>, samples: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Histogram, name, samples)
    }

    /// A histogram that you have counted. Each point of `counts` is the start of a bin and its count.
    pub fn bins(name: impl Into<String>, width: f64, counts: impl Into<ChartData>) -> Self {
        Self::new(ChartKind::Bins, name, counts).with_bin_width(width)
    }

    /// With this colour, which may be a [role](temblor_core::ColorRole) of the theme.
    pub fn with_color(self, color: impl Into<ThemeColor>) -> Self {
        Self { color: Some(color.into()), ..self }
    }

    /// With bins of this width, or this much room for each bar.
    pub fn with_bin_width(self, width: f64) -> Self {
        Self { bin_width: Some(width), ..self }
    }

    /// With a gap in its line wherever two points are further apart than `distance`.
    pub fn with_max_gap(self, distance: f64) -> Self {
        Self { max_gap: Some(distance), ..self }
    }

    /// With a dashed line.
    pub fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    /// With a dot at each point of its line, where there is room.
    pub fn dotted(self) -> Self {
        Self { dotted: true, ..self }
    }
}
