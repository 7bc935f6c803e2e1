//! The commonest row: a few childless widgets side by side, in a width that has room for them all.
//!
//! Nothing shrinks or wraps there, so each child has its own width or a share of what the others leave.
//! Working that out directly asks a child less than half the questions that flexbox does. A list has
//! thousands of such rows.

use smallvec::SmallVec;
use taffy::{AvailableSpace, LayoutInput, LayoutOutput, RequestedAxis, RunMode, Size, SizingMode};
use temblor_paint::{Axis, Insets, Rect};
use temblor_raster::NodeId;

use super::overflow::edges;
use super::to_taffy::positive;
use super::{LayoutHost, Solver};
use crate::style::{Align, Justify, Length, Overflow, Style};
use crate::tree::Question;

/// A row of more children is left to taffy.
const MOST_CELLS: usize = 8;

/// A child, with as much of its size as is settled so far.
struct Cell {
    id: NodeId,
    margin: Insets,
    align: Align,
    grow: f64,
    width: f64,
    height: Option<f64>,
    /// Whether it takes the height of the row.
    stretches: bool,
}

type Cells = SmallVec<[Cell; MOST_CELLS]>;

impl<H: LayoutHost> Solver<'_, H> {
    /// Measures or places the children. It gives `None` where the row needs more of flexbox.
    pub(super) fn solve_row(&mut self, id: NodeId, input: &LayoutInput) -> Option<LayoutOutput> {
        let width = input.known_dimensions.width.filter(|_| self.is_plain_row(id, input))?;
        let (edges, gap) = (edges(self.node(id)), self.node(id).gap());
        let mut cells = Cells::new();
        for index in 0..self.node(id).laid_out.len() {
            cells.push(self.cell(id, self.node(id).laid_out[index])?);
        }
        let gaps = gap * (cells.len() - 1) as f64;
        self.share_out(&mut cells, f64::from(width) - edges.x_value() - gaps, input)?;

        let known =
            input.known_dimensions.height.map(|it| (f64::from(it) - edges.y_value()).max(0.0));
        for cell in cells.iter_mut().filter(|it| !(it.stretches && known.is_some())) {
            let question = Question::height_at(cell.width as f32);
            cell.height.get_or_insert_with(|| self.answer(cell.id, question).height.into());
        }
        let outer_heights = cells.iter().filter_map(|it| Some(it.height? + it.margin.y_value()));
        let line = known.unwrap_or_else(|| outer_heights.fold(0.0, f64::max));
        if input.run_mode == RunMode::PerformLayout {
            let may_overflow = self.node(id).style.may_overflow_at_start(Axis::Vertical);
            let mut left = edges.x0;
            for cell in &cells {
                self.place_cell(cell, (left, edges.y0), line, may_overflow);
                left += cell.width + cell.margin.x_value() + gap;
            }
        }
        Some(LayoutOutput::from_outer_size(Size { width, height: (line + edges.y_value()) as f32 }))
    }

    fn is_plain_row(&self, id: NodeId, input: &LayoutInput) -> bool {
        let (node, style) = (self.node(id), &*self.node(id).style);
        // Taffy answers at once where it need not look at the children.
        let needs_children = match input.known_dimensions.height {
            Some(_) => input.run_mode == RunMode::PerformLayout,
            None => {
                input.axis != RequestedAxis::Horizontal
                    && (style.height == Length::Auto
                        || input.sizing_mode == SizingMode::ContentSize)
            }
        };
        needs_children
            && node.laid_out.len() <= MOST_CELLS
            && is_unlimited(style)
            && !style.wrap
            && style.overflow != Overflow::Scroll
            && matches!(style.justify, Justify::Auto | Justify::Start)
    }

    /// A child with its own width, which for one that grows is only its padding.
    fn cell(&mut self, row: NodeId, id: NodeId) -> Option<Cell> {
        self.0.tree_mut().refresh_laid_out(id);
        let (node, solving) = (self.node(id), self.solving(id));
        let (style, edges) = (&*node.style, edges(node));
        let grow = f64::from(positive(style.grow));
        let is_plain = node.laid_out.is_empty()
            && node.is_in_flow()
            && style.align_self.unwrap_or(self.node(row).style.align) != Align::Baseline
            && !(solving.has_percentages || solving.is_probed)
            && is_unlimited(style)
            && style.overflow == Overflow::Visible
            && (grow == 0.0 || style.width == Length::Auto);
        if !is_plain {
            return None;
        }
        let own =
            |length: Length, least: f64| Some(f64::from(positive(length.pixels()?)).max(least));
        let (margin, align) =
            (node.margin(), style.align_self.unwrap_or(self.node(row).style.align));
        let mut height = own(style.height, edges.y_value());
        let stretches = align == Align::Stretch && height.is_none();
        let width = match own(style.width, edges.x_value()) {
            Some(width) => width,
            None if grow > 0.0 => edges.x_value(),
            None => {
                let natural = self.answer(id, Question::size_within(AvailableSpace::MaxContent));
                height.get_or_insert(natural.height.into());
                natural.width.into()
            }
        };
        Some(Cell { id, margin, align, grow, width, height, stretches })
    }

    /// Gives the growing children what the others leave of `room`, unless that is too little for one.
    fn share_out(&mut self, cells: &mut Cells, room: f64, input: &LayoutInput) -> Option<()> {
        let free = room - cells.iter().map(|it| it.width + it.margin.x_value()).sum::<f64>();
        let shares: f64 = cells.iter().map(|it| it.grow).sum();
        // CSS has further rules for shares that add up to less than 1, and for a width that is a guess.
        let is_simple =
            shares == 0.0 || (shares >= 1.0 && input.known_dimensions_are_definite.width);
        if free < 0.0 || !is_simple {
            return None;
        }
        for cell in cells.iter_mut().filter(|it| it.grow > 0.0) {
            cell.width += free * cell.grow / shares;
            let least = self.answer(cell.id, Question::size_within(AvailableSpace::MinContent));
            if cell.width < least.width.into() {
                return None;
            }
        }
        Some(())
    }

    /// Lays a child out in a line of this height, with the corner of its margin at `(left, top)`.
    fn place_cell(&mut self, cell: &Cell, (left, top): (f64, f64), line: f64, may_overflow: bool) {
        let room = line - cell.margin.y_value();
        let height = cell.height.filter(|_| !cell.stretches).unwrap_or(room.max(0.0));
        let size = Size { width: cell.width as f32, height: height as f32 };
        let height = f64::from(self.answer(cell.id, Question::placing_at(size)).height);
        let lead = match cell.align {
            Align::Stretch | Align::Start | Align::Baseline => 0.0,
            Align::Center => (room - height).max(0.0) / 2.0,
            Align::End if may_overflow => room - height,
            Align::End => (room - height).max(0.0),
        };
        let origin = (left + cell.margin.x0, top + cell.margin.y0 + lead);
        self.notes(cell.id).exact = Rect::from_origin_size(origin, (cell.width, height));
    }
}

fn is_unlimited(style: &Style) -> bool {
    let limits = [&style.min_width, &style.min_height, &style.max_width, &style.max_height];
    limits.iter().all(|limit| matches!(limit, Length::Auto)) && style.aspect_ratio.is_none()
}
