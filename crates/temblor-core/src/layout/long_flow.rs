//! Rows and columns that are too long for taffy's `f32` sums.
//!
//! Taffy places each child by adding its length to the position of the one before. The rounding
//! errors add up: over 100,000 children they come to thousands of pixels, and neighbours stop
//! meeting. The size of each child is still right, so the positions and the total length of a long
//! flow are worked out again from the sizes, in `f64`.

use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RunMode};
use temblor_paint::{Axis, Insets, Rect};
use temblor_raster::NodeId;

use super::overflow::{edges, to_size};
use super::{LayoutHost, Solver};
use crate::style::{Align, Flow, Justify, Length, Overflow, Style};
use crate::tree::Node;

/// A flow is long when its length times its number of children is more than this. Below that, the
/// errors come to less than a hundredth of a pixel.
const LONG: f64 = 131_072.0;

impl<H: LayoutHost> Solver<'_, H> {
    pub(super) fn solve_flex(&mut self, id: NodeId, mut input: LayoutInput) -> LayoutOutput {
        let node = self.node(id);
        let (axis, count) = (stacking_axis(&node.style), node.laid_out.len() as f64);
        let known = side(&mut input.known_dimensions, axis).map(f64::from);
        let asked = input;

        // Given just the length that its children add up to, taffy would find that length off by
        // its own error, and would stretch or squeeze the children to make up for it.
        let places_children = input.run_mode == RunMode::PerformLayout;
        let is_answered = !places_children && input.known_dimensions.both_axis_defined();
        let is_flexible =
            !is_answered && !node.style.wrap && node.style.overflow != Overflow::Scroll;
        if let Some(known) = known.filter(|known| is_flexible && known * count > LONG) {
            let mut unbounded = input;
            *side(&mut unbounded.known_dimensions, axis) = None;
            *side(&mut unbounded.available_space, axis) = AvailableSpace::MaxContent;
            if is_same_in_f32(self.measure_length(id, unbounded), known) {
                input = unbounded;
            }
        }

        let mut output = self.run_taffy(id, input);
        let rough = to_size(output.size).get_coord(axis);
        let last = self.in_flow(id).next_back().filter(|_| places_children);
        let end = last.map_or(0.0, |(_, child)| child.layout.exact.get_coords(axis).1);
        if rough.max(end) * count <= LONG || (known.is_some() && !places_children && input == asked)
        {
            return output;
        }
        let style = &self.node(id).style;
        let is_styled = input.sizing_mode == taffy::SizingMode::InherentSize
            && lengths(style, axis)[0] != Length::Auto;
        let given = known.or(is_styled.then_some(rough));
        let content = match (places_children, given) {
            (true, _) => self.restack(id, given),
            (false, Some(given)) => given,
            (false, None) => self.measure_length(id, input),
        };
        // A difference that rounding cannot explain comes from a rule, such as a limit in percent.
        let is_rounding = (content - rough).abs() <= rough * count * f64::from(f32::EPSILON);
        let length = given.unwrap_or(if is_rounding { content } else { rough });
        resize(&mut output, axis, limited(&self.node(id).style, axis, length));
        output
    }

    /// The length that the children add up to, with the node's padding. They stay where they are.
    fn measure_length(&mut self, id: NodeId, input: LayoutInput) -> f64 {
        self.keeping_places(id, |solver| {
            solver.probing_children(id, |solver| solver.run_taffy(id, to_perform(input)));
            solver.restack(id, None)
        })
    }

    /// Places the children again along the stacking axis, within `room` if the node's length is
    /// settled. It gives the length that they take, with the node's padding.
    fn restack(&mut self, id: NodeId, room: Option<f64>) -> f64 {
        let node = self.node(id);
        let (style, gap) = (node.style.clone(), node.gap());
        let axis = stacking_axis(&style);
        let (before, after) = ends(edges(node), axis);
        let children: Vec<NodeId> = self.in_flow(id).map(|(child, _)| child).collect();
        let continues_line = |&previous: &NodeId, &next: &NodeId| {
            let span = |child: NodeId| {
                let child = self.node(child);
                (child.layout.exact + child.margin()).get_coords(axis.cross())
            };
            style.wrap && span(next).0 > span(previous).1 - 0.01
        };
        let outer = |&child: &NodeId| outer_length(self.node(child), axis);
        let lines: Vec<(&[NodeId], f64)> = children
            .chunk_by(continues_line)
            .map(|line| (line, line.iter().map(outer).fold(f64::MIN, f64::max)))
            .collect();

        let count = lines.len() as f64;
        let total = before + lines.iter().map(|line| line.1 + gap).sum::<f64>() - gap + after;
        let free = room.filter(|&room| !is_same_in_f32(room, total)).map_or(0.0, |it| it - total);
        let (lead, between) = match style.justify {
            _ if style.wrap => (0.0, 0.0),
            Justify::End if style.may_overflow_at_start(axis) => (free, 0.0),
            _ if free <= 0.0 => (0.0, 0.0),
            Justify::Auto | Justify::Start => (0.0, 0.0),
            Justify::Center => (free / 2.0, 0.0),
            Justify::End => (free, 0.0),
            Justify::SpaceBetween => (0.0, free / (count - 1.0).max(1.0)),
            Justify::SpaceEvenly => (free / (count + 1.0), free / (count + 1.0)),
        };
        let mut start = before + lead;
        for (line, length) in lines {
            for &child in line {
                self.place_in_line(child, style.align, axis, start, length);
            }
            start += length + gap + between;
        }
        self.notes(id).content_length = total;
        total
    }

    /// Sets a child's place along `axis`, within a line that starts at `start` and is `length` thick.
    pub(super) fn place_in_line(
        &mut self,
        id: NodeId,
        align: Align,
        axis: Axis,
        start: f64,
        length: f64,
    ) {
        let child = self.node(id);
        let (before, after) = ends(child.margin(), axis);
        let (room, own) = (length - before - after, precise_length(child, axis));
        let own = if is_same_in_f32(own, room) { room } else { own };
        let lead = match child.style.align_self.unwrap_or(align) {
            Align::Stretch | Align::Start | Align::Baseline => 0.0,
            Align::Center => (room - own).max(0.0) / 2.0,
            Align::End => room - own,
        };
        let start = start + before + lead;
        self.notes(id).exact.set_coords(axis, start, start + own);
    }

    /// Runs `measure`, and then puts the children back where they were.
    pub(super) fn keeping_places<T>(
        &mut self,
        id: NodeId,
        measure: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let places: Vec<(NodeId, Rect)> =
            self.in_flow(id).map(|(child, node)| (child, node.layout.exact)).collect();
        let content_length = self.node(id).layout.content_length;
        let result = measure(self);
        self.notes(id).content_length = content_length;
        for (child, place) in places {
            self.notes(child).exact = place;
        }
        result
    }
}

