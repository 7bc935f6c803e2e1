//! The names and `id`s in reach of a node. The scene, each use and each copy of a repeated node has a scope.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::{Rc, Weak};

use temblor::{Locale, NodeId, Readable, Signal};

use super::{Charge, Engine, Failure, Items, Reader, Row};
use crate::suggest::quoted;
use crate::template::{Dynamic, Type, from_dynamic, printed, to_dynamic};
use crate::{Action, Value, WidgetType};

type ActionsByEvent = BTreeMap<String, Vec<Action>>;

#[derive(Default)]
pub(crate) struct Scope {
    pub outer: Option<Rc<Scope>>,
    pub names: HashMap<String, Rc<Name>>,
    pub targets: RefCell<HashMap<String, Target>>,
    /// For a use: its actions for the component's events, and the scope that they are written in.
    pub listeners: Option<(ActionsByEvent, Rc<Scope>)>,
}

/// A node that has an `id`.
#[derive(Clone)]
pub(crate) struct Target {
    pub node: NodeId,
    pub widget: Rc<WidgetType>,
    /// The scope of its component, if it is a use.
    pub inside: Weak<Scope>,
}

/// What one name stands for.
pub(crate) struct Name {
    pub(super) source: Source,
    last: RefCell<Last>,
}

pub(super) enum Source {
    Fixed,
    Variable(Variable),
    Parameter(Parameter),
    Item(Rc<Items>, Rc<Row>),
    Index(Rc<Items>, Rc<Row>),
}

pub(crate) struct Variable {
    pub signal: Signal<Value>,
    /// The type that its value always has.
    pub its_type: Type,
    /// What actions have added to its size.
    pub growth: Charge,
}

pub(super) struct Parameter {
    given: Value,
    scope: Rc<Scope>,
    /// The names that the templates in `given` read.
    inputs: Vec<Rc<Name>>,
    its_type: Type,
}

#[derive(Clone)]
pub(crate) struct Reading {
    pub value: Dynamic,
    /// It grows whenever the value may have changed.
    pub revision: u64,
}

/// The last value that was worked out for a name, and what it was worked out from.
struct Last {
    value: Result<Dynamic, Failure>,
    revision: u64,
    /// The sum of the inputs' revisions, and the locale.
    inputs: Option<(u64, Locale)>,
    /// The reader that has last found it up to date.
    reader: u64,
}

impl Scope {
    pub(crate) fn inside(outer: &Rc<Self>) -> Self {
        Self { outer: Some(Rc::clone(outer)), ..Self::default() }
    }

    /// Itself, and then each scope around it.
    pub(crate) fn outwards(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |scope| scope.outer.as_deref())
    }

    pub(crate) fn add(&mut self, name: &str, meaning: Name) {
        self.names.insert(name.to_owned(), Rc::new(meaning));
    }

    pub(crate) fn name(&self, name: &str) -> Result<&Rc<Name>, Failure> {
        let found = self.outwards().find_map(|scope| scope.names.get(name));
        found.ok_or_else(|| format!("unknown variable {}", quoted(name)).into())
    }

    pub(crate) fn target(&self, id: &str) -> Option<Target> {
        self.outwards().find_map(|scope| scope.targets.borrow().get(id).cloned())
    }

    /// A copy of the value at a way such as `order.name`.
    pub(crate) fn value(&self, way: &str, reader: &Reader) -> Result<Value, Failure> {
        from_dynamic(&self.read(way, reader)?.value)
    }

    /// The value at a way such as `order.name`.
    pub(crate) fn read(&self, way: &str, reader: &Reader) -> Result<Reading, Failure> {
        let mut steps = way.split('.');
        let mut reading = self.name(steps.next().unwrap_or_default())?.read(reader)?;
        for step in steps {
            let by_index =
                step.parse().ok().and_then(|it| reading.value.get_item_by_index(it).ok());
            let found = by_index
                .filter(|it| !it.is_undefined())
                .or_else(|| reading.value.get_attr(step).ok());
            reading.value = found.filter(|it| !it.is_undefined()).ok_or_else(|| missing(way))?;
        }
        Ok(reading)
    }
}

pub(super) fn missing(way: &str) -> Failure {
    format!("there is nothing at {}", quoted(way)).into()
}

impl Name {
    pub(super) fn new(source: Source) -> Self {
        let value = Err("it has no value".to_owned().into());
        Self { source, last: RefCell::new(Last { value, revision: 0, inputs: None, reader: 0 }) }
    }

