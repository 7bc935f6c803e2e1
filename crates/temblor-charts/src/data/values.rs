//! Numbers that can tell the least and the greatest of any stretch of themselves in a few steps.
//!
//! Every 16 numbers are summed up in an [`Extent`], every 16 of those in another, and so on. A
//! stretch is then a few numbers at each end, a few summaries of the first level beside those, and so
//! on inwards. A summary is made only once its group is full, so adding a number never changes one.

use std::ops::Range;

const GROUP: usize = 16;
const LEVELS: usize = 3;

/// How many numbers the top level sums up.
pub(super) const BLOCK: usize = GROUP.pow(LEVELS as u32);

/// The extremes of some numbers, leaving out NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Extent {
    pub(crate) min: f64,
    pub(crate) max: f64,
    /// The least that a logarithmic axis can show.
    pub(crate) least_positive: f64,
}

impl Extent {
    pub(crate) const EMPTY: Self =
        Self { min: f64::INFINITY, max: f64::NEG_INFINITY, least_positive: f64::INFINITY };

    pub(crate) fn with(self, value: f64) -> Self {
        let least_positive = if value > 0.0 { value } else { f64::INFINITY };
        self.union(Self { min: value, max: value, least_positive })
    }

    pub(crate) fn union(self, other: Self) -> Self {
        // A NaN in `other` fails each comparison, and so is passed over.
        let least = |own: f64, other: f64| if other < own { other } else { own };
        Self {
            min: least(self.min, other.min),
            max: if other.max > self.max { other.max } else { self.max },
            least_positive: least(self.least_positive, other.least_positive),
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.min > self.max
    }
}

#[derive(Clone, Default)]
pub(super) struct Values {
    pub(super) all: Vec<f64>,
    levels: [Vec<Extent>; LEVELS],
}

impl Values {
    #[inline]
    pub(super) fn push(&mut self, value: f64) {
        self.all.push(value);
        if self.all.len().is_multiple_of(GROUP) {
            self.sum_up();
        }
    }

    fn sum_up(&mut self) {
        let group = &self.all[self.all.len() - GROUP..];
        let mut extent = group.iter().copied().fold(Extent::EMPTY, Extent::with);
        for level in &mut self.levels {
            level.push(extent);
            if !level.len().is_multiple_of(GROUP) {
                break;
            }
            extent = level[level.len() - GROUP..].iter().copied().fold(extent, Extent::union);
        }
    }

    pub(super) fn truncate(&mut self, mut length: usize) {
        self.all.truncate(length);
        for level in &mut self.levels {
            length /= GROUP;
            level.truncate(length);
        }
    }

    pub(super) fn extent(&self, range: Range<usize>) -> Extent {
        let (ends, mut groups) = split(range);
        let mut extent = Extent::EMPTY;
        for end in ends {
            extent = self.all[end].iter().copied().fold(extent, Extent::with);
        }
        for level in &self.levels {
            let ends;
            (ends, groups) = split(groups);
            for end in ends {
                extent = level[end].iter().copied().fold(extent, Extent::union);
            }
        }
        extent
    }
}

/// The two ends of `range` that fill no group, and the groups between them.
fn split(range: Range<usize>) -> ([Range<usize>; 2], Range<usize>) {
    let groups = range.start.div_ceil(GROUP)..range.end / GROUP;
    if groups.is_empty() {
        return ([range, 0..0], 0..0);
    }
    ([range.start..groups.start * GROUP, groups.end * GROUP..range.end], groups)
}
