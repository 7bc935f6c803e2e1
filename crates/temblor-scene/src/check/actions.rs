//! Checks what is under a node's `on`.

use std::collections::HashMap;

use super::{Checker, Mismatch, Step, mismatches};
use crate::suggest::{quoted, unknown};
use crate::{Action, Assets, Catalog, Condition, Kind, Node, Test, Value, WidgetType};

/// The keys of an action that are not its arguments.
const ACTION_KEYS: [&str; 3] = ["do", "target", "if"];

/// The nodes that actions can refer to.
pub(crate) trait Targets {
    /// The type of the node with this `id`.
    fn type_name(&self, id: &str) -> Option<&str>;

    fn ids(&self) -> Vec<&str>;
}

impl Targets for HashMap<&str, &Node> {
    fn type_name(&self, id: &str) -> Option<&str> {
        self.get(id).map(|node| node.type_name.as_str())
    }

    fn ids(&self) -> Vec<&str> {
        self.keys().copied().collect()
    }
}

impl Checker<'_> {
    pub(super) fn events(&mut self, node: &Node, widget: &WidgetType) {
        for (event, actions) in &node.on {
            if widget.event(event).is_none() && !self.is_full() {
                let names: Vec<_> = widget.events.iter().map(|event| event.name).collect();
                let message = unknown("event", event, names.iter().copied());
                let message = format!("{message} (this {} has {})", widget.name, names.join(", "));
                self.report(&[Step::value("on"), Step::Key(event.clone())], message);
            }
            for (index, action) in actions.iter().enumerate() {
                if self.is_full() {
                    return;
                }
                let failures = action_failures(action, self.catalog, &self.ids, self.assets);
                let at = [Step::value("on"), Step::value(event), Step::Item(index)];
                self.report_all(&at, failures.into_iter());
            }
        }
    }
}

/// What is wrong with an action and its condition.
pub(crate) fn action_failures(
    action: &Action,
    catalog: &Catalog,
    targets: &dyn Targets,
    assets: Option<&Assets>,
) -> Vec<Mismatch> {
    let scope = Scope { catalog, targets, assets };
    let condition = action.condition.as_ref().and_then(|test| scope.condition(test).err());
    let condition = condition.map(|mismatch| mismatch.under(Step::value("if")));
    scope.action(action).err().into_iter().chain(condition).collect()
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

    fn condition(&self, condition: &Condition) -> Result<(), Mismatch> {
        let Condition::Property { target, property, test } = condition else { return Ok(()) };
        let Some(widget) = self.type_of(target)? else { return Ok(()) };
        let Some(name) = property.as_deref().or(widget.value) else {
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
        match self.targets.type_name(id) {
            Some(name) => Ok(self.catalog.get(name)),
            None => Err(at("target", unknown("target", id, self.targets.ids()))),
        }
    }
}
