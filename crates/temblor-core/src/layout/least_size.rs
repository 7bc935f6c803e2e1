//! The least room that a node can do with, where CSS has an unhelpful answer.
//!
//! In CSS a box that scrolls still asks its ancestors for room for all its content, and so pushes
//! them out of the window unless each of them is told that it may shrink. Here it asks for none.

use taffy::{AvailableSpace, LayoutInput, RequestedAxis, RunMode};

use super::to_taffy::positive;
use super::{LayoutHost, Solver};
use crate::style::{Flow, Length, Overflow, Position};
use temblor_raster::NodeId;

impl<H: LayoutHost> Solver<'_, H> {
    /// The size, if what is asked does not depend on the content, which holds for the
    /// least size of a node that scrolls. [`correct_least_size`](Self::correct_least_size) fills that in.
    pub(super) fn size_without_content(
        &self,
        id: NodeId,
        input: &LayoutInput,
    ) -> Option<taffy::Size<f32>> {
        let (style, known, room) =
            (&self.node(id).style, input.known_dimensions, input.available_space);
        let is_least = |known: Option<f32>, room, length: Length| {
            known.is_none() && room == AvailableSpace::MinContent && !length.is_fixed()
        };
        let is_answered = match input.axis {
            RequestedAxis::Horizontal => is_least(known.width, room.width, style.width),
            RequestedAxis::Vertical => {
                is_least(known.height, room.height, style.height) && style.aspect_ratio.is_none()
            }
            RequestedAxis::Both => false,
        };
        let scrolls = style.overflow == Overflow::Scroll && input.run_mode == RunMode::ComputeSize;
        (scrolls && is_answered).then(|| known.unwrap_or(taffy::Size::ZERO))
    }

    /// Corrects taffy's `size` along each axis for which `input` asks for the least.
    pub(super) fn correct_least_size(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        size: &mut taffy::Size<f32>,
    ) {
        let asked = input.known_dimensions.zip_map(input.available_space, |known, room| {
            known.is_none() && room == AvailableSpace::MinContent
        });
        let node = self.node(id);
        let (style, edges) = (&node.style, node.extras().reserved);
        let floor = |least| if let Length::Px(least) = least { positive(least) } else { 0.0 };
        let edge_width = positive(edges.x_value() + style.padding.x_value());
        let edge_height = positive(edges.y_value() + style.padding.y_value());
        let (scrolls, least_height) = (style.overflow == Overflow::Scroll, floor(style.min_height));

        if scrolls && asked.width && !style.width.is_fixed() {
            size.width = edge_width.max(floor(style.min_width));
        }
        if asked.height && !style.height.is_fixed() && style.aspect_ratio.is_none() {
            if scrolls {
                size.height = edge_height.max(least_height);
            } else if style.flow == Flow::Stack
                && let Some(tallest) =
                    self.least_height_of_layers(id, input, size.width - edge_width)
            {
                size.height = size.height.min(tallest + edge_height).max(least_height);
            }
        }
    }

    /// A stack is solved as a grid, which does not pass the question on to its children.
    fn least_height_of_layers(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        width: f32,
    ) -> Option<f32> {
        let mut layers = self.node(id).laid_out.clone();
        layers.retain(|&layer| self.node(layer).style.position == Position::InFlow);
        let heights = layers.into_iter().map(|layer| {
            let margin = self.node(layer).style.margin;
            let room = AvailableSpace::Definite(positive(f64::from(width) - margin.x_value()));
            let input = LayoutInput {
                sizing_mode: taffy::SizingMode::InherentSize,
                known_dimensions: taffy::Size::NONE,
                parent_size: taffy::Size { width: Some(width), height: None },
                available_space: taffy::Size { width: room, height: AvailableSpace::MinContent },
                ..input
            };
            self.compute(layer, input).size.height + positive(margin.y_value())
        });
        heights.reduce(f32::max)
    }
}
