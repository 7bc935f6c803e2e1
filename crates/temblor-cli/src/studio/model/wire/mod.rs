//! "On this event, do this to that": actions as menus make them, and what the menus can offer.
//!
//! Reading a node's wires, and putting valid ones back, takes no time that grows with the scene.
//! What lists the choices for a menu does.

mod guard;
mod target;

pub use guard::{Guard, PropertyTest};
pub use target::Target;
use temblor_scene::{
    Action, ActionType, Condition, Each, Field, Kind, Node, Properties, Role, Value,
};

use super::{Edit, Editor, Name, Names, Refusal, Table, template};

/// An action with its event.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wire {
    /// When it is done.
    pub event: String,
    /// What is done.
    pub verb: String,
    /// What it is done to, if it is done to a node.
    pub target: Option<Target>,
    /// The verb's other keys.
    pub arguments: Properties,
    /// What must hold for it to be done.
    pub guard: Option<Guard>,
    /// The list for whose items it is done, once each.
    pub each: Option<Each>,
}

impl Wire {
    /// The wire for an action.
    pub fn new(event: &str, action: &Action) -> Self {
        let Action { verb, target, arguments, condition, each } = action.clone();
        let guard = condition.map(|condition| match condition {
            Condition::Template(template) => Guard::Template(template),
            Condition::Property { target, property, test } => {
                Guard::Property(PropertyTest { target: Target::Id(target), property, test })
            }
        });
        let (event, target) = (event.to_owned(), target.map(Target::Id));
        Self { event, verb, target, arguments, guard, each: each.map(|each| *each) }
    }

    /// The actions of the node at `path`.
    pub fn of(editor: &Editor, path: &[usize]) -> Vec<Self> {
        let events = editor.root().descendant(path).into_iter().flat_map(|node| &node.on);
        events.flat_map(|(event, actions)| actions.iter().map(|it| Self::new(event, it))).collect()
    }

