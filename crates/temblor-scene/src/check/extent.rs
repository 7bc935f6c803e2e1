//! How much of the limits a document uses, for an editor that checks only a part of a scene.

use super::Checker;
use crate::data::Cost;
use crate::limits::MAX_DECORATORS;
use crate::{Catalog, Document, SceneError};

/// How much of the [limits](crate::limits) on nodes, actions, text and work a document uses.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// Each count is the greater of the document's as it is written, and as it is expanded.
    cost: Cost,
    /// The most decorators that any one node has.
    decorators: usize,
}

impl Extent {
    /// The most that a scene uses once it has gained another's nodes, if that is within the limits.
    pub fn plus(self, other: Self) -> Option<Self> {
        let (cost, decorators) = (self.cost.plus(other.cost), self.decorators + other.decorators);
        let fits = cost.check(Cost::default()).is_ok() && decorators <= MAX_DECORATORS;
        fits.then_some(Self { cost, decorators })
    }

    pub(super) fn note_cost(&mut self, cost: Cost) {
        self.cost = self.cost.combine(cost, u64::max);
    }

    pub(super) fn note_decorators(&mut self, count: usize) -> usize {
        self.decorators = self.decorators.max(count);
        count
    }
}

impl Document {
    /// As [`check`](Self::check), and tells how much of the limits it uses.
    pub fn measure(&self, catalog: &Catalog) -> Result<Extent, SceneError> {
        Checker::run(self, catalog, None).verdict().map(|checker| checker.extent)
    }
}
