//! A scene's data as it runs: the names in reach of each node, their values, and what they cost.
//!
//! Only variables are signals. A parameter or an item of a list is worked out from them when it is
//! read, so it is never out of date, even between two actions of one event. Reading one reads the
//! signals behind it, and that is how a binding comes to follow them.
//!
//! None of this needs widgets. The checker expands a scene with the same code as the builder does,
//! with fixed values in place of the signals.

mod bindings;
mod budget;
mod expansion;
mod items;
mod place;
mod reader;
mod scope;

pub(crate) use bindings::{Binding, fit, takes};
pub(crate) use budget::{Charge, Cost, VALUE_BYTES, weight};
pub(crate) use expansion::{Expanded, Expander, Site, SourceNode};
pub(crate) use items::{Items, Row};
pub(crate) use place::Place;
pub(crate) use reader::{BYTES_PER_STEP, Engine, Reader};
pub(crate) use scope::{Name, Scope, Target};

use crate::limits::{MAX_VALUE_BYTES, MAX_VALUE_NESTING};

/// Why a value could not be worked out or kept.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub message: String,
    /// Whether a limit was passed. Any other failure may go away as the variables change.
    pub is_limit: bool,
}

impl Failure {
    pub(crate) fn limit(message: String) -> Self {
        Self { message, is_limit: true }
    }

    pub(crate) fn value_too_large() -> Self {
        let limit = MAX_VALUE_BYTES >> 20;
        Self::limit(format!(
            "a value has too much text or too many items; the limit is {limit} MiB"
        ))
    }

    pub(crate) fn value_too_deep() -> Self {
        Self::limit(format!(
            "a value is nested too deeply; the limit is {MAX_VALUE_NESTING} levels"
        ))
    }
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self { message, is_limit: false }
    }
}
