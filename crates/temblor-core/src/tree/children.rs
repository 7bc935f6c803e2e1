//! A node's parts and content, in one list with the parts first.

use temblor_raster::NodeId;

/// Removing a child shifts whichever side of the list is shorter, so emptying a long list from
/// either end takes time in proportion to its length. Inserting near the front fills the room that
/// this has left, so a move there leaves the hints of the other children true.
#[derive(Default)]
pub(crate) struct Children {
    ids: Vec<NodeId>,
    /// How many entries at the front of `ids` are unused.
    start: u32,
    /// How many unused entries have been dropped from the front, which keeps hints true.
    dropped: u32,
    part_count: u32,
}

/// Where a child was put. Later changes may shift the child, so the search for it only starts there.
#[derive(Clone, Copy, Default)]
pub(super) struct Hint(u32);

impl Children {
    pub(crate) fn all(&self) -> &[NodeId] {
        &self.ids[self.start as usize..]
    }

    pub(crate) fn parts(&self) -> &[NodeId] {
        &self.all()[..self.part_count as usize]
    }

    pub(crate) fn content(&self) -> &[NodeId] {
        &self.all()[self.part_count as usize..]
    }

    /// The hint for the child at `index` of [`all`](Self::all).
    pub(super) fn hint(&self, index: usize) -> Hint {
        Hint(self.dropped.wrapping_add(self.start).wrapping_add(index as u32))
    }

    /// The child's index in [`all`](Self::all).
    pub(super) fn position(&self, id: NodeId, Hint(hint): Hint) -> Option<usize> {
        let all = self.all();
        let guess = hint.wrapping_sub(self.hint(0).0).cast_signed().max(0) as usize;
        let (before, after) = all.split_at(guess.min(all.len()));
        // The search goes outwards, in blocks.
        let (mut earlier, mut later) = (before.rchunks(32), after.chunks(32));
        let mut passed = 0;
        while passed < all.len() {
            if let Some(index) = later.next().and_then(|it| it.iter().position(|&it| it == id)) {
                return Some(before.len() + passed + index);
            }
            if let Some(away) =
                earlier.next().and_then(|it| it.iter().rev().position(|&it| it == id))
            {
                return Some(before.len() - 1 - passed - away);
            }
            passed += 32;
        }
        None
    }

    /// Inserts at `index` among the parts or among the content, or else after the last of them.
    pub(super) fn insert(&mut self, index: usize, id: NodeId, is_part: bool) -> Hint {
        let index = match is_part {
            true => index.min(self.parts().len()),
            false => self.parts().len() + index.min(self.content().len()),
        };
        let start = self.start as usize;
        if start > 0 && index < self.all().len() / 2 {
            self.ids.copy_within(start..start + index, start - 1);
            self.ids[start - 1 + index] = id;
            self.start -= 1;
        } else {
            self.ids.insert(start + index, id);
        }
        self.part_count += u32::from(is_part);
        self.hint(index)
    }

    /// Removes the child at `index` of [`all`](Self::all).
    pub(super) fn remove(&mut self, index: usize) {
        self.part_count -= u32::from(index < self.parts().len());
        let start = self.start as usize;
        if index >= self.all().len() / 2 {
            self.ids.remove(start + index);
        } else {
            self.ids.copy_within(start..start + index, start + 1);
            self.start += 1;
        }
        if self.start as usize > self.all().len() {
            self.ids.drain(..self.start as usize);
            self.dropped = self.dropped.wrapping_add(std::mem::take(&mut self.start));
        }
    }

    /// Puts the same content in another order.
    pub(super) fn reorder_content(&mut self, order: &[NodeId]) {
        self.ids[(self.start + self.part_count) as usize..].copy_from_slice(order);
    }
}

#[cfg(test)]
mod tests {
    use slotmap::SlotMap;

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list_whatever_is_removed() {
        let mut ids = SlotMap::<NodeId, ()>::with_key();
        let (mut children, mut plain) = (Children::default(), Vec::new());
        for step in 0..2000_usize {
            let place = step * 7919 % (plain.len() + 1);
            if step % 400 < 220 || plain.is_empty() {
                let id = ids.insert(());
                plain.insert(place, (id, children.insert(place, id, false)));
            } else {
                let place = if step % 3 == 0 { place % plain.len() } else { 0 };
                let (id, hint) = plain.remove(place);
                assert_eq!(children.position(id, hint), Some(place));
                children.remove(place);
            }
            assert!(children.all().iter().eq(plain.iter().map(|(id, _)| id)));
        }
    }
}
