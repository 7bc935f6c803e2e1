//! Format 1 is fixed: every later release must open the files in `format-1`, which are as the first
//! release left them. When the catalog grows, add to a scene in `added`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use temblor::testing::Harness;
use temblor::{App, Ui};
use temblor_scene::{
    Action, Catalog, Condition, Document, Field, Group, Kind, Properties, Scene, Test, Value,
    WidgetType,
};

use crate::{ms, read};

pub(crate) const EVERY_KEY: &str = include_str!("../format-1/every-key.json");

/// The scenes that use the keys which have been added since, one for each family of widgets.
fn added_keys() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/added")).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().ends_with("keys.json")).collect()
}

/// The text of each example scene.
pub(crate) fn examples() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/scenes");
    ["sign-in", "hud", "presets", "cafe"]
        .map(|name| fs::read_to_string(folder.join(format!("{name}.json"))).unwrap())
        .into()
}

#[test]
fn the_file_with_every_key_opens_and_plays() {
    let mut ui = Ui::new();
    let scene = Scene::load(
        &mut ui,
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1/every-key.json"),
    )
    .unwrap();
    let mut screen = Harness::new(App::new(ui, ()), (400, 300));
    for action in read(EVERY_KEY).root.descendants().flat_map(|node| node.on.values().flatten()) {
        if action.verb != "remove" {
            screen.app_mut().edit(ms(0), |ui, ()| scene.perform(ui, action)).unwrap();
        }
    }
    screen.advance(ms(100));
    assert_eq!(screen.ui()[screen.ui().root()].options.title, "Every key");
}

#[test]
fn the_files_with_the_added_keys_open_and_draw() {
    for path in added_keys() {
        let mut ui = Ui::new();
        Scene::load(&mut ui, &path).unwrap();
        let mut screen = Harness::new(App::new(ui, ()), (400, 300));
        assert_eq!(screen.screenshot(), screen.full_repaint(), "{path:?}");
    }
}

#[test]
fn those_files_have_every_key_event_action_and_choice_of_the_catalog() {
    let catalog = Catalog::standard();
    let mut all = used(&read(EVERY_KEY), &catalog);
    for path in added_keys() {
        all.extend(used(&read(&fs::read_to_string(path).unwrap()), &catalog));
    }
    let missing: Vec<_> = offered(&catalog).difference(&all).cloned().collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_schema_names_every_key_and_choice() {
    let catalog = Catalog::standard();
    let schema = catalog.schema().to_string();
    for word in offered(&catalog).iter().flat_map(|name| name.split(['.', '='])) {
        assert!(schema.contains(&format!("\"{word}\"")), "{word}");
    }
}

/// Things that a file can say, such as `shaker.times`, `shadow.blur` and `fit=cover`.
pub(crate) type Names = BTreeSet<String>;

/// Keys that all widgets share need to be used only once.
fn owner(widget: &WidgetType, key: &str) -> &'static str {
    if widget.property(key).is_some_and(|found| found.group == Group::Own) {
        widget.name
    } else {
        "type"
    }
}

/// So does the event that every node has.
fn event_name(widget: &WidgetType, event: &str) -> String {
    format!("{}.on.{event}", if event == "start" { "type" } else { widget.name })
}

pub(crate) fn offered(catalog: &Catalog) -> Names {
    let mut names: Names = Test::KEYS.iter().map(|key| format!("if.{key}")).collect();
    catalog.settings().for_each(|field| offer("format", field, &mut names));
    for widget in catalog.types() {
        names.insert(format!("type={}", widget.name));
        widget
            .properties
            .iter()
            .for_each(|property| offer(owner(widget, property.name), property, &mut names));
        names.extend(widget.events.iter().map(|event| event_name(widget, event.name)));
    }
    for target in catalog.types().map(Some).chain([None]) {
        for action in catalog.actions(target) {
            names.insert(format!("do={}", action.name));
            for field in action.arguments.iter().filter(|field| field.name != "property") {
                offer(action.name, field, &mut names);
            }
        }
    }
    names
}

fn offer(owner: &str, field: &Field, names: &mut Names) {
    fn inside(key: &str, kind: &Kind, names: &mut Names) {
        match kind {
            Kind::Choice(choices) => {
                names.extend(choices.iter().map(|choice| format!("{key}={choice}")))
            }
            // These icons are behind a feature, and have a test of their own.
            Kind::Record(fields) if fields.first().is_some_and(|it| it.name == "lucide") => {}
            Kind::Record(fields) => fields.iter().for_each(|field| offer(key, field, names)),
            Kind::List(item) => inside(key, item, names),
            Kind::Tuple(parts) => parts.iter().for_each(|part| inside(key, &part.1, names)),
            Kind::Either(kinds) => kinds.iter().for_each(|kind| inside(key, kind, names)),
            _ => {}
        }
    }
    names.insert(format!("{owner}.{}", field.name));
    inside(field.name, &field.kind, names);
}

pub(crate) fn used(document: &Document, catalog: &Catalog) -> Names {
    let mut names = Names::new();
    note_all("format", &document.settings, &mut names);
    for node in document.roots().flat_map(|(_, root)| root.descendants()) {
        let Some(widget) = document.widget_type(node, catalog) else { continue };
        names.insert(format!("type={}", widget.name));
        for (key, value) in &node.properties {
            names.insert(format!("{}.{key}", owner(widget, key)));
            note(key, value, &mut names);
        }
        names.extend(node.on.keys().map(|event| event_name(widget, event)));
        for Action { verb, arguments, condition, .. } in node.on.values().flatten() {
            names.insert(format!("do={verb}"));
            if let Some(Condition::Property { test, .. }) = condition {
                names.insert(format!("if.{}", test.entry().0));
            }
            note_all(verb, arguments, &mut names);
            if let Some((Value::Text(key), value)) =
                arguments.get("property").zip(arguments.get("value"))
            {
                note(key, value, &mut names);
            }
        }
    }
    names
}

fn note_all(owner: &str, record: &Properties, names: &mut Names) {
    for (key, value) in record {
        names.insert(format!("{owner}.{key}"));
        note(key, value, names);
    }
}

fn note(key: &str, value: &Value, names: &mut Names) {
    match value {
        Value::Text(text) => _ = names.insert(format!("{key}={text}")),
        Value::List(items) => items.iter().for_each(|item| note(key, item, names)),
        Value::Record(record) => note_all(key, record, names),
        Value::Flag(_) | Value::Number(_) => {}
    }
}
