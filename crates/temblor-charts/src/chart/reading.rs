//! Finds the points that the pointer or the keyboard's cursor is at.

use temblor_core::paint::Point;

use crate::ChartKind;
use crate::axis::{Interval, Scale};
use crate::content::Layer;
use crate::marks::Plot;

/// The pointer picks among the points of a dense line that are within this many pixels of it, so that
/// a spike of one sample can be read.
const REACH: f64 = 3.0;

/// A dot is picked from at most this far away, and from half as far it wins over a line.
const DOT_REACH: f64 = 24.0;

/// One place along the x axis, and what each layer has there.
pub(super) struct Reading<'a> {
    pub(super) x: f64,
    /// Each layer that has a point there, with that point's index.
    pub(super) points: Vec<(&'a Layer, usize)>,
}

impl<'a> Reading<'a> {
    /// The reading at an x where some layer has a point.
    pub(super) fn at(layers: &'a [Layer], x: f64) -> Self {
        Self { x, points: layers.iter().filter_map(|it| Some((it, index_at(it, x)?))).collect() }
    }

    /// The reading that is nearest to the pointer.
    pub(super) fn near(layers: &'a [Layer], plot: &Plot, pointer: Point) -> Option<Self> {
        let nearest = |scatters: bool| {
            let layers = layers.iter().filter(|it| (it.kind == ChartKind::Scatter) == scatters);
            let pick = if scatters { nearest_dot } else { nearest_in_order };
            let picks = layers.filter_map(|layer| Some((layer, pick(layer, plot, pointer)?)));
            picks.min_by(|(_, a), (_, b)| a.distance.total_cmp(&b.distance))
        };
        match (nearest(true), nearest(false)) {
            (Some((layer, dot)), other) if dot.distance <= DOT_REACH / 2.0 || other.is_none() => {
                Some(Self { x: layer.own.x(dot.index), points: vec![(layer, dot.index)] })
            }
            (_, other) => {
                let (picked, pick) = other?;
                let x = picked.own.x(pick.index);
                // Several points may share that x, and a scatter's would take a search to find.
                let point = |layer: &'a Layer| match layer.kind {
                    ChartKind::Scatter => None,
                    _ if layer.index == picked.index => Some((layer, pick.index)),
                    _ => Some((layer, index_at(layer, x)?)),
                };
                Some(Self { x, points: layers.iter().filter_map(point).collect() })
            }
        }
    }

    /// The layer with bars that has one here, and the stretch that the bar stands for.
    pub(super) fn bar(&self) -> Option<(&'a Layer, Interval)> {
        let &(layer, index) = self.points.iter().find(|(layer, _)| layer.has_bars())?;
        Some((layer, layer.cell_at(layer.own.x(index))))
    }

    /// The stretch of the x axis that selecting it takes in.
    pub(super) fn stretch(&self) -> Interval {
        self.bar().map_or(Interval::new(self.x, self.x.next_up()), |(_, cell)| cell)
    }
}

/// The x of the first point of any layer in `stretch`, or of the last.
pub(super) fn outermost(layers: &[Layer], stretch: Interval, last: bool) -> Option<f64> {
    let pick = if last { f64::max } else { f64::min };
    let of_layer = |layer: &Layer| {
        let mut range = layer.own.between(stretch.start, stretch.end);
        if layer.own.is_sorted() {
            return if last { range.next_back() } else { range.next() }.map(|it| layer.own.x(it));
        }
        layer.own.iter().map(|(x, _)| x).filter(|&x| stretch.contains(x)).reduce(pick)
    };
    layers.iter().filter_map(of_layer).reduce(pick)
}

/// The bar of a layer that stands for `x`.
pub(super) fn bar_at(layer: &Layer, x: f64) -> Option<usize> {
    let start = x - layer.cell.start + layer.cell.length() * 1e-6;
    let index = layer.own.count_before(start.next_up(), 0).checked_sub(1)?;
    (start - layer.own.x(index) < layer.cell.length()).then_some(index)
}

/// The point of a layer that stands for `x`. On a line it is the nearest, unless the line has ended.
fn index_at(layer: &Layer, x: f64) -> Option<usize> {
    let data = &layer.own;
    if layer.kind == ChartKind::Scatter {
        let range = data.between(x, x);
        return Some(range.start + data.points(range).position(|point| point.0 == x)?);
    } else if layer.has_bars() {
        return bar_at(layer, x);
    }
    let after = data.count_before(x, 0);
    let next = data.get(after)?.0;
    if next == x {
        return Some(after);
    }
    let last = data.x(after.checked_sub(1)?);
    (next - last <= layer.max_gap).then_some(if next - x < x - last { after } else { after - 1 })
}

struct Pick {
    index: usize,
    distance: f64,
}

fn nearest_dot(layer: &Layer, plot: &Plot, pointer: Point) -> Option<Pick> {
    let around = |scale: &Scale, pixel: f64| {
        let ends = Interval::new(scale.value(pixel - DOT_REACH), scale.value(pixel + DOT_REACH));
        ends.map(|end| scale.shown.clamp(end))
    };
    let (xs, ys) = (around(&plot.x, pointer.x), around(&plot.y, pointer.y));
    let range = layer.own.between(xs.start, xs.end);
    let points = layer.own.points(range.clone()).enumerate();
    let close = points.filter(|(_, (x, y))| xs.contains(*x) & ys.contains(*y));
    let picks = close.filter_map(|(offset, point)| {
        Some(Pick { index: range.start + offset, distance: plot.place(point)?.distance(pointer) })
    });
    picks.min_by(|a, b| a.distance.total_cmp(&b.distance))
}

/// The point of a line or of bars that is nearest along the x axis, and among those nearest in height.
fn nearest_in_order(layer: &Layer, plot: &Plot, pointer: Point) -> Option<Pick> {
    let (data, shown) = (&layer.top, layer.within(plot.x.shown));
    let middle = layer.cell.start.midpoint(layer.cell.end);
    let x_at = |offset: f64| plot.x.value(pointer.x + offset) - middle;
    let after = data.count_before(x_at(0.0), 0);
    let mut candidates = vec![after.saturating_sub(1), after];
    let close = data.between(x_at(-REACH), x_at(REACH));
    let (extent, is_dense) = (data.y_extent(close.clone()), close.len() > 2);
    if is_dense && !extent.is_empty() {
        candidates
            .extend([extent.min, extent.max].map(|y| data.index_of_extreme(close.clone(), y)));
    }
    let pick = |index: usize| {
        let (x, y) = data.at(index);
        let aside = (plot.x.pixel(x + middle) - pointer.x).abs();
        // A gap has no height, and `min` makes it the furthest of those that are as far aside.
        let above = (plot.y.pixel(y) - pointer.y).abs().min(1e4);
        Pick { index, distance: if is_dense { aside.max(REACH) } else { aside } + above * 1e-5 }
    };
    let picks = candidates.into_iter().filter(|index| shown.contains(index)).map(pick);
    picks.min_by(|a, b| a.distance.total_cmp(&b.distance))
}
