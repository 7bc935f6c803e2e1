//! Runs taffy's algorithms straight on the tree, so that there is no second tree to keep in step.

use std::rc::Rc;

use slotmap::{Key, KeyData};
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode};
use temblor_paint::{Insets, Rect, Size, Vec2};

use temblor_raster::NodeId;

use super::to_taffy;
use crate::style::{Flow, Style};
use crate::tree::{LayoutState, Node, Question, Reach, SizeCache, Solving, TreeAccess};

/// What the solver has to ask of widgets.
pub(crate) trait LayoutHost: TreeAccess {
    fn memory(&mut self) -> &mut LayoutMemory;

    fn measure(&mut self, id: NodeId, max_width: Option<f64>) -> Size;

    /// How far down content of this height the widget's first line of text stands.
    fn baseline(&mut self, id: NodeId, height: f64) -> Option<f64>;

    /// The room that the widget keeps for itself, in whole device pixels.
    fn reserved(&mut self, id: NodeId) -> Insets;
}

/// What the solver keeps between passes, besides its notes on each node.
#[derive(Default)]
pub(crate) struct LayoutMemory {
    pass: u32,
    /// How many questions are being worked out, each inside the one before.
    depth: usize,
    /// The question that has to be answered before those under way can go on.
    postponed: Option<(NodeId, Question)>,
    /// The styles that were translated last, each with its node's reserved room and its parent's style.
    recent: Vec<(Translated, Rc<taffy::Style>)>,
}

type Translated = (Rc<Style>, Insets, Option<Rc<Style>>);

impl LayoutMemory {
    pub(super) fn begin_pass(&mut self) {
        self.pass = self.pass.wrapping_add(1);
    }

    fn css(
        &mut self,
        style: Rc<Style>,
        reserved: Insets,
        parent: Option<Rc<Style>>,
    ) -> Rc<taffy::Style> {
        const RECENT: usize = 12;
        let key = |(style, reserved, parent): &Translated| {
            (Rc::as_ptr(style), *reserved, parent.as_ref().map(Rc::as_ptr))
        };
        let wanted = (style, reserved, parent);
        match self.recent.iter().position(|(other, _)| key(other) == key(&wanted)) {
            Some(index) => self.recent[..=index].rotate_right(1),
            None => {
                let css = Rc::new(to_taffy::convert(&wanted.0, reserved, wanted.2.as_deref()));
                self.recent.truncate(RECENT - 1);
                self.recent.insert(0, (wanted, css));
            }
        }
        Rc::clone(&self.recent[0].1)
    }
}

/// The tree, as taffy sees it.
pub(crate) struct Solver<'a, H>(pub(super) &'a mut H);

impl<'a, H: LayoutHost> Solver<'a, H> {
    pub(crate) fn new(host: &'a mut H) -> Self {
        Self(host)
    }

