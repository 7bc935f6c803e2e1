//! The series of a chart, and the layers that are worked out from them.

use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

use crate::axis::{Interval, nice_step};
use crate::data::Extent;
use crate::{ChartData, ChartKind, ChartSeries};

/// A histogram's bins are widened if there would be more of them than this.
const MOST_BINS: f64 = 1e6;

#[derive(Default)]
pub(crate) struct Content {
    series: Vec<ChartSeries>,
    stacked: bool,
    /// The names of the series that are switched off.
    hidden: Vec<String>,
    /// They are made when they are first needed, so that a burst of changes costs one.
    layers: OnceCell<Rc<[Layer]>>,
}

/// A series that shows, ready to be drawn.
pub(crate) struct Layer {
    /// Its place among the series.
    pub(crate) index: usize,
    /// It is never `Histogram`, which has become `Bins`.
    pub(crate) kind: ChartKind,
    /// Its own values. They are sorted, unless it is a scatter.
    pub(crate) own: ChartData,
    /// Where each point is drawn, which is higher than its own value if it is stacked.
    pub(crate) top: ChartData,
    /// The lower edge of an area that lies on others.
    pub(crate) base: Option<ChartData>,
    /// The room that a bar has, from its x. It is empty for the other kinds.
    pub(crate) cell: Interval,
    /// How many layers of its kind come before it, and how many there are in all.
    pub(crate) lane: (usize, usize),
    pub(crate) is_stacked: bool,
    pub(crate) max_gap: f64,
}

impl Content {
    pub(crate) fn series(&self) -> &[ChartSeries] {
        &self.series
    }

    pub(crate) fn series_mut(&mut self) -> &mut Vec<ChartSeries> {
        self.layers.take();
        &mut self.series
    }

    pub(crate) fn stacked(&self) -> bool {
        self.stacked
    }

    pub(crate) fn set_stacked(&mut self, stacked: bool) {
        self.layers.take();
        self.stacked = stacked;
    }

    pub(crate) fn is_shown(&self, name: &str) -> bool {
        !self.hidden.iter().any(|hidden| hidden == name)
    }

    pub(crate) fn set_shown(&mut self, name: &str, shown: bool) {
        self.layers.take();
        self.hidden.retain(|hidden| hidden != name);
        self.hidden.extend((!shown).then(|| name.to_owned()));
    }

    pub(crate) fn layers(&self) -> &Rc<[Layer]> {
        self.layers.get_or_init(|| self.make_layers().into())
    }

    /// All that the layers cover along the x axis.
    pub(crate) fn x_extent(&self) -> Extent {
        self.layers().iter().fold(Extent::EMPTY, |all, layer| {
            let own = layer.own.x_extent();
            let (start, end) = (own.min + layer.cell.start, own.max + layer.cell.end);
            if own.is_empty() { all } else { all.union(own).with(start).with(end) }
        })
    }

    /// All that the layers cover along the y axis, within `shown` of the x axis.
    pub(crate) fn y_extent(&self, shown: Interval) -> Extent {
        self.layers().iter().map(|it| it.y_extent(shown)).fold(Extent::EMPTY, Extent::union)
    }

    pub(crate) fn has(&self, kind: ChartKind) -> bool {
        self.layers().iter().any(|layer| layer.kind == kind)
    }

    pub(crate) fn has_only(&self, kind: ChartKind) -> bool {
        self.has(kind) && self.layers().iter().all(|layer| layer.kind == kind)
    }

    fn make_layers(&self) -> Vec<Layer> {
        let shown = self.series.iter().enumerate().filter(|(_, it)| self.is_shown(&it.name));
        let common_width = self.histogram_width();
        let mut layers: Vec<Layer> =
            shown.map(|(index, series)| Layer::new(index, series, common_width)).collect();
        for kind in [ChartKind::Area, ChartKind::Bars, ChartKind::Bins] {
            let mut kin: Vec<&mut Layer> = layers.iter_mut().filter(|it| it.kind == kind).collect();
            // Bars that stand side by side share the room between the closest two of any of them.
            let lacks_room = |layer: &Layer| kind != ChartKind::Area && layer.cell.length() == 0.0;
            let steps = kin.iter().filter(|it| lacks_room(it)).filter_map(|it| least_step(&it.own));
            let (room, count) = (steps.reduce(f64::min).unwrap_or(1.0), kin.len());
            for lane in 0..count {
                let (below, rest) = kin.split_at_mut(lane);
                let layer = &mut *rest[0];
                (layer.lane, layer.is_stacked) = ((lane, count), self.stacked && count > 1);
                if lacks_room(layer) {
                    layer.cell = cell(kind, room);
                }
                if layer.is_stacked && lane > 0 {
                    layer.stack_on(below);
                }
            }
        }
        layers
    }

    /// A round width that suits all the histograms together, by the Rice rule for the number of bins.
    fn histogram_width(&self) -> f64 {
        let samples = self.series.iter().filter(|it| it.kind == ChartKind::Histogram);
        let (extent, count) = samples.fold((Extent::EMPTY, 0), |(extent, count), series| {
            let data = &series.data;
            (extent.union(data.y_extent(0..data.len())), data.len().max(count))
        });
        let bins = (3.0 * (count as f64).cbrt()).clamp(6.0, 100.0);
        let spread = Interval::new(extent.min, extent.max).length();
        if extent.max > extent.min { nice_step(spread / bins) } else { 1.0 }
    }
}

