//! The node that holds the widgets of one cell, and the widgets that are handed from row to row.

use rustc_hash::FxHashMap;
use temblor_core::accesskit::Role;
use temblor_core::paint::{Point, Rect, RoundedRect, Size};
use temblor_core::{Behavior, Context, Description, Event, Hit, NodeId, Theme, Ui, View, Widget};

use super::RowRequest;
use crate::data::TrackedRow;

pub(in crate::data) struct CellBox {
    pub row: TrackedRow,
    pub column: usize,
    pub spot: Spot,
    pub is_selected: bool,
}

impl CellBox {
    pub(in crate::data) fn new(row: TrackedRow, column: usize) -> Self {
        Self { row, column, spot: Spot::default(), is_selected: false }
    }
}

/// What can change about a cell while it keeps its column.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::data) struct Spot {
    /// Its row, and its place among the columns that show.
    pub position: (usize, usize),
    /// How much of its width has scrolled under the frozen columns.
    pub covered: f64,
}

impl Widget for CellBox {
    fn behavior(&self) -> Behavior {
        Behavior::MIRRORS
    }

    fn update(&mut self, cx: &mut Context) {
        cx.request_paint();
    }

    fn event(&mut self, cx: &mut Context, event: &Event) {
        if let (Event::Access(request), Some(row)) = (event, self.row.get()) {
            cx.emit(RowRequest { row, column: Some(self.column), action: request.action });
            cx.consume();
        }
    }

    fn outline(&self, _: &Theme, size: Size) -> RoundedRect {
        Rect { x0: self.spot.covered.min(size.width), ..size.to_rect() }.to_rounded_rect(0.0)
    }

    fn hit(&self, _: Size, _: Point) -> Hit {
        Hit::Through
    }

    fn describe(&mut self, _: &mut View, description: &mut Description) {
        let (row, place) = self.spot.position;
        description.set_role(Role::GridCell);
        super::cells::describe_cell(description, row, place, self.is_selected);
    }
}

/// Builds a node's widgets the first time that they are asked for.
pub(in crate::data) struct Recycled<Parts> {
    build: Box<Build<Parts>>,
    built: FxHashMap<NodeId, Parts>,
}

type Build<Parts> = dyn FnMut(&mut Ui, NodeId) -> Parts;

impl<Parts> Recycled<Parts> {
    pub(in crate::data) fn new(build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static) -> Self {
        Self { build: Box::new(build), built: FxHashMap::default() }
    }

    pub(in crate::data) fn parts(&mut self, ui: &mut Ui, node: NodeId) -> &Parts {
        if !self.built.contains_key(&node) {
            self.built.retain(|&node, _| ui.contains(node));
            self.built.insert(node, (self.build)(ui, node));
        }
        &self.built[&node]
    }
}
