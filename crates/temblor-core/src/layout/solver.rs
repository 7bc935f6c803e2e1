//! Runs taffy's algorithms straight on the tree, so that there is no second tree to keep in step.

use slotmap::{Key, KeyData};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode};
use temblor_paint::{Affine, Insets, Rect, Size, Vec2};

use super::{Position, to_taffy};
use crate::{NodeId, Ui};

/// What layout keeps about a node.
#[derive(Default)]
pub(crate) struct LayoutState {
    /// The children that it arranges and paints: not the hidden, the decorators or the overlays.
    pub children: Vec<NodeId>,
    pub children_stale: bool,
    /// Its place in the parent, before snapping.
    pub exact: Rect,
    /// How far snapping moved it, in device pixels. Its children make up for that.
    pub snap_error: Vec2,
    /// Whether its children were placed since they were last snapped.
    pub arranged: bool,
    /// Whether it waits in [`Viewport::unarranged`](crate::viewport::Viewport::unarranged).
    pub queued: bool,
    pub overlay_to_window: Affine,
    /// What its widget [reserved](crate::Widget::reserved) in the last layout.
    pub reserved: Insets,
    /// Made when first needed, as decorators never need it.
    solving: Option<Box<Solving>>,
}

struct Solving {
    css: taffy::Style,
    cache: taffy::Cache,
    /// What its parent last laid it out with.
    input: Option<LayoutInput>,
}

impl LayoutState {
    /// Forgets its sizes, after a change to what is in it.
    pub(crate) fn forget_sizes(&mut self) {
        if let Some(solving) = &mut self.solving {
            solving.cache.clear();
        }
    }

    /// Forgets everything that followed from its style or its parent's.
    pub(crate) fn forget_style(&mut self) {
        self.solving = None;
    }

    /// Whether it can be laid out again without asking its parent.
    pub(crate) fn has_been_placed(&self) -> bool {
        self.solving.as_ref().is_some_and(|solving| solving.input.is_some())
    }
}

/// The tree, as taffy sees it.
pub(crate) struct Solver<'a>(pub &'a mut Ui);

impl Solver<'_> {
    /// Lays out a window or an overlay at exactly `size`.
    pub(crate) fn fill(&mut self, root: NodeId, size: Size) {
        let known = taffy::Size { width: size.width as f32, height: size.height as f32 };
        self.run(
            root,
            RunMode::PerformLayout,
            known.map(Some),
            known.map(AvailableSpace::Definite),
        );
        self.0.nodes[root].layout.exact = size.to_rect();
    }

    /// The size that a window or an overlay would like, up to `room`.
    pub(crate) fn fit(&mut self, root: NodeId, room: Size) -> Size {
        let mut known = taffy::Size::NONE;
        let mut measure =
            |known| self.run(root, RunMode::ComputeSize, known, taffy::Size::max_content()).size;
        let width = measure(known).width.min(room.width as f32);
        known.width = Some(width);
        Size::new(width.into(), f64::from(measure(known).height).min(room.height))
    }

    /// Lays out the inside of a node whose own size cannot have changed.
    pub(crate) fn repeat(&mut self, id: NodeId) {
        if let Some(input) = self.0.nodes[id].layout.solving.as_ref().and_then(|state| state.input)
        {
            self.compute(id, input);
        }
    }

    fn run(
        &mut self,
        root: NodeId,
        run_mode: RunMode,
        known_dimensions: taffy::Size<Option<f32>>,
        available_space: taffy::Size<AvailableSpace>,
    ) -> LayoutOutput {
        self.prepare(root);
        let window = self.0.viewport(root).display.logical_size();
        let parent_size = taffy::Size { width: window.width, height: window.height };
        let input = LayoutInput {
            run_mode,
            sizing_mode: taffy::SizingMode::InherentSize,
            axis: taffy::RequestedAxis::Both,
            known_dimensions,
            known_dimensions_are_definite: taffy::Size { width: true, height: true },
            parent_size: parent_size.map(|side| Some(side as f32)),
            available_space,
            vertical_margins_are_collapsible: taffy::Line::FALSE,
        };
        self.compute(root, input)
    }

    fn prepare(&mut self, id: NodeId) {
        let node = &self.0.nodes[id];
        if node.layout.solving.is_none() {
            let parent = node.container().map(|parent| &self.0.nodes[parent].style);
            let reserved = self.0.reserved(id);
            let css = to_taffy::convert(&node.style, reserved, parent);
            self.0.nodes[id].layout.reserved = reserved;
            let solving = Solving { css, cache: taffy::Cache::new(), input: None };
            self.0.nodes[id].layout.solving = Some(Box::new(solving));
        }
    }

    fn solving(&self, id: NodeId) -> &Solving {
        self.0.nodes[id].layout.solving.as_ref().expect("a parent prepares its children")
    }

    fn solving_mut(&mut self, id: NodeId) -> &mut Solving {
        self.0.nodes[id].layout.solving.as_mut().expect("a parent prepares its children")
    }

    pub(super) fn compute(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        if let Some(output) = self.solving(id).cache.get(&input) {
            return output;
        }
        let mut output = self.compute_afresh(id, input);
        if input.run_mode == RunMode::ComputeSize {
            self.correct_least_size(id, input, &mut output.size);
        }
        self.solving_mut(id).cache.store(&input, output.clone());
        if input.run_mode == RunMode::PerformLayout {
            self.solving_mut(id).input = Some(input);
            self.0.nodes[id].layout.arranged = true;
        }
        output
    }

    fn compute_afresh(&mut self, id: NodeId, mut input: LayoutInput) -> LayoutOutput {
        self.0.refresh_layout_children(id);
        let mut any_in_flow = false;
        let count = self.0.nodes[id].layout.children.len();
        for index in 0..count {
            let child = self.0.nodes[id].layout.children[index];
            self.prepare(child);
            any_in_flow |= self.0.nodes[child].style.position == Position::InFlow;
        }
        if !any_in_flow {
            let measured = self.measure(id, input);
            if count == 0 || input.run_mode != RunMode::PerformLayout {
                return measured;
            }
            input.known_dimensions = measured.size.map(Some);
        }
        let mut output = match self.solving(id).css.display {
            taffy::Display::Grid => taffy::compute_grid_layout(self, to_taffy_id(id), input),
            _ => taffy::compute_flexbox_layout(self, to_taffy_id(id), input),
        };
        if input.run_mode == RunMode::PerformLayout {
            taffy::compute_oof_layout(self, to_taffy_id(id), &mut output);
        }
        output
    }

    fn measure(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let solving = self.0.nodes[id].layout.solving.take().expect("it was prepared");
        let fixed = self.0.nodes[id].style.has_fixed_size();
        let measure = |_, available: taffy::Size<AvailableSpace>| {
            if fixed {
                return taffy::Size::ZERO;
            }
            let max_width = match available.width {
                AvailableSpace::Definite(width) => Some(f64::from(width).max(0.0)),
                AvailableSpace::MinContent => Some(0.0),
                AvailableSpace::MaxContent => None,
            };
            let size = self.0.look(id, |widget, view| widget.measure(view, max_width));
            // Rounded up to device pixels, so that snapping never takes room that the content needs.
            let scale = self.0.viewport(id).display.scale;
            let whole = |side: f64| to_taffy::positive((side * scale - 1e-3).ceil() / scale);
            taffy::Size { width: whole(size.width), height: whole(size.height) }
        };
        let output = taffy::compute_leaf_layout(input, &solving.css, |_, _| 0.0, measure);
        self.0.nodes[id].layout.solving = Some(solving);
        output
    }

    fn css(&self, id: taffy::NodeId) -> &taffy::Style {
        &self.solving(from_taffy_id(id)).css
    }

    fn children(&self, id: taffy::NodeId) -> &[NodeId] {
        &self.0.nodes[from_taffy_id(id)].layout.children
    }
}

