//! Finds the matches of a query a slice of the text at a time, and keeps track of the present one.

use std::ops::Range;

use crate::shared::matching::Needle;

/// It stops here, so that a common letter in a huge text does not use up the memory.
const MOST_MATCHES: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Finder {
    query: String,
    matches: Vec<Range<usize>>,
    /// Where the search goes on.
    searched: usize,
    present: Option<usize>,
    /// A step that waits for the search to get far enough.
    step: Option<Step>,
}

/// Which match to go to. Past an end of the text, it goes on from the other.
#[derive(Clone, Copy)]
pub(super) enum Step {
    /// The first that starts at this offset or after it.
    From(usize),
    /// The last that starts before this offset.
    Before(usize),
}

impl Finder {
    pub(super) fn new(query: String) -> Self {
        Self { query, ..Self::default() }
    }

    pub(super) fn query(&self) -> &str {
        &self.query
    }

    pub(super) fn matches(&self) -> &[Range<usize>] {
        &self.matches
    }

    pub(super) fn present(&self) -> Option<usize> {
        self.present
    }

    pub(super) fn is_done(&self, text: &str) -> bool {
        self.query.is_empty() || self.searched >= text.len() || self.matches.len() >= MOST_MATCHES
    }

    pub(super) fn ask_for(&mut self, step: Step) {
        self.step = Some(step);
    }

    /// Looks for the matches that start in the next `bytes`, and before byte `limit`.
    pub(super) fn search(&mut self, text: &str, bytes: usize, limit: usize) {
        let (needle, end) = (Needle::new(&self.query), limit.min(self.searched + bytes));
        while self.searched < end && !self.is_done(text) {
            let found = needle.find(text, self.searched..end);
            self.searched = found.as_ref().map_or(end, |found| found.end);
            self.matches.extend(found);
        }
    }

    /// Takes the step that was asked for, and gives its match, once it is known which that is.
    pub(super) fn take_step(&mut self, text: &str) -> Option<Range<usize>> {
        let step @ (Step::From(offset) | Step::Before(offset)) = self.step?;
        let (count, is_done) = (self.matches.len(), self.is_done(text));
        let earlier = self.matches.partition_point(|it| it.start < offset);
        self.present = match step {
            Step::From(_) if earlier < count => Some(earlier),
            Step::Before(_) if earlier > 0 && (is_done || self.searched >= offset) => {
                Some(earlier - 1)
            }
            _ if !is_done => return None,
            Step::From(_) => (count > 0).then_some(0),
            Step::Before(_) => count.checked_sub(1),
        };
        self.step = None;
        self.present.map(|index| self.matches[index].clone())
    }
}
