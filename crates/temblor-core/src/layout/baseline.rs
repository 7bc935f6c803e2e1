//! Lines up the first lines of text in a row.
//!
//! Taffy finds a baseline by laying a child out in full while it measures the row, which the caches
//! here do not allow for. So each child is aligned to the top, with a margin that brings it down to the
//! deepest baseline. That is a whole number of device pixels, so the lines stay level once they are snapped.

use taffy::AlignItems;
use temblor_raster::NodeId;

use super::overflow::edges;
use super::{LayoutHost, Solver};
use crate::style::{Align, Flow};

impl<H: LayoutHost> Solver<'_, H> {
    pub(super) fn level_baselines(&mut self, row: NodeId) {
        let align = self.node(row).style.align;
        let levelled = self
            .in_flow(row)
            .filter(|(_, it)| it.style.align_self.unwrap_or(align) == Align::Baseline);
        let children: Vec<NodeId> = levelled.map(|(child, _)| child).collect();
        let baselines: Vec<_> = children.iter().map(|&child| self.baseline(child)).collect();
        let deepest = baselines.iter().flatten().fold(f64::MIN, |most, &it| most.max(it));
        for (child, baseline) in children.into_iter().zip(baselines) {
            let top = self.node(child).margin().y0 + baseline.map_or(0.0, |own| deepest - own);
            let css = self.css_mut(child);
            css.margin.top = taffy::prelude::length(top as f32);
            css.align_self =
                Some(if baseline.is_some() { AlignItems::START } else { AlignItems::SAFE_CENTER });
        }
    }

    /// How far the node's first line of text stands below the top of its margin, in whole device pixels.
    fn baseline(&mut self, id: NodeId) -> Option<f64> {
        let has_children = self.prepare_children(id);
        let (node, scale) = (self.node(id), self.0.tree().display(id).scale);
        let (edges, margin) = (edges(node), node.margin().y0);
        let inside = if has_children {
            // The first line of a row is its deepest, and that of anything else is in its first child.
            let is_row = node.style.flow == Flow::Row;
            let children: Vec<NodeId> = self.in_flow(id).map(|(child, _)| child).collect();
            let mut baselines = children.into_iter().filter_map(|child| self.baseline(child));
            if is_row { baselines.reduce(f64::max) } else { baselines.next() }
        } else {
            let height = match node.style.height.pixels() {
                Some(fixed) => (fixed - edges.y_value()).max(0.0),
                None => (self.0.measure(id, None).height * scale - 1e-3).ceil() / scale,
            };
            self.0.baseline(id, height)
        };
        Some(((margin + edges.y0 + inside?) * scale).round() / scale).filter(|it| it.is_finite())
    }
}
