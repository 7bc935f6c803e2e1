//! Where something that is dropped on the canvas lands.

use temblor::prelude::*;
use temblor_scene::Role;

use super::scene_map::{SceneMap, SceneNode};
use super::stage::{is_right_to_left, zoom_of};
use crate::studio::look;
use crate::studio::model::{NodePath, Place};

/// A drop this near a container's edge goes beside the container, so that the user can aim
/// between two containers that touch.
const EDGE: f64 = 5.0;

pub(super) struct DropPosition {
    pub place: Place,
    /// The point in the parent where the node goes, unless it joins the parent's flow.
    pub at: Option<Point>,
    pub spot: DropSpot,
}

impl<'a> SceneMap<'a> {
    /// The frontmost node at a point that can hold one with this role. The nodes that are being
    /// `carried` cannot be dropped on.
    pub(super) fn container(
        self,
        role: Role,
        carried: &[NodePath],
        point: Point,
    ) -> Option<SceneNode<'a>> {
        let is_well_inside = |node: &SceneNode| {
            let rect = self.rect_of(node.id);
            role == Role::Decorator
                || self.is_ground(node)
                || rect.size().min_side() < 4.0 * EDGE
                || rect.inset(-EDGE).contains(point)
        };
        self.under(point).find(|node| {
            node.takes(role)
                && !carried.iter().any(|it| node.path.starts_with(it))
                && is_well_inside(node)
        })
    }

    /// The mark for a drop anywhere in a container.
    pub(super) fn spot_in(self, container: &SceneNode) -> DropSpot {
        let name = format!("Into {}", look::caption(container.node));
        DropSpot { mark: self.rect_of(container.id), name }
    }

    pub(super) fn aim(
        self,
        role: Role,
        carried: &[NodePath],
        point: Point,
    ) -> Option<DropPosition> {
        let (ui, container) = (self.ui, self.container(role, carried, point)?);
        let place = Place { parent: container.path.clone(), index: usize::MAX };
        let mut position = DropPosition { place, at: None, spot: self.spot_in(&container) };
        if role == Role::Decorator {
            return Some(position);
        }
        let is_free =
            matches!(carried, [path] if self.node(path)?.node.properties.contains_key("at"));
        let is_board = ui.style(container.id).flow == Flow::Stack
            && ui.downcast::<Panel>(container.id).is_some();
        if is_free || is_board {
            let at = self.stage.layout_to_canvas(ui, container.id).inverse() * point;
            position.at = Some(at).filter(|at| at.is_finite());
            return Some(position);
        }
        let distance = |rect: &Rect| {
            let nearest = (point.x.min(rect.x1).max(rect.x0), point.y.min(rect.y1).max(rect.y0));
            point.distance(nearest.into())
        };
        let in_flow = self.in_view().into_iter().filter_map(|it| {
            let is_inside = self.is_in_flow(it.id) && ui.is_within(it.id, container.id);
            let path = is_inside.then(|| self.stage.scene.path_of(it.id))??;
            let (&index, parent) = path.split_last()?;
            (parent == container.path).then_some((index, it))
        });
        let nearest = in_flow.min_by(|a, b| distance(&a.1.rect).total_cmp(&distance(&b.1.rect)));
        let Some((index, sibling)) = nearest else { return Some(position) };
        // The children of a use are in the flow of whatever holds its slot.
        let (rect, host) = (sibling.rect, ui.parent(sibling.id)?);
        let is_column = ui.style(host).flow == Flow::Column;
        let is_after =
            if is_column { point.y > rect.center().y } else { point.x > rect.center().x };
        let half_gap =
            (ui.style(host).gap * zoom_of(self.stage.to_canvas(ui, host)) / 2.0).min(12.0);
        let beside = |near: f64, far: f64| if is_after { far + half_gap } else { near - half_gap };
        let (x, y) = (beside(rect.x0, rect.x1), beside(rect.y0, rect.y1));
        position.spot.mark =
            if is_column { Rect { y0: y, y1: y, ..rect } } else { Rect { x0: x, x1: x, ..rect } };
        let is_reversed = !is_column && is_right_to_left(ui, host);
        position.place.index = index + usize::from(is_after != is_reversed);
        Some(position)
    }
}
