//! The rows for the properties of the selected nodes. Each is a plain value, or a template.

use std::rc::Rc;

use temblor::{Icon, Signal, Ui};
use temblor_scene::{Group, Kind, Node, Properties, Property, Role, Value, WidgetType};

use super::{Sections, components, names_at, update};
use crate::studio::model::{Edit, Editor, NodePath, template};
use crate::studio::panes::form::{
    ControlKind, Form, Intent, Layout, Row, RowAction, Setter, Slot, template_field,
};
use crate::studio::{look, state};

/// The property whose row is open for a template though it has none yet, with the selection that it
/// belongs to. A property that has no value has no template to start from.
pub(super) type Opened = Signal<Option<(Vec<NodePath>, &'static str)>>;

pub(super) fn braces() -> Icon {
    Icon::SvgPath(
        "M9 4H8A2 2 0 0 0 6 6V10L4 12L6 14V18A2 2 0 0 0 8 20H9M15 4H16A2 2 0 0 1 18 6V10L20 12L18 14V18A2 2 0 0 1 16 20H15",
    )
}

fn globe() -> Icon {
    Icon::SvgPath("M12 3a9 9 0 1 0 .01 0ZM3 12H21M12 3C7 8 7 16 12 21C17 16 17 8 12 3")
}

/// The selected nodes.
struct Owners<'a> {
    editor: &'a Editor,
    paths: Rc<[NodePath]>,
    nodes: Vec<(&'a Node, &'a WidgetType)>,
    /// With one node, the values that apply where it gives none.
    resolved: Option<Properties>,
    opened: Opened,
    opened_key: Option<&'static str>,
}

/// Adds a row for each property that all of the selected nodes have.
pub(super) fn add(sections: &mut Sections, ui: &Ui, opened: Opened) {
    let editor = state(ui).editor();
    let paths = editor.selected();
    let opened_key = ui[opened].as_ref().filter(|it| it.0 == paths).map(|it| it.1);
    let Some(nodes) = paths.iter().map(|it| editor.node(it)).collect::<Option<Vec<_>>>() else {
        return;
    };
    let mut types: Vec<_> = nodes.iter().map(|it| it.1).collect();
    types.sort_by_key(|widget| widget.name);
    types.dedup_by_key(|widget| widget.name);
    let resolved =
        if let [(node, widget)] = nodes[..] { Some(resolve(editor, node, widget)) } else { None };
    let owners = Owners { editor, paths: paths.into(), nodes, resolved, opened, opened_key };
    let all_are = |role| types.iter().all(|widget| widget.role == role);
    let has_place = !types.iter().any(|it| it.role == Role::Decorator)
        && (editor.component().is_some() || !paths.contains(&Vec::new()));
    for property in &types[0].properties {
        let is_shared = |it: &&WidgetType| {
            it.property(property.name).is_some_and(|it| it.kind == property.kind)
        };
        if !types[1..].iter().all(is_shared) {
            continue;
        }
        // What would have no effect is left out, unless the file has it.
        let (form, matters) = match property.group {
            Group::Own => (&mut sections.general, true),
            Group::Place => (&mut sections.place, has_place),
            Group::Arrangement => {
                (&mut sections.arrangement, all_are(Role::Container) || property.name == "padding")
            }
            Group::Appearance => (&mut sections.appearance, true),
        };
        let has = |node: &Node| {
            node.properties.contains_key(property.name) || node.bind.contains_key(property.name)
        };
        if matters || owners.nodes.iter().any(|it| has(it.0)) {
            owners.add(form, property);
        }
    }
}

/// A node's properties with their defaults. Those of a use are what its component's root has.
fn resolve(editor: &Editor, node: &Node, widget: &WidgetType) -> Properties {
    let inner = |node: &&Node| Some(&editor.document().components.get(node.component()?)?.root);
    let (layers, mut given) =
        (Vec::from_iter(std::iter::successors(Some(node), inner)), Properties::new());
    for (key, value) in layers.into_iter().rev().flat_map(|node| &node.properties) {
        if widget.property(key).is_some() {
            widget.assign(&mut given, key, value.clone());
        }
    }
    widget.resolve(&given, editor.assets())
}

