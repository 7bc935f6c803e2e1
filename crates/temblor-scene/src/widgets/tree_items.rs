//! The items of a tree view, as a file has them.

use temblor::{Icon, TreeItem, TreeView};

use crate::describe::codec::{flag, icon, list, text};
use crate::describe::{Codec, Record};
use crate::suggest::unknown;
use crate::{Properties, Value};

/// How many levels of items a tree can have.
const LEVELS: usize = 10;

pub(super) fn among_branches(given: &Properties) -> Result<(), String> {
    fn collect<'a>(items: Option<&'a Value>, texts: &mut Vec<&'a str>) {
        for item in items.and_then(Value::as_list).into_iter().flatten() {
            let key = |key| item.as_record()?.get(key);
            texts.extend(key("text").unwrap_or(item).as_text());
            collect(key("items"), texts);
        }
    }
    let mut texts = Vec::new();
    collect(given.get("items"), &mut texts);
    match given.get("selected").and_then(Value::as_text) {
        Some(selected) if !texts.contains(&selected) => Err(unknown("item", selected, texts)),
        _ => Ok(()),
    }
}

#[derive(Clone, Default)]
pub(super) struct Branch {
    text: String,
    icon: Option<Icon>,
    expanded: bool,
    items: Vec<Branch>,
}

pub(super) fn items() -> Codec<Vec<Branch>> {
    branches(LEVELS)
}

fn branches(levels: usize) -> Codec<Vec<Branch>> {
    let plain = text().map(
        |text| Branch { text, ..Branch::default() },
        |branch| (branch.icon.is_none() && branch.items.is_empty()).then(|| branch.text.clone()),
    );
    let mut full = Record::new(Branch::default)
        .member("text", "Its text.", text(), at!(text))
        .required()
        .member("icon", "An icon before its text.", icon().optional(), at!(icon))
        .member("expanded", "Whether its items show.", flag(), at!(expanded));
    if levels > 1 {
        full = full.member("items", "The items inside it.", branches(levels - 1), at!(items));
    }
    list(plain.or(full.codec()))
}

pub(super) fn plant(tree: &mut TreeView, parent: Option<TreeItem>, branches: Vec<Branch>) {
    for Branch { text, icon, expanded, items } in branches {
        let item = tree.add(parent, text);
        plant(tree, Some(item), items);
        tree.set_icon(item, icon);
        tree.set_expanded(item, expanded);
    }
}

pub(super) fn read(tree: &TreeView, parent: Option<TreeItem>) -> Vec<Branch> {
    let branch = |&item: &TreeItem| Branch {
        text: tree.text(item).to_owned(),
        icon: tree.icon(item).cloned(),
        expanded: tree.is_expanded(item),
        items: read(tree, Some(item)),
    };
    tree.children(parent).iter().map(branch).collect()
}

pub(super) fn find(tree: &TreeView, parent: Option<TreeItem>, text: &str) -> Option<TreeItem> {
    let here_or_inside =
        |&item| if tree.text(item) == text { Some(item) } else { find(tree, Some(item), text) };
    tree.children(parent).iter().find_map(here_or_inside)
}
