//! What an app can say about how the focus moves among the nodes of a group.

use temblor_raster::NodeId;

use super::Direction;
use crate::tree::Tree;

/// Few nodes have any, so they are kept among a node's data.
#[derive(Default)]
pub(crate) struct FocusRules {
    pub wraps: bool,
    pub remembers: bool,
    /// Where the focus last was inside the node, if it remembers.
    last: Option<NodeId>,
    pub neighbours: Vec<(Direction, NodeId)>,
}

pub(super) fn of(id: NodeId, tree: &Tree) -> Option<&FocusRules> {
    tree[id].extras().data.get()
}

/// Has the groups around a node note that it has the focus.
pub(super) fn remember(id: NodeId, tree: &mut Tree) {
    let remembers = |&group: &NodeId| of(group, tree).is_some_and(|rules| rules.remembers);
    for group in Vec::from_iter(tree.lineage(id).filter(remembers)) {
        tree.data_mut(group).get_or_default::<FocusRules>().last = Some(id);
    }
}

/// The node that a group remembers, if that can still take the focus there.
pub(super) fn remembered(group: NodeId, tree: &Tree) -> Option<NodeId> {
    let last = of(group, tree).filter(|rules| rules.remembers)?.last;
    last.filter(|&id| tree.can_focus(id) && tree.is_within(id, group))
}

/// Where the focus goes when it is given to a node or a group.
pub(super) fn entrance(id: NodeId, tree: &Tree) -> Option<NodeId> {
    remembered(id, tree).or_else(|| Some(entering(tree.first_focusable(id)?, id, tree)))
}

/// Where the focus goes that comes to `target` from `outside`: the outermost group that it enters has the say.
pub(super) fn entering(target: NodeId, outside: NodeId, tree: &Tree) -> NodeId {
    let entered = tree.lineage(target).take_while(|&group| !tree.is_within(outside, group));
    entered.filter_map(|group| remembered(group, tree)).last().unwrap_or(target)
}

/// The neighbour that the node, or a group that the focus would leave with it, has been given.
pub(super) fn neighbour(
    id: NodeId,
    direction: Direction,
    usual: Option<NodeId>,
    tree: &Tree,
) -> Option<NodeId> {
    let is_left = |&group: &NodeId| group == id || !tree.is_still_within(usual, group);
    tree.lineage(id).take_while(is_left).find_map(|group| {
        let &(_, next) = of(group, tree)?.neighbours.iter().find(|(way, _)| *way == direction)?;
        tree.get(next).filter(|node| node.window == tree[id].window)?;
        entrance(next, tree)
    })
}
