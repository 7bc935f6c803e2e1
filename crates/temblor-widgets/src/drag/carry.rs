//! A drag that is under way: its payload, its preview, and the target that it is aimed at.

use std::any::Any;

use temblor_core::paint::{Point, Rect, Vec2};
use temblor_core::{Anchor, Context, Handle, Modality, NodeId, Overlay, Position, Ui, WrapperId};

use super::{DropSpot, DropTarget, Dropped};

/// How far inside a target the keys keep a payload.
const INSET: f64 = 2.0;
/// Within this distance of the edge of something that scrolls, a drag scrolls it.
const EDGE: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hand {
    Mouse,
    Finger,
    Keys,
}

pub(super) struct Carry<T> {
    pub payload: T,
    pub hand: Hand,
    /// Where it is in the window.
    pub at: Point,
    pub preview: NodeId,
    /// Dims the widget that it came from.
    pub veil: Option<WrapperId>,
    /// The targets that accept it, in the order of the tree.
    targets: Vec<Handle<DropTarget<T>>>,
    /// The one that the keys have chosen.
    pub chosen: Option<Handle<DropTarget<T>>>,
    pub aim: Option<(Handle<DropTarget<T>>, DropSpot)>,
    /// Whether it is looking out for an edge to scroll at.
    pub scrolling: bool,
    /// A node and the point of it that the payload was at, before asking for something to scroll.
    watched: Option<(NodeId, Point)>,
}

/// The node that a target makes a place to drop, while the user can reach it.
fn area_of<T>(ui: &Ui, target: Handle<DropTarget<T>>) -> Option<NodeId> {
    ui.is_reachable(target).then(|| ui.parent(target))?
}

impl<T: Any> Carry<T> {
    /// Finds the window's targets that accept the payload, and tells them.
    pub(super) fn new(
        cx: &mut Context,
        payload: T,
        hand: Hand,
        at: Point,
        preview: NodeId,
    ) -> Self {
        let (source, ui) = (cx.id(), cx.ui_mut());
        let nodes = ui.subtree(ui.window_of(source)).into_iter();
        let targets = nodes.filter_map(|node| ui.downcast::<DropTarget<T>>(node));
        let targets: Vec<_> = targets.filter(|&target| ui[target].accepts(&payload)).collect();
        for &target in &targets {
            ui[target].source = Some(source);
        }
        let (veil, chosen, aim, scrolling, watched) = Default::default();
        Self { payload, hand, at, preview, veil, targets, chosen, aim, scrolling, watched }
    }

    /// Works out where it would land, and moves the preview and the highlight to suit.
    pub(super) fn take_aim(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        let spot_on = |target: Handle<DropTarget<T>>| {
            let area = area_of(ui, target)?;
            let point = ui.to_window(area).inverse() * self.at;
            Some((target, ui[target].spot(ui, area, &self.payload, point)?))
        };
        let aim = if self.hand == Hand::Keys {
            self.chosen.and_then(spot_on)
        } else {
            let mut under = ui.hit_test(id, self.at).into_iter().flat_map(|hit| ui.lineage(hit));
            under.find_map(|node| {
                let mut targets = self.targets.iter().copied();
                targets
                    .find_map(|it| spot_on(Some(it).filter(|&it| area_of(ui, it) == Some(node))?))
            })
        };
        if aim != self.aim {
            if let Some(target) = self.aim.take().and_then(|(target, _)| ui.get_mut(target)) {
                target.aim = None;
            }
            if let Some((target, spot)) = &aim {
                ui[*target].aim = Some(spot.clone());
            }
            self.aim = aim;
        }
        // Clear of the pointer's arrow, or of the finger.
        let clearance = Vec2::new(12.0, if self.hand == Hand::Finger { -56.0 } else { 12.0 });
        let overlay =
            Overlay { anchor: Anchor::At(self.at + clearance), modality: Modality::Passive };
        if ui.contains(self.preview) {
            ui.restyle(self.preview, |style| style.position = Position::Overlay(overlay));
        }
    }

