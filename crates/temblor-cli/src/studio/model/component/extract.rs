//! Turns a subtree into a component, and a use of it.
//!
//! A component sees only its own names and `id`s, and the scene's. So each other name that the subtree
//! reads becomes a parameter. An action that needs more, as one that deletes the item of a list does,
//! moves to the use, and the component emits an event in its place.

use std::collections::BTreeSet;

use temblor_scene::{Action, Component, Node, Properties, SLOT, Value};

use super::node_in;
use crate::studio::look::caption;
use crate::studio::model::names::head;
use crate::studio::model::{
    Edit, Editor, Names, Refusal, name_from, nodes, set_argument, template, unused_name,
};

/// The keys that say where one use is, which would be wrong for the next.
const PLACE_KEYS: [&str; 2] = ["at", "pins"];

/// The edit that makes a component of the node at `path`.
pub(crate) fn extract(editor: &Editor, path: &[usize]) -> Result<Edit, Refusal> {
    let mut document = editor.document().clone();
    let wish = editor.root().descendant(path).and_then(|node| name_from(node.id.as_ref()?));
    let name = unused_name(wish.as_deref().unwrap_or("component"), |it| {
        document.components.contains_key(it)
    });
    let place = node_in(&mut document, editor, path)?;
    let mut root = std::mem::replace(place, Node::use_of(&name));
    if root.descendants().any(|node| node.type_name == SLOT) {
        return Err("It holds this component's slot, which has to stay here".into());
    }
    (place.id, place.each) = (root.id.clone(), root.each.take());
    for key in PLACE_KEYS {
        place.properties.extend(root.properties.remove_entry(key));
        place.bind.extend(root.bind.remove_entry(key));
    }

    let edge = Edge::around(editor, path, &root)?;
    edge.hand_over(&mut root, place, &BTreeSet::new())?;
    let is_named = |id: &String| {
        root.descendants().flat_map(Node::actions).any(|it| it.references().any(|it| it == id))
    };
    root.id = root.id.clone().filter(is_named);

    let (names, mut component) = (Names::at(editor, path), Component::default());
    for parameter in root.free_names().intersection(&edge.names) {
        let default = names.example(parameter).unwrap_or_else(|| stand_in(&root, parameter));
        component.parameters.insert(parameter.clone(), default);
        set_argument(place, parameter, Some(template::of_expression(parameter).into()));
    }
    document.components.insert(name, Component { root, ..component });
    Ok(Edit::Document(Box::new(document)))
}

/// A default for the item of a list that starts empty. An empty record takes any fields.
fn stand_in(root: &Node, name: &str) -> Value {
    let (way_in, mut has_fields) = (format!("{name}."), false);
    root.clone().for_each_mut(&mut |node| {
        template::visit(node, &mut |text, _| has_fields |= text.contains(&way_in));
    });
    if has_fields { Value::Record(Properties::new()) } else { "".into() }
}

/// What the subtree reaches now, and a component could not.
struct Edge {
    /// The names from the lists and the component around it.
    names: BTreeSet<String>,
    /// The `id`s outside it that are not the scene's.
    outer_ids: BTreeSet<String>,
    /// The `id`s in it, which the use could not name. Its root's is not among them.
    inner_ids: BTreeSet<String>,
    /// Whether it is in a component, whose events it may emit.
    is_in_component: bool,
}

impl Edge {
    fn around(editor: &Editor, path: &[usize], root: &Node) -> Result<Self, Refusal> {
        let inside = root.descendants().skip(1).filter_map(|node| node.id.clone());
        let (inner_ids, mut outer_ids) = (inside.collect::<BTreeSet<_>>(), BTreeSet::new());
        let component = editor.component().and_then(|name| editor.document().components.get(name));
        let lineage = (0..=path.len())
            .filter_map(|depth| Some((depth, editor.root().descendant(&path[..depth])?)));
        let repeated: Vec<_> =
            lineage.filter_map(|(depth, node)| Some((depth, node.each.as_deref()?))).collect();
        let outermost = repeated.first().map(|&(depth, _)| &path[..depth]);
        for (other, node) in nodes(editor.root()).into_iter().filter(|it| !it.0.starts_with(path)) {
            if let Some(id) =
                node.actions().flat_map(Action::references).find(|&id| inner_ids.contains(id))
            {
                return Err(Refusal(format!(
                    "{} acts on “{id}”, which a component would keep to itself",
                    caption(node)
                )));
            }
            let is_local = component.is_some() || outermost.is_some_and(|it| other.starts_with(it));
            outer_ids.extend(node.id.clone().filter(|_| is_local));
        }
        let own =
            component.into_iter().flat_map(|it| it.parameters.keys().chain(it.variables.keys()));
        let items = repeated.iter().flat_map(|(_, each)| each.names()).map(String::from);
        let names = items.chain(own.cloned()).collect();
        Ok(Self { names, outer_ids, inner_ids, is_in_component: component.is_some() })
    }

    /// Moves the actions that a component could not do from the subtree to its use. `items` are the
    /// names that lists inside the subtree give to `node`.
    fn hand_over(
        &self,
        node: &mut Node,
        place: &mut Node,
        items: &BTreeSet<String>,
    ) -> Result<(), Refusal> {
        let mut items = items.clone();
        items.extend(node.each.iter().flat_map(|each| each.names()).map(String::from));
        let (who, is_outer) = (caption(node), |path: &str| {
            self.names.contains(head(path)) && !items.contains(head(path))
        });
        if let Some(tie) = node.tie.as_ref().filter(|tie| is_outer(tie)) {
            return Err(Refusal(format!(
                "{who} is tied to “{tie}”, which a component could not change"
            )));
        }
        let must_leave = |action: &Action| {
            let changed = action.arguments.get("variable").and_then(Value::as_text);
            let each = action.each.as_ref().filter(|each| Some(&*each.item) == changed.map(head));
            each.map(|each| &*each.list).or(changed).is_some_and(is_outer)
                || action.references().any(|id| self.outer_ids.contains(id))
                || (action.verb == "emit" && self.is_in_component)
        };
        let can_leave = |action: &Action| {
            template::holding(action.clone()).free_names().is_disjoint(&items)
                && action.references().all(|id| !self.inner_ids.contains(id))
        };
        let refusal =
            || Refusal(format!("The actions of {who} need things both inside and outside it"));
        if (Node { steps: node.steps.clone(), ..Node::default() }).actions().any(must_leave) {
            return Err(refusal());
        }
        let words = node.id.as_deref().or(node.properties.get("text").and_then(Value::as_text));
        let source = words.and_then(name_from).unwrap_or_else(|| node.type_name.clone());
        for (event, actions) in &mut node.on {
            // The later actions go too, so that all keep their order.
            let Some(first) = actions.iter().position(must_leave) else { continue };
            let leaving = actions.split_off(first);
            if !leaving.iter().all(can_leave) {
                return Err(refusal());
            }
            let name = unused_name(&format!("{source}_{event}"), |it| place.on.contains_key(it));
            actions
                .push(Action { verb: "emit".to_owned(), ..Action::default() }.with("name", &*name));
            place.on.insert(name, leaving);
        }
        node.children.iter_mut().try_for_each(|child| self.hand_over(child, place, &items))
    }
}
