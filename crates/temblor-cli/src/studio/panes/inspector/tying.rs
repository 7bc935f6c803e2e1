//! The row that ties an input to a variable.

use temblor_scene::{Node, Value};

use super::update;
use crate::studio::model::{Edit, Editor, Names, NodePath, Refusal, Table, name_from};
use crate::studio::panes::form::{ControlKind, Form, Intent, Menu, RowAction};

#[derive(PartialEq)]
enum Tie {
    Nothing,
    To(String),
    ToNewVariable,
}

pub(super) fn add(form: &mut Form, editor: &Editor, path: &NodePath) {
    let Some((node, widget)) = editor.node(path) else { return };
    let is_input = widget.event("change").is_some() || widget.value == Some("visible");
    if node.tie.is_none() && (widget.ties().is_empty() || !is_input) {
        return;
    }
    let action =
        if node.tie.is_some() { RowAction::Reset(tying(path, None)) } else { RowAction::None };
    let (shown, path) = (node.tie.clone().unwrap_or("Nothing".to_owned()), path.clone());
    let menu = ControlKind::lazy_menu(Some(shown), move |editor| menu(editor, &path));
    let help = "The variable that it shows, and that gets the user's changes.";
    form.push("Tied to", help, 0, vec![menu.named("Tied to")], action);
}

fn menu(editor: &Editor, path: &NodePath) -> Menu {
    let found = editor.node(path);
    let forms = found.map_or(&[][..], |(_, widget)| widget.ties());
    let fits = |value: &Value| forms.iter().any(|form| form.kind.is_sort_of(value));
    let (names, present) = (Names::at(editor, path), found.and_then(|(node, _)| node.tie.clone()));
    let suitable = names.iter().filter(|it| it.is_writable && it.example.as_ref().is_none_or(fits));
    let mut variables: Vec<_> = suitable.map(|it| it.path.clone()).collect();
    variables.extend(present.clone().filter(|it| !variables.contains(it)));
    let options = [("Nothing".to_owned(), Tie::Nothing)]
        .into_iter()
        .chain(variables.into_iter().map(|name| (name.clone(), Tie::To(name))))
        .chain([("A new variable".to_owned(), Tie::ToNewVariable)]);
    let (present, path) = (present.map_or(Tie::Nothing, Tie::To), path.clone());
    Menu::new(
        options,
        |tie| *tie == present,
        move |tie| match (tie, path.clone()) {
            (Tie::Nothing, path) => tying(&path, None),
            (Tie::To(name), path) => tying(&path, Some(name.clone())),
            (Tie::ToNewVariable, path) => {
                Intent::edit(move |editor| tie_to_new_variable(editor, &path))
            }
        },
    )
}

fn tying(path: &NodePath, variable: Option<String>) -> Intent {
    update(std::slice::from_ref(path), move |node| node.tie.clone_from(&variable))
}

/// The variable is named after the widget, and starts with the widget's value.
fn tie_to_new_variable(editor: &Editor, path: &NodePath) -> Result<Edit, Refusal> {
    let found = editor.node(path).and_then(|(node, it)| Some((node, it.ties().first()?)));
    let (node, property) = found.ok_or("It has no value")?;
    let label = node.properties.get("label").and_then(Value::as_text);
    let wish = node.id.as_deref().or(label).and_then(name_from).unwrap_or(property.name.to_owned());
    let name = Names::at(editor, path).unused(&wish);
    let value = editor.resolved(path).remove(property.name).or_else(|| property.default.clone());
    let value = value.unwrap_or_else(|| property.kind.example());
    let table = editor.component().map_or(Table::Scene, |name| Table::Own(name.to_owned()));
    let tied = Node { tie: Some(name.clone()), ..node.without_children() };
    Ok(Edit::All(vec![
        table.set(editor, &name, Some(value)),
        Edit::Update(path.clone(), Box::new(tied)),
    ]))
}
