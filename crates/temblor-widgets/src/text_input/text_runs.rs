//! Cuts the text into runs for screen readers. Each run is within one line, and has one direction.

use std::ops::Range;

use temblor_core::View;
use temblor_core::accesskit::{Node, Role, TextDirection};
use temblor_core::paint::Rect;
use temblor_core::paint::text::{Affinity, Cell};
use unicode_segmentation::UnicodeSegmentation;

use super::editor::{Editor, Row, grapheme_floor, is_word};
use super::layout::FieldLayout;

const BULLET: &str = "•";
/// AccessKit counts a run's characters, and a character's bytes, in one byte each.
const MAX_RUN_BYTES: usize = u8::MAX as usize;

#[derive(Clone)]
pub(super) struct Run {
    pub(super) bytes: Range<usize>,
    /// The line that it is on, if that is laid out.
    row: Option<Row>,
    right_to_left: bool,
    pub(super) starts_line: bool,
}

/// The parts of a field that its runs are made from.
pub(super) struct TextRuns<'a> {
    editor: &'a Editor,
    layout: &'a FieldLayout,
}

impl<'a> TextRuns<'a> {
    pub(super) fn new(editor: &'a Editor, layout: &'a FieldLayout) -> Self {
        Self { editor, layout }
    }

    /// The runs that cover a block, in order. A line break belongs to the run before it.
    pub(super) fn of_block(&self, block: usize) -> Vec<Run> {
        let (shaped, mut runs) = (self.editor.shaped(), Vec::new());
        for mut run in directional_runs(shaped.block_bytes(block), &shaped.rows_of(block)) {
            run.starts_line &= self.editor.is_multi_line();
            self.push_in_parts(&mut runs, run);
        }
        runs
    }

    /// Adds a run, cut into parts that are short enough for AccessKit.
    fn push_in_parts(&self, runs: &mut Vec<Run>, mut rest: Run) {
        while rest.bytes.len() > MAX_RUN_BYTES {
            let text = &self.editor.text()[rest.bytes.clone()];
            let whole = Some(grapheme_floor(text, MAX_RUN_BYTES)).filter(|&length| length > 0);
            let end =
                rest.bytes.start + whole.unwrap_or_else(|| text.floor_char_boundary(MAX_RUN_BYTES));
            runs.push(Run { bytes: rest.bytes.start..end, ..rest.clone() });
            (rest.bytes.start, rest.starts_line) = (end, false);
        }
        runs.push(rest);
    }

    /// A node with the text and the words of a run.
    pub(super) fn run_node(&self, bytes: Range<usize>) -> Node {
        let (mut node, text) = (Node::new(Role::TextRun), &self.editor.text()[bytes.clone()]);
        let characters: Vec<_> = characters(text, 0).collect();
        if self.editor.is_secret() {
            node.set_value(BULLET.repeat(characters.len()));
            node.set_character_lengths(vec![BULLET.len() as u8; characters.len()]);
            return node;
        }
        let starts_inside_word = self.editor.text()[..bytes.start].ends_with(char::is_alphanumeric);
        let words = text.split_word_bound_indices().filter(|(_, segment)| is_word(segment));
        let starts = words
            .filter(|&(at, _)| at > 0 || !starts_inside_word)
            .filter_map(|(at, _)| characters.binary_search_by_key(&at, |it| it.start).ok());
        node.set_word_starts(starts.map(|index| index as u8).collect::<Vec<_>>());
        node.set_character_lengths(characters.iter().map(|it| it.len() as u8).collect::<Vec<_>>());
        node.set_value(text);
        node
    }

    /// Sets the places of a run's characters, and gives its bounds.
    pub(super) fn place_run(&self, view: &View, node: &mut Node, run: &Run) -> Option<Rect> {
        let row = run.row.as_ref()?;
        let line = row.line();
        let x_at = |side: Affinity, offset: usize| {
            line.x_of(side.at((offset - row.base()).min(line.range.end)))
        };
        let start = x_at(Affinity::Downstream, run.bytes.start);
        let (mut positions, mut widths, mut reach) = (Vec::new(), Vec::new(), 0.0);
        for character in characters(&self.editor.text()[run.bytes.clone()], run.bytes.start) {
            let end = (x_at(Affinity::Upstream, character.end) - start).abs().max(reach);
            positions.push(reach as f32);
            widths.push((end - reach) as f32);
            reach = end;
        }
        node.set_character_positions(positions);
        node.set_character_widths(widths);
        let (direction, left) = if run.right_to_left {
            (TextDirection::RightToLeft, start - reach)
        } else {
            (TextDirection::LeftToRight, start)
        };
        node.set_text_direction(direction);
        let bounds = Rect::new(left, 0.0, left + reach, self.editor.shaped().line_pitch());
        Some(bounds + self.layout.origin_of(view, self.editor, row).to_vec2())
    }
}

/// Cuts a block wherever the line or the direction changes.
fn directional_runs(block: Range<usize>, rows: &[Row]) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for row in rows {
        let mut cells: Vec<&Cell> = row.line().cells.iter().collect();
        cells.sort_by_key(|cell| cell.range.start);
        let groups = cells.chunk_by(|one, next| one.right_to_left == next.right_to_left);
        for (index, cell) in groups.map(|cells| cells[0]).enumerate() {
            let start = runs.last_mut().map_or(block.start, |before| {
                before.bytes.end = row.base() + cell.range.start;
                before.bytes.end
            });
            let (row, right_to_left) = (Some(row.clone()), cell.right_to_left);
            runs.push(Run { bytes: start..block.end, row, right_to_left, starts_line: index == 0 });
        }
    }
    if runs.is_empty() {
        let row = rows.first().cloned();
        runs.push(Run { bytes: block, row, right_to_left: false, starts_line: true });
    }
    runs
}

/// The graphemes of text that starts at byte `base`.
pub(super) fn characters(text: &str, base: usize) -> impl Iterator<Item = Range<usize>> {
    text.grapheme_indices(true).map(move |(at, grapheme)| base + at..base + at + grapheme.len())
}
