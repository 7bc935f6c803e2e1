//! Runs taffy's algorithms straight on the tree, so that there is no second tree to keep in step.

use slotmap::{Key, KeyData};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode};
use temblor_paint::{Affine, Insets, Rect, Size, Vec2};

use super::overflow::{OverflowPolicy, Reach};
use super::{Flow, Position, to_taffy};
use crate::node::Node;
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
    pub(super) overflow_policy: OverflowPolicy,
    pub(super) reach: Reach,
    /// How far it has to scroll to show the last of its children.
    pub(super) overflow: Vec2,
    /// Whether it was too short for its children in the last layout, so that some gave way.
    pub(super) children_gave_way: bool,
    /// Whether its children are being laid out again, at the height that they turned out to need.
    pub(super) is_in_second_pass: bool,
    /// For a long flow or grid, the length of its children and padding before taffy rounds it.
    pub(super) content_length: f64,
    /// Made when first needed, as decorators never need it.
    solving: Option<Box<Solving>>,
}

pub(super) struct Solving {
    pub css: taffy::Style,
    cache: taffy::Cache,
    /// What its parent last laid it out with.
    input: Option<LayoutInput>,
    /// While its parent is probed, it is measured where taffy would lay it out.
    is_probed: bool,
    /// What the last probe would have laid it out with.
    probed_with: Option<LayoutInput>,
}

impl Node {
    pub(super) fn is_in_flow(&self) -> bool {
        self.style.position == Position::InFlow
    }

    /// Its margin, with sides that are not finite counted as zero.
    pub(super) fn margin(&self) -> Insets {
        let Insets { x0, y0, x1, y1 } = self.style.margin;
        let side = |side: f64| if side.is_finite() { side } else { 0.0 };
        Insets { x0: side(x0), y0: side(y0), x1: side(x1), y1: side(y1) }
    }

    pub(super) fn gap(&self) -> f64 {
        if self.style.gap.is_finite() { self.style.gap.max(0.0) } else { 0.0 }
    }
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
        // The window limits an overlay's size, even to less than the overlay's own minimum.
        let own_least = self.solving(root).css.min_size;
        if self.0.nodes[root].overlay().is_some() {
            self.css_mut(root).min_size = own_least.zip_map(known_dimensions, |least, known| {
                if known.is_some() { taffy::prelude::auto() } else { least }
            });
        }
        let output = self.compute(root, input);
        self.css_mut(root).min_size = own_least;
        output
    }

    fn prepare(&mut self, id: NodeId) {
        let node = &self.0.nodes[id];
        if node.layout.solving.is_none() {
            let parent = node.container().map(|parent| &self.0.nodes[parent].style);
            let reserved = self.0.reserved(id);
            let css = to_taffy::convert(&node.style, reserved, parent);
            self.0.nodes[id].layout.reserved = reserved;
            let cache = taffy::Cache::new();
            let solving = Solving { css, cache, input: None, is_probed: false, probed_with: None };
            self.0.nodes[id].layout.solving = Some(Box::new(solving));
        }
    }

    pub(super) fn solving(&self, id: NodeId) -> &Solving {
        self.0.nodes[id].layout.solving.as_ref().expect("a parent prepares its children")
    }

    fn solving_mut(&mut self, id: NodeId) -> &mut Solving {
        self.0.nodes[id].layout.solving.as_mut().expect("a parent prepares its children")
    }

    pub(super) fn css_mut(&mut self, id: NodeId) -> &mut taffy::Style {
        &mut self.solving_mut(id).css
    }

    /// The children that take their turn in the node's flow.
    pub(super) fn in_flow(&self, id: NodeId) -> impl DoubleEndedIterator<Item = (NodeId, &Node)> {
        let children = self.0.nodes[id].layout.children.iter();
        children.map(|&child| (child, &self.0.nodes[child])).filter(|(_, node)| node.is_in_flow())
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
            any_in_flow |= self.0.nodes[child].is_in_flow();
        }
        if !any_in_flow {
            let measured = self.measure(id, input);
            if count == 0 || input.run_mode != RunMode::PerformLayout {
                return measured;
            }
            input.known_dimensions = measured.size.map(Some);
        }
        if input.run_mode != RunMode::PerformLayout {
            return self.solve(id, input);
        }
        let mut output =
            if any_in_flow { self.arrange(id, input) } else { self.run_taffy(id, input) };
        taffy::compute_oof_layout(self, to_taffy_id(id), &mut output);
        output
    }

    /// Measures or places the children in the node's flow, however many they are.
    pub(super) fn solve(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        match self.0.nodes[id].style.flow {
            Flow::Column | Flow::Row => self.solve_flex(id, input),
            Flow::Grid(_) => self.solve_grid(id, input),
            Flow::Stack => self.run_taffy(id, input),
        }
    }

    pub(super) fn run_taffy(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        match self.solving(id).css.display {
            taffy::Display::Grid => taffy::compute_grid_layout(self, to_taffy_id(id), input),
            _ => taffy::compute_flexbox_layout(self, to_taffy_id(id), input),
        }
    }

    /// Places the node's children, and leaves what is inside them as it is.
    pub(super) fn probe(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        self.probing_children(id, |solver| solver.solve(id, input))
    }

    pub(super) fn probing_children<T>(
        &mut self,
        id: NodeId,
        run: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let was_probing = self.set_probing(id, true);
        let result = run(self);
        self.set_probing(id, was_probing);
        result
    }

    /// Says whether the children were being probed before.
    fn set_probing(&mut self, id: NodeId, probing: bool) -> bool {
        let mut was_probing = false;
        for index in 0..self.0.nodes[id].layout.children.len() {
            let child = self.0.nodes[id].layout.children[index];
            was_probing = std::mem::replace(&mut self.solving_mut(child).is_probed, probing);
        }
        was_probing
    }

    /// Lays out the inside of a child that was only probed, at this size.
    pub(super) fn lay_out_probed(&mut self, id: NodeId, size: Size) {
        if let Some(input) = self.solving(id).probed_with {
            let known = taffy::Size { width: size.width as f32, height: size.height as f32 };
            self.compute(id, LayoutInput { known_dimensions: known.map(Some), ..input });
        }
    }

    fn measure(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let solving = self.0.nodes[id].layout.solving.take().expect("it was prepared");
        let fixed = self.0.nodes[id].style.has_fixed_size();
        let mut content_height = 0.0;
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
            content_height = whole(size.height);
            taffy::Size { width: whole(size.width), height: content_height }
        };
        let output = taffy::compute_leaf_layout(input, &solving.css, |_, _| 0.0, measure);
        let node = &mut self.0.nodes[id];
        node.layout.solving = Some(solving);
        if input.run_mode == RunMode::PerformLayout {
            node.layout.reach = Reach::of_leaf(node, output.size, content_height);
            node.layout.overflow = Vec2::ZERO;
        }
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
        let id = from_taffy_id(id);
        if input.run_mode != RunMode::PerformLayout || !self.solving(id).is_probed {
            return self.compute(id, input);
        }
        self.solving_mut(id).probed_with = Some(input);
        match input.known_dimensions {
            taffy::Size { width: Some(width), height: Some(height) } => {
                LayoutOutput::from_outer_size(taffy::Size { width, height })
            }
            _ => self.compute(id, LayoutInput { run_mode: RunMode::ComputeSize, ..input }),
        }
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