    /// Lays out a window or an overlay at exactly `size`.
    pub(crate) fn fill(&mut self, root: NodeId, size: Size) {
        let known = taffy::Size { width: size.width as f32, height: size.height as f32 };
        self.run(
            root,
            RunMode::PerformLayout,
            known.map(Some),
            known.map(AvailableSpace::Definite),
        );
        self.notes(root).exact = size.to_rect();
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

    fn run(
        &mut self,
        root: NodeId,
        run_mode: RunMode,
        known_dimensions: taffy::Size<Option<f32>>,
        available_space: taffy::Size<AvailableSpace>,
    ) -> LayoutOutput {
        self.prepare(root);
        let window = self.0.tree().display(root).logical_size();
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
        let own = Rc::clone(&self.solving(root).css);
        if self.node(root).overlay().is_some() {
            let least = own.min_size.zip_map(known_dimensions, |least, known| {
                if known.is_some() { taffy::prelude::auto() } else { least }
            });
            if least != own.min_size {
                self.css_mut(root).min_size = least;
            }
        }
        let output = self.compute(root, input);
        self.solving_mut(root).css = own;
        output
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        &self.0.tree()[id]
    }

    pub(super) fn notes(&mut self, id: NodeId) -> &mut LayoutState {
        self.0.tree_mut().layout_mut(id)
    }

    fn prepare(&mut self, id: NodeId) {
        if self.node(id).layout.solving.is_some() {
            return;
        }
        let reserved = self.0.reserved(id);
        let node = self.node(id);
        let (style, parent) =
            (Rc::clone(&node.style), node.container().map(|it| Rc::clone(&self.node(it).style)));
        let has_percentages = style.has_percentages();
        let css = self.0.memory().css(style, reserved, parent);
        self.0.tree_mut().set_reserved(id, reserved);
        self.notes(id).solving = Some(Solving {
            css,
            cache: SizeCache::default(),
            has_percentages,
            has_been_placed: false,
            is_probed: false,
            probed_with: None,
        });
    }

    pub(super) fn solving(&self, id: NodeId) -> &Solving {
        self.node(id).layout.solving.as_ref().expect("a parent prepares its children")
    }

    pub(super) fn solving_mut(&mut self, id: NodeId) -> &mut Solving {
        self.notes(id).solving.as_mut().expect("a parent prepares its children")
    }

    pub(super) fn css_mut(&mut self, id: NodeId) -> &mut taffy::Style {
        Rc::make_mut(&mut self.solving_mut(id).css)
    }

    /// The children that take their turn in the node's flow.
    pub(super) fn in_flow(&self, id: NodeId) -> impl DoubleEndedIterator<Item = (NodeId, &Node)> {
        let children = self.node(id).laid_out.iter();
        children.map(|&child| (child, self.node(child))).filter(|(_, node)| node.is_in_flow())
    }

    pub(super) fn compute(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        LayoutOutput::from_outer_size(self.answer(id, self.question(id, &input)))
    }

    pub(super) fn question(&self, id: NodeId, input: &LayoutInput) -> Question {
        Question::new(input, self.solving(id).has_percentages)
    }

    pub(super) fn answer(&mut self, id: NodeId, question: Question) -> taffy::Size<f32> {
        if let Some(size) = self.solving(id).cache.get(question) {
            return size;
        }
        if self.postpones(id, question) {
            return taffy::Size::ZERO;
        }
        loop {
            self.0.memory().depth += 1;
            let size = self.work_out(id, &question.to_input());
            let memory = self.0.memory();
            memory.depth -= 1;
            let (pass, is_outermost) = (memory.pass, memory.depth == 0);
            if memory.postponed.is_none() {
                self.solving_mut(id).cache.store(question, size, pass);
                return size;
            }
            let postponed = memory.postponed.take_if(|_| is_outermost);
            self.solving_mut(id).cache.abandon(question);
            let Some((inner, question)) = postponed else { return taffy::Size::ZERO };
            self.answer(inner, question);
        }
    }

    /// Whether a question has to wait, so that the stack stays shallow.
    ///
    /// In an unoptimised build, taffy takes up to 20 kB of stack for each level that it measures. So
    /// a measurement that would go deep is abandoned, with all those around it. The outermost call
    /// then works it out first, and starts again with the answer in the cache.
    fn postpones(&mut self, id: NodeId, question: Question) -> bool {
        const MOST_LEVELS: usize = 12;
        let is_deep = self.0.memory().depth >= MOST_LEVELS;
        if is_deep
            && self.0.memory().postponed.is_none()
            && !question.places_children()
            && self.0.tree().is_taller_than(id, MOST_LEVELS)
        {
            self.0.memory().postponed = Some((id, question));
        }
        self.0.memory().postponed.is_some()
    }

    fn work_out(&mut self, id: NodeId, input: &LayoutInput) -> taffy::Size<f32> {
        let mut size = match self.size_without_content(id, input) {
            Some(size) => size,
            None => self.compute_afresh(id, input),
        };
        if input.run_mode == RunMode::PerformLayout {
            self.solving_mut(id).has_been_placed = true;
            self.notes(id).arranged = true;
        } else {
            self.correct_least_size(id, *input, &mut size);
        }
        size
    }

    fn compute_afresh(&mut self, id: NodeId, input: &LayoutInput) -> taffy::Size<f32> {
        if !self.prepare_children(id) {
            self.compute_leaf(id, *input)
        } else if input.run_mode == RunMode::PerformLayout {
            self.place_children(id, input)
        } else {
            self.solve(id, *input).size
        }
    }

    /// Says whether any child is in the node's flow.
    pub(super) fn prepare_children(&mut self, id: NodeId) -> bool {
        self.0.tree_mut().refresh_laid_out(id);
        let mut any_in_flow = false;
        for index in 0..self.node(id).laid_out.len() {
            let child = self.node(id).laid_out[index];
            self.prepare(child);
            any_in_flow |= self.node(child).is_in_flow();
        }
        any_in_flow
    }

    /// Measures a node that has nothing in its flow, and places any pinned children.
    fn compute_leaf(&mut self, id: NodeId, mut input: LayoutInput) -> taffy::Size<f32> {
        let size = self.measure(id, input).size;
        if self.node(id).laid_out.is_empty() || input.run_mode != RunMode::PerformLayout {
            return size;
        }
        input.known_dimensions = size.map(Some);
        let mut output = self.run_taffy(id, input);
        taffy::compute_oof_layout(self, to_taffy_id(id), &mut output);
        output.size
    }

    fn place_children(&mut self, id: NodeId, input: &LayoutInput) -> taffy::Size<f32> {
        let mut output = self.arrange(id, *input);
        taffy::compute_oof_layout(self, to_taffy_id(id), &mut output);
        output.size
    }

    /// Measures or places the children in the node's flow, however many they are.
    pub(super) fn solve(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        match self.node(id).style.flow {
            Flow::Column => {
                self.solve_list(id, &input).unwrap_or_else(|| self.solve_flex(id, input))
            }
            Flow::Row => self.solve_row(id, &input).unwrap_or_else(|| {
                self.level_baselines(id);
                self.solve_flex(id, input)
            }),
            Flow::Grid(_) | Flow::Stack if self.is_short_grid(id) => {
                self.solve_short_grid(id, &input)
            }
            Flow::Grid(_) | Flow::Stack => self.solve_grid(id, input),
        }
    }

    /// Taffy's grid takes 10 kB of stack in an unoptimised build. Deep in the tree it only places the
    /// children, and their insides are laid out once it has returned.
    fn solve_short_grid(&mut self, id: NodeId, input: &LayoutInput) -> LayoutOutput {
        const DEEP: usize = 24;
        self.notes(id).regular_columns = None;
        let defers = input.run_mode == RunMode::PerformLayout
            && self.0.tree().lineage(id).nth(DEEP).is_some()
            && !self.solving(self.node(id).laid_out[0]).is_probed;
        if !defers {
            return self.run_taffy(id, *input);
        }
        let output = self.probing_children(id, |solver| solver.run_taffy(id, *input));
        for child in Vec::from_iter(self.in_flow(id).map(|(child, _)| child)) {
            if let Some(question) = self.solving(child).probed_with {
                self.answer(child, question);
            }
        }
        output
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
        for index in 0..self.node(id).laid_out.len() {
            let child = self.node(id).laid_out[index];
            was_probing = std::mem::replace(&mut self.solving_mut(child).is_probed, probing);
        }
        was_probing
    }

    /// Lays out the inside of a child that was only probed, at this size.
    pub(super) fn lay_out_probed(&mut self, id: NodeId, size: Size) {
        if let Some(input) = self.solving(id).probed_with.map(Question::to_input) {
            let known = taffy::Size { width: size.width as f32, height: size.height as f32 };
            self.compute(id, LayoutInput { known_dimensions: known.map(Some), ..input });
        }
    }

    fn measure(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let css = Rc::clone(&self.solving(id).css);
        let fixed = self.node(id).style.has_fixed_size();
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
            let size = self.0.measure(id, max_width);
            // Rounded up to device pixels, so that snapping never takes room that the content needs.
            let scale = self.0.tree().display(id).scale;
            let whole = |side: f64| to_taffy::positive((side * scale - 1e-3).ceil() / scale);
            content_height = whole(size.height);
            taffy::Size { width: whole(size.width), height: content_height }
        };
        let output = taffy::compute_leaf_layout(input, &*css, |_, _| 0.0, measure);
        if input.run_mode == RunMode::PerformLayout {
            let reach = Reach::of_leaf(self.node(id), output.size, content_height);
            let layout = self.notes(id);
            (layout.reach, layout.overflow) = (reach, Vec2::ZERO);
        }
        output
    }

