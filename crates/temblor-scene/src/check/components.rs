//! Checks components, their uses and their slots.

use std::collections::HashMap;

use super::{Checker, Mismatch, Step, too_deep};
use crate::limits::MAX_NESTING;
use crate::suggest::{quoted, unknown};
use crate::template::{Names, Type};
use crate::{Document, Node, SLOT, Value};

/// A search through the uses in each component, and through those in the components that they use.
struct Descent<'a> {
    document: &'a Document,
    /// The components that are being searched, the outermost first.
    open: Vec<&'a str>,
    /// How many levels of components each finished one has.
    heights: HashMap<&'a str, usize>,
}

impl<'a> Descent<'a> {
    /// The component's levels, or the use at which they would never end or be too many.
    fn height(&mut self, name: &'a str) -> Result<usize, (&'a Node, String)> {
        if let Some(&height) = self.heights.get(name) {
            return Ok(height);
        }
        let Some(component) = self.document.components.get(name) else { return Ok(0) };
        self.open.push(name);
        let mut height = 1;
        for (node, used) in
            component.root.descendants().filter_map(|it| Some((it, it.component()?)))
        {
            if let Some(start) = self.open.iter().position(|&open| open == used) {
                let between: Vec<_> =
                    self.open[start + 1..].iter().map(|name| quoted(name)).collect();
                let through = if between.is_empty() { "" } else { ", through " };
                let message = format!(
                    "the component {} uses itself{through}{}",
                    quoted(used),
                    between.join(" and ")
                );
                return Err((node, message));
            }
            if self.open.len() < MAX_NESTING {
                height = height.max(1 + self.height(used)?);
            }
            if self.open.len() + height > MAX_NESTING {
                return Err((node, too_deep()));
            }
        }
        self.open.pop();
        self.heights.insert(name, height);
        Ok(height)
    }
}

impl<'a> Checker<'a> {
    pub(super) fn circles_of_components(&mut self) {
        let document = self.document;
        let mut descent = Descent { document, open: Vec::new(), heights: HashMap::new() };
        if let Some((node, message)) =
            document.components.keys().find_map(|name| descent.height(name).err())
        {
            self.report_in(node, &[Step::value("component")], message);
        }
    }

    /// Checks what only a use has: its `component` and its `with`.
    pub(super) fn placement(&mut self, node: &Node, names: &Names) {
        let Some(name) = node.component() else {
            return self.report(
                &[Step::value("component")],
                "a use needs a `component`: the name of one".into(),
            );
        };
        let Some(component) = self.document.components.get(name) else {
            let message =
                unknown("component", name, self.document.components.keys().map(String::as_str));
            return self.report(&[Step::value("component")], message);
        };
        if node.properties.get("with").is_some_and(|given| given.as_record().is_none()) {
            self.report(&[Step::value("with")], "`with` must be an object, in { and }".into());
        }
        let check = |(key, given): (&String, &Value)| {
            let Some(default) = component.parameters.get(key) else {
                let message =
                    unknown("parameter", key, component.parameters.keys().map(String::as_str));
                return Some(Mismatch::from(message).under(Step::Key(key.clone())));
            };
            let verdict = super::templates::type_of(given, names).and_then(|found| {
                let is_shown_as_text = default.as_text().and(given.as_text()).is_some()
                    && matches!(found, Type::Number | Type::Flag);
                if is_shown_as_text {
                    Ok(())
                } else {
                    Ok(Type::sort_of(default).admit_sort(&found)?)
                }
            });
            verdict.err().map(|mismatch| mismatch.of_key(key))
        };
        self.report_all(
            &[Step::value("with")],
            node.arguments().into_iter().flatten().filter_map(check),
        );
    }

    pub(super) fn slot(&mut self, node: &Node, depth: usize) {
        let bare = Node { comments: node.comments.clone(), ..Node::new(SLOT) };
        let message = if self.component.is_none() {
            "a slot belongs inside a component"
        } else if depth == 0 {
            "a slot cannot be the root of its component"
        } else if *node != bare {
            "a slot has no keys but its `type`"
        } else if !self.ids.repeats.is_empty() {
            "a slot cannot be inside a node that is repeated"
        } else if std::mem::replace(&mut self.has_slot, true) {
            "a component has only one slot"
        } else {
            return;
        };
        self.report(&[Step::value("type")], message.to_owned());
    }
}
