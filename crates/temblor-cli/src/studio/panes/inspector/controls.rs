//! The widget for each [`Face`], and what it has the studio do.

use temblor::prelude::*;
use temblor_scene::FileKind;

use super::field_input::{FieldInput, FieldKeys};
use super::form::{Control, Face, Put};
use super::swatch::{Picked, Swatch};
use crate::studio::command::Command;
use crate::studio::dialogs::FileRequest;
use crate::studio::{Studio, on};

/// The extensions of pictures. The last two need the `svg` feature.
const PICTURES: &[&str] = &["png", "jpg", "jpeg", "gif", "webp", "bmp", "ico", "svg", "svgz"];

const FONTS: &[&str] = &["ttf", "otf", "ttc", "otc", "woff", "woff2"];

impl Face {
    /// Whether one widget can show both.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
            && self.has_lines() == other.has_lines()
    }

    fn has_lines(&self) -> bool {
        matches!(self, Self::Field { text, .. } if text.contains('\n'))
    }
}

pub(super) fn add(ui: &mut Ui, parent: NodeId, Control { name, face }: &Control) -> NodeId {
    match face {
        Face::Field { .. } => {
            let field = if face.has_lines() {
                TextInput::multi_line(name).rows(3)
            } else {
                TextInput::new(name)
            };
            add_field(ui, parent, field)
        }
        Face::Switch { .. } => add_answering::<_, Changed>(ui, parent, Switch::new("").named(name)),
        Face::Menu { .. } => {
            let menu = Dropdown::new(name, [""; 0]).with_placeholder("None");
            add_answering::<_, Changed>(ui, parent, menu.grow(1.0).min_width(0.0))
        }
        Face::Button(_) => add_answering::<_, Clicked>(
            ui,
            parent,
            Button::new(name).with_icon(Icon::Plus).grow(1.0),
        ),
        Face::Tool(icon, _) => add_answering::<_, Clicked>(
            ui,
            parent,
            IconButton::new(name, icon.clone()).size(24.0, 24.0),
        ),
        Face::Browse(..) => add_answering::<_, Clicked>(
            ui,
            parent,
            IconButton::new(name, Icon::Folder).size(24.0, 24.0),
        ),
        Face::Swatch { is_themed, .. } => {
            let swatch = ui.add(parent, Swatch::new(name, *is_themed).size(28.0, 28.0));
            on(ui, swatch, move |studio, ui, picked: &Picked| {
                match (picked, studio.panes.inspector.face(swatch.id())) {
                    (Picked::Color(color), Some(Face::Swatch { put, .. })) => {
                        studio.adjust(ui, swatch.id(), Ok(put(Some(color.as_str().into()))));
                    }
                    _ => studio.release(ui, swatch.id()),
                }
            });
            swatch.id()
        }
    }
}

/// Adds a control for which each `E` is an edit of its own.
fn add_answering<W: Emits<E>, E: 'static>(
    ui: &mut Ui,
    parent: NodeId,
    control: temblor::NewNode<W>,
) -> NodeId {
    let control = ui.add(parent, control);
    on(ui, control, move |studio, ui, _: &E| studio.use_control(ui, control.id()));
    control.id()
}

/// Each keystroke that gives a valid value is an edit at once, so nothing waits in a field to be lost.
fn add_field(ui: &mut Ui, parent: NodeId, field: TextInput) -> NodeId {
    let field = ui.add(parent, field.grow(1.0).min_width(0.0));
    let node = field.id();
    on(ui, field, move |studio, ui, _: &Changed| {
        let Some(Face::Field { enter, .. }) = studio.panes.inspector.face(node) else { return };
        let edit = enter(ui[field].text());
        if !studio.adjust(ui, node, edit) && ui.contains(field) {
            ui[field].set_error("");
        }
    });
    on(ui, field, move |studio, ui, _: &Submitted| studio.release(ui, node));
    on(ui, field, move |studio, ui, _: &FocusLeft| studio.release(ui, node));
    let keys = ui.add(field, FieldKeys);
    on(ui, keys, move |studio, ui, input| studio.field_input(ui, node, keys.id(), *input));
    node
}

