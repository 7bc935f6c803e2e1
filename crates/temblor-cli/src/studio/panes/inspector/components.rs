//! The rows for a use of a component, and the list of the scene's components.

use std::rc::Rc;

use temblor::prelude::*;
use temblor_scene::{Kind, Value};

use super::properties::braces;
use super::{names_at, update};
use crate::studio::command::Command;
use crate::studio::look;
use crate::studio::model::{Editor, NodePath, component, set_argument, template};
use crate::studio::panes::form::{
    Control, ControlKind, Form, Intent, Order, Presence, Row, RowAction, Slot, TemplateSlot,
};

fn name_field(name: &str) -> ControlKind {
    let from = name.to_owned();
    ControlKind::name_field(name, "", move |editor, to| {
        component::rename(editor, &from, to).map(Intent::from)
    })
}

/// The form for the node at `path`, which is empty unless the node is a use.
pub(super) fn use_form(editor: &Editor, path: &NodePath, order: &Order) -> Form {
    let (mut form, node) = (Form::default(), editor.root().descendant(path));
    let found = node.and_then(|node| {
        Some((node, editor.document().components.get_key_value(node.component()?)?))
    });
    let Some((node, (name, component))) = found else { return form };
    let help = "The component's name. All of its uses follow a change.";
    form.push("Name", help, 0, vec![name_field(name).named("Component name")], RowAction::None);
    for (parameter, default) in &component.parameters {
        let (owner, key) = ([path.clone()], parameter.clone());
        let put = Rc::new(move |value: Option<Value>| {
            let key = key.clone();
            update(&owner, move |node| set_argument(node, &key, value.clone()))
        });
        let given = node.arguments().and_then(|it| it.get(parameter)).cloned();
        let slot = Slot {
            label: look::title(parameter),
            help: "A parameter. It takes a value, or a template such as {{ item.name }}.",
            fallback: Some(default.clone()),
            presence: Presence::Optional,
            ..Slot::new(format!("Parameter {parameter}"), &Kind::Flag, given, put)
        };
        add_parameter(&mut form, slot, path, order);
    }
    let button = |icon, text, name: &str, command| {
        ControlKind::Button(icon, text, Intent::run(move |studio, ui| studio.run(ui, command)))
            .named(name)
    };
    let buttons = vec![
        button(Icon::Edit, "Edit", "Edit the component", Command::OpenComponent),
        button(Icon::Copy, "Detach", "Detach from the component", Command::Detach),
    ];
    form.rows.push(Row::bare("", 0, buttons, RowAction::None));
    form
}

/// A flag has a switch until it is bound. Any other value is typed, as a template can be.
fn add_parameter(form: &mut Form, slot: Slot, path: &NodePath, order: &Order) {
    if let Some(flag @ Value::Flag(_)) = slot.value() {
        let bind = slot.putting(Some(template::constant(flag).into())).then_focus(&slot.name);
        let name = format!("Bind {}", slot.name.to_lowercase());
        return form.add(&slot).add_tool(ControlKind::Offer(braces(), bind).named(name));
    }
    let default = slot.fallback.clone();
    let example = Rc::new(move |_: &Editor| default.clone());
    form.add_template(&TemplateSlot { slot, names: names_at(path), example }, order);
}

pub(super) fn making_parameter(path: &NodePath, key: &'static str) -> Intent {
    let path = path.clone();
    Intent::later(move |editor| {
        let (edit, name) = component::make_parameter(editor, &path, key)?;
        let notice = format!("Each use can now give “{name}”. It is listed under Variables");
        Ok(Intent::from(edit)
            .then(Intent::run(move |studio, ui| studio.notify(ui, ToastKind::Info, &*notice))))
    })
}

/// A row for each component, to rename, open or delete it.
pub(super) fn list_form(editor: &Editor, order: &Order) -> Form {
    let mut form = Form::default();
    for (identity, name) in order.arrange("components", editor.document().components.keys()) {
        if editor.component() == Some(&name) {
            form.rows.push(Row::bare(
                "",
                0,
                vec![Control::caption(format!("{name} is open"))],
                RowAction::None,
            ));
            continue;
        }
        let [to_open, to_delete] = [(); 2].map(|()| name.clone());
        let open = Intent::run(move |studio, ui| studio.open_component(ui, Some(&to_open)));
        let delete = Intent::later(move |editor| {
            let uses = component::uses(editor.document(), &to_delete);
            Ok(Intent::unless_used(&to_delete, uses, component::delete(editor, &to_delete)))
        });
        let controls = vec![
            name_field(&name).named(format!("Name of component {name}")),
            ControlKind::Tool(Icon::Edit, Some(open)).named(format!("Edit component {name}")),
        ];
        form.rows.push(
            Row::bare(&format!("component {name}"), 0, controls, RowAction::Remove(delete))
                .known_as(identity),
        );
    }
    form
}
