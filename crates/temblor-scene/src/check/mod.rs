//! Checks a document against a catalog. It works on data, so that an editor can use it too; the
//! reader then looks each fault up in the text.

mod actions;
mod components;
mod expansion;
mod extent;
mod fonts;
mod ids;
mod references;
mod steps;
mod templates;
mod values;

use std::borrow::Cow;
use std::collections::HashMap;
use std::rc::Rc;

pub(crate) use actions::{Targets, action_failures};
pub use extent::Extent;
pub use fonts::FontChecker;
use ids::Ids;
pub(crate) use steps::steps_too_deep;
use values::{Mismatch, mismatches};

use crate::data::Cost;
use crate::limits::{
    MAX_ACTIONS, MAX_DECORATORS, MAX_NESTING, MAX_NODES, MAX_OVERLAYS, MAX_PROBLEMS,
};
use crate::suggest::{quoted, unknown};
use crate::template::Names;
use crate::widgets::SEQUENCE;
use crate::{
    Assets, Catalog, Condition, Document, Node, Problem, Properties, Role, SLOT, SceneError,
    SequenceStep, USE, WidgetType,
};

/// The keys of a node that are not properties. Only a sequence has the last.
const NODE_KEYS: [&str; 8] = ["type", "id", "on", "children", "bind", "tie", "each", "steps"];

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
        self.checked_height(catalog).map(drop)
    }

    /// Checks it, and tells how many levels there are below the root once it is expanded.
    pub(crate) fn checked_height(&self, catalog: &Catalog) -> Result<usize, SceneError> {
        Checker::run(self, catalog, None).verdict().map(|checker| checker.height)
    }
}

/// With `assets`, the files that the document names are read too.
pub(crate) fn faults(
    document: &Document,
    catalog: &Catalog,
    assets: Option<&Assets>,
) -> Vec<Fault> {
    Checker::run(document, catalog, assets).faults
}

/// Whether a node comes to more than is written in it.
fn expands(node: &Node) -> bool {
    let is_dynamic = |action: &crate::Action| {
        action.each.is_some()
            || action.templates().next().is_some()
            || matches!(action.condition, Some(Condition::Template(_)))
    };
    node.type_name == USE
        || node.each.is_some()
        || node.tie.is_some()
        || !node.bind.is_empty()
        || node.actions().any(is_dynamic)
}

pub(crate) fn too_many_decorators() -> String {
    format!("it has too many decorators; the limit is {MAX_DECORATORS}")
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
    ids: Ids<'a>,
    /// The events of each component's uses, in order.
    emitted: HashMap<&'a str, Rc<[&'a str]>>,
    /// The component that is being checked, and whether a slot has been found in it.
    component: Option<&'a str>,
    has_slot: bool,
    /// The path to the node being checked, once the settings are done.
    path: Option<Vec<usize>>,
    height: usize,
    extent: Extent,
    faults: Vec<Fault>,
}

impl<'a> Checker<'a> {
    fn new(document: &'a Document, catalog: &'a Catalog, assets: Option<&'a Assets>) -> Self {
        let emitted = document.components.iter().map(|(name, it)| (&name[..], it.events().into()));
        Self {
            document,
            catalog,
            assets,
            ids: Ids::new(document, catalog),
            emitted: emitted.collect(),
            component: None,
            has_slot: false,
            path: None,
            height: 0,
            extent: Extent::default(),
            faults: Vec::new(),
        }
    }

    fn run(document: &'a Document, catalog: &'a Catalog, assets: Option<&'a Assets>) -> Self {
        let mut checker = Self::new(document, catalog, assets);
        checker.counts();
        if checker.faults.is_empty() {
            checker.settings();
            checker.roots();
        }
        if checker.faults.is_empty() && document.root.descendants().any(expands) {
            checker.expansion();
        }
        checker
    }

    /// Itself, if it has found nothing wrong.
    fn verdict(mut self) -> Result<Self, SceneError> {
        let problems: Vec<_> = self.faults.drain(..).map(|fault| fault.problem).collect();
        if problems.is_empty() { Ok(self) } else { Err(SceneError::new("", problems)) }
    }

