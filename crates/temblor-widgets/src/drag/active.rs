//! A drag that is under way: its payload, its preview, and the target that it is aimed at.

use std::any::Any;

use temblor_core::paint::{Point, Rect, Vec2};
use temblor_core::{
    Anchor, Context, Direction, Handle, Modality, NodeId, Overlay, Position, Ui, WrapperId,
};

use super::source::Follow;
use super::target::{Drift, Tracker};
use super::{DropSpot, DropTarget, Dropped};

/// How far inside a target the keys keep a payload.
const INSET: f64 = 2.0;
/// Within this distance of the edge of something that scrolls, a drag scrolls it.
const EDGE: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Device {
    Mouse,
    Finger,
    Keys,
}

pub(super) struct ActiveDrag<T> {
    pub payload: T,
    /// Keeps the payload up to date, where it stands for a record that may move or go.
    pub follow: Option<Box<Follow<T>>>,
    pub device: Device,
    /// Where it is in the window.
    pub at: Point,
    pub preview: NodeId,
    /// Dims the widget that it came from.
    pub dimming: Option<WrapperId>,
    /// The targets that accept it, in the order of the tree.
    targets: Vec<Handle<DropTarget<T>>>,
    /// The one that the keys have chosen.
    pub chosen: Option<Handle<DropTarget<T>>>,
    pub aim: Option<(Handle<DropTarget<T>>, DropSpot)>,
    /// Follows the record that it is aimed at, in a view of rows.
    tracker: Option<Box<Tracker>>,
    /// Whether that record has left from under it. It then lands nowhere until the user moves it.
    is_displaced: bool,
    /// Whether it is looking out for an edge to scroll at.
    pub scrolling: bool,
    /// A node and the point of it that the payload was at, before asking for something to scroll.
    watched: Option<(NodeId, Point)>,
}

/// The node that a target makes a place to drop, while the user can reach it.
fn area_of<T>(ui: &Ui, target: Handle<DropTarget<T>>) -> Option<NodeId> {
    ui.is_reachable(target).then(|| ui.parent(target))?
}

impl<T: Any> ActiveDrag<T> {
    /// Finds the window's targets that accept the payload, and tells them.
    pub(super) fn new(
        cx: &mut Context,
        payload: T,
        device: Device,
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
        let (dimming, chosen, aim, scrolling, watched) = Default::default();
        let (follow, tracker, is_displaced) = Default::default();
        Self {
            payload,
            follow,
            tracker,
            is_displaced,
            device,
            at,
            preview,
            dimming,
            targets,
            chosen,
            aim,
            scrolling,
            watched,
        }
    }

    /// Brings the payload up to date, and says whether its record is still there.
    pub(super) fn follow_payload(&mut self, ui: &Ui) -> bool {
        self.follow.as_ref().is_none_or(|follow| follow(ui, &mut self.payload))
    }

    /// Goes to a point of the window, for the user.
    pub(super) fn move_to(&mut self, point: Point) {
        (self.at, self.tracker, self.is_displaced) = (point, None, false);
    }

    /// After a change to the data, the keys stay with the record that they were aimed at. A pointer
    /// cannot be moved, so it loses its aim.
    fn follow_aim(&mut self, ui: &Ui) {
        let area = self.aim.as_ref().and_then(|&(target, _)| area_of(ui, target));
        let Some((tracker, area)) = self.tracker.take().zip(area) else { return };
        match tracker(ui) {
            Drift::None => {}
            Drift::To(point) if self.device == Device::Keys => self.at = ui.to_window(area) * point,
            Drift::To(point) => {
                self.is_displaced = self.at.distance(ui.to_window(area) * point) > 1.0
            }
            Drift::Gone => self.is_displaced = true,
        }
    }

