//! Reads what is under a node's `on`.

use std::collections::BTreeMap;

use jsonc_parser::ast::Value as Json;

use super::json::{self, Refusal};
use crate::describe::codec::LARGEST;
use crate::suggest::unknown;
use crate::{Action, Condition, Each, Kind, Test};

pub(super) fn events(json: &Json) -> Result<BTreeMap<String, Vec<Action>>, Refusal> {
    let entries = json::object(json, "`on`")?.properties.iter().map(|entry| {
        let actions = json::list(&entry.value, "an event's actions")?.iter().map(action);
        Ok((entry.name.as_str().to_owned(), actions.collect::<Result<_, _>>()?))
    });
    entries.collect()
}

pub(super) fn action(json: &Json) -> Result<Action, Refusal> {
    let object = json::object(json, "an action")?;
    let verb = json::text(json::required(object, "do", "\"shake\"")?)?;
    let mut action = Action { verb, ..Action::default() };
    for entry in &object.properties {
        match entry.name.as_str() {
            "do" => {}
            "target" => action.target = Some(json::text(entry)?),
            "if" => action.condition = Some(condition(&entry.value)?),
            "each" => action.each = Some(each(&entry.value)?),
            key => _ = action.arguments.insert(key.to_owned(), json::value(&entry.value)?),
        }
    }
    Ok(action)
}

pub(super) fn each(json: &Json) -> Result<Box<Each>, Refusal> {
    let object = json::object(json, "`each`")?;
    json::only_keys(object, &["in", "as", "index", "key", "if"])?;
    let optional = |key| json::entry(object, key).map(json::text).transpose();
    Ok(Box::new(Each {
        list: json::text(json::required(object, "in", "\"basket\"")?)?,
        item: json::text(json::required(object, "as", "\"item\"")?)?,
        index: optional("index")?,
        key: optional("key")?,
        filter: optional("if")?,
    }))
}

fn condition(json: &Json) -> Result<Condition, Refusal> {
    if let Json::StringLit(template) = json {
        return Ok(Condition::Template(template.value.to_string()));
    }
    let object = json::object(json, "an `if` that is not a template")?;
    let target = json::text(json::required(object, "target", "\"password\"")?)?;
    let (mut property, mut tests) = (None, Vec::new());
    for entry in &object.properties {
        let key = entry.name.as_str();
        let operand = match key {
            "target" => continue,
            "property" => {
                property = Some(json::text(entry)?);
                continue;
            }
            "empty" => json::typed(entry, &Kind::Flag)?,
            "above" | "below" => json::typed(entry, &Kind::Number(-LARGEST..=LARGEST))?,
            _ => json::value(&entry.value)?,
        };
        let keys = ["target", "property"].into_iter().chain(Test::KEYS);
        let stray = || Refusal::new(json::key_span(entry), unknown("key", key, keys));
        tests.push(Test::new(key, operand).ok_or_else(stray)?);
    }
    match <[Test; 1]>::try_from(tests) {
        Ok([test]) => Ok(Condition::Property { target, property, test }),
        Err(_) => {
            Err(Refusal::at(json, format!("`if` needs exactly one of {}", Test::KEYS.join(", "))))
        }
    }
}
