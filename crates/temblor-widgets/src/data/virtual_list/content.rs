//! Where a list's rows and their keys come from, and how the list keeps up with them.

use std::ops::Range;

use temblor_core::accesskit::Role;
use temblor_core::paint::Rect;
use temblor_core::{Context, Description, Event, Ui, View, Widget};

use super::signal::BuiltRows;
use super::widgets::{WidgetRows, fingerprint};
use super::{ListOrigin, VirtualList};
use crate::data::clipboard;
use crate::data::identity::{Evidence, Fingerprint, Outcome, by_key, by_text};
use crate::data::indexed::Indexed;
use crate::data::records::Read;
use crate::data::rows::{Change, Face, MOST_ROWS, Rows};
use crate::data::view::Kind;
use crate::{RowKey, RowLookup};

/// What a [`VirtualList`] shows.
pub struct ListContent<O = ()> {
    pub(super) origin: O,
    pub(super) source: Source,
    pub(super) count: usize,
    pub(super) keys: Keys,
    pub(super) lookup: Option<Box<Lookup>>,
}

type Lookup = dyn Fn(RowKey) -> Option<usize>;

pub(super) enum Source {
    Items(Vec<String>),
    Generated(Box<dyn Fn(usize) -> String>),
    Widgets(WidgetRows),
    /// The texts of the records in a signal.
    Texts(Box<Read<Option<String>>>),
    /// Widgets for the records in a signal.
    Built(Box<dyn BuiltRows>),
}

pub(super) enum Keys {
    None,
    Listed(Vec<RowKey>),
    Asked(Box<dyn Fn(usize) -> RowKey>),
    AskedOfUi(Box<Read<RowKey>>),
    OfRecords,
}

impl<O: ListOrigin> ListContent<O> {
    pub(super) fn text(&self, ui: Option<&Ui>, row: usize) -> Option<String> {
        match &self.source {
            Source::Items(items) => items.get(row).cloned(),
            Source::Generated(text) => Some(text(row)),
            Source::Texts(text) => text(ui?, row),
            Source::Widgets(_) | Source::Built(_) => None,
        }
    }

    fn evidence(&self) -> Evidence {
        match (&self.keys, &self.source) {
            (Keys::None, Source::Widgets(_)) => Evidence::Widgets,
            (Keys::None, _) => Evidence::Texts,
            _ => Evidence::Keys,
        }
    }

    fn key(&self, ui: Option<&Ui>, row: usize) -> Option<RowKey> {
        match &self.keys {
            Keys::None => None,
            Keys::Listed(keys) => keys.get(row).copied(),
            Keys::Asked(key) => Some(key(row)),
            Keys::AskedOfUi(key) => Some(key(ui?, row)),
            Keys::OfRecords => self.origin.row_key(ui?, row),
        }
    }

    fn fingerprint(&self, row: usize) -> Fingerprint {
        Fingerprint::of_texts(&[self.text(None, row)])
    }

    fn find_by_key(&self, ui: Option<&Ui>, rows: &Rows) -> Outcome {
        let look_up = |key| self.lookup.as_ref().map_or(RowLookup::Unknown, |it| it(key).into());
        by_key::follow(&rows.before(), self.count, |row| self.key(ui, row), look_up)
    }
}

impl<O: ListOrigin> Indexed for ListContent<O> {
    fn count(&self) -> usize {
        self.count
    }

    fn is_in_signal(&self) -> bool {
        matches!(self.keys, Keys::OfRecords)
    }

    fn holds_rows(&self) -> bool {
        matches!(self.source, Source::Items(_))
    }

    /// A list that holds its own texts has none for new rows, so it can only lose rows.
    fn splice(&mut self, before: usize, removed: Range<usize>, mut inserted: usize) -> usize {
        let removed = removed.start.min(before)..removed.end.min(before);
        if let Source::Items(items) = &mut self.source {
            items.drain(removed.clone());
            inserted = 0;
        }
        if let Keys::Listed(keys) = &mut self.keys {
            keys.drain(removed.clone());
        }
        self.count = (before - removed.len() + inserted).min(MOST_ROWS);
        inserted
    }

    fn find_early(&self, rows: &Rows) -> Option<Outcome> {
        let needs_no_ui = matches!(self.keys, Keys::Listed(_) | Keys::Asked(_));
        (needs_no_ui && rows.marks.evidence() == Evidence::Keys)
            .then(|| self.find_by_key(None, rows))
    }
}

