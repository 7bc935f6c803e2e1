//! Replaces a use with a copy of its component's nodes that does the same.
//!
//! What the use gave takes the place of each parameter, the component's variables join those around
//! it, and the use's actions for an event follow each `emit` of that event.

use std::collections::{BTreeMap, BTreeSet};

use temblor_scene::{
    Action, Catalog, Component, Document, Kind, Node, Properties, Property, SLOT, Value,
};

use super::node_in;
use crate::studio::model::{Edit, Editor, Names, Refusal, ids, template, unused_name};

/// The edit that detaches the use at `path` from its component.
pub(crate) fn detach(editor: &Editor, path: &[usize]) -> Result<Edit, Refusal> {
    let mut document = editor.document().clone();
    let mut place = std::mem::take(node_in(&mut document, editor, path)?);
    let component = place.component().and_then(|name| editor.document().components.get(name));
    let component = component.ok_or("It is not a use of a component")?;
    let names = Names::at(editor, path);
    refuse_clashes(editor, path, &place, component)?;

    let mut root = with_own_ids(component.root.clone(), &place, &document, editor);
    let (mut new_variables, mut meanings) = (Properties::new(), Properties::new());
    let mut declare = |wish: &str, value: &Value| {
        let name =
            unused_name(wish, |it| names.get(it).is_some() || new_variables.contains_key(it));
        new_variables.insert(name.clone(), value.clone());
        Value::from(template::of_expression(&name))
    };
    for (name, default) in &component.parameters {
        let given = place.arguments().and_then(|it| it.get(name)).cloned();
        let meaning = match given.unwrap_or_else(|| template::escaped(default.clone())) {
            // `each` can only repeat for a list that has a name.
            list @ Value::List(_) if template::is_plain(&list) => declare(name, &list),
            other => other,
        };
        meanings.insert(name.clone(), meaning);
    }
    meanings.extend(component.variables.iter().map(|(name, it)| (name.clone(), declare(name, it))));
    root.replace_names(&mut |name| meanings.get(name).map(template::to_expression));
    root.for_each_mut(&mut |node| unbind_fixed(node, &meanings, editor.catalog()));
    for event in component.events() {
        if let Some(answers) = place.on.remove(event) {
            answer(&mut root, event, &answers)?;
        }
    }
    merge(&mut root, place, editor);
    *node_in(&mut document, editor, path)? = root;
    match editor.component().and_then(|name| document.components.get_mut(name)) {
        Some(open) => open.variables.extend(new_variables),
        None => document.variables.extend(new_variables),
    }
    Ok(Edit::Document(Box::new(document)))
}

/// Refuses if a name would come to mean something else, or if copies would come to share a variable.
fn refuse_clashes(
    editor: &Editor,
    path: &[usize],
    place: &Node,
    component: &Component,
) -> Result<(), Refusal> {
    let lineage = (0..=path.len()).filter_map(|depth| editor.root().descendant(&path[..depth]));
    let mut local: BTreeSet<_> =
        lineage.flat_map(|node| &node.each).flat_map(|each| each.names()).collect();
    if !local.is_empty() && !component.variables.is_empty() {
        return Err("Its copies would have to share the component's variables".into());
    }
    let open = editor.component().and_then(|name| editor.document().components.get(name));
    local.extend(
        open.into_iter()
            .flat_map(|it| it.parameters.keys().chain(it.variables.keys()))
            .map(|it| &**it),
    );

    let is_own = |name: &str| {
        component.parameters.contains_key(name) || component.variables.contains_key(name)
    };
    let hidden = component
        .root
        .free_names()
        .into_iter()
        .find(|name| !is_own(name) && local.contains(&**name));
    let lists = component
        .root
        .descendants()
        .flat_map(|node| node.actions().flat_map(|it| &it.each).chain(&node.each));
    let items: BTreeSet<_> = lists.flat_map(|each| each.names()).collect();
    let given = Node { each: None, ..place.clone() }.free_names();
    match hidden.or(given.into_iter().find(|name| items.contains(&**name))) {
        Some(name) => Err(Refusal(format!(
            "“{name}” means one thing in the component and another here. Rename one of them"
        ))),
        None => Ok(()),
    }
}

/// The component's nodes, with `id`s that nothing else has. The root takes the use's.
fn with_own_ids(mut root: Node, place: &Node, document: &Document, editor: &Editor) -> Node {
    let (present, own) = (ids::ids_in([editor.root(), &document.root]), ids::ids_in([&root]));
    let (mut taken, mut changes) = (&present | &own, BTreeMap::new());
    for id in own.intersection(&present) {
        let changed = unused_name(id, |it| taken.contains(it));
        taken.insert(changed.clone());
        changes.insert(id.clone(), changed);
    }
    changes.extend(root.id.clone().zip(place.id.clone()));
    ids::substitute(&mut root, &changes);
    root
}

