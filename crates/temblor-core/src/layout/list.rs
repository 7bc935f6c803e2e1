//! The commonest long flow: a column whose children are as wide as it is, and neither grow nor shrink.
//!
//! Flexbox comes down to a sum here. Taking the sum directly asks each child two questions in place
//! of five, and is exact in `f64`.

use std::rc::Rc;

use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RequestedAxis, RunMode, Size, SizingMode};
use temblor_paint::Rect;
use temblor_raster::NodeId;

use super::long_flow::is_same_in_f32;
use super::overflow::edges;
use super::{LayoutHost, Solver};
use crate::style::{Justify, Length, Overflow, Style};

/// A shorter column is left to taffy.
const LONG: usize = 32;

impl<H: LayoutHost> Solver<'_, H> {
    /// Measures or places the children. It gives `None` where the column needs more of flexbox.
    pub(super) fn solve_list(&mut self, id: NodeId, input: &LayoutInput) -> Option<LayoutOutput> {
        let is_list = self.is_list(id);
        self.notes(id).regular_columns = is_list.then_some(1);
        let (width, node) = (input.known_dimensions.width.filter(|_| is_list)?, self.node(id));
        let (places_children, known_height) =
            (input.run_mode == RunMode::PerformLayout, input.known_dimensions.height);
        let is_styled =
            [node.style.height, node.style.min_height, node.style.max_height] != [Length::Auto; 3];
        let needs_taffy = match known_height {
            Some(_) => !places_children,
            None => places_children || is_styled || node.style.aspect_ratio.is_some(),
        };
        if needs_taffy || self.solving(node.laid_out[0]).is_probed {
            return None;
        }
        let (edges, gap, scrolls) =
            (edges(node), node.gap(), node.style.overflow == Overflow::Scroll);
        let room = match input.available_space.height {
            AvailableSpace::MinContent => AvailableSpace::MinContent,
            _ => AvailableSpace::MaxContent,
        };
        let mut top = edges.y0;
        let mut places = Vec::with_capacity(node.laid_out.len());
        for index in 0..node.laid_out.len() {
            let child = self.node(id).laid_out[index];
            let (node, margin) = (self.node(child), self.node(child).margin());
            let own_edges = self::edges(node);
            let child_width =
                (f64::from(width) - edges.x_value() - margin.x_value()).max(own_edges.x_value());
            let height = match node.style.height.pixels() {
                Some(height) => height.max(own_edges.y_value()),
                None => self.height_at(child, child_width, room, input),
            };
            places.push(Rect::from_origin_size(
                (edges.x0 + margin.x0, top + margin.y0),
                (child_width, height),
            ));
            top += height + margin.y_value() + gap;
        }
        let total = top - gap + edges.y1;
        // In a column that is too short for them, the children are squeezed.
        if known_height.is_some_and(|known| {
            !scrolls && f64::from(known) < total && !is_same_in_f32(total, known.into())
        }) {
            return None;
        }
        self.notes(id).content_length = total;
        for (index, place) in places.into_iter().enumerate().filter(|_| places_children) {
            self.place(self.node(id).laid_out[index], place, input);
        }
        let height = known_height.unwrap_or(total.max(edges.y_value()) as f32);
        Some(LayoutOutput::from_outer_size(Size { width, height }))
    }

    fn is_list(&self, id: NodeId) -> bool {
        let node = self.node(id);
        let is_plain = |style: &Style| {
            style.stretches_across(&node.style)
                && style.grow == 0.0
                && !matches!(style.height, Length::Percent(_))
                && [style.min_height, style.max_height] == [Length::Auto; 2]
        };
        let mut checked = None;
        node.laid_out.len() >= LONG
            && !node.style.wrap
            && matches!(node.style.justify, Justify::Auto | Justify::Start)
            && node.laid_out.iter().map(|&child| &self.node(child).style).all(|style| {
                checked.replace(Rc::as_ptr(style)) == Some(Rc::as_ptr(style)) || is_plain(style)
            })
    }

    fn height_at(
        &mut self,
        id: NodeId,
        width: f64,
        room: AvailableSpace,
        of_list: &LayoutInput,
    ) -> f64 {
        let input = LayoutInput {
            run_mode: RunMode::ComputeSize,
            sizing_mode: SizingMode::ContentSize,
            axis: RequestedAxis::Vertical,
            known_dimensions: Size { width: Some(width as f32), height: None },
            available_space: Size { width: AvailableSpace::MaxContent, height: room },
            ..*of_list
        };
        let rough = f64::from(self.answer(id, self.question(id, &input)).height);
        let precise = self.node(id).layout.content_length;
        if is_same_in_f32(precise, rough) { precise } else { rough }
    }

    fn place(&mut self, id: NodeId, place: Rect, of_list: &LayoutInput) {
        let definite = of_list.known_dimensions_are_definite;
        let height = definite.height || self.node(id).style.height.is_fixed();
        let input = LayoutInput {
            sizing_mode: SizingMode::ContentSize,
            known_dimensions: Size {
                width: Some(place.width() as f32),
                height: Some(place.height() as f32),
            },
            known_dimensions_are_definite: Size { height, ..definite },
            ..*of_list
        };
        self.answer(id, self.question(id, &input));
        self.notes(id).exact = place;
    }
}
