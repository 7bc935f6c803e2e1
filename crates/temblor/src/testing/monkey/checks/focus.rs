//! Checks that Tab goes on from the place of a focused node that went.
//!
//! The check presses Tab and then goes back by one. The old place must lie between the two nodes
//! that it reaches, so it needs to know nothing of focus scopes or of what Tab passes over.

use std::any::Any;

use temblor_core::{Direction, NodeId};

use super::{Rows, containers, name_of};
use crate::testing::Harness;

/// The focused node, and the order of the tree around it.
pub(in crate::testing::monkey) struct FocusPlace {
    node: NodeId,
    /// The overlay or window that it was in.
    layer: NodeId,
    order: Vec<NodeId>,
}

impl FocusPlace {
    pub(in crate::testing::monkey) fn on<S: Any>(screen: &Harness<S>) -> Option<Self> {
        let ui = screen.ui();
        let node = ui.focused(screen.window)?;
        let layer = containers(ui, node).last().unwrap_or(node);
        Some(Self { node, layer, order: ui.subtree(screen.window) })
    }

    /// Whether the node has gone and no heir has the focus. A place goes with its overlay.
    pub(in crate::testing::monkey) fn is_vacant<S: Any>(&self, screen: &Harness<S>) -> bool {
        let ui = screen.ui();
        ui.focused(screen.window).is_none()
            && !ui.is_reachable(self.node)
            && ui.is_reachable(self.layer)
    }

    pub(in crate::testing::monkey) fn check_tab<S: Any>(&self, screen: &mut Harness<S>) {
        let window = screen.window;
        screen.keys("Tab");
        let Some(next) = screen.ui().focused(window) else { return };
        let previous = screen.edit(|ui, _| {
            ui.move_focus(window, Direction::Previous);
            ui.focused(window)
        });
        // Tab stops in one row of a view at a time, and the step back may have found another row.
        let rows = Rows::on(screen);
        let row_of = |node| rows.around(screen.ui(), node);
        if previous.and_then(row_of).is_some_and(|row| Some(row) != row_of(self.node)) {
            return;
        }
        let index_of = |node| self.order.iter().position(|&other| other == node);
        let (Some(from), Some(place), Some(to)) =
            (previous.and_then(index_of), index_of(self.node), index_of(next))
        else {
            return;
        };
        // The order is a circle, so distances are counted forwards from the earlier node.
        let distance = |index: usize| (index + self.order.len() - from) % self.order.len();
        assert!(
            from == to || distance(place) <= distance(to),
            "{} went while it had the focus, and Tab did not go on from its place: it went to {}, which follows {}",
            name_of(screen, self.node),
            name_of(screen, next),
            name_of(screen, self.order[from])
        );
    }
}
