//! Keeps what a screen reader has been told of a long text, so that an edit costs only what it changed.
//!
//! A screen reader gets the whole text, but only the runs in and near the view have bounds. The text is
//! a list of *sections*, each of one or more blocks. A section that is out of view is found again by the
//! hashes of its blocks, wherever an edit has moved it, and is not described a second time. Short ones
//! that follow each other are joined under one container, so that the field has few children.

use std::collections::VecDeque;
use std::ops::Range;

use rustc_hash::FxHashMap;
use temblor_core::accesskit::{Node, NodeId, Role};
use temblor_core::paint::Rect;
use temblor_core::{Description, View};

use super::editor::Editor;
use super::text_runs::{Run, TextRuns};

/// This many runs that are out of view get a container.
const RUNS_PER_CONTAINER: usize = 64;
/// The runs in view are numbered from 1 each time, so that typing changes a run and does not replace it.
/// All other keys are above this one, and are used only once.
const LAST_KEY_IN_VIEW: u64 = u32::MAX as u64;

pub(super) struct Sections {
    list: Vec<Section>,
    last_key: u64,
}

struct Section {
    /// Its first byte in the text.
    start: usize,
    /// The hashes of its blocks.
    hashes: Vec<u64>,
    runs: Vec<KeyedRun>,
    kind: Kind,
    /// The keys of the runs that share a line with its ends, as the screen reader has them. It is
    /// `None` until the section is described.
    told_neighbours: Option<Neighbours>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    InView,
    /// One block out of view, whose runs are children of the field.
    Loose,
    /// Its runs are in the container with this key.
    Contained(u64),
}

type Neighbours = (Option<u64>, Option<u64>);

struct KeyedRun {
    key: u64,
    /// It is as it was made. Its section may have moved since.
    run: Run,
    /// Its first byte, counted from the start of its section.
    offset: usize,
}

impl Default for Sections {
    fn default() -> Self {
        Self { list: Vec::new(), last_key: LAST_KEY_IN_VIEW }
    }
}

impl Sections {
    /// Cuts some blocks of the text into sections, using again those that are still the same.
    pub(super) fn follow(&mut self, editor: &Editor, runs: &TextRuns, blocks: Range<usize>) {
        let mut former = FxHashMap::<u64, VecDeque<Section>>::default();
        for section in self.list.drain(..).filter(|it| it.kind != Kind::InView) {
            former.entry(section.hashes[0]).or_default().push_back(section);
        }
        let (shaped, hashes) = (editor.shaped(), &editor.shaped().block_hashes()[..blocks.end]);
        let (mut block, mut runs_in_view, mut loose_runs) = (blocks.start, 0, 0);
        while block < hashes.len() {
            let next_shaped = shaped.next_shaped(block).unwrap_or(usize::MAX);
            let out_of_view = &hashes[block..next_shaped.min(hashes.len())];
            let found = former.get_mut(&hashes[block]).and_then(|alike| {
                alike.remove(alike.iter().position(|it| out_of_view.starts_with(&it.hashes))?)
            });
            let mut section = found.unwrap_or_else(|| {
                let (kind, counter) = match out_of_view {
                    [] => (Kind::InView, &mut runs_in_view),
                    _ => (Kind::Loose, &mut self.last_key),
                };
                Section::new(hashes[block], runs.of_block(block), kind, counter)
            });
            section.start = shaped.block_bytes(block).start;
            block += section.hashes.len();
            loose_runs =
                if section.kind == Kind::Loose { loose_runs + section.runs.len() } else { 0 };
            self.list.push(section);
            if loose_runs >= RUNS_PER_CONTAINER {
                self.contain_last();
                loose_runs = 0;
            }
        }
    }

    /// Joins the loose sections at the end of the list.
    fn contain_last(&mut self) {
        let first = self.list.iter().rposition(|it| it.kind != Kind::Loose).map_or(0, |it| it + 1);
        let others = self.list.split_off(first + 1);
        let joined = &mut self.list[first];
        for other in others {
            let shift = other.start - joined.start;
            joined.hashes.extend(other.hashes);
            joined.runs.extend(
                other.runs.into_iter().map(|it| KeyedRun { offset: it.offset + shift, ..it }),
            );
        }
        self.last_key += 1;
        (joined.kind, joined.told_neighbours) = (Kind::Contained(self.last_key), None);
    }

