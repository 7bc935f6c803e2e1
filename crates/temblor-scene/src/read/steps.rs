//! Reads the `steps` of a sequence.

use std::time::Duration;

use jsonc_parser::ast::{ObjectProp, Value as Json};

use super::actions;
use super::json::{self, Refusal};
use crate::check::steps_too_deep;
use crate::describe::codec::milliseconds;
use crate::limits::MAX_STEP_NESTING;
use crate::suggest::unknown;
use crate::{Assets, Kind, SequenceStep};

/// Each step that is an object has one of these keys.
const KINDS: [&str; 4] = ["do", "wait_ms", "hit_stop_ms", "together"];

pub(super) fn steps(json: &Json) -> Result<Vec<SequenceStep>, Refusal> {
    list(json, "`steps`", 1)
}

fn list(json: &Json, what: &str, depth: usize) -> Result<Vec<SequenceStep>, Refusal> {
    if depth > MAX_STEP_NESTING {
        return Err(Refusal::at(json, steps_too_deep()));
    }
    json::list(json, what)?.iter().map(|item| step(item, depth)).collect()
}

fn step(json: &Json, depth: usize) -> Result<SequenceStep, Refusal> {
    if matches!(json, Json::Array(_)) {
        return list(json, "it", depth + 1).map(SequenceStep::Series);
    }
    let object = json::object(json, "a step that is not a list")?;
    let Some((kind, entry)) = KINDS.iter().find_map(|&key| Some((key, json::entry(object, key)?)))
    else {
        let help = format!("a step needs one of {}", KINDS.join(", "));
        return Err(match object.properties.first() {
            Some(first) => {
                let message = unknown("key", first.name.as_str(), KINDS);
                Refusal::new(json::key_span(first), format!("{message} ({help})"))
            }
            None => Refusal::at(json, help),
        });
    };
    if kind == "do" {
        let mut action = actions::action(json)?;
        let waits = json::entry(object, "wait").map(|entry| json::typed(entry, &Kind::Flag));
        action.arguments.remove("wait");
        return Ok(SequenceStep::Do { action, waits: waits.transpose()? != Some(false.into()) });
    }
    let keys: &[_] = if kind == "together" { &["together", "stagger_ms"] } else { &[kind] };
    json::only_keys(object, keys).map_err(|mut refusal| {
        refusal.message += &format!(" (in a `{kind}` step)");
        refusal
    })?;
    Ok(match kind {
        "wait_ms" => SequenceStep::Wait(time(entry)?),
        "hit_stop_ms" => SequenceStep::HitStop(time(entry)?),
        _ => SequenceStep::Together {
            steps: list(&entry.value, "`together`", depth + 1)?,
            stagger: json::entry(object, "stagger_ms").map_or(Ok(Duration::ZERO), time)?,
        },
    })
}

fn time(entry: &ObjectProp) -> Result<Duration, Refusal> {
    let codec = milliseconds();
    let value = json::typed(entry, &codec.kind)?;
    Ok(codec.decode(&value, &Assets::default()).unwrap_or_default())
}
