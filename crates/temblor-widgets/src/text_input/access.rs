//! The field as screen readers see it: runs of text, each within one line and of one direction.
//!
//! They get the whole text. Only the runs in and near the view have places.

use std::ops::Range;

use temblor_core::accesskit::{
    self, Action, ActionData, Invalid, Node, NodeId, Role, TextDirection, TextSelection,
};
use temblor_core::paint::Rect;
use temblor_core::paint::text::{Affinity, Cell};
use temblor_core::{AccessRequest, Description, View};
use unicode_segmentation::UnicodeSegmentation;

use super::editor::{BULLET, EditKind, Row, Selection, is_word};
use super::{TextInput, TextInputKind};

/// AccessKit counts a run's characters, and a character's bytes, in one byte each.
const MOST: usize = u8::MAX as usize;

pub(super) struct DescribedRun {
    id: NodeId,
    bytes: Range<usize>,
}

/// Text to describe, and the line that it is on if that is known.
struct Piece {
    bytes: Range<usize>,
    row: Option<Row>,
    right_to_left: bool,
}

impl TextInput {
    pub(super) fn describe_field(&mut self, view: &mut View, description: &mut Description) {
        description.set_role(match self.kind() {
            TextInputKind::SingleLine => Role::TextInput,
            TextInputKind::Password => Role::PasswordInput,
            TextInputKind::MultiLine => Role::MultilineTextInput,
        });
        description.set_label(&*self.settings.label);
        if let Some(placeholder) = &self.settings.placeholder {
            description.set_placeholder(&**placeholder);
        }
        if let Some(error) = self.error() {
            description.set_invalid(Invalid::True);
            description.set_description(error);
        }
        description.add_action(Action::SetTextSelection);
        if self.settings.read_only {
            description.set_read_only();
        } else {
            description.add_action(Action::SetValue);
            description.add_action(Action::ReplaceSelectedText);
        }
        self.settle(view);
        self.describe_runs(view, description);
        let Selection { anchor, caret } = self.editor.selection();
        let anchor = self.access_position(anchor, Affinity::Downstream);
        let focus = self.access_position(caret.offset, caret.affinity);
        let anchor = if self.selection().is_empty() { focus } else { anchor };
        description.set_text_selection(TextSelection { anchor, focus });
    }

    /// Says whether it was carried out.
    pub(super) fn access_request(&mut self, request: &AccessRequest) -> bool {
        match (request.action, request.data) {
            (Action::SetValue, Some(ActionData::Value(text))) if !self.settings.read_only => {
                self.editor.select_all();
                self.replace_selection(text);
            }
            (Action::ReplaceSelectedText, Some(ActionData::Value(text)))
                if !self.settings.read_only =>
            {
                self.replace_selection(text);
            }
            (Action::SetTextSelection, Some(ActionData::SetTextSelection(selection))) => {
                let ends = self.offset_of(selection.anchor).zip(self.offset_of(selection.focus));
                let Some((anchor, caret)) = ends else { return false };
                self.select(anchor..caret);
            }
            _ => return false,
        }
        true
    }

    fn replace_selection(&mut self, text: &str) {
        if text.is_empty() {
            self.editor.replace(self.selection(), "", EditKind::Whole);
        } else {
            self.enter(text, EditKind::Whole);
        }
    }

    fn describe_runs(&mut self, view: &View, description: &mut Description) {
        let mut runs: Vec<DescribedRun> = Vec::new();
        let mut nodes: Vec<(Rect, Node)> = Vec::new();
        let mut line_above = None;
        for piece in self.pieces() {
            let text = &self.text()[piece.bytes.clone()];
            let characters: Vec<Range<usize>> = characters(text, piece.bytes.start).collect();
            let line = piece.row.as_ref().map(|row| row.bytes().start);
            let mut chunks: Vec<&[Range<usize>]> = characters.chunks(MOST).collect();
            chunks.extend(characters.is_empty().then_some(&[][..]));
            for chunk in chunks {
                let ends = chunk.first().zip(chunk.last());
                let bytes = ends.map_or(piece.bytes.clone(), |(first, last)| first.start..last.end);
                let id = description.part_id(runs.len() as u64);
                let mut node = self.run_node(bytes.clone(), chunk);
                let bounds = self.place_run(view, &mut node, &piece, chunk);
                let goes_on = !self.editor.is_multi_line()
                    || bytes.start > piece.bytes.start
                    || (line.is_some() && line == line_above);
                if let Some((before, (_, earlier))) =
                    runs.last().zip(nodes.last_mut()).filter(|_| goes_on)
                {
                    earlier.set_next_on_line(id);
                    node.set_previous_on_line(before.id);
                }
                runs.push(DescribedRun { id, bytes });
                nodes.push((bounds, node));
            }
            line_above = line;
        }
        for (key, (bounds, node)) in (0..).zip(nodes) {
            description.add_part(key, bounds, node);
        }
        self.described_runs = runs;
    }

