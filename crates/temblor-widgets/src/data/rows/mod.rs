//! What the list, the table and the tree share: scrolling, selecting, and recycling rows.
//!
//! There is a node for each row that can be in view at once, and row `n` always goes to node
//! `n % nodes`. A node is put in place by its transform and moved by the scroll offset. Both are
//! `f64`, and neither needs layout, so a step of scrolling touches only the rows that come into view.

mod frame;
mod input;
mod row;
mod settings;

use std::ops::Range;

pub(super) use input::Pick;
pub(super) use row::{Branch, Cell, Face, Row, RowRequest, paint_line};
pub(super) use settings::{row_selection, row_settings, row_widget};
use temblor_core::paint::{Insets, Point, Rect, Size, Vec2};
use temblor_core::{Align, Context, Flow, Handle, IntoNode, Theme, Transform, Ui};

use super::{Selection, SelectionMode};
use crate::parts::{Scroller, TypeAhead};

/// More rows than this could not be placed to the pixel.
pub(super) const MOST_ROWS: usize = u32::MAX as usize;
/// Keeps the number of nodes within reason, whatever the size of the view.
pub(super) const MOST_NODES: usize = 2048;
const LEAST_PITCH: f64 = 4.0;
const BAR_ROOM: f64 = 10.0;

#[derive(Default)]
pub(super) struct Rows {
    pub label: String,
    pub mode: SelectionMode,
    pub row_height: Option<f64>,
    pub frameless: bool,
    pub selection: Selection,
    /// The row that keys act on.
    pub cursor: Option<usize>,
    pub scroller: Scroller,
    /// Whether the rows in view must be filled again.
    pub stale: bool,
    /// A row to bring into view, once the size of the view is known.
    pub wanted: Option<usize>,
    count: usize,
    /// The count as of the last layout.
    fitted: Option<usize>,
    /// Where a run that is selected with Shift starts.
    anchor: usize,
    /// The distance from one row to the next, in whole device pixels.
    pitch: f64,
    /// What a level scroll bar covers, if there is one. Rows can scroll clear of it.
    bar_room: f64,
    nodes: Vec<Handle<Row>>,
    /// Whether Tab is about to go through the nodes.
    tabbing: bool,
    bound: Range<usize>,
    /// A row that is chosen if the pointer comes up without having dragged.
    tapped: Option<usize>,
    type_ahead: TypeAhead,
}