    /// The events of the node at `path`. For a use, its component's come first.
    pub fn events<'a>(editor: &'a Editor, path: &[usize]) -> Vec<&'a str> {
        let Some((node, widget)) = editor.node(path) else { return Vec::new() };
        let component = node.component().and_then(|name| editor.document().components.get(name));
        let mut events = component.map(|it| it.events()).unwrap_or_default();
        events.retain(|name| !name.is_empty() && widget.event(name).is_none());
        events.extend(widget.events.iter().map(|event| event.name));
        events
    }

    /// A likely next action for a node: its main event sets off the nearest shaker, or other decorator.
    pub fn suggested(editor: &Editor, path: &[usize]) -> Option<Self> {
        let event = (*Self::events(editor, path).first()?).to_owned();
        let mut others = Target::by_nearness(editor, path);
        others.retain(|it| it.widget.role == Role::Decorator && it.path.as_deref() != Some(path));
        let nearest = others.into_iter().min_by_key(|it| it.widget.action("shake").is_none());
        let verb = editor.catalog().actions(nearest.as_ref().map(|it| it.widget)).first()?.name;
        Some(Self {
            event,
            verb: verb.to_owned(),
            target: nearest.map(|it| it.target),
            ..Self::default()
        })
    }

    /// All that an action of the node at `owner` can do. Some of it may need [a new variable](Self::with_verb).
    pub fn verbs<'a>(editor: &'a Editor, owner: &[usize]) -> Vec<&'a ActionType> {
        let mut types: Vec<_> =
            Target::in_reach(editor, owner).into_iter().map(|it| it.widget).collect();
        types.sort_by_key(|widget| widget.name);
        types.dedup_by_key(|widget| widget.name);
        let mut verbs: Vec<_> = types
            .into_iter()
            .map(Some)
            .chain([None])
            .flat_map(|it| editor.catalog().actions(it))
            .collect();
        verbs.sort_by_key(|verb| verb.name);
        verbs.dedup_by_key(|verb| verb.name);
        verbs
    }

    /// The nodes that its verb can be done to, when it is an action of the node at `owner`.
    pub fn targets<'a>(&self, editor: &'a Editor, owner: &[usize]) -> Vec<(Target, &'a Node)> {
        let suitable = Target::in_reach(editor, owner)
            .into_iter()
            .filter(|it| it.widget.action(&self.verb).is_some());
        suitable.map(|it| (it.target, it.node)).collect()
    }

    /// The keys that its verb takes.
    pub fn fields(&self, editor: &Editor) -> Vec<Field> {
        let action = Action {
            verb: self.verb.clone(),
            arguments: self.arguments.clone(),
            ..Action::default()
        };
        editor.catalog().arguments(&action, self.target.as_ref().and_then(|it| it.widget(editor)))
    }

    /// The names that its `each` can repeat for.
    pub fn outer_names(&self, editor: &Editor, owner: &[usize]) -> Names {
        let mut names = Names::at(editor, owner);
        let component = editor.root().descendant(owner).and_then(Node::component);
        let component = component.and_then(|name| editor.document().components.get(name));
        let actions =
            component.into_iter().flat_map(|it| it.root.descendants()).flat_map(Node::actions);
        let mut emits = actions.filter(|it| {
            it.verb == "emit" && it.arguments.get("name") == Some(&self.event.as_str().into())
        });
        if let Some(emit) = emits.next() {
            let sent = emit.arguments.get("with").and_then(Value::as_record);
            names.define("event", None, false, false);
            for key in sent.into_iter().flat_map(Properties::keys) {
                names.define(&format!("event.{key}"), None, false, false);
            }
        }
        names
    }

    /// The names that its templates can read.
    pub fn names(&self, editor: &Editor, owner: &[usize]) -> Names {
        let mut names = self.outer_names(editor, owner);
        self.each.iter().for_each(|each| names.enter(each));
        names
    }

    /// What its `variable` can be.
    pub fn variables(&self, names: &Names) -> Vec<String> {
        let writable = || names.iter().filter(|name| name.is_writable);
        let path = |name: &Name| name.path.clone();
        let lists = writable().filter(|name| name.is_list());
        match &*self.verb {
            "append" => lists.map(path).collect(),
            "delete" => {
                let firsts = lists.map(|list| format!("{}.0", list.path));
                writable().filter(|name| name.is_item).map(path).chain(firsts).collect()
            }
            _ => writable().map(path).collect(),
        }
    }

    /// The variable that it changes.
    pub fn variable(&self) -> Option<&str> {
        self.arguments.get("variable")?.as_text()
    }

    /// A value of the type that its `to` or its `with` must have, if that is known.
    pub fn example(&self, names: &Names) -> Option<Value> {
        let value = names.example(self.variable()?)?;
        if self.verb == "append" { value.as_list()?.first().cloned() } else { Some(value) }
    }

    /// The wire for another variable. It keeps its value only if that is plainly of the right type.
    pub fn with_variable(&self, names: &Names, variable: &str) -> Self {
        let mut wire = self.clone();
        wire.arguments.insert("variable".to_owned(), variable.into());
        let (key, example) =
            (if self.verb == "append" { "with" } else { "to" }, wire.example(names));
        let sort = |example: &Option<Value>| example.as_ref().map(std::mem::discriminant);
        let is_kept = self.arguments.get(key).is_some_and(|given| {
            let is_likely =
                self.variable().map(|it| self.likely_value(names, it)).as_ref() == Some(given);
            let is_compound = matches!(example, Some(Value::List(_) | Value::Record(_)));
            !is_likely && !is_compound && sort(&example) == sort(&self.example(names))
        });
        if !is_kept {
            wire.arguments.insert(key.to_owned(), wire.likely_value(names, variable));
        }
        wire
    }

    /// What people most often do to such a variable: count it up, flip it, empty it, or add an item in reach.
    fn likely_value(&self, names: &Names, variable: &str) -> Value {
        let example = self.example(names);
        if self.verb == "append" {
            let is_candidate = |it: &&Name| {
                it.is_item || (!it.is_writable && matches!(it.example, Some(Value::Record(_))))
            };
            let item =
                names.iter().find(is_candidate).map(|it| template::of_expression(&it.path).into());
            return example.map(template::escaped).or(item).unwrap_or("".into());
        }
        match example {
            Some(Value::Number(_)) => template::of_expression(&format!("{variable} + 1")).into(),
            Some(Value::Flag(_)) => template::of_expression(&format!("not {variable}")).into(),
            Some(Value::List(_)) => Value::List(Vec::new()),
            Some(record @ Value::Record(_)) => template::escaped(record),
            Some(Value::Text(_)) | None => "".into(),
        }
    }

    /// The wire for a new variable of the scene, and the edit that makes the variable.
    pub fn with_new_variable(&self, editor: &Editor, owner: &[usize]) -> (Self, Edit) {
        let mut names = self.names(editor, owner);
        let (wish, value) = match &*self.verb {
            "assign" => ("count", Value::Number(0.0)),
            _ => ("items", Value::List(Vec::new())),
        };
        let name = Table::Scene.unused_name(editor.document(), &names.unused(wish));
        names.define(&name, Some(value.clone()), true, false);
        let path = if self.verb == "delete" { format!("{name}.0") } else { name.clone() };
        (self.with_variable(&names, &path), Edit::Variable(name, Some(value)))
    }

    /// The wire with another verb. If that needs a variable and none will do, an edit makes one.
    pub fn with_verb(&self, editor: &Editor, owner: &[usize], verb: &str) -> (Self, Option<Edit>) {
        let mut wire = Self { verb: verb.to_owned(), ..self.clone() };
        // These keys mean something else to each verb.
        wire.arguments.retain(|key, _| !["variable", "to", "with"].contains(&&**key));
        let described = editor.catalog().actions(None).iter().find(|it| it.name == verb);
        if !described
            .is_some_and(|it| it.arguments.iter().any(|field| field.kind == Kind::Variable))
        {
            return (wire, None);
        }
        let names = wire.names(editor, owner);
        match wire.variables(&names).first() {
            Some(variable) => (wire.with_variable(&names, variable), None),
            None => {
                let (wire, edit) = wire.with_new_variable(editor, owner);
                (wire, Some(edit))
            }
        }
    }

    /// The wire with its `each` giving one of its names another spelling.
    pub fn with_item_renamed(&self, from: &str, to: &str) -> Result<Self, Refusal> {
        let mut action = self.to_action(&mut |_| Ok(String::new()))?;
        let holder = Node { each: action.each.take(), ..template::holding(action) };
        let holder = template::with_item_renamed(holder, from, to)?;
        let renamed = holder.actions().map(|action| Self::new(&self.event, action)).next();
        let Self { arguments, guard, .. } = renamed.unwrap_or_default();
        let guard = guard.filter(|it| matches!(it, Guard::Template(_))).or(self.guard.clone());
        Ok(Self { arguments, guard, each: holder.each.map(|each| *each), ..self.clone() })
    }

    /// The nearest valid wire, after one choice in it has changed. What still fits is kept.
    pub(super) fn repaired(mut self, editor: &Editor, owner: &[usize]) -> Self {
        let suits = |target: &Target| {
            target.is_in_reach(editor, owner)
                && target.widget(editor).is_some_and(|it| it.action(&self.verb).is_some())
        };
        if editor.catalog().actions(None).iter().any(|it| it.name == self.verb) {
            self.target = None;
        } else if !self.target.as_ref().is_some_and(suits) {
            let mut nearest = Target::by_nearness(editor, owner).into_iter();
            self.target =
                nearest.find(|it| it.widget.action(&self.verb).is_some()).map(|it| it.target);
        }
        let given = std::mem::take(&mut self.arguments);
        // Twice, as the kind of `value` is known only once `property` is.
        for _ in 0..2 {
            for field in self.fields(editor) {
                let kept = given.get(field.name).filter(|it| field.kind.check(it).is_ok()).cloned();
                let value =
                    kept.or_else(|| field.required.then(|| self.first_value(editor, &field)));
                self.arguments.extend(value.map(|value| (field.name.to_owned(), value)));
            }
        }
        self.guard = self.guard.and_then(|guard| guard.repaired(editor, owner));
        self
    }

    /// What an argument starts as. For a property, that is what its target has now.
    fn first_value(&self, editor: &Editor, field: &Field) -> Value {
        let mut present = self.target.as_ref().map(|it| it.resolved(editor)).unwrap_or_default();
        let property = self.arguments.get("property").and_then(Value::as_text);
        let value = match (field.name, &field.kind) {
            ("value", _) => property.and_then(|name| present.remove(name)),
            ("property", Kind::Choice(names)) => {
                names.iter().find(|&&name| present.contains_key(name)).map(|&name| name.into())
            }
            ("name", _) if self.verb == "emit" => Some("done".into()),
            _ => None,
        };
        value.filter(|it| field.kind.check(it).is_ok()).unwrap_or_else(|| field.kind.example())
    }

    /// The action that it stands for. `id_of` gives the `id` of the node at a path.
    pub(super) fn to_action(
        &self,
        id_of: &mut dyn FnMut(&[usize]) -> Result<String, Refusal>,
    ) -> Result<Action, Refusal> {
        let Self { verb, target, arguments, guard, each, .. } = self.clone();
        let mut id = |target| match target {
            Target::Id(id) => Ok(id),
            Target::Node(path) => id_of(&path),
        };
        let target = target.map(&mut id).transpose()?;
        let condition = match guard {
            None => None,
            Some(Guard::Template(template)) => Some(Condition::Template(template)),
            Some(Guard::Property(PropertyTest { target, property, test })) => {
                Some(Condition::Property { target: id(target)?, property, test })
            }
        };
        Ok(Action { verb, target, arguments, condition, each: each.map(Box::new) })
    }
}