    fn counts(&mut self) {
        let (mut nodes, mut actions, mut overlays) = (0, 0, 0);
        for node in self.document.roots().flat_map(|(_, root)| root.descendants()) {
            nodes += 1;
            overlays +=
                usize::from(self.catalog.get(&node.type_name).is_some_and(|widget| widget.floats));
            actions += node.on.values().map(Vec::len).sum::<usize>();
            actions += SequenceStep::all_in(&node.steps).count();
        }
        let [nodes_used, actions_used, overlays_used] =
            [nodes, actions, overlays].map(|it| it as u64);
        self.extent.note_cost(Cost {
            nodes: nodes_used,
            actions: actions_used,
            overlays: overlays_used,
            ..Cost::default()
        });
        let counts = [
            (nodes, MAX_NODES, "nodes"),
            (actions, MAX_ACTIONS, "actions"),
            (overlays, MAX_OVERLAYS, "dialogs"),
        ];
        if let Some((_, limit, what)) = counts.into_iter().find(|(count, limit, _)| count > limit) {
            self.report(&[Step::Key("root".to_owned())], too_many(what, limit));
        }
    }

    /// Checks all that is outside the roots.
    fn settings(&mut self) {
        let (document, none) = (self.document, Properties::new());
        let fields: Vec<_> = self.catalog.settings().collect();
        let others = ["format", "root", "variables", "translations", "components"];
        self.report_all(
            &[],
            mismatches(fields.iter().copied(), &others, &document.settings, self.assets),
        );
        self.declarations(&[Step::value("variables")], &document.variables, &none);
        self.translations();
        for (name, component) in &document.components {
            let within = |key| ["components", name, key].map(Step::value);
            self.declarations(&within("parameters"), &component.parameters, &none);
            self.declarations(&within("variables"), &component.variables, &component.parameters);
        }
        self.circles_of_components();
    }

    fn roots(&mut self) {
        let (document, mut names) = (self.document, Names::default());
        names.add_all(&document.variables, true);
        self.path = Some(Vec::new());
        self.node(&document.root, &names);
        let height = self.height;
        for (name, component) in &document.components {
            let mut names = Names::inside(&names);
            names.add_all(&component.parameters, false);
            names.add_all(&component.variables, true);
            (self.component, self.has_slot) = (Some(name.as_str()), false);
            self.ids.enter_component(&component.root);
            self.node(&component.root, &names);
        }
        self.height = height;
    }

    fn node(&mut self, node: &'a Node, names: &Names) {
        let depth = self.path.as_ref().map_or(0, Vec::len);
        if depth >= MAX_NESTING {
            return self.report(&[], too_deep());
        }
        self.height = self.height.max(depth);
        let Some(each) = &node.each else { return self.contents(node, names, depth) };
        let (names, wrong) = templates::each(each, names);
        self.report_all(&[], wrong.into_iter());
        if depth == 0 {
            self.report(&[Step::Key("each".to_owned())], "a root cannot be repeated".to_owned());
        }
        self.ids.repeats.push(node);
        self.contents(node, &names, depth);
        self.ids.repeats.pop();
    }

    fn contents(&mut self, node: &'a Node, names: &Names, depth: usize) {
        self.id(node);
        let widget = self.document.widget_type(node, self.catalog);
        match (node.type_name.as_str(), widget) {
            // A catalog may have a widget of this name, for use outside components.
            (SLOT, _) if widget.is_none() || self.component.is_some() => self.slot(node, depth),
            (USE, _) => {
                self.placement(node, names);
                widget.into_iter().for_each(|widget| self.widget(node, widget, names, depth));
            }
            (_, Some(widget)) => self.widget(node, widget, names, depth),
            (name, None) => {
                let known = self.catalog.types().map(|widget| widget.name).chain([USE, SLOT]);
                self.report(&[Step::value("type")], unknown("type", name, known));
            }
        }
        for (index, child) in node.children.iter().enumerate() {
            if self.is_full() {
                return;
            }
            self.path.get_or_insert_default().push(index);
            self.node(child, names);
            self.path.get_or_insert_default().pop();
        }
    }