    /// Adds the text to the description.
    pub(super) fn describe(&mut self, view: &View, description: &mut Description, runs: &TextRuns) {
        let mut last_key = None;
        for index in 0..self.list.len() {
            let next = self.list.get(index + 1).map(|it| &it.runs[0]);
            let after = next.filter(|it| !it.run.starts_line).map(|it| it.key);
            let section = &mut self.list[index];
            section.describe(
                view,
                description,
                runs,
                (last_key.filter(|_| !section.runs[0].run.starts_line), after),
            );
            last_key = section.runs.last().map(|it| it.key);
        }
    }

    /// The key and the bytes of the first run whose end `is_passed` refuses, or else of the last run.
    pub(super) fn run_at(&self, is_passed: impl Fn(usize) -> bool) -> (u64, Range<usize>) {
        let sections = &self.list[..self.list.len() - 1];
        let section =
            &self.list[sections.partition_point(|it| is_passed(it.bytes(it.runs.len() - 1).end))];
        let last = section.runs.len() - 1;
        let index = (0..last).find(|&index| !is_passed(section.bytes(index).end)).unwrap_or(last);
        (section.runs[index].key, section.bytes(index))
    }

    /// The bytes of the run with this id, in a field whose parts `id_of` names.
    pub(super) fn bytes_of(
        &self,
        id: NodeId,
        id_of: impl Fn(u64) -> NodeId,
    ) -> Option<Range<usize>> {
        self.list.iter().find_map(|section| {
            Some(section.bytes(section.runs.iter().position(|run| id_of(run.key) == id)?))
        })
    }
}

impl Section {
    /// A section of one block. Its runs take the keys after `last_key`.
    fn new(hash: u64, runs: Vec<Run>, kind: Kind, last_key: &mut u64) -> Self {
        let start = runs[0].bytes.start;
        let keyed = runs.into_iter().map(|run| {
            *last_key += 1;
            KeyedRun { key: *last_key, offset: run.bytes.start - start, run }
        });
        Self { start, hashes: vec![hash], runs: keyed.collect(), kind, told_neighbours: None }
    }

    fn bytes(&self, index: usize) -> Range<usize> {
        let KeyedRun { offset, run, .. } = &self.runs[index];
        self.start + offset..self.start + offset + run.bytes.len()
    }

    fn describe(
        &mut self,
        view: &View,
        description: &mut Description,
        runs: &TextRuns,
        neighbours: Neighbours,
    ) {
        let is_unchanged = self.told_neighbours.replace(neighbours) == Some(neighbours);
        if let Kind::Contained(key) = self.kind {
            if !(is_unchanged && description.keep_part(key)) {
                let mut container = Node::new(Role::GenericContainer);
                for (index, run) in self.runs.iter().enumerate() {
                    let node = self.node(index, description, runs, neighbours);
                    container.push_child(description.add_nested_part(run.key, Rect::ZERO, node));
                }
                description.add_part(key, Rect::ZERO, container);
            }
            return;
        }
        for (index, KeyedRun { key, run, .. }) in self.runs.iter().enumerate() {
            if !(is_unchanged && description.keep_part(*key)) {
                let mut node = self.node(index, description, runs, neighbours);
                let bounds = runs.place_run(view, &mut node, run).unwrap_or_default();
                description.add_part(*key, bounds, node);
            }
        }
    }

    /// A run's node, which names the runs beside it on its line.
    fn node(
        &self,
        index: usize,
        description: &Description,
        runs: &TextRuns,
        (before, after): Neighbours,
    ) -> Node {
        let mut node = runs.run_node(self.bytes(index));
        let before = index.checked_sub(1).map_or(before, |earlier| {
            (!self.runs[index].run.starts_line).then_some(self.runs[earlier].key)
        });
        let after =
            self.runs.get(index + 1).map_or(after, |it| (!it.run.starts_line).then_some(it.key));
        if let Some(key) = before {
            node.set_previous_on_line(description.part_id(key));
        }
        if let Some(key) = after {
            node.set_next_on_line(description.part_id(key));
        }
        node
    }
}
