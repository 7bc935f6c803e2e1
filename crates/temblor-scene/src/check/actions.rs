//! Checks what is under a node's `on`.

use std::rc::Rc;

use super::{Checker, Mismatch, Step, mismatches, templates};
use crate::limits::MAX_PROBLEMS;
use crate::suggest::{quoted, unknown};
use crate::template::{EVENT, Names, Type};
use crate::{Action, Assets, Catalog, Condition, Kind, Node, Test, Value, WidgetType};

/// The keys of an action that are not its arguments.
const ACTION_KEYS: [&str; 4] = ["do", "target", "if", "each"];

/// The nodes that actions can refer to.
pub(crate) trait Targets {
    /// The type of the node with this `id`.
    fn type_name(&self, id: &str) -> Option<&str>;

    fn ids(&self) -> Vec<String>;
}

impl Checker<'_> {
    pub(super) fn events(&mut self, node: &Node, widget: &WidgetType, names: &Names) {
        if node.on.is_empty() {
            return;
        }
        let emitted =
            node.component().and_then(|name| self.emitted.get(name)).cloned().unwrap_or_default();
        let mut with_event = Names::inside(names);
        with_event.add(EVENT, Type::Record(Rc::default()), false);
        for (event, actions) in &node.on {
            let is_emitted = emitted.binary_search(&event.as_str()).is_ok();
            if !is_emitted && widget.event(event).is_none() && !self.is_full() {
                let own = widget.events.iter().map(|event| event.name);
                let known: Vec<_> = emitted.iter().copied().take(MAX_PROBLEMS).chain(own).collect();
                let message = unknown("event", event, known.iter().copied());
                let message =
                    format!("{message} (this {} has {})", node.type_name, known.join(", "));
                self.report(&[Step::value("on"), Step::Key(event.clone())], message);
            }
            let has_details = widget.event(event).is_some_and(|event| event.has_details);
            let names = if is_emitted || has_details { &with_event } else { names };
            for (index, action) in actions.iter().enumerate() {
                if self.is_full() {
                    return;
                }
                let failures = action_failures(action, self.catalog, &self.ids, names, self.assets);
                let at = [Step::value("on"), Step::value(event), Step::Item(index)];
                self.report_all(&at, failures.into_iter());
                self.clip_of_action(action, &at);
            }
        }
    }
}

/// What is wrong with an action and its condition.
pub(crate) fn action_failures(
    action: &Action,
    catalog: &Catalog,
    targets: &dyn Targets,
    names: &Names,
    assets: Option<&Assets>,
) -> Vec<Mismatch> {
    let repeated = action.each.as_ref().map(|each| templates::each(each, names));
    let (inner, wrong_list) = repeated.map_or((None, None), |(inner, wrong)| (Some(inner), wrong));
    let (scope, names) = (Scope { catalog, targets, assets }, inner.as_ref().unwrap_or(names));
    let condition = match &action.condition {
        None => Ok(()),
        Some(Condition::Template(source)) => templates::condition(source, names),
        Some(Condition::Property { target, property, test }) => scope
            .condition(target, property.as_deref(), test)
            .map_err(|it| it.under(Step::value("if"))),
    };
    let itself = scope.action(action).and_then(|()| data(action, names));
    wrong_list.into_iter().chain(itself.err()).chain(condition.err()).collect()
}

/// Checks the variable and the templates of an action whose keys are right.
fn data(action: &Action, names: &Names) -> Result<(), Mismatch> {
    if action.target.is_some() {
        return Ok(());
    }
    let way = action.arguments.get("variable").and_then(Value::as_text).unwrap_or_default();
    let variable = templates::writable(way, names);
    let (key, wanted) = match action.verb.as_str() {
        "assign" => ("to", variable),
        "append" => ("with", variable.and_then(|list| list.item())),
        "delete" => ("", variable.and_then(|item| names.check_item(way).map(|()| item))),
        "announce" => ("with", Ok(Type::Text)),
        _ => ("with", Ok(Type::Record(Rc::default()))),
    };
    let wanted = wanted.map_err(|why| Mismatch::from(why).of_key("variable"))?;
    let Some(given) = action.arguments.get(key) else { return Ok(()) };
    let subject = if way.is_empty() { String::new() } else { format!(" (for {})", quoted(way)) };
    let verdict = templates::type_of(given, names)
        .and_then(|found| Ok(wanted.admit(&found).map_err(|why| why + &subject)?));
    verdict.map_err(|mismatch| mismatch.of_key(key))
}

