//! How a table tells its model's rows apart.
//!
//! The model of `Table::new` is a plain `Vec<Vec<String>>`, which the app may change in any way. A
//! row of it is known by its allocation, since that goes wherever the row is moved. An allocator may
//! give a removed row's address to a new row, so a row that is marked is also given an odd amount of
//! spare capacity, which a new row does not have.

use std::any::Any;
use std::collections::HashMap;

use temblor_core::Ui;

use super::{Table, TableContent};
use crate::data::identity::{Evidence, Fingerprint, Moves, Outcome, by_key, by_text};
use crate::data::indexed::Indexed;
use crate::data::rows::{Change, MOST_ROWS, Rows};
use crate::data::table::source::CellSource;
use crate::{RowKey, RowLookup};

type Texts = Vec<Vec<String>>;

/// A row with no key is recognised by this many of its cells.
const TELLING_COLUMNS: usize = 8;
/// At most this many rows are recognised in a copy of the texts.
const MOST_COPIED: usize = 4096;

fn key_of(cells: &Vec<String>) -> RowKey {
    RowKey(cells.as_ptr().addr() as u64 ^ (cells.capacity() as u64).rotate_right(16))
}

fn ends_of(texts: &Texts) -> [Option<RowKey>; 2] {
    [texts.first().map(key_of), texts.last().map(key_of)]
}

/// What a model of texts held before the app changed it.
#[derive(Default)]
pub(super) struct FormerTexts {
    /// A hash of each marked row.
    hashes: HashMap<usize, RowKey>,
    /// The keys of the first and last rows. If either is still there, the rows were not built anew.
    ends: [Option<RowKey>; 2],
}

/// Gives a row its telling capacity, with room to fill every column without moving.
fn make_distinct(cells: &mut Vec<String>, columns: usize) {
    let width = cells.len().max(columns);
    if cells.capacity() <= width || cells.capacity().is_multiple_of(2) {
        cells.shrink_to_fit();
        cells.reserve_exact(((width + 2) | 1) - cells.len());
    }
}

impl<M: CellSource> TableContent<M> {
    fn texts(&self) -> Option<&Texts> {
        (&self.model as &dyn Any).downcast_ref()
    }

    fn has_keys(&self) -> bool {
        M::NEEDS_UI || self.texts().is_some() || (self.count() > 0 && self.key(None, 0).is_some())
    }

    fn note_texts(&mut self, rows: &Rows) {
        let Some(texts) = (&mut self.model as &mut dyn Any).downcast_mut::<Texts>() else { return };
        for end in [0, texts.len().saturating_sub(1)] {
            texts.get_mut(end).into_iter().for_each(|it| make_distinct(it, self.columns.len()));
        }
        let marks = rows.marks.all();
        let marks = marks.iter().filter(|_| marks.len() <= MOST_COPIED);
        let read = marks.filter_map(|it| Some((it.row, RowKey::of(texts.get(it.row)?))));
        self.former = FormerTexts { hashes: read.collect(), ends: ends_of(texts) };
    }

    fn key(&self, ui: Option<&Ui>, row: usize) -> Option<RowKey> {
        self.texts().map_or_else(|| self.model.key(ui, row), |texts| texts.get(row).map(key_of))
    }

    fn fingerprint(&self, row: usize) -> Fingerprint {
        let columns = 0..self.columns.len().min(TELLING_COLUMNS);
        Fingerprint::of_texts(&columns.map(|it| self.model.cell(None, row, it)).collect::<Vec<_>>())
    }

