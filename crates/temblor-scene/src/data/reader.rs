//! Works out the values of templates.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use temblor::{Locale, Markup, Ui};

use super::budget::too_much_work;
use super::{Charge, Failure, Scope, weight};
use crate::limits::MAX_VALUE_BYTES;
use crate::template::{
    Dynamic, Expression, Language, Part, Template, Translations, from_dynamic, printed,
};
use crate::{Document, Value};

/// How many bytes that are made or copied count as one step of work.
pub(crate) const BYTES_PER_STEP: u64 = 64;

/// What all the templates of one scene share.
pub(crate) struct Engine {
    pub translations: Arc<Translations>,
    /// The share from which the others are made.
    pub budget: Charge,
    templates: RefCell<HashMap<String, Rc<Template>>>,
    readers: Cell<u64>,
}

/// One look at a scene's data, during which no variable changes. It counts the work that is done.
pub(crate) struct Reader<'a> {
    pub engine: &'a Engine,
    /// There is none while a scene is only being checked.
    pub ui: Option<&'a Ui>,
    pub locale: &'a Locale,
    /// No two readers of a scene have the same number, and none has 0.
    pub serial: u64,
    work: Cell<u64>,
    allowance: u64,
}

impl Engine {
    pub(crate) fn new(document: &Document) -> Self {
        Self {
            translations: Arc::new(Translations::new(&document.translations)),
            budget: Charge::default(),
            templates: RefCell::default(),
            readers: Cell::new(0),
        }
    }

    /// A reader that starts no expression once it has done `allowance` steps of work.
    pub(crate) fn reader<'a>(
        &'a self,
        ui: Option<&'a Ui>,
        locale: &'a Locale,
        allowance: u64,
    ) -> Reader<'a> {
        self.readers.set(self.readers.get() + 1);
        Reader {
            engine: self,
            ui,
            locale,
            serial: self.readers.get(),
            work: Cell::new(0),
            allowance,
        }
    }

    pub(crate) fn template(&self, source: &str) -> Result<Rc<Template>, Failure> {
        if let Some(known) = self.templates.borrow().get(source) {
            return Ok(Rc::clone(known));
        }
        let template = Rc::new(Template::parse(source)?);
        self.templates.borrow_mut().insert(source.to_owned(), Rc::clone(&template));
        Ok(template)
    }
}

impl Reader<'_> {
    pub(crate) fn work(&self) -> u64 {
        self.work.get()
    }

    /// Counts work, and fails once there has been too much.
    pub(crate) fn spend(&self, steps: u64) -> Result<(), Failure> {
        self.work.set(self.work.get() + steps);
        if self.work.get() > self.allowance { Err(too_much_work()) } else { Ok(()) }
    }

    pub(crate) fn spend_on(&self, value: &Value) -> Result<(), Failure> {
        self.spend(weight(value) / BYTES_PER_STEP)
    }

    /// The value of a `to` or a `with`, in which each text is a template.
    pub(crate) fn value(&self, given: &Value, scope: &Scope) -> Result<Value, Failure> {
        Ok(match given {
            Value::Text(source) if source.contains("{{") => {
                self.template(&*self.engine.template(source)?, scope, false)?
            }
            Value::List(items) => Value::List(
                items.iter().map(|item| self.value(item, scope)).collect::<Result<_, _>>()?,
            ),
            Value::Record(record) => {
                let entries =
                    record.iter().map(|(key, it)| Ok((key.clone(), self.value(it, scope)?)));
                Value::Record(entries.collect::<Result<_, Failure>>()?)
            }
            plain => self.spend_on(plain).map(|()| plain.clone())?,
        })
    }

    /// The value of an `if`.
    pub(crate) fn holds(&self, source: &str, scope: &Scope) -> Result<bool, Failure> {
        let value = self.template(&*self.engine.template(source)?, scope, false)?;
        value.as_flag().ok_or_else(|| "wrong type: an `if` must be true or false".to_owned().into())
    }

    /// With `is_markup`, the result is text in which the tags of the expressions' values are escaped.
    pub(crate) fn template(
        &self,
        template: &Template,
        scope: &Scope,
        is_markup: bool,
    ) -> Result<Value, Failure> {
        let context = self.context(template, scope)?;
        let evaluate = |expression| {
            let value = from_dynamic(&self.expression(expression, &context)?);
            let value = value.inspect_err(|failure| {
                _ = self.spend(u64::from(failure.is_limit) * MAX_VALUE_BYTES / BYTES_PER_STEP);
            })?;
            self.spend_on(&value).map(|()| value)
        };
        if let Some(expression) = template.alone().filter(|_| !is_markup) {
            return evaluate(expression);
        }
        let mut text = String::new();
        for part in &template.parts {
            match part {
                Part::Text(plain) => {
                    self.spend(plain.len() as u64 / BYTES_PER_STEP)?;
                    text += plain;
                }
                Part::Expression(it) if is_markup => {
                    text += &Markup::escape(&printed(evaluate(it)?)?)
                }
                Part::Expression(it) => text += &printed(evaluate(it)?)?,
            }
            if text.len() as u64 > MAX_VALUE_BYTES {
                return Err(Failure::value_too_large());
            }
        }
        Ok(text.into())
    }

    /// The names that a template reads, with their values.
    pub(super) fn context(&self, template: &Template, scope: &Scope) -> Result<Dynamic, Failure> {
        let translations = Arc::clone(&self.engine.translations);
        let language = Dynamic::from_object(Language { locale: self.locale.clone(), translations });
        let mut pairs = vec![(Language::KEY, language)];
        for name in &template.names {
            let value = scope.name(name)?.read(self)?.value;
            // Fuel does not count the comparing of texts. Every name is read even so, for a binding to follow.
            _ = self.spend(value.as_str().map_or(0, str::len) as u64 / BYTES_PER_STEP);
            pairs.push((name, value));
        }
        Ok(Dynamic::from_pairs(pairs))
    }

    pub(super) fn expression(
        &self,
        expression: &Expression,
        context: &Dynamic,
    ) -> Result<Dynamic, Failure> {
        self.spend(1)?;
        let (outcome, work) = expression.evaluate(context);
        let spent = self.spend(work);
        outcome.and_then(|value| spent.map(|()| value))
    }
}
