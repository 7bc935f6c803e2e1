//! The bar along the top of a code view, with the query, the count of matches and three buttons.

use temblor_core::{
    Align, Changed, Clicked, Context, Handle, IntoNode, Key, Modifiers, NodeId, Pins, Theme, Ui,
    View,
};

use super::finder::Finder;
use crate::shared::one_line_height;
use crate::{Icon, IconButton, Label, Panel, TextInput, phrase};

#[derive(Clone, Copy)]
pub(super) struct FindBar {
    row: Handle<Panel>,
    field: Handle<TextInput>,
    count: Handle<Label>,
}

/// What the user asks for in the bar. The bar's widgets emit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FindRequest {
    NewQuery,
    Previous,
    Next,
    Close,
}

impl FindRequest {
    /// What a key asks for, anywhere in the view.
    pub(super) fn of_key(key: Key, modifiers: Modifiers) -> Option<Self> {
        match key {
            Key::Enter | Key::F(3) if modifiers.is_empty() => Some(Self::Next),
            Key::Enter | Key::F(3) if modifiers == Modifiers::SHIFT => Some(Self::Previous),
            Key::Escape => Some(Self::Close),
            _ => None,
        }
    }
}

impl FindBar {
    pub(super) fn height(theme: &Theme) -> f64 {
        one_line_height(theme) + 2.0 * theme.spacing.tiny
    }

    pub(super) fn add(cx: &mut Context) -> Option<Self> {
        let (id, gap) = (cx.id(), cx.theme().spacing.tiny);
        let buttons = [
            (phrase::PREVIOUS_MATCH, Icon::ChevronUp, FindRequest::Previous),
            (phrase::NEXT_MATCH, Icon::ChevronDown, FindRequest::Next),
            (phrase::STOP_FINDING, Icon::Close, FindRequest::Close),
        ];
        let buttons = buttons.map(|(name, icon, request)| {
            let button = IconButton::new(cx.translate(name, &[]), icon);
            button.when_with_handle(move |ui, it, _: &Clicked| ui.emit(it, request))
        });
        let field = TextInput::new(cx.translate(phrase::FIND_IN_CODE, &[])).with_icon(Icon::Search);
        let ui = cx.ui_mut();
        let row = Panel::row().gap(gap).padding(gap).align(Align::Center).clipped();
        let row =
            ui.try_insert_part(id, 0, row.pinned(Pins { bottom: None, ..Pins::FILL })).ok()?;
        let field = ui.try_insert(row, 0, field.grow(1.0)).ok()?;
        let count = Label::new("").small().tabular().ellipsis();
        let count = ui.add(row, count.margin((gap, 0.0)));
        ui.add_children(row, buttons);
        ui.on(field, move |ui, _: &Changed| ui.emit(field, FindRequest::NewQuery));
        // The field would take Enter for itself.
        ui.on_key(field, move |ui, press| {
            let request = FindRequest::of_key(press.key, press.modifiers)
                .filter(|_| !ui[field].is_composing());
            request.map(|request| ui.emit(field, request)).is_some()
        });
        Some(Self { row, field, count })
    }

    pub(super) fn is_whole(self, ui: &Ui) -> bool {
        ui.contains(self.field) && ui.contains(self.count)
    }

    pub(super) fn holds(self, ui: &Ui, node: NodeId) -> bool {
        ui.contains(self.row) && ui.contains(node) && ui.is_within(node, self.row)
    }

    pub(super) fn query(self, ui: &Ui) -> &str {
        ui.get(self.field).map_or("", TextInput::text)
    }

    pub(super) fn focus(self, ui: &mut Ui) {
        ui[self.field].select_all();
        ui.focus(self.field);
    }

    /// Shows the query and how many matches it has. `is_done` is whether all have been found.
    pub(super) fn show(self, cx: &mut Context, finder: &Finder, is_done: bool) {
        let status = status(cx, finder, is_done);
        cx.ui_mut()[self.field].set_text(finder.query());
        cx.ui_mut()[self.count].set_text(status);
    }

    /// Takes the bar away. If it had the focus, the view gets it.
    pub(super) fn remove(self, cx: &mut Context) {
        let (id, ui) = (cx.id(), cx.ui_mut());
        if ui.focused(id).is_some_and(|node| self.holds(ui, node)) {
            ui.focus(id);
        }
        ui.remove(self.row);
    }
}

/// Which match is the present one, in words.
pub(super) fn status(view: &View, finder: &Finder, is_done: bool) -> String {
    let number = |number: usize| view.locale().format_number(number as f64, 0);
    match (finder.present(), finder.matches().len()) {
        (Some(index), count) => view.translate(
            phrase::MATCH_NUMBER,
            &[("number", &number(index + 1)), ("count", &number(count))],
        ),
        (None, 0) if is_done && !finder.query().is_empty() => {
            view.translate(phrase::NOTHING_MATCHES, &[])
        }
        (None, 0) => String::new(),
        (None, count) => number(count),
    }
}
