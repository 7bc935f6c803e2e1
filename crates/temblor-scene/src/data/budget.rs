//! Counts what a scene has grown to, so that lists, components and expressions stay within the limits.

use std::cell::Cell;
use std::rc::Rc;

use super::Failure;
use crate::check::too_many;
use crate::limits::{MAX_ACTIONS, MAX_EXPANDED_BYTES, MAX_NODES, MAX_OVERLAYS, MAX_WORK};
use crate::{Node, Properties, SequenceStep, Value};

/// The memory that any value counts as, beside its text.
pub(crate) const VALUE_BYTES: u64 = 32;

#[derive(Clone, Copy, Default)]
pub(crate) struct Cost {
    pub nodes: u64,
    pub actions: u64,
    pub overlays: u64,
    pub bytes: u64,
    pub work: u64,
}

/// One share of a scene's cost, which is given back when this is dropped.
#[derive(Default)]
pub(crate) struct Charge {
    total: Rc<Cell<Cost>>,
    own: Cell<Cost>,
}

impl Cost {
    pub(crate) fn combine(self, other: Self, with: fn(u64, u64) -> u64) -> Self {
        Self {
            nodes: with(self.nodes, other.nodes),
            actions: with(self.actions, other.actions),
            overlays: with(self.overlays, other.overlays),
            bytes: with(self.bytes, other.bytes),
            work: with(self.work, other.work),
        }
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        self.combine(other, u64::saturating_add)
    }

    /// The cost of one copy of a node, without its children.
    pub(crate) fn of_copy(node: &Node) -> Self {
        let texts = node
            .bind
            .values()
            .chain(&node.id)
            .chain(&node.tie)
            .chain(node.comments.values().flatten());
        let mut bytes = texts.map(|text| VALUE_BYTES + text.len() as u64).sum::<u64>();
        bytes += record_weight(&node.properties);
        for action in node.actions() {
            let tested = action.condition.iter().map(|condition| match condition {
                crate::Condition::Template(template) => template.len() as u64,
                crate::Condition::Property { test, .. } => weight(&test.entry().1),
            });
            bytes += record_weight(&action.arguments) + tested.sum::<u64>();
            bytes += action.references().map(|id| id.len() as u64).sum::<u64>();
        }
        let lists = node.each.iter().chain(node.actions().flat_map(|action| &action.each));
        for each in lists {
            let texts = [&each.list, &each.item].into_iter().chain(&each.index).chain(&each.key);
            bytes += texts.chain(&each.filter).map(|text| text.len() as u64).sum::<u64>();
        }
        Self { bytes, ..Self::of_original(node) }
    }

    /// The cost of a node that stands once. Its text is not counted, as the file's size bounds that.
    pub(crate) fn of_original(node: &Node) -> Self {
        let actions = node.on.values().map(Vec::len).sum::<usize>();
        let actions = (actions + SequenceStep::all_in(&node.steps).count()) as u64;
        Self { nodes: 1, actions, ..Self::default() }
    }

    /// The first limit that it passes, among those that are counted higher than in `before`.
    pub(crate) fn check(self, before: Self) -> Result<(), Failure> {
        for (now, before, limit, what) in [
            (self.nodes, before.nodes, MAX_NODES, "nodes"),
            (self.actions, before.actions, MAX_ACTIONS, "actions"),
            (self.overlays, before.overlays, MAX_OVERLAYS, "dialogs"),
        ] {
            if now > before.max(limit as u64) {
                let message = format!("with its lists and components, {}", too_many(what, limit));
                return Err(Failure::limit(message));
            }
        }
        if self.bytes > before.bytes.max(MAX_EXPANDED_BYTES) {
            let limit = MAX_EXPANDED_BYTES >> 20;
            return Err(Failure::limit(format!(
                "the scene expands to too much text; the limit is {limit} MiB"
            )));
        }
        if self.work > before.work.max(MAX_WORK) { Err(too_much_work()) } else { Ok(()) }
    }
}

pub(super) fn too_much_work() -> Failure {
    Failure::limit(format!(
        "the scene's expressions take too much work; the limit is {MAX_WORK} steps"
    ))
}

impl Charge {
    /// Another share of the same total, at no cost so far.
    pub(crate) fn sibling(&self) -> Self {
        Self { total: Rc::clone(&self.total), own: Cell::default() }
    }

    pub(crate) fn get(&self) -> Cost {
        self.own.get()
    }

    /// The work that this share could have.
    pub(crate) fn work_left(&self) -> u64 {
        MAX_WORK.saturating_sub(self.total.get().work - self.own.get().work)
    }

    /// Changes the share, unless that passes a limit.
    pub(crate) fn set(&self, cost: Cost) -> Result<(), Failure> {
        self.total_with(cost).check(self.total.get())?;
        self.force(cost);
        Ok(())
    }

    pub(crate) fn add(&self, cost: Cost) -> Result<(), Failure> {
        self.set(self.get().plus(cost))
    }

    /// Changes the share whatever the limits say, for work that has been done already.
    pub(crate) fn force(&self, cost: Cost) {
        self.total.set(self.total_with(cost));
        self.own.set(cost);
    }

    fn total_with(&self, own: Cost) -> Cost {
        self.total.get().combine(self.own.get(), u64::saturating_sub).plus(own)
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.force(Cost::default());
    }
}

/// About how many bytes a value takes.
pub(crate) fn weight(value: &Value) -> u64 {
    VALUE_BYTES
        + match value {
            Value::Flag(_) | Value::Number(_) => 0,
            Value::Text(text) => text.len() as u64,
            Value::List(items) => items.iter().map(weight).sum(),
            Value::Record(record) => record_weight(record),
        }
}

pub(super) fn record_weight(record: &Properties) -> u64 {
    record.iter().map(|(key, value)| key.len() as u64 + weight(value)).sum()
}