pub(super) fn show(ui: &mut Ui, node: NodeId, face: &Face, is_being_typed_in: bool) {
    match face {
        Face::Field { text, hint, .. } => change(ui, node, |field: &mut TextInput| {
            field.clear_error();
            field.settings_mut().placeholder = Some(hint.clone());
            if !is_being_typed_in && field.text() != text {
                field.set_text(text);
            }
        }),
        Face::Switch { is_on, .. } => change(ui, node, |switch: &mut Switch| switch.set_on(*is_on)),
        Face::Menu { options, selected, .. } => change(ui, node, |menu: &mut Dropdown| {
            if menu.options() != options {
                menu.set_options(options);
            }
            menu.set_selected(*selected);
        }),
        Face::Swatch { color, .. } => {
            change(ui, node, |swatch: &mut Swatch| swatch.color.clone_from(color))
        }
        Face::Tool(_, edit) => ui.set_visible(node, edit.is_some()),
        Face::Button(_) | Face::Browse(..) => {}
    }
}

fn change<W: Widget>(ui: &mut Ui, node: NodeId, change: impl FnOnce(&mut W)) {
    if let Some(widget) = ui.downcast::<W>(node) {
        change(&mut ui[widget]);
    }
}

impl Studio {
    fn use_control(&mut self, ui: &mut Ui, control: NodeId) {
        let edit = match self.panes.inspector.face(control) {
            Some(Face::Switch { is_on, put }) => Some(put(Some((!is_on).into()))),
            Some(Face::Menu { choose, .. }) => {
                ui.downcast::<Dropdown>(control).and_then(|menu| ui[menu].selected()).map(&*choose)
            }
            Some(Face::Button(edit)) => Some(edit),
            Some(Face::Tool(_, edit)) => edit,
            Some(Face::Browse(kind, put)) => return self.browse(ui, kind, put),
            _ => None,
        };
        if let Some(edit) = edit {
            self.edit(ui, &edit);
        }
    }

    fn browse(&mut self, ui: &mut Ui, kind: FileKind, put: Put) {
        let (title, extensions) = match kind {
            FileKind::Picture if cfg!(feature = "svg") => ("Choose a picture", PICTURES),
            FileKind::Picture => ("Choose a picture", &PICTURES[..PICTURES.len() - 2]),
            FileKind::Font => ("Choose a font", FONTS),
        };
        let (generation, asked_of) = (self.generation, self.editor().text().to_owned());
        self.choose_file(
            ui,
            FileRequest { title, extensions, new_name: None },
            move |studio, ui, file| {
                // The system's dialog may leave the window usable.
                match studio.generation == generation && studio.editor().text() == asked_of {
                    true => studio.edit(ui, &put(Some(studio.project.name_for(&file).into()))),
                    false => studio.notify(
                        ui,
                        ToastKind::Warning,
                        "The scene changed meanwhile; choose the file again",
                    ),
                }
            },
        );
    }

    /// `source` is the decorator that took the input on the field's behalf.
    pub(super) fn field_input(
        &mut self,
        ui: &mut Ui,
        field: NodeId,
        source: NodeId,
        input: FieldInput,
    ) {
        let Some(Face::Field { enter, nudge, is_prose, .. }) = self.panes.inspector.face(field)
        else {
            return;
        };
        match (input, nudge) {
            (FieldInput::Steps(steps), Some(nudge)) => {
                _ = self.adjust(ui, source, Ok(nudge(steps)))
            }
            (FieldInput::NewLine, _) if is_prose => {
                let Some(former) = ui.downcast::<TextInput>(field) else { return };
                let (mut text, selection) = (ui[former].text().to_owned(), ui[former].selection());
                let caret = selection.start + 1;
                text.replace_range(selection, "\n");
                self.adjust(ui, source, enter(&text));
                // A field of several lines has taken its place.
                if let Some(focus) = ui.focused(ui.root()) {
                    change(ui, focus, |field: &mut TextInput| field.select(caret..caret));
                }
            }
            (FieldInput::Done, _) => self.release(ui, source),
            (FieldInput::Cancel, _) => {
                for it in [field, source] {
                    self.abandon(ui, it);
                }
            }
            (FieldInput::Undo, _) => self.run(ui, Command::Undo),
            (FieldInput::Redo, _) => self.run(ui, Command::Redo),
            (FieldInput::Steps(_) | FieldInput::NewLine, _) => {}
        }
    }
}