    pub(super) fn find(&self, ui: Option<&Ui>, rows: &Rows) -> Outcome {
        if M::IS_EXACT {
            return Outcome::exact(
                self.count(),
                Moves::splice(self.count(), 0..0, 0),
                &rows.selection,
            );
        }
        let (before, count) = (rows.before(), self.count());
        if rows.marks.evidence() != Evidence::Keys && !M::NEEDS_UI {
            return by_text::follow(&before, count, Evidence::Texts, |row| self.fingerprint(row));
        }
        let outcome =
            by_key::follow(&before, count, |row| self.key(ui, row), |key| self.model.look_up(key));
        let is_copy = |texts: &&Texts| {
            !self.former.hashes.is_empty()
                && ends_of(texts).iter().all(|end| !self.former.ends.contains(end))
                && before.marks.iter().all(|mark| outcome.certain(mark.row).is_none())
        };
        match self.texts().filter(is_copy) {
            Some(texts) => self.find_in_copy(texts, before),
            None => outcome,
        }
    }

    /// An app that filters often builds the rows anew. Those that read like no other are then found
    /// by their texts.
    fn find_in_copy(&self, texts: &Texts, mut before: by_key::Before) -> Outcome {
        let mut places: HashMap<RowKey, Option<usize>> = HashMap::new();
        for (row, cells) in texts.iter().enumerate() {
            places.entry(RowKey::of(cells)).and_modify(|only| *only = None).or_insert(Some(row));
        }
        let mut copies = HashMap::<RowKey, usize>::new();
        self.former.hashes.values().for_each(|&text| *copies.entry(text).or_default() += 1);
        for mark in &mut before.marks {
            let text = self.former.hashes.get(&mark.row).filter(|text| copies[*text] == 1);
            mark.print = text.map_or(mark.print, |&text| text.into());
        }
        let only = |key| places.get(&key).copied().flatten();
        let key = |row: usize| Some(RowKey::of(&texts[row])).filter(|&key| only(key).is_some());
        by_key::follow(&before, self.count(), key, |key| RowLookup::from(only(key)))
    }
}

impl<M: CellSource> Indexed for TableContent<M> {
    fn count(&self) -> usize {
        self.model.length().min(MOST_ROWS)
    }

    fn is_in_signal(&self) -> bool {
        M::NEEDS_UI
    }

    /// Texts are not asked for, since they may come from data that the app has borrowed.
    fn find_early(&self, rows: &Rows) -> Option<Outcome> {
        (rows.marks.evidence() == Evidence::Keys && !M::NEEDS_UI).then(|| self.find(None, rows))
    }
}

impl<M: CellSource> Table<M> {
    pub(super) fn take_marks(&mut self, ui: Option<&Ui>) {
        let (content, count) = (&mut self.content, self.rows.count());
        if M::IS_EXACT || count != content.count() {
            return;
        }
        let has_keys = content.has_keys();
        self.rows.take_marks(if has_keys { Evidence::Keys } else { Evidence::Texts }, |row| {
            if let Some(texts) = (&mut content.model as &mut dyn Any).downcast_mut::<Texts>() {
                make_distinct(&mut texts[row], content.columns.len());
            }
            if has_keys {
                content.key(ui, row).map(Into::into)
            } else {
                Some(content.fingerprint(row))
            }
        });
    }

    /// Gets ready for the app to change the model.
    pub(super) fn expect_change(&mut self) {
        // A selection that the app has just set must be marked before the rows move. A model with no
        // keys is left alone, since it may show data that the app has changed or borrowed already.
        if self.rows.selection_was_set && self.content.has_keys() {
            self.follow_model(None);
            self.take_marks(None);
        }
        if self.rows.change != Change::Unknown && self.content.texts().is_some() {
            self.take_marks(None);
            self.content.note_texts(&self.rows);
        }
        self.rows.expect_change();
    }

    /// Follows the rows through whatever has happened to the model, and says whether anything may have.
    pub(super) fn follow_model(&mut self, ui: Option<&Ui>) -> bool {
        let has_changed =
            self.rows.change == Change::Unknown || self.rows.count() != self.content.count();
        if has_changed {
            self.rows.follow(self.content.find(ui, &self.rows));
            self.content.former = FormerTexts::default();
            // Rows that were found by their texts have new keys.
            if self.content.texts().is_some() {
                self.rows.marks = Default::default();
            }
            self.take_marks(ui);
        }
        has_changed
    }
}
