//! Checks a document against a catalog. It works on data, so that an editor can use it too; the
//! reader then looks each fault up in the text.

mod actions;
mod fonts;
mod steps;
mod values;

use std::collections::HashMap;

pub(crate) use actions::{Targets, action_failures};
pub use fonts::FontChecker;
pub(crate) use steps::steps_too_deep;
use values::{Mismatch, mismatches};

use crate::limits::{
    MAX_ACTIONS, MAX_DECORATORS, MAX_NESTING, MAX_NODES, MAX_OVERLAYS, MAX_PROBLEMS,
};
use crate::suggest::{quoted, unknown};
use crate::widgets::SEQUENCE;
use crate::{Assets, Catalog, Document, Node, Problem, Role, SceneError, SequenceStep, WidgetType};

/// The keys of a node that are not properties. Only a sequence has the last.
const NODE_KEYS: [&str; 5] = ["type", "id", "on", "children", "steps"];

/// A step down into JSON.
#[derive(Clone, Debug)]
pub(crate) enum Step {
    /// To the value of a key.
    Value(String),
    /// To a key itself.
    Key(String),
    /// To an item of a list.
    Item(usize),
}

impl Step {
    pub(crate) fn value(key: &str) -> Self {
        Self::Value(key.to_owned())
    }
}

/// A problem, and the way to it from the top of the file.
pub(crate) struct Fault {
    pub steps: Vec<Step>,
    pub problem: Problem,
}

impl Document {
    /// Finds what reading it from a file would refuse, apart from pictures and fonts that cannot be read.
    pub fn check(&self, catalog: &Catalog) -> Result<(), SceneError> {
        let problems: Vec<_> = faults(self, catalog, None).into_iter().map(|f| f.problem).collect();
        if problems.is_empty() { Ok(()) } else { Err(SceneError::new("", problems)) }
    }
}

/// With `assets`, the files that the document names are read too.
pub(crate) fn faults(
    document: &Document,
    catalog: &Catalog,
    assets: Option<&Assets>,
) -> Vec<Fault> {
    let mut checker =
        Checker { document, catalog, assets, ids: HashMap::new(), path: None, faults: Vec::new() };
    let (mut nodes, mut actions, mut overlays) = (0, 0, 0);
    for node in document.root.descendants() {
        nodes += 1;
        overlays += usize::from(catalog.get(&node.type_name).is_some_and(|widget| widget.floats));
        actions += node.on.values().map(Vec::len).sum::<usize>();
        actions += SequenceStep::all_in(&node.steps).count();
        if let Some(id) = &node.id {
            checker.ids.entry(id).or_insert(node);
        }
    }
    for (count, limit, what) in [
        (nodes, MAX_NODES, "nodes"),
        (actions, MAX_ACTIONS, "actions"),
        (overlays, MAX_OVERLAYS, "dialogs"),
    ] {
        if count > limit {
            checker.report(&[Step::Key("root".to_owned())], too_many(what, limit));
            return checker.faults;
        }
    }
    let settings: Vec<_> = catalog.settings().collect();
    checker.report_all(
        &[],
        mismatches(settings.iter().copied(), &["format", "root"], &document.settings, assets),
    );
    checker.path = Some(Vec::new());
    checker.node(&document.root);
    checker.faults
}

pub(crate) fn too_many(what: &str, limit: usize) -> String {
    format!("the scene has too many {what}; the limit is {limit}")
}

pub(crate) fn too_deep() -> String {
    format!("nodes are nested too deeply; the limit is {MAX_NESTING} levels")
}

/// The path to a node as people are shown it, with its type and `id`.
pub(crate) fn node_label(
    component: Option<&str>,
    path: &[usize],
    type_name: Option<&str>,
    id: Option<&str>,
) -> String {
    let steps: String = path.iter().map(|index| format!(".children[{index}]")).collect();
    let plain = |name: &str| quoted(name).trim_matches('`').to_owned();
    let names: Vec<_> = type_name.map(plain).into_iter().chain(id.map(quoted)).collect();
    let within = component.map(|name| format!("components.{}.", plain(name))).unwrap_or_default();
    if names.is_empty() {
        format!("{within}root{steps}")
    } else {
        format!("{within}root{steps} ({})", names.join(" "))
    }
}

