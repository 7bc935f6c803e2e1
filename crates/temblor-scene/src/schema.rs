//! The JSON Schema of a catalog, for completion and hints in editors.

use std::collections::BTreeMap;

use serde_json::{Map, Value as Json, json};
use temblor::ColorRole;

use crate::describe::codec::milliseconds;
use crate::template::PLURAL_FORMS;
use crate::{Catalog, FORMAT, Field, Group, Kind, Role, SLOT, Test, USE, WidgetType};

const HEX_COLOR: &str = "^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$";

impl Catalog {
    /// The JSON Schema (draft 7) of scenes with these widgets.
    ///
    /// It allows every valid scene. What a schema cannot say, such as whether a target exists, is
    /// left to [`Document::check`](crate::Document::check).
    pub fn schema(&self) -> Json {
        let mut definitions = Map::new();
        for widget in self.types() {
            let schema = node(widget, &mut definitions);
            definitions.insert(format!("type.{}", widget.name), schema);
        }
        let mut names: Vec<_> = self.types().map(|widget| widget.name).collect();
        for (name, schema) in [(USE, use_node()), (SLOT, slot_node())] {
            if self.get(name).is_none() {
                definitions.insert(format!("type.{name}"), schema);
                names.push(name);
            }
        }
        let by_type = names.iter().map(|name| {
            json!({
                "if": { "properties": { "type": { "const": name } }, "required": ["type"] },
                "then": reference(&format!("type.{name}")),
            })
        });
        let any_node = json!({
            "type": "object",
            "required": ["type"],
            "properties": { "type": { "description": "The type of widget.", "enum": names } },
            "allOf": by_type.collect::<Json>(),
        });
        definitions.insert("node".to_owned(), any_node);
        definitions.insert("action".to_owned(), self.action_schema());
        definitions.insert("each".to_owned(), each());
        definitions.insert("step".to_owned(), self.step_schema());

        let mut schema = object(self.settings());
        schema["properties"]["format"] =
            json!({ "description": "The format's version.", "const": FORMAT });
        schema["properties"]["root"] = reference("node");
        schema["properties"]["variables"] = values("The variables, with their first values.");
        schema["properties"]["translations"] = translations();
        schema["properties"]["components"] = components();
        schema["required"] = json!(["format", "root"]);
        schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
        schema["title"] = "Temblor scene".into();
        schema["definitions"] = definitions.into();
        schema
    }

    fn step_schema(&self) -> Json {
        let time = |name, help| Field::new(name, help, milliseconds().kind);
        let only = |name, help| object([time(name, help).required()].iter());
        let mut action = self.action_schema();
        let help = "Whether the next step waits for the effects that this starts.";
        action["properties"]["wait"] =
            json!({ "description": help, "type": "boolean", "default": true });
        let mut together =
            object([time("stagger_ms", "The time between the starts of its steps.")].iter());
        together["properties"]["together"] = steps("Steps that are taken at the same time.");
        together["required"] = json!(["together"]);
        json!({ "anyOf": [
            action,
            only("wait_ms", "The time to wait."),
            only("hit_stop_ms", "How long to stop all time for."),
            together,
            steps("Steps that are taken in turn."),
        ] })
    }

    fn action_schema(&self) -> Json {
        let all = self.types().map(Some).chain([None]).flat_map(|target| self.actions(target));
        let mut verbs = BTreeMap::new();
        let mut keys = Map::new();
        for action in all {
            verbs.entry(action.name).or_insert(action.help);
            for argument in &action.arguments {
                // Its kind depends on the verb and on the target's type.
                keys.entry(argument.name).or_insert(json!({ "description": argument.help }));
            }
        }
        let verbs = verbs.iter().map(|(name, help)| json!({ "const": name, "description": help }));
        let id = json!({ "description": "The `id` of a node.", "type": "string" });
        let tests = Test::KEYS.map(|key| json!({ "required": [key] }));
        keys.insert("do".to_owned(), json!({ "anyOf": verbs.collect::<Json>() }));
        keys.insert("value".to_owned(), json!({ "description": "The property's new value." }));
        keys.insert("target".to_owned(), id.clone());
        let condition = json!({
            "description": "What must hold for the action to be done.",
            "type": "object",
            "properties": {
                "target": id,
                "property": { "description": "The key to test, if not the widget's value.", "type": "string" },
                "empty": { "type": "boolean" },
                "equals": {},
                "not_equals": {},
                "above": { "type": "number" },
                "below": { "type": "number" },
            },
            "required": ["target"],
            "oneOf": tests,
            "additionalProperties": false,
        });
        let template = text("A template that must be true, such as \"{{ n < 4 }}\".");
        keys.insert("if".to_owned(), json!({ "anyOf": [template, condition] }));
        keys.insert("each".to_owned(), reference("each"));
        json!({ "type": "object", "properties": keys, "required": ["do"], "additionalProperties": false })
    }
}

/// The keys that all types share are put in `definitions`, once.
fn node(widget: &WidgetType, definitions: &mut Map<String, Json>) -> Json {
    let mut keys = Map::new();
    for property in &widget.properties {
        let mut schema = field(property);
        let shared = format!("key.{}", property.name);
        if property.group != Group::Own
            && *definitions.entry(&shared).or_insert(schema.clone()) == schema
        {
            schema = reference(&shared);
        }
        keys.insert(property.name.to_owned(), schema);
    }
    let events = widget.events.iter().map(|event| {
        (
            event.name,
            json!({ "description": event.help, "type": "array", "items": reference("action") }),
        )
    });
    let children = match widget.role {
        Role::Decorator => json!({ "type": "array", "maxItems": 0 }),
        _ => json!({ "type": "array", "items": reference("node") }),
    };
    let mut schema =
        json!({ "description": widget.help, "properties": keys, "additionalProperties": false });
    let keys = &mut schema["properties"];
    keys["type"] = json!({ "description": widget.help, "const": widget.name });
    add_node_keys(keys);
    keys["bind"]["propertyNames"] =
        json!({ "enum": widget.properties.iter().map(|it| it.name).collect::<Json>() });
    keys["on"] = json!({ "type": "object", "properties": events.collect::<Json>(), "additionalProperties": false });
    keys["children"] = children;
    if widget.name == crate::widgets::SEQUENCE {
        keys["steps"] = steps("What it does, in turn.");
    }
    schema
}

