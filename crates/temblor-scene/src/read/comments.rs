//! Gives each comment to the key that it is about, so that saving a file does not lose it.

use std::iter::Peekable;
use std::vec::IntoIter;

use jsonc_parser::ast::{Comment, ObjectProp};
use jsonc_parser::common::Ranged;

use crate::Comments;

/// The comments that have not been given to a key yet, in the order of the text.
pub(super) struct Cursor<'a> {
    text: &'a str,
    comments: Peekable<IntoIter<Comment<'a>>>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, comments: Vec<Comment<'a>>) -> Self {
        Self { text, comments: comments.into_iter().peekable() }
    }

    /// Gives `key` the comments that start before the byte `end`.
    pub(super) fn take_before(&mut self, end: usize, key: &str, into: &mut Comments) {
        while let Some(comment) = self.comments.next_if(|comment| comment.start() < end) {
            let lines = comment.text().trim().split(['\n', '\r']).map(str::trim);
            let lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(str::to_owned).collect();
            if !lines.is_empty() {
                into.entry(key.to_owned()).or_default().extend(lines);
            }
        }
    }

    /// Gives the entry's key the comments inside its value, and one that follows on the same line.
    pub(super) fn take_through(&mut self, entry: &ObjectProp, into: &mut Comments) {
        let (key, end) = (entry.name.as_str(), entry.value.end());
        self.take_before(end, key, into);
        let Some(next) = self.comments.peek().map(Ranged::start) else { return };
        if self.text[end..next].bytes().all(|byte| matches!(byte, b' ' | b'\t' | b',')) {
            self.take_before(next + 1, key, into);
        }
    }
}
