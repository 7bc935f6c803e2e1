mod pane;
mod sizes;
mod widget;

use std::collections::BTreeMap;

use pane::Pane;
pub use sizes::{PaneSizes, ParsePaneSizesError};
use temblor_core::accesskit::{Action, ActionData};
use temblor_core::paint::{Axis, Point, Rect, Size};
use temblor_core::{
    AccessRequest, Changed, Changes, Context, Invalidates, Key, KeyPress, Modifiers, NodeId,
    Overflow, Position, Scroller, TwoWay, properties,
};

use super::content_children;
use crate::shared::set_shown;

/// How far to each side of a divider the pointer finds it.
const REACH: f64 = 4.5;
/// The step of an arrow key.
const STEP: f64 = 16.0;

/// Sets its children side by side, with a divider to drag between each two. Emits [`Changed`].
///
/// A pane with a width in pixels keeps it when the window is resized. The others share the rest,
/// equally or by their [`grow`](temblor_core::IntoNode::grow). Dragging rewrites those numbers,
/// within each pane's minimum and maximum.
///
/// ```
/// # use temblor::prelude::*;
/// # let mut ui = Ui::new();
/// let split = ui.add(ui.root(), Splitter::row("Sidebar width").grow(1.0));
/// let sidebar = ui.add(split, Panel::column().width(200.0).min_width(120.0));
/// let editor = ui.add(split, Panel::column());
/// ```
#[must_use]
pub struct Splitter {
    label: String,
    axis: Axis,
    /// Its rectangle without padding.
    room: Rect,
    panes: Vec<Pane>,
    /// The divider that keys move.
    current: usize,
    hovered: Option<usize>,
    /// How far from the current divider the pointer holds it.
    grip: Option<f64>,
    /// The positions that the app has set, by divider. They wait for layout to give the panes their sizes.
    wanted: BTreeMap<usize, f64>,
    sizes: PaneSizes,
    /// Whether the app has set `sizes`, and no divider has moved since.
    is_restored: bool,
    /// The room and the panes that those were last fitted to.
    restored_for: Option<(f64, Vec<NodeId>)>,
    /// Whether it has been laid out.
    is_placed: bool,
    scroller: Scroller,
    changes: Changes,
}

#[properties]
impl Splitter {
    /// Panes from left to right. Screen readers know its dividers by `label`.
    pub fn row(label: impl Into<String>) -> Self {
        let (room, panes, current, hovered, grip, wanted) = Default::default();
        let (label, axis) = (label.into(), Axis::Horizontal);
        Self {
            label,
            axis,
            room,
            panes,
            current,
            hovered,
            grip,
            wanted,
            sizes: PaneSizes::default(),
            is_restored: false,
            restored_for: None,
            is_placed: false,
            changes: Changes::default(),
            scroller: Scroller::new(),
        }
    }

    /// Panes from top to bottom.
    pub fn column(label: impl Into<String>) -> Self {
        Self { axis: Axis::Vertical, ..Self::row(label) }
    }

    /// What screen readers call its dividers.
    #[property(description, no_builder)]
    pub fn label(&self) -> &str;

    /// The way that its panes follow each other. It goes by the node's flow.
    pub fn axis(&self) -> Axis {
        self.axis
    }

    /// How far each divider is from its left or top edge, as of the last layout or drag. One that
    /// has just been set is given as it was set, and before the first layout there are no others.
    pub fn dividers(&self) -> Vec<f64> {
        let placed = self.panes.windows(2).filter(|_| self.is_placed).map(|pair| pair[0].end);
        let mut dividers: Vec<f64> = placed.collect();
        for (&index, &position) in &self.wanted {
            if let Some(divider) = dividers.get_mut(index) {
                *divider = position;
            } else if !self.is_placed && index == dividers.len() {
                dividers.push(position);
            }
        }
        dividers
    }

    /// Moves a divider, as far as its panes allow. One that it does not have is ignored.
    pub fn set_divider(&mut self, index: usize, position: f64) {
        if !position.is_nan() {
            self.wanted.insert(index, position);
            self.changes.note(Invalidates::Layout);
        }
    }

    /// The sizes of the panes as a divider was last moved, or as they were last set.
    pub fn sizes(&self) -> &PaneSizes {
        &self.sizes
    }

    /// Gives the panes sizes that were saved. Those that were saved for other panes are ignored.
    pub fn set_sizes(&mut self, sizes: PaneSizes) {
        (self.sizes, self.is_restored, self.restored_for) = (sizes, true, None);
        self.changes.note(Invalidates::Layout);
    }

    /// Fits the sizes that the app has set, if the room or the panes have changed since that was done.
    fn restore_sizes(&mut self, cx: &mut Context) {
        if self.is_restored {
            let (whole, panes) = (self.room.size().get_coord(self.axis), content_children(cx));
            let now = Some((whole, panes.clone()));
            if std::mem::replace(&mut self.restored_for, now) != self.restored_for {
                self.sizes.apply(cx.ui_mut(), &panes, self.axis, whole);
            }
        }
    }

    fn divider_count(&self) -> usize {
        self.panes.len().saturating_sub(1)
    }

    /// The strip along a divider that reaches this far to each side of its middle.
    fn strip(&self, index: usize, reach: f64) -> Rect {
        let middle = self.panes[index].end.midpoint(self.panes[index + 1].start);
        let mut strip = self.room;
        strip.set_coords(self.axis, middle - reach, middle + reach);
        strip - self.scroller.offset()
    }

    fn divider_at(&self, point: Point) -> Option<usize> {
        (0..self.divider_count()).find(|&index| self.strip(index, REACH).contains(point))
    }

