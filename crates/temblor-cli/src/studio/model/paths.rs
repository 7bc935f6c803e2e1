//! The pictures and fonts that a scene names, and their paths from its folder.

use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use temblor_scene::{Catalog, Document, Field, FileKind, Node, Properties};

use super::content::{Content, Operation};

type Visitor<'a> = dyn FnMut(&mut String, FileKind) + 'a;

/// Shows `visitor` each file name in the settings, the properties and the actions.
pub(super) fn visit(document: &mut Document, catalog: &Catalog, visitor: &mut Visitor) {
    let content = Content::new(document.clone());
    in_record(&mut document.settings, catalog.settings(), visitor);
    in_node(&mut document.root, None, &content, catalog, visitor);
    for (name, component) in &mut document.components {
        in_node(&mut component.root, Some(name), &content, catalog, visitor);
    }
}

/// Shows `visitor` each file name in an operation that leads to `content`.
pub(super) fn visit_operation(
    operation: &mut Operation,
    content: &Content,
    catalog: &Catalog,
    visitor: &mut Visitor,
) {
    match operation {
        Operation::Insert(at, node) | Operation::Update(at, node) => {
            in_node(Rc::make_mut(node), at.component.as_deref(), content, catalog, visitor);
        }
        Operation::Setting(key, Some(value)) => {
            let field = catalog.settings().filter(|field| field.name == key);
            field.for_each(|field| field.kind.visit_files(value, visitor));
        }
        Operation::Document(document) => visit(document, catalog, visitor),
        Operation::Remove(_) | Operation::Setting(_, None) | Operation::Variable(..) => {}
    }
}

fn in_node(
    node: &mut Node,
    component: Option<&str>,
    content: &Content,
    catalog: &Catalog,
    visitor: &mut Visitor,
) {
    node.for_each_mut(&mut |node| {
        let widget = content.document().widget_type(node, catalog);
        let properties = widget.into_iter().flat_map(|it| &it.properties);
        in_record(&mut node.properties, properties.map(|property| &property.field), visitor);
        for action in node.actions_mut() {
            let target = action.target.as_ref();
            let target = target.and_then(|id| content.target(component, id));
            let target = target.and_then(|node| content.document().widget_type(node, catalog));
            let fields = catalog.arguments(action, target);
            in_record(&mut action.arguments, fields.iter(), visitor);
        }
    });
}

fn in_record<'a>(
    record: &mut Properties,
    fields: impl Iterator<Item = &'a Field>,
    visitor: &mut Visitor,
) {
    for field in fields {
        if let Some(value) = record.get_mut(field.name) {
            field.kind.visit_files(value, visitor);
        }
    }
}

/// Each file that the document names, once.
pub(super) fn named_in(document: &Document, catalog: &Catalog) -> Vec<(String, FileKind)> {
    let mut files = Vec::new();
    visit(&mut document.clone(), catalog, &mut |name, kind| files.push((name.clone(), kind)));
    files.sort_by(|a, b| a.0.cmp(&b.0));
    files.dedup();
    files
}

/// The way to `file` from `folder`, as a scene writes it. Both are absolute.
pub(super) fn relative(file: &Path, folder: &Path) -> String {
    let shared = file.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        // They are on different drives.
        return file.to_string_lossy().into_owned();
    }
    let up = folder.components().skip(shared).map(|_| Component::ParentDir);
    let parts = up.chain(file.components().skip(shared));
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// The name that finds from `to` what `name` finds from `from`. Neither folder has links in its path.
pub(in crate::studio) fn rebased(name: &str, from: &Path, to: &Path) -> String {
    let path = PathBuf::from(name.replace('\\', "/"));
    if path.has_root() || from == to {
        return name.to_owned();
    }
    // Only the leading `..`s can be resolved here: one after a name may be after a link.
    let (mut file, mut parts) = (from.to_owned(), path.components().peekable());
    while let Some(dots) = parts.next_if(|part| !matches!(part, Component::Normal(_))) {
        if dots == Component::ParentDir {
            file.pop();
        }
    }
    file.extend(parts);
    relative(&file, to)
}
