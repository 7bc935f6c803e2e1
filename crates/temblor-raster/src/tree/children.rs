//! Updating the group that holds a node's children, with one link for each.

use temblor_paint::DeviceRect;

use super::{Group, GroupId, Stage, Update};
use crate::NodeId;
use crate::item::{Context, Item, Link, Mark};
use crate::resolve::is_drawable;
use crate::scene::Node;
use crate::space::Offset;

impl Update<'_> {
    /// Puts the links in the order of `children`, matching them by node. Those that have gone or
    /// changed places are damaged.
    pub(super) fn rearrange(
        &mut self,
        children: &[NodeId],
        context: Context,
        items: &mut Vec<Item>,
    ) {
        let start = self.tree.retired.len();
        self.tree.retired.append(items);
        self.tree.positions.clear();
        for (position, item) in self.tree.retired.iter().enumerate().skip(start) {
            let node = item.link().map(|link| self.tree.groups[link.group].node);
            self.tree.positions.extend(node.map(|node| (node, position)));
        }

        items.reserve_exact(children.len());
        let mut furthest = 0;
        for &child in children {
            let Some(position) = self.tree.positions.remove(&child) else {
                let group = self.tree.groups.insert(Group::new(child, Stage::Content));
                items.push(unmoved_link(group, context, DeviceRect::EMPTY, DeviceRect::EMPTY));
                continue;
            };
            let taken =
                unmoved_link(GroupId::default(), context, DeviceRect::EMPTY, DeviceRect::EMPTY);
            let item = std::mem::replace(&mut self.tree.retired[position], taken);
            if position < furthest {
                self.tree.damage.push(item.bounds);
            }
            furthest = furthest.max(position);
            items.push(item);
        }
        while self.tree.retired.len() > start
            && let Some(gone) = self.tree.retired.pop()
        {
            self.tree.damage.push(gone.bounds);
            if let Some(link) = gone.link() {
                self.free(link.group);
            }
        }
    }

    /// Brings the link to one child up to date, and all below it.
    pub(super) fn update_child(
        &mut self,
        parent: GroupId,
        child: NodeId,
        context: Context,
        item: &mut Item,
    ) {
        let Mark::Link(link) = &mut item.mark else { return };
        let node = self.scene.node(child);
        let unwrapped = self.start_at_first_stage(link, node);
        let old = *link;
        let transform = context.basis * node.placement.transform;
        *link = if is_drawable(transform) {
            Link { group: old.group, ..Link::direct(transform, context, DeviceRect::EVERYTHING) }
        } else {
            Link { clip: DeviceRect::EMPTY, ..old }
        };
        let was_shown = !old.clip.is_empty();
        let bounds = self.follow(link, was_shown.then_some(&old), parent);
        if unwrapped || *link != old {
            self.tree.damage.extend([item.bounds, bounds]);
        }
        item.bounds = bounds;
    }

    /// Puts a group for the node's wrappers between `link` and the content, or takes it out again.
    /// Tells whether it took one out.
    fn start_at_first_stage(&mut self, link: &mut Link, node: &Node) -> bool {
        let group = &mut self.tree.groups[link.group];
        let wrapped = node.keeps_its_layer() || node.placement.opacity < 1.0;
        let node_id = group.node;
        match group.stage {
            Stage::Content if wrapped && group.context.is_none() => {
                group.stage = Stage::Wrappers;
                false
            }
            Stage::Content if wrapped => {
                // It starts as a wrapper that does nothing, so that the usual comparison finds the rest.
                let mut wrappers = Group::new(node_id, Stage::Wrappers);
                let (content, bounds) = (link.group, group.whole.bounds);
                wrappers.items.push(unmoved_link(
                    content,
                    link.context,
                    DeviceRect::EVERYTHING,
                    bounds,
                ));
                link.group = self.tree.groups.insert(wrappers);
                false
            }
            Stage::Wrappers if !wrapped => {
                let content = group.items.iter().position(|item| item.link().is_some());
                let content =
                    content.and_then(|index| group.items.swap_remove(index).link().copied());
                self.free(link.group);
                link.group = match content {
                    Some(content) => content.group,
                    None => self.tree.groups.insert(Group::new(node_id, Stage::Content)),
                };
                self.layers.remove(link.group);
                self.tree.groups[link.group].motion = Default::default();
                true
            }
            _ => false,
        }
    }
}

fn unmoved_link(group: GroupId, context: Context, clip: DeviceRect, bounds: DeviceRect) -> Item {
    let link = Link { group, context, warp: None, offset: Offset::default(), clip };
    Item { bounds, depth: 0, mark: Mark::Link(link) }
}
