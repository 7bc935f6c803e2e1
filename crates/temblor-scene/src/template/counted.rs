//! Lists and records that count how much of them an expression looks at.
//!
//! Fuel counts only the outermost level of a comparison, so two large values could be compared
//! again and again at almost no charge. These containers make up for that.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::value::{Enumerator, Object, ObjectRepr};

use super::Dynamic;
use crate::data::BYTES_PER_STEP;

thread_local! {
    /// The steps that the running expression has left. There is no limit while none runs.
    static STEPS_LEFT: Cell<Option<u64>> = const { Cell::new(None) };
}

#[derive(Debug)]
pub(super) struct List(pub Vec<Dynamic>);

#[derive(Debug)]
pub(super) struct Record(pub BTreeMap<Arc<str>, Dynamic>);

/// Runs `evaluate`, and tells how many steps it took in containers. Once it has taken `allowance`
/// they all look empty, so that it ends quickly, with a result that is not to be used.
pub(super) fn counting<T>(allowance: u64, evaluate: impl FnOnce() -> T) -> (T, u64) {
    STEPS_LEFT.set(Some(allowance));
    let result = evaluate();
    (result, allowance - STEPS_LEFT.take().unwrap_or(0))
}

fn visit(member: &Dynamic) -> Option<Dynamic> {
    let steps = 1 + member.as_str().map_or(0, str::len) as u64 / BYTES_PER_STEP;
    STEPS_LEFT.set(STEPS_LEFT.get().map(|left| left.saturating_sub(steps)));
    (STEPS_LEFT.get() != Some(0)).then(|| member.clone())
}

fn is_spent() -> bool {
    STEPS_LEFT.get() == Some(0)
}

impl Object for List {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, index: &Dynamic) -> Option<Dynamic> {
        visit(self.0.get(index.as_usize()?)?)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        if is_spent() { Enumerator::Empty } else { Enumerator::Seq(self.0.len()) }
    }
}

impl Object for Record {
    fn get_value(self: &Arc<Self>, key: &Dynamic) -> Option<Dynamic> {
        visit(self.0.get(key.as_str()?)?)
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.keys().map_while(|key| visit(&key.into())).collect())
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(self.0.len())
    }
}
