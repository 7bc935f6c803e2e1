//! Cuts the text into runs for screen readers. Each run is within one line, and has one direction.
//!
//! A screen reader gets the whole text, but only the runs in and near the view have bounds. The other
//! runs are keyed by their content, so that an edit sends again only what it changed.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;

use temblor_core::accesskit::{Node, NodeId, Role, TextDirection};
use temblor_core::paint::Rect;
use temblor_core::paint::text::{Affinity, Cell};
use temblor_core::{Description, View};
use unicode_segmentation::UnicodeSegmentation;

use super::editor::{Editor, Row, grapheme_floor, is_word};
use super::layout::FieldLayout;

const BULLET: &str = "•";
/// AccessKit counts a run's characters, and a character's bytes, in one byte each.
const MAX_RUN_BYTES: usize = u8::MAX as usize;

pub(super) struct DescribedRun {
    pub(super) id: NodeId,
    pub(super) bytes: Range<usize>,
}

#[derive(Clone)]
struct Run {
    bytes: Range<usize>,
    /// The line that it is on, if that is laid out.
    row: Option<Row>,
    right_to_left: bool,
    starts_line: bool,
    key: u64,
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

    /// Adds the runs to the description, and gives the id and the bytes of each.
    pub(super) fn describe(&self, view: &View, description: &mut Description) -> Vec<DescribedRun> {
        let runs = self.runs();
        let ids: Vec<NodeId> = runs.iter().map(|run| description.part_id(run.key)).collect();
        for (index, run) in runs.iter().enumerate() {
            // In a single line, each run names its neighbours, which may have changed.
            if run.row.is_none() && self.editor.is_multi_line() && description.keep_part(run.key) {
                continue;
            }
            let mut node = self.run_node(run.bytes.clone());
            if index > 0 && !run.starts_line {
                node.set_previous_on_line(ids[index - 1]);
            }
            if runs.get(index + 1).is_some_and(|next| !next.starts_line) {
                node.set_next_on_line(ids[index + 1]);
            }
            let bounds = self.place_run(view, &mut node, run).unwrap_or_default();
            description.add_part(run.key, bounds, node);
        }
        let described =
            ids.into_iter().zip(runs).map(|(id, run)| DescribedRun { id, bytes: run.bytes });
        described.collect()
    }

    /// The runs cover the text in order. A line break belongs to the run before it.
    fn runs(&self) -> Vec<Run> {
        let (mut runs, mut counted) = (Vec::<Run>::new(), 0);
        let mut copies = HashMap::new();
        for (block, rows) in self.editor.shaped().blocks_with_rows() {
            let first = runs.len();
            for run in directional_runs(block.clone(), &rows) {
                self.push_in_parts(&mut runs, run);
            }
            let content = (rows.is_empty() && self.editor.is_multi_line()).then(|| {
                let text = hash(&self.editor.text()[block]);
                (text, *copies.entry(text).and_modify(|copy| *copy += 1).or_insert(0_usize))
            });
            for (index, run) in runs[first..].iter_mut().enumerate() {
                run.starts_line &= self.editor.is_multi_line();
                run.key = content.map_or(counted, |content| hash((content, index)));
                counted += u64::from(content.is_none());
            }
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

    fn run_node(&self, bytes: Range<usize>) -> Node {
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
    fn place_run(&self, view: &View, node: &mut Node, run: &Run) -> Option<Rect> {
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

/// Cuts a block wherever the line or the direction changes. The runs have no keys yet.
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
            runs.push(Run {
                bytes: start..block.end,
                row,
                right_to_left,
                starts_line: index == 0,
                key: 0,
            });
        }
    }
    if runs.is_empty() {
        let row = rows.first().cloned();
        runs.push(Run { bytes: block, row, right_to_left: false, starts_line: true, key: 0 });
    }
    runs
}

/// The graphemes of text that starts at byte `base`.
pub(super) fn characters(text: &str, base: usize) -> impl Iterator<Item = Range<usize>> {
    text.grapheme_indices(true).map(move |(at, grapheme)| base + at..base + at + grapheme.len())
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
