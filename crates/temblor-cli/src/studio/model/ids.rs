//! Keeps `id`s unique, and the actions that refer to them right.

use std::collections::{BTreeMap, BTreeSet};

use temblor_scene::{Action, Document, Node};

use super::Refusal;
use super::edit::find;

fn ids_in(node: &Node) -> BTreeSet<String> {
    node.descendants().filter_map(|node| node.id.clone()).collect()
}

fn refers_to(action: &Action, ids: &BTreeSet<String>) -> bool {
    action.references().any(|id| ids.contains(id))
}

/// Gives `wish` if it is free, or else `wish` with the lowest number that makes it so.
fn unused(wish: &str, taken: &BTreeSet<String>) -> String {
    let numbered = wish.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok());
    let stem = numbered.map_or(wish, |(stem, _)| stem);
    let mut names =
        [wish.to_owned()].into_iter().chain((2..).map(|n: usize| format!("{stem}_{n}")));
    names.find(|name| !taken.contains(name)).expect("the numbers have no end")
}

/// Changes `id`s within `node`, and what refers to them there.
pub(super) fn substitute(node: &mut Node, changes: &BTreeMap<String, String>) {
    node.for_each_mut(&mut |node| {
        let change = |id: &mut String| {
            if let Some(changed) = changes.get(id) {
                id.clone_from(changed);
            }
        };
        node.actions_mut().flat_map(Action::references_mut).for_each(change);
        node.id.iter_mut().for_each(change);
    });
}

/// Renames each `id` in `node` that the document already uses.
pub(super) fn made_unique(mut node: Node, document: &Document) -> Node {
    let (present, added) = (ids_in(&document.root), ids_in(&node));
    let mut taken = &present | &added;
    let changes = added.intersection(&present).map(|id| {
        let changed = unused(id, &taken);
        taken.insert(changed.clone());
        (id.clone(), changed)
    });
    substitute(&mut node, &changes.collect());
    node
}

/// The node's `id`, which is made from its type if it has none.
pub(in crate::studio) fn ensure_id(
    document: &mut Document,
    path: &[usize],
) -> Result<String, Refusal> {
    if let Some(id) = &find(document, path)?.id {
        return Ok(id.clone());
    }
    let taken = ids_in(&document.root);
    let node = find(document, path)?;
    Ok(node.id.insert(unused(&node.type_name, &taken)).clone())
}

pub(super) fn rename(document: &mut Document, path: &[usize], id: &str) -> Result<(), Refusal> {
    let former = find(document, path)?.id.take();
    if document.find(id).is_some() {
        return Err(Refusal(format!("Another widget has the id “{id}”")));
    }
    if id.is_empty() {
        let former = former.into_iter().collect();
        let mut actions = document.root.descendants().flat_map(Node::actions);
        return match actions.any(|action| refers_to(action, &former)) {
            true => Err("It needs an id, as an action refers to it".into()),
            false => Ok(()),
        };
    }
    substitute(
        &mut document.root,
        &former.map(|former| (former, id.to_owned())).into_iter().collect(),
    );
    find(document, path)?.id = Some(id.to_owned());
    Ok(())
}

/// Removes the actions that refer to anything in `gone`. That includes those whose condition does,
/// because they could never run.
pub(super) fn forget(document: &mut Document, gone: &Node) {
    let ids = ids_in(gone);
    document.root.for_each_mut(&mut |node| node.retain_actions(|action| !refers_to(action, &ids)));
}