    pub(crate) fn fixed(value: &Value) -> Self {
        let name = Self::new(Source::Fixed);
        name.last.borrow_mut().value = Ok(to_dynamic(value));
        name
    }

    /// A name with no value, for the item of a copy that stands in for an empty list.
    pub(super) fn absent() -> Self {
        Self::new(Source::Fixed)
    }

    pub(crate) fn variable(signal: Signal<Value>, its_type: Type, engine: &Engine) -> Self {
        Self::new(Source::Variable(Variable { signal, its_type, growth: engine.budget.sibling() }))
    }

    /// A parameter that follows `given`, which is written in `scope`.
    pub(super) fn parameter(
        given: &Value,
        default: &Value,
        scope: &Rc<Scope>,
        engine: &Engine,
    ) -> Result<Self, Failure> {
        let mut inputs = Vec::new();
        for source in given.texts().filter(|text| text.contains("{{")) {
            for name in &engine.template(source)?.names {
                inputs.push(Rc::clone(scope.name(name)?));
            }
        }
        let (given, scope, its_type) = (given.clone(), Rc::clone(scope), Type::sort_of(default));
        Ok(Self::new(Source::Parameter(Parameter { given, scope, inputs, its_type })))
    }

    pub(crate) fn as_variable(&self) -> Option<&Variable> {
        if let Source::Variable(variable) = &self.source { Some(variable) } else { None }
    }

    pub(crate) fn read(&self, reader: &Reader) -> Result<Reading, Failure> {
        match &self.source {
            Source::Fixed => {}
            Source::Variable(variable) => self.refresh_variable(variable, reader),
            Source::Parameter(parameter) => self.refresh_parameter(parameter, reader)?,
            Source::Item(items, row) => {
                let revision = items.refresh(reader)?;
                return Ok(Reading { value: row.item(), revision });
            }
            Source::Index(items, row) => {
                let revision = items.refresh(reader)?;
                return Ok(Reading { value: row.last_index().into(), revision });
            }
        }
        let last = self.last.borrow();
        Ok(Reading { value: last.value.clone()?, revision: last.revision })
    }

    /// A variable that has gone with its use keeps its last value, for the actions that are still running.
    fn refresh_variable(&self, Variable { signal, .. }: &Variable, reader: &Reader) {
        let Some((ui, value)) = reader.ui.and_then(|ui| Some((ui, signal.try_get(ui)?))) else {
            return;
        };
        let (mut last, revision) = (self.last.borrow_mut(), signal.version(ui) + 1);
        if last.revision != revision {
            // If this is too much, the next expression finds that out.
            _ = reader.spend_on(value);
            (last.value, last.revision) = (Ok(to_dynamic(value)), revision);
        }
    }

    fn refresh_parameter(&self, parameter: &Parameter, reader: &Reader) -> Result<(), Failure> {
        // Without this, parameters that each read two others would take exponential time.
        if self.last.borrow().reader == reader.serial {
            return Ok(());
        }
        reader.spend(parameter.inputs.len() as u64)?;
        let revisions = parameter.inputs.iter().map(|input| Ok(input.read(reader)?.revision));
        let inputs = Some((revisions.sum::<Result<u64, Failure>>()?, reader.locale.clone()));
        if self.last.borrow().inputs != inputs {
            let value = match parameter.evaluate(reader) {
                Err(failure) if failure.is_limit => return Err(failure),
                value => value,
            };
            let mut last = self.last.borrow_mut();
            (last.value, last.inputs, last.revision) = (value, inputs, last.revision + 1);
        }
        self.last.borrow_mut().reader = reader.serial;
        Ok(())
    }
}

impl Parameter {
    fn evaluate(&self, reader: &Reader) -> Result<Dynamic, Failure> {
        // A list or a record that is only handed on is shared, however many uses get it.
        if let (Value::Text(source), Type::List(_) | Type::Record(_)) =
            (&self.given, &self.its_type)
        {
            let template = reader.engine.template(source)?;
            if let Some(lookup) = template.alone().filter(|expression| expression.is_lookup) {
                return reader.expression(lookup, &reader.context(&template, &self.scope)?);
            }
        }
        let mut value = reader.value(&self.given, &self.scope)?;
        if self.its_type == Type::Text {
            value = printed(value)?.into();
        }
        self.its_type.admit_sort(&Type::sort_of(&value))?;
        Ok(to_dynamic(&value))
    }
}