/// Adds the keys that widgets and uses share.
fn add_node_keys(keys: &mut Json) {
    keys["id"] = json!({ "description": "What actions and Rust code know it by.", "type": "string", "minLength": 1 });
    keys["bind"] = json!({
        "description": "A template for each property that follows variables.",
        "type": "object",
        "additionalProperties": { "type": "string" },
    });
    keys["tie"] = text("The variable that the widget's value is tied to, both ways.");
    keys["each"] = reference("each");
}

/// A use also takes the keys of its component's root, which a schema cannot know.
fn use_node() -> Json {
    let mut keys = json!({
        "component": text("The name of the component."),
        "with": values("A value or a template for each parameter."),
        "on": { "type": "object", "additionalProperties": { "type": "array", "items": reference("action") } },
        "children": { "type": "array", "items": reference("node") },
    });
    add_node_keys(&mut keys);
    json!({ "description": "Places a component.", "properties": keys, "required": ["component"] })
}

fn slot_node() -> Json {
    json!({ "description": "In a component, it stands for the children of each use.", "maxProperties": 1 })
}

fn each() -> Json {
    json!({
        "description": "Repeats it for the items of a list.",
        "type": "object",
        "properties": {
            "in": text("The list: a variable, a parameter, or a way into one."),
            "as": text("The name of the item."),
            "index": text("A name for the item's place in the list, from 0."),
            "key": text("The field that tells the items apart."),
            "if": text("A template that leaves out the items for which it is false."),
        },
        "required": ["in", "as"],
        "additionalProperties": false,
    })
}

fn components() -> Json {
    let component = json!({
        "type": "object",
        "properties": {
            "parameters": values("What a use can give it, each with its default."),
            "variables": values("The variables that each use has for itself."),
            "root": reference("node"),
        },
        "required": ["root"],
        "additionalProperties": false,
    });
    json!({ "description": "The components, by name.", "type": "object", "additionalProperties": component })
}

fn translations() -> Json {
    let forms = json!({
        "type": "object",
        "propertyNames": { "enum": PLURAL_FORMS },
        "additionalProperties": { "type": "string" },
        "required": ["other"],
    });
    let texts = json!({ "type": "object", "additionalProperties": { "anyOf": [{ "type": "string" }, forms] } });
    json!({ "description": "For each locale, the translations of texts.", "type": "object", "additionalProperties": texts })
}

fn text(help: &str) -> Json {
    json!({ "description": help, "type": "string" })
}

fn values(help: &str) -> Json {
    json!({ "description": help, "type": "object" })
}

fn steps(help: &str) -> Json {
    json!({ "description": help, "type": "array", "items": reference("step") })
}

fn reference(name: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn object<'a>(fields: impl Iterator<Item = &'a Field>) -> Json {
    let fields: Vec<_> = fields.collect();
    let required = fields.iter().filter(|field| field.required).map(|field| field.name);
    json!({
        "type": "object",
        "properties": fields.iter().map(|each| (each.name, field(each))).collect::<Json>(),
        "required": required.collect::<Json>(),
        "additionalProperties": false,
    })
}

fn field(field: &Field) -> Json {
    let mut schema = kind(&field.kind);
    schema["description"] = field.help.into();
    if let Some(default) = &field.default {
        schema["default"] = default.into();
    }
    schema
}

fn kind(of: &Kind) -> Json {
    let color = || json!({ "type": "string", "pattern": HEX_COLOR });
    match of {
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Number(range) => {
            json!({ "type": "number", "minimum": range.start(), "maximum": range.end() })
        }
        Kind::Whole(range) => {
            json!({ "type": "integer", "minimum": range.start(), "maximum": range.end() })
        }
        Kind::Measure(_, unit) => {
            json!({ "type": "string", "pattern": format!("^[-+0-9.eE]+{unit}$") })
        }
        Kind::Template => json!({}),
        Kind::Text
        | Kind::Variable
        | Kind::Shortcut
        | Kind::Locale
        | Kind::Markup
        | Kind::File(_) => {
            json!({ "type": "string" })
        }
        Kind::Choice(names) => json!({ "enum": names }),
        Kind::Color => color(),
        Kind::ThemeColor => {
            let roles: Json = ColorRole::ALL.iter().map(|role| role.name()).collect();
            json!({ "anyOf": [color(), { "enum": roles }] })
        }
        Kind::Tuple(parts) => {
            let items: Json = parts.iter().map(|part| kind(&part.1)).collect();
            json!({ "type": "array", "items": items, "minItems": parts.len(), "maxItems": parts.len() })
        }
        Kind::List(item) => json!({ "type": "array", "items": kind(item) }),
        Kind::Record(fields) if fields.is_empty() => json!({ "type": "object" }),
        Kind::Record(fields) => object(fields.iter()),
        Kind::Either(kinds) => json!({ "anyOf": kinds.iter().map(kind).collect::<Json>() }),
    }
}
