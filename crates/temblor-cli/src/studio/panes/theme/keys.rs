//! The scene's `theme` as keys to change one at a time, whether the file has a name there or an object.

use std::rc::Rc;

use temblor_scene::{Catalog, Field, Kind, Properties, Value};

use crate::studio::model::{Edit, Editor};
use crate::studio::panes::form::{Setter, put_field};

pub(super) const THEME: &str = "theme";
pub(super) const BASE: &str = "base";
pub(super) const FILE: &str = "file";
pub(super) const COLORS: &str = "colors";
pub(super) const SKIN: &str = "skin";
const SYSTEM: &str = "system";

pub(super) struct ThemeKeys {
    given: Properties,
    /// Whether the scene follows the system while it has no theme. A fixed background chooses one.
    follows_system: bool,
}

/// The fields of the object that a value of this kind can be, or can list.
pub(super) fn fields_of(kind: &Kind) -> &[Field] {
    match kind {
        Kind::Record(fields) => fields,
        Kind::List(item) => fields_of(item),
        Kind::Either(kinds) => kinds.last().map_or(&[], fields_of),
        _ => &[],
    }
}

/// The keys of a theme.
pub(super) fn fields(catalog: &Catalog) -> &[Field] {
    catalog.settings().find(|field| field.name == THEME).map_or(&[], |it| fields_of(&it.kind))
}

impl ThemeKeys {
    pub(super) fn of(editor: &Editor) -> Self {
        let settings = &editor.document().settings;
        let given = match settings.get(THEME) {
            Some(Value::Record(keys)) => keys.clone(),
            name => name.into_iter().map(|name| (BASE.to_owned(), name.clone())).collect(),
        };
        let background = settings.get("background").and_then(Value::as_text);
        Self { given, follows_system: !background.is_some_and(|it| it.starts_with('#')) }
    }

    /// What the scene gives for a key. The base that [`object`](Self::object) adds does not count.
    pub(super) fn get(&self, key: &str) -> Option<&Value> {
        self.given.get(key).filter(|&value| Some(value) != self.implied(key).as_ref())
    }

    /// What a key stands for while it is not given, if the theme itself cannot tell.
    pub(super) fn implied(&self, key: &str) -> Option<Value> {
        let has_no_other = self.given.is_empty() || self.given.contains_key(BASE);
        (key == BASE && self.follows_system && has_no_other).then(|| SYSTEM.into())
    }

    /// The object that says what the scene's theme does now. With no base, an object starts from the
    /// light theme, so a scene that follows the system has to say so.
    pub(super) fn object(&self) -> Properties {
        let mut keys = self.given.clone();
        if keys.is_empty() && self.follows_system {
            keys.insert(BASE.to_owned(), SYSTEM.into());
        }
        keys
    }

    pub(super) fn setter(self: &Rc<Self>, key: &'static str) -> Setter {
        let keys = Rc::clone(self);
        Rc::new(move |value| Edit::set(None, THEME, keys.with(key, value)).into())
    }

    pub(super) fn color_setter(self: &Rc<Self>, role: &str) -> Setter {
        let colors = self.get(COLORS).and_then(Value::as_record).cloned().unwrap_or_default();
        put_field(&self.setter(COLORS), &Rc::new(colors), role)
    }

    /// The shortest `theme` that has this one change.
    fn with(&self, key: &str, value: Option<Value>) -> Option<Value> {
        let is_empty = |value: &Value| match value {
            Value::Record(keys) => key == COLORS && keys.is_empty(),
            other => other.as_list().is_some_and(<[_]>::is_empty),
        };
        let mut keys = self.object();
        match value.filter(|value| !is_empty(value)) {
            Some(value) => {
                // A base would replace all that the file gives, so each takes the other's place.
                if [BASE, FILE].contains(&key) {
                    keys.retain(|key, _| key != BASE && key != FILE);
                }
                keys.insert(key.to_owned(), value);
            }
            None => {
                keys.remove(key);
                if [BASE, FILE].contains(&key) && self.follows_system && !keys.contains_key(FILE) {
                    keys.entry(BASE.to_owned()).or_insert(SYSTEM.into());
                }
            }
        }
        match (keys.len(), keys.get(BASE)) {
            (0, _) => None,
            (1, Some(base)) if self.follows_system && base.as_text() == Some(SYSTEM) => None,
            (1, Some(base)) => Some(base.clone()),
            _ => Some(Value::Record(keys)),
        }
    }
}