impl Layer {
    fn new(index: usize, series: &ChartSeries, histogram_width: f64) -> Self {
        let width = series.bin_width.filter(|width| width.is_finite() && *width > 0.0);
        let (kind, own, width) = match series.kind {
            ChartKind::Histogram => {
                let (counts, width) = count(&series.data, width.unwrap_or(histogram_width));
                (ChartKind::Bins, counts, Some(width))
            }
            ChartKind::Scatter => (ChartKind::Scatter, series.data.clone(), None),
            kind => (kind, series.data.sorted(), width),
        };
        Self {
            index,
            kind,
            top: own.clone(),
            own,
            base: None,
            cell: cell(kind, width.unwrap_or(0.0)),
            lane: (0, 1),
            is_stacked: false,
            max_gap: series.max_gap.filter(|gap| *gap > 0.0).unwrap_or(f64::INFINITY),
        }
    }

    pub(crate) fn has_bars(&self) -> bool {
        matches!(self.kind, ChartKind::Bars | ChartKind::Bins)
    }

    /// The stretch of the x axis that belongs to the point at `x`.
    pub(crate) fn cell_at(&self, x: f64) -> Interval {
        Interval { start: x + self.cell.start, end: (x + self.cell.end).max(x.next_up()) }
    }

    /// The points that are in `shown`, or whose bars reach into it.
    pub(crate) fn within(&self, shown: Interval) -> Range<usize> {
        let reach = self.cell.length() * 1e-6;
        self.own.between(shown.start - self.cell.end + reach, shown.end - self.cell.start - reach)
    }

    fn y_extent(&self, shown: Interval) -> Extent {
        let mut extent = self.top.y_extent(self.within(shown));
        if matches!(self.kind, ChartKind::Line | ChartKind::Area) {
            for edge in [shown.start, shown.end] {
                extent = extent.with(self.value_at(&self.top, edge, &mut 0));
            }
        }
        let reaches_zero = self.has_bars() || self.kind == ChartKind::Area;
        if reaches_zero { extent.with(0.0) } else { extent }
    }

    /// What `data`, which is one of this layer's lists, has at `x`, or NaN. Between its points a line
    /// has a value and bars have none. `guess` is carried from one call to the next.
    fn value_at(&self, data: &ChartData, x: f64, guess: &mut usize) -> f64 {
        // Series that are stacked nearly always have the same x.
        if let Some((_, y)) = data.get(*guess + 1).filter(|next| next.0 == x) {
            *guess += 1;
            return y;
        }
        // Two sums for the start of one bin may differ in their last digits.
        let slack = self.cell.length() * 1e-3;
        *guess = data.count_before(x - slack, *guess + 1);
        match (guess.checked_sub(1).map(|index| data.at(index)), data.get(*guess)) {
            (_, Some((at, y))) if at <= x + slack => y,
            (Some((x0, y0)), Some((x1, y1))) if !self.has_bars() && x1 - x0 <= self.max_gap => {
                y0 + (y1 - y0) * ((x - x0) / (x1 - x0))
            }
            _ => f64::NAN,
        }
    }

    /// Puts each point on those of the layers `below` that are on its side of zero.
    fn stack_on(&mut self, below: &[&mut Layer]) {
        let mut guesses = vec![0; below.len()];
        let mut base_of = |(x, y): (f64, f64)| {
            let under = below.iter().zip(&mut guesses).map(|(it, at)| it.value_at(&it.own, x, at));
            let sum: f64 = under.filter(|it| if y < 0.0 { *it < 0.0 } else { *it > 0.0 }).sum();
            (x, if y.is_nan() { y } else { sum })
        };
        let base: ChartData = self.own.iter().map(&mut base_of).collect();
        self.top = base.iter().zip(self.own.iter()).map(|(base, (x, y))| (x, base.1 + y)).collect();
        self.base = Some(base).filter(|_| self.kind == ChartKind::Area);
    }
}

fn cell(kind: ChartKind, width: f64) -> Interval {
    match kind {
        ChartKind::Bars => Interval::new(-width / 2.0, width / 2.0),
        ChartKind::Bins => Interval::new(0.0, width),
        _ => Interval::new(0.0, 0.0),
    }
}

/// The least distance between two of the points, which are sorted.
fn least_step(data: &ChartData) -> Option<f64> {
    let (_, least) = data.iter().fold((f64::NAN, f64::INFINITY), |(last, least), (x, _)| {
        (x, if x > last && x - last < least { x - last } else { least })
    });
    least.is_finite().then_some(least)
}

/// Counts the samples into bins that start at multiples of `width`, and gives the width that it used.
fn count(samples: &ChartData, width: f64) -> (ChartData, f64) {
    let extent = samples.y_extent(0..samples.len());
    if extent.is_empty() {
        return (ChartData::new(), width);
    }
    let all = Interval::new(extent.min, extent.max);
    let width = width.max(all.length() / MOST_BINS).max(all.magnitude() * 1e-12);
    // Without the nudge, 0.3 would fall in the bin that starts at 0.2.
    let bins_to = |value: f64| value / width + 1e-9;
    let first = bins_to(all.start).floor();
    let last = (bins_to(all.end) - first) as usize;
    let mut counts = vec![0_usize; last + 1];
    let values = samples.iter().map(|(_, y)| y).filter(|y| !y.is_nan());
    values.for_each(|y| counts[((bins_to(y) - first) as usize).min(last)] += 1);
    let bins =
        counts.iter().enumerate().map(|(bin, &it)| ((first + bin as f64) * width, it as f64));
    (bins.collect(), width)
}
