//! The links inside a text, and which of them the pointer and the focus are on.

use std::ops::Range;

use temblor_core::accesskit::{Action, Node, Role};
use temblor_core::{Key, KeyPress, Modifiers};

/// A part of a text that leads somewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextLink {
    /// The bytes that it covers.
    pub range: Range<usize>,
    /// Its address, which may be any text that the app understands.
    pub url: String,
}

/// The user followed a link in a text. Nothing is opened unless the app does it.
///
/// The address is as the text gave it, so check one from a document before you open it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkClicked {
    /// The link's address.
    pub url: String,
}

/// A link's index is also its key as a part for screen readers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    /// In order, and not overlapping.
    list: Vec<TextLink>,
    pub(crate) hovered: Option<usize>,
    pub(crate) pressed: Option<usize>,
    pub(crate) focused: Option<usize>,
}

impl Links {
    /// Leaves out links that cover nothing of `text`. Where two overlap, the earlier ends early.
    pub(crate) fn new(text: &str, mut list: Vec<TextLink>) -> Self {
        list.sort_by_key(|link| link.range.start);
        let mut next = text.len();
        for TextLink { range, .. } in list.iter_mut().rev() {
            let [start, end] = [range.start, range.end].map(|it| text.floor_char_boundary(it));
            (*range, next) = (start..end.min(next), start);
        }
        list.retain(|link| !link.range.is_empty());
        Self { list, ..Self::default() }
    }

    pub(crate) fn all(&self) -> &[TextLink] {
        &self.list
    }

    /// The indices of the links that touch `range`.
    pub(crate) fn within(&self, range: &Range<usize>) -> Range<usize> {
        let first = self.list.partition_point(|link| link.range.end <= range.start);
        first..self.list.partition_point(|link| link.range.start < range.end).max(first)
    }

    /// The link that holds the grapheme at `offset`.
    pub(crate) fn at(&self, offset: usize) -> Option<usize> {
        self.within(&(offset..offset + 1)).next()
    }

    /// Moves the focus as a key asks, and says whether there was a link to go to. With no link
    /// focused, it goes forward to the first one after the offset `from`.
    pub(crate) fn step(&mut self, press: &KeyPress, from: usize) -> bool {
        let is_forward = match (press.key, press.modifiers.is_empty()) {
            (Key::Tab | Key::Right, true) => true,
            (Key::Left, true) => false,
            (Key::Tab, _) if press.modifiers == Modifiers::SHIFT => false,
            _ => return false,
        };
        let next = match (self.focused, is_forward) {
            (Some(index), true) => Some(index + 1).filter(|&next| next < self.list.len()),
            (Some(index), false) => index.checked_sub(1),
            (None, true) => self.within(&(from..usize::MAX)).next(),
            (None, false) => None,
        };
        self.focused = next.or(self.focused);
        next.is_some()
    }

    /// A link as screen readers get it.
    pub(crate) fn node(&self, index: usize, name: String) -> Node {
        let mut node = Node::new(Role::Link);
        node.set_label(name);
        node.set_url(&*self.list[index].url);
        for action in [Action::Click, Action::Focus, Action::ScrollIntoView] {
            node.add_action(action);
        }
        node
    }
}
