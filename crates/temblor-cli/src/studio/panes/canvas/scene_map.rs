//! Where a scene's nodes are on the board, what is under a point, and where a drop would land.

use temblor::prelude::*;
use temblor::{Overflow, Position};
use temblor_scene::{Properties, Role, Scene};

use crate::studio::editing::{Origin, Payload};
use crate::studio::look;
use crate::studio::model::{Editor, NodePath, Place, nodes};

/// The side of the badge that stands for a decorator.
const BADGE: f64 = 20.0;
/// This near a container's edge a drop goes beside it, so that the gap between two can be hit.
const EDGE: f64 = 5.0;

pub(super) struct SceneMap {
    board: NodeId,
    pub scene: Scene,
    pub frame: NodeId,
    /// Each before its children, which is the order of their paths and of painting.
    pub parts: Vec<Part>,
}

/// A node of the scene.
pub(super) struct Part {
    pub path: NodePath,
    pub node: NodeId,
    pub role: Role,
    pub caption: String,
    pub properties: Properties,
    /// For a decorator, its icon and how many of its parent's come before it.
    pub badge: Option<(Icon, usize)>,
}

pub(super) struct Landing {
    pub place: Place,
    /// Where in the parent, if it is not to join the flow.
    pub at: Option<Point>,
    pub spot: DropSpot,
}

impl SceneMap {
    pub(super) fn new(board: NodeId, scene: Scene, editor: &Editor) -> Self {
        let mut badges_by_depth = Vec::new();
        let parts = nodes(editor.document()).into_iter().filter_map(|(path, node)| {
            let (id, widget) = scene.node_at(&path).zip(editor.catalog().get(&node.type_name))?;
            badges_by_depth.resize(path.len() + 1, 0);
            let badge = (widget.role == Role::Decorator).then(|| {
                badges_by_depth[path.len()] += 1;
                (look::icon(widget), badges_by_depth[path.len()] - 1)
            });
            let (caption, properties) = (look::caption(node), node.properties.clone());
            Some(Part { path, node: id, role: widget.role, caption, properties, badge })
        });
        let parts = parts.collect();
        Self { board, frame: scene.frame().unwrap_or(scene.root()), scene, parts }
    }

    pub(super) fn part(&self, path: &[usize]) -> Option<&Part> {
        Some(&self.parts[self.parts.binary_search_by(|part| part.path[..].cmp(path)).ok()?])
    }

    /// From a node's coordinates to the board's.
    pub(super) fn to_board(&self, ui: &Ui, node: NodeId) -> Affine {
        let transform = ui.to_window(self.board).inverse() * ui.to_window(node);
        if transform.is_finite() { transform } else { Affine::IDENTITY }
    }

    pub(super) fn rect_of(&self, ui: &Ui, node: NodeId) -> Rect {
        self.to_board(ui, node).transform_rect_bbox(ui.bounds(node).size().to_rect())
    }

    /// Where a part is on the board, if it shows. A decorator is a badge on its parent's top edge.
    pub(super) fn rect(&self, ui: &Ui, part: &Part) -> Option<Rect> {
        let shown = |node| Some(node).filter(|&node| ui.contains(node) && ui.is_shown(node));
        let Some((_, rank)) = part.badge else { return Some(self.rect_of(ui, shown(part.node)?)) };
        let parent = self.rect_of(ui, shown(self.part(part.path.split_last()?.1)?.node)?);
        let middle = (parent.x1 - (rank as f64 + 1.0) * (BADGE + 2.0), parent.y0);
        Some(Rect::from_center_size(middle, (BADGE, BADGE)).round())
    }

    fn covers(&self, ui: &Ui, part: &Part, point: Point) -> bool {
        if part.badge.is_some() {
            return self.rect(ui, part).is_some_and(|badge| badge.contains(point));
        }
        // A line, or an empty label, is too thin to point at without some help.
        let roomy = |rect: Rect| {
            Rect::from_center_size(rect.center(), (rect.width().max(8.0), rect.height().max(8.0)))
        };
        let clips = |&node: &NodeId| ui.style(node).overflow != Overflow::Visible;
        self.rect(ui, part).is_some_and(|rect| roomy(rect).contains(point))
            && (ui.lineage(part.node).skip(1).take_while(|&node| node != self.board))
                .filter(clips)
                .all(|node| self.rect_of(ui, node).contains(point))
    }

    /// The frontmost part at a point.
    pub(super) fn pick(&self, ui: &Ui, point: Point) -> Option<&Part> {
        let under = || self.parts.iter().rev().filter(|part| self.covers(ui, part, point));
        under().find(|part| part.badge.is_some()).or_else(|| under().next())
    }

    /// The frontmost part at a point that can hold the payload.
    pub(super) fn host(&self, ui: &Ui, payload: &Payload, point: Point) -> Option<&Part> {
        let is_well_inside = |part: &Part| {
            let rect = self.rect_of(ui, part.node);
            let is_small = rect.size().min_side() < 4.0 * EDGE;
            payload.role == Role::Decorator
                || part.path.is_empty()
                || is_small
                || rect.inset(-EDGE).contains(point)
        };
        self.parts.iter().rev().find(|part| {
            part.role.takes(payload.role)
                && !payload.holds(&part.path)
                && self.covers(ui, part, point)
                && is_well_inside(part)
        })
    }

    pub(super) fn aim(&self, ui: &Ui, payload: &Payload, point: Point) -> Option<Landing> {
        let host = self.host(ui, payload, point)?;
        let place = Place { parent: host.path.clone(), index: usize::MAX };
        let spot =
            DropSpot { mark: self.rect_of(ui, host.node), name: format!("Into {}", host.caption) };
        let mut landing = Landing { place, at: None, spot };
        if payload.role == Role::Decorator {
            return Some(landing);
        }
        let style = ui.style(host.node);
        let is_free = matches!(&payload.origin, Origin::Scene(path) if self.part(path)?.properties.contains_key("at"));
        if is_free || (style.flow == Flow::Stack && ui.downcast::<Panel>(host.node).is_some()) {
            landing.at =
                Some(self.to_board(ui, host.node).inverse() * point).filter(|at| at.is_finite());
            return Some(landing);
        }
        let children = (0..).map_while(|index| self.part(&[&host.path[..], &[index]].concat()));
        let in_flow = children.enumerate().filter_map(|(index, child)| {
            let flows = child.badge.is_none() && ui.style(child.node).position == Position::InFlow;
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
            let half_gap = (style.gap * self.to_board(ui, host.node).determinant().abs().sqrt()
                / 2.0)
                .min(12.0);
            let beside =
                |near: f64, far: f64| if is_after { far + half_gap } else { near - half_gap };
            let (x, y) = (beside(rect.x0, rect.x1), beside(rect.y0, rect.y1));
            landing.spot.mark = if is_column {
                Rect { y0: y, y1: y, ..rect }
            } else {
                Rect { x0: x, x1: x, ..rect }
            };
            landing.place.index = index + usize::from(is_after);
        }
        Some(landing)
    }
}
