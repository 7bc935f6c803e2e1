//! Groups sorted points by the column of pixels that they fall in.
//!
//! The columns are laid out from the axis's zero and not from the edge of the plot. As a live chart
//! scrolls, each point then stays with the same neighbours, and dense noise moves without shimmering.

use std::ops::Range;

use super::Plot;
use crate::ChartData;

pub(super) struct Column {
    /// How many columns it is from the widget's edge.
    pub(super) place: i32,
    /// Its points, of which there is at least one.
    pub(super) points: Range<usize>,
}

/// The columns that hold any of `points`, in order. Its cost follows their number, not the points'.
pub(super) fn columns<'a>(
    data: &'a ChartData,
    mut points: Range<usize>,
    plot: &Plot,
) -> impl Iterator<Item = Column> + 'a {
    let (scale, width) = (plot.x, plot.column_width());
    // Dropping the last digits keeps the step the same while the rounding of the view's ends varies.
    let step = f64::from_bits((width / scale.slope).to_bits() & !((1 << 34) - 1));
    let first = (scale.spacing.flatten(scale.shown.start) / step).floor();
    let first_place = (scale.pixel_of_flat(first * step) / width).round();
    let (mut number, mut count) = (f64::MIN, 1);
    std::iter::from_fn(move || {
        let start = points.next()?;
        number = (scale.spacing.flatten(data.x(start)) / step).floor().max(number + 1.0);
        let limit = scale.spacing.restore((number + 1.0) * step);
        points.start = data.count_before(limit, start + count).clamp(start + 1, points.end);
        count = points.start - start;
        let place = (first_place + (number - first)).clamp(-1e8, 1e8) as i32;
        Some(Column { place, points: start..points.start })
    })
}
