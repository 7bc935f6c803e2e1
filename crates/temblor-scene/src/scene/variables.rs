//! A scene's variables, as Rust code sees them.

use std::any::Any;

use temblor::{Signal, Ui};

use super::Scene;
use crate::data::{Name, Place};
use crate::limits::MAX_WORK;
use crate::suggest::{quoted, unknown};
use crate::template::Type;
use crate::{Properties, SceneError, Value};

/// A type that a variable can have: `f64`, `String`, `bool`, `Vec<Value>` or [`Properties`].
pub trait VariableType: Any + Sized + sealed::Variant {}

mod sealed {
    use crate::Value;

    pub trait Variant {
        fn blank() -> Value;
        fn inside(value: &Value) -> &Self;
        fn inside_mut(value: &mut Value) -> &mut Self;
    }
}

const KEEPS_TYPE: &str = "a variable keeps its type";

macro_rules! variable_types {
    ($($type:ty => $variant:ident),+) => {$(
        impl VariableType for $type {}

        impl sealed::Variant for $type {
            fn blank() -> Value {
                Value::$variant(Self::default())
            }

            fn inside(value: &Value) -> &Self {
                if let Value::$variant(inner) = value { inner } else { unreachable!("{KEEPS_TYPE}") }
            }

            fn inside_mut(value: &mut Value) -> &mut Self {
                if let Value::$variant(inner) = value { inner } else { unreachable!("{KEEPS_TYPE}") }
            }
        }
    )+};
}

variable_types!(f64 => Number, String => Text, bool => Flag, Vec<Value> => List, Properties => Record);

impl Scene {
    /// One of the scene's variables, as a signal that lasts as long as the scene.
    ///
    /// It is an error if there is no such variable, or if it has another type.
    pub fn variable<T: VariableType>(&self, name: &str) -> Result<Signal<T>, SceneError> {
        let names = &self.0.expander.scope.names;
        let variable = names.get(name).and_then(|name| name.as_variable());
        let variable = variable.ok_or_else(|| {
            SceneError::plain(unknown("variable", name, names.keys().map(String::as_str)))
        })?;
        let verdict = Type::of(&T::blank()).admit_sort(&variable.its_type);
        verdict.map_err(|why| SceneError::plain(format!("{}: {why}", quoted(name))))?;
        Ok(variable.signal.field(T::inside, T::inside_mut))
    }

    /// The value of a variable of any type. A binding that calls this follows the variable.
    pub fn value(&self, ui: &Ui, name: &str) -> Option<Value> {
        self.0
            .expander
            .scope
            .names
            .get(name)
            .and_then(|name| Name::as_variable(name))?
            .signal
            .try_get(ui)
            .cloned()
    }

    /// Gives a value to a variable, or to a part of one such as `order.name`. Text in it stays text.
    ///
    /// It is an error if the value has the wrong type, and then nothing is changed.
    pub fn set_value(
        &self,
        ui: &mut Ui,
        way: &str,
        value: impl Into<Value>,
    ) -> Result<(), SceneError> {
        self.0.names.follow(way).map_err(SceneError::plain)?;
        let place = Place::of(way, &self.0.expander.scope, &self.reader(ui, self.root(), MAX_WORK));
        place
            .and_then(|place| place.assign(ui, value.into()))
            .map_err(|failure| SceneError::plain(failure.message))
    }

    /// The variables that no longer have their first values.
    pub(super) fn changed_variables(&self, ui: &Ui) -> Properties {
        let now = |(name, first): (&String, &Value)| {
            Some((name.clone(), self.value(ui, name).filter(|now| now != first)?))
        };
        self.0.first_values.iter().filter_map(now).collect()
    }
}