impl<O: ListOrigin> VirtualList<O> {
    fn follow_data(&mut self, cx: &mut Context) {
        let (rows, content) = (&mut self.rows, &mut self.content);
        let (count, evidence) = (content.count, content.evidence());
        let outcome = match (evidence, &mut content.source) {
            // Keys and texts cannot be compared, so no row that was marked can be found.
            _ if evidence != rows.marks.evidence() => {
                let outcome = Outcome::by_index(count, &rows.selection);
                Outcome { is_steady: rows.marks.all().is_empty(), ..outcome }
            }
            (Evidence::Keys, _) => content.find_by_key(Some(cx.ui()), rows),
            (_, Source::Widgets(widgets)) => widgets.find(cx, rows, count),
            _ => by_text::follow(&rows.before(), count, evidence, |row| content.fingerprint(row)),
        };
        rows.follow(outcome);
    }

    /// Without a `ui`, this marks only the rows of a list that holds its own keys.
    pub(super) fn take_marks(&mut self, ui: Option<&Ui>) {
        let (content, evidence) = (&self.content, self.content.evidence());
        let nodes = ui.filter(|_| evidence == Evidence::Widgets).map(|ui| self.rows.nodes(ui));
        self.rows.take_marks(evidence, |row| match evidence {
            Evidence::Keys => content.key(ui, row).map(Fingerprint::from),
            Evidence::Texts => Some(content.fingerprint(row)),
            Evidence::Widgets => {
                let (_, node) = nodes.as_ref()?.iter().find(|(shown, _)| *shown == row)?;
                Some(fingerprint(ui?, node.id()))
            }
        });
    }
}

impl<O: ListOrigin> Kind for VirtualList<O> {
    fn sync(&mut self, cx: &mut Context, is_update: bool) {
        if let Some(count) = self.content.origin.poll(cx, &mut self.rows) {
            self.content.count = count;
        }
        let has_changed =
            self.rows.change == Change::Unknown || self.rows.count() != self.content.count;
        if has_changed {
            self.follow_data(cx);
        }
        self.content.origin.match_selection(cx.ui(), &mut self.rows);
        // Widgets are marked once they have been bound again.
        if (has_changed || is_update) && self.content.evidence() != Evidence::Widgets {
            self.take_marks(Some(cx.ui()));
        }
    }

    fn finish_sync(&mut self, cx: &mut Context) {
        if let (Source::Built(built), true) = (&mut self.content.source, self.rows.stale) {
            built.follow(cx.ui_mut());
        }
    }

    fn handle(&mut self, cx: &mut Context, event: &Event) {
        let has_text = !matches!(self.content.source, Source::Widgets(_) | Source::Built(_));
        let text_of = |ui: &Ui, row| self.content.text(Some(ui), row).unwrap_or_default();
        match event {
            Event::LaidOut => {
                let reserved = self.reserved(&cx.theme());
                self.rows.fit(cx, reserved, 0.0);
            }
            _ if has_text && clipboard::is_copy(cx, event, &self.rows.selection) => {
                clipboard::copy(cx, &[], (&self.rows.selection, 1), |ui, row, _| text_of(ui, row));
            }
            Event::KeyDown(press) if has_text && self.rows.seek(cx, press, text_of).is_some() => {}
            _ => _ = self.rows.event(cx, event),
        }
        self.content.origin.match_selection(cx.ui(), &mut self.rows);
    }

    fn show(&mut self, cx: &mut Context) {
        let is_shown = self.rows.show(cx, |ui, node, index| {
            match &mut self.content.source {
                Source::Widgets(widgets) => (widgets.bind)(ui, node.id(), index),
                Source::Built(built) => built.fill(ui, node, index),
                // It may have had rows of widgets before.
                _ => ui.remove_children(node),
            }
            self.content.text(Some(ui), index).map_or(Face::Blank, Face::Text)
        });
        if is_shown {
            self.take_marks(Some(cx.ui()));
        }
    }

    fn key_mark(&self, view: &View) -> Option<Rect> {
        self.rows.cursor_mark(view)
    }

    fn describe_content(&mut self, view: &mut View, description: &mut Description) {
        self.rows.describe(view, description, Role::ListBox);
    }
}
