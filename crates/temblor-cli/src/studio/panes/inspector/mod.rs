//! The selection's properties and actions, as forms.
//!
//! When the scene or the selection changes, the forms are described anew from the catalog (`values`,
//! `wiring`) and put in a signal. Their rows are keyed (`rows`), so a row that is still wanted keeps
//! its widgets, with the focus, the caret and any half-typed text.

mod controls;
mod field_input;
mod form;
mod rows;
mod swatch;
mod typing;
mod values;
mod wiring;

use std::rc::Rc;

use form::{Control, ControlKind, Form, RowAction, Setter, Slot};
use rows::Forms;
use temblor::prelude::*;
use temblor_scene::{Field, Group, Role, Value, WidgetType};

use crate::studio::model::{Edit, Editor, NodePath};
use crate::studio::{look, state};

const SECTIONS: [&str; 5] =
    ["General", "Actions", "Size and place", "Layout of its children", "Appearance"];

/// `curve` goes under the title, in the part that does not scroll.
pub(super) fn inspector(
    ui: &mut Ui,
    curve: NewNode<Panel>,
) -> (NewNode<Panel>, Separator, NewNode<ScrollView>) {
    let icon = |ui: &Ui| selected_type(ui).map_or(Icon::Settings, look::icon);
    let title = |ui: &Ui| selected_type(ui).map_or("Scene".to_owned(), |it| look::title(it.name));
    let help = |ui: &Ui| selected_type(ui).map_or("Its window, theme and fonts.", |it| it.help);
    let header = Panel::row().gap(10.0).align(Align::Center).with_children((
        Painter::with_data("", Icon::Settings, paint_icon)
            .size(34.0, 34.0)
            .follow(icon, |painter, icon| *painter.data_mut() = icon),
        Panel::column().grow(1.0).min_width(0.0).with_children((
            Label::new("").heading(2).font_size(15.0).follow(title, Label::set_text),
            Label::new("")
                .font_size(12.0)
                .color(ColorRole::TextMuted)
                .follow(help, Label::set_text),
        )),
    ));
    let forms = Forms::new(ui);
    let sections: [_; SECTIONS.len()] = std::array::from_fn(|index| forms.section(index));
    (
        Panel::column().padding((14.0, 12.0, 14.0, 10.0)).gap(10.0).with_children((header, curve)),
        Separator::new(),
        ScrollView::new("Inspector")
            .grow(1.0)
            .min_height(0.0)
            .padding((8.0, 6.0))
            .gap(4.0)
            .follow(subject, |scroller, _| scroller.set_offset((0.0, 0.0)))
            .with_children(sections),
    )
}

fn selected_type(ui: &Ui) -> Option<&WidgetType> {
    let editor = state(ui).editor();
    Some(editor.node(editor.selection()?)?.1)
}

/// The node that the forms are for, and its type.
fn subject(ui: &Ui) -> Option<(NodePath, &'static str)> {
    state(ui).selection().zip(selected_type(ui).map(|widget| widget.name))
}

/// The form for each of the [`SECTIONS`].
fn describe(editor: &Editor) -> [Form; SECTIONS.len()] {
    let mut forms = <[Form; SECTIONS.len()]>::default();
    match editor.selection() {
        Some(path) => describe_node(&mut forms, editor, path),
        None => forms[0] = settings_form(editor),
    }
    forms
}

fn property_slot<'a>(
    field: &'a Field,
    owner: Option<&NodePath>,
    given: Option<&Value>,
) -> Slot<'a> {
    let (owner, key) = (owner.cloned(), field.name);
    let put: Setter = Rc::new(move |value| Edit::set(owner.clone(), key, value));
    Slot::of_field(field, look::title(key), given.cloned(), put)
}

fn settings_form(editor: &Editor) -> Form {
    let mut form = Form::default();
    // Keys such as `$schema` are for other programs.
    for field in editor.catalog().settings().filter(|field| !field.name.starts_with('$')) {
        form.add(&property_slot(field, None, editor.document().settings.get(field.name)));
    }
    form
}

fn describe_node(forms: &mut [Form], editor: &Editor, path: &NodePath) {
    let Some((node, widget)) = editor.node(path) else { return };
    let renamed = path.clone();
    let parse = Rc::new(move |id: &str| Ok(Edit::Rename(renamed.clone(), id.trim().to_owned())));
    let (text, hint) = (node.id.clone().unwrap_or_default(), "None".to_owned());
    let id = Control {
        name: "Id".to_owned(),
        kind: ControlKind::Field { text, hint, parse, step: None, allows_lines: false },
    };
    forms[0].push("Id", "What actions and Rust code know it by.", 0, vec![id], RowAction::None);
    forms[1] = wiring::form(editor, path);

    let resolved = editor.resolved(path);
    for property in &widget.properties {
        let given = node.properties.get(property.name);
        // What would have no effect is left out, unless the file has it.
        let (section, matters) = match property.group {
            Group::Own => (0, true),
            Group::Place => (2, widget.role != Role::Decorator && !path.is_empty()),
            Group::Arrangement => (3, widget.role == Role::Container || property.name == "padding"),
            Group::Appearance => (4, true),
        };
        let mut slot = property_slot(property, Some(path), given);
        if given.is_none() {
            slot.fallback = resolved.get(property.name).cloned();
        }
        if matters || given.is_some() {
            forms[section].add(&slot);
        }
    }
}

fn paint_icon(icon: &Icon, view: &mut View, canvas: &mut Canvas) {
    let accent = view.theme().colors.accent;
    canvas.fill(view.rect().to_rounded_rect(8.0), accent.with_alpha(0.14));
    icon.paint(view, canvas, view.rect(), accent);
}
