//! The selection's properties and actions, as forms.
//!
//! After each change the forms are described anew from the catalog (`values`, `wiring`), and
//! `rows` brings the widgets into line with that. Those that are still wanted are kept, with their
//! focus and their half-typed text.

mod controls;
mod field_input;
mod form;
mod rows;
mod swatch;
mod typing;
mod values;
mod wiring;

use std::rc::Rc;

use form::{Control, Face, Form, Put, Slot, Tail};
use rows::Rows;
use temblor::prelude::*;
use temblor_scene::{Field, Group, Role, Value};

use crate::studio::look;
use crate::studio::model::{Edit, Editor, NodePath};

pub(super) struct Inspector {
    banner: NodeId,
    icon: Handle<Painter<Icon>>,
    title: Handle<Label>,
    help: Handle<Label>,
    scroller: Handle<ScrollView>,
    /// The widget's own properties, its actions, and then the other groups of properties.
    sections: [(Handle<Collapsible>, Rows); 5],
    /// The node that the forms are for, and its type.
    subject: Option<(NodePath, &'static str)>,
}

impl Inspector {
    pub(super) fn add(ui: &mut Ui, pane: NodeId) -> Self {
        let banner = ui.add(pane, Panel::column().padding((14.0, 12.0, 14.0, 10.0)).gap(10.0)).id();
        let header = ui.add(banner, Panel::row().gap(10.0).align(Align::Center));
        let icon =
            ui.add(header, Painter::with_data("", Icon::Settings, paint_emblem).size(34.0, 34.0));
        let words = ui.add(header, Panel::column().grow(1.0).min_width(0.0));
        let title = ui.add(words, Label::new("").heading(2).font_size(15.0));
        let help = ui.add(words, Label::new("").font_size(12.0).color(ColorRole::TextMuted));
        ui.add(pane, Separator::new());
        let scroller =
            ScrollView::new("Inspector").grow(1.0).min_height(0.0).padding((8.0, 6.0)).gap(4.0);
        let scroller = ui.add(pane, scroller);
        let sections =
            ["Properties", "Actions", "Size and place", "Layout of its children", "Appearance"];
        let sections = sections.map(|title| {
            let section = ui.add(scroller, Collapsible::new(title).open());
            (section, Rows::add(ui, section.id()))
        });
        Self { banner, icon, title, help, scroller, sections, subject: None }
    }

    /// The part at its top, which does not scroll.
    pub(super) fn banner(&self) -> NodeId {
        self.banner
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, typing: Option<NodeId>) {
        let selected = editor.selection().and_then(|path| Some((path, editor.node(path)?.1)));
        let subject = selected.map(|(path, widget)| (path.clone(), widget.name));
        let (title, help, icon) = match selected {
            Some((_, widget)) => (look::title(widget.name), widget.help, look::icon(widget)),
            None => ("Scene".to_owned(), "Its window, theme and fonts.", Icon::Settings),
        };
        ui[self.title].set_text(title);
        ui[self.help].set_text(help);
        *ui[self.icon].data_mut() = icon;
        if self.subject != subject {
            self.subject = subject;
            self.sections.iter_mut().for_each(|(_, rows)| rows.show(ui, Form::default(), None));
            ui[self.scroller].set_offset((0.0, 0.0));
        }
        let forms = match editor.selection() {
            Some(path) => node_forms(editor, path),
            None => [
                settings_form(editor),
                Form::default(),
                Form::default(),
                Form::default(),
                Form::default(),
            ],
        };
        for ((section, rows), form) in self.sections.iter_mut().zip(forms) {
            ui.set_visible(*section, !form.rows.is_empty());
            rows.show(ui, form, typing);
        }
    }

    /// Has the next [`show`](Self::show) close any list or picker that is open.
    pub(super) fn close_popups(&mut self, ui: &Ui) {
        self.sections.iter_mut().for_each(|(_, rows)| rows.close_popups(ui));
    }

    /// What a control of the forms does as things stand now.
    fn face(&self, control: NodeId) -> Option<Face> {
        self.sections.iter().find_map(|(_, rows)| rows.face(control))
    }
}

fn property_slot<'a>(
    field: &'a Field,
    owner: Option<&NodePath>,
    given: Option<&Value>,
) -> Slot<'a> {
    let (owner, key) = (owner.cloned(), field.name);
    let put: Put = Rc::new(move |value| Edit::set(owner.clone(), key, value));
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

fn node_forms(editor: &Editor, path: &NodePath) -> [Form; 5] {
    let mut forms = <[Form; 5]>::default();
    let Some((node, widget)) = editor.node(path) else { return forms };
    let renamed = path.clone();
    let enter = Rc::new(move |id: &str| Ok(Edit::Rename(renamed.clone(), id.trim().to_owned())));
    let (text, hint) = (node.id.clone().unwrap_or_default(), "None".to_owned());
    let id = Control {
        name: "Id".to_owned(),
        face: Face::Field { text, hint, enter, nudge: None, is_prose: false },
    };
    forms[0].push("Id", "What actions and Rust code know it by.", 0, vec![id], Tail::None);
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
    forms
}

fn paint_emblem(icon: &Icon, view: &mut View, canvas: &mut Canvas) {
    let accent = view.theme().colors.accent;
    canvas.fill(view.rect().to_rounded_rect(8.0), accent.with_alpha(0.14));
    icon.paint(view, canvas, view.rect(), accent);
}