impl Owners<'_> {
    /// What all of the nodes have, or `None` if they differ.
    fn shared<'b, T: PartialEq>(&'b self, part: impl Fn(&'b Node) -> T) -> Option<T> {
        let first = part(self.nodes[0].0);
        self.nodes[1..].iter().all(|it| part(it.0) == first).then_some(first)
    }

    fn add(&self, form: &mut Form, property: &Property) {
        match self.shared(|node| node.bind.get(property.name)) {
            Some(None) if self.opened_key != Some(property.name) => self.add_plain(form, property),
            template => {
                form.rows.push(self.bound_row(property, template.map(|it| it.map_or("", |it| it))))
            }
        }
    }

    fn add_plain(&self, form: &mut Form, property: &Property) {
        let (key, paths) = (property.name, Rc::clone(&self.paths));
        let put: Setter = Rc::new(move |value| {
            Edit::All(
                paths
                    .iter()
                    .map(|path| Edit::set(Some(path.clone()), key, value.clone()))
                    .collect(),
            )
            .into()
        });
        let given = self.shared(|node| node.properties.get(key));
        let mut slot = Slot::of_field(property, look::title(key), given.flatten().cloned(), put);
        match (given, &self.resolved) {
            (None, _) => slot.fallback = None,
            (Some(None), Some(resolved)) => slot.fallback = resolved.get(key).cloned(),
            _ => {}
        }
        let (row, words) = (form.add(&slot), look::words(key));
        if given.is_none() {
            show_as_mixed(row, slot.putting(None));
        }
        let bind = match slot.value() {
            Some(value) => self.binding(key, template::constant(value)),
            None => self.opening(Some(key)),
        };
        let bind = bind.then_focus(&slot.name);
        row.add_tool(ControlKind::Offer(braces(), bind).named(format!("Bind {words}")));
        if let [path] = &*self.paths
            && self.editor.component().is_some()
        {
            let make = components::making_parameter(path, key);
            row.add_tool(
                ControlKind::Offer(look::use_icon(), make)
                    .named(format!("Make {words} a parameter")),
            );
        }
        let is_wording = property.kind == Kind::Text && key != "font_family";
        if let Some(text) = slot.given.as_ref().filter(|_| is_wording)
            && !self.editor.document().translations.is_empty()
        {
            let translated = template::of_expression(&format!("{}|t", template::literal(text)));
            let translate = ControlKind::Offer(globe(), self.binding(key, translated));
            row.add_tool(translate.named(format!("Translate {words}")));
        }
    }

    fn binding(&self, key: &'static str, template: String) -> Intent {
        binding(&self.paths, key, Some(template))
    }

    fn opening(&self, key: Option<&'static str>) -> Intent {
        let (opened, paths) = (self.opened, Rc::clone(&self.paths));
        Intent::run(move |_, ui| ui[opened] = key.map(|key| (paths.to_vec(), key)))
    }

    /// With no `template`, the nodes have different ones.
    fn bound_row(&self, property: &Property, template: Option<&str>) -> Row {
        let (key, paths, title) =
            (property.name, Rc::clone(&self.paths), look::title(property.name));
        let is_text =
            property.kind.is_sort_of(&Value::from("")) && !property.kind.is_sort_of(&0.0.into());
        let names = names_at(&self.paths[self.paths.len() - 1]);
        let field =
            template_field(template.unwrap_or_default(), is_text, &names, move |template| {
                binding(&paths, key, Some(template))
            });
        let mut row =
            Row::new(&title, &title, property.help, 0, vec![field.named(&title)], RowAction::None);
        let unbind = binding(&self.paths, key, None).then(self.opening(None));
        if template.is_none() {
            show_as_mixed(&mut row, unbind.clone());
        }
        row.tools = vec![
            ControlKind::Tool(Icon::Close, Some(unbind))
                .named(format!("Unbind {}", look::words(key))),
        ];
        Row { layout: Layout::Under, ..row }
    }
}

/// Asks for a property to follow a template, or with `None` to go back to its plain value.
fn binding(paths: &Rc<[NodePath]>, key: &'static str, template: Option<String>) -> Intent {
    let paths = Rc::clone(paths);
    Intent::later(move |_| {
        let template = template.clone();
        Ok(update(&paths, move |node| {
            node.bind.remove(key);
            node.bind.extend(template.clone().map(|template| (key.to_owned(), template)));
        }))
    })
}

/// Has a row say that the nodes differ in it. `reset` takes the value from all of them.
fn show_as_mixed(row: &mut Row, reset: Intent) {
    for control in &mut row.controls {
        if let ControlKind::Field(field) = &mut control.kind {
            field.hint = "Mixed".to_owned();
        }
    }
    row.tools[0].kind = ControlKind::Tool(Icon::Restart, Some(reset));
}