/// A child's length with its margins.
pub(super) fn outer_length(child: &Node, axis: Axis) -> f64 {
    let (before, after) = ends(child.margin(), axis);
    before + precise_length(child, axis) + after
}

/// The length that taffy gave a child, or the `f64` that taffy rounded to get it.
fn precise_length(child: &Node, axis: Axis) -> f64 {
    let rough = child.layout.exact.size().get_coord(axis);
    let styled = lengths(&child.style, axis).into_iter().filter_map(Length::pixels);
    let mut sources = styled.chain([child.layout.content_length]);
    sources.find(|&source| is_same_in_f32(source, rough)).unwrap_or(rough)
}

/// `length` within the node's minimum and maximum in pixels.
pub(super) fn limited(style: &Style, axis: Axis, length: f64) -> f64 {
    let [_, least, most] = lengths(style, axis).map(Length::pixels);
    length.min(most.unwrap_or(f64::MAX)).max(least.unwrap_or(0.0))
}

/// Changes a result's length, and with it the area that pinned children are placed in.
pub(super) fn resize(output: &mut LayoutOutput, axis: Axis, length: f64) {
    let former = std::mem::replace(side(&mut output.size, axis), length as f32);
    if let Some(area) = &mut output.oof_positioning_area {
        *side(&mut area.size, axis) += length as f32 - former;
    }
}

pub(super) fn to_perform(input: LayoutInput) -> LayoutInput {
    LayoutInput { run_mode: RunMode::PerformLayout, axis: taffy::RequestedAxis::Both, ..input }
}

/// The axis along which lengths add up: that of the flow, or that of its lines if it wraps.
fn stacking_axis(style: &Style) -> Axis {
    if (style.flow == Flow::Row) != style.wrap { Axis::Horizontal } else { Axis::Vertical }
}

pub(super) fn is_same_in_f32(one: f64, other: f64) -> bool {
    (one - other).abs() <= one.abs() * f64::from(f32::EPSILON)
}

/// The size, the minimum and the maximum along `axis`.
fn lengths(style: &Style, axis: Axis) -> [Length; 3] {
    match axis {
        Axis::Horizontal => [style.width, style.min_width, style.max_width],
        Axis::Vertical => [style.height, style.min_height, style.max_height],
    }
}

fn ends(insets: Insets, axis: Axis) -> (f64, f64) {
    match axis {
        Axis::Horizontal => (insets.x0, insets.x1),
        Axis::Vertical => (insets.y0, insets.y1),
    }
}

fn side<T>(size: &mut taffy::Size<T>, axis: Axis) -> &mut T {
    match axis {
        Axis::Horizontal => &mut size.width,
        Axis::Vertical => &mut size.height,
    }
}
