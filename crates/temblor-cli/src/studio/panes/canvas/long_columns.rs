//! Finds the children of a long column that may be in view, without looking at the others.
//!
//! The children in the flow stand one under another, so a binary search finds those in view. The rest
//! are *strays*, which could be anywhere: decorators, and widgets that are free or transformed. They are
//! noted as they are made.

use std::collections::{HashMap, HashSet};

use temblor::Position;
use temblor::prelude::*;

/// A column with fewer children than this is simply walked.
const LONG: usize = 128;

/// The strays of each widget that has any.
#[derive(Default)]
pub(super) struct LongColumns(HashMap<NodeId, HashSet<NodeId>>);

fn is_stray(ui: &Ui, node: NodeId) -> bool {
    ui.is_decorator(node)
        || ui.style(node).position != Position::InFlow
        || ui.transform(node) != Transform::IDENTITY
}

impl LongColumns {
    /// Takes note of a widget that is new or has changed.
    pub(super) fn note(&mut self, ui: &Ui, node: NodeId) {
        if let Some(parent) = ui.parent(node).filter(|_| is_stray(ui, node)) {
            let strays = self.0.entry(parent).or_default();
            // Those that have been removed are forgotten each time that the set doubles.
            if strays.insert(node) && strays.len().is_power_of_two() {
                strays.retain(|&it| ui.contains(it));
            }
        }
    }

    /// The children of `parent` for which `is_near` holds, in order. Of those in its flow, it may hold
    /// only for the ones that reach into the heights of `area`.
    pub(super) fn children_near(
        &self,
        ui: &Ui,
        parent: NodeId,
        area: Rect,
        is_near: impl Fn(NodeId) -> bool,
    ) -> Vec<NodeId> {
        let (children, style) = (ui.children(parent), ui.style(parent));
        if children.len() < LONG || style.flow != Flow::Column || style.wrap {
            return children.iter().copied().filter(|&it| is_near(it)).collect();
        }
        // The first index from which the next child in the flow is past a line.
        let first_past = |is_past: &dyn Fn(Rect) -> bool| {
            let (mut low, mut high) = (0, children.len());
            while low < high {
                let middle = low.midpoint(high);
                let flows = |&it: &usize| !is_stray(ui, children[it]) && ui.is_shown(children[it]);
                match (middle..high).find(flows) {
                    Some(next) if !is_past(ui.bounds(children[next])) => low = next + 1,
                    _ => high = middle,
                }
            }
            low
        };
        let run = first_past(&|it| it.y1 >= area.y0)..first_past(&|it| it.y0 > area.y1);
        let strays = self.0.get(&parent).into_iter().flatten();
        let strays = strays.filter(|&&it| ui.contains(it) && is_near(it));
        let mut indices: Vec<_> = run.filter(|&index| is_near(children[index])).collect();
        indices.extend(strays.filter_map(|stray| children.iter().position(|it| it == stray)));
        indices.sort_unstable();
        indices.dedup();
        indices.into_iter().map(|index| children[index]).collect()
    }
}
