//! Edits that make, change and dissolve components.

mod detach;
mod extract;

pub(crate) use detach::detach;
pub(crate) use extract::extract;
use temblor_scene::{Document, Kind, Node, Value};

use super::{Edit, Editor, Names, Refusal, Site, template};

/// The node at a path of the editor's, in a copy of its document.
fn node_in<'a>(
    document: &'a mut Document,
    editor: &Editor,
    path: &[usize],
) -> Result<&'a mut Node, Refusal> {
    let node = document.root_of_mut(editor.component()).and_then(|root| root.descendant_mut(path));
    node.ok_or("That widget is no longer there".into())
}

/// The uses of a component.
pub(crate) fn uses(document: &Document, name: &str) -> Vec<Site> {
    Site::all(document, |_, _, node| node.component() == Some(name))
}

/// The edit that renames a component, in its uses too.
pub(crate) fn rename(editor: &Editor, from: &str, to: &str) -> Result<Edit, Refusal> {
    let mut document = editor.document().clone();
    document.rename_component(from, to)?;
    Ok(Edit::Document(Box::new(document)))
}

/// The edit that deletes a component. It is refused while the component has uses.
pub(crate) fn delete(editor: &Editor, name: &str) -> Edit {
    let mut document = editor.document().clone();
    document.components.remove(name);
    Edit::Document(Box::new(document))
}

/// The edit that has a property in the open component follow a new parameter, and the parameter's
/// name. Its default is the property's present value, so no use changes.
pub(crate) fn make_parameter(
    editor: &Editor,
    path: &[usize],
    key: &str,
) -> Result<(Edit, String), Refusal> {
    let property = editor.node(path).and_then(|(_, widget)| widget.property(key));
    let (component, property) = editor.component().zip(property).ok_or("Open a component first")?;
    let default = editor.resolved(path).remove(key).unwrap_or_else(|| property.kind.example());
    if property.kind == Kind::Markup && default.as_text().is_some_and(|it| it.contains('<')) {
        return Err("Tags in a parameter would show as text. Bind the markup instead".into());
    }
    let (mut document, names) = (editor.document().clone(), Names::at(editor, path));
    // A use takes its root's keys as well, but its parameters are apart from those, under `with`.
    let name = names.unused(key);
    let node = node_in(&mut document, editor, path)?;
    node.properties.remove(key);
    node.bind.insert(key.to_owned(), template::of_expression(&name));
    let parameters = document.components.get_mut(component).map(|it| &mut it.parameters);
    parameters.into_iter().for_each(|it| _ = it.insert(name.clone(), Value::clone(&default)));
    Ok((Edit::Document(Box::new(document)), name))
}
