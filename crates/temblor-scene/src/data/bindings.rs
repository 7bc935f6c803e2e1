//! Gives a property the value of a template.

use std::path::{Component, Path};
use std::rc::Rc;

use super::{Failure, Reader, Scope};
use crate::suggest::quoted;
use crate::template::{Template, Type, printed};
use crate::{Assets, Kind, Property, Value};

/// One entry of a node's `bind`.
pub(crate) struct Binding {
    /// The property's index among those of the widget.
    pub property: usize,
    pub template: Rc<Template>,
    pub scope: Rc<Scope>,
}

impl Binding {
    /// The outer failure is the template's. The inner one is a value that the property does not take.
    pub(crate) fn evaluate(
        &self,
        property: &Property,
        reader: &Reader,
        assets: Option<&Assets>,
    ) -> Result<Result<Value, String>, Failure> {
        let mut value =
            reader.template(&self.template, &self.scope, property.kind == Kind::Markup)?;
        Ok(fit(&property.kind, &mut value, assets).map(|()| value))
    }
}

/// Whether a property of this kind can follow a template of this type.
pub(crate) fn takes(kind: &Kind, given: &Type) -> bool {
    let is_shown_as_text =
        matches!((kind, given), (Kind::Text | Kind::Markup, Type::Number | Type::Flag));
    is_shown_as_text || given.blank().is_none_or(|value| kind.is_sort_of(&value))
}

/// Makes data into a value of `kind`, or says why it is none.
pub(crate) fn fit(kind: &Kind, value: &mut Value, assets: Option<&Assets>) -> Result<(), String> {
    adjust(kind, value);
    // Data can come from the user, who must not be able to show any file on the machine.
    let mut outside = None;
    kind.visit_files(value, &mut |name, _| {
        let path = name.replace('\\', "/");
        let goes_down = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        if !Path::new(&path).components().all(goes_down) {
            outside = Some(format!(
                "{} is outside the scene's folder, where a bound file must be",
                quoted(name)
            ));
        }
    });
    outside.map_or_else(|| kind.verify(value, assets).map_err(|mismatch| mismatch.message), Err)
}

/// Brings numbers into range, and writes them out where text is wanted.
fn adjust(kind: &Kind, value: &mut Value) {
    match (kind, &mut *value) {
        (Kind::Number(range), Value::Number(number)) => {
            *number = number.clamp(*range.start(), *range.end())
        }
        (Kind::Whole(range), Value::Number(number)) => {
            *number = number.round().clamp(*range.start(), *range.end());
        }
        (Kind::Text, Value::Number(_) | Value::Flag(_)) => {
            *value = printed(value.clone()).unwrap_or_default().into();
        }
        (Kind::List(item), Value::List(items)) => items.iter_mut().for_each(|it| adjust(item, it)),
        (Kind::Tuple(parts), Value::List(items)) => {
            parts.iter().zip(items).for_each(|(part, item)| adjust(&part.1, item));
        }
        (Kind::Record(fields), Value::Record(record)) => {
            for field in fields {
                record.get_mut(field.name).into_iter().for_each(|it| adjust(&field.kind, it));
            }
        }
        (Kind::Either(kinds), _) => {
            let is_valid = kind.check(value).is_ok();
            if let Some(kind) = kinds.iter().find(|kind| !is_valid && kind.is_sort_of(value)) {
                adjust(kind, value);
            }
        }
        _ => {}
    }
}
