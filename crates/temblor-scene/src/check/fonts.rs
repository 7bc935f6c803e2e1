//! Finds the font families that a scene names and that are not there.

use std::collections::HashSet;

use temblor::Ui;

use super::{Fault, Step, fault_at};
use crate::limits::MAX_PROBLEMS;
use crate::suggest::quoted;
use crate::{Action, Assets, Document, Node, Problem, Properties, Value};

/// The key that names a family, on a node, in a span and in a theme.
const KEY: &str = "font_family";

/// Finds each `font_family` that is neither bundled, in the scene's `fonts`, generic nor installed.
///
/// Such a scene still opens, and draws that text in the bundled font. An editor keeps one checker
/// for each [`Assets`], so that the fonts are not loaded again after every edit.
#[derive(Default)]
pub struct FontChecker {
    /// The scene's `fonts`, and a tree that has loaded those and no others.
    loaded: Option<(Vec<Value>, Ui)>,
}

/// A place where a scene names a family.
struct Mention<'a> {
    family: &'a str,
    component: Option<&'a str>,
    /// The path of the node, or `None` in the scene's settings.
    path: Option<Vec<usize>>,
    /// The way from there to the name.
    steps: Vec<Step>,
}

impl FontChecker {
    /// A problem for each missing family, where it is first named.
    pub fn check(&mut self, document: &Document, assets: &Assets) -> Vec<Problem> {
        self.faults(document, assets).into_iter().map(|fault| fault.problem).collect()
    }

    pub(crate) fn faults(&mut self, document: &Document, assets: &Assets) -> Vec<Fault> {
        let mut search = Search::default();
        search.record(&document.settings);
        search.path = Some(Vec::new());
        for (component, root) in document.roots() {
            search.component = component;
            search.node(root);
        }
        if search.mentions.is_empty() {
            return Vec::new();
        }

        let files = document.settings.get("fonts").and_then(Value::as_list).unwrap_or_default();
        self.loaded.take_if(|(loaded, _)| loaded.as_slice() != files);
        let (_, ui) = self.loaded.get_or_insert_with(|| {
            let mut ui = Ui::new();
            for file in files.iter().filter_map(Value::as_text) {
                assets.load_font(&mut ui, file);
            }
            (files.to_vec(), ui)
        });
        let fonts = ui.fonts_mut();
        let loaded: Vec<_> = fonts.families().iter().map(|family| quoted(family)).collect();
        let missing = search.mentions.iter().filter(|mention| !fonts.has_family(mention.family));
        let fault = |Mention { family, component, path, steps }: &Mention| {
            let message = format!(
                "the font family {} is neither loaded nor installed; add its file to `fonts`, or name a loaded family: {}",
                quoted(family),
                loaded.join(", ")
            );
            fault_at(document, *component, path.as_deref(), steps, message)
        };
        missing.take(MAX_PROBLEMS).map(fault).collect()
    }
}

/// A walk over a document that notes the first mention of each family.
#[derive(Default)]
struct Search<'a> {
    component: Option<&'a str>,
    path: Option<Vec<usize>>,
    steps: Vec<Step>,
    seen: HashSet<&'a str>,
    mentions: Vec<Mention<'a>>,
}

impl<'a> Search<'a> {
    fn node(&mut self, node: &'a Node) {
        self.record(&node.properties);
        for (event, actions) in &node.on {
            for (index, action) in actions.iter().enumerate() {
                self.steps = vec![Step::value("on"), Step::value(event), Step::Item(index)];
                self.action(action);
            }
        }
        super::steps::walk(node, &mut |step, way, _| {
            if let crate::SequenceStep::Do { action, .. } = step {
                self.steps = way.to_vec();
                self.action(action);
            }
        });
        self.steps.clear();
        for (index, child) in node.children.iter().enumerate() {
            self.path.get_or_insert_default().push(index);
            self.node(child);
            self.path.get_or_insert_default().pop();
        }
    }

    /// The `value` of a `set` stands for its `property`.
    fn action(&mut self, Action { arguments, .. }: &'a Action) {
        let property = arguments.get("property").and_then(Value::as_text);
        if let Some((property, value)) = property.zip(arguments.get("value")) {
            self.value(Step::value("value"), value, property == KEY);
        }
    }

    fn record(&mut self, record: &'a Properties) {
        for (key, value) in record {
            self.value(Step::value(key), value, key == KEY);
        }
    }

    fn value(&mut self, step: Step, value: &'a Value, is_family: bool) {
        self.steps.push(step);
        match value {
            Value::Text(family) if is_family && self.seen.insert(family) => {
                let (path, steps) = (self.path.clone(), self.steps.clone());
                self.mentions.push(Mention { family, component: self.component, path, steps });
            }
            Value::List(items) => {
                for (index, item) in items.iter().enumerate() {
                    self.value(Step::Item(index), item, false);
                }
            }
            Value::Record(record) => self.record(record),
            _ => {}
        }
        self.steps.pop();
    }
}