    /// Goes to the target that the widget is on, if it is on one.
    pub(super) fn choose_own(&mut self, ui: &Ui, widget: NodeId) {
        self.chosen = self.targets.iter().copied().find(|&it| area_of(ui, it) == Some(widget));
    }

    /// Goes to the middle of the next target, or of the one before.
    pub(super) fn choose_next(&mut self, cx: &mut Context, step: isize) {
        let mut targets = self.targets.clone();
        targets.retain(|&target| cx.ui().is_reachable(target));
        let index = targets.iter().position(|&target| Some(target) == self.chosen);
        let index = index.map_or(step.min(0), |index| index.cast_signed() + step);
        if let Some(index) = index.checked_rem_euclid(targets.len().cast_signed()) {
            self.choose(cx, targets[index.cast_unsigned()]);
        }
    }

    pub(super) fn choose(&mut self, cx: &mut Context, target: Handle<DropTarget<T>>) {
        if let Some(area) = area_of(cx.ui(), target) {
            (self.chosen, self.at) = (Some(target), cx.ui().window_bounds(area).center());
            self.watched = Some((area, cx.ui().bounds(area).size().to_rect().center()));
            cx.ui_mut().reveal(area);
        }
    }

    /// Keeps its place on a chosen target that has just scrolled into view, and takes aim.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        if let Some((area, point)) = self.watched.take().filter(|&(area, _)| cx.ui().contains(area))
        {
            self.at = cx.ui().to_window(area) * point;
        }
        self.take_aim(cx);
    }

    /// Scrolls a little if it is near the edge of something that can, and says whether to go on.
    pub(super) fn scroll_at_edge(&mut self, cx: &mut Context) -> bool {
        self.take_aim(cx);
        let under = cx.ui().hit_test(cx.id(), self.at);
        let now = under.map(|node| (node, cx.ui().to_window(node).inverse() * self.at));
        // If the same point of the same node is under it as last time, nothing has scrolled.
        self.scrolling = std::mem::replace(&mut self.watched, now) != now;
        if self.scrolling {
            self.scroll_to(cx, Rect::from_center_size(self.at, (2.0 * EDGE, 2.0 * EDGE)));
        }
        self.scrolling
    }

    /// Moves one step over the chosen target. At its edge, the target scrolls instead if it can.
    pub(super) fn nudge(&mut self, cx: &mut Context, direction: Vec2) {
        let (ui, Some(target)) = (cx.ui(), self.chosen) else { return };
        let Some(area) = area_of(ui, target) else { return };
        let (room, step) = (ui.window_bounds(area).inset(-INSET), (ui[target].step)(ui));
        let wanted = self.at + direction * if step.is_finite() { step } else { 0.0 };
        self.at =
            Point::new(wanted.x.min(room.x1).max(room.x0), wanted.y.min(room.y1).max(room.y0));
        self.scroll_to(cx, Rect::from_center_size(wanted, (INSET, INSET)));
    }

    /// Has whatever is under the payload scroll to show `rect` of the window.
    fn scroll_to(&self, cx: &mut Context, rect: Rect) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if let Some(under) = ui.hit_test(id, self.at) {
            ui.reveal_rect(under, ui.to_window(under).inverse().transform_rect_bbox(rect));
        }
    }

    /// Clears up, and hands the payload to the target that it is aimed at, if any. It says whether there was one.
    pub(super) fn finish(self, cx: &mut Context) -> bool {
        if let Some(veil) = self.veil {
            cx.unwrap_parent_paint(veil);
        }
        let (source, ui) = (cx.parent(), cx.ui_mut());
        ui.remove(self.preview);
        for target in self.targets {
            if let Some(target) = ui.get_mut(target) {
                (target.source, target.aim) = (None, None);
            }
        }
        let Some((target, _)) = self.aim else { return false };
        let position = ui.to_window(target).inverse() * self.at;
        ui[target].landed = Some(Dropped { payload: self.payload, position, source });
        true
    }
}
