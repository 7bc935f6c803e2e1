//! Where the scene's nodes are on the canvas, and what is under a point.
//!
//! The map keeps nothing. It asks the editor, the built scene and the tree, and its walks leave out
//! each subtree that is out of view, so their cost does not grow with the scene.

use temblor::prelude::*;
use temblor::{Overflow, Position};
use temblor_scene::{Node, Role, WidgetType};

use super::geometry::Geometry;
use super::stage::Stage;
use crate::studio::model::{Editor, NodePath};

/// The side of the badge that stands for a decorator.
const BADGE: f64 = 20.0;
/// A line, or an empty label, is too thin to point at, so it counts as this thick.
const LEAST_TARGET: f64 = 8.0;
/// Inside a widget that is smaller than this on the canvas, nothing is marked or picked.
const SPECK: f64 = 6.0;

#[derive(Clone, Copy)]
pub(super) struct SceneMap<'a> {
    pub ui: &'a Ui,
    pub editor: &'a Editor,
    pub stage: &'a Stage,
}

/// A node of the scene, with its widget.
pub(super) struct SceneNode<'a> {
    pub path: NodePath,
    pub id: NodeId,
    pub node: &'a Node,
    /// A slot has no type.
    pub widget: Option<&'a WidgetType>,
}

/// A widget that is in view.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub id: NodeId,
    /// Where it is on the canvas. For a decorator, that is its badge.
    pub rect: Rect,
    /// The part of the canvas that its ancestors let it show in.
    pub clip: Rect,
    pub is_badge: bool,
}

impl SceneNode<'_> {
    pub(super) fn role(&self) -> Role {
        self.widget.map_or(Role::Leaf, |widget| widget.role)
    }

    pub(super) fn takes(&self, role: Role) -> bool {
        self.widget.is_some_and(|widget| widget.role.takes(role))
    }
}

impl Sighting {
    fn covers(&self, point: Point) -> bool {
        let size = self.rect.size().max(Size::new(LEAST_TARGET, LEAST_TARGET));
        Rect::from_center_size(self.rect.center(), size).contains(point)
            && self.clip.contains(point)
    }
}

