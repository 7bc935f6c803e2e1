//! Gives menu items keys that last while other items come and go.
//!
//! The app edits its items as a plain `Vec`, and often builds them anew. So after each change the
//! items are matched with those from before: an item keeps its key if it has the same label and
//! command, in the same submenu. Any other item gets a key that has never been used.

use std::collections::{HashMap, VecDeque};

use super::MenuItem;

/// The commands and keys of the items that have one label, under one submenu's key.
type Known<C> = HashMap<(Option<usize>, String), VecDeque<(Option<C>, usize)>>;

#[derive(Debug)]
pub(super) struct Keys<C> {
    known: Known<C>,
    unused: usize,
}

impl<C: Clone + PartialEq> Keys<C> {
    pub(super) fn new() -> Self {
        Self { known: Known::new(), unused: 0 }
    }

    /// The key of each item, with each submenu before its own items.
    pub(super) fn assign(&mut self, items: &[MenuItem<C>]) -> Vec<usize> {
        let (mut former, mut keys) = (std::mem::take(&mut self.known), Vec::new());
        self.assign_under(None, items, &mut former, &mut keys);
        keys
    }

    fn assign_under(
        &mut self,
        submenu: Option<usize>,
        items: &[MenuItem<C>],
        former: &mut Known<C>,
        keys: &mut Vec<usize>,
    ) {
        for item in items {
            let name = (submenu, item.label().to_owned());
            let kept = former.get_mut(&name).and_then(|namesakes| {
                let index = namesakes.iter().position(|(command, _)| *command == item.command)?;
                namesakes.remove(index)
            });
            let (command, key) = kept.unwrap_or_else(|| {
                self.unused += 1;
                (item.command.clone(), self.unused)
            });
            self.known.entry(name).or_default().push_back((command, key));
            keys.push(key);
            self.assign_under(Some(key), &item.items, former, keys);
        }
    }
}
