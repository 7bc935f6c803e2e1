//! The pictures and fonts that a scene names, and their paths from its folder.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

use temblor_scene::{Catalog, Document, Field, FileKind, Properties};

type Visitor<'a> = dyn FnMut(&mut String, FileKind) + 'a;

/// Shows `visitor` each file name in the settings, the properties and the actions.
pub(super) fn visit(document: &mut Document, catalog: &Catalog, visitor: &mut Visitor) {
    let named = document
        .root
        .descendants()
        .filter_map(|node| node.id.clone().zip(catalog.get(&node.type_name)));
    let types: BTreeMap<_, _> = named.collect();
    in_record(&mut document.settings, catalog.settings(), visitor);
    document.root.for_each_mut(&mut |node| {
        let properties = catalog.get(&node.type_name).into_iter().flat_map(|it| &it.properties);
        in_record(&mut node.properties, properties.map(|property| &property.field), visitor);
        for action in node.actions_mut() {
            let target = action.target.as_ref().and_then(|id| types.get(id).copied());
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
pub(super) fn rebased(name: &str, from: &Path, to: &Path) -> String {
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