impl<'a> SceneMap<'a> {
    pub(super) fn node(self, path: &[usize]) -> Option<SceneNode<'a>> {
        let id = self.stage.scene.node_at(path).filter(|&id| self.ui.contains(id))?;
        self.node_with(path.to_vec(), id)
    }

    /// The node that a widget was built from. What is inside a use has none.
    pub(super) fn node_of(self, id: NodeId) -> Option<SceneNode<'a>> {
        self.node_with(self.stage.scene.path_of(id)?, id)
    }

    fn node_with(self, path: NodePath, id: NodeId) -> Option<SceneNode<'a>> {
        let node = self.editor.root().descendant(&path)?;
        let widget = self.editor.document().widget_type(node, self.editor.catalog());
        Some(SceneNode { path, id, node, widget })
    }

    /// Whether the node is the root or a screen, which other nodes stand on, and which cannot be dragged.
    pub(super) fn is_ground(self, node: &SceneNode) -> bool {
        node.path.is_empty() || self.stage.artboards.is_screen(node.id)
    }

    /// The nodes at these paths that can be moved, in the scene's order. One that is inside another
    /// is left out, because it moves with that one.
    pub(super) fn movable(self, paths: &[NodePath]) -> Vec<SceneNode<'a>> {
        let nodes = paths.iter().filter_map(|path| self.node(path));
        let mut nodes: Vec<_> = nodes.filter(|node| !self.is_ground(node)).collect();
        nodes.sort_by(|a, b| a.path.cmp(&b.path));
        nodes.dedup_by(|later, earlier| later.path.starts_with(&earlier.path));
        nodes
    }

    pub(super) fn rect_of(self, widget: NodeId) -> Rect {
        self.stage.rect_of(self.ui, widget)
    }

    /// Where a widget is on the canvas, if it shows. A decorator is a badge on its parent's top edge.
    pub(super) fn rect(self, widget: NodeId) -> Option<Rect> {
        let ui = self.ui;
        if !ui.is_decorator(widget) {
            return ui.is_shown(widget).then(|| self.rect_of(widget));
        }
        let parent = ui.parent(widget).filter(|&parent| ui.is_shown(parent))?;
        let before = ui.children(parent).iter().take_while(|&&it| it != widget);
        Some(badge(self.rect_of(parent), before.filter(|&&it| self.has_badge(it)).count()))
    }

    fn has_badge(self, widget: NodeId) -> bool {
        self.ui.is_decorator(widget) && self.stage.scene.path_of(widget).is_some()
    }

    pub(super) fn geometry(self, node: &SceneNode) -> Option<Geometry> {
        let ui = self.ui;
        let parent =
            ui.parent(node.id).filter(|_| !ui.is_decorator(node.id) && ui.is_shown(node.id))?;
        let to_canvas = self.stage.layout_to_canvas(ui, parent);
        let margin = ui.style(node.id).margin;
        Some(Geometry {
            path: node.path.clone(),
            is_window: node.path.is_empty() && self.editor.component().is_none(),
            properties: node.node.properties.clone(),
            bounds: self.layout_bounds(parent)(node.id),
            margin: Vec2::new(margin.x0, margin.y0),
            to_canvas,
        })
    }

    /// A function that gives the box of a child of `parent`, in the coordinates that `at` has.
    pub(super) fn layout_bounds(self, parent: NodeId) -> impl Fn(NodeId) -> Rect {
        let (ui, stage) = (self.ui, self.stage);
        let signs = stage.to_canvas(ui, parent).determinant()
            * stage.layout_to_canvas(ui, parent).determinant();
        let width = ui.bounds(parent).width();
        move |child| match ui.bounds(child) {
            bounds if signs < 0.0 => {
                Rect { x0: width - bounds.x1, x1: width - bounds.x0, ..bounds }
            }
            bounds => bounds,
        }
    }

    pub(super) fn is_in_flow(self, widget: NodeId) -> bool {
        !self.ui.is_decorator(widget)
            && self.ui.is_shown(widget)
            && self.ui.style(widget).position == Position::InFlow
    }

    /// The widgets in view, in the order that they are painted.
    pub(super) fn in_view(self) -> Vec<Sighting> {
        let (mut found, window) = (Vec::new(), self.stage.window(self.ui));
        // A child may lie outside its parent, so a parent that is just out of view is looked into too.
        let around = window.inset(window.size().max_side() / 2.0);
        self.stage.frames().for_each(|frame| self.sight(frame, around, &mut found));
        found
    }

    fn sight(self, id: NodeId, mut clip: Rect, found: &mut Vec<Sighting>) {
        let (ui, to_canvas) = (self.ui, self.stage.to_canvas(self.ui, id));
        let rect = to_canvas.transform_rect_bbox(ui.bounds(id).size().to_rect());
        if !rect.overlaps(clip) {
            return;
        }
        found.push(Sighting { id, rect, clip, is_badge: false });
        let (children, outer) = (ui.children(id), clip.inset(BADGE));
        if children.is_empty() || (rect.size().max_side() < SPECK && !rect.is_zero_area()) {
            return;
        }
        if ui.style(id).overflow != Overflow::Visible {
            clip = clip.intersect(rect);
        }
        // Most children are ruled out by their boxes, which is far cheaper than by their transforms.
        let near = to_canvas.inverse().transform_rect_bbox(clip) + ui.scroll(id);
        let is_near = |child| {
            ui.is_decorator(child)
                || ui.bounds(child).overlaps(near)
                || ui.transform(child) != Transform::IDENTITY
        };
        let mut badges = 0;
        for child in self.stage.long_columns.children_near(ui, id, near, is_near) {
            if self.has_badge(child) {
                found.push(Sighting {
                    id: child,
                    rect: badge(rect, badges),
                    clip: outer,
                    is_badge: true,
                });
                badges += 1;
            } else if !ui.is_decorator(child) && ui.is_shown(child) {
                self.sight(child, clip, found);
            }
        }
    }

    /// The nodes at a point, the frontmost first.
    pub(super) fn under(self, point: Point) -> impl Iterator<Item = SceneNode<'a>> {
        let mut under = self.in_view();
        under.retain(|it| it.covers(point));
        // Badges lie over everything.
        under.sort_by_key(|it| it.is_badge);
        let owner = move |it: Sighting| self.ui.lineage(it.id).find_map(|id| self.node_of(id));
        under.into_iter().rev().filter_map(owner)
    }

    pub(super) fn pick(self, point: Point) -> Option<SceneNode<'a>> {
        self.under(point).next()
    }

    /// What a marquee selects: the outermost nodes that it encloses, and those that it touches and
    /// that have nothing inside them to select. It never selects what it `began` on.
    pub(super) fn within(self, marquee: Rect, began: Point) -> Vec<NodePath> {
        let touched = self.in_view().into_iter().filter(|it| {
            !it.is_badge && it.rect.intersect(it.clip).overlaps(marquee) && !it.rect.contains(began)
        });
        let caught = touched.filter_map(|it| {
            let node = self.node_of(it.id)?;
            let is_bare = node.role() == Role::Leaf || node.node.children.is_empty();
            (is_bare || marquee.contains_rect(it.rect)).then_some(node.path)
        });
        self.movable(&Vec::from_iter(caught)).into_iter().map(|node| node.path).collect()
    }
}

/// The badge of a decorator that has `rank` others before it.
fn badge(parent: Rect, rank: usize) -> Rect {
    let middle = (parent.x1 - (rank as f64 + 1.0) * (BADGE + 2.0), parent.y0);
    Rect::from_center_size(middle, (BADGE, BADGE)).round()
}