fn to_taffy_id(id: NodeId) -> taffy::NodeId {
    id.data().as_ffi().into()
}

fn from_taffy_id(id: taffy::NodeId) -> NodeId {
    KeyData::from_ffi(id.into()).into()
}

impl taffy::TraversePartialTree for Solver<'_> {
    type ChildIter<'a>
        = std::iter::Map<std::slice::Iter<'a, NodeId>, fn(&NodeId) -> taffy::NodeId>
    where
        Self: 'a;

    fn child_ids(&self, parent: taffy::NodeId) -> Self::ChildIter<'_> {
        self.children(parent).iter().map(|&child| to_taffy_id(child))
    }

    fn child_count(&self, parent: taffy::NodeId) -> usize {
        self.children(parent).len()
    }

    fn get_child_id(&self, parent: taffy::NodeId, index: usize) -> taffy::NodeId {
        to_taffy_id(self.children(parent)[index])
    }
}

/// Taffy asks for the one style of a node under several names.
macro_rules! style_as {
    ($($kind:ident by $getter:ident),+) => {$(
        type $kind<'a> = &'a taffy::Style where Self: 'a;

        fn $getter(&self, id: taffy::NodeId) -> &taffy::Style {
            self.css(id)
        }
    )+};
}

impl taffy::LayoutPartialTree for Solver<'_> {
    type CustomIdent = String;
    style_as!(CoreContainerStyle by get_core_container_style);

    fn set_unrounded_layout(&mut self, id: taffy::NodeId, layout: &taffy::Layout) {
        let origin = (layout.location.x.into(), layout.location.y.into());
        let size = Size::new(layout.size.width.into(), layout.size.height.into());
        let exact = size.to_rect().with_origin(temblor_paint::Point::new(origin.0, origin.1));
        self.0.nodes[from_taffy_id(id)].layout.exact =
            if exact.is_finite() { exact } else { Rect::ZERO };
    }

    fn compute_child_layout(&mut self, id: taffy::NodeId, input: LayoutInput) -> LayoutOutput {
        self.compute(from_taffy_id(id), input)
    }
}

impl taffy::LayoutContainingBlock for Solver<'_> {
    style_as!(OofItemStyle by get_oof_item_style);

    // A pinned node's containing block is always its parent, so none is ever hoisted further.
    fn clear_hoisted_children(&mut self, _: taffy::NodeId) {}

    fn add_hoisted_children(&mut self, _: taffy::NodeId, _: &[taffy::NodeId]) {}
}

impl taffy::LayoutFlexboxContainer for Solver<'_> {
    style_as!(
        FlexboxContainerStyle by get_flexbox_container_style,
        FlexboxItemStyle by get_flexbox_child_style
    );
}

impl taffy::LayoutGridContainer for Solver<'_> {
    style_as!(GridContainerStyle by get_grid_container_style, GridItemStyle by get_grid_child_style);
}
