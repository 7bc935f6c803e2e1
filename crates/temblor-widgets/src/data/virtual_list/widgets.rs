//! Rows that the app builds from widgets.

use std::collections::HashMap;

use temblor_core::{Context, NodeId, Ui};

use crate::data::identity::{Evidence, Fingerprint, Outcome, by_text};
use crate::data::rows::{Recycled, Rows};
use crate::{Button, Checkbox, IconButton, Label, Link, NumberInput, Switch, TextInput};

type Bind = dyn FnMut(&mut Ui, NodeId, usize);

pub(super) struct WidgetRows {
    /// Fills a row's node for an index, and builds its widgets first if it has none.
    pub bind: Box<Bind>,
}

impl WidgetRows {
    pub(super) fn new<Parts: 'static>(
        build: impl FnMut(&mut Ui, NodeId) -> Parts + 'static,
        mut bind: impl FnMut(&mut Ui, &Parts, usize) + 'static,
    ) -> Self {
        let mut built = Recycled::new(build);
        let bind = move |ui: &mut Ui, node: NodeId, index| {
            let parts = built.parts(ui, node);
            bind(ui, parts, index);
        };
        Self { bind: Box::new(bind) }
    }

    /// Finds rows that have no keys, by binding a spare node to each index that they may have.
    pub(super) fn find(&mut self, cx: &mut Context, rows: &mut Rows, count: usize) -> Outcome {
        let shown = rows.nodes(cx.ui()).into_iter();
        let shown: Vec<_> =
            shown.map(|(row, node)| (row, fingerprint(cx.ui(), node.id()))).collect();
        let Some(spare) = (!shown.is_empty()).then(|| rows.spare_node(cx)).flatten() else {
            return Outcome::by_index(count, &rows.selection);
        };
        let mut cache = HashMap::new();
        let mut read = |row: usize| {
            *cache.entry(row).or_insert_with(|| {
                // The app's `bind` may ask which row the node has.
                let index = cx.ui().get(spare).map(|it| it.index.clone()).unwrap_or_default();
                let former = index.get();
                index.set(Some(row));
                (self.bind)(cx.ui_mut(), spare.id(), row);
                index.set(former);
                fingerprint(cx.ui(), spare.id())
            })
        };
        // The app may have saved what the user typed in a row since that row was bound.
        let growth = count.cast_signed() - rows.count().cast_signed();
        for (row, print) in shown {
            let mut places = [row, row.saturating_add_signed(growth)].into_iter();
            if places.any(|row| row < count && read(row) == print) {
                rows.marks.replace(row, print);
            }
        }
        by_text::follow(&rows.before(), count, Evidence::Widgets, read)
    }
}

/// The texts that a row's widgets show. Their parts are left out, since those are updated later.
pub(super) fn fingerprint(ui: &Ui, row: NodeId) -> Fingerprint {
    fn text<W: temblor_core::Widget>(ui: &Ui, id: NodeId, of: fn(&W) -> &str) -> Option<String> {
        Some(of(ui.get(ui.downcast::<W>(id)?)?).to_owned())
    }
    let (mut texts, mut waiting) = (Vec::new(), vec![row]);
    while let Some(id) = waiting.pop() {
        if !ui.contains(id) || ui.is_decorator(id) {
            continue;
        }
        waiting.extend(ui.children(id).iter().rev());
        let number = ui.downcast::<NumberInput>(id).and_then(|it| ui.get(it));
        let shown = [
            ui.name(id).map(str::to_owned),
            text(ui, id, Label::text),
            text(ui, id, Button::text),
            text(ui, id, IconButton::label),
            text(ui, id, Link::text),
            text(ui, id, Checkbox::label),
            text(ui, id, Switch::label),
            text(ui, id, |field: &TextInput| &field.settings().label),
            text(ui, id, TextInput::text),
            number.map(|it| it.value().to_string()),
        ];
        texts.extend(shown.into_iter().flatten());
    }
    Fingerprint::of_texts(&texts)
}