    fn id(&mut self, node: &Node) {
        let message = match node.id.as_deref() {
            Some("") => "an `id` cannot be empty".to_owned(),
            Some(id) if !self.ids.is_first(id, node) => {
                format!("duplicate id {}; an earlier node has it too", quoted(id))
            }
            _ => return,
        };
        self.report(&[Step::value("id")], message);
    }

    fn widget(&mut self, node: &'a Node, widget: &'a WidgetType, names: &Names, depth: usize) {
        let before = self.faults.len();
        let fields = widget.properties.iter().map(|property| &property.field);
        let mut others =
            NODE_KEYS[..NODE_KEYS.len() - usize::from(node.type_name != SEQUENCE)].to_vec();
        let mut properties = Cow::Borrowed(&node.properties);
        if node.type_name == USE {
            others.extend(["component", "with"]);
            properties.to_mut().retain(|key, _| key != "component" && key != "with");
        }
        self.report_all(&[], mismatches(fields, &others, &properties, self.assets));
        if self.faults.len() == before {
            self.references(node);
        }
        let given = |key: &str| node.properties.contains_key(key);
        // The keys of a use, and those that are bound, come together only as the scene is expanded.
        if self.faults.len() == before && node.type_name != USE && node.bind.is_empty() {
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
        if widget.role == Role::Decorator && depth == 0 && self.component.is_none() {
            let message = format!("a {name} acts on its parent, so it cannot be the root");
            self.report(&[Step::value("type")], message);
        } else if widget.role == Role::Decorator && !node.children.is_empty() {
            let message = format!("a {name} has no children; put it inside what it should act on");
            self.report(&[Step::Key("children".to_owned())], message);
        }
        let decorators =
            node.children.iter().filter_map(|child| self.catalog.get(&child.type_name));
        let decorators = decorators.filter(|child| child.role == Role::Decorator).count();
        if self.extent.note_decorators(decorators) > MAX_DECORATORS {
            self.report(&[Step::Key("children".to_owned())], too_many_decorators());
        }
        self.bindings(node, widget, names);
        self.events(node, widget, names);
        self.steps(node, names);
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
            self.faults.push(fault_at(
                self.document,
                self.component,
                self.path.as_deref(),
                within,
                message,
            ));
        }
    }

    /// Notes a fault at `within` any node of the document.
    fn report_in(&mut self, node: &Node, within: &[Step], message: String) {
        let found = self
            .document
            .roots()
            .find_map(|(component, root)| Some((component, path_to(node, root)?)));
        let (component, path) = found.unwrap_or_default();
        if !self.is_full() {
            self.faults.push(fault_at(self.document, component, Some(&path), within, message));
        }
    }
}

fn path_to(wanted: &Node, from: &Node) -> Option<Vec<usize>> {
    if std::ptr::eq(wanted, from) {
        return Some(Vec::new());
    }
    let inside = |(index, child)| Some([vec![index], path_to(wanted, child)?].concat());
    from.children.iter().enumerate().find_map(inside)
}

/// A fault at `within` the node at `path`, or with no path at `within` the scene's settings.
fn fault_at(
    document: &Document,
    component: Option<&str>,
    path: Option<&[usize]>,
    within: &[Step],
    message: String,
) -> Fault {
    let mut steps = Vec::new();
    let mut node = None;
    if let Some(path) = path {
        steps.extend(component.into_iter().flat_map(|name| ["components", name]).map(Step::value));
        steps.push(Step::value("root"));
        steps.extend(path.iter().flat_map(|&i| [Step::value("children"), Step::Item(i)]));
        let found = document
            .root_of(component)
            .and_then(|root| root.descendant(path))
            .expect("the path was walked");
        node = Some(node_label(component, path, Some(&found.type_name), found.id.as_deref()));
    }
    steps.extend_from_slice(within);
    Fault { steps, problem: Problem { message, node, location: None } }
}
