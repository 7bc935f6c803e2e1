//! Grids with many rows. Taffy has at most 10,000 tracks, and adds them up in `f32`.
//!
//! Here taffy solves only the columns: it is given every cell in its own column but in the first
//! row, which yields each child's place across the grid and the height that it needs there. The
//! rows are then sized and stacked in `f64`.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use taffy::prelude::{auto, line, span};
use taffy::{LayoutInput, LayoutOutput, RequestedAxis, RunMode};
use temblor_paint::Axis;
use temblor_raster::NodeId;

use super::long_flow::{limited, outer_length, resize, to_perform};
use super::overflow::edges;
use super::to_taffy::MOST_TRACKS;
use super::{LayoutHost, Solver};
use crate::style::{Align, Flow, Length};

/// A grid with more rows than this is long.
const LONG: usize = 256;
/// Rows past this many share the last one's place. It bounds the memory that huge spans take.
const MOST_ROWS: usize = 4_000_000;

struct Cell {
    child: NodeId,
    columns: Range<usize>,
    rows: Range<usize>,
}

impl<H: LayoutHost> Solver<'_, H> {
    /// Whether the node is a stack, or a grid that cannot have many rows.
    pub(super) fn is_short_grid(&self, id: NodeId) -> bool {
        let row_spans = self.in_flow(id).map(|(_, child)| usize::from(child.style.row_span.max(1)));
        match self.node(id).style.flow {
            Flow::Column | Flow::Row => false,
            Flow::Stack => true,
            Flow::Grid(_) => row_spans.sum::<usize>() <= LONG,
        }
    }

    pub(super) fn solve_grid(&mut self, id: NodeId, input: LayoutInput) -> LayoutOutput {
        let cells = self.cells(id);
        let rows = cells.iter().map(|cell| cell.rows.end).max().unwrap_or(0);
        let is_regular = rows > LONG
            && cells.len() == self.node(id).laid_out.len()
            && cells.iter().all(|cell| cell.rows.len() == 1 && cell.columns.len() == 1);
        let columns = self.solving(id).css.grid_template_columns.len().max(1) as u16;
        self.notes(id).regular_columns = is_regular.then_some(columns);
        if rows <= LONG {
            return self.run_taffy(id, input);
        }
        if input.run_mode == RunMode::PerformLayout {
            return self.place_cells(id, input, &cells, rows);
        }
        if input.axis == RequestedAxis::Horizontal || input.known_dimensions.height.is_some() {
            return self.solve_columns(id, input, &cells);
        }
        self.keeping_places(id, |solver| solver.size_rows(id, to_perform(input), &cells, rows).0)
    }

    /// Gives each child the next free cells, row by row, as CSS does.
    fn cells(&self, id: NodeId) -> Vec<Cell> {
        let tracks = |span: u16| usize::from(span.clamp(1, MOST_TRACKS));
        let spans = self.in_flow(id).map(|(_, child)| tracks(child.style.column_span));
        let width = spans.fold(self.solving(id).css.grid_template_columns.len(), usize::max);
        // For each column, the first row that no earlier child covers.
        let mut free_from = vec![0; width];
        let (mut row, mut column) = (0, 0);
        let mut cells = Vec::new();
        for (child, node) in self.in_flow(id) {
            let (across, down) = (tracks(node.style.column_span), tracks(node.style.row_span));
            loop {
                match free_from.get(column..column + across) {
                    Some(wanted) => match wanted.iter().rposition(|&free| free > row) {
                        Some(taken) => column += taken + 1,
                        None => break,
                    },
                    None => {
                        let first_free = free_from.iter().copied().min().unwrap_or(0);
                        (row, column) = (first_free.max(row + 1), 0);
                    }
                }
            }
            free_from[column..column + across].fill(row + down);
            let rows = row.min(MOST_ROWS - 1)..(row + down).min(MOST_ROWS);
            cells.push(Cell { child, columns: column..column + across, rows });
            column += across;
        }
        cells
    }

    fn solve_columns(&mut self, id: NodeId, input: LayoutInput, cells: &[Cell]) -> LayoutOutput {
        // For each column, the last style that was moved to the first row, and what it became.
        let mut moved = FxHashMap::<Range<usize>, (Rc<taffy::Style>, Rc<taffy::Style>)>::default();
        let mut own_styles = Vec::with_capacity(cells.len());
        for cell in cells {
            let own = Rc::clone(&self.solving(cell.child).css);
            let known = moved.get(&cell.columns).filter(|(former, _)| Rc::ptr_eq(former, &own));
            let css = known.map(|(_, css)| Rc::clone(css)).unwrap_or_else(|| {
                let css =
                    Rc::new(in_first_row(&own, &cell.columns, self.node(cell.child).style.height));
                moved.insert(cell.columns.clone(), (Rc::clone(&own), Rc::clone(&css)));
                css
            });
            self.solving_mut(cell.child).css = css;
            own_styles.push(own);
        }
        let output = self.probing_children(id, |solver| solver.run_taffy(id, input));
        for (cell, own) in cells.iter().zip(own_styles) {
            self.solving_mut(cell.child).css = own;
        }
        output
    }

    /// Gives the grid's size, and where each row starts. The last entry is one gap past the end.
    fn size_rows(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        cells: &[Cell],
        rows: usize,
    ) -> (LayoutOutput, Vec<f64>) {
        let mut output = self.solve_columns(id, input, cells);
        let node = self.node(id);
        let (gap, edges) = (node.gap(), edges(node));
        let mut by_span: Vec<&Cell> = cells.iter().collect();
        by_span.sort_by_key(|cell| cell.rows.len());
        let mut heights = vec![0.0; rows];
        for cell in by_span {
            let spanned = &mut heights[cell.rows.clone()];
            let room = spanned.iter().map(|height| height + gap).sum::<f64>() - gap;
            let lack = outer_length(self.node(cell.child), Axis::Vertical) - room;
            // Rows that hold nothing else take up what a spanning child lacks, if there are any.
            let empty = spanned.iter().filter(|&&height| height == 0.0).count();
            let share = lack.max(0.0) / (if empty > 0 { empty } else { spanned.len() }) as f64;
            for height in spanned.iter_mut().filter(|height| empty == 0 || **height == 0.0) {
                *height += share;
            }
        }
        let mut starts = vec![edges.y0];
        for (row, height) in heights.into_iter().enumerate() {
            starts.push(starts[row] + height + gap);
        }
        let total = starts[rows] - gap + edges.y1;
        let is_styled = input.sizing_mode == taffy::SizingMode::InherentSize
            && node.style.height != Length::Auto;
        if input.known_dimensions.height.is_none() && !is_styled {
            resize(&mut output, Axis::Vertical, limited(&node.style, Axis::Vertical, total));
        }
        self.notes(id).content_length = total;
        (output, starts)
    }

    fn place_cells(
        &mut self,
        id: NodeId,
        input: LayoutInput,
        cells: &[Cell],
        rows: usize,
    ) -> LayoutOutput {
        let (output, starts) = self.size_rows(id, input, cells, rows);
        let (gap, align) = (self.node(id).gap(), self.node(id).style.align);
        for cell in cells {
            let start = starts[cell.rows.start];
            let length = starts[cell.rows.end] - gap - start;
            let child = self.node(cell.child);
            let (style, mut size) = (&child.style, child.layout.exact.size());
            let stretches = style.align_self.unwrap_or(align) == Align::Stretch;
            size.height = match style.height {
                Length::Percent(share) if share.is_finite() => length * share / 100.0,
                Length::Auto if stretches && style.aspect_ratio.is_none() => {
                    length - child.margin().y_value()
                }
                _ => size.height,
            };
            size.height = limited(style, Axis::Vertical, size.height);
            let left = child.layout.exact.x0;
            self.notes(cell.child).exact = size.to_rect().with_origin((left, 0.0));
            self.place_in_line(cell.child, align, Axis::Vertical, start, length);
            self.lay_out_probed(cell.child, size);
        }
        output
    }
}

fn in_first_row(own: &taffy::Style, columns: &Range<usize>, height: Length) -> taffy::Style {
    let mut css = own.clone();
    css.grid_column =
        taffy::Line { start: line(columns.start as i16 + 1), end: span(columns.len() as u16) };
    (css.grid_row, css.align_self) = (line(1), Some(taffy::AlignItems::START));
    if matches!(height, Length::Percent(_)) {
        css.size.height = auto();
    }
    css
}
