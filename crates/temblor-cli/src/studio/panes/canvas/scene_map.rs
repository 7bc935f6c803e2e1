//! Where a scene's nodes are on the canvas, what is under a point, and where a drop would land.

use temblor::prelude::*;
use temblor::{Overflow, Position};
use temblor_scene::{Properties, Role, Scene};

use crate::studio::editing::{Origin, Payload};
use crate::studio::look;
use crate::studio::model::{Editor, NodePath, Place, nodes};

/// The side of the badge that stands for a decorator.
const BADGE: f64 = 20.0;
/// A drop this near a container's edge goes beside the container, so that the user can aim
/// between two containers that touch.
const EDGE: f64 = 5.0;

pub(super) struct SceneMap {
    canvas: NodeId,
    pub scene: Scene,
    pub frame: NodeId,
    /// Each node comes before its children. That is the order of their paths, and of painting.
    pub nodes: Vec<SceneNode>,
}

/// A node of the scene.
pub(super) struct SceneNode {
    pub path: NodePath,
    pub id: NodeId,
    pub role: Role,
    pub caption: String,
    pub properties: Properties,
    /// For a decorator, its icon and the number of its parent's decorators that come before it.
    pub badge: Option<(Icon, usize)>,
}

pub(super) struct DropPosition {
    pub place: Place,
    /// The point in the parent where the node goes, unless it joins the parent's flow.
    pub at: Option<Point>,
    pub spot: DropSpot,
}

impl SceneMap {
    pub(super) fn new(canvas: NodeId, scene: Scene, editor: &Editor) -> Self {
        let mut badges_by_depth = Vec::new();
        let nodes = nodes(editor.root()).into_iter().filter_map(|(path, node)| {
            let (id, widget) = scene.node_at(&path).zip(editor.catalog().get(&node.type_name))?;
            badges_by_depth.resize(path.len() + 1, 0);
            let badge = (widget.role == Role::Decorator).then(|| {
                badges_by_depth[path.len()] += 1;
                (look::icon(widget), badges_by_depth[path.len()] - 1)
            });
            let (caption, properties) = (look::caption(node), node.properties.clone());
            Some(SceneNode { path, id, role: widget.role, caption, properties, badge })
        });
        let nodes = nodes.collect();
        Self { canvas, frame: scene.frame().unwrap_or(scene.root()), scene, nodes }
    }

    pub(super) fn node(&self, path: &[usize]) -> Option<&SceneNode> {
        Some(&self.nodes[self.nodes.binary_search_by(|node| node.path[..].cmp(path)).ok()?])
    }

    /// From a node's coordinates to the canvas's.
    pub(super) fn to_canvas(&self, ui: &Ui, node: NodeId) -> Affine {
        let transform = ui.to_window(self.canvas).inverse() * ui.to_window(node);
        if transform.is_finite() { transform } else { Affine::IDENTITY }
    }

    pub(super) fn rect_of(&self, ui: &Ui, node: NodeId) -> Rect {
        self.to_canvas(ui, node).transform_rect_bbox(ui.bounds(node).size().to_rect())
    }

    /// Where a node is on the canvas, if it shows. A decorator is a badge on its parent's top edge.
    pub(super) fn rect(&self, ui: &Ui, node: &SceneNode) -> Option<Rect> {
        let shown = |node| Some(node).filter(|&node| ui.contains(node) && ui.is_shown(node));
        let Some((_, rank)) = node.badge else { return Some(self.rect_of(ui, shown(node.id)?)) };
        let parent = self.rect_of(ui, shown(self.node(node.path.split_last()?.1)?.id)?);
        let middle = (parent.x1 - (rank as f64 + 1.0) * (BADGE + 2.0), parent.y0);
        Some(Rect::from_center_size(middle, (BADGE, BADGE)).round())
    }

