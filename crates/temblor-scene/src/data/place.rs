//! Changes variables, and keeps them within their types and the limits.

use std::rc::Rc;

use temblor::Ui;

use super::scope::{Source, Variable, missing};
use super::{Cost, Failure, Name, Reader, Scope, weight};
use crate::Value;
use crate::limits::MAX_VALUE_NESTING;
use crate::suggest::quoted;
use crate::template::Type;

/// A variable, or a part of one.
pub(crate) struct Place {
    variable: Rc<Name>,
    /// The fields and indices on the way down from the variable.
    steps: Vec<String>,
    /// What the scene calls it.
    way: String,
}

impl Place {
    /// Where the value at a way such as `line.count` is kept.
    pub(crate) fn of(way: &str, scope: &Scope, reader: &Reader) -> Result<Self, Failure> {
        let mut steps = way.split('.');
        let name = scope.name(steps.next().unwrap_or_default())?;
        let start = match &name.source {
            Source::Variable(_) => {
                Self { variable: Rc::clone(name), steps: Vec::new(), way: String::new() }
            }
            Source::Item(items, row) => items.place_of(row, reader)?,
            _ => return Err(format!("{} cannot be changed", quoted(way)).into()),
        };
        Ok(Self { way: way.to_owned(), ..steps.map(str::to_owned).fold(start, Self::then) })
    }

    pub(super) fn then(mut self, step: String) -> Self {
        self.steps.push(step);
        self
    }

    pub(crate) fn assign(&self, ui: &mut Ui, value: Value) -> Result<(), Failure> {
        let former = self.find(ui, &self.steps).ok();
        if former == Some(&value) {
            return Ok(());
        }
        let Some((last, outer)) = self.steps.split_last().filter(|_| former.is_none()) else {
            let former = weight(former.ok_or_else(|| missing(&self.way))?);
            self.make_room(&value, &self.its_type()?, 0, former)?;
            *self.find_mut(ui, &self.steps)? = value;
            return Ok(());
        };
        self.find(ui, outer)?.as_record().ok_or_else(|| missing(&self.way))?;
        self.make_room(&value, &self.its_type()?, 0, 0)?;
        if let Value::Record(record) = self.find_mut(ui, outer)? {
            record.insert(last.clone(), value);
        }
        Ok(())
    }

    pub(crate) fn append(&self, ui: &mut Ui, item: Value) -> Result<(), Failure> {
        let not_a_list = || format!("wrong type: {} is not a list", quoted(&self.way));
        self.find(ui, &self.steps)?.as_list().ok_or_else(not_a_list)?;
        self.make_room(&item, &self.its_type()?.item()?, 1, 0)?;
        if let Value::List(items) = self.find_mut(ui, &self.steps)? {
            items.push(item);
        }
        Ok(())
    }

    pub(crate) fn delete(&self, ui: &mut Ui) -> Result<(), Failure> {
        let freed = weight(self.find(ui, &self.steps)?);
        if let Some((last, outer)) = self.steps.split_last()
            && let Ok(index) = last.parse()
            && let Value::List(items) = self.find_mut(ui, outer)?
        {
            items.remove(index);
            return self.resize(0, freed);
        }
        Err(format!("{} is not an item of a list", quoted(&self.way)).into())
    }

    fn variable(&self) -> &Variable {
        self.variable.as_variable().expect("a place starts at a variable")
    }

    fn its_type(&self) -> Result<Type, String> {
        self.steps
            .iter()
            .try_fold(self.variable().its_type.clone(), |outer, step| outer.member(step))
    }

    /// Checks a value that is to go `deeper` levels below this place, where it frees `freed` bytes.
    fn make_room(
        &self,
        value: &Value,
        wanted: &Type,
        deeper: usize,
        freed: u64,
    ) -> Result<(), Failure> {
        wanted.admit_value(value).map_err(|why| format!("{}: {why}", quoted(&self.way)))?;
        if self.steps.len() + deeper + levels(value) > MAX_VALUE_NESTING {
            return Err(Failure::value_too_deep());
        }
        self.resize(weight(value), freed)
    }

    fn resize(&self, added: u64, freed: u64) -> Result<(), Failure> {
        let growth = &self.variable().growth;
        growth.set(Cost {
            bytes: (growth.get().bytes + added).saturating_sub(freed),
            ..Cost::default()
        })
    }

    fn find<'a>(&self, ui: &'a Ui, steps: &[String]) -> Result<&'a Value, Failure> {
        let inner = |outer: &'a Value, step: &String| outer.member(step);
        let whole = self.variable().signal.try_get(ui);
        whole
            .and_then(|whole| steps.iter().try_fold(whole, inner))
            .ok_or_else(|| missing(&self.way))
    }

    /// It wakes whatever reads the variable, so [`find`](Self::find) must have shown that the value is there.
    fn find_mut<'a>(&self, ui: &'a mut Ui, steps: &[String]) -> Result<&'a mut Value, Failure> {
        let inner = |outer: &'a mut Value, step: &String| match outer {
            Value::List(items) => items.get_mut(step.parse::<usize>().ok()?),
            Value::Record(record) => record.get_mut(step),
            _ => None,
        };
        steps
            .iter()
            .try_fold(&mut ui[self.variable().signal], inner)
            .ok_or_else(|| missing(&self.way))
    }
}

fn levels(value: &Value) -> usize {
    1 + value.members().map(levels).max().unwrap_or(0)
}
