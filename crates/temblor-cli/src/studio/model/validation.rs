//! Decides whether the reader would accept a document after an edit, without reading all of it.
//!
//! The document was valid before, so a fault can only be in what the edit touched, or in an action
//! that names something which it touched. Those nodes are copied into an *excerpt*: a small document
//! that also has their ancestors and targets, and the variables and components that they use. The
//! reader's own check then runs on that.
//!
//! The limits are about the whole scene. Each edit takes all of its excerpt's extent from a
//! [`Budget`], which is more than the edit can have added. When the budget runs out, a whole check
//! measures it anew. A whole check also has the last word on an excerpt that fails, and on changes to
//! variables and components, which any node may depend on.

use std::collections::{BTreeMap, BTreeSet};

use temblor_scene::limits::MAX_FILE_BYTES;
use temblor_scene::{Action, Catalog, Document, Extent, Node};

use super::clip::add_variables;
use super::content::{Content, Operation};
use super::index::Key;
use super::{NodePath, Refusal};

/// What an edit has touched.
#[derive(Default)]
pub(super) struct Touched {
    nodes: Vec<(Key, Need)>,
    /// The `id`s that came, went, or now stand for something else.
    ids: BTreeSet<String>,
    is_everything: bool,
    /// The most that the file has grown by.
    pub bytes: usize,
}

/// How much of a node an excerpt needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// Its own keys, without its actions.
    Context,
    Keys,
    Subtree,
}

impl Touched {
    pub(super) fn subtree(&mut self, key: Key, node: &Node) {
        self.nodes.push((key, Need::Subtree));
        self.ids_in(node);
    }

    pub(super) fn ids_in(&mut self, node: &Node) {
        self.ids.extend(node.descendants().filter_map(|node| node.id.clone()));
    }

    /// Notes that `node` is about to get these keys.
    pub(super) fn keys(&mut self, key: Key, node: &Node, keys: &Node) {
        // These decide what its children can name, and how many copies of them there are.
        let [former, new] =
            [node, keys].map(|it| (&it.type_name, &it.each, it.component(), it.arguments()));
        if former == new {
            self.nodes.push((key, Need::Keys));
        } else {
            self.subtree(key, node);
        }
        if node.id != keys.id {
            self.ids.extend(node.id.iter().chain(&keys.id).cloned());
        }
    }

    pub(super) fn operation(&mut self, operation: &Operation) {
        self.is_everything |= match operation {
            Operation::Insert(at, _) | Operation::Remove(at) | Operation::Update(at, _) => {
                at.component.is_some()
            }
            Operation::Setting(..) => false,
            Operation::Variable(..) | Operation::Document(_) => true,
        };
    }
}

/// How much of the limits a document uses at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Budget {
    extent: Extent,
    bytes: usize,
}

impl Budget {
    /// What a valid document uses. Its file is this long.
    pub(super) fn of(document: &Document, catalog: &Catalog, bytes: usize) -> Self {
        Self { extent: document.measure(catalog).unwrap_or_default(), bytes }
    }

    /// Allows for a file that is longer by this much.
    pub(super) fn spend_bytes(&mut self, bytes: usize) {
        self.bytes += bytes;
    }
}

/// Checks the content after an edit. It gives the new budget, and the excerpt if that was enough.
pub(super) fn check(
    content: &Content,
    catalog: &Catalog,
    touched: &Touched,
    budget: Budget,
) -> Result<(Budget, Option<Document>), Refusal> {
    let excerpt = (!touched.is_everything).then(|| Excerpt::of(content, touched));
    let local = excerpt.as_ref().and_then(|it| budget.extent.plus(it.measure(catalog).ok()?));
    let extent = local.map_or_else(|| content.document().measure(catalog), Ok)?;
    let mut bytes = budget.bytes + touched.bytes;
    if bytes as u64 > MAX_FILE_BYTES {
        let text = content.document().to_json(catalog);
        Document::parse_unchecked(&text)?;
        bytes = text.len();
    }
    Ok((Budget { extent, bytes }, excerpt))
}

struct Excerpt<'a> {
    content: &'a Content,
    /// Each node comes before its children.
    needs: BTreeMap<NodePath, Need>,
    components: BTreeSet<&'a str>,
    /// The nodes whose targets and components are still to be added, and whether their actions count.
    waiting: Vec<(&'a Node, bool)>,
}

impl<'a> Excerpt<'a> {
    fn of(content: &'a Content, touched: &Touched) -> Document {
        let (needs, components, waiting) = Default::default();
        let (mut excerpt, index) = (Self { content, needs, components, waiting }, content.index());
        excerpt.add_path(&[], Need::Context);
        touched.nodes.iter().for_each(|&(key, need)| excerpt.add(key, need));
        for id in &touched.ids {
            index.holders(None, id).for_each(|key| excerpt.add(key, Need::Context));
            index.all_referrers(id).for_each(|key| excerpt.add(key, Need::Keys));
        }
        let mut targets = BTreeSet::new();
        while let Some((node, acts)) = excerpt.waiting.pop() {
            node.component().into_iter().for_each(|name| excerpt.add_component(name));
            let named = node.actions().filter(|_| acts).flat_map(Action::references);
            for id in named.chain(node.references()).filter(|&id| targets.insert(id)) {
                index.holders(None, id).for_each(|key| excerpt.add(key, Need::Context));
            }
        }
        excerpt.finish()
    }

    fn add(&mut self, key: Key, need: Need) {
        let index = self.content.index();
        let Some(address) = index.address(key) else { return };
        if let Some(name) = index.component(key) {
            return self.add_component(name);
        }
        let path = address.path;
        (0..path.len()).for_each(|depth| self.add_path(&path[..depth], Need::Context));
        self.add_path(&path, need);
    }

    fn add_path(&mut self, path: &[usize], need: Need) {
        let is_new = self.needs.get(path) < Some(&need);
        let Some(node) = self.content.document().node(path).filter(|_| is_new) else { return };
        self.needs.insert(path.to_vec(), need);
        match need {
            Need::Subtree => self.waiting.extend(node.descendants().map(|node| (node, true))),
            _ => self.waiting.push((node, need == Need::Keys)),
        }
    }

    fn add_component(&mut self, name: &'a str) {
        if let Some(component) = self.content.document().components.get(name)
            && self.components.insert(name)
        {
            self.waiting.extend(component.root.descendants().map(|node| (node, true)));
        }
    }

    fn finish(self) -> Document {
        let whole = self.content.document();
        let mut excerpt = Document::new(self.copy(&whole.root, &mut self.needs.iter().peekable()));
        excerpt.settings.clone_from(&whole.settings);
        for name in self.components {
            excerpt.components.insert(name.to_owned(), whole.components[name].clone());
        }
        add_variables(&mut excerpt, whole);
        excerpt
    }

    /// Copies what is needed of the node that is next in `needs`, and of the nodes inside it.
    fn copy<'n>(
        &self,
        node: &Node,
        needs: &mut std::iter::Peekable<impl Iterator<Item = (&'n NodePath, &'n Need)>>,
    ) -> Node {
        let (path, &need) = needs.next().expect("every node that is needed has its ancestors");
        if need == Need::Subtree {
            while needs.next_if(|(inner, _)| inner.starts_with(path)).is_some() {}
            return node.clone();
        }
        let mut copy = node.without_children();
        if need == Need::Context {
            (copy.on, copy.steps) = Default::default();
        }
        while let Some(&(inner, _)) = needs.peek().filter(|(inner, _)| inner.starts_with(path)) {
            copy.children.push(self.copy(&node.children[inner[path.len()]], needs));
        }
        copy
    }
}
