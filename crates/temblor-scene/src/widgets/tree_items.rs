//! The items of a tree view or a tree table, as a file has them.

use std::collections::HashSet;

use temblor::{CellText, Icon, Locale, Sort, TreeItem, TreeModel, TreePlace, TreeTable, TreeView};

use super::pairing::Pairing;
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
    /// The texts of the columns after the first.
    cells: Vec<String>,
    icon: Option<Icon>,
    expanded: bool,
    items: Vec<Branch>,
}

pub(super) fn items() -> Codec<Vec<Branch>> {
    branches(LEVELS, false)
}

pub(super) fn items_with_cells() -> Codec<Vec<Branch>> {
    branches(LEVELS, true)
}

fn branches(levels: usize, has_cells: bool) -> Codec<Vec<Branch>> {
    let plain = text().map(
        |text| Branch { text, ..Branch::default() },
        |branch| {
            (branch.icon.is_none() && branch.items.is_empty() && branch.cells.is_empty())
                .then(|| branch.text.clone())
        },
    );
    let mut full = Record::new(Branch::default)
        .member("text", "Its text.", text(), at!(text))
        .required()
        .member("icon", "An icon before its text.", icon().optional(), at!(icon))
        .member("expanded", "Whether its items show.", flag(), at!(expanded));
    if has_cells {
        full = full.member("cells", "The text of its other columns.", list(text()), at!(cells));
    }
    if levels > 1 {
        full = full.member(
            "items",
            "The items inside it.",
            branches(levels - 1, has_cells),
            at!(items),
        );
    }
    list(plain.or(full.codec()))
}

pub(super) fn plant(tree: &mut TreeView, parent: Option<TreeItem>, branches: Vec<Branch>) {
    for Branch { text, icon, expanded, items, .. } in branches {
        let item = tree.add(parent, text);
        plant(tree, Some(item), items);
        tree.set_icon(item, icon);
        tree.set_expanded(item, expanded);
    }
}

