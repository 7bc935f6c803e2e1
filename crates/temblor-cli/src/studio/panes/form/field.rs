//! A form's text field. Each keystroke that gives a valid value is an edit at once, so nothing waits
//! in a field to be lost.
//!
//! A template is often wrong for a while, as when it names a variable that has yet to be made. So
//! its field keeps such a *draft*, with the reason under it, even after the focus has left.

use temblor::prelude::*;
use temblor::{KeyPress, TextInputKind};

use super::completion::Completer;
use super::controls::BoundControl;
use super::field_input::FieldInput;
use super::{ControlKind, Intent, TextField};
use crate::studio::command::Command;
use crate::studio::{Studio, state};

/// A template that was refused.
struct Draft {
    reason: String,
    /// The scene's own template when the typing ended. If that changes, the draft is out of date.
    stands_for: Option<String>,
}

#[derive(Clone, Copy)]
struct Field {
    control: BoundControl,
    input: Handle<TextInput>,
    draft: Signal<Option<Draft>>,
    completer: Option<Completer>,
}

impl BoundControl {
    fn text_field(self, ui: &Ui) -> Option<&TextField> {
        if let ControlKind::Field(field) = self.kind(ui) { Some(field) } else { None }
    }

    pub(super) fn field(self, ui: &mut Ui, widget: TextInput) -> NewNode<TextInput> {
        let (input, is_one_line) = (ui.reserve(), widget.kind() != TextInputKind::MultiLine);
        let is_template = self.text_field(ui).is_some_and(|field| field.names.is_some());
        let completer = is_template.then(|| Completer::new(ui, input));
        let field = Field { control: self, input, draft: ui.signal(None), completer };
        let suggestions = completer.map(|completer| {
            completer.build().when_with_state(
                move |ui, studio: &mut Studio, picked: &SuggestionPicked| {
                    completer.accept(ui, &picked.text);
                    field.apply(studio, ui);
                },
            )
        });
        widget
            .known_as(input)
            .follow_node(move |ui| self.row.get(ui), move |ui, _, _| field.show(ui))
            .when_with_state(move |ui, studio: &mut Studio, _: &Changed| {
                field.apply(studio, ui);
                let names = self.text_field(ui).and_then(|field| field.names.clone());
                if let Some((completer, names)) = completer.zip(names) {
                    completer.suggest(ui, &names(studio.editor()));
                }
            })
            .when_with_state(move |ui, studio: &mut Studio, _: &Submitted| field.submit(studio, ui))
            .when_with_state(move |ui, studio: &mut Studio, _: &FocusLeft| {
                studio.finish_adjustment_in(ui, input.id());
                studio.finish_adjustment_in(ui, field.key_source(ui));
            })
            .when_key(move |ui, press: &KeyPress| {
                let is_for_list = matches!(press.key, Key::Up | Key::Down | Key::Escape)
                    && completer.is_some_and(|it| it.is_open(ui));
                let meant = FieldInput::of_key(press, is_one_line).filter(|_| !is_for_list);
                meant.map(|meant| ui.emit(input, meant)).is_some()
            })
            .when_with_state(move |ui, studio: &mut Studio, &meant: &FieldInput| {
                field.handle_key(studio, ui, meant);
            })
            .with_children(suggestions)
    }

    /// Acts on a field's keys, or on a drag of its label. `source` is the widget that the adjustment is made in.
    pub(super) fn handle_input(
        self,
        studio: &mut Studio,
        ui: &mut Ui,
        source: NodeId,
        input: FieldInput,
    ) {
        match (input, self.text_field(ui).and_then(|field| field.step.clone())) {
            (FieldInput::Steps(steps), Some(step)) => {
                Intent::adjust(Ok(step(steps)), studio, ui, source, self.pending);
            }
            (FieldInput::Done, _) => studio.finish_adjustment_in(ui, source),
            (FieldInput::Cancel, _) => studio.cancel_adjustment_in(source),
            (FieldInput::Undo, _) => studio.run(ui, Command::Undo),
            (FieldInput::Redo, _) => studio.run(ui, Command::Redo),
            (FieldInput::Steps(_) | FieldInput::NewLine, _) => {}
        }
    }
}

impl Field {
    /// Steps by the arrow keys count as made in the parent, so that the field shows their result.
    fn key_source(self, ui: &Ui) -> NodeId {
        ui.parent(self.input).unwrap_or(self.input.id())
    }

    fn show(self, ui: &mut Ui) {
        let Some(TextField { text, hint, .. }) = self.control.text_field(ui).cloned() else {
            return;
        };
        let is_typing = state(ui).adjusting() == Some(self.input.id());
        let refusal =
            state(ui).refusal().filter(|_| is_typing).map(|it| without_key(&it.0).to_owned());
        let is_refused = refusal.is_some();
        if is_typing && self.completer.is_some() {
            ui[self.draft] = refusal.map(|reason| Draft { reason, stands_for: None });
        } else {
            ui[self.draft].take_if(|it| *it.stands_for.get_or_insert_with(|| text.clone()) != text);
        }
        let reason = ui[self.draft].as_ref().map(|draft| draft.reason.clone());
        let input = &mut ui[self.input];
        input.settings_mut().placeholder = Some(hint);
        if !is_typing && reason.is_none() {
            input.set_text(text);
        }
        // Other fields are too narrow for the reason, which the status line has.
        input.set_persistent_error(reason.or(is_refused.then(String::new)));
    }

    fn apply(self, studio: &mut Studio, ui: &mut Ui) {
        if let Some(field) = self.control.text_field(ui) {
            let intent = (field.parse)(ui[self.input].text());
            Intent::adjust(intent, studio, ui, self.input.id(), self.control.pending);
        }
    }

    fn submit(self, studio: &mut Studio, ui: &mut Ui) {
        // What a draft lacked may be there by now.
        if ui[self.draft].is_some() {
            self.apply(studio, ui);
            if studio.refusal().is_some() {
                return;
            }
            ui[self.draft] = None;
        }
        studio.finish_adjustment_in(ui, self.input.id());
    }

    fn handle_key(self, studio: &mut Studio, ui: &mut Ui, meant: FieldInput) {
        match meant {
            FieldInput::NewLine => self.break_line(studio, ui),
            FieldInput::Cancel => studio.cancel_adjustment_in(self.input.id()),
            _ => {}
        }
        if matches!(meant, FieldInput::Cancel | FieldInput::Undo) && ui[self.draft].take().is_some()
        {
            // This has the form described anew, which puts the scene's own template back.
            studio.interrupt(ui);
        }
        self.control.handle_input(studio, ui, self.key_source(ui), meant);
    }

    /// Puts a line break in a field of one line. A field of several lines then takes its place.
    fn break_line(self, studio: &mut Studio, ui: &mut Ui) {
        let field = self.control.text_field(ui).filter(|field| field.allows_lines);
        let Some(parse) = field.map(|field| field.parse.clone()) else { return };
        let (mut text, selection) = (ui[self.input].text().to_owned(), ui[self.input].selection());
        ui[self.control.pending].caret = Some(selection.start + 1);
        text.replace_range(selection, "\n");
        Intent::adjust(parse(&text), studio, ui, self.key_source(ui), self.control.pending);
    }
}

/// The checker starts a message with the key that it is about, which the row shows already.
fn without_key(message: &str) -> &str {
    let parts = message.strip_prefix('`').and_then(|rest| rest.split_once("`: "));
    parts.filter(|(key, _)| !key.contains([' ', '`'])).map_or(message, |(_, rest)| rest)
}
