//! The selection's properties and actions, as forms that are described from the catalog.

mod components;
mod properties;
mod repeating;
mod tying;
mod wiring;

use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Node, SLOT};

use super::form::{ControlKind, Form, Forms, Intent, NameFinder, Order, RowAction, Slot};
use crate::studio::command::Command;
use crate::studio::model::{Edit, Editor, Names, NodePath};
use crate::studio::{look, state};

const TITLES: [&str; 7] = [
    "Component",
    "General",
    "Components",
    "Actions",
    "Size and place",
    "Layout of its children",
    "Appearance",
];

/// The form under each of the [`TITLES`].
#[derive(Default)]
struct Sections {
    /// The component of the selected use, and what the use gives it.
    component: Form,
    general: Form,
    /// All of the scene's components.
    components: Form,
    actions: Form,
    place: Form,
    arrangement: Form,
    appearance: Form,
}

/// `curve` goes under the title, in the part that does not scroll. `step` goes above the forms.
pub(super) fn inspector(
    ui: &mut Ui,
    curve: NewNode<Panel>,
    step: NewNode<Panel>,
) -> (NewNode<Panel>, Separator, NewNode<ScrollView>) {
    let opened = ui.signal(None);
    let forms =
        Forms::new(ui, |ui| Some((subject(ui), ())), move |ui, order| describe(ui, order, opened));
    let sections: [_; TITLES.len()] =
        std::array::from_fn(|index| forms.section(index, TITLES[index]));
    (
        Panel::column()
            .padding((14.0, 12.0, 14.0, 10.0))
            .gap(10.0)
            .with_children((header(), curve)),
        Separator::new(),
        ScrollView::new("Inspector")
            .grow(1.0)
            .min_height(0.0)
            .padding((8.0, 6.0))
            .gap(4.0)
            .follow(subject, |scroller, _| scroller.set_offset((0.0, 0.0)))
            .with_children((step, sections)),
    )
}

fn header() -> NewNode<Panel> {
    let heading = |ui: &Ui| heading(state(ui).editor());
    Panel::row().gap(10.0).align(Align::Center).with_children((
        Painter::with_data("", Icon::Settings, paint_icon)
            .size(34.0, 34.0)
            .follow(move |ui| heading(ui).0, |painter, icon| *painter.data_mut() = icon),
        Panel::column().grow(1.0).min_width(0.0).with_children((
            Label::new("")
                .heading(2)
                .font_size(15.0)
                .follow(move |ui| heading(ui).1, Label::set_text),
            Label::new("")
                .font_size(12.0)
                .color(ColorRole::TextMuted)
                .follow(move |ui| look::plain_help(heading(ui).2), Label::set_text),
        )),
        look::tool_button("Make a component of it", look::use_icon())
            .visible_if(|ui| Command::MakeComponent.is_possible(state(ui)))
            .when_with_state(Command::MakeComponent.on_click()),
    ))
}

/// An icon, a title and a line of help for what is selected.
fn heading(editor: &Editor) -> (Icon, String, &'static str) {
    let node = editor.selection().and_then(|path| editor.root().descendant(path));
    let widget = editor.selection().and_then(|path| editor.node(path)).map(|it| it.1);
    match (editor.selected().len(), node.and_then(Node::component), widget) {
        (count @ 2.., ..) => {
            (Icon::Copy, format!("{count} widgets"), "The properties that they share.")
        }
        (_, Some(name), _) => (look::use_icon(), look::title(name), "A use of a component."),
        (_, _, Some(widget)) => (look::icon(widget), look::title(widget.name), widget.help),
        (1, ..) => (look::use_icon(), look::title(SLOT), "The children of each use go here."),
        _ => (Icon::Settings, "Scene".to_owned(), "Its window, theme and fonts."),
    }
}

/// The nodes that the forms are for, and the type of the last.
fn subject(ui: &Ui) -> (u64, Option<String>, Vec<NodePath>, Option<String>) {
    let (studio, editor) = (state(ui), state(ui).editor());
    let last = editor.selection().and_then(|path| editor.root().descendant(path));
    let component = editor.component().map(String::from);
    (studio.generation, component, editor.selected().to_vec(), last.map(|it| it.type_name.clone()))
}

fn describe(ui: &Ui, order: &Order, opened: properties::Opened) -> [Form; TITLES.len()] {
    let (editor, mut all) = (state(ui).editor(), Sections::default());
    match editor.selected() {
        [] => {
            all.general = settings_form(editor);
            all.components = components::list_form(editor, order);
        }
        [path] if editor.node(path).is_some() => {
            all.component = components::use_form(editor, path, order);
            add_id(&mut all.general, editor, path);
            properties::add(&mut all, ui, opened);
            tying::add(&mut all.general, editor, path);
            repeating::add_for_node(&mut all.general, editor, path);
            all.actions = wiring::form(editor, path, order);
        }
        _ => properties::add(&mut all, ui, opened),
    }
    [
        all.component,
        all.general,
        all.components,
        all.actions,
        all.place,
        all.arrangement,
        all.appearance,
    ]
}

fn settings_form(editor: &Editor) -> Form {
    let mut form = Form::default();
    // Keys such as `$schema` are for other programs.
    for field in editor.catalog().settings().filter(|field| !field.name.starts_with('$')) {
        let (key, given) = (field.name, editor.document().settings.get(field.name).cloned());
        let put = Rc::new(move |value| Edit::set(None, key, value).into());
        form.add(&Slot::of_field(field, look::title(key), given, put));
    }
    form
}

fn add_id(form: &mut Form, editor: &Editor, path: &NodePath) {
    let (id, path) = (editor.root().descendant(path).and_then(|it| it.id.as_deref()), path.clone());
    let field = ControlKind::name_field(id.unwrap_or_default(), "None", move |_, id| {
        Ok(Edit::Rename(path.clone(), id.to_owned()).into())
    });
    form.push(
        "Id",
        "What actions and Rust code know it by.",
        0,
        vec![field.named("Id")],
        RowAction::None,
    );
}

/// Asks for a change to the keys of the nodes at `paths`, as they are at the time.
fn update(paths: &[NodePath], change: impl Fn(&mut Node) + 'static) -> Intent {
    let paths = paths.to_vec();
    Intent::edit(move |editor| {
        let changed = |path: &NodePath| {
            let mut keys = editor.root().descendant(path)?.without_children();
            change(&mut keys);
            Some(Edit::Update(path.clone(), Box::new(keys)))
        };
        Ok(Edit::All(paths.iter().filter_map(changed).collect()))
    })
}

fn names_at(path: &NodePath) -> NameFinder {
    let path = path.clone();
    Rc::new(move |editor| Names::at(editor, &path))
}

fn paint_icon(icon: &Icon, view: &mut View, canvas: &mut Canvas) {
    let accent = view.theme().colors.accent;
    canvas.fill(view.rect().to_rounded_rect(8.0), accent.with_alpha(0.14));
    icon.paint(view, canvas, view.rect(), accent);
}
