//! The manual's pages on scenes are true. With `UPDATE_SNAPSHOTS` set, the reference is written anew.

use std::fmt::Write;
use std::{env, fs};

use temblor_scene::{ActionType, Catalog, Field, Group, Kind, Role, WidgetType};

use crate::{read, scene_of};

fn page(name: &str) -> String {
    format!("{}/../../docs/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn the_json_in_the_manual_is_valid() {
    let text = ["scenes.md", "sequences.md", "skins.md", "variables.md"]
        .map(|name| fs::read_to_string(page(name)).unwrap())
        .concat();
    let blocks: Vec<_> =
        text.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() > 2);
    for block in blocks {
        read(&if block.contains("\"format\"") { block.to_owned() } else { scene_of(block) });
    }
}

#[test]
fn the_manual_lists_every_part() {
    let text = fs::read_to_string(page("skins.md")).unwrap();
    let missing = temblor::part::all().filter(|part| !text.contains(&format!("`{}`", part.name())));
    assert_eq!(Vec::from_iter(missing), []);
}

#[test]
fn the_reference_says_what_the_catalog_does() {
    let (path, expected) = (page("scene-reference.md"), reference(&Catalog::standard()));
    if env::var_os("UPDATE_SNAPSHOTS").is_some() {
        fs::write(&path, &expected).unwrap();
    }
    let found = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    assert!(found == expected, "{path} is out of date; run this test with UPDATE_SNAPSHOTS=1");
}

fn reference(catalog: &Catalog) -> String {
    let mut text = "# Scene reference\n\nEvery key of format 1, generated from the catalog. [Scenes](scenes.md) explains the format, and [Variables and components](variables.md) explains `variables`, `translations`, `components` and the types `use` and `slot`.\n".to_owned();
    let plain = catalog.get("separator").unwrap();
    let keys_of = |widget: &WidgetType, own: bool| {
        let properties =
            widget.properties.iter().filter(|property| (property.group == Group::Own) == own);
        properties.map(|property| property.field.clone()).collect::<Vec<_>>()
    };
    text += "\n## Settings\n";
    keys(&mut text, &catalog.settings().cloned().collect::<Vec<_>>(), "");
    text += "\n## Any widget\n\nOf these keys, a decorator has `visible`, and takes `at` and `size` to no effect. Every node has the event `start`, and can have `bind`, `tie` and `each`.\n";
    keys(&mut text, &keys_of(catalog.get("panel").unwrap(), false), "theme skin");
    actions(&mut text, plain.actions.iter().chain(catalog.actions(None)));

    let mut types: Vec<_> = catalog.types().collect();
    types.sort_by_key(|widget| catalog.types().position(|first| first.family == widget.family));
    for family in types.chunk_by(|a, b| a.family == b.family) {
        writeln!(text, "\n## {}", family[0].family).unwrap();
        for widget in family {
            let role = if widget.role == Role::Decorator { " It is a decorator." } else { "" };
            let value =
                widget.value.map(|key| format!(" Its value is `{key}`.")).unwrap_or_default();
            writeln!(text, "\n### `{}`\n\n{}{role}{value}", widget.name, widget.help).unwrap();
            keys(&mut text, &keys_of(widget, true), "");
            let events = widget.events.iter().filter(|event| event.name != "start");
            table(
                &mut text,
                "Event | When",
                events.map(|event| format!("`{}` | {}", event.name, event.help)),
            );
            let is_own = |action: &&ActionType| {
                plain.action(action.name).is_none_or(|common| common.help != action.help)
            };
            actions(&mut text, widget.actions.iter().filter(is_own));
        }
    }
    let icons =
        Kind::Choice(temblor::Icon::BUILT_IN.iter().filter_map(temblor::Icon::name).collect());
    let others = "An object such as `{\"lucide\": \"arrow_big_up\"}` names one of [Lucide's](pictures.md#icons).";
    writeln!(text, "\n## Icons\n\n{icons}\n\n{others}").unwrap();
    text
}

/// `known` names the keys whose insides have been listed already.
fn keys(text: &mut String, fields: &[Field], known: &str) {
    let mut rows = Vec::new();
    fields.iter().for_each(|field| key_rows(field, "", known, &mut rows));
    table(text, "Key | Value | Default | Meaning", rows.into_iter());
}

fn key_rows(field: &Field, prefix: &str, known: &str, rows: &mut Vec<String>) {
    let path = format!("{prefix}{}", field.name);
    let default = match &field.default {
        Some(value) => format!("`{value}`"),
        None => (if field.required { "required" } else { "" }).to_owned(),
    };
    let is_recursive = prefix == format!("{}.", field.name);
    let value =
        if is_recursive { format!("as `{}`", field.name) } else { phrase(field.name, &field.kind) };
    rows.push(format!("`{path}` | {value} | {default} | {}", field.help));
    let mut listed = known.split(' ').chain(["colors", "then", "border_color", "icon"]);
    if !is_recursive && !listed.any(|name| name == field.name) {
        inner(&field.kind)
            .iter()
            .for_each(|inner| key_rows(inner, &format!("{path}."), known, rows));
    }
}

fn inner(kind: &Kind) -> Vec<Field> {
    match kind {
        Kind::Record(fields) => fields.clone(),
        Kind::List(item) => inner(item),
        Kind::Either(kinds) => kinds.iter().flat_map(inner).collect(),
        _ => Vec::new(),
    }
}

fn phrase(key: &str, kind: &Kind) -> String {
    match kind {
        _ if key == "icon" && !matches!(kind, Kind::File(_)) => "an [icon](#icons)".to_owned(),
        Kind::Either(_) if key == "part" => {
            "a [part](skins.md#parts), or an object {custom}".to_owned()
        }
        Kind::Color => "a colour".to_owned(),
        Kind::ThemeColor => "a colour or its role".to_owned(),
        _ => kind.to_string().replace("a number from ", "").replace("1000000000000000", "1e15"),
    }
}

fn actions<'a>(text: &mut String, actions: impl Iterator<Item = &'a ActionType>) {
    let row = |action: &ActionType| {
        let mut keys: Vec<_> =
            action.arguments.iter().map(|key| format!("`{}`: {}", key.name, key.help)).collect();
        keys.extend(
            matches!(action.name, "set" | "tween").then(|| "`value`: Its new value.".to_owned()),
        );
        format!("`{}` | {} | {}", action.name, action.help, keys.join("<br>"))
    };
    table(text, "Action | What it does | Keys", actions.map(row));
}

fn table(text: &mut String, header: &str, rows: impl Iterator<Item = String>) {
    let rows: Vec<_> = rows.map(|row| format!("| {row} |\n")).collect();
    if !rows.is_empty() {
        let rule = vec!["---"; header.split('|').count()].join(" | ");
        write!(text, "\n| {header} |\n| {rule} |\n{}", rows.concat()).unwrap();
    }
}
