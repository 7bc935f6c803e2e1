use std::ops::Range;

use temblor_core::paint::text::{Affinity, TextPosition};

/// Where a selection began, and the end that moves. The editor keeps both on grapheme boundaries.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::text_input) struct Selection {
    pub(in crate::text_input) anchor: usize,
    pub(in crate::text_input) caret: TextPosition,
}

impl Selection {
    pub(in crate::text_input) fn at(caret: TextPosition) -> Self {
        Self { anchor: caret.offset, caret }
    }

    pub(in crate::text_input) fn over(range: Range<usize>) -> Self {
        Self { anchor: range.start, caret: Affinity::Typed.at(range.end) }
    }

    /// The selection of a drag that began with this one and has come to `other`.
    pub(in crate::text_input) fn extended_to(self, other: Self) -> Self {
        let (from, to) = (self.range(), other.range());
        if to.start >= from.start {
            Self {
                anchor: from.start,
                caret: if to.end >= from.end { other.caret } else { self.caret },
            }
        } else if to.is_empty() {
            Self { anchor: from.end, ..other }
        } else {
            Self { anchor: from.end, caret: Affinity::Downstream.at(to.start) }
        }
    }

    pub(in crate::text_input) fn range(self) -> Range<usize> {
        self.anchor.min(self.caret.offset)..self.anchor.max(self.caret.offset)
    }
}
