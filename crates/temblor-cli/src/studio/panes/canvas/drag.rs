//! A drag that moves or resizes nodes.

use temblor::prelude::*;
use temblor_scene::Role;

use super::geometry::Geometry;
use super::scene_map::{SceneMap, SceneNode};
use super::snap::{Guide, Neighbours};
use super::stage::zoom_of;
use crate::studio::model::{Edit, NodePath, Place};

/// How near on the canvas a box must come to a guide to be pulled on to it.
const REACH: f64 = 4.0;

pub(super) struct NodeDrag {
    /// The nodes as they were when it began. The first is the one that the pointer holds.
    from: Vec<Geometry>,
    /// The edges that are held, as for [`Geometry::resized`]. With `None` the nodes move.
    handle: Option<Vec2>,
    /// What they snap to. There is nothing while snapping is off.
    neighbours: Option<Neighbours>,
}

impl NodeDrag {
    /// A drag of `held`, which takes the other selected nodes along. Nodes in a flow go only if it `frees` them.
    pub(super) fn moving(
        map: SceneMap,
        held: &SceneNode,
        selection: &[NodePath],
        frees: bool,
    ) -> Option<Self> {
        let nodes = map.movable(selection).into_iter().filter_map(|node| map.geometry(&node));
        let mut from: Vec<_> = nodes.filter(|it| frees || it.is_free()).collect();
        let first = from.iter().position(|it| held.path.starts_with(&it.path))?;
        from.swap(0, first);
        Some(Self { from, handle: None, neighbours: None })
    }

    pub(super) fn resizing(map: SceneMap, node: &SceneNode, handle: Vec2) -> Option<Self> {
        let mut from = map.geometry(node)?;
        if from.is_window {
            // It is the frame that is resized, and that is never mirrored.
            from.bounds = map.ui.bounds(map.stage.frame).size().to_rect();
            from.to_canvas = Affine::scale(zoom_of(from.to_canvas));
        }
        Some(Self { handle: Some(from.turned(handle)), from: vec![from], neighbours: None })
    }

    pub(super) fn held(&self) -> &NodePath {
        &self.from[0].path
    }

    /// The edit for a pointer that has come this far across the canvas.
    pub(super) fn follow(&mut self, map: SceneMap, by: Vec2, snaps: bool) -> Edit {
        // A node that is resized pushes its siblings along, so it would chase them.
        if !snaps || self.handle.is_none() || self.neighbours.is_none() {
            self.neighbours = snaps.then(|| self.find_neighbours(map)).flatten();
        }
        let held = &self.from[0];
        let mut in_parent = held.in_parent(by);
        if let Some(neighbours) = &self.neighbours {
            let boxes = self.with_held().map(|it| it.bounds);
            let rect = boxes.fold(held.bounds, |a, b| a.union(b));
            let rect =
                self.handle.map_or(rect + in_parent, |handle| stretched(rect, handle, in_parent));
            in_parent += neighbours.pull(rect, self.handle, REACH / zoom_of(held.to_canvas));
        }
        if let Some(handle) = self.handle {
            return held.resized(handle, in_parent);
        }
        let by =
            (held.to_canvas.with_translation(Vec2::ZERO) * in_parent.round().to_point()).to_vec2();
        Edit::All(self.from.iter().map(|it| it.moved(it.in_parent(by))).collect())
    }

    /// The nodes that have the same parent as the one that is held.
    fn with_held(&self) -> impl Iterator<Item = &Geometry> {
        let parent = self.held().split_last().map(|it| it.1);
        self.from.iter().filter(move |it| it.path.split_last().map(|it| it.1) == parent)
    }

    fn find_neighbours(&self, map: SceneMap) -> Option<Neighbours> {
        let (ui, held) = (map.ui, map.node(self.held()).filter(|it| !it.path.is_empty())?);
        let parent = ui.parent(held.id)?;
        let dragged: Vec<_> =
            self.with_held().filter_map(|it| Some(map.node(&it.path)?.id)).collect();
        let in_view = map.in_view().into_iter().filter(|it| !it.is_badge).map(|it| it.id);
        let siblings = in_view.filter(|it| ui.parent(*it) == Some(parent) && !dragged.contains(it));
        let whole = ui.bounds(parent).size().to_rect();
        Some(Neighbours {
            parent: [whole, whole - ui.style(parent).padding],
            siblings: siblings.map(map.layout_bounds(parent)).collect(),
        })
    }

    /// The guides that the nodes are on now, on the canvas.
    pub(super) fn guides(&self, map: SceneMap) -> Vec<Guide> {
        let now = self.with_held().filter_map(|it| map.geometry(&map.node(&it.path)?));
        let rect = now.map(|it| it.bounds).reduce(|a, b| a.union(b));
        let Some((neighbours, rect)) = self.neighbours.as_ref().zip(rect) else {
            return Vec::new();
        };
        let to_canvas = self.from[0].to_canvas;
        let on_canvas = |guide| match guide {
            Guide::Level(line) => Guide::Level(to_canvas * line),
            Guide::Gap(line) => Guide::Gap(to_canvas * line),
        };
        neighbours.guides(rect, self.handle).into_iter().map(on_canvas).collect()
    }

    /// The container that the nodes have been dragged into, if it is not their own.
    pub(super) fn new_parent<'a>(
        &self,
        map: SceneMap<'a>,
        pointer: Point,
    ) -> Option<SceneNode<'a>> {
        if self.handle.is_some() || self.from.iter().any(|it| it.properties.contains_key("pins")) {
            return None;
        }
        let parent = self.held().split_last()?.1;
        let container = map.container(Role::Leaf, &self.paths(), pointer)?;
        let is_at_home = parent.starts_with(&container.path)
            && map.rect(map.node(parent)?.id)?.contains(pointer);
        (container.path != parent && !is_at_home).then_some(container)
    }

    /// The edit that puts the nodes in their [new parent](Self::new_parent).
    pub(super) fn reparent(&self, map: SceneMap, pointer: Point) -> Option<Edit> {
        let container = self.new_parent(map, pointer)?;
        let to_canvas = map.stage.layout_to_canvas(map.ui, container.id);
        let now = self.from.iter().filter_map(|it| map.geometry(&map.node(&it.path)?));
        let mut edits: Vec<_> = now.map(|it| it.kept_in_place(to_canvas)).collect();
        edits
            .push(Edit::MoveAll(self.paths(), Place { parent: container.path, index: usize::MAX }));
        Some(Edit::All(edits))
    }

    fn paths(&self) -> Vec<NodePath> {
        self.from.iter().map(|it| it.path.clone()).collect()
    }
}

/// The box with the edges that `handle` holds moved.
fn stretched(rect: Rect, handle: Vec2, by: Vec2) -> Rect {
    let (near, far) = (|side: f64| f64::from(side < 0.0), |side: f64| f64::from(side > 0.0));
    Rect::new(
        rect.x0 + near(handle.x) * by.x,
        rect.y0 + near(handle.y) * by.y,
        rect.x1 + far(handle.x) * by.x,
        rect.y1 + far(handle.y) * by.y,
    )
}
