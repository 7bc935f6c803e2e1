//! What a field lets the user enter.
//!
//! An edit is taken whole or refused whole. Dropping only the characters that do not fit would turn
//! a pasted `1.5` into `15`.

use std::ops::Range;

use super::mask::{Mask, Replacement};

#[derive(Default)]
pub(in crate::text_input) struct Constraint {
    pub(in crate::text_input) filter: Option<Box<dyn Fn(char) -> bool>>,
    pub(in crate::text_input) mask: Option<Mask>,
    has_refused: bool,
}

impl Constraint {
    /// What becomes of an edit that puts `entered` in place of a range of `text`, unless it is refused.
    pub(super) fn apply(
        &mut self,
        text: &str,
        range: Range<usize>,
        entered: &str,
        caret: usize,
    ) -> Option<Replacement> {
        let edit = self.filtered(entered).and_then(|entered| match &self.mask {
            Some(mask) => mask.replace(text, range, entered, caret),
            None => Some(Replacement { range, text: entered.to_owned(), caret: None }),
        });
        self.has_refused |= edit.is_none();
        edit
    }

    pub(super) fn take_refusal(&mut self) -> bool {
        std::mem::take(&mut self.has_refused)
    }

    /// Spaces often come along with what is copied, so those at the ends are no reason to refuse it.
    fn filtered<'a>(&self, entered: &'a str) -> Option<&'a str> {
        let passes =
            |text: &&str| self.filter.as_ref().is_none_or(|allows| text.chars().all(allows));
        let trimmed = Some(entered.trim()).filter(|trimmed| !trimmed.is_empty());
        std::iter::once(entered).chain(trimmed).find(passes)
    }
}