    fn covers(&self, ui: &Ui, node: &SceneNode, point: Point) -> bool {
        if node.badge.is_some() {
            return self.rect(ui, node).is_some_and(|badge| badge.contains(point));
        }
        // A line, or an empty label, is too thin to point at without some help.
        let roomy = |rect: Rect| {
            Rect::from_center_size(rect.center(), (rect.width().max(8.0), rect.height().max(8.0)))
        };
        let clips = |&node: &NodeId| ui.style(node).overflow != Overflow::Visible;
        self.rect(ui, node).is_some_and(|rect| roomy(rect).contains(point))
            && (ui.lineage(node.id).skip(1).take_while(|&node| node != self.canvas))
                .filter(clips)
                .all(|node| self.rect_of(ui, node).contains(point))
    }

    /// The frontmost node at a point.
    pub(super) fn pick(&self, ui: &Ui, point: Point) -> Option<&SceneNode> {
        let under = || self.nodes.iter().rev().filter(|node| self.covers(ui, node, point));
        under().find(|node| node.badge.is_some()).or_else(|| under().next())
    }

    /// The frontmost node at a point that can hold the payload.
    pub(super) fn container(&self, ui: &Ui, payload: &Payload, point: Point) -> Option<&SceneNode> {
        let is_well_inside = |node: &SceneNode| {
            let rect = self.rect_of(ui, node.id);
            let is_small = rect.size().min_side() < 4.0 * EDGE;
            payload.role == Role::Decorator
                || node.path.is_empty()
                || is_small
                || rect.inset(-EDGE).contains(point)
        };
        self.nodes.iter().rev().find(|node| {
            node.role.takes(payload.role)
                && !payload.holds(&node.path)
                && self.covers(ui, node, point)
                && is_well_inside(node)
        })
    }

    pub(super) fn aim(&self, ui: &Ui, payload: &Payload, point: Point) -> Option<DropPosition> {
        let container = self.container(ui, payload, point)?;
        let place = Place { parent: container.path.clone(), index: usize::MAX };
        let spot = DropSpot {
            mark: self.rect_of(ui, container.id),
            name: format!("Into {}", container.caption),
        };
        let mut position = DropPosition { place, at: None, spot };
        if payload.role == Role::Decorator {
            return Some(position);
        }
        let style = ui.style(container.id);
        let is_free = matches!(&payload.origin, Origin::Scene(path) if self.node(path)?.properties.contains_key("at"));
        if is_free || (style.flow == Flow::Stack && ui.downcast::<Panel>(container.id).is_some()) {
            position.at = Some(self.to_canvas(ui, container.id).inverse() * point)
                .filter(|at| at.is_finite());
            return Some(position);
        }
        let children =
            (0..).map_while(|index| self.node(&[&container.path[..], &[index]].concat()));
        let in_flow = children.enumerate().filter_map(|(index, child)| {
            let flows = child.badge.is_none() && ui.style(child.id).position == Position::InFlow;
            Some((index, self.rect(ui, child).filter(|_| flows)?))
        });
        let distance = |rect: &Rect| {
            point.distance(Point::new(
                point.x.min(rect.x1).max(rect.x0),
                point.y.min(rect.y1).max(rect.y0),
            ))
        };
        if let Some((index, rect)) =
            in_flow.min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)))
        {
            let is_column = style.flow == Flow::Column;
            let is_after =
                if is_column { point.y > rect.center().y } else { point.x > rect.center().x };
            let half_gap =
                (style.gap * self.to_canvas(ui, container.id).determinant().abs().sqrt() / 2.0)
                    .min(12.0);
            let beside =
                |near: f64, far: f64| if is_after { far + half_gap } else { near - half_gap };
            let (x, y) = (beside(rect.x0, rect.x1), beside(rect.y0, rect.y1));
            position.spot.mark = if is_column {
                Rect { y0: y, y1: y, ..rect }
            } else {
                Rect { x0: x, x1: x, ..rect }
            };
            let is_reversed =
                !is_column && ui.direction_of(container.id) == LayoutDirection::RightToLeft;
            position.place.index = index + usize::from(is_after != is_reversed);
        }
        Some(position)
    }
}