    /// They cover the text in order. A line break belongs to the piece before it.
    fn pieces(&self) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        for (block, rows) in self.editor.outline() {
            let first = pieces.len();
            for row in rows {
                let mut cells: Vec<&Cell> = row.line().cells.iter().collect();
                cells.sort_by_key(|cell| cell.range.start);
                let stretches = cells.chunk_by(|one, next| one.right_to_left == next.right_to_left);
                let mut starts: Vec<(usize, bool)> =
                    stretches.map(|cells| (cells[0].range.start, cells[0].right_to_left)).collect();
                starts.extend((cells.is_empty() && pieces.len() == first).then_some((0, false)));
                for (start, right_to_left) in starts {
                    let start = row.base + start;
                    if let Some(before) = pieces[first..].last_mut() {
                        before.bytes.end = start;
                    }
                    pieces.push(Piece {
                        bytes: start..block.end,
                        row: Some(row.clone()),
                        right_to_left,
                    });
                }
            }
            if pieces.len() == first {
                pieces.push(Piece { bytes: block, row: None, right_to_left: false });
            }
        }
        pieces
    }

    fn run_node(&self, bytes: Range<usize>, characters: &[Range<usize>]) -> Node {
        let mut node = Node::new(Role::TextRun);
        if self.editor.is_secret() {
            node.set_value(BULLET.repeat(characters.len()));
            node.set_character_lengths(vec![BULLET.len() as u8; characters.len()]);
            return node;
        }
        let text = &self.text()[bytes.clone()];
        let goes_on_with_word = self.text()[..bytes.start].ends_with(char::is_alphanumeric);
        let words = text
            .split_word_bound_indices()
            .filter(|&(at, it)| is_word(it) && !(at == 0 && goes_on_with_word));
        let starts = words.filter_map(|(at, _)| {
            characters.binary_search_by_key(&(bytes.start + at), |it| it.start).ok()
        });
        node.set_word_starts(starts.map(|index| index as u8).collect::<Vec<_>>());
        node.set_character_lengths(characters.iter().map(|it| it.len() as u8).collect::<Vec<_>>());
        node.set_value(text);
        node
    }

    /// Sets the places of a run's characters, and gives its bounds.
    fn place_run(
        &self,
        view: &View,
        node: &mut Node,
        piece: &Piece,
        characters: &[Range<usize>],
    ) -> Rect {
        let Some(row) = &piece.row else { return self.places.text.with_size((0.0, 0.0)) };
        let line = row.line();
        let x_at = |side: Affinity, offset: usize| {
            line.x_of(side.at((offset - row.base).min(line.range.end)))
        };
        let start = characters.first().map_or(line.left, |it| x_at(Affinity::Downstream, it.start));
        let mut reach = 0.0;
        let (mut positions, mut widths) = (Vec::new(), Vec::new());
        for character in characters {
            let end = (x_at(Affinity::Upstream, character.end) - start).abs().max(reach);
            positions.push(reach as f32);
            widths.push((end - reach) as f32);
            reach = end;
        }
        node.set_character_positions(positions);
        node.set_character_widths(widths);
        let (direction, left) = match piece.right_to_left {
            true => (TextDirection::RightToLeft, start - reach),
            false => (TextDirection::LeftToRight, start),
        };
        node.set_text_direction(direction);
        Rect::new(left, 0.0, left + reach, self.editor.line_pitch())
            + self.origin_of(view, row).to_vec2()
    }

    fn access_position(&self, offset: usize, affinity: Affinity) -> accesskit::TextPosition {
        let at_wrap = affinity == Affinity::Upstream && !self.text()[..offset].ends_with('\n');
        let is_before =
            |run: &DescribedRun| run.bytes.end < offset || (run.bytes.end == offset && !at_wrap);
        let runs = &self.described_runs;
        let run = &runs[runs.partition_point(is_before).min(runs.len() - 1)];
        let passed = characters(&self.text()[run.bytes.clone()], run.bytes.start);
        let character_index = passed.take_while(|character| character.end <= offset).count();
        accesskit::TextPosition { node: run.id, character_index }
    }

    fn offset_of(&self, position: accesskit::TextPosition) -> Option<usize> {
        let run = self.described_runs.iter().find(|run| run.id == position.node)?;
        // The text may have changed since it was described.
        let mut characters = characters(self.text().get(run.bytes.clone())?, run.bytes.start);
        Some(characters.nth(position.character_index).map_or(run.bytes.end, |it| it.start))
    }
}

/// The graphemes of text that starts at byte `base`, with any that is too long cut up.
fn characters(text: &str, base: usize) -> impl Iterator<Item = Range<usize>> {
    text.grapheme_indices(true).flat_map(move |(at, grapheme)| {
        let cut = move |from: usize| from..grapheme.floor_char_boundary(from + MOST);
        let cuts = std::iter::successors(Some(cut(0)), move |last| Some(cut(last.end)));
        cuts.take_while(|it| !it.is_empty()).map(move |it| base + at + it.start..base + at + it.end)
    })
}
