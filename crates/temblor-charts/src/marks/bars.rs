//! Bars. Those that share a column of pixels are drawn as the tallest of them.

use std::collections::HashMap;

use temblor_core::paint::{Rect, RoundedRectRadii};

use super::band::Band;
use super::columns::columns;
use super::{Marks, Plot};
use crate::ChartKind;
use crate::content::Layer;

/// The share of its room that a group of bars fills, and the most that one bar takes, in pixels.
const FILLED_SHARE: f64 = 0.74;
const WIDEST: f64 = 56.0;

/// Bars with less room than this many columns of pixels have no gaps or corners.
const NARROW: f64 = 3.0;

/// For each kind of stack and each column: the rows that it has reached above and below zero.
pub(super) type Stacks = HashMap<(ChartKind, i32), [f64; 2]>;

pub(super) fn bars(layer: &Layer, plot: &Plot, radius: f64, stacks: &mut Stacks) -> Marks {
    let edges = |x: f64| {
        let cell = layer.cell_at(x);
        (plot.x.pixel_or_start(cell.start), plot.x.pixel_or_start(cell.end))
    };
    let (zero, column_width) = (plot.snap(plot.y.pixel_or_start(0.0)), plot.column_width());
    let (left, right) = edges(plot.x.shown.start);
    let is_narrow = right - left < NARROW * column_width;
    let (mut bands, mut bars) = ([Band::new(plot), Band::new(plot)], Vec::new());
    let mut columns = columns(&layer.own, layer.within(plot.x.shown), plot).peekable();
    while let Some(column) = columns.next() {
        let (left, right) = edges(layer.own.x(column.points.start));
        let own = layer.own.y_extent(column.points.clone());
        let top = if layer.is_stacked { layer.top.y_extent(column.points) } else { own };
        let mut alone = [zero; 2];
        let reached = match layer.is_stacked {
            true => stacks.entry((layer.kind, column.place)).or_insert(alone),
            false => &mut alone,
        };
        for (side, has_bar, value) in [(0, own.max > 0.0, top.max), (1, own.min < 0.0, top.min)] {
            let (foot, tip) = (reached[side], plot.snap(plot.y.pixel(value)));
            if !has_bar || tip.is_nan() {
                continue;
            }
            // A bar is at least a pixel long, so that one error among a million lines shows.
            let tip = [tip.min(foot - plot.pixel), tip.max(foot + plot.pixel)][side];
            reached[side] = tip;
            let [y0, y1] = [tip.min(foot), tip.max(foot)].map(|y| y.min(plot.rect.y1));
            if is_narrow {
                let wanted = column.place + ((right - left) / column_width).ceil().max(1.0) as i32;
                let end = columns.peek().map_or(wanted, |next| next.place.min(wanted));
                (column.place..end).for_each(|place| bands[side].add(place, y0, y1));
                continue;
            }
            let mut rect = across(layer, plot, Rect { x0: left, y0, x1: right, y1 });
            let radius = radius.min(rect.width() / 4.0);
            let corners: RoundedRectRadii = if layer.is_stacked {
                // A hairline between two parts of a stack tells them apart without their colours.
                let gap = if foot != zero && rect.height() > 3.0 { column_width } else { 0.0 };
                *[&mut rect.y1, &mut rect.y0][side] += [-gap, gap][side];
                (radius / 2.0).into()
            } else {
                [(radius, radius, 0.0, 0.0), (0.0, 0.0, radius, radius)][side].into()
            };
            bars.push(rect.to_rounded_rect(corners));
        }
    }
    Marks { bars, filled: bands.into_iter().flat_map(Band::finish).collect(), ..Marks::default() }
}

/// Narrows `bar` to its own part of the room that it spans.
fn across(layer: &Layer, plot: &Plot, bar: Rect) -> Rect {
    let (left, right) = (bar.x0, bar.x1);
    let (gap, room) = (plot.column_width(), right - left);
    let (x0, x1) = if layer.kind == ChartKind::Bins {
        (plot.snap(left), plot.snap(right) - if room >= 4.0 * gap { gap } else { 0.0 })
    } else {
        let (lane, lanes) = if layer.is_stacked { (0, 1) } else { layer.lane };
        // One width for all keeps rounding from making some bars wider than others.
        let width = plot.snap((room * FILLED_SHARE / lanes as f64).min(WIDEST)).max(plot.pixel);
        let x0 = plot.snap(left + (room - width * lanes as f64) / 2.0) + width * lane as f64;
        (x0, x0 + width - if lanes > 1 && width >= 6.0 * gap { 2.0 * gap } else { 0.0 })
    };
    Rect { x0, x1: x1.max(x0 + plot.pixel), ..bar }
}