    /// Works out where it would land, and moves the preview and the highlight to suit.
    pub(super) fn update_aim(&mut self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        self.follow_aim(ui);
        let spot_on = |target: Handle<DropTarget<T>>| {
            let area = area_of(ui, target)?;
            let point = ui.to_window(area).inverse() * self.at;
            Some((target, ui[target].spot(ui, area, &self.payload, point)?))
        };
        let aim = if self.is_displaced {
            None
        } else if self.device == Device::Keys {
            self.chosen.and_then(spot_on)
        } else {
            let mut under = ui.hit_test(id, self.at).into_iter().flat_map(|hit| ui.lineage(hit));
            under.find_map(|node| {
                let mut targets = self.targets.iter().copied();
                targets
                    .find_map(|it| spot_on(Some(it).filter(|&it| area_of(ui, it) == Some(node))?))
            })
        };
        self.tracker = aim.as_ref().and_then(|&(target, _)| {
            let point = ui.to_window(area_of(ui, target)?).inverse() * self.at;
            ui[target].track.as_ref()?(ui, point)
        });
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
        let clearance = Vec2::new(12.0, if self.device == Device::Finger { -56.0 } else { 12.0 });
        let at = ui.to_window(ui.window_of(id)).inverse() * self.at;
        let overlay = Overlay { anchor: Anchor::At(at + clearance), modality: Modality::Passive };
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
            self.chosen = Some(target);
            self.move_to(cx.ui().window_bounds(area).center());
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
        self.update_aim(cx);
    }

    /// Scrolls a little if it is near the edge of something that can, and says whether to go on.
    pub(super) fn scroll_at_edge(&mut self, cx: &mut Context) -> bool {
        self.update_aim(cx);
        let under = cx.ui().hit_test(cx.id(), self.at);
        let now = under.map(|node| (node, cx.ui().to_window(node).inverse() * self.at));
        // If the same point of the same node is under it as last time, nothing has scrolled.
        self.scrolling = std::mem::replace(&mut self.watched, now) != now;
        if self.scrolling {
            self.scroll_to(cx, Rect::from_center_size(self.at, (2.0 * EDGE, 2.0 * EDGE)));
        }
        self.scrolling
    }

    /// Moves one step over the chosen target. At its edge a view of rows scrolls, and from any other
    /// target the payload goes on to the next one that way.
    pub(super) fn nudge(&mut self, cx: &mut Context, direction: Direction) {
        let ui = cx.ui();
        let chosen = self.chosen.and_then(|target| Some((ui.get(target)?, area_of(ui, target)?)));
        let from = ui.window_bounds(chosen.map_or(cx.parent(), |(_, area)| area));
        if let Some((target, _)) = chosen.filter(|(target, _)| !target.is_slot) {
            let (room, step) = (from.inset(-INSET), (target.step)(ui));
            let wanted = self.at + direction.unit() * if step.is_finite() { step } else { 0.0 };
            let reached =
                Point::new(wanted.x.min(room.x1).max(room.x0), wanted.y.min(room.y1).max(room.y0));
            let is_rows = target.track.is_some();
            let stays = if is_rows { direction.unit().x == 0.0 } else { reached != self.at };
            if stays || self.neighbour(ui, from, direction).is_none() {
                self.move_to(reached);
                return self.scroll_to(cx, Rect::from_center_size(wanted, (INSET, INSET)));
            }
        }
        if let Some(next) = self.neighbour(ui, from, direction) {
            self.choose(cx, next);
        }
    }

    fn neighbour(
        &self,
        ui: &Ui,
        from: Rect,
        direction: Direction,
    ) -> Option<Handle<DropTarget<T>>> {
        let places =
            self.targets.iter().filter_map(|&it| Some((it, ui.window_bounds(area_of(ui, it)?))));
        direction.nearest(from, places)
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
        if let Some(dimming) = self.dimming {
            cx.unwrap_parent_paint(dimming);
        }
        let (source, ui) = (cx.parent(), cx.ui_mut());
        ui.remove(self.preview);
        for target in self.targets {
            if let Some(target) = ui.get_mut(target) {
                (target.source, target.aim) = (None, None);
            }
        }
        let Some((target, _)) = self.aim else { return false };
        if self.device == Device::Keys
            && ui[target].is_slot
            && let Some(area) = area_of(ui, target)
        {
            ui.focus(area);
        }
        let position = ui.to_window(target).inverse() * self.at;
        ui[target].landed = Some(Dropped { payload: self.payload, position, source });
        true
    }
}
