use temblor::testing::Harness;
use temblor::{App, Handle, UIShaker, Ui};
use temblor_scene::{Builder, Catalog, Mode};

use super::{button, label, labels, scene_with, texts};
use crate::{read, show};

const CARD: &str = r#""variables": { "last": "", "drink": "Tea" }, "components": { "card": {
    "parameters": { "name": "{{ ? }}" }, "variables": { "count": 0 },
    "root": { "type": "panel", "flow": "row", "opacity": 0.5, "children": [
      { "type": "label", "bind": { "text": "{{ name }}: {{ count }}" } },
      { "type": "slot" },
      { "type": "button", "bind": { "text": "Add {{ name }}" }, "on": { "click": [
        { "do": "assign", "variable": "count", "to": "{{ count + 1 }}" },
        { "do": "shake", "target": "nod" },
        { "do": "emit", "name": "added", "with": { "what": "{{ count }} {{ name }}" } } ] } },
      { "type": "label", "text": "." },
      { "type": "shaker", "id": "nod" } ] } } }"#;

#[test]
fn each_use_has_its_own_parameters_variables_shakers_and_events() {
    let uses = r#"{ "type": "use", "id": "a", "component": "card", "with": { "name": "{{ drink }}" },
          "on": { "added": [{ "do": "assign", "variable": "last", "to": "{{ event.what }}" }] } },
        { "type": "use", "id": "b", "component": "card", "with": { "name": "Cake" } },
        { "type": "use", "component": "card" }"#;
    let (mut screen, scene) = show(&scene_with(CARD, &[uses, &label("{{ last }}")].join(",")));
    let shaking = |ui: &Ui| {
        let shakers =
            ["a/nod", "b/nod"].map(|id| -> Handle<UIShaker> { scene.handle(ui, id).unwrap() });
        shakers.map(|shaker| ui[shaker].is_enabled())
    };
    screen.click("Add Tea");
    assert_eq!(shaking(screen.ui()), [true, false]);
    screen.click("Add Cake");
    screen.edit(|ui, _| scene.set_value(ui, "drink", "Chai")).unwrap();
    assert_eq!(
        texts(&screen, &scene),
        ["Chai: 1", ".", "Cake: 1", ".", "{{ ? }}: 0", ".", "1 Tea"]
    );
    assert_eq!(screen.state(), &["added", "added"]);
    assert!(scene.node("nod").is_err());
    assert_eq!(
        scene.describe(scene.node("b/nod").unwrap()),
        "the shaker `nod` in root.children[1] (panel `b`)"
    );
}

#[test]
fn children_go_into_the_slot_and_keep_their_own_names_and_paths() {
    let keys = CARD.replace(r#""last": """#, r#""name": "outer""#);
    let inner = label("{{ name }}");
    let uses = format!(
        r#"{{ "type": "use", "id": "a", "component": "card", "with": {{ "name": "inner" }}, "opacity": 1, "children": [{inner}] }}"#
    );
    let (screen, scene) = show(&scene_with(&keys, &uses));
    assert_eq!(texts(&screen, &scene), ["inner: 0", "outer", "."]);
    let paths: Vec<_> = labels(&screen, &scene).iter().map(|it| scene.path_of(it.0)).collect();
    assert_eq!(paths, [None, Some(vec![0, 0]), None]);
    assert_eq!(screen.ui().opacity(scene.node("a").unwrap()), 1.0);
}

#[test]
fn components_nest_and_hand_on_parameters_children_and_events() {
    let keys = r#""variables": { "n": 1 }, "components": {
        "inner": { "parameters": { "x": 0 }, "root": { "type": "panel", "children": [
          { "type": "label", "bind": { "text": "{{ x }}" } },
          { "type": "button", "text": "Go", "on": { "click": [
            { "do": "assign", "variable": "n", "to": "{{ n + 1 }}" },
            { "do": "emit", "name": "went", "if": "{{ x == 21 }}" } ] } } ] } },
        "outer": { "parameters": { "y": 0 }, "root": { "type": "use", "component": "inner", "with": { "x": "{{ y + 1 }}" },
          "on": { "went": [{ "do": "emit", "name": "done" }] },
          "children": [{ "type": "slot" }, { "type": "label", "text": "last" }] } } }"#;
    let placed = r#"{ "type": "use", "id": "it", "component": "outer", "with": { "y": "{{ n * 10 }}" },
        "on": { "done": [{ "do": "remove", "target": "it" }, { "do": "emit", "name": "gone" }] },
        "children": [{ "type": "label", "text": "given" }] }"#;
    let (mut screen, scene) = show(&scene_with(keys, placed));
    assert_eq!(texts(&screen, &scene), ["11", "given", "last"]);
    screen.click("Go");
    assert_eq!(screen.state(), &["went", "done", "gone"]);
    assert_eq!(texts(&screen, &scene), [""; 0]);
}

#[test]
fn a_component_can_be_a_decorator_and_can_reach_the_scenes_ids() {
    let keys = format!(
        r#""components": {{ "no": {{ "root": {{ "type": "shaker", "preset": "deny" }} }}, "ask": {{ "root": {} }} }}"#,
        button("Ask", r#"{ "do": "shake", "target": "refusal" }"#)
    );
    let uses = r#"{ "type": "use", "component": "no", "id": "refusal" },
        { "type": "use", "component": "ask", "on": { "click": [{ "do": "emit", "name": "asked" }] } }"#;
    let (mut screen, scene) = show(&scene_with(&keys, uses));
    screen.click("Ask");
    let shaker: Handle<UIShaker> = scene.handle(screen.ui(), "refusal").unwrap();
    assert!(screen.ui()[shaker].is_enabled());
    assert_eq!(screen.state(), &["asked"]);
}

#[test]
fn a_component_can_be_built_by_itself() {
    let (mut ui, document) = (Ui::new(), read(&scene_with(CARD, "")));
    let (builder, root) = (Builder::new(&Catalog::standard()).mode(Mode::Inert), ui.root());
    assert!(builder.clone().component("cart").build_in(&mut ui, root, &document).is_err());
    let scene = builder.component("card").build_in(&mut ui, root, &document).unwrap();
    let screen = Harness::new(App::new(ui, Vec::new()), (300, 100));
    assert_eq!(labels(&screen, &scene)[0], (scene.node_at(&[0]).unwrap(), "{{ ? }}: 0".to_owned()));
    assert!(screen.ui().bounds(scene.node_at(&[1]).unwrap()).width() > 0.0);
}
