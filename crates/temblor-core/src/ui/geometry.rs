//! Where nodes are at rest. Paint wrappers have no say in any of this.

use temblor_paint::kurbo::Shape as _;
use temblor_paint::{Affine, Point, Rect, RoundedRect, Size};

use crate::passes::update::Task;
use crate::{Hit, Modality, NodeId, Overflow, Ui};

impl Ui {
    /// Where the last layout put the node in its parent, before its own transform and any scrolling.
    #[track_caller]
    pub fn bounds(&self, node: impl Into<NodeId>) -> Rect {
        self.node(node.into()).bounds
    }

    /// The smallest rectangle around the node, in its window's logical pixels.
    #[track_caller]
    pub fn window_bounds(&self, node: impl Into<NodeId>) -> Rect {
        let id = node.into();
        self.to_window(id).transform_rect_bbox(self.bounds(id).size().to_rect())
    }

    /// From the node's coordinates to its window's logical pixels. A decorator has its parent's.
    #[track_caller]
    pub fn to_window(&self, node: impl Into<NodeId>) -> Affine {
        let mut node = self.node(node.into());
        if let Some(parent) = node.parent.filter(|_| node.is_decorator()) {
            node = &self.nodes[parent];
        }
        let mut transform = node.placement();
        while let Some(container) = node.container() {
            node = &self.nodes[container];
            transform = node.placement() * transform.then_translate(-node.scroll);
        }
        transform
    }

    /// The node's visible edge, in its own coordinates. See [`Widget::outline`](crate::Widget::outline).
    #[track_caller]
    pub fn outline(&self, node: impl Into<NodeId>) -> RoundedRect {
        let id = node.into();
        let (node, theme) = (self.node(id), self.theme_of(id));
        let size = node.bounds.size();
        node.widget
            .as_ref()
            .map_or(size.to_rounded_rect(0.0), |widget| widget.outline(&theme, size))
    }

    /// The room that the node's children take, with its padding: what there is to scroll through.
    #[track_caller]
    pub fn content_size(&self, node: impl Into<NodeId>) -> Size {
        let node = self.node(node.into());
        let children = node.children.iter().map(|&child| &self.nodes[child]);
        children.filter(|child| child.is_in_parent()).fold(Size::ZERO, |size, child| {
            let far = child.bounds + child.style.margin + node.style.padding;
            Size::new(size.width.max(far.x1), size.height.max(far.y1))
        })
    }

    /// Scrolls the node's ancestors as far as needed to show it, after the next layout.
    #[track_caller]
    pub fn reveal(&mut self, node: impl Into<NodeId>) {
        let id = node.into();
        self.node(id);
        self.tasks.push_back(Task::Reveal(id, None));
    }

    /// As [`reveal`](Self::reveal), for a rectangle in the node's coordinates.
    #[track_caller]
    pub fn reveal_rect(&mut self, node: impl Into<NodeId>, rect: Rect) {
        let id = node.into();
        self.node(id);
        self.tasks.push_back(Task::Reveal(id, Some(rect)));
    }

    /// The frontmost node at a point of the window that `window` is in, as of the last layout.
    ///
    /// Beside a modal overlay, it is that overlay.
    #[track_caller]
    pub fn hit_test(&self, window: impl Into<NodeId>, point: Point) -> Option<NodeId> {
        let viewport = self.viewport(window.into());
        for &id in viewport.overlays.iter().rev() {
            let Some(overlay) = self.nodes.get(id).and_then(|node| node.overlay()) else {
                continue;
            };
            let hit = match overlay.modality {
                Modality::Passive => None,
                Modality::Floating | Modality::Popup => self.hit_within(id, point),
                Modality::Modal => self.hit_within(id, point).or(Some(id)),
            };
            if hit.is_some() {
                return hit;
            }
        }
        self.hit_within(viewport.window, point)
    }

    /// `point` is in the coordinates that the node's placement leads to.
    fn hit_within(&self, id: NodeId, point: Point) -> Option<NodeId> {
        let node = self.nodes.get(id).filter(|node| node.shown && !node.pointer_through)?;
        // A dialog or a menu takes the pointer from the moment that it starts to fade in.
        if node.opacity == 0.0
            && !matches!(self.modality(id), Some(Modality::Modal | Modality::Popup))
        {
            return None;
        }
        let (point, size) = (node.placement().inverse() * point, node.bounds.size());
        let inside = size.to_rect().contains(point);
        let hit = match &node.widget {
            Some(widget) if inside => widget.hit(size, point),
            _ => Hit::Through,
        };
        if hit == Hit::OverChildren {
            return Some(id);
        }
        let reaches_children = node.style.overflow == Overflow::Visible
            || (inside
                && self.outline(id).contains(point)
                && node.unreserved().is_none_or(|room| room.contains(point)));
        let mut children = node.layout.children.iter().rev().take_while(|_| reaches_children);
        children.find_map(|&child| self.hit_within(child, point + node.scroll)).or_else(|| {
            let stops = inside && (hit != Hit::Through || self.listeners(id).next().is_some());
            stops.then_some(id)
        })
    }
}