/// A property that would follow a parameter's plain value simply has that value.
fn unbind_fixed(node: &mut Node, meanings: &Properties, catalog: &Catalog) {
    let Some(widget) = catalog.get(&node.type_name) else { return };
    for value in meanings.values().filter(|it| template::is_plain(it)) {
        let expression = template::to_expression(value);
        // Tags in a parameter show as text, and in plain markup they would not.
        let fits = |it: &Property| it.kind != Kind::Markup && it.kind.check(value).is_ok();
        let fixed = node.bind.extract_if(.., |key, template| {
            template::sole_expression(template) == Some(&expression)
                && widget.property(key).is_some_and(fits)
        });
        node.properties.extend(fixed.map(|(key, _)| (key, value.clone())));
    }
}

/// Puts the use's actions for one of the component's events after each `emit` of it.
fn answer(root: &mut Node, event: &str, answers: &[Action]) -> Result<(), Refusal> {
    let is_emit =
        |it: &Action| it.verb == "emit" && it.arguments.get("name") == Some(&event.into());
    let refusal = || {
        Refusal(format!(
            "The use's actions for “{event}” cannot be put where the component emits it"
        ))
    };
    let follow = |emit: &Action| {
        // A condition that the actions share could change between them.
        let is_guarded = emit.condition.is_some() || emit.each.is_some();
        let is_simple = matches!(answers, [Action { condition: None, each: None, .. }]);
        if is_guarded && !is_simple {
            return Err(refusal());
        }
        let mut holder =
            Node { on: [(String::new(), answers.to_vec())].into(), ..Node::new("panel") };
        let sent = emit.arguments.get("with").cloned().unwrap_or(Value::Record(Properties::new()));
        template::visit(&mut holder, &mut |text, _| {
            *text =
                template::map_tokens(text, &|tokens, index| without_event(tokens[index], &sent));
        });
        let mut actions = holder.on.remove("").unwrap_or_default();
        for action in actions.iter_mut().filter(|_| is_guarded) {
            (action.condition, action.each) = (emit.condition.clone(), emit.each.clone());
        }
        Ok(actions)
    };
    let mut result = Ok(());
    root.for_each_mut(&mut |node| {
        if (Node { steps: node.steps.clone(), ..Node::default() }).actions().any(is_emit) {
            result = Err(refusal());
        }
        for actions in node.on.values_mut() {
            for index in (0..actions.len()).rev() {
                match is_emit(&actions[index]).then(|| follow(&actions[index])) {
                    Some(Ok(answers)) => _ = actions.splice(index + 1..index + 1, answers),
                    Some(Err(why)) => result = Err(why),
                    None => {}
                }
            }
        }
    });
    result
}

/// Puts what was `sent` in the place of `event`, if a token such as `event.name` starts with that.
fn without_event(token: &str, sent: &Value) -> String {
    let mut steps = token.split('.').peekable();
    if steps.next() != Some("event") {
        return token.to_owned();
    }
    let field = steps.peek().and_then(|&key| sent.as_record()?.get(key));
    let rest = steps.skip(usize::from(field.is_some()));
    rest.fold(template::to_expression(field.unwrap_or(sent)), |start, step| {
        format!("{start}.{step}")
    })
}

/// Gives the copy the keys and the children of the use.
fn merge(root: &mut Node, mut place: Node, editor: &Editor) {
    place.properties.retain(|key, _| key != "component" && key != "with");
    let widget = editor.document().widget_type(root, editor.catalog());
    for (key, value) in place.properties {
        root.bind.remove(&key);
        widget.iter().for_each(|widget| widget.assign(&mut root.properties, &key, value.clone()));
    }
    root.bind.extend(place.bind);
    (root.id, root.tie, root.each) =
        (place.id.or(root.id.take()), place.tie.or(root.tie.take()), place.each);
    root.comments = place.comments;
    for (event, actions) in place.on {
        root.on.entry(event).or_default().extend(actions);
    }
    let mut children = Some(place.children);
    root.for_each_mut(&mut |node| {
        let slot = node.children.iter().position(|child| child.type_name == SLOT);
        if let Some((slot, children)) = slot.and_then(|slot| Some((slot, children.take()?))) {
            node.children.splice(slot..=slot, children);
        }
    });
    root.children.extend(children.into_iter().flatten());
}