pub(super) fn read(tree: &TreeView, parent: Option<TreeItem>) -> Vec<Branch> {
    let branch = |&item: &TreeItem| Branch {
        text: tree.text(item).to_owned(),
        cells: Vec::new(),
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

/// The model of a tree table. A node is an index into `entries`.
#[derive(Default)]
pub(super) struct Entries {
    top_level: Vec<usize>,
    entries: Vec<Entry>,
}

struct Entry {
    texts: Vec<String>,
    icon: Option<Icon>,
    children: Vec<usize>,
}

impl Entries {
    fn children(&self, parent: Option<&usize>) -> &[usize] {
        parent.map_or(&self.top_level, |&node| &self.entries[node].children)
    }

    /// Adds the branches at `path`, notes the path of each that is open, and gives their nodes.
    fn add(
        &mut self,
        branches: Vec<Branch>,
        path: &[usize],
        open: &mut Vec<(usize, Vec<usize>)>,
    ) -> Vec<usize> {
        let add = |(index, Branch { text, cells, icon, expanded, items })| {
            let path = [path, &[index]].concat();
            let children = self.add(items, &path, open);
            let node = self.entries.len();
            self.entries.push(Entry {
                texts: [text].into_iter().chain(cells).collect(),
                icon,
                children,
            });
            open.extend(expanded.then_some((node, path)));
            node
        };
        branches.into_iter().enumerate().map(add).collect()
    }
}

impl TreeModel for Entries {
    type Node = usize;

    fn child_count(&self, parent: Option<&usize>) -> usize {
        self.children(parent).len()
    }

    fn child(&self, parent: Option<&usize>, index: usize) -> usize {
        self.children(parent)[index]
    }

    fn text(&self, &node: &usize, column: usize) -> CellText<'_> {
        self.entries[node].texts.get(column).map(CellText::from).unwrap_or_default()
    }

    fn icon(&self, &node: &usize) -> Option<Icon> {
        self.entries[node].icon.clone()
    }

    fn set_text(&mut self, &node: &usize, column: usize, text: &str) -> Result<(), String> {
        let texts = &mut self.entries[node].texts;
        texts.resize(texts.len().max(column + 1), String::new());
        texts[column] = text.into();
        Ok(())
    }

    fn sort_children(&mut self, sort: Sort, locale: &Locale) -> bool {
        let sorted = |model: &Self, nodes: &[usize]| {
            let texts: Vec<_> =
                nodes.iter().map(|node| model.text(node, sort.column).text().to_owned()).collect();
            sort.order.arrange_in(locale, &texts).into_iter().map(|at| nodes[at]).collect()
        };
        self.top_level = sorted(self, &self.top_level);
        for node in 0..self.entries.len() {
            self.entries[node].children = sorted(self, &self.entries[node].children);
        }
        true
    }
}

pub(super) fn fill_table(table: &mut TreeTable<Entries>, branches: Vec<Branch>) {
    let (mut model, mut open) = (Entries::default(), Vec::new());
    model.top_level = model.add(branches, &[], &mut open);
    let count = model.entries.len();
    *table.model_mut() = model;
    open.iter().for_each(|(_, path)| _ = table.expand_path(path));
    // A path also opens the nodes on its way. The open nodes were noted in order.
    let is_shut = |node: &usize| open.binary_search_by_key(node, |it| it.0).is_err();
    (0..count).filter(is_shut).for_each(|node| table.collapse(&node));
}

pub(super) fn read_table(table: &TreeTable<Entries>, parent: Option<&usize>) -> Vec<Branch> {
    let branch = |node: &usize| {
        let Entry { texts, icon, .. } = &table.model().entries[*node];
        let (expanded, items) = (table.is_expanded(node), read_table(table, Some(node)));
        Branch {
            text: texts[0].clone(),
            cells: texts[1..].to_vec(),
            icon: icon.clone(),
            expanded,
            items,
        }
    };
    table.model().children(parent).iter().map(branch).collect()
}

pub(super) fn selected_in_table(table: &TreeTable<Entries>) -> Option<String> {
    table.model().entries.get(*table.selected_key()?)?.texts.first().cloned()
}

pub(super) fn select_in_table(table: &mut TreeTable<Entries>, text: Option<String>) {
    let node = text.and_then(|text| find_showing(table, None, &text));
    table.select_keys(node);
}

fn find_showing(table: &TreeTable<Entries>, parent: Option<&usize>, text: &str) -> Option<usize> {
    table.model().children(parent).iter().find_map(|node| {
        if table.model().entries[*node].texts[0] == text {
            return Some(*node);
        }
        table.is_expanded(node).then(|| find_showing(table, Some(node), text))?
    })
}

/// Gives a table new items. Those whose texts it had keep whether they are open, and selected.
pub(super) fn update_table(table: &mut TreeTable<Entries>, mut branches: Vec<Branch>) {
    let (selected, sorts) = (selected_in_table(table), table.sorts());
    keep_open(&mut branches, &read_table(table, None));
    fill_table(table, branches);
    table.set_sorts(sorts);
    if selected_in_table(table) != selected {
        select_in_table(table, selected);
    }
}

fn keep_open(branches: &mut [Branch], former: &[Branch]) {
    let pairing = Pairing::new(former.len(), branches.len());
    let pairs = pairing.by(|at| &former[at].text, |at| &branches[at].text).finish();
    for (branch, former) in
        branches.iter_mut().zip(pairs).filter_map(|(it, at)| Some((it, &former[at?])))
    {
        branch.expanded = former.expanded;
        keep_open(&mut branch.items, &former.items);
    }
}

/// Gives `parent` new items. Those whose texts it had stay the same items, open or shut as they were.
pub(super) fn update_tree(tree: &mut TreeView, parent: Option<TreeItem>, branches: Vec<Branch>) {
    let former = tree.children(parent).to_vec();
    let pairing = Pairing::new(former.len(), branches.len());
    let pairs = pairing.by(|at| tree.text(former[at]), |at| &*branches[at].text).finish();
    let kept: HashSet<_> = pairs.iter().flatten().collect();
    (0..former.len()).rev().filter(|at| !kept.contains(at)).for_each(|at| tree.remove(former[at]));
    for (index, (branch, &pair)) in branches.into_iter().zip(&pairs).enumerate() {
        let place = TreePlace { parent, index };
        let item = pair.map_or_else(|| tree.insert(place, branch.text), |at| former[at]);
        if tree.children(parent)[index] != item {
            tree.move_to(item, place).expect("it stays among its siblings");
        }
        update_tree(tree, Some(item), branch.items);
        tree.set_icon(item, branch.icon);
        if pair.is_none() {
            tree.set_expanded(item, branch.expanded);
        }
    }
}
