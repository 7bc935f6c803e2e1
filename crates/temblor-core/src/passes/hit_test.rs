//! Finds the node under a point, where nodes are at rest.

use temblor_paint::kurbo::Shape as _;
use temblor_paint::{Point, Rect};
use temblor_raster::NodeId;

use super::host::Shapes;
use crate::behavior::Hit;
use crate::style::{Modality, Overflow};
use crate::tree::{Flags, Node};

/// The frontmost node at a point of the window. Beside a modal overlay, it is that overlay.
pub(crate) fn hit_test(host: &impl Shapes, window: NodeId, point: Point) -> Option<NodeId> {
    let tree = host.tree();
    let on_overlay =
        tree.overlays(window).iter().rev().find_map(|&id| match tree.modality(id)? {
            Modality::Passive => None,
            Modality::Floating | Modality::Popup => hit_within(host, id, point),
            Modality::Modal => hit_within(host, id, point).or(Some(id)),
        });
    on_overlay.or_else(|| hit_within(host, window, point))
}

/// `point` is in the coordinates that the node's placement leads to.
fn hit_within(host: &impl Shapes, id: NodeId, point: Point) -> Option<NodeId> {
    let node = host.tree().get(id).filter(|node| takes_pointer(node))?;
    let point = node.placement().inverse() * point;
    let inside = node.bounds.size().to_rect().contains(point);
    let hit = if inside { host.hit(id, point) } else { Hit::Through };
    if hit == Hit::OverChildren {
        return Some(id);
    }
    let reaches_children = node.style.overflow == Overflow::Visible
        || (inside
            && host.outline(id).contains(point)
            && node.unreserved().is_none_or(|room| room.contains(point)));
    let scrolled = point + node.extras().scroll;
    let mut children = host
        .tree()
        .children_near(id, Rect::from_points(scrolled, scrolled))
        .take_while(|_| reaches_children);
    children.find_map(|child| hit_within(host, child, scrolled)).or_else(|| {
        let stops = inside && (hit != Hit::Through || host.tree().listeners(id).next().is_some());
        stops.then_some(id)
    })
}

fn takes_pointer(node: &Node) -> bool {
    // A dialog, a menu or a toast takes the pointer from the moment that it starts to fade in.
    let is_appearing =
        || node.takes_input() || (node.overlay().is_some() && node.is(Flags::WANTS_FRAME));
    node.is_shown()
        && !node.is(Flags::POINTER_THROUGH)
        && (node.extras().opacity > 0.0 || is_appearing())
}