struct Scope<'a> {
    catalog: &'a Catalog,
    targets: &'a dyn Targets,
    assets: Option<&'a Assets>,
}

fn at(key: &str, message: String) -> Mismatch {
    Mismatch::from(message).under(Step::value(key))
}

impl Scope<'_> {
    fn action(&self, action: &Action) -> Result<(), Mismatch> {
        let (catalog, verb) = (self.catalog, action.verb.as_str());
        let has_verb = |target| catalog.actions(target).iter().any(|known| known.name == verb);
        let able = || catalog.types().filter(|&widget| has_verb(Some(widget)));
        let target = match (&action.target, able().next()) {
            (None, _) if has_verb(None) => None,
            (Some(_), None) if has_verb(None) => {
                return Err(at("target", format!("`{verb}` takes no `target`")));
            }
            (_, None) => {
                let all = catalog.types().map(Some).chain([None]).flat_map(|t| catalog.actions(t));
                return Err(at("do", unknown("action", verb, all.map(|known| known.name))));
            }
            (None, typical) => return Err(self.missing_target(action, typical)),
            (Some(id), _) => {
                let Some(widget) = self.type_of(id)? else { return Ok(()) };
                if !has_verb(Some(widget)) {
                    let able: Vec<_> = able().map(|widget| widget.name).collect();
                    let mut message =
                        format!("`{verb}` cannot be done to the {} {}", widget.name, quoted(id));
                    if able.len() <= 4 {
                        message += &format!("; its target must be a {}", able.join(" or "));
                    }
                    return Err(at("target", message));
                }
                Some(widget)
            }
        };
        let fields = catalog.arguments(action, target);
        // What is wrong with `property` makes nonsense of `value`, so one mismatch is enough.
        mismatches(fields.iter(), &ACTION_KEYS, &action.arguments, self.assets)
            .next()
            .map_or(Ok(()), Err)
    }

    /// Points at a misspelt `target`, if there is one.
    fn missing_target(&self, action: &Action, typical: Option<&WidgetType>) -> Mismatch {
        let fields = self.catalog.arguments(action, typical);
        let is_stray =
            |key: &&String| *key != "value" && fields.iter().all(|field| field.name != *key);
        match action.arguments.keys().find(is_stray) {
            Some(key) => {
                Mismatch::from(unknown("key", key, ACTION_KEYS)).under(Step::Key(key.clone()))
            }
            None => format!("`{}` needs a `target`: the `id` of a node", action.verb).into(),
        }
    }

    fn condition(&self, target: &str, property: Option<&str>, test: &Test) -> Result<(), Mismatch> {
        let Some(widget) = self.type_of(target)? else { return Ok(()) };
        let Some(name) = property.or(widget.value) else {
            return Err(
                format!("this {} has no value; name a `property` to test", widget.name).into()
            );
        };
        let readable = || widget.properties.iter().filter(|property| property.is_readable());
        let Some(property) = readable().find(|property| property.name == name) else {
            let names = readable().map(|property| property.name);
            return Err(at("property", unknown("property to test", name, names)));
        };
        let (key, operand) = test.entry();
        let can_be_empty =
            property.default.is_none() || matches!(property.kind, Kind::Text | Kind::List(_));
        let verdict = match test {
            Test::Equals(_) | Test::NotEquals(_) => property.kind.check(&operand),
            Test::Empty(_) if can_be_empty => Ok(()),
            Test::Above(_) | Test::Below(_) if property.kind.is_sort_of(&Value::Number(0.0)) => {
                crate::describe::codec::quantity().kind.check(&operand)
            }
            _ => Err(format!("it cannot test `{name}`, which is {}", property.kind)),
        };
        verdict.map_err(|message| at(key, format!("`{key}`: {message}")))
    }

    /// The type of the node with this `id`. An unknown type is reported at that node, not here.
    fn type_of(&self, id: &str) -> Result<Option<&WidgetType>, Mismatch> {
        if let Some(name) = self.targets.type_name(id) {
            return Ok(self.catalog.get(name));
        }
        let ids = self.targets.ids();
        Err(at(
            "target",
            match ids.iter().any(|known| known == id) {
                true => format!(
                    "{} is repeated, so only actions in the same copy can name it",
                    quoted(id)
                ),
                false => unknown("target", id, ids.iter().map(String::as_str)),
            },
        ))
    }
}