impl Rows {
    pub(super) fn new(label: String) -> Self {
        Self { label, ..Self::default() }
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn set_count(&mut self, count: usize) {
        (self.count, self.stale) = (count.min(MOST_ROWS), true);
        self.selection.remove(self.count..usize::MAX);
        self.cursor = self.cursor.zip(self.count.checked_sub(1)).map(|(row, last)| row.min(last));
    }

    /// Selects as much of `selection` as there are rows for, and as the mode allows.
    pub(super) fn select(&mut self, mut selection: Selection) {
        selection.remove(self.count..usize::MAX);
        self.selection = match self.mode {
            SelectionMode::None => Selection::default(),
            SelectionMode::Single => selection.first().into(),
            SelectionMode::Multiple => selection,
        };
        if !self.cursor.is_some_and(|row| self.selection.contains(row)) {
            self.cursor = self.selection.first();
        }
        self.anchor = self.cursor.unwrap_or_default();
    }

    pub(super) fn pitch(&self) -> f64 {
        self.pitch
    }

    pub(super) fn height_in(&self, theme: &Theme) -> f64 {
        let usual = (theme.control_height - theme.spacing.tiny).max(theme.text.line_pitch());
        self.row_height.filter(|height| height.is_finite()).unwrap_or(usual).clamp(LEAST_PITCH, 1e4)
    }

    /// The rows that show, at least in part.
    pub(super) fn visible(&self) -> Range<usize> {
        let (top, height) = (self.scroller.offset().y, self.scroller.port().height());
        let row = |edge: f64| (edge as usize).min(self.count);
        row(top / self.pitch + 1e-6)..row(((top + height) / self.pitch - 1e-6).ceil())
    }

    /// Where the top left of the first row is in the view, as it is scrolled now.
    pub(super) fn origin(&self) -> Point {
        self.scroller.port().origin() - self.scroller.offset()
    }

    /// Where a row is in the view, across the part that shows.
    pub(super) fn rect_of(&self, row: usize) -> Rect {
        let y0 = self.origin().y + row as f64 * self.pitch;
        Rect { y0, y1: y0 + self.pitch, ..self.scroller.port() }
    }

    /// How many rows down a point of the view is.
    pub(super) fn depth_at(&self, point: Point) -> f64 {
        (point.y - self.origin().y) / self.pitch
    }

    pub(super) fn row_at(&self, point: Point) -> Option<usize> {
        let row = self.depth_at(point) as usize;
        (self.scroller.is_on_content(point) && row < self.count).then_some(row)
    }

    /// The node that shows a row, unless the app has removed or hidden it.
    pub(super) fn node_of(&self, ui: &Ui, row: usize) -> Option<Handle<Row>> {
        let slot = row.checked_rem(self.nodes.len()).filter(|_| self.bound.contains(&row))?;
        Some(self.nodes[slot]).filter(|&node| ui.contains(node) && ui.is_visible(node))
    }

    /// Takes in the size of the view. `reserved` is the room around the rows, and `width` the least
    /// that they need.
    pub(super) fn fit(&mut self, cx: &mut Context, reserved: Insets, width: f64) {
        let (theme, scale) = (cx.theme(), cx.scale());
        let pitch = (self.height_in(&theme) * scale).round().max(1.0) / scale;
        let Insets { x0, y0, x1, y1 } = reserved;
        let [x0, y0, x1, y1] = [x0, y0, x1, y1].map(|side| (side * scale).round() / scale);
        let port = cx.rect().intersect(cx.rect() - Insets { x0, y0, x1, y1 });
        // The same row stays at the top when the rows change height.
        let offset = self.scroller.offset();
        let rescaled = (pitch != self.pitch).then(|| offset.y / self.pitch * pitch);
        (self.pitch, self.fitted) = (pitch, Some(self.count));
        self.bar_room = if width >= port.width() + 0.5 { BAR_ROOM } else { 0.0 };
        self.scroller.fit(port, Size::new(width, self.count as f64 * pitch + self.bar_room));
        if let Some(top) = rescaled {
            self.scroller.jump(Vec2::new(offset.x, top));
        }

        self.nodes.retain(|&node| cx.ui().contains(node));
        let fitting = if port.is_zero_area() { 0.0 } else { (port.height() / pitch).ceil() + 1.0 };
        let (needed, id) = ((fitting as usize).min(self.count).min(MOST_NODES), cx.id());
        for spare in self.nodes.split_off(needed.min(self.nodes.len())) {
            self.release_focus(cx, spare);
            cx.ui_mut().remove(spare);
        }
        while self.nodes.len() < needed {
            let row = Row::default().at(0.0, 0.0).flow(Flow::Row).align(Align::Center);
            let row = row.padding((theme.spacing.medium, 0.0)).gap(theme.spacing.small);
            // First, so that whatever else is in the view stays in front.
            self.nodes.push(cx.ui_mut().insert(id, 0, row));
        }
        for &node in &self.nodes {
            cx.ui_mut().restyle(node, |style| {
                (style.width, style.height) = (width.max(port.width()).into(), pitch.into());
            });
        }
        cx.request_paint();
    }

    /// Brings the nodes up to date. `fill` is called for each row that is new to its node, and for
    /// all of them when they are stale.
    pub(super) fn show(
        &mut self,
        cx: &mut Context,
        mut fill: impl FnMut(&mut Ui, Handle<Row>, usize) -> Face,
    ) {
        if self.fitted != Some(self.count) {
            // The scroller knows the wrong length until layout has run.
            return;
        }
        if let Some(row) = self.wanted.take_if(|_| !self.nodes.is_empty()) {
            let (left, top) = (self.scroller.offset().x, row as f64 * self.pitch);
            self.scroller.reveal(Rect::new(left, top, left, top + self.pitch + self.bar_room));
            cx.request_paint();
        }
        let (id, stale) = (cx.id(), std::mem::take(&mut self.stale));
        cx.ui_mut().set_scroll(id, self.scroller.offset());
        let length = self.nodes.len().min(self.count);
        let first = self.visible().start.min(self.count - length);
        self.bound = first..first + length;
        for index in self.bound.clone() {
            let node = self.nodes[index % self.nodes.len()];
            let Some(row) = cx.ui().get(node) else { continue };
            let selected =
                (self.mode != SelectionMode::None).then(|| self.selection.contains(index));
            let (is_new, reselected) = (row.index != Some(index), row.selected != selected);
            if is_new {
                self.release_focus(cx, node);
            }
            let ui = cx.ui_mut();
            if is_new || reselected {
                (ui[node].index, ui[node].selected) = (Some(index), selected);
            }
            ui.set_transform(node, Transform::IDENTITY.moved(0.0, index as f64 * self.pitch));
            let face = (is_new || stale).then(|| fill(ui, node, index));
            if let Some(face) = face.filter(|face| ui.get(node).is_some_and(|it| it.face() != face))
            {
                ui[node].set_face(face);
            }
        }
        if std::mem::take(&mut self.tabbing) {
            self.put_nodes_in_order(cx);
        }
    }

    /// Keys that were meant for one row's field must not land in another's.
    fn release_focus(&self, cx: &mut Context, node: Handle<Row>) {
        if cx.ui().has_focus_within(node.id()) {
            let id = cx.id();
            cx.ui_mut().focus(id);
        }
    }
}
