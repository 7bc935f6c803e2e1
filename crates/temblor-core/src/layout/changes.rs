//! Finds out how far a change reaches, so that layout does no work beyond that.
//!
//! A node whose content has changed is asked again all that its container has ever asked of it. If
//! the answers are the same, the container cannot tell that anything has changed, and only the
//! inside of the node is laid out. Otherwise the container has changed too, and is asked in its turn.

use std::collections::BinaryHeap;
use std::rc::Rc;

use taffy::Size;
use temblor_raster::NodeId;

use super::{LayoutHost, Solver};
use crate::tree::{Question, Reach};

impl<H: LayoutHost> Solver<'_, H> {
    /// Brings the sizes that are kept up to date. It gives the nodes that kept their size and have
    /// placed their children anew, the innermost first.
    pub(crate) fn take_in_changes(&mut self, window: NodeId) -> Vec<NodeId> {
        self.0.memory().begin_pass();
        let tree = self.0.tree_mut();
        let starts = tree.take_layout_starts(window);
        // The deepest go first, so that no node is asked while something in it is out of date.
        let mut changed: BinaryHeap<_> =
            starts.into_iter().map(|id| (tree.lineage(id).count(), id)).collect();
        let mut rearranged = Vec::new();
        while let Some((depth, id)) = changed.pop() {
            while changed.peek() == Some(&(depth, id)) {
                changed.pop();
            }
            let node = self.node(id);
            match node.container().filter(|_| node.is_visible()) {
                Some(container) if !self.is_change_contained(id, container) => {
                    self.notes(id).forget_sizes();
                    changed.push((depth - 1, container));
                }
                Some(_) => rearranged.push(id),
                None => self.notes(id).forget_sizes(),
            }
        }
        rearranged
    }

    /// Asks the node its questions again, and says whether its container can stay as it is.
    fn is_change_contained(&mut self, id: NodeId, container: NodeId) -> bool {
        // A container that has lost its answers is laid out anyway.
        if !self.node(id).is_shown() || !self.node(container).layout.has_been_placed() {
            return false;
        }
        let reach = Reach::passed_on_by(self.node(id));
        let Some(answers) = self.notes(id).solving.as_mut().and_then(|it| it.cache.take()) else {
            return false;
        };
        let last = answers.len() - 1;
        let is_same = answers.into_iter().enumerate().all(|(index, (question, former))| {
            let size = self.answer(id, question);
            match question.differences(former, size) {
                Size { width: false, height: false } => true,
                Size { width: true, height: false } if index < last => {
                    self.has_wider_sibling(id, container, question, former.width.max(size.width))
                }
                _ => false,
            }
        });
        is_same && Reach::passed_on_by(self.node(id)) == reach
    }

    /// Whether another child in the same column of a list or a long grid asks for at least this
    /// width. A column is as wide as its widest child, so a narrower child's width does not matter.
    fn has_wider_sibling(
        &self,
        id: NodeId,
        container: NodeId,
        question: Question,
        width: f32,
    ) -> bool {
        let (node, parent) = (self.node(id), self.node(container));
        let stretches = node.style.stretches_across(&parent.style);
        let Some(columns) = parent.layout.regular_columns.filter(|_| stretches).map(usize::from)
        else {
            return false;
        };
        let siblings = &parent.laid_out;
        let column = match columns {
            1 => Some(0),
            _ => siblings.iter().position(|&sibling| sibling == id).map(|index| index % columns),
        };
        // The widest of numbered rows come last.
        column.into_iter().flat_map(|column| siblings[column..].iter().step_by(columns).rev()).any(
            |&other| {
                let sibling = self
                    .0
                    .tree()
                    .get(other)
                    .filter(|it| other != id && Rc::ptr_eq(&it.style, &node.style));
                let answer = sibling.and_then(|it| it.layout.solving.as_ref()?.cache.get(question));
                answer.is_some_and(|size| size.width >= width)
            },
        )
    }
}