    /// The least and the greatest position of a divider.
    fn range(&self, index: usize) -> (f64, f64) {
        let (before, after) = (self.panes[index], self.panes[index + 1]);
        let back = (before.size() - before.least).min(after.most - after.size());
        let on = (after.size() - after.least).min(before.most - before.size());
        (before.end - back.max(0.0), before.end + on.max(0.0))
    }

    /// Says whether it moved.
    fn place(&mut self, cx: &mut Context, index: usize, position: f64) -> bool {
        if index >= self.divider_count() || position.is_nan() {
            return false;
        }
        let (least, most) = self.range(index);
        let position = cx.snap_length(position).clamp(least, most);
        let shift = position - self.panes[index].end;
        if shift != 0.0 {
            self.panes[index].end += shift;
            self.panes[index + 1].start += shift;
            let whole = self.room.size().get_coord(self.axis);
            pane::store(cx.ui_mut(), &self.panes, self.axis, whole);
            self.sizes = PaneSizes::of(cx.ui(), &content_children(cx), self.axis);
            self.is_restored = false;
            cx.request_paint();
        }
        shift != 0.0
    }

    /// Moves the dividers that the app has set. One may be in the way of another, so those that go
    /// back are moved from the first, and those that go on from the last.
    fn place_wanted(&mut self, cx: &mut Context) {
        let wanted = std::mem::take(&mut self.wanted);
        for (&index, &position) in wanted.iter().chain(wanted.iter().rev()) {
            self.place(cx, index, position);
        }
    }

    /// A splitter that is clipped, as a pane is, scrolls to the panes that do not fit. Those of any
    /// other splitter stick out, and are left to its ancestors.
    fn fit(&mut self, cx: &mut Context) {
        let (ui, port) = (cx.ui(), cx.rect());
        let is_clipped = ui.style(cx.id()).overflow == Overflow::Clip;
        let content = if is_clipped { ui.content_size(cx.id()) } else { Size::ZERO };
        self.scroller.fit_children(cx, port, content);
    }

    fn reveal_divider(&mut self, cx: &mut Context) {
        if self.scroller.can_scroll() && self.divider_count() > 0 && cx.shows_focus() {
            self.scroller.reveal(self.strip(self.current, STEP) + self.scroller.offset());
            self.scroller.move_children(cx);
        }
    }

    /// Takes hold of the divider at `point`, if there is one.
    fn grab(&mut self, cx: &mut Context, point: Point) {
        if let Some(index) = self.divider_at(point) {
            let (id, grip) = (cx.id(), point.get_coord(self.axis) - self.panes[index].end);
            (self.current, self.grip) = (index, Some(grip));
            cx.ui_mut().focus(id);
            cx.request_paint();
            cx.consume();
        }
    }

    /// Moves the current divider for the user.
    fn drag(&mut self, cx: &mut Context, position: f64) {
        cx.consume();
        if self.place(cx, self.current, position) {
            cx.emit(Changed);
        }
    }

    fn read_panes(&mut self, cx: &mut Context) {
        self.room = cx.content_rect();
        let (ui, whole) = (cx.ui(), self.room.size().get_coord(self.axis));
        let children = content_children(cx).into_iter();
        let panes =
            children.filter(|&id| ui.is_visible(id) && ui.style(id).position == Position::InFlow);
        let panes = panes.map(|node| Pane::of(ui, node, self.axis, whole)).collect();
        let former = std::mem::replace(&mut self.panes, panes);
        if !former.iter().map(|pane| pane.node).eq(self.panes.iter().map(|pane| pane.node)) {
            self.panes_changed();
        }
        cx.request_paint();
    }

    /// Ends a drag, since the divider that was held may now lie between other panes.
    fn panes_changed(&mut self) {
        self.current = self.current.min(self.divider_count().saturating_sub(1));
        (self.grip, self.hovered) = (None, None);
    }

    fn press_key(&mut self, cx: &mut Context, press: &KeyPress) {
        let (position, shifted) =
            (self.panes[self.current].end, press.modifiers == Modifiers::SHIFT);
        let step = if shifted { 1.0 } else { STEP };
        match (press.key, self.axis) {
            _ if !(press.modifiers - Modifiers::SHIFT).is_empty() => {}
            (Key::Left, Axis::Horizontal) | (Key::Up, Axis::Vertical) => {
                self.drag(cx, position - step)
            }
            (Key::Right, Axis::Horizontal) | (Key::Down, Axis::Vertical) => {
                self.drag(cx, position + step);
            }
            (Key::Home, _) => self.drag(cx, f64::NEG_INFINITY),
            (Key::End, _) => self.drag(cx, f64::INFINITY),
            (Key::Tab, _) => {
                let next = self.current.checked_add_signed(if shifted { -1 } else { 1 });
                if let Some(next) = next.filter(|&next| next < self.divider_count()) {
                    self.current = next;
                    cx.request_paint();
                    cx.consume();
                }
            }
            _ => {}
        }
    }

    fn serve(&mut self, cx: &mut Context, request: &AccessRequest, index: usize) {
        set_shown(cx, &mut self.current, index);
        let position = self.panes[index].end;
        match (request.action, request.data) {
            (Action::Increment, _) => self.drag(cx, position + STEP),
            (Action::Decrement, _) => self.drag(cx, position - STEP),
            (Action::SetValue, Some(&ActionData::NumericValue(to))) => self.drag(cx, to),
            _ => {}
        }
    }
}

/// The sizes of the panes.
impl TwoWay<PaneSizes> for Splitter {
    fn read_value(&self) -> PaneSizes {
        self.sizes.clone()
    }

    fn write_value(&mut self, sizes: PaneSizes) {
        self.set_sizes(sizes);
    }
}
