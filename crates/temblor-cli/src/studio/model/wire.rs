//! "On this event, do this to that": actions as menus make them, and what the menus can offer.

use temblor_scene::{
    Action, ActionType, Condition, Field, Kind, Properties, Property, Role, Test, Value,
};

use super::{Editor, NodePath, Refusal, nodes};

/// An action with its event. It refers to nodes by path, as they need have no `id` yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Wire {
    /// When it is done.
    pub event: String,
    /// What is done.
    pub verb: String,
    /// What it is done to, if it is done to something.
    pub target: Option<NodePath>,
    /// The verb's other keys.
    pub arguments: Properties,
    /// What must hold for it to be done.
    pub guard: Option<Guard>,
}

/// The condition of a [`Wire`].
#[derive(Clone, Debug, PartialEq)]
pub struct Guard {
    /// The node to look at.
    pub target: NodePath,
    /// The property to look at, if not the widget's value.
    pub property: Option<String>,
    /// What must be true of it.
    pub test: Test,
}

impl Wire {
    /// The actions of the node at `path`.
    pub fn of(editor: &Editor, path: &[usize]) -> Vec<Self> {
        let all = nodes(editor.root());
        let path_to = |id: &String| {
            all.iter().find(|(_, node)| node.id.as_ref() == Some(id)).map(|(path, _)| path.clone())
        };
        let wire = |event: &String, action: &Action| Self {
            event: event.clone(),
            verb: action.verb.clone(),
            target: action.target.as_ref().and_then(path_to),
            arguments: action.arguments.clone(),
            guard: action.condition.clone().and_then(|condition| {
                let Condition::Property { target, property, test } = condition else { return None };
                Some(Guard { target: path_to(&target)?, property, test })
            }),
        };
        let events = editor.root().descendant(path).into_iter().flat_map(|node| &node.on);
        events.flat_map(|(event, actions)| actions.iter().map(|it| wire(event, it))).collect()
    }

    /// A likely first action for a node: its main event sets off the nearest shaker, or other decorator.
    pub fn suggested(editor: &Editor, path: &[usize]) -> Option<Self> {
        let event = editor.node(path)?.1.events.first()?.name.to_owned();
        let is_decorator =
            |it: &NodePath| editor.node(it).is_some_and(|it| it.1.role == Role::Decorator);
        let is_shaker =
            |it: &NodePath| editor.node(it).is_some_and(|it| it.1.action("shake").is_some());
        let others = by_nearness(editor, path).into_iter().filter(|other| other != path);
        let target = others.into_iter().filter(is_decorator).min_by_key(|it| !is_shaker(it));
        let widget =
            target.as_ref().and_then(|target| editor.node(target)).map(|(_, widget)| widget);
        let verb = editor.catalog().actions(widget).first()?.name.to_owned();
        Some(Self { event, verb, target, arguments: Properties::new(), guard: None })
    }

    /// All that can be done to something in the scene, or to nothing.
    pub fn verbs(editor: &Editor) -> Vec<&ActionType> {
        let used = |name| editor.root().descendants().any(|node| node.type_name == name);
        let types = editor.catalog().types().filter(|widget| used(widget.name)).map(Some);
        let mut verbs: Vec<_> =
            types.chain([None]).flat_map(|it| editor.catalog().actions(it)).collect();
        verbs.sort_by_key(|verb| verb.name);
        verbs.dedup_by_key(|verb| verb.name);
        verbs
    }

    /// The nodes that its verb can be done to.
    pub fn targets(&self, editor: &Editor) -> Vec<NodePath> {
        let paths = nodes(editor.root()).into_iter().map(|(path, _)| path);
        paths.filter(|path| self.suits(editor, path)).collect()
    }

    /// The keys that its verb takes.
    pub fn fields(&self, editor: &Editor) -> Vec<Field> {
        let action = Action {
            verb: self.verb.clone(),
            arguments: self.arguments.clone(),
            ..Action::default()
        };
        let target = self.target.as_ref().and_then(|path| editor.node(path));
        editor.catalog().arguments(&action, target.map(|(_, widget)| widget))
    }

