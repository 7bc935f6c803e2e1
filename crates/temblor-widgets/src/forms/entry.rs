//! The text field inside a control whose value can be typed, and how its text becomes that value.
//!
//! The value changes only when an entry ends. Enter on text that is refused leaves it there to be
//! corrected. Moving on from such text brings the value back. Both show the reason under the field.

use std::rc::Rc;

use temblor_core::paint::{RoundedRect, Size};
use temblor_core::{
    Changed, Clicked, Context, Event, Handle, IntoNode, Key, NodeId, PartState, Phrase, Submitted,
    Theme, Ui, View,
};

use super::completion::{Completion, Purpose, SuggestionPicked};
use crate::{FieldButton, FocusLeft, Icon, Rejected, TextInput, part};

#[derive(Debug, Default)]
pub(super) struct Entry {
    field: Option<Handle<TextInput>>,
    completion: Option<Handle<Completion>>,
    /// Whether the field holds text of the user's that has not become the value.
    is_typing: bool,
}

/// What ends an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Enter,
    MovedOn,
}

impl Entry {
    pub(super) fn outline(theme: &Theme, size: Size) -> RoundedRect {
        theme.appearance(part::FIELD, PartState::ANY).outline(size.to_rect())
    }

    /// Adds the field if it is missing, and gives it these words and a button.
    pub(super) fn set_up(
        &mut self,
        cx: &mut Context,
        label: &str,
        placeholder: Option<&str>,
        button: (Phrase, Icon),
    ) {
        let button = FieldButton::new(cx.translate(button.0, &[]), button.1);
        let (id, ui) = (cx.id(), cx.ui_mut());
        if self.field(ui).is_none() {
            *self = Self {
                field: ui.try_insert_part(id, 0, TextInput::new("").grow(1.0)).ok(),
                ..Self::default()
            };
        }
        if let Some(field) = self.field(ui) {
            ui[field].set_label(label);
            ui[field].set_placeholder(placeholder.map(str::to_owned));
            ui[field].set_button(button);
        }
    }

    pub(super) fn suggest(
        &mut self,
        cx: &mut Context,
        purpose: Purpose,
        options: &Rc<[String]>,
        ticked: &[String],
    ) {
        let Some(field) = self.field(cx.ui()) else { return };
        let ui = cx.ui_mut();
        if !self.completion.is_some_and(|it| ui.contains(it)) {
            self.completion = ui.try_insert_part(field, 0, Completion::new([""; 0])).ok();
        }
        if let Some(completion) = self.completion {
            ui[completion].configure(purpose, field.id(), options, ticked);
        }
    }

    pub(super) fn toggle_suggestions(&self, ui: &mut Ui) {
        self.focus(ui);
        if let Some(completion) = self.completion.and_then(|it| ui.get_mut(it)) {
            completion.set_open(!completion.is_open());
        }
    }

    pub(super) fn focus(&self, ui: &mut Ui) {
        if let Some(field) = self.field(ui) {
            ui.focus(field);
        }
    }

    fn field(&self, ui: &Ui) -> Option<Handle<TextInput>> {
        self.field.filter(|&field| ui.contains(field))
    }

    fn holds(&self, node: NodeId) -> bool {
        self.field.map(Handle::id) == Some(node) || self.completion.map(Handle::id) == Some(node)
    }
}

/// A control with an [`Entry`].
pub(super) trait TypedValue {
    fn entry(&mut self) -> &mut Entry;

    /// The value as the field shows it.
    fn written(&self, view: &View) -> String;

    /// Makes trimmed text the value, and says whether that is a change, or else why it cannot be.
    fn accept(&mut self, view: &View, text: &str) -> Result<bool, String>;

    fn button_pressed(&mut self, cx: &mut Context);

    /// The user picked the suggestion with this index.
    fn picked(&mut self, cx: &mut Context, _index: usize) {
        self.end_entry(cx, Ending::MovedOn);
    }

    /// Writes the value into the field. Text that the user is typing is left alone.
    fn show_value(&mut self, cx: &mut Context) {
        if let Some(field) = self.entry().field(cx.ui()).filter(|_| !self.entry().is_typing) {
            let text = self.written(cx);
            cx.ui_mut()[field].set_text(text);
        }
    }

    /// Drops what the user has typed, and any error about it.
    fn drop_typing(&mut self, cx: &mut Context) {
        self.entry().is_typing = false;
        self.show_value(cx);
        if let Some(field) = self.entry().field(cx.ui()) {
            cx.ui_mut()[field].clear_error();
        }
    }

    /// Commits the typed text or refuses it. Every entry ends here.
    fn end_entry(&mut self, cx: &mut Context, ending: Ending) {
        let Some(field) = self.entry().field(cx.ui()) else { return };
        if self.entry().is_typing {
            let outcome = self.accept(cx, cx.ui()[field].text().trim());
            if outcome.is_ok() || ending == Ending::MovedOn {
                self.drop_typing(cx);
            }
            match outcome {
                Ok(true) => cx.emit(Changed),
                Ok(false) => {}
                Err(reason) => {
                    cx.ui_mut()[field].set_error(reason);
                    return cx.emit(Rejected);
                }
            }
        }
        if ending == Ending::Enter {
            cx.emit(Submitted);
        }
    }

    /// Acts on what the field emits, and on Escape.
    fn follow_entry(&mut self, cx: &mut Context, event: &Event) {
        match event {
            Event::ForgetVisitor => {
                if self.accept(cx, "") == Ok(true) {
                    cx.emit(Changed);
                }
                self.drop_typing(cx);
            }
            Event::KeyDown(press) if press.key == Key::Escape && self.entry().is_typing => {
                self.drop_typing(cx)
            }
            Event::Emitted { source, event } if self.entry().holds(*source) => {
                self.entry().is_typing |= event.is::<Changed>();
                // A screen reader can edit a field that has no focus to lose.
                let is_remote = event.is::<Changed>() && !cx.ui().has_focus_within(cx.id());
                if event.is::<FocusLeft>() || is_remote {
                    self.end_entry(cx, Ending::MovedOn);
                } else if event.is::<Submitted>() {
                    self.end_entry(cx, Ending::Enter);
                } else if event.is::<Clicked>() {
                    self.button_pressed(cx);
                } else if let Some(SuggestionPicked { index, .. }) = event.downcast_ref() {
                    self.picked(cx, *index);
                }
            }
            _ => return,
        }
        cx.consume();
    }
}
