use std::sync::Arc;

use temblor_core::{IntoNode, Locale, NodeId, Ui};

use super::query::SortKey;
use crate::data::ordering::dictionary_key;
use crate::data::table::filling::{Binder, binder};
use crate::{CellText, Column};

/// A column with no key of its own is sorted by this many characters of its text.
const SORTED_CHARACTERS: usize = 256;

type Text<S> = dyn Fn(&S, usize) -> CellText<'_> + Send + Sync;

/// A [`Column`] that knows what to show of the records in a store `S`. [`Column::live`] makes one.
#[must_use]
pub struct LiveColumn<S> {
    pub(super) column: Column,
    pub(super) text: Arc<Text<S>>,
    key: Option<Arc<dyn SortKey<S>>>,
    pub(super) widgets: Option<Binder<S>>,
}

impl Column {
    /// Says what its cells show, for [`Table::live`](crate::Table::live). `text` gets the store and the
    /// index of a record.
    pub fn live<S>(
        self,
        text: impl Fn(&S, usize) -> CellText<'_> + Send + Sync + 'static,
    ) -> LiveColumn<S> {
        LiveColumn { column: self, text: Arc::new(text), key: None, widgets: None }
    }
}

impl<S: 'static> LiveColumn<S> {
    /// Lets the user sort by it, in the order of `key`. That runs on another thread.
    pub fn sorted_by<K: Ord>(self, key: impl Fn(&S, usize) -> K + Send + Sync + 'static) -> Self {
        Self { column: self.column.sortable(), key: Some(Arc::new(key)), ..self }
    }

    /// As [`sorted_by`](Self::sorted_by), for a number with a fraction. NaN counts as the greatest.
    pub fn sorted_by_number(self, key: impl Fn(&S, usize) -> f64 + Send + Sync + 'static) -> Self {
        self.sorted_by(move |store, record| {
            // Adding zero makes -0 equal to 0.
            let number = key(store, record) + 0.0;
            let magnitude = number.abs().to_bits().cast_signed();
            if number < 0.0 { -magnitude } else { magnitude }
        })
    }

    /// Shows one widget in each cell. Its text is then what is copied, and what typing finds.
    ///
    /// `make` is called for each cell in view. `bind` makes the widget show a record, each time that
    /// the cell is handed to another or the table is updated.
    pub fn widget<N: IntoNode>(
        self,
        mut make: impl FnMut() -> N + 'static,
        mut bind: impl FnMut(&mut N::Widget, &S, usize) + 'static,
    ) -> Self {
        self.widgets(
            move |ui, cell| ui.add(cell, make()),
            move |ui, &widget, store, record| {
                ui.get_mut(widget).into_iter().for_each(|it| bind(it, store, record))
            },
        )
    }

    /// As [`widget`](Self::widget), for any number of widgets. `build` adds them to a cell's node,
    /// which flows from left to right, and returns their handles.
    pub fn widgets<Parts: 'static>(
        self,
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        bind: impl FnMut(&mut Ui, &Parts, &S, usize) + 'static,
    ) -> Self {
        Self { widgets: Some(binder(build, bind)), ..self }
    }

    pub(super) fn sort_key(&self, locale: &Locale) -> Arc<dyn SortKey<S>> {
        self.key.clone().unwrap_or_else(|| {
            let (text, key) = (Arc::clone(&self.text), dictionary_key(locale));
            Arc::new(move |store: &S, record: usize| {
                key(&text(store, record).start(SORTED_CHARACTERS))
            })
        })
    }
}