    /// The nearest valid wire, after one choice in it has changed. What still fits is kept.
    pub(super) fn repaired(mut self, editor: &Editor, owner: &[usize]) -> Self {
        if !self.target.as_ref().is_some_and(|target| self.suits(editor, target)) {
            self.target = by_nearness(editor, owner).into_iter().find(|it| self.suits(editor, it));
        }
        let present = self.target.as_ref().map(|path| editor.resolved(path)).unwrap_or_default();
        let given = std::mem::take(&mut self.arguments);
        // Twice, as the kind of `value` is known only once `property` is.
        for _ in 0..2 {
            for field in self.fields(editor) {
                let fits = |value: &&Value| field.kind.check(value).is_ok();
                let property = self.arguments.get("property").and_then(Value::as_text);
                let start = match (field.name, &field.kind) {
                    ("value", _) => {
                        property.and_then(|name| present.get(name)).filter(fits).cloned()
                    }
                    ("property", Kind::Choice(names)) => names
                        .iter()
                        .find(|&&name| present.contains_key(name))
                        .map(|&name| name.into()),
                    _ => None,
                };
                let start = field.required.then(|| start.unwrap_or_else(|| field.kind.example()));
                if let Some(value) = given.get(field.name).filter(fits).cloned().or(start) {
                    self.arguments.insert(field.name.to_owned(), value);
                }
            }
        }
        self.guard = self.guard.and_then(|guard| guard.repaired(editor));
        self
    }

    fn suits(&self, editor: &Editor, path: &[usize]) -> bool {
        editor.node(path).is_some_and(|(_, widget)| widget.action(&self.verb).is_some())
    }

    /// The action that it stands for. `id_of` gives the `id` of the node at a path.
    pub(super) fn to_action(
        &self,
        id_of: &mut dyn FnMut(&[usize]) -> Result<String, Refusal>,
    ) -> Result<Action, Refusal> {
        let target = self.target.as_ref().map(|path| id_of(path)).transpose()?;
        let condition = self.guard.clone().map(|Guard { target, property, test }| {
            id_of(&target).map(|target| Condition::Property { target, property, test })
        });
        let (verb, arguments) = (self.verb.clone(), self.arguments.clone());
        Ok(Action { verb, target, arguments, condition: condition.transpose()?, each: None })
    }
}

impl Guard {
    /// A test of a node's value, for an [`Edit::Wire`](super::Edit::Wire) to repair if it does not suit the node.
    pub fn on(target: NodePath) -> Self {
        Self { target, property: None, test: Test::Empty(true) }
    }

    /// The properties that it could look at.
    pub fn properties<'a>(&self, editor: &'a Editor) -> Vec<&'a Property> {
        let all = editor.node(&self.target).into_iter().flat_map(|(_, widget)| &widget.properties);
        all.filter(|property| property.is_readable()).collect()
    }

    /// The property that it looks at.
    pub fn subject<'a>(&self, editor: &'a Editor) -> Option<&'a Property> {
        let name = self.property.as_deref().or(editor.node(&self.target)?.1.value)?;
        self.properties(editor).into_iter().find(|property| property.name == name)
    }

    /// One of each sort of test that suits the property, with the present operand where that fits.
    pub fn tests(&self, editor: &Editor) -> Vec<Test> {
        let Some(Property { field, .. }) = self.subject(editor) else { return Vec::new() };
        let operand = (!matches!(self.test, Test::Empty(_))).then(|| self.test.entry().1);
        let mut values =
            operand.into_iter().chain(editor.resolved(&self.target).remove(field.name));
        let value = values.find(|it| field.kind.check(it).is_ok()).unwrap_or(field.kind.example());
        let mut tests = Vec::new();
        if field.default.is_none() || matches!(field.kind, Kind::Text | Kind::List(_)) {
            tests.extend([Test::Empty(true), Test::Empty(false)]);
        }
        tests.extend([Test::Equals(value.clone()), Test::NotEquals(value.clone())]);
        if field.kind.is_sort_of(&Value::Number(0.0)) {
            let bound = self.test.entry().1.as_number().or(value.as_number()).unwrap_or(0.0);
            tests.extend([Test::Above(bound), Test::Below(bound)]);
        }
        tests
    }

    fn repaired(mut self, editor: &Editor) -> Option<Self> {
        if self.subject(editor).is_none() {
            self.property = None;
        }
        if self.subject(editor).is_none() {
            self.property = Some(self.properties(editor).first()?.name.to_owned());
        }
        let tests = self.tests(editor);
        let same_sort = |test: &&Test| test.entry().0 == self.test.entry().0;
        if !tests.contains(&self.test) {
            self.test = tests.iter().find(same_sort).or(tests.first())?.clone();
        }
        Some(self)
    }
}

/// Every node's path, those that share the most ancestors with `path` first.
fn by_nearness(editor: &Editor, path: &[usize]) -> Vec<NodePath> {
    let mut all: Vec<_> = nodes(editor.root()).into_iter().map(|(path, _)| path).collect();
    all.sort_by_key(|other| {
        let shared = other.iter().zip(path).take_while(|(a, b)| a == b).count();
        (std::cmp::Reverse(shared), other.len())
    });
    all
}