struct Checker<'a> {
    document: &'a Document,
    catalog: &'a Catalog,
    assets: Option<&'a Assets>,
    /// The first node with each `id`.
    ids: HashMap<&'a str, &'a Node>,
    /// The path to the node being checked, once the settings are done.
    path: Option<Vec<usize>>,
    faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    fn node(&mut self, node: &'a Node) {
        let depth = self.path.as_ref().map_or(0, Vec::len);
        if depth >= MAX_NESTING {
            return self.report(&[], too_deep());
        }
        self.id(node);
        match self.catalog.get(&node.type_name) {
            Some(widget) => self.widget(node, widget, depth),
            None => {
                let names = self.catalog.types().map(|widget| widget.name);
                self.report(&[Step::value("type")], unknown("type", &node.type_name, names));
            }
        }
        for (index, child) in node.children.iter().enumerate() {
            if self.is_full() {
                return;
            }
            self.path.get_or_insert_default().push(index);
            self.node(child);
            self.path.get_or_insert_default().pop();
        }
    }

    fn id(&mut self, node: &Node) {
        let message = match node.id.as_deref() {
            Some("") => "an `id` cannot be empty".to_owned(),
            Some(id) if !std::ptr::eq(self.ids[id], node) => {
                format!("duplicate id {}; an earlier node has it too", quoted(id))
            }
            _ => return,
        };
        self.report(&[Step::value("id")], message);
    }

    fn widget(&mut self, node: &'a Node, widget: &'a WidgetType, depth: usize) {
        let before = self.faults.len();
        let fields = widget.properties.iter().map(|property| &property.field);
        let others = &NODE_KEYS[..NODE_KEYS.len() - usize::from(widget.name != SEQUENCE)];
        self.report_all(&[], mismatches(fields, others, &node.properties, self.assets));
        let given = |key: &str| node.properties.contains_key(key);
        if self.faults.len() == before {
            for (key, rule) in widget.rules.iter().filter(|rule| given(rule.0)) {
                if let Err(message) = rule(&node.properties) {
                    self.report(&[Step::value(key)], format!("`{key}`: {message}"));
                }
            }
        }
        for [one, other] in widget.rivals.iter().filter(|pair| pair.iter().all(|key| given(key))) {
            let message = format!("give `{one}` or `{other}`, not both");
            self.report(&[Step::Key((*other).to_owned())], message);
        }
        let name = widget.name;
        if widget.role == Role::Decorator && depth == 0 {
            let message = format!("a {name} acts on its parent, so it cannot be the root");
            self.report(&[Step::value("type")], message);
        } else if widget.role == Role::Decorator && !node.children.is_empty() {
            let message = format!("a {name} has no children; put it inside what it should act on");
            self.report(&[Step::Key("children".to_owned())], message);
        }
        let decorators =
            node.children.iter().filter_map(|child| self.catalog.get(&child.type_name));
        if decorators.filter(|child| child.role == Role::Decorator).count() > MAX_DECORATORS {
            let message = format!("it has too many decorators; the limit is {MAX_DECORATORS}");
            self.report(&[Step::Key("children".to_owned())], message);
        }
        self.events(node, widget);
        self.steps(node);
    }

    fn is_full(&self) -> bool {
        self.faults.len() >= MAX_PROBLEMS
    }

    fn report_all(&mut self, within: &[Step], mismatches: impl Iterator<Item = Mismatch>) {
        for Mismatch { steps, message } in mismatches.take(MAX_PROBLEMS - self.faults.len()) {
            self.report(&[within, &steps].concat(), message);
        }
    }

    /// Notes a fault at `within` the present node.
    fn report(&mut self, within: &[Step], message: String) {
        if !self.is_full() {
            self.faults.push(fault_at(self.document, self.path.as_deref(), within, message));
        }
    }
}

/// A fault at `within` the node at `path`, or with no path at `within` the scene's settings.
fn fault_at(
    document: &Document,
    path: Option<&[usize]>,
    within: &[Step],
    message: String,
) -> Fault {
    let mut steps = Vec::new();
    let mut node = None;
    if let Some(path) = path {
        steps.push(Step::value("root"));
        steps.extend(path.iter().flat_map(|&i| [Step::value("children"), Step::Item(i)]));
        let found = document.node(path).expect("the path was walked");
        node = Some(node_label(None, path, Some(&found.type_name), found.id.as_deref()));
    }
    steps.extend_from_slice(within);
    Fault { steps, problem: Problem { message, node, location: None } }
}
