//! Aligns and distributes the selected nodes.
//!
//! A free node is moved. A node in a flow has no place of its own, so across the flow it gets an
//! `align_self`. Along the flow its parent gets a `justify`, but only if all that flows there is
//! selected, because that moves them all.

use std::collections::{BTreeMap, BTreeSet};

use temblor::prelude::*;

use super::geometry::Geometry;
use super::scene_map::{SceneMap, SceneNode};
use super::snap::transposed;
use crate::studio::model::Edit;

/// An edge or the middle, on the canvas. `Near` is the left or the top, in any locale.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::studio) enum Edge {
    Near,
    Middle,
    Far,
}

/// The edits for a command, and what to tell the user about the nodes that it leaves alone.
#[derive(Default)]
pub(super) struct Arrangement {
    pub edits: Vec<Edit>,
    pub notice: Option<&'static str>,
}

const ALONG_THE_FLOW: &str =
    "Along a flow, the parent places its widgets. Select all of them, or free these with Ctrl+L";
const TOO_FEW: &str =
    "Select three or more free widgets to distribute, or all the widgets of a row or a column";

impl Edge {
    fn of(self, rect: Rect) -> f64 {
        match self {
            Self::Near => rect.x0,
            Self::Middle => rect.center().x,
            Self::Far => rect.x1,
        }
    }

    /// Its name as a value of `align_self` and `justify`.
    fn name(self, is_mirrored: bool) -> &'static str {
        match (self, is_mirrored) {
            (Self::Middle, _) => "center",
            (Self::Near, false) | (Self::Far, true) => "start",
            _ => "end",
        }
    }
}

/// A selected node, with its box turned so that the axis in hand is the horizontal one.
struct Item<'a> {
    node: SceneNode<'a>,
    geometry: Geometry,
    rect: Rect,
    parent: NodeId,
}

impl Item<'_> {
    fn moved(&self, axis: Axis, by: f64) -> Edit {
        let by = if axis == Axis::Horizontal { Vec2::new(by, 0.0) } else { Vec2::new(0.0, by) };
        self.geometry.moved(self.geometry.in_parent(by))
    }
}

fn along(axis: Axis, rect: Rect) -> Rect {
    if axis == Axis::Horizontal { rect } else { transposed(rect) }
}

/// Whether a parent's `justify` acts along this axis. Its children's `align_self` acts along the other.
fn justifies(ui: &Ui, parent: NodeId, axis: Axis) -> bool {
    (ui.style(parent).flow == Flow::Column) == (axis == Axis::Vertical)
}

impl<'a> SceneMap<'a> {
    fn items(self, axis: Axis) -> Vec<Item<'a>> {
        let item = |node: SceneNode<'a>| {
            let (geometry, parent) = (self.geometry(&node)?, self.ui.parent(node.id)?);
            Some(Item { rect: along(axis, geometry.on_canvas()), node, geometry, parent })
        };
        self.movable(self.editor.selected()).into_iter().filter_map(item).collect()
    }

    /// Lines the selection up with its own outermost edge, or a single node with its parent's.
    pub(super) fn align(self, axis: Axis, edge: Edge) -> Arrangement {
        let (ui, items) = (self.ui, self.items(axis));
        let target = match &items[..] {
            [] => return Arrangement::default(),
            [only] => {
                let room = ui.bounds(only.parent).size().to_rect() - ui.style(only.parent).padding;
                along(axis, only.geometry.to_canvas.transform_rect_bbox(room))
            }
            [first, ..] => items.iter().fold(first.rect, |all, it| all.union(it.rect)),
        };
        let name = |item: &Item| {
            edge.name(axis == Axis::Horizontal && item.geometry.to_canvas.determinant() < 0.0)
        };
        let (mut arrangement, mut along_flow) = (Arrangement::default(), Vec::new());
        for item in &items {
            if item.geometry.is_free() {
                arrangement.edits.push(item.moved(axis, edge.of(target) - edge.of(item.rect)));
            } else if justifies(ui, item.parent, axis) {
                along_flow.push(item);
            } else {
                arrangement.edits.push(item.geometry.set("align_self", Some(name(item).into())));
            }
        }
        if !self.justify(&along_flow, name, &mut arrangement.edits) {
            arrangement.notice = Some(ALONG_THE_FLOW);
        }
        arrangement
    }

    /// Makes the gaps between the selected nodes equal. The outermost two stay where they are.
    pub(super) fn distribute(self, axis: Axis) -> Arrangement {
        let (items, mut arrangement) = (self.items(axis), Arrangement::default());
        let (mut free, flowing): (Vec<_>, Vec<_>) =
            items.iter().partition(|it| it.geometry.is_free());
        free.sort_by(|a, b| a.rect.center().x.total_cmp(&b.rect.center().x));
        if let [first, between @ .., last] = &free[..] {
            let taken: f64 = between.iter().map(|it| it.rect.width()).sum();
            let gap = (last.rect.x0 - first.rect.x1 - taken) / (between.len() + 1) as f64;
            let mut place = first.rect.x1 + gap;
            for item in between {
                arrangement.edits.push(item.moved(axis, place - item.rect.x0));
                place += item.rect.width() + gap;
            }
        }
        let is_along = flowing.iter().all(|it| justifies(self.ui, it.parent, axis));
        if !is_along
            || !self.justify(&flowing, |_| "space_between", &mut arrangement.edits)
            || arrangement.edits.is_empty()
        {
            arrangement.notice = Some(TOO_FEW);
        }
        arrangement
    }

    /// Gives a `justify` to each parent whose whole flow is among `items`, and says whether all are such.
    fn justify(
        self,
        items: &[&Item],
        name: impl Fn(&Item) -> &'static str,
        edits: &mut Vec<Edit>,
    ) -> bool {
        let selected: BTreeSet<_> = items.iter().map(|it| &it.node.path).collect();
        let parents: BTreeMap<_, _> =
            items.iter().filter_map(|&it| Some((it.node.path.split_last()?.1, it))).collect();
        let mut is_all_done = true;
        for (path, item) in parents {
            let mut flow = self.ui.children(item.parent).iter().filter(|&&it| self.is_in_flow(it));
            let is_selected =
                |&id| self.stage.scene.path_of(id).is_some_and(|it| selected.contains(&it));
            // The children of a use are held by a widget in its component, which is not to be changed.
            if self.node(path).is_some_and(|it| it.id == item.parent) && flow.all(is_selected) {
                edits.push(Edit::set(Some(path.to_vec()), "justify", Some(name(item).into())));
            } else {
                is_all_done = false;
            }
        }
        is_all_done
    }
}