    fn css(&self, id: taffy::NodeId) -> &taffy::Style {
        &self.solving(from_taffy_id(id)).css
    }

    fn children(&self, id: taffy::NodeId) -> &[NodeId] {
        &self.node(from_taffy_id(id)).laid_out
    }
}

fn to_taffy_id(id: NodeId) -> taffy::NodeId {
    id.data().as_ffi().into()
}

fn from_taffy_id(id: taffy::NodeId) -> NodeId {
    KeyData::from_ffi(id.into()).into()
}

impl<H: LayoutHost> taffy::TraversePartialTree for Solver<'_, H> {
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

impl<H: LayoutHost> taffy::LayoutPartialTree for Solver<'_, H> {
    type CustomIdent = String;
    style_as!(CoreContainerStyle by get_core_container_style);

    fn set_unrounded_layout(&mut self, id: taffy::NodeId, layout: &taffy::Layout) {
        let origin = (layout.location.x.into(), layout.location.y.into());
        let size = Size::new(layout.size.width.into(), layout.size.height.into());
        let exact = size.to_rect().with_origin(temblor_paint::Point::new(origin.0, origin.1));
        self.notes(from_taffy_id(id)).exact = if exact.is_finite() { exact } else { Rect::ZERO };
    }

    fn compute_child_layout(&mut self, id: taffy::NodeId, input: LayoutInput) -> LayoutOutput {
        let id = from_taffy_id(id);
        if input.run_mode != RunMode::PerformLayout || !self.solving(id).is_probed {
            return self.compute(id, input);
        }
        self.solving_mut(id).probed_with = Some(self.question(id, &input));
        match input.known_dimensions {
            taffy::Size { width: Some(width), height: Some(height) } => {
                LayoutOutput::from_outer_size(taffy::Size { width, height })
            }
            _ => self.compute(id, LayoutInput { run_mode: RunMode::ComputeSize, ..input }),
        }
    }
}

impl<H: LayoutHost> taffy::LayoutContainingBlock for Solver<'_, H> {
    style_as!(OofItemStyle by get_oof_item_style);

    // A pinned node's containing block is always its parent, so none is ever hoisted further.
    fn clear_hoisted_children(&mut self, _: taffy::NodeId) {}

    fn add_hoisted_children(&mut self, _: taffy::NodeId, _: &[taffy::NodeId]) {}
}

impl<H: LayoutHost> taffy::LayoutFlexboxContainer for Solver<'_, H> {
    style_as!(
        FlexboxContainerStyle by get_flexbox_container_style,
        FlexboxItemStyle by get_flexbox_child_style
    );
}

impl<H: LayoutHost> taffy::LayoutGridContainer for Solver<'_, H> {
    style_as!(GridContainerStyle by get_grid_container_style, GridItemStyle by get_grid_child_style);
}
